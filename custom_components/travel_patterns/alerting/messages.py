"""Words what the contacts are told, and names the buttons in it."""

import time
from enum import StrEnum
from typing import NamedTuple, Self

from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN
from ..engine.units import HOUR
from ..rooms import async_with_reason
from ..texts import clock_time, local_time
from .contacts import Contact
from .incident import Incident, Stage
from .targets import Message

SNOOZE_MINUTES = 15
TEST_ID = "TEST"  # in place of an incident's

_DATED_AFTER = 12 * HOUR  # as after downtime, or from a backup
_CUT_SHORT = (Stage.UNSEEN, Stage.ERASED, Stage.STOPPED)
_ACTION_PREFIX = f"{DOMAIN.upper()}_"


class Answer(StrEnum):
    """What a notification's button does."""

    ACKNOWLEDGE = "ACKNOWLEDGE"
    SNOOZE = "SNOOZE"


class Button(NamedTuple):
    """Names its incident, so that an old notification can't answer a later one."""

    answer: str
    incident_id: str
    contact_id: str

    @property
    def action(self) -> str:
        """What the phone sends back."""
        return _ACTION_PREFIX + "_".join(self)

    @classmethod
    def from_action(cls, action: object) -> Self | None:
        """Return the button that was pressed, if it is one of this integration's."""
        if not isinstance(action, str) or not action.startswith(_ACTION_PREFIX):
            return None
        parts = action.removeprefix(_ACTION_PREFIX).split("_", 2)
        return cls(*parts) if len(parts) == len(cls._fields) else None


@callback
def async_news(hass: HomeAssistant, home: str, incident: Incident, contact: Contact) -> Message:
    """Say where an incident stands. Each message has the reason, for it may be someone's first."""
    text = contact.language.text
    stage, name = incident.stage, incident.answered_by or text("someone")
    reason = async_with_reason(hass, incident.record, contact.language)["reason"]
    is_old = time.time() - incident.raised_at > _DATED_AFTER
    raised_at = (local_time if is_old else clock_time)(incident.raised_at)
    lines = [text("raised", time=raised_at, reason=reason)]
    answers: tuple[Answer, ...] = ()
    match stage:
        case Stage.RINGING:
            answers = (Answer.ACKNOWLEDGE, Answer.SNOOZE)
            if incident.news > 1:
                lines.append(text("still_unacknowledged"))
            if not contact.target.has_buttons:
                lines.append(text("how_to_acknowledge"))
        case Stage.SNOOZED:
            answers = (Answer.ACKNOWLEDGE,)
            until = clock_time(incident.news_at + incident.wait)
            lines.insert(0, text("snoozed", name=name, time=until))
        case Stage.ACKNOWLEDGED:
            lines.insert(0, text("acknowledged", name=name))
        case _:
            ending = f"over_{incident.alert}" if stage is Stage.OVER else stage
            lines.insert(0, text(ending, time=clock_time(incident.ended_at)))
            answered = "was_acknowledged" if incident.is_acknowledged else "was_not_acknowledged"
            lines.append(text(answered, name=name))
    return Message(
        text(f"title_{stage}", home=home, alert=text(incident.alert)),
        "\n".join(lines),
        f"{DOMAIN}_{incident.id}",
        # If the reminders end only for lack of sight, this is the last chance to wake someone.
        stage is Stage.RINGING or (stage in _CUT_SHORT and not incident.is_acknowledged),
        _buttons(answers, incident.id, contact),
    )


def alert_for_test(home: str, contact: Contact) -> Message:
    """Return a message that sounds like an alert, with a button to try the way back."""
    return Message(
        contact.language.text("title_test", home=home),
        contact.language.text("test_with_button" if contact.target.has_buttons else "test"),
        f"{DOMAIN}_{contact.id}",
        is_urgent=True,
        buttons=_buttons((Answer.ACKNOWLEDGE,), TEST_ID, contact),
    )


def reply_to_test(home: str, contact: Contact) -> Message:
    """Confirm that the button in a test alert reached Home Assistant."""
    return Message(
        contact.language.text("title_test", home=home),
        contact.language.text("test_acknowledged"),
        f"{DOMAIN}_{contact.id}",
    )


def _buttons(answers: tuple[Answer, ...], incident_id: str, contact: Contact) -> dict[str, str]:
    return {
        Button(answer, incident_id, contact.id).action: contact.language.text(
            f"button_{answer.lower()}", minutes=SNOOZE_MINUTES
        )
        for answer in answers
    }
