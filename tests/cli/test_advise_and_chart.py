"""The `advise` and `chart` commands."""

import io
import json
import shlex
from dataclasses import replace

import pytest

from blackjack_qt.advice.chart import chart
from blackjack_qt.cli import main
from blackjack_qt.game.rules import CASINO, FRIENDS
from blackjack_qt.storage.queries.tables import save_table
from tests.processes import run_game

POSITION = {"table": "casino", "hand": [10, 6], "up": 10}


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Gives the exit status, the output and the errors."""

    def run_command(line, given=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(given)))
        try:
            status = main([*shlex.split(line), "--data-dir", str(tmp_path / "data")])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run_command


def line_of(**changes):
    return json.dumps(POSITION | changes).encode()


def test_advice_lists_the_moves_from_the_best(run):
    status, output, errors = run("advise 10,6 --up 10 --table casino")
    lines = output.splitlines()[2:]
    assert (status, errors, lines[0]) == (0, "", "10 6 (hard 16) against 10")
    assert lines[2].split() == ["surrender", "-0.5000", "best"]
    assert [line.split()[0] for line in lines[3:6]] == ["hit", "stand", "double"]


@pytest.mark.parametrize(
    "typed",
    [
        "A,10,5",
        "a t 5",
        "'A, K, 5'",
        "1-j-5",
        "11+Q+5",
        "AS 10h 5♦",
        "A♠️ 10♥️ 5",
        "ace,king,five",
        "Ａ，１０，５",
    ],
)
def test_cards_as_people_type_them(run, typed):
    assert run(f"advise {typed} --up k --json") == run("advise --json", b'{"hand": [1, 10, 5], "up": 10}')


def test_seen_cards_can_change_the_best_move(run):
    _, output, _ = run("advise 10,6 --up 10 --table Friends --seen 5,5 5 --seen 4,4")
    assert "The chart says hit; these cards change that." in output
    assert "44 cards unseen" in output


def test_a_king_and_a_queen_are_a_pair_only_where_values_split(run):
    assert "split" not in run("advise K,Q --up 6")[1]
    assert "split" in run("advise K,K --up 6")[1]
    assert "split" in run("advise K,Q --up 6 --rule split=value")[1]


BAD_ARGUMENTS = {
    "advise": "10,6 --up 10",
    "advise 10,6": "--up",
    "advise 10,6 --json": "face-up",
    "advise --up 10 --json": "two cards",
    "advise --seen 5 --json": "face-up",
    "advise 10,16 --up 10": "“16” is not a card",
    "advise 10 --up 10": "two cards",
    "advise 10,6 --up 10,5": "one face-up card",
    "advise 10,6,9 --up 10": "bust, with 25",
    "advise A,K --up 10": "blackjack",
    "advise 7,7,7 --up 10": "stands automatically",
    "advise A,A --up A --seen A,A --table friends": "only 4",
    "advise 10,6 --up 10 --table poker": "solo, friends, casino",
    "advise --json --table poker": "solo, friends, casino",
    "advise --json --rule decks=9": "1 to 8",
    "chart --rule decks": "1 to 8",
    "chart --rule colour=red": "no rule “colour”",
    "chart --rule peek=maybe": "true",
}


@pytest.mark.parametrize(("line", "clue"), BAD_ARGUMENTS.items())
def test_bad_arguments_get_one_line_and_status_2(run, line, clue):
    status, output, errors = run(line)
    (complaint,) = errors.splitlines()
    assert (status, output) == (2, "")
    assert clue in complaint


BAD_LINES = [
    b"{",
    b"[1]",
    b"\xff\xfe",
    b"[" * 100_000,
    *(line_of(hand=hand) for hand in (None, "10,6", [10], [10, 11], [10, True], [10, 6.5], [10, 10, 10])),
    *(line_of(up=up) for up in (None, 0, [10], 9.5, 1e300, "", "16", "10,6", "A" * 30_000)),
    *(line_of(unseen=unseen) for unseen in (5, [4] * 9, [-1] * 10, [0] * 10, [10**30] * 10, [3] + [0] * 9)),
    *(line_of(rules=rules) for rules in ([], [1], {"decks": 0}, {"decks": [1]}, {"colour": 1})),
    *(line_of(table=table) for table in (7, "poker", "\ud800")),
]


def test_a_bad_line_gets_an_error_and_the_next_is_still_answered(run):
    status, output, errors = run("advise --json", b"\n".join([*BAD_LINES, line_of()]))
    *bad, good = map(json.loads, output.splitlines())
    assert [list(answer) for answer in bad] == [["error"]] * len(BAD_LINES)
    assert (status, errors, good["best"]) == (0, "", "surrender")


def test_the_fields_of_an_answer_to_a_line_from_notepad(run):
    answer = json.loads(run("advise --json", b"\xef\xbb\xbf" + line_of(hand=[8, 8], up=1) + b"\r\n")[1])
    assert list(answer) == ["best", "values", "estimates", "dealer", "insurance"]
    assert (answer["best"], answer["estimates"]) == ("split", ["split"])
    assert list(answer["dealer"]) == ["17", "18", "19", "20", "21", "bust"]
    assert answer["insurance"] == pytest.approx(1.5 * 96 / 309 - 0.5)


def test_the_chart_as_text_and_as_json(run):
    text, found = run("chart --table casino")[1], json.loads(run("chart --table casino --json")[1])
    assert "16       S  S  S  S  S  H  H  R  R  R" in text.splitlines()
    assert text.endswith("House edge: 0.330% of the bet (estimate)\n")
    assert (found["player_edge"], found["estimate"]) == (chart(CASINO).player_edge, True)
    assert len(found["cells"]) == 340
    assert list(found["cells"][0]) == ["section", "row", "up", "best", "values", "otherwise"]


def test_custom_tables(run, data_dir):
    save_table("우리 집", FRIENDS, None)
    save_table("Two decks", replace(CASINO, decks=2), None)
    assert run("chart --table '우리 집' --json") == run("chart --table friends --json")
    saved, changed = line_of(table="two DECKS"), line_of(rules={"decks": 2})
    first, second, third = run("advise --json", b"\n".join([saved, changed, line_of(table="x")]))[
        1
    ].splitlines()
    assert first == second
    assert "Two decks" in json.loads(third)["error"]


def test_asking_for_advice_saves_nothing(run, tmp_path):
    run("advise 10,6 --up 10 --table poker")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("line", ["advise 8♠,8♥ --up A --table casino", "chart", "advise --json 10,6 --up 9"])
def test_output_suits_every_code_page(run, line):
    status, output, _ = run(line)
    assert status == 0
    assert output.isascii()


def test_a_complaint_survives_a_code_page_that_lacks_its_letters(tmp_path):
    result = run_game("advise", "민,6", "--up", "10", "--data-dir", tmp_path, PYTHONIOENCODING="cp437")
    (complaint,) = result.stderr.splitlines()
    assert result.returncode == 2
    assert "is not a card" in complaint


@pytest.mark.parametrize("line", ["chart", "advise 10,6 --up 10", "advise 16 --up 10"])
def test_a_text_answer_opens_with_its_table_and_rules(run, line):
    named = run(f"{line} --table friends")[1]
    assert named.startswith("Table: friends. Rules: 1D S17 ND NS NSP NI 3:2 0%.\n")
    assert run(f"{line} --rule decks=6 --rule dealer=hits_soft_17")[1].startswith(
        "Table: solo (the default), with decks=6, dealer=hits_soft_17. "
        "Rules: 6D H17 ND NS SP2 SPR HSA NI 1:1 75%.\n"
    )


def test_a_heading_survives_a_code_page_that_lacks_its_letters(data_dir):
    save_table("우리 집", FRIENDS, None)
    result = run_game("chart", "--table", "우리 집", "--data-dir", data_dir, PYTHONIOENCODING="cp437")
    assert (result.returncode, result.stdout[:13]) == (0, r"Table: \uc6b0")


@pytest.mark.parametrize("line", ["advise {} --up 10", "advise 10,6 --up {}", "advise 10,6 --up 9 --seen {}"])
@pytest.mark.parametrize("piece", ["A", "A,"])
def test_huge_arguments_are_refused_with_the_limit(run, line, piece):
    status, output, errors = run(line.format(piece * 30_000))
    assert (status, output) == (2, "")
    assert "at most 4,000 characters" in errors
    assert len(errors) < 200


def test_a_huge_line_gets_one_error_with_the_limit(run):
    lines = [line_of(hand=[1] * 200_000), line_of().ljust(100_000), line_of().ljust(100_001)]
    huge, longest, last = map(json.loads, run("advise --json", b"\n".join(lines))[1].splitlines())
    assert huge == last == {"error": "A line must be at most 100,000 bytes long."}
    assert longest["best"] == "surrender"


@pytest.mark.parametrize(
    "changes",
    [
        {"hand": [10.0, 6.0], "up": 10.0},
        {"hand": ["10", "6"], "up": "10"},
        {"hand": ["K", "6h"], "up": "t"},
        {"unseen": [24.0] * 5 + [23.0] + [24.0] * 3 + [94.0], "rules": {"decks": 6.0}},
    ],
)
def test_json_numbers_may_have_a_point_and_cards_may_be_text(run, changes):
    assert run("advise --json", line_of(**changes)) == run("advise --json", line_of())


def test_the_chart_gives_the_side_bets_only_where_there_are_some(run):
    assert "side_bets" not in json.loads(run("chart --table friends --json")[1])
    found = json.loads(run("chart --table friends --rule side_bets=true --json")[1])["side_bets"]
    assert found["perfect_pairs"]["outcomes"] == [
        {"name": "perfect_pair", "pays": 25, "chance": 0},
        {"name": "coloured_pair", "pays": 12, "chance": 1 / 51},
        {"name": "mixed_pair", "pays": 6, "chance": 2 / 51},
    ]
    assert found["21+3"]["player_edge"] == pytest.approx(-0.182081447964)
