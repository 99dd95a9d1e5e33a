"""Advice that players argue about. The words give both sides and no verdict: that comes from the trials."""

from typing import NamedTuple


class Tip(NamedTuple):
    id: str  # its permanent anchor
    habit: str  # the switch in the coach's Style that follows it
    saying: str
    argument: str
    other_team: str  # what the team without the habit does


TIPS = {
    ("The discard pile", "pile"): (
        Tip(
            "take-the-pile",
            "takes_pile",
            "Pick up the pile when you have the pair",
            "You get a sure meld and extra cards. But they’re cards nobody wanted, and they stand between you and "
            "your foot.",
            "always draws",
        ),
        Tip(
            "small-hand",
            "spares_small_hand",
            "Leave the pile when you’re down to 4 cards",
            "A big pile sets you back when you’re nearly through. But it may hold just what your melds need.",
            "picks it up anyway",
        ),
        Tip(
            "hold-a-pair",
            "keeps_pair_for_pile",
            "Hold a pair back for the pile",
            "Two cards that match your meld can pick up the pile later. But your partner can’t build on them.",
            "melds the pair at once",
        ),
    ),
    ("Melds and wilds", "melds"): (
        Tip(
            "open-at-once",
            "opens_at_once",
            "Open as soon as you can",
            "Once you’re down, your partner can meld too. But opening with wilds makes your first melds dirty.",
            "waits a few turns to open without wilds",
        ),
        Tip(
            "keep-clean",
            "keeps_clean",
            "Keep wilds off the melds you need clean",
            "Clean books are the hard ones to make. But a wild could close that meld right now.",
            "closes any meld it can with wilds",
        ),
        Tip(
            "extra-clean",
            "waits_for_clean",
            "Hold out for extra clean books",
            "Once you have the dirty books you need, a clean one pays more. But it may never close.",
            "keeps clean only what it needs to go out",
        ),
        Tip(
            "save-wilds",
            "saves_wilds",
            "Save your wilds for closing books",
            "A wild in your hand can go wherever it’s needed. But on a pair, it starts a meld for your partner.",
            "keeps one wild and puts the rest on pairs",
        ),
        Tip(
            "second-book",
            "holds_for_second_book",
            "Hold a pair for a second book",
            "Two cards that match a finished book could start another. But you may get caught with them.",
            "adds them to the first book",
        ),
        Tip(
            "race-to-the-foot",
            "races_to_foot",
            "Spend wilds to reach your foot",
            "Your foot is a whole new hand, and it counts against you until you play it. But those wilds could have "
            "closed books.",
            "makes no special push",
        ),
    ),
    ("Discards", "discards"): (
        Tip(
            "their-melds",
            "avoids_their_ranks",
            "Don’t discard what they’re melding",
            "You might be feeding their books. But with so many on the table, that card is little use to you.",
            "throws those odd cards first",
        ),
        Tip(
            "black-3",
            "saves_black_three",
            "Save a black 3 to block the pile",
            "It can guard a big pile for a turn. But meanwhile you throw away cards you could use.",
            "discards every 3 at once",
        ),
    ),
    ("Going out", "going-out"): (
        Tip(
            "go-out-early",
            "goes_out_at_once",
            "Go out as soon as you can",
            "You catch the other side holding cards. But you give up the books you could still make.",
            "builds until the other side is close",
        ),
        Tip(
            "wait-for-partner",
            "waits_for_partner",
            "Wait until your partner is in the foot",
            "An unplayed foot counts against you. But every turn you wait is a turn for the other side.",
            "goes out anyway",
        ),
        Tip(
            "unload",
            "unloads_in_danger",
            "Unload when they’re close to going out",
            "When they’re in the foot and need one book at most, meld your wilds and pairs. But the round may last "
            "longer than you think.",
            "plays on as usual",
        ),
    ),
}
EVERY_TIP = tuple(tip for tips in TIPS.values() for tip in tips)
