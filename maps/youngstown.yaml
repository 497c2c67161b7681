# Borders and points are from the DPjudge, copyright 2017 Manus Hand, under the MIT licence.
name: youngstown
first_year: 1901
victory_centers: 37

powers:
  AUSTRIA:
    name: Austria
    aliases: [Austrian]
    home: [BUD, KLU, TRI, VIE]
    units: [A BUD, A KLU, A VIE, F TRI]
  CHINA:
    name: China
    aliases: [Chinese]
    home: [CAN, HAN, PEK]
    units: [A HAN, A PEK, F CAN]
  ENGLAND:
    name: England
    aliases: [English]
    home: [EDI, JOH, LON, LVP]
    units: [F EDI, F JOH, F LON, F LVP]
  FRANCE:
    name: France
    aliases: [French]
    home: [BRE, MAR, PAR, SAI]
    units: [A MAR, A PAR, F BRE, F SAI]
  GERMANY:
    name: Germany
    aliases: [German]
    home: [BER, KIE, MUN, POS]
    units: [A BER, A MUN, A POS, F KIE]
  INDIA:
    name: India
    aliases: [Indian]
    home: [CAL, DEL, MAD]
    units: [A CAL, A DEL, F MAD]
  ITALY:
    name: Italy
    aliases: [Italian]
    home: [MOG, NAP, ROM, VEN]
    units: [A ROM, A VEN, F MOG, F NAP]
  JAPAN:
    name: Japan
    aliases: [Japanese]
    home: [KYO, OSA, TOK]
    units: [F KYO, F OSA, F TOK]
  RUSSIA:
    name: Russia
    aliases: [Russian]
    home: [MOS, OMS, SEV, STP, VLA, WAR]
    units: [A MOS, A OMS, A WAR, F SEV, F STP/SC, F VLA]
  TURKEY:
    name: Turkey
    aliases: [Turkish]
    home: [ANK, BAG, CON, SMY]
    units: [A BAG, A CON, A SMY, F ANK]

