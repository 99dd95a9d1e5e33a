"""Building a round from a record's table, and refusing one that cannot exist."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from handfoot.engine.cards import RANK, Card, Cards
from handfoot.engine.errors import ImpossibleError, Refusal, UnreadableError
from handfoot.engine.game import team_count
from handfoot.engine.laying import surplus_melds
from handfoot.engine.melds import Meld, make_meld
from handfoot.engine.openings import with_openings
from handfoot.engine.pile import is_blocked_by
from handfoot.engine.rules import FEWEST_SEATS, MOST_ROUNDS, MOST_SEATS, USUAL_SEATS, Rules
from handfoot.engine.stacks import with_next_stack
from handfoot.engine.state import Player, Round, Team
from handfoot.engine.stock import lay_threes, shuffler
from handfoot.files import toml
from handfoot.files.tables import about, check_keys, tables_at, typed_at, whole_at
from handfoot.files.toml import Table
from handfoot.notation import supply
from handfoot.notation.cards import Wanted, check_count, parse_cards
from handfoot.wording.words import card_name, counted, listed, rank_plural

MOST_SCORE = 1_000_000
MOST_SEED = 2**63 - 1
MOST_MELDS = 60
MOST_TIMES = 999  # that a team scores one named line in a round
TEAM_KEYS = (
    "name",
    "melds",
    "score",
    "red_threes",
    "black_threes",
    "exact_cuts",
    "opened_first",
    "score_lines",
    "left",
    "out",
)
_PLAYER_KEYS = ("name", "hand", "knee", "foot", "has_played_foot", "has_opened")


def color_matters(wanted: Sequence[Wanted], rules: Rules, *, is_meld: bool, is_left: bool) -> bool:
    """Return whether red and black threes would play or score differently in such a place."""
    open_melds_differ = rules.unfinished_cost["red"] != rules.unfinished_cost["black"]
    one_color_melds = len(rules.meldable_threes) == 2
    if is_meld:
        is_unfinished = rules.short_of_book(len(wanted)) > 0
        return one_color_melds or (bool(rules.meldable_threes) and open_melds_differ and is_unfinished)
    one_color_blocks = is_blocked_by("3H", rules) != is_blocked_by("3S", rules)
    play_differs = rules.laid_aside or one_color_blocks or open_melds_differ or one_color_melds
    return rules.cost["3H"] != rules.cost["3S"] or bool(play_differs and not is_left)


class NamedCards:
    """All the cards that a record names, each list under the name of its place."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._wanted: dict[str, list[Wanted]] = {}
        self.at: dict[str, Cards] = {}

    def read(self, place: str, text: object, *, is_meld: bool = False, is_left: bool = False) -> None:
        with about(place):
            if isinstance(text, list) and all(isinstance(item, str) for item in text):
                text = ", ".join(text)
            if not isinstance(text, str):
                raise UnreadableError(f"Write cards as text in quotes, not as {toml.quoted(text)}.")
            wanted = self._wanted[place] = parse_cards(text, is_meld=is_meld)
            # No decks hold this many, and finding suits for them all would be slow.
            check_count(sum(map(len, self._wanted.values())))
            if color_matters(wanted, self._rules, is_meld=is_meld, is_left=is_left):
                supply.require_colors(wanted)

    def read_team(self, number: int, table: Table) -> None:
        with about(f"team {number}"):
            check_keys(table, TEAM_KEYS)
            melds = typed_at(table, "melds", [])
            if len(melds) > MOST_MELDS:
                raise UnreadableError(f"A team can have {MOST_MELDS} melds at most.")
            laid = []
            for key, name, suits in (("red_threes", "Red 3s", "HD"), ("black_threes", "Black 3s", "SC")):
                count = whole_at(table, key, 0, 0, 99)
                if count and f"3{suits[0]}" not in self._rules.laid_aside:
                    raise ImpossibleError(f"{name} don’t go on the table under these rules. Count them as cards left.")
                laid += [Wanted("3", suits)] * count
        for n, text in enumerate(melds, 1):
            self.read(f"team {number}, meld {n}", text, is_meld=True)
        self._wanted[f"team {number}, 3s laid down"] = laid

    def take_from_decks(self, seats: int) -> list[Card]:
        """Settle every card's suit, and return the cards that nobody named."""
        decks = self._rules.all_cards(seats)
        self.at = dict(zip(self._wanted, supply.pick(list(self._wanted.values()), decks), strict=True))
        used, available = Counter(card for cards in self.at.values() for card in cards), Counter(decks)
        for card in used - available:
            raise _too_many(card, used, available, self._rules.decks_for(seats))
        return list((available - used).elements())

    def team(self, number: int, table: Table, players: int) -> Team:
        melds = [self._meld(f"team {number}, meld {n + 1}") for n in range(len(table.get("melds", [])))]
        with about(f"team {number}"):
            for refusal in surplus_melds(melds, self._rules):
                raise ImpossibleError(refusal.message)
            cuts = whole_at(table, "exact_cuts", 0, 0, 99)
            if cuts > players:
                raise ImpossibleError(f"{counted(players, 'player')} can’t make {cuts} perfect cuts in one round.")
            score = whole_at(table, "score", 0, -MOST_SCORE, MOST_SCORE)
            own_lines, is_first = _own_lines(table, self._rules), typed_at(table, "opened_first", False)
            if is_first and not melds:
                raise ImpossibleError("A team with no melds can’t have opened first.")
        return Team(tuple(melds), score, self.at[f"team {number}, 3s laid down"], cuts, own_lines, is_first)

    def _meld(self, place: str) -> Meld:
        if not self.at[place]:
            raise ImpossibleError(f"{place}: It has no cards.")
        try:
            return make_meld(self.at[place], self._rules)
        except Refusal as refusal:
            raise ImpossibleError(f"{place}: {refusal}") from None


