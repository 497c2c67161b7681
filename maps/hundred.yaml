# Borders and points are from the DPjudge, copyright 2017 Manus Hand, under the MIT licence.
name: hundred
first_year: 1425
year_step: 10
build_sites: owned
victory_centers: 9

powers:
  BURGUNDY:
    name: Burgundy
    aliases: [Burgundian]
    home: [DIJ, FLA, HOL, LUX]
    units: [A DIJ, A FLA, A LUX, F HOL]
  ENGLAND:
    name: England
    aliases: [English]
    home: [CAL, DEV, GUY, LON, NMD]
    units: [A CAL, A GUY, A NMD, F DEV, F LON]
  FRANCE:
    name: France
    aliases: [French]
    home: [DAU, ORL, PAR, TOU]
    units: [A DAU, A ORL, A PAR, A PRO, A TOU]

provinces:
  ALS:
    name: Alsace
    terrain: land
    army: [CAN, LOR]
    at: [340, 239]
  ANG:
    name: Anglia
    terrain: coast
    army: [DEV, LON, NUM]
    fleet: [DOV, LON, NTH, NUM/EC, WAS]
    at: [151, 143]
  ANJ:
    name: Anjou
    terrain: land
    army: [BRT, NMD, ORL]
    at: [168, 250]
  ARA:
    name: Aragon
    terrain: coast
    army: [CAS, GUY, TOU]
    coasts:
      NC: [BIS, CAS, GUY]
      SC: [CAS, MED, TOU]
    at: [183, 382]
  ATL:
    name: Atlantic
    terrain: sea
    fleet: [BCH, BIS, CAS, IRI, MED, PAL]
    at: [22, 299]
  BCH:
    name: Bristol Channel
    terrain: sea
    fleet: [ATL, BIS, BRT, DEV, ECH, IRI, WAL]
    at: [52, 210]
  BIS:
    name: Bay of Biscay
    terrain: sea
    fleet: [ARA/NC, ATL, BCH, BRT, CAS, GUY]
    at: [94, 285]
  BRT:
    name: Brittany
    terrain: coast
    supply_center: true
    army: [ANJ, GUY, NMD, ORL, POI]
    fleet: [BCH, BIS, ECH, GUY, NMD]
    at: [141, 252]
  CAL:
    name: Calais
    terrain: coast
    supply_center: true
    army: [DIJ, FLA, LON, NMD, PAR]
    fleet: [DOV, FLA, LON, NMD]
    at: [221, 195]
  CAN:
    name: Cantons
    terrain: land
    supply_center: true
    army: [ALS, DAU, DIJ, LOR, SAV]
    at: [310, 271]
  CAS:
    name: Castile
    terrain: coast
    supply_center: true
    army: [ARA]
    fleet: [ARA/NC, ARA/SC, ATL, BIS, MED]
    at: [96, 404]
  CHA:
    name: Charolais
    terrain: land
    army: [DAU, DIJ, PAR]
    at: [269, 264]
  DAU:
    name: Dauphine
    terrain: land
    supply_center: true
    army: [CAN, CHA, DIJ, LIM, ORL, PAR, PRO, SAV]
    at: [266, 299]
  DEV:
    name: Devon
    terrain: coast
    supply_center: true
    army: [ANG, LON, NUM, WAL]
    fleet: [BCH, ECH, LON, WAL]
    at: [130, 168]
  DIJ:
    name: Dijon
    terrain: land
    supply_center: true
    army: [CAL, CAN, CHA, DAU, FLA, LOR, LUX, PAR]
    at: [274, 226]
  DOV:
    name: Strait of Dover
    terrain: sea
    fleet: [ANG, CAL, ECH, FLA, HOL, LON, NMD, WAS]
    at: [213, 166]
  ECH:
    name: English Channel
    terrain: sea
    fleet: [BCH, BRT, DEV, DOV, LON, NMD]
    at: [117, 207]
  FLA:
    name: Flanders
    terrain: coast
    supply_center: true
    army: [CAL, DIJ, HOL, LUX]
    fleet: [CAL, DOV, HOL]
    at: [253, 179]
  FRI:
    name: Friesland
    terrain: coast
    army: [HOL, LUX]
    fleet: [HOL, WAS]
    at: [282, 130]
  GUY:
    name: Guyenne
    terrain: coast
    supply_center: true
    army: [ARA, BRT, POI, TOU]
    fleet: [ARA/NC, BIS, BRT]
    at: [162, 332]
  HOL:
    name: Holland
    terrain: coast
    supply_center: true
    army: [FLA, FRI, LUX]
    fleet: [DOV, FLA, FRI, WAS]
    at: [272, 155]
  IRI:
    name: Irish Sea
    terrain: sea
    fleet: [ATL, BCH, MIN, NUM/WC, PAL, SCO, WAL]
    at: [62, 132]
  LIM:
    name: Limousin
    terrain: land
    army: [DAU, ORL, POI, PRO, TOU]
    at: [220, 314]
  LON:
    name: London
    terrain: coast
    supply_center: true
    army: [ANG, CAL, DEV]
    fleet: [ANG, CAL, DEV, DOV, ECH]
    at: [163, 166]
  LOR:
    name: Lorraine
    terrain: land
    army: [ALS, CAN, DIJ, LUX]
    at: [304, 238]
  LUX:
    name: Luxembourg
    terrain: land
    supply_center: true
    army: [DIJ, FLA, FRI, HOL, LOR]
    at: [298, 188]
  MED:
    name: Mediterranean
    terrain: sea
    fleet: [ARA/SC, ATL, CAS, PRO, SAV, TOU]
    at: [284, 387]
  MIN:
    name: Minch
    terrain: sea
    fleet: [IRI, NTH, PAL, SCO]
    at: [29, 20]
  NMD:
    name: Normandy
    terrain: coast
    supply_center: true
    army: [ANJ, BRT, CAL, ORL, PAR]
    fleet: [BRT, CAL, DOV, ECH]
    at: [182, 216]
  NTH:
    name: North Sea
    terrain: sea
    fleet: [ANG, MIN, NUM/EC, SCO, WAS]
    at: [182, 33]
  NUM:
    name: Northumbria
    terrain: coast
    army: [ANG, DEV, SCO, WAL]
    coasts:
      EC: [ANG, NTH, SCO]
      WC: [IRI, SCO, WAL]
    at: [129, 112]
  ORL:
    name: Orleanais
    terrain: land
    supply_center: true
    army: [ANJ, BRT, DAU, LIM, NMD, PAR, POI]
    at: [217, 266]
  PAL:
    name: The Pale
    terrain: coast
    fleet: [ATL, IRI, MIN]
    at: [20, 125]
  PAR:
    name: Paris
    terrain: land
    supply_center: true
    army: [CAL, CHA, DAU, DIJ, NMD, ORL]
    at: [228, 229]
  POI:
    name: Poitou
    terrain: land
    army: [BRT, GUY, LIM, ORL, TOU]
    at: [185, 307]
  PRO:
    name: Provence
    terrain: coast
    army: [DAU, LIM, SAV, TOU]
    fleet: [MED, SAV, TOU]
    at: [286, 335]
  SAV:
    name: Savoy
    terrain: coast
    army: [CAN, DAU, PRO]
    fleet: [MED, PRO]
    at: [328, 313]
  SCO:
    name: Scotland
    terrain: coast
    supply_center: true
    army: [NUM]
    fleet: [IRI, MIN, NTH, NUM/EC, NUM/WC]
    at: [99, 59]
  TOU:
    name: Toulouse
    terrain: coast
    supply_center: true
    army: [ARA, GUY, LIM, POI, PRO]
    fleet: [ARA/SC, MED, PRO]
    at: [208, 350]
  WAL:
    name: Wales
    terrain: coast
    army: [DEV, NUM]
    fleet: [BCH, DEV, IRI, NUM/WC]
    at: [105, 150]
  WAS:
    name: The Wash
    terrain: sea
    fleet: [ANG, DOV, FRI, HOL, NTH]
    at: [230, 120]
