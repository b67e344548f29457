"""Wires the table page. It is apart from `pages.py` because a resumed round opens on it."""

from collections.abc import Callable

from blackjack_qt.app.wiring import Wiring
from blackjack_qt.viewmodels.records.badges import RoundAnnouncer
from blackjack_qt.viewmodels.table.coach import CoachViewModel
from blackjack_qt.viewmodels.table.commentary import CommentaryViewModel
from blackjack_qt.viewmodels.table.hints import HintViewModel
from blackjack_qt.viewmodels.table.prompt import PromptViewModel
from blackjack_qt.views.table.table_page import TablePage


def table_page(app: Wiring, review: Callable[[int], None]) -> TablePage:
    hints = HintViewModel(app.table, app.preferences, app.workers.advisor)
    coach = CoachViewModel(app.table, app.lobby, app.workers.advisor)
    coach.review_requested.connect(review)
    commentary = CommentaryViewModel(app.table, app.lobby, app.workers.advisor)
    prompt = PromptViewModel(app.table, hints, coach, commentary)
    RoundAnnouncer(app.table, app.workers.grader, prompt).news_changed.connect(prompt.show_news)
    return TablePage(app.felt, app.table, prompt, app.session, app.count, app.navigator)
