"""Keeps each home's file consistent in Home Assistant's backups."""

from homeassistant.core import HomeAssistant

from .memory.store import async_set_backing_up


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Write what is waiting, and leave the main files alone from now on."""
    await async_set_backing_up(hass, is_backing_up=True)


async def async_post_backup(hass: HomeAssistant) -> None:
    """Go on as usual."""
    await async_set_backing_up(hass, is_backing_up=False)
