"""Finds a mask or a head that the command line names as FILE.py:NAME or MODULE:NAME."""

import pkgutil
import runpy
from pathlib import Path
from typing import Any

from keras_offmask.errors import OffmaskError


def resolved(name: str) -> Any:
    """Return the user's function, or else `name` itself. Only typed arguments ever come here."""
    source, _, function = name.rpartition(":")
    try:
        if source.endswith(".py"):
            return runpy.run_path(str(Path(source).expanduser()))[function]
        return pkgutil.resolve_name(name) if source else name
    except (AttributeError, KeyError, ImportError, ValueError) as error:
        raise OffmaskError(f"Cannot take {function} from {source}: {error!r}.") from None
