# Borders and points are from the DPjudge, copyright 2017 Manus Hand, under the MIT licence.
name: modern
first_year: 1995
victory_centers: 33

powers:
  BRITAIN:
    name: Britain
    aliases: [British]
    home: [EDI, GIB, LIV, LON]
    units: [F EDI, F GIB, F LIV, F LON]
  EGYPT:
    name: Egypt
    aliases: [Egyptian]
    home: [ALE, ASW, CAI]
    units: [A ASW, F ALE, F CAI]
  FRANCE:
    name: France
    aliases: [French]
    home: [BOR, LYO, MAR, PAR]
    units: [A LYO, A MAR, A PAR, F BOR]
  GERMANY:
    name: Germany
    aliases: [German]
    home: [BER, FRA, HAM, MUN]
    units: [A FRA, A MUN, F BER, F HAM]
  ITALY:
    name: Italy
    aliases: [Italian]
    home: [MIL, NAP, ROM, VEN]
    units: [A MIL, A ROM, F NAP, F VEN]
  POLAND:
    name: Poland
    aliases: [Polish]
    home: [GDA, KRA, WAR]
    units: [A KRA, A WAR, F GDA]
  RUSSIA:
    name: Russia
    aliases: [Russian]
    home: [GOR, MOS, MUR, ROS, STP]
    units: [A GOR, A MOS, A MUR, F ROS, F STP]
  SPAIN:
    name: Spain
    aliases: [Spanish]
    home: [BAR, MAD, SVE]
    units: [A MAD, A SVE, F BAR]
  TURKEY:
    name: Turkey
    aliases: [Turkish]
    home: [ADA, ANK, IST, IZM]
    units: [A ADA, A IST, F ANK, F IZM]
  UKRAINE:
    name: Ukraine
    aliases: [Ukrainian]
    home: [KHA, KIE, ODE, SEV]
    units: [A KHA, A KIE, A ODE, F SEV]

