"""The histories of homes that were removed, which set-up offers to take back."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import save_json
from homeassistant.util.json import load_json_object

from ..const import CONF_MOTION_SENSORS, DOMAIN
from ..texts import as_markdown, async_text
from .files import folder_of, history_id, path_of

_SETTINGS = "removed.json"


@dataclass(frozen=True, slots=True)
class RemovedHome:
    """A history without an entry. Its settings are empty if they were not kept."""

    id: str
    last_written: float
    title: str = ""
    data: dict[str, Any] = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)
    contacts: list[dict[str, Any]] = field(default_factory=list)

    def shares_any(self, sensors: Collection[str]) -> bool:
        """Tell whether it was the same home, to go by its motion sensors."""
        return not set(sensors).isdisjoint(self.data.get(CONF_MOTION_SENSORS, ()))


def settings_of(entry: ConfigEntry) -> dict[str, Any]:
    """Return all that the owner has set, as JSON."""
    return {
        "title": entry.title,
        "data": dict(entry.data),
        "options": dict(entry.options),
        "contacts": [{"name": each.title, **each.data} for each in entry.subentries.values()],
    }


def notification_id(history: str) -> str:
    """Return the id of the notification that says where a history is."""
    return f"{DOMAIN}_removed_{history}"


async def async_keep_history(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Put a removed home's settings beside its history, and say where that is."""
    history = path_of(hass, entry, "db")
    if not await hass.async_add_executor_job(history.exists):
        return
    persistent_notification.async_create(
        hass,
        async_text(hass, "removed", home=as_markdown(entry.title), path=as_markdown(str(history))),
        async_text(hass, "title_removed"),
        notification_id(history_id(entry)),
    )
    path, settings = str(path_of(hass, entry, _SETTINGS)), settings_of(entry)
    await hass.async_add_executor_job(lambda: save_json(path, settings, private=True))


async def async_find_removed(hass: HomeAssistant) -> list[RemovedHome]:
    """Return the removed homes, the latest first."""
    found = await hass.async_add_executor_job(_find, folder_of(hass))
    in_use = set(map(history_id, hass.config_entries.async_entries(DOMAIN)))
    return [home for home in found if home.id not in in_use]


def _find(folder: Path) -> list[RemovedHome]:
    homes = []
    for file in folder.glob("*.db"):
        if file.stem.isalnum():  # and so not one that was set aside
            known = file.stem, file.stat().st_mtime
            try:
                settings: dict[str, Any] = load_json_object(file.with_suffix(f".{_SETTINGS}"))
                homes.append(RemovedHome(*known, **settings))
            except (HomeAssistantError, TypeError, ValueError):  # The history matters more.
                homes.append(RemovedHome(*known))
    return sorted(homes, key=lambda home: -home.last_written)
