"""What an alert says: what was seen, and what is usual."""

import numpy as np

from ..home import Home
from ..records import Phrase
from .bout import Bout
from .features import is_night
from .norm import Norm


def reason_for(bout: Bout, norm: Norm | None, home: Home) -> Phrase:
    """Compare a bout with the ordinary spells in its two main rooms, by day or by night."""
    seconds = round(bout.last_seen - bout.start)
    values: dict[str, object] = {"rooms": list(bout.rooms), "seconds": seconds}
    if bout.pattern:
        values["pattern"] = bout.pattern.value
    if norm is None:
        return Phrase("wandering_new_home", values)
    values["night"] = night = bool(is_night(home, np.array([bout.start]))[0])
    one, other = sorted(bout.rooms[:2])
    if (usual := norm.usual.get((one, other, night))) is None:
        return Phrase("wandering_rare", values)
    key = "wandering_long" if seconds >= 1.3 * usual else "wandering_restless"
    return Phrase(key, {**values, "usual_seconds": usual})
