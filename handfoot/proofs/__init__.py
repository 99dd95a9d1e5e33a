"""A proof for each statement in `handfoot.subjects`, by the same subjects. None of this ships to the browser."""
