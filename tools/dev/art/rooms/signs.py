"""Translates painted words. The names match game/languages/es.po; a phrase that is not here stays as it is."""
import re

from canvas import Painter

# Each phrase's translation, and the share of the original's size at which it fits.
LANGUAGES = {"es": {
    "COVE": ("CALA", 1),
    "DUNNOCK’S TEAS": ("SALÓN DE TÉ DUNNOCK", 0.76),
    "LOST PROPERTY": ("OBJETOS PERDIDOS", 0.85),
    "NO DOGS": ("PERROS NO", 0.86),
    "OWING": ("DEUDAS", 1),
    "QUAY": ("MUELLE", 0.84),
    "RECORDS": ("ARCHIVO", 1),
    "TOWN": ("PUEBLO", 0.86),
}}
TEXT = re.compile(r'(<text .*font-size=")([\d.]+)(".*>)(.*)</text>')


def translatable(part: str) -> bool:
    found = TEXT.fullmatch(part)
    return found is not None and any(found[4] in phrases for phrases in LANGUAGES.values())


def translated(painter: Painter, language: str) -> Painter:
    def swap(found: re.Match[str]) -> str:
        words, share = LANGUAGES[language].get(found[4], (found[4], 1))
        return f"{found[1]}{float(found[2]) * share:.1f}{found[3]}{words}</text>"

    copy = Painter("")
    copy.parts = [TEXT.sub(swap, part) for part in painter.parts]
    return copy


def lift_words(painter: Painter) -> Painter:
    """Moves a background's words to a picture of their own, so that a language needs no copy of the background."""
    words = Painter("")
    words.parts = [part for part in painter.parts
                   if translatable(part) or part.startswith(("<g ", "</g>", "<clipPath", "<filter"))]
    painter.parts = ["" if translatable(part) else part for part in painter.parts]
    return words
