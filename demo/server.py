"""Runs a real Home Assistant on loopback, in a temporary folder, with the simulated flat in it."""

import json
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from .history import fill_store, history_until, history_until_today
from .life import DOOR, ROOM_NAMES, SENSORS, Life

DASHBOARD = "travel-demo"

_LOOPBACK = "127.0.0.1"
_HERE = Path(__file__).parent
_SECONDS_TO_START = 300
_HISTORY = "simulated"


class DemoError(Exception):
    """Home Assistant didn't start, or has stopped. It comes with its log."""


@dataclass(frozen=True)
class Options:
    """What the demo is made of."""

    port: int = 8123  # Another is taken if it is in use.
    days: int = 91  # of history before today; 0 is a home that has seen nothing yet
    time_zone: str = "Europe/London"
    python: str = sys.executable  # one that has Home Assistant
    is_live: bool = True  # Or else the sensors stay off until something else sets them.


@dataclass(frozen=True)
class Demo:
    """One that is running."""

    address: str
    config: Path
    process: subprocess.Popen[bytes]

    def wait(self) -> None:
        """Return when Home Assistant has been shut down."""
        if self.process.wait():
            raise self.failure("Home Assistant has stopped.")

    def wait_for(self, name: str) -> Path:
        """Return a file of the configuration folder, once it is there."""
        file, deadline = self.config / name, time.monotonic() + _SECONDS_TO_START
        while not file.exists():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise self.failure("Home Assistant did not start.")
            time.sleep(0.1)
        return file

    def failure(self, what: str) -> DemoError:
        """Return an error with Home Assistant's log."""
        return DemoError(f"{(self.config / 'output.log').read_text()}\n{what}")


@contextmanager
def running(options: Options, prepare: Callable[[Path], None] | None = None) -> Iterator[Demo]:
    """Start it, and stop it again. `prepare` may add to the configuration folder first."""
    port = _free_port(options.port)
    with TemporaryDirectory(prefix="travel-patterns-demo-") as folder:
        config = Path(folder)
        _lay_out(config, port, options.time_zone)
        if prepare:
            prepare(config)
        command = [options.python, "-I", "-m", "homeassistant", "--skip-pip", "--config", folder]
        with (
            (config / "output.log").open("w") as output,
            subprocess.Popen(command, stdout=output, stderr=output) as process,
        ):
            try:
                demo = Demo(f"http://{_LOOPBACK}:{port}", config, process)
                _move_in(demo, options)
                demo.wait_for("ready")
                yield demo
            finally:
                process.terminate()


def _free_port(preferred: int) -> int:
    try:
        server = socket.create_server((_LOOPBACK, preferred))
    except (OSError, OverflowError):
        server = socket.create_server((_LOOPBACK, 0))
    with server:
        return int(server.getsockname()[1])


def _lay_out(config: Path, port: int, time_zone: str) -> None:
    shutil.copytree(_HERE / "config", config, dirs_exist_ok=True)
    integration = Path("custom_components", "travel_patterns")
    shutil.copytree(_HERE.parent / integration, config / integration)
    (config / "time_zone.yaml").write_text(json.dumps(time_zone))
    rooms = {SENSORS[room]: [room, name] for room, name in ROOM_NAMES.items()}
    (config / "flat.json").write_text(json.dumps({"motion": rooms, "door": DOOR}))
    stores = {
        # In YAML, the address would be on trial, and revert to all interfaces after five minutes.
        "http": (1, {"server_host": [_LOOPBACK], "server_port": port}),
        # Or the name resolver would join multicast DNS on the real network.
        "core.network": (1, {"configured_adapters": ["lo", "lo0"]}),
        "onboarding": (4, {"done": ["user", "core_config", "analytics", "integration"]}),
        "frontend.system_data": (1, {"core": {"default_panel": DASHBOARD}}),
    }
    (config / ".storage").mkdir()
    for key, (version, data) in stores.items():
        stored = {"key": key, "version": version, "data": data}
        (config / ".storage" / key).write_text(json.dumps(stored))


def _move_in(demo: Demo, options: Options) -> None:
    """Simulate the past while Home Assistant starts, and hand it the resident's future."""
    zone = ZoneInfo(options.time_zone)
    life = Life(options.days, datetime.now(zone).date(), zone)
    if options.days:
        history_until_today(life)
    lasting_ids = json.loads(demo.wait_for("sensors.json").read_text())
    now = time.time()
    if options.days:
        store = demo.config / ".storage" / "travel_patterns" / f"{_HISTORY}.db"
        fill_store(store, history_until(life, now), lasting_ids)
    readings = life.restless_readings(now) if options.is_live else []
    future = {"history": _HISTORY, "readings": readings}
    (partial := demo.config / "future.part").write_text(json.dumps(future))
    partial.rename(demo.config / "future.json")
