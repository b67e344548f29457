"""The game's worker threads. Work that must not wait for other work has a thread of its own."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt

from blackjack_qt.viewmodels.support.jobs import Worker


class Workers(QObject):
    """One named worker for each kind of work."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.play = Worker("play", self)
        """Plays rounds and changes seats, in order."""
        self.storage = Worker("storage", self)
        """Reads statistics and drill progress, which must not queue behind a slow card server."""
        self.settings = Worker("settings", self)
        """Saves the settings and nothing else, so that closing can wait for it."""
        self.backups = Worker("backups", self)
        """Copies and checks the database, which takes seconds when the history is long."""
        self.advisor = Worker("advisor", self)
        """Works out hints and other answers that take milliseconds."""
        self.charts = Worker("charts", self)
        """Works out charts and indices, which take seconds, and stop when their page is left."""
        self.simulator = Worker("simulator", self)
        """Runs the planner's simulations, which take up to minutes."""
        self.export = Worker("export", self)
        self.grader = Worker("grader", self)
        self.network = Worker("network", self)
        """Tries a card server, which may stay silent."""

    def __iter__(self) -> Iterator[Worker]:
        return iter(self.findChildren(Worker, options=Qt.FindChildOption.FindDirectChildrenOnly))

    def start(self) -> None:
        for worker in self:
            worker.start()

    def stop(self) -> None:
        for worker in self:
            worker.stop()