def _own_lines(table: Table, rules: Rules) -> tuple[tuple[str, int], ...]:
    """Return how often a team scored each of the house's named lines. Capitals and spacing are forgiven."""
    names = {name.casefold(): name for name, _ in rules.score_lines}
    given, counts = typed_at(table, "score_lines", {}), {}
    with about("score_lines"):
        for key in given:
            if not (name := names.get(" ".join(key.split()).casefold())):
                known = listed(map(toml.quoted, names.values())) or "none"
                raise ImpossibleError(f"These rules have no line called {toml.quoted(key)}. They have {known}.")
            if name in counts:
                raise UnreadableError(f"{toml.quoted(name)} is given twice.")
            counts[name] = whole_at(given, key, 0, 0, MOST_TIMES)
    return tuple(counts.items())


def _too_many(card: Card, used: Mapping[Card, int], available: Mapping[Card, int], decks: int) -> ImpossibleError:
    kin = [each for each in available if RANK[each] == RANK[card]]
    name = rank_plural(RANK[card])
    if sum(used[each] for each in kin) <= sum(available[each] for each in kin):
        kin, name = [card], f"copies of the {card_name(card)}"
        if RANK[card] == "3" and used["3H"] + used["3D"] > 2 * decks:
            kin, name = ["3H", "3D"], "red 3s"
    named, held = (sum(cards[each] for each in kin) for cards in (used, available))
    return ImpossibleError(f"There are {named} {name} here, and {counted(decks, 'deck')} hold only {held}.")


def round_number(table: Table, rules: Rules) -> int:
    number = whole_at(table, "round", 1, 1, MOST_ROUNDS)
    if number > rules.last_round:
        raise ImpossibleError(
            f"There is no round {number}: these rules have {counted(rules.last_round, 'round')} at most."
        )
    return number


