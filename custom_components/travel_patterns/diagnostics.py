"""Diagnostics that are safe to post in public: no names, and no times of movement."""

from typing import Any

from homeassistant.core import HomeAssistant

from .engine.travel.image import number_rows
from .engine.travel.rule import PATTERNS
from .monitor import TravelPatternsConfigEntry


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: TravelPatternsConfigEntry
) -> dict[str, Any]:
    """Describe a home by numbers alone."""
    monitor = entry.runtime_data
    sensors, last = monitor.home.sensors, monitor.tally.last_episode
    room_numbers = number_rows([sensor.room for sensor in sensors.values()])
    return {
        "episode_gap": monitor.home.episode_gap,
        "has_failed": monitor.has_failed,
        "sensors": [
            {
                "room": room_number,
                "kind": sensor.kind.value,
                "has_area": sensor.room != entity_id,
                "exists": hass.states.get(entity_id) is not None,
                "available": entity_id not in monitor.whereabouts.blind_sensors,
            }
            for (entity_id, sensor), room_number in zip(sensors.items(), room_numbers, strict=True)
        ],
        "walks_today": {pattern.value: monitor.tally.counts[pattern] for pattern in PATTERNS},
        "last_walk": last
        and {
            "shape": list(number_rows(last["path"])),
            **{key: last[key] for key in ("pattern", "confidence", "rule_pattern")},
        },
    }
