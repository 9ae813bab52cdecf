"""The batch endpoint."""

from collections import defaultdict
from contextlib import ExitStack
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from keras_offmask.inference.explanation import Word
from keras_offmask.languages import LANGUAGES
from keras_offmask.serving.batcher import Batcher, Prediction
from keras_offmask.serving.refusal import Refusal
from keras_offmask.serving.routing import Models
from keras_offmask.serving.schema import Text

MOST_TEXTS = 1000


class Batch(BaseModel):
    model_config = ConfigDict(extra="forbid")

    texts: Annotated[list[Text], Field(max_length=MOST_TEXTS, examples=[["What a lovely day"]])]
    language: Literal[*LANGUAGES] | None = Field(  # type: ignore[valid-type]
        None, description="With several models and none named, each text's script decides."
    )
    explain: bool = False


class Explained(BaseModel):
    words: list[Word]
    html: str = Field(description="The text, escaped, with its words highlighted.")


class Result(BaseModel):
    """Fields that do not apply to the model or the text are left out."""

    language: str
    prediction: str
    prediction_b: str | None = None
    prediction_c: str | None = None
    p_offensive: float | None = None
    probabilities: dict[str, float]
    explanation: Explained | None = None


class Results(BaseModel):
    results: list[Result]


def routes(models: Models) -> APIRouter:
    router = APIRouter()

    @router.post("/v1/predict", response_model_exclude_none=True)
    async def predict(batch: Batch) -> Results:
        """Label each text, and give its probabilities."""
        texts_of: dict[Batcher, dict[int, str]] = defaultdict(dict)
        for place, text in enumerate(batch.texts):
            texts_of[_model_for(text, batch.language, models)][place] = text
        results: dict[int, Result] = {}
        with ExitStack() as room:
            for model, texts in texts_of.items():
                room.enter_context(model.admitted([*texts.values()], batch.explain))
            for model, texts in texts_of.items():
                predictions = await model.predict([*texts.values()])
                for (place, text), prediction in zip(texts.items(), predictions, strict=True):
                    results[place] = _result(prediction, model)
                    if batch.explain:
                        found = await model.explain(text)
                        explained = Explained(words=found.words, html=found._repr_html_())
                        results[place].explanation = explained
        return Results(results=[results[place] for place in sorted(results)])

    return router


def offence_of(prediction: Prediction, model: Batcher) -> float | None:
    """Return None for a model that takes offence as given. Rounding can take a sum past 1."""
    offence = model.classifier.outputs[0].offence(prediction)
    return offence and min(1.0, offence)


def _model_for(text: str, language: str | None, models: Models) -> Batcher:
    served = models.by_language
    if language is None:
        first = next(iter(served.values()))
        # As on the command line, a lone model takes every text.
        model = first if len(served) == 1 else models.for_code(models.detect(text))
        return model or first
    if language not in served:
        raise Refusal(f"No {language} model is served. Choose from: {', '.join(served)}.")
    return served[language]


def _result(prediction: Prediction, model: Batcher) -> Result:
    known = {name: value for name, value in prediction.items() if value is not None}
    return Result(
        language=model.classifier.config.language,
        p_offensive=offence_of(prediction, model),
        probabilities={name[2:]: value for name, value in known.items() if name.startswith("p_")},
        **{name: value for name, value in known.items() if name.startswith("prediction")},
    )
