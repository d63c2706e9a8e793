"""Texts that the integration words itself, from the engine's languages."""

import re
from collections.abc import Iterable
from datetime import datetime

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from .engine.languages import Language, language_for

_MARKDOWN = re.compile(r"[\\`*_~\[\]<>&|#]")


@callback
def async_language(hass: HomeAssistant) -> Language:
    """Return the installation's language, with its country's clock."""
    return language_for(f"{hass.config.language}-{hass.config.country or ''}")


@callback
def async_text(hass: HomeAssistant, key: str, /, **values: object) -> str:
    """Return a text in the installation's language."""
    return async_language(hass).text(key, **values)


def local_time(timestamp: float) -> datetime:
    """Return a moment in the home's zone."""
    return datetime.fromtimestamp(timestamp, dt_util.get_default_time_zone())


def clock_time(timestamp: float) -> str:
    """Return a moment as the home's clock shows it."""
    return f"{local_time(timestamp):%H:%M}"


def day_and_time(timestamp: float) -> str:
    """Return a moment with its date."""
    moment = local_time(timestamp)
    return f"{moment:%a} {moment.day} {moment:%b %Y, %H:%M}"


def as_markdown(text: str) -> str:
    """Keep a text with users' names in it from being read as formatting, links or images."""
    return _MARKDOWN.sub(r"\\\g<0>", text)


def as_markdown_list(lines: Iterable[str]) -> str:
    """Return plain texts as a Markdown list."""
    return "\n".join(f"- {as_markdown(line)}" for line in lines)
