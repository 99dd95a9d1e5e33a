"""Questions about picking up the discard pile."""

from functools import partial

from handfoot.answers.premises import MINIMUM, PILE
from handfoot.answers.question import About
from handfoot.engine.cards import Card
from handfoot.engine.melds import wild_can_finish_book
from handfoot.engine.pile import is_blocked_by
from handfoot.engine.rules import Rules
from handfoot.subjects import pile
from handfoot.subjects.going_out import may_be_held_back
from handfoot.subjects.pile import BLOCKED, PAIR, STALLED, TAKING, UNOPENED, is_free
from handfoot.subjects.rulebook import claim_of, form_of
from handfoot.subjects.statement import Claim, Finding, claim
from handfoot.wording.pictures import picked_up

_ONLY_THE_TOP = "No other cards come with it: you take only the top card."
_NOT_UNOPENED = "No. You can’t pick up the pile until your team has opened."
_NOT_BURIED = "No. They go into your hand only after your opening is down."
_FROM_HAND = "Yes. Once it’s in your hand, a card from the pile counts like any other."


def _conditions(r: Rules) -> Finding:
    conditions: list[Claim | str] = ["as_part" if form_of("take_instead", r) == "as_part" else "instead"]
    if not is_free(r):
        conditions.append({"pair": "pair", "match_and_wild": "match"}.get(form_of("top_card_needs", r), "meld"))
    if kinds := pile.blocking_kinds(r):
        conditions.append(claim("blockers", kinds=kinds))
    if form_of("pile_too_small", r) == "refuse":
        conditions.append(claim("size", **claim_of("pile_taken", r).figures))
    if form_of("taking_to_open", r) == "no":
        conditions.append("opened")
    elif r.has_minimum and not is_free(r):
        conditions.append("opening")
    return conditions


def _with_last_cards(r: Rules) -> Finding:
    if pile.takes_several(r):
        return "yes_with_rest"
    return "yes_with_draw" if form_of("take_instead", r) == "as_part" else "yes_as_last"


def _freeze_needs_pair(r: Rules) -> bool:
    return r.freeze == "needs-pair"


about = About(TAKING, PILE)
about.ask(
    "pile-always-open",
    "When can I pick up the discard pile?",
    _conditions,
    instead="Only at the start of your turn, instead of drawing.",
    pair="You need a pair that matches the top card, and you meld all three.",
    as_part="Only at the start of your turn, as part of your draw.",
    match="You need a matching pair, or one match and a wild, and you meld all three.",
    meld="You must meld the top card right away.",
    blockers="The top card can’t be {kinds:any-of}.",
    size="The pile must have at least {count} cards.",
    opened="Your team must have opened.",
    opening="Your team must have opened, or open as you pick it up.",
).resting_on("pile_taken pile_too_small top_card_needs three_on_top wild_on_top taking_to_open").then(
    "book_on_top pile_frozen"
)
about.restate(
    "pile-count",
    "How many cards do I take from the pile?",
    "pile_taken",
    some="{count} cards from the discard pile, counting the top one.",
    all="All of them.",
    top_card="One: the top card.",
    top_and_draw="One: the top card. The rest of your draw comes from the draw pile.",
).then("pile_too_small rest_join_hand")
about.restate(
    "whole-pile",
    "Can I take the whole pile?",
    "pile_taken",
    some="No more than the top {count} cards.",
    all="Yes. When you pick up the pile, you must take it all.",
    top_card="No. You take just the top card.",
    top_and_draw="No. You take just the top card, as part of your draw.",
).then("pile_too_small")
about.restate(
    "top-card-only",
    "Can I take just the top card?",
    "pile_taken",
    some="No. You must take the top {count} cards of the pile.",
    all="No. You must take the whole pile.",
    top_card="Yes. The top card is all that you ever take.",
    top_and_draw="Yes. Then take the rest of your draw from the draw pile.",
).then("pile_too_small")
about.restate(
    "short-pile",
    "Can I take the pile if it has only a few cards?",
    "pile_too_small",
    take="Yes. Take what’s there, and draw nothing extra.",
    top_up="Yes. Take what’s there, and draw the rest from the draw pile.",
    refuse="No. There must be enough cards for a full pickup.",
    silent="Yes. Its size doesn’t matter.",
).then("pile_taken", when=lambda r: form_of("pile_too_small", r) in ("refuse", "top_up"))
about.settle("must-take", "Do I have to take the pile when I can?", "No. You can always draw instead.")
about.restate(
    "buried-cards",
    "Can I play the other cards from the pile right away?",
    "buried_cards_follow",
    yes="Yes. They go into your hand, and you can play them in that same turn.",
    no=_ONLY_THE_TOP,
)
about.restate(
    "buried-three",
    "Do I have to keep a 3 that was buried in the pile?",
    "rest_join_hand",
    yes="Yes. You take the bad cards with the good. Treat it like a 3 that you drew.",
    no=_ONLY_THE_TOP,
).then("red_three_caught", when=lambda r: "3H" not in r.laid_aside)
about.settle(
    "pile-in-foot",
    "Can I take the pile when I’m in my foot?",
    "Yes. The pile works the same in your foot as in your hand.",
).then("held_back", when=may_be_held_back)
about.ask(
    "pile-with-last-cards",
    "Can I take the pile with the last two cards of my hand?",
    _with_last_cards,
    yes_with_draw="Yes. Your last pair will do. The rest of your draw goes into your hand, to play before your foot.",
    yes_with_rest="Yes. Your last pair will do. The rest of the pickup goes into your hand, to play before your foot.",
    yes_as_last="Yes. Your last pair will do. It’s the same as melding your last cards.",
).then("keep_two_until_earned")
about.settle(
    "buy-discard", "Can I buy a discard out of turn?", "No. Only the player whose turn it is can pick up the pile."
)
about.mishap(
    "pile-by-mistake",
    "What if someone takes the pile and shouldn’t have?",
    "Put the cards back as near as you can, and draw instead. If they’re already mixed into the hand and no one "
    "remembers them, let it stand.",
).then("top_card_needs blockers")


