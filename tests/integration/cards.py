"""A browser's side of the websocket."""

from itertools import count

import pytest
from aiohttp import web


class Cards:
    def __init__(self, flat, client):
        self._flat, self._client, self._ids = flat, client, count(1)
        self.updates = {}  # by subscription

    async def ask(self, command, **fields):
        """Return the answer's whole message."""
        own = next(self._ids)
        await self._client.send_json({"id": own, "type": command, **fields})
        while (message := await self._client.receive_json())["type"] == "event":
            self.updates.setdefault(message["id"], []).append(message["event"])
        assert message["id"] == own
        return message

    async def result(self, command, **fields):
        message = await self.ask(f"travel_patterns/{command}", **fields)
        assert message["success"], message
        return message["result"]

    async def error(self, command, **fields):
        return (await self.ask(f"travel_patterns/{command}", **fields))["error"]

    async def subscribe(self, view, **query):
        message = await self.ask("travel_patterns/subscribe", view=view, **query)
        assert message["success"], message
        return message["id"]

    async def latest(self, subscription, wait=0):
        """Return the last update, after so many seconds."""
        await self._flat.settle()
        await self._flat.wait(wait)
        await self.ask("ping")
        return self.updates[subscription][-1]

    async def view(self, view, **query):
        subscription = await self.subscribe(view, **query)
        update = await self.latest(subscription)
        await self.ask("unsubscribe_events", subscription=subscription)
        return update.get("data", update)

    async def call(self, action, entity_id, **fields):
        domain, service = action.split(".")
        target = {"entity_id": entity_id}
        return await self.ask(
            "call_service", domain=domain, service=service, target=target, service_data=fields
        )


@pytest.fixture
def open_cards(hass, hass_ws_client, hass_owner_user, monkeypatch):
    """Connect as a user who is no administrator, unless another group is given."""

    # The clock leaps, which would pass for a browser that no longer answers.
    monkeypatch.setattr(web.WebSocketResponse, "_send_heartbeat", lambda _: None)

    async def connect(flat, group="system-users"):
        user = await hass.auth.async_create_user("Anna", group_ids=[group])
        refresh = await hass.auth.async_create_refresh_token(user, "https://example.com/")
        cards = Cards(
            flat, await hass_ws_client(hass, hass.auth.async_create_access_token(refresh))
        )
        cards.user = user
        return cards

    return connect
