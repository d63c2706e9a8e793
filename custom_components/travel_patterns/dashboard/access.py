"""Who may see a home, and who may act on it. Both go by Home Assistant's own permissions."""

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..device import unique_id


@callback
def async_homes(hass: HomeAssistant, user: User) -> list[ConfigEntry]:
    """Return the homes that a user may read."""
    entries = hass.config_entries.async_entries(DOMAIN)
    return [entry for entry in entries if _async_may_read(hass, user, entry)]


@callback
def async_home(hass: HomeAssistant, user: User, entry_id: str | None) -> ConfigEntry | None:
    """Return a home, or else the first. One that the user may not read doesn't exist."""
    homes = async_homes(hass, user)
    return next((entry for entry in homes if entry_id in (None, entry.entry_id)), None)


@callback
def async_control(
    hass: HomeAssistant, user: User, entry: ConfigEntry, platform: Platform, key: str
) -> str | None:
    """Return the id of one of a home's entities, if it is enabled and the user may control it."""
    registry = er.async_get(hass)
    entity_id = registry.async_get_entity_id(platform, DOMAIN, unique_id(entry, key))
    if entity_id is None or registry.entities[entity_id].disabled:
        return None
    return entity_id if user.permissions.check_entity(entity_id, POLICY_CONTROL) else None


@callback
def _async_may_read(hass: HomeAssistant, user: User, entry: ConfigEntry) -> bool:
    """The cards show all that the entities do, so it takes every one of them."""
    if user.permissions.access_all_entities(POLICY_READ):
        return True
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    needed = [entity for entity in entities if not entity.disabled] or entities
    return bool(needed) and all(
        user.permissions.check_entity(entity.entity_id, POLICY_READ) for entity in needed
    )
