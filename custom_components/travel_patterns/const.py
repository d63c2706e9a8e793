"""Names that users' automations and stored entries depend on."""

from typing import Final

DOMAIN: Final = "travel_patterns"
EVENT_RECORD: Final = "travel_patterns_event"

CONF_MOTION_SENSORS: Final = "motion_sensors"
CONF_WIDE_VIEW_SENSORS: Final = "wide_view_sensors"
CONF_EPISODE_GAP: Final = "episode_gap"

WALK_ENTITY_KEY: Final = "walk"
