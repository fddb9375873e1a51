"""What the product is called, and where its sources are."""

import runpy
import tomllib
from pathlib import Path
from string import Template

BUILD = Path(__file__).resolve().parent.parent
ROOT = BUILD.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME: str = PROJECT["name"]
TITLE = "Chase the Ace"
AUTHORS = "The Chase the Ace authors"
VERSION: str = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
FACTS = {"name": NAME, "title": TITLE, "authors": AUTHORS, "version": VERSION, "summary": PROJECT["description"]}


def put(path: Path, content: str | bytes) -> None:
    """Write a file, and the folders above it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def fill(template: str, **details: object) -> str:
    """A file of build/templates, with the product's facts and these details in place of each `$name`."""
    return Template((BUILD / "templates" / template).read_text("utf-8")).substitute(FACTS, **details)
