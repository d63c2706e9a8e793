"""The demo for the browser's tests: its resident keeps still, and it is evening there."""

import os
import signal
import sys
from datetime import UTC, datetime

from demo.server import Options, running

EVENING = 19  # so that today has something to show, and no test runs into midnight

if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    hours_west = (datetime.now(UTC).hour - EVENING + 12) % 24 - 12
    python = os.environ.get("HOME_ASSISTANT_PYTHON", sys.executable)
    options = Options(port=0, time_zone=f"Etc/GMT{hours_west:+}", python=python, is_live=False)
    with running(options) as demo:
        print(f"Running at {demo.address} in {demo.config}", flush=True)
        demo.wait()
