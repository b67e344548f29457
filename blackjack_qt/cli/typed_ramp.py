"""Reading the `--ramp` and `--leave-at` options."""

import re
from dataclasses import replace
from typing import NamedTuple, NoReturn

from blackjack_qt.cli.output import refuse
from blackjack_qt.cli.parser import USUAL_RAMP
from blackjack_qt.counting.plans import NEGATIVE_STEPS, step_counts
from blackjack_qt.counting.ramps import Ramp, write_bet
from blackjack_qt.counting.systems import HI_LO, CountingSystem
from blackjack_qt.game.numbers import CURRENCY, plain, read_number
from blackjack_qt.game.players import printable
from blackjack_qt.game.rules import MOST_SPOTS

SMALLEST_BET, LARGEST_BET = 0.001, 1_000_000
# A comma before a number that has no colon is left in its step.
BETWEEN_STEPS = re.compile(r"[; ]|,(?![\d.]+(?:[,; ]|$))")
SPREAD_END = rf"(?:[1-{MOST_SPOTS}]x)?[\d.,]+k?"
SPREAD = re.compile(rf"\+?(?P<first>{SPREAD_END}) ?(?P<joint>:|-|to) ?(?P<second>{SPREAD_END})")
# A currency, a unit or a sign for "and above" says nothing that a ramp does not mean anyway.
NEEDLESS = re.compile(rf"{CURRENCY}|(?<=\d) ?(?:units?|u)\b|(?<=\d)\+(?= ?[:=])|(?:>=|≥) ?")
COMMA_BET = re.compile(r"(?P<count>[+-]?\d{1,2}):(?P<before>\d{1,6}),(?P<after>\d{1,3})", re.ASCII)


class SpreadEnd(NamedTuple):
    """The smallest or the largest bet of a spread."""

    bet: float
    hands: int

    @property
    def total(self) -> float:
        return self.bet * self.hands

    def __str__(self) -> str:
        return write_bet(self.bet, self.hands)


def usual_ramp(system: CountingSystem, decks: int) -> Ramp:
    """Return the default ramp. An unbalanced system makes the same bets, at its own running counts."""
    ramp = read_ramp(USUAL_RAMP)
    if system.is_balanced:
        return ramp
    counts = step_counts(system, decks)[NEGATIVE_STEPS:]
    return Ramp(tuple((counts[step], bet) for step, bet in ramp.steps))


def read_ramp(typed: str, system: CountingSystem = HI_LO, decks: int = 1) -> Ramp:
    """Read a spread or the bet for each count, and refuse a ramp that could be misread.

    >>> read_ramp("+2: 4, -1:0; 5=1,000").steps
    ((-1, 0.0), (2, 4.0), (5, 1000.0))
    >>> write_ramp(read_ramp("$25-$300"))
    '0:25,1:50,2:100,3:200,4:300'
    """
    text = re.sub(" ?[:=] ?", ":", plain(NEEDLESS.sub("", plain(typed)))).strip(",; ")
    text = re.sub(r"(?<=\d) ?[x×*] ?(?=[\d.])", "x", text)
    if sign := re.search("[<≤>]", text):
        _refuse(f"leave out '{sign[0]}': each bet holds from its count upward, and the first also below it")
    steps = [step for step in BETWEEN_STEPS.split(text) if step]
    if spread := _read_spread(text, system, decks):
        return spread
    bets: dict[int, tuple[float, int]] = {}
    for step in steps:
        _check_comma(step, is_alone=len(steps) == 1)
        count, bet = _read_step(step, system.counts(decks))
        if bets.setdefault(count, bet) != bet:
            both = f"{write_bet(*bets[count])} and {write_bet(*bet)}"
            _refuse(f"the count {count} has two bets, {both}: give it one")
    if not bets:
        _refuse("give a bet for each count")
    if not any(bet for bet, _ in bets.values()):
        _refuse("every bet is 0, so no round would be played: give one above 0")
    counts = sorted(bets)
    amounts, hands = zip(*(bets[count] for count in counts), strict=True)
    return Ramp(tuple(zip(counts, amounts, strict=True)), hands=hands)


def with_leaving(ramp: Ramp, typed: str | None, system: CountingSystem, decks: int) -> Ramp:
    """Add the count to leave at, which must be below the one that a fresh shoe starts at."""
    if typed is None:
        return ramp
    counts, first_count = system.counts(decks), system.starting_count(decks)
    count = _read_count(plain(typed), counts)
    if count is None or count >= first_count:
        refuse(
            f"--leave-at: give a whole count from {counts[0]} to {first_count - 1}, "
            f"since a fresh shoe starts at {first_count}"
        )
    leaving = replace(ramp, leave_at=count)
    if not any(map(leaving.bet, counts)):
        refuse(f"--leave-at: the ramp bets nothing above {count}, so no round would be played")
    return leaving


