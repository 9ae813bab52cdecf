"""What the two APIs' requests share."""

from typing import Annotated

import regex
from pydantic import BeforeValidator

HALF_AN_EMOJI = regex.compile(r"\p{Surrogate}")


def _whole_characters(value: object) -> object:
    # JavaScript leaves such halves when it cuts a text short, and UTF-8 cannot hold them.
    return HALF_AN_EMOJI.sub("\ufffd", value) if isinstance(value, str) else value


Text = Annotated[str, BeforeValidator(_whole_characters)]
