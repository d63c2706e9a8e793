"""A home's learned activities and the names that the owner gave them, as they are stored."""

from collections.abc import Iterable
from functools import partial

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..engine.activities.repertoire import Activity, Repertoire
from ..engine.languages import Language
from ..memory.store import Store
from ..rooms import async_room_name
from ..texts import async_language

LEARNING, ONE_SENSOR, NONE = "learning", "one_sensor", "none"  # the sensor's other states
LONGEST_NAME = 100

_RESERVED = {LEARNING, ONE_SENSOR, NONE, STATE_UNAVAILABLE, STATE_UNKNOWN}
_LEARNED, _NAMES = "activities", "activity_names"


class Catalogue:
    """It stores a sensor under its id in the entity registry, which survives a rename."""

    def __init__(self, hass: HomeAssistant, store: Store) -> None:
        self._hass = hass
        self._store = store
        self._lasting: Repertoire | None = None
        self._names: dict[str, str] = {}
        self.repertoire: Repertoire | None = None
        names = store.async_restore(_NAMES, dict[str, str])
        try:
            if stored := store.saved.pop(_LEARNED, None):
                self._lasting = Repertoire.from_json(stored)
                self.async_follow_renames()
                self._names = names or {}  # Activities that are learned anew get other ids.
        except Exception as error:
            self._lasting = None
            store.async_report_unreadable(error)

    @callback
    def async_follow_renames(self) -> None:
        """Know the sensors by their present entity ids."""
        if self._lasting:
            registry = er.async_get(self._hass)
            entities = ((each, registry.async_get(each)) for each in _sensors(self._lasting))
            self.repertoire = self._lasting.renamed({k: e.entity_id for k, e in entities if e})

    @callback
    def async_lasting_ids(self, sensors: Iterable[str]) -> dict[str, str]:
        """Return the ids under which sensors are stored."""
        registry = er.async_get(self._hass)
        return {sensor: entity.id for sensor in sensors if (entity := registry.async_get(sensor))}

    @callback
    def async_replace(self, lasting: Repertoire) -> None:
        """Take up what was learned, with its sensors under their lasting ids."""
        self._lasting = lasting
        self._store.async_keep_learned(_LEARNED, lasting.as_json)
        self._store.async_keep_learned(_NAMES, self._names)
        self.async_follow_renames()

    @callback
    def async_name(self, activity: Activity, language: Language | None = None) -> str:
        """Return the owner's name for an activity, or else its title."""
        return self._names.get(activity.id) or self.async_title(activity, language)

    @callback
    def async_title(self, activity: Activity, language: Language | None = None) -> str:
        """Return the name that an activity has from its room and time."""
        name_of = partial(async_room_name, self._hass)
        return activity.title.word(name_of, language or async_language(self._hass))

    @callback
    def async_rename(self, wanted: str, name: str) -> None:
        """Name the activity that has the id or the name `wanted`. No name gives back its title."""
        activities = self.repertoire.activities if self.repertoire else ()
        ids = {_plain(self.async_name(each)): each.id for each in activities}
        known = ids | {each.id: each.id for each in activities}
        if not (activity_id := known.get(_plain(wanted))):
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key="no_such_activity",
                translation_placeholders={"activity": wanted},
            )
        if _plain(name) in _RESERVED or known.get(_plain(name), activity_id) != activity_id:
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key="activity_name_taken",
                translation_placeholders={"name": name},
            )
        names = self._names | {activity_id: " ".join(name.split())}
        self._names = {key: name for key, name in names.items() if name}
        self._store.async_keep_learned(_NAMES, self._names)
        self._store.async_commit()


def _sensors(repertoire: Repertoire) -> set[str]:
    signs = (each.title.sign for each in repertoire.activities + repertoire.dormant)
    return {source.id for source in repertoire.context.sources} | set(filter(None, signs))


def _plain(name: str) -> str:
    return " ".join(name.split()).casefold()
