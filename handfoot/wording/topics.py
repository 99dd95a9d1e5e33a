"""The points on which houses can differ. Each is one row of the comparison, and one vote."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from handfoot.engine.rules import SIX_SEATS, USUAL_SEATS, Rules
from handfoot.engine.words import capital, listed, points, signed
from handfoot.wording import phrases
from handfoot.wording.phrases import by_round, has_minimum, has_pile, minus

Brief = Callable[[Rules], str]


class Topic(NamedTuple):
    rule: str
    label: str
    options: tuple[str, ...]
    say: Brief
    arises: Callable[[Rules], object]
    usual: str  # for a rule that no built-in house has, the answer that goes without saying

    def brief(self, rules: Rules) -> str:
        """The house's answer in a few words. Empty where the question cannot arise."""
        return self.say(rules) if self.arises(rules) else ""

    def matters_to(self, rules: Rules) -> bool:
        return self.brief(rules) not in ("", self.usual)


# By the name of each topic's first option.
TOPICS: dict[str, Topic] = {}


def _topic(
    rule: str,
    label: str,
    options: str,
    say: Brief | Mapping[object, str],
    arises: Callable[[Rules], object] = lambda r: True,
    usual: str = "",
) -> None:
    names = tuple(options.split())
    brief = (lambda r: say[getattr(r, names[0])]) if isinstance(say, Mapping) else say
    TOPICS[names[0]] = Topic(rule, label, names, brief, arises, usual)


def _extra_decks(r: Rules) -> str:
    others = [seats for seats in sorted(r.table_sizes) if r.decks_for(seats) != r.decks]
    return listed(f"{signed(r.decks_for(seats) - r.decks)} for {seats} players" for seats in others) or "No change"


def _pile_cards(r: Rules) -> str:
    return {"never": "Never taken", "all": "The whole pile", "some": f"The top {r.pile_cards}"}[r.pile_pickup]


def _wild_book(r: Rules) -> str:
    return points(r.wild_book_bonus) + (", or counts as the clean book if you have none" * r.wild_book_stands_in)


def _out_bonus(r: Rules) -> str:
    if r.meld_out_bonus == r.discard_out_bonus:
        return by_round(r.meld_out_bonus) if any(r.meld_out_bonus) else "None"
    return f"{by_round(r.meld_out_bonus)} by melding, {by_round(r.discard_out_bonus)} by discarding"


def _reshuffles(r: Rules) -> str:
    named = {None: "Reshuffle as often as needed", 0: "The round ends", 1: "Reshuffle once"}
    return named.get(r.reshuffles, f"Reshuffle up to {r.reshuffles} times")


def _or_none(amount: int) -> str:
    return points(amount) if amount else "None"


def _cuts(r: Rules) -> bool:
    return r.dealing == "cut"


_YES_NO: Mapping[object, str] = {True: "Yes", False: "No"}

