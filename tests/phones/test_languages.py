"""Each phone has its own language, and nothing that it is sent is left in English."""

import json
from contextlib import closing

import pytest

from game.phones.page import view
from tests.languages import stray_english
from tests.phones.rooms import LOOPBACK, NAMES, Caller
from tests.phones.states import STATES, dealt
from tests.ui.pseudo import PSEUDO

FOR_THE_SCRIPT = {
    "key",
    "action",
    "face",
    "tone",
    "card",
    "kind",
    "id",
    "motions",
    "mark",
    "faces",
    "fromFace",
    "cards",
}


def texts(sent):
    if isinstance(sent, str):
        yield sent
    elif isinstance(sent, dict):
        yield from texts([value for key, value in sent.items() if key not in FOR_THE_SCRIPT])
    elif isinstance(sent, list | tuple):
        for each in sent:
            yield from texts(each)


@pytest.mark.parametrize("state", [state for state in STATES if state not in ("code", "long_names")])
def test_no_word_is_left_in_english(state):
    table, phone, _ = STATES[state]()
    snapshot = phone.channel.snapshot
    sent = list(texts([view.view(PSEUDO, snapshot), view.lists(PSEUDO, snapshot), view.phrases(PSEUDO)["words"]]))
    assert len(sent) > 30
    assert stray_english(sent, *NAMES, "Lily", table.room.code) == {}


def test_two_phones_read_one_table_in_two_languages():
    table, phones = dealt(2)
    with closing(table):
        table.room.listen(LOOPBACK)

        def read(phone, query="", **headers):
            with closing(Caller(table.room.url)) as caller:
                caller.token = phone.token
                return json.dumps(caller.request(f"/view?tab=tab{query}", **headers)[1], ensure_ascii=False)

        ann, ben = phones
        assert "À toi de jouer" in read(ann, Accept_Language="pt-BR,fr-CA;q=0.8,en;q=0.5")
        assert "Runde 1" in read(ben, Accept_Language="de")
        assert "Tocca a te" in read(ann, "&language=it", Accept_Language="fr")
