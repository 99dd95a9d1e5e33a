"""The deal, the exact cut, and who starts."""

from itertools import pairwise

from handfoot.engine.cards import NATURAL_RANKS
from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import FLAG, POINTS, Series, SomeOf, by_round, one_of
from handfoot.subjects.rounds import per_round
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim

DEAL = Rule("deal", "The deal", "dealing dealer how many cards each pass stacks start")
EXACT_CUT = Rule("exact-cut", "The perfect cut", "exact cut deal bonus pick up exactly", arises=lambda r: r.cut_bonus)
FIRST_TURN = Rule("first-turn", "Starting the round", "who starts goes first begins lead first card turned up upcard")
RULES = (DEAL, EXACT_CUT, FIRST_TURN)


def has_knee(r: Rules) -> bool:
    return r.has_knee


def _stack_size(least: int) -> Series:
    return by_round(25, least)._replace(is_bare_when_alone=True)


def _sizes(r: Rules, *stacks: str) -> tuple[tuple[int, ...], ...]:
    """Return the sizes of those stacks in each round, up to their last change."""
    return per_round(r, lambda number: tuple(r.stacks_in(number)[stack] for stack in stacks))


def _is_cut(r: Rules) -> bool:
    return r.dealing == "cut"


@DEAL.topic(
    "Cards in hand and foot",
    Option("hand_size", _stack_size(3), 11, "How many cards are in the hand?", is_common=True),
    Option("foot_size", _stack_size(3), 11, "How many cards are in the foot?", is_common=True),
    question="How many cards are in the hand and the foot?",
    sizes=Form(
        "Everyone gets a hand of {hand} cards and a foot of {foot}.",
        "{hand} cards in the hand, {foot} in the foot.",
        "{hand} and {foot}",
        minute="You get {hand} cards to play now, your hand, and {foot} face down for later, your foot.",
        card="{hand} and {foot}",
    ),
    at_first=Form(
        "In the first round, everyone gets a hand of {hand} cards and a foot of {foot}.",
        "At first, {hand} cards in the hand and {foot} in the foot.",
        "{hand} and {foot} at first",
        minute="You start with {hand} cards to play now, your hand, and {foot} face down for later, your foot.",
        card="{hand} and {foot} at first",
    ),
    later=Form(
        "From round {number}, the hand has {hand} and the foot {foot}.",
        "From round {number}: {hand} and {foot}.",
        "{hand} and {foot} from round {number}",
        card="{hand} and {foot} from round {number}",
    ),
)
def stack_sizes(r: Rules) -> Finding:
    sizes = _sizes(r, "hand", "foot")
    changes = ((number, now) for number, (was, now) in enumerate(pairwise(sizes), 2) if now != was)
    later = [claim("later", number=number, hand=hand, foot=foot) for number, (hand, foot) in changes]
    return [claim("at_first" if later else "sizes", hand=sizes[0][0], foot=sizes[0][1]), *later]


@DEAL.topic(
    "A third stack, the knee",
    Option("knee_size", _stack_size(0), 0, "If there is a third stack, the knee, how many are in it?"),
    usual="none",
    none=Form(row="None"),
    size=Form(
        "Everyone also gets a knee of {size}.",
        "{size} in the knee.",
        "{size}",
        minute="A knee of {size} comes between them.",
        card="{size}",
    ),
    at_first=Form(
        "Everyone also gets a knee, of {size} in the first round.",
        "At first, {size} in the knee.",
        "{size} at first",
        minute="A knee comes between them, of {size} at first.",
        card="{size} at first",
    ),
    later=Form(
        "From round {number}, the knee has {size}.",
        "From round {number}: {size}.",
        "{size} from round {number}",
        card="{size} from round {number}",
    ),
)
def knee(r: Rules) -> Finding:
    sizes = [size for (size,) in _sizes(r, "knee")]
    later = [claim("later", number=n, size=now) for n, (was, now) in enumerate(pairwise(sizes), 2) if now != was]
    return [claim("at_first" if later else "size", size=sizes[0]), *later] if r.has_knee else "none"


