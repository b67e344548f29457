"""A step of a round, put onto the felt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from blackjack_qt.game.cards import Card
from blackjack_qt.game.hands import BEST_TOTAL, Hand, is_blackjack, total_of
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.round import seats_sharing
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.settlement import HandResult, Outcome, Result
from blackjack_qt.services.table.driver import Step
from blackjack_qt.viewmodels.support.player_colours import colour_numbers
from blackjack_qt.viewmodels.table.felt import (
    Ending,
    FeltState,
    HandState,
    InsuranceState,
    SeatState,
    ShoeState,
    SideBetState,
    Texts,
    by_place,
)
from blackjack_qt.wording import numbers, results
from blackjack_qt.wording.game import card_name, outcome_name, total_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, tone_of
from blackjack_qt.wording.rivals import shown_name
from blackjack_qt.wording.rounds import name_at
from blackjack_qt.wording.seats import spot_note
from blackjack_qt.wording.tables import running_profit

RESULT_SIGNS = {Tone.GOOD: "▲", Tone.BAD: "▼", Tone.PLAIN: "="}
"""These signs stand for the result where a badge has no room for a word."""


def felt_of(step: Step) -> FeltState:
    scene, order = step.scene, by_place(step.players, step.match)
    colours = colour_numbers(step.players)
    undealt = None if scene.unseen is None else sum(scene.unseen) - scene.dealer.count(None)
    felt = FeltState(
        replace(step.table, rules=scene.rules),
        tuple(_seat(step, seat, colours[seat]) for seat in order),
        ShoeState.of(scene.rules, undealt),
        _dealer(scene.dealer, step.table.policy.shows_totals),
        _active(scene, order),
        ending=_ending(step, scene.result) if scene.result else None,
        is_thinking=step.is_computers_turn and bool(scene.moves),
        has_chances=has_chances(step),
    )
    if step.match is None:
        return felt
    payments = tuple(_payments(step, felt)) if felt.has_chances and scene.result else ()
    return replace(_ranked(felt, step, step.players), payments=payments).with_first([order.index(0)])


def has_chances(step: Step) -> bool:
    """Say whether this round decides a match between several players."""
    return step.match is not None and step.match.is_last_round and len(set(step.players)) > 1


def announcement(before: FeltState | None, now: FeltState) -> str:
    """Return what a screen reader should say: the hands that have changed, the cut card, and the result."""
    said = {hand.spoken for hand in before.hands} if before else set()
    words = [hand.spoken for hand in now.hands if hand.cards and hand.spoken not in said]
    if before is None and not now.cards and now.table.policy.is_match:  # some bets were not known until now
        words += [f"{seat.name}, {numbers.money(seat.hands[0].bet)}" for seat in now.seats]
    if before and now.has_side_results and not before.has_side_results:
        words += now.side_win_words(now.side_wins) if now.side_wins else [tr("No side bet won")]
    if now.shoe and now.shoe.is_cut and before and before.shoe and not before.shoe.is_cut:
        words.append(tr("Last round before the shuffle"))
    if now.ending:
        words += [now.ending.why, now.ending.spoken]
    return ". ".join(words)


def spoken_round(felt: FeltState | None, *remarks: str) -> str:
    """Describe the round for a screen reader: the hand in play or the result, the dealer, and the remarks."""
    words = []
    if felt and felt.ending:
        words = [*(hand.spoken for hand in felt.hands if hand.cards), felt.ending.why, felt.ending.spoken]
    elif felt and felt.active:
        seat, hand = felt.active
        words = [felt.seats[seat].hands[hand].spoken, felt.dealer.spoken]
    return ". ".join(filter(None, (*words, *remarks)))


def _payments(step: Step, settled: FeltState) -> Iterator[FeltState]:
    """Pay the players one by one from the last place up, and stop before the leader, who ends the round."""
    unpaid = felt_of(replace(step, scene=replace(step.scene, result=None)))
    seats, order = list(unpaid.seats), by_place(step.players, step.match)
    chips = {player: seat.purse or 0 for player, seat in zip(step.players, step.scene.seats, strict=True)}
    queue = sorted(chips, key=chips.__getitem__)
    for count, player in enumerate(queue[:-1], start=1):
        for place, seat in enumerate(order):
            if step.players[seat] == player:
                seats[place] = settled.seats[place]
        yield _ranked(replace(unpaid, seats=tuple(seats)), step, queue[:count])


def _ranked(felt: FeltState, step: Step, paid: Sequence[Player]) -> FeltState:
    """Rank the players by their chips before the bets, or after the round once they have been paid."""
    scene, chips = step.scene, {}
    for seat, player in enumerate(step.players):
        chips[player] = scene.seats[seat].purse or 0
        if scene.result and player in paid:
            chips[player] += scene.result.profit_of(seats_sharing(scene.seats, seat))
    ranks = step.match.ranks_with(chips) if step.match else {}
    return felt.with_ranks(ranks.pop(step.players[seat], None) for seat in by_place(step.players, step.match))


def _active(scene: Scene, order: Sequence[int]) -> tuple[int, int] | None:
    if scene.active is None:
        return None
    seat = scene.hands[scene.active].seat
    return order.index(seat), sum(hand.seat == seat for hand in scene.hands[: scene.active])


def _spoken(owner: str, cards: Sequence[Card | None], badge: Texts) -> str:
    return f"{owner}: {', '.join([*map(card_name, cards), *badge[:1]])}"


def _dealer(cards: tuple[Card | None, ...], with_total: bool) -> HandState:
    """Describe the dealer's hand, always in a plain tone: what is good for the dealer is not cheered."""
    shown = [card for card in cards if card]
    if not (shown and with_total):
        return HandState(cards, spoken=_spoken(tr("Dealer"), cards, ()))
    total = total_of(shown)
    name = tr("Ace") if total.soft and len(shown) == 1 else total_name(total)
    if is_blackjack(shown):
        name = outcome_name(Outcome.BLACKJACK)
    briefer = name if total.bust or is_blackjack(shown) else f"{tr('Dealer')} · {total.points}"
    badge = (f"{tr('Dealer')} · {name}", briefer, str(total.points))
    return HandState(cards, badge, spoken=_spoken(tr("Dealer"), cards, (name,)), bust=total.bust)


