"""Puts the engine's phrases into words."""

from collections.abc import Callable, Mapping
from datetime import time, timedelta
from typing import Any

from .languages import ENGLISH, Language

type NameOf = Callable[[str], str]  # what a person calls a room or a sensor


def word(key: str, values: Mapping[str, Any], name_of: NameOf, language: Language = ENGLISH) -> str:
    """Return what a person reads."""
    typed = {name: _typed(name, value, name_of, language) for name, value in values.items()}
    if key.startswith("wandering_"):
        pattern = values.get("pattern")
        typed["pattern"] = language.fill("words", f"moving_{pattern}" if pattern else "moving")
    elif key.startswith("change_"):
        typed["period"] = language.fill("words", "period", weeks=values["days"] // 7)
        for name in ("now", "usual"):
            typed[f"{name}_time"] = timedelta(minutes=values[name])
            typed[f"{name}_count"] = float(f"{values[name]:.2g}")  # The plural goes by this.
    first, space, rest = language.fill("sentences", key, **typed).partition(" ")
    is_plain_word = first.rstrip(",:").isalpha() and first.islower()  # and no id, such as "pir_1"
    return (first.capitalize() if is_plain_word else first) + space + rest


def with_reason(
    record: Mapping[str, Any], name_of: NameOf, language: Language = ENGLISH
) -> dict[str, Any]:
    """Return a stored record as it is published: with its reason in words, if it has one."""
    if "reason_key" not in record:
        return dict(record)
    reason = word(record["reason_key"], record["reason_values"], name_of, language)
    return {**record, "reason": reason}


def _typed(name: str, value: Any, name_of: NameOf, language: Language) -> object:  # noqa: ANN401
    """A value's name says what it is."""
    if name in {"rooms", "sensors"}:
        return list(map(name_of, value))
    if name in {"room", "sensor"}:
        return name_of(value)
    if name == "signals":
        return [language.fill("words", f"signal_{signal}") for signal in value]
    if name == "night":
        return language.fill("words", "at_night" if value else "by_day")
    if name.endswith("seconds"):
        return timedelta(seconds=value)
    if name.endswith(("clock", "until")):
        return time.fromisoformat(value)
    return value
