"""Working out badges from what is stored, and remembering which were earned and which announced."""

import json
from collections import Counter, defaultdict

from peewee import fn

from blackjack_qt.counting.systems import HALVES, HI_OPT_II, OMEGA_II, ZEN
from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.profiles import PlayerKind
from blackjack_qt.game.settlement import Outcome
from blackjack_qt.storage.queries.matches import nights_won
from blackjack_qt.storage.queries.tables import read_rules
from blackjack_qt.storage.schema.learning_models import BadgeRow, DailyAnswerRow, DrillRow, RunsRow, SkillRow
from blackjack_qt.storage.schema.models import (
    SAME_SEAT,
    DecisionRow,
    HandRow,
    PlayerRow,
    RoundRow,
    ScoreRow,
    SeatRow,
    StarRow,
)
from blackjack_qt.storage.transactions import database, reading, writing
from blackjack_qt.training.badges import RUNS, SECTIONS, TIME_LIMITS, Badge, BadgeProgress, Runs
from blackjack_qt.training.records import STRATEGY_DRILLS, Drill
from blackjack_qt.training.repetition import LEARNT

Bests = dict[Badge, float | None]
FIVE_OR_MORE_CARDS = "% % % % %"


def award(player: int) -> list[BadgeProgress]:
    """Return every badge in order, and save those newly earned. A computer or a deleted player has none."""
    with reading():
        if not _is_person(player):
            return []
        saved = RunsRow.get_or_none(RunsRow.player == player)
        runs, moved_on = _runs(player, saved)
        bests = _firsts(player, saved.last_round if saved else 0)
        bests |= _in_play(runs) | _in_the_chart(player) | _in_drills(player) | _in_contests(player)
        held = set(BadgeRow.select(BadgeRow.badge).filter(player=player).scalars())
    standings = [BadgeProgress(badge, bests[badge], badge in held) for badge in Badge]
    new = [each.badge for each in standings if each.is_earned and not each.was_earned]
    if new or moved_on:
        _save(player, new, runs, moved_on)
    return standings


def unannounced(player: int) -> list[Badge]:
    with reading():
        waiting = set(BadgeRow.select(BadgeRow.badge).filter(player=player, announced=False).scalars())
    return [badge for badge in Badge if badge in waiting]


def mark_announced(player: int, badges: list[Badge]) -> None:
    with writing():
        BadgeRow.update(announced=True).where(BadgeRow.player == player, BadgeRow.badge.in_(badges)).execute()


def _is_person(player: int) -> bool:
    return bool(PlayerRow.select().filter(id=player, kind=PlayerKind.PERSON).exists())


def _save(player: int, new: list[Badge], runs: Runs, last_round: int | None) -> None:
    with writing():
        if not _is_person(player):  # deleted meanwhile
            return
        earned = [{"player": player, "badge": each} for each in new]
        BadgeRow.insert_many(earned).on_conflict_ignore().execute()
        if last_round:
            counts = {"present": json.dumps(runs.present), "longest": json.dumps(runs.longest)}
            RunsRow.replace(player=player, last_round=last_round, **counts).execute()


def _runs(player: int, saved: RunsRow | None) -> tuple[Runs, int | None]:
    """Return a player's runs of right decisions, and the round that they reach if it is later than before.

    Rounds are graded in order, so only the decisions since the last time need reading.
    """
    runs = Runs(json.loads(saved.present), json.loads(saved.longest)) if saved else Runs({}, {})
    since = saved.last_round if saved else 0
    newest = DecisionRow.select(fn.MAX(DecisionRow.round)).scalar() or 0
    if newest <= since:
        return runs, None
    columns = (DecisionRow.section, DecisionRow.row, DecisionRow.move, DecisionRow.best, DecisionRow.hinted)
    fresh = DecisionRow.select(*columns).where(DecisionRow.round > since, DecisionRow.player == player)
    # An unhinted close call neither adds to a run nor ends it.
    fresh = fresh.where(DecisionRow.hinted | ~DecisionRow.close_call)
    runs.follow(database.execute(fresh.order_by(DecisionRow.round, DecisionRow.number)))
    return runs, newest


def _firsts(player: int, since: int) -> Bests:
    """Return which firsts a player has had. A Charlie before the round `since` was found the last time."""
    scores = ScoreRow.select().filter(player=player)
    long_wins = (
        HandRow.select(HandRow.cards, RoundRow.rules)
        .join(RoundRow)
        .join(SeatRow, on=SAME_SEAT)
        .where(HandRow.round > since, SeatRow.player == player, HandRow.outcome == Outcome.WIN)
        .where(HandRow.cards**FIVE_OR_MORE_CARDS)
    )
    charlies = (
        len(read_cards(cards)) == read_rules(rules).charlie for cards, rules in database.execute(long_wins)
    )
    return {
        Badge.FIRST_WIN: scores.where(ScoreRow.wins > 0).exists(),
        Badge.FIRST_BLACKJACK: scores.where(ScoreRow.blackjacks > 0).exists(),
        Badge.FIRST_CHARLIE: any(charlies),
        Badge.FIRST_STAR: StarRow.select().filter(player=player).exists(),
    }


def _in_play(runs: Runs) -> Bests:
    return {badge: runs.longest[topic] for badge, (topic, _) in RUNS.items()}


def _in_the_chart(player: int) -> Bests:
    """Return how much of a chart a player has learnt, at the table where they know it best."""
    learnt = SkillRow.select(SkillRow.table, SkillRow.section).filter(player=player)
    tables: dict[int, Counter[str]] = defaultdict(Counter)
    for table, section in database.execute(learnt.where(SkillRow.level >= LEARNT)):
        tables[table][section] += 1
    bests: Bests = {
        badge: max((known[section] for known in tables.values()), default=0)
        for badge, section in SECTIONS.items()
    }
    totals = (sum(known[section] for section in SECTIONS.values()) for known in tables.values())
    return bests | {Badge.CHART_LEARNT: max(totals, default=0)}


def _in_drills(player: int) -> Bests:
    right = DrillRow.select(fn.MAX(DrillRow.right)).filter(player=player)
    counted = right.filter(drill=Drill.RUNNING)
    harder = [f"{system} {at_once}" for system in (HI_OPT_II, OMEGA_II, ZEN, HALVES) for at_once in (1, 2)]
    times = DrillRow.select(fn.MIN(DrillRow.seconds)).filter(player=player, drill=Drill.RUNNING, error=0)
    return {
        Badge.PERFECT_DRILL: right.where(DrillRow.drill.in_(STRATEGY_DRILLS)).scalar(),
        Badge.TRUE_COUNT: right.filter(drill=Drill.TRUE).scalar(),
        Badge.DECK_COUNTED: counted.scalar(),
        Badge.LEVEL_TWO: counted.where(DrillRow.variant.in_(harder)).scalar(),
        **dict.fromkeys(TIME_LIMITS, times.scalar()),
    }


def _in_contests(player: int) -> Bests:
    right = DailyAnswerRow.select(fn.COUNT()).filter(player=player, cost=0).group_by(DailyAnswerRow.day)
    return {Badge.PERFECT_TEN: max(right.scalars(), default=0), Badge.NIGHT_WON: nights_won(player)}
