"""A hand fitted to a house: every move played by the engine, and every note held to its position."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from handfoot.engine.errors import ImpossibleError, InputError, Refusal
from handfoot.engine.moves import Move
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.files.tables import about
from handfoot.files.toml import Table
from handfoot.hands.dealing import stacked_deal
from handfoot.hands.file import Hand
from handfoot.hands.finishes import Finish, stored_finish
from handfoot.hands.measures import Scene
from handfoot.hands.script import SEATS, move_of, pick, read_deeds, read_kinds
from handfoot.hands.templates import Filler
from handfoot.houses import is_main, main_houses
from handfoot.houses.house import House
from handfoot.lessons.content import HANDS_FOLDER
from handfoot.lessons.example import cards_of, play_expecting
from handfoot.views.html import Html
from handfoot.views.look import Look, what_changed

# Every hand seats two teams of two, with a hand and a foot each, and melds and books of the usual sizes.
_USUAL_TABLE = "four_in_pairs, not knee, stack_earned = nothing, not must_agree, book.size = 7, smallest_meld.size = 3"
_ZONES = ("stock", "pile", "foot", "hand", "status")
LEAST_QUESTIONS = 3


class Step(NamedTuple):
    say: Html
    state: Round
    look: Look
    label: str = ""  # with the verdict, on a choice
    verdict: str = ""
    choices: Sequence["Step"] = ()  # on a question. The best of them is also the hand's next step.


class Story(NamedTuple):
    hand: Hand
    house: House
    steps: Sequence[Step]
    moral: Html

    @property
    def end(self) -> Round:
        return self.steps[-1].state


def story_for(hand: Hand, house: House) -> Story:
    """Return the hand under this house if it holds there, and otherwise under the first main one where it does.

    Under a built-in house a false note is an error. No author can foresee every family's rules.
    """
    if is_offered(hand, house):
        if is_main(house):
            return fit(hand, house, stored_finish(hand.id, house.id))
        with suppress(InputError):
            return fit(hand, house, Finish())
    return story_for(hand, next(other for other in main_houses() if is_offered(hand, other)))


def is_about(hand: Hand, house: House) -> bool:
    """Return whether the hand's idea has a place under the house."""
    return Filler(house.rules, hand.cases).holds(hand.when)


def is_offered(hand: Hand, house: House) -> bool:
    return Filler(house.rules, {}).holds(_USUAL_TABLE) and is_about(hand, house)


def fit(hand: Hand, house: House, finish: Finish) -> Story:
    """Play the hand and all its choices. A fault names its file, house, step and cause."""
    with about(f"{HANDS_FOLDER}/{hand.id}.toml, under {house.name}"):
        teller = _Teller(hand, Filler(house.rules, hand.cases), finish)
        steps = list(teller.steps())
        if not teller.state.is_over:
            raise ImpossibleError("The round does not reach its end.")
        if sum(bool(step.choices) for step in steps) < LEAST_QUESTIONS:
            raise ImpossibleError(f"A hand asks at least {LEAST_QUESTIONS} questions.")
        with about("ending"):
            moral = teller.told(hand.ending, teller.scene(())).say
        return Story(hand, house, steps, moral)


@contextmanager
def _no_refusal() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise ImpossibleError(f"It is refused under {refusal.rule}: {refusal}") from None


