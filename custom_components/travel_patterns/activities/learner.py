"""Learns a home's activities off the event loop: at first, each night, and on request."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from ..const import DOMAIN
from ..engine.activities.lesson import Lack, Lesson, TooLittleError
from ..engine.core import Engine
from ..engine.history import REMEMBERED_SECONDS
from ..engine.units import DAY
from ..runner import EngineRunner
from ..threads import BACKGROUND, ENGINE, async_run_on
from .catalogue import Catalogue

_LOGGER = logging.getLogger(__name__)

FEWEST_DAYS = 3
_FEWEST_DAYS_TO_REPLACE = 14  # What is known outlives an absence that has emptied the history.
_LONGEST_WAIT = 300  # seconds, for an engine that may have been stopped meanwhile
_OVERDUE = 1.5 * DAY  # if Home Assistant was off at night


class Learner:
    """Holds up the engine only while it reads the history, and not while the boids fly."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        runner: EngineRunner,
        engine: Engine,
        catalogue: Catalogue,
        on_done: Callable[[], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._runner = runner
        self._engine = engine
        self._catalogue = catalogue
        self._on_done = on_done
        self._lock = asyncio.Lock()
        self._is_planned = False
        self.lack, self.days = Lack.EVENTS, 0  # at the last attempt that found too little
        self.has_failed = False

    @property
    def is_due(self) -> bool:
        """Whether nothing is known yet, or a night's learning was missed."""
        known = self._catalogue.repertoire
        return not known or abs(time.time() - known.time) > _OVERDUE

    @callback
    def async_learn_soon(self) -> None:
        """Learn in the background."""
        if not self._is_planned:
            self._is_planned = True
            self._entry.async_create_background_task(
                self._hass, self._async_learn_quietly(), "learn activities", eager_start=False
            )

    async def async_learn_now(self) -> None:
        """Learn on request, and say why if that can't be done."""
        try:
            async with self._lock:
                await self._async_learn(FEWEST_DAYS)
        except TooLittleError as error:
            if error.lack is Lack.SENSORS:
                raise ServiceValidationError(
                    translation_domain=DOMAIN, translation_key="activities_need_sensors"
                ) from error
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key="activities_need_days",
                translation_placeholders={"days": str(error.days), "needed": str(FEWEST_DAYS)},
            ) from error
        if self.has_failed:
            raise HomeAssistantError(translation_domain=DOMAIN, translation_key="activities_failed")

    async def _async_learn_quietly(self) -> None:
        async with self._lock:
            self._is_planned = False
            known = self._catalogue.repertoire
            with suppress(TooLittleError):
                await self._async_learn(
                    min(known.days, _FEWEST_DAYS_TO_REPLACE) if known else FEWEST_DAYS
                )

    async def _async_learn(self, fewest_days: int) -> None:
        try:
            async with asyncio.timeout(_LONGEST_WAIT):
                lesson, lasting_ids = await self._async_prepare(fewest_days)
            learned = await async_run_on(self._hass, BACKGROUND, lesson.learn)
        except TooLittleError as error:
            self.lack, self.days, self.has_failed = error.lack, error.days, False
            raise
        except Exception:  # What was known stays in use, and the alerts don't depend on it.
            if not self.has_failed:
                _LOGGER.exception("The activities of %s could not be learned", self._entry.title)
            self.has_failed = True
        else:
            self._catalogue.async_replace(learned.renamed(lasting_ids))
            self.has_failed = False
        finally:
            self._on_done()

    def _async_prepare(self, fewest_days: int) -> asyncio.Future[tuple[Lesson, dict[str, str]]]:
        prepared: asyncio.Future[tuple[Lesson, dict[str, str]]] = self._hass.loop.create_future()

        async def prepare() -> None:
            home, history = self._engine.home_for_learning, self._engine.history
            now, known = time.time(), self._catalogue.repertoire
            lasting_ids = self._catalogue.async_lasting_ids(home.sensors)
            since = now - REMEMBERED_SECONDS
            make = partial(Lesson, home, history, since, now, known=known, fewest_days=fewest_days)
            try:
                lesson = await async_run_on(self._hass, ENGINE, make)
            except Exception as error:
                if not prepared.cancelled():
                    prepared.set_exception(error)
            else:
                if not prepared.cancelled():
                    prepared.set_result((lesson, lasting_ids))

        self._runner.async_submit(prepare)
        return prepared
