"""The shape of a turn: drawing, discarding, and what may be said."""

from handfoot.engine.cards import NATURAL_RANKS, VALUED_RANKS
from handfoot.engine.pile import drawn_with_top
from handfoot.engine.rules import Rules
from handfoot.subjects.foot import melding_in_ends_turn
from handfoot.subjects.kinds import SomeOf, by_round, one_of
from handfoot.subjects.rounds import per_round
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim

TURN = Rule("turn", "A turn", "order of play clockwise steps sequence what do I do")
DRAW = Rule("draw", "Drawing", "how many cards draw pick up stock")
DISCARD = Rule("discard", "Discarding", "throw away end turn discard wild look through peek under discards")
TALK = Rule(
    "table-talk",
    "Table talk",
    "tell partner talk to partner signal communicate hint cheating",
    arises=lambda r: r.has_partners,
)
RULES = (TURN, DRAW, DISCARD, TALK)

TURN.says("clockwise", "Play goes clockwise.")
TURN.says(
    "turn_order",
    Form(
        "On your turn, draw, then meld if you like, then discard: throw one card away.",
        "Meld, if you like.",
        minute="Then lay down what you can, and throw one card away.",
    ),
)
TURN.says("own_cards_only", "Play only your own cards, and only on your turn.")


@DRAW.topic(
    "Cards drawn",
    Option("draw", by_round(6, least=1), 2, "How many cards do you draw?", is_common=True),
    same=Form(
        "Start your turn by drawing {count:card} from the draw pile.",
        "Draw {count}.",
        "{count}",
        answer="You draw {count:card} a turn.",
        minute="Each turn, draw {count:card}.",
        card="{count}",
    ),
    by_round=Form(
        "Start your turn by drawing cards from the draw pile: {counts:by-round}.",
        "Draw {counts:by-round}.",
        "{counts:by-round}",
        answer="The draw changes as the game goes on: {counts:by-round}.",
        minute="Each turn, draw some cards: {counts:by-round}.",
        card="{counts:by-round}",
    ),
)
def cards_drawn(r: Rules) -> Finding:
    counts = per_round(r, r.draws)
    return claim("by_round", counts=counts) if counts[1:] else claim("same", count=counts[0])


@DRAW.statement(
    yes=Form("Sometimes you can pick up from the discard pile instead, but never do both.", "Or pick up the pile."),
    as_part=Form("Sometimes the top discard can be one of those cards.", "One can be the top discard."),
    no="",
)
def take_instead(r: Rules) -> Finding:
    return "as_part" if drawn_with_top(1, r) else r.has_pile


DRAW.term("Draw pile", "The face-down cards that everyone draws from.", "stock", "kitty", term_id="stock")

DISCARD.says(
    "discard_ends_turn",
    Form(
        "End your turn by putting one card face up on the discard pile.",
        "Discard one card.",
    ),
)


@DISCARD.statement(
    yes="You skip the discard only when you go out by melding the last card of your foot.",
    any_stack="You skip the discard only when you meld the last card that you hold.",
    no="",
    before_the_foot="You skip the discard only when you meld your last card and pick up your next stack.",
)
def no_discard_on_melding_out(r: Rules) -> Finding:
    if melding_in_ends_turn(r):
        return "any_stack" if "meld" in r.ways_out else "before_the_foot"
    return "meld" in r.ways_out


@DISCARD.topic(
    "Not to be discarded",
    Option(
        "never_discarded",
        SomeOf(("wild", *VALUED_RANKS)),
        [],
        "Which cards can never be discarded?",
        is_later=True,
    ),
    usual="none",
    none=Form(row="No such cards"),
    some=Form(
        "Never discard {kinds:any-of}, unless you hold nothing else.",
        "Never {kinds:any-of}, unless you hold nothing else.",
        "{kinds:any-of}",
        card="{kinds:any-of}",
    ),
)
def barred_discards(r: Rules) -> Finding:
    return claim("some", kinds=r.never_discarded) if r.never_discarded else "none"


def _held(until: str) -> Form:
    return Form(
        f"Don’t discard {{kinds:any-of}} until {until}, unless you hold nothing else.",
        f"Don’t discard {{kinds:any-of}} until {until}.",
        f"{{kinds:any-of}}, until {until}",
    )


@DISCARD.topic(
    "Not to be discarded yet",
    Option(
        "held_discards",
        SomeOf(("wild", *NATURAL_RANKS[1:])),
        [],
        "Which cards can’t be discarded until later in the round?",
        is_later=True,
    ),
    Option(
        "held_until",
        one_of(
            opening="Your team has opened",
            own_book="Your team has a book of them",
            any_book="Any team has a book of them",
            every_book="Every team has a book of them",
        ),
        "every-book",
        "When can those cards be discarded?",
        shown=lambda r: r.held_discards,
        is_later=True,
    ),
    usual="none",
    none=Form(row="No such cards"),
    opening=_held("your team has opened"),
    own_book=_held("your team has a book of them"),
    any_book=_held("some team has a book of them"),
    every_book=_held("every team has a book of them"),
)
def discards_held(r: Rules) -> Finding:
    return claim(r.held_until, kinds=r.held_discards) if r.held_discards else "none"


DISCARD.rules_that(
    "any_discard",
    "You can discard any card in your hand, even a wild.",
    when=lambda r: not (r.never_discarded or r.held_discards or r.never_last),
)
DISCARD.rules_that("only_top_seen", "No one looks under the top card.")


DISCARD.term(
    "Discard", "To end your turn by putting one card face up on the pile.", "throw away", restates="discard_ends_turn"
)


@TALK.topic(
    "Talk about your cards",
    Option(
        "table_talk",
        one_of(none="Nothing", wilds="How many wilds they hold"),
        "none",
        "What can partners say about their cards?",
    ),
    is_custom=True,
    none=Form("Don’t tell your partner what you hold.", row="None", answer="No. Keep your cards to yourself."),
    wilds=Form(
        "You can tell your partner how many wilds you hold, and nothing else about your cards.",
        row="Only how many wilds you hold",
        answer="Only how many wilds you hold.",
    ),
    alone="Everyone plays alone, so keep your cards to yourself.",
)
def talk(r: Rules) -> Finding:
    return r.table_talk if r.has_partners else "alone"


TALK.says("hands_hidden", Form(answer="No one sees another player’s hand."))
