"""All that a home has learned, and when it learns again."""

from dataclasses import dataclass, field
from typing import Any

from .history import REMEMBERED_SECONDS, History
from .home import Home
from .sensing.survey import KEPT_WITH, Survey, survey_home
from .units import DAY
from .wandering.learning import learn_norm
from .wandering.norm import Norm

# Training waits for the days to grow by a factor, or for so long. It is sooner amid alerts,
# since either the resident has begun to wander or the norm doesn't fit.
_WHEN_QUIET, _AMID_ALERTS = (1.65, 28 * DAY), (1.45, 14 * DAY)
_MANY_ALERTS = 3


@dataclass(frozen=True, slots=True)
class Learned:
    """Replaced as a whole by each learning."""

    survey: Survey = field(default_factory=Survey)
    norm: Norm | None = None

    def norm_for(self, home: Home) -> Norm | None:
        """Return the norm, unless the home's rooms have changed since."""
        fits = self.norm and set(self.norm.rooms) == set(self.survey.watched(home).values())
        return self.norm if fits else None

    def updated(self, history: History, home: Home, now: float, alerts: int) -> "Learned":
        """Survey the sensors, and train again if that is worthwhile after so many alerts."""
        survey = survey_home(history, home, now, self.survey)
        since = max(now - REMEMBERED_SECONDS, survey.unchanged_since(history, home, now))
        movement = survey.movement(history, home, since, now)
        norm = Learned(survey, self.norm).norm_for(home)
        if norm and not survey.has_timings_of(self.survey):
            norm = None
        if norm:
            days = movement.days(now)
            growth, wait = _AMID_ALERTS if alerts >= _MANY_ALERTS else _WHEN_QUIET
            is_stale = not 0 <= now - norm.time < wait and days > KEPT_WITH * norm.days
            if not is_stale and days < growth * norm.days:
                return Learned(survey, norm)
        return Learned(survey, learn_norm(movement, survey.overlaps, home, now, norm) or norm)

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {"survey": self.survey.as_json(), "norm": self.norm and self.norm.as_json()}
