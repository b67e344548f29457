"""What a bet ramp wins and risks is put into words here."""

from itertools import groupby
from typing import NamedTuple

from blackjack_qt.counting.plans import Plan, step_counts
from blackjack_qt.counting.ramps import ROUNDS_TO_MOVE, Bet, Forecast
from blackjack_qt.counting.risk import lifetime_risk, trip_risk
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.wording.counting import signed, system_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, fixed, percent, tone_of, whole
from blackjack_qt.wording.shorthand import Term

NOTHING = "–"
LEAST_RISK = 0.001


class Figure(NamedTuple):
    """A figure is a headline amount, with a second one under it."""

    amount: str = NOTHING
    detail: str = ""
    tone: Tone = Tone.PLAIN


def figure_titles() -> list[str]:
    return [tr("Win per 100 rounds"), tr("Swing per 100"), tr("N0, in rounds"), tr("Risk of ruin")]


def figures(game: Forecast, plan: Plan) -> list[Figure]:
    """Return what a plan wins and risks, in the order of the figures' titles."""
    hour, risk, an_hour = plan.hourly_rounds(game), lifetime_risk(game, plan.bankroll), tr("{amount} an hour")
    on_trip = tr("{risk} in {hours}").format(
        risk=ruin_chance(trip_risk(game, plan.bankroll, plan.trip_rounds(game))), hours=hours(plan.trip_hours)
    )
    return [
        Figure(_win(game, 100), an_hour.format(amount=_win(game, hour)), tone_of(game.mean)),
        Figure(_swing(game, 100), an_hour.format(amount=_swing(game, hour))),
        Figure(_roughly(game.n0) if game.n0 else tr("Never"), f"SCORE {score(game)}"),
        Figure(ruin_chance(risk), on_trip, Tone.BAD if risk > plan.risk_percent / 100 else Tone.PLAIN),
    ]


def provisional(figure: Figure) -> Figure:
    return figure._replace(amount=f"≈ {figure.amount}", tone=Tone.MUTED)


def score(game: Forecast) -> str:
    return fixed(game.score, 1) if game.score else NOTHING


def hours(number: float) -> str:
    return tr("{number} h").format(number=fixed(number, 1 if number % 1 else 0))


def step_signs(system: CountingSystem, decks: int) -> list[str]:
    _, *middle, last = step_counts(system, decks)
    return [f"< {signed(middle[0])}", *map(signed, middle), f"≥ {signed(last)}"]


def bet_lines(plan: Plan, system: CountingSystem, decks: int) -> tuple[tuple[str, Bet], ...]:
    """Return each different bet of a plan, with the counts that it is made at."""
    counts = step_counts(system, decks)
    bets = plan.whole_bets
    runs = [list(steps) for _, steps in groupby(range(len(counts)), key=bets.__getitem__)]
    if len(runs) == 1:
        return ((tr("Always"), bets[0]),)
    lowest = f"< {signed(counts[runs[1][0]])}", bets[0]
    return (lowest, *((f"≥ {signed(counts[first])}", bets[first]) for first, *_ in runs[1:]))


def leaving(count: int | None) -> str:
    return tr("Never leave") if count is None else tr("Leave at {count}").format(count=f"≤ {signed(count)}")


def company(others: int) -> str:
    return tr("With %n other player(s).", None, others) if others else tr("Alone at the table.")


def ace_note(system: CountingSystem) -> str:
    """Say how a system that gives the ace no tag is priced. Any other system needs no note."""
    ace, *_ = system.tags
    return "" if ace else tr("{system} is priced with no ace side count.").format(system=system_name(system))


def cannot_be_beaten() -> str:
    return tr("This game cannot be beaten: no count gives you a clear edge.")


def bet_title(sign: str) -> str:
    return tr("Bet at a count of {count}").format(count=sign)


def setting_names() -> dict[str, str]:
    return {
        "bankroll": tr("Bankroll"),
        "rounds_an_hour": tr("Rounds an hour"),
        "trip_hours": tr("Trip, in hours"),
        "others": tr("Other players"),
        "spread": tr("Largest spread"),
        "risk_percent": tr("Accepted risk, in %"),
    }


def caution() -> str:
    return tr("An estimate for perfect play. Most players lose.")


def true_count_meaning(rounding: Rounding) -> str:
    return {
        Rounding.FLOOR: tr("The running count for each deck not yet seen, rounded down."),
        Rounding.TRUNCATE: tr("The running count for each deck not yet seen, with its fraction dropped."),
        Rounding.ROUND: tr("The running count for each deck not yet seen, to the nearest whole number."),
    }[rounding]


def planner_terms(system: CountingSystem, rounding: Rounding) -> list[Term]:
    win, swing, n0, risk = figure_titles()
    key_count = Term(tr("Key count"), tr("The running count from which you have the edge."))
    leave = tr("You move to a fresh shoe, which costs {rounds} rounds with no bet.")
    return [
        Term(tr("Ramp"), tr("Your bet at each count. At 0 you sit out, if somebody else plays.")),
        Term("2×150", tr("Two hands of 150: the risk of one of 200, with more to win. Tap a bar to set it.")),
        Term(tr("Leaving"), leave.format(rounds=whole(ROUNDS_TO_MOVE))),
        Term(tr("True count"), true_count_meaning(rounding)) if system.is_balanced else key_count,
        Term(tr("Edge"), tr("The share of your bet that you win, on average, at that count.")),
        Term(win, tr("The average in chips, with rounds sat out. ± is the simulation's error.")),
        Term(swing, tr("Two times in three, your result is this close to the average.")),
        Term(n0, tr("After so many rounds, five players in six are ahead.")),
        Term("SCORE", tr("The win per 100 rounds with 10,000 chips, bet for the fastest growth.")),
        Term(tr("Bankroll"), tr("All the chips that you can afford to lose.")),
        Term(risk, tr("The chance of ever losing the bankroll and, under it, within one trip.")),
        Term(tr("Spread"), tr("Your largest bet divided by your smallest.")),
        Term(tr("Indices"), tr("The counts at which you leave basic strategy.")),
        Term(tr("The fan"), tr("Half of players are in the bright band, and 9 in 10 in the wide one.")),
    ]


def _win(game: Forecast, rounds: float) -> str:
    error = rounds * game.standard_error
    places = 0 if error >= 10 else 1 if error >= 0.1 else 2
    return f"{fixed(rounds * game.mean, places, signed=True)} ± {fixed(error, places)}"


def _swing(game: Forecast, rounds: float) -> str:
    return f"± {fixed(game.deviation * rounds**0.5, 0)}"


def _roughly(number: float) -> str:
    return whole(round(float(f"{number:.3g}")))


def ruin_chance(risk: float) -> str:
    if 0 < risk < LEAST_RISK:
        return f"< {percent(LEAST_RISK, 1)}"
    return percent(risk, 1 if 0 < risk < 1 else 0)
