"""A factory for each thing that several pages share, or that only a running game needs."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory

from blackjack_qt.app.wiring import Wiring
from blackjack_qt.counting.method import Method
from blackjack_qt.game.rules import Rules

if TYPE_CHECKING:
    from blackjack_qt.app.instance_socket import InstanceSocket
    from blackjack_qt.viewmodels.counting.indices import IndicesViewModel
    from blackjack_qt.viewmodels.counting.planner import PlannerViewModel
    from blackjack_qt.viewmodels.drills.picker import DrillsViewModel
    from blackjack_qt.viewmodels.exam.exam import ExamViewModel
    from blackjack_qt.viewmodels.exam.report import ExamReportViewModel
    from blackjack_qt.viewmodels.learn.daily import DailyViewModel
    from blackjack_qt.viewmodels.lobby.editor import EditorViewModel
    from blackjack_qt.viewmodels.lobby.home import HomeViewModel
    from blackjack_qt.viewmodels.lobby.names import RenameViewModel
    from blackjack_qt.viewmodels.matches.podium import PodiumViewModel
    from blackjack_qt.viewmodels.records.grader import Grader
    from blackjack_qt.viewmodels.records.replay import ReplayViewModel

log = logging.getLogger(__name__)


def home(app: Wiring) -> "HomeViewModel":
    from blackjack_qt.viewmodels.lobby.home import HomeViewModel

    return HomeViewModel(app.lobby, app.session, app.preferences, app.workers.storage)


def editor(app: Wiring) -> "EditorViewModel":
    from blackjack_qt.viewmodels.lobby.editor import EditorViewModel

    return EditorViewModel(app.lobby, app.navigator, app.workers.charts)


def renaming(app: Wiring) -> "RenameViewModel":
    from blackjack_qt.viewmodels.lobby.names import RenameViewModel

    return RenameViewModel(app.lobby, app.navigator)


def replay(app: Wiring) -> "ReplayViewModel":
    from blackjack_qt.viewmodels.records.replay import ReplayViewModel

    return ReplayViewModel(app.workers.advisor, app.lobby, app.preferences, app.navigator)


def drills(app: Wiring) -> "DrillsViewModel":
    from blackjack_qt.viewmodels.drills.picker import DrillsViewModel

    return DrillsViewModel(app.lobby, app.navigator, app.preferences, app.workers)


def indices(app: Wiring) -> "IndicesViewModel":
    from blackjack_qt.viewmodels.counting.indices import IndicesViewModel

    return IndicesViewModel(app.lobby, app.session, app.preferences, app.workers)


def daily(app: Wiring) -> "DailyViewModel":
    from blackjack_qt.viewmodels.learn.daily import DailyViewModel

    return DailyViewModel(app.lobby, app.workers.storage, app.navigator)


def podium(app: Wiring) -> "PodiumViewModel":
    from blackjack_qt.viewmodels.matches.podium import PodiumViewModel

    made = PodiumViewModel(app.lobby, app.navigator, app.workers.storage)
    made.seated.connect(app.session.place_bets)
    return made


def planner(app: Wiring) -> "PlannerViewModel":
    from blackjack_qt.viewmodels.counting.plan import PlanViewModel
    from blackjack_qt.viewmodels.counting.planner import PlannerViewModel

    plan = PlanViewModel(app.lobby, app.navigator, app.workers.storage)
    return PlannerViewModel(plan, app.preferences, app.navigator, app.workers)


def exam(app: Wiring) -> "ExamViewModel":
    from blackjack_qt.viewmodels.exam.exam import ExamViewModel
    from blackjack_qt.viewmodels.table.table import TableViewModel

    table = TableViewModel(app.workers.storage, app.cards, app.preferences)
    made = ExamViewModel(table, app.lobby, app.navigator, app.workers.storage)
    made.finished.connect(lambda saved: app.shared(exam_report).open(saved))
    return made


def exam_report(app: Wiring) -> "ExamReportViewModel":
    from blackjack_qt.viewmodels.exam.report import ExamReportViewModel

    made = ExamReportViewModel(app.navigator, app.workers.simulator)
    made.replay_requested.connect(lambda *stops: app.shared(replay).open_stops(*stops))
    made.recount_requested.connect(app.shared(drills).recounting.open)
    made.retake_requested.connect(lambda high_counts: app.shared(exam).start(high_counts))
    return made


def grader(app: Wiring) -> "Grader":
    from blackjack_qt.viewmodels.records.grader import Grader

    made = Grader(app.workers.grader)
    app.recovery.reopened.connect(made.catch_up)
    app.table.settled.connect(made.catch_up)
    return made


def prepare_coach(rules: Rules, method: Method) -> None:
    """For a counter. It blocks."""
    from blackjack_qt.services.coach.counters import card_counter

    card_counter(rules, method)


def instance_socket(data_dir: Path) -> "InstanceSocket":
    from blackjack_qt.app.instance_socket import InstanceSocket

    return InstanceSocket(data_dir)


def sound_player(_app: Wiring) -> Callable[[str], None]:
    """With no audio library there is silence, not an error."""
    QLoggingCategory.setFilterRules("qt.multimedia*=false")  # merely loading it warns of each absent back end
    try:
        from blackjack_qt.views.sounds import Sounds
    except ImportError as error:
        log.info("No sound: %s", error)
        return lambda _name: None
    return Sounds().play
