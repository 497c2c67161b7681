# The rulebook's game for six. Italy's units hold, may be supported, and are disbanded if dislodged.
name: six_players
extends: standard
powers:
  ITALY: {neutral: true}
