import json
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings
from tqdm import tqdm

import custom_components.travel_patterns  # noqa: F401  # before the hass fixture claims the package
from travel_patterns.cli.main import main
from travel_patterns.engine.travel.classifier import Classifier

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
tqdm.monitor_interval = 0  # Home Assistant's fixtures object to its thread.


@pytest.fixture(scope="session")
def classifier():
    return Classifier.load()


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def records(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    def of_type(self, kind):
        return [record for record in self.records if record["type"] == kind]

    @property
    def paths(self):
        return [record["path"] for record in self.of_type("episode")]

    @property
    def error(self):
        assert (self.status, self.out) == (1, "")
        (line,) = self.err.splitlines()
        return line


@pytest.fixture
def command(capsys):
    def run(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def replay(command, tmp_path):
    def run(log, *options, home=None, name="log.txt"):
        (tmp_path / name).write_bytes(log if isinstance(log, bytes) else log.encode())
        if home is not None:
            (tmp_path / "home.yaml").write_text(home)
            options = (*options, "--home", tmp_path / "home.yaml")
        return command("replay", tmp_path / name, "--json", *options)

    return run
