"""“Teach a new player”: the game in the order that a newcomer needs it, to be read aloud."""

from handfoot.houses.house import House
from handfoot.printing import pictures
from handfoot.printing.model import FACE_DOWN, Band, Fact, Figure, Heap, Section, Side
from handfoot.printing.telling import marked, replacements, standing
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.rulebook import RULES, form_of
from handfoot.wording.pictures import laid, smallest

_ADVICE = "Read each step aloud and show it with real cards. Then play one round with every hand face up."
_DISCARD_LIMITS = " ".join(each.id for each in RULES["discard"].statements if each.id != "discard_ends_turn")


def _step(title: str, house: House, *told: tuple[str, str], tiles: tuple[Figure, ...] = ()) -> Section:
    """Return a step. What is told is pairs of some rules' or statements' ids and the place that they are worded for."""
    facts: list[Fact] = []
    for each, place in ((each, place) for ids, place in told for each in ids.split()):
        notes = replacements([each if each in RULES else STATEMENTS[each].rule], house)
        facts += (note for note in notes if note not in facts)
        if text := marked(standing(each, house), place, house):
            runs_on = facts and not facts[-1].is_note
            facts.append(Fact(f"{facts.pop().text} {text}" if runs_on else text))
    return Section(title, tuple(facts), tiles=tiles, style="prose")


def _stacks(house: House) -> tuple[Figure, ...]:
    later = ("Foot",) if form_of("knee", house.rules) == "none" else ("Knee", "Foot")
    hand = Figure("Hand", picture=pictures.fan("5D", "9S", "9H", "QC", "KH"))
    waiting = (Figure(name, picture=(Heap((FACE_DOWN,), "stack"),)) for name in later)
    return () if "deal" in house.replaced else (hand, *waiting)


def _turn(house: House) -> tuple[Figure, ...]:
    steps = {"Draw": (pictures.DRAW_PILE,), "Meld": pictures.meld(house), "Discard": (pictures.DISCARD_PILE,)}
    is_ours = house.replaced.isdisjoint(("draw", "turn", "discard", "melds"))
    return tuple(Figure(name, picture=picture) for name, picture in steps.items() if is_ours)


def _melds(house: House) -> tuple[Figure, ...]:
    if not house.replaced.isdisjoint(("melds", "wild-cards", "wild-limit")):
        return ()
    r = house.rules
    tried = {"A meld": smallest("K", r), "With a wild": (*smallest("8", r)[1:], "2H")}
    allowed = (Figure(name, picture=pictures.fan(*cards)) for name, cards in tried.items() if laid(r, cards).allowed)
    return *allowed, Figure("Not a meld", picture=(Heap(("5H", "6H", "7H"), "barred"),))


def teaching_side(house: House) -> Side:
    books = tuple(book._replace(caption="", value="") for book in pictures.books(house)[:2])
    values = pictures.bare_values(house)
    going_out = [("stack_earned foot_picked_up", "text"), ("going-out", "minute")]
    if form_of("books_to_go_out", house.rules) == "varying":
        going_out.append(("books_in_round_one", "answer"))
    going_out.append(("partner-in-foot asking", "short"))
    steps = (
        _step("Your cards", house, ("deal", "minute"), tiles=_stacks(house)),
        _step("Your turn", house, ("draw turn discard", "minute"), (_DISCARD_LIMITS, "short"), tiles=_turn(house)),
        _step(
            "Make melds",
            house,
            ("melds wild-cards", "minute"),
            ("wild-limit melding-threes red-threes", "short"),
            tiles=_melds(house),
        ),
        _step("Count your first melds", house, ("opening-minimum", "minute"), ("card-values", "short"), tiles=values),
        _step("Grow them into books", house, ("books book-bonus", "minute"), tiles=books),
        _step(
            "The discard pile",
            house,
            ("take_instead", "text"),
            ("taking-the-pile pile-pair blocked-pile", "short"),
            tiles=pictures.pile(house),
        ),
        _step("Play your foot, and go out", house, *going_out, tiles=pictures.books_needed(house, in_round_one=True)),
        _step(
            "Add up", house, ("card-values scoring threes-left game-end", "minute"), tiles=pictures.threes_left(house)
        ),
    )
    numbered = [step._replace(title=f"{n}. {step.title}") for n, step in enumerate(steps, 1)]
    aim = _step("", house, ("aim", "text"))
    opening = aim._replace(facts=(*aim.facts, Fact(_ADVICE, "To teach it:")))
    return Band((opening,)), *(Band(pair, 2) for pair in zip(numbered[::2], numbered[1::2], strict=True))
