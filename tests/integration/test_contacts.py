"""Choosing contacts, and being told when they don't work."""

import pytest
from homeassistant.components.notify import NotifyEntity
from homeassistant.components.notify.const import DATA_COMPONENT
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.travel_patterns.engine.records import ALERT_TYPES

from .family import add_contact


class Speaker(NotifyEntity):
    _attr_name = _attr_unique_id = "Speaker"

    def __init__(self):
        self.said = []

    async def async_send_message(self, message, title=None):
        self.said.append(message)


@pytest.fixture
async def speaker(hass):
    assert await async_setup_component(hass, "notify", {})
    await hass.data[DATA_COMPONENT].async_add_entities([entity := Speaker()])
    return entity


def offered(form, field):
    options = form["data_schema"].schema[field].config["options"]
    return {option["label"]: option["value"] for option in options}


async def add_by_form(flat, **answers):
    flows = flat.hass.config_entries.subentries
    form = await flows.async_init((flat.entry.entry_id, "contact"), context={"source": "user"})
    return await flows.async_configure(form["flow_id"], answers)


async def test_set_up_offers_each_target_once(hass, new_phone, speaker):
    phone, texts = await new_phone("Anna's phone"), async_mock_service(hass, "notify", "sms")
    flows = hass.config_entries.flow
    form = await flows.async_init("travel_patterns", context={"source": "user"})
    answers = {"name": "Mum", "motion_sensors": ["binary_sensor.a"]}
    form = await flows.async_configure(form["flow_id"], answers)
    while form["step_id"] != "contacts":
        form = await flows.async_configure(form["flow_id"], {})
    keys = offered(form, "first_contacts")
    assert list(keys) == [
        "Anna's phone",
        "Speaker",
        "Home Assistant's notification list (silent)",
        "notify.sms",
    ]
    answers = {"first_contacts": [phone.key, keys["Speaker"]], "second_contacts": [phone.key]}
    form = await flows.async_configure(form["flow_id"], answers)
    assert form["errors"] == {"second_contacts": "first_and_second"}
    answers["second_contacts"] = [keys["notify.sms"]]
    result = await flows.async_configure(form["flow_id"], answers)
    await hass.async_block_till_done()
    contacts = [(each.title, each.data["turn"]) for each in result["result"].subentries.values()]
    assert contacts == [("Anna's phone", "first"), ("Speaker", "first"), ("notify.sms", "second")]
    press = {"entity_id": "button.mum_send_test_alert"}
    await hass.services.async_call("button", "press", press, blocking=True)
    assert (phone.rings, len(speaker.said), len(texts)) == (1, 1, 1)
    assert speaker.said[0].startswith("Mum: Test alert\n")


async def test_a_contact_is_added_changed_and_removed_with_no_reload(hass, flat, new_phone):
    phone, monitor = await new_phone("Anna's phone"), flat.entry.runtime_data
    assert "no_contact" in flat.repairs
    await add_by_form(flat, target=phone.key)
    (contact,) = flat.entry.subentries.values()
    assert (contact.title, contact.data["declined"], flat.repairs) == ("Anna's phone", [], {})
    again = await add_by_form(flat, target=phone.key, turn="second")
    assert again["errors"] == {"target": "already_a_contact"}

    form = await flat.entry.start_subentry_reconfigure_flow(hass, contact.subentry_id)
    answers = {"target": phone.key, "name": " Anna ", "turn": "second", "alerts": []}
    await hass.config_entries.subentries.async_configure(form["flow_id"], answers)
    assert (contact.title, contact.data["declined"]) == ("Anna", list(ALERT_TYPES))
    assert "no_contact" in flat.repairs
    await flat.wander()
    assert phone.messages == []

    hass.config_entries.async_remove_subentry(flat.entry, contact.subentry_id)
    await add_by_form(flat, target=phone.key)
    await flat.pace(125)
    assert (phone.rings, flat.entry.runtime_data) == (1, monitor)


async def test_renamed_targets_are_still_reached(hass, anna, speaker, flat):
    registry = er.async_get(hass)
    add_contact(flat, "Speaker", f"entity:{registry.async_get(speaker.entity_id).id}")
    registry.async_update_entity(speaker.entity_id, new_entity_id="notify.hall")
    hass.config_entries.async_update_entry(anna.entry, data={**anna.entry.data, "device_name": "A"})
    await hass.config_entries.async_reload(anna.entry.entry_id)
    await flat.press("send_test_alert")
    assert (anna.rings, len(speaker.said)) == (1, 1)


async def test_a_phone_of_the_same_name_does_not_get_anothers_alerts(anna, flat, new_phone):
    other = await new_phone("Anna's phone")
    with pytest.raises(HomeAssistantError, match="Anna"):
        await flat.press("send_test_alert")
    assert other.messages == []


async def test_repairs_wait_out_a_start_and_a_short_absence(hass, furnished):
    flat = furnished
    add_contact(flat, "Anna_[1]", "action:sms")
    hass.set_state(CoreState.starting)
    await flat.start()
    for _ in range(5):
        await flat.wait(60)
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await flat.settle()
    assert flat.repairs == {}
    await flat.wait(60)
    assert flat.repairs == {"no_working_contact": {"home": "Flat", "details": r"- Anna\_\[1\]"}}

    async_mock_service(hass, "notify", "mail")
    add_contact(flat, "Ben", "action:mail", "second")
    assert list(flat.repairs) == ["broken_contact"]
    async_mock_service(hass, "notify", "sms")
    await flat.wait(60)
    hass.services.async_remove("notify", "sms")
    await flat.wait(60)
    assert flat.repairs == {}


async def test_a_failed_message_is_a_repair_until_one_succeeds(hass, flat):
    add_contact(flat, "Anna", "action:sms")
    async_mock_service(hass, "notify", "sms", raise_exception=HomeAssistantError("no credit"))
    with pytest.raises(HomeAssistantError):
        await flat.press("send_test_alert")
    await flat.wait(60)
    assert list(flat.repairs) == ["no_working_contact"]
    async_mock_service(hass, "notify", "sms")
    await flat.press("send_test_alert")
    assert flat.repairs == {}
