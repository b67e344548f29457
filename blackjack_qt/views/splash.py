"""A splash screen for the many seconds that upgrading a long history takes."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QSplashScreen

from blackjack_qt.views import theme
from blackjack_qt.views.painting import inset, on_two_lines, smooth_painter, write
from blackjack_qt.wording.language import Translation, system_language, tr


@contextmanager
def upgrade_splash() -> Iterator[None]:
    """Show the splash screen, in the system's language since the settings have not been read yet."""
    splash, picture = QSplashScreen(), QPixmap(560, 180)
    translation = Translation(splash)
    translation.use(system_language())
    text = tr("Backing up your games, and bringing them up to date…")
    translation.remove()
    picture.fill(theme.PANEL)
    with smooth_painter(picture) as painter:
        write(painter, inset(QRectF(picture.rect()), 24), on_two_lines(text), theme.font(24), theme.PALE_GOLD)
    splash.setPixmap(picture)
    splash.setAccessibleName(text)
    splash.show()
    splash.repaint()
    try:
        yield
    finally:
        splash.close()
