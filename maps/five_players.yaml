# The rulebook's game for five. Germany is neutral, as Italy is in the game for six.
name: five_players
extends: standard
powers:
  GERMANY: {neutral: true}
  ITALY: {neutral: true}
