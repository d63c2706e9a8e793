"""Generated homes: rooms with roles, and the doors between them."""

from random import Random

from travel_patterns.engine.home import RoomRole

FEWEST_ROOMS, MOST_ROOMS = 3, 12

# In the order in which a larger home gains them.
ROLES = {
    "living": RoomRole.LIVING,
    "bedroom": RoomRole.BEDROOM,
    "bathroom": RoomRole.BATHROOM,
    "kitchen": RoomRole.KITCHEN,
    "hall": RoomRole.HALL,
    "entry": RoomRole.ENTRY,
    "dining": RoomRole.OTHER,
    "landing": RoomRole.HALL,
    "study": RoomRole.OTHER,
    "utility": RoomRole.OTHER,
    "toilet": RoomRole.BATHROOM,
    "spare": RoomRole.OTHER,
}
# Where each room may open off, likeliest first. It opens off the living room if none is there.
_OPENS_OFF = {
    "bedroom": ("landing", "hall", "living"),
    "bathroom": ("landing", "hall", "bedroom", "living"),
    "kitchen": ("hall", "living"),
    "hall": ("living",),
    "entry": ("hall", "living"),
    "dining": ("kitchen", "living", "hall"),
    "landing": ("hall",),
    "study": ("landing", "hall", "living"),
    "utility": ("kitchen", "hall"),
    "toilet": ("hall", "entry"),
    "spare": ("landing", "hall"),
}
_SECOND_DOOR_CHANCE = 0.2


def generate_plan(rng: Random, room_count: int) -> dict[str, list[str]]:
    """Return the rooms that adjoin each room. Some plans have circuits."""
    plan: dict[str, list[str]] = {room: [] for room in list(ROLES)[:room_count]}
    for room in list(plan)[1:]:
        choices = [other for other in _OPENS_OFF[room] if other in plan]
        doors = rng.choices(choices, weights=[3**-rank for rank in range(len(choices))])
        if rng.random() < _SECOND_DOOR_CHANCE:
            doors.append(rng.choice(choices))
        for other in dict.fromkeys(doors):
            plan[room].append(other)
            plan[other].append(room)
    return plan