def _top_completes_book(r: Rules) -> Finding:
    needs = form_of("top_card_needs", r)
    if needs not in ("pair", "match_and_wild"):
        return "yes"
    if form_of("naturals_on_a_book", r) == "yes":
        return "yes_with_pair" if needs == "pair" else "yes_with_two"
    return claim("no_room", **claim_of("book", r).figures)


def _takes_beside_a_book(r: Rules) -> Finding:
    if form_of("book_on_top", r) == "yes":
        return "no_blocked"
    return is_free(r) or form_of("naturals_on_a_book", r) == "yes" or r.allows_second_meld


about = About(PAIR, PILE)
about.restate(
    "need-pair",
    "Do I need a pair to take the pile?",
    "top_card_needs",
    pair="Yes. You need two cards in your hand that match the top card, and you meld all three right away.",
    match_and_wild="Not quite. One matching card and a wild will also do. You meld all three right away.",
    pair_or_meld="Yes. You need a pair, unless the top card goes on a meld that your team already has.",
    any_meld="No. You don’t need a pair, but you must meld the top card right away.",
    nothing="No. You don’t need any matching cards.",
).then("pair_starts_meld").then("pile_frozen", when=_freeze_needs_pair).for_example(
    lambda r: picked_up(r, "9D", ("5S", "QH") if is_free(r) else ("9S", "9H"))
)
about.restate(
    "pair-with-wild",
    "Can I take the pile with one matching card and a wild?",
    "top_card_needs",
    pair="No. Both of your cards must match the top card, and a wild doesn’t.",
    match_and_wild="Yes. Meld them both with the top card right away.",
    pair_or_meld="Only if your team already has a meld of that rank for the top card to go on.",
    any_meld="Yes. Any cards will do that make a legal meld with the top card.",
    nothing="Yes. You don’t need any matching cards.",
).then("pile_frozen", when=_freeze_needs_pair).showing(lambda r: picked_up(r, "9D", ("9S", "2C")))
about.restate(
    "top-on-meld",
    "Can I take the top card for a meld we already have, without a pair?",
    "top_card_needs",
    pair="No. You need a matching pair in your hand, even when your team has a meld of that rank.",
    pair_or_meld="Yes. Add it to that meld right away.",
    any_meld="Yes. Add it to that meld right away.",
    match_and_wild="Not by itself. You need a matching pair in your hand, or one match and a wild.",
    nothing="Yes. You never need a pair.",
).unless("never_frozen", nothing="Yes, unless the pile is frozen.").then("pile_frozen", when=_freeze_needs_pair)
about.restate(
    "keep-top-card",
    "Do I have to meld the top card right away?",
    "top_card_needs",
    pair="Yes. You must meld it right away, with the pair from your hand.",
    pair_or_meld="Yes. You must meld it right away, on one of your team’s melds or with a pair from your hand.",
    any_meld="Yes. You must meld it right away, on one of your team’s melds or in a new one.",
    match_and_wild="Yes. You must meld it right away, with the two cards from your hand.",
    nothing="No. You can keep it in your hand.",
).then("pile_frozen", when=_freeze_needs_pair)
about.ask(
    "top-completes-book",
    "Can the top discard be the card that completes my book?",
    _top_completes_book,
    yes="Yes. Pick up the pile in the usual way, and add its top card to your meld. You don’t need a pair.",
    yes_with_pair="Yes. You still need a pair of that rank in your hand. All three cards go on the meld together.",
    yes_with_two="Yes. You still need a pair of that rank, or one and a wild. All three cards go on the meld together.",
    no_room="Not if your meld is only one or two cards short. You must lay down a pair with the top card, and a book "
    "stops at {size} cards.",
).resting_on("top_card_needs naturals_on_a_book book").then("pile_frozen", when=_freeze_needs_pair)
about.ask(
    "top-matches-book",
    "Can I take the pile if we already have a book of that rank?",
    _takes_beside_a_book,
    no_blocked="No. Having the book puts the pile off limits, so draw.",
    yes="Yes. Having the book doesn’t stop you.",
    no="No. The book can’t grow, and you can’t start a second meld of its rank.",
).resting_on("naturals_on_a_book book_on_top").then("top_card_needs")


