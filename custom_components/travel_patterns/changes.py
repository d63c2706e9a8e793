"""Tells a home's entities when there is something new to show."""

import logging
from collections import defaultdict
from collections.abc import Callable
from enum import Enum, auto

from homeassistant.core import callback

_LOGGER = logging.getLogger(__name__)


class Change(Enum):
    """What an entity can listen for, so that a sensor's change writes as few states as it can."""

    WALK = auto()
    RECORD = auto()  # of any other type
    ROOM = auto()  # from one that is known to another
    SIGHT = auto()  # what can be seen, and so perhaps the room
    WANDERING = auto()
    STATUS = auto()
    LAST_SEEN = auto()
    FACTS = auto()  # the times and figures of the day
    HEALTH = auto()
    ALERTS = auto()
    VISIT = auto()
    REPORT = auto()
    LAYOUT = auto()  # or a setting
    DAY = auto()
    FAILURE = auto()
    ACTIVITY = auto()
    CATCH_UP = auto()  # Entities that lag must show the present, before a midnight or a stop.


type Notify = Callable[[Change], None]


class Changes:
    """The listeners for each kind of change."""

    def __init__(self) -> None:
        self._listeners: defaultdict[Change, set[Callable[[], None]]] = defaultdict(set)

    @callback
    def async_listen(self, change: Change, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` on each such change, until the returned function is called."""
        self._listeners[change].add(listener)
        return lambda: self._listeners[change].discard(listener)

    @callback
    def async_notify(self, change: Change) -> None:
        """Call the listeners."""
        for listener in list(self._listeners[change]):
            try:
                listener()
            except Exception:  # The caller may be about to send an alert.
                _LOGGER.exception("Error while showing a change of %s", change.name)
