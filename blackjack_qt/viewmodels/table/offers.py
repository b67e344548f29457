"""The card on the bet page: a welcome, a recap after going broke, or a way back in. It blocks nothing."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.game.bets import sensible_bet
from blackjack_qt.game.matches import Match
from blackjack_qt.game.players import READY_MADE_NAMES
from blackjack_qt.game.rules import CASINO
from blackjack_qt.storage.queries.overview import purse_recap
from blackjack_qt.training.records import PurseRecap
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Option, Prompt
from blackjack_qt.viewmodels.table.bet_hint import BetHintViewModel
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.game import move_name
from blackjack_qt.wording.guide import first_bet_words
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import stakes_news
from blackjack_qt.wording.numbers import money, whole
from blackjack_qt.wording.tables import starting_purse


class OffersViewModel(QObject):
    """Decides which offer, if any, the bet page makes."""

    changed = Signal()
    rename_requested = Signal(object)

    def __init__(
        self,
        lobby: LobbyViewModel,
        bets: BetsViewModel,
        session: Session,
        advice: BetHintViewModel,
        storage: Worker,
    ) -> None:
        super().__init__()
        self._lobby, self._bets, self._session = lobby, bets, session
        self._loading = LatestJob(storage, self)
        self._recap: PurseRecap | None = None
        self.advice = advice
        advice.changed.connect(self.changed)
        bets.changed.connect(self.load)

    @property
    def offer(self) -> Prompt | None:
        bets, name = self._bets, self._bets.selected.player.name
        if bets.selected.sitting_out:
            title = tr("{name} is sitting out").format(name=name)
            text = tr("Deal to watch the computer players.") if bets.is_watching else ""
            return Prompt(title, text, (Option("come_back", tr("Rejoin"), bets.sit_in),))
        if bets.needs_top_up:
            top_up = Option(
                "top_up", tr("Top up to {chips}").format(chips=starting_purse(bets.rules)), bets.top_up
            )
            return Prompt(tr("{name} is out of chips").format(name=name), self._recap_text(), (top_up,))
        if bets.match and bets.match.table.venue and not bets.match.played:
            lesson = Option("show_me_how", tr("Repeat the lesson"), self._session.teach)
            return self.advice.hint or Prompt(*first_bet_words(bets.match.table.venue), (lesson,))
        if bets.match:
            return self.advice.hint or self._news_of(bets.match)
        return self._welcome() if len(bets.spots) == len(bets.seated_players) else None

    @Slot()
    def load(self) -> None:
        self._loading.cancel()
        self._recap = None
        if self._bets.seated_players and self._bets.needs_top_up:
            self._loading.start(
                partial(purse_recap, self._bets.selected.player, self._lobby.table), self._show
            )

    def accept(self, name: str) -> None:
        """Take up an offer, unless it has lapsed: the card stays on show while the deal is being saved."""
        for option in self.offer.options if self.offer else ():
            if option.name == name:
                option.act()

    def _welcome(self) -> Prompt | None:
        """Greet a newcomer, and tell each person of Solo's house rules until their first bet there."""
        is_new_to_solo = self._lobby.table.standard_name == "solo" and self._bets.selected.last_bet is None
        house_rules = tr(
            "Solo plays by house rules: its dealer stops early, so the best moves differ from a casino's."
        )
        if self._lobby.state.is_first_visit:
            text = tr("New to blackjack? Tap Show me how. Or Deal whenever you like.")
            text = f"{text}\n{house_rules}" if is_new_to_solo else text
            return Prompt(tr("Welcome to the table"), text, self._welcome_options())
        return Prompt(tr("House rules"), house_rules, (self._casino(),)) if is_new_to_solo else None

    def _casino(self) -> Option:
        return Option("casino_rules", tr("Casino rules"), self._lobby.choose_casino)

    def _welcome_options(self) -> tuple[Option, ...]:
        options, player = [], self._bets.selected.player
        if self._lobby.names == [READY_MADE_NAMES[0]]:
            options.append(Option("my_name", tr("Use my name"), partial(self.rename_requested.emit, player)))
        if self._lobby.table.rules != CASINO:
            options.append(self._casino())
        return (*options, Option("show_me_how", tr("Show me how"), self._session.show_how))

    def _recap_text(self) -> str:
        next_bet = tr("Your next bet will be {amount}.").format(amount=whole(sensible_bet(self._bets.rules)))
        if not ((recap := self._recap) and recap.rounds):
            return next_bet
        lasted = tr("Those chips lasted {rounds}, and reached {best}.")
        lines = [lasted.format(rounds=tr("%n round(s)", None, recap.rounds), best=money(recap.best))]
        if worst := recap.costliest:
            text = tr("Your costliest mistake: {move} instead of {best} ({hand}).")
            hand = cell_name(Cell(Section(worst.section), worst.row, worst.up))
            lines.append(text.format(move=move_name(worst.move), best=move_name(worst.best), hand=hand))
        return "\n".join([*lines, next_bet])

    def _show(self, recap: PurseRecap) -> None:
        self._recap = recap
        self.changed.emit()

    def _news_of(self, match: Match) -> Prompt | None:
        """Announce the last round, a rise in the stakes, and any lifeline that the coming round needs."""
        helped = [seated.player for seated in self._lobby.state.everyone if seated.lifeline]
        news = "" if self._bets.turns.all_locked else stakes_news(match, helped)
        if match.is_last_round:
            card = self.advice.last_round
            return Prompt(card.title, f"{news} {card.text}".strip(), ())
        if not news:
            return None
        return Prompt(tr("The stakes rise") if match.has_risen else tr("A lifeline"), news, ())
