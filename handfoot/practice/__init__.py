"""Practice: a round or a game against the computer, with a coach."""
