"""The data folder, filled on first use."""

import hashlib
import os
import tomllib
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import platformdirs

from keras_offmask.errors import OffmaskError, Unavailable
from keras_offmask.support import retries

HOST = "https://raw.githubusercontent.com"


@dataclass(frozen=True)
class PublishedFiles:
    """Files in one folder of a GitHub repository."""

    repository: str
    commit: str
    sha256: dict[str, str]
    folder: str = ""
    # Set where the files are published inside an archive, which the user has to unpack.
    archive: str | None = None
    # The subfolder of the data folder that holds the files, unless it is named after the source.
    kept_in: str | None = None
    # The repository's names for the files that have another in the data folder.
    published_as: dict[str, str] = field(default_factory=dict)


_LISTED = tomllib.loads(Path(__file__).with_name("sources.toml").read_text(encoding="utf-8"))
SOURCES = {name: PublishedFiles(**entry) for name, entry in _LISTED.items()}


def data_folder() -> Path:
    folder = os.environ.get("OFFMASK_DATA") or platformdirs.user_cache_dir("keras-offmask")
    return Path(folder).expanduser()


def fetch(source_name: str, name: str) -> Path:
    """Return the path of a verified copy of a public file, downloading it if there is none."""
    source = SOURCES[source_name]
    path = data_folder() / (source.kept_in or source_name) / name
    if not path.exists():
        _download(source, path)
    # Checked here because pooch would overwrite a file that differs, and it may be the user's work.
    elif hashlib.sha256(path.read_bytes()).hexdigest() != source.sha256[name]:
        raise OffmaskError(
            f"{path} is not the published file: its SHA-256 differs. "
            "Move it away and run again, or pass it as your own file with --data."
        )
    return path


def supplied(name: str, advice: str) -> Path:
    """Return the path of a file that has no fixed address, so that the user has to supply it."""
    if not (path := data_folder() / name).exists():
        raise Unavailable(f"{path} is missing. {advice}")
    return path


def _download(source: PublishedFiles, path: Path) -> None:
    if source.archive:
        raise Unavailable(
            f"{path} is missing, and is published only inside an archive. Download "
            f"'{source.archive}' from https://github.com/{source.repository}, unpack it with "
            f"unrar, unar or 7-Zip, and copy the files in '{source.folder}' to {path.parent}."
        )

    import pooch
    import requests

    name = source.published_as.get(path.name, path.name)
    url = f"{HOST}/{PurePosixPath(source.repository, source.commit, source.folder, name)}"
    timeout = retries.CONNECT_SECONDS, retries.READ_SECONDS
    downloader = pooch.HTTPDownloader(progressbar=True, timeout=timeout)
    where = url, source.sha256[path.name], path.name, path.parent
    try:
        retries.with_retries(lambda: pooch.retrieve(*where, downloader=downloader))
    except requests.RequestException as error:
        raise (OffmaskError if retries.is_passing(error) else Unavailable)(
            f"Could not download {url}: {retries.cause_of(error)}. "
            f"Run again later, or save that file in {path.parent}."
        ) from error
    except OSError as error:
        raise Unavailable(
            f"Could not save {path.name} in {path.parent}. "
            "Set OFFMASK_DATA to a folder that you can write to."
        ) from error
    except ValueError as error:
        raise OffmaskError(
            f"The download from {url} is not the published file: its SHA-256 differs, so it was "
            "discarded. A proxy or a network's sign-in page may have answered in its place."
        ) from error
