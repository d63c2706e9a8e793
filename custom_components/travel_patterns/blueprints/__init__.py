"""Installs the blueprints in this folder, which HACS does not."""

import logging
from contextlib import suppress
from pathlib import Path

from homeassistant.components.automation.config import AUTOMATION_BLUEPRINT_SCHEMA
from homeassistant.components.automation.helpers import async_get_blueprints
from homeassistant.components.blueprint.errors import FileAlreadyExists
from homeassistant.components.blueprint.models import Blueprint
from homeassistant.core import HomeAssistant
from homeassistant.util.yaml import load_yaml_dict

from ..const import DOMAIN

_LOGGER = logging.getLogger(__name__)


async def async_install_blueprints(hass: HomeAssistant) -> None:
    """Leave a copy that is there alone, since the owner may have changed it."""
    installed = async_get_blueprints(hass)
    try:
        await installed.async_populate()  # Core adds its examples only if there is no folder.
        for name, blueprint in (await hass.async_add_executor_job(_read)).items():
            with suppress(FileAlreadyExists):
                await installed.async_add_blueprint(blueprint, f"{DOMAIN}/{name}")
    except OSError as error:
        _LOGGER.error("The blueprints could not be installed: %s", error)


def _read() -> dict[str, Blueprint]:
    return {
        file.name: Blueprint(load_yaml_dict(file), schema=AUTOMATION_BLUEPRINT_SCHEMA)
        for file in Path(__file__).parent.glob("*.yaml")
    }
