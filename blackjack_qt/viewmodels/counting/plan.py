"""The planner edits one player's plan for one table."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.plans import SETTING_RANGES, Plan, usual_plan
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.game.bets import read_bet, split_hands
from blackjack_qt.game.numbers import read_whole_number
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.queries.methods import read_plan, save_plan
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, NumberQuestion, PageId
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.planner import setting_names


class PlanViewModel(QObject):
    """Every change to the open plan is saved, and can be undone until another plan is opened."""

    changed = Signal()
    settled = Signal()
    """The plan has been read or saved, so it is not in the middle of a drag."""

    def __init__(self, lobby: LobbyViewModel, navigator: Navigator, storage: Worker) -> None:
        super().__init__()
        self._lobby, self._navigator, self._storage = lobby, navigator, storage
        self._loading = LatestJob(storage, self)
        self._followed: tuple[int, int] | None = None
        self.player, self.table = 0, lobby.table
        self.plan = self._saved = usual_plan(self.table.rules)
        self._earlier: list[Plan] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def is_loading(self) -> bool:
        return self._loading.is_running

    @property
    def players(self) -> dict[int, str]:
        return self._lobby.known_names

    @property
    def person(self) -> Player | None:
        return next((each for each in self._lobby.people if each.id == self.player), None)

    @property
    def count_settings(self) -> CountSettings:
        return self._lobby.count_settings(self.player)

    @property
    def tables(self) -> dict[int, Table]:
        return {table.id: table for table in self._lobby.state.tables if table.policy.keeps_records}

    def open(self) -> None:
        """Open the first player's plan for the table in use, unless another has been picked since."""
        if not (people := self._lobby.people):
            return
        seated = people[0].id, self._lobby.table.records_id
        player, table = (self.player, self.table.id) if seated == self._followed else seated
        self._followed = seated
        self._load(player if player in self.players else people[0].id, table)

    def open_for(self, player: int, page: PageId = PageId.PLANNER) -> None:
        """Go to a page of the planner, with this player's plan."""
        self.open()
        self.choose_player(player)
        self._navigator.go(page)

    def choose_player(self, player: int) -> None:
        self._load(player, self.table.id)

    def choose_table(self, table: int) -> None:
        self._load(self.player, table)

    def drag_bet(self, step: int, bet: int) -> None:
        """Show a dragged bet, unsaved. Between 0 and the minimum, it goes on the way it was moving."""
        bets, least = list(self.plan.bets), self.table.rules.min_bet
        bets[step] = 0 if bet < least and bets[step] == least else bet
        self._change(replace(self.plan, bets=tuple(bets)))

    def set_plan(self, plan: Plan) -> None:
        self._change(plan)
        self.save()

    def save(self) -> None:
        if self.plan != self._saved and not self.is_loading:
            self._earlier.append(self._saved)
            self._store()

    def undo(self) -> None:
        if self._earlier and not self.is_loading:
            self.plan = self._earlier.pop()
            self._store()

    def leave_at_steps(self, steps: int) -> None:
        self.set_plan(replace(self.plan, leaving_steps=steps))

    def ask_bet(self, step: int, title: str) -> None:
        rules, has_company = self.table.rules, self.plan.others > 0
        hint = tr("From {least} to {most}. Sitting out takes another player.")
        if has_company:
            hint = tr("From {least} to {most}, or 0 to sit out")

        def accept(typed: str) -> None:
            hands, amount = split_hands(typed, most_hands)
            chips = 0 if has_company and read_whole_number(amount) == 0 else read_bet(amount, rules)
            self.set_plan(self.plan.with_bet(step, Bet(chips, hands)))

        limits = hint.format(least=whole(rules.min_bet), most=whole(rules.max_bet))
        (chips, hands), most_hands = self.plan.whole_bets[step], self.plan.most_hands(rules)
        self._navigator.ask_number(NumberQuestion(title, limits, chips, accept, hands, most_hands))

    def ask_setting(self, setting: str) -> None:
        allowed = range(self.table.rules.seats) if setting == "others" else SETTING_RANGES[setting]
        hint = tr("From {least} to {most}").format(least=whole(allowed[0]), most=whole(allowed[-1]))

        def accept(typed: str) -> None:
            if (number := read_whole_number(typed)) is None or number not in allowed:
                raise RefusalError(Reason.AMOUNT_RANGE, least=allowed[0], most=allowed[-1])
            plan = self.plan.with_others(number) if setting == "others" else self.plan
            self.set_plan(replace(plan, **{setting: number}))  # type: ignore[arg-type]

        current = getattr(self.plan, setting)
        self._navigator.ask_number(NumberQuestion(setting_names()[setting], hint, current, accept))

    def _change(self, plan: Plan) -> None:
        """Change the plan, unless the saved one is still being read: a stand-in must never replace it."""
        if not self.is_loading:
            self.plan = plan.within(self.table.rules)
        self.changed.emit()

    def _store(self) -> None:
        self._saved = self.plan
        if self.person:
            self._storage.run(partial(save_plan, self.player, self.table, self.plan))
        self.settled.emit()
        self.changed.emit()

    def _load(self, player: int, table_id: int) -> None:
        table = self.tables.get(table_id) or next(iter(self.tables.values()))
        if (player, table) != (self.player, self.table):
            self.player, self.table, self.plan = player, table, usual_plan(table.rules)
            self._earlier.clear()
        self._loading.start(partial(read_plan, player, table), self._show)

    def _show(self, plan: Plan) -> None:
        self.plan = self._saved = plan
        self.settled.emit()
        self.changed.emit()
