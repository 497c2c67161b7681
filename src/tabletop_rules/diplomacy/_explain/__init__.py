"""Puts the judge's rulings into sentences, reports and graphs."""
