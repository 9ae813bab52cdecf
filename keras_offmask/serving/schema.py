"""What the two APIs' requests share, and how they appear on the OpenAPI page."""

from collections.abc import Sequence
from typing import Annotated, Any

import regex
from fastapi import FastAPI
from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator
from pydantic.json_schema import models_json_schema

HALF_AN_EMOJI = regex.compile(r"\p{Surrogate}")
MOST_NAMES = 100
REFERENCE = "#/components/schemas/{model}"


def _whole_characters(value: object) -> object:
    # JavaScript leaves such halves when it cuts a text short, and UTF-8 cannot hold them.
    if isinstance(value, str) and not value.isascii():
        return HALF_AN_EMOJI.sub("\ufffd", value)
    return value


def few_names(value: object) -> object:
    """Refuse a huge list or object at once, where each of its items would get an error."""
    if isinstance(value, dict | list) and len(value) > MOST_NAMES:
        raise ValueError(f"the limit is {MOST_NAMES} names")
    return value


Text = Annotated[str, BeforeValidator(_whole_characters)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _few_fields(cls, value: object) -> object:
        return few_names(value)


def takes(model: type[Body], example: dict[str, Any]) -> dict[str, Any]:
    """Describe a body that the route reads for itself. FastAPI would take only plain JSON."""
    content = {"schema": {"$ref": REFERENCE.format(model=model.__name__)}, "example": example}
    return {"requestBody": {"required": True, "content": {"application/json": content}}}


def describe(app: FastAPI, bodies: Sequence[type[Body]], needs_key: bool) -> None:
    """Add to the OpenAPI document the models given to `takes`, and a field for the key."""
    generated = app.openapi

    def openapi() -> dict[str, Any]:
        document = generated()
        models = models_json_schema([(x, "validation") for x in bodies], ref_template=REFERENCE)
        document["components"]["schemas"] |= models[1]["$defs"]
        if needs_key:
            bearer = {"type": "http", "scheme": "bearer"}
            document["components"]["securitySchemes"] = {"HTTPBearer": bearer}
            document["security"] = [{"HTTPBearer": []}]
        return document

    app.openapi = openapi  # type: ignore[method-assign]
