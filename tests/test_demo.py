"""The demo, in a real Home Assistant."""

import json
import re
import subprocess
import sys
import time

import psutil
import pytest

from demo.client import call, log_in
from tests.helpers import ROOT


@pytest.mark.timeout(400)
@pytest.mark.usefixtures("socket_enabled")
def test_it_opens_with_a_history_and_a_test_alert_arrives_on_loopback():
    command = [sys.executable, "-m", "demo", "--port", "0", "--days", "4"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as demo:
        try:
            announced = demo.stdout.readline() + demo.stdout.readline()
            assert "simulating 4 days" in announced
            address = re.search(r"http://127\.0\.0\.1:\d+", announced)[0]
            (home_assistant,) = psutil.Process(demo.pid).children()
            sockets = home_assistant.net_connections()
            assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}

            bearer = f"Bearer {log_in(address)}"
            for _ in range(60):
                listed = call(address + "/api/states", Authorization=bearer)
                states = {state["entity_id"]: state for state in listed}
                activity = states["sensor.simulated_flat_current_activity"]["attributes"]
                status = states["sensor.simulated_flat_status"]["state"]
                if "activities" in activity and status != "cannot_see":
                    break
                time.sleep(0.5)
            assert status != "cannot_see"
            assert activity["days_learned"] >= 4
            assert states["sensor.simulated_flat_got_up"]["state"].startswith("20")
            page = (ROOT / "demo/config/behind_the_scenes.yaml").read_text()
            assert set(re.findall(r"\w+\.\w+_\w+", page)) <= states.keys()

            press = json.dumps({"entity_id": "button.simulated_flat_send_test_alert"})
            call(address + "/api/services/button/press", press, Authorization=bearer)
            phone = call(address + "/api/states/notify.stand_in_phone", Authorization=bearer)
            assert phone["attributes"]["messages"][0].startswith("Simulated flat: Test alert")
        finally:
            demo.terminate()
    assert not home_assistant.is_running()
