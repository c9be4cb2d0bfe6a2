"""The messages in the source. Run as a script, it brings the catalogues up to date."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from webapp.translations import CATALOGUES

ROOT = Path(__file__).parents[2]
_KEYWORDS = DEFAULT_KEYWORDS | {"say": (1,), "say_count": (1, 2)}
_METHODS = [("webapp/**.py", "python"), ("templates/**.html", "jinja2.ext:babel_extract")]
_OPTIONS = {"templates/**.html": {"trimmed": "true", "silent": "false", "newstyle_gettext": "true"}}


def in_source():
    catalogue = Catalog()
    for path, _, message, *_ in extract_from_dir(ROOT, _METHODS, _OPTIONS, _KEYWORDS):
        catalogue.add(message, locations=[(path, None)])
    return catalogue


def read(path):
    with path.open("rb") as file:
        return read_po(file)


def write(path, catalogue):
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    for path in CATALOGUES.glob("*.po"):
        catalogue = read(path)
        catalogue.update(in_source(), no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)
