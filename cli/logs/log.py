"""A log and its home file together: the home, its readings, and what had to be assumed."""

import re
import sys
from collections.abc import Iterator, Sequence
from datetime import UTC
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from travel_patterns.engine.home import Home, Sensor, SensorKind
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.units import Times

from ..errors import FileError, shown
from ..home_file import MOST_SENSORS, HomeFile, read_home_file
from .columns import Columns, read_columns
from .readings import Readings
from .values import OFF, ON, OTHER, UNAVAILABLE, USED

_MOST_NAMED = 8

# CASAS codes for lights, doors, items, temperature, power, fans and the experimenter's switch.
_CASAS_OTHER = re.compile(r"(L[LS]?|D|I|T|P|F|E)\d{2,}|.*(light|temp)", re.IGNORECASE)
_ENTITY_MOTION = re.compile(r"binary_sensor\..*(motion|occupancy|presence)(_\d+)?", re.IGNORECASE)
_ENTITY_OTHER = re.compile(
    r"(?!binary_sensor\.).*|.*[._](door|window|contact|opening|battery|tamper|smoke|leak|moisture"
    r"|light|update|connectivity|plug|power|problem|vibration)(_(?!.*(motion|pir)).*)?",
    re.IGNORECASE,
)


class Log:
    """Iterates over the readings of the home's sensors, in time order."""

    def __init__(
        self, path: Path, home_path: Path | None = None, *, with_labels: bool = False
    ) -> None:
        described = read_home_file(home_path) if home_path else HomeFile()
        columns = read_columns(path, described.time_zone, with_labels=with_labels)
        self.labels = columns.labels
        self.notes: list[str] = []
        if described.time_zone is None:
            self.notes.append("No time zone was given in a home file, so times are in UTC.")
        sensors = described.sensors or self._assume_sensors(path, columns)
        self.home = Home(sensors, described.time_zone or UTC, described.roles, **described.settings)

        known = {sensor_id.casefold(): sensor_id for sensor_id in sensors}
        home_ids = [known.get(sensor_id.casefold(), "") for sensor_id in columns.sensor_ids]
        in_home = np.array(list(map(bool, home_ids)))[columns.sensors]
        if not columns.is_history:
            _mark_uses(columns, [sensors.get(sensor_id) for sensor_id in home_ids])
        is_used = in_home & (columns.values != OTHER)
        heard = {
            home_ids[i] for i in _sensors_of(columns, is_used & (columns.values != UNAVAILABLE))
        }
        if not heard & self.home.locating_sensors().keys():
            cause = (
                f"has no on or off from the motion sensors of {home_path}; "
                f"its sensors are {some(columns.sensor_ids)}"
            )
            raise FileError(path, cause)
        self._readings = Readings(columns, is_used, home_ids)
        times = self.row_times
        self._rows, self.start, self.end = len(times), float(times[0]), float(times[-1])

        if columns.title_lines:
            self.notes.append(f"Title lines skipped: {columns.title_lines}.")
        if skipped := np.count_nonzero(~in_home):
            others = sorted(each for each in columns.sensor_ids if each.casefold() not in known)
            self.notes.append(f"Rows of other sensors skipped: {skipped:,} ({some(others)}).")
        if unread := np.count_nonzero(in_home & ~is_used):
            self.notes.append(f"Rows skipped for a value that is neither on nor off: {unread:,}.")
        if silent := sorted(self.home.locating_sensors().keys() - heard):
            self.notes.append(f"Motion sensors with no on or off in the log: {some(silent)}.")

    @property
    def row_times(self) -> Times:
        """The times of the home's own rows, without those that were repeated."""
        return self._readings.row_times

    def print_notes(self) -> None:
        """Say on standard error what was assumed or skipped."""
        for note in self.notes:
            print(note, file=sys.stderr)

    def __len__(self) -> int:
        return self._rows

    def __iter__(self) -> Iterator[Reading]:
        return iter(self._readings)

    def _assume_sensors(self, path: Path, columns: Columns) -> dict[str, Sensor]:
        switching = _sensors_of(columns, (columns.values == ON) | (columns.values == OFF))
        ids = [columns.sensor_ids[index] for index in switching]
        found = sorted(each for each in ids if _may_be_motion(each, is_entity=columns.is_history))
        if not found:
            cause = (
                f"none of its sensors ({some(columns.sensor_ids)}) looks like a motion sensor "
                "that goes on and off; name them in a home file, with --home"
            )
            raise FileError(path, cause)
        if len(found) > MOST_SENSORS:
            cause = (
                f"{len(found):,} of its sensors look like motion sensors, and a home may have "
                f"{MOST_SENSORS:,} at most; name those of one home in a home file, with --home"
            )
            raise FileError(path, cause)
        self.notes.append(
            f"No home file lists the sensors, so these {len(found)} are assumed to be "
            f"motion sensors, each in its own room: {some(found)}."
        )
        return {sensor_id: Sensor(room=sensor_id) for sensor_id in found}


def _sensors_of(columns: Columns, is_chosen: NDArray[np.bool_]) -> list[int]:
    """Return the sensors that have any of the chosen rows."""
    occurs = np.zeros(len(columns.sensor_ids), bool)
    occurs[columns.sensors[is_chosen]] = True
    return [int(index) for index in np.flatnonzero(occurs)]


def _mark_uses(columns: Columns, sensors: list[Sensor | None]) -> None:
    """A CASAS tap, burner or item reports only when it is used, whatever its value."""
    is_object = np.array([bool(each and each.kind is SensorKind.OBJECT) for each in sensors])
    columns.values[is_object[columns.sensors] & (columns.values == OTHER)] = USED


def _may_be_motion(sensor_id: str, *, is_entity: bool) -> bool:
    if not is_entity:
        return not _CASAS_OTHER.fullmatch(sensor_id)
    return bool(_ENTITY_MOTION.fullmatch(sensor_id)) or not _ENTITY_OTHER.fullmatch(sensor_id)


def some(names: Sequence[str]) -> str:
    """List the first few names, and count the rest."""
    first = ", ".join(map(shown, names[:_MOST_NAMED]))
    return first if len(names) <= _MOST_NAMED else f"{first} and {len(names) - _MOST_NAMED} more"
