"""Erases what is known of a resident: the home's files, and its traces in Home Assistant."""

import time
from collections.abc import Iterable

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import restore_state
from homeassistant.helpers.recorder import get_instance

from ..const import CONF_ERASED_AT, CONF_MOTION_SENSORS, CONF_OWN_MODEL, DOMAIN
from .files import delete_files, history_id
from .removed import async_find_removed, notification_id


async def async_erase(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Erase a home's history, with any that was kept from its earlier set-ups, and watch afresh."""
    entries, sensors = hass.config_entries, entry.data[CONF_MOTION_SENSORS]
    earlier = [home.id for home in await async_find_removed(hass) if home.shares_any(sensors)]
    if entry.state is ConfigEntryState.LOADED:
        await entry.runtime_data.alerts.async_abandon()
    await entries.async_unload(entry.entry_id)
    try:
        async with entry.setup_lock:
            # Or the next start would learn it all again from the recorder.
            data = {**entry.data, CONF_ERASED_AT: time.time()}
            options = {key: value for key, value in entry.options.items() if key != CONF_OWN_MODEL}
            entries.async_update_entry(entry, data=data, options=options)
            await _async_delete(hass, [history_id(entry), *earlier])
            await _async_forget_entities(hass, entry)
            _async_forget_repairs(hass, entry)
    finally:
        if entry.state is ConfigEntryState.NOT_LOADED and not entry.disabled_by:
            await entries.async_setup(entry.entry_id)


async def async_erase_removed(hass: HomeAssistant) -> None:
    """Erase the histories of all homes that were removed."""
    await _async_delete(hass, [home.id for home in await async_find_removed(hass)])


async def _async_delete(hass: HomeAssistant, histories: Iterable[str]) -> None:
    for history in histories:
        try:
            await hass.async_add_executor_job(delete_files, hass, history)
        except OSError as error:
            raise HomeAssistantError(
                translation_domain=DOMAIN,
                translation_key="erase_failed",
                translation_placeholders={"cause": str(error)},
            ) from error
        persistent_notification.async_dismiss(hass, notification_id(history))


async def _async_forget_entities(hass: HomeAssistant, entry: ConfigEntry) -> None:
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    entity_ids = [entity.entity_id for entity in entities]
    # The event entities would come back with the last walk and alert.
    restored = restore_state.async_get(hass)
    for entity_id in entity_ids:
        restored.last_states.pop(entity_id, None)
    await restored.async_dump_states()
    if entity_ids and "recorder" in hass.config.components:
        get_instance(hass).async_clear_statistics(entity_ids)
        await hass.services.async_call(
            "recorder", "purge_entities", {ATTR_ENTITY_ID: entity_ids}, blocking=True
        )


@callback
def _async_forget_repairs(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """One may name a file that was set aside."""
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN and issue_id.endswith(entry.entry_id):
            ir.async_delete_issue(hass, domain, issue_id)
