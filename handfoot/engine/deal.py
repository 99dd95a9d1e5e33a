"""Starting a round: the shuffle, the cut, the passing of stacks and who goes first."""

import random
from collections.abc import Sequence

from handfoot.engine.cards import BLACK_THREES, JOKER, RANK, RANKS, RED_THREES, WILDS, Cards
from handfoot.engine.rules import Rules
from handfoot.engine.state import Player, Round, Team
from handfoot.engine.stock import shuffler

Stacks = tuple[Cards, Cards]

# A simulated cut misses by up to this many cards either way, so one in nine is exact.
_WORST_CUT = 4
_FOOT_COMES_FROM = {"foot-left": -1, "foot-right": 1, "none": 0}  # in seats to the left
_ACE_HIGH = ("2", *RANKS[:-2], JOKER)
_ACE_LOW = ("A", "2", *RANKS[:-3], JOKER)


def deal(rules: Rules, seats: int, scores: Sequence[int], number: int, seed: int) -> Round:
    """Return a fresh round for as many teams as there are scores."""
    chance = shuffler(seed, number)
    cards = list(rules.all_cards(seats))
    chance.shuffle(cards)
    each, sizes = rules.deal_size_in(number), rules.stacks_in(number)
    cuts = [tuple(cards[seat * each : (seat + 1) * each]) for seat in range(seats)]
    stacks = [(cut[: sizes["hand"]], cut[-sizes["foot"] :]) for cut in cuts]
    exact = [False] * seats
    if rules.dealing == "cut":
        exact = [chance.randint(-_WORST_CUT, _WORST_CUT) == 0 for _ in range(seats)]
        stacks = _passed(stacks, rules, chance)
    rest = with_first_card_on_top(tuple(cards[seats * each :]), rules)
    turned = int(rules.first_card_up)
    return Round(
        rules,
        number,
        seed,
        players=tuple(
            Player(hand, foot, knee=cut[sizes["hand"] : -sizes["foot"]])
            for (hand, foot), cut in zip(stacks, cuts, strict=True)
        ),
        teams=tuple(Team(score=score, exact_cuts=sum(exact[n :: len(scores)])) for n, score in enumerate(scores)),
        stock=rest[turned:],
        pile=rest[:turned],
        to_move=high_card(cards, seats, chance)
        if rules.first_player == "high-card"
        else starter(number, rules) % seats,
    )


def starter(number: int, rules: Rules) -> int:
    """Return who starts, in seats from the one who cuts first in round 1. A dealer sits on that seat's right."""
    return number if rules.first_player == "left-of-dealer" and rules.dealing == "cut" else number - 1


def with_first_card_on_top(stock: Cards, rules: Rules) -> Cards:
    """Return the stock, with any top cards that may not start the pile moved to the bottom."""
    kinds = dict.fromkeys(WILDS, "wild") | dict.fromkeys(RED_THREES, "red-three")
    kinds |= dict.fromkeys(BLACK_THREES, "black-three")
    refused = rules.first_card_refused if rules.first_card_up else ()
    at = next((n for n, card in enumerate(stock) if kinds.get(card, RANK[card]) not in refused), 0)
    return stock[at:] + stock[:at]


def _passed(stacks: list[Stacks], rules: Rules, chance: random.Random) -> list[Stacks]:
    # Play is clockwise, so the seat on a player's left is the next one.
    seats = range(len(stacks))
    if (giver := _FOOT_COMES_FROM.get(rules.passing)) is not None:
        chosen = [_hand_first(pair, rules, chance) for pair in stacks]
        return [(chosen[seat][0], chosen[(seat + giver) % len(stacks)][1]) for seat in seats]
    return [_hand_first((stacks[seat - 1][0], stacks[(seat + 1) % len(stacks)][1]), rules, chance) for seat in seats]


def _hand_first(pair: Stacks, rules: Rules, chance: random.Random) -> Stacks:
    if not rules.has_even_stacks:
        return pair
    if rules.hand_choice == "bottom-card":
        first, second = sorted(pair, key=lambda stack: [-_ACE_LOW.index(RANK[card]) for card in reversed(stack)])
    elif rules.hand_choice == "lower-bottom-card":
        first, second = sorted(pair, key=lambda stack: [_ACE_LOW.index(RANK[card]) for card in reversed(stack)])
    elif rules.hand_choice == "top-card":
        first, second = sorted(pair, key=lambda stack: -rules.value[stack[0]])
    else:
        first, second = chance.sample(pair, 2)
    return first, second


def high_card(cards: Sequence[str], seats: int, chance: random.Random) -> int:
    contenders = list(range(seats))
    while len(contenders) > 1:
        heights = [_ACE_HIGH.index(RANK[card]) for card in chance.sample(cards, len(contenders))]
        contenders = [seat for seat, height in zip(contenders, heights, strict=True) if height == max(heights)]
    return contenders[0]
