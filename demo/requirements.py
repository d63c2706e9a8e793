"""Prints the packages that the installed Home Assistant needs to run the demo."""

import json
from collections.abc import Iterable
from importlib.resources import files

from homeassistant.bootstrap import CORE_INTEGRATIONS, DEFAULT_INTEGRATIONS

_ALSO_LOADED = ("history", "logbook", "recorder")


def requirements(domains: Iterable[str]) -> set[str]:
    """Collect what these integrations require, with all that they may import."""
    waiting, seen, found = set(domains), set(), set()
    while waiting:
        seen.add(domain := waiting.pop())
        manifest = json.loads(
            files("homeassistant").joinpath("components", domain, "manifest.json").read_text()
        )
        found.update(manifest.get("requirements", ()))
        waiting |= {*manifest.get("dependencies", ()), *manifest.get("after_dependencies", ())}
        waiting -= seen
    return found


if __name__ == "__main__":
    print(
        *sorted(requirements({*CORE_INTEGRATIONS, *DEFAULT_INTEGRATIONS, *_ALSO_LOADED})), sep="\n"
    )
