"""Setting up a game night, or going back to the one that is under way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from blackjack_qt.game.faces import Look
from blackjack_qt.game.matches import Match, match_rules
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.players import name_key, read_names
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.rivals import Rival
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.services.table.lobby import Lobby
from blackjack_qt.services.table.nights import NightPlan
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.lobby.names import NameEntry
from blackjack_qt.viewmodels.matches.podium import Place, places_of
from blackjack_qt.viewmodels.support.navigation import Navigator, Option
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import progress
from blackjack_qt.wording.numbers import chips, whole
from blackjack_qt.wording.tables import bet_range, table_name

ROUND_CHOICES = (5, 10, 15, 20, 30)
FEWEST_NAMES_OFFERED = 6


class SetupViewModel(NameEntry):
    """The plan for a night, which starts as the last one's. Its own text is a newcomer's name."""

    seated = Signal()
    """This is emitted once the players are at the night's table, or have left it."""

    def __init__(self, tables: LobbyViewModel, navigator: Navigator) -> None:
        super().__init__(tables)
        self._navigator = navigator
        self.plan = NightPlan(tables.table, ())
        self._typed: list[str] = []
        self.is_ready = False
        tables.changed.connect(self.changed)

    @property
    def under_way(self) -> Match | None:
        night = self._lobby.state.latest_night
        return night if night and not night.is_over else None

    @property
    def progress(self) -> str:
        night = self.under_way
        return f"{table_name(night.table)} · {progress(night)}" if night else ""

    @property
    def places(self) -> list[Place]:
        return places_of(self.under_way) if self.under_way else []

    @property
    def candidates(self) -> dict[str, Look | None]:
        """Return the names to tap, with any looks: those known or just typed and, if few, ready-made ones."""
        people = self._lobby.state.known
        looks: dict[str, Look | None] = {player.name: player.look for player in people}
        ready_made = self.unused_names[: max(0, FEWEST_NAMES_OFFERED - len(people))]
        for name in (*self._typed, *ready_made):
            looks.setdefault(name, None)
        return looks

    @property
    def tables(self) -> dict[int, str]:
        return self._lobby.table_names

    @property
    def round_choices(self) -> dict[int, str]:
        return {rounds: whole(rounds) for rounds in ROUND_CHOICES}

    @property
    def has_room_for_rival(self) -> bool:
        return max(1, len(self.plan.names)) + len(self.plan.rivals) < self.plan.table.rules.seats

    @property
    def summary(self) -> str:
        rules = match_rules(self.plan.table.rules, 0, self.plan.rounds)
        last = match_rules(rules, self.plan.rounds - 1, self.plan.rounds)
        text = tr("Everyone starts with {chips}. Your usual chips are not touched.")
        rising = tr("{limits}, rising to {most} in the last round")
        limits = rising.format(limits=bet_range(rules), most=whole(last.max_bet))
        return f"{text.format(chips=chips(from_chips(rules.purse or 0)))}\n{limits}"

    @property
    def fault(self) -> str:
        """Return why the night cannot start as planned, if anything is wrong."""
        if not self.plan.names:
            return tr("Tap everyone who plays.") if self.is_ready else ""
        try:
            nights.check_plan(self.plan)
        except RefusalError as refusal:
            return explain(refusal)
        return ""

    def open(self) -> None:
        """Start from the usual plan. Coming back from the past nights keeps the one that was being made."""
        if not self._navigator.has_returned:
            self.is_ready = False
            self.start_from("")
            self._lobby.look_up(nights.usual_plan, self._propose)

    def toggle(self, name: str) -> None:
        others = tuple(each for each in self.plan.names if each != name)
        self._change(self.plan._replace(names=others if name in self.plan.names else (*others, name)))

    def add_typed(self) -> None:
        try:
            typed = read_names(self.text, self.plan.table.rules, list(self.candidates))
        except RefusalError as refusal:
            self.refuse(refusal)
            return
        spelling = {name_key(name): name for name in self.candidates}
        names = [spelling.get(name_key(name), name) for name in typed]
        self._typed += names
        self.text = ""
        self._change(self.plan._replace(names=tuple(dict.fromkeys([*self.plan.names, *names]))))

    def set_rounds(self, rounds: int) -> None:
        self._change(self.plan._replace(rounds=rounds))

    def toggle_rival(self, rival: Rival) -> None:
        others = tuple(each for each in self.plan.rivals if each != rival)
        self._change(self.plan._replace(rivals=others if rival in self.plan.rivals else (*others, rival)))

    def set_table(self, table_id: int) -> None:
        table = next(table for table in self._lobby.state.tables if table.id == table_id)
        self._change(self.plan._replace(table=table))

    def start(self) -> None:
        """Start the night. A name that was typed but not added plays too."""
        if self.text.strip():
            self.add_typed()
        if self.is_ready and not (self.text.strip() or self.fault or self._lobby.is_changing):
            plan = self.plan
            self._lobby.change(lambda _table: nights.start(plan), self.seated.emit, self.show_error)

    def resume(self) -> None:
        if night := self.under_way:
            self._lobby.change(lambda _table: lobby.enter(night.table), self.seated.emit)

    def ask_to_end(self) -> None:
        if night := self.under_way:
            end = Option("end", tr("End the night"), partial(self._end, night, nights.end_early))
            scrap = Option("scrap", tr("Scrap the night"), partial(self._end, night, nights.scrap))
            text = tr(
                "If you end it, the chips as they stand decide the winner. If you scrap it, nobody wins."
            )
            self._navigator.confirm(tr("End the night now?"), text, scrap, end)

    def _end(self, night: Match, how: Callable[[Match], Lobby]) -> None:
        self._lobby.change(lambda _table: how(night), self.seated.emit)

    def _propose(self, plan: NightPlan) -> None:
        self.is_ready, self._typed = True, []
        nearest = min(ROUND_CHOICES, key=lambda rounds: abs(rounds - plan.rounds))
        self._change(plan._replace(rounds=nearest))

    def _change(self, plan: NightPlan) -> None:
        """Adopt a new plan, in which computer players give up their seats to people."""
        free_seats = max(0, plan.table.rules.seats - len(plan.names))
        self.plan, self.error_text = plan._replace(rivals=plan.rivals[:free_seats]), ""
        self.changed.emit()
