"""Puts the engine's phrases into English."""

from collections.abc import Callable, Mapping
from typing import Any

from .care.sentences import SENTENCES, SIGNALS

type NameOf = Callable[[str], str]  # what a person calls a room or a sensor

_SEEN = "{pattern} between {rooms} for {seconds}"
_SENTENCES = SENTENCES | {
    "wandering_new_home": _SEEN + " without a rest; what is usual here isn't known yet.",
    "wandering_long": _SEEN + "; {night} that is usually over within {usual_seconds}.",
    "wandering_restless": _SEEN
    + "; {night} that can take {usual_seconds}, but it usually looks different.",
    "wandering_rare": _SEEN + "; {night} there is usually no walking to and fro there.",
    "learning": "Too little movement has been seen yet to tell how these sensors behave.",
    "cautious": "What is usual here isn't known yet, which takes about two days. Until then, "
    "it takes three to eleven minutes of unbroken walking to raise an alert.",
    "one_room": "Movement can be seen in one room at most, so wandering can't be seen at all.",
    "shows_patterns": "These sensors are quick enough to show wandering, and whether it is "
    "pacing, lapping or random.",
    "shows_wandering": "These sensors show wandering between rooms. Some stay on too long to "
    "show whether it is pacing, lapping or random.",
    "shows_little": "These sensors stay on so long that wandering is seen late, and often missed.",
    "shows_gaps": "A sensor that many walks pass has fallen silent, so wandering may be missed.",
    "silent": "No movement has come from {sensors} for days. If someone does go there, check the "
    "battery, and that it is the right entity.",
    "cut_off": "No way to {rooms} has been seen. A sensor in the passage that leads there would "
    "show it.",
    "overlap": "The sensors in {rooms} often go on at the same moment, so one seems to see into "
    "the other's room. Pacing there is then seen late by day. Turn it away from the door.",
    "same_spot": "The sensors in {rooms} see the same spot, so they count as one room, and pacing "
    "between them can't be seen. Turn one away from the other's room.",
    "sticks": "Hours without a break from {sensors} can hide wandering, or look like it. Check "
    "the battery and the ZigBee signal.",
    "ghosts": "There are lone signals in {rooms} with nobody there. Sunlight, a heater or a pet "
    "can cause them.",
    "overlong": "Each movement keeps {sensors} on for too long to show wandering. If the device "
    "has another motion or occupancy entity, pick that one.",
    "shorten_interval": "{sensors} can report only every 30 s. On an Aqara P1, set the detection "
    "interval to 2 s: alerts then come about twice as soon.",
    "slow_hub": "Most walks pass {sensor}, which stays on for {seconds}. Shortening that time, or "
    "a quicker sensor there, would help most.",
    "slow": "{sensor} stays on for {seconds}. Shortening that time, or a quicker sensor there, "
    "would bring alerts sooner.",
    "radar": "Sitting still keeps {sensors} on, as with a presence radar. That is allowed for, "
    "but set the timeout as short as it goes.",
}
_PATTERNS = {None: "Moving", "pacing": "Pacing", "lapping": "Walking laps", "random": "Roaming"}


def word(key: str, values: Mapping[str, Any], name_of: NameOf) -> str:
    """Return what a person reads."""
    worded = {name: _word_value(name, value, name_of) for name, value in values.items()}
    if key.startswith("change_"):
        worded |= {f"{name}_time": duration(60 * values[name]) for name in ("now", "usual")}
        weeks = values["days"] // 7
        worded["period"] = "this week" if weeks == 1 else f"over the last {weeks} weeks"
    return _SENTENCES[key].format_map(worded | {"pattern": _PATTERNS[values.get("pattern")]})


def with_reason(record: Mapping[str, Any], name_of: NameOf) -> dict[str, Any]:
    """Return a stored record as it is published: with its reason in words, if it has one."""
    if "reason_key" not in record:
        return dict(record)
    return {**record, "reason": word(record["reason_key"], record["reason_values"], name_of)}


def duration(seconds: float) -> str:
    """Return a length of time, no more exactly than a person cares."""
    if 0 < seconds < 120:
        return f"{seconds:.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours < 2:
        return f"{60 * hours + minutes} min"
    if hours >= 48:
        return f"{hours / 24:.0f} days"
    return f"{hours} h {minutes} min" if minutes else f"{hours} h"


def _word_value(name: str, value: Any, name_of: NameOf) -> object:  # noqa: ANN401
    if name in {"rooms", "sensors", "signals"}:
        *others, last = map(SIGNALS.__getitem__ if name == "signals" else name_of, value)
        return f"{', '.join(others)} and {last}" if others else last
    if name in {"room", "sensor"}:
        return name_of(value)
    if name == "night":
        return "at night" if value else "by day"
    if name.endswith("seconds"):
        return duration(value)
    return value
