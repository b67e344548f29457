"""The factories of a game night's pages."""

from blackjack_qt.app.pages.shared import grader, podium
from blackjack_qt.app.wiring import Wiring
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.page import Page


def game_night_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.matches.setup import SetupViewModel
    from blackjack_qt.views.matches.setup import SetupPage

    setup = SetupViewModel(app.lobby, app.navigator)
    setup.seated.connect(app.session.place_bets)
    return SetupPage(setup, app.navigator)


def podium_page(app: Wiring) -> Page:
    from blackjack_qt.views.matches.podium import PodiumPage

    page = PodiumPage(app.shared(podium), app.navigator)
    page.while_open(app.shared(grader).caught_up, page.podium.load)
    return page


def past_nights_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.matches.past import PastNightsViewModel
    from blackjack_qt.views.matches.past import PastNightsPage

    past = PastNightsViewModel(app.lobby, app.workers.storage)
    past.podium_requested.connect(app.shared(podium).show_past)
    return PastNightsPage(past, app.navigator)


PAGES = {
    PageId.GAME_NIGHT: game_night_page,
    PageId.PODIUM: podium_page,
    PageId.PAST_NIGHTS: past_nights_page,
}
