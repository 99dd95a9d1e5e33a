"""The game itself: immutable, seeded, stdlib only, and free of input and output."""
