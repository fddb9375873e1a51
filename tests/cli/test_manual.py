"""What the pages on rules, rule files and commands show is true."""

import re
from pathlib import Path

import pytest

from game.cli.main import main
from game.rules.kinds import Choice
from game.rules.options import CLASSIC, OPTIONS
from game.storage.house_rules import find_rules, rule_files
from game.storage.option_values import parse_option

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def table(heading):
    """The cells of the table under a heading of rules.md."""
    section = page("rules.md").split(f"## {heading}\n")[1].split("\n#")[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in section.splitlines() if row.startswith("| `")]


def code(cell):
    return re.findall("`(.*?)`", cell)


@pytest.mark.parametrize("name", ["house-rules.md", "commands.md"])
def test_every_file_shown_is_read_and_every_command_prints_what_is_shown(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for text in re.findall(r"```yaml\n(.*?)```", page(name), re.DOTALL):
        file = text.split()[1]
        Path(file).write_text(text, encoding="utf-8")
        assert main(["replay" if "format:" in text else "rules", file]) == (2 if "typo" in file else 0)
    examples = re.findall(r"```console\n\$ chase-the-ace (.*?)\n(.*?)```", page(name), re.DOTALL)
    assert examples
    for command, shown in examples:
        capsys.readouterr()
        main(command.split())
        assert "".join(capsys.readouterr()) == shown


def test_the_table_of_presets(tmp_path):
    for (key, name, differences), preset in zip(table("Presets"), rule_files(), strict=True):
        (tmp_path / "row.yaml").write_text("\n".join(code(differences)))
        assert (code(key), name, find_rules(str(tmp_path / "row.yaml")).rules) == (
            [preset.key],
            preset.name,
            preset.rules,
        )


def test_the_table_of_options():
    for (shown, classic, others, _), (key, option) in zip(table("Options"), OPTIONS.items(), strict=True):
        values = [parse_option(key, text) for text in code(classic + others)]
        assert (code(shown), values[0]) == ([key], getattr(CLASSIC, key))
        assert not isinstance(option, Choice) or values == list(option.choices)
