"""The questions and verdicts of the shoe, bet and index drills."""

from collections.abc import Sequence

from blackjack_qt.counting.plays import Play
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.moves import Move
from blackjack_qt.services.drills.bets import BetAnswer, BetQuestion, Clue
from blackjack_qt.services.drills.indices import IndexQuestion
from blackjack_qt.training.grading import Mark
from blackjack_qt.training.recounts import Recount
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.counter import bet_name, index_rule, on_hands
from blackjack_qt.wording.counting import count_name, decks, named_count, signed
from blackjack_qt.wording.drills import division, listed
from blackjack_qt.wording.game import card_name, move_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import brief, out_of, whole


def check_verdict(check: Recount) -> str:
    if not check.error:
        return tr("Right.")
    return tr("Not {answer}.").format(answer=signed(check.guess)) + " " + tr("The count is:")


def shoe_remark(checks: Sequence[Recount]) -> str:
    cards = tr("Cards counted: {number}.").format(number=whole(sum(len(check.cards) for check in checks)))
    if worst := max(abs(check.error) for check in checks):
        text = tr("At worst you were off by {error}. Slow down until you make no error.")
        return cards + " " + text.format(error=brief(worst))
    return cards + " " + tr("You never lost the count.")


def recount_summary(recount: Recount) -> str:
    text = tr("You said {guess}; the count was {count}.")
    cause = tr("No one card explains that, so there was more than one slip.")
    if recount.suspects:
        cause = tr("A slip on any one of the marked cards would explain it.")
    return text.format(guess=signed(recount.guess), count=signed(recount.count)) + " " + cause


def recount_step(recount: Recount, counted: int) -> str:
    if not counted:
        return tr("The count starts at {count}.").format(count=signed(recount.start))
    place = counted - 1
    text = tr("{card}: {tag}. The count is {count}.").format(
        card=card_name(recount.cards[place]).capitalize(),
        tag=signed(recount.tag(place)),
        count=signed(recount.count_after(counted)),
    )
    if recount.if_missed(place):
        return text + "\n" + tr("Missing this card would give your answer.")
    if recount.if_reversed(place):
        return text + "\n" + tr("Counting this card the wrong way would give your answer.")
    return text


def bet_clues(question: BetQuestion, system: CountingSystem) -> list[tuple[str, str]]:
    """Return the name and the figure of each clue that the question gives."""
    if question.tray is None:
        return [(count_name(system), signed(question.true_count))]
    running = (tr("Running count"), signed(question.tray.running))
    if question.clue is Clue.TRAY:
        return [running, (tr("Decks in the full tray"), whole(question.tray.decks))]
    return [running, (tr("Decks left"), decks(question.tray.decks_left))]


def bet_verdict(answer: BetAnswer, system: CountingSystem) -> str:
    text = tr("{count}: your ramp bets {due}, not {bet}.")
    if not answer.due.chips:
        text = tr("{count}: your ramp sits the round out.")
    count, bet = named_count(answer.question.true_count, system), answer.bet
    lines = [text.format(count=count, due=bet_name(answer.due), bet=on_hands(whole(bet.chips), bet.hands))]
    if answer.question.tray:
        lines.insert(0, division(answer.question.tray))
    if answer.mark is Mark.CLOSE_CALL:
        lines.append(tr("A close call: a tray is hard to judge that finely. It is not counted."))
    return "\n".join(lines)


def bets_remark(answers: Sequence[BetAnswer], system: CountingSystem) -> str:
    missed = {each.question.true_count: each.due for each in answers if each.mark is Mark.MISTAKE}
    if not missed:
        return tr("Every bet was your ramp's.")
    lines = [f"{named_count(count, system)} → {bet_name(missed[count])}" for count in sorted(missed)]
    return listed(tr("The bets that you missed:"), lines)


def index_verdict(question: IndexQuestion, move: Move, is_wrong: bool, system: CountingSystem) -> str:
    text = tr("{best}, not {move}.") if is_wrong else tr("{move} is right too, but your index says {best}.")
    text = text.format(best=move_name(question.due), move=move_name(move))
    return text + "\n" + index_rule(question.side.play, question.due, question.side.true_count, system)


def indices_remark(missed: Sequence[Play], learnt: int, total: int) -> str:
    standing = tr("Learnt: {share}").format(share=out_of(learnt, total))
    if not missed:
        return standing + "\n" + tr("No mistakes. These hands will come up less often.")
    lines = [f"{cell_name(play.cell)} → {move_name(play.move)} ≥ {signed(play.index)}" for play in missed]
    return listed(standing + ". " + tr("These will come back soon:"), lines)
