"""House-rule files as people type them."""

import pytest

from game.rules.cards import JOKERS
from game.rules.options import CLASSIC, OPTIONS
from game.rules.players import MOST_SEATS, Player
from game.storage.cast import find_character
from game.storage.errors import BadInput
from game.storage.house_rules import find_rules, rule_files
from game.storage.option_values import in_full, option_text, parse_option, stored
from game.words import errors
from game.words.translator import ENGLISH
from tests.bad_input import refused
from tests.rules.notation import card

CARD_ROOM = {"block_with": [], "dealer_takes": "top", "dealer_king": "taken", "stake": 10, "last_tie": "split"}
CUCU = {"pack": 40, "direction": "anticlockwise"}
PRESETS = {
    "classic": ("Classic", {}),
    "five-lives": ("Five Lives", {"lives": 5}),
    "cuckoo": ("Cuckoo", {"call": "Cuckoo", "jokers": 1}),
    "three-card": ("Three-Card Chase", {"cards": 3}),
    "scottish": ("Scottish Chase", {"refuse_with": ["2C"]}),
    "card-room": ("Card Room", CARD_ROOM),
    "high-stakes": ("High Stakes", CARD_ROOM | {"grace": True, "king_stop": True, "last_tie": "styner"}),
    "screw-your-neighbor": ("Screw Your Neighbor", {"kings_up": True, "dealer_takes": "top", "dealer_king": "taken"}),
    "ranter-go-round": ("Ranter-Go-Round", {"call_low_cards": True, "dealer_king": "loses"}),
    "le-her": ("Le Her", {"lives": 1, "dealer_takes": "top", "ties": "dealer_wins"}),
    "coucou": ("Coucou", {"pack": 32, "direction": "anticlockwise", "dealer_takes": "top"}),
    "cucu": ("Cucù", CUCU),
    "saltacavallo": ("Saltacavallo", CUCU | {"pass_with": ["Q"]}),
    "pass-the-trash": (
        "Pass the Trash",
        {"aces": "high", "king_rank": "A", "block_with": ["A"], "dealer_takes": "top", "dealer_king": "taken"},
    ),
    "long-memory": ("Long Memory", {"shuffle": "when_empty", "dealer_takes": "top"}),
}


@pytest.fixture
def read(tmp_path):
    def read(text, name="ours.yaml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return find_rules(str(path))

    return read


def differences(file):
    return {key: stored(value) for key, value in file.rules.differences(CLASSIC).items()}


def test_the_presets():
    files = rule_files()
    assert [(file.key, (file.name, differences(file))) for file in files] == list(PRESETS.items())
    assert all(file.preset and 0 < len(file.description) <= 50 for file in files)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", {}),
        ("# nothing yet\n", {}),
        ("---\nlives: 4\n---\n", {"lives": 4}),
        ("King Stop: Yes", {"king_stop": True}),
        ("GRACE: on\nkings-up: OFF", {"grace": True}),
        ("last-tie: High Card", {"last_tie": "high_card"}),
        ("extends: Card Room", CARD_ROOM),
        ("extends: card-room.yaml", CARD_ROOM),
        ("extends: Scottish Chase", {"refuse_with": ["2C"]}),
        ("lives: '4'", {"lives": 4}),
        ("lives: 4.0", {"lives": 4}),
        ("block_with:\n\xa0\xa0-\xa0J\nlives:\xa04", {"lives": 4, "block_with": ["J"]}),
        ("lives: 010", {"lives": 10}),
        ("stake: 1,000", {"stake": 1000}),
        ("lives:\t4\n\t\n\t# four\n", {"lives": 4}),
        ("  lives: 4\n  cards: 2", {"lives": 4, "cards": 2}),
        ("lives: 4\rcards: 2\r", {"lives": 4, "cards": 2}),
        ("lives: &n 2\ncards: *n", {"lives": 2, "cards": 2}),
        ('{"lives": 4, "block_with": null}', {"lives": 4, "block_with": []}),
        ("call: No", {"call": "No"}),
        ("call: 'null'", {"call": "null"}),
        ("name: null\ndescription: ~\nextends: null\ncall: null\nlives: null", {}),
        ("extends: cuckoo\ncall: null", {"call": "Cuckoo", "jokers": 1}),
        ("null", {}),
        ("lives: 4\n<<: [{Lives: 5, cards: 2}, {cards: 3, jokers: 1}]", {"lives": 4, "cards": 2, "jokers": 1}),
        ("block_with:", {"block_with": []}),
        ("block_with: None", {"block_with": []}),
        ("block_with: Kings", {}),
        ("block_with: [king, K]", {}),
        ("block_with: Ks", {"block_with": ["KS"]}),
        ("block_with: K, q J", {"block_with": ["K", "Q", "J"]}),
        ("block_with: Kings and Sixes", {"block_with": ["K", "6"]}),
        ("block_with:\n- 2c\n- 10H\n- TD\n- 10", {"block_with": ["2C", "10H", "10D", "10"]}),
        ("refuse_with: 2♣ 3♥️ 4 ♦", {"refuse_with": ["2C", "3H", "4D"]}),
        ("refuse_with: the two of clubs, red joker", {"refuse_with": ["2C", "XR"]}),
        ("refuse_with: joker", {"refuse_with": ["XB", "XR"]}),
    ],
)
def test_what_people_type(read, text, expected):
    assert differences(read(text)) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encodings(read, encoding):
    assert read("name: Zoë\r\nrefuse_with: 2♣\r\n".encode(encoding)).name == "Zoë"


