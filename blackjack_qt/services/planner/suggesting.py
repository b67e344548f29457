"""The best ramps for playing every round and for sitting out are each priced by a run of their own."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_qt.counting.best_ramps import PricedPlan, best_of, best_plan, outlines
from blackjack_qt.counting.plans import Plan
from blackjack_qt.services.planner.simulating import Estimate, Game, Simulations, share_done


class Suggestions(NamedTuple):
    """These are the best plans found so far. None means that no ramp of that kind wins."""

    every_round: PricedPlan | None
    sitting_out: PricedPlan | None
    can_be_beaten: bool
    progress: float


def suggestions(simulations: Simulations, game: Game, plan: Plan, rounds: int) -> Iterator[Suggestions]:
    """Yield better and better suggestions, once every way to play has had a first look."""
    rules, system = game.rules, game.system
    ways = {game.played_by(outline): outline for outline in outlines(plan, rules)}
    latest: dict[Game, Estimate] = {}
    best: dict[Game, PricedPlan | None] = {}
    for estimate in simulations.estimates(list(ways), rounds):
        way = estimate.game
        if way not in latest or latest[way].results != estimate.results:
            best[way] = best_plan(ways[way], estimate.results, rules, system)
        latest[way] = estimate
        if len(best) == len(ways):
            every_round, *sitting_out = best.values()
            yield Suggestions(
                every_round,
                best_of(filter(None, sitting_out)),
                any(each.can_be_beaten for each in latest.values()),
                share_done(list(latest.values()), rounds),
            )
