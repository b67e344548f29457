"""The table of drills. A new drill gets a line here."""

from typing import Any, NamedTuple

from blackjack_qt.training.records import STRATEGY_DRILLS, Drill
from blackjack_qt.viewmodels.drills.base import DrillViewModel
from blackjack_qt.viewmodels.drills.bets import BetsViewModel
from blackjack_qt.viewmodels.drills.hands import HandsViewModel
from blackjack_qt.viewmodels.drills.indices import IndicesViewModel
from blackjack_qt.viewmodels.drills.running import RunningViewModel
from blackjack_qt.viewmodels.drills.shoe import ShoeViewModel
from blackjack_qt.viewmodels.drills.trays import TraysViewModel
from blackjack_qt.views.drills.base import DrillTab, DrillView
from blackjack_qt.views.drills.bets import BetsTab, BetsView
from blackjack_qt.views.drills.hands import HandsView
from blackjack_qt.views.drills.indices import IndicesTab, IndicesView
from blackjack_qt.views.drills.running import RunningTab, RunningView
from blackjack_qt.views.drills.shoe import ShoeView
from blackjack_qt.views.drills.trays import TraysTab, TraysView


class DrillClasses(NamedTuple):
    """A drill with no tab of its own is started from another's."""

    view_model: type[DrillViewModel]
    view: type[DrillView[Any]]
    tab: type[DrillTab] | None = None


DRILLS = {
    **dict.fromkeys(STRATEGY_DRILLS, DrillClasses(HandsViewModel, HandsView)),
    Drill.RUNNING: DrillClasses(RunningViewModel, RunningView, RunningTab),
    Drill.SHOE: DrillClasses(ShoeViewModel, ShoeView),
    Drill.TRUE: DrillClasses(TraysViewModel, TraysView, TraysTab),
    Drill.BETS: DrillClasses(BetsViewModel, BetsView, BetsTab),
    Drill.INDICES: DrillClasses(IndicesViewModel, IndicesView, IndicesTab),
}
VIEW_MODELS = {drill: classes.view_model for drill, classes in DRILLS.items()}
