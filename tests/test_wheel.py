"""The wheel holds the whole command, which needs only the packages that it asks for."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from zipfile import ZipFile

import pytest

from tests.helpers import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
FOLDERS = PROJECT["tool"]["setuptools"]["package-dir"]
LOG = "".join(f"2025-01-06 10:00:0{step} M{step % 2} ON\n" for step in range(6))
RUN = """
import sys
from importlib.metadata import Distribution

wheel, absent, *sys.argv[1:] = sys.argv[1:]
sys.path.insert(0, wheel)
sys.modules.update(dict.fromkeys(absent.split()))
(command,) = next(iter(Distribution.discover(path=[wheel]))).entry_points
main = command.load()
assert sys.modules[main.__module__].__file__.startswith(wheel)
sys.exit(main())
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Build in a copy, since setuptools would pack whatever an earlier build left behind."""
    source = tmp_path_factory.mktemp("source")
    for folder in FOLDERS.values():
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True)
    with ZipFile(next(source.glob("dist/*.whl"))) as archive:
        archive.extractall(unpacked := tmp_path_factory.mktemp("wheel"))
    return unpacked


@pytest.fixture
def installed(wheel, tmp_path):
    """Run the wheel's command where no other package can be imported."""
    asked_for = {re.match(r"[\w-]+", each)[0] for each in PROJECT["project"]["dependencies"]}
    asked_for |= {"travel-patterns", "six"}  # which python-dateutil asks for
    absent = [
        module
        for module, distributions in packages_distributions().items()
        if asked_for.isdisjoint(map(str.lower, distributions))
    ]
    assert {"homeassistant", "onnxruntime"} <= set(absent)
    (tmp_path / "log.txt").write_text(LOG)

    def run(*arguments, also_absent=()):
        command = [sys.executable, "-c", RUN, wheel, " ".join([*absent, *also_absent]), *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def files_in(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in paths if "__pycache__" not in path.parts}


@pytest.mark.parametrize("package", FOLDERS)
def test_holds_every_file(wheel, package):
    assert files_in(wheel.joinpath(*package.split("."))) == files_in(ROOT / FOLDERS[package])


def test_replays_without_home_assistant_or_pytorch(installed):
    done = installed("replay", "log.txt", "--json")
    assert done.returncode == 0, done.stderr
    records = map(json.loads, done.stdout.splitlines())
    assert [record["pattern"] for record in records if record["type"] == "episode"] == ["pacing"]


def test_writes_a_report(installed, tmp_path):
    done = installed("report", "log.txt", "--html", "report.html", "--language", "de")
    assert done.returncode == 0, done.stderr
    assert 'lang="de"' in (tmp_path / "report.html").read_text()


def test_help_needs_no_package_at_all(installed):
    assert "replay" in installed("--help", also_absent=["numpy", "yaml", "tqdm"]).stdout


@pytest.mark.parametrize(("command", "extra"), [("train", "training"), ("evaluate", "evaluation")])
def test_says_which_extra_a_command_lacks(installed, command, extra):
    (line,) = installed(command, "log.txt").stderr.splitlines()
    assert f".[{extra}]" in line
