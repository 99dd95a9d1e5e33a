"""A proof for each lead in `handfoot.answers` that is no restatement, by the same subjects."""
