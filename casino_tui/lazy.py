"""Public names that are loaded on first use, since building every class would slow the launch."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def on_first_use(
    package: str, *modules: str
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. Its names are looked for in each module in turn.

    A module is named within the package or, if it is one of `compat`, in full.
    """

    def find(name: str) -> object:
        for module in modules if name in import_module(package).__all__ else ():
            if name in (
                names := vars(import_module(module if "." in module else f"{package}.{module}"))
            ):
                return names[name]
        raise AttributeError(f"module '{package}' has no attribute '{name}'")

    def listing() -> list[str]:
        names = vars(import_module(package))
        return sorted({*names, *names["__all__"]})

    return find, listing


class ReleasedMethod:
    """A method that only callers of earlier releases use.

    It is the function of the same name in a module of `compat`, which loads on first use.
    """

    def __init__(self, module: str) -> None:
        self._module = f"casino_tui.compat.{module}"

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return getattr(import_module(self._module), self._name).__get__(instance, owner)


class ReleasedProperty(ReleasedMethod):
    """The same for a property, which can also be set."""

    def __set__(self, instance: object, value: object) -> None:
        getattr(import_module(self._module), self._name).__set__(instance, value)
