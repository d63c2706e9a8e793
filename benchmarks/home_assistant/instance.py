"""Home Assistant's own core, registries and storage in a folder, with no network."""

import asyncio
import logging
import multiprocessing
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from multiprocessing.context import ForkServerContext
from pathlib import Path
from typing import Any
from unittest.mock import patch

from homeassistant import auth, bootstrap, loader, runner
from homeassistant.config_entries import ConfigEntries, ConfigEntry
from homeassistant.const import STATE_OFF, STATE_ON, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import recorder
from homeassistant.setup import async_setup_component

from travel_patterns.engine.home import Home, SensorKind
from travel_patterns.engine.readings import Reading

from .clock import SkippingLoop

DOMAIN = "travel_patterns"
# What the integration builds on, and any Home Assistant has loaded without it.
USES = (
    *("automation", "binary_sensor", "button", "date", "event", "file_upload", "frontend"),
    *("http", "notify", "recorder", "select", "sensor", "switch", "time", "websocket_api"),
)

_INTEGRATION = Path(__file__).parents[2] / "custom_components" / DOMAIN
_STATES = {True: STATE_ON, False: STATE_OFF, None: STATE_UNAVAILABLE}


def processes(*preloaded: str) -> ForkServerContext:
    """Return a source of processes that have imported Home Assistant already.

    The first call decides what else they have imported.
    """
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        [__name__, *preloaded, *(f"homeassistant.components.{name}" for name in USES)]
    )
    return context


def run[*Ts, T](work: Callable[[*Ts], Coroutine[Any, Any, T]], now: float, *arguments: *Ts) -> T:
    """Run `work` in this process, whose clock shows `now` from here on."""
    logging.basicConfig(level=logging.ERROR)
    loop = SkippingLoop(now)
    clock = loop.time
    runner.configure_event_loop(loop)
    loop.time = clock  # type: ignore[method-assign]
    return loop.run_until_complete(work(*arguments))


def run_apart[*Ts, T](
    work: Callable[[*Ts], Coroutine[Any, Any, T]], now: float, *arguments: *Ts
) -> T:
    """Run `work` in a new process."""
    with ProcessPoolExecutor(1, processes()) as pool:
        return pool.submit(run, work, now, *arguments).result()  # type: ignore[arg-type]


class Instance:
    """A running Home Assistant."""

    def __init__(self, hass: HomeAssistant) -> None:
        assert isinstance(hass.loop, SkippingLoop)
        self.hass, self.loop = hass, hass.loop
        self.entity_of: dict[str, dict[str, str]] = {}  # by home and sensor

    def furnish(self, home: Home, name: str = "Flat") -> dict[str, str]:
        """Register a home's sensors in their areas, and return their entity ids."""
        entities, areas, entity_of = er.async_get(self.hass), ar.async_get(self.hass), {}
        for key, sensor in home.sensors.items():
            entity = entities.async_get_or_create("binary_sensor", "log", f"{name} {key}")
            area = areas.async_get_or_create(sensor.room)
            entities.async_update_entity(entity.entity_id, area_id=area.id)
            self.set_state(entity.entity_id, is_on=False)
            entity_of[key] = entity.entity_id
        self.entity_of[name] = entity_of
        return entity_of

    async def add_home(self, home: Home, name: str = "Flat", **more: object) -> ConfigEntry:
        """Go through the set-up forms. Each answer goes to the form that asks for it."""
        entity_of, flows = self.furnish(home, name), self.hass.config_entries.flow

        def of_kind(*kinds: SensorKind) -> list[str]:
            return [entity_of[key] for key, each in home.sensors.items() if each.kind in kinds]

        answers = more | {
            "name": name,
            "motion_sensors": of_kind(SensorKind.MOTION, SensorKind.AREA),
            "exit_doors": of_kind(SensorKind.EXIT),
            "object_sensors": of_kind(SensorKind.OBJECT),
        }
        form = await flows.async_init(DOMAIN, context={"source": "user"})
        while form["type"] == "form":
            assert not form["errors"], form["errors"]
            asked = set(map(str, schema.schema)) if (schema := form["data_schema"]) else set()
            form = await flows.async_configure(
                form["flow_id"], {key: answers[key] for key in asked & answers.keys()}
            )
        if wide := of_kind(SensorKind.AREA):
            options = {"wide_view_sensors": wide}
            self.hass.config_entries.async_update_entry(form["result"], options=options)
        return form["result"]

    async def settle(self) -> None:
        """Wait for all work, also in the background."""
        await self.hass.async_block_till_done(wait_background_tasks=True)

    def set_state(self, entity_id: str, is_on: bool | None) -> None:
        """Report a sensor's state."""
        self.hass.states.async_set(entity_id, _STATES[is_on])

    async def play(
        self, readings: Iterable[Reading], entity_of: Mapping[str, str], since: float, until: float
    ) -> None:
        """Set each state when its time has come, while all timers run. The present is `since`."""
        loop = self.loop
        offset, loop.is_skipping = loop.time() - since, True
        for moment, sensor, is_on in readings:
            await asyncio.sleep(moment + offset - loop.time())
            self.set_state(entity_of[sensor], is_on)
        await asyncio.sleep(until + offset - loop.time())
        loop.is_skipping = False

    def summary(self) -> dict[str, Any]:
        """Return the flat's status, and the repairs."""
        status = self.hass.states.get("sensor.flat_status")
        issues = ir.async_get(self.hass).issues.values()
        repairs = [each.translation_key for each in issues if each.domain == DOMAIN and each.active]
        return {"status": status and status.state, "repairs": repairs}


@asynccontextmanager
async def started(
    folder: Path, zone: object, *integrations: str, early: Callable[[Instance], object] = id
) -> AsyncIterator[Instance]:
    """Start with these integrations, and stop afterwards. `early` runs before they are set up."""
    if not (link := folder / "custom_components" / DOMAIN).exists():
        link.parent.mkdir(parents=True)
        link.symlink_to(_INTEGRATION)
    hass = HomeAssistant(str(folder))
    hass.config.skip_pip = True
    loader.async_setup(hass)
    config: dict[str, Any] = {"homeassistant": {}, "recorder": {}}
    hass.config_entries = ConfigEntries(hass, config)
    assert await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    await hass.config.async_set_time_zone(str(zone))
    with (
        patch("homeassistant.components.http.HomeAssistantHTTP.async_bind"),
        patch("homeassistant.components.http.HomeAssistantHTTP.start"),
        patch("homeassistant.components.http.async_get_source_ip", return_value="127.0.0.1"),
    ):
        recorder.async_initialize_recorder(hass)
        early(instance := Instance(hass))
        for domain in ("homeassistant", "http", *integrations):
            assert await async_setup_component(hass, domain, config), domain
        await hass.async_start()
        await instance.settle()
        yield instance
        await hass.async_stop()
