"""The table's moments: a bust, a hand-over, a shuffle, lifted cards and a celebration."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import pi, sin
from random import Random

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QColor, QPixmap

from blackjack_qt.game.money import from_chips, whole_chips
from blackjack_qt.viewmodels.table.felt import SeatState, Texts
from blackjack_qt.views import theme
from blackjack_qt.views.painting import inset
from blackjack_qt.views.table.felt.animation import AnimationStep, Tween
from blackjack_qt.views.table.felt.sprites import Key, Layer, Sprite, SpriteItem, Sprites, drawn_in
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.pictures.glows import AMBER, glow_picture, glow_sprite, rays_picture
from blackjack_qt.views.table.pictures.labels import banner_picture, headline_picture
from blackjack_qt.views.table.pictures.pieces import CardLook, confetti_picture, lying_card
from blackjack_qt.wording.language import tr

SHUFFLED_CARDS = 10
CONFETTI = 56
CONFETTI_COLOURS = (theme.GOLD, theme.PALE_GOLD, theme.TEXT, theme.WIN)
COUNTING_STEPS = 12
GRAND = 0.65
"""A moment that is grander than this has rays and confetti."""

Script = Iterator[AnimationStep]


def shake(items: Sequence[SpriteItem], reach: float) -> Script:
    def tween(progress: float) -> None:
        for item in items:
            item.place(item.sprite.centre + QPointF(reach * sin(5 * pi * progress) * (1 - progress), 0))

    yield AnimationStep(theme.BUST_MS, [tween], QEasingCurve.Type.Linear)


def hand_over(sprites: Sprites, band: QRectF, seat: SeatState) -> Script:
    """Show the next player's name, large and in their colour. No tap can cut it short."""
    texts = (tr("{name}'s turn").format(name=seat.name), seat.name)
    banner = sprites.add(_banner(band, texts, theme.PLAYER_COLOURS[seat.colour]))
    quarter = theme.HANDOVER_MS // 4
    yield AnimationStep(quarter, [banner.zoom(0.6)], QEasingCurve.Type.OutBack, skippable=False)
    yield AnimationStep(3 * quarter, [banner.removal()], skippable=False)


def call_out(sprites: Sprites, band: QRectF, words: str) -> Script:
    banner = sprites.add(_banner(band, (words,), theme.GOLD))
    yield AnimationStep(theme.DEAL_MS, [banner.zoom(0.6)], QEasingCurve.Type.OutBack)
    yield AnimationStep(theme.THINK_MS, [banner.removal()])


def _banner(band: QRectF, texts: Texts, colour: QColor) -> Sprite:
    return drawn_in(inset(band, 0, band.height() * 0.12), Layer.ABOVE_ALL, banner_picture, texts, colour)


def turn_bets(sprites: Sprites, turned: Mapping[Key, Sprite]) -> Script:
    """Flip each card that covers a bet, to become that bet's chips, and its label to become the amount."""
    covers = [key.seat for key in sprites.items if key.kind == "cover"]
    sprites.rekey(lambda key: key._replace(kind="bet") if key.kind == "cover" else key)
    tweens = []
    for key in (Key(kind, seat) for seat in covers for kind in ("bet", "amount")):
        item = sprites.items[key]
        item.sprite = turned[key]
        tweens += [item.turn_over(), item.slide(item.sprite.centre)]
    yield AnimationStep(theme.PAY_MS, tweens, QEasingCurve.Type.InOutSine)


def shuffle(sprites: Sprites, shape: TableShape, largest_card: int) -> Script:
    """Cut the tray's cards into two packets, riffle them together, and put them in the shoe."""
    look = CardLook(shape.dealer.height() * 0.9, largest_card)
    middle, apart = shape.dealer.center(), QPointF(look.height * 0.8, 0)
    back = Sprite(partial(lying_card, None, look), shape.tray.center(), Layer.ABOVE_ALL)
    cards = [sprites.add(back) for _ in range(SHUFFLED_CARDS)]
    words = partial(headline_picture, shape.band.size(), tr("Shuffling"), "", theme.PALE_GOLD, 0.36)
    headline = sprites.add(Sprite(words, shape.lettering.center(), Layer.ABOVE_ALL))
    piled = [QPointF(0, -0.01 * number * shape.scale) for number in range(SHUFFLED_CARDS)]
    packets = [middle + pile + (apart if number % 2 else -apart) for number, pile in enumerate(piled)]
    yield AnimationStep(theme.SHUFFLE_MS, [*map(SpriteItem.slide, cards, packets), headline.fade_in()])
    riffle = [card.slide(middle + pile) for card, pile in zip(cards, piled, strict=True)]
    yield AnimationStep(theme.SHUFFLE_MS, staggered(riffle), QEasingCurve.Type.Linear)
    stow = [tween for card in cards for tween in card.exit_to(shape.shoe.center(), 0.6)]
    yield AnimationStep(theme.SHUFFLE_MS, [*stow, headline.removal()])


