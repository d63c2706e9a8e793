"""Which signals a home's sensors allow, and why not the others."""

from collections import defaultdict

from ..home import Home, RoomRole, SensorKind
from ..records import Phrase


def watched_roles(home: Home) -> dict[str, RoomRole]:
    """Return the role of each room that has a motion sensor."""
    return {room: home.role_of(room) for room in home.locating_sensors().values()}


def exit_doors(home: Home) -> dict[str, str]:
    """Return the room of each exit door."""
    return {key: s.room for key, s in home.sensors.items() if s.kind is SensorKind.EXIT}


def signals_allowed(home: Home) -> dict[str, Phrase | None]:
    """Return None for each signal that is allowed, and else what it lacks."""
    roles = list(watched_roles(home).values())
    lacks = {
        "motion": not roles,
        "two_rooms": len(roles) < 2,
        "three_rooms": len(roles) < 3,
        "door": not exit_doors(home),
        "bedroom": RoomRole.BEDROOM not in roles,
        "bathroom": RoomRole.BATHROOM not in roles,
        "no_pet": home.pet,
    }
    needs = {
        "wandering": ("two_rooms",),
        "inactivity": ("motion",),
        "night_exit": ("door",),
        "long_bathroom_stay": ("bathroom", "two_rooms"),
        "long_outing": ("door",),
        "outings": ("door",),
        "sleep": ("bedroom", "two_rooms"),
        "night_trips": ("bedroom", "bathroom", "no_pet"),
        "visitors": ("three_rooms", "no_pet"),
    }
    return {
        signal: next((Phrase(f"needs_{n}", {"signals": [signal]}) for n in its if lacks[n]), None)
        for signal, its in needs.items()
    }


def describe_signals(home: Home) -> list[Phrase]:
    """Return a sentence for what is allowed, and one for each lack."""
    by_key = defaultdict(list)
    for signal, lack in signals_allowed(home).items():
        by_key[lack.key if lack else "allows"].append(signal)
    return [Phrase(key, {"signals": by_key[key]}) for key in sorted(by_key)]
