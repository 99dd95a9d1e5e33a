"""Questions about getting into the foot."""

from handfoot.answers.premises import PARTNERS
from handfoot.answers.question import About
from handfoot.subjects.foot import FOOT, melding_in_ends_turn
from handfoot.subjects.rulebook import form_of

_EARNED = "No. Running out of cards doesn’t get you there."

about = About(FOOT)
about.restate(
    "what-is-foot",
    "What is the foot?",
    "stack_sizes",
    sizes="{foot} cards that you keep face down, to play later in the round.",
    at_first="Cards that you keep face down, to play later in the round. There are {foot} in the first round.",
).then("stack_earned foot_picked_up")
about.quote(
    "when-foot",
    "When do I pick up my foot?",
    "stack_earned foot_picked_up knee_comes_first turn_ends_at_foot melding_in discarding_in",
)
about.settle("look-at-foot", "Can I look at my foot early?", "No. It stays face down until you pick it up.")
about.ask(
    "run-into-foot",
    "If I meld my last card, can I play my foot right away?",
    lambda r: "no_turn_ends" if melding_in_ends_turn(r) else form_of("melding_in", r),
    no_turn_ends="No. Pick it up, and your turn ends with no discard. Play it on your next turn.",
    yes="Yes. Pick up your foot and keep playing, then discard. Some call this running into the foot.",
    no=_EARNED,
).then("stack_earned knee_comes_first")
about.restate(
    "walk-into-foot",
    "If I discard my last card, can I play my foot right away?",
    "discarding_in",
    yes="No. Pick it up now, but play it on your next turn. Some call this walking into the foot.",
    no=_EARNED,
).then("stack_earned knee_comes_first")
about.restate(
    "book-before-foot",
    "Do we need a book before I can pick up my foot?",
    "stack_earned",
    nothing="No. You only have to run out of cards.",
    own_book="Yes.",
    team_book="Yes.",
).then("stack_earned foot_picked_up")
about.settle(
    "draw-in-foot",
    "Do I draw again when I pick up my foot?",
    "No. You draw only at the start of a turn, in your foot as in your hand.",
)
about.settle(
    "foot-before-partner",
    "Can I go into my foot before my partner does?",
    "Yes. Each of you gets there in your own time.",
).given(PARTNERS)
about.ask(
    "minimum-in-foot",
    "Do I need the minimum again when I get into my foot?",
    lambda r: "no_once_each" if form_of("each_opens", r) == "yes" else "no",
    no="No. Once your team has opened, there’s no minimum for the rest of the round.",
    no_once_each="No. Once you have opened, there’s no minimum for you for the rest of the round.",
)
about.settle(
    "foot-bonus",
    "Is there a bonus for getting into the foot first?",
    "No. Your reward is more cards to play, and fewer to be caught with.",
)
about.mishap(
    "peeked-at-foot",
    "What if someone looks at their foot, or picks it up too soon?",
    "Put it back face down, say nothing about it, and play on. If it’s already mixed with the hand, shuffle those "
    "cards, and let the next player count out a new foot from them, face down.",
).then("stack_earned foot_picked_up")
about.mishap(
    "forgot-foot",
    "What if someone forgets their foot?",
    "They pick it up as soon as anyone notices, with no penalty. If they said they were out, they weren’t: play on.",
).then("last_card_of_foot")
