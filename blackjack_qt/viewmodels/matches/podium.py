"""How a night ended: its places, its awards, and the rematch."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.faces import Look
from blackjack_qt.game.hands import is_blackjack, total_of
from blackjack_qt.game.matches import Match
from blackjack_qt.game.profiles import Player
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.storage.queries.awards import awards_of
from blackjack_qt.training.awards import AwardKind, Awards, PlayedSpot
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.player_colours import looks_of
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording import matches as wording
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import chips, money, whole
from blackjack_qt.wording.rivals import shown_name


class Place(NamedTuple):
    """One player on the podium, and their line on the plot."""

    rank: int
    name: str
    look: Look
    chips: str
    has_won: bool
    points: tuple[tuple[int, int], ...]
    """Each point is a number of rounds played, and the player's chips then."""

    def spoken(self) -> str:
        return f"{wording.rank_text(self.rank)} {self.name} {self.chips}"


def places_of(night: Match) -> list[Place]:
    looks = looks_of([standing.player for standing in night.standings])
    return [
        Place(
            standing.rank,
            shown_name(standing.player.name),
            look,
            chips(standing.chips),
            standing.won,
            tuple(enumerate(standing.stacks, start=standing.joined_after)),
        )
        for standing, look in zip(night.standings, looks, strict=True)
    ]


class Award(NamedTuple):
    """An award's title, and who earned it how."""

    title: str
    text: str
    looks: Sequence[Look] = ()


class PodiumViewModel(QObject):
    """The night that has just ended or, when it is opened from the list, a past one."""

    changed = Signal()
    seated = Signal()
    """This is emitted once the players are at a rematch's table, or back at their usual one."""

    def __init__(
        self, tables: LobbyViewModel, preferences: Preferences, navigator: Navigator, storage: Worker
    ) -> None:
        super().__init__()
        self._lobby, self._preferences, self._navigator = tables, preferences, navigator
        self._reading = LatestJob(storage, self)
        self._night: Match | None = None
        self._awards: Awards | None = None

    @property
    def is_past(self) -> bool:
        return self._navigator.can_go_back

    @property
    def finishers(self) -> list[Player]:
        """Return the players of the match that has just ended, the winner first."""
        match = None if self.is_past else self._lobby.state.match
        return [each.player for each in sorted(match.standings, key=lambda each: each.rank)] if match else []

    @property
    def tempo(self) -> float:
        """A past night is shown at once, with no ceremony."""
        return 0 if self.is_past else self._preferences.tempo

    @property
    def headline(self) -> str:
        return wording.headline(self._night) if self._night else ""

    @property
    def rounds(self) -> str:
        return wording.rounds_text(self._night.played) if self._night else ""

    @property
    def places(self) -> list[Place]:
        return places_of(self._night) if self._night else []

    @property
    def can_rematch(self) -> bool:
        """Return whether a rematch can start without cutting another night short."""
        latest = self._lobby.state.latest_night
        return latest is not None and latest.is_over

    @property
    def awards(self) -> list[Award]:
        """Return the awards that somebody earned. Until they are known, return every title."""
        titles = {
            AwardKind.HAND: tr("Hand of the night"),
            AwardKind.COMEBACK: tr("Best comeback"),
            AwardKind.MOVES: tr("Sharpest play"),
            AwardKind.WINS: tr("Most hands won"),
        }
        if (awards := self._awards) is None or self._night is None:
            return [Award(title, tr("The coach is counting…")) for title in titles.values()]
        players = [standing.player for standing in self._night.standings]
        looks = dict(zip(players, looks_of(players), strict=True))
        return [
            Award(titles[kind], _award_text(kind, awards), [looks.get(each, each.look) for each in holders])
            for kind, holders in awards.holders.items()
        ]

    def show_past(self, night: Match) -> None:
        self._night = night
        self._navigator.go(PageId.PODIUM)

    def open(self) -> None:
        if not self.is_past:
            self._night = self._lobby.state.match
        self._awards = None
        self.load()

    @Slot()
    def load(self) -> None:
        if self._night:
            self._reading.start(partial(awards_of, self._night), self._show)

    def done(self) -> None:
        if self.is_past:
            self._navigator.back()
        elif not self._lobby.is_changing:
            self._lobby.change(lobby.leave_match, self._go_home)

    def rematch(self) -> None:
        """Start the same night again. If that is no longer allowed, open the setup page, which says why."""
        if (night := self._night) and not self._lobby.is_changing:
            self._lobby.change(
                lambda _table: nights.start(nights.plan_of(night)),
                self.seated.emit,
                lambda _reason: self._navigator.go(PageId.GAME_NIGHT),
            )

    def _go_home(self) -> None:
        self.seated.emit()
        self._navigator.go(PageId.HOME)

    def _show(self, awards: Awards | None) -> None:
        self._awards = awards
        self.changed.emit()


def _award_text(kind: AwardKind, awards: Awards) -> str:
    holders = awards.holders[kind]
    names, totals = wording.names_of(holders), awards.totals[holders[0]]
    if kind is AwardKind.HAND and awards.hand:
        return _hand_text(awards.hand)
    if kind is AwardKind.COMEBACK:
        regained, low = awards.comebacks[holders[0]]
        text = tr("{names} · down to {low}, then won {amount}")
        return text.format(names=names, low=money(low), amount=money(regained))
    if kind is AwardKind.WINS:
        return " · ".join([names, tr("%n winning hand(s)", None, totals.wins)])
    if not totals.mistakes:
        return tr("{names} · every move right").format(names=names)
    text = tr("{names} · {right} of {moves} moves right")
    return text.format(
        names=names, right=whole(totals.decisions - totals.mistakes), moves=whole(totals.decisions)
    )


def _hand_text(best: PlayedSpot) -> str:
    cards = best.hands[0]
    if best.side_profit > best.profit - best.side_profit:
        text = tr("{name} hit a side bet, and won {amount}")
    elif len(best.hands) > 1:
        text = tr("{name} split {card}–{card}, and won {amount}")
    elif best.doubled:
        text = tr("{name} doubled to {total}, and won {amount}")
    elif is_blackjack(cards):
        text = tr("{name} had a blackjack, and won {amount}")
    else:
        text = tr("{name} won {amount} with {total}")
    return text.format(
        name=best.player.name,
        card=value_sign(cards[0].value),
        total=total_of(cards).points,
        amount=money(best.profit),
    )