@pytest.mark.parametrize("name", ["No", "007", "Null", "1.50", "2026-01-01"])
def test_a_name_is_text(read, name):
    assert in_full(read(f"name: {name}").rules)["name"] == name


def test_the_name_is_the_files_and_is_never_inherited(read):
    read("name: Grandad\ndescription: His.\nlives: 4\nopponents: [Mabel]", "old/base.yml")
    file = read("extends: old/base.yml\ncards: 2", "金曜日 à deux.yml")
    assert (file.name, file.rules.name, file.description) == ("金曜日 à deux", "金曜日 à deux", "His.")
    assert (differences(file), len(file.opponents)) == ({"lives": 4, "cards": 2}, 1)


def test_a_preset_does_not_describe_a_file_that_changes_it(read):
    assert read("extends: classic\nlives: 9").description == ""


@pytest.mark.parametrize("extends", ["base", "Base.yaml", "./base.yaml", ".\\base.yaml"])
def test_ways_to_extend_a_file(read, extends):
    read("lives: 4", "base.yaml")
    assert read(f"extends: {extends}").rules.lives == 4


def test_a_file_may_extend_the_preset_of_its_own_name(read):
    assert differences(read("extends: scottish", "scottish.yaml")) == {"refuse_with": ["2C"]}


def test_only_the_final_rules_must_be_free_of_contradictions(read):
    assert read("extends: high-stakes\nkings_up: yes\nking_stop: no").rules.kings_up


def test_a_null_name_or_description_is_not_given(read):
    file = read("name: null\ndescription: null")
    assert (file.name, file.description) == ("ours", "")


def test_opponents_may_share_keys_by_a_merge(read):
    text = "opponents:\n  - &bob {name: Bob, skill: book, nerve: 1, tells: null}\n  - <<: *bob\n    name: Jim"
    assert read(text).opponents == (Player("Bob", "book", 1), Player("Jim", "book", 1))


