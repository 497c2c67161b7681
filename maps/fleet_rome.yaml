# The standard game, but Italy starts with a fleet in Rome.
name: fleet_rome
extends: standard
powers:
  ITALY:
    units: [A VEN, F NAP, F ROM]
