"""Opens the user's text files, and words what can go wrong with them."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from .errors import FileError


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Open UTF-8 text, gzipped if its name ends in .gz."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            yield file
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise FileError(path, f"can't be unpacked as a gzip file: {error}") from error
    except OSError as error:
        raise FileError(path, f"can't be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        cause = "is not UTF-8 text: save it as UTF-8 or, if it is gzipped, end its name in .gz"
        raise FileError(path, cause) from error
