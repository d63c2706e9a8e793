"""Reads stored JSON by the annotations of its class, so that a wrong shape shows at once."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any, TypeAliasType, cast, get_args, get_origin, get_type_hints

_LARGEST = 5e10  # Any number may be a time, which a calendar must be able to show.


class StoredStateError(ValueError):
    """Some of what was stored could not be read. All the rest has been taken up."""


class Salvage:
    """Lets each part of the stored state fail by itself, and names the lost ones at the end."""

    def __init__(self) -> None:
        self._lost: dict[str, Exception] = {}

    def __enter__(self) -> Callable[[str], AbstractContextManager[None]]:
        return self._part

    def __exit__(self, *_: object) -> None:
        for error in self._lost.values():
            raise StoredStateError(f"Unreadable, and left out: {', '.join(self._lost)}") from error

    @contextmanager
    def _part(self, name: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._lost[name] = error


def read[T](kind: type[T], stored: object) -> T:
    """Build a dataclass, tuple, mapping or plain value, or raise. Unknown fields are left out."""
    return cast("T", _read(kind, stored))


def _read(kind: Any, stored: Any) -> object:  # noqa: ANN401
    if kind is Any:
        return stored
    if kind in {float, int, str, bool}:
        return _plain(kind, stored)
    if isinstance(kind, TypeAliasType):
        return _read(kind.__value__, stored)
    if origin := get_origin(kind):
        return _generic(origin, get_args(kind), stored)
    if issubclass(kind, Enum):
        return kind(stored)
    hints = _hints(kind)
    if isinstance(stored, list | tuple) and issubclass(kind, tuple):
        stored = dict(zip(hints, stored, strict=False))
    return kind(**{key: _read(hints[key], value) for key, value in stored.items() if key in hints})


def _plain(kind: type, stored: Any) -> object:  # noqa: ANN401
    is_right = isinstance(stored, (int, float) if kind is float else kind)
    if not is_right or (kind is not str and not abs(stored) < _LARGEST):
        raise ValueError(f"{stored!r:.40} is no usable {kind.__name__}")
    return stored


def _generic(origin: type, parts: tuple[Any, ...], stored: Any) -> object:  # noqa: ANN401
    if NoneType in parts:
        return None if stored is None else _read(parts[0], stored)
    if issubclass(origin, Mapping):
        return {key: _read(parts[1], value) for key, value in stored.items()}
    if not isinstance(stored, list | tuple):
        raise TypeError(f"{stored!r:.40} is no list")
    if origin is tuple and parts[-1] is not ...:
        return tuple(_read(*each) for each in zip(parts, stored, strict=True))
    items = [_read(parts[0], each) for each in stored]
    return items if origin is list else tuple(items)


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {f.name: hints[f.name] for f in fields(kind)} if is_dataclass(kind) else hints
