"""What holds at every step of seeded random play, at every table of every house and of made-up houses."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from handfoot import ImpossibleError, new_game, read_move, view_from
from handfoot.engine.cards import RED_THREES
from handfoot.engine.melds import as_counted, books_among, make_meld
from handfoot.engine.moves import Discard, Take
from handfoot.engine.turn import refusal_of
from handfoot.houses import MAIN_IDS, built_in, main_houses
from handfoot.notation.moves import move_text
from handfoot.subjects.kinds import Choice
from handfoot.subjects.rulebook import OPTIONS
from tests.support.random_play import steps

MOST_STEPS = 50_000


def made_up(seed):
    """Each option from any house, and each choice from all that are allowed."""
    chance = random.Random(seed)
    while True:
        values = {
            name: chance.choice(
                option.kind.choices
                if isinstance(option.kind, Choice)
                else [getattr(house.rules, name) for house in main_houses()]
            )
            for name, option in OPTIONS.items()
        }
        try:
            return replace(built_in("reconciled").rules, **values)
        except ImpossibleError:
            continue


HOUSES = {name: built_in(name).rules for name in MAIN_IDS}
TABLES = [
    (name, seats, teams)
    for name, rules in HOUSES.items()
    for seats in rules.table_sizes
    for teams in rules.team_counts(seats)
]
HOUSES |= {f"made-up-{seed}": made_up(seed) for seed in range(20)}
TABLES += [(name, 4, HOUSES[name].team_counts(4)[0]) for name in HOUSES if name not in MAIN_IDS]
each_table = pytest.mark.parametrize("table", TABLES, ids=lambda table: "-".join(map(str, table)))


@cache
def played(table):
    """Every step of a round. It fails if the player to move ever has no legal move."""
    name, seats, teams = table
    seed = TABLES.index(table)
    start = new_game(HOUSES[name], players=seats, teams=teams, seed=seed).round
    return list(islice(steps(start, random.Random(seed)), MOST_STEPS))


def allowed(table):
    return [(before, move, after) for before, move, after in played(table) if after]


@each_table
def test_there_is_always_a_legal_move_and_the_round_ends(table):
    assert allowed(table)[-1][2].is_over


@each_table
def test_cards_are_conserved(table):
    decks = sorted(HOUSES[table[0]].all_cards(table[1]))
    for _, _, state in allowed(table):
        held = [cards for player in state.players for cards in (player.hand, player.knee, player.foot)]
        laid = [cards for team in state.teams for cards in (team.laid_threes, *(meld.cards for meld in team.melds))]
        assert sorted(card for cards in (state.stock, state.pile, *held, *laid) for card in cards) == decks


@each_table
def test_a_refused_move_changes_nothing(table):
    for before, move, _ in [step for step in played(table) if not step[2]][::20]:
        # Only a value that is immutable all the way down can be hashed.
        snapshot = hash(before)
        assert refusal_of(before, move)
        assert hash(before) == snapshot


@each_table
def test_the_table_stays_legal(table):
    for before, move, state in allowed(table):
        rules, melds = state.rules, state.teams[state.team_of(before.to_move)].melds
        if melds != before.team.melds:
            unfinished = [meld.rank for meld in melds if not meld.is_book(rules)]
            assert len(unfinished) == len(set(unfinished))
            assert all(make_meld(meld.cards, rules) == meld for meld in melds)
        if rules.red_threes_laid and state.phase == "play":
            assert RED_THREES.isdisjoint(state.player.hand)
        melded_out = not state.players[before.to_move].hand and not state.is_over
        melded_in = rules.foot_ends_turn and state.phase == "draw"
        ends_turn = isinstance(move, Discard) or melded_out or melded_in
        assert state.to_move == (before.to_move + ends_turn) % len(state.players)


@each_table
def test_only_the_mover_and_their_team_are_changed(table):
    for before, _, state in allowed(table):
        assert state._replace(to_move=before.to_move).with_player(before.player).players == before.players
        assert state._replace(to_move=before.to_move).teams_with(before.team) == before.teams


@each_table
def test_a_player_who_goes_out_has_no_cards_and_the_books(table):
    end = allowed(table)[-1][2]
    empty_handed = [seat for seat, player in enumerate(end.players) if not player.hand + player.foot]
    if end.out:
        books = as_counted(books_among(end.teams[end.team_of(end.out.seat)].melds, end.rules), end.rules)
        clean, dirty, *_ = end.rules.books_needed(1)
        assert (end.out.seat in empty_handed, books.clean >= clean, books.dirty >= dirty) == (True, True, True)
    else:
        assert len(end.stock) < max(*end.rules.draw, end.rules.pile_cards)


@each_table
def test_a_view_is_the_same_whatever_the_hidden_cards_are(table):
    def blank(cards):
        return ("??",) * len(cards)

    for seat, (_, _, state) in enumerate(allowed(table)[::9]):
        seat %= len(state.players)
        players = tuple(
            player._replace(
                hand=player.hand if n == seat else blank(player.hand), foot=blank(player.foot), knee=blank(player.knee)
            )
            for n, player in enumerate(state.players)
        )
        # Everyone knows whether a wild has frozen the pile.
        pile = state.pile[:1] + (("2S", *blank(state.pile[2:])) if state.is_frozen else blank(state.pile[1:]))
        view = view_from(state, seat)
        assert view == view_from(state._replace(players=players, stock=blank(state.stock), pile=pile, seed=-1), seat)
        assert view.hand == state.players[seat].hand


@each_table
def test_a_printed_move_reads_back(table):
    for before, move, _ in allowed(table):
        assert read_move(move_text(move), before) == move


def test_the_play_reaches_every_way_to_end_a_round_and_takes_the_pile():
    ends = [allowed(table)[-1][2].out for table in TABLES]
    assert {out and out.way for out in ends} == {None, "meld", "discard"}
    takers = {table[0] for table in TABLES if any(isinstance(move, Take) for _, move, _ in allowed(table))}
    assert takers >= set(MAIN_IDS) - {"ten-thousand"}
