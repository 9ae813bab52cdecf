"""Which of the served models read a text, and the one verdict that their answers make."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from keras_offmask.errors import OffmaskError
from keras_offmask.inference.classifier import Classifier
from keras_offmask.inference.explanation import Explanation
from keras_offmask.languages.detection import UNKNOWN
from keras_offmask.serving.batcher import Batcher, Prediction
from keras_offmask.serving.long_texts import detect
from keras_offmask.serving.monitoring import Monitor
from keras_offmask.serving.work import Lane, Room, prepared

# The model of this language takes what the rest cannot.
OTHER = "other"


class Route(NamedTuple):
    detected: list[str]  # The text's languages, the main one first.
    parts: dict[str, str]  # What each language's model reads.
    is_known: bool  # Whether a model of the main language is among them.

    @property
    def readers(self) -> list[str]:
        """The models for a piece of the text, which may be too short to tell its language by."""
        return list(self.parts) if self.is_known else []


class Verdict(NamedTuple):
    """The answer of the model that found a text worst, with each attribute's highest score."""

    route: Route
    language: str
    prediction: Prediction
    offence: float | None  # None for a model that takes offence as given, as is `cutoff`.
    cutoff: float | None
    attributes: dict[str, float]

    @property
    def is_offensive(self) -> bool:
        return self.offence is not None and self.cutoff is not None and self.offence >= self.cutoff

    @property
    def is_unknown(self) -> bool:
        """A model can find an insult amid a language that it does not know, but not clear it."""
        return not self.route.is_known and not self.is_offensive

    def severity(self) -> float:
        """The models' cut-offs differ, so each probability counts as a multiple of its own."""
        return self.offence / self.cutoff if self.offence and self.cutoff else 0


def by_language(classifiers: Sequence[Classifier]) -> dict[str, Classifier]:
    found = {classifier.config.language: classifier for classifier in classifiers}
    if len(found) < len(classifiers):
        raise OffmaskError("Two of the models have the same language. Serve one a language.")
    return found


def warm_up(classifiers: Sequence[Classifier]) -> None:
    """Load now what the first request would wait for."""
    for text in "salam khoobi", "Guten Morgen zusammen", "سلام", "іdіоt ѕох 🇼🇦🇷🇲":
        detect(text)
    for classifier in classifiers:
        classifier.warm_up()


class Models:
    """One for each language."""

    def __init__(self, classifiers: Sequence[Classifier], monitor: Monitor) -> None:
        self.by_language = by_language(classifiers)
        self.room = Room(monitor.waiting_work)
        self._batchers = {
            (language, lane): Batcher(classifier, partial(monitor.note_batch, language))
            for language, classifier in self.by_language.items()
            for lane in Lane
        }

    def reader_of(self, language: str) -> str | None:
        """Return the language of the served model that reads this one."""
        return next((name for name in (language, OTHER) if name in self.by_language), None)

    def route(self, text: str, named: Sequence[str] = ()) -> Route:
        """`named` are served languages that the client chose. They overrule what is detected."""
        found = detect(text)
        parts: dict[str, str] = {}
        for language, part in found.items():
            if (reader := self.reader_of(language)) and (not named or reader in named):
                parts[reader] = text if reader in parts else part
        main = next(iter(found), None)
        is_known = bool(named) or main is None or self.reader_of(main) is not None
        if len(named) == 1 or not parts:
            is_read = is_known or main != UNKNOWN
            parts = {next(iter(named or self.by_language)): text if is_read else ""}
        return Route(list(found), parts, is_known)

    async def judge(
        self,
        texts: Sequence[str],
        lane: Lane,
        named: Sequence[str] = (),
        cutoff: float | None = None,
    ) -> list[Verdict]:
        routes = await prepared(lane, lambda: [self.route(text, named) for text in texts])
        places_of: dict[str, list[int]] = defaultdict(list)
        for place, route in enumerate(routes):
            for language in route.parts:
                places_of[language].append(place)
        verdicts: list[dict[str, Verdict]] = [{} for _ in texts]
        for language, places in places_of.items():
            parts = [routes[place].parts[language] for place in places]
            predictions = await self._batchers[language, lane].predict(parts, cutoff)
            for place, prediction in zip(places, predictions, strict=True):
                verdicts[place][language] = self._verdict(
                    routes[place], language, prediction, cutoff
                )
        # In the route's order, so that the main language wins a tie.
        return [
            _worst([found[language] for language in route.parts])
            for route, found in zip(routes, verdicts, strict=True)
        ]

    async def explain(self, text: str, verdict: Verdict) -> Explanation:
        """Explain by the model that decided, which reads only its own part of a mixed text."""
        language, parts = verdict.language, verdict.route.parts
        named = verdict.route.readers if len(parts) > 1 else []

        def own_part(variant: str) -> str:
            if parts == {language: text}:
                return variant
            return self.route(variant, named).parts.get(language, "")

        return await self._batchers[language, Lane.EXPLAINING].explain(text, own_part)

    def _verdict(
        self, route: Route, language: str, prediction: Prediction, cutoff: float | None
    ) -> Verdict:
        model = self.by_language[language]
        attributes = {name: prediction.pop(f"p_{name}") for name in model.attributes}
        offence = model.outputs[0].offence(prediction)
        offence = offence and min(1.0, offence)  # Rounding can take a sum past 1.
        return Verdict(route, language, prediction, offence, cutoff or model.cutoff, attributes)


def _worst(verdicts: Sequence[Verdict]) -> Verdict:
    if len(verdicts) == 1:
        return verdicts[0]
    highest: dict[str, float] = {}
    for verdict in verdicts:
        for name, value in verdict.attributes.items():
            highest[name] = max(value, highest.get(name, 0))
    return max(verdicts, key=Verdict.severity)._replace(attributes=highest)
