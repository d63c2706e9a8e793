"""What the product says, in each language that it speaks."""

from .catalogues import CODES
from .language import ENGLISH, Language, language_for

__all__ = ["CODES", "ENGLISH", "Language", "language_for"]
