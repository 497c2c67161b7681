# Youngstown IVa, by Rod Walker, A. Phillips, Ken Lowe and Jon Monsarrat: Europe, Asia and northern Africa.
# Borders and points are from the DPjudge: see LICENSE.dpjudge.
# The off-board boxes are provinces that lead around Africa and around the world.
name: youngstown
first_year: 1901
victory_centers: 37

powers:
  AUSTRIA:
    name: Austria
    ja: オーストリア
    aliases: [Austrian, Austria-Hungary]
    home: [BUD, KLU, TRI, VIE]
    units: [A BUD, A KLU, A VIE, F TRI]
  CHINA:
    name: China
    ja: 中国
    aliases: [Chinese]
    home: [CAN, HAN, PEK]
    units: [A HAN, A PEK, F CAN]
  ENGLAND:
    name: England
    ja: イギリス
    aliases: [English, Britain]
    home: [EDI, JOH, LON, LVP]
    units: [F EDI, F JOH, F LON, F LVP]
  FRANCE:
    name: France
    ja: フランス
    aliases: [French]
    home: [BRE, MAR, PAR, SAI]
    units: [A MAR, A PAR, F BRE, F SAI]
  GERMANY:
    name: Germany
    ja: ドイツ
    aliases: [German]
    home: [BER, KIE, MUN, POS]
    units: [A BER, A MUN, A POS, F KIE]
  INDIA:
    name: India
    ja: インド
    aliases: [Indian]
    home: [CAL, DEL, MAD]
    units: [A CAL, A DEL, F MAD]
  ITALY:
    name: Italy
    ja: イタリア
    aliases: [Italian]
    home: [MOG, NAP, ROM, VEN]
    units: [A ROM, A VEN, F MOG, F NAP]
  JAPAN:
    name: Japan
    ja: 日本
    aliases: [Japanese]
    home: [KYO, OSA, TOK]
    units: [F KYO, F OSA, F TOK]
  RUSSIA:
    name: Russia
    ja: ロシア
    aliases: [Russian]
    home: [MOS, OMS, SEV, STP, VLA, WAR]
    units: [A MOS, A OMS, A WAR, F SEV, F STP/SC, F VLA]
  TURKEY:
    name: Turkey
    ja: トルコ
    aliases: [Turkish]
    home: [ANK, BAG, CON, SMY]
    units: [A BAG, A CON, A SMY, F ANK]

