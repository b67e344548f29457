import json

import pytest

from blackjack_qt.advice.typed_cards import read_typed_cards, read_typed_total
from blackjack_qt.cli import main
from blackjack_qt.game.refusals import Reason, RefusalError

FORMS = {
    "A 7": [
        "A7",
        "Ah7d",
        "♠A ♥7",
        "♠A♥7",
        "A ♠ 7 ♥",
        "A–7",
        "A — 7",
        "A♠\ufe0e 7♥\ufe0f",
        "ace and seven",
        "11,7",
    ],
    "A A": ["AA", "1 1", "11h 1s", "AsAd"],
    "10 6": ["[10, 6]", "106", "T6", "0C 6D", "0C6D", "10c6d", '["10","6"]', "(10;6)", "１０，６"],
    "A 10": ["A10", "A10C", "ah0s"],
    "8 8": ["88"],
}


@pytest.mark.parametrize(("ranks", "typed"), [(ranks, typed) for ranks in FORMS for typed in FORMS[ranks]])
def test_cards_are_read_as_people_write_them(ranks, typed):
    assert " ".join(card.rank for card in read_typed_cards(typed)) == ranks
    assert read_typed_total(typed) is None


@pytest.mark.parametrize("typed", ["0", "20", "12", "10,16", "-5", "AX", "H", "10.6", "1" * 200 + "x"])
def test_what_is_not_a_card_is_refused(typed):
    with pytest.raises(RefusalError) as refused:
        read_typed_cards(typed)
    assert refused.value.reason is Reason.NOT_A_CARD


@pytest.mark.parametrize(
    ("typed", "section", "row"),
    [
        ("16", "hard", 16),
        ("11", "hard", 11),
        ("Hard 9", "hard", 9),
        ("soft 18", "soft", 18),
        ("s13", "soft", 13),
    ],
)
def test_a_total_is_answered_with_the_charts_cell(capsys, typed, section, row):
    main(["chart", "--json"])
    cells = json.loads(capsys.readouterr().out)["cells"]
    (cell,) = [cell for cell in cells if (cell["section"], cell["row"], cell["up"]) == (section, row, 9)]
    assert main(["advise", *typed.split(), "--up", "9", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["best"], answer["values"]) == (cell["best"], cell["values"])
    assert main(["advise", typed, "--up", "9"]) == 0
    title, _, best, *_ = capsys.readouterr().out.splitlines()[2:]
    assert (title, best.split()[0]) == (f"{section.title()} {row} against 9", cell["best"])


@pytest.mark.parametrize(
    ("typed", "clue"),
    [
        ("116", "A,6 or A,A,6"),
        ("9", "one card or a total"),
        ("22", "2,2 or a total of 22"),
        ("soft 9", "soft 13 to 20"),
        ("21", "give the cards"),
    ],
)
def test_a_doubtful_hand_is_refused_by_name(capsys, typed, clue):
    assert main(["advise", typed, "--up", "9"]) == 2
    assert clue in capsys.readouterr().err


def test_the_largest_shoe_may_be_spelled_out():
    assert len(read_typed_cards("queen♠, " * 416)) == len(read_typed_cards("10h" * 416)) == 416
