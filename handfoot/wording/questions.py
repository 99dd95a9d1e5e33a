"""Questions that players ask, each answered from a rule set."""

from collections.abc import Callable
from typing import NamedTuple

from handfoot.engine.books import Books
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import most_wilds
from handfoot.engine.rules import SIX_SEATS, USUAL_SEATS, Rules
from handfoot.engine.words import counted, listed, points
from handfoot.wording import phrases
from handfoot.wording.chapters.ending import may_be_held_back
from handfoot.wording.chapters.pile import home_for_three_wilds
from handfoot.wording.phrases import blockers, has_pile
from handfoot.wording.rulebook import RULES
from handfoot.wording.score_items import score_items

Answer = Callable[[Rules], str]


class Question(NamedTuple):
    id: str  # permanent
    text: str
    rule: str
    answer: Answer


QUESTIONS: dict[str, Question] = {}
_NO_PILE = "No. Nobody takes the pile in this house."


def _question(question_id: str, text: str, rule: str) -> Callable[[Answer], Answer]:
    def add(answer: Answer) -> Answer:
        QUESTIONS[question_id] = Question(question_id, text, rule, answer)
        return answer

    return add


def _rule(rule_id: str, r: Rules, part: slice = slice(None)) -> str:
    return " ".join(RULES[rule_id].sentences(r)[part])


