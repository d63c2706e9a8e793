"""Words the engine's morning summary."""

import time

from homeassistant.core import HomeAssistant, callback

from ..engine.core import Engine
from ..rooms import async_word
from ..texts import async_text
from ..trust import Trust


@callback
def async_summarise(hass: HomeAssistant, engine: Engine, trust: Trust) -> list[str]:
    """Return the idle engine's sentences, or say why there are none."""
    if trust.lost_at is None:
        try:
            return [async_word(hass, phrase) for phrase in engine.morning_summary(time.time())]
        except Exception as error:
            trust.async_fail(error)
    return [async_text(hass, "no_summary")]
