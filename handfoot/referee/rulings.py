"""Rulings on a table where every fact is known. The quick questions and a record both come down to these."""

from collections.abc import Sequence

from handfoot.coach.layouts import Line, layouts
from handfoot.engine.books import Books
from handfoot.engine.cards import RANK, WILDS, Cards, in_order
from handfoot.engine.errors import Refusal
from handfoot.engine.going_out import books_missing, partner_obstacle
from handfoot.engine.laying import Melds, opening_worth
from handfoot.engine.melds import books_among
from handfoot.engine.moves import Discard, Group, Lay, Move, Take
from handfoot.engine.pile import pile_obstacle, top_counts_to_open
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.engine.turn import play, refusal_of
from handfoot.referee import faults, ways
from handfoot.referee.ruling import Play, Ruling, refused
from handfoot.subjects.rulebook import said
from handfoot.wording.pictures import smallest
from handfoot.wording.words import books_phrase, cards_phrase, counted, kind_name, listed, rank_plural, spelled

_MOST_KINDS_NAMED = 3
_MOST_SUMMED = 5


def _plays(state: Round, line: Line) -> tuple[Play, ...]:
    """Return what each meld gained, and any discard."""
    old, new = state.team.melds, line.end.teams[state.team_of(state.to_move)].melds
    plays = []
    for place, meld in enumerate(new):
        before = old[place].cards if place < len(old) else ()
        if added := ways.without(meld.cards, before):
            made = f"{meld.kind} book" if meld.is_book(state.rules) else "new meld"
            is_spoiled = before and old[place].is_book(state.rules) and old[place].kind != meld.kind
            onto = f"on the {rank_plural(meld.rank)}, now dirty" if is_spoiled else f"on the {rank_plural(meld.rank)}"
            caption = onto if before else made if old else str(state.rules.worth(added))
            plays.append(Play(in_order(added), caption))
    return (*plays, *(Play((move.card,), "discard", True) for move in line.moves if isinstance(move, Discard)))


def _allowed(state: Round, line: Line, reason: str, rule: str) -> Ruling:
    return Ruling(True, reason, rule, moves=line.moves, plays=_plays(state, line))


def _sum_told(state: Round, melds: Melds, left_out: Cards = ()) -> str:
    """Return an opening's sum and its minimum, as in "60 + 30 = 90, and you need 50"."""
    rules, minimum = state.rules, state.needed_to_open(state.team)
    down = state.team.melds
    parts = [
        opening_worth((meld,), rules, down[n : n + 1]) for n, meld in enumerate(melds) if down[n : n + 1] != (meld,)
    ]
    total = sum(parts) - rules.worth(left_out)
    if left_out:
        return f"{total} without the top card, and you need {minimum}"
    added = f"{' + '.join(map(str, parts))} = {total}" if 1 < len(parts) <= _MOST_SUMMED else str(total)
    return f"{added}, and you need {minimum}" if minimum else f"{added}, and there’s no minimum"


def _opening_melds(state: Round, move: Move) -> Melds:
    return play(state, move).teams[state.team_of(state.to_move)].melds


def _opened(state: Round, line: Line) -> Ruling:
    told = _sum_told(state, _opening_melds(state, line.moves[0]))
    return _allowed(state, line, f"These come to {told}.", "opening-minimum")


def _more_points(refusal: Refusal) -> str:
    return counted(refusal.facts["minimum"] - refusal.facts["worth"], "more point")


def _shortfall(state: Round, cards: Cards) -> Refusal | None:
    """Return why cards that make legal melds cannot go down, if they cannot."""
    state = state.with_hand(cards + faults.spare_cards())
    if state.has_opened or ways.way_to_lay_all(state, cards):
        return None
    _, groups = max(ways.openings(cards, state), key=lambda each: each[0])
    return refusal_of(state, Lay(groups))


def lay_ruling(state: Round, cards: Cards) -> Ruling:
    """Rule on laying down exactly these cards, in a hand that has others to keep."""
    if line := ways.way_to_lay_all(state, cards):
        return _laid(state, line) if state.has_opened else _opened(state, line)
    if faults.melded_anyhow(state, cards) and (short := _shortfall(state, cards)):
        return refused(short, _more_points(short) if short.code == "short-of-opening" else "")
    stuck = faults.stuck_cards(state, cards)
    changes = [(words, cards + more) for words, more in faults.additions(state, cards)]
    if rest := ways.without(cards, stuck):
        changes.append((f"holding back {_named(stuck)}", rest))
    shortfalls = {words: _shortfall(state, changed) for words, changed in changes}
    remedies = [words for words, short in shortfalls.items() if not short] or [
        f"{words}, and {_more_points(short)}"
        for words, short in shortfalls.items()
        if short and short.code == "short-of-opening"
    ][:1]
    return refused(faults.fault_in(state, cards), listed(remedies, "or") or _other_cards(stuck, state.rules))


