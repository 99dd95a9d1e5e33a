"""Questions about the game as a whole, and who plays with whom."""

from handfoot.answers.premises import PARTNERS
from handfoot.answers.question import About
from handfoot.engine.rules import FEWEST_SEATS, SIX_SEATS, Rules
from handfoot.subjects.players import OBJECT, PLAYERS, lone_tables
from handfoot.subjects.statement import Finding, claim, claims_in

_NOT_SEATED = "No. These rules are for {sizes:span} players."
_TRY_OTHERS = f"{_NOT_SEATED} Other sets of rules on this site seat more, or fewer."

about = About(OBJECT)
about.quote("how-to-play", "How do you play, in a few words?", "aim turn_order stacks game_length")
about.restate(
    "like-canasta",
    "How does this differ from Canasta?",
    "stacks",
    two="The big difference is the foot: a second stack of cards, which you play after your hand.",
    three="The big difference is the knee and the foot: two more stacks of cards, which you play after your hand.",
).then("usual_decks cards_drawn pile_taken block_ends pile_frozen red_threes_aside called_a_book books_to_go_out")
about.suggest(
    "tips",
    "What is a good strategy?",
    "Keep wilds off the melds you need clean, and spend them to get into your foot. "
    "Don’t sit on cards that cost a lot.",
).then("book_bonuses red_three_caught")


def _two_play(r: Rules) -> Finding:
    if FEWEST_SEATS in r.seatings:
        return claim("yes", count=r.decks_for(FEWEST_SEATS))
    return claim("no", sizes=tuple(r.seatings))


def _odd_numbers_play(r: Rules) -> Finding:
    seated = [seats for seats in (3, 5) if seats in r.seatings]
    if len(seated) == 1:
        return claim("one", seats=seated[0])
    return "yes" if seated else claim("no", sizes=tuple(r.seatings))


def _play_alone(r: Rules) -> Finding:
    if not r.has_partners or r.may_play_alone:
        return "yes"
    return [claim("some", **each.figures) for each in claims_in(lone_tables(r))] or "no"


about = About(PLAYERS)
about.restate("how-many-players", "How many can play?", "player_count", sizes="{sizes:span} players.").then(
    "no_partners four_in_pairs lone_tables"
)
about.ask(
    "two-players",
    "Can two people play?",
    _two_play,
    yes="Yes. Use {count:deck}. Each of you is a team of one, and the rules are otherwise the same.",
    no=_TRY_OTHERS,
).resting_on("player_count decks_for_four decks_at_other_tables")
about.ask(
    "odd-players",
    "Can three or five people play?",
    _odd_numbers_play,
    yes="Yes. Each player is a team of one, with their own melds and score.",
    one="Only {seats:words}. Each player is then a team of one, with their own melds and score.",
    no=_TRY_OTHERS,
).resting_on("player_count")
about.quote("six-players", "Do six play as two teams or three?", "six_players")
about.ask(
    "eight-players",
    "Can seven, eight or more play?",
    lambda r: claim("yes" if max(r.seatings) > SIX_SEATS else "no", sizes=tuple(r.seatings)),
    yes="Yes. These rules are for {sizes:span} players.",
    no=f"{_NOT_SEATED} A bigger crowd can split into two tables.",
).resting_on("player_count").then("eight_players")
about.ask(
    "without-partners",
    "Can we play without partners?",
    _play_alone,
    yes="Yes. Each player is then a team of one, with their own melds and score.",
    some="Only with {sizes:or-words} players. Otherwise these rules have you play in teams.",
    no="No. These rules are for teams.",
).resting_on("partners_optional player_count")

about = About(PLAYERS, PARTNERS)
about.settle(
    "partners-sit",
    "Do partners sit across from each other?",
    "Yes. With four players, partners face each other. At any table, partners never sit side by side.",
)
about.settle(
    "shared-melds",
    "Do partners share their melds and their score?",
    "Yes. A team has one set of melds and one score. Each player has their own hand and foot.",
)
about.suggest(
    "pick-partners",
    "How do we choose partners?",
    "Just agree, or have everyone draw a card: the highest cards play together, and so do the lowest.",
).then("team_shares")
