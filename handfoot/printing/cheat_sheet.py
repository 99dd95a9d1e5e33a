"""The cheat sheet: the short form of every statement that has one, with what is looked up most at the top."""

from itertools import chain

from handfoot.engine.rules import USUAL_SEATS
from handfoot.houses.house import House
from handfoot.printing import pictures
from handfoot.printing.model import Band, Fact, Figure, Section, Side
from handfoot.printing.telling import figures_of, in_short, marked, standing
from handfoot.subjects.rulebook import CHAPTERS, form_of

# Each section's points. A point is the ids of the rules that share a bullet.
_POINTS = {
    "opening": ("opening-minimum",),
    "going-out": ("going-out", "last-card", "partner-in-foot", "asking", "round-end empty-stock", "keep-two-cards"),
    "pile": ("taking-the-pile", "pile-pair", "blocked-pile", "pile-before-opening", "stalled-pile"),
    "values": ("card-values",),
    "turn": ("draw", "turn", "discard"),
    "books": ("books", "adding-to-books", "adding-to-melds"),
    "scoring": ("scoring", "book-bonus", "going-out-bonus", "wild-book-bonus", "leftovers", "game-end"),
    "melds": ("melds", "wild-cards wild-limit", "wild-melds"),
    "threes": ("melding-threes", "red-threes", "threes-left"),
    "foot": ("foot",),
    "setting-up": ("object players decks", "deal exact-cut", "first-turn"),
}
_PLACED = {rule_id for points in _POINTS.values() for point in points for rule_id in point.split()}
_UNPLACED = tuple(rule.id for chapter in CHAPTERS for rule in chapter.rules if rule.id not in _PLACED)


def _facts(house: House, *points: str) -> tuple[Fact, ...]:
    return tuple(chain.from_iterable(in_short(point, house) for point in points))


def _section(title: str, part: str, house: House) -> Section:
    return Section(title, _facts(house, *_POINTS[part]))


def opening(house: House) -> Section:
    # Any mark is on the sentence above them.
    tiles = tuple(Figure(*line) for line in standing("opening-minimum", house).lines)
    fixed = [words for words in standing("minimums", house) if words.claim.form == "fixed"]
    tiles = tiles or tuple(Figure("Every round", words.words.card) for words in fixed)
    return _section("Opening (going down)", "opening", house)._replace(tiles=tiles, style="strip")


def going_out(house: House) -> Section:
    by_round = figures_of(standing("going-out", house), house)
    return _section("Going out", "going-out", house)._replace(tiles=pictures.books_needed(house), figures=by_round)


def pile(house: House) -> Section:
    return _section("Picking up the pile", "pile", house)._replace(tiles=pictures.pile(house))


def worth_of_cards(house: House) -> Section:
    title = f"Card values{pictures.values_mark(house)}"
    tiles = (*pictures.worth_of_cards(house), *pictures.threes_left(house))
    return _section(title, "values", house)._replace(tiles=tiles, style="strip")


def _turn(house: House) -> Section:
    section = _section("Your turn", "turn", house)
    if not house.replaced.isdisjoint(_POINTS["turn"]):
        return section
    shown = (pictures.DRAW_PILE,), pictures.meld(house), (pictures.DISCARD_PILE,)
    told = zip((fact for fact in section.facts if not fact.is_note), shown, strict=True)
    steps = (fact._replace(picture=picture) for fact, picture in told)
    return section._replace(facts=(*steps, *(fact for fact in section.facts if fact.is_note)), style="steps")


def _scoring(house: House) -> Section:
    section = _section("Scoring", "scoring", house)
    if "scoring" not in house.replaced:
        return section._replace(figures=figures_of(standing("scoring", house), house))
    # The table went with its rule, but the bonuses have rules of their own.
    bonuses = Fact(marked(standing("book_bonuses rank_bonuses out_bonus", house), "text", house))
    return section._replace(facts=(*section.facts, bonuses) if bonuses.text else section.facts)


def _setting_up(house: House) -> Section:
    section = _section("Setting up", "setting-up", house)
    if house.rules.usual_seats == USUAL_SEATS:
        return section
    # Four in two pairs goes without saying. No other table does.
    table = Fact(marked(standing("player_count six_players eight_players", house), "text", house))
    return section._replace(facts=(table, *section.facts) if table.text else section.facts)


def _rest(house: House) -> tuple[Section, ...]:
    foot = "The foot" if form_of("knee", house.rules) == "none" else "The knee and foot"
    return (
        _turn(house),
        _section("Books", "books", house)._replace(figures=pictures.books(house)),
        _scoring(house),
        _section("Melds and wilds", "melds", house),
        _section("Red and black 3s", "threes", house),
        _section(foot, "foot", house),
        _setting_up(house),
        Section("At the table", _facts(house, *_UNPLACED)),
    )


def band(*sections: Section, columns: int = 1) -> Band:
    return Band(tuple(each for each in sections if each.facts or each.figures or each.tiles), columns)


def _most_looked_up(house: House) -> Side:
    return band(opening(house)), band(going_out(house), pile(house), columns=2), band(worth_of_cards(house))


def one_side(house: House) -> tuple[Side, ...]:
    return ((*_most_looked_up(house), band(*_rest(house), columns=3)),)


def two_sides(house: House) -> tuple[Side, ...]:
    turn, *others = _rest(house)
    *front, _ = _most_looked_up(house)
    # In big type, the 3s would take a second row.
    values = band(worth_of_cards(house)._replace(tiles=pictures.worth_of_cards(house)))
    return (*front, values), (band(turn)._replace(may_move_up=True), band(*others, columns=2))
