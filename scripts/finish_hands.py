"""Have the computer finish the example hands that ask for it, and keep its moves: `python -m scripts.finish_hands`."""

from collections.abc import Iterator
from pathlib import Path

from handfoot.engine.cards import RED_THREES, WILDS
from handfoot.engine.errors import InputError
from handfoot.files import resources
from handfoot.hands.file import Hand, all_hands
from handfoot.hands.finishes import FILE, Finish
from handfoot.hands.measures import lead_of
from handfoot.hands.story import Story, fit, is_offered
from handfoot.houses import main_houses
from handfoot.houses.house import House
from handfoot.notation.moves import move_text

MOST_SEEDS = 300
PARTNER = 2
CLEAR_WIN = 300
MOST_CARDS_TO_GO_OUT_WITH = 4


def needs_no_note(story: Story) -> bool:
    """Return whether the partner goes out from a few last cards, to a clear win, leaving no wild or red 3 in hand."""
    partner, you = story.steps[-2].state.players[PARTNER], story.end.players[0]
    is_partner_out = story.end.out is not None and story.end.out.seat == PARTNER
    is_expected = not (partner.foot or you.foot) and len(partner.hand) <= MOST_CARDS_TO_GO_OUT_WITH
    is_blameless = WILDS.union(RED_THREES).isdisjoint(you.hand)
    return is_partner_out and is_expected and is_blameless and lead_of(story.end) >= CLEAR_WIN


def finish_for(hand: Hand, house: House) -> Finish:
    """Return the first shuffle of the unseen cards under which every note holds, and the finish is a plain one."""
    fault = "None of them ends plainly."
    for seed in range(MOST_SEEDS):
        try:
            story = fit(hand, house, Finish(seed))
        except InputError as error:
            fault = str(error)
            continue
        if needs_no_note(story):
            start = story.steps[-sum("computer" in step for step in hand.steps) - 1].state
            return Finish(seed, [move_text(move) for move, _ in Finish().played(start)])
    raise SystemExit(f"No shuffle finishes {hand.id} under {house.name}. {fault}")


def lines() -> Iterator[str]:
    yield "# Written by `python -m scripts.finish_hands`."
    for hand in all_hands():
        for house in main_houses():
            if any("computer" in step for step in hand.steps) and is_offered(hand, house):
                seed, moves = finish_for(hand, house)
                yield f'\n[{hand.id}.{house.id}]\nseed = {seed}\nmoves = "{"; ".join(moves or ())}"'


if __name__ == "__main__":
    Path(resources.CONTENT, FILE).write_text("\n".join(lines()) + "\n", encoding="utf-8")
