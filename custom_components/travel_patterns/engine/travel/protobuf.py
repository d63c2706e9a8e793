"""Reads protobuf's wire format, since the onnx package doesn't install on Home Assistant OS."""

from collections import defaultdict

_VARINT, _LENGTH_DELIMITED = 0, 2
_FIXED_WIDTHS = {1: 8, 5: 4}
_MOST_FIELDS = 100  # The network's graph has 31, and parts within parts multiply.


class WireError(ValueError):
    """The bytes are not a protobuf message."""


class Message:
    """The fields of one message, by number. Nested ones are parsed on demand."""

    def __init__(self, data: memoryview) -> None:
        self.data = data
        self._numbers: defaultdict[int, list[int]] = defaultdict(list)
        self._blobs: defaultdict[int, list[memoryview]] = defaultdict(list)
        at = 0
        for _ in range(_MOST_FIELDS):
            if at == len(data):
                return
            at = self._read_field(at)
        raise WireError(f"a part of it has {_MOST_FIELDS} fields or more")

    def numbers(self, field: int) -> list[int]:
        """Return a repeated integer field. ONNX's schema doesn't pack the ones that we read."""
        return self._numbers[field]

    def blob(self, field: int) -> memoryview:
        """Return a bytes field, empty if it is absent."""
        return self._blobs[field][-1] if self._blobs[field] else memoryview(b"")

    def text(self, field: int) -> str:
        """Return a string field, empty if it is absent."""
        return str(self.blob(field), "utf-8", "replace")

    def texts(self, field: int) -> list[str]:
        """Return a repeated string field."""
        return [str(blob, "utf-8", "replace") for blob in self._blobs[field]]

    def messages(self, field: int) -> list["Message"]:
        """Return a repeated message field."""
        return [Message(blob) for blob in self._blobs[field]]

    def _read_field(self, at: int) -> int:
        key, at = self._read_varint(at)
        field, wire_type = key >> 3, key & 7
        if wire_type == _VARINT:
            number, at = self._read_varint(at)
            self._numbers[field].append(number)
            return at
        if wire_type == _LENGTH_DELIMITED:
            length, at = self._read_varint(at)
        elif wire_type in _FIXED_WIDTHS:
            length = _FIXED_WIDTHS[wire_type]
        else:
            raise WireError("its bytes are not in ONNX format")
        if at + length > len(self.data):
            raise WireError("it is cut short")
        self._blobs[field].append(self.data[at : at + length])
        return at + length

    def _read_varint(self, at: int) -> tuple[int, int]:
        number = 0
        for count, byte in enumerate(self.data[at : at + 10]):
            number |= (byte & 0x7F) << (7 * count)
            if not byte & 0x80:
                return number, at + count + 1
        raise WireError("it is cut short")
