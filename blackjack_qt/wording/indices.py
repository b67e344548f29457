"""Index plays are put into signs and words here."""

from blackjack_qt.advice.rows import Cell, Chart
from blackjack_qt.counting.method import Preset
from blackjack_qt.counting.plays import Departure, Indices, Play, departures_in
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.moves import Move
from blackjack_qt.wording.advice import move_letter
from blackjack_qt.wording.counting import signed
from blackjack_qt.wording.game import move_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole


def preset_names() -> dict[Preset, str]:
    return {
        Preset.USUAL: tr("Recommended"),
        Preset.ILLUSTRIOUS_18: tr("Illustrious 18"),
        Preset.WITH_THE_FAB_4: tr("Illustrious 18 + Fab 4"),
        Preset.ALL: tr("Every play"),
        Preset.NONE: tr("No index plays"),
        Preset.MOST_VALUABLE: tr("The most valuable"),
        Preset.MOST_VALUABLE_FLAT: tr("The best for flat bets"),
    }


def departure_sign(departure: Departure) -> str:
    """As in the chart, a small letter is the move for when the first choice is not allowed."""
    letter = move_letter(departure.move)
    if departure.outranked_by:
        letter = letter.lower()
    return letter + ("≥" if departure.is_upward else "<") + whole(departure.play.index)


def chart_notes(chart: Chart, learnt: Indices) -> dict[Cell, str]:
    """Return a note for each cell that has an index, with a line for each play."""
    found = {cell: departures_in(cell, values, learnt) for cell, values in chart.cells.items()}
    return {cell: "\n".join(map(departure_sign, plays)) for cell, plays in found.items() if plays}


def play_sentence(play: Play) -> str:
    text = tr("{move} at {index} or more; below that, {other}.")
    return text.format(
        move=move_name(play.move), index=signed(play.index), other=move_name(play.below).lower()
    )


def departure_sentence(departure: Departure) -> str:
    if departure.outranked_by is None:
        return play_sentence(departure.play)
    return tr("When “{move}” is not offered: {play}").format(
        move=move_name(departure.outranked_by), play=play_sentence(departure.play)
    )


def insurance_sentence(play: Play | None) -> str:
    if play is None:
        return tr("Never take insurance.")
    return tr("Take insurance at {index} or more.").format(index=signed(play.index))


def signs_key(system: CountingSystem) -> list[str]:
    text = tr("{sign}: stand at a running count of +4 or more. {other}: hit below 0.")
    if system.is_balanced:
        text = tr("{sign}: stand at a true count of +4 or more. {other}: hit below 0.")
    return [
        text.format(sign=f"{move_letter(Move.STAND)}≥4", other=f"{move_letter(Move.HIT)}<0"),
        tr("A small letter is for when the first move is not offered."),
    ]