def confetti(
    sprites: Sprites, sources: Sequence[QRectF], headline: QRectF, scale: float, share: float = 1
) -> Script:
    """Throw confetti up from behind some hands. It pales as it passes the headline, which must still read."""
    rng = Random(1)
    tweens: list[Tween] = []
    for number in range(round(CONFETTI * share)):
        source = sources[number % len(sources)]
        picture = partial(confetti_picture, 0.15 * scale, rng.choice(CONFETTI_COLOURS), rng.uniform(0, 180))
        item = sprites.add(Sprite(picture, source.center(), Layer.CARDS - 1))
        sideways = rng.choice((-1, 1)) * rng.uniform(0.9, 3)
        throw = QPointF(sideways, rng.uniform(-3.9, -1.4)) * source.height()
        tweens += [partial(_fly, item, throw, source.height() * 2.9, headline), item.removal()]
    yield AnimationStep(theme.CELEBRATION_MS, tweens, QEasingCurve.Type.OutSine)


def lift(sprites: Sprites, keys: Sequence[Key], band: QRectF, grandeur: float, moment: Script) -> Script:
    """Raise some cards in a glow, clear of the band's words, while a moment plays. `grandeur` is 0 to 1.

    A total that lies above its cards rises with them.
    """
    size, draw = 1.06 + 0.16 * grandeur, rays_picture if grandeur > GRAND else glow_picture
    cards, raising, lowering = [sprites.items[key] for key in keys], [], []
    rises: dict[SpriteItem, float] = {}
    for key, card in zip(keys, cards, strict=True):
        bounds, total = card.sceneBoundingRect(), _total_above(sprites, key)
        top, growth = (total or card).sceneBoundingRect().top(), bounds.height() * (size - 1) / 2
        headroom = max(0, top - band.bottom()) if card.y() > band.top() else top
        rise = min(growth + bounds.height() * 0.06, headroom)
        rises[card] = rise - growth
        if total:
            rises[total] = rise
        light = inset(bounds, -bounds.height() * (0.3 + 0.7 * grandeur))
        glow = sprites.add(glow_sprite(draw, light, AMBER, Layer.CARDS - 1))
        card.setZValue(Layer.LIFTED_CARDS + card.sprite.layer / Layer.LABELS)
        raising += [card.zoom(1, size), glow.setOpacity]
        lowering += [card.zoom(size), glow.fade_out(), glow.removal()]
    raising += [item.slide(item.pos() - QPointF(0, rise)) for item, rise in rises.items()]
    yield AnimationStep(theme.DEAL_MS, raising, QEasingCurve.Type.OutBack)
    yield from moment
    yield AnimationStep(theme.CHIP_MS, [*lowering, *(item.slide(item.sprite.centre) for item in rises)])
    for card in cards:
        card.setZValue(card.sprite.layer)


def _total_above(sprites: Sprites, card: Key) -> SpriteItem | None:
    total = sprites.items.get(Key("badge", card.seat, card.hand))
    return total if total and total.y() < sprites.items[card].sceneBoundingRect().top() else None


def counting(
    item: SpriteItem, picture_of: Callable[[int | None], "partial[QPixmap]"], purses: tuple[int, int]
) -> Tween:
    """Run a name plate's purse from one amount to another as the chips arrive."""
    start, end, shown = *purses, -1

    def tween(progress: float) -> None:
        nonlocal shown
        if (step := round(max(0, 5 * progress - 4) * COUNTING_STEPS)) != shown:
            shown, purse = step, start + from_chips(whole_chips((end - start) * step // COUNTING_STEPS))
            item.show_pixmap(picture_of(None if step == COUNTING_STEPS else purse)())

    tween(0)
    return tween


def staggered(tweens: Sequence[Tween]) -> list[Tween]:
    """Delay each tween a little more than the one before."""

    def delayed(tween: Tween, start: float, progress: float) -> None:
        tween(min(1, max(0, (progress - start) / 0.4)))

    return [partial(delayed, tween, 0.59 * place / len(tweens)) for place, tween in enumerate(tweens)]


def _fly(item: SpriteItem, throw: QPointF, fall: float, headline: QRectF, progress: float) -> None:
    item.place(item.sprite.centre + throw * progress + QPointF(0, fall * progress**2))
    item.setOpacity(min(0.15 if headline.contains(item.pos()) else 1, 5 * (1 - progress)))
