"""Before the first turn."""

from collections.abc import Iterator

from handfoot.engine.rules import MOST_SEATS, SIX_SEATS, USUAL_SEATS, Rules
from handfoot.engine.words import capital, counted, listed, points, spelled
from handfoot.wording import phrases
from handfoot.wording.rule import Chapter

CHAPTER = Chapter("setting-up", "Setting up", [])


@CHAPTER.rule("object", "The aim", also="object goal overview basics how to play")
def _object(r: Rules) -> Iterator[str]:
    yield (
        "Score more than the other side by laying down sets of matching cards, called melds, "
        "and building them into books."
    )
    if r.knee_size:
        yield "You have three stacks of cards to get through: your hand, your knee and your foot."
    else:
        yield "You have two stacks of cards to get through: first your hand, then your foot."
    yield (
        f"When someone gets rid of {'all three' if r.knee_size else 'both'}, the round ends, "
        "and the cards that you still hold count against you."
    )


@CHAPTER.rule(
    "players", "Players and teams", also="partners partnership seating alone singles two three five six people"
)
def _players(r: Rules) -> Iterator[str]:
    yield f"The game is for {phrases.table_sizes(r)} players."
    if r.always_alone:
        yield "Everyone plays alone, with their own melds and score: read “your team” as just you."
        return
    if USUAL_SEATS in r.table_sizes:
        yield "Four play as two teams of two, with partners facing each other."
    if SIX_SEATS in r.table_sizes:
        yield {
            "two-teams": "Six play as two teams of three, in alternate seats.",
            "three-pairs": "Six play as three pairs, with partners facing each other.",
        }[r.six_play_as]
    if MOST_SEATS in r.table_sizes:
        yield f"Eight play as {'two teams of four' if r.six_play_as == 'two-teams' else 'four pairs'}."
    if r.may_play_alone:
        yield "If you prefer, everyone may play alone instead."
    if alone := [spelled(seats) for seats in sorted(r.table_sizes) if r.team_counts(seats) == (seats,)]:
        yield f"{capital(listed(alone, 'or'))} play without partners: read “your team” as just you."
    yield "A team shares its melds and its score."


@CHAPTER.rule("decks", "The decks", also="how many decks packs equipment need", figures=phrases.deck_rows)
def _decks(r: Rules) -> Iterator[str]:
    jokers = "both jokers from each" if r.jokers == 2 else spelled(r.jokers, "joker") + " to a deck" * bool(r.jokers)
    if phrases.deck_rows(r):
        yield f"Shuffle ordinary decks together, with {jokers}. How many you need depends on how many play."
    else:
        yield f"Shuffle {counted(r.decks_for(r.table_sizes[0]), 'ordinary deck')} together, with {jokers}."


@CHAPTER.rule("wild-cards", "Wilds, naturals and threes", also="jokers twos wild card substitute suits")
def _wild_cards(r: Rules) -> Iterator[str]:
    yield f"{'Jokers and twos' if r.jokers else 'Twos'} are wild: they can stand in for other cards in a meld."
    yield "Every other card is a natural."
    yield "Suits do not matter, except that threes have rules of their own, and their colour can count."


@CHAPTER.rule(
    "card-values",
    "What cards are worth",
    also="points values how much ace joker king queen jack worth",
    figures=phrases.value_rows,
)
def _card_values(r: Rules) -> Iterator[str]:
    yield "A card counts for you when it is on the table, and against you when it is left in a hand or foot."


def _deal_ruling(r: Rules) -> str:
    return "" if r.dealing == "cut" else "The deal moves one seat to the left each round."


@CHAPTER.rule("deal", "The deal", also="dealing dealer how many cards each pass stacks start", ruling=_deal_ruling)
def _deal(r: Rules) -> Iterator[str]:
    knee = f", a knee of {r.knee_size}" * bool(r.knee_size)
    yield f"Everyone gets a hand of {r.hand_size} cards{knee} and a foot of {r.foot_size}."
    if r.dealing == "dealer":
        yield f"Choose a dealer, who deals {'all three' if r.knee_size else 'both'} face down."
    else:
        yield (
            f"There is no dealer. Going clockwise, each of you tries to lift {r.deal_size} cards "
            "off the shuffled decks. Count yours, take or return a few if you missed, "
            f"{'set your knee aside, ' * bool(r.knee_size)}and make two face-down stacks."
        )
        yield from _passing(r)
    foot = (
        "The stack passed to you"
        if r.dealing == "cut" and r.passing == "foot-left"
        else "The last stack"
        if r.knee_size
        else "Your other stack"
    )
    yield f"Pick up your hand. {foot} is your foot: leave it face down for later."
    yield "The cards left in the middle are the stock."


def _passing(r: Rules) -> Iterator[str]:
    if r.passing == "both-ways" and r.hand_size != r.foot_size:
        yield (
            f"Pass the stack of {r.hand_size} to your left and the stack of {r.foot_size} to your right. "
            f"The {r.hand_size} that you get in return are your hand."
        )
    elif r.passing == "both-ways":
        yield "Pass one stack to your left and the other to your right. You get one from each neighbour in return."
    if r.hand_size == r.foot_size:
        yield {
            "blind": "Without looking, choose one to be your hand.",
            "bottom-card": "Look at the bottom card of each: the stack with the higher one is your hand. "
            "Jokers are high and aces low. If the cards match, compare the next card up in each stack.",
            "top-card": "Turn over the top card of each, and choose the stack that you want as your hand.",
        }[r.hand_choice]
    if r.passing == "foot-left":
        which = "the other stack" if r.hand_size == r.foot_size else f"the stack of {r.foot_size}"
        yield f"Pass {which} to your left, where it becomes that player’s foot."


@CHAPTER.rule("exact-cut", "The exact cut", also="perfect cut deal bonus pick up exactly")
def _exact_cut(r: Rules) -> Iterator[str]:
    if r.cut_bonus:
        yield (f"Lift exactly {r.deal_size} cards at the first try, and your team scores {points(r.cut_bonus)}.")
        yield "Note it down now, for the end of the round."
    else:
        yield "There is no bonus for an exact cut."


def _first_turn_ruling(r: Rules) -> str:
    start = {
        "high-card": (
            "Jokers are highest, then aces, down to twos. Players who tie draw again. Draw afresh for every round."
        ),
        "first-cut": "The first cut moves one seat to the left each round.",
    }[r.first_player]
    stays = " A wild or a three that is turned up stays there, as if it had been discarded."
    return start + stays * (r.first_card_up and not r.first_card_refused)


@CHAPTER.rule(
    "first-turn", "Who starts", also="who goes first begins lead first card turned up upcard", ruling=_first_turn_ruling
)
def _first_turn(r: Rules) -> Iterator[str]:
    yield {
        "high-card": "Everyone draws a card, shows it and puts it back. Whoever drew the highest starts.",
        "first-cut": "The player who cut first starts.",
    }[r.first_player]
    if r.first_card_up:
        yield "Turn the top card of the stock face up to begin the discard pile."
        if r.first_card_refused:
            yield f"If it is {phrases.refused_first_cards(r)}, bury it in the stock and turn another."
    else:
        yield "No card is turned up: the discard pile begins with the first discard."
