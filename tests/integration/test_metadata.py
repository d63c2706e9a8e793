"""Manifest, translations and icons agree with the code."""

import json
import re
import tomllib
from datetime import UTC

import numpy as np
import yaml
from homeassistant.components.frontend import DATA_EXTRA_MODULE_URL
from homeassistant.const import MAJOR_VERSION, MINOR_VERSION, Platform
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from packaging.requirements import Requirement
from PIL import Image

from custom_components.travel_patterns.alerting.incident import Stage
from custom_components.travel_patterns.engine.care.signals import signals_allowed
from custom_components.travel_patterns.engine.home import Home
from custom_components.travel_patterns.engine.languages.catalogues import CATALOGUES
from custom_components.travel_patterns.engine.records import (
    ALERT_TYPES,
    NOTICE_TYPES,
    Ending,
    Return,
    Status,
)
from tests.helpers import INTEGRATION, ROOT

from .family import add_contact

TEXTS, ICONS, MANIFEST = (
    json.loads((INTEGRATION / name).read_text())
    for name in ("translations/en.json", "icons.json", "manifest.json")
)
BUNDLE = (INTEGRATION / "frontend/cards.js").read_bytes()


def test_manifest_and_hacs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert list(MANIFEST) == ["domain", "name", *sorted(MANIFEST.keys() - {"domain", "name"})]
    assert (MANIFEST["domain"], MANIFEST["version"]) == (INTEGRATION.name, project["version"])
    (numpy,) = map(Requirement, MANIFEST["requirements"])
    assert numpy.name == "numpy"
    assert np.__version__ in numpy.specifier
    hacs = json.loads((ROOT / "hacs.json").read_text())
    assert hacs["homeassistant"] == f"{MAJOR_VERSION}.{MINOR_VERSION}.0"
    with Image.open(INTEGRATION / "brand" / "icon.png") as icon:
        assert icon.size == (256, 256)


def test_the_manifest_names_the_integrations_that_are_imported():
    source = "".join(file.read_text() for file in INTEGRATION.rglob("*.py"))
    imported = set(re.findall(r"homeassistant\.components(?:\.| import )(\w+)", source))
    own_platforms = {file.stem for file in INTEGRATION.glob("*.py")}
    always_there = {*Platform, "persistent_notification"}
    named = {*MANIFEST["dependencies"], *MANIFEST["after_dependencies"]}
    assert imported - own_platforms - always_there == named


async def test_the_cards_are_served_to_every_page(hass, furnished, hass_client_no_auth):
    assert await async_setup_component(hass, "frontend", {})
    await furnished.start()
    (address,) = hass.data[DATA_EXTRA_MODULE_URL].urls
    response = await (await hass_client_no_auth()).get(address)
    assert await response.read() == BUNDLE


async def test_entities_have_their_texts_and_icons(hass, flat):
    await flat.wander()
    await flat.wait(13)
    entities = er.async_entries_for_config_entry(er.async_get(hass), flat.entry.entry_id)
    keys = {(entity.domain, entity.translation_key) for entity in entities}
    for file in (TEXTS, ICONS):
        assert {(domain, key) for domain, each in file["entity"].items() for key in each} == keys
    common = {"friendly_name", "device_class", "options", "event_types"}
    common |= {"state_class", "last_reset", "unit_of_measurement"}
    for entity in entities:
        texts = TEXTS["entity"][entity.domain][entity.translation_key]
        attributes, named = flat.attributes(entity.entity_id), texts.get("state_attributes", {})
        assert attributes.keys() - common <= named.keys()
        if "options" in attributes:
            assert texts["state"].keys() == set(attributes["options"])
        if "event_types" in attributes:
            assert list(named["event_type"]["state"]) == attributes["event_types"]


async def test_forms_have_their_texts(hass, flat):
    entries, by_user = hass.config_entries, {"source": "user"}
    contact = add_contact(flat, "Anna", "action:sms")
    entries.async_update_entry(flat.entry, options={"own_model": "mine.onnx"})
    first = await entries.flow.async_init("travel_patterns", context=by_user)
    answers = {"name": "Mum", "motion_sensors": ["binary_sensor.a"]}
    config, contacts = TEXTS["config"], TEXTS["config_subentries"]["contact"]
    for section, form in (
        (config, first),
        (config, await entries.flow.async_configure(first["flow_id"], answers)),
        (config, [await entries.flow.async_configure(first["flow_id"], {}) for _ in "123"][-1]),
        (config, await flat.entry.start_reconfigure_flow(hass)),
        (TEXTS["options"], await entries.options.async_init(flat.entry.entry_id)),
        (
            contacts,
            await entries.subentries.async_init((flat.entry.entry_id, "contact"), context=by_user),
        ),
        (contacts, await flat.entry.start_subentry_reconfigure_flow(hass, contact.subentry_id)),
    ):
        texts = section["step"][form["step_id"]]
        fields = dict(form["data_schema"].schema)
        for name, part in texts.get("sections", {}).items():
            inner = list(fields.pop(name).schema.schema)
            assert list(part["data"]) == inner
        assert list(texts["data"]) == list(texts["data_description"]) == list(fields)
    assert tuple(TEXTS["selector"]["alerts"]["options"]) == ALERT_TYPES


async def test_actions_have_their_texts_and_icons(hass, flat):
    described = yaml.safe_load((INTEGRATION / "services.yaml").read_text())
    registered = hass.services.async_services_for_domain("travel_patterns")
    assert (
        described.keys()
        == registered.keys()
        == TEXTS["services"].keys()
        == ICONS["services"].keys()
    )
    for name, action in described.items():
        assert (action or {}).get("fields", {}).keys() == TEXTS["services"][name].get(
            "fields", {}
        ).keys()


def test_errors_and_repairs_have_their_texts():
    files = (file for file in INTEGRATION.rglob("*.py") if "engine" not in file.parts)
    source = "".join(file.read_text() for file in files)
    assert (
        set(re.findall(r'DOMAIN,\s+translation_key="(\w+)"', source)) == TEXTS["exceptions"].keys()
    )
    assert set(re.findall(r'Issue\("(\w+)"', source)) <= TEXTS["issues"].keys()
    assert {f"signal_{key}" for key in signals_allowed(Home({}, UTC))} <= CATALOGUES["en"][
        "texts"
    ].keys()
    put_together = {
        *ALERT_TYPES,
        *NOTICE_TYPES,
        *(f"over_{alert}" for alert in ALERT_TYPES),
        *(f"title_{stage}" for stage in Stage),
        *(f"log_alert_{Stage(how)}" for how in Ending),
        *(f"log_status_{status}" for status in Status),
        *(f"away_ended_{how}" for how in Return),
    }
    assert put_together <= CATALOGUES["en"]["texts"].keys()
