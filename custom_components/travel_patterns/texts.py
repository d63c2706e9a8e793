"""Texts that the integration words itself, from the engine's languages."""

import re
from collections.abc import Iterable
from datetime import datetime, time

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from .engine.languages import Language, language_for

_MARKDOWN = re.compile(r"[\\`*_~\[\]<>&|#]")


@callback
def async_language(
    hass: HomeAssistant, code: str | None = None, twelve_hours: bool | None = None
) -> Language:
    """Return a reader's language. What they have not chosen follows the installation's."""
    return language_for(f"{code or hass.config.language}-{hass.config.country}", twelve_hours)


@callback
def async_text(hass: HomeAssistant, key: str, /, **values: object) -> str:
    """Return a text in the installation's language."""
    return async_language(hass).text(key, **values)


def local_time(timestamp: float) -> datetime:
    """Return a moment in the home's zone."""
    return datetime.fromtimestamp(timestamp, dt_util.get_default_time_zone())


def clock_time(timestamp: float) -> time:
    """Return what the home's clock shows at a moment."""
    return local_time(timestamp).time()


def as_markdown(text: str) -> str:
    """Keep a text with users' names in it from being read as formatting, links or images."""
    return _MARKDOWN.sub(r"\\\g<0>", text)


def as_markdown_list(lines: Iterable[str]) -> str:
    """Return plain texts as a Markdown list."""
    return "\n".join(f"- {as_markdown(line)}" for line in lines)
