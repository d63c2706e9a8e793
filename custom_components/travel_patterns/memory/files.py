"""Where a home's files are. Home Assistant serves nothing from this folder."""

from pathlib import Path

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.storage import STORAGE_DIR

from ..const import CONF_HISTORY, DOMAIN


def folder_of(hass: HomeAssistant) -> Path:
    """Return the folder that all homes share."""
    return Path(hass.config.path(STORAGE_DIR, DOMAIN))


def history_id(entry: ConfigEntry) -> str:
    """Return what the names of a home's files start with. One that was taken back keeps its id."""
    return str(entry.data.get(CONF_HISTORY, entry.entry_id))


def path_of(hass: HomeAssistant, entry: ConfigEntry, ending: str) -> Path:
    """Return the path of one of a home's files."""
    return folder_of(hass) / f"{history_id(entry)}.{ending}"


def delete_files(hass: HomeAssistant, history: str) -> None:
    """Delete all of a home's files, with those that were set aside. This blocks."""
    for file in folder_of(hass).glob(f"{history}.*"):
        file.unlink(missing_ok=True)
