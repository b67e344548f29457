"""A game night, in words."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLocale

from blackjack_qt.game.nights import Night
from blackjack_qt.game.profiles import Player
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import chips, whole
from blackjack_qt.wording.rivals import shown_name
from blackjack_qt.wording.tables import bet_range

MOST_NAMES = 4


def names_of(players: Iterable[Player]) -> str:
    names = [shown_name(player.name) for player in players]
    if len(names) > MOST_NAMES:
        return tr("{count} players").format(count=len(names))
    return QLocale().createSeparatedList(names)


def progress(night: Night) -> str:
    """Say which round of the night is being played, or is about to be."""
    if night.is_last_round:
        return tr("Last round!")
    return tr("Round {number} of {rounds}").format(number=whole(night.played + 1), rounds=whole(night.rounds))


def stakes_news(night: Night, helped: Sequence[Player]) -> str:
    """State the coming round's limits if they have risen, and who is given a lifeline to make them."""
    rules = night.table.rules
    rise = tr("Bets are now {least} to {most}.") if night.has_risen else ""
    lifeline = tr("A lifeline brings {names} up to {least}.") if helped else ""
    facts = {"least": whole(rules.min_bet), "most": whole(rules.max_bet), "names": names_of(helped)}
    return f"{rise} {lifeline}".strip().format(**facts)


def lead_text(night: Night) -> str:
    if len(night.leaders) == len(night.standings):
        return bet_range(night.table.rules)
    names = names_of(leader.player for leader in night.leaders)
    return tr("Ahead at the deal: {names}, with {chips}").format(
        names=names, chips=chips(night.leaders[0].chips)
    )


def rank_text(rank: int) -> str:
    return tr("#{rank}").format(rank=whole(rank))


def rounds_text(rounds: int) -> str:
    return tr("%n round(s)", None, rounds)


def headline(night: Night) -> str:
    if not night.leaders:
        return tr("The night is over")
    if len(night.standings) == 1 and not night.leaders[0].won:
        return tr("{name}'s night").format(name=night.leaders[0].player.name)
    text = tr("{names} wins the night") if len(night.leaders) == 1 else tr("{names} share the night")
    return text.format(names=names_of(leader.player for leader in night.leaders))
