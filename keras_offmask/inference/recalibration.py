"""Gives a copy of a model another cut-off, other probabilities or allowed terms."""

import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.corpora.corpus import (
    AT_RANDOM,
    FEWEST_ROWS_A_CLASS,
    PICKED,
    Corpus,
    is_pick_sheet,
)
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation.for_moderators import figures_at
from keras_offmask.inference.classifier import Classifier, new_folder
from keras_offmask.inference.group import ModelGroup
from keras_offmask.inference.model import Model
from keras_offmask.inference.ready import load
from keras_offmask.outputs.rules import CutoffRule, balanced_cutoff, precise_cutoff, quiet_cutoff
from keras_offmask.preprocessing.preprocessor import as_texts
from keras_offmask.storage.model_folder import Meta, open_model
from keras_offmask.storage.validation_rows import read_validation, write_validation
from keras_offmask.support.files import staged
from keras_offmask.support.progress import log

MOST_ALLOWED_TERMS = 10_000
STRAY_SHARE = 0.1


@dataclass(frozen=True)
class Target:
    """What the cut-off should do. With nothing set, it aims at the best macro-F1."""

    target_precision: float | None = None
    target_false_alarms: float | None = None
    cutoff: float | None = None

    def __post_init__(self) -> None:
        if len(self.given) > 1:
            raise OffmaskError(f"Give only one of --{' and --'.join(self.given)}.")
        for name, value in self.given.items():
            if not (0 < value < 1 or (name, value) == ("target_precision", 1)):
                raise OffmaskError(f"--{name} must be between 0 and 1, not {value}.")

    @property
    def given(self) -> dict[str, float]:
        return {name: value for name, value in asdict(self).items() if value is not None}

    def cutoff_on(self, offence: np.ndarray, is_offensive: np.ndarray) -> float:
        if self.cutoff:
            return self.cutoff
        needed = [~is_offensive] if self.target_false_alarms else [~is_offensive, is_offensive]
        if min(marks.sum() for marks in needed) < FEWEST_ROWS_A_CLASS:
            raise OffmaskError(
                f"Too few rows to choose a cut-off on: {is_offensive.sum():,} offensive and "
                f"{(~is_offensive).sum():,} harmless. Label {FEWEST_ROWS_A_CLASS} or more of each, "
                "or give --cutoff."
            )
        if self.target_false_alarms:
            return quiet_cutoff(offence, is_offensive, self.target_false_alarms)
        if self.target_precision:
            return precise_cutoff(offence, is_offensive, self.target_precision)
        return balanced_cutoff(offence, is_offensive)


def calibrate(
    model: Model | str | Path,
    texts: Iterable[str] | Corpus | None = None,
    labels: Iterable[Any] = (),
    *,
    target_precision: float | None = None,
    target_false_alarms: float | None = None,
    cutoff: float | None = None,
    allow: Iterable[str] = (),
    offensive_labels: Sequence[str] = (),
    out: str | Path | None = None,
) -> Model:
    """Return a copy of a model with a new cut-off. Labelled texts also refit its probabilities.

    Without them, a target is met on the model's own validation rows. The terms in `allow` are
    left out of every text that the copy reads. Without `out`, keep the copy with `save`.

    >>> calibrate("ready", cutoff=0.8, allow=["bitch"], out="kennel")  # doctest: +SKIP
    """
    target = Target(target_precision, target_false_alarms, cutoff)
    terms = [term.strip() for term in as_texts(allow) if term.strip()]
    if len(terms) > MOST_ALLOWED_TERMS:
        raise OffmaskError(
            f"The limit is {MOST_ALLOWED_TERMS:,} allowed terms, not {len(terms):,}."
        )
    if texts is None and not (terms or target.given):
        raise OffmaskError("Give labelled rows, a target, a --cutoff or terms to --allow.")
    model = model if isinstance(model, Model) else load(model)
    model.outputs.with_cutoff(0.5)  # Refuses a model that has no cut-off.
    rows = None if texts is None else _real_mix(model.labelled(texts, labels, offensive_labels))

    scratch = None if out else tempfile.TemporaryDirectory(prefix="keras-offmask-")
    folder = new_folder(scratch.name if scratch else str(out))
    with staged(folder) as draft:
        model.save(draft)
        if isinstance(model, ModelGroup):
            found = None if rows is None else model.answers(rows["text"])["language"]
            for language in model.languages:
                own = None if rows is None else rows[found == language]
                # A few stray rows say nothing about their language's model.
                is_stray = rows is not None and np.mean(found == language) < STRAY_SHARE
                _recalibrate(draft / language, None if is_stray else own, target, terms)
        else:
            _recalibrate(draft, rows, target, terms)
    copy = load(folder)
    copy.scratch = scratch
    return copy


