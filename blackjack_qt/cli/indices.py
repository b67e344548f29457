"""The `indices` command."""

import argparse
import json
from collections.abc import Sequence
from functools import partial

from blackjack_qt.advice.rows import INSURANCE, Cell, Section
from blackjack_qt.cli.counted_game import CountedGame, chosen_game, signed
from blackjack_qt.cli.output import INTERRUPTED, last_before_ctrl_c, with_bar
from blackjack_qt.cli.rules import card_sign
from blackjack_qt.counting.plays import Play, Progress
from blackjack_qt.counting.removal import correlations
from blackjack_qt.counting.systems import SYSTEMS, CountingSystem, Rounding
from blackjack_qt.game.cards import VALUES
from blackjack_qt.services.planner.indices import table_effects, table_key_count

ROW = "{:>4}  {:<{width}}{:>6}  {:<14}{:<10}{:>11}{:>8}{:>11}"
ROUNDED = {Rounding.FLOOR: "floored", Rounding.TRUNCATE: "truncated", Rounding.ROUND: "rounded off"}


def run(options: argparse.Namespace) -> int:
    game = chosen_game(options)
    found = last_before_ctrl_c(game.finding_indices(options.data_dir))
    if found is None:
        return INTERRUPTED
    if not options.json:
        print(*_plays_text(game, found), sep="\n", flush=True)
    effects = _effects(options, game) if found.share == 1 else None
    if options.json:
        print(json.dumps(game.as_json() | _plays_json(found) | _effects_json(game, effects)))
    elif effects:
        print(*_effects_text(game, effects), sep="\n")
    return 0 if effects else INTERRUPTED


def _effects(options: argparse.Namespace, game: CountedGame) -> Sequence[float] | None:
    """Return the effect of removal of each card value, or None after Ctrl-C."""
    steps = table_effects(options.data_dir, game.rules)
    found = last_before_ctrl_c(with_bar("Effects of removal", steps, lambda each: len(each) / len(VALUES)))
    return found if found and len(found) == len(VALUES) else None


def _plays_json(found: Progress) -> dict[str, object]:
    insurance = found.indices.insurance
    plays = [
        {**play.cell._asdict(), "move": play.move, "below": play.below, **_figures(play)}
        for play in found.indices.plays
        if play is not insurance
    ]
    return {"insurance": _figures(insurance) if insurance else None, "plays": plays}


def _figures(play: Play) -> dict[str, float]:
    return {
        "index": play.index,
        "break_even": play.break_even,
        "gain": play.gain,
        "gain_with_ramp": play.gain_with_ramp,
    }


def _effects_json(game: CountedGame, effects: Sequence[float] | None) -> dict[str, object]:
    if effects is None:
        return {"effects_of_removal": None, "correlations": None, "key_count": None, "interrupted": True}
    return {
        "effects_of_removal": dict(zip(map(card_sign, VALUES), effects, strict=True)),
        "correlations": {system.name: correlations(system, effects)._asdict() for system in _systems(game)},
        "key_count": table_key_count(game.rules, game.system, game.rounding, effects),
        "interrupted": False,
    }


def _plays_text(game: CountedGame, found: Progress) -> list[str]:
    row = partial(ROW.format, width=30 if game.rules.charlie else 20)
    titles = row("", "Hand", "Index", "At or above", "Below", "Break-even", "Gain", "With ramp")
    lines = [game.heading, "", titles]
    for rank, play in enumerate(found.indices.plays, start=1):
        figures = f"{play.break_even:+z.2f}", f"{play.gain:.4f}", f"{play.gain_with_ramp:.4f}"
        lines.append(row(rank, _cell_name(play.cell), signed(play.index), play.move, play.below, *figures))
    lines += [
        "",
        f"An index is a {_count_name(game)}.",
        "The gain is what a play adds to 100 rounds, in units: with flat bets, and with the default ramp.",
    ]
    if game.rules.charlie:
        lines.append(f"A hand is 1 or 2 short of the {game.rules.charlie} cards that make a Charlie.")
    if not game.rules.penetration:
        lines.append("This table shuffles after every round, so only the cards on the felt can be counted.")
    if found.share < 1:
        lines.append(f"Stopped at {found.share:.0%}: these are the plays found so far.")
    return lines


def _count_name(game: CountedGame) -> str:
    if game.system.is_balanced:
        return f"true count, {ROUNDED[game.rounding]}"
    return f"running count, {ROUNDED[game.rounding]}" if game.system.has_halves else "running count"


def _systems(game: CountedGame) -> list[CountingSystem]:
    return list(dict.fromkeys([*SYSTEMS.values(), game.system]))


def _cell_name(cell: Cell) -> str:
    if cell == INSURANCE:
        return "insurance"
    is_pair = cell.section is Section.PAIRS
    hand = f"{card_sign(cell.row)},{card_sign(cell.row)}" if is_pair else f"{cell.section.kind} {cell.row}"
    if short := cell.section.cards_short:
        hand += f" ({short} short)"
    return f"{hand} against {card_sign(cell.up)}"


def _effects_text(game: CountedGame, effects: Sequence[float]) -> list[str]:
    key = table_key_count(game.rules, game.system, game.rounding, effects)
    lines = [
        "No count gives the player the edge."
        if key is None
        else f"The key count, where the player's edge begins, is {signed(key)}.",
        "",
        "Effects of removal: what one card out adds to the player's edge, in percentage points",
        "".join(f"{card_sign(value):>8}" for value in VALUES),
        "".join(f"{100 * effect:>+8.3f}" for effect in effects),
        "",
        f"{'Correlation':<12}{'Betting':>9}{'Insurance':>11}",
    ]
    for system in _systems(game):
        betting, insurance = correlations(system, effects)
        lines.append(f"{'Your tags' if system.is_own else system.title:<12}{betting:>9.2f}{insurance:>11.2f}")
    return lines
