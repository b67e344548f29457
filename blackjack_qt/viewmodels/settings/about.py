"""The licences of what the game is built on."""

import re
from importlib import metadata

from PySide6.QtCore import QObject, Signal

from blackjack_qt.assets import RESOURCES

BUNDLED = RESOURCES / "licences"
DISTRIBUTIONS = (
    "blackjack-qt",
    "PySide6-Essentials",
    "numpy",
    "peewee",
    "platformdirs",
    "requests",
    "truststore",
    "urllib3",
    "waitress",
)


def licences() -> dict[str, str]:
    """Return the licences from a bundle's files or, when installed by pip, from the packages."""
    if BUNDLED.is_dir():
        files = sorted(BUNDLED.glob("*.txt"), key=lambda path: path.name.casefold())
        return {path.stem: path.read_text("utf-8") for path in files}
    found = (package for name in DISTRIBUTIONS for package in list(metadata.distributions(name=name))[:1])
    return {package.name: _text_of(package) for package in found}


def _text_of(package: metadata.Distribution) -> str:
    names = [*package.metadata.get_all("License-Expression", []), *package.metadata.get_all("License", [])]
    files = [
        file for file in package.files or () if file.parts[1:2] == ("licenses",) and len(file.parts) == 3
    ]
    return "\n\n".join([*names, *(file.read_text("utf-8") for file in files)])


class AboutViewModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._licences = licences()
        self.titles = list(self._licences)
        self.title = ""
        """The open licence's title is empty while the list is showing."""

    @property
    def text(self) -> str:
        """Return the open licence with its paragraphs unwrapped, so that they flow at any width."""
        paragraphs = re.split(r"\n\s*\n", self._licences.get(self.title, "").strip())
        return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)

    def show_licence(self, place: int) -> None:
        self.title = self.titles[place]
        self.changed.emit()

    def show_list(self) -> None:
        self.title = ""
        self.changed.emit()
