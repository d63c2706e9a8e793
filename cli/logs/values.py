"""What a row can say of its sensor."""

from .cells import plain

# The last three are given by the reader: an "on" that opens a download, a report of an object
# whatever its value, and anything else.
OFF, ON, OPEN, CLOSED, UNAVAILABLE, ALREADY_ON, USED, OTHER = range(8)
CODE_OF = {
    "off": OFF,
    "on": ON,
    "open": OPEN,
    "close": CLOSED,
    "closed": CLOSED,
    "unavailable": UNAVAILABLE,
    "unknown": UNAVAILABLE,
}

_REMEMBERED_SPELLINGS = 10_000


class ValueCodes(dict[str, int]):
    """Gives each value its code, whatever its letter case and padding."""

    def __missing__(self, spelling: str) -> int:
        code = CODE_OF.get(plain(spelling), OTHER)
        if len(self) < _REMEMBERED_SPELLINGS:
            self[spelling] = code
        return code
