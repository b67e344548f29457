"""The factories of home, the tables and the players."""

from blackjack_qt.app.pages.shared import drills, editor, home, renaming
from blackjack_qt.app.wiring import Wiring
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.page import Page


def home_page(app: Wiring) -> Page:
    from blackjack_qt.views.lobby.home import HomePage

    return HomePage(app.shared(home), app.navigator)


def learn_page(app: Wiring) -> Page:
    from blackjack_qt.views.lobby.hubs import LearnPage

    page = LearnPage(app.shared(home), app.navigator)
    page.drills_requested.connect(lambda subject: app.shared(drills).open_at(subject))
    return page


def record_page(app: Wiring) -> Page:
    from blackjack_qt.views.lobby.hubs import RecordPage

    return RecordPage(app.shared(home), app.navigator)


def tables_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.lobby.tables import TablesViewModel
    from blackjack_qt.views.lobby.tables import TablesPage

    tables = TablesViewModel(app.lobby, app.preferences, app.workers)
    tables.chosen.connect(app.session.place_bets)
    return TablesPage(tables, app.shared(editor), app.navigator)


def players_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.lobby.players import PlayersViewModel
    from blackjack_qt.views.lobby.players import PlayersPage

    players = PlayersViewModel(app.lobby)
    players.accepted.connect(app.session.place_bets)
    players.rename_requested.connect(app.shared(renaming).open)
    return PlayersPage(players, app.navigator)


def rename_page(app: Wiring) -> Page:
    from blackjack_qt.views.lobby.rename import RenamePage

    return RenamePage(app.shared(renaming), app.navigator)


def editor_page(app: Wiring) -> Page:
    from blackjack_qt.views.lobby.editor import EditorPage

    return EditorPage(app.shared(editor), app.navigator)


PAGES = {
    PageId.HOME: home_page,
    PageId.LEARN: learn_page,
    PageId.RECORD: record_page,
    PageId.TABLES: tables_page,
    PageId.PLAYERS: players_page,
    PageId.RENAME: rename_page,
    PageId.EDITOR: editor_page,
}