def _seat(step: Step, seat: int, colour: int) -> SeatState:
    scene, owner = step.scene, name_at(step, seat)
    name, opening, spot = scene.seats[seat].name, scene.seats[seat].purse, scene.seats[seat].spot
    theirs = seats_sharing(scene.seats, seat)
    hands = tuple(_hand(step, index, owner) for index, hand in enumerate(scene.hands) if hand.seat == seat)
    purse, note = scene.chips_left[seat], Texts()
    won = scene.result.profit_of(theirs) if scene.result else 0
    if scene.result and opening is not None:
        purse = opening + won
    if spot > 1:
        purse, note = None, spot_note(spot)
    elif (before := step.profits.get(step.players[seat])) is not None:
        note = running_profit(before + won)
    elif won and purse is not None and len(theirs) > 1:  # no one spot shows it all
        note = (f"{numbers.money(purse)} ({numbers.profit(won)})", *numbers.shortened(purse))
    spoken = owner if purse is None else f"{owner}   {numbers.chips(purse)}"
    return SeatState(
        shown_name(name),
        colour,
        hands,
        purse,
        note,
        spoken,
        _insurance(scene, seat),
        is_computer=step.players[seat].is_computer,
        face=step.players[seat].look.face,
        side_bets=_side_bets(scene, seat),
    )


def _side_bets(scene: Scene, seat: int) -> tuple[SideBetState, ...]:
    if scene.side_results:
        return tuple(SideBetState(each.bet, each.stake, each) for each in scene.side_results[seat])
    return SideBetState.placed(scene.seats[seat].side_stakes)


def _insurance(scene: Scene, seat: int) -> InsuranceState | None:
    if not (stake := scene.insurance[seat]):
        return None
    if (profit := scene.insurance_profit(seat)) is None:
        return InsuranceState(stake, (tr("Insured"),))
    amount = numbers.profit(profit)
    if profit > 0:
        wins = tr("Insurance wins {amount}").format(amount=amount)
        return InsuranceState(stake, (wins, tr("Insurance wins")), profit)
    words = tr("Insurance lost") + f" ({amount})", tr("Insurance") + f" {amount}", tr("Insurance lost")
    return InsuranceState(stake, words, profit)


def _hand(step: Step, index: int, owner: str) -> HandState:
    scene, hand = step.scene, step.scene.hands[index]
    settled = scene.result.hands[index] if scene.result else None
    badge, tone = _settled_badge(scene, hand, settled) if settled else _badge(scene, index)
    if not step.table.policy.shows_totals:
        badge = (outcome_name(settled.outcome),) if settled else ()
    spoken = _spoken(owner, hand.cards, badge)
    if settled and settled.profit:
        spoken += f" {numbers.profit(settled.profit)}"
    sideways = hand.doubled and not hand.needs_card
    is_out = hand.total.bust or hand.surrendered
    is_lone_blackjack = settled and settled.outcome is Outcome.BLACKJACK and len(scene.hands) == 1
    if is_lone_blackjack and step.table.policy.shows_totals:  # the headline says it
        badge = (str(BEST_TOTAL),)
    state = HandState(
        hand.cards, badge, tone, spoken, hand.bet, sideways, hand.total.bust, settled, is_out, hand.blackjack
    )
    return replace(state, charlie=results.charlie_cheer(hand)) if hand.is_charlie(scene.rules) else state


