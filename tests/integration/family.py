"""Contacts for the tests: phones that the real companion integration pushes to, and others."""

from homeassistant.config_entries import ConfigSubentry
from homeassistant.helpers import device_registry as dr
from pytest_homeassistant_custom_component.common import MockConfigEntry


class Phone:
    def __init__(self, hass, pushes, name, system):
        self.hass, self.pushes = hass, pushes
        self.token = f"token-{len(hass.config_entries.async_entries('mobile_app'))}"
        self.name, self.system = name, system

    async def register(self, user):
        url = f"https://push.invalid/{self.token}"
        self.pushes.post(url, json={})
        self.entry = MockConfigEntry(
            domain="mobile_app",
            title=self.name,
            data={
                "app_data": {"push_token": self.token, "push_url": url},
                "app_id": "test",
                "app_name": "Test",
                "app_version": "1",
                "device_id": self.token,
                "device_name": self.name,
                "manufacturer": "Test",
                "model": "Test",
                "os_name": self.system,
                "os_version": "1",
                "supports_encryption": False,
                "user_id": user.id,
                "webhook_id": self.token,
            },
        )
        self.entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.hass.async_block_till_done()
        (device,) = dr.async_entries_for_config_entry(dr.async_get(self.hass), self.entry.entry_id)
        self.key = f"phone:{device.id}"
        return self

    @property
    def messages(self):
        return [
            body for _, _, body, _ in self.pushes.mock_calls if body["push_token"] == self.token
        ]

    @property
    def titles(self):
        return [message["title"] for message in self.messages]

    @property
    def rings(self):
        return sum("push" in message["data"] for message in self.messages)

    @property
    def last_text(self):
        return self.messages[-1]["message"]

    async def press(self, title, message=-1):
        buttons = self.messages[message]["data"]["actions"]
        (action,) = (button["action"] for button in buttons if button["title"].startswith(title))
        self.hass.bus.async_fire("mobile_app_notification_action", {"action": action})
        await self.hass.async_block_till_done(wait_background_tasks=True)


def add_contact(flat, name, key, turn="first", declined=(), **more):
    data = {"target": key, "turn": turn, "declined": list(declined), **more}
    contact = ConfigSubentry(data=data, subentry_type="contact", title=name, unique_id=key)
    flat.hass.config_entries.async_add_subentry(flat.entry, contact)
    return contact