def _other_cards(stuck: Cards, rules: Rules) -> str:
    if WILDS.issuperset(stuck):
        return "another meld that has room for a wild, or a pair to start one with"
    return f"cards that make a meld, such as {cards_phrase(smallest('K', rules))}"


def _named(cards: Cards) -> str:
    is_few = len(set(map(kind_name, cards))) <= _MOST_KINDS_NAMED
    return cards_phrase(cards) if is_few else f"the {len(cards)} cards that make no meld"


def _laid(state: Round, line: Line) -> Ruling:
    old, new = state.team.melds, line.end.team.melds
    grown = [was for was, now in zip(old, new, strict=False) if was != now]
    if len(grown) + len(new) - len(old) > 1:
        return _allowed(state, line, "Every card has a place, like this.", "adding-to-melds" if grown else "melds")
    cards = cards_phrase(_plays(state, line)[0].cards)
    if not grown:
        return _allowed(state, line, f"You can meld {cards}.", "melds")
    was, now, rules = grown[0], new[old.index(grown[0])], state.rules
    if not was.is_book(rules):
        return _allowed(state, line, f"You can add {cards} to the {rank_plural(was.rank)}.", "adding-to-melds")
    spoiled = ", but it turns dirty" if was.kind != now.kind else ""
    return _allowed(state, line, f"You can add {cards} to that book{spoiled}.", "adding-to-books")


def open_ruling(state: Round, cards: Cards) -> Ruling:
    """Rule on opening with any of these cards of the hand."""
    if line := ways.way_to_open(state, cards):
        return _opened(state, line)
    _, groups = max(ways.openings(cards, state), key=lambda each: each[0])
    if not (groups and (refusal := refusal_of(state, Lay(groups)))):
        minimum = state.needed_to_open(state.team)
        remedy = f"melds worth {minimum}" if minimum else "a meld"
        return Ruling(False, "These cards make no meld.", "melds", remedy)
    ruling = refused(refusal, _more_points(refusal) if refusal.code == "short-of-opening" else "")
    return ruling._replace(plays=_groups_shown(groups, state.rules))


def _groups_shown(groups: Sequence[Group], rules: Rules) -> tuple[Play, ...]:
    return tuple(Play(in_order(group.cards), str(rules.worth(group.cards))) for group in groups)


def take_ruling(state: Round, cards: Cards) -> Ruling:
    """Rule on picking up the pile with any of these cards of the hand."""
    if state.phase != "draw" and (refusal := refusal_of(state, Take())):
        return refused(refusal, "waiting for your next turn")
    if refusal := pile_obstacle(state):
        return refused(refusal, _to_clear(refusal))
    if line := ways.way_to_take(state, cards):
        ruling = _taken(state, line)
        return ruling._replace(reason=f"{ruling.reason} {said('pile_taken', state.rules)[0].words.short}")
    top = state.pile[0]
    tried = [(refusal, take) for take in ways.takes(state, cards) if (refusal := refusal_of(state, take))]
    if short := [each for each in tried if each[0].code == "short-of-opening"]:
        refusal, take = max(short, key=lambda each: each[0].facts["worth"])
        groups = (Group((*take.groups[0].cards, top)), *take.groups[1:])
        return refused(refusal, _more_points(refusal))._replace(
            plays=_less_top(_groups_shown(groups, state.rules), state)
        )
    # The first is the bare pickup, whose refusal says least, unless nothing else could even be tried.
    refusal = tried[:2][-1][0]
    helpful = (n for n in (1, 2) if ways.way_to_take(_holding_more(state, (top,) * n), cards + (top,) * n))
    held = sum(RANK[card] == RANK[top] for card in cards)
    if count := next(helpful, 0):
        return refused(refusal, f"{spelled(count, ('more ' if held else '') + kind_name(top))} in your hand")
    is_pair_first = refusal.code == "pair-needed" and not state.has_opened and top not in WILDS and RANK[top] != "3"
    return refused(refusal, f"two {rank_plural(RANK[top])} in your hand, and enough to open" if is_pair_first else "")


def _less_top(plays: tuple[Play, ...], state: Round) -> tuple[Play, ...]:
    """Return an opening's melds, captioned with what counts. The top card is in the first."""
    if top_counts_to_open(state.rules):
        return plays
    worth = state.rules.worth(plays[0].cards) - state.rules.worth(state.pile[:1])
    return (plays[0]._replace(caption=f"{worth} without the top card"), *plays[1:])


