"""Retries a download, and says in plain words why it failed."""

from collections.abc import Callable, Iterator

ATTEMPTS = 4
FIRST_WAIT_SECONDS = 1.0
# The connection gets little time, so that a machine with no network finds out quickly.
CONNECT_SECONDS, READ_SECONDS = 5, 30


def with_retries[Result](download: Callable[[], Result]) -> Result:
    """Call `download`, and again after longer and longer waits while its failure may pass."""
    import tenacity

    return tenacity.Retrying(
        retry=tenacity.retry_if_exception(is_passing),
        stop=tenacity.stop_after_attempt(ATTEMPTS),
        wait=tenacity.wait_exponential(FIRST_WAIT_SECONDS),
        reraise=True,
    )(download)


def is_passing(error: BaseException) -> bool:
    """Whether the server was reached, but was busy or broke off. No stand-in is used for that."""
    from requests.exceptions import ChunkedEncodingError, ReadTimeout
    from urllib3.exceptions import ProtocolError, ReadTimeoutError

    status = _status(error) or 0
    broken = ChunkedEncodingError, ProtocolError, ReadTimeout, ReadTimeoutError
    return (
        status in (408, 429) or status >= 500 or any(isinstance(x, broken) for x in _chain(error))
    )


def cause_of(error: BaseException) -> str:
    if status := _status(error):
        from http.client import responses

        return f"the server answered {status} {responses.get(status, '')}".rstrip()
    if is_passing(error):
        return "the server stalled or broke off"
    # A full disk or a folder that cannot be written to has a message of the system's.
    return getattr(error, "strerror", None) or "there is no connection"


def _status(error: BaseException) -> int | None:
    responses = (getattr(link, "response", None) for link in _chain(error))
    return next((response.status_code for response in responses if response is not None), None)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """Libraries wrap the error that says what happened in errors of their own."""
    while error:
        yield error
        error = error.__cause__ or error.__context__