provinces:
  ACI:
    name: Arctic Circle
    terrain: impassable
    at: [756, 100]
  ADE:
    name: Gulf of Aden
    terrain: sea
    fleet: [ARA, DAN, ETH, MOG, RED, SOM, YEM]
    at: [307, 628]
  ADR:
    name: Adriatic Sea
    terrain: sea
    fleet: [ALB, APU, ION, MON, TRI, VEN]
    at: [209, 225]
  AEG:
    name: Aegean Sea
    terrain: sea
    fleet: [BUL/SC, CON, EAS, GRE, ION, SMY]
    at: [214, 321]
  AFG:
    name: Afghanistan
    terrain: land
    army: [DEL, IRA, KAS, SND, TUR]
    at: [465, 497]
  AKI:
    name: Akita
    terrain: coast
    army: [KYO, TOK]
    fleet: [JAP, KYO, TOK]
    at: [984, 403]
  ALB:
    name: Albania
    terrain: coast
    army: [GRE, MON, SER]
    fleet: [ADR, GRE, ION, MON]
    at: [212, 264]
  ALG:
    name: Algeria
    terrain: coast
    army: [MOR, SAH, TUN]
    fleet: [MOR, TUN, WES]
    at: [84, 163]
  AND:
    name: Andaman Sea
    terrain: sea
    fleet: [BEN, BRM, EIO, JOH, MAL, SUM, THA/WC]
    at: [685, 735]
  ANK:
    name: Ankara
    terrain: coast
    supply_center: true
    army: [ARM, CON, SMY]
    fleet: [ARM, BLA, CON]
    at: [299, 338]
  ANN:
    name: Annam
    terrain: coast
    army: [CAM, LAO, SAI, VTN]
    fleet: [SAI, SCS, TON, VTN]
    at: [804, 694]
  APU:
    name: Apulia
    terrain: coast
    army: [NAP, ROM, VEN]
    fleet: [ADR, ION, NAP, VEN]
    at: [202, 246]
  ARA:
    name: Arabian Sea
    terrain: sea
    fleet: [ADE, IRA, MAD, PER, RAJ, SND, SOM, WIO, YEM]
    at: [416, 638]
  ARM:
    name: Armenia
    terrain: coast
    army: [ANK, BAG, IRA, SEV, SMY, SYR]
    fleet: [ANK, BLA, SEV]
    at: [340, 377]
  BAG:
    name: Baghdad
    terrain: coast
    supply_center: true
    army: [ARM, IRA, JOR, NEJ, SYR]
    fleet: [IRA, NEJ/EC, PER]
    at: [318, 454]
  BAL:
    name: Baltic Sea
    terrain: sea
    fleet: [BER, BOT, DEN, KIE, LVN, POS, PRU, SWE]
    at: [330, 158]
  BAR:
    name: Barents Sea
    terrain: sea
    fleet: [NWG, NWY, STP/NC]
    at: [527, 111]
  BEL:
    name: Belgium
    terrain: coast
    supply_center: true
    army: [BUR, HOL, PIC, RUH]
    fleet: [ENG, HOL, NTH, PIC]
    at: [234, 125]
  BEN:
    name: Bay of Bengal
    terrain: sea
    fleet: [AND, BRM, CAL, EIO, MAD]
    at: [627, 685]
  BER:
    name: Berlin
    terrain: coast
    supply_center: true
    army: [KIE, POS, SAX]
    fleet: [BAL, KIE, POS]
    at: [289, 144]
  BLA:
    name: Black Sea
    terrain: sea
    fleet: [ANK, ARM, BUL/EC, CON, RUM, SEV]
    at: [304, 313]
  BOH:
    name: Bohemia
    terrain: land
    army: [GAL, MUN, SAX, SIL, TYR, VIE]
    at: [265, 180]
  BOR:
    name: Borneo
    terrain: coast
    supply_center: true
    army: [BRU]
    fleet: [BRU, CEL, MAL, SCS, SIA]
    at: [864, 824]
  BOT:
    name: Gulf of Bothnia
    terrain: sea
    fleet: [BAL, FIN, LVN, STP/SC, SWE]
    at: [360, 154]
  BRE:
    name: Brest
    terrain: coast
    supply_center: true
    army: [GAS, PAR, PIC]
    fleet: [ENG, GAS, MAO, PIC]
    at: [194, 94]
  BRM:
    name: Burma
    terrain: coast
    supply_center: true
    army: [CAL, SHA, SIK, THA, TIB]
    fleet: [AND, BEN, CAL, THA/WC]
    at: [680, 649]
  BRU:
    name: Brunei
    terrain: coast
    army: [BOR]
    fleet: [BOR, SCS, SIA]
    at: [889, 765]
  BUD:
    name: Budapest
    terrain: land
    supply_center: true
    army: [KLU, MON, SER, TRI, VIE]
    at: [245, 224]
  BUL:
    name: Bulgaria
    terrain: coast
    supply_center: true
    army: [CON, GRE, RUM, SER]
    coasts:
      EC: [BLA, CON, RUM]
      SC: [AEG, CON, GRE]
    at: [250, 282]
  BUR:
    name: Burgundy
    terrain: land
    army: [BEL, GAS, MAR, MUN, PAR, PIC, RUH]
    at: [211, 137]
  CAL:
    name: Calcutta
    terrain: coast
    supply_center: true
    army: [BRM, DEC, DEL, MAD, NEP, TIB]
    fleet: [BEN, BRM, MAD]
    at: [650, 617]
  CAM:
    name: Cambodia
    terrain: coast
    supply_center: true
    army: [ANN, LAO, SAI, THA]
    fleet: [SAI, SIA, THA/EC]
    at: [774, 713]
  CAN:
    name: Canton
    terrain: coast
    supply_center: true
    army: [HAN, PEK, SIK]
    fleet: [ECS, PEK, SCS, SIK, TON, YEL]
    at: [866, 563]
  CAS:
    name: Caspian Sea
    terrain: impassable
    at: [398, 380]
  CEL:
    name: Celebes Sea
    terrain: sea
    fleet: [BOR, JAV, MAL, PHI, SCS, SPO, TIM]
    at: [889, 864]
  CEY:
    name: Ceylon
    terrain: coast
    supply_center: true
    fleet: [EIO, WIO]
    at: [546, 747]
  CLY:
    name: Clyde
    terrain: coast
    army: [EDI, LVP]
    fleet: [EDI, LVP, NAO, NWG]
    at: [277, 33]
  CON:
    name: Constantinople
    terrain: coast
    supply_center: true
    army: [ANK, BUL, SMY]
    fleet: [AEG, ANK, BLA, BUL/EC, BUL/SC, SMY]
    at: [251, 318]
  DAN:
    name: Danakil
    terrain: coast
    army: [ETH, MOG]
    fleet: [ADE, ETH, MOG]
    at: [229, 632]
  DEC:
    name: Deccan
    terrain: land
    army: [CAL, DEL, MAD, RAJ]
    at: [540, 642]
  DEL:
    name: Delhi
    terrain: land
    supply_center: true
    army: [AFG, CAL, DEC, KAS, NEP, RAJ, SND]
    at: [547, 587]
  DEN:
    name: Denmark
    terrain: coast
    supply_center: true
    army: [KIE, SWE]
    fleet: [BAL, HEL, KIE, NTH, SKA, SWE]
    at: [304, 122]
  EAF:
    name: East Africa
    terrain: coast
    army: [ETH, MOG, OBG, SUD]
    fleet: [MOG, OBG, SOM]
    at: [86, 715]
  EAS:
    name: Eastern Mediterranean Sea
    terrain: sea
    fleet: [AEG, EGY/NC, ION, JOR/NC, PEN, SMY, SUE, SYR]
    at: [226, 367]
  ECS:
    name: East China Sea
    terrain: sea
    fleet: [CAN, FOR, FUJ, JAP, KOR, KYU, OSA, PHI, SCS, SPO, YEL]
    at: [937, 549]
  EDI:
    name: Edinburgh
    terrain: coast
    supply_center: true
    army: [CLY, LVP, YOR]
    fleet: [CLY, NTH, NWG, YOR]
    at: [288, 51]
  EGY:
    name: Egypt
    terrain: coast
    supply_center: true
    army: [FEZ, JOR, PEN, SUD]
    coasts:
      EC: [JOR/WC, RED, SUD, SUE]
      NC: [EAS, JOR/NC, PEN, SUE]
    at: [185, 419]
  EIO:
    name: East Indian Ocean
    terrain: sea
    fleet: [AND, BEN, CEY, JAV, MAD, MAL, SUM, TIM, WIO]
    at: [652, 834]
  ENG:
    name: English Channel
    terrain: sea
    fleet: [BEL, BRE, IRI, LON, MAO, NTH, PIC, WAL]
    at: [213, 79]
  ETH:
    name: Ethiopia
    terrain: coast
    supply_center: true
    army: [DAN, EAF, MOG, SUD]
    fleet: [ADE, DAN, RED, SUD]
    at: [186, 569]
  FEZ:
    name: Fezzan
    terrain: land
    army: [EGY, LIB, PEN, SAH, SUD]
    at: [69, 428]
  FIN:
    name: Finland
    terrain: coast
    army: [NWY, STP, SWE]
    fleet: [BOT, STP/SC, SWE]
    at: [400, 146]
  FOR:
    name: Formosa
    terrain: coast
    supply_center: true
    fleet: [ECS, SCS]
    at: [896, 593]
  FUJ:
    name: Fuji
    terrain: coast
    army: [KYO, OSA, TOK]
    fleet: [ECS, OSA, SPO, TOK]
    at: [988, 447]
  GAL:
    name: Galicia
    terrain: land
    army: [BOH, KLU, RUM, SIL, UKR, VIE, WAR]
    at: [279, 213]
  GAS:
    name: Gascony
    terrain: coast
    army: [BRE, BUR, MAR, PAR, SPA]
    fleet: [BRE, MAO, SPA/NC]
    at: [171, 114]
  GRE:
    name: Greece
    terrain: coast
    supply_center: true
    army: [ALB, BUL, SER]
    fleet: [AEG, ALB, BUL/SC, ION]
    at: [213, 286]
  HAN:
    name: Hankow
    terrain: land
    supply_center: true
    army: [CAN, KAN, PEK, SIK]
    at: [810, 529]
  HEL:
    name: Helgoland Bight
    terrain: sea
    fleet: [DEN, HOL, KIE, NTH]
    at: [280, 115]
  HIM:
    name: Himalayas
    terrain: impassable
    at: [564, 514]
  HOK:
    name: Hokkaido
    terrain: coast
    fleet: [JAP, NPO]
    at: [980, 357]
  HOL:
    name: Holland
    terrain: coast
    supply_center: true
    army: [BEL, KIE, RUH]
    fleet: [BEL, HEL, KIE, NTH]
    at: [254, 109]
  IMO:
    name: Inner Mongolia
    terrain: land
    army: [KAN, MAN, OMO, PEK, SIN]
    at: [774, 459]
  ION:
    name: Ionian Sea
    terrain: sea
    fleet: [ADR, AEG, ALB, APU, EAS, GRE, LIB, NAP, PEN, TUN, TYS]
    at: [168, 284]
  IRA:
    name: Iran
    terrain: coast
    supply_center: true
    army: [AFG, ARM, BAG, SEV, SND, TUR]
    fleet: [ARA, BAG, PER, SND]
    at: [381, 498]
  IRE:
    name: Ireland
    terrain: coast
    supply_center: true
    fleet: [IRI, NAO]
    at: [228, 33]
  IRI:
    name: Irish Sea
    terrain: sea
    fleet: [ENG, IRE, LVP, MAO, NAO, WAL]
    at: [210, 46]
  JAP:
    name: Sea of Japan
    terrain: sea
    fleet: [AKI, ECS, HOK, KAR, KOR, KYO, KYU, NPO, OKH, SAK, TOK, VLA]
    at: [945, 417]
  JAV:
    name: Java
    terrain: coast
    supply_center: true
    fleet: [CEL, EIO, MAL, TIM]
    at: [843, 883]
  JOH:
    name: Joharra
    terrain: coast
    supply_center: true
    army: [THA]
    fleet: [AND, MAL, SIA, THA/EC, THA/WC]
    at: [744, 780]
  JOR:
    name: Jordan
    terrain: coast
    army: [BAG, EGY, NEJ, SYR]
    coasts:
      NC: [EAS, EGY/NC, SYR]
      WC: [EGY/EC, NEJ/WC, RED]
    at: [255, 413]
  KAN:
    name: Kansu
    terrain: land
    army: [HAN, IMO, PEK, SIK, SIN, TIB]
    at: [762, 515]
  KAR:
    name: Karafuto
    terrain: coast
    supply_center: true
    army: [SAK]
    fleet: [JAP, NPO, OKH, SAK]
    at: [949, 306]
  KAS:
    name: Kashmir
    terrain: land
    army: [AFG, DEL]
    at: [542, 520]
  KIE:
    name: Kiel
    terrain: coast
    supply_center: true
    army: [BER, DEN, HOL, MUN, RUH, SAX]
    fleet: [BAL, BER, DEN, HEL, HOL]
    at: [264, 135]
  KLU:
    name: Klug
    terrain: land
    supply_center: true
    army: [BUD, GAL, RUM, SER, VIE]
    at: [275, 233]
  KOR:
    name: Korea
    terrain: coast
    supply_center: true
    army: [MAN, VLA]
    fleet: [ECS, JAP, MAN, VLA, YEL]
    at: [921, 464]
  KYO:
    name: Kyoto
    terrain: coast
    supply_center: true
    army: [AKI, FUJ, KYU, OSA, TOK]
    fleet: [AKI, JAP, KYU]
    at: [975, 430]
  KYU:
    name: Kyushu
    terrain: coast
    army: [KYO, OSA]
    fleet: [ECS, JAP, KYO, OSA]
    at: [947, 481]
  LAO:
    name: Laos
    terrain: land
    army: [ANN, CAM, SHA, SIK, THA, VTN]
    at: [750, 653]
  LIB:
    name: Libya
    terrain: coast
    army: [FEZ, PEN, SAH, TUN]
    fleet: [ION, PEN, TUN]
    at: [112, 285]
  LON:
    name: London
    terrain: coast
    supply_center: true
    army: [WAL, YOR]
    fleet: [ENG, NTH, WAL, YOR]
    at: [244, 87]
  LVN:
    name: Livonia
    terrain: coast
    army: [MOS, PRU, STP, WAR]
    fleet: [BAL, BOT, PRU, STP/SC]
    at: [360, 184]
  LVP:
    name: Liverpool
    terrain: coast
    supply_center: true
    army: [CLY, EDI, WAL, YOR]
    fleet: [CLY, IRI, NAO, WAL]
    at: [258, 57]
  LYO:
    name: Gulf of Lyon
    terrain: sea
    fleet: [MAR, PIE, SPA/SC, TUS, TYS, WES]
    at: [158, 170]
  MAD:
    name: Madras
    terrain: coast
    supply_center: true
    army: [CAL, DEC, RAJ]
    fleet: [ARA, BEN, CAL, EIO, RAJ, WIO]
    at: [525, 723]
  MAL:
    name: Malay Sea
    terrain: sea
    fleet: [AND, BOR, CEL, EIO, JAV, JOH, SIA, SUM]
    at: [807, 849]
  MAN:
    name: Manchuria
    terrain: coast
    supply_center: true
    army: [IMO, KOR, OMO, PEK, SIB, VLA]
    fleet: [KOR, PEK, YEL]
    at: [874, 408]
  MAO:
    name: Mid-Atlantic Ocean
    terrain: sea
    fleet: [BRE, ENG, GAS, IRI, MOR, NAO, OBB, POR, SAO, SPA/NC, SPA/SC, WES]
    at: [85, 46]
  MAR:
    name: Marseilles
    terrain: coast
    supply_center: true
    army: [BUR, GAS, PIE, SPA]
    fleet: [LYO, PIE, SPA/SC]
    at: [175, 141]
  MOG:
    name: Mogadiscio
    terrain: coast
    supply_center: true
    army: [DAN, EAF, ETH]
    fleet: [ADE, DAN, EAF, SOM]
    at: [207, 671]
  MON:
    name: Monte Negro
    terrain: coast
    army: [ALB, BUD, SER, TRI]
    fleet: [ADR, ALB, TRI]
    at: [225, 240]
  MOR:
    name: Morocco
    terrain: coast
    supply_center: true
    army: [ALG, OBD, SAH]
    fleet: [ALG, MAO, OBD, SAO, WES]
    at: [59, 128]
  MOS:
    name: Moscow
    terrain: land
    supply_center: true
    army: [LVN, OMS, SEV, STP, UKR, WAR]
    at: [420, 263]
  MUN:
    name: Munich
    terrain: land
    supply_center: true
    army: [BOH, BUR, KIE, RUH, SAX, TYR]
    at: [240, 159]
  NAO:
    name: North Atlantic Ocean
    terrain: sea
    fleet: [CLY, IRE, IRI, LVP, MAO, NWG, OBA]
    at: [255, 20]
  NAP:
    name: Naples
    terrain: coast
    supply_center: true
    army: [APU, ROM]
    fleet: [APU, ION, ROM, TYS]
    at: [177, 251]
  NEJ:
    name: Nejd
    terrain: coast
    army: [BAG, JOR, YEM]
    coasts:
      EC: [BAG, PER, YEM]
      WC: [JOR/WC, RED, YEM]
    at: [274, 506]
  NEP:
    name: Nepal
    terrain: land
    army: [CAL, DEL, TIB]
    at: [586, 569]
  NPO:
    name: North Pacific Ocean
    terrain: sea
    fleet: [HOK, JAP, KAR, OBL, OKH, SIB, SPO, TOK]
    at: [995, 316]
  NTH:
    name: North Sea
    terrain: sea
    fleet: [BEL, DEN, EDI, ENG, HEL, HOL, LON, NWG, NWY, SKA, YOR]
    at: [286, 83]
  NWG:
    name: Norwegian Sea
    terrain: sea
    fleet: [BAR, CLY, EDI, NAO, NTH, NWY]
    at: [400, 53]
  NWY:
    name: Norway
    terrain: coast
    supply_center: true
    army: [FIN, STP, SWE]
    fleet: [BAR, NTH, NWG, SKA, STP/NC, SWE]
    at: [333, 89]
  OBA:
    name: Off Board A
    terrain: sea
    fleet: [NAO, OBB, OBL]
    at: [318, 33]
  OBB:
    name: Off Board B
    terrain: sea
    fleet: [MAO, OBA, OBC, OBK, OBL]
    at: [137, 33]
  OBC:
    name: Off Board C
    terrain: sea
    fleet: [OBB, OBD, OBH, OBI, OBJ, OBK, SAO]
    at: [20, 33]
  OBD:
    name: Off Board D
    terrain: coast
    army: [MOR, OBE, OBF, OBG]
    fleet: [MOR, OBC, OBG]
    at: [20, 113]
  OBE:
    name: Off Board E
    terrain: land
    army: [OBD, OBG, SAH]
    at: [20, 197]
  OBF:
    name: Off Board F
    terrain: land
    army: [OBD, OBG, SUD]
    at: [20, 569]
  OBG:
    name: Off Board G
    terrain: coast
    army: [EAF, OBD, OBE, OBF]
    fleet: [EAF, OBD, OBH]
    at: [20, 777]
  OBH:
    name: Off Board H
    terrain: sea
    fleet: [OBC, OBG, OBI, SOM]
    at: [134, 890]
  OBI:
    name: Off Board I
    terrain: sea
    fleet: [OBC, OBH, WIO]
    at: [416, 890]
  OBJ:
    name: Off Board J
    terrain: sea
    fleet: [OBC, OBK, TIM]
    at: [997, 890]
  OBK:
    name: Off Board K
    terrain: sea
    fleet: [OBB, OBC, OBJ, OBL, SPO]
    at: [997, 698]
  OBL:
    name: Off Board L
    terrain: sea
    fleet: [NPO, OBA, OBB, OBK]
    at: [997, 118]
  OKH:
    name: Sea of Okhotsk
    terrain: sea
    fleet: [JAP, KAR, NPO, SAK, SIB, VLA]
    at: [941, 249]
  OMO:
    name: Outer Mongolia
    terrain: land
    supply_center: true
    army: [IMO, MAN, SIB, SIN]
    at: [729, 411]
  OMS:
    name: Omsk
    terrain: coast
    supply_center: true
    army: [MOS, SIB, STP, TUR]
    fleet: [SIB, STP/NC]
    at: [564, 280]
  OSA:
    name: Osaka
    terrain: coast
    supply_center: true
    army: [FUJ, KYO, KYU]
    fleet: [ECS, FUJ, KYU]
    at: [965, 467]
  PAR:
    name: Paris
    terrain: land
    supply_center: true
    army: [BRE, BUR, GAS, PIC]
    at: [199, 113]
  PEK:
    name: Peking
    terrain: coast
    supply_center: true
    army: [CAN, HAN, IMO, KAN, MAN]
    fleet: [CAN, MAN, YEL]
    at: [839, 475]
  PEN:
    name: Pentopolis
    terrain: coast
    supply_center: true
    army: [EGY, FEZ, LIB]
    fleet: [EAS, EGY/NC, ION, LIB]
    at: [156, 353]
  PER:
    name: Persian Gulf
    terrain: sea
    fleet: [ARA, BAG, IRA, NEJ/EC, YEM]
    at: [346, 527]
  PHI:
    name: Philippines
    terrain: coast
    supply_center: true
    fleet: [CEL, ECS, SCS, SPO]
    at: [912, 650]
  PIC:
    name: Picardy
    terrain: coast
    army: [BEL, BRE, BUR, PAR]
    fleet: [BEL, BRE, ENG]
    at: [224, 104]
  PIE:
    name: Piedmont
    terrain: coast
    army: [MAR, TUS, TYR, VEN]
    fleet: [LYO, MAR, TUS]
    at: [201, 165]
  POR:
    name: Portugal
    terrain: coast
    supply_center: true
    army: [SPA]
    fleet: [MAO, SPA/NC, SPA/SC]
    at: [114, 71]
  POS:
    name: Posen
    terrain: coast
    supply_center: true
    army: [BER, PRU, SAX, SIL]
    fleet: [BAL, BER, PRU]
    at: [290, 168]
  PRU:
    name: Prussia
    terrain: coast
    army: [LVN, POS, SIL, WAR]
    fleet: [BAL, LVN, POS]
    at: [325, 181]
  RAJ:
    name: Rajasthan
    terrain: coast
    army: [DEC, DEL, MAD, SND]
    fleet: [ARA, MAD, SND]
    at: [505, 621]
  RED:
    name: Red Sea
    terrain: sea
    fleet: [ADE, EGY/EC, ETH, JOR/WC, NEJ/WC, SUD, SUE, YEM]
    at: [213, 516]
  ROM:
    name: Rome
    terrain: coast
    supply_center: true
    army: [APU, NAP, TUS, VEN]
    fleet: [NAP, TUS, TYS]
    at: [189, 202]
  RUH:
    name: Ruhr
    terrain: land
    army: [BEL, BUR, HOL, KIE, MUN]
    at: [239, 142]
  RUM:
    name: Rumania
    terrain: coast
    supply_center: true
    army: [BUL, GAL, KLU, SER, SEV, UKR]
    fleet: [BLA, BUL/EC, SEV]
    at: [281, 267]
  SAH:
    name: Sahara
    terrain: land
    army: [ALG, FEZ, LIB, MOR, OBE, TUN]
    at: [60, 216]
  SAI:
    name: Saigon
    terrain: coast
    supply_center: true
    army: [ANN, CAM]
    fleet: [ANN, CAM, SCS, SIA]
    at: [780, 740]
  SAK:
    name: Sakhalin
    terrain: coast
    army: [KAR]
    fleet: [JAP, KAR, OKH]
    at: [932, 283]
  SAO:
    name: South Atlantic Ocean
    terrain: sea
    fleet: [MAO, MOR, OBC]
    at: [22, 63]
  SAX:
    name: Saxony
    terrain: land
    army: [BER, BOH, KIE, MUN, POS, SIL]
    at: [264, 156]
  SCS:
    name: South China Sea
    terrain: sea
    fleet: [ANN, BOR, BRU, CAN, CEL, ECS, FOR, PHI, SAI, SIA, TON]
    at: [869, 699]
  SER:
    name: Serbia
    terrain: land
    supply_center: true
    army: [ALB, BUD, BUL, GRE, KLU, MON, RUM]
    at: [236, 257]
  SEV:
    name: Sevastopol
    terrain: coast
    supply_center: true
    army: [ARM, IRA, MOS, RUM, UKR]
    fleet: [ARM, BLA, RUM]
    at: [348, 320]
  SHA:
    name: Shan
    terrain: land
    army: [BRM, LAO, SIK, THA]
    at: [713, 641]
  SIA:
    name: Gulf of Siam
    terrain: sea
    fleet: [BOR, BRU, CAM, JOH, MAL, SAI, SCS, THA/EC]
    at: [791, 772]
  SIB:
    name: Siberia
    terrain: coast
    army: [MAN, OMO, OMS, SIN, TUR, VLA]
    fleet: [NPO, OKH, OMS, VLA]
    at: [856, 194]
  SIK:
    name: Sikang
    terrain: coast
    army: [BRM, CAN, HAN, KAN, LAO, SHA, TIB, VTN]
    fleet: [CAN, TON, VTN]
    at: [790, 608]
  SIL:
    name: Silesia
    terrain: land
    army: [BOH, GAL, POS, PRU, SAX, WAR]
    at: [287, 190]
  SIN:
    name: Sinkiang
    terrain: land
    supply_center: true
    army: [IMO, KAN, OMO, SIB, TIB, TUR]
    at: [605, 466]
  SKA:
    name: Skagerrak
    terrain: sea
    fleet: [DEN, NTH, NWY, SWE]
    at: [317, 105]
  SMY:
    name: Smyrna
    terrain: coast
    supply_center: true
    army: [ANK, ARM, CON, SYR]
    fleet: [AEG, CON, EAS, SYR]
    at: [263, 356]
  SND:
    name: Sind
    terrain: coast
    army: [AFG, DEL, IRA, RAJ]
    fleet: [ARA, IRA, RAJ]
    at: [453, 558]
  SOM:
    name: Somali Sea
    terrain: sea
    fleet: [ADE, ARA, EAF, MOG, OBH, WIO]
    at: [240, 753]
  SPA:
    name: Spain
    terrain: coast
    supply_center: true
    army: [GAS, MAR, POR]
    coasts:
      NC: [GAS, MAO, POR]
      SC: [LYO, MAO, MAR, POR, WES]
    at: [134, 116]
  SPO:
    name: South Pacific Ocean
    terrain: sea
    fleet: [CEL, ECS, FUJ, NPO, OBK, PHI, TIM, TOK]
    at: [976, 646]
  STP:
    name: St Petersburg
    terrain: coast
    supply_center: true
    army: [FIN, LVN, MOS, NWY, OMS]
    coasts:
      NC: [BAR, NWY, OMS]
      SC: [BOT, FIN, LVN]
    at: [439, 196]
  SUD:
    name: Sudan
    terrain: coast
    army: [EAF, EGY, ETH, FEZ, OBF]
    fleet: [EGY/EC, ETH, RED]
    at: [175, 503]
  SUE:
    name: Suez
    terrain: sea
    fleet: [EAS, EGY/EC, EGY/NC, RED]
    at: [224, 399]
  SUM:
    name: Sumatra
    terrain: coast
    fleet: [AND, EIO, MAL]
    at: [755, 843]
  SWE:
    name: Sweden
    terrain: coast
    supply_center: true
    army: [DEN, FIN, NWY]
    fleet: [BAL, BOT, DEN, FIN, NWY, SKA]
    at: [332, 132]
  SWI:
    name: Switzerland
    terrain: impassable
    at: [218, 156]
  SYR:
    name: Syria
    terrain: coast
    army: [ARM, BAG, JOR, SMY]
    fleet: [EAS, JOR/NC, SMY]
    at: [281, 389]
  THA:
    name: Thailand
    terrain: coast
    supply_center: true
    army: [BRM, CAM, JOH, LAO, SHA]
    coasts:
      EC: [CAM, JOH, SIA]
      WC: [AND, BRM, JOH]
    at: [746, 691]
  TIB:
    name: Tibet
    terrain: land
    army: [BRM, CAL, KAN, NEP, SIK, SIN]
    at: [661, 539]
  TIM:
    name: Timor Sea
    terrain: sea
    fleet: [CEL, EIO, JAV, OBJ, SPO]
    at: [971, 846]
  TOK:
    name: Tokyo
    terrain: coast
    supply_center: true
    army: [AKI, FUJ, KYO]
    fleet: [AKI, FUJ, JAP, NPO, SPO]
    at: [999, 420]
  TON:
    name: Gulf of Tonkin
    terrain: sea
    fleet: [ANN, CAN, SCS, SIK, VTN]
    at: [812, 668]
  TRI:
    name: Trieste
    terrain: coast
    supply_center: true
    army: [BUD, MON, TYR, VEN, VIE]
    fleet: [ADR, MON, VEN]
    at: [223, 212]
  TUN:
    name: Tunis
    terrain: coast
    supply_center: true
    army: [ALG, LIB, SAH]
    fleet: [ALG, ION, LIB, TYS, WES]
    at: [115, 233]
  TUR:
    name: Turkestan
    terrain: land
    army: [AFG, IRA, OMS, SIB, SIN]
    at: [510, 440]
  TUS:
    name: Tuscany
    terrain: coast
    army: [PIE, ROM, VEN]
    fleet: [LYO, PIE, ROM, TYS]
    at: [192, 183]
  TYR:
    name: Tyrolia
    terrain: land
    army: [BOH, MUN, PIE, TRI, VEN, VIE]
    at: [237, 181]
  TYS:
    name: Tyrrhenian Sea
    terrain: sea
    fleet: [ION, LYO, NAP, ROM, TUN, TUS, WES]
    at: [165, 218]
  UKR:
    name: Ukraine
    terrain: land
    army: [GAL, MOS, RUM, SEV, WAR]
    at: [313, 242]
  VEN:
    name: Venice
    terrain: coast
    supply_center: true
    army: [APU, PIE, ROM, TRI, TUS, TYR]
    fleet: [ADR, APU, TRI]
    at: [211, 195]
  VIE:
    name: Vienna
    terrain: land
    supply_center: true
    army: [BOH, BUD, GAL, KLU, TRI, TYR]
    at: [248, 197]
  VLA:
    name: Vladivostok
    terrain: coast
    supply_center: true
    army: [KOR, MAN, SIB]
    fleet: [JAP, KOR, OKH, SIB]
    at: [905, 308]
  VTN:
    name: Viet Nam
    terrain: coast
    supply_center: true
    army: [ANN, LAO, SIK]
    fleet: [ANN, SIK, TON]
    at: [766, 632]
  WAL:
    name: Wales
    terrain: coast
    army: [LON, LVP, YOR]
    fleet: [ENG, IRI, LON, LVP]
    at: [229, 66]
  WAR:
    name: Warsaw
    terrain: land
    supply_center: true
    army: [GAL, LVN, MOS, PRU, SIL, UKR]
    at: [303, 209]
  WES:
    name: Western Mediterranean Sea
    terrain: sea
    fleet: [ALG, LYO, MAO, MOR, SPA/SC, TUN, TYS]
    at: [119, 170]
  WIO:
    name: West Indian Ocean
    terrain: sea
    fleet: [ARA, CEY, EIO, MAD, OBI, SOM]
    at: [446, 808]
  YEL:
    name: Yellow Sea
    terrain: sea
    fleet: [CAN, ECS, KOR, MAN, PEK]
    at: [889, 482]
  YEM:
    name: Yemen
    terrain: coast
    supply_center: true
    army: [NEJ]
    fleet: [ADE, ARA, NEJ/EC, NEJ/WC, PER, RED]
    at: [309, 591]
  YOR:
    name: Yorkshire
    terrain: coast
    army: [EDI, LON, LVP, WAL]
    fleet: [EDI, LON, NTH]
    at: [259, 75]
