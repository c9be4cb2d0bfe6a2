"""The code that goes into a watched copy. Each writes the record that `record.py` reads."""

from importlib.resources import files


def probe_text(name: str, **blanks: object) -> str:
    """A probe's source, with each `@BLANK@` filled."""
    text = files(__package__).joinpath(name).read_text(encoding="utf-8")
    for blank, value in blanks.items():
        text = text.replace(f"@{blank.upper()}@", str(value))
    return text
