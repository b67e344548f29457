"""What the guided hands say."""

from blackjack_qt.services.table.guided_round import Lesson
from blackjack_qt.wording.language import tr


def lesson_text(lesson: Lesson) -> str:
    return {
        Lesson.HIT: tr("Get nearer to 21 than the dealer, without going over. Hit takes another card."),
        Lesson.STAND: tr("Picture cards count 10. Stand keeps your hand, and then the dealer plays."),
        Lesson.DOUBLE: tr("Double stakes the same bet again, for exactly one more card."),
        Lesson.SOFT_HAND: tr("An ace counts 11, or 1 if 11 would take you over 21."),
    }[lesson]
