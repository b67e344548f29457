"""A factory for each page. A page is imported only when it is first opened, which keeps start-up short."""

from collections.abc import Callable

from blackjack_qt.app.pages import counting, dialogs, game_night, learn, lobby, records, settings, table
from blackjack_qt.app.wiring import Wiring
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.page import Page

PAGES: dict[PageId, Callable[[Wiring], Page]] = {
    **table.PAGES,
    **lobby.PAGES,
    **counting.PAGES,
    **game_night.PAGES,
    **records.PAGES,
    **learn.PAGES,
    **dialogs.PAGES,
    **settings.PAGES,
}
