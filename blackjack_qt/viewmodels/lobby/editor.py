"""The custom-table editor: a draft of every setting, and why it cannot be saved yet."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from itertools import count
from typing import Any

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.bets import read_amount
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.custom import check_sense
from blackjack_qt.game.cuts import deepest_cut, penetration_of
from blackjack_qt.game.numbers import read_whole_number
from blackjack_qt.game.players import name_key
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import (
    CASINO,
    LIMITS,
    BlackjackTakes,
    Dealer,
    Doubling,
    Payout,
    Rules,
    SplitOrder,
    Splitting,
    SurrenderWhen,
)
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.shorthand import write_shorthand
from blackjack_qt.game.tables import Table
from blackjack_qt.game.typed_table import WRITTEN_SETTINGS, read_shorthand
from blackjack_qt.services.table import lobby
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.chart_job import ChartJob
from blackjack_qt.viewmodels.support.jobs import Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, NumberQuestion, Option, PageId
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, brief, fixed, whole
from blackjack_qt.wording.seats import will_leave
from blackjack_qt.wording.shorthand import penetration
from blackjack_qt.wording.tables import ratio

PENETRATION_STEP = 5
QUARTER_DECK = len(DECK) // 4
CUTS_BY_DECKS = range(0, deepest_cut(LIMITS["decks"][-1]) + 1, QUARTER_DECK)


@dataclass(frozen=True)
class Field:
    """One setting. With no choices it is an amount; with many, they are stepped through."""

    setting: str
    label: str
    choices: Mapping[Any, str]
    stepped: bool = False

    def describe(self, rules: Rules) -> str:
        value = getattr(rules, self.setting)
        if value is None and not self.choices:
            return tr("Unlimited chips")
        return tr("{setting}: {value}").format(setting=self.label, value=self.text_of(value))

    def text_of(self, value: int) -> str:
        return self.choices.get(value) or (penetration if self.setting == "penetration" else whole)(value)


def fields() -> dict[str, list[Field]]:
    switch = {False: tr("No"), True: tr("Yes")}
    dealers = {
        Dealer.STANDS_SOFT_17: tr("Stands on 17"),
        Dealer.HITS_SOFT_17: tr("Hits soft 17"),
        Dealer.CHASES_TO_16: tr("Chases to 16"),
    }
    doubles = {
        Doubling.NONE: tr("Never"),
        Doubling.TEN_TO_ELEVEN: "10–11",
        Doubling.NINE_TO_ELEVEN: "9–11",
        Doubling.ANY: tr("Any two"),
    }
    splits = {Splitting.NONE: tr("Never"), Splitting.RANK: tr("Same rank"), Splitting.VALUE: tr("Same value")}
    takes = {BlackjackTakes.ALL: tr("Every bet"), BlackjackTakes.ORIGINAL_BETS: tr("Original bets only")}
    orders = {SplitOrder.TOGETHER: tr("Together"), SplitOrder.ONE_AT_A_TIME: tr("One at a time")}
    surrenders = {
        SurrenderWhen.LATE: tr("Late"),
        SurrenderWhen.EARLY: tr("Early"),
        SurrenderWhen.EARLY_NOT_ACE: tr("Early, no ace"),
    }
    dealt = {share: penetration(share) for share in LIMITS["penetration"][::PENETRATION_STEP]}
    return {
        tr("The shoe"): [
            Field("decks", tr("Decks"), _numbers("decks"), stepped=True),
            Field(
                "penetration",
                tr("Penetration (dealt before a shuffle)"),
                dealt | {0: tr("Every round")},
                stepped=True,
            ),
        ],
        tr("The dealer"): [
            Field("dealer", tr("Dealer"), dealers),
            Field("hole_card", tr("Takes a hole card"), switch),
            Field("peek", tr("Checks for blackjack first"), switch),
            Field("blackjack_takes", tr("Unchecked blackjack takes"), takes),
            Field("dealer_always_plays", tr("Plays with no hand left to beat"), switch),
            Field("blackjack_pays", tr("Blackjack pays"), {payout: ratio(payout) for payout in Payout}),
        ],
        tr("Moves"): [
            Field("double", tr("Double"), doubles),
            Field("split", tr("Split"), splits),
            Field("max_hands", tr("Most hands after splits"), _numbers("max_hands")),
            Field("split_order", tr("Split hands are dealt"), orders),
            Field("double_after_split", tr("Double after a split"), switch),
            Field("hit_split_aces", tr("Hit split aces"), switch),
            Field("double_split_aces", tr("Double split aces"), switch),
            Field("resplit_aces", tr("Split aces again"), switch),
            Field("surrender", tr("Surrender"), switch),
            Field("surrender_when", tr("When to surrender"), surrenders),
            Field("insurance", tr("Insurance"), switch),
            Field("stand_on_21", tr("Stand automatically on 21"), switch),
        ],
        tr("Party rules"): [
            Field(
                "charlie", tr("Cards that win at once (Charlie)"), {None: tr("Never"), **_numbers("charlie")}
            ),
            Field("side_bets", tr("Side bets"), switch),
        ],
        tr("Chips and seats"): [
            Field("min_bet", tr("Smallest bet"), {}),
            Field("max_bet", tr("Largest bet"), {}),
            Field("purse", tr("Bankroll (chips at the start)"), {}),
            Field("seats", tr("Seats"), _numbers("seats"), stepped=True),
            Field("longest_name", tr("Longest name"), _numbers("longest_name"), stepped=True),
        ],
    }


def _numbers(setting: str) -> dict[int, str]:
    return {number: str(number) for number in LIMITS[setting]}


class EditorViewModel(QObject):
    """The draft of a custom table."""

    changed = Signal()

    def __init__(self, tables: LobbyViewModel, navigator: Navigator, charts: Worker) -> None:
        super().__init__()
        self.chart_job = ChartJob(charts, self)
        self.chart_job.changed.connect(self.changed)
        self._lobby, self._navigator = tables, navigator
        self.edited: Table | None = None
        self.name = self._refusal = ""
        self.draft: dict[str, Any] = asdict(tables.table.rules)
        self._typed: str | None = None
        """This is the shorthand as it was typed, until a control changes the draft."""

    def open_copy(self) -> None:
        taken = {name_key(table.name) for table in self._lobby.state.tables}
        names = (tr("Table {number}").format(number=number) for number in count(1))
        self._open(None, next(name for name in names if name_key(name) not in taken))

    def open_current(self) -> None:
        self._open(self._lobby.table, self._lobby.table.name)

    @property
    def error_text(self) -> str:
        try:
            read_shorthand(self._typed or "")
            check_sense(Rules(**self.draft))
        except RefusalError as refusal:
            return explain(refusal)
        return ""

    @property
    def note(self) -> tuple[str, Tone]:
        """Return what stands in the way of saving the draft, or else what saving will do."""
        if refusal := self.error_text or self._refusal:
            return refusal, Tone.BAD
        warnings = [will_leave(self._unseated)] if self._unseated else []
        if self._restarts_purses:
            warnings.append(tr("Saving resets everyone's chips at this table."))
        if Rules(**self.draft).late_surrender_is_at_risk:
            warnings.append(tr("With no check first, a late surrender loses the whole bet to a blackjack."))
        return " ".join(warnings), Tone.ACTIVE if warnings else Tone.PLAIN

    @property
    def _restarts_purses(self) -> bool:
        return self.edited is not None and self.edited.rules.purse != self.draft["purse"]

    @property
    def _unseated(self) -> list[str]:
        """Return the players at the edited table who would lose their seat under the draft."""
        names = self._lobby.names if self.edited else []
        staying = lobby.keeping_seats(names, Rules(**self.draft))
        return [name for name in names if name not in staying]

    @property
    def edge(self) -> str:
        return "" if self.error_text else self.chart_job.edge

    @property
    def shorthand(self) -> str:
        if self._typed is not None:
            return self._typed
        return write_shorthand(replace(CASINO, **{name: self.draft[name] for name in WRITTEN_SETTINGS}))

    @property
    def cards_dealt(self) -> int:
        return Shoe(self.draft["decks"]).until_shuffle(self.draft["penetration"])

    @property
    def decks_dealt(self) -> str:
        dealt = self.cards_dealt / len(DECK)
        part = fixed(dealt, 2) if dealt % 0.5 else brief(dealt)
        return tr("{part} of {total}").format(part=part, total=self.draft["decks"])

    @property
    def deepest_by_decks(self) -> int:
        return deepest_cut(self.draft["decks"]) // QUARTER_DECK * QUARTER_DECK

    def applies(self, setting: str) -> bool:
        """Return whether a setting matters, given the draft's other settings."""
        draft = self.draft
        conditions: dict[str, bool] = {
            "peek": draft["hole_card"],
            "blackjack_takes": not (draft["hole_card"] and draft["peek"]),
            "split_order": draft["split"] is not Splitting.NONE,
            "double_split_aces": draft["hit_split_aces"] and draft["double_after_split"],
            "surrender_when": draft["surrender"],
        }
        return conditions.get(setting, True)

    def set_name(self, name: str) -> None:
        self.name = name

    def amount_text(self, field: Field) -> str:
        amount = self.draft[field.setting]
        return tr("Set an amount") if amount is None else whole(amount)

    def set(self, setting: str, value: object) -> None:
        self.draft[setting], self._refusal, self._typed = value, "", None
        self.work_out_edge()

    def type_shorthand(self, typed: str) -> None:
        """Follow the shorthand as it is typed. The draft stays as it is while that is empty or unreadable."""
        self._typed, self._refusal = typed, ""
        with suppress(RefusalError):
            rules = read_shorthand(typed)
            self.draft |= {name: getattr(rules, name) for name in WRITTEN_SETTINGS if typed.strip()}
        self.work_out_edge()

    def cut_at(self, cards: int) -> None:
        self.set("penetration", penetration_of(cards, self.draft["decks"]))

    def ask_cut(self, title: str) -> None:
        most = deepest_cut(self.draft["decks"])

        def accept(typed: str) -> None:
            if (cards := read_whole_number(typed)) is None or cards > most:
                raise RefusalError(Reason.AMOUNT_RANGE, least=0, most=most)
            self.cut_at(cards)

        hint = tr("From {least} to {most}").format(least=0, most=most)
        self._navigator.ask_number(NumberQuestion(title, hint, self.cards_dealt, accept))

    def work_out_edge(self) -> None:
        if self.error_text:
            self.chart_job.cancel()
            self.changed.emit()
        else:
            self.chart_job.start(Rules(**self.draft))

    def ask_amount(self, field: Field) -> None:
        allowed = LIMITS[field.setting]
        hint = tr("From {least} to {most}").format(least=whole(allowed[0]), most=whole(allowed[-1]))

        def accept(typed: str) -> None:
            self.set(field.setting, read_amount(typed))

        self._navigator.ask_number(NumberQuestion(field.label, hint, self.draft[field.setting] or 0, accept))

    def save(self) -> None:
        """Save the draft, asking first if that would cost anyone their chips or their seat."""
        self._refusal = ""
        if self._restarts_purses:
            self._confirm(tr("Reset everyone's chips?"), self.note[0] + " " + tr("A backup is made first."))
        elif self._unseated:
            self._confirm(tr("Not everyone keeps a seat"), self.note[0])
        else:
            self._save()

    def _confirm(self, title: str, text: str) -> None:
        self._navigator.confirm(title, text, Option("save", tr("Save anyway"), self._save_anyway))

    def _save_anyway(self) -> None:
        self._navigator.back()
        self._save()

    def _save(self) -> None:
        name, draft, edited = self.name, dict(self.draft), self.edited
        self._lobby.change(
            lambda _table: lobby.save_table(name, Rules(**draft), edited), self._close, self._refuse
        )

    def ask_to_delete(self) -> None:
        text = tr("“{name}” leaves the list of tables. Its rounds stay in the statistics.")
        delete = Option("delete", tr("Delete"), lambda: self._lobby.change(lobby.retire_table, self._close))
        self._navigator.confirm(tr("Delete this table?"), text.format(name=self._lobby.table.name), delete)

    def _open(self, edited: Table | None, name: str) -> None:
        self.edited, self.name, self.draft = edited, name, asdict(self._lobby.table.rules)
        self._refusal, self._typed = "", None
        self._navigator.go(PageId.EDITOR)

    def _close(self) -> None:
        self._navigator.start_at(PageId.BET)

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self.changed.emit()
