"""Answering the drills by touch."""

from blackjack_qt.advice.rows import best_of


def answer_hand(tablet, right=True):
    values = tablet.page_of("drills").drills.current.drill_run.question.values
    tablet.tap(f"answer_{best_of(values) if right else min(values, key=values.get)}")


def finish_hands(tablet):
    while tablet.page == "drill":
        answer_hand(tablet)


def enter_count(tablet, count):
    way = "more" if count > 0 else "less"
    tablet.tap(*[f"{way}_5"] * (abs(count) // 5), *[f"{way}_1"] * (abs(count) % 5), "answer")