def _wild_on_top(r: Rules) -> Finding:
    if is_blocked_by("2S", r) or is_free(r):
        return not is_blocked_by("2S", r)
    has_a_home = pile.home_for_three_wilds(r) if pile.wild_needs_pair(r) else wild_can_finish_book(r)
    return "yes_if_melded" if has_a_home else "no"


def _is_laid_red(three: Card, r: Rules) -> bool:
    return three == "3H" and three in r.laid_aside


def _three_on_top(three: Card, r: Rules) -> Finding:
    if is_blocked_by(three, r) or is_free(r):
        return not is_blocked_by(three, r)
    return "if_melded" if three in r.meldable_threes else "no_meld"


def _stays_frozen(r: Rules) -> Finding:
    if r.freeze:
        return "yes"
    return claim("no", kinds=pile.blocking_kinds(r)) if pile.blocking_kinds(r) else "no_never"


about = About(BLOCKED, PILE)
about.ask(
    "wild-on-top",
    "Can I take the pile when a wild (a 2 or a joker) is on top?",
    _wild_on_top,
    no="No. With a wild on top, the pile is off limits, and you must draw.",
    yes="Yes. A wild doesn’t block the pile.",
    yes_if_melded="Yes. A wild doesn’t block the pile, but you must meld it right away.",
).resting_on("wild_on_top top_card_needs").then("pair_for_a_wild").showing(lambda r: picked_up(r, "2D", ("2S", "2H")))
for _color, _three in (("black", "3S"), ("red", "3H")):
    about.ask(
        f"{_color}-three-on-top",
        f"Can I take the pile when a {_color} 3 is on top?",
        partial(_three_on_top, _three),
        no="No. That 3 blocks the pile, so you must draw from the draw pile.",
        no_meld="No. You would have to meld it, and it can’t be melded.",
        if_melded="Only if you can meld it right away, like any other top card.",
        yes="Yes. It doesn’t block the pile.",
    ).resting_on("three_on_top top_card_needs threes_melded").then(
        "red_threes_aside", when=partial(_is_laid_red, _three)
    )
about.ask(
    "frozen-pile",
    "Does the pile stay frozen or blocked?",
    _stays_frozen,
    yes="Yes, once a wild is buried in it.",
    no="No. The pile is blocked only while {kinds:any-of} is on top. Any other discard opens it again.",
    no_never="No. No card ever blocks the pile.",
).resting_on("three_on_top wild_on_top").then("pile_frozen")

about = About(UNOPENED, PILE)
about.restate(
    "take-before-opening",
    "Can I take the pile before we have opened?",
    "taking_to_open",
    no=_NOT_UNOPENED,
    no_minimum="Yes. There’s no minimum, so you don’t need a meld first.",
    freely="Yes. You can pick it up without opening.",
    top_counts="Yes. You must open as you pick it up. The top card counts toward the minimum, but the rest don’t.",
    top_does_not_count="Yes. You must open as you pick it up. The whole minimum must come from your hand.",
).then("top_card_needs", when=lambda r: form_of("taking_to_open", r) != "no")
about.restate(
    "top-counts",
    "Does the top discard count toward opening?",
    "taking_to_open",
    no=_NOT_UNOPENED,
    freely=_FROM_HAND,
    top_counts="Yes. The top card counts, but the cards under it don’t.",
    top_does_not_count="No. The whole minimum must come from your hand.",
).given(MINIMUM)
_ALONG_WITH_IT = "Yes. Lay down as many melds from your hand as you need, along with the top card."
about.restate(
    "more-melds-with-pile",
    "When I take the pile to open, can I add other melds to reach the minimum?",
    "taking_to_open",
    no=_NOT_UNOPENED,
    freely="Yes. Open with any cards that you hold after the pickup.",
    top_counts=_ALONG_WITH_IT,
    top_does_not_count=_ALONG_WITH_IT,
).given(MINIMUM)
about.restate(
    "buried-count",
    "Do the cards under the top one count toward opening?",
    "taking_to_open",
    no=_NOT_UNOPENED,
    freely=_FROM_HAND,
    top_counts=_NOT_BURIED,
    top_does_not_count=_NOT_BURIED,
).given(MINIMUM)

About(STALLED, PILE).restate(
    "stalled",
    "Can everyone keep taking the pile, so that no one draws?",
    "stalling",
    yes="No. Once play goes all the way around with no draw and no meld, the next player must draw.",
    no="Only while they can meld. Every pickup takes cards to the table, so play never stalls.",
    no_always_drawn="No. Taking the top discard is only part of a draw, so play never stalls.",
)
