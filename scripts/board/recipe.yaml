# How the board is made from Natural Earth's admin-1 regions. A point is longitude,latitude.

# The part of Europe that is shown: left, bottom, right and top, in km from 15 E 52 N.
frame: [-2400, -1930, 2540, 2260]

# The countries that belong entirely to one province.
countries:
  ALB: [alb, mne]
  ARM: [arm, aze]
  BEL: [bel, lux]
  BUD: [hun]
  BUL: [bgr]
  DEN: [dnk]
  FIN: [fin]
  HOL: [nld]
  LVN: [est, ltu, lva]
  MOS: [kaz]
  NAF: [dza, mar]
  NWY: [nor]
  POR: [prt]
  RUM: [mda]
  SER: [kos, mkd]
  SEV: [geo]
  SPA: [and, esp]
  SWE: [swe]
  SYR: [irq, lbn, syr]
  TRI: [bih, hrv, svn]
  TUN: [tun]
  VEN: [smr]
  impassable: [che, cyn, cyp, egy, grl, irl, irn, isl, isr, jor, kwt, lby, lie, psx, sau, tkm, uzb]

# In the other countries, each region goes to the province with the nearest point.
divided:
  aut:
    TYR: 11,47.2 13,47.3 13.8,46.8 14,48.1
    VIE: 15.8,48.3 15,47.3 16.5,47.5
  blr:
    WAR: 25,52.4
    LVN: 25,53.6 28.5,55.2
    MOS: 27.7,53.7 30.3,53.6 29.6,52.3
  cze:
    BOH: 14,50 16,50 17.5,49.9
    VIE: 16.7,49 17.7,49.1
  deu:
    KIE: 9.3,52.8 9.8,54.2
    BER: 12.5,53.7 13.4,52.5 11.7,52
    RUH: 7.5,51.5 7.4,49.9
    MUN: 9,50.6 11,50.9 9,48.5 11.4,49
    SIL: 13.3,51
  fra:
    BRE: -3,48.2 -0.5,48.8 -1,47.3
    PIC: 1.2,49.7 2.5,50 3.5,49.7
    PAR: 2.3,48.6 1.4,47.6 2.5,47.3
    BUR: 4.8,48.8 6.2,48.6 4.5,47 6,47.1 3.4,46.6
    GAS: 0,46.1 -0.5,44 1.8,45.5 1.2,43.5
    MAR: 3.2,43.7 4.7,45.3 6,44 6.3,45.7
    MUN: 7.7,48.3
    impassable: 9,42
  gbr:
    CLY: -5,57.5 -5,56.3 -4.4,55.8
    EDI: -3,57.3 -3.3,56.3 -2.7,55.6
    LVP: -4,55.1 -3,54.5 -2.7,53.5 -2.4,53
    YOR: -1.8,55.1 -1.3,54.2 -0.6,53.2 -1.3,52.9
    WAL: -3.7,52.6 -3.7,50.9 -2.3,51.3 -2.1,52.3
    LON: 0,51.5 0.8,52.5 -0.8,51.1 -0.5,52.1
    impassable: -6.5,54.6
  grc:
    GRE: 22,39 23.2,41
    BUL: 25.6,41.1
  ita:
    PIE: 7.8,45 8.8,44.5 9.3,45.7
    VEN: 10.4,45.4 12,45.6 11.3,44.5 13,43.5 13,46.1 13.8,42.6
    TYR: 11.3,46.5
    TUS: 10.4,43.9 11.3,43.2
    ROM: 12.3,42.4 13.3,41.7 13.5,42.1
    NAP: 14.5,41 15.7,40.3 16.4,39
    APU: 14.5,42 15.7,41.4 17,40.8
    impassable: 14,37.5 15.2,38 9,40
  pol:
    PRU: 15.5,53.6 18,54 21,53.8 18.5,53
    SIL: 15.3,52.2 16.4,51 17.3,52.3 18,50.6
    WAR: 19.5,51.6 21,52.4 23,53.2 23,51.2 20.8,50.8
    GAL: 19,50.3 20.3,49.8 22.2,50
  rou:
    BUD: 21.7,46 23.5,46.5 23.5,47.5
    RUM: 23.5,44.5 26,44.7 27,46.7 28.5,44.7
    GAL: 25.6,47.6
  rus:
    PRU: 21.3,54.7
    STP: 31,60 33,63 35,68 42,63 40,60 32,58.3 55,64 29,57.3
    MOS: 33,55 35,57 37,55.5 34,53 42,57 45,54 52,56 50,52 38,53
    SEV: 37.5,50.7 40,51 41,47.5 44,49.5 40,45 46,44
  srb:
    SER: 21,43.5 20.3,44.4
    BUD: 20,45.6
  svk:
    VIE: 17.7,48.5
    GAL: 19.2,49.2 21.3,49.2
    BUD: 19.5,48.4 21.3,48.6
  tur:
    CON: 27.3,41.3 27.3,40 30,40.3
    ANK: 32.3,40.7 33,39.7 35.5,40.7 38,40.5
    SMY: 28,38.3 30.5,38.5 33,37.7 36,38.2 38,38.5
    ARM: 40.5,40.5 42.5,39 40.5,39
    SYR: 36.3,36.3 38.5,37 41,37.5
  ukr:
    GAL: 24,49.7 24.6,48.7 25.6,49.4 23.2,48.4 26,48.3
    UKR: 25,51.2 27,49.5 28.7,49 31,50.5 32,48.7 34,50.5
    SEV: 30,46.7 32,47.3 34,45.3 35.5,48 37,49.5

