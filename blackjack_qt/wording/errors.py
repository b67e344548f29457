"""Refusals and failures, in words that name the cause."""

from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.dealing.urls import AddressError, AddressErrorKind
from blackjack_qt.game.cards import Card
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.wording.game import card_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole

ExpectedError = RefusalError | AddressError | DealingError | StorageError


def explain(error: ExpectedError) -> str:
    if isinstance(error, RefusalError):
        facts = {name: whole(fact) if isinstance(fact, int) else fact for name, fact in error.facts.items()}
        return _refusals()[error.reason].format(**facts)
    if isinstance(error, AddressError):
        return _address_errors()[error.kind]
    if isinstance(error, StorageError):
        return _storage_errors()[error.kind].format(detail=error.detail)
    impossible = error.kind is DealingErrorKind.IMPOSSIBLE_CARD
    detail = card_name(Card.from_code(error.detail)) if impossible else error.detail
    return _dealing_errors()[error.kind].format(detail=detail)


def _refusals() -> dict[Reason, str]:
    return {
        Reason.NAME_SEPARATOR: tr("“{name}”: separate names with commas. A name has no spaces."),
        Reason.NAME_EMPTY: tr("A name is missing. A name has 1 to {most} characters."),
        Reason.NAME_TOO_LONG: tr("“{name}” is too long. At this table a name has 1 to {most} characters."),
        Reason.NAME_INVISIBLE: tr("“{name}” has an invisible character. Type it again without it."),
        Reason.NAME_TWICE: tr("“{name}” is there twice. Each player needs a name of their own."),
        Reason.NAME_TAKEN: tr("Another player is already called “{name}”."),
        Reason.TOO_MANY_PLAYERS: tr("No seat for “{name}”: this table is for 1 to {most} players."),
        Reason.ONE_SEAT: tr("No seat for “{name}”: this table is for one player."),
        Reason.TOO_MANY_COMPUTERS: tr("Too many computer players for this table (free seats: {most})."),
        Reason.TOO_MANY_SPOTS: tr("There is no free seat for that hand."),
        Reason.NOBODY_PLAYS: tr("Everyone is sitting out. Bring a player back to deal."),
        Reason.BET_RANGE: tr("A bet is a whole number from {least} to {most}."),
        Reason.AMOUNT_RANGE: tr("Type a whole number from {least} to {most}."),
        Reason.BET_BEYOND_PURSE: tr("There are not enough chips for that. Bet from {least} to {most}."),
        Reason.NO_SIDE_BETS: tr("This table has no side bets. The Party table has them."),
        Reason.NOT_A_SIDE_BET: tr("Cannot read “{typed}”. Give each side bet once, as in {example}."),
        Reason.SIDE_BET_RANGE: tr("A side bet is a whole number from 1 to the opening bet, at most {most}."),
        Reason.SIDE_BETS_BEYOND_PURSE: tr("There are not enough chips for both the bet and its side bets."),
        Reason.AMBIGUOUS_BETS: tr(
            "“{typed}” could mean {joined}, or the separate bets {apart}. Leave the spaces out."
        ),
        Reason.BET_COUNT: tr(
            "Give one bet for each player, or one for all (bets: {bets}, players: {players})."
        ),
        Reason.UNKNOWN_TABLE: tr("There is no table “{name}”. The tables are: {choices}."),
        Reason.TABLE_NAME: tr("A table's name has 1 to {most} visible characters."),
        Reason.TABLE_NAME_TAKEN: tr("The name “{name}” belongs to another table."),
        Reason.UNKNOWN_SIGN: tr("“{sign}” is not in the shorthand. Write a table as in {example}."),
        Reason.SIGNS_DISAGREE: tr("“{first}” and “{second}” contradict each other. Keep one."),
        Reason.NOT_A_CUT: tr(
            "The penetration is what is dealt: 0 to {most} % ({cards} cards), written as in 75% or 5/6."
        ),
        Reason.CUT_NEEDS_DECKS: tr("With “{cut}”, give the number of decks too, as in 8D."),
        Reason.UNKNOWN_SETTING: tr("There is no rule “{setting}”. The rules are: {choices}."),
        Reason.SETTING_CHOICE: tr("“{setting}” is one of: {choices}."),
        Reason.SETTING_RANGE: tr("“{setting}” is a whole number from {least} to {most}."),
        Reason.SETTING_RANGE_OR_NONE: tr("“{setting}” is “none”, or a whole number from {least} to {most}."),
        Reason.MINIMUM_ABOVE_MAXIMUM: tr("The smallest bet, {least}, is above the largest, {most}."),
        Reason.PURSE_BELOW_MINIMUM: tr("Starting with {purse}, nobody can make the smallest bet, {least}."),
        Reason.RESPLIT_NEEDS_HANDS: tr("Splitting aces again needs room for 3 hands or more."),
        Reason.DOUBLE_AFTER_SPLIT_NEEDS_BOTH: tr("Doubling after a split needs both doubling and splitting."),
        Reason.ACES_NEED_SPLIT: tr("The rules for split aces need a table that allows splitting."),
        Reason.PRACTICE_NIGHT: tr("A game night cannot be played as split practice."),
        Reason.MATCH_OVER: tr("This game night is over."),
        Reason.VENUE_LOCKED: tr("Earn a star at the venue before this one first."),
        Reason.VENUE_SEATS: tr("A venue has fixed seats. To play together, choose another table."),
        Reason.ROUND_UNFINISHED: tr("Finish the round in play first."),
        Reason.NOT_A_CARD: tr("“{card}” is not a card. Cards are A, 2 to 10, J, Q and K."),
        Reason.AMBIGUOUS_CARDS: tr("“{typed}” could mean {first} or {second}. Put commas between the cards."),
        Reason.ONE_CARD_OR_TOTAL: tr(
            "“{typed}” could mean one card or a total. Give at least two cards, or write “hard {typed}”."
        ),
        Reason.CARDS_OR_TOTAL: tr(
            "“{typed}” could mean the cards {cards} or a total of {typed}. Put commas between the cards."
        ),
        Reason.TOTAL_NOT_CHARTED: tr(
            "The chart has hard 5 to 20 and soft 13 to 20. For another total, give the cards."
        ),
        Reason.ONE_UP_CARD: tr("Give the dealer's one face-up card."),
        Reason.TOO_MANY_CARDS: tr("That makes {count} cards worth {card}, and this table has only {most}."),
        Reason.HAND_TOO_SHORT: tr("A hand has at least two cards."),
        Reason.HAND_BUST: tr("This hand has bust, with {total}: there is nothing to decide."),
        Reason.HAND_BLACKJACK: tr("This hand is a blackjack: there is nothing to decide."),
        Reason.HAND_STANDS: tr("At this table 21 stands automatically: there is nothing to decide."),
        Reason.HAND_CHARLIE: tr("At this table {cards} cards make a Charlie: there is nothing to decide."),
        Reason.NOTHING_UNSEEN: tr("At least one card must be unseen: the dealer's hidden card."),
        Reason.CERTAIN_BLACKJACK: tr(
            "With these cards the dealer is sure to have a blackjack, so nobody plays."
        ),
        Reason.NOT_A_POSITION: tr("Each line must be one JSON object."),
        Reason.BAD_FIELD: tr("“{field}” must be {wanted}."),
    }


