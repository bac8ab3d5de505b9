"""The two kinds of failure that a person is told about. Each message is one plain line."""

__all__ = ["FileError", "Refusal"]


class Refusal(ValueError):
    """A name, bet, move or other input that is not accepted. Nothing has changed."""


class FileError(Exception):
    """A file that cannot be read or written."""
