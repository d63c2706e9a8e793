"""Puts the engine's phrases into English."""

from collections.abc import Callable, Mapping
from typing import Any

type NameOf = Callable[[str], str]  # what a person calls a room or a sensor

_SENTENCES = {
    "wandering_new_home": (
        "Moving between {rooms} for {seconds} without a rest; what is usual here isn't known yet."
    ),
    "learning": "Still learning how these sensors behave, so alerts use cautious limits.",
}


def word(key: str, values: Mapping[str, Any], name_of: NameOf) -> str:
    """Return one sentence."""
    return _SENTENCES[key].format_map(
        {name: _word_value(name, value, name_of) for name, value in values.items()}
    )


def with_reason(record: Mapping[str, Any], name_of: NameOf) -> dict[str, Any]:
    """Return a stored record as it is published: with its reason in words, if it has one."""
    if "reason_key" not in record:
        return dict(record)
    return {**record, "reason": word(record["reason_key"], record["reason_values"], name_of)}


def _word_value(name: str, value: Any, name_of: NameOf) -> object:  # noqa: ANN401
    if name in {"rooms", "sensors"}:
        *others, last = map(name_of, value)
        return f"{', '.join(others)} and {last}" if others else last
    if name in {"room", "sensor"}:
        return name_of(value)
    if name.endswith("seconds"):
        return f"{value:.0f} s" if value < 100 else f"{value / 60:.0f} min"
    return value
