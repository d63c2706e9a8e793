"""Manifest, translations and icons agree with the code."""

import json
import re
import tomllib

import numpy as np
from homeassistant.const import MAJOR_VERSION, MINOR_VERSION
from homeassistant.helpers import entity_registry as er
from packaging.requirements import Requirement
from PIL import Image

from tests.helpers import INTEGRATION, ROOT

from .conftest import LAST, ROOM, WALK

TEXTS, ICONS, MANIFEST = (
    json.loads((INTEGRATION / name).read_text())
    for name in ("translations/en.json", "icons.json", "manifest.json")
)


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


async def test_entities_have_their_texts_and_icons(hass, flat):
    await flat.walk("AB")
    entities = er.async_entries_for_config_entry(er.async_get(hass), flat.entry.entry_id)
    keys = {(entity.domain, entity.translation_key) for entity in entities}
    for file in (TEXTS, ICONS):
        assert {(domain, key) for domain, each in file["entity"].items() for key in each} == keys
    common = {"friendly_name", "device_class", "options", "event_types"}
    for entity in (e for e in entities if e.entity_id in (LAST, ROOM, WALK)):
        texts = TEXTS["entity"][entity.domain][entity.translation_key]
        assert texts["state_attributes"].keys() == flat.attributes(entity.entity_id).keys() - common
    assert (
        list(TEXTS["entity"]["sensor"]["last_pattern"]["state"]) == flat.attributes(LAST)["options"]
    )


async def test_forms_have_their_texts(hass, flat):
    entries = hass.config_entries
    for section, form in (
        ("config", await entries.flow.async_init("travel_patterns", context={"source": "user"})),
        ("config", await flat.entry.start_reconfigure_flow(hass)),
        ("options", await entries.options.async_init(flat.entry.entry_id)),
    ):
        texts = TEXTS[section]["step"][form["step_id"]]
        fields = [str(field) for field in form["data_schema"].schema]
        assert list(texts["data"]) == list(texts["data_description"]) == fields
    flow = (INTEGRATION / "config_flow.py").read_text()
    assert set(re.findall(r'errors\[\w+\] = "(\w+)"', flow)) == TEXTS["config"]["error"].keys()
