"""The factories of the bet page and the table."""

from blackjack_qt.app.pages.shared import prepare_coach, renaming, replay
from blackjack_qt.app.wiring import Wiring
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.page import Page


def bet_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.table.next_shoe import NextShoeViewModel
    from blackjack_qt.viewmodels.table.offers import OffersViewModel
    from blackjack_qt.viewmodels.table.ramp_bets import RampBetsViewModel
    from blackjack_qt.views.table.bet_page import BetPage

    next_shoe = NextShoeViewModel(app.lobby, app.preferences, app.workers)
    offers = OffersViewModel(app.lobby, app.bets, app.session, app.workers.storage)
    offers.rename_requested.connect(lambda player: app.shared(renaming).open(player))
    ramp = RampBetsViewModel(app.lobby, app.bets, app.workers, prepare_coach)
    return BetPage(app.felt, app.bets, ramp, offers, app.session, next_shoe, app.count, app.navigator)


def table_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.records.badges import BadgeAnnouncer
    from blackjack_qt.viewmodels.table.coach import CoachViewModel
    from blackjack_qt.viewmodels.table.hints import HintViewModel
    from blackjack_qt.viewmodels.table.prompt import PromptViewModel
    from blackjack_qt.views.table.table_page import TablePage

    hints = HintViewModel(app.table, app.preferences, app.workers.advisor)
    coach = CoachViewModel(app.table, app.lobby, app.workers.advisor)
    coach.review_requested.connect(lambda round_id: app.shared(replay).open(round_id))
    prompt = PromptViewModel(app.table, hints, coach)
    BadgeAnnouncer(app.table, app.workers.grader, prompt).news_changed.connect(prompt.show_news)
    return TablePage(app.felt, app.table, prompt, app.session, app.count, app.navigator)


PAGES = {
    PageId.BET: bet_page,
    PageId.TABLE: table_page,
}
