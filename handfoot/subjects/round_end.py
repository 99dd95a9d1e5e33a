"""How a round ends: after a going out, or when the stock runs out."""

from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import Whole, one_of
from handfoot.subjects.pile import pile_too_small
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim

ROUND_END = Rule("round-end", "The end of the round", "last turn after someone goes out over")
EMPTY_STOCK = Rule(
    "empty-stock", "When the draw pile runs out", "run out of cards no cards left in the deck to draw reshuffle empty"
)
RULES = (ROUND_END, EMPTY_STOCK)


def _gives_last_turns(r: Rules) -> bool:
    return any(r.last_turns in ("always", f"after-{way}") for way in r.ways_out)


@ROUND_END.topic(
    "A last turn for the others",
    Option(
        "last_turns",
        one_of(
            none="No",
            after_discard="After going out by discarding",
            after_meld="After going out by melding",
            always="Yes, however you go out",
        ),
        "none",
        "Do the others get a last turn?",
    ),
    none="The round ends the moment someone goes out.",
    always=Form(
        "When you go out, everyone else gets one more turn, and you keep the bonus whatever they do.",
        "When you go out, everyone else has one more turn.",
        "Yes",
    ),
    after_meld=Form(
        "If you go out by discarding, the round ends at once. "
        "If you go out by melding, everyone else gets one more turn, and you keep the bonus whatever they do.",
        "If you meld out, everyone else has one more turn.",
    ),
    after_discard=Form(
        "If you go out by melding, the round ends at once. "
        "If you go out by discarding, everyone else gets one more turn.",
        "If you discard out, everyone else has one more turn.",
    ),
)
def last_turn(r: Rules) -> Finding:
    if not _gives_last_turns(r):
        return "none"
    return r.last_turns if r.last_card == "either" else "always"


ROUND_END.says(
    "bonus_overtaken",
    "If someone goes out by melding during those last turns, the round ends, and their bonus replaces the first one. "
    "Going out by discarding then earns nothing.",
    when=lambda r: last_turn(r) == "after-discard",
)


@EMPTY_STOCK.topic(
    "When the draw pile runs out",
    Option(
        "reshuffles",
        Whole(0, 9, may_be_unlimited=True),
        1,
        "How many times a round can the discards refill the draw pile?",
    ),
    never=Form("When the draw pile runs short, the round ends. Score it as it stands.", row="The round ends"),
    once=Form(
        "When the draw pile runs short, shuffle in all the discards but the top one. Do this only once a round. "
        "If it runs short again, score the round as it stands.",
        row="Reshuffle once",
    ),
    limited=Form(
        "When the draw pile runs short, shuffle in all the discards but the top one. Do this at most {times} "
        "times a round. If it runs short after that, score the round as it stands.",
        row="Reshuffle up to {times} times",
    ),
    unlimited=Form(
        "When the draw pile runs short, shuffle in all the discards but the top one. Do this as often as you "
        "need. If even that leaves too few to draw, score the round as it stands.",
        row="Reshuffle as often as needed",
    ),
)
def stock_refilled(r: Rules) -> Finding:
    return {None: "unlimited", 0: "never", 1: "once"}.get(r.reshuffles) or claim("limited", times=r.reshuffles)


EMPTY_STOCK.rules_that("no_bonus_from_stock", "No one gets the bonus for going out.")
EMPTY_STOCK.rules_that("bonus_stands", "A bonus that was already earned stands.", when=_gives_last_turns)
EMPTY_STOCK.rules_that(
    "top_up_is_a_draw",
    "The same goes if it runs short as you make up a short pile.",
    when=lambda r: pile_too_small(r) == "top-up",
)
EMPTY_STOCK.rules_that(
    "replacing_is_a_draw", "The same goes if it runs short as you replace a 3.", when=lambda r: r.laid_aside
)
