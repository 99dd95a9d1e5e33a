"""Making a round of a setup, or saying why it cannot be one. Links depend on how this deals, so that never changes."""

import random
from collections import Counter
from collections.abc import Iterator

from handfoot.engine.cards import Card, Cards
from handfoot.engine.errors import ImpossibleError, Refusal
from handfoot.engine.game import team_count
from handfoot.engine.laying import surplus_melds
from handfoot.engine.melds import Meld, make_meld
from handfoot.engine.openings import with_openings
from handfoot.engine.rules import Rules
from handfoot.engine.state import GoingOut, Player, Round, Team
from handfoot.engine.stock import lay_threes
from handfoot.position.setup import Setup, Stack, kind_and_card, seated
from handfoot.records.position import MOST_MELDS, check_one_opened_first, round_number
from handfoot.referee.ruling import refused
from handfoot.views.keypad import kind_of
from handfoot.wording.seats import seat_name, team_name
from handfoot.wording.words import capital, cards_phrase, counted, kind_name, plural


class SetupFault(ImpossibleError):
    """What is wrong with a setup. `zone` is where, such as "meld-0-2", and `rule` the id of any rule that it breaks."""

    def __init__(self, message: str, zone: str = "", rule: str = "", *, is_unfinished: bool = False) -> None:
        super().__init__(message)
        self.zone, self.rule, self.is_unfinished = zone, rule, is_unfinished


def empty_table(setup: Setup, rules: Rules) -> Round:
    """Return a round with the setup's seats and no cards, which is enough to name its players and teams."""
    setup = seated(setup, rules)
    players, teams = (Player((), ()),) * len(setup["players"]), (Team(),) * len(setup["teams"])
    return Round(rules, setup["round"], setup["seed"], players, teams, (), ())


def round_of(setup: Setup, rules: Rules) -> Round:
    setup, table = seated(setup, rules), empty_table(setup, rules)
    team_count(rules, len(table.players), len(table.teams))
    round_number({"round": setup["round"]}, rules)
    at = _Dealer(rules, len(table.players), setup["seed"]).deal(dict(_zones(setup, rules)))
    players = (
        Player(at[f"hand-{n}"], at[f"foot-{n}"], seat["hasPlayedFoot"] and not at[f"foot-{n}"], at[f"knee-{n}"])
        for n, seat in enumerate(setup["players"])
    )
    out = setup["out"]
    state = table._replace(
        players=tuple(players),
        teams=tuple(_team(n, setup, at, table) for n in range(len(table.teams))),
        stock=at["stock"],
        pile=at["pile"],
        to_move=setup["toMove"],
        phase=setup["phase"],
        reshuffles=setup["reshuffles"],
        idle_turns=setup["idleTurns"],
        out=GoingOut(out["seat"], out["way"]) if out else None,
        permission=setup["permission"],
    )
    _check_hands(state)
    check_one_opened_first(state.teams)
    state = with_openings(state, [seat for side in setup["teams"] for seat in side.get("unopened", ())])
    return lay_threes(state) if state.phase == "play" else state


def _zones(setup: Setup, rules: Rules) -> Iterator[tuple[str, Stack]]:
    """Yield each place that holds cards, in the order dealt. Only the stock may be left without a size."""

    def sized(stack: Stack, usual: int) -> Stack:
        size = usual if stack["size"] is None else stack["size"]
        return stack | {"size": size} if size else {"cards": [], "size": 0, "hidden": []}

    def laid(cards: list[str]) -> Stack:
        return {"cards": cards, "size": len(cards), "hidden": []}

    for n, side in enumerate(setup["teams"]):
        yield from ((f"meld-{n}-{place}", laid(meld)) for place, meld in enumerate(side["melds"]))
        yield f"threes-{n}", laid(side["threes"])
    yield "pile", sized(setup["pile"], 1)
    sizes = rules.stacks_in(setup["round"])
    for n, seat in enumerate(setup["players"]):
        foot = sized(seat["foot"], sizes["foot"])
        yield f"hand-{n}", sized(seat["hand"], len(seat["hand"]["cards"]) or sizes["hand"])
        yield f"knee-{n}", sized(seat["knee"], sizes["knee"]) if foot["size"] and sizes["knee"] else laid([])
        yield f"foot-{n}", foot
    yield "stock", setup["stock"]


