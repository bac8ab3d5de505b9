"""Public names that are loaded on first use, since building every class would slow the launch."""

from collections.abc import Callable
from importlib import import_module


def on_first_use(package: str, *modules: str) -> Callable[[str], object]:
    """A `__getattr__` that finds a package's public names in these modules, tried in turn."""

    def find(name: str) -> object:
        for module in modules if name in import_module(package).__all__ else ():
            if name in (names := vars(import_module(f"{package}.{module}"))):
                return names[name]
        raise AttributeError(f"module '{package}' has no attribute '{name}'")

    return find
