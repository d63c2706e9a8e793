"""The error for a mistake that the user can mend."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_LONGEST_QUOTE = 60


class UserError(Exception):
    """Printed as one line, without a traceback."""


class FileError(UserError):
    """Names the file, the line if there is one, and the cause."""

    def __init__(self, path: Path, cause: str, line: int | None = None) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Word a failure to write a file or a folder."""
    try:
        yield
    except OSError as error:
        raise FileError(path, f"can't be written: {error.strerror}") from error


def quoted(text: str) -> str:
    """Show a piece of a file safely on one line."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def shown(name: str) -> str:
    """Show a name from a file as it is, or quoted where that would garble the line."""
    return name if name.isprintable() and len(name) <= _LONGEST_QUOTE else quoted(name)
