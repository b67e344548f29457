"""The `indices` and `simulate` commands, on a seeded cache."""

import json
import re
import sys
from dataclasses import replace
from itertools import islice
from math import exp

import pytest

from blackjack_qt.advice.rows import INSURANCE, Cell, Section
from blackjack_qt.cli import main
from blackjack_qt.cli.typed_ramp import read_ramp, write_ramp
from blackjack_qt.counting import indices
from blackjack_qt.counting.plays import Indices, Play, Progress
from blackjack_qt.counting.simulator.simulation import Simulation
from blackjack_qt.counting.systems import HI_LO, SYSTEMS, ZEN, Rounding
from blackjack_qt.game.moves import Move
from blackjack_qt.game.numbers import read_number
from blackjack_qt.game.rules import CASINO
from blackjack_qt.storage import cache
from tests.counting.test_indices import EFFECTS

PLAYS = (
    Play(INSURANCE, Move.INSURE, Move.DECLINE, 3, 3.01, 0.02),
    Play(Cell(Section.HARD, 12, 3), Move.STAND, Move.HIT, 2, 1.72, 0.004),
    Play(Cell(Section.PAIRS, 10, 6), Move.SPLIT, Move.STAND, 4, 4.4, 0.003),
)
BAD_ARGUMENTS = {
    "--ramp=": "a bet for each",
    "--ramp 1,2,4": "COUNT:BET",
    "--ramp 0:1,2:4,+2:8": "two bets",
    "--ramp 0:0,1:0": "every bet is 0",
    "--ramp 0:nan": "the bet",
    "--ramp 0:-1": "the bet",
    "--ramp 0:1e400": "the bet",
    "--ramp 0:1,1.5:2": "whole",
    "--ramp 0:1,2,4,8": "its own count",
    "--ramp -21:1": "-20 to +20",
    "--rounds 0": "--rounds",
    "--rounds -5": "--rounds",
    "--rounds 1.5": "--rounds",
    "--rounds 1,5M": "--rounds",
    "--rounds 1e999": "10,000,000,000",
    "--bankroll 0": "--bankroll",
    "--bankroll inf": "--bankroll",
    "--seed -1": "--seed",
    "--ramp <=0:1": "leave out '<': each bet holds from its count upward",
    "--others 6 --ramp 0:1,2:3x4": "give 5 or fewer",
    "--others 8": "0 to 7",
    "--others 0 --ramp 0:0,1:1": "somebody must play",
    "--leave-at 0": "fresh shoe starts at 0",
    "--leave-at -1.5": "whole count from -20 to -1",
    "--leave-at -2 --ramp -5:1,-3:0": "no round would be played",
    "--indices some": "none, all",
    "--system uston": "hi_lo, ko, red_7",
    "--system=-1,1,1": "ten tags, from the ace to the ten, not 3",
    "--system=-1,1,1,1,1,1,0,0,0.3,-1": "'0.3' is no tag",
    "--system=0,0,0,0,0,0,0,0,0,0": "all the same",
    "--system ko --leave-at=-20": "a fresh shoe starts at -20",
}


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    """Gives the exit status, the output and the errors. It can derive nothing."""
    monkeypatch.delattr(indices, "deriving_indices")
    cache.write_indices(tmp_path, CASINO, HI_LO, Rounding.FLOOR, Indices(PLAYS))
    cache.write_effects(tmp_path, CASINO, [effect / 100 for effect in EFFECTS])

    def run(arguments):
        try:
            status = main([*arguments.split(), "--data-dir", str(tmp_path)])
        except SystemExit as refusal:
            status = refusal.code
        return status, *capsys.readouterr()

    return run


def answer(command, arguments):
    status, output, errors = command(f"{arguments} --json")
    assert (status, errors) == (0, "")
    return json.loads(output)


def then_ctrl_c(steps):
    yield from islice(steps, 1)
    raise KeyboardInterrupt


def test_indices_as_json(command):
    found = answer(command, "indices --system Hi-Lo")
    assert (found["table"], found["insurance"]["index"], len(found["plays"])) == ("casino", 3, 2)
    cell, moves = {"section": "hard", "row": 12, "up": 3}, {"move": "stand", "below": "hit"}
    assert found["plays"][0] == cell | moves | {
        "index": 2,
        "break_even": 1.72,
        "gain": 0.004,
        "gain_with_ramp": 0,
    }
    assert found["effects_of_removal"]["5"] == pytest.approx(0.0014344)
    assert (list(found["correlations"]), found["key_count"]) == (list(SYSTEMS), 1)
    assert found["correlations"]["hi_lo"] == pytest.approx({"betting": 0.97, "insurance": 0.76}, abs=0.01)


def test_ko_has_its_own_default_ramp_in_running_counts(command):
    found = answer(command, "simulate --system KO --rule decks=8 --indices none --rounds 20k")
    assert [step["true_count"] for step in found["ramp"]] == [-28, -8, -4, 0, 4]
    assert max(found["by_count"], key=lambda each: each["frequency"])["true_count"] == -28


