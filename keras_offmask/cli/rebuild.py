"""Trains a ready model again."""

from pathlib import Path

from keras_offmask.errors import check_choice
from keras_offmask.support.progress import log
from keras_offmask.training.ready import recipe


def rebuild(name: str, out: str | None = None, leave_out: tuple[str, ...] = ()) -> None:
    check_choice("ready model", name, [f"ready-{language}" for language in recipe.SETTINGS])
    for corpus in leave_out:
        check_choice("corpus", corpus, recipe.TERMS)
    folder = Path(out or Path("runs", name)).expanduser()
    model = recipe.rebuild(name.removeprefix("ready-"), folder, leave_out)
    log.info(f"The model is in {model.folder}.")
