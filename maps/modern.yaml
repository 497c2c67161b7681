# Modern Diplomacy, by Vincent Mous: Europe and the Middle East in the 1990s.
# Borders and points are from the DPjudge: see LICENSE.dpjudge.
# Some sites begin in 1994, with a fleet in Murmansk. The designer's rules have an army there.
name: modern
first_year: 1995
victory_centers: 33

powers:
  BRITAIN:
    name: Britain
    ja: イギリス
    aliases: [British, England, UK]
    home: [EDI, GIB, LIV, LON]
    units: [F EDI, F GIB, F LIV, F LON]
  EGYPT:
    name: Egypt
    ja: エジプト
    aliases: [Egyptian]
    home: [ALE, ASW, CAI]
    units: [A ASW, F ALE, F CAI]
  FRANCE:
    name: France
    ja: フランス
    aliases: [French]
    home: [BOR, LYO, MAR, PAR]
    units: [A LYO, A MAR, A PAR, F BOR]
  GERMANY:
    name: Germany
    ja: ドイツ
    aliases: [German]
    home: [BER, FRA, HAM, MUN]
    units: [A FRA, A MUN, F BER, F HAM]
  ITALY:
    name: Italy
    ja: イタリア
    aliases: [Italian]
    home: [MIL, NAP, ROM, VEN]
    units: [A MIL, A ROM, F NAP, F VEN]
  POLAND:
    name: Poland
    ja: ポーランド
    aliases: [Polish]
    home: [GDA, KRA, WAR]
    units: [A KRA, A WAR, F GDA]
  RUSSIA:
    name: Russia
    ja: ロシア
    aliases: [Russian]
    home: [GOR, MOS, MUR, ROS, STP]
    units: [A GOR, A MOS, A MUR, F ROS, F STP]
  SPAIN:
    name: Spain
    ja: スペイン
    aliases: [Spanish]
    home: [BAR, MAD, SVE]
    units: [A MAD, A SVE, F BAR]
  TURKEY:
    name: Turkey
    ja: トルコ
    aliases: [Turkish]
    home: [ADA, ANK, IST, IZM]
    units: [A ADA, A IST, F ANK, F IZM]
  UKRAINE:
    name: Ukraine
    ja: ウクライナ
    aliases: [Ukrainian]
    home: [KHA, KIE, ODE, SEV]
    units: [A KHA, A KIE, A ODE, F SEV]

