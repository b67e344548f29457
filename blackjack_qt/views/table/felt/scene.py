"""The order of the table's movements and sounds. The bet page and the table page show the same scene."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from math import log

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Signal, Slot

from blackjack_qt.game.settlement import Outcome
from blackjack_qt.game.side_bets import PAY_TABLES, SideBet
from blackjack_qt.viewmodels.table.felt import FeltState, HandState, SideWin
from blackjack_qt.viewmodels.table.step_player import StepPlayer
from blackjack_qt.views import theme
from blackjack_qt.views.table.felt import effects
from blackjack_qt.views.table.felt.animation import AnimationStep, Animator, Tween
from blackjack_qt.views.table.felt.effects import Script
from blackjack_qt.views.table.felt.round_sprites import DEALER, HEADLINE, SIDE_WINS, FeltLayout
from blackjack_qt.views.table.felt.sprites import Key, Layer, Sprite, SpriteItem, drawn_in
from blackjack_qt.views.table.felt.still_scene import StillScene
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.pictures.pieces import chip_picture
from blackjack_qt.views.theme import metrics
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone

NEXT_CARD = Key("next card")
AFTER_THE_CARD = ("badge", "shoe", "tray")
"""Sprites of these kinds change only once a card has landed."""
SOUNDS = {Outcome.BLACKJACK: "blackjack", Outcome.WIN: "win", Outcome.PUSH: "push", Outcome.LOSE: "lose"}
BEST_PAYOUT = max(line.pays for table in PAY_TABLES.values() for line in table.lines)
WIN_SOUNDS = ((0.9, "fanfare"), (effects.GRAND, "blackjack"), (0.45, "win"), (-1, "chips"))
"""A side bet's win has the first of these sounds that it is grand enough for."""