def _holding_more(state: Round, cards: Cards) -> Round:
    return state.with_hand(state.player.hand + cards)


def _to_clear(obstacle: Refusal) -> str:
    if obstacle.code == "pile-too-short":
        return f"a pile of {obstacle.facts['needed']} cards"
    remedies = {
        "pile-blocked": "a different card on top",
        "pile-before-opening": "opening first",
        "pile-before-own-opening": "opening first",
        "top-matches-book": "a different card on top",
        "pile-frozen": "a pile with no wild buried in it",
        "pile-stalled": "someone drawing or melding first",
        "pile-empty": "a discard to pick up",
    }
    return remedies.get(obstacle.code, "")


def _taken(state: Round, line: Line) -> Ruling:
    take, top = line.moves[0], state.pile[0]
    assert isinstance(take, Take)
    if not take.groups:
        return _allowed(state, line, "Under these rules you don’t need any matching cards.", "pile-pair")
    if not state.has_opened:
        told = _sum_told(state, _opening_melds(state, take), () if top_counts_to_open(state.rules) else (top,))
        ruling = _allowed(state, line, f"You open as you pick it up: {told}.", "pile-before-opening")
        return ruling._replace(plays=_less_top(ruling.plays, state))
    held = take.groups[0].cards
    used = f"with {cards_phrase(held)} from your hand" if held else "with cards that are already down"
    return _allowed(state, line, f"The {kind_name(top)} on top melds {used}.", "pile-pair")


def books_lacking(state: Round, melds: Melds) -> Books:
    return books_missing(books_among(melds, state.rules), state.number, state.rules)


def short_of_books(missing: Books) -> Ruling:
    return refused(Refusal("going-out", code="books-missing", books=missing), books_phrase(missing, "more "))


def partner_ruling(state: Round) -> Ruling | None:
    """Return a No if the partner, or a foot that is not yet played, stands in the way of going out."""
    remedies = {
        "partner-not-in-foot": "your partner picking up their foot",
        "partner-foot-unplayed": "your partner playing a turn from their foot",
        "own-foot-unplayed": "waiting for your next turn",
        "partner-not-asked": "a yes from your partner",
        "partner-said-no": "a yes from your partner, next turn",
    }
    refusal = partner_obstacle(state)
    return refused(refusal, remedies[refusal.code]) if refusal else None


def out_ruling(state: Round) -> Ruling:
    """Rule on going out this turn, for a player in the foot who has drawn."""
    if blocked := partner_ruling(state):
        return blocked
    rules, hand = state.rules, state.player.hand
    if line := ways.way_out(state):
        books = "Your team has its books, and you" if any(rules.books_needed(state.number)) else "You"
        if any(books_lacking(state, state.team.melds)):
            books = "These cards finish the books that your team needs, and you"
        return _allowed(state, line, f"{books} can play every card.", "going-out")
    threes = tuple(
        card for card in hand if RANK[card] == "3" and card not in {*rules.meldable_threes, *rules.laid_aside}
    )
    if len(threes) > ("discard" in rules.ways_out):
        limit = "you get only one discard" if "discard" in rules.ways_out else "you have to meld your last card"
        reason = f"You can’t meld {cards_phrase(threes)}, and {limit}."
        return Ruling(False, reason, "melding-threes", "more turns, to discard 3s one at a time")
    emptying = list(layouts(state, 1))
    unseen = tuple(meld for meld in state.team.melds if not meld.rank)
    fitting = [each for each in emptying if ("discard" if each.kept else "meld") in rules.ways_out]
    if fitting and not (fitting := [each for each in fitting if rules.never_last.isdisjoint(each.kept)]):
        barred = next(card for each in emptying for card in each.kept)
        return refused(Refusal("last-card", code="barred-last-card", card=barred), "a different card to discard")
    if lacks := [books_lacking(state, each.melds + unseen) for each in fitting]:
        fewest = min(lacks, key=lambda books: books.total)
        return short_of_books(fewest) if any(fewest) else open_ruling(state, hand)._replace(allowed=False, moves=())
    if emptying:
        if "discard" in rules.ways_out:
            return refused(Refusal("last-card", code="last-card-melded"), "a card that you can spare, to discard")
        return refused(Refusal("last-card", code="last-card-discarded"), "a meld for your last card")
    stuck, missing = faults.stuck_cards(state, hand), books_lacking(state, state.team.melds)
    to_play = "all but one of them" if "discard" in rules.ways_out else "them"
    books = f", and {books_phrase(missing, 'more ')}" if any(missing) else ""
    return Ruling(False, f"You’d be left with {_named(stuck)}.", "going-out", f"a way to meld {to_play}{books}")
