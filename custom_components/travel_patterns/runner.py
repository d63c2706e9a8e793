"""Gives the engine its readings and its clock, in order, without blocking the event loop."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from .engine.core import Engine
from .engine.home import Home
from .engine.readings import Reading
from .engine.records import Record

type _Work = Callable[[], list[Record]]


class _Stop(NamedTuple):
    time: float


class EngineRunner:
    """Does quick work on the loop. Slow work goes to the executor, and all else waits for it."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        engine: Engine,
        on_progress: Callable[[list[Record]], None],
        on_failure: Callable[[Exception], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._engine = engine
        self._on_progress = on_progress
        self._on_failure = on_failure
        self._waiting: deque[Reading | Home | float | _Stop] = deque()
        self._slow_work: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_is_for: float | None = None

    @callback
    def async_submit(self, item: Reading | Home | float | _Stop) -> None:
        """Pass on a reading, a changed home or the time."""
        self._waiting.append(item)
        self._async_work()

    async def async_stop(self) -> None:
        """Work off what is waiting, and conclude a walk that is under way."""
        self.async_submit(_Stop(time.time()))
        while self._slow_work:
            await asyncio.shield(self._slow_work)

    @callback
    def _async_work(self) -> None:
        engine = self._engine
        while self._waiting and not self._slow_work:
            match item := self._waiting.popleft():
                case Reading() if not engine.is_due(item.time):
                    self._on_progress(engine.feed(item))
                case Reading():
                    self._waiting.appendleft(item)
                    self._async_start(partial(engine.advance, item.time))
                case Home():
                    engine.set_home(item)
                    self._on_progress([])
                case _Stop():
                    self._async_start(partial(engine.finish, item.time))
                case _:
                    self._async_start(partial(engine.advance, item))
        self._async_set_timer(None if self._slow_work else engine.wake_at)

    @callback
    def _async_start(self, work: _Work) -> None:
        self._slow_work = self._entry.async_create_task(
            self._hass, self._async_run_in_executor(work), "engine", eager_start=False
        )

    async def _async_run_in_executor(self, work: _Work) -> None:
        try:
            records = await self._hass.async_add_executor_job(work)
        except Exception as error:  # One failure must not end the watch.
            self._on_failure(error)
        else:
            self._on_progress(records)
        finally:
            self._slow_work = None
        self._async_work()

    @callback
    def _async_set_timer(self, wake_at: float | None) -> None:
        if wake_at == self._timer_is_for:
            return
        if self._timer:
            self._timer.cancel()
        self._timer_is_for = wake_at
        if wake_at is not None:
            # On the loop's own clock, which nobody can set back.
            delay = wake_at - time.time()
            self._timer = self._hass.loop.call_later(delay, self.async_submit, wake_at)