# Outlines that take land from the provinces around, to shape a province or lengthen a border.
patches:
  EDI: -4.15,55.3 -4.2,56.3 -4.2,57.2 -3.9,57.7 -1,58 -1,55.3 -2.7,55
  LVP: -2.9,52.8 -1.9,52.7 -1.6,53.4 -1.9,54.3 -2.2,55.05 -3.2,55.2 -3.4,53.3
  BEL: 1.2,50.9 1.5,50.55 3.2,50.1 4.3,50 4.6,51.4 3.6,51.75 2,51.5
  KIE: 7,53.25 6.7,54 8.3,54.2 9,53.3
  TUS: 9.2,44 9.5,44.75 10.4,44.7 11.6,44.2 12.4,43.6 12.4,42.9 11,42.5
  PIE: 9.25,44.3 9.5,44.75 10.4,44.7 10.5,45.4 10.9,46 10.2,46.3 9,45.6
  TYR: 10.1,46.25 10.9,46 12,46.3 13.2,46.4 13,47.2 10.5,46.9

# Outlines that are turned into water, to open a strait.
straits:
  Gibraltar: -7,36.45 -5.5,36.5 -4.3,36.5 -4.3,35.3 -5.5,35.3 -7,35.3
  Dover: 0.3,50.7 1,51.1 1.1,51.5 2,51.3 1.5,50.6
  North Channel: -6.3,55.5 -5.5,55.2 -4.9,54.3 -5.4,54.3
  Messina: 15.4,38.5 15.8,38.5 15.7,37.7 15.3,37.7
  Kerch: 36.2,45.7 36.9,45.7 36.9,44.9 36.2,44.9
  Gulf of Finland: 23,59.4 23,59.75 28,60.35 29.9,60.1 29.9,59.9 28,59.7

# Each outline claims the water inside it that is still free. CON and DEN take in their straits.
waters:
  CON: 26.2,40 27,40.1 30,40.2 30,41 29.1,41.22 28,41.2 26.7,40.55 26.2,40.06
  DEN: 9.5,55.3 10.5,55.1 11.9,55 12.4,55.3 13.2,55.5 12.9,56.1 12,56 10.5,56.3 9.5,56
  BLA: 27,41.15 29,41.15 30,40.9 43,40 43,48 27,48
  AEG: 22,41.5 27.5,41.5 28.6,36.9 26.1,35.15 23.7,35.35 22.95,36.7 22.3,37.5 23,37.95 23.4,38.3 22,38.8
  EAS: 25,35.1 25,29.5 32,30.2 38,30.2 38,38 27,38
  ADR: 18.2,40.2 19.8,40.5 21,42 14,47 11,45.5 12,43.5 16,41 17.5,40.7
  TYS: 10.8,43.1 9.3,42.6 9.1,41.6 9.1,39.4 9.4,36.9 10.7,36.6 12.9,37.8 15.1,38.05 16,38.15 16.4,39 15.9,40.3 12,43.1
  LYO: -0.5,38.8 2.9,39.6 9.1,39.9 9.1,41.6 9.3,42.6 10.8,43.1 10,45 2,44 -1,40
  WES: -5.5,36.8 -5.5,34.5 9.4,35 9.4,41 -1,41
  ION: 9.5,29 25,29 25,41 9.5,41
  BOT: 16,58.3 22,57 25,56 32,59 26,67 16,64
  SKA: 7.6,58.3 8.7,56.95 9.3,56.5 9.5,55.6 13.5,55.8 12,60.5 9,60.5
  HEL: 5.6,53 5.2,55.7 8.9,56.1 9.2,54.5 10,53.5 7,52.8
  BAL: 9.3,53.5 23,53 23,59 14,59 13,55.7 9.3,55.7
  ENG: -5.3,50.2 -8,49.2 -4.2,48.4 0,48.5 2.9,50.6 2.5,51 1,51.25 -2,51.1 -4,50.7
  IRI: -8,49.2 -11.5,50.7 -9.3,52 -6.5,54.7 -4.4,54.95 -2,55.2 -2,51 -4,50.7 -5.3,50.2
  NTH: -2.5,57.3 0,61 6,61 9,59 9.3,52 2,50 -1,51.3 -2,54 -4.2,56
  BAR: 24,69.5 24,85 89,85 89,62 31,62
  NWG: -4.8,58.3 -16,64.7 -16,85 24,85 24,68 10,60 -4,56.5
  MAO: -60,50.7 -11.5,50.7 -8,49.2 0,48 0,20 -60,20
  NAO: -70,50 -2,50 -2,85 -70,85

