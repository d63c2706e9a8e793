import pytest

from .conftest import SENSORS, WALK, pass_forms

pytestmark = pytest.mark.usefixtures("enable_custom_integrations")


async def add_home(hass, **answers):
    form = await hass.config_entries.flow.async_init("travel_patterns", context={"source": "user"})
    return await hass.config_entries.flow.async_configure(form["flow_id"], answers)


async def test_set_up(hass):
    form = await add_home(hass, name=" Mum ", motion_sensors=["binary_sensor.a", "binary_sensor.b"])
    result = await pass_forms(hass, form)
    assert (result["type"], result["title"]) == ("create_entry", "Mum")
    assert hass.states.get("event.mum_walk")
    again = await add_home(hass, name="Mum", motion_sensors=["binary_sensor.b", "binary_sensor.a"])
    assert again["reason"] == "already_configured"


async def test_empty_answers_can_be_mended(hass):
    form = await add_home(hass, name=" ", motion_sensors=[])
    assert form["errors"] == {"name": "no_name", "motion_sensors": "no_sensors"}
    answers = {"name": "Mum", "motion_sensors": ["binary_sensor.a"]}
    result = await hass.config_entries.flow.async_configure(form["flow_id"], answers)
    assert (await pass_forms(hass, result))["type"] == "create_entry"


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
    result = await flat.reconfigure("Cottage", [SENSORS["B"], SENSORS["C"]])
    assert (result["reason"], flat.entry.title) == ("reconfigure_successful", "Cottage")
    assert flat.attributes(WALK)["friendly_name"] == "Cottage Walk"
    await flat.walk("ABCD")
    assert flat.paths[-1] == ["hall", "kitchen"]
    assert flat.counts == [2, 0, 0, 0]


async def test_doors_objects_and_roles_are_kept_by_the_defaults_and_over_renames(
    hass, flat, entity_registry, area_registry
):
    door = entity_registry.async_get_or_create("binary_sensor", "test", "door").entity_id
    entity_registry.async_update_entity(SENSORS["D"], area_id=None)
    more = {"exit_doors": [door], "object_sensors": ["switch.radio"], "pet": True}
    await flat.reconfigure(more_sensors=more, rooms={"pir d": "bathroom"})
    area_registry.async_update("bedroom", name="Mum's room")
    entity_registry.async_update_entity(door, new_entity_id="binary_sensor.front")
    entity_registry.async_update_entity(SENSORS["D"], new_entity_id="binary_sensor.annex")
    await flat.reconfigure()
    home = flat.entry.runtime_data.home
    assert home.sensors["binary_sensor.front"].kind == "exit"
    assert home.sensors["switch.radio"].kind == "object"
    roles = [home.roles[room] for room in ("bedroom", "kitchen", "binary_sensor.annex")]
    assert (roles, home.pet) == (["bedroom", "kitchen", "bathroom"], True)
    await flat.reconfigure(more_sensors={"exit_doors": []})
    assert "binary_sensor.front" not in flat.entry.runtime_data.home.sensors


@pytest.mark.parametrize(
    ("sensor", "error"), [("binary_sensor.door", "door_and_object"), ("sensor.heat", "not_power")]
)
async def test_objects_that_cannot_be(hass, flat, sensor, error):
    hass.states.async_set("sensor.heat", "21", {"unit_of_measurement": "°C"})
    more = {"exit_doors": ["binary_sensor.door"], "object_sensors": [sensor]}
    form = await flat.reconfigure(more_sensors=more)
    assert form["errors"] == {"object_sensors": error}
    form = await hass.config_entries.flow.async_configure(form["flow_id"], {"object_sensors": []})
    assert (await pass_forms(hass, form))["reason"] == "reconfigure_successful"


async def test_a_plug_is_on_while_it_draws_power(hass, flat):
    await flat.reconfigure(more_sensors={"object_sensors": ["sensor.kettle"]})
    for watts in ("0.4", "3", "1980", "2010", "0", "unknown"):
        hass.states.async_set("sensor.kettle", watts, {"unit_of_measurement": "W"})
        await flat.wait(30)
    await flat.wait(60)
    stored = flat.query("SELECT is_on FROM readings WHERE sensor = 'sensor.kettle'")
    assert stored == [(None,), (0,), (1,), (0,), (None,)]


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
