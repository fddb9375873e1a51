"""Turns each .po file into the .mo file that the game reads. It needs only Babel, so a wheel's build can call it."""

from pathlib import Path

from babel.messages import Catalog, mofile, pofile

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "assets" / "languages"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compile_all() -> None:
    for path in FOLDER.glob("*.mo"):
        if not path.with_suffix(".po").exists():
            path.unlink()
    for path in FOLDER.glob("*.po"):
        with path.with_suffix(".mo").open("wb") as file:
            mofile.write_mo(file, read(path))
