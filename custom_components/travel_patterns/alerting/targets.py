"""The ways of reaching someone: a phone with the companion app, a notify entity or action."""

import html
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar

from homeassistant.components.notify.const import (
    ATTR_DATA,
    ATTR_MESSAGE,
    ATTR_TITLE,
    SERVICE_NOTIFY,
    SERVICE_PERSISTENT_NOTIFICATION,
    SERVICE_SEND_MESSAGE,
)
from homeassistant.components.notify.legacy import NOTIFY_SERVICES
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, CONF_WEBHOOK_ID, STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ..texts import as_markdown, async_text

_MOBILE_APP = "mobile_app"
_THROUGH_DO_NOT_DISTURB = {
    # iOS
    "push": {
        "interruption-level": "critical",
        "sound": {"name": "default", "critical": 1, "volume": 1.0},
    },
    # Android plays this channel as an alarm.
    "channel": "alarm_stream",
    "importance": "high",
}
_EVEN_TO_A_DOZING_ANDROID = {"priority": "high", "ttl": 0}


@dataclass(frozen=True, slots=True)
class Message:
    """Plain text for one contact. A later message with the same tag takes its place."""

    title: str
    text: str
    tag: str
    is_urgent: bool = False
    buttons: dict[str, str] = field(default_factory=dict)  # titles, by the action that they fire


@dataclass(frozen=True, slots=True)
class Target(ABC):
    """Holds a lasting id, and looks up what it stands for whenever it is used."""

    kind: ClassVar[str]
    has_buttons: ClassVar[bool] = False

    hass: HomeAssistant
    id: str

    @property
    def key(self) -> str:
        """What a contact's settings hold."""
        return f"{self.kind}:{self.id}"

    @property
    @abstractmethod
    def name(self) -> str:
        """What the owner knows it as."""

    @property
    @abstractmethod
    def is_available(self) -> bool:
        """Whether a message could be handed over now."""

    @abstractmethod
    async def async_send(self, message: Message) -> None:
        """Hand a message to an available target, which does not prove that it arrives."""

    async def _async_call(self, action: str, title: str, text: str, **fields: object) -> None:
        fields |= {ATTR_TITLE: title, ATTR_MESSAGE: text}
        await self.hass.services.async_call(Platform.NOTIFY, action, fields, blocking=True)


class Phone(Target):
    """A device of the companion app. Only its action carries buttons and urgency."""

    kind = "phone"
    has_buttons = True

    @property
    def name(self) -> str:
        """The device's name."""
        device = dr.async_get(self.hass).async_get(self.id)
        return (device and (device.name_by_user or device.name)) or self.id

    @property
    def user_id(self) -> str | None:
        """Who signed in on it."""
        return self._registration.data.get("user_id") if self._registration else None

    @property
    def is_available(self) -> bool:
        """Phones of the same name share one action, which reaches only one of them."""
        if (registration := self._registration) is None:
            return False
        action = _action_of(registration)
        return self.hass.services.has_service(Platform.NOTIFY, action) and all(
            service.registered_targets.get(action) == registration.data[CONF_WEBHOOK_ID]
            for service in self.hass.data.get(NOTIFY_SERVICES, {}).get(_MOBILE_APP, ())
        )

    async def async_send(self, message: Message) -> None:
        """Send a push notification. Each system passes over the other's keys."""
        registration = self._registration
        assert registration is not None
        data: dict[str, Any] = {"tag": message.tag}
        if message.is_urgent:
            data |= _THROUGH_DO_NOT_DISTURB | _EVEN_TO_A_DOZING_ANDROID
        else:
            data["priority"] = "high"
        if message.buttons:
            data["actions"] = [{"action": a, "title": t} for a, t in message.buttons.items()]
        title, text = message.title, message.text
        if registration.data.get("os_name") == "Android":  # which reads both as HTML
            title, text = html.escape(title, quote=False), html.escape(text, quote=False)
        await self._async_call(_action_of(registration), title, text, **{ATTR_DATA: data})

    @property
    def _registration(self) -> ConfigEntry | None:
        if (device := dr.async_get(self.hass).async_get(self.id)) is None:
            return None
        return self.hass.config_entries.async_get_entry(device.config_entry_id)