def _address_errors() -> dict[AddressErrorKind, str]:
    return {
        AddressErrorKind.EMPTY: tr("Type the server's address, such as 192.168.1.20:8000."),
        AddressErrorKind.SCHEME: tr("An address starts with http:// or https://, or with the server's name."),
        AddressErrorKind.HOST: tr("That is not a server's name or number. An example: 192.168.1.20:8000."),
        AddressErrorKind.PORT: tr("The port, after the colon, is a number from 1 to 65535."),
    }


def _dealing_errors() -> dict[DealingErrorKind, str]:
    return {
        DealingErrorKind.UNREACHABLE: tr(
            "The card server cannot be reached. Check the network and the address."
        ),
        DealingErrorKind.TIMEOUT: tr("The card server took too long to answer."),
        DealingErrorKind.DROPPED: tr("The connection to the card server broke before its answer came."),
        DealingErrorKind.TLS: tr("A secure connection to the card server could not be made."),
        DealingErrorKind.REDIRECT: tr(
            "The request was sent elsewhere. Check the address, or sign in to the Wi-Fi."
        ),
        DealingErrorKind.HTTP_STATUS: tr("The card server answered with error {detail}."),
        DealingErrorKind.TOO_LARGE: tr("The card server's answer was far too long."),
        DealingErrorKind.NOT_UNDERSTOOD: tr(
            "The answer was not a card or a shoe. The Wi-Fi may need you to sign in."
        ),
        DealingErrorKind.IMPOSSIBLE_CARD: tr(
            "The card server dealt a card that is no longer in the shoe: {detail}."
        ),
        DealingErrorKind.WRONG_DECKS: tr("The card server cannot give this table's number of decks."),
        DealingErrorKind.SHOE_EMPTY: tr("The card server says that even a new shoe is empty."),
        DealingErrorKind.SHOE_UNKNOWN: tr("The card server does not know the shoe that it has just given."),
        DealingErrorKind.SERVER_FULL: tr("The card server has no room for another shoe."),
        DealingErrorKind.BUILT_IN_FAILED: tr("The built-in dealer could not deal ({detail})."),
        DealingErrorKind.INTERNAL: tr("The game made an error of its own ({detail}). It is in the log file."),
        DealingErrorKind.CLOSED: tr("The game is closing."),
    }


def _storage_errors() -> dict[StorageErrorKind, str]:
    return {
        StorageErrorKind.FULL: tr(
            "The disk is full, so nothing can be saved. Free some space and try again."
        ),
        StorageErrorKind.READ_ONLY: tr(
            "The folder or file is read-only, or cannot be opened, so nothing can be saved."
        ),
        StorageErrorKind.LOCKED: tr("Another program has locked the saved games. Close it and try again."),
        StorageErrorKind.DAMAGED: tr("The file of saved games is damaged."),
        StorageErrorKind.NEWER: tr(
            "These games were saved by a newer version, and are untouched. Install that version."
        ),
        StorageErrorKind.BACKUP_MISSING: tr("This backup has been moved or deleted. Nothing has changed."),
        StorageErrorKind.BACKUP_UNUSABLE: tr(
            "This file cannot be read, is damaged, or is not a backup of this game. Nothing has changed."
        ),
        StorageErrorKind.OWN_FOLDER: tr("That folder holds the game's own files. Choose another."),
        StorageErrorKind.DISK: tr("The disk could not be read or written ({detail})."),
    }
