"""The badges' names, how to earn each, and the news of them."""

from collections.abc import Sequence

from blackjack_qt.training.badges import GOALS, TIME_LIMITS, Badge, BadgeProgress
from blackjack_qt.wording.drills import seconds
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of, whole

MOST_NAMED = 3


def badge_name(badge: Badge) -> str:
    return _words(badge)[0]


def how_to_earn(badge: Badge) -> str:
    return _words(badge)[1].format(goal=whole(GOALS[badge]))


def progress(standing: BadgeProgress) -> str:
    goal = GOALS[standing.badge]
    if standing.is_earned:
        return tr("Earned")
    if not standing.best:
        return tr("Not yet")
    return seconds(standing.best) if standing.badge in TIME_LIMITS else out_of(int(standing.best), goal)


def badges_earned(count: int) -> str:
    return tr("Badges: {share}").format(share=out_of(count, len(Badge)))


def news(name: str, badges: Sequence[Badge]) -> str:
    if len(badges) > MOST_NAMED:
        text = tr("{name} has earned {count} badges! They are in Your record.")
        return text.format(name=name, count=whole(len(badges)))
    text = tr("A badge for {name}: {badges}!") if len(badges) == 1 else tr("Badges for {name}: {badges}!")
    return text.format(name=name, badges=", ".join(map(badge_name, badges)))


def _words(badge: Badge) -> tuple[str, str]:
    run = tr("Make {goal} right decisions in a row at a table, with no hint.")
    timed = tr("Count a deck in {goal} seconds, with no error.")
    return {
        Badge.FIRST_WIN: (tr("First win"), tr("Win a hand.")),
        Badge.FIRST_BLACKJACK: (tr("A natural"), tr("Be dealt a blackjack: an ace and a ten-value card.")),
        Badge.FIRST_CHARLIE: (tr("Hello, Charlie"), tr("Win with a Charlie, as at the Party table.")),
        Badge.FIRST_STAR: (tr("On the map"), tr("Earn a star at a venue of the career.")),
        Badge.RUN_10: (tr("Steady hand"), run),
        Badge.RUN_50: (tr("By the book"), run),
        Badge.RUN_200: (tr("Flawless"), run),
        Badge.STIFF_RUN: (
            tr("Cool head"),
            tr("Play a hard 12 to 16 right {goal} times in a row, with no hint."),
        ),
        Badge.SOFT_RUN: (tr("Soft touch"), tr("Play a soft hand right {goal} times in a row, with no hint.")),
        Badge.DOUBLE_RUN: (
            tr("Double or nothing"),
            tr("Double rightly {goal} times in a row, missing none, with no hint."),
        ),
        Badge.PAIR_RUN: (tr("Parting ways"), tr("Play a pair right {goal} times in a row, with no hint.")),
        Badge.SURRENDER_RUN: (
            tr("Wise retreat"),
            tr("Surrender rightly {goal} times in a row, missing none, with no hint."),
        ),
        Badge.INSURANCE_RUN: (
            tr("No sale"),
            tr("Answer the offer of insurance right {goal} times in a row, with no hint."),
        ),
        Badge.PERFECT_DRILL: (tr("Full marks"), tr("Get all {goal} hands of a strategy drill right.")),
        Badge.HARD_LEARNT: (tr("Hard as nails"), tr("Learn all of a table's hard hands in the drills.")),
        Badge.SOFT_LEARNT: (tr("Ace up the sleeve"), tr("Learn all of a table's soft hands in the drills.")),
        Badge.PAIRS_LEARNT: (tr("Two of a kind"), tr("Learn all of a table's pairs in the drills.")),
        Badge.CHART_LEARNT: (tr("Off by heart"), tr("Learn a table's whole chart in the drills.")),
        Badge.DECK_COUNTED: (
            tr("Keeping count"),
            tr("Count a deck with no error in the running count drill."),
        ),
        Badge.DECK_IN_30: (tr("Quick eye"), timed),
        Badge.DECK_IN_20: (tr("Lightning"), timed),
        Badge.LEVEL_TWO: (
            tr("Second level"),
            tr("Count a deck with no error in Hi-Opt II, Omega II, Zen or Halves."),
        ),
        Badge.TRUE_COUNT: (tr("True believer"), tr("Get all {goal} answers of a true count drill right.")),
        Badge.PERFECT_TEN: (tr("Perfect ten"), tr("Get all of Today's ten right, on any day.")),
        Badge.NIGHT_WON: (tr("Top of the podium"), tr("Win a game night.")),
    }[badge]
