"""Event-loop time and own state changes for a log, with and without the integration."""

import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from homeassistant.const import EVENT_STATE_CHANGED, STATE_OFF, STATE_ON
from homeassistant.core import Event, EventStateChangedData, callback

from travel_patterns.engine.home import Home
from travel_patterns.engine.readings import Reading

from .instance import DOMAIN, Instance, run_apart, started
from .logs import life_in, log_parser, repeated

type _Method = Callable[[Instance, list[Reading]], Coroutine[Any, Any, None]]


def main() -> None:
    """Play the start of a log."""
    parser = log_parser(__doc__)
    parser.add_argument("--days", type=float, default=10)
    arguments = parser.parse_args()
    home, readings = life_in(arguments)
    start, readings = readings[0].time - 10, list(repeated(readings, arguments.days))
    rows: list[tuple[str, _Method, tuple[str, ...]]] = [
        ("Back to back", _back_to_back, ()),
        ("At its pace, with the recorder", _paced, ("recorder",)),
        ("At its pace, in a bare core", _paced, ()),
    ]
    for name, method, base in rows:
        alone, ours = (
            run_apart(_time, start, home, readings, method, (*base, *more)) * 1e6 / len(readings)
            for more in ((), (DOMAIN,))
        )
        print(f"{name}: {ours:.0f} µs a change, {ours / alone:.1f} times {alone:.0f}", flush=True)
    changes, longest = run_apart(_watch, start, home, readings)
    print(f"Own state changes for 1,000 of the sensors': {changes * 1000:.0f}")
    print(f"Longest callback: {longest * 1000:.1f} ms")


@asynccontextmanager
async def _furnished(home: Home, integrations: tuple[str, ...]) -> AsyncIterator[Instance]:
    with TemporaryDirectory() as folder:
        async with started(Path(folder), home.time_zone, *integrations) as instance:
            instance.furnish(home)
            if DOMAIN in integrations:
                await instance.add_home(home)
            await instance.settle()
            yield instance


async def _time(
    home: Home, readings: list[Reading], method: _Method, integrations: tuple[str, ...]
) -> float:
    """Return the processor time of the loop's thread."""
    async with _furnished(home, integrations) as instance:
        start = time.thread_time()
        await method(instance, readings)
        return time.thread_time() - start


async def _watch(home: Home, readings: list[Reading]) -> tuple[float, float]:
    """Return the own state changes for each of the sensors', and the longest callback."""
    changes = Counter[str]()

    @callback
    def count(event: Event[EventStateChangedData]) -> None:
        changes[event.data["entity_id"]] += 1

    async with _furnished(home, (DOMAIN,)) as instance:
        instance.hass.bus.async_listen(EVENT_STATE_CHANGED, count)
        instance.loop.time_callbacks()
        await _paced(instance, readings)
        of_sensors = sum(changes[entity] for entity in instance.entity_of["Flat"].values())
        return changes.total() / of_sensors - 1, instance.loop.longest_callback


async def _paced(instance: Instance, readings: list[Reading]) -> None:
    await instance.play(readings, instance.entity_of["Flat"], time.time(), 0)


async def _back_to_back(instance: Instance, readings: list[Reading]) -> None:
    """Each change carries the log's time, so that walks end, but no timer runs in between."""
    hass, entity_of = instance.hass, instance.entity_of["Flat"]
    for moment, sensor, is_on in readings:
        hass.states.async_set(entity_of[sensor], STATE_ON if is_on else STATE_OFF, timestamp=moment)
        await hass.async_block_till_done()


if __name__ == "__main__":
    main()
