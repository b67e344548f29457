"""How a night ended: its places, its awards, and the rematch."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.hands import is_blackjack, total_of
from blackjack_qt.game.money import TENTHS
from blackjack_qt.game.nights import Night
from blackjack_qt.services.table import nights
from blackjack_qt.storage.queries.awards import awards_of
from blackjack_qt.training.awards import Awards, PlayedSpot
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.player_colours import colour_numbers
from blackjack_qt.wording import nights as wording
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import chips, money, percent


class Place(NamedTuple):
    """One player on the podium, and their line on the plot."""

    rank: int
    name: str
    colour: int
    chips: str
    is_computer: bool
    points: tuple[tuple[int, int], ...]
    """Each point is a number of rounds played, and the player's chips then."""


def places_of(night: Night) -> list[Place]:
    colours = colour_numbers([standing.player for standing in night.standings])
    return [
        Place(
            standing.rank,
            standing.player.name,
            colour,
            chips(standing.chips),
            standing.player.is_computer,
            tuple(enumerate(standing.stacks, start=standing.joined_after)),
        )
        for standing, colour in zip(night.standings, colours, strict=True)
    ]


class Award(NamedTuple):
    """An award's title, and who earned it how."""

    title: str
    text: str


class PodiumViewModel(QObject):
    """The night that has just ended or, when it is opened from the list, a past one."""

    changed = Signal()
    seated = Signal()
    """This is emitted once the players are at a rematch's table, or back at their usual one."""

    def __init__(self, tables: LobbyViewModel, navigator: Navigator, storage: Worker) -> None:
        super().__init__()
        self._lobby, self._navigator = tables, navigator
        self._reading = LatestJob(storage, self)
        self._night: Night | None = None
        self._awards: Awards | None = None

    @property
    def is_past(self) -> bool:
        return self._navigator.can_go_back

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
        titles = tr("Best player"), tr("Luckiest"), tr("Hand of the night")
        if (awards := self._awards) is None:
            return [Award(title, tr("The coach is counting…")) for title in titles]
        texts = _best_text(awards), _luck_text(awards), _hand_text(awards.hand)
        return [Award(title, text) for title, text in zip(titles, texts, strict=True)]

    def show_past(self, night: Night) -> None:
        self._night = night
        self._navigator.go(PageId.PODIUM)

    def open(self) -> None:
        if not self.is_past:
            self._night = self._lobby.state.night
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
            self._lobby.change(nights.leave, self.seated.emit)

    def rematch(self) -> None:
        """Start the same night again. If that is no longer allowed, open the setup page, which says why."""
        if (night := self._night) and not self._lobby.is_changing:
            self._lobby.change(
                lambda _table: nights.start(nights.plan_of(night)),
                self.seated.emit,
                lambda _reason: self._navigator.go(PageId.GAME_NIGHT),
            )

    def _show(self, awards: Awards | None) -> None:
        self._awards = awards
        self.changed.emit()


def _best_text(awards: Awards) -> str:
    if not awards.best_players:
        return tr("Nobody, this time")
    text = tr("{names} · {share} of moves right")
    return text.format(names=wording.names_of(awards.best_players), share=percent(awards.accuracy, 0))


def _luck_text(awards: Awards) -> str:
    if not awards.luckiest:
        return tr("Luck stayed with the dealer")
    text = tr("{names} · {chips} of pure luck")
    return text.format(
        names=wording.names_of(awards.luckiest), chips=chips(max(TENTHS, round(awards.luck, -1)))
    )


def _hand_text(best: PlayedSpot | None) -> str:
    if best is None:
        return tr("Nobody, this time")
    cards = best.hands[0]
    if len(best.hands) > 1:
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
