"""Installs the heartbeat blueprint, which HACS does not."""

import logging
from contextlib import suppress
from pathlib import Path

from homeassistant.components.automation.config import AUTOMATION_BLUEPRINT_SCHEMA
from homeassistant.components.automation.helpers import async_get_blueprints
from homeassistant.components.blueprint.errors import FileAlreadyExists
from homeassistant.components.blueprint.models import Blueprint
from homeassistant.core import HomeAssistant
from homeassistant.util.yaml import load_yaml_dict

from .const import DOMAIN

_LOGGER = logging.getLogger(__name__)

_SOURCE = Path(__file__).parent / "blueprints" / "heartbeat.yaml"


async def async_install_blueprint(hass: HomeAssistant) -> None:
    """Leave a copy that is there alone, since the owner may have changed it."""
    blueprints = async_get_blueprints(hass)
    content = await hass.async_add_executor_job(load_yaml_dict, _SOURCE)
    blueprint = Blueprint(content, schema=AUTOMATION_BLUEPRINT_SCHEMA)
    try:
        await blueprints.async_populate()  # Core adds its examples only if there is no folder.
        with suppress(FileAlreadyExists):
            await blueprints.async_add_blueprint(blueprint, f"{DOMAIN}/{_SOURCE.name}")
    except OSError as error:
        _LOGGER.error("The heartbeat blueprint could not be installed: %s", error)
