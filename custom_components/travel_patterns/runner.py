"""Gives the engine its readings and its clock, in order, without blocking the event loop."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from .engine.core import Engine
from .engine.home import Home
from .engine.readings import Reading
from .engine.records import Record

type _Work = Callable[[], list[Record] | None]
type _Job = Callable[[], Awaitable[list[Record] | None]]


class EngineRunner:
    """Does quick work on the loop. Slow work goes to the executor, and all else waits for it.

    The engine is idle whenever `on_progress` or `on_failure` is called.
    """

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
        self._waiting: deque[Reading | Home | _Job] = deque()
        self._slow_work: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_is_for: float | None = None
        self._is_stopped = False

    @callback
    def async_submit(self, item: Reading | Home | _Job) -> None:
        """Pass on a reading or a changed home, or let a job have the engine to itself."""
        if not self._is_stopped:
            self._waiting.append(item)
            self._async_work()

    @callback
    def async_submit_work(self, work: _Work) -> None:
        """Do something with the engine in the executor, when its turn comes."""
        self.async_submit(self._in_executor(work))

    async def async_stop(self) -> None:
        """Work off what is waiting, and conclude a walk that is under way."""
        self.async_submit_work(partial(self._engine.finish, time.time()))
        self._is_stopped = True
        while self._slow_work:
            await asyncio.shield(self._slow_work)

    def _in_executor(self, work: _Work) -> _Job:
        return lambda: self._hass.async_add_executor_job(work)

    @callback
    def _async_work(self) -> None:
        engine = self._engine
        while self._waiting and not self._slow_work:
            match item := self._waiting.popleft():
                case Reading() if not engine.is_due(item.time):
                    self._async_do(engine.feed, item)
                case Reading():
                    self._waiting.appendleft(item)
                    self._async_start(self._in_executor(partial(engine.advance, item.time)))
                case Home():
                    self._async_do(engine.set_home, item)
                case _:
                    self._async_start(item)
        self._async_set_timer(None if self._slow_work or self._is_stopped else engine.wake_at)

    @callback
    def _async_do[T](self, work: Callable[[T], list[Record] | None], item: T) -> None:
        try:
            records = work(item)
        except Exception as error:  # One failure must not end the watch.
            self._on_failure(error)
        else:
            self._on_progress(records or [])

    @callback
    def _async_start(self, job: _Job) -> None:
        self._slow_work = self._entry.async_create_task(
            self._hass, self._async_run(job), "engine", eager_start=False
        )

    async def _async_run(self, job: _Job) -> None:
        try:
            records = await job()
        except Exception as error:
            self._on_failure(error)
        else:
            self._on_progress(records or [])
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
            self._timer = self._hass.loop.call_later(delay, self._async_wake, wake_at)

    @callback
    def _async_wake(self, wake_at: float) -> None:
        self.async_submit_work(partial(self._engine.advance, max(wake_at, time.time())))
