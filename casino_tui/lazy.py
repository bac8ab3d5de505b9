"""Public names that are loaded on first use, since building every class would slow the launch."""

from collections.abc import Callable
from importlib import import_module


def on_first_use(
    package: str, *modules: str
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. Its names are looked for in each module in turn."""

    def find(name: str) -> object:
        for module in modules if name in import_module(package).__all__ else ():
            if name in (names := vars(import_module(f"{package}.{module}"))):
                return names[name]
        raise AttributeError(f"module '{package}' has no attribute '{name}'")

    def listing() -> list[str]:
        names = vars(import_module(package))
        return sorted({*names, *names["__all__"]})

    return find, listing
