import pytest

from handfoot import new_game, read_move
from handfoot.engine.game import Game, winners_of
from handfoot.houses import built_in
from tests.support.positions import BOOKS, position


@pytest.mark.parametrize(
    ("house", "totals", "rounds", "extra", "winners"),
    [
        ("reconciled", (20_000, 0), 3, False, ()),
        ("reconciled", (100, 105), 4, False, (1,)),
        ("reconciled", (-100, -105), 4, False, (0,)),
        ("reconciled", (900, 100, 900), 4, False, (0, 2)),
        ("reconciled", (100, 105), 4, True, ()),
        ("reconciled", (100, 105), 5, True, (1,)),
        ("twin-cities", (100, 105), 4, True, (1,)),
        ("ten-thousand", (9995, 0), 12, False, ()),
        ("ten-thousand", (10_000, 9995), 2, False, (0,)),
        ("ten-thousand", (10_100, 10_400), 7, False, (1,)),
        ("ten-thousand", (10_400, 10_400), 7, False, ()),
        ("foot-and-hand", (4995, 0), 4, False, ()),
        ("foot-and-hand", (5000, 0), 1, False, (0,)),
        ("foot-and-hand", (-900, -800), 99, False, (1,)),
    ],
)
def test_who_has_won(house, totals, rounds, extra, winners):
    assert winners_of(built_in(house).rules, totals, rounds, extra) == winners


def test_totals_change_when_the_round_ends_and_carry_into_the_next():
    players = [{"hand": hand, "foot": ""} for hand in ("4C", "KS", "5C", "JK")]
    game = Game(position(players=players, teams=[{"melds": BOOKS, "score": 1000}, {"score": 20}], drawn=True))
    assert (game.totals, game.winners) == ((1000, 20), ())
    game = game.play(read_move("discard 4C", game.round))
    assert game.totals == (1000 + 1940 + 100 - 5, 20 - 60)
    following = game.next_round()
    assert (following.round.number, following.totals) == (2, game.totals)
    assert not any(team.melds for team in following.round.teams)


def test_each_round_is_a_new_deal_and_the_first_cut_moves_on():
    game, rounds = new_game(built_in("ten-thousand").rules), []
    for _ in range(5):
        rounds.append(game.round)
        game = Game(game.round._replace(phase="over")).next_round()
    assert [state.to_move for state in rounds] == [0, 1, 2, 3, 0]
    assert len({state.stock for state in rounds}) == 5
