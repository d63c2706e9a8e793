"""Diagnostics that are safe to post in public: no names, and no times of movement."""

from typing import Any

from homeassistant.core import HomeAssistant

from .engine.records import Status
from .engine.travel.image import number_rows
from .engine.travel.rule import PATTERNS
from .monitor import TravelPatternsConfigEntry


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: TravelPatternsConfigEntry
) -> dict[str, Any]:
    """Describe a home by numbers alone."""
    monitor = entry.runtime_data
    sensors, last = monitor.home.sensors, monitor.tally.last_episode
    report, contacts = monitor.report, monitor.alerts.contacts
    room_numbers = number_rows([sensor.room for sensor in sensors.values()])
    return {
        "episode_gap": monitor.home.episode_gap,
        "sensitivity": monitor.home.sensitivity.value,
        "sensor_check": {
            "level": report.level.value,
            "advice": [phrase.key for phrase in report.advice],
            "episode_gap": round(report.episode_gap, 1),
            "days_learned": round(report.days_learned),
        },
        "can_see_wandering": monitor.wandering.can_see,
        "care": {
            "can_see": monitor.status is not Status.CANNOT_SEE,
            "signals": sorted(monitor.signals),
            "pet": monitor.home.pet,
            "ceilings": monitor.home.ceilings._asdict(),
            "days_learned": monitor.care.days_learned,
        },
        "store_fault": monitor.store.fault,
        "contacts": [
            {
                "kind": contact.target.kind,
                "turn": contact.turn.value,
                "declined": list(contact.declined),
                "morning_summary": contact.wants_summary,
                "working": contacts.is_working(contact),
            }
            for contact in contacts.everyone
        ],
        "open_alerts": {alert: each.stage.value for alert, each in monitor.alerts.open.items()},
        "has_failed": monitor.has_failed,
        "sensors": [
            {
                "room": room_number,
                "kind": sensor.kind.value,
                "problems": [p.value for s, p in monitor.health.problems if s == entity_id],
                "has_area": sensor.room != entity_id,
                "exists": hass.states.get(entity_id) is not None,
                "available": entity_id not in monitor.whereabouts.blind_sensors,
                "timing": (timing := report.timings.get(entity_id))
                and {"hold": round(timing.hold, 1), "blind": round(timing.blind, 1)},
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
