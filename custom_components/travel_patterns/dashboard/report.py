"""The report for a doctor, from a home's store."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from homeassistant.auth.models import User
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..engine.report.days import midnight
from ..engine.report.documents import Present, make_report
from ..engine.report.findings import RECORD_TYPES
from ..engine.report.series import USUAL_DAYS
from ..engine.units import DAY
from .access import async_home
from .request import Json, Request
from .rows import UnreadableError, Wanted, async_fetch, parse
from .subscription import async_monitor_of

_ONE_AT_A_TIME: HassKey[asyncio.Lock] = HassKey(f"{DOMAIN}_report")


async def async_report(hass: HomeAssistant, user: User, query: Mapping[str, Any]) -> Json:
    """Return the page and the table. A home that the user may not read is as one that is down."""
    async with hass.data.setdefault(_ONE_AT_A_TIME, asyncio.Lock()):
        entry = async_home(hass, user, query.get("home"))
        if monitor := async_monitor_of(entry):
            with suppress(UnreadableError):
                report = await _async_make(Request(hass, user, monitor, query))
                if async_home(hass, user, monitor.entry.entry_id):
                    return report
    raise HomeAssistantError(translation_domain=DOMAIN, translation_key="report_unavailable")


async def _async_make(request: Request) -> Json:
    monitor, zone = request.monitor, request.zone
    start, end = request.query["start"], min(request.query["end"], request.today)
    if start > end:
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="report_period")
    title = monitor.entry.title
    present = Present(request.now, monitor.care.figures, monitor.wandering.bout)
    since, until = midnight(start, zone) - USUAL_DAYS * DAY, midnight(end, zone) + 2 * DAY
    texts = await async_fetch(
        monitor.store, Wanted(RECORD_TYPES, since, until, with_neighbours=True)
    )
    report = await request.hass.async_add_executor_job(
        lambda: make_report(parse(texts), request.home, title, request.names, start, end, present)
    )
    return report._asdict()
