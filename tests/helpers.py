from itertools import groupby
from pathlib import Path

from hypothesis import strategies as st

ROOT = Path(__file__).parent.parent
INTEGRATION = ROOT / "custom_components" / "travel_patterns"

EXAMPLES = {
    "direct": ["AB", "ABCD"],
    "pacing": ["ABABAB", "CABABABD"],
    "lapping": ["ABCABC", "ABCDCBA", "ABCBA", "ABCACBA"],
    "random": ["ABA", "ABAB", "ABABA", "ABCA", "ABCAB"],
}
LABELLED_PATHS = [(path, pattern) for pattern, paths in EXAMPLES.items() for path in paths]


def paths(letters="ABCDE", longest=32):
    pieces = st.tuples(st.text(letters, min_size=1, max_size=6), st.integers(1, 3), st.booleans())
    return st.lists(pieces, min_size=1, max_size=8).map(
        lambda drawn: "".join(
            letter
            for letter, _ in groupby(
                "".join(text * times + (text[::-1] if back else "") for text, times, back in drawn)
            )
        )[:longest]
    )
