"""Writes a sheet of the comments that are most worth labelling."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress, repeat
from pathlib import Path

from keras_offmask.corpora.label_names import spelling
from keras_offmask.errors import OffmaskError
from keras_offmask.inference import picking
from keras_offmask.languages.detection import UNKNOWN, main_language
from keras_offmask.storage.model_folder import members_of
from keras_offmask.support.progress import log, progress_bar
from keras_offmask.tables import Table, check_destination, open_table, write_table
from keras_offmask.tables.columns import matches


def pick(
    model: str,
    file: str,
    count: int = 300,
    out: str | None = None,
    overwrite: bool = False,
    skip: tuple[str, ...] = (),
    seed: int = 42,
    text_column: str | None = None,
    encoding: str | None = None,
) -> None:
    for source in file, *skip:
        check_destination(out, source)
    if out and Path(out).expanduser().exists() and not overwrite:
        raise OffmaskError(
            f"{out} exists, and may hold labels. Choose another --out, or add --overwrite."
        )
    done = [text for path in skip for text in _labelled_texts(open_table(path))]
    table = open_table(file, text_column, encoding=encoding)
    texts = (text for chunk in table.chunks() for text in chunk[table.text_column])
    sheet = picking.pick(model, iter(progress_bar("Scoring", texts)), count, skip=done, seed=seed)
    write_table([sheet], out)
    start = f"--start_from={model}"
    if languages := members_of(model):  # A new model has one language: that of most texts.
        found = Counter(main_language(text, UNKNOWN) for text in sheet["text"])
        start += f" --language={max(languages, key=found.__getitem__)}"
    log.info(
        f"Picked {len(sheet):,} comments. In the column label, type OFF if one is offensive and "
        f"NOT if not. Then run: keras-offmask train {out or 'SHEET'} {start}"
    )


def _labelled_texts(table: Table) -> Iterator[str]:
    """A sheet's rows that were left blank may be picked again. With no labels, all are skipped."""
    columns = [table.columns[place] for place in matches(table.columns, "label", None)]
    for chunk in table.chunks():
        labels = map(spelling, chunk[columns[0]]) if columns else repeat(True)
        yield from compress(chunk[table.text_column], labels)
