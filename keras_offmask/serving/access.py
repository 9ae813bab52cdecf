"""Who may call: the API key, the server's own name, and the origins of web pages."""

import hmac
import ipaddress
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from urllib.parse import urlsplit

from fastapi import Request

from keras_offmask.errors import OffmaskError
from keras_offmask.serving.discovery import BATCH_PATH
from keras_offmask.serving.refusal import Refusal

SHORTEST_KEY = 16
# Pages, descriptions and the health check, which a browser or a probe fetches with no key. A batch
# has its key in its body, so its route checks it.
OPEN_PATHS = re.compile(
    rf"/(try\.js|health|docs|openapi\.json|{BATCH_PATH}|(static-offline-docs|\$?discovery)/.*)?"
)
ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^\s/?#*@]+")


@dataclass(frozen=True)
class Access:
    api_key: str | None = field(default=None, repr=False)
    origins: Sequence[str] = ()

    def check(self, request: Request) -> None:
        """Refuse a request before its body is read."""
        if self.api_key is not None:
            if not OPEN_PATHS.fullmatch(path := request.scope["path"]):
                self.check_key(key_in(request), as_google=path.startswith("/v1alpha1"))
        # Another name means a proxy, or a web page that has pointed its own name here.
        elif not _names_loopback(f"//{request.headers.get('host', 'localhost')}"):
            raise Refusal("Without OFFMASK_API_KEY set, this server answers only localhost.", 403)
        elif self._is_foreign(request.headers.get("origin", "")):
            raise Refusal("To call from this web page, name its origin in --cors_origins.", 403)

    def check_key(self, given: str, as_google: bool) -> None:
        if self.api_key is None:
            return
        if not given:
            raise Refusal("Give the API key, as ?key= or as a bearer token.", 403)
        if not hmac.compare_digest(given.encode(), self.api_key.encode()):
            code = 400 if as_google else 403
            raise Refusal("API key not valid. Please pass a valid API key.", code)

    def _is_foreign(self, origin: str) -> bool:
        """A browser lets any site post plain text here, and only hides the answer from it."""
        is_site = origin.startswith(("http", "null")) and not _names_loopback(origin)
        return is_site and origin not in self.origins and "*" not in self.origins


def access_for(host: str, origins: Sequence[str]) -> Access:
    """The key comes from the environment, as a flag would show in the list of processes."""
    key = os.environ.get("OFFMASK_API_KEY", "").strip() or None
    if key is None and not _is_loopback(host):
        raise OffmaskError(f"Other machines can reach --host={host}. Set OFFMASK_API_KEY first.")
    if key is not None and (len(key) < SHORTEST_KEY or not key.isascii()):
        raise OffmaskError(f"OFFMASK_API_KEY needs {SHORTEST_KEY} or more ASCII characters.")
    # As a browser writes them.
    origins = [origin.strip().lower().removesuffix("/") for origin in origins]
    for origin in origins:
        if not ORIGIN.fullmatch(origin):
            raise OffmaskError(
                f"--cors_origins takes origins such as https://example.com, not {origin!r}."
            )
    return Access(key, origins)


def key_in(request: Request) -> str:
    return (
        request.query_params.get("key")
        or request.headers.get("x-goog-api-key")
        or request.headers.get("authorization", "").partition(" ")[2]
    )


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


@lru_cache(maxsize=16)
def _names_loopback(url: str) -> bool:
    try:
        return _is_loopback(urlsplit(url).hostname)
    except ValueError:
        return False
