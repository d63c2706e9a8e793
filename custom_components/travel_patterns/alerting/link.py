"""Keeps the contacts' incidents in step with the engine, also when that has failed."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from homeassistant.core import callback

from ..care.state import CareState
from ..const import WANDERING_ALERT
from ..engine.home import CANNOT_SEE_AFTER, Home
from ..engine.records import (
    AlertCleared,
    CannotSee,
    Ending,
    Inactivity,
    LongBathroomStay,
    LongOuting,
    NightExit,
    Phrase,
    Record,
    Status,
    StatusChanged,
    WanderingEnded,
    WanderingStarted,
)
from ..engine.wandering.bout import CALM_SECONDS
from ..trust import Trust
from ..walking.visits import Visits
from ..walking.wandering import WanderingState
from .alerts import Alerts
from .incident import Stage

_ENGINE_FAILED = Phrase("engine_failed", {})


class AlertLink:
    """The engine and its failure share one `cannot_see`, which lasts while either does."""

    def __init__(
        self,
        alerts: Alerts,
        wandering: WanderingState,
        care: CareState,
        visits: Visits,
        trust: Trust,
        publish: Callable[[Record], None],
    ) -> None:
        self._alerts = alerts
        self._wandering = wandering
        self._care = care
        self._visits = visits
        self._trust = trust
        self._publish = publish
        blind = alerts.open.get(CannotSee.type)
        if blind and blind.record.get("reason_key") == _ENGINE_FAILED.key:
            trust.carry_over(blind.start)

    @callback
    def async_pass_on(self, record: Record) -> None:
        """Publish a record of the engine's, unless a failure has overtaken it."""
        has_failed = self._trust.lost_at is not None
        match record:
            case StatusChanged() if has_failed:
                pass
            case CannotSee() if record.type in self._alerts.open:
                pass
            case AlertCleared(alert=CannotSee.type):
                incident = self._alerts.open.get(record.alert)
                if incident and (not has_failed or record.how is Ending.AWAY):
                    self._publish(replace(record, start=incident.start))
            case _:
                self._publish(record)

    @callback
    def async_follow(self, record: Record, stored: dict[str, Any]) -> None:
        """Open or close an incident, if a record that is being published says so."""
        match record:
            case (
                WanderingStarted()
                | Inactivity()
                | NightExit()
                | LongBathroomStay()
                | LongOuting()
                | CannotSee()
            ):
                self._alerts.async_raise(stored, record.start)
            case WanderingEnded():
                self._async_close_bout(record)
            case AlertCleared():
                self._alerts.async_close(record.alert, Stage(record.how), record.time)

    @callback
    def async_review(self, home: Home, *, is_away: bool) -> None:
        """Raise a failure that lasts, and close the incidents that the engine knows nothing of."""
        care, trust, is_open = self._care, self._trust, self._alerts.open.keys()
        lost = is_open - care.open_alerts.keys() - {WANDERING_ALERT} if care.is_restored else set()
        for alert in lost - {CannotSee.type}:
            self._async_clear(alert, Ending.UNSEEN)
        if self._wandering.is_restored and not self._wandering.bout:
            self._async_clear(WANDERING_ALERT, Ending.UNSEEN)
        if is_away:
            self._async_clear(CannotSee.type, Ending.AWAY)
        elif trust.lost_at is None:
            if CannotSee.type in lost and care.status is not Status.CANNOT_SEE:
                self._async_clear(CannotSee.type, Ending.OVER)
        elif CannotSee.type not in is_open and trust.has_lasted(
            home.ceilings.cannot_see or CANNOT_SEE_AFTER
        ):
            trust.note_alert()
            self._publish(CannotSee(time.time(), trust.lost_at, _ENGINE_FAILED))

    @callback
    def _async_clear(self, alert: str, how: Ending) -> None:
        if incident := self._alerts.open.get(alert):
            self._publish(AlertCleared(time.time(), alert, incident.start, how))

    @callback
    def _async_close_bout(self, bout: WanderingEnded) -> None:
        hidden_at, how = self._wandering.bout_hidden_at, Stage.OVER
        if self._care.status is Status.AWAY:
            how = Stage.AWAY
        elif self._visits.until:
            how = Stage.PAUSED
        elif self._trust.lost_at is not None or time.time() - hidden_at < CALM_SECONDS:
            how = Stage.UNSEEN
        self._alerts.async_close(WANDERING_ALERT, how, max(bout.end, hidden_at))
