"""The two threads that all homes' slow work runs on.

Memory that a thread has once used stays with it. Spread over Home Assistant's many executor
threads, the same work would hold on to its peak in each of them.
"""

import asyncio
from collections.abc import Callable

from homeassistant.const import EVENT_HOMEASSISTANT_CLOSE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.util.executor import InterruptibleThreadPoolExecutor
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN

type Thread = HassKey[InterruptibleThreadPoolExecutor]

ENGINE: Thread = HassKey(f"{DOMAIN}_engine")
BACKGROUND: Thread = HassKey(f"{DOMAIN}_background")  # for work that no alert must wait for


@callback
def async_run_on[T](
    hass: HomeAssistant, thread: Thread, work: Callable[[], T]
) -> asyncio.Future[T]:
    """Run `work` when its turn comes."""
    if (executor := hass.data.get(thread)) is None:
        executor = hass.data[thread] = InterruptibleThreadPoolExecutor(1, str(thread))

        async def async_shut_down(_event: Event) -> None:
            await hass.async_add_executor_job(executor.shutdown)

        hass.bus.async_listen_once(EVENT_HOMEASSISTANT_CLOSE, async_shut_down)
    return hass.loop.run_in_executor(executor, work)
