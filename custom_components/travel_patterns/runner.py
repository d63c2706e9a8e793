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

_CLOCK_WAS_SET = 60  # seconds by which the time of day has left the loop's own clock
_STUCK_AFTER_CHECKS = 5
_PAUSE_AFTER_FAILURE = 5  # seconds, or an engine that can't move on would be woken without a break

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
        self._is_stopped = self._is_working = False
        self._clock_offset = time.time() - hass.loop.time()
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
    def async_submit(self, item: Reading | Home | _Job) -> None:
        """Pass on a reading or a changed home, or let a job have the engine to itself."""
        if not self._is_stopped:
            self._async_follow_clock()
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

    @callback
    def _async_follow_clock(self) -> None:
        """A clock that is set forward would look like a long silence."""
        now = time.time()
        offset = now - self._hass.loop.time()
        if abs(jump := offset - self._clock_offset) > _CLOCK_WAS_SET:
            self._waiting.append(
                self._in_executor(partial(self._engine.clock_jumped, now - jump, now))
            )
        self._clock_offset = offset

    def _in_executor(self, work: _Work) -> _Job:
        return lambda: self._hass.async_add_executor_job(work)

    @callback
    def _async_work(self) -> None:
        # What a record sets off may submit more, which must wait for the other records.
        if self._is_working:
            return
        self._is_working = True
        try:
            self._async_work_off()
        finally:
            self._is_working = False

    @callback
    def _async_work_off(self) -> None:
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
            # On the loop's own clock, which nobody can set back.
            delay = wake_at - time.time()
            if wake_at == self._last_wake:
                delay = max(delay, _PAUSE_AFTER_FAILURE)
            self._timer = self._hass.loop.call_later(delay, self._async_wake, wake_at)

    @callback
    def _async_wake(self, wake_at: float) -> None:
        self._last_wake = wake_at
        # A timer may fire a little early, but not by as much as a clock can be set back.
        now = time.time()
        moment = wake_at if 0 < wake_at - now <= _CLOCK_WAS_SET else now
        self.async_submit_work(partial(self._engine.advance, moment))
