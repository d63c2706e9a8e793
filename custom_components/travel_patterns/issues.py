"""A home's entries on the Repairs page."""

from typing import NamedTuple

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN
from .texts import as_markdown_list


class Issue(NamedTuple):
    """What is wrong. The details are plain text."""

    key: str
    severity: ir.IssueSeverity = ir.IssueSeverity.WARNING
    details: tuple[str, ...] = ()


class IssueSlot:
    """Shows at most one issue on some subject, for as long as the home is loaded."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._shown_id: str | None = None
        self._shown: object = None
        entry.async_on_unload(lambda: self.async_show(None))

    @callback
    def async_show(self, issue: Issue | None) -> None:
        """Show an issue in place of the last one, or none."""
        if (issue, self._entry.title) == self._shown:
            return
        self._shown = issue, self._entry.title
        # An id for each key, so that ignoring a slight issue can't hide a grave one.
        issue_id = issue and _id_of(self._entry, issue)
        if self._shown_id and self._shown_id != issue_id:
            ir.async_delete_issue(self._hass, DOMAIN, self._shown_id)
        self._shown_id = issue_id
        if issue:
            async_raise_issue(self._hass, self._entry, issue)


@callback
def async_raise_issue(
    hass: HomeAssistant, entry: ConfigEntry, issue: Issue, *, until_confirmed: bool = False
) -> None:
    """Raise an issue. One about a past event stays, over restarts, until it is confirmed."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        _id_of(entry, issue),
        is_fixable=until_confirmed,
        is_persistent=until_confirmed,
        severity=issue.severity,
        translation_key=issue.key,
        translation_placeholders={
            "home": entry.title,  # only for titles, which are not Markdown
            "details": as_markdown_list(issue.details),
        },
    )


def _id_of(entry: ConfigEntry, issue: Issue) -> str:
    return f"{issue.key}_{entry.entry_id}"