class FeltScene(StillScene):
    """Moves from one state of the felt to the next, and says when it has arrived."""

    shuffling_changed = Signal()
    sound_requested = Signal(str)

    def __init__(self, steps: StepPlayer) -> None:
        super().__init__()
        self._steps = steps
        self._fitted_for: Hashable = None
        self._just_dealt = self.is_shuffling = False
        self.animator, self._aside = Animator(self), Animator(self)
        self.animator.finished.connect(steps.step_shown)
        steps.released.connect(self.show_step)

    def fit(self, size: QSize, pixel_ratio: float) -> None:
        """Draw everything afresh for a new size, screen, language, card back or cloth."""
        wanted = size, pixel_ratio, QLocale().language(), replace(theme.in_use)
        if wanted == self._fitted_for:
            return
        was_moving = self.animator.run_out()
        self._aside.finish()
        self._fitted_for, metrics.pixel_ratio, self.shape = wanted, pixel_ratio, TableShape(size)
        self.setSceneRect(self.shape.rect)
        self._sprites.clear()
        if self._state:
            reworded = None if self._state.betting else self._steps.felt
            self._settle(self._lay_out(reworded or self._state))
        if was_moving:  # only now, so that the next step is laid out for the new shape
            self._steps.step_shown()

    @Slot(object)
    def show_step(self, state: FeltState) -> None:
        self.animator.play(self._script(state), self._tempo, self._steps.is_skipping)

    def show_bets(self, state: FeltState) -> None:
        """Until the shoe has been read, the one on the table stays as it is."""
        if state.shoe is None and self._state and self._state.table == state.table:
            state = replace(state, shoe=self._state.shoe)
        if state != self._state:
            self.animator.play(self._script(state), self._tempo)

    def clear_table(self) -> None:
        """Take everything off the cloth, so that an earlier round does not show while the next is loaded."""
        self.animator.finish()
        self._sprites.clear()
        self._state = self.current = None
        self.arranged.emit()

    def toss(self, amount: int, clay: str, chip: QRectF) -> None:
        """A chip flies from the rack to the chosen circle."""
        if not (self.current and self.current.state.active):
            return
        places = self.current.places
        circle = places.seats[self.current.state.active[0]].spots[0].circle
        if side_bet := self.current.state.circle:
            circle = places.side_circles[list(SideBet).index(side_bet)].circle
        item = self._sprites.add(drawn_in(chip, Layer.ABOVE_ALL, chip_picture, amount, clay))
        self._meanwhile(theme.CHIP_MS, item.exit_to(circle.center(), circle.width() * 0.5 / chip.width()))
        self.sound_requested.emit("chips")

    def draw_next_card(self) -> None:
        """A card leaves the shoe face down at once, while the real one is still being fetched and saved."""
        if self._tempo and self.current and self.current.state.active and not self.next_card:
            tweens = self._sprites.put(NEXT_CARD, self.current.next_card(*self.current.state.active))
            self._meanwhile(theme.DEAL_MS, tweens)

    @property
    def next_card(self) -> SpriteItem | None:
        return self._sprites.items.get(NEXT_CARD)

    @property
    def _tempo(self) -> float:
        return self._steps.tempo if self._state and any(view.isVisible() for view in self.views()) else 0

    def _meanwhile(self, milliseconds: int, tweens: list[Tween]) -> None:
        """Play a movement that nothing waits for."""
        self._aside.play(iter([AnimationStep(milliseconds, tweens)]), self._tempo)

    def _script(self, state: FeltState) -> Script:
        before = self._state
        if self._fitted_for is None or state == before:  # no view has sized it yet, or nothing moves
            self._state, self._just_dealt = state, False
            return
        if before and _turns_bets(before, state):
            yield from self._turn_bets(before, state)
        turn_passes = bool(before and before.active and before.active != state.active and not before.betting)
        changes_player = _changes_player(before, state)
        if turn_passes and (self._just_dealt or changes_player):  # time to see how the turn ended
            yield AnimationStep(theme.DWELL_MS, skippable=not changes_player)
        if before and _is_reshuffled(before, state):
            yield from self._shuffle(replace(state, shoe=before.shoe))
        if before and state.ending and not before.ending and state.table.policy.is_match:
            yield from self._pay_and_rank(before, state)
        elif before and _decides_side_bets(before, state):
            yield from self._decide_side_bets(before, state)
        else:
            yield from self._move(before, state)
        if state.is_thinking:
            yield AnimationStep(theme.THINK_MS)
        if changes_player and (seat := state.active_seat):
            self.sound_requested.emit("turn")
            yield from self._without_centrepiece(effects.hand_over(self._sprites, self.shape.band, seat))

    def _move(self, before: FeltState | None, state: FeltState) -> Script:
        if before and before.active and len(state.hands) > len(before.hands) and not before.betting:
            self._sprites.rekey(partial(_after_split, before.active))
        is_dealt = len(state.cards) > (len(before.cards) if before else 0)
        is_turned = bool(before and None in before.cards and state.cards and None not in state.cards)
        layout = self._lay_out(state)
        sprites = layout.sprites
        if is_dealt and self.next_card:
            sprites = _dealt_from(self.next_card.pos(), sprites)
            self._aside.finish()
            self._sprites.remove(NEXT_CARD)
        tweens = self._sprites.move_to(sprites, AFTER_THE_CARD if is_dealt else ())
        if state.is_paid and before and not before.ending:
            yield from self._pay(before, layout, tweens)
            return
        if is_dealt or is_turned:
            self.sound_requested.emit("card" if is_dealt else "flip")
        else:
            self._describe(layout)
        self._show_centrepiece()
        yield AnimationStep(theme.DEAL_MS if tweens else 0, tweens)
        self._settle(layout)
        self._just_dealt = is_dealt
        if is_dealt and state.active:
            yield from self._greet_card(state.seats[state.active[0]].hands[state.active[1]], state.active)

    def _greet_card(self, hand: HandState, place: tuple[int, int]) -> Script:
        """Mark a card that has bust its hand, or made it a Charlie."""
        cards = [Key("card", *place, position) for position in range(len(hand.cards))]
        if hand.bust:
            self.sound_requested.emit("bust")
            yield from effects.shake([self._sprites.items[key] for key in cards], 0.14 * self.shape.scale)
        elif hand.charlie:
            self.sound_requested.emit("blackjack")
            cheer = self._without_centrepiece(effects.call_out(self._sprites, self.shape.band, hand.charlie))
            yield from effects.lift(self._sprites, cards, self.shape.band, effects.GRAND / 2, cheer)

    def _decide_side_bets(self, before: FeltState, state: FeltState) -> Script:
        """Once the deal's last card has landed, sweep the losses away while the wins, or play, go ahead."""
        yield from self._move(before, state.with_side_results(None))
        swept = self._lay_out(state.with_side_results(()))
        self._meanwhile(theme.PAY_MS, self._sprites.move_to(swept.sprites))
        self._describe(swept)
        wins = state.side_wins
        for count, win in enumerate(wins, start=1):
            up_card = Key("card", DEALER, 0, len(state.dealer.cards) - 1)
            cards = [Key("card", win.seat, 0, 0), Key("card", win.seat, 0, 1), up_card]
            lifted = cards[: len(win.result.cards)]
            grandeur = log(win.line.pays, BEST_PAYOUT)
            self.sound_requested.emit(next(name for least, name in WIN_SOUNDS if grandeur > least))
            paying = self._pay_side_bet(state.with_side_results(wins[:count]), win, grandeur)
            yield from effects.lift(self._sprites, lifted, self.shape.band, grandeur, paying)
        self._settle(self._lay_out(state))

    def _pay_side_bet(self, state: FeltState, win: SideWin, grandeur: float) -> Script:
        """Name one win as its chips arrive. The more it pays, the larger and the longer that is."""
        layout = self._lay_out(state)
        named = layout.side_wins([win], 0.24 + 0.24 * grandeur)
        tweens = self._sprites.move_to(layout.sprites | {SIDE_WINS: named})
        headline = self._sprites.items[SIDE_WINS]
        yield AnimationStep(theme.PAY_MS, [*tweens, headline.zoom(0.5)])
        if grandeur > effects.GRAND:
            hand, bounds = layout.places.seats[win.seat].hands[0].bounds, headline.sceneBoundingRect()
            yield from effects.confetti(self._sprites, [hand], bounds, self.shape.scale, 2 * grandeur**2)
        yield AnimationStep(round(theme.CELEBRATION_MS * grandeur))

    def _pay_and_rank(self, before: FeltState, state: FeltState) -> Script:
        """In a match, the ranks change only once the chips have arrived."""
        for paid in (*state.payments, state):
            yield from self._move(before, paid.with_ranks(seat.rank for seat in before.seats))
            layout = self._lay_out(paid)
            tweens = self._sprites.move_to(layout.sprites)
            self._describe(layout)
            for number, (was, seat) in enumerate(zip(before.seats, paid.seats, strict=True)):
                if was.rank and seat.rank and seat.rank < was.rank:
                    tweens.append(self._sprites.items[Key("plate", number)].zoom(1.25))
            yield AnimationStep(theme.DWELL_MS if tweens else 0, tweens)
            before = paid

    def _pay(self, before: FeltState, layout: FeltLayout, tweens: list[Tween]) -> Script:
        state, items, ending = layout.state, self._sprites.items, layout.state.ending
        outcome = ending.outcome if ending else None
        self._describe(layout)
        self.sound_requested.emit(SOUNDS.get(outcome, "chips") if outcome else "chips")
        for number, (was, seat) in enumerate(zip(before.seats, state.seats, strict=False)):
            if was.purse is not None and seat.purse is not None and was.purse != seat.purse:
                plate = items[Key("plate", number)]
                tweens.append(effects.counting(plate, partial(layout.plate, number), (was.purse, seat.purse)))
        if ending and ending.tone is Tone.GOOD:
            tweens.append(items[HEADLINE].zoom(0.5))
        yield AnimationStep(theme.PAY_MS, tweens)
        blackjacks = [
            place.hands[0].bounds
            for seat, place in zip(state.seats, layout.places.seats, strict=True)
            if seat.hands[0].is_paid_blackjack
        ]
        if ending and blackjacks:
            headline = items[HEADLINE].sceneBoundingRect()
            yield from effects.confetti(self._sprites, blackjacks, headline, self.shape.scale)

    def _turn_bets(self, before: FeltState, state: FeltState) -> Script:
        """Turn the secret bets over together where they lie. The round has been saved by now."""
        placed = iter(state.seats)
        seats = tuple(seat if seat.sitting_out else seat.with_bets_of(next(placed)) for seat in before.seats)
        self.cover(self.shape.band)
        yield from effects.call_out(self._sprites, self.shape.band, tr("Show your bets!"))
        layout = self._lay_out(replace(before, seats=seats, has_circles=False, circle=None))
        self.sound_requested.emit("flip")
        yield from effects.turn_bets(self._sprites, layout.sprites)
        self._settle(layout)
        self.sound_requested.emit("chips")
        yield from self._move(layout.state, state)  # which makes room for the chances
        self.cover(QRectF())
        yield from self._move(layout.state, state)
        yield AnimationStep(theme.CELEBRATION_MS)  # time to read the bets, and the chances that they give

    def _shuffle(self, state: FeltState) -> Script:
        self._set_shuffling(True)
        yield from self._move(self._state, state)
        self.sound_requested.emit("shuffle")
        largest = self._lay_out(state).largest_card
        yield from self._without_centrepiece(effects.shuffle(self._sprites, self.shape, largest))
        self._set_shuffling(False)

    def _set_shuffling(self, shuffling: bool) -> None:
        self.is_shuffling = shuffling
        self.shuffling_changed.emit()

    def _without_centrepiece(self, script: Script) -> Script:
        self.cover(self.shape.band)
        yield from script
        self.cover(QRectF())


