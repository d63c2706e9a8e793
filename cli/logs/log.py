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
from travel_patterns.engine.sensing.timing import LONGEST_HOLD

from ..errors import FileError
from ..home_file import HomeFile, read_home_file
from .columns import ALREADY_ON, CLOSED, OFF, ON, OPEN, OTHER, UNAVAILABLE, USED, read_columns

_IS_ON = {
    OFF: False,
    ON: True,
    CLOSED: False,
    OPEN: True,
    UNAVAILABLE: None,
    ALREADY_ON: True,
    USED: True,
}
_ROWS_AT_ONCE = 50_000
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
        self._columns = columns = read_columns(path, described.time_zone, with_labels=with_labels)
        self.row_times, self.labels = columns.times, columns.labels
        self.notes: list[str] = []
        if described.time_zone is None:
            self.notes.append("No time zone was given in a home file, so times are in UTC.")
        sensors = described.sensors or self._assume_sensors(path)
        self.home = Home(sensors, described.time_zone or UTC, described.roles, **described.settings)

        known = {sensor_id.casefold(): sensor_id for sensor_id in sensors}
        self._home_ids = [known.get(sensor_id.casefold(), "") for sensor_id in columns.sensor_ids]
        in_home = np.array([bool(sensor_id) for sensor_id in self._home_ids])[columns.sensors]
        self._mark_uses()
        self._is_used = in_home & (columns.values != OTHER)
        switched = columns.sensors[self._is_used & (columns.values != UNAVAILABLE)]
        heard = {self._home_ids[index] for index in np.unique(switched)}
        if not heard & self.home.locating_sensors().keys():
            cause = (
                f"has no on or off from the motion sensors of {home_path}; "
                f"its sensors are {some(columns.sensor_ids)}"
            )
            raise FileError(path, cause)
        self.start, self.end = float(columns.times[0]), float(columns.times[-1])
        self._note_omissions(int(np.count_nonzero(in_home)), heard)

    def print_notes(self) -> None:
        """Say on standard error what was assumed or skipped."""
        for note in self.notes:
            print(note, file=sys.stderr)

    def __len__(self) -> int:
        return int(np.count_nonzero(self._is_used))

    def __iter__(self) -> Iterator[Reading]:
        # CASAS sensors log ON only on motion, even the first time or after a lost OFF.
        every_on_is_motion = not self._columns.is_history
        latest = dict.fromkeys(self.home.sensors, Reading(-1, "", None))
        for time, index, value, has_lost_off in self._rows():
            sensor, is_on = self._home_ids[index], _IS_ON[value]
            reading, before = Reading(time, sensor, is_on), latest[sensor]
            if reading == before and not has_lost_off:
                continue
            if is_on and every_on_is_motion and before.is_on is not False:
                yield Reading(time, sensor, is_on=False)
            elif value == ALREADY_ON and before.is_on is False:
                yield Reading(time, sensor, is_on=None)
            latest[sensor] = reading
            yield reading
            if has_lost_off:
                latest[sensor] = Reading(time, sensor, is_on=False)
                yield latest[sensor]

    def _mark_uses(self) -> None:
        """A CASAS tap, burner or item reports only when it is used, whatever its value."""
        columns, sensors = self._columns, self.home.sensors
        is_object = [
            bool(each) and sensors[each].kind is SensorKind.OBJECT for each in self._home_ids
        ]
        if any(is_object) and not columns.is_history:
            columns.values[np.array(is_object)[columns.sensors] & (columns.values == OTHER)] = USED

    def _lost_offs(self) -> NDArray[np.bool_]:
        """Find the ONs that no OFF follows, which would pass for hours of movement."""
        columns = self._columns
        is_lost: NDArray[np.bool_] = columns.values == USED
        for index, sensor in enumerate(() if columns.is_history else self._home_ids):
            if sensor:
                rows = np.flatnonzero(self._is_used & (columns.sensors == index))
                is_on = np.append(columns.values[rows] == ON, True)
                silence = np.diff(columns.times[rows], append=self.end)
                is_lost[rows] |= is_on[:-1] & is_on[1:] & (silence > LONGEST_HOLD)
        return is_lost

    def _rows(self) -> Iterator[tuple[float, int, int, bool]]:
        columns, lost_offs = self._columns, self._lost_offs()
        for start in range(0, len(columns.times), _ROWS_AT_ONCE):
            part = slice(start, start + _ROWS_AT_ONCE)
            used = self._is_used[part]
            yield from zip(
                columns.times[part][used].tolist(),
                columns.sensors[part][used].tolist(),
                columns.values[part][used].tolist(),
                lost_offs[part][used].tolist(),
                strict=True,
            )

    def _assume_sensors(self, path: Path) -> dict[str, Sensor]:
        columns = self._columns
        switching = np.unique(columns.sensors[np.isin(columns.values, (ON, OFF))])
        found = sorted(filter(self._may_be_motion, (columns.sensor_ids[i] for i in switching)))
        if not found:
            cause = (
                f"none of its sensors ({some(columns.sensor_ids)}) looks like a motion sensor "
                "that goes on and off; name them in a home file, with --home"
            )
            raise FileError(path, cause)
        self.notes.append(
            f"No home file lists the sensors, so these {len(found)} are assumed to be "
            f"motion sensors, each in its own room: {some(found)}."
        )
        return {sensor_id: Sensor(room=sensor_id) for sensor_id in found}

    def _may_be_motion(self, sensor_id: str) -> bool:
        if not self._columns.is_history:
            return not _CASAS_OTHER.fullmatch(sensor_id)
        return bool(_ENTITY_MOTION.fullmatch(sensor_id)) or not _ENTITY_OTHER.fullmatch(sensor_id)

    def _note_omissions(self, rows_in_home: int, heard: set[str]) -> None:
        columns = self._columns
        if columns.title_lines:
            self.notes.append(f"Title lines skipped: {columns.title_lines}.")
        if skipped := len(columns.times) - rows_in_home:
            ids = zip(columns.sensor_ids, self._home_ids, strict=True)
            others = sorted(sensor_id for sensor_id, home_id in ids if not home_id)
            self.notes.append(f"Rows of other sensors skipped: {skipped:,} ({some(others)}).")
        if unread := rows_in_home - len(self):
            self.notes.append(f"Rows skipped for a value that is neither on nor off: {unread:,}.")
        if silent := sorted(self.home.locating_sensors().keys() - heard):
            self.notes.append(f"Motion sensors with no on or off in the log: {some(silent)}.")


def some(names: Sequence[str]) -> str:
    """List the first few names, and count the rest."""
    shown = ", ".join(name if name.isprintable() else repr(name) for name in names[:_MOST_NAMED])
    return shown if len(names) <= _MOST_NAMED else f"{shown} and {len(names) - _MOST_NAMED} more"
