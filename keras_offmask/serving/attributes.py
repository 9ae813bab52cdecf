"""The served models' scores, under the names that Perspective gave its attributes."""

from collections.abc import Iterable

from keras_offmask.inference.classifier import Classifier
from keras_offmask.serving.refusal import Refusal
from keras_offmask.serving.routing import Verdict
from keras_offmask.support.progress import log

TOXICITY = "TOXICITY"
# A client can send any name, so only these go into the log.
PERSPECTIVES_NAMES = {
    *["SEVERE_TOXICITY", "IDENTITY_ATTACK", "INSULT", "PROFANITY", "THREAT", "SEXUALLY_EXPLICIT"],
    *["FLIRTATION", "ATTACK_ON_AUTHOR", "ATTACK_ON_COMMENTER", "INCOHERENT", "INFLAMMATORY"],
    *["LIKELY_TO_REJECT", "OBSCENE", "SPAM", "UNSUBSTANTIAL", "TOXICITY_FAST", "AFFINITY"],
    *["COMPASSION", "CURIOSITY", "NUANCE", "PERSONAL_STORY", "REASONING", "RESPECT"],
}


def plain_name(name: str) -> str:
    return name.removesuffix("_EXPERIMENTAL")


def scores_of(verdict: Verdict) -> dict[str, float]:
    scores = {name.upper(): value for name, value in verdict.attributes.items()}
    return scores if verdict.offence is None else scores | {TOXICITY: verdict.offence}


class Attributes:
    """Those that any served model has. No score is ever made up for another."""

    def __init__(self, classifiers: Iterable[Classifier], omit_missing: bool) -> None:
        own = [name.upper() for classifier in classifiers for name in classifier.attributes]
        self.names, self._omit_missing = list(dict.fromkeys([TOXICITY, *own])), omit_missing
        self._logged: set[str] = set()

    def check(self, name: str, may_drop: bool) -> bool:
        """Return whether `name` is served. Refuse the request if it cannot just be left out."""
        if plain_name(name) in self.names:
            return True
        if may_drop or self.omits(name):
            return False
        raise Refusal(
            f"Unknown requested attribute: {name[:80]}. This server has {', '.join(self.names)}. "
            "Set dropUnsupportedAttributes, or start the server with --omit_missing_attributes."
        )

    def omits(self, name: str) -> bool:
        """Return whether the operator lets a missing attribute be left out, and log that once."""
        is_familiar = plain_name(name) in PERSPECTIVES_NAMES
        shown = name if is_familiar else "an attribute of an unfamiliar name"
        if self._omit_missing and shown not in self._logged:
            self._logged.add(shown)
            log.warning(f"A client asks for {shown}, which its model lacks. Answers leave it out.")
        return self._omit_missing