@pytest.mark.parametrize("tags", ["-1,1,1,1,1,1,0,0,0,-1", "-1 +1 +1 +1 +1 +1 0 0 0 -1"])
def test_the_tags_of_hi_lo_win_what_hi_lo_does(command, tags):
    own, named = (
        answer(command, f"simulate --indices none --rounds 5k --system {system}")
        for system in (tags, "hi_lo")
    )
    assert own == named | {"system": "-1,1,1,1,1,1,0,0,0,-1"}


def test_a_table_without_insurance_has_null(command, tmp_path):
    rules = replace(CASINO, insurance=False)
    cache.write_indices(tmp_path, rules, ZEN, Rounding.FLOOR, Indices(PLAYS[1:]))
    cache.write_effects(tmp_path, rules, EFFECTS)
    assert answer(command, "indices --rule insurance=false --system zen")["insurance"] is None


@pytest.mark.parametrize(("which", "plays"), [("i18", 3), ("I18+Fab4", 4), ("all", 5)])
def test_the_published_sets_of_plays_are_simulated_by_name(command, tmp_path, which, plays):
    more = [Play(Cell(Section.HARD, row, 10), Move.SURRENDER, Move.HIT, 3, 3.1, 0.001) for row in (14, 13)]
    cache.write_indices(tmp_path, CASINO, HI_LO, Rounding.FLOOR, Indices((*PLAYS, *more)))
    assert answer(command, f"simulate --rounds 1 --indices {which}")["indices"] == plays


def test_indices_as_text(command):
    lines = [" ".join(line.split()) for line in command("indices")[1].splitlines()]
    assert lines[1] == "System: Hi-Lo."
    assert "3 10,10 against 6 +4 split stand +4.40 0.0030 0.0000" in lines


def test_ctrl_c_gives_the_plays_so_far(command, monkeypatch):
    steps = then_ctrl_c([Progress(Indices(PLAYS[:2]), 0.1)])
    monkeypatch.setattr(indices, "deriving_indices", lambda *_: steps, raising=False)
    status, output, _ = command("indices --system zen --json")
    found = json.loads(output)
    assert (status, found["interrupted"], len(found["plays"])) == (130, True, 1)


def test_a_simulation_adds_up(command):
    found = answer(command, "simulate --rounds 500k --ramp -1:0 +2: 4 --bankroll 1,000")
    played = [each for each in found["by_count"] if each["true_count"] >= 2]
    mean = sum(4 * each["frequency"] * each["edge"] for each in played)
    assert 500_000 <= found["rounds"] < 505_000
    assert found["win_per_100"] == pytest.approx(100 * mean)
    assert found["average_bet"] == pytest.approx(sum(4 * each["frequency"] for each in played))
    assert found["standard_error"] == pytest.approx(100 * found["sd_per_round"] / found["rounds"] ** 0.5)
    assert found["risk_of_ruin"] == pytest.approx(exp(-2000 * mean / found["sd_per_round"] ** 2))
    assert found["score"] * found["n0"] == pytest.approx(1e6)


def test_each_option_reaches_the_simulator_and_a_seed_repeats(command):
    options = ("", "--seed 1", "--seed 2", "--others 2", "--indices 1", "--indices none --system zen")
    runs = [answer(command, f"simulate --rounds 2e4 {each}") for each in options]
    assert runs[0] == runs[1]
    assert len({each["win_per_100"] for each in runs}) == 5
    assert [each["indices"] for each in runs] == [3, 3, 3, 3, 1, 0]


def test_a_bet_may_be_on_several_hands_and_threads_change_nothing(command):
    quick = "simulate --indices none --rounds 2e4 --ramp"
    found = answer(command, f"{quick} 0:1,2:2x6,4:3x1.5 --jobs 1")
    assert found == answer(command, f"{quick} 0:1x1, 2:2 × 6, 4:3X1.5 --jobs 3")
    assert found["ramp"][:2] == [{"true_count": 0, "bet": 1}, {"true_count": 2, "bet": 6, "hands": 2}]
    assert answer(command, f"{quick} 0:2x6")["average_bet"] == 12
    assert "Ramp: 0:1,2:2x6." in command(f"{quick} 0:1,2:2x6")[1]
    assert "1 to 3 hands" in command(f"{quick} 0:1,2:6x2")[2]
    assert "--jobs: give a number of threads" in command(f"{quick} 0:1 --jobs 0")[2]


def test_sitting_out_takes_another_player_and_leaving_does_not(command):
    quick = "simulate --indices none --rounds 2e4"
    sitting_out, leaving = (
        answer(command, f"{quick} --ramp {each}") for each in ("0:0,1:1", "0:1 --leave-at -1")
    )
    assert [(each["others"], each["leave_at"]) for each in (sitting_out, leaving)] == [(1, None), (0, -1)]
    assert sum(each["frequency"] for each in leaving["by_count"] if each["true_count"] < -3) < 0.001
    assert 0.3 < leaving["average_bet"] < 0.7