def _those_that_apply(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _yes(condition: object) -> str:
    return "Yes." if condition else "No."


@_question("six-players", "Do six play as two teams or three?", "players")
def _six_players(r: Rules) -> str:
    if SIX_SEATS not in r.table_sizes:
        return f"Neither: these rules are for {phrases.table_sizes(r)} players."
    if r.always_alone:
        return "Neither: everyone plays alone."
    return "Two teams of three, in alternate seats." if r.six_play_as == "two-teams" else "Three teams of two."


@_question("how-many-decks", "How many decks do we need?", "decks")
def _how_many_decks(r: Rules) -> str:
    jokers = {0: "Take the jokers out", 2: "Leave the jokers in"}.get(
        r.jokers, f"Allow {counted(r.jokers, 'joker')} a deck"
    )
    by_table = " ".join(f"For {players}, use {decks}." for players, decks in phrases.deck_rows(r))
    at_any_table = f"Use {counted(r.decks_for(r.table_sizes[0]), 'deck')}."
    return f"{by_table or at_any_table} {jokers}."


@_question("four-decks-or-five", "Do four players use four decks or five?", "decks")
def _four_decks_or_five(r: Rules) -> str:
    decks = r.decks_for(USUAL_SEATS)
    return f"{'' if decks in (4, 5) else 'Neither. '}Four players use {counted(decks, 'deck')}."


@_question("like-canasta", "How does this differ from Canasta?", "object")
def _like_canasta(r: Rules) -> str:
    pile = {
        "never": "The pile is never taken.",
        "some": f"You take only the top {counted(r.pile_cards, 'card')} of the pile, and it never stays frozen.",
        "all": "You still take the whole pile, but it never stays frozen.",
    }[r.pile_pickup]
    stacks = "two more hands, the knee and the foot" if r.knee_size else "a second hand, the foot"
    return (
        f"You have {stacks}, to play after the first. Four players use {r.decks} decks, and you draw "
        f"{phrases.draw_text(r)}. {pile} Red threes {'still earn a' if r.red_threes_laid else 'earn no'} bonus. "
        f"Canastas are called books, and you need {phrases.books_for(r, 1)} to go out in the first round."
    )


@_question("tell-partner", "May I tell my partner what I hold?", "table-talk")
def _tell_partner(r: Rules) -> str:
    return "No. Keep your cards to yourself." if r.table_talk == "none" else "Only how many wilds you hold."


@_question("smallest-meld", "What is the smallest meld I can start?", "melds")
def _smallest_meld(r: Rules) -> str:
    wilds = f" You may also meld {r.meld_size} wilds by themselves." * r.wild_melds
    opening = " Your team’s first melds must also reach the opening minimum." * phrases.has_minimum(r)
    return f"You need {r.meld_size} cards of one rank, at least {r.meld_naturals} of them natural.{wilds}{opening}"


@_question("equal-wilds", "May a meld hold as many wilds as naturals?", "wild-limit")
def _equal_wilds(r: Rules) -> str:
    limit = most_wilds(r.meld_naturals, r)
    return f"{_yes(limit is None or limit >= r.meld_naturals)} {_rule('wild-limit', r)}"


@_question("canasta-size", "How many cards make a canasta?", "books")
def _canasta_size(r: Rules) -> str:
    return f"It takes {r.book_size} cards of one rank, counting any wilds. This site calls it a book."


@_question("dirty-book", "What makes a book dirty?", "books")
def _dirty_book(r: Rules) -> str:
    return (
        "Any wild among its naturals, even a single two or joker. "
        f"A dirty book scores {points(r.dirty_book_bonus)}, and a clean one {points(r.clean_book_bonus)}."
    )


@_question("eighth-card", "Can an eighth card go on a finished book?", "adding-to-books")
def _eighth_card(r: Rules) -> str:
    return f"{_yes(r.books_grow)} {_rule('adding-to-books', r)}"


@_question("black-threes", "Can black threes ever be melded?", "melding-threes")
def _black_threes(r: Rules) -> str:
    if r.threes_meld == "black-to-go-out":
        return _rule("melding-threes", r)
    return "No, not even to go out." if r.threes_meld == "none" else f"Yes. {_rule('melding-threes', r)}"


@_question("red-three-in-foot", "What is a red three worth if it is still in my foot?", "threes-left")
def _red_three_in_foot(r: Rules) -> str:
    unless = ", unless your team is the one that went out" * r.leftovers_forgiven
    return f"It costs your team {points(r.cost['3H'])}{unless}. That is so even if you never picked up your foot."


@_question("pile-always-open", "Is the discard pile always available to take?", "taking-the-pile")
def _pile_always_open(r: Rules) -> str:
    if not has_pile(r):
        return _NO_PILE
    conditions = [
        "You must hold a pair that matches the top card, and meld all three." * r.pile_needs_pair,
        "You must meld the top card at once." * (r.pile_needs in ("any-meld", "pair-or-meld")),
        f"The top card must not be {blockers(r)}." * bool(blockers(r)),
        f"The pile must have at least {r.pile_cards} cards." * (r.pile_pickup == "some" and r.short_pile == "refuse"),
        "Your team must have opened."
        if r.take_to_open == "no"
        else "Your team must have opened, or open as you take it." * phrases.has_minimum(r),
    ]
    return _those_that_apply(_yes(not any(conditions)), *conditions)


@_question("look-under", "May I look under the top discard before taking it?", "discard")
def _look_under(r: Rules) -> str:
    return "No. Only the top card may be seen. " + (
        "You must remember what is under it." if has_pile(r) else "Nobody takes the pile here, or looks through it."
    )


@_question("top-completes-book", "Can the top discard be the card that completes my book?", "pile-pair")
def _top_completes_book(r: Rules) -> str:
    if not has_pile(r):
        return _NO_PILE
    if r.pile_needs_pair:
        return "Yes, but you still need a pair of that rank in your hand. All three cards go on the meld together."
    return "Yes. Take the pile in the usual way, and add its top card to your meld. You need no pair."


@_question("wild-on-top", "Can I take the pile when a wild is on top?", "blocked-pile")
def _wild_on_top(r: Rules) -> str:
    if not has_pile(r):
        return _NO_PILE
    needs_pair = r.pile_needs.startswith("pair")
    if r.wild_blocks or (needs_pair and not home_for_three_wilds(r)):
        return "No. With a wild on top you must draw from the stock."
    if needs_pair:
        home = home_for_three_wilds(r)
        return f"Yes, with two just like it: twos for a two, or jokers for a joker. All three go into {home}."
    return _those_that_apply(
        "Yes. A wild does not block the pile.",
        "You must meld it at once." * (r.pile_needs == "any-meld"),
        "Your team must have opened, as always." * (r.take_to_open == "no"),
    )


@_question("one-of-each", "Is one clean and one dirty book enough to go out?", "going-out")
def _one_of_each(r: Rules) -> str:
    needed = phrases.books_brief(r) if phrases.books_rows(r) else phrases.books_for(r, 1)
    enough = {not any(books_missing(Books(1, 1), n, r)) for n in range(1, r.last_round + 1)}
    verdict = "Only in some rounds." if len(enough) > 1 else _yes(all(enough))
    return f"{verdict} You need {needed.replace(' + ', ' and ')}."


@_question("need-wild-book", "Do we need a wild book to go out?", "going-out")
def _need_wild_book(r: Rules) -> str:
    if any(r.wild_books_needed):
        if phrases.books_rows(r):
            verdict = "Yes." if all(r.wild_books_needed) else "Only in some rounds."
            return f"{verdict} You need {phrases.books_brief(r).replace(' + ', ' and ')}."
        return f"Yes. You need {phrases.books_for(r, 1)}."
    if not r.wild_melds:
        return "No. There are no wild books in this house."
    return "No. " + (
        "But one will do in place of a clean book." if r.wild_book_stands_in else "It is an optional extra."
    )


@_question("partner-foot", "Must my partner be in the foot before I go out?", "partner-in-foot")
def _partner_foot(r: Rules) -> str:
    return f"{_yes(r.foot_needed != 'nobody')} {_rule('partner-in-foot', r)}"


@_question(
    "unplayed-foot",
    "Can we go out with a foot still unplayed, and what does a red three in it cost?",
    "partner-in-foot",
)
def _unplayed_foot(r: Rules) -> str:
    cost = f"costs {points(r.cost['3H'])}"
    if r.foot_needed != "nobody":
        return (
            "No. Your partner must first "
            f"{'pick up' if r.foot_needed == 'partners-picked-up' else 'play from'} the foot. "
            f"If the other side goes out before then, a red three in that foot {cost}."
        )
    if r.leftovers_forgiven:
        return "Yes, if it is your partner’s. The team that goes out pays nothing for its leftovers."
    return f"Yes, if it is your partner’s. Every card in it counts against you, and a red three {cost}."


@_question("down-to-one", "May I play down to one card when we cannot go out?", "keep-two-cards")
def _down_to_one(r: Rules) -> str:
    if not may_be_held_back(r) and r.last_card != "meld":
        return "This never happens: you need no books, so you can always go out."
    return "Not by melding, once you are in your foot. Keep two cards: one to discard, and one to hold."


@_question("stock-runs-out", "What happens when the stock runs out?", "empty-stock")
def _stock_runs_out(r: Rules) -> str:
    return f"{_rule('empty-stock', r)} {RULES['empty-stock'].ruling(r)}"


@_question("adding-up", "How is a round added up?", "scoring")
def _adding_up(r: Rules) -> str:
    items = score_items(r)

    def with_sign(sign: str) -> str:
        fixed = (item for item in items if item.worth[0] == sign and item.worth[1].isdigit())
        return listed(f"{item.label.lower()} ({item.worth})" for item in fixed)

    steps = [
        f"Add your bonuses: {with_sign('+')}." * bool(with_sign("+")),
        "Add the value of every card that your team has on the table.",
    ]
    return _those_that_apply(
        *(steps if r.counting == "base-first" else reversed(steps)),
        f"Take off your penalties: {with_sign('−')}." * bool(with_sign("−")),
        "Take off the value of any other cards left in a hand or foot.",
        "The team that went out pays nothing for its leftovers." * r.leftovers_forgiven,
    )


@_question("who-wins", "Who wins the game?", "game-end")
def _who_wins(r: Rules) -> str:
    return f"{_rule('game-end', r, slice(1, None))} Going out ends a round, but it does not win the game."
