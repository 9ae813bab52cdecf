"""The data folder, filled on first use."""

import hashlib
import os
from pathlib import Path, PurePosixPath

import platformdirs

from keras_offmask import network
from keras_offmask.corpora.sources import SOURCES, Source
from keras_offmask.errors import OffmaskError, Unavailable

HOST = "https://raw.githubusercontent.com"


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


def _download(source: Source, path: Path) -> None:
    if source.archive:
        raise Unavailable(
            f"{path} is missing, and is published only inside an archive. Download "
            f"'{source.archive}' from https://github.com/{source.repository}, unpack it with "
            f"unrar, unar or 7-Zip, and copy the files in '{source.folder}' to {path.parent}."
        )

    import pooch
    import requests

    url = f"{HOST}/{PurePosixPath(source.repository, source.commit, source.folder, path.name)}"
    timeout = network.CONNECT_SECONDS, network.READ_SECONDS
    downloader = pooch.HTTPDownloader(progressbar=True, timeout=timeout)
    where = url, source.sha256[path.name], path.name, path.parent
    try:
        network.with_retries(lambda: pooch.retrieve(*where, downloader=downloader))
    except requests.RequestException as error:
        raise (OffmaskError if network.is_passing(error) else Unavailable)(
            f"Could not download {url}: {network.cause_of(error)}. "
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
