"""Lets a user's own function stand where the name of a mask or a head does."""

from collections.abc import Callable
from typing import Any, Self

from keras_offmask.errors import OffmaskError

PREFIX = "own:"


class OwnFunction(str):
    """Reads as `own:<name>`, which is all that a model's folder keeps, and carries the function.

    So no folder can make this package import or run code: whoever loads it passes the function.
    """

    function: Any

    @classmethod
    def of(cls, choice: Any) -> Self | str:
        """A name stays as it is. Anything else is a function, or a `Head` that holds one."""
        if isinstance(choice, str):
            return choice
        if not callable(function := getattr(choice, "factory", choice)):
            raise OffmaskError(f"A mask or a head is a name or a function, not {choice!r}.")
        named = cls(PREFIX + getattr(function, "__name__", type(function).__name__))
        named.function = choice
        return named

    def code(self) -> str:
        """Changes when the function is edited, so that a stale checkpoint is noticed."""
        code = getattr(getattr(self.function, "factory", self.function), "__code__", None)
        constants = [x for x in getattr(code, "co_consts", ()) if not hasattr(x, "co_code")]
        return f"{code.co_code!r} {code.co_names} {constants}" if code else ""


class Choices(dict[str, Any]):
    """The built-in choices of one `kind`, by name. It also looks a user's own function up."""

    def __init__(self, kind: str, adapt: Callable[[Any], Any], built_in: dict[str, Any]) -> None:
        super().__init__(built_in)
        self._kind, self._adapt = kind, adapt

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or str(name).startswith(PREFIX)

    def __missing__(self, name: str) -> Any:
        if isinstance(name, OwnFunction):
            return self._adapt(name.function)
        kind, name = self._kind, name.removeprefix(PREFIX)
        raise OffmaskError(
            f"This model was made with the {kind} {name}, which is not part of keras-offmask. Give "
            f"that function: --{kind}=FILE.py:{name}, or {kind}={name} in Python."
        )
