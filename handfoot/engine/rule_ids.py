"""The permanent id of every rule: what refusals, score lines and a house's notes refer to."""

RULE_IDS = (
    *("object", "players", "decks", "wild-cards", "card-values", "deal"),
    *("exact-cut", "first-turn", "turn", "draw", "discard", "table-talk"),
    *("melds", "wild-limit", "wild-melds", "opening-minimum", "adding-to-melds", "books"),
    *("adding-to-books", "melding-threes", "red-threes", "taking-the-pile", "pile-pair", "blocked-pile"),
    *("pile-before-opening", "stalled-pile", "foot", "going-out", "partner-in-foot", "last-card"),
    *("keep-two-cards", "asking", "round-end", "empty-stock", "scoring", "book-bonus"),
    *("wild-book-bonus", "going-out-bonus", "leftovers", "threes-left", "game-end"),
)
