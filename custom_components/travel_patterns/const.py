"""Names that users' automations and stored entries depend on."""

from typing import Final

DOMAIN: Final = "travel_patterns"
EVENT_RECORD: Final = "travel_patterns_event"

CONF_MOTION_SENSORS: Final = "motion_sensors"
CONF_EXIT_DOORS: Final = "exit_doors"
CONF_OBJECT_SENSORS: Final = "object_sensors"
CONF_ROLES: Final = "roles"
CONF_HISTORY: Final = "history"
CONF_ERASED_AT: Final = "erased_at"

CONF_WIDE_VIEW_SENSORS: Final = "wide_view_sensors"
CONF_EPISODE_GAP: Final = "episode_gap"
CONF_SENSITIVITY: Final = "sensitivity"
CONF_NIGHT_START: Final = "night_start"
CONF_NIGHT_END: Final = "night_end"
CONF_MORNING: Final = "morning"
CONF_VISIT_HOURS: Final = "visit_hours"
CONF_OWN_MODEL: Final = "own_model"
CONF_PET: Final = "pet"
CONF_AWAY: Final = "away"
CONF_CEILINGS: Final = "ceilings"

SUBENTRY_CONTACT: Final = "contact"
CONF_TARGET: Final = "target"
CONF_TURN: Final = "turn"
CONF_DECLINED: Final = "declined"
CONF_SUMMARY: Final = "morning_summary"
CONF_CLOCK: Final = "clock"
TWELVE_HOURS: Final = {"12": True, "24": False}  # by the choices of clock

WALK_ENTITY_KEY: Final = "walk"
ALERT_ENTITY_KEY: Final = "alert"
NOTICE_ENTITY_KEY: Final = "notice"
ROUTINE_ENTITY_KEY: Final = "routine"

WANDERING_ALERT: Final = "wandering_started"