@DEAL.topic(
    "Who deals",
    Option("dealing", one_of(cut="Each player cuts their own", dealer="A dealer"), "cut", "Who deals?"),
    rests_on="stack_sizes",
    dealer="One player deals the stacks, face down.",
    cut=Form(
        "There is no dealer. In turn, each of you cuts: try to lift {count} cards off the top by feel. Count them, "
        "take or put back a few if you missed, and split them into two face-down stacks.",
        row="Each cuts their own",
    ),
    cut_with_knee=Form(
        "There is no dealer. In turn, each of you cuts: try to lift {count} cards off the top by feel. Count them, "
        "take or put back a few if you missed, set your knee aside, and make two face-down stacks.",
        row="Each cuts their own",
    ),
)
def who_deals(r: Rules) -> Finding:
    return claim("cut_with_knee" if r.has_knee else "cut", count=r.deal_size) if _is_cut(r) else "dealer"


@DEAL.statement(rests_on="stack_sizes knee", counts="The number to cut follows the stacks: {counts:by-round}.")
def cut_by_round(r: Rules) -> Finding:
    counts = per_round(r, r.deal_size_in)
    return claim("counts", counts=counts) if _is_cut(r) and counts[1:] else None


@DEAL.topic(
    "Passing the stacks",
    Option(
        "passing",
        one_of(
            both_ways="One left, one right",
            foot_left="The foot goes left",
            foot_right="The foot goes right",
            none="Nothing is passed",
        ),
        "both-ways",
        "How are the stacks passed?",
    ),
    both_ways="Pass one stack left and the other right.",
    foot_left=Form(answer="Pass your foot to the player on your left."),
    foot_right=Form(answer="Pass your foot to the player on your right."),
    none="Keep both stacks: nothing is passed.",
    uneven_by_round=Form(
        "Pass a stack the size of that round’s hand to your left, and one the size of its foot to your right. "
        "The stack that comes from your right is your hand.",
        row="One left, one right",
    ),
    uneven=Form(
        "Pass the stack of {hand} to your left and the stack of {foot} to your right. "
        "The {hand} that you get in return are your hand.",
        row="One left, one right",
    ),
)
def stacks_passed(r: Rules) -> Finding:
    if not _is_cut(r):
        return None
    if r.passing != "both-ways" or r.has_even_stacks:
        return r.passing
    (hand, foot), *later = _sizes(r, "hand", "foot")
    return "uneven_by_round" if later else claim("uneven", hand=hand, foot=foot)


@DEAL.topic(
    "Which stack is the hand",
    Option(
        "hand_choice",
        one_of(
            blind="Choose blind",
            bottom_card="The higher bottom card",
            lower_bottom_card="The lower bottom card",
            top_card="Choose by the top cards",
        ),
        "blind",
        "Which stack is the hand?",
    ),
    blind="Without looking, choose one of your two stacks as your hand.",
    bottom_card="Look at the bottom card of both your stacks. The stack with the higher card is your hand. Jokers are "
    "high and aces low. If the cards match, compare the next card up.",
    lower_bottom_card="Look at the bottom card of both your stacks. The stack with the lower card is your hand. Jokers "
    "are high and aces low. If the cards match, compare the next card up.",
    top_card="Turn over the top card of both your stacks, and choose one as your hand.",
)
def hand_chosen(r: Rules) -> Finding:
    return r.hand_choice if _is_cut(r) and r.has_even_stacks else None


@DEAL.statement(
    passed="Keep your hand, and pass the other stack to your left. The stack passed to you is your foot: leave it "
    "face down.",
    passed_right="Keep your hand, and pass the other stack to your right. The stack passed to you is your foot: leave "
    "it face down.",
    other="Hold your hand, and leave your foot face down.",
    last="Hold your hand, and leave your knee and your foot face down.",
)
def which_is_the_foot(r: Rules) -> Finding:
    if _is_cut(r) and r.passing in ("foot-left", "foot-right"):
        return "passed" if r.passing == "foot-left" else "passed_right"
    return "last" if r.has_knee else "other"


