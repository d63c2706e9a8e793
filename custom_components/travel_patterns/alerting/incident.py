"""One alert, from when it is raised until everyone knows that it is over."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from homeassistant.util.ulid import ulid_now

from ..engine.records import ALERT_TYPES
from ..engine.units import MINUTE

REPEAT = 2 * MINUTE
ESCALATE_AFTER = 4 * MINUTE
# The companion app's push service limits a phone's messages a day.
SLOW_REPEAT, SLOW_AFTER = 10 * MINUTE, 30 * MINUTE
_NEWS_IS_STALE_AFTER = 60 * MINUTE


class Stage(StrEnum):
    """Where an incident stands, and so what the contacts' latest message says."""

    RINGING = "ringing"
    SNOOZED = "snoozed"
    ACKNOWLEDGED = "acknowledged"
    OVER = "over"
    UNSEEN = "unseen"  # closed, but only because the sensors could not follow it
    PAUSED = "paused"  # closed by the visitor switch
    AWAY = "away"  # closed because the resident is said to be away
    ERASED = "erased"  # closed because the history was erased
    STOPPED = "stopped"  # only in a message: the home was removed or disabled


OPEN_STAGES = (Stage.RINGING, Stage.SNOOZED, Stage.ACKNOWLEDGED)


@dataclass(slots=True)
class Incident:
    """All of it is stored, so that it carries on after a restart. Times are Unix times."""

    record: dict[str, Any]  # the alert, with its reason not yet worded
    start: float
    raised_at: float
    id: str = field(default_factory=ulid_now)
    stage: Stage = Stage.RINGING
    is_escalated: bool = False
    is_acknowledged: bool = False
    answered_by: str | None = None  # who acknowledged it, or else last snoozed it
    ended_at: float = 0
    news: int = 0  # counts the rounds of messages
    news_at: float = 0
    wait: float = 0  # from `news_at` to the next round
    untold: dict[str, int] = field(default_factory=dict)  # failed tries, by contact
    missed: list[str] = field(default_factory=list)  # contacts whom this round failed to reach

    def __post_init__(self) -> None:
        if self.record["type"] not in ALERT_TYPES:
            raise ValueError(f"{self.record['type']!r} is no alert")

    @property
    def alert(self) -> str:
        """The alert's type."""
        return str(self.record["type"])

    @property
    def is_open(self) -> bool:
        """Whether it is still going on."""
        return self.stage in OPEN_STAGES

    @property
    def needs_answer(self) -> bool:
        """Whether it will ring again."""
        return self.stage in (Stage.RINGING, Stage.SNOOZED)

    def is_due(self, now: float) -> bool:
        """Tell whether the wait is over. A clock that was set back ends it too."""
        return not self.news_at <= now < self.news_at + self.wait

    def ring(self, now: float) -> None:
        """Begin another round of alerts."""
        age = now - self.raised_at
        self.is_escalated |= not 0 <= age < ESCALATE_AFTER
        self.move_to(Stage.RINGING, now, REPEAT if age < SLOW_AFTER else SLOW_REPEAT)

    def move_to(self, stage: Stage, now: float, wait: float = _NEWS_IS_STALE_AFTER) -> None:
        """Begin a round of messages, in place of any that have not gone out."""
        self.stage, self.news_at, self.wait = stage, now, wait
        self.news += 1
        self.untold, self.missed = {}, []
