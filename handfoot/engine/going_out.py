"""The right to go out."""

from functools import lru_cache

from handfoot.engine.books import Books
from handfoot.engine.errors import Refusal
from handfoot.engine.melds import as_counted, books_among
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.engine.view import Seen


def books_missing(books: Books, round_number: int, rules: Rules) -> Books:
    """Return the books still needed to go out. A spare bonus book counts as a clean one, if it has to be clean."""
    return _missing(rules.books_needed(round_number), as_counted(books, rules), rules.bonus_books_are_clean)


@lru_cache(maxsize=512)
def _missing(needed: Books, have: Books, named_are_clean: bool) -> Books:
    lacking = tuple(rank for rank in needed.named if rank not in have.named)
    spare = len(have.named) - (len(needed.named) - len(lacking))
    clean = have.clean + spare if spare and named_are_clean else have.clean
    missing = Books(
        max(0, needed.clean - clean), max(0, needed.dirty - have.dirty), max(0, needed.wild - have.wild), lacking
    )
    if needed.any_kind:
        return missing._replace(any_kind=max(0, needed.total - have.total - missing.total))
    return missing


def obstacle(state: Round) -> Refusal | None:
    """Return why the player to move may not go out, if anything stops them."""
    rules = state.rules
    missing = books_missing(books_among(state.team.melds, rules), state.number, rules)
    if any(missing):
        return Refusal("going-out", code="books-missing", books=missing)
    return partner_obstacle(state)


def partner_obstacle(state: Seen) -> Refusal | None:
    """Return what stops the player to move from going out, books aside."""
    rules, players, teams = state.rules, state.players, len(state.teams)
    partners = [players[seat] for seat in range(state.to_move % teams, len(players), teams) if seat != state.to_move]
    if rules.foot_needed == "partners-picked-up" and any(partner.foot for partner in partners):
        return Refusal("partner-in-foot", code="partner-not-in-foot")
    if rules.foot_needed in ("partners", "team") and not all(partner.has_played_foot for partner in partners):
        return Refusal("partner-in-foot", code="partner-foot-unplayed")
    if rules.foot_needed == "team" and not players[state.to_move].has_played_foot:
        return Refusal("partner-in-foot", code="own-foot-unplayed")
    if rules.must_ask(len(players), teams) and not state.permission:
        return Refusal("asking", code="partner-not-asked" if state.permission is None else "partner-said-no")
    return None


def check_may_ask(state: Round) -> None:
    if not state.rules.may_ask_to_go_out or len(state.players) == len(state.teams):
        raise Refusal("asking", code="no-asking")
    if state.permission is not None:
        raise Refusal("asking", code="already-asked")


def check_cards_kept(state: Round) -> None:
    """Raise Refusal if a meld or take leaves a player in the foot with fewer cards than they must keep."""
    held = len(state.player.hand)
    if blocked := obstacle(state):
        if held:
            raise Refusal("keep-two-cards", code="one-card-left", obstacle=blocked)
        raise Refusal(blocked.rule, code="no-cards-left", obstacle=blocked)
    if not held and "meld" not in state.rules.ways_out:
        raise Refusal("last-card", code="last-card-melded")
    if held and "discard" not in state.rules.ways_out:
        raise Refusal("last-card", code="last-card-kept")
    # A 3 that is laid aside might be replaced by any card.
    if held and state.rules.never_last and state.player.hand[0] in state.rules.never_last | state.rules.laid_aside:
        raise Refusal("last-card", code="barred-card-kept", kinds=state.rules.never_last_discard)


def check_last_discard(state: Round) -> None:
    if blocked := obstacle(state):
        raise Refusal(blocked.rule, code="last-card-too-soon", obstacle=blocked)
    if "discard" not in state.rules.ways_out:
        raise Refusal("last-card", code="last-card-discarded")
    if state.player.hand[0] in state.rules.never_last:
        raise Refusal("last-card", code="barred-last-card", card=state.player.hand[0])


def check_threes_go_out(state: Round, before: Round) -> None:
    """Raise Refusal if black 3s that meld only on the way out are laid without all but emptying the foot."""

    def threes(of: Round) -> int:
        return sum(len(meld.cards) for meld in of.team.melds if meld.rank == "3")

    if threes(state) > threes(before) and (state.player.foot or len(state.player.hand) > 1):
        raise Refusal("melding-threes", code="threes-only-to-go-out")
