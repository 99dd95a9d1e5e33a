"""Questions about the shape of a turn: drawing, discarding, and what can be said."""

from handfoot.answers.premises import PARTNERS, PILE
from handfoot.answers.question import About
from handfoot.engine.cards import WILDS
from handfoot.engine.discards import ever_discardable, held_at_first
from handfoot.engine.rules import Rules
from handfoot.subjects.rulebook import form_of
from handfoot.subjects.statement import Finding
from handfoot.subjects.turns import DISCARD, DRAW, TALK, TURN

about = About(TURN)
about.restate(
    "turn-steps", "What do I do on my turn?", "turn_order", yes="Three things: draw, meld if you like, then discard."
).then("cards_drawn take_instead")
about.restate("direction", "Which way does play go?", "clockwise", yes="Clockwise. The player on your left goes next.")
about.settle(
    "must-meld", "Do I have to meld when I can?", "No. You can hold your cards, and meld them later or not at all."
).then("for_and_against")
about.settle("meld-before-draw", "Can I meld before I draw?", "No. You draw first, and meld after that.").then(
    "take_instead"
)
about.settle(
    "meld-off-turn",
    "Can I lay cards down on someone else’s turn?",
    "No. Wait for your own turn, even to add to your team’s melds.",
)
about.settle(
    "pass-turn", "Can I pass or skip my turn?", "No. You have to draw and discard, but you don’t have to meld."
).then("take_instead")
about.restate(
    "trade-cards",
    "Can I give cards to my partner, or trade?",
    "own_cards_only",
    yes="No. Once play starts, you play your own cards and never hand one to another player.",
)
about.mishap(
    "out-of-turn",
    "What if someone plays out of turn?",
    "Undo it if the next player hasn’t drawn yet: take back the cards played, bury the cards drawn, and go on from "
    "the right player. If it’s noticed later, let it stand.",
).then("clockwise own_cards_only")
about.mishap(
    "illegal-play",
    "Is there a penalty for a play that breaks the rules?",
    "No. Take the play back, and make a legal one. If the next player has already drawn, put right what you can "
    "and play on.",
    beside_fines="Take the play back, and make a legal one. If the next player has already drawn, put right what "
    "you can and play on.",
).then("turn_order")

about = About(DRAW)
about.restate(
    "cards-drawn",
    "How many cards do I draw?",
    "cards_drawn",
    same="{count:card} from the draw pile, at the start of your turn.",
    by_round="{counts:by-round}.",
).then("take_instead")
about.restate(
    "draw-and-take",
    "Can I draw and take from the discard pile in the same turn?",
    "take_instead",
    yes="No. Picking up from the discard pile takes the place of your draw.",
    as_part="Yes. The top discard can be one of the cards that you draw.",
).given(PILE).then("pile_taken pile_too_small", when=lambda r: form_of("pile_too_small", r) == "top_up")
about.restate(
    "two-draw-piles",
    "Can we split the draw pile in two?",
    "rest_is_stock",
    yes="Yes. The two stacks still count as one draw pile.",
).or_by_custom("draw", "stack", "half")
about.restate(
    "draw-early",
    "Can I draw before the last player has discarded?",
    "discard_ends_turn",
    yes="Only if that’s your table’s custom. Your turn starts when the player before you discards.",
).or_by_custom("draw", "early")
about.settle("hand-limit", "Is there a limit to how many cards I can hold?", "No. You can hold any number of cards.")
about.mishap(
    "drew-too-many",
    "What if I draw too many cards?",
    "Put the extra back on top if you haven’t seen it. If you have, keep it, and draw that many fewer next turn.",
).then("cards_drawn")
about.mishap(
    "forgot-to-draw",
    "What if I forget to draw, or draw too few?",
    "Draw what you missed right away. If the next player has already drawn, add it to your next draw.",
).then("cards_drawn")


def _wilds_discarded(r: Rules) -> Finding:
    if held_at_first(r) >= WILDS:
        return "later"
    verdicts = {ever_discardable(card, r) for card in r.deck if card in WILDS}
    return "some" if len(verdicts) > 1 else verdicts.pop()


def _threes_discarded(r: Rules) -> Finding:
    is_kept = ("3H" not in r.laid_aside, "3S" not in r.laid_aside)
    return {(True, True): "yes", (True, False): "red", (False, True): "black", (False, False): "no"}[is_kept]


about = About(DISCARD)
about.restate(
    "must-discard",
    "Do I have to discard every turn?",
    "no_discard_on_melding_out",
    yes="Yes. You must discard every turn, unless you go out by melding your last card.",
    no="Yes. You must discard every turn, even when you go out.",
    any_stack="Yes. You must discard every turn, unless you meld the last card that you hold.",
    before_the_foot="Yes. You must discard every turn, unless you meld your way into your next stack.",
).resting_on("way_out")
about.restate(
    "discard-count",
    "How many cards do I discard?",
    "discard_ends_turn",
    yes="One card, face up on the discard pile. That ends your turn.",
)
about.ask(
    "discard-wild",
    "Can I discard a wild?",
    _wilds_discarded,
    yes="Yes.",
    no="No.",
    some="Only one kind.",
    later="Not at first.",
).then("any_discard barred_discards discards_held last_discard wild_on_top pile_frozen")
about.ask(
    "discard-three",
    "Can I discard a red or black 3?",
    _threes_discarded,
    yes="Yes. You can discard a 3 of either color.",
    black="Only a black one. A red 3 is laid on the table and replaced.",
    red="Only a red one. A black 3 is laid on the table and replaced.",
    no="No. Every 3 is laid on the table and replaced.",
).resting_on("red_threes_aside").then("last_discard three_on_top")
about.settle(
    "discard-playable",
    "Can I discard a card that fits a meld, or one I just drew?",
    "Yes. You never have to play a card just because it fits, or keep one because it’s new.",
).then("barred_discards discards_held")
about.restate(
    "only-threes",
    "What if I hold nothing but 3s, or nothing but wilds?",
    "discard_ends_turn",
    yes="Play on as usual: draw, meld whatever you can, and discard one card each turn.",
).then("threes_melded wilds_alone")
about.settle("meld-after-discard", "Can I meld after I discard?", "No. Your discard ends your turn.")
about.restate(
    "look-under",
    "Can I look under the top discard, or through the pile?",
    "only_top_seen",
    yes="No. Only the top card can be seen. You have to remember what’s under it.",
)
about.mishap(
    "discard-back",
    "Can I take back a discard?",
    "No. Once you let go of it, it stays. A friendly table can allow it until the next player starts.",
).then("discard_ends_turn")
about.mishap(
    "forgot-discard",
    "What if someone forgets to discard, or discards two?",
    "Discard right away, or take the extra card back. If the next player has already drawn, they finish their turn "
    "first, and a late discard goes to the bottom of the pile.",
).then("discard_ends_turn")

about = About(TALK)
about.quote("tell-partner", "Can I tell my partner what I hold?", "talk hands_hidden").given(PARTNERS)
about.suggest(
    "advise-partner", "Can I give my partner advice, or a signal?", "No. Don’t coach, hint or signal during a round."
).given(PARTNERS).then("may_ask").or_by_custom("table-talk", "suggest", "signal", "advice")
about.settle(
    "ask-card-count",
    "Can I ask how many cards someone has, or who is in the foot?",
    "Yes. Everyone can know how many cards a player holds, and who has picked up their foot.",
).as_ruling().then("hands_hidden")
