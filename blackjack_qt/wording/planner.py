"""What a bet ramp wins and risks is put into words here."""

from typing import NamedTuple

from blackjack_qt.counting.plans import Plan, step_counts
from blackjack_qt.counting.ramps import Forecast
from blackjack_qt.counting.risk import lifetime_risk, trip_risk
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.wording.counting import signed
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
    hour, risk, an_hour = plan.rounds_an_hour, lifetime_risk(game, plan.bankroll), tr("{amount} an hour")
    on_trip = tr("{risk} in {hours}").format(
        risk=_risk(trip_risk(game, plan.bankroll, plan.trip_rounds)), hours=hours(plan.trip_hours)
    )
    return [
        Figure(_win(game, 100), an_hour.format(amount=_win(game, hour)), tone_of(game.mean)),
        Figure(_swing(game, 100), an_hour.format(amount=_swing(game, hour))),
        Figure(_roughly(game.n0) if game.n0 else tr("Never"), f"SCORE {score(game)}"),
        Figure(_risk(risk), on_trip, Tone.BAD if risk > plan.risk_percent / 100 else Tone.PLAIN),
    ]


def score(game: Forecast) -> str:
    return fixed(game.score, 1) if game.score else NOTHING


def hours(number: float) -> str:
    return tr("{number} h").format(number=fixed(number, 1 if number % 1 else 0))


def step_signs(system: CountingSystem) -> list[str]:
    _, *middle, last = step_counts(system)
    return [f"< {signed(middle[0])}", *map(signed, middle), f"≥ {signed(last)}"]


def bet_title(sign: str) -> str:
    return tr("Bet at a true count of {count}").format(count=sign)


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


def planner_terms() -> list[Term]:
    win, swing, n0, risk = figure_titles()
    return [
        Term(tr("Ramp"), tr("Your bet at each true count. At 0 you sit the round out.")),
        Term(tr("True count"), tr("The running count for each deck not yet seen, rounded down.")),
        Term(tr("Edge"), tr("The share of your bet that you win, on average, at that count.")),
        Term(win, tr("The average in chips, with rounds sat out. ± is the simulation's error.")),
        Term(swing, tr("Two times in three, your result is this close to the average.")),
        Term(n0, tr("After so many rounds, five players in six are ahead.")),
        Term("SCORE", tr("The win per 100 rounds with 10,000 chips, bet for the fastest growth.")),
        Term(tr("Bankroll"), tr("All the chips that you can afford to lose.")),
        Term(risk, tr("The chance of ever losing the bankroll and, under it, within one trip.")),
        Term(tr("Spread"), tr("Your largest bet divided by your smallest.")),
        Term(tr("Indices"), tr("The true counts at which you leave basic strategy.")),
        Term(tr("The fan"), tr("Half of players are in the bright band, and 9 in 10 in the wide one.")),
    ]


def _win(game: Forecast, rounds: int) -> str:
    error = rounds * game.standard_error
    places = 0 if error >= 10 else 1 if error >= 0.1 else 2
    return f"{fixed(rounds * game.mean, places, signed=True)} ± {fixed(error, places)}"


def _swing(game: Forecast, rounds: int) -> str:
    return f"± {fixed(game.deviation * rounds**0.5, 0)}"


def _roughly(number: float) -> str:
    return whole(round(float(f"{number:.3g}")))


def _risk(risk: float) -> str:
    if 0 < risk < LEAST_RISK:
        return f"< {percent(LEAST_RISK, 1)}"
    return percent(risk, 1 if 0 < risk < 1 else 0)
