"""Have the computer finish the example hands that ask for it, and keep its moves: `python -m scripts.finish_hands`."""

from collections.abc import Iterator
from pathlib import Path

from handfoot.engine.errors import InputError
from handfoot.files import resources
from handfoot.hands.file import Hand, all_hands
from handfoot.hands.finishes import FILE, Finish
from handfoot.hands.measures import lead_of
from handfoot.hands.story import fit, is_offered
from handfoot.houses import all_built_in
from handfoot.houses.house import House
from handfoot.notation.moves import move_text

MOST_SEEDS = 300


def finish_for(hand: Hand, house: House) -> Finish:
    """Return the first shuffle of the unseen cards under which every note holds, and the reader's partner goes out."""
    fault = "Your partner never goes out with the better score."
    for seed in range(MOST_SEEDS):
        try:
            story = fit(hand, house, Finish(seed))
        except InputError as error:
            fault = str(error)
            continue
        if story.end.out and story.end.out.seat == 2 and lead_of(story.end) > 0:
            start = story.steps[-sum("computer" in step for step in hand.steps) - 1].state
            return Finish(seed, [move_text(move) for move, _ in Finish().played(start)])
    raise SystemExit(f"No shuffle finishes {hand.id} under {house.name}. {fault}")


def lines() -> Iterator[str]:
    yield "# Written by `python -m scripts.finish_hands`."
    for hand in all_hands():
        for house in all_built_in():
            if any("computer" in step for step in hand.steps) and is_offered(hand, house):
                seed, moves = finish_for(hand, house)
                yield f'\n[{hand.id}.{house.id}]\nseed = {seed}\nmoves = "{"; ".join(moves or ())}"'


if __name__ == "__main__":
    Path(resources.CONTENT, FILE).write_text("\n".join(lines()) + "\n", encoding="utf-8")
