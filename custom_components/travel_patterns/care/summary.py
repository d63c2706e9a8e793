"""Words the engine's morning summary."""

import time

from homeassistant.core import HomeAssistant, callback

from ..engine.core import Engine
from ..engine.languages import Language
from ..rooms import async_word
from ..trust import Trust


@callback
def async_summarise(
    hass: HomeAssistant, engine: Engine, trust: Trust, language: Language
) -> list[str]:
    """Return the idle engine's sentences, or say why there are none."""
    if trust.lost_at is None:
        try:
            phrases = engine.morning_summary(time.time())
            return [async_word(hass, phrase, language) for phrase in phrases]
        except Exception as error:
            trust.async_fail(error)
    return [language.text("no_summary")]
