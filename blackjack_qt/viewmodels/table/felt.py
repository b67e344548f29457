"""A scene put into words, ready for the felt to draw."""

from collections.abc import Sequence
from dataclasses import dataclass

from blackjack_qt.game.cards import Card
from blackjack_qt.game.hands import Hand, is_blackjack, total_of
from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.round import Phase
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.settlement import HandResult, Outcome
from blackjack_qt.viewmodels.wording import numbers
from blackjack_qt.viewmodels.wording.game import card_name, outcome_name, total_name
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import Line, Tone, tone_of
from blackjack_qt.viewmodels.wording.tables import motto


@dataclass(frozen=True)
class HandView:
    """A hand as the felt shows it."""

    cards: tuple[Card | None, ...]
    badge: tuple[str, ...]
    """The same thing said ever more briefly, for ever less room."""
    tone: Tone
    spoken: str
    bet: int = 0
    profit: int = 0


@dataclass(frozen=True)
class SeatView:
    """A seat as the felt shows it."""

    name: str
    notes: tuple[str, ...]
    """From the longest to the briefest."""
    tone: Tone
    hands: tuple[HandView, ...]


@dataclass(frozen=True)
class FeltView:
    """All that lies on the felt."""

    motto: str
    dealer: HandView
    seats: tuple[SeatView, ...]
    active: tuple[int, int] | None
    """The seat whose turn it is, and which of its hands."""
    summary: tuple[Line, ...]
    """Each player's profit and then the dealer's, once the round is over."""
    shuffling: bool = False


def felt_view(scene: Scene, shuffling: bool = False) -> FeltView:
    seats = tuple(_seat_view(scene, seat) for seat in range(len(scene.seats)))
    dealer = _dealer_view(scene.dealer)
    return FeltView(motto(scene.rules), dealer, seats, _active(scene), summary(scene), shuffling)


def summary(scene: Scene) -> tuple[Line, ...]:
    if scene.result is None:
        return ()
    profits = [(seat.name, scene.result.profit(place)) for place, seat in enumerate(scene.seats)]
    profits.append((tr("Dealer"), scene.result.dealer_profit))
    return tuple(Line(name, numbers.profit(amount), tone_of(amount)) for name, amount in profits)


def prompt(scene: Scene) -> str:
    if scene.active is None:
        return ""
    seat = scene.seats[scene.hands[scene.active].seat]
    if scene.phase is Phase.INSURANCE:
        return tr("{name}, insurance for {chips}?").format(name=seat.name, chips=numbers.chips(seat.bet // 2))
    return tr("{name}, another card?").format(name=seat.name)


def announcement(views: Sequence[FeltView]) -> str:
    """What a screen reader should say of the last view: the hands that have changed, and the result."""
    *earlier, view = views
    said = {hand.spoken for before in earlier for hand in _hands(before)}
    changed = [hand.spoken for hand in _hands(view) if hand.cards and hand.spoken not in said]
    return ". ".join([*changed, *(f"{line.label} {line.amount}" for line in view.summary)])


def _hands(view: FeltView) -> list[HandView]:
    return [view.dealer, *(hand for seat in view.seats for hand in seat.hands)]


def _active(scene: Scene) -> tuple[int, int] | None:
    if scene.active is None:
        return None
    seat = scene.hands[scene.active].seat
    return seat, sum(hand.seat == seat for hand in scene.hands[: scene.active])


def _spoken(owner: str, cards: Sequence[Card | None], badge: Sequence[str]) -> str:
    return f"{owner}: {', '.join([*map(card_name, cards), *badge[:1]])}"


def _dealer_view(cards: tuple[Card | None, ...]) -> HandView:
    shown = [card for card in cards if card]
    total = total_of(shown)
    badge: tuple[str, ...] = (total_name(total), str(total.points)) if shown else ()
    if is_blackjack(shown):
        badge = (outcome_name(Outcome.BLACKJACK), *badge[1:])
    elif None in cards:
        badge = badge[1:]
    return HandView(cards, badge, Tone.BAD if total.bust else Tone.PLAIN, _spoken(tr("Dealer"), cards, badge))


def _seat_view(scene: Scene, seat: int) -> SeatView:
    indices = [index for index, hand in enumerate(scene.hands) if hand.seat == seat]
    hands = tuple(_hand_view(scene, index) for index in indices)
    name, insured = scene.seats[seat].name, tr("insurance {amount}")
    if scene.result:
        won, side = scene.result.profit(seat), numbers.profit(scene.result.insurance[seat])
        brief, tone = numbers.profit(won), tone_of(won)
    else:
        staked, side = sum(scene.hands[index].bet for index in indices), numbers.money(scene.insurance[seat])
        brief, tone = numbers.money(staked), Tone.MUTED
    full = (f"{brief} ({insured.format(amount=side)})",) if scene.insurance[seat] else ()
    return SeatView(name, (*full, brief), tone, hands)


def _hand_view(scene: Scene, index: int) -> HandView:
    hand = scene.hands[index]
    settled = scene.result.hands[index] if scene.result else None
    badge, tone = _settled_badge(hand, settled) if settled else _badge(hand, index == scene.active)
    spoken = _spoken(scene.seats[hand.seat].name, hand.cards, badge)
    return HandView(hand.cards, badge, tone, spoken, whole_chips(hand.bet), settled.profit if settled else 0)


def _badge(hand: Hand, active: bool) -> tuple[tuple[str, ...], Tone]:
    points = str(hand.total.points)
    if not hand.cards:
        return (), Tone.PLAIN
    if hand.blackjack:
        return (outcome_name(Outcome.BLACKJACK), points), Tone.GOOD
    if hand.surrendered:
        return (f"{points} · {outcome_name(Outcome.SURRENDER)}", f"{points} · ½"), Tone.BAD
    tone = Tone.BAD if hand.total.bust else Tone.ACTIVE if active else Tone.PLAIN
    doubled = " ×2" if hand.doubled else ""
    return (total_name(hand.total) + doubled, points + doubled, points), tone


def _settled_badge(hand: Hand, settled: HandResult) -> tuple[tuple[str, ...], Tone]:
    points, outcome, won = hand.total.points, outcome_name(settled.outcome), numbers.profit(settled.profit)
    if not settled.profit:
        return (f"{points} · {outcome}", f"{points} ="), Tone.PLAIN
    full = f"{outcome} {won}" if settled.outcome is Outcome.BLACKJACK else f"{points} · {outcome} {won}"
    return (full, f"{points} ({won})", f"{points} · {outcome}", f"{points} {won[0]}"), tone_of(settled.profit)
