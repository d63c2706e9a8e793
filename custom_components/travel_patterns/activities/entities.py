"""The current-activity sensor, the button that learns again, and the action that renames."""

from typing import Any

import probatio
from homeassistant.components.button import ButtonEntity
from homeassistant.components.sensor import SensorEntity
from homeassistant.const import ATTR_NAME, MAX_LENGTH_STATE_STATE, EntityCategory, Platform
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_batched_platform_entity_service

from ..changes import Change
from ..const import DOMAIN
from ..engine.activities.lesson import Lack
from ..engine.activities.repertoire import Activity
from ..entity import TravelPatternsEntity
from ..monitor import HomeMonitor
from ..texts import local_time
from .catalogue import LEARNING, LONGEST_NAME, NONE, ONE_SENSOR
from .learner import FEWEST_DAYS

_ACTIVITY = "activity"


@callback
def async_register_renaming(hass: HomeAssistant) -> None:
    """Register the action. It takes an entity, so that users' permissions apply."""
    name = probatio.All(cv.string, probatio.Length(max=LONGEST_NAME))
    async_register_batched_platform_entity_service(
        hass,
        DOMAIN,
        "rename_activity",
        entity_domain=Platform.SENSOR,
        func=_rename,
        schema={
            probatio.Required(_ACTIVITY): cv.string,
            probatio.Optional(ATTR_NAME, default=""): name,
        },
    )


async def _rename(entities: list[TravelPatternsEntity], call: ServiceCall) -> None:
    for activities in {entity.monitor.activities for entity in entities}:
        activities.async_rename(call.data[_ACTIVITY], call.data[ATTR_NAME])


class CurrentActivitySensor(TravelPatternsEntity, SensorEntity):
    """Its state is a name, which may change. Automations go by the id in its attributes."""

    _unrecorded_attributes = frozenset(
        {"activities", "usual_times", "usual_minutes", "usually_next", "learned"}
    )
    _shows = (Change.ACTIVITY,)

    def __init__(self, monitor: HomeMonitor) -> None:
        super().__init__(monitor, "current_activity")
        self._activities = monitor.activities
        self._was_available = False

    async def async_added_to_hass(self) -> None:
        """Follow also whether anything can be seen."""
        await super().async_added_to_hass()
        self.async_on_remove(self.monitor.async_listen(Change.SIGHT, self._async_sight_changed))

    @callback
    def _async_sight_changed(self) -> None:
        if self.available != self._was_available:
            self._async_changed()

    @callback
    def _async_changed(self) -> None:
        self._was_available = self.available
        self.async_write_ha_state()

    @property
    def _can_see(self) -> bool:
        """Whether any room can be seen and, during an activity, its own."""
        whereabouts, current = self.monitor.whereabouts, self._activities.current
        if not whereabouts.blind_sensors:
            return True
        rooms = set(self.monitor.home.locating_sensors().values())
        is_hidden = current and current[0].title.room in rooms - whereabouts.watched_rooms
        return bool(whereabouts.watched_rooms) and not is_hidden

    @property
    def available(self) -> bool:
        """An old activity must not pass for the present one."""
        activities = self._activities
        is_stuck = activities.learner.has_failed and not activities.catalogue.repertoire
        return self._can_see and activities.is_ready and not (activities.has_failed or is_stuck)

    @property
    def native_value(self) -> str:
        """The activity's name, or why there is none."""
        activities = self._activities
        if activities.current:
            return activities.catalogue.async_name(activities.current[0])[:MAX_LENGTH_STATE_STATE]
        if activities.catalogue.repertoire:
            return NONE
        return ONE_SENSOR if activities.learner.lack is Lack.SENSORS else LEARNING

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """The activity's id and usual course, and all that were learned."""
        activities = self._activities
        if not (repertoire := activities.catalogue.repertoire):
            return {"days_learned": activities.learner.days, "days_needed": FEWEST_DAYS}
        attributes: dict[str, Any] = {_ACTIVITY: None}
        if activities.current:
            activity, start = activities.current
            attributes = {_ACTIVITY: activity.id, "since": local_time(round(start))}
            attributes |= self._usual(activity)
        return attributes | {
            "days_learned": repertoire.days,
            "learned": local_time(round(repertoire.time)),
            "activities": [
                {_ACTIVITY: each.id, ATTR_NAME: activities.catalogue.async_name(each)}
                | self._usual(each)
                for each in repertoire.activities
            ],
        }

    def _usual(self, activity: Activity) -> dict[str, Any]:
        catalogue, usual = self._activities.catalogue, activity.usual
        following = catalogue.repertoire and catalogue.repertoire.get(usual.next)
        return {
            "usual_times": ", ".join(usual.times),
            "usual_minutes": max(1, round(usual.seconds / 60)),
            "usually_next": catalogue.async_name(following) if following else None,
        }


class LearnActivitiesButton(TravelPatternsEntity, ButtonEntity):
    """A press that can do nothing says why."""

    _attr_entity_category = EntityCategory.CONFIG

    def __init__(self, monitor: HomeMonitor) -> None:
        super().__init__(monitor, "learn_activities")

    async def async_press(self) -> None:
        """Learn from the stored history now."""
        await self.monitor.activities.learner.async_learn_now()
