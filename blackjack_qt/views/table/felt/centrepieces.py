"""What lies in the middle of the table: the lettering, the dealer's chips, and a round's headline."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from blackjack_qt.game.settlement import Outcome
from blackjack_qt.viewmodels.table.felt import Ending, FeltState
from blackjack_qt.views import theme
from blackjack_qt.views.painting import centred_on
from blackjack_qt.views.table.felt.sprites import Key, Layer, Sprite
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.pictures.cloth import lettering_picture
from blackjack_qt.views.table.pictures.glows import glow_picture, glow_sprite
from blackjack_qt.views.table.pictures.labels import headline_picture
from blackjack_qt.views.table.pictures.pieces import chip_tray_picture
from blackjack_qt.wording.numbers import Tone
from blackjack_qt.wording.tables import lettering

LETTERING, HEADLINE, CHIP_TRAY = ("lettering", 0, 0, 0), ("headline", 0, 0, 0), ("chip tray", 0, 0, 0)


def centrepieces(state: FeltState, shape: TableShape, above_hands: QRectF) -> dict[Key, Sprite]:
    """A headline takes the lettering's place, unless it fits between an upright table's rows of seats."""
    rules = partial(lettering_picture, shape.lettering.width(), shape.scale, lettering(state.table.rules))
    sprites = {LETTERING: Sprite(rules, shape.lettering.center(), Layer.CLOTH)}
    if state.betting:
        tray, beyond = shape.chip_tray, QPointF(shape.width / 2, -shape.chip_tray.height())
        chips = partial(chip_tray_picture, tray.size())
        sprites[CHIP_TRAY] = Sprite(chips, tray.center(), Layer.CLOTH, beyond, beyond)
        if len(state.seats) > 1 and not shape.is_upright:  # out of the way of a seat's buttons
            under = QPointF(tray.center().x(), tray.bottom() + 0.6 * shape.lettering.height())
            sprites[LETTERING] = Sprite(rules, under, Layer.CLOTH)
    if state.ending is None:
        return sprites
    room = centred_on(shape.band.center(), shape.headline_width, shape.band.height())
    is_between_rows = shape.is_upright and above_hands.top() > shape.band.bottom()
    if is_between_rows and above_hands.height() > 0.85 * room.height():
        room.moveCenter(above_hands.center())
    else:
        del sprites[LETTERING]
        if not (shape.is_wide or is_between_rows):
            room.translate(0, max(0, above_hands.bottom() - room.bottom()) / 2)
        room.translate(0, -4 * shape.scale)  # a line of type has more air above it than below
    sprites[HEADLINE] = _headline(state.ending, room, is_alone=len(state.seats) == 1)
    if state.ending.tone is Tone.GOOD and len(state.seats) <= 2:  # their large glows would pale the words
        behind = room.adjusted(0, -0.1 * room.height(), 0, 0.4 * room.height())
        shade = theme.cloth_colour(state.table).darker(150)
        sprites["shade", 0, 0, 0] = glow_sprite(glow_picture, behind, shade, Layer.GLOW + 0.5)
    return sprites


def _headline(ending: Ending, room: QRectF, is_alone: bool) -> Sprite:
    ink, share = theme.TEXT, 0.36
    if ending.tone is Tone.GOOD:
        ink, share = theme.PALE_GOLD, 0.53 if is_alone and ending.outcome is Outcome.BLACKJACK else 0.44
    picture = partial(headline_picture, room.size(), ending.headline, ending.why, ink, share)
    return Sprite(picture, room.center(), Layer.LABELS)
