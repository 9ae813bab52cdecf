"""Writes a model as a SavedModel."""

from typing import Any

from keras_offmask.errors import OffmaskError
from keras_offmask.inference.group import ModelGroup
from keras_offmask.inference.ready import load
from keras_offmask.preprocessing.preprocessor import as_texts
from keras_offmask.support.progress import log
from keras_offmask.tables import open_table


def export(
    model: str,
    folder: str,
    file: str | None = None,
    for_serving: bool = False,
    text_column: str | None = None,
    encoding: str | None = None,
    **own: Any,
) -> None:
    if for_serving:
        if file:
            raise OffmaskError("A FILE is for checking a SavedModel. Drop it, or --for_serving.")
        load(model, **own).save(folder, for_serving=True)
        log.info(f"The copy is in {folder}.")
        return
    texts = _texts_of(file, text_column, encoding) if file else []
    loaded = load(model, **own)
    about = loaded.export(folder, texts)
    if isinstance(loaded, ModelGroup):
        for language, each in about.items():
            print(f"{language}: {_summary(each)}")
    else:
        print(_summary(about))
    log.info(f"The SavedModel is in {folder}.")


def _texts_of(file: str, text_column: str | None, encoding: str | None) -> list[str]:
    table = open_table(file, text_column, encoding=encoding)
    texts = [text for chunk in table.chunks() for text in as_texts(chunk[table.text_column])]
    if not any(texts):
        raise OffmaskError(f"{file} has no texts. Leave it out to check on the bundled ones.")
    return texts


def _summary(about: dict[str, Any]) -> str:
    if reason := about.get("missing_because"):
        return f"There is no signature text, as {reason}. Make its inputs with Preprocessor.load."
    found = about["agreement"]
    which = "texts of yours" if found["measured_on"] == "your texts" else "bundled texts"
    same = round(found["same_labels"] * found["texts"])
    return (
        f"The signature text gives predict's labels for {same:,} of {found['texts']:,} {which} "
        f"({found['same_labels']:.1%}). Probabilities differ by {found['mean_difference']:.4f} on "
        f"average, and by {found['largest_difference']:.4f} at most."
    )
