"""The questions that players ask, each answered from the statements in `handfoot.subjects`."""
