"""The live figures on the tiles of the home page and its hubs."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal, SignalInstance

from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.faces import Look
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.queries.badges import award
from blackjack_qt.storage.queries.daily import answers_on
from blackjack_qt.storage.queries.drills import DrillKey, best_seconds, has_counting_results
from blackjack_qt.storage.queries.overview import Overview, overview
from blackjack_qt.training.badges import Badge, BadgeProgress
from blackjack_qt.training.daily import HANDS_A_DAY, Answer, score_of
from blackjack_qt.training.records import Drill
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.player_colours import looks_of
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording.badges import badges_earned
from blackjack_qt.wording.drills import seconds
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import progress
from blackjack_qt.wording.numbers import money, out_of, profit, whole
from blackjack_qt.wording.tables import balance_text, limits, table_name


class RoundStatus(Protocol):
    """All that home needs to know about play: whether a round is unfinished, and at which table."""

    @property
    def changed(self) -> SignalInstance: ...

    @property
    def in_round(self) -> bool: ...

    @property
    def current_table(self) -> Table: ...


class Figures(NamedTuple):
    """What the database says of the player in the first seat."""

    overview: Overview = Overview()
    best_count: float | None = None
    answers: Sequence[Answer] = ()
    """These are the player's answers to Today's ten."""
    has_counted: bool = False
    """This is true if anyone has a counting result, which older data has without `counting_opened`."""


class HomeViewModel(QObject):
    """Captions for the tiles. The figures are those of the player in the first seat."""

    changed = Signal()

    def __init__(
        self, lobby: LobbyViewModel, session: RoundStatus, preferences: Preferences, storage: Worker
    ) -> None:
        super().__init__()
        self._lobby, self._session, self._preferences = lobby, session, preferences
        self._reading = LatestJob(storage, self)
        self._awarding = LatestJob(storage, self)
        self._figures = Figures()
        self.badges: list[Badge] = []
        session.changed.connect(self.changed)
        preferences.changed.connect(self.changed)

    def open(self) -> None:
        at_once = 2 if self._preferences.settings.drill_pairs else 1
        key = DrillKey(self._lobby.people[0].id, Drill.RUNNING, f"{self.system} {at_once}")
        self._reading.start(partial(_read, key, self.table.records_id), self._show)
        self._awarding.start(partial(award, key.player), self._show_badges, lambda _: self._show_badges([]))

    @property
    def table(self) -> Table:
        return self._session.current_table

    @property
    def in_round(self) -> bool:
        return self._session.in_round

    @property
    def system(self) -> CountingSystem:
        return self._lobby.count_settings().system

    @property
    def recent_profit(self) -> tuple[int, ...]:
        return self._figures.overview.recent_profit

    @property
    def play_caption(self) -> str:
        is_game_night = self.table.policy.is_match and not self.table.venue
        name = tr("Game night") if is_game_night else table_name(self.table)
        if self.in_round:
            return " · ".join([name, tr("Your round is waiting")])
        seats = self._lobby.state.seated_players
        purses = [balance_text(seats[0])] if len(seats) == 1 else []
        return " · ".join([name, *purses, limits(self.table.rules)])

    @property
    def night_caption(self) -> str:
        night = self._lobby.state.latest_night
        if night is None or night.is_over:
            return self._between_rounds(tr("Equal chips, one winner"))
        is_paused = night.table.id != self._lobby.table.id
        return " · ".join([tr("Paused"), progress(night)]) if is_paused else progress(night)

    @property
    def night_leaders(self) -> list[tuple[int, Look]]:
        """Return the rank and the look of each of the latest night's players, once it has had a round."""
        night = self._lobby.state.latest_night
        standings = night.standings if night and night.played and not night.is_erased else ()
        looks = looks_of([standing.player for standing in standings])
        return [(standing.rank, look) for standing, look in zip(standings, looks, strict=True)]

    @property
    def tables_caption(self) -> str:
        count = len(self._lobby.table_names)
        return self._between_rounds(tr("{count} tables, or make your own").format(count=count))

    @property
    def players_caption(self) -> str:
        names = self._lobby.names
        many = tr("{count} at the table").format(count=len(names))
        return self._between_rounds(", ".join(names) if len(names) <= 2 else many)

    @property
    def learn_caption(self) -> str:
        return self._hands_learnt() or tr("The rules, the chart and drills")

    @property
    def drills_caption(self) -> str:
        return self._hands_learnt() or tr("Learn the chart by heart")

    @property
    def count_caption(self) -> str:
        if (best := self._figures.best_count) is not None:
            return self._theirs(tr("Best time for a deck: {time}").format(time=seconds(best)))
        return tr("Keep the count through a deck")

    @property
    def daily_answers(self) -> Sequence[Answer]:
        return self._figures.answers

    @property
    def daily_caption(self) -> str:
        if len(answers := self.daily_answers) == HANDS_A_DAY:
            return self._theirs(tr("Score: {score}").format(score=money(score_of(answers))))
        return self._theirs(out_of(len(answers), HANDS_A_DAY)) if answers else tr("Ten close hands")

    @property
    def badges_caption(self) -> str:
        return self._theirs(badges_earned(len(self.badges)))

    @property
    def record_caption(self) -> str:
        return self.badges_caption if self.badges else self.statistics_caption

    @property
    def statistics_caption(self) -> str:
        if not (recent := len(self.recent_profit) - 1):
            return tr("Wins, losses and profit")
        text = tr("{profit} in one round") if recent == 1 else tr("{profit} in the last {count} rounds")
        return self._theirs(text.format(profit=profit(self.recent_profit[-1]), count=whole(recent)))

    def _hands_learnt(self) -> str:
        learnt = self._figures.overview.hands_learnt
        return self._theirs(tr("Hands learnt: {count}").format(count=whole(learnt))) if learnt else ""

    def _theirs(self, figure: str) -> str:
        return f"{self._lobby.names[0]} · {figure}" if len(self._lobby.names) > 1 else figure

    def _between_rounds(self, caption: str) -> str:
        return tr("After this round") if self.in_round else caption

    def _show_badges(self, standings: list[BadgeProgress]) -> None:
        self.badges = [each.badge for each in standings if each.is_earned]
        self.changed.emit()

    def _show(self, figures: Figures) -> None:
        self._figures = figures
        if figures.has_counted or self._preferences.settings.show_count:
            self._preferences.open_counting()
        self.changed.emit()


def _read(key: DrillKey, table: int) -> Figures:
    answers = answers_on(datetime.now().astimezone().date()).get(key.player, [])
    return Figures(overview(key.player, table), best_seconds(key), answers, has_counting_results())
