"""The English of care's phrases."""

_DEAD = " (a dead sensor looks the same)."
_USUAL = {
    "": "; at this time the most is usually {usual_seconds}",
    "_rare": "; at this time they are seldom still there for long",
    "_new": "; what is usual here isn't known yet",
    "_ceiling": ", which is the most that you allow",
}
_OVERDUE = {
    "still": ("No movement for {seconds}, since {clock} in {room}", _DEAD),
    "still_anywhere": ("No movement for {seconds}, since {clock}", _DEAD),
    "still_or_out": (
        "No movement for {seconds}, since {clock} in {room}",
        " (an outing or a dead sensor looks the same).",
    ),
    "still_pet": ("No more movement than a pet makes for {seconds}, since {clock}", _DEAD),
    "bathroom": ("In {room} for {seconds}, since {clock}", "."),
    "long_outing": (
        "No movement for {seconds}, since an exit door was used at {clock}",
        " (a fall by the door looks the same).",
    ),
}
_CHANGES = {
    "night_trips": "{now:.2g} trips a night {period}, usually {usual:.2g}.",
    "sleep_minutes": "{now_time} in bed a night {period}, usually {usual_time}.",
    "seconds_between_rooms": "{now:.1f} s from room to room {period}, usually {usual:.1f} s.",
    "active_minutes": "{now_time} of movement a day {period}, usually {usual_time}.",
    "out_minutes": "{now_time} out of the home a day {period}, usually {usual_time}.",
    "wandering_minutes": "{now_time} of wandering a day {period}, usually {usual_time}.",
    "activity": "{name}: {now_time} a day {period}, usually {usual_time}.",
} | {
    f"share_{pattern}": f"{{now:.0%}} of walks were {pattern} {{period}}, usually {{usual:.0%}}."
    for pattern in ("direct", "pacing", "lapping", "random")
}

SIGNALS = {
    "wandering": "wandering alerts",
    "inactivity": "inactivity alerts",
    "night_exit": "night exit alerts",
    "long_bathroom_stay": "long bathroom stay alerts",
    "long_outing": "long outing alerts",
    "outings": "outings",
    "sleep": "bed times",
    "night_trips": "night trips",
    "visitors": "noticing visitors",
}
SENTENCES = {
    **{
        key + variant: seen + usual + caveat
        for key, (seen, caveat) in _OVERDUE.items()
        for variant, usual in _USUAL.items()
    },
    **{f"change_{measure}": sentence for measure, sentence in _CHANGES.items()},
    "long_outing_rare": "; at this time they are seldom out".join(_OVERDUE["long_outing"]),
    "bathroom_rare": "; at this time they are usually out in minutes".join(_OVERDUE["bathroom"]),
    "still_unwatched": "No movement has been seen for {seconds}, since {clock} in {room}; part of "
    "that time wasn't watched" + _DEAD,
    "not_up": "Not up by {clock}, after {seconds} in {room}; usually up by {usual_clock}.",
    "not_up_new": "Not up by {clock}, after {seconds} in {room}; what is usual isn't known yet.",
    "night_exit": "{sensor} opened at {clock}, and no movement followed inside within {seconds}.",
    "night_exit_pet": "{sensor} opened at {clock}; with a pet, movement inside proves nothing.",
    "night_door_open": "{sensor} has stood open for {seconds}, since {clock}, and it is night.",
    "unavailable": "No word from {sensors} for {seconds} (unavailable), so alerts may be missed.",
    "unavailable_many": "{count} sensors have been unavailable for {seconds}, so alerts may be "
    "missed.",
    "no_sensors": "The home has no motion sensor left, so nothing can be seen.",
    "engine_failed": "The analysis has failed, so alerts may be missed.",
    "sensor_silent": "Nothing has come from {sensor} for far longer than usual. Check its battery.",
    "sensor_stuck": "{sensor} has been on for hours without a break. Check its battery.",
    "sensor_flapping": "{sensor} keeps dropping out, or going on and off by itself. Check its "
    "battery and its ZigBee signal.",
    "sensor_low_battery": "The battery of {sensor} is low.",
    "allows": "These sensors allow {signals}.",
    "needs_motion": "Without a motion sensor, these are missing: {signals}.",
    "needs_two_rooms": "Without motion sensors in two rooms, these are missing: {signals}.",
    "needs_three_rooms": "Without motion sensors in three rooms, these are missing: {signals}.",
    "needs_door": "Without a sensor on the exit door, these are missing: {signals}.",
    "needs_bedroom": "Without a motion sensor in a bedroom, these are missing: {signals}.",
    "needs_bathroom": "Without a motion sensor in a bathroom, these are missing: {signals}.",
    "needs_no_pet": "With a pet, these are missing: {signals}.",
    "summary_active": "Up and about.",
    "summary_resting": "At home, and resting.",
    "summary_asleep": "Still in bed.",
    "summary_out": "Out of the home.",
    "summary_visitors": "Visitors seem to be there.",
    "summary_needs_attention": "An alert is open.",
    "summary_cannot_see": "The home can't be seen at present.",
    "summary_away": "Away, so nothing is watched.",
    "summary_unseen": "No movement has been seen yet.",
    "summary_seen": "Last seen at {clock} in {room}.",
    "summary_seen_long_ago": "Last seen {seconds} ago in {room}.",
    "summary_slept": "Went to bed at {clock} and got up at {until}.",
    "summary_in_bed": "Went to bed at {clock}.",
    "summary_trips": "Trips to the bathroom in the night: {count}.",
    "summary_day": "Yesterday had {active_seconds} of movement.",
    "summary_day_out": "Yesterday had {active_seconds} of movement, and {out_seconds} out.",
    "summary_wandering": "There was wandering for {seconds}.",
    "summary_sensors": "Please check {sensors}.",
}
