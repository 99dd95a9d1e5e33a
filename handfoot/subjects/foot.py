"""Getting into the knee and the foot."""

from handfoot.engine.rules import Rules
from handfoot.subjects.dealing import has_knee
from handfoot.subjects.kinds import FLAG, one_of
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim

FOOT = Rule("foot", "Getting into your foot", "pick up foot look at foot running walking directly indirectly")


@FOOT.topic(
    "The next stack must be earned",
    Option(
        "earned_by",
        one_of(nothing="No", own_book="Yes, by closing a book yourself", team_book="Yes, by the team’s first book"),
        "nothing",
        "Must the knee, or the foot if there is no knee, be earned?",
    ),
    usual="nothing",
    own_book=Form(
        "Your {stack} must be earned: as soon as you close a book yourself, add it to your hand and play on.",
        "Add the {stack} to your hand when you close a book.",
        minute="It takes a book to earn the {stack}.",
    ),
    team_book=Form(
        "Your {stack} must be earned: as soon as your team has a book, on your own turn, "
        "add it to your hand and play on.",
        "Add the {stack} to your hand when your team has a book.",
        minute="It takes a book to earn the {stack}.",
    ),
)
def stack_earned(r: Rules) -> Finding:
    return "nothing" if r.earned_by == "nothing" else claim(r.earned_by, stack="knee" if has_knee(r) else "foot")


FOOT.says(
    "keep_two_until_earned",
    Form(
        "Until then, keep at least two cards when you meld: one to discard and one to hold.",
        "Until then, keep two cards.",
    ),
    when=lambda r: r.earned_by != "nothing",
)
FOOT.says(
    "knee_comes_first",
    Form(
        "When your hand is gone, pick up your knee. It works just like your foot.",
        "Play the hand, then the knee, then the foot.",
    ),
    when=lambda r: has_knee(r) and r.earned_by == "nothing",
)


def _is_picked_up(r: Rules) -> bool:
    """Return whether the foot is picked up on running out of cards, and so need not be earned."""
    return has_knee(r) or r.earned_by == "nothing"


@FOOT.statement(
    after_hand="When your hand is gone, pick up your foot. No peeking before then.",
    after_knee="When your hand and knee are both gone, pick up your foot. No peeking before then.",
)
def foot_picked_up(r: Rules) -> Finding:
    if not _is_picked_up(r):
        return None
    return "after_knee" if has_knee(r) else "after_hand"


def melding_in_ends_turn(r: Rules) -> bool:
    return r.foot_ends_turn and _is_picked_up(r)


@FOOT.topic(
    "Picking up the foot ends the turn",
    Option("foot_ends_turn", FLAG, False, "Does picking up your foot always end your turn?", is_later=True),
    usual="no",
    yes=Form(
        "If you melded your last card, your turn ends there, with no discard, and your foot waits.",
        "Meld your last card: pick up the foot, and your turn ends.",
    ),
)
def turn_ends_at_foot(r: Rules) -> Finding:
    return r.foot_ends_turn if _is_picked_up(r) else None


FOOT.says(
    "melding_in",
    Form(
        "If you melded your last card, play on from your foot right away, then discard.",
        "Meld your last card: pick up the foot and play on.",
    ),
    when=lambda r: _is_picked_up(r) and not r.foot_ends_turn,
)
FOOT.says(
    "discarding_in",
    Form(
        "If you discarded it, play your foot on your next turn.",
        "Discard it: play the foot next turn.",
    ),
    when=_is_picked_up,
)
FOOT.term("Foot", "Your last stack of cards, which stays face down at the start of the round.")
FOOT.term(
    "Discarding into the foot",
    "Discarding the last card of your hand, so that you play from the foot on your next turn.",
    *("walking", "going in indirectly"),
)
FOOT.term(
    "Melding into the foot",
    "Melding the last card of your hand, so that you pick up the foot and play on at once.",
    *("running", "going in directly"),
)