def _real_mix(corpus: Corpus) -> pd.DataFrame:
    """Of a sheet from `pick`, only the random rows are like the comments that will be scored."""
    rows = corpus.train[corpus.train["label"] != ""]
    return rows[rows[PICKED] == AT_RANDOM] if is_pick_sheet(rows) else rows


def _recalibrate(folder: Path, rows: pd.DataFrame | None, target: Target, terms: list[str]) -> None:
    """Change the model in `folder`, which is a copy that nothing else reads."""
    model = Classifier(*open_model(folder))
    if terms:
        allowed = tuple(dict.fromkeys([*model.config.allowed_terms, *terms]))
        replace(model.config, allowed_terms=allowed).save(folder / "config.json")
        model = _saved(model.meta, folder)
    if rows is None and not target.given:
        return
    old = model.outputs[0].rule
    assert isinstance(old, CutoffRule)

    known = read_validation(folder, model.meta) if rows is None else _scored(model, rows)
    if not (known or target.cutoff):
        raise OffmaskError("This model keeps no validation rows. Give it a labelled FILE.")
    refits = rows is not None and known is not None and _can_refit(known[1], model.labels)
    rule = (
        _fitted(old, *known, target, refits) if known else replace(old, cutoff=target.cutoff or 0)
    )
    meta = _with_moved_bands(model.meta, old, rule)
    if rows is not None:
        for notice in model.notices_on_seen_texts(rows):
            log.warning(notice)
        # The gate now lets more rows through to the encoder, which changes their logits.
        known = _scored(_saved(meta, folder), rows)
        rule = _fitted(old, *known, target, refits)
        if refits:
            write_validation(*known, folder)
    if known:
        _report(model, rule, *known, target, "validation" if rows is None else "labelled")
    outputs = model.outputs.with_rule(**asdict(rule))
    replace(meta, outputs=list(map(asdict, outputs))).save(folder)


def _saved(meta: Meta, folder: Path) -> Classifier:
    meta.save(folder)
    return Classifier(*open_model(folder))


def _scored(model: Classifier, rows: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """A text with nothing to read is certain to pass, and would upset the fit."""
    rows = rows[np.array([bool(model.preprocessor.clean(text)) for text in rows["text"]], bool)]
    logits = model.outputs.split(model.logits(rows["text"]))[0]
    return logits, pd.Index(model.labels).get_indexer(rows["label"])


def _can_refit(truth: np.ndarray, labels: Sequence[str]) -> bool:
    if not (can := np.bincount(truth, minlength=len(labels)).min() >= FEWEST_ROWS_A_CLASS):
        log.warning(f"To refit the probabilities, give {FEWEST_ROWS_A_CLASS} rows of each label.")
    return bool(can)


def _fitted(
    rule: CutoffRule, logits: np.ndarray, truth: np.ndarray, target: Target, refits: bool
) -> CutoffRule:
    rule = rule.calibrated(logits, truth) if refits else rule
    offence = rule.offence(rule.probabilities(logits).T)
    return replace(rule, cutoff=target.cutoff_on(offence, truth >= rule.harmless_classes))


def _with_moved_bands(meta: Meta, old: CutoffRule, new: CutoffRule) -> Meta:
    """The texts near the new cut-off must get as careful a reading as those near the old one."""
    if not (meta.gate or meta.recheck):
        return meta
    shift = new.raw_cutoff() - old.raw_cutoff()

    def widened(band: Sequence[float]) -> list[float]:
        return [band[0] + min(shift, 0), band[1] + max(shift, 0)]

    return replace(
        meta,
        gate=meta.gate and meta.gate | {"band": widened(meta.gate["band"])},
        recheck=meta.recheck and [edge + shift for edge in meta.recheck],
    )


def _report(
    model: Classifier,
    rule: CutoffRule,
    logits: np.ndarray,
    truth: np.ndarray,
    target: Target,
    kind: str,
) -> None:
    offence = rule.offence(rule.probabilities(logits).T)
    figures = figures_at(rule.cutoff, truth >= rule.harmless_classes, offence)
    names = "precision", "recall", "false_alarms"
    shares = [f"{x.replace('_', ' ')} {figures[x]:.1%}" for x in names if figures[x] is not None]
    log.info(
        f"{model.config.language.title()}: cut-off {rule.cutoff:.3f}. On {len(truth):,} {kind} "
        f"rows: {', '.join(shares)}."
    )
    if (figures["precision"] or 0) < (target.target_precision or 0):
        log.warning("No cut-off reaches that precision, so this is the most precise one.")
