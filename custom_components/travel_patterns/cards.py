"""Serves the cards' bundle, and has every page of the frontend load it."""

from hashlib import sha256
from pathlib import Path

from homeassistant.components import frontend
from homeassistant.components.http.server import StaticPathConfig
from homeassistant.core import HomeAssistant

from .const import DOMAIN

_BUNDLE = Path(__file__).parent / "frontend" / "cards.js"


async def async_serve_cards(hass: HomeAssistant) -> None:
    """Give each build an address of its own, since browsers keep a file for a month."""
    if frontend.DOMAIN not in hass.config.components:
        return
    digest = sha256(await hass.async_add_executor_job(_BUNDLE.read_bytes)).hexdigest()[:12]
    address = f"/{DOMAIN}/cards-{digest}.js"
    await hass.http.async_register_static_paths([StaticPathConfig(address, str(_BUNDLE))])
    frontend.add_extra_js_url(hass, address)
