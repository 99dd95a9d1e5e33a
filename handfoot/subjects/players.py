"""The aim of the game, and who plays with whom."""

from handfoot.engine.rules import FEWEST_SEATS, MOST_SEATS, SIX_SEATS, USUAL_SEATS, Rules
from handfoot.subjects.dealing import has_knee
from handfoot.subjects.kinds import FLAG, SomeOf, one_of
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim

OBJECT = Rule("object", "The aim of the game", "object goal overview basics how to play")
PLAYERS = Rule("players", "Players and teams", "partners partnership seating alone singles two three five six people")
RULES = (OBJECT, PLAYERS)

OBJECT.says(
    "aim",
    "Score points by laying down sets of matching cards, called melds. A big enough meld is a book, and earns a bonus.",
)


@OBJECT.statement(
    two="In each round of the game, you play through two stacks of cards: your hand, then your foot. "
    "Using up both is going out, and ends the round.",
    three="In each round of the game, you play through three stacks of cards: your hand, your knee and your foot. "
    "Using up all three is going out, and ends the round.",
)
def stacks(r: Rules) -> Finding:
    return "three" if has_knee(r) else "two"


@PLAYERS.topic(
    "Players",
    Option("table_sizes", SomeOf(tuple(range(FEWEST_SEATS, MOST_SEATS + 1)), 1), [2, 3, 4, 5, 6], "How many can play?"),
    sizes=Form("The game is for {sizes:span} players.", row="{sizes:span}"),
)
def player_count(r: Rules) -> Finding:
    return claim("sizes", sizes=r.table_sizes)


@PLAYERS.topic(
    "There are never partners",
    Option("always_alone", FLAG, False, "Does everyone always play alone?"),
    usual="no",
    yes=Form(
        "Everyone plays alone, with their own melds and score. “Your team” means just you.",
        "Everyone plays alone: “your team” is just you.",
    ),
)
def no_partners(r: Rules) -> Finding:
    return not r.has_partners


PLAYERS.says(
    "four_in_pairs",
    "Four play as two teams, with partners facing each other.",
    when=lambda r: r.has_partners and USUAL_SEATS in r.table_sizes,
)


@PLAYERS.topic(
    "Teams at a table of six",
    Option(
        "six_play_as",
        one_of(two_teams="Two teams of three", three_pairs="Three pairs"),
        "two-teams",
        "How do six split up? Eight follow suit.",
        shown=lambda r: r.has_partners and {SIX_SEATS, MOST_SEATS} & {*r.table_sizes},
    ),
    two_teams=Form(
        "Six play as two teams of three, in every other seat.",
        answer="Two teams of three, sitting in every other seat.",
    ),
    three_pairs=Form("Six play as three pairs, with partners facing each other.", answer="Three teams of two."),
    alone=Form(answer="Neither: everyone plays alone."),
    not_seated=Form(answer="Neither: these rules are for {sizes:span} players."),
)
def six_players(r: Rules) -> Finding:
    if SIX_SEATS not in r.table_sizes:
        return claim("not_seated", sizes=r.table_sizes)
    return r.six_play_as if r.has_partners else "alone"


@PLAYERS.statement(two_teams="Eight play as two teams of four.", pairs="Eight play as four pairs.")
def eight_players(r: Rules) -> Finding:
    if r.has_partners and MOST_SEATS in r.table_sizes:
        return "two_teams" if r.six_play_as == "two-teams" else "pairs"
    return None


@PLAYERS.topic(
    "Four or six can play without partners",
    Option("may_play_alone", FLAG, False, "May four or six play without partners?"),
    yes="If you like, everyone can play alone instead.",
)
def partners_optional(r: Rules) -> Finding:
    return r.may_play_alone if r.has_partners else None


@PLAYERS.statement(sizes="With {sizes:or-words}, each player is a team of one.", rests_on="player_count")
def lone_tables(r: Rules) -> Finding:
    sizes = tuple(seats for seats in r.table_sizes if r.team_counts(seats) == (seats,))
    return claim("sizes", sizes=sizes) if sizes and r.has_partners else None


PLAYERS.says("team_shares", "A team shares its melds and its score.", when=lambda r: r.has_partners)
