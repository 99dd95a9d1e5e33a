"""Questions about the deal, the perfect cut, and who starts."""

from handfoot.answers.premises import CUT_BONUS, PARTNERS, UPCARD
from handfoot.answers.question import About
from handfoot.subjects.dealing import DEAL, EXACT_CUT, FIRST_TURN
from handfoot.subjects.rulebook import form_of
from handfoot.subjects.statement import claim

_OWN_CUT = "No. Each player cuts their own {count} cards off the top."
_MISSED = "No. Take or put back cards until you have {count}."

about = About(DEAL)
about.restate(
    "cards-dealt",
    "How many cards does each player get?",
    "stack_sizes",
    sizes="{hand} for the hand, and {foot} for the foot.",
    at_first="That depends on the round.",
).then("stack_sizes", when=lambda r: form_of("stack_sizes", r) == "at_first").then("knee")
about.restate(
    "who-deals",
    "Is there a dealer, and who deals next?",
    "who_deals",
    dealer="Yes. One player deals for everyone.",
    cut=_OWN_CUT,
    cut_with_knee=_OWN_CUT,
).then("cut_by_round deal_moves_left first_cut_moves_left")
about.restate(
    "pass-stacks",
    "Do we pass our stacks, and which way?",
    "stacks_passed",
    both_ways="Yes. Pass one stack to your left, and the other to your right.",
    foot_left="Yes. Keep your hand, and pass the other stack to your left.",
    foot_right="Yes. Keep your hand, and pass the other stack to your right.",
    none="No. Keep both of the stacks that you cut.",
    uneven_by_round="Yes. Pass a hand to your left, and a foot to your right.",
    uneven="Yes. Pass the stack of {hand} to your left, and the stack of {foot} to your right.",
    silent="No. Keep the stacks that the dealer gives you.",
)
about.restate(
    "which-stack",
    "Which stack is my hand, and which is my foot?",
    "hand_chosen",
    blind="Either one can be your hand. Choose without looking.",
    bottom_card="The stack with the higher bottom card is your hand. Jokers are high, and aces are low.",
    lower_bottom_card="The stack with the lower bottom card is your hand. Jokers are high, and aces are low.",
    top_card="You choose, after turning over the top card of each stack.",
    silent="The deal decides that, so you don’t choose.",
).then("which_is_the_foot")
about.restate(
    "knee",
    "Is there a knee, a third stack?",
    "knee",
    none="No. You get just a hand and a foot. The knee comes from a related game, Hand, Knee and Foot.",
    size="Yes. Everyone gets a knee of {size} cards.",
    at_first="Yes. Its size depends on the round.",
).then("knee", when=lambda r: form_of("knee", r) == "at_first").then("stack_earned knee_comes_first")
about.mishap(
    "misdeal",
    "What if there’s a misdeal, or someone has the wrong number of cards?",
    "Deal again if no one has played yet. After that, play on: a player who is short draws the missing cards, and "
    "any extra cards are picked unseen and buried in the draw pile.",
).then("stack_sizes knee")
about.mishap(
    "card-exposed",
    "What if a card is dropped or shown by accident?",
    "During the deal, bury it in the draw pile and give the player another. During play, pick it up and go on, "
    "with no penalty.",
).then("hands_hidden")

about = About(EXACT_CUT)
about.restate(
    "cut-bonus",
    "What do I get for a perfect cut?",
    "exact_cut",
    bonus="{points} points, if you cut exactly {count} cards on your first try.",
    none="Nothing. These rules have no bonus for a perfect cut.",
    by_round="{points} points, if you cut exactly the right number of cards on your first try.",
).then("cut_by_round")
about.restate(
    "cut-missed",
    "Is there a penalty if I cut too many or too few?",
    "who_deals",
    cut=_MISSED,
    cut_with_knee=_MISSED,
    dealer="No. There’s a dealer, so no one cuts their own cards.",
).then("cut_by_round")
about.ask(
    "cut-both",
    "Can both partners score a perfect cut?",
    lambda r: claim("yes", points=r.cut_bonus),
    yes="Yes. Each perfect cut scores {points} for the team.",
).given(CUT_BONUS).given(PARTNERS).resting_on("exact_cut")

about = About(FIRST_TURN)
about.quote("who-starts", "Who goes first?", "who_starts high_card_order first_cut_moves_left")
about.restate(
    "card-turned-up",
    "Do we turn up a card to start the discard pile?",
    "upcard",
    yes="Yes. Turn up the top card of the draw pile.",
    no="No. The first player’s discard starts the pile.",
).then("upcard_buried upcard_stays")
about.restate(
    "first-card-wild",
    "What if the first card turned up is a wild or a 3?",
    "upcard_buried",
    nothing="Leave it on the discard pile.",
    some="Bury {kinds:any-of} in the draw pile, and turn another card. Anything else stays.",
).given(UPCARD).then("blockers", when=lambda r: r.has_pile)