def seating(table: Table, rules: Rules) -> tuple[int, int]:
    """Return the seats and teams: as given, or else the usual table if everything fits, or else one that does."""
    players, teams = len(tables_at(table, "players")), len(tables_at(table, "teams"))
    sides = whole_at(table, "sides", 2, 2, MOST_SEATS) if "sides" in table else None
    if "seats" in table:
        sizes: Sequence[int] = [whole_at(table, "seats", USUAL_SEATS, FEWEST_SEATS, MOST_SEATS)]
    elif players > USUAL_SEATS:
        sizes = [players]
    else:
        sizes = sorted(rules.seatings, key=lambda size: (size != USUAL_SEATS, size))
    fitting = [
        (seats, count)
        for seats in sizes
        for count in ([team_count(rules, seats, sides)] if sides and len(sizes) == 1 else rules.team_counts(seats))
        if seats >= players and count >= teams and sides in (None, count)
    ]
    if not fitting:
        named = f"{counted(sides or teams, 'team')}" + (f" and {counted(players, 'player')}" if players else "")
        raise ImpossibleError(
            f"There are {named} here, and these rules have no table that seats them. Check seats and sides."
        )
    return min(fitting, key=lambda fit: teams > 2 and fit[1] != teams)


def padded(tables: list[Table], length: int) -> list[Table]:
    return [*tables, *({} for _ in range(length - len(tables)))]


def build_position(table: Table, rules: Rules) -> Round:
    seats, sides = seating(table, rules)
    players, teams = padded(tables_at(table, "players"), seats), padded(tables_at(table, "teams"), sides)
    named = NamedCards(rules)
    for key in ("stock", "pile"):
        named.read(key, table.get(key, ""))
    for n, player in enumerate(players, 1):
        with about(f"player {n}"):
            check_keys(player, _PLAYER_KEYS)
        for key in filter(player.__contains__, ("hand", "knee", "foot")):
            named.read(f"player {n}, {key}", player[key])
    for n, team in enumerate(teams, 1):
        named.read_team(n, team)
        if team.keys() & {"left", "out"}:
            raise UnreadableError(f"team {n}: left and out describe a finished round. Score this record instead.")
    number, seed = round_number(table, rules), whole_at(table, "seed", 0, -MOST_SEED, MOST_SEED)
    unnamed = named.take_from_decks(seats)
    shuffler(seed, number).shuffle(unnamed)
    undealt = iter(unnamed)
    state = Round(
        rules,
        number,
        seed,
        tuple(_player(n, player, named, undealt, rules.stacks_in(number)) for n, player in enumerate(players, 1)),
        tuple(named.team(n, team, seats // sides) for n, team in enumerate(teams, 1)),
        stock=(*named.at["stock"], *undealt),
        pile=named.at["pile"],
        to_move=whole_at(table, "to_move", 1, 1, seats) - 1,
    )
    unopened = [seat for seat, player in enumerate(players) if not typed_at(player, "has_opened", True)]
    check_one_opened_first(state.teams)
    state = with_openings(state, unopened)
    return lay_threes(state._replace(phase="play")) if typed_at(table, "drawn", False) else state


def check_one_opened_first(teams: Iterable[Team]) -> None:
    if sum(team.opened_first for team in teams) > 1:
        raise ImpossibleError("Only one team opens first in a round. Mark only that one.")


def _player(
    number: int, table: Mapping[str, Any], named: NamedCards, undealt: Iterator[Card], sizes: Mapping[str, int]
) -> Player:
    def cards(key: str, size: int) -> Cards:
        if key in table:
            return named.at[f"player {number}, {key}"]
        if len(dealt := tuple(islice(undealt, size))) < size:
            raise ImpossibleError(f"Too few cards are left unnamed to deal player {number}'s {key}.")
        return dealt

    hand, foot = cards("hand", sizes["hand"]), cards("foot", sizes["foot"])
    knee = cards("knee", sizes["knee"] if foot else 0)
    if knee and not (foot and sizes["knee"]):
        raise ImpossibleError(
            f"Player {number} can’t have a knee: these rules have none, or the foot is already picked up."
        )
    if foot and not hand:
        return with_next_stack(Player(hand, foot, knee=knee))
    return Player(hand, foot, not foot and typed_at(table, "has_played_foot", True), knee)