provinces:
  ADA:
    name: Adana
    ja: アダナ
    terrain: coast
    supply_center: true
    army: [ANA, ANK, ARM, IRK, IRN, SYR]
    fleet: [ANA, EME, SYR]
    at: [593, 590]
  ADL:
    name: Andalusia
    ja: アンダルシア
    aliases: [Andalucia]
    terrain: coast
    army: [BAR, GIB, MAD, SVE]
    fleet: [BAR, GIB, SOG, WME]
    at: [123, 553]
  ADR:
    name: Adriatic Sea
    ja: アドリア海
    terrain: sea
    fleet: [ALB, APU, CRO, ION, SER, VEN]
    at: [335, 524]
  AEG:
    name: Aegean Sea
    ja: エーゲ海
    terrain: sea
    fleet: [EME, GRE, ION, IST, IZM]
    at: [445, 611]
  ALB:
    name: Albania
    ja: アルバニア
    terrain: coast
    army: [GRE, MAC, SER]
    fleet: [ADR, GRE, ION, SER]
    at: [380, 551]
  ALE:
    name: Alexandria
    ja: アレクサンドリア
    terrain: coast
    supply_center: true
    army: [ASW, CAI, ESA]
    fleet: [CAI, EME, ESA, LBN]
    at: [498, 712]
  ALG:
    name: Algeria
    ja: アルジェリア
    terrain: coast
    army: [LIB, MOR, TUN, WSA]
    fleet: [MOR, SOG, TUN, WME]
    at: [179, 606]
  ALS:
    name: Alsace
    ja: アルザス
    terrain: land
    army: [BEL, LYO, MUN, PAR, PIC, RUH, SWI]
    at: [252, 431]
  ANA:
    name: Anatolia
    ja: アナトリア
    terrain: coast
    army: [ADA, ANK, IZM]
    fleet: [ADA, EME, IZM]
    at: [539, 593]
  ANK:
    name: Ankara
    ja: アンカラ
    terrain: coast
    supply_center: true
    army: [ADA, ANA, ARM, GEO, IST, IZM]
    fleet: [EBS, GEO, IST, WBS]
    at: [572, 548]
  APU:
    name: Apulia
    ja: アプリア
    terrain: coast
    army: [NAP, ROM, VEN]
    fleet: [ADR, ION, NAP, VEN]
    at: [348, 553]
  ARA:
    name: Arabian Sea
    ja: アラビア海
    terrain: sea
    fleet: [IRN/SC, PER, RED, SAU]
    at: [790, 725]
  ARC:
    name: Arctic Ocean
    ja: 北極海
    terrain: sea
    fleet: [BRN, ICE, NAO, NWG]
    at: [234, 20]
  ARM:
    name: Armenia
    ja: アルメニア
    terrain: land
    army: [ADA, ANK, AZE, GEO, IRN]
    at: [659, 538]
  ASW:
    name: Aswan
    ja: アスワン
    terrain: coast
    supply_center: true
    army: [ALE, CAI, ESA]
    fleet: [CAI, RED]
    at: [547, 762]
  AUS:
    name: Austria
    ja: オーストリア
    terrain: land
    supply_center: true
    army: [CRO, CZE, HUN, MIL, MUN, SAX, SLK, SWI, VEN]
    at: [334, 459]
  AUV:
    name: Auvergne
    ja: オーヴェルニュ
    terrain: coast
    army: [BAR, BOR, LYO, MAR, NAV, PAR]
    fleet: [BAR, GOL, MAR]
    at: [199, 476]
  AZE:
    name: Azerbaijan
    ja: アゼルバイジャン
    terrain: coast
    army: [ARM, CAU, GEO, IRN]
    fleet: [CAS, CAU, IRN/NC]
    at: [691, 544]
  BAL:
    name: Baltic Sea
    ja: バルト海
    terrain: sea
    fleet: [BHM, GDA, GOB, LAT, LIT, PRU, SWE]
    at: [375, 332]
  BAR:
    name: Barcelona
    ja: バルセロナ
    terrain: coast
    supply_center: true
    army: [ADL, AUV, MAD, NAV]
    fleet: [ADL, AUV, GOL, WME]
    at: [154, 519]
  BEL:
    name: Belgium
    ja: ベルギー
    terrain: coast
    supply_center: true
    army: [ALS, HOL, PIC, RUH]
    fleet: [ENG, HOL, NTH, PIC]
    at: [252, 389]
  BER:
    name: Berlin
    ja: ベルリン
    terrain: coast
    supply_center: true
    army: [FRA, HAM, PRU, SAX, SIL]
    fleet: [BHM, HAM, PRU]
    at: [323, 378]
  BHM:
    name: Bornholm Sea
    ja: ボーンホルム海
    aliases: [Bhm. Sea]
    terrain: sea
    fleet: [BAL, BER, DEN, HAM, PRU, SWE]
    at: [342, 343]
  BIE:
    name: Bielorussia
    ja: ベラルーシ
    aliases: [Belarus]
    terrain: land
    supply_center: true
    army: [CRP, KIE, KRA, LAT, LIT, MOS, POD, WAR]
    at: [440, 386]
  BIS:
    name: Bay of Biscay
    ja: ビスケー湾
    aliases: [Biscay, Bob]
    terrain: sea
    fleet: [BOR, BRI, ENG, MID, NAV]
    at: [145, 441]
  BOR:
    name: Bordeaux
    ja: ボルドー
    terrain: coast
    supply_center: true
    army: [AUV, BRI, NAV, PAR]
    fleet: [BIS, BRI, NAV]
    at: [171, 474]
  BOS:
    name: Bosnia
    ja: ボスニア
    terrain: land
    army: [CRO, SER]
    at: [360, 506]
  BRI:
    name: Brittany
    ja: ブルターニュ
    terrain: coast
    army: [BOR, PAR, PIC]
    fleet: [BIS, BOR, ENG, PIC]
    at: [181, 417]
  BRN:
    name: Barents Sea
    ja: バレンツ海
    terrain: sea
    fleet: [ARC, LAP, MUR, NWG, URA, WHI]
    at: [508, 33]
  BUL:
    name: Bulgaria
    ja: ブルガリア
    terrain: coast
    supply_center: true
    army: [GRE, IST, MAC, RUM, SER]
    fleet: [IST, RUM, WBS]
    at: [441, 525]
  CAI:
    name: Cairo
    ja: カイロ
    terrain: coast
    supply_center: true
    army: [ALE, ASW, ISR, SIN]
    fleet: [ALE, ASW, EME, ISR, RED, SIN]
    at: [529, 721]
  CAS:
    name: Caspian Sea
    ja: カスピ海
    terrain: sea
    fleet: [AZE, CAU, IRN/NC, KAZ, VOL]
    at: [719, 493]
  CAU:
    name: Caucasus
    ja: コーカサス
    terrain: coast
    army: [AZE, GEO, ROS, VOL]
    fleet: [AZE, CAS, VOL]
    at: [665, 489]
  CLY:
    name: Clyde
    ja: クライド
    terrain: coast
    army: [EDI, LIV]
    fleet: [EDI, LIV, NAO, NWG]
    at: [185, 286]
  CRO:
    name: Croatia
    ja: クロアチア
    terrain: coast
    supply_center: true
    army: [AUS, BOS, HUN, SER, VEN]
    fleet: [ADR, SER, VEN]
    at: [335, 498]
  CRP:
    name: Central Russian Plateau
    ja: 中央ロシア高地
    aliases: [Cen]
    terrain: land
    army: [BIE, KHA, KIE, MOS, VOL]
    at: [544, 388]
  CZE:
    name: Czech Republic
    ja: チェコ
    terrain: land
    supply_center: true
    army: [AUS, KRA, SAX, SIL, SLK]
    at: [344, 429]
  DEN:
    name: Denmark
    ja: デンマーク
    terrain: coast
    supply_center: true
    army: [HAM, SWE]
    fleet: [BHM, HAM, HEL, NTH, SKA, SWE]
    at: [300, 321]
  DON:
    name: Donbas
    ja: ドンバス
    aliases: [Donetsk]
    terrain: coast
    army: [KHA, KIE, ROS, SEV, VOL]
    fleet: [EBS, ROS, SEV]
    at: [549, 437]
  EBS:
    name: Eastern Black Sea
    ja: 東黒海
    aliases: [Ebl]
    terrain: sea
    fleet: [ANK, DON, GEO, ROS, SEV, WBS]
    at: [567, 507]
  EDI:
    name: Edinburgh
    ja: エディンバラ
    terrain: coast
    supply_center: true
    army: [CLY, LIV, YOR]
    fleet: [CLY, NTH, NWG, YOR]
    at: [207, 264]
  EME:
    name: Eastern Mediterranean
    ja: 東地中海
    terrain: sea
    fleet: [ADA, AEG, ALE, ANA, CAI, ION, ISR, IZM, LBN, SYR]
    at: [509, 654]
  ENG:
    name: English Channel
    ja: イギリス海峡
    aliases: [Channel]
    terrain: sea
    fleet: [BEL, BIS, BRI, IRI, LON, MID, NTH, PIC, WAL]
    at: [162, 384]
  ESA:
    name: Eastern Sahara
    ja: 東サハラ
    terrain: coast
    army: [ALE, ASW, LIB]
    fleet: [ALE, LBN, LIB]
    at: [461, 712]
  EST:
    name: Estonia
    ja: エストニア
    terrain: coast
    army: [LAT, STP]
    fleet: [GOB, LAT, STP]
    at: [426, 287]
  FIN:
    name: Finland
    ja: フィンランド
    terrain: coast
    army: [LAP, MUR, STP, SWE]
    fleet: [GOB, STP, SWE]
    at: [417, 236]
  FRA:
    name: Frankfurt
    ja: フランクフルト
    terrain: land
    supply_center: true
    army: [BER, HAM, MUN, RUH, SAX]
    at: [297, 398]
  GDA:
    name: Gdansk
    ja: グダニスク
    aliases: [Danzig]
    terrain: coast
    supply_center: true
    army: [LIT, PRU, WAR]
    fleet: [BAL, LIT, PRU]
    at: [388, 355]
  GEO:
    name: Georgia
    ja: ジョージア
    aliases: [グルジア]
    terrain: coast
    supply_center: true
    army: [ANK, ARM, AZE, CAU, ROS]
    fleet: [ANK, EBS, ROS]
    at: [624, 496]
  GIB:
    name: Gibraltar
    ja: ジブラルタル
    terrain: coast
    supply_center: true
    army: [ADL, SVE]
    fleet: [ADL, SAO, SOG, SVE]
    at: [81, 559]
  GOB:
    name: Gulf of Bothnia
    ja: ボスニア湾
    aliases: [Bot, Bothnia]
    terrain: sea
    fleet: [BAL, EST, FIN, LAT, STP, SWE]
    at: [393, 281]
  GOL:
    name: Gulf of Lyon
    ja: リヨン湾
    terrain: sea
    fleet: [AUV, BAR, LIG, MAR, TYR, WME]
    at: [215, 530]
  GOR:
    name: Gorky
    ja: ゴーリキー
    terrain: land
    supply_center: true
    army: [MOS, MUR, STP, URA, VOL]
    at: [556, 282]
  GRE:
    name: Greece
    ja: ギリシャ
    terrain: coast
    supply_center: true
    army: [ALB, BUL, IST, MAC]
    fleet: [AEG, ALB, ION, IST]
    at: [404, 582]
  HAM:
    name: Hamburg
    ja: ハンブルク
    terrain: coast
    supply_center: true
    army: [BER, DEN, FRA, HOL, RUH]
    fleet: [BER, BHM, DEN, HEL, HOL]
    at: [292, 372]
  HEL:
    name: Heligoland Bight
    ja: ヘルゴラント湾
    aliases: [Helgoland Bight]
    terrain: sea
    fleet: [DEN, HAM, HOL, NTH]
    at: [276, 336]
  HOL:
    name: Holland
    ja: オランダ
    terrain: coast
    supply_center: true
    army: [BEL, HAM, RUH]
    fleet: [BEL, HAM, HEL, NTH]
    at: [265, 366]
  HUN:
    name: Hungary
    ja: ハンガリー
    terrain: land
    supply_center: true
    army: [AUS, CRO, POD, RUM, SER, SLK]
    at: [368, 473]
  ICE:
    name: Iceland
    ja: アイスランド
    terrain: coast
    fleet: [ARC, NAO, NWG]
    at: [138, 93]
  ION:
    name: Ionian Sea
    ja: イオニア海
    terrain: sea
    fleet: [ADR, AEG, ALB, APU, EME, GRE, LBN, MAL, NAP]
    at: [376, 609]
  IRE:
    name: Ireland
    ja: アイルランド
    aliases: [Eire]
    terrain: coast
    supply_center: true
    fleet: [IRI, NAO]
    at: [153, 310]
  IRI:
    name: Irish Sea
    ja: アイリッシュ海
    terrain: sea
    fleet: [ENG, IRE, LIV, MID, NAO, WAL]
    at: [135, 358]
  IRK:
    name: Iraq
    ja: イラク
    aliases: [Irak, Irq]
    terrain: coast
    army: [ADA, IRN, JOR, SAU, SYR]
    fleet: [IRN/SC, PER, SAU]
    at: [686, 672]
  IRN:
    name: Iran
    ja: イラン
    terrain: coast
    supply_center: true
    army: [ADA, ARM, AZE, IRK, KAZ]
    coasts:
      NC: [AZE, CAS, KAZ]
      SC: [ARA, IRK, PER]
    at: [733, 627]
  ISR:
    name: Israel
    ja: イスラエル
    terrain: coast
    supply_center: true
    army: [CAI, JOR, SIN, SYR]
    fleet: [CAI, EME, SYR]
    at: [571, 671]
  IST:
    name: Istanbul
    ja: イスタンブール
    aliases: [Constantinople]
    terrain: coast
    supply_center: true
    army: [ANK, BUL, GRE, IZM]
    fleet: [AEG, ANK, BUL, GRE, IZM, WBS]
    at: [490, 567]
  IZM:
    name: Izmir
    ja: イズミル
    terrain: coast
    supply_center: true
    army: [ANA, ANK, IST]
    fleet: [AEG, ANA, EME, IST]
    at: [496, 598]
  JOR:
    name: Jordan
    ja: ヨルダン
    terrain: coast
    army: [IRK, ISR, SAU, SIN, SYR]
    fleet: [RED, SAU, SIN]
    at: [585, 696]
  KAZ:
    name: Kazakhstan
    ja: カザフスタン
    terrain: coast
    army: [IRN, SIB, VOL]
    fleet: [CAS, IRN/NC, VOL]
    at: [776, 430]
  KHA:
    name: Kharkov
    ja: ハリコフ
    aliases: [Kharkiv, ハルキウ]
    terrain: land
    supply_center: true
    army: [CRP, DON, KIE, VOL]
    at: [557, 413]
  KIE:
    name: Kiev
    ja: キエフ
    aliases: [Kyiv, キーウ]
    terrain: land
    supply_center: true
    army: [BIE, CRP, DON, KHA, ODE, POD, SEV]
    at: [514, 425]
  KRA:
    name: Krakow
    ja: クラクフ
    terrain: land
    supply_center: true
    army: [BIE, CZE, POD, SIL, SLK, WAR]
    at: [390, 422]
  LAP:
    name: Lapland
    ja: ラップランド
    terrain: coast
    army: [FIN, MUR, NWY, SWE]
    fleet: [BRN, MUR, NWG, NWY]
    at: [411, 124]
  LAT:
    name: Latvia
    ja: ラトビア
    terrain: coast
    army: [BIE, EST, LIT, MOS, STP]
    fleet: [BAL, EST, GOB, LIT]
    at: [426, 314]
  LBN:
    name: Libyan Sea
    ja: リビア海
    terrain: sea
    fleet: [ALE, EME, ESA, ION, LIB, MAL]
    at: [371, 672]
  LIB:
    name: Libya
    ja: リビア
    terrain: coast
    supply_center: true
    army: [ALG, ESA, TUN, WSA]
    fleet: [ESA, LBN, MAL, TUN]
    at: [311, 690]
  LIG:
    name: Ligurian Sea
    ja: リグリア海
    terrain: sea
    fleet: [GOL, MAR, MON, PIE, ROM, TUS, TYR]
    at: [258, 512]
  LIT:
    name: Lithuania
    ja: リトアニア
    terrain: coast
    supply_center: true
    army: [BIE, GDA, LAT, WAR]
    fleet: [BAL, GDA, LAT]
    at: [411, 339]
  LIV:
    name: Liverpool
    ja: リヴァプール
    aliases: [Lvp, Lpl]
    terrain: coast
    supply_center: true
    army: [CLY, EDI, WAL, YOR]
    fleet: [CLY, IRI, NAO, WAL]
    at: [195, 327]
  LON:
    name: London
    ja: ロンドン
    terrain: coast
    supply_center: true
    army: [WAL, YOR]
    fleet: [ENG, NTH, WAL, YOR]
    at: [215, 358]
  LYO:
    name: Lyon
    ja: リヨン
    aliases: [Lyons]
    terrain: land
    supply_center: true
    army: [ALS, AUV, MAR, PAR, SWI]
    at: [232, 446]
  MAC:
    name: Macedonia
    ja: マケドニア
    terrain: land
    army: [ALB, BUL, GRE, SER]
    at: [400, 538]
  MAD:
    name: Madrid
    ja: マドリード
    terrain: land
    supply_center: true
    army: [ADL, BAR, NAV, POR, SVE]
    at: [103, 503]
  MAL:
    name: Maltese Sea
    ja: マルタ海
    terrain: sea
    fleet: [ION, LBN, LIB, NAP, TUN, TYR]
    at: [313, 639]
  MAR:
    name: Marseilles
    ja: マルセイユ
    terrain: coast
    supply_center: true
    army: [AUV, LYO, MON, PIE, SWI]
    fleet: [AUV, GOL, LIG, MON]
    at: [226, 476]
  MID:
    name: Mid-Atlantic Ocean
    ja: 中大西洋
    aliases: [Mao]
    terrain: sea
    fleet: [BIS, ENG, IRI, NAO, NAV, POR, SAO]
    at: [73, 416]
  MIL:
    name: Milan
    ja: ミラノ
    terrain: land
    supply_center: true
    army: [AUS, PIE, SWI, TUS, VEN]
    at: [286, 475]
  MOL:
    name: Moldavia
    ja: モルダヴィア
    aliases: [Moldova]
    terrain: land
    army: [ODE, POD, RUM]
    at: [472, 453]
  MON:
    name: Monaco
    ja: モナコ
    terrain: coast
    supply_center: true
    army: [MAR, PIE]
    fleet: [LIG, MAR, PIE]
    at: [245, 491]
  MOR:
    name: Morocco
    ja: モロッコ
    terrain: coast
    supply_center: true
    army: [ALG, WSA]
    fleet: [ALG, SAO, SOG]
    at: [71, 587]
  MOS:
    name: Moscow
    ja: モスクワ
    terrain: land
    supply_center: true
    army: [BIE, CRP, GOR, LAT, STP, VOL]
    at: [520, 336]
  MUN:
    name: Munich
    ja: ミュンヘン
    terrain: land
    supply_center: true
    army: [ALS, AUS, FRA, RUH, SAX, SWI]
    at: [288, 437]
  MUR:
    name: Murmansk
    ja: ムルマンスク
    terrain: coast
    supply_center: true
    army: [FIN, GOR, LAP, STP, URA]
    fleet: [BRN, LAP, URA, WHI]
    at: [483, 150]
  NAO:
    name: North Atlantic Ocean
    ja: 北大西洋
    aliases: [Nat]
    terrain: sea
    fleet: [ARC, CLY, ICE, IRE, IRI, LIV, MID, NWG]
    at: [92, 225]
  NAP:
    name: Naples
    ja: ナポリ
    terrain: coast
    supply_center: true
    army: [APU, ROM]
    fleet: [APU, ION, MAL, ROM, TYR]
    at: [335, 566]
  NAV:
    name: Navarra
    ja: ナバラ
    terrain: coast
    army: [AUV, BAR, BOR, MAD, POR]
    fleet: [BIS, BOR, MID, POR]
    at: [130, 479]
  NTH:
    name: North Sea
    ja: 北海
    terrain: sea
    fleet: [BEL, DEN, EDI, ENG, HEL, HOL, LON, NWG, NWY, SKA, YOR]
    at: [247, 291]
  NWG:
    name: Norwegian Sea
    ja: ノルウェー海
    aliases: [Nrg]
    terrain: sea
    fleet: [ARC, BRN, CLY, EDI, ICE, LAP, NAO, NTH, NWY]
    at: [281, 137]
  NWY:
    name: Norway
    ja: ノルウェー
    terrain: coast
    supply_center: true
    army: [LAP, SWE]
    fleet: [LAP, NTH, NWG, SKA, SWE]
    at: [302, 249]
  ODE:
    name: Odessa
    ja: オデッサ
    aliases: [Odesa]
    terrain: coast
    supply_center: true
    army: [KIE, MOL, POD, RUM, SEV]
    fleet: [RUM, SEV, WBS]
    at: [495, 443]
  PAR:
    name: Paris
    ja: パリ
    terrain: land
    supply_center: true
    army: [ALS, AUV, BOR, BRI, LYO, PIC]
    at: [208, 435]
  PER:
    name: Persian Gulf
    ja: ペルシア湾
    terrain: sea
    fleet: [ARA, IRK, IRN/SC, SAU]
    at: [751, 700]
  PIC:
    name: Picardy
    ja: ピカルディ
    terrain: coast
    army: [ALS, BEL, BRI, PAR]
    fleet: [BEL, BRI, ENG]
    at: [221, 403]
  PIE:
    name: Piedmont
    ja: ピエモンテ
    terrain: coast
    army: [MAR, MIL, MON, SWI, TUS]
    fleet: [LIG, MON, TUS]
    at: [263, 479]
  POD:
    name: Podolia
    ja: ポドリア
    terrain: land
    army: [BIE, HUN, KIE, KRA, MOL, ODE, RUM, SLK]
    at: [437, 438]
  POR:
    name: Portugal
    ja: ポルトガル
    terrain: coast
    supply_center: true
    army: [MAD, NAV, SVE]
    fleet: [MID, NAV, SAO, SVE]
    at: [76, 494]
  PRU:
    name: Prussia
    ja: プロイセン
    terrain: coast
    army: [BER, GDA, SIL, WAR]
    fleet: [BAL, BER, BHM, GDA]
    at: [350, 364]
  RED:
    name: Red Sea
    ja: 紅海
    terrain: sea
    fleet: [ARA, ASW, CAI, JOR, SAU, SIN]
    at: [573, 752]
  ROM:
    name: Rome
    ja: ローマ
    terrain: coast
    supply_center: true
    army: [APU, NAP, TUS, VEN]
    fleet: [LIG, NAP, TUS, TYR]
    at: [316, 541]
  ROS:
    name: Rostov
    ja: ロストフ
    terrain: coast
    supply_center: true
    army: [CAU, DON, GEO, VOL]
    fleet: [DON, EBS, GEO, VOL]
    at: [590, 469]
  RUH:
    name: Ruhr
    ja: ルール
    terrain: land
    army: [ALS, BEL, FRA, HAM, HOL, MUN]
    at: [271, 409]
  RUM:
    name: Rumania
    ja: ルーマニア
    aliases: [Romania]
    terrain: coast
    supply_center: true
    army: [BUL, HUN, MOL, ODE, POD, SER]
    fleet: [BUL, ODE, WBS]
    at: [461, 491]
  SAO:
    name: South Atlantic Ocean
    ja: 南大西洋
    aliases: [Sat]
    terrain: sea
    fleet: [GIB, MID, MOR, POR, SOG, SVE]
    at: [20, 556]
  SAU:
    name: Saudi Arabia
    ja: サウジアラビア
    terrain: coast
    supply_center: true
    army: [IRK, JOR]
    fleet: [ARA, IRK, JOR, PER, RED]
    at: [689, 743]
  SAX:
    name: Saxony
    ja: ザクセン
    terrain: land
    army: [AUS, BER, CZE, FRA, MUN, SIL]
    at: [308, 420]
  SER:
    name: Serbia
    ja: セルビア
    terrain: coast
    supply_center: true
    army: [ALB, BOS, BUL, CRO, HUN, MAC, RUM]
    fleet: [ADR, ALB, CRO]
    at: [380, 516]
  SEV:
    name: Sevastopol
    ja: セヴァストポリ
    terrain: coast
    supply_center: true
    army: [DON, KIE, ODE]
    fleet: [DON, EBS, ODE, WBS]
    at: [515, 459]
  SIB:
    name: Siberia
    ja: シベリア
    terrain: land
    army: [KAZ, URA, VOL]
    at: [734, 237]
  SIL:
    name: Silesia
    ja: シレジア
    terrain: land
    army: [BER, CZE, KRA, PRU, SAX, WAR]
    at: [341, 400]
  SIN:
    name: Sinai
    ja: シナイ
    aliases: [Sinai Peninsula]
    terrain: coast
    army: [CAI, ISR, JOR]
    fleet: [CAI, JOR, RED]
    at: [551, 710]
  SKA:
    name: Skagerrak
    ja: スカゲラク海峡
    terrain: sea
    fleet: [DEN, NTH, NWY, SWE]
    at: [300, 295]
  SLK:
    name: Slovakia
    ja: スロバキア
    aliases: [Slo]
    terrain: land
    army: [AUS, CZE, HUN, KRA, POD]
    at: [376, 451]
  SOG:
    name: Straits of Gibraltar
    ja: ジブラルタル海峡
    aliases: [Sea of Gibraltar]
    terrain: sea
    fleet: [ADL, ALG, GIB, MOR, SAO, WME]
    at: [103, 575]
  STP:
    name: St. Petersburg
    ja: サンクトペテルブルク
    terrain: coast
    supply_center: true
    army: [EST, FIN, GOR, LAT, MOS, MUR]
    fleet: [EST, FIN, GOB]
    at: [465, 288]
  SVE:
    name: Seville
    ja: セビリア
    aliases: [Svl]
    terrain: coast
    supply_center: true
    army: [ADL, GIB, MAD, POR]
    fleet: [GIB, POR, SAO]
    at: [88, 531]
  SWE:
    name: Sweden
    ja: スウェーデン
    terrain: coast
    supply_center: true
    army: [DEN, FIN, LAP, NWY]
    fleet: [BAL, BHM, DEN, FIN, GOB, NWY, SKA]
    at: [346, 281]
  SWI:
    name: Switzerland
    ja: スイス
    terrain: land
    supply_center: true
    army: [ALS, AUS, LYO, MAR, MIL, MUN, PIE]
    at: [271, 453]
  SYR:
    name: Syria
    ja: シリア
    terrain: coast
    army: [ADA, IRK, ISR, JOR]
    fleet: [ADA, EME, ISR]
    at: [600, 634]
  TUN:
    name: Tunisia
    ja: チュニジア
    aliases: [Tunis]
    terrain: coast
    supply_center: true
    army: [ALG, LIB]
    fleet: [ALG, LIB, MAL, TYR, WME]
    at: [255, 632]
  TUS:
    name: Tuscany
    ja: トスカーナ
    terrain: coast
    army: [MIL, PIE, ROM, VEN]
    fleet: [LIG, PIE, ROM]
    at: [291, 516]
  TYR:
    name: Tyrrhenian Sea
    ja: ティレニア海
    aliases: [Tys]
    terrain: sea
    fleet: [GOL, LIG, MAL, NAP, ROM, TUN, WME]
    at: [289, 573]
  URA:
    name: Urals
    ja: ウラル
    terrain: coast
    army: [GOR, MUR, SIB, VOL]
    fleet: [BRN, MUR, WHI]
    at: [591, 189]
  VEN:
    name: Venice
    ja: ヴェネツィア
    terrain: coast
    supply_center: true
    army: [APU, AUS, CRO, MIL, ROM, TUS]
    fleet: [ADR, APU, CRO]
    at: [298, 492]
  VOL:
    name: Volga
    ja: ヴォルガ
    terrain: coast
    army: [CAU, CRP, DON, GOR, KAZ, KHA, MOS, ROS, SIB, URA]
    fleet: [CAS, CAU, KAZ, ROS]
    at: [645, 433]
  WAL:
    name: Wales
    ja: ウェールズ
    terrain: coast
    army: [LIV, LON, YOR]
    fleet: [ENG, IRI, LIV, LON]
    at: [186, 347]
  WAR:
    name: Warsaw
    ja: ワルシャワ
    terrain: land
    supply_center: true
    army: [BIE, GDA, KRA, LIT, PRU, SIL]
    at: [373, 382]
  WBS:
    name: Western Black Sea
    ja: 西黒海
    aliases: [Wbl]
    terrain: sea
    fleet: [ANK, BUL, EBS, IST, ODE, RUM, SEV]
    at: [502, 511]
  WHI:
    name: White Sea
    ja: 白海
    terrain: sea
    fleet: [BRN, MUR, URA]
    at: [526, 101]
  WME:
    name: Western Mediterranean
    ja: 西地中海
    terrain: sea
    fleet: [ADL, ALG, BAR, GOL, SOG, TUN, TYR]
    at: [199, 572]
  WSA:
    name: Western Sahara
    ja: 西サハラ
    terrain: land
    army: [ALG, LIB, MOR]
    at: [101, 694]
  YOR:
    name: Yorkshire
    ja: ヨークシャー
    terrain: coast
    army: [EDI, LIV, LON, WAL]
    fleet: [EDI, LON, NTH]
    at: [205, 327]