class _Teller:
    def __init__(self, hand: Hand, filler: Filler, finish: Finish) -> None:
        self.filler, self.finish = filler, finish
        self.tables = [(n, step) for n, step in enumerate(hand.steps, 1) if filler.holds(step.get("when", ""))]
        self.named: dict[str, Round] = {}
        self.rest: list[tuple[Move, Round]] = []  # of the computer's finish
        main_line = [each for _, step in self.tables for each in (step, *self._best(step))]
        deeds = [deed for table in main_line for deed in read_deeds(filler.fill(table.get("play", "")))]
        with about("the deal"), _no_refusal():
            self.state = stacked_deal(hand, deeds, filler, finish.seed)

    def _choices(self, step: Table) -> list[Table]:
        return [choice for choice in step.get("choices", ()) if self.filler.holds(choice.get("when", ""))]

    def _best(self, step: Table) -> list[Table]:
        return [choice for choice in self._choices(step) if choice["verdict"] == "best"]

    def steps(self) -> Iterator[Step]:
        for n, table in self.tables:
            with about(f"step {n}"), _no_refusal():
                step = self._by_computer(table) if "computer" in table else self._scripted(table)
                self.state = step.state
                choices = [self._choice(choice) for choice in self._choices(table)]
                if "choices" in table and (len(self._best(table)) != 1 or len(choices) < 2):
                    raise ImpossibleError("A question needs two choices or more, and exactly one of them the best.")
            yield step._replace(choices=choices)
            for choice in choices:
                if choice.verdict == "best":
                    self.state = choice.state
                    yield choice

    def scene(self, played: Iterable[tuple[Move, Round]]) -> Scene:
        pairs = list(played)
        return Scene((self.state, *(state for _, state in pairs)), tuple(move for move, _ in pairs), self.named)

    def _choice(self, table: Table) -> Step:
        label = self.filler.fill(table.get("label", ""))
        with about(f"“{label}”"), _no_refusal():
            if (table["verdict"] == "refused") != ("refused" in table):
                raise ImpossibleError("A refused choice, and no other, names the rule that refuses it.")
            step = self._scripted(table)
        if "name" in table:
            self.named[table["name"]] = step.state
        return step._replace(label=label, verdict=table["verdict"])

    def _scripted(self, table: Table) -> Step:
        deeds = list(read_deeds(self.filler.fill(table.get("play", ""))))
        state, played = self.state, []
        for deed in deeds[:-1] if "refused" in table else deeds:
            move = move_of(deed, state)
            state = play(state, move)
            played.append((move, state))
        if "refused" not in table:
            return self.told(table, self.scene(played))
        move = move_of(deeds[-1], state)
        play_expecting(state, move, table["refused"])
        return self.told(table, self.scene(played))._replace(look=Look(cards_of(move), whole=True))

    def _by_computer(self, table: Table) -> Step:
        """Play up to the turn in which someone goes out, or else to the end."""
        self.rest = self.rest or list(self.finish.played(self.state))
        count = len(self.rest)
        if table["computer"] == "to the last turn":
            starts = [n for n, (_, state) in enumerate(self.rest, 1) if state.phase == "draw" and not state.out]
            count = max(starts, default=0)
        played, self.rest = self.rest[:count], self.rest[count:]
        return self.told(table, self.scene(played))

    def told(self, table: Table, scene: Scene) -> Step:
        filler = self.filler._replace(measure=scene.measure)
        if clause := filler.failing(table["assumes"]):
            raise ImpossibleError(f"Its words assume “{clause}”, which does not hold.")
        look = what_changed(scene.before, scene.now)
        is_set_out = table.get("show") == "leftovers"
        if "show" in table and not is_set_out:
            look = _shown(filler.fill(table["show"]), scene.now)
        return Step(filler.html(table["say"]), scene.now, look._replace(whole=not is_set_out))


def _shown(text: str, state: Round) -> Look:
    """Return what a step lights up: zones, seats, `ours K`, `theirs K` and cards in the hand, between semicolons."""
    cards: list[str] = []
    melds: set[tuple[int, int]] = set()
    zones = set()
    for part in filter(None, map(str.strip, text.split(";"))):
        word, *ranks = part.split()
        if word in ("ours", "theirs"):
            team = int(word == "theirs")
            melds |= {(team, n) for n, meld in enumerate(state.teams[team].melds) if meld.rank in ranks}
        elif word in SEATS:
            zones.add(f"seat-{SEATS.index(word)}")
        elif word in _ZONES:
            zones.add(word)
        else:
            cards += read_kinds(part)
    return Look(pick(tuple(cards), list(state.players[0].hand)), frozenset(melds), frozenset(zones))
