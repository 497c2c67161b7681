"""The records of other programs, one module for each format."""
