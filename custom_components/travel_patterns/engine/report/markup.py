"""Builds HTML and SVG, in which all text is escaped unless it was built here."""

from collections.abc import Iterable
from html import escape

type Content = str | Iterable[Content] | None


class Markup(str):
    """Text that is safe to put into a page as it is."""

    __slots__ = ()


def tag(name: str, /, *content: Content, **attributes: str | float | None) -> Markup:
    """Return an element. In an attribute's name, `_` stands for `-`, and is dropped at the end."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>{_joined(content)}</{name}>")


def _attribute(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 1):g}"


def _joined(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else escape(content)
    return "".join(map(_joined, content or ()))
