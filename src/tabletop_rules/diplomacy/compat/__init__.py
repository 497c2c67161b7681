"""A stand-in for the PyPI `diplomacy` package: a program changes only its imports."""
