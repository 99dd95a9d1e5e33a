"""Same cards, different house: a move or a finished table, with every house's verdict."""

from handfoot.engine.laying import find_meld
from handfoot.engine.moves import Ask, Discard, Draw, Group, Move, Take
from handfoot.engine.scoring import cards_left
from handfoot.engine.state import Round
from handfoot.views import cards
from handfoot.views.by_house import Houses
from handfoot.views.html import Html, join, tag
from handfoot.views.score import verdicts_view
from handfoot.views.verdicts import move_verdicts, score_verdicts
from handfoot.wording.words import cards_phrase, counted


def move_comparison(state: Round, move: Move, houses: Houses) -> Html:
    return verdicts_view(_subject(state, move), move_verdicts(state, move, houses))


def take_comparison(state: Round, houses: Houses) -> Html:
    """Return whether each house would let the player take the pile, in any way."""
    words = f"You have {cards_phrase(state.player.hand)}. This is on top of {_pile(state)}."
    subject = join(tag("p", words), tag("div.felt", tag("span.stack", cards.picture(state.pile[0]))))
    return verdicts_view(subject, move_verdicts(state, None, houses))


def score_comparison(state: Round, houses: Houses) -> Html:
    left = cards_phrase(cards_left(state, 0))
    return verdicts_view(tag("p", f"The same melds, with {left} left over."), score_verdicts(state, houses))


def _pile(state: Round) -> str:
    return f"a pile of {counted(len(state.pile), 'card')}"


def _subject(state: Round, move: Move) -> Html:
    if isinstance(move, Draw):
        return tag("p", "You draw.")
    if isinstance(move, Ask):
        return tag("p", "You ask your partner, “May I go out?”")
    if isinstance(move, Discard):
        return join(tag("p", f"You discard {cards_phrase((move.card,))}."), tag("div.felt", cards.fan((move.card,))))
    laid = (
        cards_phrase([card for group in move.groups for card in group.cards])
        if any(group.cards for group in move.groups)
        else ""
    )
    shown = [_group(state, group) for group in move.groups if group.cards]
    if isinstance(move, Take):
        words = f"You pick up from {_pile(state)}{f', using {laid}' if laid else ''}."
        shown = [tag("span.stack", cards.picture(top)) for top in state.pile[:1]] + shown
    else:
        words = f"You {'meld' if state.team.melds else 'open with'} {laid}."
    return join(tag("p", words), tag("div.felt", shown) if shown else None)


def _group(state: Round, group: Group) -> Html:
    place = find_meld(state.team.melds, group.target, state.rules) if group.target else None
    onto = None if place is None else (cards.fan(state.team.melds[place].cards), tag("span.plus", "+"))
    return join(onto, cards.fan(group.cards))
