"""The `simulate` command."""

import argparse
import json

from blackjack_qt.cli.counted_game import chosen_game
from blackjack_qt.cli.output import INTERRUPTED, last_before_ctrl_c, refuse, with_bar
from blackjack_qt.cli.simulation_report import SimulationReport
from blackjack_qt.cli.typed_ramp import read_ramp, usual_ramp, with_leaving
from blackjack_qt.counting.method import EVERY_PLAY, PUBLISHED_SETS, IndexChoices
from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.ramps import Ramp
from blackjack_qt.counting.simulator.simulation import CORES, MOST_OTHERS, Simulation
from blackjack_qt.game.numbers import plain, read_number, read_whole_number

ROUNDS, SEEDS, INDEX_COUNTS = range(1, 10**10 + 1), range(2**64), range(EVERY_PLAY + 1)
JOBS = range(1, 1025)
LARGEST_BANKROLL = 10**12


def run(options: argparse.Namespace) -> int:
    game = chosen_game(options)
    system, decks = game.system, game.rules.decks
    ramp = read_ramp(" ".join(options.ramp), system, decks) if options.ramp else usual_ramp(system, decks)
    ramp = with_leaving(ramp, options.leave_at, system, decks)
    rounds = _read_within(options.rounds, ROUNDS, "--rounds: give a whole number, such as 10M,")
    others = _read_others(options.others, ramp)
    seed = _read_within(options.seed, SEEDS, "--seed: give a whole number")
    jobs = CORES
    if options.jobs is not None:
        jobs = _read_within(options.jobs, JOBS, "--jobs: give a number of threads")
    wanted, bankroll = _read_indices(options.indices), _read_bankroll(options.bankroll)

    indices = Indices()
    if wanted.number:
        *_, found = game.finding_indices(options.data_dir)
        indices = wanted.learnt(found.indices)
    simulation = Simulation(game.rules, game.system, indices, others, seed, game.rounding, ramp)
    steps = with_bar("Simulating", simulation.run(rounds, jobs), lambda _: simulation.rounds / rounds)
    results = last_before_ctrl_c(steps)
    if results is None:
        return INTERRUPTED
    report = SimulationReport(game, ramp, len(indices.plays), others, seed, bankroll, rounds, results)
    print(json.dumps(report.as_json()) if options.json else report.as_text())
    return INTERRUPTED if report.is_interrupted else 0


def _read_within(typed: str, allowed: range, refusal: str) -> int:
    number = read_whole_number(typed)
    if number is None or number not in allowed:
        refuse(f"{refusal} from {allowed[0]:,} to {allowed[-1]:,}")
    return number


def _read_indices(typed: str | None) -> IndexChoices:
    if typed is None:
        return IndexChoices()
    if named := PUBLISHED_SETS.get(plain(typed)):
        return IndexChoices().only(named)
    number = {"none": "0", "all": str(INDEX_COUNTS[-1])}.get(plain(typed), typed)
    refusal = "--indices: give none, all, i18, i18+fab4 or a number"
    return IndexChoices().most_valuable(_read_within(number, INDEX_COUNTS, refusal))


def _read_others(typed: str | None, ramp: Ramp) -> int:
    if typed is None:
        return 1 if ramp.sits_out else 0
    others = _read_within(typed, range(MOST_OTHERS + 1), "--others: give a number of players")
    if ramp.sits_out and not others:
        refuse("--others: this ramp sits out, and somebody must play those rounds: give 1 or more")
    if (hands := max(ramp.hands, default=1)) + others > (seats := MOST_OTHERS + 1):
        refuse(f"--others: this ramp plays {hands} of at most {seats} seats: give {seats - hands} or fewer")
    return others


def _read_bankroll(typed: str | None) -> float | None:
    if typed is None:
        return None
    units = float(read_number(typed) or 0)
    if not 0 < units <= LARGEST_BANKROLL:
        refuse(f"--bankroll: give a number of units above 0, up to {LARGEST_BANKROLL:,}")
    return units
