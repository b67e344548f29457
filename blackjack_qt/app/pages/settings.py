"""The factories of the settings."""

from blackjack_qt.app.wiring import Wiring
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.page import Page


def settings_page(app: Wiring) -> Page:
    from blackjack_qt.views.settings.settings import SettingsPage

    return SettingsPage(app.preferences, app.lobby, app.session, app.navigator)


def server_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.settings.server import ServerViewModel
    from blackjack_qt.views.settings.server import ServerPage

    server = ServerViewModel(
        app.workers.network, app.cards, app.preferences, app.navigator, lambda: app.lobby.table.rules.decks
    )
    return ServerPage(server, app.navigator)


def backups_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.settings.backups import BackupsViewModel
    from blackjack_qt.views.settings.backups import BackupsPage

    backups = BackupsViewModel(app.recovery, app.preferences, app.navigator, app.workers)
    return BackupsPage(backups, app.navigator)


def about_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.settings.about import AboutViewModel
    from blackjack_qt.views.settings.about import AboutPage

    return AboutPage(AboutViewModel(), app.navigator)


PAGES = {
    PageId.SETTINGS: settings_page,
    PageId.SERVER: server_page,
    PageId.BACKUPS: backups_page,
    PageId.ABOUT: about_page,
}
