"""The packages that only some commands need."""

from importlib.util import find_spec

from .errors import UserError

# By extra, each package's name for import and for a person.
_PACKAGES = {
    "evaluation": {"sklearn": "scikit-learn", "matplotlib": "matplotlib"},
    "training": {"torch": "torch", "onnx": "onnx", "onnxruntime": "onnxruntime"},
}
_SETUP = {"evaluation": "scripts/setup", "training": "scripts/setup --training"}


def missing(extra: str) -> list[str]:
    """Name the packages of an extra that aren't installed."""
    return [name for module, name in _PACKAGES[extra].items() if not find_spec(module)]


def how_to_install(purpose: str, extra: str) -> str:
    """Say in one line what `purpose` lacks, and how to get it."""
    return (
        f"{purpose} needs {', '.join(missing(extra))}: in the project's folder, "
        f"run '{_SETUP[extra]}' or 'pip install \".[{extra}]\"'"
    )


def require(purpose: str, extra: str) -> None:
    """Stop unless an extra is installed."""
    if missing(extra):
        raise UserError(how_to_install(purpose, extra))
