"""Visiting another table: what changes for a guest who plays by other rules."""
