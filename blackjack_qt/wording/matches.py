"""A game night, in words."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLocale

from blackjack_qt.game.matches import Match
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


def progress(match: Match) -> str:
    """Say which round of the night is being played, or is about to be."""
    if match.is_last_round:
        return tr("Last round!")
    return tr("Round {number} of {rounds}").format(number=whole(match.played + 1), rounds=whole(match.rounds))


def stakes_news(match: Match, helped: Sequence[Player]) -> str:
    """State the coming round's limits if they have risen, and who is given a lifeline to make them."""
    rules = match.table.rules
    rise = tr("Bets are now {least} to {most}.") if match.has_risen else ""
    lifeline = tr("A lifeline brings {names} up to {least}.") if helped else ""
    facts = {"least": whole(rules.min_bet), "most": whole(rules.max_bet), "names": names_of(helped)}
    return f"{rise} {lifeline}".strip().format(**facts)


def lead_text(match: Match) -> str:
    if len(match.leaders) == len(match.standings):
        return bet_range(match.table.rules)
    names = names_of(leader.player for leader in match.leaders)
    return tr("Ahead at the deal: {names}, with {chips}").format(
        names=names, chips=chips(match.leaders[0].chips)
    )


def rank_text(rank: int) -> str:
    return tr("#{rank}").format(rank=whole(rank))


def rounds_text(rounds: int) -> str:
    return tr("%n round(s)", None, rounds)


def headline(night: Match) -> str:
    if not night.leaders:
        return tr("The night is over")
    if len(night.standings) == 1 and not night.leaders[0].won:
        return tr("{name}'s night").format(name=night.leaders[0].player.name)
    text = tr("{names} wins the night") if len(night.leaders) == 1 else tr("{names} share the night")
    return text.format(names=names_of(leader.player for leader in night.leaders))
