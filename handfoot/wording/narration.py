"""Saying what a move did, in words that the whole table could hear."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handfoot.engine.cards import WILDS, Cards
from handfoot.engine.laying import Melds
from handfoot.engine.moves import Ask, Discard, Draw, Move, Take
from handfoot.engine.pile import cards_taken, drawn_with_top
from handfoot.engine.state import Round
from handfoot.wording.pictures import describe
from handfoot.wording.seats import seat_name
from handfoot.wording.words import cards_phrase, counted, kind_name, listed, rank_plural, spelled, with_article


class _Deed(NamedTuple):
    text: str
    has_and: bool = False  # of its own, so that a comma must set it apart from the next
    is_lay: bool = False


def narrate(before: Round, move: Move, after: Round) -> str:
    return narrate_turn((before, after), (move,))


def narrate_turn(states: Sequence[Round], moves: Sequence[Move]) -> str:
    """Return one player's moves as a sentence. `states` holds the round before them, then after each."""
    deeds: list[_Deed] = []
    for before, move, after in zip(states, moves, states[1:], strict=False):
        for deed in _deeds(before, move, after):
            follows_a_lay = deed.is_lay and deeds and deeds[-1].is_lay
            deeds.append(deed._replace(text=f"then {deed.text}") if follows_a_lay else deed)
    texts = [deed.text for deed in deeds]
    needs_commas = len(deeds) > 2 or (len(deeds) == 2 and deeds[0].has_and)
    told = ", ".join([*texts[:-1], f"and {texts[-1]}"]) if needs_commas else listed(texts)
    return f"{seat_name(states[0], states[0].to_move)} {told}. {_ending(states[0], states[-1])}".strip()


def narrate_briefly(states: Sequence[Round], moves: Sequence[Move]) -> str:
    """Return a turn in a few words, so that a whole circuit of the table fits on a phone."""
    before, after = states[0], states[-1]
    old, new = before.team.melds, after.teams[before.team_of(before.to_move)].melds
    laid = sum(len(meld.cards) for meld in new) - sum(len(meld.cards) for meld in old)
    books = sum(meld.is_book(before.rules) for meld in new) - sum(meld.is_book(before.rules) for meld in old)
    player, last = after.players[before.to_move], moves[-1]
    deeds = ["picked up the pile"] if isinstance(moves[0], Take) else []
    if not player.hand:
        deeds.append("went out")
    elif before.player.foot and not player.foot:
        deeds.append("picked up the foot")
    elif books:
        deeds.append("made a book" if books == 1 else f"made {spelled(books, 'book')}")
    elif laid:
        deeds.append(f"melded {counted(laid, 'card')}" if before.has_opened else "opened")
    elif isinstance(last, Discard):
        deeds.append(f"discarded {with_article(kind_name(last.card))}")
    return f"{seat_name(before, before.to_move)} {listed(deeds or ['played'])}."


def _ending(before: Round, after: Round) -> str:
    if after.is_over:
        is_out = after.out and (after.to_move != before.to_move or not after.player.hand)
        return "The round is over." if is_out else "The draw pile ran out, so the round is over."
    if after.reshuffles > before.reshuffles:
        return "The discards were shuffled to refill the draw pile."
    return "Everyone else gets one more turn." if after.out and not before.out else ""


def _deeds(before: Round, move: Move, after: Round) -> Iterator[_Deed]:
    seat, rules = before.to_move, before.rules
    team, player = after.teams[before.team_of(seat)], after.players[seat]
    if isinstance(move, Draw):
        could_draw = not after.is_over or len(player.hand) > len(before.player.hand)
        yield _Deed(f"drew {counted(rules.draws(before.number), 'card')}" if could_draw else "couldn’t draw")
    elif isinstance(move, Ask):
        yield _Deed(f"asked to go out, and the answer was {'yes' if move.is_granted else 'no'}", has_and=True)
    elif isinstance(move, Discard):
        yield _Deed(f"discarded {with_article(kind_name(move.card))}")
    else:
        if isinstance(move, Take):
            count = cards_taken(before.pile, rules)
            took = f"picked up {counted(len(before.pile[:count]), 'card')} from the pile"
            rest = drawn_with_top(before.number, rules) or count - len(before.pile)
            yield _Deed(f"{took} and drew {rest} more", has_and=True) if rest > 0 else _Deed(took)
        yield from _new_melds(before.team.melds, team.melds)
        yield from _additions(before.team.melds, team.melds)
        yield from _new_books(before, after)
    if before.player.knee and not player.knee:
        yield _Deed("picked up the knee")
    for kind, count in Counter(map(kind_name, team.laid_threes[len(before.team.laid_threes) :])).items():
        yield _Deed(f"laid down and replaced {spelled(count, kind)}")
    if before.player.foot and not player.foot:
        yield _Deed("picked up the foot")
    if not player.hand and after.out:
        yield _Deed("went out")


def _naturals_and_wilds(cards: Cards) -> str:
    """Return one meld's cards as "two jacks plus a 2"."""
    naturals, wilds = [card for card in cards if card not in WILDS], [card for card in cards if card in WILDS]
    return " plus ".join(cards_phrase(some) for some in (naturals, wilds) if some)


def _new_melds(old: Melds, new: Melds) -> Iterator[_Deed]:
    """Yield a deed that names each meld that was started, if any was."""
    if not (started := new[len(old) :]):
        return
    *others, last = names = [_naturals_and_wilds(meld.cards) for meld in started]
    is_mixed = any(len(set(map(kind_name, meld.cards))) > 1 for meld in started)
    # The comma keeps a wild with its own meld.
    melds = f"{', '.join(others)}, and {last}" if others and is_mixed else listed(names)
    yield _Deed(f"melded {melds}" if old else f"opened with {melds}", has_and=bool(others) or is_mixed, is_lay=True)


def _additions(old: Melds, new: Melds) -> Iterator[_Deed]:
    """Yield a deed for the cards that joined earlier melds, if any did. It says where each wild went."""
    grown = [
        (now, tuple((Counter(now.cards) - Counter(was.cards)).elements()))
        for was, now in zip(old, new, strict=False)
        if now != was
    ]
    plain = [cards for _, cards in grown if WILDS.isdisjoint(cards)]
    parts = [f"{cards_phrase([card for cards in plain for card in cards])} to their melds"] if len(plain) > 1 else []
    parts += [
        f"{_naturals_and_wilds(cards)} to the {rank_plural(meld.rank)}"
        for meld, cards in grown
        if len(plain) == 1 or cards not in plain
    ]
    if parts:
        yield _Deed(f"added {listed(parts)}", has_and=len(grown) > 1, is_lay=True)


def _new_books(before: Round, after: Round) -> Iterator[_Deed]:
    rules, old = before.rules, before.team.melds
    made = []
    for place, meld in enumerate(after.teams[before.team_of(before.to_move)].melds):
        was_book = place < len(old) and old[place].is_book(rules)
        if meld.is_book(rules) and not was_book:
            made.append(meld)
        elif was_book and meld.kind != old[place].kind:
            yield _Deed("turned a clean book dirty")
    if len(made) == 1:
        yield _Deed(f"made {describe(made[0], rules)}")
    elif made:
        kinds = Counter(meld.kind for meld in made)
        yield _Deed(
            f"made {listed(spelled(count, f'{kind} book') for kind, count in kinds.items())}", has_and=len(kinds) > 1
        )
