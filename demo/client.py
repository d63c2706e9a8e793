"""Talks to a running demo, which asks for no password."""

import json
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener


def call(url: str, body: str | None = None, **headers: str) -> Any:  # noqa: ANN401
    """Return the JSON that a request is answered with."""
    request = Request(url, body.encode() if body else None, headers)
    with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
        return json.load(response)


def log_in(address: str) -> str:
    """Return an access token of the demo's one user."""
    client = {"client_id": address + "/"}
    start = {**client, "handler": ["trusted_networks", None], "redirect_uri": address + "/"}
    code = call(address + "/auth/login_flow", json.dumps(start))["result"]
    grant = urlencode({**client, "grant_type": "authorization_code", "code": code})
    return str(call(address + "/auth/token", grant)["access_token"])
