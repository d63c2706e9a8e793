"""Exports a home's data to a private file, and lets an administrator download it."""

import sqlite3
from datetime import timedelta
from http import HTTPStatus

from aiohttp import hdrs, web
from homeassistant.components.http.auth import async_sign_path
from homeassistant.components.http.decorators import require_admin
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView

from ..const import DOMAIN
from ..rooms import async_room_name
from .archive import write_archive
from .files import path_of
from .removed import settings_of

_ENDING = "export.zip"
_URL = f"/api/{DOMAIN}/export/{{entry_id}}"
_LINK_LASTS = timedelta(minutes=5)


async def async_export(hass: HomeAssistant, entry: ConfigEntry) -> str:
    """Write a loaded home's export in place of the last, and return its path."""
    monitor, registry = entry.runtime_data, er.async_get(hass)
    sensors, target = monitor.home.sensors, path_of(hass, entry, _ENDING)
    named = [*sensors, *ar.async_get(hass).areas]
    await monitor.store.async_flush()
    if monitor.store.fault:
        raise HomeAssistantError(translation_domain=DOMAIN, translation_key="export_no_history")
    try:
        await hass.async_add_executor_job(
            write_archive,
            target,
            path_of(hass, entry, "db"),
            settings_of(entry),
            {key: async_room_name(hass, key) for key in named},
            {entity.id: sensor for sensor in sensors if (entity := registry.async_get(sensor))},
        )
    except (OSError, sqlite3.Error, ValueError) as error:
        raise HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key="export_failed",
            translation_placeholders={"cause": str(error)},
        ) from error
    return str(target)


@callback
def async_download_link(hass: HomeAssistant, entry: ConfigEntry) -> str:
    """Return a link that stands for the caller's login for a few minutes, as a backup's does."""
    return async_sign_path(hass, _URL.format(entry_id=entry.entry_id), _LINK_LASTS)


class ExportView(HomeAssistantView):
    """Serves a home's last export."""

    url = _URL
    name = f"api:{DOMAIN}:export"

    @require_admin
    async def get(self, request: web.Request, entry_id: str) -> web.StreamResponse:
        """Send the file."""
        hass = request.app[KEY_HASS]
        entry = hass.config_entries.async_get_entry(entry_id)
        if entry is None or entry.domain != DOMAIN:
            return web.Response(status=HTTPStatus.NOT_FOUND)
        headers = {
            hdrs.CONTENT_DISPOSITION: 'attachment; filename="travel-patterns.zip"',
            hdrs.CACHE_CONTROL: "no-store",
        }
        return web.FileResponse(path_of(hass, entry, _ENDING), headers=headers)