provinces:
  ADA:
    name: Adana
    terrain: coast
    supply_center: true
    army: [ANA, ANK, ARM, IRK, IRN, SYR]
    fleet: [ANA, EME, SYR]
    at: [593, 590]
  ADL:
    name: Andalusia
    terrain: coast
    army: [BAR, GIB, MAD, SVE]
    fleet: [BAR, GIB, SOG, WME]
    at: [123, 553]
  ADR:
    name: Adriatic Sea
    terrain: sea
    fleet: [ALB, APU, CRO, ION, SER, VEN]
    at: [335, 524]
  AEG:
    name: Aegean Sea
    terrain: sea
    fleet: [EME, GRE, ION, IST, IZM]
    at: [445, 611]
  ALB:
    name: Albania
    terrain: coast
    army: [GRE, MAC, SER]
    fleet: [ADR, GRE, ION, SER]
    at: [380, 551]
  ALE:
    name: Alexandria
    terrain: coast
    supply_center: true
    army: [ASW, CAI, ESA]
    fleet: [CAI, EME, ESA, LBN]
    at: [498, 712]
  ALG:
    name: Algeria
    terrain: coast
    army: [LIB, MOR, TUN, WSA]
    fleet: [MOR, SOG, TUN, WME]
    at: [179, 606]
  ALS:
    name: Alsace
    terrain: land
    army: [BEL, LYO, MUN, PAR, PIC, RUH, SWI]
    at: [252, 431]
  ANA:
    name: Anatolia
    terrain: coast
    army: [ADA, ANK, IZM]
    fleet: [ADA, EME, IZM]
    at: [539, 593]
  ANK:
    name: Ankara
    terrain: coast
    supply_center: true
    army: [ADA, ANA, ARM, GEO, IST, IZM]
    fleet: [EBS, GEO, IST, WBS]
    at: [572, 548]
  APU:
    name: Apulia
    terrain: coast
    army: [NAP, ROM, VEN]
    fleet: [ADR, ION, NAP, VEN]
    at: [352, 556]
  ARA:
    name: Arabian Sea
    terrain: sea
    fleet: [IRN/SC, PER, RED, SAU]
    at: [790, 725]
  ARC:
    name: Arctic Ocean
    terrain: sea
    fleet: [BRN, ICE, NAO, NWG]
    at: [234, 20]
  ARM:
    name: Armenia
    terrain: land
    army: [ADA, ANK, AZE, GEO, IRN]
    at: [659, 538]
  ASW:
    name: Aswan
    terrain: coast
    supply_center: true
    army: [ALE, CAI, ESA]
    fleet: [CAI, RED]
    at: [547, 762]
  AUS:
    name: Austria
    terrain: land
    supply_center: true
    army: [CRO, CZE, HUN, MIL, MUN, SAX, SLK, SWI, VEN]
    at: [334, 459]
  AUV:
    name: Auvergne
    terrain: coast
    army: [BAR, BOR, LYO, MAR, NAV, PAR]
    fleet: [BAR, GOL, MAR]
    at: [199, 476]
  AZE:
    name: Azerbaijan
    terrain: coast
    army: [ARM, CAU, GEO, IRN]
    fleet: [CAS, CAU, IRN/NC]
    at: [691, 544]
  BAL:
    name: Baltic Sea
    terrain: sea
    fleet: [BHM, GDA, GOB, LAT, LIT, PRU, SWE]
    at: [375, 332]
  BAR:
    name: Barcelona
    terrain: coast
    supply_center: true
    army: [ADL, AUV, MAD, NAV]
    fleet: [ADL, AUV, GOL, WME]
    at: [154, 519]
  BEL:
    name: Belgium
    terrain: coast
    supply_center: true
    army: [ALS, HOL, PIC, RUH]
    fleet: [ENG, HOL, NTH, PIC]
    at: [252, 389]
  BER:
    name: Berlin
    terrain: coast
    supply_center: true
    army: [FRA, HAM, PRU, SAX, SIL]
    fleet: [BHM, HAM, PRU]
    at: [323, 378]
  BHM:
    name: Bornholm Sea
    terrain: sea
    fleet: [BAL, BER, DEN, HAM, PRU, SWE]
    at: [342, 343]
  BIE:
    name: Bielorussia
    terrain: land
    supply_center: true
    army: [CRP, KIE, KRA, LAT, LIT, MOS, POD, WAR]
    at: [440, 386]
  BIS:
    name: Bay of Biscay
    terrain: sea
    fleet: [BOR, BRI, ENG, MID, NAV]
    at: [145, 441]
  BOR:
    name: Bordeaux
    terrain: coast
    supply_center: true
    army: [AUV, BRI, NAV, PAR]
    fleet: [BIS, BRI, NAV]
    at: [171, 474]
  BOS:
    name: Bosnia
    terrain: land
    army: [CRO, SER]
    at: [357, 497]
  BRI:
    name: Brittany
    terrain: coast
    army: [BOR, PAR, PIC]
    fleet: [BIS, BOR, ENG, PIC]
    at: [181, 417]
  BRN:
    name: Barents Sea
    terrain: sea
    fleet: [ARC, LAP, MUR, NWG, URA, WHI]
    at: [508, 33]
  BUL:
    name: Bulgaria
    terrain: coast
    supply_center: true
    army: [GRE, IST, MAC, RUM, SER]
    fleet: [IST, RUM, WBS]
    at: [441, 525]
  CAI:
    name: Cairo
    terrain: coast
    supply_center: true
    army: [ALE, ASW, ISR, SIN]
    fleet: [ALE, ASW, EME, ISR, RED, SIN]
    at: [529, 721]
  CAS:
    name: Caspian Sea
    terrain: sea
    fleet: [AZE, CAU, IRN/NC, KAZ, VOL]
    at: [719, 493]
  CAU:
    name: Caucasus
    terrain: coast
    army: [AZE, GEO, ROS, VOL]
    fleet: [AZE, CAS, VOL]
    at: [665, 489]
  CLY:
    name: Clyde
    terrain: coast
    army: [EDI, LIV]
    fleet: [EDI, LIV, NAO, NWG]
    at: [185, 286]
  CRO:
    name: Croatia
    terrain: coast
    supply_center: true
    army: [AUS, BOS, HUN, SER, VEN]
    fleet: [ADR, SER, VEN]
    at: [335, 498]
  CRP:
    name: Central Russian Plateau
    terrain: land
    army: [BIE, KHA, KIE, MOS, VOL]
    at: [544, 388]
  CZE:
    name: Czech Republic
    terrain: land
    supply_center: true
    army: [AUS, KRA, SAX, SIL, SLK]
    at: [344, 429]
  DEN:
    name: Denmark
    terrain: coast
    supply_center: true
    army: [HAM, SWE]
    fleet: [BHM, HAM, HEL, NTH, SKA, SWE]
    at: [300, 321]
  DON:
    name: Donbas
    terrain: coast
    army: [KHA, KIE, ROS, SEV, VOL]
    fleet: [EBS, ROS, SEV]
    at: [549, 437]
  EBS:
    name: Eastern Black Sea
    terrain: sea
    fleet: [ANK, DON, GEO, ROS, SEV, WBS]
    at: [567, 507]
  EDI:
    name: Edinburgh
    terrain: coast
    supply_center: true
    army: [CLY, LIV, YOR]
    fleet: [CLY, NTH, NWG, YOR]
    at: [204, 273]
  EME:
    name: Eastern Mediterranean
    terrain: sea
    fleet: [ADA, AEG, ALE, ANA, CAI, ION, ISR, IZM, LBN, SYR]
    at: [509, 654]
  ENG:
    name: English Channel
    terrain: sea
    fleet: [BEL, BIS, BRI, IRI, LON, MID, NTH, PIC, WAL]
    at: [162, 384]
  ESA:
    name: Eastern Sahara
    terrain: coast
    army: [ALE, ASW, LIB]
    fleet: [ALE, LBN, LIB]
    at: [461, 712]
  EST:
    name: Estonia
    terrain: coast
    army: [LAT, STP]
    fleet: [GOB, LAT, STP]
    at: [426, 287]
  FIN:
    name: Finland
    terrain: coast
    army: [LAP, MUR, STP, SWE]
    fleet: [GOB, STP, SWE]
    at: [417, 236]
  FRA:
    name: Frankfurt
    terrain: land
    supply_center: true
    army: [BER, HAM, MUN, RUH, SAX]
    at: [297, 398]
  GDA:
    name: Gdansk
    terrain: coast
    supply_center: true
    army: [LIT, PRU, WAR]
    fleet: [BAL, LIT, PRU]
    at: [388, 355]
  GEO:
    name: Georgia
    terrain: coast
    supply_center: true
    army: [ANK, ARM, AZE, CAU, ROS]
    fleet: [ANK, EBS, ROS]
    at: [624, 496]
  GIB:
    name: Gibraltar
    terrain: coast
    supply_center: true
    army: [ADL, SVE]
    fleet: [ADL, SAO, SOG, SVE]
    at: [88, 555]
  GOB:
    name: Gulf of Bothnia
    terrain: sea
    fleet: [BAL, EST, FIN, LAT, STP, SWE]
    at: [393, 281]
  GOL:
    name: Gulf of Lyon
    terrain: sea
    fleet: [AUV, BAR, LIG, MAR, TYR, WME]
    at: [215, 530]
  GOR:
    name: Gorky
    terrain: land
    supply_center: true
    army: [MOS, MUR, STP, URA, VOL]
    at: [556, 282]
  GRE:
    name: Greece
    terrain: coast
    supply_center: true
    army: [ALB, BUL, IST, MAC]
    fleet: [AEG, ALB, ION, IST]
    at: [404, 582]
  HAM:
    name: Hamburg
    terrain: coast
    supply_center: true
    army: [BER, DEN, FRA, HOL, RUH]
    fleet: [BER, BHM, DEN, HEL, HOL]
    at: [292, 372]
  HEL:
    name: Heligoland Bight
    terrain: sea
    fleet: [DEN, HAM, HOL, NTH]
    at: [276, 336]
  HOL:
    name: Holland
    terrain: coast
    supply_center: true
    army: [BEL, HAM, RUH]
    fleet: [BEL, HAM, HEL, NTH]
    at: [265, 366]
  HUN:
    name: Hungary
    terrain: land
    supply_center: true
    army: [AUS, CRO, POD, RUM, SER, SLK]
    at: [368, 473]
  ICE:
    name: Iceland
    terrain: coast
    fleet: [ARC, NAO, NWG]
    at: [138, 93]
  ION:
    name: Ionian Sea
    terrain: sea
    fleet: [ADR, AEG, ALB, APU, EME, GRE, LBN, MAL, NAP]
    at: [376, 609]
  IRE:
    name: Ireland
    terrain: coast
    supply_center: true
    fleet: [IRI, NAO]
    at: [153, 310]
  IRI:
    name: Irish Sea
    terrain: sea
    fleet: [ENG, IRE, LIV, MID, NAO, WAL]
    at: [135, 358]
  IRK:
    name: Irak
    terrain: coast
    army: [ADA, IRN, JOR, SAU, SYR]
    fleet: [IRN/SC, PER, SAU]
    at: [686, 672]
  IRN:
    name: Iran
    terrain: coast
    supply_center: true
    army: [ADA, ARM, AZE, IRK, KAZ]
    coasts:
      NC: [AZE, CAS, KAZ]
      SC: [ARA, IRK, PER]
    at: [733, 627]
  ISR:
    name: Israel
    terrain: coast
    supply_center: true
    army: [CAI, JOR, SIN, SYR]
    fleet: [CAI, EME, SYR]
    at: [562, 682]
  IST:
    name: Istanbul
    terrain: coast
    supply_center: true
    army: [ANK, BUL, GRE, IZM]
    fleet: [AEG, ANK, BUL, GRE, IZM, WBS]
    at: [490, 567]
  IZM:
    name: Izmir
    terrain: coast
    supply_center: true
    army: [ANA, ANK, IST]
    fleet: [AEG, ANA, EME, IST]
    at: [496, 598]
  JOR:
    name: Jordan
    terrain: coast
    army: [IRK, ISR, SAU, SIN, SYR]
    fleet: [RED, SAU, SIN]
    at: [585, 696]
  KAZ:
    name: Kazakhstan
    terrain: coast
    army: [IRN, SIB, VOL]
    fleet: [CAS, IRN/NC, VOL]
    at: [776, 430]
  KHA:
    name: Kharkov
    terrain: land
    supply_center: true
    army: [CRP, DON, KIE, VOL]
    at: [557, 413]
  KIE:
    name: Kiev
    terrain: land
    supply_center: true
    army: [BIE, CRP, DON, KHA, ODE, POD, SEV]
    at: [514, 425]
  KRA:
    name: Krakow
    terrain: land
    supply_center: true
    army: [BIE, CZE, POD, SIL, SLK, WAR]
    at: [390, 422]
  LAP:
    name: Lapland
    terrain: coast
    army: [FIN, MUR, NWY, SWE]
    fleet: [BRN, MUR, NWG, NWY]
    at: [411, 124]
  LAT:
    name: Latvia
    terrain: coast
    army: [BIE, EST, LIT, MOS, STP]
    fleet: [BAL, EST, GOB, LIT]
    at: [426, 314]
  LBN:
    name: Libyan Sea
    terrain: sea
    fleet: [ALE, EME, ESA, ION, LIB, MAL]
    at: [371, 672]
  LIB:
    name: Libya
    terrain: coast
    supply_center: true
    army: [ALG, ESA, TUN, WSA]
    fleet: [ESA, LBN, MAL, TUN]
    at: [311, 690]
  LIG:
    name: Ligurian Sea
    terrain: sea
    fleet: [GOL, MAR, MON, PIE, ROM, TUS, TYR]
    at: [258, 512]
  LIT:
    name: Lithuania
    terrain: coast
    supply_center: true
    army: [BIE, GDA, LAT, WAR]
    fleet: [BAL, GDA, LAT]
    at: [411, 339]
  LIV:
    name: Liverpool
    terrain: coast
    supply_center: true
    army: [CLY, EDI, WAL, YOR]
    fleet: [CLY, IRI, NAO, WAL]
    at: [195, 327]
  LON:
    name: London
    terrain: coast
    supply_center: true
    army: [WAL, YOR]
    fleet: [ENG, NTH, WAL, YOR]
    at: [215, 358]
  LYO:
    name: Lyon
    terrain: land
    supply_center: true
    army: [ALS, AUV, MAR, PAR, SWI]
    at: [232, 446]
  MAC:
    name: Macedonia
    terrain: land
    army: [ALB, BUL, GRE, SER]
    at: [400, 538]
  MAD:
    name: Madrid
    terrain: land
    supply_center: true
    army: [ADL, BAR, NAV, POR, SVE]
    at: [103, 503]
  MAL:
    name: Maltese Sea
    terrain: sea
    fleet: [ION, LBN, LIB, NAP, TUN, TYR]
    at: [313, 639]
  MAR:
    name: Marseilles
    terrain: coast
    supply_center: true
    army: [AUV, LYO, MON, PIE, SWI]
    fleet: [AUV, GOL, LIG, MON]
    at: [226, 476]
  MID:
    name: Mid Atlantic Ocean
    terrain: sea
    fleet: [BIS, ENG, IRI, NAO, NAV, POR, SAO]
    at: [73, 416]
  MIL:
    name: Milan
    terrain: land
    supply_center: true
    army: [AUS, PIE, SWI, TUS, VEN]
    at: [286, 475]
  MOL:
    name: Moldavia
    terrain: land
    army: [ODE, POD, RUM]
    at: [472, 453]
  MON:
    name: Monaco
    terrain: coast
    supply_center: true
    army: [MAR, PIE]
    fleet: [LIG, MAR, PIE]
    at: [245, 491]
  MOR:
    name: Morocco
    terrain: coast
    supply_center: true
    army: [ALG, WSA]
    fleet: [ALG, SAO, SOG]
    at: [71, 587]
  MOS:
    name: Moscow
    terrain: land
    supply_center: true
    army: [BIE, CRP, GOR, LAT, STP, VOL]
    at: [520, 336]
  MUN:
    name: Munich
    terrain: land
    supply_center: true
    army: [ALS, AUS, FRA, RUH, SAX, SWI]
    at: [288, 437]
  MUR:
    name: Murmansk
    terrain: coast
    supply_center: true
    army: [FIN, GOR, LAP, STP, URA]
    fleet: [BRN, LAP, URA, WHI]
    at: [483, 150]
  NAO:
    name: North Atlantic Ocean
    terrain: sea
    fleet: [ARC, CLY, ICE, IRE, IRI, LIV, MID, NWG]
    at: [92, 225]
  NAP:
    name: Naples
    terrain: coast
    supply_center: true
    army: [APU, ROM]
    fleet: [APU, ION, MAL, ROM, TYR]
    at: [341, 577]
  NAV:
    name: Navarra
    terrain: coast
    army: [AUV, BAR, BOR, MAD, POR]
    fleet: [BIS, BOR, MID, POR]
    at: [130, 479]
  NTH:
    name: North Sea
    terrain: sea
    fleet: [BEL, DEN, EDI, ENG, HEL, HOL, LON, NWG, NWY, SKA, YOR]
    at: [247, 291]
  NWG:
    name: Norwegian Sea
    terrain: sea
    fleet: [ARC, BRN, CLY, EDI, ICE, LAP, NAO, NTH, NWY]
    at: [281, 137]
  NWY:
    name: Norway
    terrain: coast
    supply_center: true
    army: [LAP, SWE]
    fleet: [LAP, NTH, NWG, SKA, SWE]
    at: [302, 249]
  ODE:
    name: Odessa
    terrain: coast
    supply_center: true
    army: [KIE, MOL, POD, RUM, SEV]
    fleet: [RUM, SEV, WBS]
    at: [495, 443]
  PAR:
    name: Paris
    terrain: land
    supply_center: true
    army: [ALS, AUV, BOR, BRI, LYO, PIC]
    at: [208, 435]
  PER:
    name: Persian Gulf
    terrain: sea
    fleet: [ARA, IRK, IRN/SC, SAU]
    at: [751, 700]
  PIC:
    name: Picardy
    terrain: coast
    army: [ALS, BEL, BRI, PAR]
    fleet: [BEL, BRI, ENG]
    at: [221, 403]
  PIE:
    name: Piedmont
    terrain: coast
    army: [MAR, MIL, MON, SWI, TUS]
    fleet: [LIG, MON, TUS]
    at: [263, 479]
  POD:
    name: Podolia
    terrain: land
    army: [BIE, HUN, KIE, KRA, MOL, ODE, RUM, SLK]
    at: [437, 438]
  POR:
    name: Portugal
    terrain: coast
    supply_center: true
    army: [MAD, NAV, SVE]
    fleet: [MID, NAV, SAO, SVE]
    at: [76, 494]
  PRU:
    name: Prussia
    terrain: coast
    army: [BER, GDA, SIL, WAR]
    fleet: [BAL, BER, BHM, GDA]
    at: [350, 364]
  RED:
    name: Red Sea
    terrain: sea
    fleet: [ARA, ASW, CAI, JOR, SAU, SIN]
    at: [573, 752]
  ROM:
    name: Rome
    terrain: coast
    supply_center: true
    army: [APU, NAP, TUS, VEN]
    fleet: [LIG, NAP, TUS, TYR]
    at: [316, 541]
  ROS:
    name: Rostov
    terrain: coast
    supply_center: true
    army: [CAU, DON, GEO, VOL]
    fleet: [DON, EBS, GEO, VOL]
    at: [590, 469]
  RUH:
    name: Ruhr
    terrain: land
    army: [ALS, BEL, FRA, HAM, HOL, MUN]
    at: [271, 409]
  RUM:
    name: Rumania
    terrain: coast
    supply_center: true
    army: [BUL, HUN, MOL, ODE, POD, SER]
    fleet: [BUL, ODE, WBS]
    at: [461, 491]
  SAO:
    name: South Atlantic Ocean
    terrain: sea
    fleet: [GIB, MID, MOR, POR, SOG, SVE]
    at: [20, 556]
  SAU:
    name: Saudi Arabia
    terrain: coast
    supply_center: true
    army: [IRK, JOR]
    fleet: [ARA, IRK, JOR, PER, RED]
    at: [689, 743]
  SAX:
    name: Saxony
    terrain: land
    army: [AUS, BER, CZE, FRA, MUN, SIL]
    at: [308, 420]
  SER:
    name: Serbia
    terrain: coast
    supply_center: true
    army: [ALB, BOS, BUL, CRO, HUN, MAC, RUM]
    fleet: [ADR, ALB, CRO]
    at: [380, 516]
  SEV:
    name: Sevastopol
    terrain: coast
    supply_center: true
    army: [DON, KIE, ODE]
    fleet: [DON, EBS, ODE, WBS]
    at: [515, 459]
  SIB:
    name: Siberia
    terrain: land
    army: [KAZ, URA, VOL]
    at: [734, 237]
  SIL:
    name: Silesia
    terrain: land
    army: [BER, CZE, KRA, PRU, SAX, WAR]
    at: [341, 400]
  SIN:
    name: Sinai
    terrain: coast
    army: [CAI, ISR, JOR]
    fleet: [CAI, JOR, RED]
    at: [551, 710]
  SKA:
    name: Skagerrak
    terrain: sea
    fleet: [DEN, NTH, NWY, SWE]
    at: [300, 295]
  SLK:
    name: Slovakia
    terrain: land
    army: [AUS, CZE, HUN, KRA, POD]
    at: [376, 451]
  SOG:
    name: Straits of Gibraltar
    terrain: sea
    fleet: [ADL, ALG, GIB, MOR, SAO, WME]
    at: [103, 575]
  STP:
    name: St-Petersburg
    terrain: coast
    supply_center: true
    army: [EST, FIN, GOR, LAT, MOS, MUR]
    fleet: [EST, FIN, GOB]
    at: [465, 288]
  SVE:
    name: Seville
    terrain: coast
    supply_center: true
    army: [ADL, GIB, MAD, POR]
    fleet: [GIB, POR, SAO]
    at: [88, 531]
  SWE:
    name: Sweden
    terrain: coast
    supply_center: true
    army: [DEN, FIN, LAP, NWY]
    fleet: [BAL, BHM, DEN, FIN, GOB, NWY, SKA]
    at: [346, 281]
  SWI:
    name: Switzerland
    terrain: land
    supply_center: true
    army: [ALS, AUS, LYO, MAR, MIL, MUN, PIE]
    at: [271, 453]
  SYR:
    name: Syria
    terrain: coast
    army: [ADA, IRK, ISR, JOR]
    fleet: [ADA, EME, ISR]
    at: [600, 634]
  TUN:
    name: Tunisia
    terrain: coast
    supply_center: true
    army: [ALG, LIB]
    fleet: [ALG, LIB, MAL, TYR, WME]
    at: [255, 632]
  TUS:
    name: Tuscany
    terrain: coast
    army: [MIL, PIE, ROM, VEN]
    fleet: [LIG, PIE, ROM]
    at: [291, 516]
  TYR:
    name: Tyrrhenian Sea
    terrain: sea
    fleet: [GOL, LIG, MAL, NAP, ROM, TUN, WME]
    at: [289, 573]
  URA:
    name: Urals
    terrain: coast
    army: [GOR, MUR, SIB, VOL]
    fleet: [BRN, MUR, WHI]
    at: [591, 189]
  VEN:
    name: Venice
    terrain: coast
    supply_center: true
    army: [APU, AUS, CRO, MIL, ROM, TUS]
    fleet: [ADR, APU, CRO]
    at: [308, 505]
  VOL:
    name: Volga
    terrain: coast
    army: [CAU, CRP, DON, GOR, KAZ, KHA, MOS, ROS, SIB, URA]
    fleet: [CAS, CAU, KAZ, ROS]
    at: [645, 433]
  WAL:
    name: Wales
    terrain: coast
    army: [LIV, LON, YOR]
    fleet: [ENG, IRI, LIV, LON]
    at: [182, 360]
  WAR:
    name: Warsaw
    terrain: land
    supply_center: true
    army: [BIE, GDA, KRA, LIT, PRU, SIL]
    at: [373, 382]
  WBS:
    name: Western Black Sea
    terrain: sea
    fleet: [ANK, BUL, EBS, IST, ODE, RUM, SEV]
    at: [502, 511]
  WHI:
    name: White Sea
    terrain: sea
    fleet: [BRN, MUR, URA]
    at: [526, 101]
  WME:
    name: Western Mediterranean
    terrain: sea
    fleet: [ADL, ALG, BAR, GOL, SOG, TUN, TYR]
    at: [199, 572]
  WSA:
    name: Western Sahara
    terrain: land
    army: [ALG, LIB, MOR]
    at: [101, 694]
  YOR:
    name: Yorkshire
    terrain: coast
    army: [EDI, LIV, LON, WAL]
    fleet: [EDI, LON, NTH]
    at: [216, 330]
