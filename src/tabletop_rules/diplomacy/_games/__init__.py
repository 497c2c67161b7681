"""Whole games: history, scoring, cases and saved games."""
