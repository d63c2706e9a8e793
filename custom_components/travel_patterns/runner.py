"""Gives the engine its readings and its clock, in order, without blocking the event loop."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from .clock import WAS_SET, Clock
from .engine.core import Engine
from .engine.readings import Reading
from .engine.records import Record
from .threads import ENGINE, async_run_on

_STUCK_AFTER_CHECKS = 5
_PAUSE_AFTER_FAILURE = 5  # seconds, or an engine that can't move on would be woken without a break

type _Work = Callable[[], list[Record] | None]
type _Job = Callable[[], Awaitable[list[Record] | None]]


class EngineRunner:
    """Does quick work on the loop. Slow work goes to a thread, and all else waits for it.

    The engine is idle whenever `on_progress` or `on_failure` is called.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        engine: Engine,
        clock: Clock,
        on_progress: Callable[[list[Record]], None],
        on_failure: Callable[[Exception], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._engine = engine
        self._clock = clock
        self._on_progress = on_progress
        self._on_failure = on_failure
        self._waiting: deque[Callable[[], None]] = deque()
        self._slow_work: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_is_for: float | None = None
        self._is_stopped = self._is_working = False
        self._last_wake: float | None = None
        self._checks = 0  # that the present slow work has lasted

    @callback
    def async_check(self) -> None:
        """Take a deadline that has passed, and report work that never ends. Call it each minute."""
        self._checks = self._checks + 1 if self._slow_work else 0
        if self._checks >= _STUCK_AFTER_CHECKS:
            self._on_failure(TimeoutError("The engine has been busy for minutes"))
        # Or what is sent at this minute could still go by the state before the deadline.
        if self._timer_is_for is not None and self._timer_is_for < time.time():
            self._async_wake(self._timer_is_for)

    @callback
    def async_feed(self, reading: Reading) -> None:
        """Pass on a reading."""
        feed = partial(self._engine.feed, reading)
        self._async_queue(partial(self._async_move_on, reading.time, feed))

    @callback
    def async_call(self, look: Callable[[], None]) -> None:
        """Look at the engine on the loop, when it is idle."""
        self._async_queue(look)

    @callback
    def async_submit(self, job: _Job) -> None:
        """Let a job have the engine to itself, when its turn comes."""
        self._async_queue(partial(self._async_start, job))

    @callback
    def async_submit_work(self, work: _Work) -> None:
        """Do something with the engine on its thread, when its turn comes."""
        self.async_submit(partial(async_run_on, self._hass, ENGINE, work))

    async def async_stop(self, last: _Job) -> None:
        """Work off what is waiting, and then a last job."""
        if not self._is_stopped:
            self._is_stopped = True
            self._waiting.append(partial(self._async_start, last))
            self._async_work()
        while self._slow_work:
            await asyncio.shield(self._slow_work)

    @callback
    def _async_queue(self, step: Callable[[], None]) -> None:
        if not self._is_stopped and self._clock.async_is_steady():
            self._waiting.append(step)
            self._async_work()

    @callback
    def _async_work(self) -> None:
        # What a record sets off may submit more, which must wait for the other records.
        if self._is_working:
            return
        self._is_working = True
        try:
            while self._waiting and not self._slow_work:
                try:
                    self._waiting.popleft()()
                except Exception as error:  # One failure must not end the watch.
                    self._on_failure(error)
            if not self._slow_work:
                self._async_set_timer(None if self._is_stopped else self._engine.wake_at)
        finally:
            self._is_working = False

    @callback
    def _async_move_on(self, moment: float, work: Callable[[], list[Record]]) -> None:
        if self._engine.is_due(moment):
            self._async_start(partial(async_run_on, self._hass, ENGINE, work))
        else:
            self._on_progress(work())

    @callback
    def _async_start(self, job: _Job) -> None:
        task = self._entry.async_create_task(self._hass, self._async_run(job), "engine")
        self._slow_work = None if task.done() else task

    async def _async_run(self, job: _Job) -> None:
        try:
            self._on_progress(await job() or [])
        except Exception as error:
            self._on_failure(error)
        finally:
            self._slow_work, self._checks = None, 0
            self._async_work()

    @callback
    def _async_set_timer(self, wake_at: float | None) -> None:
        if wake_at == self._timer_is_for:
            return
        if self._timer:
            self._timer.cancel()
        self._timer_is_for = wake_at
        if wake_at is not None:
            delay = wake_at - time.time()
            if wake_at == self._last_wake:
                delay = max(delay, _PAUSE_AFTER_FAILURE)
            self._timer = self._hass.loop.call_later(delay, self._async_wake, wake_at)

    @callback
    def _async_wake(self, wake_at: float) -> None:
        self._async_set_timer(None)
        self._last_wake, now = wake_at, time.time()
        # A timer may fire a little early.
        moment = wake_at if 0 < wake_at - now <= WAS_SET else now
        self._async_queue(
            partial(self._async_move_on, moment, partial(self._engine.advance, moment))
        )