# The warp evens out sizes: a province's target area is its true area to this power, times its `room`.
evenness: 0.64
room:
  ALB: 1.45
  ANK: 1.1
  APU: 1.5
  ARM: 1.15
  BEL: 1.3
  BLA: 1.1
  CLY: 1.1
  EDI: 1.25
  ENG: 1.2
  FIN: 0.85
  HEL: 1.3
  HOL: 1.3
  LON: 1.1
  LVP: 1.45
  MOS: 0.85
  NAP: 1.35
  NTH: 1.15
  NWY: 0.9
  ROM: 1.4
  SKA: 1.35
  SMY: 1.1
  SPA: 1.15
  SWE: 0.9
  SYR: 1.1
  TUS: 1.2
  TYR: 1.3
  VIE: 1.15
  WAL: 1.1
  YOR: 1.2

# The courses of the canals. Each is cut to the province that it runs through.
canals:
  KIE: 8.3,54.1 9.3,54.1 9.9,54.25 10.4,54.7
  DEN: 11.3,56.8 10.9,55.7 11.2,54.6
  CON: 25.7,39.9 26.9,40.4 28.1,40.6 28.9,40.85 29.3,41.6

# Where to draw a unit, if not in the middle of its province.
units:
  BAR: 37,70.2
  BER: 13.4,52.7
  BOT: 19.6,61.8
  BUL/EC: 27.3,43.1
  BUL/SC: 25.5,41.3
  BUL: 25.2,42.8
  ENG: -3.4,49.6
  ION: 18.3,37.3
  KIE: 9.2,52.8
  MAO: -10.5,45.5
  MOS: 36,55
  NAF: 0,35.2
  NAO: -13,57
  NTH: 2.5,56
  NWG: 1,65.5
  SEV: 34.8,47.3
  SPA/NC: -5,42.9
  SPA/SC: -3.3,37.4
  SPA: -3.5,40.3
  STP/NC: 41.5,64.2
  STP/SC: 30,59.1
  STP: 35,60.3
  SWE: 15,59.8
  TUN: 9.5,35.9
  WAL: -3.2,52.2
  WES: 2.5,38.2

# The points that an arrow passes between two locations, where one bend is not enough. Each pair is sorted.
detours:
  BAR NWG: 27,71.9 13,70.3
  BAR NWY: 27,70.3 17.5,68.7 12.8,64.8
  BOT STP/SC: 20.6,59.8 25,59.7
  MAO NAF: -11.3,40 -10,36 -5.5,34.8
  MAO SPA/SC: -11.3,40 -10,36.5 -6.5,36.4
  MAO WES: -11.3,40 -10,36.3 -5.5,35.9 -1,36.7
  NWY STP: 12.8,64.8 17.5,68.7 27,70 33,67.5
  NWY STP/NC: 12.8,64.8 17.5,68.7 28,70.5 39,68.3

# The cities that the supply centres are drawn near.
centers:
  ANK: 32.9,39.9
  BEL: 4.4,50.8
  BER: 13.4,52.5
  BRE: -4,48.3
  BUD: 19,47.5
  BUL: 23.3,42.7
  CON: 28.6,41.2
  DEN: 12.2,55.6
  EDI: -2.2,55.6
  GRE: 23.5,38.2
  HOL: 4.9,52.4
  KIE: 10.1,54
  LON: -0.1,51.5
  LVP: -2.8,53.4
  MAR: 5.4,43.5
  MOS: 37.6,55.8
  MUN: 11.6,48.1
  NAP: 14.5,40.9
  NWY: 10.7,59.9
  PAR: 2.3,48.9
  POR: -9,38.8
  ROM: 12.5,41.9
  RUM: 26.1,44.4
  SER: 20.5,44.5
  SEV: 34,44.9
  SMY: 27.4,38.4
  SPA: -5.2,40.3
  STP: 30.6,59.9
  SWE: 17.8,59.3
  TRI: 14.2,45.7
  TUN: 10,36.7
  VEN: 12.1,45.5
  VIE: 16.4,48.2
  WAR: 21,52.2

# For each supply centre, the provinces without a centre that are tinted in its owner's colour.
nearby_centers:
  BER: [PRU, SIL]
  BRE: [GAS]
  BUD: [GAL]
  EDI: [CLY]
  KIE: [RUH]
  LON: [WAL, YOR]
  MOS: [LVN, UKR]
  NAP: [APU]
  PAR: [BUR, PIC]
  ROM: [TUS]
  SMY: [ARM, SYR]
  STP: [FIN]
  VEN: [PIE]
  VIE: [BOH, TYR]
