"""Where each topic stands in a guest's list: what a mistake in it costs, and which statements tell it."""

from typing import NamedTuple

from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.rulebook import TOPICS
from handfoot.subjects.statement import Statement, Topic

# What it costs to go by habit, in points, before any difference in the figures is added.
ROUND = 400  # The guest plays a whole round toward the wrong goal.
PLAY = 200  # The guest makes a play that is not allowed, or misses one that wins a book.
DETAIL = 100  # The same, in a position that seldom comes up.
SCORE = 10  # Play is the same, and only the figures differ.
SETUP = 0  # The host sees to it.


class Place(NamedTuple):
    """One or more topics that change as one. Spaces separate the ids in a field."""

    topic_ids: str
    weight: int
    heading: str = ""  # where the topic's label would read as a claim about tonight, or covers too little
    recalled_by: str = "row"  # the field of Form that reminds the guest. A bare "Yes" or "2" would not.
    told_by: str = ""  # the statements that tell it, if not the topics themselves
    otherwise: str = ""  # the statement that tells it where those say nothing
    leans_on: str = ""  # the statement that its words carry on from, which is told first where they stand alone
    follows: str = ""  # the topics that can switch it on or off
    bans: str = ""  # forms that a guest must be told are lifted, even by a topic that it follows
    is_burden: bool = False  # its points are a penalty or a minimum, so a rise is what hurts
    weight_if_alike: int | None = None  # where both sides have the same form, with other figures

    @property
    def id(self) -> str:
        return self.topic_ids.split()[0]

    @property
    def title(self) -> str:
        return self.heading or TOPICS[self.id].label

    @property
    def topics(self) -> list[Topic]:
        return [TOPICS[each] for each in self.topic_ids.split()]

    @property
    def statements(self) -> list[Statement]:
        return [STATEMENTS[each] for each in (self.told_by or self.topic_ids).split()]


_PARTNERS, _PILE = "no_partners", "pile_taken"

