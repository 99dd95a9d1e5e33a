"""The foot, going out, and the end of a round."""

from collections.abc import Iterator

from handfoot.engine.rules import Rules
from handfoot.engine.words import listed, rank_plural
from handfoot.wording import phrases
from handfoot.wording.rule import Chapter

CHAPTER = Chapter("ending-a-round", "The foot and going out", [])


@CHAPTER.rule("foot", "Getting into your foot", also="pick up foot look at foot running walking directly indirectly")
def _foot(r: Rules) -> Iterator[str]:
    if r.earned_by != "nothing":
        stack = phrases.earned_stack(r)
        when = "you close a book yourself" if r.earned_by == "own-book" else "your team has a book, on your own turn"
        yield f"Your {stack} must be earned: as soon as {when}, add it to your hand and play on."
        yield "Until then, keep at least two cards when you meld: one to discard and one to hold."
        if not r.knee_size:
            return
    elif r.knee_size:
        yield "When your hand is gone, pick up your knee, in the same way as you will your foot."
    gone = "your hand and knee are both" if r.knee_size else "your hand is"
    yield f"When {gone} gone, pick up your foot. You may not look through it before then."
    yield "If you melded your last card, play on from the foot at once, and end your turn with a discard as usual."
    yield "If you discarded your last card, your turn is over, and you play from the foot on your next turn."


@CHAPTER.rule(
    "going-out", "Going out", also="finish end round how many books needed required", figures=phrases.books_rows
)
def _going_out(r: Rules) -> Iterator[str]:
    yield "You go out by playing the last card of your foot."
    if not phrases.needs_books(r):
        yield "Your team needs no books first."
        return
    if phrases.books_rows(r):
        yield "Your team must first have enough books, and how many depends on the round."
    else:
        yield f"Your team must first have at least {phrases.books_for(r, 1)}."
    if any(r.dirty_books_needed):
        yield "A spare clean book does not count as a dirty one."
    if r.wild_melds:
        yield (
            "A wild book will do in place of a clean one."
            if r.wild_book_stands_in
            else "A wild book counts as neither clean nor dirty."
        )
    if r.bonus_books_needed:
        ranks = listed(map(rank_plural, r.bonus_books_needed), "or")
        yield f"The book of {ranks} must be clean, and does not count as one of the other clean books."
    yield "You may finish the last book in the same turn that you go out."


def _partner_ruling(r: Rules) -> str:
    has_played = "Any finished turn with the foot in your hand counts, even if you melded nothing from it."
    return has_played * (r.foot_needed in ("partners", "team"))


@CHAPTER.rule(
    "partner-in-foot", "Your partner’s foot", also="partner must be in foot before go out", ruling=_partner_ruling
)
def _partner_in_foot(r: Rules) -> Iterator[str]:
    if r.foot_needed == "nobody":
        yield "You may go out even if your partner has not reached the foot."
        if not r.leftovers_forgiven:
            yield "Their hand and their whole foot then count against your team."
    elif r.foot_needed == "partners-picked-up":
        yield "You may not go out until every partner has picked up the foot."
    elif r.foot_needed == "partners":
        yield "You may not go out until every partner has played a turn from the foot."
    else:
        yield "You may not go out until everyone on your team has played a turn from the foot."
        yield "That includes you, so you cannot pick up your foot and go out in one turn."


@CHAPTER.rule("last-card", "Your last card", also="need a discard to go out without discard final discard")
def _last_card(r: Rules) -> Iterator[str]:
    yield {
        "either": "You may go out by melding your last card or by discarding it.",
        "discard": "You must go out by discarding your last card, not by melding it.",
        "meld": "You must go out by melding your last card, with no discard.",
    }[r.last_card]


def may_be_held_back(r: Rules) -> bool:
    return phrases.needs_books(r) or r.foot_needed != "nobody" or r.permission_needed


@CHAPTER.rule(
    "keep-two-cards",
    "When you cannot go out yet",
    also="one card left stuck no books",
    ruling=lambda r: "Every turn must end with a discard, and this makes sure that it can." * may_be_held_back(r),
)
def _keep_two_cards(r: Rules) -> Iterator[str]:
    if may_be_held_back(r):
        yield "Once you are in your foot, you must keep at least two cards when you meld, until your team may go out."
        yield "One is your discard, and the other stays in your hand."
    elif r.last_card == "either":
        yield "You may always go out, so you need never hold cards back."
    else:
        yield "Once you are in your foot, you may go out whenever you can play your last card in the right way."
    if r.last_card == "meld":
        yield "As your last card may not be a discard, never meld down to one card: lay them all, or keep two."


@CHAPTER.rule(
    "asking",
    "Asking your partner",
    also="permission may I go out",
    ruling=lambda r: (
        "The answer is advice. You need not follow it." * (r.may_ask_to_go_out and not r.permission_needed)
    ),
)
def _asking(r: Rules) -> Iterator[str]:
    if r.permission_needed:
        yield "You must ask your partner “May I go out?”, and may go out in that turn only if the answer is yes."
        yield "You may ask once in a turn."
    elif r.may_ask_to_go_out:
        yield "You may ask your partner “May I go out?”, but you do not have to."
    else:
        yield "Do not ask your partner whether to go out. The choice is yours alone."


@CHAPTER.rule("round-end", "The end of the round", also="last turn after someone goes out over")
def _round_end(r: Rules) -> Iterator[str]:
    if r.last_turns == "none":
        yield "The round ends the moment that someone goes out."
        return
    if r.last_turns == "after-meld":
        yield "If you go out by discarding, the round ends at once."
        yield "If you go out by melding, everyone else gets one more turn, and you keep the bonus whatever they do."
        return
    yield "If you go out by melding, the round ends at once."
    yield "If you go out by discarding, everyone else gets one more turn."
    yield "A player who goes out by melding in that turn ends the round, and gets a bonus in place of yours."
    yield "A player who goes out by discarding in that turn gets no bonus, and you keep yours."


def _stock_ruling(r: Rules) -> str:
    stands = ", but one already earned stands" * (r.last_turns != "none")
    draws = [
        "Making up a short pile from the stock counts as a draw."
        * (r.pile_pickup == "some" and r.short_pile == "top-up"),
        "Replacing a red three counts as a draw." * r.red_threes_laid,
        "So does replacing a black three." * (r.black_threes_laid and r.red_threes_laid),
        "Replacing a black three counts as a draw." * (r.black_threes_laid and not r.red_threes_laid),
    ]
    return " ".join(filter(None, [f"Nobody gains a going-out bonus from such an ending{stands}.", *draws]))


@CHAPTER.rule(
    "empty-stock",
    "When the stock runs out",
    also="run out of cards no cards left in the deck to draw reshuffle empty",
    ruling=_stock_ruling,
)
def _empty_stock(r: Rules) -> Iterator[str]:
    if r.reshuffles == 0:
        yield "When the stock has too few cards for a draw, the round ends and is scored as it stands."
        return
    yield "When the stock has too few cards for a draw, shuffle the discard pile into it, all but the top card."
    if r.reshuffles is None:
        yield "Do this as often as you need. If even that leaves too few, the round ends and is scored as it stands."
    else:
        times = "only once" if r.reshuffles == 1 else f"at most {r.reshuffles} times"
        yield (
            f"Do this {times} in a round. If the stock is short after that, the round ends and is scored as it stands."
        )
