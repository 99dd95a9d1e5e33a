"""The right to go out."""

from handfoot.engine.books import Books, books_phrase
from handfoot.engine.errors import Refusal
from handfoot.engine.melds import as_counted, books_among
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round


def books_missing(books: Books, round_number: int, rules: Rules) -> Books:
    """A bonus book that is not needed in its own right counts as a clean one."""
    needed, have = rules.books_needed(round_number), as_counted(books, rules)
    lacking = tuple(rank for rank in needed.named if rank not in have.named)
    clean = have.clean + len(have.named) - (len(needed.named) - len(lacking))
    return Books(
        max(0, needed.clean - clean), max(0, needed.dirty - have.dirty), max(0, needed.wild - have.wild), lacking
    )


def obstacle(state: Round) -> Refusal | None:
    """Why the player to move may not go out, if anything stops them."""
    rules = state.rules
    missing = books_missing(books_among(state.team.melds, rules), state.number, rules)
    if any(missing):
        return Refusal("going-out", f"Your team needs {books_phrase(missing, 'more ')} before anyone may go out.")
    partners = [state.players[seat] for seat in state.seats_of(state.team_of(state.to_move)) if seat != state.to_move]
    if rules.foot_needed == "partners-picked-up" and any(partner.foot for partner in partners):
        return Refusal("partner-in-foot", "You may not go out until your partner has picked up the foot.")
    if rules.foot_needed in ("partners", "team") and not all(partner.has_played_foot for partner in partners):
        return Refusal("partner-in-foot", "You may not go out until your partner has played a turn from the foot.")
    if rules.foot_needed == "team" and not state.player.has_played_foot:
        return Refusal("partner-in-foot", "You must finish one turn in your foot before you may go out.")
    if rules.permission_needed and partners and not state.permission:
        why = "Ask your partner first" if state.permission is None else "Your partner said no"
        return Refusal("asking", f"{why}: you may go out only in a turn when your partner has agreed.")
    return None


def check_may_ask(state: Round) -> None:
    if not state.rules.may_ask_to_go_out or len(state.players) == len(state.teams):
        raise Refusal("asking", "There is no asking at this table. Decide for yourself whether to go out.")
    if state.permission is not None:
        raise Refusal("asking", "You have had your answer for this turn. Ask again on your next.")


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


def check_threes_go_out(state: Round, before: Round) -> None:
    """Where black threes meld only on the way out, the move that lays them must all but empty the foot."""

    def threes(of: Round) -> int:
        return sum(len(meld.cards) for meld in of.team.melds if meld.rank == "3")

    if threes(state) > threes(before) and (state.player.foot or len(state.player.hand) > 1):
        raise Refusal("melding-threes", "Black threes may be melded only as you go out. Lay them last of all.")
