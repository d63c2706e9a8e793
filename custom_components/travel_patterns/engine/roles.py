"""What a room is used for, and a guess at that from its name."""

import re
import unicodedata
from enum import StrEnum


class RoomRole(StrEnum):
    """What a room is used for."""

    BEDROOM = "bedroom"
    BATHROOM = "bathroom"
    KITCHEN = "kitchen"
    LIVING = "living"
    HALL = "hall"
    ENTRY = "entry"
    OTHER = "other"


# English, German, French, Spanish and Dutch, without accents. The first role that fits is taken,
# so "bedroom toilet" is a bathroom. German and Dutch join words, so most parts match anywhere.
_NAMES = (
    (
        RoomRole.OTHER,
        r"closet(?<!water closet)|wardrobe|garden|outdoor|outside|garage|laundry|cupboard"
        r"|garten|waschkuche|jardin|tuin|bijkeuken|arriere cuisine|sala de (?:juegos|maquinas)",
    ),
    (
        RoomRole.BATHROOM,
        r"bath|toilet|shower|lavator|restroom|washroom|cloakroom|powder|en ?suite|water closet"
        r"|wet ?room|\bloo\b|wc\b|bad\b|badezimmer|dusch|\bklo\b|\bbains?\b|salle d ?eau|douche"
        r"|\bsdb\b|\bbanos?\b|\baseos?\b|ducha|lavabo|servicio|badkamer",
    ),
    # Nobody's own bed is there.
    (RoomRole.OTHER, r"guest|spare|\bgaste?|\bamis?\b|invit|huesped|logeer"),
    (
        RoomRole.ENTRY,
        r"entry|entrance|porch|foyer|vestibul|mud ?room|(?:front|back) ?door|eingang|windfang"
        r"|haustur|entree|entrada|recibidor|zaguan|ingang|voordeur|portaal",
    ),
    (
        RoomRole.HALL,
        r"hall|corr[ie]dor|landing|stair|passage|flur|diele|korridor|treppe|gang\b|couloir|palier"
        r"|escalier|degagement|pasillo|escalera|distribuidor|rellano|\bhal\b|overloop|\btrap",
    ),
    (
        RoomRole.BEDROOM,
        r"bed ?room|\bbed\b|sleep|schlaf|chambre|dormitorio|habitacion|recamara|alcoba|slaap",
    ),
    (RoomRole.KITCHEN, r"kitchen|kue?che|cuisine|cocina|keuken"),
    (
        RoomRole.LIVING,
        r"living|lounge|sitting|family|dining|front room|\bden\b|\btv\b|parlou?r|wohn(?!ung)|stube"
        r"|esszimmer|salon|sejour|a manger|\bsala\b|\bestar\b|comedor|woon|huiskamer|zitkamer"
        r"|eetkamer",
    ),
)


def guess_role(name: str) -> RoomRole:
    """Go by the words in a room's name, in any letter case, with or without accents."""
    plain = unicodedata.normalize("NFKD", name.replace("\u2019", " ")).encode("ascii", "ignore")
    words = re.sub("[^a-z]+", " ", plain.decode().lower())
    return next((role for role, parts in _NAMES if re.search(parts, words)), RoomRole.OTHER)
