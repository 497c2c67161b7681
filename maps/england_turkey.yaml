# England against Turkey, as Orathaic made it for vDiplomacy. To even the game, England's fleets start at sea.
name: england_turkey
extends: standard
without_powers: [AUSTRIA, FRANCE, GERMANY, ITALY, RUSSIA]
powers:
  ENGLAND: {units: [A LON, F ENG, F NTH]}
