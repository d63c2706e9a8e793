"""From a bout to the family's phones, and back."""

import asyncio
from random import Random
from unittest.mock import patch

import pytest
from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.core import Context, CoreState
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import area_registry as ar
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.travel_patterns.engine.core import Engine

from .conftest import ALERT, STATUS, VISITORS, WANDERING
from .family import add_contact

RING = "Flat: Wandering"


async def test_an_alert_repeats_escalates_is_acknowledged_and_clears(anna, ben, flat):
    await flat.wander()
    assert (anna.titles, ben.titles, flat.state(STATUS)) == ([RING], [], "ringing")
    assert flat.records[0]["reason"] in anna.last_text
    await flat.pace(110)
    assert anna.rings == 1
    await flat.pace(15)
    assert (anna.rings, ben.rings) == (2, 0)
    await flat.pace(125)
    assert (anna.rings, ben.rings) == (3, 1)

    await ben.press("Acknowledge")
    assert flat.state(STATUS) == "acknowledged"
    assert anna.last_text.startswith("Acknowledged by Ben.")
    await flat.pace(150)
    await flat.rest()
    assert anna.titles == [RING] * 3 + [f"{RING} (acknowledged)", f"{RING} (over)"]
    assert ben.titles == anna.titles[2:]
    assert "The walking had stopped" in anna.last_text
    assert "can't tell why" in anna.last_text
    assert (anna.rings, len({message["data"]["tag"] for message in anna.messages})) == (3, 1)

    assert flat.types == [
        "wandering_started",
        "alert_acknowledged",
        "wandering_ended",
        "alert_cleared",
    ]
    assert flat.records[1]["by"] == "Ben"
    assert len({(record["start"], record["entity_id"]) for record in flat.records}) == 1
    assert flat.records[0]["entity_id"] == ALERT


async def test_an_alert_sounds_through_do_not_disturb(anna, flat):
    await flat.wander()
    data = anna.messages[0]["data"]
    assert data["push"]["sound"] == {"name": "default", "critical": 1, "volume": 1.0}
    assert (data["channel"], data["priority"], data["ttl"]) == ("alarm_stream", "high", 0)
    assert [button["title"] for button in data["actions"]] == ["Acknowledge", "Snooze 15 min"]


async def test_everyone_learns_that_nobody_acknowledged(anna, ben, flat):
    await flat.wander()
    await flat.rest()
    assert anna.last_text.endswith("Nobody acknowledged it.")
    assert ben.last_text == anna.last_text
    sent = len(anna.messages)
    await flat.wait(3600)
    assert len(anna.messages) == sent


async def test_snooze_ends_and_never_silences_the_next_incident(anna, flat):
    await flat.wander()
    await flat.call("travel_patterns.snooze", ALERT, minutes=3)
    await flat.pace(175)
    assert (anna.rings, flat.state(STATUS)) == (1, "snoozed")
    await flat.pace(10)
    assert (anna.rings, flat.state(STATUS)) == (2, "ringing")
    await flat.call("travel_patterns.snooze", ALERT, minutes=240)
    await flat.rest()
    await flat.wait(1800)
    await flat.wander()
    assert (anna.rings, flat.state(STATUS)) == (3, "ringing")


async def test_an_old_notification_cannot_answer_a_later_incident(hass, anna, flat):
    await flat.wander()
    await flat.rest()
    await flat.wait(1800)
    await flat.wander()
    for title in ("Acknowledge", "Snooze"):
        await anna.press(title, message=0)
    for action in (None, 7, "OPEN_DOOR", "TRAVEL_PATTERNS_", "TRAVEL_PATTERNS_ACKNOWLEDGE__"):
        hass.bus.async_fire("mobile_app_notification_action", {"action": action})
    await flat.settle()
    assert flat.state(STATUS) == "ringing"
    await anna.press("Snooze")
    assert flat.state(STATUS) == "snoozed"
    await anna.press("Acknowledge")
    await anna.press("Acknowledge", message=-2)
    assert flat.types.count("alert_acknowledged") == 1


async def test_buttons_and_actions_answer_in_the_users_name(hass, anna, flat, hass_admin_user):
    with pytest.raises(ServiceValidationError, match="No alert is waiting"):
        await flat.press("snooze_alert")
    await flat.wander()
    reader = await hass.auth.async_create_user("Reader", group_ids=[GROUP_ID_READ_ONLY])
    with pytest.raises(Unauthorized):
        await flat.call("travel_patterns.acknowledge", ALERT, Context(user_id=reader.id))
    await flat.press("snooze_alert")
    assert "by someone in Home Assistant" in anna.last_text
    await flat.press("acknowledge_alert", Context(user_id=hass_admin_user.id))
    assert anna.last_text.startswith(f"Acknowledged by {hass_admin_user.name}.")


