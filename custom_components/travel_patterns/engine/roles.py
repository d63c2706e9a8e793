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


# Words in English, German, French, Spanish and Dutch, without accents. The first role that fits is
# taken, so "bedroom toilet" is a bathroom. German and Dutch join words, so most match anywhere.
_NAMES = (
    (
        RoomRole.OTHER,
        r"closet(?<!water closet)|wardrobe|garden|outdoor|outside|garage|laundry|cupboard",
        r"garten(?!seite)|waschkue?che|ankleide|schrank",
        r"(?<!cote )jardin|arriere cuisine|dressing|placard",
        r"sala de (?:juegos|maquinas)|vestidor|armario|cuarto de (?:servicio|lava|plancha)",
        r"tuin(?!kant|zijde)|bijkeuken|kast\b",
    ),
    (
        RoomRole.BATHROOM,
        r"bath|toilet|shower|lavator|restroom|washroom|cloakroom|powder|en ?suite|water closet",
        r"wet ?room|\bloo\b|wc\b|\bw c\b",
        r"bad\b|badezimmer|dusch|klo\b|waschraum|nasszelle",
        r"\bbains?\b|salle d ?eau|douche|\bsd[be]\b|\bcabinets\b",
        r"\bbanos?\b|\baseos?\b|ducha|lavabo|servicio|inodoro|retrete|sanitario",
        r"bad(?:kamer|ruimte)|natte cel",
    ),
    (
        RoomRole.OTHER,  # Nobody's own bed is there.
        r"guest|spare",
        r"\bgae?st|besucher",
        r"\bamis?\b|invit|\bhotes?\b",
        r"huesped|de visitas?\b",
        r"logeer",
    ),
    (
        RoomRole.ENTRY,
        r"entry|entrance|porch|foyer|vestibul|mud ?room|(?:front|back) ?door",
        r"eingang|ausgang|windfang|(?:haus|wohnungs)tue?r",
        r"entree|\bsas\b",
        r"entrada|recibidor|zaguan|puerta principal",
        r"ingang|inkom|(?:voor|achter)deur|portaal",
    ),
    (
        RoomRole.HALL,
        r"\bhall|corr[ie]dor|landing|\bstair|passage",
        r"flur|diele|korridor|treppe|gang\b|stiege|vor(?:raum|zimmer)",
        r"couloir|palier|escalier|degagement",
        r"pasillo|escalera|distribuidor|rellano|descansillo",
        r"\b(?:nacht|trappen|boven|beneden)?hal\b|overloop|\btrap",
    ),
    (
        RoomRole.BEDROOM,
        r"bed ?room|\bbed\b|sleep",
        r"schlaf|\bbett\b",
        r"chambre|suite parentale",
        r"dormitorio|habitacion|recamara|alcoba|\bcuarto\b(?! de (?:estar|la tele))|\bpieza\b",
        r"slaap",
    ),
    (RoomRole.KITCHEN, r"kitchen", r"kue?che|kochnische", r"cuisine", r"cocina", r"keuken"),
    (
        RoomRole.LIVING,
        r"living|lounge|sitting|family|dining|front room|\bden\b|\btv\b|parlou?r",
        r"wohn(?!ung)|stube|ess(?:zimmer|bereich|ecke)|fernseh",
        r"salon|sejour|a manger|piece (?:a vivre|de vie)",
        r"\bsal(?:it)?a\b|\bestar\b|comedor",
        r"woon|(?:huis|zit|eet|voor|achter)kamer|(?:zit|eet)hoek",
    ),
    (RoomRole.HALL, r"stair"),  # "Upstairs", with no room named
)


def guess_role(name: str) -> RoomRole:
    """Go by the words in a room's name, in any letter case, with or without accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    words = re.sub("[^a-z]+", " ", plain)
    fitting = (role for role, *parts in _NAMES if re.search("|".join(parts), words))
    return next(fitting, RoomRole.OTHER)
