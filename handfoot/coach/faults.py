"""Why a play that the review faults was costly, in one short sentence."""

from collections import Counter

from handfoot.coach.lines import Line
from handfoot.coach.review import Moment, ranks_given_wilds
from handfoot.engine.cards import RANK, WILDS, Card, Cards, count_in
from handfoot.engine.melds import WILD, wild_can_finish_book
from handfoot.engine.moves import Discard
from handfoot.engine.stacks import next_stack_name
from handfoot.wording.words import kind_name, points, rank_plural, with_article

_ALWAYS = {
    "missed-pile": "The top card made a sure meld, and a draw is a guess.",
    "missed-out": "Staying in gives the other side time to score.",
    "missed-stack": "Your {stack} counts against you until you play it.",
    "missed-opening": "Until you open, your cards can only count against you.",
    "missed-book": "A meld earns no bonus until it’s a book.",
    "missed-meld": "Cards count for you on the table, and against you in hand.",
}


def why_it_cost(moment: Moment) -> str:
    played, best = moment.played, moment.best
    match moment.kind:
        case "early-out" if played.throws_game:
            return "That would probably end the game with you behind."
        case "early-out":
            return "That gave up the books you could still have made."
        case "poor-discard":
            return _discard(played, best)
        case "poor-wild" | "poor-pile" if count_in(played.melded, WILDS):
            return _wild(played, best)
        case "poor-pile":
            return "It added cards to get rid of, and did little for your melds."
        case "poor-wild" | "poor-meld":
            return _meld(played, best)
    return _ALWAYS[moment.kind].format(stack=next_stack_name(played.states[0].player))


def _beyond(cards: Cards, others: Cards) -> list[Card]:
    """Return a card of each kind that the first cards have more of."""
    more = Counter(map(kind_name, cards)) - Counter(map(kind_name, others))
    return list({kind_name(card): card for card in cards if kind_name(card) in more}.values())


def _discard(played: Line, best: Line) -> str:
    rules, hand = played.states[0].rules, played.states[-2].player.hand
    last = played.moves[-1]
    thrown = last.card if isinstance(last, Discard) else None
    if thrown in WILDS:
        return f"Keep your wilds: they {'can finish books' if wild_can_finish_book(rules) else 'help to make melds'}."
    kept = max(_beyond(best.cards, played.cards), key=rules.cost.__getitem__, default=None)
    if not kept:
        return _meld(played, best)
    is_costlier = rules.cost[kept] > (rules.cost[thrown] if thrown else 0)
    if thrown and RANK[thrown] != "3" and not (RANK[kept] == "3" and is_costlier):
        if any(meld.rank == RANK[thrown] for meld in played.melds):
            return f"It matched your team’s {rank_plural(RANK[thrown])}, so it was worth keeping."
        if sum(RANK[card] == RANK[thrown] for card in hand) > 1:
            return f"That broke up your {rank_plural(RANK[thrown])}, which could have made a meld."
    name = with_article(kind_name(kept))
    if is_costlier:
        return f"You kept {name}, which costs {points(rules.cost[kept])} if you’re caught."
    return f"You kept {name}, which is harder to meld."


def _wild(played: Line, best: Line) -> str:
    def clean(line: Line) -> Counter[str]:
        return Counter(meld.rank for meld in line.melds if meld.kind == "clean")

    rules = played.states[0].rules
    if spoiled := [rank for rank in ranks_given_wilds(played, best) if rank in clean(best) - clean(played)]:
        return f"With a wild, your {rank_plural(spoiled[0])} can’t be a clean book."
    had, has = (sum(meld.rank == WILD for meld in line.melds) for line in (best, played))
    if has > had and rules.unfinished_cost[WILD]:
        return f"A wild meld costs {points(rules.unfinished_cost[WILD])} unless you finish it."
    if count_in(played.melded, WILDS) <= count_in(best.melded, WILDS):
        return "Another meld had more use for a wild."
    return f"Wilds are better saved for {'closing books' if wild_can_finish_book(rules) else 'melds that need them'}."


def _meld(played: Line, best: Line) -> str:
    rules, extra = played.states[0].rules, _beyond(played.melded, best.melded)
    if any(RANK[card] == "3" for card in extra) and rules.unfinished_cost["red"]:
        return f"Red 3s cost {points(rules.unfinished_cost['red'])} each in an unfinished meld."
    if count_in(tuple(extra), WILDS):
        return _wild(played, best)
    if _beyond(best.melded, played.melded):
        return "Other cards would have done more for your books."
    if extra:
        return "In your hand, those cards could have helped make another book."
    return "The same cards, placed differently, come closer to a book."
