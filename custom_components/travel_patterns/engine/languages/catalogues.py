"""Reads the languages' files. That happens on import, which Home Assistant does in a thread."""

import json
from collections.abc import Mapping
from importlib.resources import files

type Catalogue = Mapping[str, Mapping[str, str]]  # templates, by their part and their key

CODES = ("en", "de", "fr", "es", "nl")

_LIMITS = ("", "_rare", "_new", "_ceiling")  # how an overdue alert's limit came about


def _read(code: str) -> Catalogue:
    parts: dict[str, dict[str, str]] = json.loads(
        files(__package__).joinpath(f"{code}.json").read_bytes()
    )
    overdue, usual = parts.pop("overdue"), parts.pop("usual")
    parts["sentences"] |= {
        key + limit: sentence.replace("{usual}", usual.get(key + limit, usual[f"usual{limit}"]))
        for key, sentence in overdue.items()
        for limit in _LIMITS
    }
    return parts


CATALOGUES = {code: _read(code) for code in CODES}
