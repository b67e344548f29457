"""Translation through Qt Linguist, and the locale that numbers and dates follow."""

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTranslator

from blackjack_qt.assets import RESOURCES
from blackjack_qt.storage.settings import Language

NATIVE_NAMES = {Language.ENGLISH: "English", Language.FRENCH: "Français", Language.KOREAN: "한국어"}


def tr(text: str, meaning: str | None = None, count: int = -1) -> str:
    """Translate a text. lupdate files every bare `tr` under one context, so a phrase is translated once."""
    return QCoreApplication.translate("", text, meaning, count)


def system_language() -> Language:
    wanted = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((Language(code) for code in wanted if code in NATIVE_NAMES), Language.ENGLISH)


class Translation(QObject):
    """Installs a language's translator and locale."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._translator = QTranslator(self)

    def use(self, language: Language) -> None:
        code = system_language() if language is Language.SYSTEM else language
        system = QLocale.system()
        QLocale.setDefault(system if system.name().startswith(f"{code}_") else QLocale(code))
        self.remove()
        self._translator.load(str(RESOURCES / "translations" / f"blackjack_{code}.qm"))
        QCoreApplication.installTranslator(self._translator)

    def remove(self) -> None:
        QCoreApplication.removeTranslator(self._translator)