@pytest.mark.parametrize(("system", "is_said"), [("hi_opt_ii", True), ("omega_ii", True), ("zen", False)])
def test_a_system_that_leaves_out_the_ace_says_how_it_is_priced(command, system, is_said):
    output = command(f"simulate --indices none --rounds 1 --system {system}")[1]
    assert ("no ace side count" in output) == is_said


def test_a_game_that_cannot_be_beaten_says_so(command):
    arguments = "simulate --indices none --rounds 1e5 --bankroll 100 --rule blackjack_pays=1:1"
    found = answer(command, f"{arguments} --ramp 0:1")
    assert (found["score"], found["n0"], found["risk_of_ruin"]) == (None, None, 1)
    assert "cannot be beaten with this ramp" in found["verdict"]
    assert "cannot be beaten:" in command(f"{arguments} --rule penetration=0")[1]


def test_a_short_run_gives_no_verdict(command):
    assert "Too few rounds" in command("simulate --rounds 1")[1]


def test_ctrl_c_gives_the_figures_so_far_and_a_terminal_gets_a_bar(command, monkeypatch):
    run = Simulation.run
    monkeypatch.setattr(Simulation, "run", lambda self, *_: then_ctrl_c(run(self, 1000)))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, output, bar = command("simulate --rounds 2000")
    assert (status, "(stopped, of 2,000)" in output) == (130, True)
    assert "\rSimulating [####" in bar
    assert bar.endswith(" \r")


@pytest.mark.parametrize(("arguments", "clue"), BAD_ARGUMENTS.items())
def test_bad_arguments_get_one_line_before_anything_is_derived(command, arguments, clue):
    status, output, errors = command(f"simulate --table vegas {arguments}")
    (line,) = errors.splitlines()
    assert (status, output, clue in line) == (2, "", True)
    assert not arguments.startswith("--ramp") or line.endswith("as in 0:1,1:2,2:4,3:8,4:12")


DOUBTFUL_RAMPS = {
    "+1:12": ["0:1,1:2,2:4,3:8,4:12", "0:12"],
    "1:12": ["0:1,1:2,2:4,3:8,4:12", "0:12"],
    "12:1": ["0:1,1:2,2:4,3:8,4:12", "0:1"],
    "100:1,200": ["0:100,1:200,2:400,3:800,4:1200", "0:1200"],
    "1:2x6": ["0:1,1:2,2:4,3:8,4:2x6", "0:2x6"],
    "1-2x6": ["0:1,1:2,2:4,3:8,4:2x6"],
    "2x150 to 25": ["0:25,1:50,2:100,3:200,4:2x150"],
    "0.5:6": ["0:0.5,1:1,2:2,3:4,4:6", "0:6"],
    "0:0,500": ["0:0.5", "0:500", "0:0,1:500"],
    "0:25,100": ["0:25.1", "0:25100", "0:25,1:100"],
    "0:1,5": ["0:1.5", "0:1,1:5"],
    "0:0,250,2:4": ["0:0.25", "0:250", "0:0,1:250"],
}


@pytest.mark.parametrize(("typed", "spellings"), DOUBTFUL_RAMPS.items())
def test_a_doubtful_ramp_is_refused_with_a_spelling_for_each_reading(command, typed, spellings):
    status, output, errors = command(f"simulate --ramp {typed}")
    assert (status, output, re.findall(r"(\S+)\)", errors)) == (2, "", spellings)
    assert [write_ramp(read_ramp(spelling)) for spelling in spellings] == spellings


@pytest.mark.parametrize(
    ("typed", "read"),
    [("0:12", "0:12"), ("1:1", "1:1"), ("0:1,000", "0:1000"), ("0:100,4:1,200,5:2k", "0:100,4:1200,5:2000")],
)
def test_flat_bets_and_thousands_are_not_doubtful(typed, read):
    assert write_ramp(read_ramp(typed)) == read


@pytest.mark.parametrize("arguments", ["indices", "simulate --rounds 1"])
def test_a_text_answer_opens_with_its_table_and_rules(command, arguments):
    assert command(arguments)[1].startswith("Table: casino (the default). Rules: 6D S17 DAS LS 3:2 75%.\n")


@pytest.mark.parametrize("typed", ["-1:0,2:4", " −1 : 0 , +2 : 4.0, ", "2=4; –1=0", "2:4 -1:0 2:4"])
def test_a_ramp_is_read_as_typed(typed):
    assert read_ramp(typed).steps == ((-1, 0), (2, 4))


@pytest.mark.parametrize("typed", ["10,000,000", "10\u202f000\u202f000", "10_000_000", "1E7", "10 million"])
def test_a_number_is_read_as_typed(typed):
    assert read_number(typed) == 10_000_000