def write_ramp(ramp: Ramp) -> str:
    return ",".join(f"{count}:{write_bet(bet, hands)}" for count, bet, hands in ramp.each_step)


def _read_step(step: str, counts: range) -> tuple[int, tuple[float, int]]:
    """Return a step's count, and its bet with the number of hands."""
    shown, found = printable(step), re.fullmatch(r"([^:]+):([^:]+)", step)
    if not found:
        _refuse(f"'{shown}' is not COUNT:BET")
    if (count := _read_count(found[1], counts)) is None:
        _refuse(f"in '{shown}', the count must be whole, from {counts[0]} to +{counts[-1]}")
    hands, amount = found[2].split("x", 1) if "x" in found[2] else ("1", found[2])
    if hands not in map(str, range(1, MOST_SPOTS + 1)):
        _refuse(f"in '{shown}', write 1 to {MOST_SPOTS} hands and then the bet on each (2x6), or a plain bet")
    bet = _read_bet(amount)
    if "," in amount and read_number(amount) is None:
        _refuse(f"in '{shown}', each bet needs its own count")
    if bet is None:
        _refuse(f"in '{shown}', the bet must be 0, or from {SMALLEST_BET} to {LARGEST_BET:,} units")
    return count, (bet, int(hands) if bet else 1)


def _read_count(typed: str, counts: range) -> int | None:
    return int(typed) if re.fullmatch(r"[+-]?[0-9]{1,3}", typed) and int(typed) in counts else None


def _read_bet(typed: str) -> float | None:
    bet = read_number(typed)
    if bet is None or (bet and not SMALLEST_BET <= float(bet) <= LARGEST_BET):
        return None
    return float(bet)


def _read_spread(text: str, system: CountingSystem, decks: int) -> Ramp | None:
    """Read the smallest and largest bets, as in `1-12`. Refuse `1:12`, which could also be a single step."""
    if not (found := SPREAD.fullmatch(text)):
        return None
    first, second = _read_end(found["first"]), _read_end(found["second"])
    could_be_a_step = found["joint"] == ":"
    if not first.bet or not second.bet or (could_be_a_step and first == second):
        return None
    least, most = sorted((first, second), key=lambda end: end.total)
    ramp = _spread(least, most, usual_ramp(system, decks))
    if could_be_a_step:
        spread = f"a spread from {least} to {most} (write {write_ramp(ramp)})"
        _refuse_readings(text, [spread, f"a flat bet of {second} (write 0:{second})"])
    if least.hands != most.hands:
        refuse(
            f"--ramp: '{printable(text)}' does not say at which count the number of hands changes "
            f"(give each bet its count, as in {write_ramp(ramp)})"
        )
    return ramp


def _read_end(typed: str) -> SpreadEnd:
    hands, _, amount = typed.rpartition("x")
    return SpreadEnd(_read_bet(amount) or 0, int(hands or 1))


def _spread(least: SpreadEnd, most: SpreadEnd, usual: Ramp) -> Ramp:
    """Stretch the default ramp between two bets. Whole bets stay whole, and only the top one adds hands."""
    *below, (top_count, high) = usual.steps
    low, places = below[0][1], 0 if least.bet.is_integer() and most.bet.is_integer() else 3
    scale = (most.total - least.total) / least.hands / (high - low)
    steps = [(count, round(least.bet + (bet - low) * scale, places)) for count, bet in below]
    return Ramp((*steps, (top_count, most.bet)), hands=(*[least.hands] * len(steps), most.hands))


def _check_comma(step: str, is_alone: bool) -> None:
    """Refuse a comma in a bet, unless it clearly groups thousands: in `0:1,000`, or `0:100,4:1,200`."""
    found = COMMA_BET.fullmatch(step)
    if not found:
        return
    count, before, after = int(found["count"]), found["before"], found["after"]
    if _read_bet(f"{before},{after}") and (after.startswith("0") or not is_alone):
        return
    bets = [f"{before}.{after}", before + after] if len(after) == len("000") else [f"{before}.{after}"]
    start = 0 if is_alone else count
    readings = [f"a bet of {bet:.10g} (write {start}:{bet:.10g})" for bet in map(_read_bet, bets) if bet]
    if readings and count < HI_LO.reach:
        steps = write_ramp(Ramp(((count, int(before)), (count + 1, int(after)))))
        _refuse_readings(step, [*readings, f"two bets (give each its count, as in {steps})"])


def _refuse_readings(typed: str, readings: list[str]) -> NoReturn:
    refuse(f"--ramp: '{printable(typed)}' could mean {' or '.join(readings)}")


def _refuse(reason: str) -> NoReturn:
    refuse(f"--ramp: {reason}, as in {USUAL_RAMP}")