class _Dealer:
    def __init__(self, rules: Rules, seats: int, seed: int) -> None:
        self._rules, self._decks = rules, rules.decks_for(seats)
        # Python promises that `random` gives the same numbers in every release, and does not promise it of `shuffle`.
        chance = random.Random(seed)
        self._left = sorted(rules.all_cards(seats), key=lambda _: chance.random())

    def deal(self, zones: dict[str, Stack]) -> dict[str, Cards]:
        """Return each zone's cards. The more exactly a card is asked for, the sooner it is served."""
        self._check_supply(zones)
        named = {zone: list(map(kind_and_card, stack["cards"])) for zone, stack in zones.items()}
        cards = {zone: [self._take(card) for _, card in each] for zone, each in named.items()}
        for zone, each in named.items():
            cards[zone] = [card or self._take_kind(kind) for card, (kind, _) in zip(cards[zone], each, strict=True)]
        for zone, stack in zones.items():
            room = len(stack["hidden"]) if stack["size"] is None else max(0, stack["size"] - len(cards[zone]))
            cards[zone] += [*map(self._take, stack["hidden"][:room]), *[""] * (room - len(stack["hidden"]))]
        stock = [card for card in cards.pop("stock") if card]
        # Whatever has to be dealt afresh comes from the bottom of the stock, once there are no other cards.
        self._left += reversed(stock)
        at = {zone: tuple(card or self._take_any(zone) for card in each) for zone, each in cards.items()}
        spare = len(self._left) - len(stock)
        at["stock"] = (*reversed(self._left[max(spare, 0) :]), *self._left[: max(spare, 0)])[: zones["stock"]["size"]]
        return at

    def _check_supply(self, zones: dict[str, Stack]) -> None:
        held = Counter(map(kind_of, self._left))
        kinds = {zone: [kind_and_card(named)[0] for named in stack["cards"]] for zone, stack in zones.items()}
        for kind, count in Counter(kind for each in kinds.values() for kind in each).items():
            if count > held[kind]:
                name, zone = plural(kind_name(kind)), max(kinds, key=lambda zone: kinds[zone].count(kind))
                if not held[kind]:
                    raise SetupFault(f"These rules are played without {name}.", zone)
                decks = counted(self._decks, "deck")
                raise SetupFault(f"There are {count} {name} here, and only {held[kind]} in {decks}.", zone)

    def _take(self, card: Card) -> Card:
        """Return the card, or nothing if none is left."""
        if card not in self._left:
            return ""
        self._left.remove(card)
        return card

    def _take_kind(self, kind: Card) -> Card:
        return self._take(next(card for card in self._left if kind_of(card) == kind))

    def _take_any(self, zone: str) -> Card:
        # A 3 that is laid aside never reaches the pile, and would not stay in the hand of a player who has drawn.
        barred = self._rules.laid_aside if zone in ("pile", "hand-0") else frozenset()
        for card in self._left:
            if card not in barred:
                return self._take(card)
        decks = counted(self._decks, "deck")
        raise SetupFault(f"There aren’t enough cards in {decks} for all this. Make the pile or the hands smaller.")


def _team(n: int, setup: Setup, at: dict[str, Cards], table: Round) -> Team:
    side, name, rules = setup["teams"][n], team_name(table, n), table.rules
    zones = [f"meld-{n}-{place}" for place, meld in enumerate(side["melds"]) if meld]
    if len(zones) > MOST_MELDS:
        raise SetupFault(f"A team can have {MOST_MELDS} melds at most.", zones[-1])
    melds = [_meld(at[zone], rules, name, zone) for zone in zones]
    for refusal in surplus_melds(melds, rules):
        *_, zone = (zone for zone, meld in zip(zones, melds, strict=True) if meld.rank == refusal.facts["rank"])
        raise SetupFault(f"{name}: {refusal.cause}", zone, refusal.rule)
    if strays := [card for card in at[f"threes-{n}"] if card not in rules.laid_aside]:
        words = f"{name}: {capital(cards_phrase(strays))} can’t be laid down alone under these rules."
        raise SetupFault(words, f"threes-{n}", "red-threes")
    if side["cuts"] > (players := len(table.seats_of(n))):
        raise SetupFault(f"{name}: {counted(players, 'player')} can’t make {side['cuts']} perfect cuts in one round.")
    return Team(
        tuple(melds),
        side["score"],
        at[f"threes-{n}"],
        side["cuts"],
        opened_first=bool(melds) and side.get("openedFirst", False),
    )


def _meld(cards: Cards, rules: Rules, team: str, zone: str) -> Meld:
    try:
        return make_meld(cards, rules)
    except Refusal as refusal:
        words, is_short = (
            f"{team}, {cards_phrase(cards)}: {refused(refusal).reason}",
            rules.short_of_meld(len(cards)) > 0,
        )
        raise SetupFault(words, zone, refusal.rule, is_unfinished=is_short) from None


def _check_hands(state: Round) -> None:
    """Raise SetupFault if a player with no cards would have to play."""
    seats = len(state.players)
    if state.to_move >= seats or (state.out and state.out.seat >= seats):
        raise SetupFault("The player who is up, or who has gone out, isn’t at this table.")
    if state.is_over:
        return
    to_play = range((state.out.seat - state.to_move) % seats or seats) if state.out else range(seats)
    for seat in ((state.to_move + n) % seats for n in to_play):
        if not state.players[seat].hand:
            raise SetupFault(f"{seat_name(state, seat)} must hold at least 1 card.")
