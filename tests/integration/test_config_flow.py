import pytest

from .conftest import SENSORS, WALK

pytestmark = pytest.mark.usefixtures("enable_custom_integrations")


async def add_home(hass, **answers):
    form = await hass.config_entries.flow.async_init("travel_patterns", context={"source": "user"})
    return await hass.config_entries.flow.async_configure(form["flow_id"], answers)


async def test_set_up(hass):
    form = await add_home(hass, name=" Mum ", motion_sensors=["binary_sensor.a", "binary_sensor.b"])
    result = await hass.config_entries.flow.async_configure(form["flow_id"], {})
    await hass.async_block_till_done()
    assert (result["type"], result["title"]) == ("create_entry", "Mum")
    assert hass.states.get("event.mum_walk")
    again = await add_home(hass, name="Mum", motion_sensors=["binary_sensor.b", "binary_sensor.a"])
    assert again["reason"] == "already_configured"


async def test_empty_answers_can_be_mended(hass):
    form = await add_home(hass, name=" ", motion_sensors=[])
    assert form["errors"] == {"name": "no_name", "motion_sensors": "no_sensors"}
    answers = {"name": "Mum", "motion_sensors": ["binary_sensor.a"]}
    result = await hass.config_entries.flow.async_configure(form["flow_id"], answers)
    assert (result["step_id"], result["errors"]) == ("contacts", {})


async def test_picker_hides_only_other_classes(hass):
    for kind in ("motion", "occupancy", "presence", "door", "battery"):
        hass.states.async_set(f"binary_sensor.{kind}", "off", {"device_class": kind})
    hass.states.async_set("binary_sensor.plain", "off")
    form = await hass.config_entries.flow.async_init("travel_patterns", context={"source": "user"})
    picker = form["data_schema"].schema["motion_sensors"].config
    assert picker["domain"] == ["binary_sensor"]
    assert picker["exclude_entities"] == ["binary_sensor.door", "binary_sensor.battery"]
    assert not picker.keys() & {"device_class", "filter"}


async def test_reconfigure(hass, flat):
    await flat.walk("AB")
    form = await flat.entry.start_reconfigure_flow(hass)
    answers = {"name": "Cottage", "motion_sensors": [SENSORS["B"], SENSORS["C"]]}
    result = await hass.config_entries.flow.async_configure(form["flow_id"], answers)
    await hass.async_block_till_done()
    assert (result["reason"], flat.entry.title) == ("reconfigure_successful", "Cottage")
    assert flat.attributes(WALK)["friendly_name"] == "Cottage Walk"
    await flat.walk("ABCD")
    assert flat.paths[-1] == ["hall", "kitchen"]
    assert flat.counts == [2, 0, 0, 0]


async def test_options(hass, flat, entity_registry):
    entity_registry.async_update_entity(SENSORS["D"], area_id="kitchen")
    form = await hass.config_entries.options.async_init(flat.entry.entry_id)
    answers = {"episode_gap": 60, "wide_view_sensors": [SENSORS["D"]]}
    await hass.config_entries.options.async_configure(form["flow_id"], answers)
    await hass.async_block_till_done()
    await flat.steps("AD")
    await flat.wait(45)
    await flat.steps("B")
    await flat.wait(60)
    assert flat.paths == [["bedroom", "hall"]]


async def test_options_can_be_emptied_and_leave_the_entities_settings_alone(hass, flat):
    await flat.call("select.select_option", "select.flat_sensitivity", option="high")
    form = await hass.config_entries.options.async_init(flat.entry.entry_id)
    await hass.config_entries.options.async_configure(form["flow_id"], {})
    assert flat.entry.options == {"sensitivity": "high"}
    assert flat.entry.runtime_data.home.episode_gap is None


async def test_options_open_while_the_home_is_not_loaded(hass, furnished):
    form = await hass.config_entries.options.async_init(furnished.entry.entry_id)
    assert "not being watched" in form["description_placeholders"]["advice"]
