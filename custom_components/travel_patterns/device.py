"""A home in Home Assistant's registries: its device, and the ids of its entities."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

from .const import DOMAIN


@callback
def async_register_device(hass: HomeAssistant, entry: ConfigEntry) -> dr.DeviceEntry:
    """Make the home's device, or give it the home's present name."""
    return dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id,
        identifiers={(DOMAIN, entry.entry_id)},
        name=entry.title,
        manufacturer="Travel Patterns",
        entry_type=dr.DeviceEntryType.SERVICE,
    )


def unique_id(entry: ConfigEntry, key: str) -> str:
    """Return the unique id of one of a home's entities."""
    return f"{entry.entry_id}_{key}"