async def test_an_automation_on_an_alert_can_acknowledge_it(hass, flat):
    automation = {
        "triggers": {
            "trigger": "event.received",
            "target": {"entity_id": ALERT},
            "options": {"event_type": ["wandering_started"]},
        },
        "actions": {
            "action": "travel_patterns.acknowledge",
            "target": {"device_id": flat.entry.runtime_data.device.id},
        },
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await flat.wander()
    assert flat.types == ["wandering_started", "alert_acknowledged"]
    assert (flat.attributes(ALERT)["event_type"], flat.records[1]["by"]) == (
        "alert_acknowledged",
        None,
    )


@pytest.mark.parametrize("how", ["stop", "kill"])
async def test_an_incident_carries_on_across_restarts(anna, ben, flat, how):
    async def restart():
        await getattr(flat, how)()
        await flat.wait(10)
        await flat.start()

    await flat.wander()
    await restart()
    assert (anna.rings, flat.state(WANDERING)) == (1, "on")
    await flat.pace(120)
    await restart()
    await flat.pace(120)
    assert (anna.rings, ben.rings) == (3, 1)
    await anna.press("Snooze", message=0)
    await restart()
    await flat.pace(150)
    assert flat.state(STATUS) == "snoozed"
    await anna.press("Acknowledge", message=0)
    await restart()
    await flat.pace(150)
    await flat.rest()
    assert anna.titles[3:] == [f"{RING} ({end})" for end in ("snoozed", "acknowledged", "over")]
    assert flat.types == [
        "wandering_started",
        "alert_acknowledged",
        "wandering_ended",
        "alert_cleared",
    ]


@pytest.mark.parametrize("seed", range(3))
async def test_one_alert_whenever_it_is_killed(anna, flat, seed):
    rng = Random(seed)
    await flat.wander()
    for _ in range(6):
        await flat.pace(rng.randrange(5, 60))
        await flat.kill()
        await flat.start()
    await flat.pace(180)
    await flat.rest()
    stored = [record["type"] for record in flat.stored_records if record["type"] != "episode"]
    assert stored == flat.types == ["wandering_started", "wandering_ended", "alert_cleared"]
    assert [title for title in anna.titles if title != RING] == [f"{RING} (over)"]


@pytest.mark.parametrize("cause", ["all sensors", "its rooms", "downtime"])
async def test_losing_sight_is_not_told_as_the_end(anna, ben, flat, cause):
    await flat.wander()
    if cause == "downtime":
        await flat.stop()
        await flat.wait(7200)
        await flat.start()
    else:
        await flat.set("AB" if cause == "its rooms" else "ABCD", "unavailable")
    await flat.rest()
    for phone in (anna, ben):
        last = [message for message in phone.messages if message["title"].startswith(RING)][-1]
        assert last["title"] == f"{RING} (lost sight)"
        assert "may still be going on" in last["message"]
        assert "push" in last["data"]


async def test_calm_that_is_seen_after_an_outage_is_the_end(anna, flat):
    await flat.wander()
    await flat.set("ABCD", "unavailable")
    await flat.wait(300)
    await flat.set("ABCD", "off")
    back = f"{dt_util.now():%H:%M}"
    await flat.rest()
    assert anna.last_text.startswith(f"The walking had stopped by about {back}.")


async def test_an_alert_whose_bout_cannot_be_restored_is_not_left_open(anna, flat):
    await flat.wander()
    with patch.object(Engine, "restore", side_effect=KeyError):
        await flat.restart()
    assert anna.titles == [RING, f"{RING} (lost sight)"]
    assert (flat.types[-1], flat.state(WANDERING)) == ("alert_cleared", "unavailable")


async def test_an_alert_goes_out_even_if_its_reason_cannot_be_worded(anna, flat):
    with patch("custom_components.travel_patterns.rooms.with_reason", side_effect=KeyError):
        await flat.wander()
    assert (anna.titles, "could not be put into words" in anna.last_text) == ([RING], True)


async def test_visitors_end_an_alert_and_pause_the_next_until_the_switch_expires(anna, flat):
    await flat.wander()
    await flat.call("switch.turn_on", VISITORS)
    await flat.pace(600)
    assert (anna.titles, flat.state(WANDERING)) == ([RING, f"{RING} (visitors)"], "unknown")
    until = flat.attributes(VISITORS)["until"]
    await flat.kill()
    await flat.start()
    await flat.wait(4 * 3600 - 601)
    assert (flat.state(VISITORS), flat.attributes(VISITORS)["until"]) == ("on", until)
    await flat.wait(2)
    assert (flat.state(VISITORS), flat.state(WANDERING)) == ("off", "off")
    await flat.wander()
    assert anna.titles[-1] == RING


async def test_second_contacts_are_rung_at_once_if_no_first_can_be(hass, anna, ben, flat):
    await hass.config_entries.async_remove(anna.entry.entry_id)
    await flat.wander()
    assert (anna.rings, ben.rings) == (0, 1)


async def test_a_target_that_starts_late_is_told_and_causes_no_escalation(hass, ben, flat):
    add_contact(flat, "Anna", "action:sms")
    hass.set_state(CoreState.starting)
    await flat.wander()
    texts = async_mock_service(hass, "notify", "sms")
    await flat.pace(25)
    assert (len(texts), ben.rings) == (1, 0)
    assert "press “Acknowledge alert”" in texts[0].data["message"]


async def test_slow_and_failing_targets_hold_up_nobody(hass, ben, flat):
    tries = []

    async def send(call):
        tries.append(call.service)
        if call.service == "stuck":
            await asyncio.Event().wait()
        raise ConnectionError

    for name in ("stuck", "broken"):
        hass.services.async_register("notify", name, send)
        add_contact(flat, name, f"action:{name}")
    texts = async_mock_service(hass, "notify", "sms")
    add_contact(flat, "Anna", "action:sms")
    flat.waits_for_background = False
    await flat.wander()
    await flat.pace(5)
    assert len(texts) == 1
    await flat.pace(100)
    assert (sorted(tries), len(texts), ben.rings) == (["broken"] * 2 + ["stuck"] * 2, 1, 0)
    assert flat.repairs["broken_contact"]["details"] == "- stuck\n- broken"


async def test_messages_to_a_slow_target_stay_in_order(hass, flat):
    release, titles = asyncio.Event(), []

    async def send(call):
        if call.data["title"] == RING:
            await release.wait()
        titles.append(call.data["title"])

    hass.services.async_register("notify", "slow", send)
    add_contact(flat, "Anna", "action:slow")
    flat.waits_for_background = False
    await flat.wander()
    await flat.press("acknowledge_alert")
    release.set()
    await hass.async_block_till_done(wait_background_tasks=True)
    assert titles == [RING, f"{RING} (acknowledged)"]


async def test_reminders_slow_down_and_spare_who_declined(anna, ben, flat, new_phone):
    cara = await new_phone("Cara's phone")
    add_contact(flat, "Cara", cara.key, declined=["cannot_see"])
    await flat.set("ABCD", "unavailable")
    await flat.wait(601)
    await flat.wait_minutes(60)
    assert (anna.rings, ben.rings) == (1 + 15 + 3, 14 + 3)
    await flat.set("ABCD", "off")
    assert anna.titles[-1] == f"{anna.titles[0]} (over)"
    assert cara.messages == []


async def test_names_stay_text(hass, anna, ben, flat):
    name = "<b>{{ 1+1 }} ![a](b) {home}"
    assert await async_setup_component(hass, "persistent_notification", {})
    shown = hass.data["persistent_notification"] = {}
    add_contact(flat, "List", "action:persistent_notification")
    ar.async_get(hass).async_update("hall", name=name)
    await flat.wander()
    await anna.press("Acknowledge")
    assert name in anna.last_text
    assert "&lt;b&gt;{{ 1+1 }} ![a](b) {home}" in ben.last_text
    (notification,) = shown.values()
    assert r"\<b\>{{ 1+1 }} !\[a\](b) {home}" in notification["message"]


async def test_the_test_alert_rings_everyone_once_and_tries_the_way_back(anna, ben, flat):
    await flat.press("send_test_alert")
    await ben.press("Acknowledge")
    await flat.wait(600)
    assert (anna.titles, anna.rings, ben.rings) == (["Flat: Test alert"], 1, 1)
    assert "Your answer got through" in ben.last_text
    assert (flat.types, flat.state(STATUS)) == ([], "none")


async def test_the_test_alert_says_who_was_not_reached(hass, flat):
    with pytest.raises(ServiceValidationError, match="has no contact"):
        await flat.press("send_test_alert")
    texts = async_mock_service(hass, "notify", "sms")
    add_contact(flat, "Anna", "action:gone")
    add_contact(flat, "Ben", "action:sms")
    with pytest.raises(HomeAssistantError, match="could not be sent to: Anna"):
        await flat.press("send_test_alert")
    assert len(texts) == 1