def _badge(scene: Scene, index: int) -> tuple[Texts, Tone]:
    hand, tone = scene.hands[index], Tone.ACTIVE if index == scene.active else Tone.PLAIN
    points = str(hand.total.points)
    if not hand.cards:
        return (), Tone.PLAIN
    if hand.blackjack:
        return (outcome_name(Outcome.BLACKJACK), points), Tone.GOOD
    if hand.surrendered:
        return (f"{points} · {outcome_name(Outcome.SURRENDER)}", f"{points} · ½"), Tone.BAD
    if hand.total.bust:
        return (total_name(hand.total), points), Tone.BAD
    if hand.is_charlie(scene.rules):
        return (f"{points} · {tr('Charlie')}", tr("Charlie"), f"{points} ★"), Tone.GOOD
    may_draw = index == scene.active and not (hand.doubled or hand.stood)
    notes = _one_short(hand) if may_draw and hand.is_one_short(scene.rules) else ()
    return (*notes, total_name(hand.total), points), tone


def _one_short(hand: Hand) -> Texts:
    cards = f"{len(hand.cards)}/{len(hand.cards) + 1}"
    notes = (tr("One card from Charlie"), tr("1 to Charlie"), cards)
    return *(f"{total_name(hand.total)} · {note}" for note in notes), f"{hand.total.points} · {cards}"


def _settled_badge(scene: Scene, hand: Hand, settled: HandResult) -> tuple[Texts, Tone]:
    points, outcome = hand.total.points, outcome_name(settled.outcome)
    dealer_has_blackjack = is_blackjack([card for card in scene.dealer if card])
    if settled.outcome is Outcome.PUSH and hand.from_split and dealer_has_blackjack:
        outcome = tr("Returned")
    if settled.outcome is Outcome.WIN and hand.is_charlie(scene.rules):
        outcome = tr("Charlie")
    sign = RESULT_SIGNS[tone_of(settled.profit)]
    in_words: dict[Outcome, Texts] = {
        Outcome.BLACKJACK: (outcome, f"{points} ★"),
        Outcome.BUST: (total_name(hand.total),),
    }
    words = in_words.get(settled.outcome, (f"{points} · {outcome}",))
    return (*words, f"{points} {sign}"), tone_of(settled.profit)


def _ending(step: Step, result: Result) -> Ending:
    """Describe how the round ended. A person with only computers for company counts as a lone player."""
    scene = step.scene
    players = dict.fromkeys(seats_sharing(scene.seats, seat) for seat in range(len(scene.seats)))
    profits = [(name_at(step, seats.start), result.profit_of(seats)) for seats in players]
    spoken = ", ".join(
        f"{name} {numbers.profit(won)}" for name, won in (*profits, (tr("Dealer"), result.dealer_profit))
    )
    is_alone, ends_match = len(step.people) == 1, has_chances(step)
    shows_dealer = len(step.people) > 1 or scene.rules.purse is None
    dealer_profit = results.dealer_profit(result.dealer_profit) if shows_dealer else ()
    winners = [step.players[seats.start] for seats in players if _has_won(result, seats)]
    if is_alone:
        scene, result = _as_one_seat(scene, result, step.people[0])
        headline, why = results.headline(scene, result, ends_match), results.why_alone(scene, result)
        tone = tone_of(result.profit(0))
    elif step.people and winners:
        headline = results.winners_headline(winners, ends_match)
        why, tone = results.dealer_ending(scene), Tone.GOOD
    else:
        headline, tone = results.dealer_ending(scene), Tone.PLAIN
        why = results.why(scene, result) if len(scene.hands) > 1 else spoken
    if not step.table.policy.shows_totals:
        headline, why = headline if step.people else tr("You sat this one out"), ""
    return Ending(headline, why, tone, _outcome(result, is_alone), dealer_profit, spoken)


def _has_won(result: Result, seats: range) -> bool:
    """Say whether a player gained both on their hands and in all. A side bet alone makes no winner."""
    return sum(hand.profit for hand in result.hands if hand.seat in seats) > 0 and result.profit_of(seats) > 0


def _as_one_seat(scene: Scene, result: Result, seats: range) -> tuple[Scene, Result]:
    """Return the round with only these seats' hands in it, as if they were one seat's."""
    hands = tuple(hand._replace(seat=0) for hand in scene.hands if hand.seat in seats)
    settled = tuple(hand._replace(seat=0) for hand in result.hands if hand.seat in seats)
    insurance = sum(result.insurance[seat] for seat in seats)
    side_bets = sum(result.side_bets[seat] for seat in seats)
    decided = tuple(each for theirs in scene.side_results[seats.start : seats.stop] for each in theirs)
    alone = replace(scene, seats=(scene.seats[seats.start],), hands=hands, side_results=(decided,))
    return alone, Result(settled, (insurance,), (side_bets,))


def _outcome(result: Result, is_alone: bool) -> Outcome | None:
    outcomes = {hand.outcome for hand in result.hands}
    if Outcome.BLACKJACK in outcomes:
        return Outcome.BLACKJACK
    if not is_alone:
        return None
    if outcomes == {Outcome.BUST}:
        return Outcome.BUST
    if result.profit(0) == 0:
        return Outcome.PUSH
    return Outcome.WIN if result.profit(0) > 0 else Outcome.LOSE
