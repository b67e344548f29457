"""What the table says while a round is played: its title, its questions and its notices."""

from blackjack_qt.game.round import Phase
from blackjack_qt.services.table.driver import Step, TableNotice
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import progress
from blackjack_qt.wording.numbers import chips
from blackjack_qt.wording.seats import seat_name
from blackjack_qt.wording.tables import table_name


def name_at(step: Step, seat: int) -> str:
    return seat_name(step.players[seat], step.scene.seats[seat].spot)


def round_title(step: Step) -> str:
    if step.match:
        return progress(step.match)
    if guided := step.guided_hand:
        course = guided.lesson.course
        text = tr("Lesson {number} of {count}") if len(course) > 1 else tr("Lesson")
        return text.format(number=course.index(guided.lesson) + 1, count=len(course))
    return table_name(step.table)


def question_for(step: Step, seat: int) -> str:
    scene, name = step.scene, name_at(step, seat)
    if scene.phase is Phase.INSURANCE:
        price = chips(scene.seats[seat].insurance_price)
        return tr("{name}, insurance for {chips}?").format(name=name, chips=price)
    if scene.phase is Phase.SURRENDER:
        return tr("{name}, surrender before the dealer checks?").format(name=name)
    if scene.active_hand and scene.active_hand.is_one_short(scene.rules):
        return tr("{name}, one more for Charlie?").format(name=name)
    if len(step.people) > 1 and name == scene.seats[seat].name:  # brief, for a narrow seat
        return tr("{name}'s turn").format(name=name)
    return tr("{name}, another card?").format(name=name)


def notice_text(notice: TableNotice) -> str:
    return {
        TableNotice.RESUMED: tr("Your round is as you left it."),
        TableNotice.SHOE_REPLACED: tr("The server no longer had this shoe, so here is a new one."),
        TableNotice.TAKEN_OVER: tr("The built-in dealer has taken over."),
    }[notice]
