"""What an owner does with a home as a whole."""

from homeassistant.core import Context

from .conftest import SENSORS, pass_forms


async def act(flat, action, user=None):
    answer = await flat.hass.services.async_call(
        "travel_patterns",
        action,
        {} if action == "erase_removed" else {"config_entry_id": flat.entry.entry_id},
        blocking=True,
        context=Context(user_id=user and user.id),
        return_response=action == "export",
    )
    await flat.settle()
    return answer


async def add_again(flat, sensors=None, **answers_by_step):
    hass = flat.hass
    form = await hass.config_entries.flow.async_init("travel_patterns", context={"source": "user"})
    first = {"name": "Flat", "motion_sensors": sensors or list(SENSORS.values())}
    flat.entry = (await pass_forms(hass, form, user=first, **answers_by_step))["result"]


async def remove(flat):
    await flat.hass.config_entries.async_remove(flat.entry.entry_id)
