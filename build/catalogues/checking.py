"""Keeps a language's catalogue in step with the game's messages."""

from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, pofile

from catalogues.compiling import read


def update(path: Path, template: Catalog) -> None:
    """Add the new messages, untranslated, and drop those that have gone. The file is made if there is none."""
    catalogue = (
        read(path) if path.exists() else Catalog(path.stem, header_comment="#", project=template.project, fuzzy=False)
    )
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    write(path, catalogue)


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    for wanted in template:
        message = catalogue.get(wanted.id, wanted.context)
        if wanted.id and (fault := "missing" if not message or message.id != wanted.id else _fault(message, catalogue)):
            yield f"{fault}: {wanted.id!r}"
    for message in catalogue:
        if message.id and not template.get(message.id, message.context):
            yield f"no longer used: {message.id!r}"


def _fault(message: Message, catalogue: Catalog) -> str | None:
    forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
    if not all(forms) or len(forms) != (catalogue.num_plurals if message.pluralizable else 1):
        return "not translated"
    if message.fuzzy:
        return "marked as needing work"
    english = message.id if isinstance(message.id, str) else " ".join(message.id)
    # A form for one number alone may spell the number out.
    optional = {"count"} if message.pluralizable else set()
    if "{names} and you" in english:  # some languages put the reader first
        forms = [form.replace("{you_and_names}", "{names}") for form in forms]
    try:
        blanks = [_blanks(form) for form in forms]
    except ValueError:
        return "a brace is not closed"
    return None if all(each | optional == _blanks(english) | optional for each in blanks) else "the blanks differ"


def _blanks(text: str) -> set[str]:
    return {name + (spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None}
