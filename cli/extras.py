"""The packages that only some commands need."""

from importlib.util import find_spec

from .errors import UserError

# By extra, each package's name for import and for a person.
_PACKAGES = {
    "evaluation": {"sklearn": "scikit-learn", "matplotlib": "matplotlib"},
    "training": {"torch": "torch", "onnx": "onnx", "onnxruntime": "onnxruntime"},
}
_SETUP = {"evaluation": "scripts/setup", "training": "scripts/setup --training"}


def missing(extra: str, *modules: str) -> list[str]:
    """Name the packages of an extra that aren't installed: of all, or of those given."""
    names = _PACKAGES[extra]
    return [names[module] for module in modules or names if not find_spec(module)]


def how_to_install(purpose: str, extra: str, *modules: str) -> str:
    """Say in one line what `purpose` lacks, and how to get it."""
    return (
        f"{purpose} needs {', '.join(missing(extra, *modules))}: in the project's folder, "
        f"run '{_SETUP[extra]}' or 'pip install \".[{extra}]\"'"
    )


def require(purpose: str, extra: str, *modules: str) -> None:
    """Stop unless an extra is installed, or those of its modules that are given."""
    if missing(extra, *modules):
        raise UserError(how_to_install(purpose, extra, *modules))
