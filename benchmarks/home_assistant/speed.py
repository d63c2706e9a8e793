"""Event-loop time and own state changes at a log's pace, with and without the integration."""

import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Event, EventStateChangedData, callback

from travel_patterns.engine.home import Home
from travel_patterns.engine.readings import Reading

from .instance import run_apart, started
from .logs import life_in, log_parser, repeated


@dataclass
class _Run:
    seconds: float = 0  # of the loop's thread
    longest: float = 0  # callback
    changes: int = 0
    own_changes: int = 0


def main() -> None:
    """Play the start of a log."""
    parser = log_parser(__doc__)
    parser.add_argument("--days", type=float, default=10)
    arguments = parser.parse_args()
    home, readings = life_in(arguments)
    start, readings = readings[0].time - 10, list(repeated(readings, arguments.days))
    for base in ((), ("recorder",)):
        alone, ours = (
            run_apart(_play, start, home, readings, base, is_ours, False)
            for is_ours in (False, True)
        )
        print(
            f"{'With' if base else 'Without'} the recorder: "
            f"{ours.seconds / ours.changes * 1e6:.0f} µs a change, "
            f"{alone.seconds / alone.changes * 1e6:.0f} alone, "
            f"{ours.seconds / alone.seconds:.1f} times",
            flush=True,
        )
    watched = run_apart(_play, start, home, readings, (), True, True)
    print(f"Own state changes for 1,000: {watched.own_changes / watched.changes * 1000:.0f}")
    print(f"Longest callback: {watched.longest * 1000:.1f} ms")


async def _play(
    home: Home, readings: list[Reading], base: tuple[str, ...], is_ours: bool, watch: bool
) -> _Run:
    run, changes = _Run(changes=len(readings)), Counter[str]()

    @callback
    def count(event: Event[EventStateChangedData]) -> None:
        changes[event.data["entity_id"]] += 1

    with TemporaryDirectory() as folder:
        async with started(Path(folder), home.time_zone, *base) as instance:
            entity_of = instance.furnish(home)
            if is_ours:
                await instance.add_home(home)
            await instance.settle()
            if watch:
                instance.hass.bus.async_listen(EVENT_STATE_CHANGED, count)
                instance.loop.time_callbacks()
            start = time.thread_time()
            await instance.play(readings, entity_of, time.time(), 0)
            run.seconds, run.longest = time.thread_time() - start, instance.loop.longest_callback
    if watch:
        run.changes = sum(changes[entity] for entity in entity_of.values())
        run.own_changes = changes.total() - run.changes
    return run


if __name__ == "__main__":
    main()