# Of two changes that cost the same, the one that comes first here is told first.
_WEIGHED = (
    Place("books_to_go_out", ROUND, told_by="books_to_go_out books_by_round"),
    Place(_PILE, ROUND, "Picking up the pile", "short", weight_if_alike=PLAY),
    Place("red_threes_aside", ROUND, "When you get a red 3", "short"),
    Place("book", ROUND, recalled_by="short"),
    Place(_PARTNERS, ROUND, "Partners", "short", otherwise="team_shares"),
    Place("stack_earned", ROUND, "Getting your next stack", "short"),
    Place("minimums minimum_beaten", PLAY, recalled_by="label", told_by="minimums minimum_by_round", is_burden=True),
    Place("cards_drawn", PLAY, "Drawing", "short"),
    Place("feet_first", PLAY, "Going out and the foot", "short", follows=_PARTNERS),
    Place("must_agree", PLAY, "Permission to go out", "short", otherwise="need_not_ask", follows=_PARTNERS),
    Place("way_out", PLAY, recalled_by="short"),
    Place("top_card_needs", PLAY, "What you need for the pile", "short", follows=_PILE),
    Place("smallest_meld", PLAY),
    Place("wild_cap", PLAY, recalled_by="short"),
    Place("wilds_to_naturals", PLAY, "Wilds and naturals", "short", otherwise="even_split", follows="wild_cap"),
    Place("wilds_alone", PLAY, "Melds of wilds", "short"),
    Place("black_threes_aside", PLAY, "When you get a black 3", "short"),
    Place("threes_melded melded_three", PLAY, "Melding 3s", "short", told_by="threes_melded"),
    Place("barred_discards", PLAY, "What you can discard", "short", otherwise="any_discard"),
    Place("cards_scored", PLAY, "Cards on the table", otherwise="all_melds_count"),
    Place("discards_held", PLAY, "Cards to hold back", "short"),
    Place("each_opens", PLAY, "Who must open", "short", otherwise="minimum_applies", follows=f"{_PARTNERS} minimums"),
    Place(
        "turn_ends_at_foot",
        PLAY,
        "Melding into your foot",
        "short",
        otherwise="melding_in",
        follows="stack_earned knee",
    ),
    Place("pile_frozen", PLAY, "A frozen pile", "short", follows=_PILE),
    Place("naturals_on_a_book", PLAY, "Adding to a book", "short"),
    Place("rank_again", PLAY, recalled_by="short", otherwise="one_unfinished"),
    Place("knee", PLAY, "A third stack", "short"),
    Place("three_on_top wild_on_top", PLAY, "What blocks the pile", "short", told_by="blockers", follows=_PILE),
    Place("taking_to_open", DETAIL, "The pile before you open", "short", follows=f"{_PILE} minimums", bans="no"),
    Place("wilds_on_a_book", DETAIL, "Adding wilds to a book", "text", follows="naturals_on_a_book wild_cap"),
    Place("bonuses_open", DETAIL, "What counts toward opening", "short", otherwise="values_only", follows="minimums"),
    Place("pile_too_small", DETAIL, leans_on=_PILE, follows=_PILE),
    Place("book_on_top", DETAIL, "The pile and your books", "short", follows=_PILE),
    Place("last_discard", DETAIL, "Your last discard", "short", follows="way_out"),
    Place("red_threes_earned", DETAIL, "Earning your red 3s", "text", follows="red_threes_aside red_three_laid"),
    Place("bonus_books_wild", DETAIL, "Wilds in a bonus book", "short", follows="rank_bonuses"),
    Place("last_turn", DETAIL, "After someone goes out", "short"),
    Place("winners_leftovers", PLAY, recalled_by="short"),
    Place("may_ask", DETAIL, "Asking to go out", "short", follows=_PARTNERS),
    Place("talk", DETAIL, "Table talk", "short", follows=_PARTNERS),
    Place("game_length", DETAIL),
    Place("red_three_left", SCORE, recalled_by="short", is_burden=True),
    Place("black_three_left", SCORE, is_burden=True),
    Place("book_bonuses", SCORE, "Book bonuses"),
    Place("rank_bonuses", SCORE),
    Place("named_lines", SCORE),
    Place("opening_first", SCORE),
    Place("pure_wild_book", SCORE, follows="wilds_alone"),
    Place("out_bonus", SCORE),
    Place("wild_book", SCORE, follows="wilds_alone"),
    Place("unfinished_wild_meld", SCORE, follows="wilds_alone", is_burden=True),
    Place("red_three_laid", SCORE, follows="red_threes_aside"),
    Place("set_of_red_threes", SCORE, follows="red_threes_aside"),
    Place("unfinished_red_threes", SCORE, follows="threes_melded red_threes_aside", is_burden=True),
    Place("unfinished_black_threes", SCORE, follows="threes_melded black_threes_aside", is_burden=True),
    Place("values_without_threes", SCORE, told_by="values_on_the_table"),
    Place("exact_cut", SCORE, follows="who_deals"),
    Place("stock_refilled", SCORE),
    Place("player_count", SETUP),
    Place("six_players", SETUP, follows=f"{_PARTNERS} player_count"),
    Place("partners_optional", SETUP, "Playing without partners", "short", follows=_PARTNERS),
    Place("decks_for_four decks_at_other_tables", SETUP, "Decks", "short", told_by="decks_shuffled"),
    Place("jokers_used", SETUP, "Jokers", "short"),
    Place("stack_sizes", DETAIL, recalled_by="short"),
    Place("who_deals", SETUP),
    Place("stacks_passed", SETUP, otherwise="which_is_the_foot", follows="who_deals"),
    Place("hand_chosen", SETUP, follows="who_deals stack_sizes"),
    Place("who_starts", SETUP),
    Place("upcard", SETUP, "Starting the discard pile", "short"),
    Place("upcard_buried", SETUP, "The first card turned up", "short", leans_on="upcard", follows="upcard"),
    Place("order_of_counting", SETUP),
)
_PLACED = {topic.id for place in _WEIGHED for topic in place.topics}
# A topic that nobody has weighed is told all the same.
PLACES = (*_WEIGHED, *(Place(each, PLAY, recalled_by="short") for each in TOPICS if each not in _PLACED))
