"""The one exception that a user's mistake raises."""

from collections.abc import Collection


class OffmaskError(Exception):
    """A problem that the user can fix. The message gives the cause and the next step."""


class Unavailable(OffmaskError):
    """A public corpus or encoder is not on this machine, and trying again would not fetch it."""


def check_choice(kind: str, name: object, choices: Collection[str]) -> None:
    if name not in choices:
        raise OffmaskError(f"Unknown {kind} {name!r}. Choose from: {', '.join(choices)}.")
