"""The batch endpoint."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import accumulate
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from keras_offmask.inference.explanation import Word, explaining_work
from keras_offmask.languages import LANGUAGES
from keras_offmask.languages.detection import UNKNOWN
from keras_offmask.serving.bodies import PlainRoute, body_of, json_response, parsed
from keras_offmask.serving.passages import passages
from keras_offmask.serving.refusal import Refusal
from keras_offmask.serving.routing import Models, Verdict
from keras_offmask.serving.schema import Body, Text, takes
from keras_offmask.serving.work import Lane, characters, lane_of, prepared

MOST_TEXTS = 1000
MOST_PASSAGES = 4000  # Past this, a text's neighbouring sentences share one.
EXAMPLE = {"texts": ["What a lovely day", "What a useless idiot"]}


class Batch(Body):
    texts: Annotated[list[Text], Field(max_length=MOST_TEXTS)]
    language: Literal[*LANGUAGES] | None = Field(  # type: ignore[valid-type]
        None, description="The model that reads every text. Without it, each text's language picks."
    )
    cutoff: float | None = Field(None, gt=0, lt=1, description="In place of the models' own.")
    explain: bool = False
    passages: bool = Field(False, description="List the passages that offend on their own.")


class Explained(BaseModel):
    words: list[Word]
    html: str = Field(description="The text, escaped, with its words highlighted.")


class Passage(BaseModel):
    start: int
    end: int
    p_offensive: float


class Result(BaseModel):
    """Fields that do not apply to the model or the text are left out."""

    language: str = Field(description='That of the model for most of the text, or "unknown".')
    languages: list[str] = Field(description="Those of all the models that read the text.")
    prediction: str = Field(description='A label of the model, or "UNKNOWN".')
    prediction_b: str | None = None
    prediction_c: str | None = None
    p_offensive: float | None = None
    cutoff: float | None = None
    probabilities: dict[str, float]
    attributes: dict[str, float] | None = None
    passages: list[Passage] | None = None
    explanation: Explained | None = None


class Results(BaseModel):
    results: list[Result]


def routes(models: Models) -> APIRouter:
    router = APIRouter(route_class=PlainRoute)

    @router.post("/v1/predict", response_model=Results, openapi_extra=takes(Batch, EXAMPLE))
    async def predict(request: Request) -> Response:
        """Label each text, and give its probabilities."""
        async with body_of(request) as body:
            return json_response({"results": await _results(parsed(body, Batch), models)})

    return router


async def _results(batch: Batch, models: Models) -> list[dict[str, Any]]:
    named, lane = _named_languages(batch, models), lane_of(batch.texts)
    with ExitStack() as room:
        room.enter_context(models.room.held(lane, characters(batch.texts)))
        if batch.explain:
            work = await prepared(lane, lambda: sum(map(explaining_work, batch.texts)))
            room.enter_context(models.room.held(Lane.EXPLAINING, work + characters(batch.texts)))
        verdicts = await models.judge(batch.texts, lane, named, batch.cutoff)
        results = [_result(verdict) for verdict in verdicts]
        for text, verdict, result in zip(batch.texts, verdicts, results, strict=True):
            if batch.passages and verdict.offence is not None:
                result["passages"] = await _offending(text, verdict, lane, batch, models)
            if batch.explain:
                found = await models.explain(text, verdict)
                # Its heading must agree with the result, whatever cut-off or part decided.
                found = replace(
                    found, prediction=result["prediction"], attributes=verdict.attributes
                )
                result["explanation"] = {"words": found.words, "html": found._repr_html_()}
    return results


def _named_languages(batch: Batch, models: Models) -> Sequence[str]:
    served = models.by_language
    if batch.language and batch.language not in served:
        raise Refusal(f"No {batch.language} model is served. Choose from: {', '.join(served)}.")
    named = [batch.language] if batch.language else []
    for language in named or served:
        if batch.cutoff and served[language].cutoff is None:
            raise Refusal(f"The {language} model takes offence as given, so it has no cut-off.")
    return named


def _result(verdict: Verdict) -> dict[str, Any]:
    columns = verdict.prediction
    result = {
        "language": next(iter(verdict.route.parts)) if verdict.route.is_known else UNKNOWN,
        "languages": list(verdict.route.parts),
        **{name: value for name, value in columns.items() if name.startswith("prediction")},
        "p_offensive": verdict.offence,
        "cutoff": verdict.cutoff,
        "probabilities": {name[2:]: x for name, x in columns.items() if name.startswith("p_")},
        "attributes": verdict.attributes or None,
    }
    if verdict.is_unknown:
        result["prediction"] = "UNKNOWN"
    return {name: value for name, value in result.items() if value is not None}


async def _offending(
    text: str, whole: Verdict, lane: Lane, batch: Batch, models: Models
) -> list[dict[str, Any]]:
    """Return the passages that offend alone. If only the whole text does, return its worst."""
    pieces = await prepared(lane, passages, text, MOST_PASSAGES)
    lane = lane_of(pieces) if lane is Lane.QUICK else lane
    readers = whole.route.readers
    found = [whole] if len(pieces) == 1 else await models.judge(pieces, lane, readers, batch.cutoff)
    places = [place for place, verdict in enumerate(found) if verdict.is_offensive]
    if whole.is_offensive and not places:
        places = [max(range(len(found)), key=lambda place: found[place].severity())]
    starts = [0, *accumulate(map(len, pieces))]
    return [
        {
            "start": starts[place],
            "end": starts[place] + len(pieces[place].rstrip()),
            "p_offensive": found[place].offence,
        }
        for place in places
    ]
