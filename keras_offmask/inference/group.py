"""A model for each language behind one `predict`, as `ready` is."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.corpora.corpus import Corpus
from keras_offmask.errors import OffmaskError
from keras_offmask.inference.classifier import Classifier, new_folder
from keras_offmask.inference.explanation import Explanation, check_one_text
from keras_offmask.inference.model import Answers, Model
from keras_offmask.languages.detection import UNKNOWN, parts_by_language
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.preprocessor import as_texts
from keras_offmask.storage.model_folder import folder_of, members_of, open_model
from keras_offmask.support.files import staged


class ModelGroup(Model):
    """Sends each text to its language's model. A mixed text gets the worse of two verdicts.

    `predict` adds the column `language`. Where that is "unknown", a text can still be flagged, but
    it is never called harmless: its `prediction` is left blank.
    """

    def __init__(self, name: str | Path, full_precision: bool = False, cores: int = 0) -> None:
        self.name, self.folder = str(name), folder_of(name)
        self._options = full_precision, cores
        self._found = {x: open_model(folder) for x, folder in members_of(name).items()}
        self._members: dict[str, Classifier] = {}
        self._lock = threading.Lock()
        self.languages, self.subtask = list(self._found), "a"
        each = [Outputs.from_stored(x.outputs, x.attributes) for _, x in self._found.values()]
        self.outputs = each[0]
        columns = {(*(x.labels for x in own), *own.attributes.names) for own in each}
        if len(columns) > 1 or len(self.outputs) > 1 or not self.outputs[0].judges_offence:
            raise OffmaskError(
                f"The models in {name} must judge offence, with the same labels and attributes."
            )

    def __getitem__(self, language: str) -> Classifier:
        """Return one language's model. Each is loaded when a text first needs it."""
        if language not in self._members:
            with self._lock:
                if language not in self._members:
                    self._members[language] = Classifier(*self._found[language], *self._options)
        return self._members[language]

    def __reduce__(self) -> tuple[Any, ...]:
        return _of_members, (self.folder, {language: self[language] for language in self.languages})

    def answers(self, texts: Iterable[str], cutoff: float | None = None) -> Answers:
        answers = self._answers_to_measure(as_texts(texts), cutoff)
        for place in np.flatnonzero(answers["language"] == UNKNOWN):
            if answers["prediction"][place] not in self.offensive_labels:
                answers["prediction"][place] = None
        return answers

    def _answers_to_measure(self, texts: Sequence[str], cutoff: float | None = None) -> Answers:
        languages = np.empty(len(texts), object)
        to_read: dict[str, dict[int, str]] = defaultdict(dict)
        for place, text in enumerate(texts):
            languages[place], parts = self._route(text)
            for language, part in parts.items():
                to_read[language][place] = part
        if len(to_read) <= 1:
            language, read = next(iter(to_read.items()), (self.languages[0], {}))
            return self[language].answers(list(read.values()), cutoff) | {"language": languages}

        answers = self.outputs.columns(np.zeros((len(texts), self.outputs.width)))
        attributes, worst = self.outputs.attributes.probability_columns, np.full(len(texts), -1.0)
        answers |= {name: np.zeros(len(texts)) for name in attributes}
        for language, read in to_read.items():
            places, model = np.array(list(read)), self[language]
            own = model.answers(list(read.values()), cutoff)
            severity = self._severity(own, cutoff or model.cutoff)
            is_worse = severity > worst[places]
            worst[places[is_worse]] = severity[is_worse]
            for name, column in own.items():
                wins = column > answers[name][places] if name in attributes else is_worse
                answers[name][places[wins]] = column[wins]
        return answers | {"language": languages}

    def _route(self, text: str) -> tuple[str, dict[str, str]]:
        """Return a text's main language, and what each model reads of it."""
        parts, first = parts_by_language(text), self.languages[0]
        main = next(iter(parts), first)
        parts.pop(UNKNOWN, None)
        return main, parts or {first: "" if main == UNKNOWN else text}

    def _severity(self, answers: Answers, cutoff: float | None) -> np.ndarray:
        """The models' cut-offs differ, so each probability counts as a multiple of its own."""
        return self.outputs[0].offence(answers) / cutoff

    def explain(self, text: str) -> Explanation:
        main, parts = self._route(check_one_text(text))

        def severity(language: str) -> float:
            model = self[language]
            return self._severity(model.answers([parts[language]]), model.cutoff).item()

        deciding = max(parts, key=severity) if len(parts) > 1 else next(iter(parts))
        is_whole = parts == {deciding: text}
        found = self[deciding].explain(
            text, lambda x: x if is_whole else self._route(x)[1].get(deciding, "")
        )
        answers = self.answers([text])
        attributes = {name: float(answers[f"p_{name}"][0]) for name in self.attributes}
        return replace(
            found, prediction=answers["prediction"][0], attributes=attributes, language=main
        )

    def warm_up(self) -> None:
        self.answers(["salam khoobi", "Guten Morgen zusammen", "سلام"])
        for language in self.languages:
            self[language].warm_up()

    def save(self, path: str | Path, *, for_serving: bool = False) -> None:
        with staged(new_folder(path)) as draft:
            for language in self.languages:
                self[language].save(draft / language, for_serving=for_serving)

    def export(self, path: str | Path, texts: Iterable[str] = ()) -> dict[str, Any]:
        """Write a SavedModel for each language, in a folder of that name. Return each one's check.

        A model is checked on the `texts` that are mainly in its language.
        """
        by_language = defaultdict(list)
        for text in as_texts(texts):
            by_language[self._route(text)[0]].append(text)
        with staged(new_folder(path)) as draft:
            return {x: self[x].export(draft / x, by_language[x]) for x in self.languages}

    def count_foreign(self, texts: Sequence[str], answers: Answers) -> int:
        return int((answers["language"] == UNKNOWN).sum())

    def foreign_notice(self, count: int, texts: int) -> str:
        return (
            f"{count:,} of {texts:,} texts are in a language that the model does not know. Their "
            "language is given as unknown, and those that are not flagged get no prediction."
        )

    def describe(self, rows: pd.DataFrame, corpus: Corpus, answers: Answers) -> dict[str, Any]:
        main = max(self.languages, key=lambda language: (answers["language"] == language).sum())
        return self[main].describe(rows, corpus, answers)


def _of_members(folder: Path, members: dict[str, Classifier]) -> ModelGroup:
    group = ModelGroup(folder)
    group._members = members
    return group
