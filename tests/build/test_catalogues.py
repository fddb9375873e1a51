"""Finding the messages, and what the check of a translation refuses."""

import pytest
from babel.messages import Catalog
from catalogues import checking, compiling, messages

LIVES = ("{name} has {count} life", "{name} has {count} lives")


@pytest.fixture
def template():
    template = Catalog()
    template.add("{name} keeps.")
    template.add("Keep", context="move")
    template.add(LIVES)
    return template


@pytest.fixture
def french(template, tmp_path):
    checking.update(tmp_path / "fr.po", template)
    french = compiling.read(tmp_path / "fr.po")
    french["{name} keeps."].string = "{name} garde."
    french.get("Keep", "move").string = "Garder"
    french[LIVES].string = ("{name} a une vie", "{name} a {count} de vies", "{name} a {count} vies")
    return french


def test_a_whole_translation_has_no_fault_and_survives_an_update(french, template, tmp_path):
    checking.write(tmp_path / "fr.po", french)
    template.add("New")
    checking.update(tmp_path / "fr.po", template)
    assert list(checking.faults(compiling.read(tmp_path / "fr.po"), template)) == ["not translated: 'New'"]


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda it: it.delete("Keep", "move"), "missing"),
        (lambda it: it.add("Gone", "Parti"), "no longer used"),
        (lambda it: it["{name} keeps."].flags.add("fuzzy"), "marked as needing work"),
        (lambda it: setattr(it["{name} keeps."], "string", "{nom} garde."), "the blanks differ"),
        (lambda it: setattr(it["{name} keeps."], "string", "Il garde."), "the blanks differ"),
        (lambda it: setattr(it["{name} keeps."], "string", "{name garde."), "a brace is not closed"),
        (lambda it: setattr(it[LIVES], "string", ("{name} a une vie", "")), "not translated"),
    ],
)
def test_the_check_names_each_fault(french, template, spoil, fault):
    spoil(french)
    assert [each.partition(":")[0] for each in checking.faults(french, template)] == [fault]


def test_messages_are_found_in_the_words_and_in_the_config():
    template = messages.template()
    assert template.get("Keep", "move") and template.get("{count} life left").pluralizable
    assert (
        "Three lives, and a King blocks." in template
        and "Retired maths teacher. Knits, and counts every King." in template
    )
    assert "expert" not in template and "Mabel" not in template
