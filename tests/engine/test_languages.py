import re
from datetime import UTC, datetime, time
from string import Formatter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from travel_patterns.engine.activities.naming import Title
from travel_patterns.engine.languages import CODES, ENGLISH, Language, language_for
from travel_patterns.engine.languages.catalogues import CATALOGUES
from travel_patterns.engine.wording import word

OWN_FORMATS = {"de": {"days_dative"}, "es": {"and_i"}}
STILL = {"seconds": 3 * 86400, "clock": "01:05", "room": "Küche", "usual_seconds": 8100}


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("code", CODES[1:])
def test_every_language_has_the_same_keys_and_fields(code):
    english, other = CATALOGUES["en"], CATALOGUES[code]
    assert other.keys() == english.keys()
    for part, templates in english.items():
        own = OWN_FORMATS.get(code, set()) if part == "formats" else set()
        assert other[part].keys() - own == templates.keys()
        assert not [key for key in templates if fields(other[part][key]) != fields(templates[key])]
    for part in ("sentences", "texts"):
        long = {key: text for key, text in english[part].items() if len(text) > 40}
        assert not [key for key, text in long.items() if other[part][key] == text]


names = st.text(min_size=1, max_size=8) | st.sampled_from(["{0}", "#|#", "{room:x}"])
lengths, clocks = st.integers(0, 10**7), st.times().map(lambda each: f"{each:%H:%M}")
values = st.fixed_dictionaries(
    dict.fromkeys(("seconds", "usual_seconds", "active_seconds", "out_seconds"), lengths)
    | dict.fromkeys(("clock", "usual_clock", "until"), clocks)
    | dict.fromkeys(("room", "sensor", "name"), names)
    | dict.fromkeys(("rooms", "sensors"), st.lists(names, min_size=1, max_size=3))
    | dict.fromkeys(("now", "usual"), st.floats(0, 1440))
    | {
        "count": st.integers(0, 200),
        "days": st.sampled_from([7, 14, 28]),
        "night": st.booleans(),
        "pattern": st.sampled_from([None, "pacing", "lapping", "random"]),
        "signals": st.just(["sleep", "visitors"]),
    }
)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(values, st.booleans())
def test_every_sentence_can_be_worded_and_names_stay_text(values, twelve_hours):
    for code in CODES:
        for key, template in CATALOGUES[code]["sentences"].items():
            sentence = word(key, values, str, Language(code, twelve_hours))
            assert sentence.endswith(".")
            assert not re.search(r"(Min|Std|m)\.\.", sentence)
            for name in fields(template) & {"room", "sensor", "name"}:
                assert values[name][1:] in sentence


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en-US", "No movement for 3 days, since 1:05 AM in Küche; at this time it is "),
        ("de-CH", "Seit 3 Tagen keine Bewegung, zuletzt um 01:05 (Küche); um diese Zeit sind "),
        ("fr", "Aucun mouvement depuis 3 jours, le dernier à 01:05 (Küche)\xa0; à cette heure-ci"),
        ("es", "Sin movimiento durante 3 días, desde la 1:05 (Küche); a esta hora no suele "),
        ("nl_BE", "Al 3 dagen geen beweging, voor het laatst om 01:05 (Küche); rond deze tijd "),
        ("pl", "No movement for 3 days, since 01:05 in Küche; at this time it is usually 2 h"),
    ],
)
def test_a_reason_in_each_language(locale, expected):
    assert word("still", STILL, str, language_for(locale)).startswith(expected)


@pytest.mark.parametrize(
    ("code", "now", "expected"),
    [
        ("en", 1.02, "1 trip a night over the last 2 weeks, usually 0.4."),
        ("en", 1.5, "1.5 trips a night over the last 2 weeks, usually 0.4."),
        ("de", 1.5, "1,5 Toilettengänge pro Nacht in den letzten 2 Wochen, sonst 0,4."),
        ("fr", 1.5, "1,5 lever par nuit ces 2 dernières semaines, contre 0,4 d\u2019habitude."),
        ("fr", 2.0, "2 levers par nuit ces 2 dernières semaines, contre 0,4 d\u2019habitude."),
    ],
)
def test_plurals_follow_the_number_as_it_is_shown(code, now, expected):
    values = {"now": now, "usual": 0.4, "days": 14}
    assert word("change_night_trips", values, str, Language(code)) == expected


def test_words_agree_with_lists_and_hours():
    german, spanish = Language("de"), Language("es")
    assert word("silent", {"sensors": ["A"]}, str, german).startswith("A meldet ")
    assert word("silent", {"sensors": ["A", "B", "C"]}, str, german).startswith("A, B und C melden")
    assert spanish.listing(["Cocina", "Invernadero"]) == "Cocina e Invernadero"
    assert spanish.listing(["Cocina", "Hielo"]) == "Cocina y Hielo"
    assert spanish.text("log_got_up", start=time(13, 5)) == "Se levantó a las 13:05"
    assert (
        language_for("es-419")
        .text("log_got_up", start=time(13, 5))
        .startswith("Se levantó a la 1:05 p.")
    )


def test_a_sentence_begins_with_a_capital_unless_with_an_id():
    names = ("front door", "pir_1", "binary_sensor.door", "eWeLink door")
    starts = [word("sensor_stuck", {"sensor": name}, str).split()[0] for name in names]
    assert starts == ["Front", "pir_1", "binary_sensor.door", "eWeLink"]


def test_clocks_dates_and_shares():
    moment = datetime(2031, 3, 2, 0, 7, tzinfo=UTC)
    assert [Language(code).day_and_time(moment) for code in CODES] == [
        "Sun 2 Mar 2031, 00:07",
        "So., 2. März 2031, 00:07",
        "dim. 2 mars 2031 à 00:07",
        "dom 2 mar 2031, 0:07",
        "zo 2 mrt 2031, 00:07",
    ]
    american = language_for("en-US")
    assert [american.clock(time(hour)) for hour in (0, 12, 23)] == [
        "12:00 AM",
        "12:00 PM",
        "11:00 PM",
    ]
    assert language_for("en-US", twelve_hours=False) == language_for("en-GB") == ENGLISH
    assert (ENGLISH.number(0.125, ".1%"), Language("de").number(0.125, ".1%")) == (
        "12.5%",
        "12,5\xa0%",
    )


def test_an_activitys_name():
    title = Title("küche", "early_morning", "Herd", 2, "Flur")
    assert title.word(str, language_for("gsw")) == "Küche und Flur, frühmorgens (Herd) 2"
