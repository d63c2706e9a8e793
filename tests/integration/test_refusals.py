"""What can't be done says why, and what can't be sent is tried again, but not for ever."""

import asyncio
from unittest.mock import Mock

import pytest
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.travel_patterns.changes import Change

from .conftest import SENSORS, pass_forms
from .family import add_contact
from .owner import act, remove


async def test_two_homes_cannot_take_back_the_same_history(hass, flat):
    await remove(flat)
    flows, forms = hass.config_entries.flow, []
    for name in ("One", "Other"):
        form = await flows.async_init("travel_patterns", context={"source": "user"})
        first = {"name": name, "motion_sensors": list(SENSORS.values())}
        await flows.async_configure(form["flow_id"], first)
        forms.append(await flows.async_configure(form["flow_id"], {}))
    assert (await pass_forms(hass, forms[0]))["type"] == "create_entry"
    assert (await pass_forms(hass, forms[1]))["reason"] == "history_taken"


async def test_a_home_that_is_gone(flat, token, hass_client):
    await remove(flat)
    with pytest.raises(ServiceValidationError, match="no such home"):
        await act(flat, "erase")
    client = await hass_client(token)
    assert (await client.get(f"/api/travel_patterns/export/{flat.entry.entry_id}")).status == 404


async def test_an_export_that_cannot_be_written(flat):
    flat.file.with_suffix(".export.zip").mkdir()
    with pytest.raises(HomeAssistantError, match=r"could not be exported.*directory"):
        await act(flat, "export")


async def test_an_export_of_a_file_from_a_newer_version(flat):
    await flat.stop()
    flat.query("PRAGMA user_version = 999")
    await flat.start()
    with pytest.raises(HomeAssistantError, match="A repair says why"):
        await act(flat, "export")


async def test_an_exports_link_needs_no_known_address(flat, token, hass_admin_user):
    answer = await act(flat, "export", hass_admin_user)
    assert answer["download"].startswith("/api/travel_patterns/export/")


async def test_a_notice_that_fails_is_tried_once_more(hass, flat):
    tries = async_mock_service(hass, "notify", "sms", raise_exception=OSError())
    add_contact(flat, "Dan", "action:sms")
    await flat.call("switch.turn_on", "switch.flat_away")
    await flat.wait_minutes(5)
    assert len(tries) == 2


async def test_a_notice_is_dropped_after_twelve_hours(hass, flat):
    add_contact(flat, "Dan", "action:sms")
    await flat.call("switch.turn_on", "switch.flat_away")
    await flat.wait_minutes(13 * 60, step=60)
    texts = async_mock_service(hass, "notify", "sms")
    await flat.wait_minutes(3)
    assert texts == []


async def test_a_notice_that_a_restart_cuts_off_is_sent_again(hass, flat):
    async def hang(call):
        await asyncio.Event().wait()

    hass.services.async_register("notify", "sms", hang)
    add_contact(flat, "Dan", "action:sms")
    flat.waits_for_background = False
    await flat.call("switch.turn_on", "switch.flat_away")
    while not flat.of("away_started"):
        await flat.wait(0.01)
    await flat.stop()
    texts, flat.waits_for_background = async_mock_service(hass, "notify", "sms"), True
    await flat.start()
    await flat.wait_minutes(2)
    assert [call.data["title"] for call in texts] == ["Flat: Away"]


async def test_an_entity_that_fails_holds_back_no_alert(anna, flat, caplog):
    flat.entry.runtime_data.async_listen(Change.ALERTS, Mock(side_effect=ValueError))
    await flat.wander()
    assert anna.rings == 1
    assert "Error while showing a change of ALERTS" in caplog.text
    caplog.clear()
