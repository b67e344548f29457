"""The counter's path is put into words here."""

from math import floor

from blackjack_qt.training.path import (
    CHART_HANDS,
    DECK_SECONDS,
    DECKS_JUDGED,
    DRILLS_JUDGED,
    GOOD_DECKS,
    HANDS_TO_LEARN,
    PASS_PERCENT,
    Stage,
    StageProgress,
)
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of, percent


def stage_name(stage: Stage) -> str:
    return {
        Stage.CHART: tr("Basic strategy"),
        Stage.RUNNING_COUNT: tr("Running count"),
        Stage.TRUE_COUNT: tr("True count"),
        Stage.BET_SIZING: tr("Bets"),
        Stage.INDEX_PLAYS: tr("Indices"),
        Stage.EXAM: tr("The exam"),
    }[stage]


def standard(stage: Stage) -> str:
    """Say what passes a step."""
    if stage is Stage.CHART:
        return tr("Learn {goal} of the chart's {hands} hands").format(goal=HANDS_TO_LEARN, hands=CHART_HANDS)
    if stage is Stage.RUNNING_COUNT:
        text = tr("{goal} of your last {decks} decks right, in {seconds} s each")
        return text.format(goal=GOOD_DECKS, decks=DECKS_JUDGED, seconds=DECK_SECONDS)
    if stage is Stage.EXAM:
        return tr("Every bet of your ramp, and both sides of your indices")
    text = tr("{share} right over your last {drills} drills")
    return text.format(share=percent(PASS_PERCENT[stage] / 100, 0), drills=DRILLS_JUDGED)


def next_words(standing: StageProgress) -> tuple[str, str]:
    """Name the step that comes next, and say what to do there."""
    title = tr("Next: {step}").format(step=stage_name(standing.stage))
    if standing.is_unfinished:
        return title, tr("Your exam is waiting: carry on where you stopped")
    if standing.is_passed:
        return tr("Every step is passed"), tr("Take the exam again to stay sharp")
    return title, _task(standing.stage)


def _task(stage: Stage) -> str:
    return {
        Stage.CHART: tr("Drill the chart until you need not think"),
        Stage.RUNNING_COUNT: tr("Keep the count through a deck"),
        Stage.TRUE_COUNT: tr("Judge the tray, then divide"),
        Stage.BET_SIZING: tr("Pick your ramp's bet for each count"),
        Stage.INDEX_PLAYS: tr("Learn at which counts to leave the chart"),
        Stage.EXAM: tr("Count, bet and play with no help"),
    }[stage]


def share_text(share: float) -> str:
    """Write a share as a whole percentage, rounded down so that 89.6 % does not read as a pass."""
    return percent(floor(round(share * 100, 6)) / 100, 0)


def standing_text(standing: StageProgress) -> str:
    if standing.stage is Stage.CHART:
        return out_of(standing.done, CHART_HANDS if standing.is_passed else HANDS_TO_LEARN)
    if standing.stage is Stage.RUNNING_COUNT:
        return out_of(standing.done, DECKS_JUDGED if standing.is_passed else GOOD_DECKS)
    if standing.is_unfinished:
        return tr("Unfinished")
    if standing.share is None:
        return tr("Not tried")
    share = share_text(standing.share)
    if standing.stage in PASS_PERCENT and standing.done < DRILLS_JUDGED:
        return f"{share} · {out_of(standing.done, DRILLS_JUDGED)}"
    return share
