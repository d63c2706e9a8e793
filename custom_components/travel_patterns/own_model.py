"""A model of the owner's, in place of the shipped one.

It is kept beside the home's history, where an update through HACS doesn't reach it.
"""

import copy
from pathlib import Path

from homeassistant.components.file_upload import process_uploaded_file
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError, write_utf8_file_atomic
from homeassistant.util.hass_dict import HassKey

from .const import CONF_OWN_MODEL, DOMAIN
from .engine.travel.classifier import Classifier
from .engine.travel.model_file import ModelError
from .engine.travel.vetting import load_vetted
from .issues import Issue, IssueSlot
from .memory.files import path_of
from .threads import BACKGROUND, async_run_on

_SHIPPED: HassKey[Classifier] = HassKey(f"{DOMAIN}_classifier")


async def async_get_classifier(hass: HomeAssistant, entry: ConfigEntry) -> Classifier:
    """Return a home's classifier, which follows the home's options until it is unloaded."""
    shipped = await _async_get_shipped(hass)
    classifier, issue = copy.copy(shipped), IssueSlot(hass, entry)
    in_use = None

    async def async_follow_options(hass: HomeAssistant, entry: ConfigEntry) -> None:
        nonlocal in_use
        if (wanted := entry.options.get(CONF_OWN_MODEL)) == in_use:
            return
        model, problem = shipped, None
        if wanted:
            try:
                model = await hass.async_add_executor_job(load_vetted, _path_of(hass, entry))
            except ModelError as error:
                problem = Issue("own_model_refused", details=(str(error),))
        classifier.switch_to(model)
        issue.async_show(problem)
        in_use = wanted

    await async_follow_options(hass, entry)
    entry.async_on_unload(entry.add_update_listener(async_follow_options))
    return classifier


def install_model(hass: HomeAssistant, entry: ConfigEntry, upload_id: str) -> str:
    """Check and keep an uploaded model, and return a name for it. This blocks.

    On ModelError, the model that was there stays.
    """
    path = _path_of(hass, entry)
    try:
        with process_uploaded_file(hass, upload_id) as uploaded:
            load_vetted(uploaded)
            content = uploaded.read_bytes()
        path.parent.mkdir(parents=True, exist_ok=True)
        write_utf8_file_atomic(str(path), content, private=True, mode="wb")
    except ValueError as error:  # The form still shows a file that was refused and deleted.
        raise ModelError(path, "the file must be cleared, or chosen again") from error
    except (OSError, WriteError) as error:
        raise ModelError(path, f"the model can't be saved: {error}") from error
    # With the time, so that each upload changes the options.
    return f"{uploaded.name}, {dt_util.now():%Y-%m-%d %H:%M:%S}"


def delete_model(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Delete a home's own model, if it has one. This blocks."""
    _path_of(hass, entry).unlink(missing_ok=True)


def _path_of(hass: HomeAssistant, entry: ConfigEntry) -> Path:
    return path_of(hass, entry, "onnx")


@singleton(_SHIPPED, async_=True)
async def _async_get_shipped(hass: HomeAssistant) -> Classifier:
    return await async_run_on(hass, BACKGROUND, Classifier.load)
