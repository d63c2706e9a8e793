"""Table I, with the paper's figures under each row."""

from collections.abc import Iterator, Mapping

from travel_patterns.training.evaluation.metrics import Spread

CLASSIFIERS = {
    "nb": "Naive Bayes",
    "gb": "Gradient boosting",
    "rf": "Random forest",
    "dcnn": "DCNN",
}

_SHARES = {"precision": "Precision", "recall": "Recall", "specificity": "Specificity", "f1": "F1"}
_PERCENTAGES = {"accuracy": "Accuracy %", "error": "Error %"}
# Means, deviations and latency, as printed. The DCNN's accuracy and error don't add up to 100.
_PAPER = {
    "nb": ("0.831 0.825 0.942 0.824 82.51 17.49", "0.010 0.011 0.004 0.011 1.14 1.14", "< 0.02"),
    "gb": ("0.943 0.941 0.980 0.941 94.06 5.94", "0.007 0.008 0.003 0.008 0.80 0.80", "< 0.02"),
    "rf": ("0.947 0.945 0.982 0.945 94.48 5.52", "0.009 0.009 0.003 0.009 0.92 0.92", "< 0.02"),
    "dcnn": ("0.979 0.978 0.993 0.978 97.84 2.14", "0.004 0.004 0.001 0.004 0.38 0.38", "< 20"),
}


def table(results: Mapping[str, Mapping[str, Spread]]) -> Iterator[str]:
    """Return the table's lines."""
    yield _line("", "", [*_SHARES.values(), *_PERCENTAGES.values(), "Latency ms"])
    for classifier, measures in results.items():
        for part, (name, label) in enumerate(((CLASSIFIERS[classifier], "mean"), ("", "sd"))):
            cells = [f"{measures[measure][part]:.3f}" for measure in _SHARES]
            cells += [f"{100 * measures[measure][part]:.2f}" for measure in _PERCENTAGES]
            yield _line(name, label, [*cells, f"{measures['latency_ms'][part]:.3f}"])
        means, deviations, latency = _PAPER[classifier]
        yield _line("  paper, on Aruba", "mean", [*means.split(), latency])
        yield _line("", "sd", deviations.split())


def _line(name: str, label: str, cells: list[str]) -> str:
    return f"{name:<18}{label:<4}" + "".join(f"{cell:>12}" for cell in cells)