DEAL.says("rest_is_stock", "The rest of the cards are the draw pile.")
DEAL.rules_that("deal_moves_left", "The deal moves one seat to the left each round.", when=lambda r: not _is_cut(r))
DEAL.term("Hand", "The cards that you play first. Some tables also call a round a hand.")


@EXACT_CUT.topic(
    "Perfect cut bonus",
    Option("exact_cut_bonus", POINTS, 100, "What is the bonus for a perfect cut?", shown=_is_cut),
    none=Form("There is no bonus for cutting exactly the right number of cards.", row="None"),
    bonus=Form(
        "Cut exactly {count} cards on your first try, and your team scores {points} for a perfect, or exact, cut.",
        "Cut exactly {count}: {points:signed}.",
        "{points}",
    ),
    by_round=Form(
        "Cut exactly that round’s number of cards on your first try, and your team scores {points} for a perfect, or "
        "exact, cut.",
        "A perfect cut: {points:signed}.",
        "{points}",
    ),
)
def exact_cut(r: Rules) -> Finding:
    if r.cut_bonus and cut_by_round(r):
        return claim("by_round", points=r.cut_bonus)
    return claim("bonus", count=r.deal_size, points=r.cut_bonus) if r.cut_bonus else "none"


EXACT_CUT.term(
    "Perfect cut", "Cutting just the right number of cards for a hand and a foot.", "exact cut", term_id="exact-cut"
)


@FIRST_TURN.topic(
    "Who starts",
    Option(
        "first_player",
        one_of(
            high_card="High card",
            first_cut="Whoever cut first, or is on the dealer’s left",
            left_of_dealer="Left of the dealer, or of whoever cut first",
        ),
        "high-card",
        "Who starts?",
    ),
    high_card=Form(
        "Each round, everyone draws a card, shows it and puts it back. High card starts.",
        "High card starts.",
        answer="Whoever draws the highest card. Draw for it every round, and put the cards back.",
    ),
    first_cut=Form("The player who cut first starts.", "Whoever cut first starts.", "Whoever cut first"),
    left_of_dealer=Form(
        "The player on the left of whoever cut first starts.",
        "Start on the left of whoever cut first.",
        "Left of whoever cut first",
    ),
    after_dealer=Form("The player on the dealer’s left starts.", "Start on the dealer’s left.", "The dealer’s left"),
)
def who_starts(r: Rules) -> Finding:
    return "after_dealer" if r.first_player != "high-card" and not _is_cut(r) else r.first_player


FIRST_TURN.rules_that(
    "high_card_order",
    "Jokers are high, then aces, down to 2s. If you tie, draw again.",
    when=lambda r: r.first_player == "high-card",
)
FIRST_TURN.rules_that(
    "first_cut_moves_left",
    "Agree on who cuts first, and move one seat to the left each round.",
    when=lambda r: r.first_player != "high-card" and _is_cut(r),
)


@FIRST_TURN.topic(
    "A card is turned up",
    Option("first_card_up", FLAG, True, "Is a card turned up to start the pile?"),
    yes=Form(
        "Turn up the top card of the draw pile. It starts the discard pile, where cards are thrown away.",
        "Turn one card up.",
    ),
    no=Form("No card is turned up. The first card thrown away starts the discard pile.", "No card is turned up."),
)
def upcard(r: Rules) -> Finding:
    return r.first_card_up


@FIRST_TURN.topic(
    "Buried if turned up first",
    Option(
        "first_card_refused",
        SomeOf(("wild", "red-three", "black-three", *NATURAL_RANKS[1:])),
        [],
        "Which cards are buried if they are turned up first?",
    ),
    usual="nothing",
    nothing=Form(row="Nothing"),
    some=Form(
        "If it is {kinds:any-of}, bury it in the draw pile and turn another.", "Bury {kinds:any-of}.", "{kinds:any-of}"
    ),
)
def upcard_buried(r: Rules) -> Finding:
    if not r.first_card_up:
        return None
    return claim("some", kinds=r.first_card_refused) if r.first_card_refused else "nothing"


FIRST_TURN.rules_that(
    "upcard_stays",
    "Leave it there, even if it’s a wild or a 3.",
    when=lambda r: r.first_card_up and not r.first_card_refused,
)
