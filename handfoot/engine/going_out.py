"""The right to go out."""

from handfoot.engine.errors import Refusal
from handfoot.engine.melds import Books, books_among
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.engine.words import counted, listed


def books_missing(books: Books, round_number: int, rules: Rules) -> Books:
    clean, dirty = rules.books_needed(round_number)
    books = books.as_counted(rules)
    return Books(max(0, clean - books.clean), max(0, dirty - books.dirty))


def books_phrase(books: Books, more: str = "") -> str:
    """For example "2 clean books and 1 dirty book"."""
    return listed(counted(count, f"{more}{kind} book") for kind, count in books._asdict().items() if count)


def obstacle(state: Round) -> Refusal | None:
    """Why the player to move may not go out, if anything stops them."""
    rules = state.rules
    missing = books_missing(books_among(state.team.melds, rules), state.number, rules)
    if any(missing):
        return Refusal("going-out", f"Your team needs {books_phrase(missing, 'more ')} before anyone may go out.")
    if rules.foot_needed == "nobody":
        return None
    waiting = [seat for seat in state.seats_of(state.team_of(state.to_move)) if not state.players[seat].has_played_foot]
    if any(seat != state.to_move for seat in waiting):
        return Refusal("partner-in-foot", "You may not go out until your partner has played a turn from the foot.")
    if waiting and rules.foot_needed == "team":
        return Refusal("partner-in-foot", "You must finish one turn in your foot before you may go out.")
    return None


def check_cards_kept(state: Round) -> None:
    """After a meld or take that leaves a player in the foot with one card or none."""
    held = len(state.player.hand)
    if blocked := obstacle(state):
        raise Refusal(
            "keep-two-cards" if held else blocked.rule,
            f"That would leave you with {'only one card' if held else 'no cards'}. {blocked.message} "
            "Keep two: one to discard and one to hold.",
        )
    if not held and state.rules.last_card == "discard":
        raise Refusal("last-card", "Your last card must be discarded. Keep one back.")
    if held and state.rules.last_card == "meld":
        raise Refusal("last-card", "Your last card must be melded, not discarded. Lay every card, or keep two.")


def check_last_discard(state: Round) -> None:
    if blocked := obstacle(state):
        raise Refusal(blocked.rule, f"That is your last card. {blocked.message}")
    if state.rules.last_card == "meld":
        raise Refusal("last-card", "Your last card must be melded, not discarded.")
