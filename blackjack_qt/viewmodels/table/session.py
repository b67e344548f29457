"""Going from the bets to a round and back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.profiles import Player
from blackjack_qt.game.shoe import Counts
from blackjack_qt.game.tables import Table
from blackjack_qt.game.venues import VENUES, Venue
from blackjack_qt.services.table import career, nights
from blackjack_qt.services.table.driver import TableNotice
from blackjack_qt.services.table.guided_round import GuidedRound
from blackjack_qt.services.table.shoe_supply import counts_for_next_round
from blackjack_qt.services.table.startup import ProposedNight, StartupState
from blackjack_qt.storage.queries.career import has_visited
from blackjack_qt.training.lessons import COURSE, Lesson
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, Option, PageId, Prompt
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.viewmodels.table.table import TableViewModel
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import progress
from blackjack_qt.wording.side_bets import wager_text


class Session(QObject):
    """Deals, resumes, and knows which table is in use."""

    changed = Signal()

    def __init__(
        self,
        lobby: LobbyViewModel,
        bets: BetsViewModel,
        table: TableViewModel,
        preferences: Preferences,
        navigator: Navigator,
    ) -> None:
        super().__init__()
        self._lobby, self._bets, self._table = lobby, bets, table
        self._preferences, self._navigator = preferences, navigator
        table.opened.connect(self._go_to_table)
        table.settled.connect(lobby.refresh)
        table.changed.connect(self.changed)
        lobby.changed.connect(self.changed)
        lobby.changed.connect(self._leave_ended_match)

    @property
    def in_round(self) -> bool:
        return self._table.in_round

    @property
    def current_table(self) -> Table:
        """The table in use is the round's, since a resumed round may be at another than the one chosen."""
        step = self._table.latest
        return step.table if step and self.in_round else self._lobby.table

    @property
    def can_deal_again(self) -> bool:
        """The same bets can be dealt again until the cut card is out: the shuffle comes before the bet."""
        shown = self._table.shown
        if shown is None or (self._table.needs_shuffle and shown.scene.rules.penetration):
            return False
        if self._match_news or any(seated.lifeline for seated in self._lobby.state.seated_players):
            return False  # the bet page, or the podium, has news
        return shown.table == self._lobby.table and self._bets.can_repeat()

    @property
    def suggests_same_bet(self) -> bool:
        """A counter's next bet follows the count, and in a match each of several people is asked anew."""
        if self._bets.match and len(self._bets.seated_players) > 1:
            return False
        return not self._bets.counters or self._table.guided_hand is not None

    @property
    def onward_labels(self) -> tuple[str, str]:
        """These label the two buttons under a result. The second is empty when there is only one button."""
        if self._lesson:
            return (tr("Skip lesson"), tr("Next hand")) if self._next_lesson else (tr("Start the match"), "")
        if self._match_news:
            return self._match_news, ""
        if self.can_deal_again and self._bets.is_watching:
            return tr("Next round"), tr("Watch another")
        if self.can_deal_again and len(self._bets.turns.own_seats) == 1:
            return tr("Change bet"), f"{tr('Deal again')}  ·  {wager_text(self._bets.turns.spot.wager)}"
        if self.can_deal_again:
            return tr("Change bets"), tr("Deal again")
        return tr("Shuffle") if self._table.needs_shuffle else tr("Next round"), ""

    @property
    def _match_news(self) -> str:
        if (match := self._lobby.state.match) is None:
            return ""
        if match.is_over:
            return tr("See your stars") if match.table.venue else tr("To the podium")
        if match.is_last_round:
            return progress(match)
        return tr("The stakes rise") if match.has_risen else ""

    @property
    def _lesson(self) -> Lesson | None:
        """A guided hand stays on the felt when its venue is left, but then leads nowhere."""
        guided = self._table.guided_hand
        return guided.lesson if guided and self._lobby.table.venue else None

    @property
    def _next_lesson(self) -> Lesson | None:
        return self._lesson.following if self._lesson else None

    def play_venue(self, player: Player, venue: Venue, afresh: bool = False, teaches: bool = False) -> None:
        """Start or resume a visit. A person's first to a venue opens with its guided hands."""

        def enter(has_been_before: bool) -> None:
            then = self.place_bets if has_been_before and not teaches else self.teach
            self._lobby.change(lambda _table: career.play(player, venue, afresh), then)

        if self.in_round and not self._table.guided_hand:
            self._go_to_table()
        else:
            self._lobby.look_up(partial(has_visited, player.id, venue), enter)

    def show_how(self) -> None:
        """Start the first venue with its guided hands, even for someone who has been there."""
        self.play_venue(self._lobby.people[0], VENUES[0], teaches=True)

    def teach(self, lesson: Lesson | None = None) -> None:
        """Deal a guided hand at the venue that is being visited: by default, its first."""
        table = self._lobby.table
        if table.venue and (self._table.guided_hand or not self.in_round):
            lesson = lesson or COURSE[table.venue.number - 1][0]
            self._table.take(GuidedRound(table, self._bets.selected.player, lesson))

    def deal_again(self) -> None:
        if self._next_lesson:
            self.teach(self._next_lesson)
        elif self.can_deal_again:
            self.deal()

    def shoe_reader(self) -> Callable[[], Counts | None]:
        """Return a function that a worker calls to read the unseen cards, any hidden card included."""
        if self.in_round and (step := self._table.shown):
            return lambda: step.scene.unseen
        return partial(counts_for_next_round, self.current_table, self._preferences.source)

    @Slot(object)
    def open(self, state: StartupState) -> None:
        self._lobby.show(state.lobby)
        self._bets.open_with(state.bets, state.side_stakes)
        if state.proposed_night:
            self._ask_which_night(state.proposed_night, replace(state, proposed_night=None))
        elif state.unfinished:
            self._table.take(state.unfinished, TableNotice.RESUMED)
        else:
            self._navigator.start_at(self._page_between_rounds)

    @Slot()
    def place_bets(self) -> None:
        if self._table.guided_hand or not self.in_round:
            self._table.reset()
            self._navigator.start_at(self._page_between_rounds)

    def start_split_practice(self) -> None:
        self._lobby.start_practice(self.place_bets)

    def deal(self) -> None:
        """Deal the bets on show, unless the table or the seats that they were placed for are changing."""
        if not self.in_round and not self._lobby.is_changing and (bets := self._bets.take_bets()) is not None:
            self._table.deal(self._lobby.table, bets)

    def _ask_which_night(self, proposed: ProposedNight, state: StartupState) -> None:
        def open_new() -> None:
            self.open(replace(state, lobby=self._lobby.state, bets=proposed.bets))

        def start_new() -> None:
            self._navigator.ask_modal(Prompt(tr("One moment…"), "", ()))
            self._lobby.change(lambda _table: nights.start(proposed.plan), open_new)

        text = tr("{names} can play on. A new night for {newcomers} would end this one as the chips stand.")
        text = text.format(names=", ".join(self._lobby.names), newcomers=", ".join(proposed.plan.names))
        new = Option("new_night", tr("Start a new night"), start_new)
        play_on = Option("resume", tr("Play on"), partial(self.open, state))
        self._navigator.ask_modal(Prompt(tr("A game night is under way"), text, (new, play_on)))

    @property
    def _page_between_rounds(self) -> PageId:
        match = self._lobby.state.match
        if match is None or not match.is_over:
            return PageId.BET
        return PageId.VENUE_END if match.table.venue else PageId.PODIUM

    @Slot()
    def _leave_ended_match(self) -> None:
        """Go to the podium if a quick tap reached the bet page before the last round was counted."""
        if self._navigator.page is PageId.BET and self._page_between_rounds is not PageId.BET:
            self.place_bets()

    @Slot()
    def _go_to_table(self) -> None:
        self._navigator.start_at(PageId.TABLE)
