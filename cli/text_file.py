"""Opens the user's text files, and words what can go wrong with them."""

import gzip
import os
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TextIO

from .errors import FileError

_LONGEST_LINE = 10_000
_MOST_CHARACTERS = 2_000_000_000
_MOST_PACKING = 200  # Real logs unpack to about ten times their size, and a gzip bomb to 1,000.
_SMALL_ENOUGH = 10_000_000  # bytes or characters, which are read in a moment whatever they hold
_CHARACTERS_AT_ONCE = 1 << 16
_MOST_BREAKS_IN_A_CELL = 20


class Lines(NamedTuple):
    """Consecutive lines of a file, without their endings."""

    first: int  # counted from 1
    texts: list[str]


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Open UTF-8 text, gzipped if its name ends in .gz."""
    opener = gzip.open if _is_gzipped(path) else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            yield file
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise FileError(path, f"can't be unpacked as a gzip file: {error}") from error
    except OSError as error:
        raise FileError(path, f"can't be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        cause = (
            "is not UTF-8 text: save it as UTF-8 (in a spreadsheet, as 'CSV UTF-8') "
            "or, if it is gzipped, end its name in .gz"
        )
        raise FileError(path, cause) from error


def read_lines(path: Path, expected: str, most_lines: int) -> Iterator[Lines]:
    """Yield a file's lines, many at a time, and refuse a file too large for what is `expected`."""
    with open_text(path) as file:
        if path.stat().st_size > _SMALL_ENOUGH:  # Counting is far quicker than parsing in vain.
            deque(_lines(path, file, expected, most_lines), maxlen=0)
            file.seek(0)
        yield from _lines(path, file, expected, most_lines)


def _lines(path: Path, file: TextIO, expected: str, most_lines: int) -> Iterator[Lines]:
    first, characters = 1, 0
    while text := _read_whole_rows(file):
        # Files that were joined have byte-order marks in the middle.
        texts = text.replace("\ufeff", "").removesuffix("\n").split("\n")
        if max(map(len, texts)) > _LONGEST_LINE:
            at = next(at for at, line in enumerate(texts) if len(line) > _LONGEST_LINE)
            cause = f"is not {expected}: this line has over {_LONGEST_LINE:,} characters"
            raise FileError(path, cause, first + at)
        characters += len(text)
        if first + len(texts) - 1 > most_lines or characters > _MOST_CHARACTERS:
            raise FileError(path, f"{expected} may have {most_lines:,} lines and 2 GB at most")
        if _is_gzipped(path) and characters > max(_SMALL_ENOUGH, _MOST_PACKING * _offset_in(file)):
            cause = f"is not {expected}: it unpacks to over {_MOST_PACKING} times its size"
            raise FileError(path, cause)
        yield Lines(first, texts)
        first += len(texts)


def _read_whole_rows(file: TextIO) -> str:
    """Read on to the end of a line, and of a quoted cell that has line breaks."""
    text = file.read(_CHARACTERS_AT_ONCE) + file.readline(_LONGEST_LINE + 1)
    for _ in range(_MOST_BREAKS_IN_A_CELL):
        if '"' not in text or text.count('"') % 2 == 0:
            break
        text += file.readline(_LONGEST_LINE + 1)
    return text


def _offset_in(file: TextIO) -> int:
    """Return how many bytes have been read from the disk."""
    return os.lseek(file.fileno(), 0, os.SEEK_CUR)


def _is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"
