import pytest
from hypothesis import given, settings

from tests.helpers import LABELLED_PATHS, paths
from travel_patterns.engine.travel.rule import find_matches, rule_pattern


def movements_by_definition(path):
    pacing, lapping = set(), set()
    for start in range(len(path)):
        if path[start : start + 6] == path[start : start + 2] * 3:
            pacing.update(range(start, start + 5))
        for end in range(start + 3, len(path)):
            lap = path[start:end]
            for sequel in (lap, lap[-2::-1], lap[0] + lap[::-1]):
                if len(set(lap)) == len(lap) and path.startswith(sequel, end):
                    lapping.update(range(start, end + len(sequel) - 1))
    return pacing, lapping


@pytest.mark.parametrize(
    ("path", "pattern"),
    [
        *LABELLED_PATHS,
        ("ABABABCDEDC", "pacing"),  # five movements against four
        ("ABABABCDECDE", "lapping"),  # five each
        ("ABABABABCDECDE", "pacing"),
        ("ABACABAC", "lapping"),  # through BACAB: the lap ABAC is not of distinct locations
        ("ABCDABC", "random"),
    ],
)
def test_examples(path, pattern):
    assert rule_pattern(path) == pattern


@settings(max_examples=1000)
@given(paths(longest=60))
def test_finds_what_a_search_by_the_definition_finds(path):
    matches = find_matches(path)
    assert (matches.pacing_movements, matches.lapping_movements) == movements_by_definition(path)
    assert (matches.pattern == "direct") == (len(set(path)) == len(path))