def _changes_player(before: FeltState | None, state: FeltState) -> bool:
    """Return whether the tablet must now be handed to someone."""
    if before is None or state.betting or not state.is_shared or (seat := state.active_seat) is None:
        return False
    was = None if before.betting else before.active_seat
    return not seat.is_computer and (was is None or was.colour != seat.colour)


def _decides_side_bets(before: FeltState, state: FeltState) -> bool:
    """Return whether this is the last card of a deal that has side bets, rather than a leap past it."""
    is_next_card = bool(before.cards) and len(state.cards) == len(before.cards) + 1
    return is_next_card and state.has_side_results and not before.has_side_results


def _turns_bets(before: FeltState, state: FeltState) -> bool:
    """Return whether this is the opening of the round for which secret bets lie on the felt."""
    is_opening = not (state.betting or state.cards) and state.table == before.table
    playing = [seat for seat in before.seats if not seat.sitting_out]
    is_secret = any(hand.is_locked for hand in before.hands)
    return is_secret and is_opening and len(playing) == len(state.seats)


def _is_reshuffled(before: FeltState, state: FeltState) -> bool:
    if before.table != state.table or before.shoe is None or state.shoe is None or state.cards:
        return False
    return state.shoe.dealt < before.shoe.dealt and state.table.policy.keeps_records


def _dealt_from(point: QPointF, sprites: dict[Key, Sprite]) -> dict[Key, Sprite]:
    cards = {key: each._replace(comes_from=point) for key, each in sprites.items() if key.kind == "card"}
    return sprites | cards


def _after_split(split: tuple[int, int], key: Key) -> Key:
    """The pair's second card starts a new hand, and the later hands move up one."""
    seat, hand = split
    if key == Key("card", seat, hand, 1):
        return Key("card", seat, hand + 1)
    return key._replace(hand=key.hand + 1) if key.seat == seat and key.hand > hand else key
