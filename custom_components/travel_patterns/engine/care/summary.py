"""The morning summary: the present, last night and yesterday."""

from collections.abc import Iterator, Mapping

from ..records import GotUp, Phrase, Status, WentToBed
from ..units import HOUR
from .clock import Clock
from .watch import CareWatch


def morning_summary(
    now: float, status: Status, care: CareWatch, yesterday: Mapping[str, float], clock: Clock
) -> Iterator[Phrase]:
    """Yield its sentences. It tells only what was seen."""
    is_unseen = status is Status.RESTING and not care.last_seen
    yield Phrase("summary_unseen" if is_unseen else f"summary_{status}", {})
    if status is Status.AWAY:
        return
    if seen := care.last_seen:
        key = "summary_seen" if now - seen[0] < 20 * HOUR else "summary_seen_long_ago"
        values = {"room": seen[1], "clock": clock.text(seen[0]), "seconds": round(now - seen[0])}
        yield Phrase(key, values)
    in_bed, up = (care.latest.get(fact.type, 0) for fact in (WentToBed, GotUp))
    if now - in_bed < 20 * HOUR:
        if up > in_bed:
            yield Phrase("summary_slept", {"clock": clock.text(in_bed), "until": clock.text(up)})
        else:
            yield Phrase("summary_in_bed", {"clock": clock.text(in_bed)})
    if (trips := care.figures(now).get("night_trips")) is not None:
        yield Phrase("summary_trips", {"count": trips})
    if yesterday:
        values = {"active_seconds": 60 * yesterday["active_minutes"]}
        if minutes := yesterday.get("out_minutes"):
            yield Phrase("summary_day_out", {**values, "out_seconds": 60 * minutes})
        else:
            yield Phrase("summary_day", values)
        if minutes := yesterday.get("wandering_minutes"):
            yield Phrase("summary_wandering", {"seconds": 60 * minutes})
    if care.problems:
        yield Phrase("summary_sensors", {"sensors": sorted(care.problems)})
