"""Event-loop time for a sensor's change, with and without the integration."""

import asyncio
import time
from argparse import ArgumentParser
from collections import Counter
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from homeassistant import loader
from homeassistant.const import EVENT_STATE_CHANGED, STATE_OFF, STATE_ON
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import async_test_home_assistant

from custom_components.travel_patterns.const import CONF_MOTION_SENSORS, DOMAIN
from travel_patterns.cli.logs.log import Log

_CHANGES = 20_000
_DAY = 86_400


def main() -> None:
    """Play the start of a log into Home Assistant twice, and compare."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("home", type=Path)
    arguments = parser.parse_args()
    log = Log(arguments.log, arguments.home)
    baseline, _ = asyncio.run(_play(log, with_integration=False))
    ours, own_changes = asyncio.run(_play(log, with_integration=True))
    print(
        f"{ours / _CHANGES * 1e6:.0f} µs a change, {ours / baseline:.1f} times Home Assistant "
        f"alone; {own_changes / _CHANGES * 1000:.0f} own state changes for 1,000 of the sensors"
    )


async def _play(log: Log, *, with_integration: bool) -> tuple[float, int]:
    """Return the loop thread's processor time, and the number of other entities' changes."""
    changes: Counter[str] = Counter()

    @callback
    def count(event: Event[EventStateChangedData]) -> None:
        changes[event.data["entity_id"]] += 1

    with TemporaryDirectory() as folder:
        async with async_test_home_assistant(config_dir=folder) as hass:
            entity_of = _furnish(hass, log)
            if with_integration:
                hass.data.pop(loader.DATA_CUSTOM_COMPONENTS)
                form = await hass.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
                answers = {"name": "Home", CONF_MOTION_SENSORS: list(entity_of.values())}
                while form["type"] == "form":
                    form = await hass.config_entries.flow.async_configure(form["flow_id"], answers)
                    answers = {}
            hass.bus.async_listen(EVENT_STATE_CHANGED, count)
            readings = list(islice((r for r in log if r.sensor in entity_of), _CHANGES))
            # In the future, so that the log's own pauses end the walks, and not the real clock.
            shift = time.time() + _DAY - log.start
            start = time.thread_time()
            for moment, sensor, is_on in readings:
                state = STATE_ON if is_on else STATE_OFF
                hass.states.async_set(entity_of[sensor], state, timestamp=moment + shift)
                await hass.async_block_till_done()
            seconds = time.thread_time() - start
            await hass.async_stop(force=True)
    return seconds, changes.total() - sum(changes[entity] for entity in entity_of.values())


def _furnish(hass: HomeAssistant, log: Log) -> dict[str, str]:
    entities, entity_of = er.async_get(hass), {}
    for sensor, room in log.home.locating_sensors().items():
        entity_of[sensor] = entities.async_get_or_create("binary_sensor", "log", sensor).entity_id
        area = ar.async_get(hass).async_get_or_create(room)
        entities.async_update_entity(entity_of[sensor], area_id=area.id)
    return entity_of


if __name__ == "__main__":
    main()