_topic("players", "Players", "table_sizes", phrases.table_sizes)
_topic(
    "players",
    "Teams at a table of six",
    "six_play_as",
    {"two-teams": "Two teams of three", "three-pairs": "Three pairs"},
    lambda r: max(r.table_sizes) >= SIX_SEATS and not r.always_alone,
)
_topic("players", "Four or six may play without partners", "may_play_alone", _YES_NO, lambda r: not r.always_alone)
_topic("players", "There are never partners", "always_alone", _YES_NO, usual="No")
_topic("decks", "Decks for four players", "decks", lambda r: str(r.decks))
_topic("decks", "Jokers in each deck", "jokers", lambda r: str(r.jokers), usual="2")
_topic("decks", "Decks at other tables", "extra_decks", _extra_decks, lambda r: r.table_sizes != (USUAL_SEATS,))
_topic(
    "card-values",
    "Card values",
    "card_values",
    lambda r: "; ".join(
        f"{phrases.band_short(shown)}: {value}"
        for ranks, value in phrases.value_bands(r)
        if (shown := tuple(rank for rank in ranks if rank != "3"))
    ),
)
_topic("deal", "Cards in hand and foot", "hand_size foot_size", lambda r: f"{r.hand_size} and {r.foot_size}")
_topic("deal", "A third stack, the knee", "knee_size", lambda r: _or_none(r.knee_size), usual="None")
_topic("deal", "Who deals", "dealing", {"cut": "Each cuts their own", "dealer": "A dealer"})
_topic(
    "deal",
    "Passing the stacks",
    "passing",
    {"both-ways": "One left, one right", "foot-left": "The foot goes left"},
    _cuts,
)
_topic(
    "deal",
    "Which stack is the hand",
    "hand_choice",
    {"blind": "Choose blind", "bottom-card": "The higher bottom card", "top-card": "Choose by the top cards"},
    lambda r: _cuts(r) and r.hand_size == r.foot_size,
)
_topic("exact-cut", "Exact cut bonus", "exact_cut_bonus", lambda r: _or_none(r.cut_bonus))
_topic("first-turn", "Who starts", "first_player", {"high-card": "High card", "first-cut": "Whoever cut first"})
_topic("first-turn", "A card is turned up", "first_card_up", _YES_NO)
_topic(
    "first-turn",
    "Buried if turned up first",
    "first_card_refused",
    lambda r: capital(phrases.refused_first_cards(r)) or "Nothing",
    lambda r: r.first_card_up,
    usual="Nothing",
)
_topic("draw", "Cards drawn", "draw", lambda r: by_round(r.draw))
_topic(
    "melds",
    "Smallest meld",
    "meld_size meld_naturals",
    lambda r: f"{r.meld_size} cards, {r.meld_naturals} of them natural",
)
_topic(
    "wild-limit", "Most wilds in a meld", "max_wilds", lambda r: "No limit" if r.max_wilds is None else str(r.max_wilds)
)
_topic(
    "wild-limit",
    "Naturals must outnumber wilds",
    "wild_ratio",
    {"any": "No", "equal": "They must at least equal them", "fewer": "Yes", "half": "Yes, two to one"},
)
_topic("wild-melds", "Melds of wilds only", "wild_melds", _YES_NO)
_topic("opening-minimum", "Points to open", "opening_minimums opening_scores", phrases.minimums_brief)
_topic("opening-minimum", "The minimum must be beaten", "opening_must_exceed", _YES_NO, has_minimum, usual="No")
_topic(
    "opening-minimum", "Book bonuses count towards opening", "opening_counts_books", _YES_NO, has_minimum, usual="No"
)
_topic(
    "adding-to-melds",
    "A second meld of a rank",
    "second_meld",
    {"after-book": "Once the first is a book", "never": "Never"},
    usual="Once the first is a book",
)
_topic("books", "Cards in a book", "book_size", lambda r: str(r.book_size))
_topic("adding-to-books", "Naturals may go on a book", "books_grow", _YES_NO)
_topic(
    "adding-to-books",
    "Wilds may go on a book",
    "wilds_on_book",
    {"any": "Yes", "dirty": "Only a dirty one", "none": "No"},
    lambda r: r.books_grow,
)
_topic(
    "melding-threes",
    "Threes may be melded",
    "threes_meld",
    {"any": "Yes", "black": "Only black ones", "black-to-go-out": "Only black ones, to go out", "none": "No"},
)
_topic(
    "melding-threes",
    "A black three in an unfinished meld",
    "open_black_three_penalty",
    lambda r: minus(r.open_black_three_penalty) if r.open_black_three_penalty else "No penalty",
    lambda r: r.threes_meld != "none",
    usual="No penalty",
)
_topic(
    "melding-threes",
    "Black threes are laid and replaced",
    "black_threes_laid black_three_bonus",
    lambda r: f"Yes, for {points(r.black_three_bonus)}" if r.black_threes_laid else "No",
    usual="No",
)
_topic(
    "melding-threes", "A melded three", "three_value", lambda r: str(r.three_value), lambda r: r.threes_meld != "none"
)
_topic("red-threes", "Red threes are laid and replaced", "red_threes_laid", _YES_NO)
_topic(
    "red-threes",
    "A red three laid",
    "red_three_bonus",
    lambda r: signed(r.red_three_bonus),
    lambda r: r.red_threes_laid,
)
_topic(
    "red-threes",
    "A red three in an unfinished meld",
    "open_red_three_penalty",
    lambda r: minus(r.open_red_three_penalty) if r.open_red_three_penalty else "No penalty",
    lambda r: r.threes_meld == "any" and not r.red_threes_laid,
)
_topic(
    "red-threes",
    "A set of red threes",
    "red_three_set_bonus red_three_set",
    lambda r: f"{signed(r.red_three_set_bonus)} for {r.red_three_set}" if r.red_three_set_bonus else "No bonus",
    lambda r: r.red_threes_laid,
    usual="No bonus",
)
_topic("taking-the-pile", "Cards taken from the pile", "pile_pickup pile_cards", _pile_cards)
_topic(
    "taking-the-pile",
    "If the pile is short",
    "short_pile",
    {"take": "Take what is there", "top-up": "Draw the rest from the stock", "refuse": "It cannot be taken"},
    lambda r: r.pile_pickup == "some",
)
_topic(
    "pile-pair",
    "A pair is needed for the pile",
    "pile_needs",
    {
        "pair": "Yes",
        "pair-or-meld": "Unless the top card fits a meld",
        "any-meld": "No, but meld the top card at once",
        "nothing": "No",
    },
    has_pile,
)
_topic(
    "blocked-pile",
    "A three blocks the pile",
    "three_blocks",
    {"any": "Yes", "black": "Only a black one", "red": "Only a red one", "none": "No"},
    has_pile,
)
_topic("blocked-pile", "A wild blocks the pile", "wild_blocks", _YES_NO, has_pile)
_topic(
    "pile-before-opening",
    "Taking the pile to open",
    "take_to_open",
    {"top-counts": "Yes; the top card counts", "top-does-not-count": "Yes; the top card does not count", "no": "No"},
    lambda r: has_pile(r) and (has_minimum(r) or r.take_to_open == "no"),
)
_topic(
    "foot",
    "The next stack must be earned",
    "earned_by",
    {"nothing": "No", "own-book": "By closing a book yourself", "team-book": "By the team’s first book"},
    usual="No",
)
_topic(
    "going-out",
    "Books to go out",
    "clean_books_needed dirty_books_needed wild_books_needed bonus_books_needed",
    phrases.books_brief,
)
_topic(
    "partner-in-foot",
    "Who must have played from the foot",
    "foot_needed",
    {
        "nobody": "Nobody",
        "partners-picked-up": "Nobody, but partners must have picked it up",
        "partners": "Your partners",
        "team": "The whole team",
    },
)
_topic(
    "last-card",
    "The last card",
    "last_card",
    {"either": "Melded or discarded", "discard": "Must be discarded", "meld": "Must be melded"},
)
_topic("asking", "You may ask to go out", "may_ask_to_go_out", _YES_NO)
_topic("asking", "Your partner must agree", "permission_needed", _YES_NO, usual="No")
_topic(
    "round-end",
    "A last turn for the others",
    "last_turns",
    {"none": "No", "after-discard": "After going out by discarding", "after-meld": "After going out by melding"},
)
_topic("empty-stock", "When the stock runs out", "reshuffles", _reshuffles)
_topic(
    "scoring",
    "Order of counting",
    "counting",
    {"base-first": "Bonuses, then cards", "cards-first": "Cards, then bonuses"},
)
_topic(
    "book-bonus",
    "Clean and dirty book",
    "clean_book_bonus dirty_book_bonus",
    lambda r: f"{points(r.clean_book_bonus)} and {points(r.dirty_book_bonus)}",
)
_topic(
    "book-bonus",
    "Books with a bonus of their own",
    "bonus_books",
    lambda r: phrases.bonus_books(r) or "None",
    usual="None",
)
_topic("wild-book-bonus", "Wild book", "wild_book_bonus wild_book_stands_in", _wild_book, lambda r: r.wild_melds)
_topic(
    "wild-book-bonus",
    "Unfinished wild meld",
    "open_wild_penalty",
    lambda r: minus(r.open_wild_penalty) if r.open_wild_penalty else "No penalty",
    lambda r: r.wild_melds,
)
_topic("going-out-bonus", "Going-out bonus", "meld_out_bonus discard_out_bonus", _out_bonus)
_topic(
    "leftovers", "The going-out team’s leftovers", "leftovers_forgiven", {True: "Forgiven", False: "Count against it"}
)
_topic("threes-left", "Red three left over", "red_three_penalty red_three_counts_twice", lambda r: minus(r.cost["3H"]))
_topic("threes-left", "Black three left over", "black_three_penalty", lambda r: minus(r.black_three_penalty))
_topic("game-end", "Length of the game", "target_score rounds extra_round", phrases.game_length)
_topic("table-talk", "Talk about your cards", "table_talk", {"none": "None", "wilds": "Only how many wilds you hold"})


def topics_of(rule_id: str, *rule_sets: Rules) -> list[Topic]:
    """Rare topics are left out, unless they matter to one of the rule sets."""
    topics = (topic for topic in TOPICS.values() if topic.rule == rule_id)
    return [topic for topic in topics if not topic.usual or any(map(topic.matters_to, rule_sets))]


def differences(ours: Rules, theirs: Rules) -> list[Topic]:
    """The topics that both rule sets answer, and answer differently."""
    return [
        topic
        for topic in TOPICS.values()
        if len({topic.brief(ours) or topic.usual, topic.brief(theirs) or topic.usual} - {""}) == 2
    ]
