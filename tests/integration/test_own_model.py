import pytest
from aiohttp import FormData

from tests.models import always_pacing, edited_model, scaled_scores

from .conftest import LAST
from .owner import act, add_again, remove

OPTIONS = {"episode_gap": 12}


@pytest.fixture
def upload(hass, hass_client, token, flat):
    async def submit(content, name="mine.onnx"):
        form = FormData()
        form.add_field("file", content, filename=name)
        response = await (await hass_client(token)).post("/api/file_upload", data=form)
        return await set_options(flat, model={"model_file": (await response.json())["file_id"]})

    return submit


async def set_options(flat, **answers):
    options = flat.hass.config_entries.options
    flow = await options.async_init(flat.entry.entry_id)
    result = await options.async_configure(flow["flow_id"], OPTIONS | answers)
    await flat.settle()
    return result


async def is_own_model_in_use(flat):
    await flat.walk("ABCD")
    assert flat.state(LAST) == "direct"
    return flat.events[-1].data["confidence"] < 0.5


@pytest.fixture(scope="module")
def hesitant():
    return edited_model(scaled_scores(0.01))


async def test_own_model_works_at_once_and_outlasts_restarts_and_other_options(
    hass, flat, upload, hesitant
):
    assert not await is_own_model_in_use(flat)
    assert (await upload(hesitant))["type"] == "create_entry"
    assert await is_own_model_in_use(flat)
    await set_options(flat, visit_hours=2)
    await flat.restart()
    assert await is_own_model_in_use(flat)
    assert flat.file.with_suffix(".onnx").read_bytes() == hesitant

    await upload(edited_model(scaled_scores(1)))  # under the same name
    assert not await is_own_model_in_use(flat)


async def test_own_model_is_taken_back_with_the_history_and_erased_with_it(flat, upload, hesitant):
    await upload(hesitant)
    await remove(flat)
    await add_again(flat)
    assert await is_own_model_in_use(flat)
    await act(flat, "erase")
    assert not await is_own_model_in_use(flat)
    assert (flat.file.with_suffix(".onnx").exists(), "own_model_refused" in flat.repairs) == (
        False,
        False,
    )


async def test_going_back_to_the_shipped_model(flat, upload, hesitant):
    await upload(hesitant)
    await set_options(flat, model={"shipped_model": True})
    assert not await is_own_model_in_use(flat)
    assert flat.entry.options == OPTIONS
    assert not flat.file.with_suffix(".onnx").exists()


async def test_refused_model_leaves_the_working_one(flat, upload, hesitant):
    await upload(hesitant)
    for content, cause in (
        (b"A letter to the doctor", "not an ONNX file"),
        (hesitant[:-100_000], "cut short"),
        (edited_model(always_pacing), "has learned too little"),
    ):
        result = await upload(content)
        assert result["errors"] == {"base": "model_refused"}
        assert cause in result["description_placeholders"]["refusal"]
    result = await set_options(flat, model={"model_file": "0" * 32})
    assert "chosen again" in result["description_placeholders"]["refusal"]
    await flat.restart()
    assert await is_own_model_in_use(flat)


async def test_model_damaged_on_disk_gives_way_to_the_shipped_one(flat, upload, hesitant):
    await upload(hesitant)
    flat.file.with_suffix(".onnx").write_bytes(hesitant[:1000])
    await flat.restart()
    assert not await is_own_model_in_use(flat)
    assert "cut short" in flat.repairs["own_model_refused"]["details"]
    await upload(hesitant)
    assert await is_own_model_in_use(flat)
    assert "own_model_refused" not in flat.repairs
