"""An episode record as a person reads it."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant, callback

from ..rooms import async_room_name

# The bus event records the path once already, and a long one is too large for an attribute.
UNRECORDED_DETAILS = frozenset({"path", "room_ids"})


@callback
def async_walk_details(hass: HomeAssistant, episode: Mapping[str, Any]) -> dict[str, Any]:
    """Return the attributes that describe a walk."""
    start, end = (datetime.fromisoformat(episode[key]) for key in ("start", "end"))
    return {
        "path": [async_room_name(hass, room) for room in episode["path"]],
        "room_ids": episode["path"],
        "confidence": episode["confidence"],
        "duration": round((end - start).total_seconds(), 1),
        "start": episode["start"],
        "end": episode["end"],
        "rule_pattern": episode["rule_pattern"],
    }
