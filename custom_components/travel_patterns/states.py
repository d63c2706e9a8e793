"""Reads an entity's state as on, off or not known."""

from homeassistant.const import (
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_OFF,
    STATE_ON,
    Platform,
    UnitOfPower,
)
from homeassistant.core import State
from homeassistant.util.unit_conversion import PowerConverter

IN_USE_WATTS = 15  # above an appliance's standby, and below a small television

_IS_ON = {STATE_ON: True, STATE_OFF: False}


def is_on(state: State | None) -> bool | None:
    """Read a present state."""
    if state is None:
        return None
    return read(state.state, power_unit(state) if state.domain == Platform.SENSOR else None)


def read(value: str, unit: str | None) -> bool | None:
    """Read a state's text. With a unit of power, an appliance is on while it draws some."""
    if unit is None:
        return _IS_ON.get(value)
    try:
        return PowerConverter.convert(float(value), unit, UnitOfPower.WATT) > IN_USE_WATTS
    except ValueError:
        return None


def power_unit(state: State | None) -> str | None:
    """Return the unit of a power sensor, or None for anything else."""
    unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) if state else None
    return unit if unit in PowerConverter.VALID_UNITS else None