class NotifyEntity(Target):
    """A notify entity, by its id in the registry if it has one."""

    kind = "entity"

    @property
    def name(self) -> str:
        """The entity's name."""
        return state.name if (state := self._state) else self.id

    @property
    def is_available(self) -> bool:
        """The action would pass over an unavailable entity without an error."""
        return (state := self._state) is not None and state.state != STATE_UNAVAILABLE

    async def async_send(self, message: Message) -> None:
        """Send the title in the text too, since many entities drop it."""
        state = self._state
        assert state is not None
        text = f"{message.title}\n{message.text}"
        await self._async_call(
            SERVICE_SEND_MESSAGE, message.title, text, **{ATTR_ENTITY_ID: state.entity_id}
        )

    @property
    def _state(self) -> State | None:
        entity_id = er.async_resolve_entity_id(er.async_get(self.hass), self.id)
        return self.hass.states.get(entity_id) if entity_id else None


class NotifyAction(Target):
    """A notify action, such as one for e-mail or text messages."""

    kind = "action"

    @property
    def name(self) -> str:
        """The action's id, or plain words for Home Assistant's own list of notifications."""
        if self.id == SERVICE_PERSISTENT_NOTIFICATION:
            return async_text(self.hass, "persistent_notification")
        return f"{Platform.NOTIFY}.{self.id}"

    @property
    def is_available(self) -> bool:
        """Whether the action exists."""
        return self.hass.services.has_service(Platform.NOTIFY, self.id)

    async def async_send(self, message: Message) -> None:
        """Send the title in the text too, since many actions drop it."""
        if self.id == SERVICE_PERSISTENT_NOTIFICATION:
            text = as_markdown(message.text).replace("\n", "\n\n")
            data = {"notification_id": message.tag}
            await self._async_call(self.id, message.title, text, **{ATTR_DATA: data})
        else:
            await self._async_call(self.id, message.title, f"{message.title}\n{message.text}")


_KINDS: dict[str, type[Target]] = {
    Phone.kind: Phone,
    NotifyEntity.kind: NotifyEntity,
    NotifyAction.kind: NotifyAction,
}


def target_of(hass: HomeAssistant, key: str) -> Target:
    """Return the target that a contact's settings name."""
    kind, _, target_id = key.partition(":")
    return _KINDS[kind](hass, target_id)


@callback
def async_find_targets(hass: HomeAssistant) -> list[Target]:
    """Return all that can be chosen, phones first, and each phone in no other guise."""
    devices, entities = dr.async_get(hass), er.async_get(hass)
    registrations = hass.config_entries.async_entries(_MOBILE_APP)
    phones = [
        Phone(hass, device.id)
        for registration in registrations
        for device in dr.async_entries_for_config_entry(devices, registration.entry_id)
    ]
    targets: list[Target] = [phone for phone in phones if phone.is_available]
    for entity_id in sorted(hass.states.async_entity_ids(Platform.NOTIFY)):
        entity = entities.async_get(entity_id)
        if entity is None or entity.platform != _MOBILE_APP:
            targets.append(NotifyEntity(hass, entity.id if entity else entity_id))
    # notify.notify is whichever integration claimed that name first.
    hidden = {SERVICE_NOTIFY, SERVICE_SEND_MESSAGE, *map(_action_of, registrations)}
    actions = hass.services.async_services_for_domain(Platform.NOTIFY).keys() - hidden
    return targets + [NotifyAction(hass, action) for action in sorted(actions)]


def _action_of(registration: ConfigEntry) -> str:
    return slugify(f"{_MOBILE_APP}_{registration.data['device_name']}")