provinces:
  ACI:
    name: Arctic Circle
    ja: 北極圏
    terrain: impassable
    at: [756, 100]
  ADE:
    name: Gulf of Aden
    ja: アデン湾
    aliases: [Goa, Aden]
    terrain: sea
    fleet: [ARA, DAN, ETH, MOG, RED, SOM, YEM]
    at: [307, 628]
  ADR:
    name: Adriatic Sea
    ja: アドリア海
    terrain: sea
    fleet: [ALB, APU, ION, MON, TRI, VEN]
    at: [209, 225]
  AEG:
    name: Aegean Sea
    ja: エーゲ海
    terrain: sea
    fleet: [BUL/SC, CON, EAS, GRE, ION, SMY]
    at: [214, 321]
  AFG:
    name: Afghanistan
    ja: アフガニスタン
    terrain: land
    army: [DEL, IRA, KAS, SND, TUR]
    at: [465, 497]
  AKI:
    name: Akita
    ja: 秋田
    aliases: [Hir]
    terrain: coast
    army: [KYO, TOK]
    fleet: [JAP, KYO, TOK]
    at: [988, 401]
  ALB:
    name: Albania
    ja: アルバニア
    terrain: coast
    army: [GRE, MON, SER]
    fleet: [ADR, GRE, ION, MON]
    at: [212, 264]
  ALG:
    name: Algeria
    ja: アルジェリア
    terrain: coast
    army: [MOR, SAH, TUN]
    fleet: [MOR, TUN, WES]
    at: [84, 163]
  AND:
    name: Andaman Sea
    ja: アンダマン海
    terrain: sea
    fleet: [BEN, BRM, EIO, JOH, MAL, SUM, THA/WC]
    at: [685, 735]
  ANK:
    name: Ankara
    ja: アンカラ
    terrain: coast
    supply_center: true
    army: [ARM, CON, SMY]
    fleet: [ARM, BLA, CON]
    at: [299, 338]
  ANN:
    name: Annam
    ja: アンナン
    terrain: coast
    army: [CAM, LAO, SAI, VTN]
    fleet: [SAI, SCS, TON, VTN]
    at: [804, 694]
  APU:
    name: Apulia
    ja: アプリア
    terrain: coast
    army: [NAP, ROM, VEN]
    fleet: [ADR, ION, NAP, VEN]
    at: [198, 239]
  ARA:
    name: Arabian Sea
    ja: アラビア海
    terrain: sea
    fleet: [ADE, IRA, MAD, PER, RAJ, SND, SOM, WIO, YEM]
    at: [416, 638]
  ARM:
    name: Armenia
    ja: アルメニア
    terrain: coast
    army: [ANK, BAG, IRA, SEV, SMY, SYR]
    fleet: [ANK, BLA, SEV]
    at: [340, 377]
  BAG:
    name: Baghdad
    ja: バグダード
    terrain: coast
    supply_center: true
    army: [ARM, IRA, JOR, NEJ, SYR]
    fleet: [IRA, NEJ/EC, PER]
    at: [318, 454]
  BAL:
    name: Baltic Sea
    ja: バルト海
    terrain: sea
    fleet: [BER, BOT, DEN, KIE, LVN, POS, PRU, SWE]
    at: [330, 158]
  BAR:
    name: Barents Sea
    ja: バレンツ海
    terrain: sea
    fleet: [NWG, NWY, STP/NC]
    at: [527, 111]
  BEL:
    name: Belgium
    ja: ベルギー
    terrain: coast
    supply_center: true
    army: [BUR, HOL, PIC, RUH]
    fleet: [ENG, HOL, NTH, PIC]
    at: [234, 125]
  BEN:
    name: Bay of Bengal
    ja: ベンガル湾
    aliases: [Bob, Bengal]
    terrain: sea
    fleet: [AND, BRM, CAL, EIO, MAD]
    at: [627, 685]
  BER:
    name: Berlin
    ja: ベルリン
    terrain: coast
    supply_center: true
    army: [KIE, POS, SAX]
    fleet: [BAL, KIE, POS]
    at: [289, 144]
  BLA:
    name: Black Sea
    ja: 黒海
    terrain: sea
    fleet: [ANK, ARM, BUL/EC, CON, RUM, SEV]
    at: [304, 313]
  BOH:
    name: Bohemia
    ja: ボヘミア
    terrain: land
    army: [GAL, MUN, SAX, SIL, TYR, VIE]
    at: [265, 180]
  BOR:
    name: Borneo
    ja: ボルネオ
    terrain: coast
    supply_center: true
    army: [BRU]
    fleet: [BRU, CEL, MAL, SCS, SIA]
    at: [864, 824]
  BOT:
    name: Gulf of Bothnia
    ja: ボスニア湾
    aliases: [Gob, Bothnia]
    terrain: sea
    fleet: [BAL, FIN, LVN, STP/SC, SWE]
    at: [360, 154]
  BRE:
    name: Brest
    ja: ブレスト
    terrain: coast
    supply_center: true
    army: [GAS, PAR, PIC]
    fleet: [ENG, GAS, MAO, PIC]
    at: [194, 94]
  BRM:
    name: Burma
    ja: ビルマ
    terrain: coast
    supply_center: true
    army: [CAL, SHA, SIK, THA, TIB]
    fleet: [AND, BEN, CAL, THA/WC]
    at: [680, 649]
  BRU:
    name: Brunei
    ja: ブルネイ
    terrain: coast
    army: [BOR]
    fleet: [BOR, SCS, SIA]
    at: [889, 765]
  BUD:
    name: Budapest
    ja: ブダペスト
    terrain: land
    supply_center: true
    army: [KLU, MON, SER, TRI, VIE]
    at: [245, 224]
  BUL:
    name: Bulgaria
    ja: ブルガリア
    terrain: coast
    supply_center: true
    army: [CON, GRE, RUM, SER]
    coasts:
      EC: [BLA, CON, RUM]
      SC: [AEG, CON, GRE]
    coast_aliases: {NC: EC}
    at: [250, 282]
  BUR:
    name: Burgundy
    ja: ブルゴーニュ
    terrain: land
    army: [BEL, GAS, MAR, MUN, PAR, PIC, RUH]
    at: [211, 137]
  CAL:
    name: Calcutta
    ja: カルカッタ
    terrain: coast
    supply_center: true
    army: [BRM, DEC, DEL, MAD, NEP, TIB]
    fleet: [BEN, BRM, MAD]
    at: [650, 617]
  CAM:
    name: Cambodia
    ja: カンボジア
    terrain: coast
    supply_center: true
    army: [ANN, LAO, SAI, THA]
    fleet: [SAI, SIA, THA/EC]
    at: [774, 713]
  CAN:
    name: Canton
    ja: 広東
    terrain: coast
    supply_center: true
    army: [HAN, PEK, SIK]
    fleet: [ECS, PEK, SCS, SIK, TON, YEL]
    at: [866, 563]
  CAS:
    name: Caspian Sea
    ja: カスピ海
    terrain: impassable
    at: [398, 380]
  CEL:
    name: Celebes Sea
    ja: セレベス海
    terrain: sea
    fleet: [BOR, JAV, MAL, PHI, SCS, SPO, TIM]
    at: [889, 864]
  CEY:
    name: Ceylon
    ja: セイロン
    terrain: coast
    supply_center: true
    fleet: [EIO, WIO]
    at: [546, 747]
  CLY:
    name: Clyde
    ja: クライド
    terrain: coast
    army: [EDI, LVP]
    fleet: [EDI, LVP, NAO, NWG]
    at: [275, 38]
  CON:
    name: Constantinople
    ja: コンスタンティノープル
    terrain: coast
    supply_center: true
    army: [ANK, BUL, SMY]
    fleet: [AEG, ANK, BLA, BUL/EC, BUL/SC, SMY]
    at: [251, 318]
  DAN:
    name: Danakil
    ja: ダナキル
    terrain: coast
    army: [ETH, MOG]
    fleet: [ADE, ETH, MOG]
    at: [229, 632]
  DEC:
    name: Deccan
    ja: デカン
    terrain: land
    army: [CAL, DEL, MAD, RAJ]
    at: [540, 642]
  DEL:
    name: Delhi
    ja: デリー
    terrain: land
    supply_center: true
    army: [AFG, CAL, DEC, KAS, NEP, RAJ, SND]
    at: [547, 587]
  DEN:
    name: Denmark
    ja: デンマーク
    terrain: coast
    supply_center: true
    army: [KIE, SWE]
    fleet: [BAL, HEL, KIE, NTH, SKA, SWE]
    at: [299, 116]
  EAF:
    name: East Africa
    ja: 東アフリカ
    terrain: coast
    army: [ETH, MOG, OBG, SUD]
    fleet: [MOG, OBG, SOM]
    at: [86, 715]
  EAS:
    name: Eastern Mediterranean
    ja: 東地中海
    aliases: [Eastern Mediterranean Sea, Eme, Ems]
    terrain: sea
    fleet: [AEG, EGY/NC, ION, JOR/NC, PEN, SMY, SUE, SYR]
    at: [226, 367]
  ECS:
    name: East China Sea
    ja: 東シナ海
    terrain: sea
    fleet: [CAN, FOR, FUJ, JAP, KOR, KYU, OSA, PHI, SCS, SPO, YEL]
    at: [937, 549]
  EDI:
    name: Edinburgh
    ja: エディンバラ
    terrain: coast
    supply_center: true
    army: [CLY, LVP, YOR]
    fleet: [CLY, NTH, NWG, YOR]
    at: [276, 48]
  EGY:
    name: Egypt
    ja: エジプト
    terrain: coast
    supply_center: true
    army: [FEZ, JOR, PEN, SUD]
    coasts:
      EC: [JOR/WC, RED, SUD, SUE]
      NC: [EAS, JOR/NC, PEN, SUE]
    at: [185, 419]
  EIO:
    name: East Indian Ocean
    ja: 東インド洋
    aliases: [Ein]
    terrain: sea
    fleet: [AND, BEN, CEY, JAV, MAD, MAL, SUM, TIM, WIO]
    at: [652, 834]
  ENG:
    name: English Channel
    ja: イギリス海峡
    aliases: [Channel]
    terrain: sea
    fleet: [BEL, BRE, IRI, LON, MAO, NTH, PIC, WAL]
    at: [213, 79]
  ETH:
    name: Ethiopia
    ja: エチオピア
    terrain: coast
    supply_center: true
    army: [DAN, EAF, MOG, SUD]
    fleet: [ADE, DAN, RED, SUD]
    at: [186, 569]
  FEZ:
    name: Fezzan
    ja: フェザーン
    terrain: land
    army: [EGY, LIB, PEN, SAH, SUD]
    at: [69, 428]
  FIN:
    name: Finland
    ja: フィンランド
    terrain: coast
    army: [NWY, STP, SWE]
    fleet: [BOT, STP/SC, SWE]
    at: [400, 146]
  FOR:
    name: Formosa
    ja: 台湾
    aliases: [Taiwan]
    terrain: coast
    supply_center: true
    fleet: [ECS, SCS]
    at: [896, 593]
  FUJ:
    name: Fuji
    ja: 富士
    terrain: coast
    army: [KYO, OSA, TOK]
    fleet: [ECS, OSA, SPO, TOK]
    at: [988, 447]
  GAL:
    name: Galicia
    ja: ガリツィア
    terrain: land
    army: [BOH, KLU, RUM, SIL, UKR, VIE, WAR]
    at: [279, 213]
  GAS:
    name: Gascony
    ja: ガスコーニュ
    terrain: coast
    army: [BRE, BUR, MAR, PAR, SPA]
    fleet: [BRE, MAO, SPA/NC]
    at: [171, 114]
  GRE:
    name: Greece
    ja: ギリシャ
    terrain: coast
    supply_center: true
    army: [ALB, BUL, SER]
    fleet: [AEG, ALB, BUL/SC, ION]
    at: [213, 286]
  HAN:
    name: Hankow
    ja: 漢口
    terrain: land
    supply_center: true
    army: [CAN, KAN, PEK, SIK]
    at: [810, 529]
  HEL:
    name: Helgoland Bight
    ja: ヘルゴラント湾
    aliases: [Heligoland Bight]
    terrain: sea
    fleet: [DEN, HOL, KIE, NTH]
    at: [280, 115]
  HIM:
    name: Himalayas
    ja: ヒマラヤ
    terrain: impassable
    at: [564, 514]
  HOK:
    name: Hokkaido
    ja: 北海道
    terrain: coast
    fleet: [JAP, NPO]
    at: [980, 357]
  HOL:
    name: Holland
    ja: オランダ
    terrain: coast
    supply_center: true
    army: [BEL, KIE, RUH]
    fleet: [BEL, HEL, KIE, NTH]
    at: [253, 116]
  IMO:
    name: Inner Mongolia
    ja: 内モンゴル
    aliases: [Inn]
    terrain: land
    army: [KAN, MAN, OMO, PEK, SIN]
    at: [774, 459]
  ION:
    name: Ionian Sea
    ja: イオニア海
    terrain: sea
    fleet: [ADR, AEG, ALB, APU, EAS, GRE, LIB, NAP, PEN, TUN, TYS]
    at: [168, 284]
  IRA:
    name: Iran
    ja: イラン
    terrain: coast
    supply_center: true
    army: [AFG, ARM, BAG, SEV, SND, TUR]
    fleet: [ARA, BAG, PER, SND]
    at: [381, 498]
  IRE:
    name: Ireland
    ja: アイルランド
    terrain: coast
    supply_center: true
    fleet: [IRI, NAO]
    at: [228, 33]
  IRI:
    name: Irish Sea
    ja: アイリッシュ海
    terrain: sea
    fleet: [ENG, IRE, LVP, MAO, NAO, WAL]
    at: [210, 46]
  JAP:
    name: Sea of Japan
    ja: 日本海
    aliases: [Soj]
    terrain: sea
    fleet: [AKI, ECS, HOK, KAR, KOR, KYO, KYU, NPO, OKH, SAK, TOK, VLA]
    at: [945, 417]
  JAV:
    name: Java
    ja: ジャワ
    terrain: coast
    supply_center: true
    fleet: [CEL, EIO, MAL, TIM]
    at: [843, 883]
  JOH:
    name: Joharra
    ja: ジョホール
    aliases: [Johor]
    terrain: coast
    supply_center: true
    army: [THA]
    fleet: [AND, MAL, SIA, THA/EC, THA/WC]
    at: [744, 780]
  JOR:
    name: Jordan
    ja: ヨルダン
    terrain: coast
    army: [BAG, EGY, NEJ, SYR]
    coasts:
      NC: [EAS, EGY/NC, SYR]
      WC: [EGY/EC, NEJ/WC, RED]
    coast_aliases: {SC: WC}
    at: [255, 413]
  KAN:
    name: Kansu
    ja: 甘粛
    terrain: land
    army: [HAN, IMO, PEK, SIK, SIN, TIB]
    at: [762, 515]
  KAR:
    name: Karafuto
    ja: 樺太
    terrain: coast
    supply_center: true
    army: [SAK]
    fleet: [JAP, NPO, OKH, SAK]
    at: [949, 306]
  KAS:
    name: Kashmir
    ja: カシミール
    terrain: land
    army: [AFG, DEL]
    at: [542, 520]
  KIE:
    name: Kiel
    ja: キール
    terrain: coast
    supply_center: true
    army: [BER, DEN, HOL, MUN, RUH, SAX]
    fleet: [BAL, BER, DEN, HEL, HOL]
    at: [264, 135]
  KLU:
    name: Klug
    ja: クルージュ
    aliases: [Cluj]
    terrain: land
    supply_center: true
    army: [BUD, GAL, RUM, SER, VIE]
    at: [275, 233]
  KOR:
    name: Korea
    ja: 朝鮮
    terrain: coast
    supply_center: true
    army: [MAN, VLA]
    fleet: [ECS, JAP, MAN, VLA, YEL]
    at: [921, 464]
  KYO:
    name: Kyoto
    ja: 京都
    terrain: coast
    supply_center: true
    army: [AKI, FUJ, KYU, OSA, TOK]
    fleet: [AKI, JAP, KYU]
    at: [979, 429]
  KYU:
    name: Kyushu
    ja: 九州
    aliases: [Hon]
    terrain: coast
    army: [KYO, OSA]
    fleet: [ECS, JAP, KYO, OSA]
    at: [947, 481]
  LAO:
    name: Laos
    ja: ラオス
    terrain: land
    army: [ANN, CAM, SHA, SIK, THA, VTN]
    at: [750, 653]
  LIB:
    name: Libya
    ja: リビア
    terrain: coast
    army: [FEZ, PEN, SAH, TUN]
    fleet: [ION, PEN, TUN]
    at: [112, 285]
  LON:
    name: London
    ja: ロンドン
    terrain: coast
    supply_center: true
    army: [WAL, YOR]
    fleet: [ENG, NTH, WAL, YOR]
    at: [244, 87]
  LVN:
    name: Livonia
    ja: リヴォニア
    terrain: coast
    army: [MOS, PRU, STP, WAR]
    fleet: [BAL, BOT, PRU, STP/SC]
    at: [360, 184]
  LVP:
    name: Liverpool
    ja: リヴァプール
    aliases: [Lpl]
    terrain: coast
    supply_center: true
    army: [CLY, EDI, WAL, YOR]
    fleet: [CLY, IRI, NAO, WAL]
    at: [258, 57]
  LYO:
    name: Gulf of Lyon
    ja: リヨン湾
    aliases: [Gol]
    terrain: sea
    fleet: [MAR, PIE, SPA/SC, TUS, TYS, WES]
    at: [158, 170]
  MAD:
    name: Madras
    ja: マドラス
    terrain: coast
    supply_center: true
    army: [CAL, DEC, RAJ]
    fleet: [ARA, BEN, CAL, EIO, RAJ, WIO]
    at: [525, 723]
  MAL:
    name: Malay Sea
    ja: マレー海
    terrain: sea
    fleet: [AND, BOR, CEL, EIO, JAV, JOH, SIA, SUM]
    at: [807, 849]
  MAN:
    name: Manchuria
    ja: 満州
    terrain: coast
    supply_center: true
    army: [IMO, KOR, OMO, PEK, SIB, VLA]
    fleet: [KOR, PEK, YEL]
    at: [874, 408]
  MAO:
    name: Mid-Atlantic Ocean
    ja: 中大西洋
    aliases: [Mid]
    terrain: sea
    fleet: [BRE, ENG, GAS, IRI, MOR, NAO, OBB, POR, SAO, SPA/NC, SPA/SC, WES]
    at: [85, 46]
  MAR:
    name: Marseilles
    ja: マルセイユ
    terrain: coast
    supply_center: true
    army: [BUR, GAS, PIE, SPA]
    fleet: [LYO, PIE, SPA/SC]
    at: [175, 141]
  MOG:
    name: Mogadiscio
    ja: モガディシオ
    aliases: [Mag, Mogadishu]
    terrain: coast
    supply_center: true
    army: [DAN, EAF, ETH]
    fleet: [ADE, DAN, EAF, SOM]
    at: [207, 671]
  MON:
    name: Montenegro
    ja: モンテネグロ
    terrain: coast
    army: [ALB, BUD, SER, TRI]
    fleet: [ADR, ALB, TRI]
    at: [225, 240]
  MOR:
    name: Morocco
    ja: モロッコ
    terrain: coast
    supply_center: true
    army: [ALG, OBD, SAH]
    fleet: [ALG, MAO, OBD, SAO, WES]
    at: [59, 128]
  MOS:
    name: Moscow
    ja: モスクワ
    terrain: land
    supply_center: true
    army: [LVN, OMS, SEV, STP, UKR, WAR]
    at: [420, 263]
  MUN:
    name: Munich
    ja: ミュンヘン
    terrain: land
    supply_center: true
    army: [BOH, BUR, KIE, RUH, SAX, TYR]
    at: [240, 159]
  NAO:
    name: North Atlantic Ocean
    ja: 北大西洋
    aliases: [Nat]
    terrain: sea
    fleet: [CLY, IRE, IRI, LVP, MAO, NWG, OBA]
    at: [255, 20]
  NAP:
    name: Naples
    ja: ナポリ
    terrain: coast
    supply_center: true
    army: [APU, ROM]
    fleet: [APU, ION, ROM, TYS]
    at: [177, 251]
  NEJ:
    name: Nejd
    ja: ナジュド
    terrain: coast
    army: [BAG, JOR, YEM]
    coasts:
      EC: [BAG, PER, YEM]
      WC: [JOR/WC, RED, YEM]
    at: [274, 506]
  NEP:
    name: Nepal
    ja: ネパール
    terrain: land
    army: [CAL, DEL, TIB]
    at: [586, 569]
  NPO:
    name: North Pacific Ocean
    ja: 北太平洋
    aliases: [Npa]
    terrain: sea
    fleet: [HOK, JAP, KAR, OBL, OKH, SIB, SPO, TOK]
    at: [995, 316]
  NTH:
    name: North Sea
    ja: 北海
    terrain: sea
    fleet: [BEL, DEN, EDI, ENG, HEL, HOL, LON, NWG, NWY, SKA, YOR]
    at: [286, 83]
  NWG:
    name: Norwegian Sea
    ja: ノルウェー海
    aliases: [Nrg]
    terrain: sea
    fleet: [BAR, CLY, EDI, NAO, NTH, NWY]
    at: [400, 53]
  NWY:
    name: Norway
    ja: ノルウェー
    terrain: coast
    supply_center: true
    army: [FIN, STP, SWE]
    fleet: [BAR, NTH, NWG, SKA, STP/NC, SWE]
    at: [333, 89]
  OBA:
    name: Off-board A
    ja: 盤外A
    terrain: sea
    fleet: [NAO, OBB, OBL]
    at: [318, 33]
  OBB:
    name: Off-board B
    ja: 盤外B
    terrain: sea
    fleet: [MAO, OBA, OBC, OBK, OBL]
    at: [137, 33]
  OBC:
    name: Off-board C
    ja: 盤外C
    terrain: sea
    fleet: [OBB, OBD, OBH, OBI, OBJ, OBK, SAO]
    at: [20, 33]
  OBD:
    name: Off-board D
    ja: 盤外D
    terrain: coast
    army: [MOR, OBE, OBF, OBG]
    fleet: [MOR, OBC, OBG]
    at: [20, 113]
  OBE:
    name: Off-board E
    ja: 盤外E
    terrain: land
    army: [OBD, OBG, SAH]
    at: [20, 197]
  OBF:
    name: Off-board F
    ja: 盤外F
    terrain: land
    army: [OBD, OBG, SUD]
    at: [20, 569]
  OBG:
    name: Off-board G
    ja: 盤外G
    terrain: coast
    army: [EAF, OBD, OBE, OBF]
    fleet: [EAF, OBD, OBH]
    at: [20, 777]
  OBH:
    name: Off-board H
    ja: 盤外H
    terrain: sea
    fleet: [OBC, OBG, OBI, SOM]
    at: [134, 890]
  OBI:
    name: Off-board I
    ja: 盤外I
    terrain: sea
    fleet: [OBC, OBH, WIO]
    at: [416, 890]
  OBJ:
    name: Off-board J
    ja: 盤外J
    terrain: sea
    fleet: [OBC, OBK, TIM]
    at: [997, 890]
  OBK:
    name: Off-board K
    ja: 盤外K
    terrain: sea
    fleet: [OBB, OBC, OBJ, OBL, SPO]
    at: [997, 698]
  OBL:
    name: Off-board L
    ja: 盤外L
    terrain: sea
    fleet: [NPO, OBA, OBB, OBK]
    at: [997, 118]
  OKH:
    name: Sea of Okhotsk
    ja: オホーツク海
    aliases: [Soo, Okhotsk]
    terrain: sea
    fleet: [JAP, KAR, NPO, SAK, SIB, VLA]
    at: [941, 249]
  OMO:
    name: Outer Mongolia
    ja: 外モンゴル
    terrain: land
    supply_center: true
    army: [IMO, MAN, SIB, SIN]
    at: [729, 411]
  OMS:
    name: Omsk
    ja: オムスク
    terrain: coast
    supply_center: true
    army: [MOS, SIB, STP, TUR]
    fleet: [SIB, STP/NC]
    at: [564, 280]
  OSA:
    name: Osaka
    ja: 大阪
    terrain: coast
    supply_center: true
    army: [FUJ, KYO, KYU]
    fleet: [ECS, FUJ, KYU]
    at: [965, 467]
  PAR:
    name: Paris
    ja: パリ
    terrain: land
    supply_center: true
    army: [BRE, BUR, GAS, PIC]
    at: [199, 113]
  PEK:
    name: Peking
    ja: 北京
    aliases: [Beijing]
    terrain: coast
    supply_center: true
    army: [CAN, HAN, IMO, KAN, MAN]
    fleet: [CAN, MAN, YEL]
    at: [839, 475]
  PEN:
    name: Pentopolis
    ja: ペンタポリス
    aliases: [Pentapolis]
    terrain: coast
    supply_center: true
    army: [EGY, FEZ, LIB]
    fleet: [EAS, EGY/NC, ION, LIB]
    at: [156, 353]
  PER:
    name: Persian Gulf
    ja: ペルシア湾
    terrain: sea
    fleet: [ARA, BAG, IRA, NEJ/EC, YEM]
    at: [346, 527]
  PHI:
    name: Philippines
    ja: フィリピン
    terrain: coast
    supply_center: true
    fleet: [CEL, ECS, SCS, SPO]
    at: [912, 650]
  PIC:
    name: Picardy
    ja: ピカルディ
    terrain: coast
    army: [BEL, BRE, BUR, PAR]
    fleet: [BEL, BRE, ENG]
    at: [224, 104]
  PIE:
    name: Piedmont
    ja: ピエモンテ
    terrain: coast
    army: [MAR, TUS, TYR, VEN]
    fleet: [LYO, MAR, TUS]
    at: [201, 165]
  POR:
    name: Portugal
    ja: ポルトガル
    terrain: coast
    supply_center: true
    army: [SPA]
    fleet: [MAO, SPA/NC, SPA/SC]
    at: [114, 71]
  POS:
    name: Posen
    ja: ポーゼン
    terrain: coast
    supply_center: true
    army: [BER, PRU, SAX, SIL]
    fleet: [BAL, BER, PRU]
    at: [290, 168]
  PRU:
    name: Prussia
    ja: プロイセン
    terrain: coast
    army: [LVN, POS, SIL, WAR]
    fleet: [BAL, LVN, POS]
    at: [325, 181]
  RAJ:
    name: Rajasthan
    ja: ラージャスターン
    terrain: coast
    army: [DEC, DEL, MAD, SND]
    fleet: [ARA, MAD, SND]
    at: [505, 621]
  RED:
    name: Red Sea
    ja: 紅海
    terrain: sea
    fleet: [ADE, EGY/EC, ETH, JOR/WC, NEJ/WC, SUD, SUE, YEM]
    at: [213, 516]
  ROM:
    name: Rome
    ja: ローマ
    terrain: coast
    supply_center: true
    army: [APU, NAP, TUS, VEN]
    fleet: [NAP, TUS, TYS]
    at: [189, 202]
  RUH:
    name: Ruhr
    ja: ルール
    terrain: land
    army: [BEL, BUR, HOL, KIE, MUN]
    at: [239, 142]
  RUM:
    name: Rumania
    ja: ルーマニア
    aliases: [Romania]
    terrain: coast
    supply_center: true
    army: [BUL, GAL, KLU, SER, SEV, UKR]
    fleet: [BLA, BUL/EC, SEV]
    at: [281, 267]
  SAH:
    name: Sahara
    ja: サハラ
    terrain: land
    army: [ALG, FEZ, LIB, MOR, OBE, TUN]
    at: [60, 216]
  SAI:
    name: Saigon
    ja: サイゴン
    terrain: coast
    supply_center: true
    army: [ANN, CAM]
    fleet: [ANN, CAM, SCS, SIA]
    at: [780, 740]
  SAK:
    name: Sakhalin
    ja: サハリン
    terrain: coast
    army: [KAR]
    fleet: [JAP, KAR, OKH]
    at: [932, 283]
  SAO:
    name: South Atlantic Ocean
    ja: 南大西洋
    aliases: [Sat]
    terrain: sea
    fleet: [MAO, MOR, OBC]
    at: [22, 63]
  SAX:
    name: Saxony
    ja: ザクセン
    terrain: land
    army: [BER, BOH, KIE, MUN, POS, SIL]
    at: [264, 156]
  SCS:
    name: South China Sea
    ja: 南シナ海
    aliases: [Sch]
    terrain: sea
    fleet: [ANN, BOR, BRU, CAN, CEL, ECS, FOR, PHI, SAI, SIA, TON]
    at: [869, 699]
  SER:
    name: Serbia
    ja: セルビア
    terrain: land
    supply_center: true
    army: [ALB, BUD, BUL, GRE, KLU, MON, RUM]
    at: [236, 257]
  SEV:
    name: Sevastopol
    ja: セヴァストポリ
    terrain: coast
    supply_center: true
    army: [ARM, IRA, MOS, RUM, UKR]
    fleet: [ARM, BLA, RUM]
    at: [348, 320]
  SHA:
    name: Shan
    ja: シャン
    terrain: land
    army: [BRM, LAO, SIK, THA]
    at: [713, 641]
  SIA:
    name: Gulf of Siam
    ja: シャム湾
    aliases: [Gos]
    terrain: sea
    fleet: [BOR, BRU, CAM, JOH, MAL, SAI, SCS, THA/EC]
    at: [791, 772]
  SIB:
    name: Siberia
    ja: シベリア
    terrain: coast
    army: [MAN, OMO, OMS, SIN, TUR, VLA]
    fleet: [NPO, OKH, OMS, VLA]
    at: [856, 194]
  SIK:
    name: Sikang
    ja: 西康
    terrain: coast
    army: [BRM, CAN, HAN, KAN, LAO, SHA, TIB, VTN]
    fleet: [CAN, TON, VTN]
    at: [790, 608]
  SIL:
    name: Silesia
    ja: シレジア
    terrain: land
    army: [BOH, GAL, POS, PRU, SAX, WAR]
    at: [287, 190]
  SIN:
    name: Sinkiang
    ja: 新疆
    terrain: land
    supply_center: true
    army: [IMO, KAN, OMO, SIB, TIB, TUR]
    at: [605, 466]
  SKA:
    name: Skagerrak
    ja: スカゲラク海峡
    terrain: sea
    fleet: [DEN, NTH, NWY, SWE]
    at: [317, 105]
  SMY:
    name: Smyrna
    ja: スミルナ
    terrain: coast
    supply_center: true
    army: [ANK, ARM, CON, SYR]
    fleet: [AEG, CON, EAS, SYR]
    at: [263, 356]
  SND:
    name: Sind
    ja: シンド
    terrain: coast
    army: [AFG, DEL, IRA, RAJ]
    fleet: [ARA, IRA, RAJ]
    at: [453, 558]
  SOM:
    name: Somali Sea
    ja: ソマリア海
    terrain: sea
    fleet: [ADE, ARA, EAF, MOG, OBH, WIO]
    at: [240, 753]
  SPA:
    name: Spain
    ja: スペイン
    terrain: coast
    supply_center: true
    army: [GAS, MAR, POR]
    coasts:
      NC: [GAS, MAO, POR]
      SC: [LYO, MAO, MAR, POR, WES]
    at: [134, 116]
  SPO:
    name: South Pacific Ocean
    ja: 南太平洋
    terrain: sea
    fleet: [CEL, ECS, FUJ, NPO, OBK, PHI, TIM, TOK]
    at: [976, 646]
  STP:
    name: St. Petersburg
    ja: サンクトペテルブルク
    terrain: coast
    supply_center: true
    army: [FIN, LVN, MOS, NWY, OMS]
    coasts:
      NC: [BAR, NWY, OMS]
      SC: [BOT, FIN, LVN]
    at: [439, 196]
  SUD:
    name: Sudan
    ja: スーダン
    terrain: coast
    army: [EAF, EGY, ETH, FEZ, OBF]
    fleet: [EGY/EC, ETH, RED]
    at: [175, 503]
  SUE:
    name: Suez
    ja: スエズ
    terrain: sea
    fleet: [EAS, EGY/EC, EGY/NC, RED]
    at: [224, 399]
  SUM:
    name: Sumatra
    ja: スマトラ
    terrain: coast
    fleet: [AND, EIO, MAL]
    at: [755, 843]
  SWE:
    name: Sweden
    ja: スウェーデン
    terrain: coast
    supply_center: true
    army: [DEN, FIN, NWY]
    fleet: [BAL, BOT, DEN, FIN, NWY, SKA]
    at: [332, 132]
  SWI:
    name: Switzerland
    ja: スイス
    terrain: impassable
    at: [218, 156]
  SYR:
    name: Syria
    ja: シリア
    terrain: coast
    army: [ARM, BAG, JOR, SMY]
    fleet: [EAS, JOR/NC, SMY]
    at: [281, 389]
  THA:
    name: Thailand
    ja: タイ
    terrain: coast
    supply_center: true
    army: [BRM, CAM, JOH, LAO, SHA]
    coasts:
      EC: [CAM, JOH, SIA]
      WC: [AND, BRM, JOH]
    at: [746, 691]
  TIB:
    name: Tibet
    ja: チベット
    terrain: land
    army: [BRM, CAL, KAN, NEP, SIK, SIN]
    at: [661, 539]
  TIM:
    name: Timor Sea
    ja: ティモール海
    terrain: sea
    fleet: [CEL, EIO, JAV, OBJ, SPO]
    at: [971, 846]
  TOK:
    name: Tokyo
    ja: 東京
    terrain: coast
    supply_center: true
    army: [AKI, FUJ, KYO]
    fleet: [AKI, FUJ, JAP, NPO, SPO]
    at: [999, 420]
  TON:
    name: Gulf of Tonkin
    ja: トンキン湾
    aliases: [Tonkin]
    terrain: sea
    fleet: [ANN, CAN, SCS, SIK, VTN]
    at: [812, 668]
  TRI:
    name: Trieste
    ja: トリエステ
    terrain: coast
    supply_center: true
    army: [BUD, MON, TYR, VEN, VIE]
    fleet: [ADR, MON, VEN]
    at: [223, 212]
  TUN:
    name: Tunis
    ja: チュニス
    terrain: coast
    supply_center: true
    army: [ALG, LIB, SAH]
    fleet: [ALG, ION, LIB, TYS, WES]
    at: [115, 233]
  TUR:
    name: Turkestan
    ja: トルキスタン
    aliases: [Turkistan]
    terrain: land
    army: [AFG, IRA, OMS, SIB, SIN]
    at: [510, 440]
  TUS:
    name: Tuscany
    ja: トスカーナ
    terrain: coast
    army: [PIE, ROM, VEN]
    fleet: [LYO, PIE, ROM, TYS]
    at: [199, 184]
  TYR:
    name: Tyrolia
    ja: チロル
    terrain: land
    army: [BOH, MUN, PIE, TRI, VEN, VIE]
    at: [237, 181]
  TYS:
    name: Tyrrhenian Sea
    ja: ティレニア海
    aliases: [Tyn]
    terrain: sea
    fleet: [ION, LYO, NAP, ROM, TUN, TUS, WES]
    at: [165, 218]
  UKR:
    name: Ukraine
    ja: ウクライナ
    terrain: land
    army: [GAL, MOS, RUM, SEV, WAR]
    at: [313, 242]
  VEN:
    name: Venice
    ja: ヴェネツィア
    terrain: coast
    supply_center: true
    army: [APU, PIE, ROM, TRI, TUS, TYR]
    fleet: [ADR, APU, TRI]
    at: [212, 186]
  VIE:
    name: Vienna
    ja: ウィーン
    terrain: land
    supply_center: true
    army: [BOH, BUD, GAL, KLU, TRI, TYR]
    at: [248, 197]
  VLA:
    name: Vladivostok
    ja: ウラジオストク
    terrain: coast
    supply_center: true
    army: [KOR, MAN, SIB]
    fleet: [JAP, KOR, OKH, SIB]
    at: [905, 308]
  VTN:
    name: Vietnam
    ja: ベトナム
    terrain: coast
    supply_center: true
    army: [ANN, LAO, SIK]
    fleet: [ANN, SIK, TON]
    at: [766, 632]
  WAL:
    name: Wales
    ja: ウェールズ
    terrain: coast
    army: [LON, LVP, YOR]
    fleet: [ENG, IRI, LON, LVP]
    at: [234, 71]
  WAR:
    name: Warsaw
    ja: ワルシャワ
    terrain: land
    supply_center: true
    army: [GAL, LVN, MOS, PRU, SIL, UKR]
    at: [303, 209]
  WES:
    name: Western Mediterranean
    ja: 西地中海
    aliases: [Western Mediterranean Sea, Wme, Wms]
    terrain: sea
    fleet: [ALG, LYO, MAO, MOR, SPA/SC, TUN, TYS]
    at: [119, 170]
  WIO:
    name: West Indian Ocean
    ja: 西インド洋
    terrain: sea
    fleet: [ARA, CEY, EIO, MAD, OBI, SOM]
    at: [446, 808]
  YEL:
    name: Yellow Sea
    ja: 黄海
    terrain: sea
    fleet: [CAN, ECS, KOR, MAN, PEK]
    at: [889, 482]
  YEM:
    name: Yemen
    ja: イエメン
    terrain: coast
    supply_center: true
    army: [NEJ]
    fleet: [ADE, ARA, NEJ/EC, NEJ/WC, PER, RED]
    at: [309, 591]
  YOR:
    name: Yorkshire
    ja: ヨークシャー
    terrain: coast
    army: [EDI, LON, LVP, WAL]
    fleet: [EDI, LON, NTH]
    at: [259, 75]
