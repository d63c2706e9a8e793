"""Runs the demo in a temporary folder, until it is interrupted."""

import json
import shutil
import signal
import socket
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

_LOOPBACK = "127.0.0.1"
_HERE = Path(__file__).parent
_SECONDS_TO_START = 180


def main() -> None:
    """Start Home Assistant, and say where it is."""
    parser = ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument("--port", type=int, default=8123, help="another is taken if it is in use")
    port = _free_port(parser.parse_args().port)
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda *_: sys.exit())
    with TemporaryDirectory(prefix="travel-patterns-demo-") as folder:
        config = Path(folder)
        _lay_out(config, port)
        print("Starting Home Assistant", flush=True)
        command = [sys.executable, "-P", "-m", "homeassistant", "--skip-pip", "--config", folder]
        log = config / "output.log"
        with (
            log.open("w") as output,
            subprocess.Popen(command, stdout=output, stderr=output) as process,
        ):
            try:
                if not _wait_for(config / "ready", process):
                    sys.exit(f"{log.read_text()}\nHome Assistant did not start.")
                print(f"Open http://{_LOOPBACK}:{port}/travel-demo (Ctrl+C stops it)", flush=True)
                if process.wait():
                    sys.exit(f"{log.read_text()}\nHome Assistant has stopped.")
            finally:
                process.terminate()


def _free_port(preferred: int) -> int:
    try:
        server = socket.create_server((_LOOPBACK, preferred))
    except (OSError, OverflowError):
        server = socket.create_server((_LOOPBACK, 0))
    with server:
        return int(server.getsockname()[1])


def _lay_out(config: Path, port: int) -> None:
    shutil.copytree(_HERE / "config", config, dirs_exist_ok=True)
    integration = Path("custom_components", "travel_patterns")
    shutil.copytree(_HERE.parent / integration, config / integration)
    stores = {
        # In YAML, the address would be on trial, and revert to all interfaces after five minutes.
        "http": (1, {"server_host": [_LOOPBACK], "server_port": port}),
        # Or the name resolver would join multicast DNS on the real network.
        "core.network": (1, {"configured_adapters": ["lo", "lo0"]}),
        "onboarding": (4, {"done": ["user", "core_config", "analytics", "integration"]}),
        "frontend.system_data": (1, {"core": {"default_panel": "travel-demo"}}),
    }
    (config / ".storage").mkdir()
    for key, (version, data) in stores.items():
        stored = {"key": key, "version": version, "data": data}
        (config / ".storage" / key).write_text(json.dumps(stored))


def _wait_for(marker: Path, process: subprocess.Popen[bytes]) -> bool:
    deadline = time.monotonic() + _SECONDS_TO_START
    while not marker.exists() and process.poll() is None and time.monotonic() < deadline:
        time.sleep(0.2)
    return marker.exists()


if __name__ == "__main__":
    main()
