"""A clock that skips the time in which nothing happens, so that a year takes minutes."""

import asyncio
import selectors
import sys
import time
from collections.abc import Callable
from concurrent.futures import Executor
from datetime import UTC, datetime, tzinfo

from homeassistant.util import dt as dt_util

_real_time, _real_monotonic = time.time, time.monotonic


class SkippingLoop(asyncio.SelectorEventLoop):
    """While `is_skipping`, it jumps to its next timer whenever no thread works for it.

    It also sets the time of day that this process sees, and leaves the machine's alone.
    """

    def __init__(self, now: float) -> None:
        self.is_skipping, self.longest_callback = False, 0.0
        self._skipped, self._jobs = 0.0, 0
        self._offset = now - _real_time()
        selector = selectors.DefaultSelector()
        self._wait = selector.select
        selector.select = self._select  # type: ignore[method-assign]
        super().__init__(selector)
        _replace(time.time, self.now)
        _replace(dt_util.utcnow, lambda: self._datetime(UTC))
        _replace(dt_util.now, self._datetime)

    def time(self) -> float:
        """Return the loop's own time."""
        return _real_monotonic() + self._skipped

    def now(self) -> float:
        """Return the time of day."""
        return _real_time() + self._skipped + self._offset

    def set_clock(self, by: float) -> None:
        """Set the time of day forward or back, as NTP does."""
        self._offset += by

    def time_callbacks(self) -> None:
        """Keep the processor time of the longest from now on. That makes each a little slower."""
        run = asyncio.Handle._run  # noqa: SLF001

        def run_timed(handle: asyncio.Handle) -> None:
            start = time.thread_time()
            run(handle)
            self.longest_callback = max(self.longest_callback, time.thread_time() - start)

        asyncio.Handle._run = run_timed  # type: ignore[assignment,method-assign]  # noqa: SLF001

    def run_in_executor[*Ts, T](
        self,
        executor: Executor | None,
        func: Callable[[*Ts], T],
        *args: *Ts,
    ) -> asyncio.Future[T]:
        """Count the jobs, since their time must not be skipped."""
        future = super().run_in_executor(executor, func, *args)
        self._jobs += 1
        future.add_done_callback(self._end_job)
        return future

    def _end_job(self, _future: object) -> None:
        self._jobs -= 1

    def _select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if timeout and self.is_skipping and not self._jobs:
            self._skipped, timeout = self._skipped + timeout, 0
        return self._wait(timeout)

    def _datetime(self, time_zone: tzinfo | None = None) -> datetime:
        return datetime.fromtimestamp(self.now(), time_zone or dt_util.get_default_time_zone())


def _replace(real: object, fake: object) -> None:
    """Also where Home Assistant has imported it under another name."""
    for name, module in list(sys.modules.items()):
        if name == "time" or name.startswith("homeassistant"):
            for key in [key for key, value in vars(module).items() if value is real]:
                setattr(module, key, fake)