def test_opponents(read):
    text = """
    opponents:
      - mabel
      - Name: Uncle Bob
        Skill: Regular
        nerve: +1
        tells: 0.8
        portrait: Reg
      - {name: Colonel, skill: novice}
    """
    mabel, colonel = find_character("Mabel").player, find_character("The Colonel").player
    bob = Player("Uncle Bob", "regular", 1, 0.8, "reg")
    assert read(text).opponents == (mabel, bob, colonel._replace(skill="novice"))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("lives: 3\nlivs: 4", 2, 'did you mean "lives"'),
        ("zzz: 4", 1, "use name, description, extends, lives"),
        ("last_tie: hi card", 1, 'did you mean "high_card"'),
        ("aces: 11", 1, "low or high"),
        ("grace: yse", 1, 'did you mean "yes"'),
        ("grace:", 1, "yes or no"),
        ("lives: 21", 1, "from 1 to 20"),
        ("lives: 2.5", 1, "whole number"),
        ("lives: yes", 1, "whole number"),
        ("lives: " + "9" * 5000, 1, "from 1 to 20"),
        ("lives: [3]", 1, "found a list"),
        ("stake: 1,5", 1, "whole number"),
        ("call: " + "o" * 17, 1, "1 to 16"),
        ("block_with:\n- K\n- Kng", 3, 'did you mean "King"'),
        ("block_with: KB", 1, "not a card"),
        ("lives: 3\ncards: 1\nLives: 4", 3, "twice, here and on line 1"),
        ("king_stop: yes\n\nkings_up: yes", 3, "contradicts"),
        ("extends: card-room\nlost_tokens: discard", 2, '"stake: 10"'),
        ("\nextends: scotish", 2, 'did you mean "scottish"'),
        ("extends: ours.yaml", 1, "circle"),
        ("opponents:\n\t- Mabel", 2, "tab in the indentation"),
        ("lives: 3\n\tcards: 2", 2, "tab in the indentation"),
        ("lives: 3\nname: Zoë".encode("latin-1"), 2, "not UTF-8 or UTF-16"),
        ("lives: 3".encode("utf-16-le"), 1, "not UTF-8 or UTF-16"),
        (bytes(100), 1, "damaged"),
        ("```yaml\nlives: 4\n```", 1, "code block"),
        ('{\n// ours\n"lives": 4}', 2, '"#"'),
        ("lives:4", 1, "space after the colon"),
        ("lives:4\ncards: 2", 1, "space after the colon"),
        ("cards: 2\nlives = 4\njokers: 1", 2, "key: value"),
        ("cards: 2\n  lives: 4", 2, "line the key up"),
        ("name: Friday: late", 1, "quotes"),
        ("name: 'Friday\nlives: 4", 1, "never closed"),
        ("block_with: [K, J\nlives: 4", 1, 'not closed with "]"'),
        ("call: !Swap", 1, "quotes"),
        ("call: *Swap", 1, "quotes"),
        ("call: @you", 1, "quotes"),
        ("- lives: 3", 1, "found a list"),
        ("lives: 3\n---\nlives: 4", 3, "second document"),
        ("opponents:\n- Mable", 2, 'did you mean "Mabel"'),
        ("opponents:\n- Mabel\n- MABEL", 3, "letter case"),
        ("opponents:\n- name: Bob", 2, '"skill"'),
        ("opponents:\n- name: Bob\n  skill: expret", 3, 'did you mean "expert"'),
        ("opponents:\n- name: Mabel\n  nerve: 4", 3, "−3 to 3"),
        ("opponents:\n- name: Mabel\n  tells: nan", 3, "0 to 1"),
        ("opponents:\n- name: Mabel\n  portrait: ../reg", 3, 'did you mean "reg"'),
        (f"opponents: {list(range(MOST_SEATS))}", 1, f"at most {MOST_SEATS - 1}"),
        ("lives: " + "[" * 100_000, 1, "limit is 20"),
        ("a: &a " + "[" * 15 + "]" * 15 + "\nb: [[[[[[*a]]]]]]", 2, "limit is 20"),
        ("a: &a [*a]", 1, "alias"),
        ("a: &0 x\n" + "".join(f"a: &{n + 1} [{f'*{n}, ' * 9}]\n" for n in range(9)), 7, "256 KB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_error_names_the_file_the_line_and_the_cause(read, tmp_path, text, line, words):
    with pytest.raises(BadInput) as caught:
        read(text)
    assert errors.in_full(ENGLISH, caught.value).startswith(f"{tmp_path / 'ours.yaml'}:{line}: ")
    assert words in errors.cause(ENGLISH, caught.value)


def test_an_error_in_an_extended_file_names_that_file(read, tmp_path):
    (tmp_path / "base.yaml").write_text("\nlives: 0")
    with refused(r"base\.yaml:2: lives"):
        read("extends: base.yaml")


def test_a_circle_of_files_is_named(read, tmp_path):
    (tmp_path / "base.yaml").write_text("extends: ours.yaml")
    with refused(r"ours\.yaml -> base\.yaml -> ours\.yaml"):
        read("extends: base.yaml")


def test_a_rule_file_may_hold_256_kilobytes(read):
    assert read("#" * 256 * 1024).rules == CLASSIC
    with refused("256 KB"):
        read("#" * (256 * 1024 + 1))


def test_the_editors_text_reads_back():
    for rules in (file.rules for file in rule_files()):
        assert all(parse_option(key, option_text(key, getattr(rules, key))) == getattr(rules, key) for key in OPTIONS)
    assert parse_option("block_with", "kings, jokers") == (card("K"), *JOKERS)
