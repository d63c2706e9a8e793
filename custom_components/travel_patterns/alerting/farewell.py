"""Tells the contacts when a home is removed or disabled while an alert is open."""

import asyncio
import time
from collections.abc import Iterable
from dataclasses import replace

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from .contacts import Contacts
from .incident import Incident, Stage
from .messages import async_news

_LEFT_OPEN: HassKey[dict[str, list[Incident]]] = HassKey(f"{DOMAIN}_left_open")


async def async_leave_open(
    hass: HomeAssistant, entry: ConfigEntry, incidents: Iterable[Incident]
) -> None:
    """Note the open incidents of a home that is unloaded, which is how a removal begins too."""
    hass.data.setdefault(_LEFT_OPEN, {})[entry.entry_id] = list(incidents)
    if entry.disabled_by:
        await async_say_farewell(hass, entry)


async def async_say_farewell(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """The stored incidents stay open, so they carry on if the home is taken back."""
    contacts = Contacts(hass, entry)
    stopped = [
        replace(incident, stage=Stage.STOPPED, ended_at=time.time())
        for incident in hass.data.get(_LEFT_OPEN, {}).pop(entry.entry_id, ())
    ]
    await asyncio.gather(
        *(
            contacts.async_send(contact, async_news(hass, entry.title, incident, contact))
            for incident in stopped
            for contact in contacts.who_get(incident.alert)
        )
    )
