"""Home Assistant's translations agree with each other, and each reader gets their language."""

import json
import re
from string import Formatter

import pytest
from homeassistant.components.frontend.storage import async_user_store
from homeassistant.generated.languages import LANGUAGES
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from custom_components.travel_patterns.engine.languages import CODES, Language, language_for
from tests.helpers import INTEGRATION

from .conftest import SENSORS, pass_forms
from .family import add_contact

FILES = {file.stem: file for file in (INTEGRATION / "translations").glob("*.json")}


def flattened(part, path=()):
    for key, value in part.items():
        if isinstance(value, dict):
            yield from flattened(value, (*path, key))
        else:
            yield (*path, key), value


def texts_of(code):
    return dict(flattened(json.loads(FILES[code].read_bytes())))


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def test_each_regional_language_has_a_copy():
    """Home Assistant falls back from a region to English, not to the region's language."""
    spoken = {code: language_for(code).code for code in LANGUAGES}
    assert FILES.keys() == {code for code in spoken if spoken[code] != "en"} | {"en"}
    for code, file in FILES.items():
        assert file.read_bytes() == FILES[spoken[code]].read_bytes()


@pytest.mark.parametrize("code", CODES[1:])
def test_the_same_keys_and_placeholders(code):
    english, other = texts_of("en"), texts_of(code)
    assert other.keys() == english.keys()
    for key, text in english.items():
        assert placeholders(other[key]) == placeholders(text), key
        assert [other[key].count(mark) for mark in ("**", "\n")] == [
            text.count(mark) for mark in ("**", "\n")
        ], key
        assert len(text) < 25 or other[key] != text, key


@pytest.mark.parametrize("code", CODES)
def test_the_rules_of_hassfest(code):
    for path, text in texts_of(code).items():
        assert all(re.fullmatch(r"[a-z0-9]+([_-][a-z0-9]+)*", key) for key in path), path
        assert cv.string_with_no_html(text) == text.strip() != "", path
        assert not re.search(r"'\{|\}'|://|www\.|\[%", text), path
        assert all(name.isidentifier() and not spec for name, spec in placeholders(text)), path
        assert path[0] != "entity" or not placeholders(text), path


@pytest.mark.parametrize("code", CODES)
def test_what_a_text_says_to_press_is_called_so(code):
    texts, language = texts_of(code), Language(code)
    labels = {*texts.values(), "Reconfigure", "Neu konfigurieren", "Reconfigurer"}
    labels |= {"Reconfigurar", "Herconfigureer"}  # Home Assistant's own
    for text in (*texts.values(), language.text("removed", home="", path="")):
        assert set(re.findall(r"\*\*(.+?)\*\*", text)) <= labels
    for key, entity in (
        ("how_to_acknowledge", ("button", "acknowledge")),
        ("away_ended_date", ("date", "away_until")),
        ("away_ended_cancelled", ("switch", "away")),
    ):
        assert texts["entity", *entity, "name"] in language.text(key)
    assert language.text("button_acknowledge") in language.text("test_with_button")


async def test_a_german_installation(hass, furnished, anna):
    await hass.config.async_update(language="de")
    await furnished.start()
    await furnished.pace(270)
    assert anna.titles == ["Flat: Umherwandern"]
    (alert,) = furnished.of("wandering_started")
    assert alert["reason"].endswith("was hier üblich ist, ist noch nicht bekannt.")
    assert alert["reason"] in anna.last_text
    entities = er.async_entries_for_config_entry(er.async_get(hass), furnished.entry.entry_id)
    check = next(each.entity_id for each in entities if each.translation_key == "sensor_check")
    assert furnished.attributes(check)["friendly_name"] == "Flat Sensorprüfung"
    assert furnished.attributes(check)["signals"][0].startswith("Diese Sensoren ermöglichen")


async def test_each_contact_has_their_own_language_and_clock(hass, furnished, new_phone):
    await hass.config.async_update(country="US")
    settings = [{}, {"clock": "24"}, {"language": "fr"}, {"language": "nl", "clock": "12"}]
    phones = [await new_phone(f"Phone {number}") for number in range(len(settings))]
    for phone, own in zip(phones, settings, strict=True):
        add_contact(furnished, phone.name, phone.key, morning_summary=True, **own)
    await furnished.start()
    await furnished.wander()
    starts = [r"Alert at 12:0\d PM: ", r"Alert at 12:0\d: ", r"Alerte à 12:0\d\s: ", r".* p\.m\.: "]
    assert all(map(re.match, starts, (phone.last_text for phone in phones)))
    await phones[2].press("Prendre en charge")
    assert phones[3].last_text.startswith("Bevestigd door Phone 2.")
    await furnished.rest()
    await furnished.wait(21 * 3600)
    await furnished.wait(60)
    for phone, title, recap in (
        (phones[0], "Flat: Morning summary", "PM: Wandering."),
        (phones[2], "Flat\xa0: Résumé du matin", "Déambulation."),
    ):
        assert recap in phone.messages[phone.titles.index(title)]["message"]
    await furnished.call("switch.turn_on", "switch.flat_away")
    await furnished.wait(1)
    assert (
        "tot vr 17 jan 2031, 6:00 p.m., of"
        in phones[3].messages[phones[3].titles.index("Flat: Afwezig")]["message"]
    )


@pytest.mark.parametrize(
    ("profile", "expected"),
    [
        ({"language": "es-419", "time_format": "24"}, {"language": "es", "clock": "24"}),
        ({"language": "pl", "time_format": "language"}, {}),
        (None, {}),
    ],
)
async def test_a_new_phone_starts_with_its_users_profile(
    hass, hass_admin_user, furnished, new_phone, profile, expected
):
    await (await async_user_store(hass, hass_admin_user.id)).async_set_item("language", profile)
    first, later = await new_phone("First"), await new_phone("Later")
    form = await hass.config_entries.flow.async_init("travel_patterns", context={"source": "user"})
    home = {"name": "Mum", "motion_sensors": list(SENSORS.values())}
    done = await pass_forms(hass, form, user=home, contacts={"first_contacts": [first.key]})
    entry, flows = done["result"], hass.config_entries.subentries
    form = await flows.async_init((entry.entry_id, "contact"), context={"source": "user"})
    await flows.async_configure(form["flow_id"], {"target": later.key, "language": "de"})
    assert [
        {key: each.data[key] for key in ("language", "clock") if key in each.data}
        for each in entry.subentries.values()
    ] == [expected, expected | {"language": "de"}]
