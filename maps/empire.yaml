# Fall of the American Empire IV, by Vincent Mous.
# Borders and points are from the DPjudge: see LICENSE.dpjudge.
# Fleets sail the Mississippi and the St. Lawrence from province to province.
name: empire
first_year: 1999
victory_centers: 30

powers:
  BRITISH-COLUMBIA:
    name: British Columbia
    ja: ブリティッシュコロンビア
    aliases: [British Columbian, BC]
    home: [ANC, CGY, VAN]
    units: [A CGY, A VAN, F ANC]
  CALIFORNIA:
    name: California
    ja: カリフォルニア
    aliases: [Californian]
    home: [LAN, SDI, SFR]
    units: [A LAN, A SFR, F SDI]
  CUBA:
    name: Cuba
    ja: キューバ
    aliases: [Cuban]
    home: [HAV, HOL, KIN]
    units: [A HOL, F HAV, F KIN]
  FLORIDA:
    name: Florida
    ja: フロリダ
    aliases: [Floridian]
    home: [JAC, MIA, TAM]
    units: [A JAC, A TAM, F MIA]
  HEARTLAND:
    name: Heartland
    ja: ハートランド
    aliases: [Heartlander]
    home: [CHI, MIL, MIN]
    units: [A CHI, A MIL, A MIN]
  MEXICO:
    name: Mexico
    ja: メキシコ
    aliases: [Mexican]
    home: [GUA, MEX, VER]
    units: [A MEX, A VER, F GUA]
  NEW-YORK:
    name: New York
    ja: ニューヨーク
    aliases: [Yankee]
    home: [NJE, NYC, PHI]
    units: [A NJE, A PHI, F NYC]
  PERU:
    name: Peru
    ja: ペルー
    aliases: [Peruvian]
    home: [BOG, CAL, LIM]
    units: [A BOG, F CAL/NC, F LIM]
  QUEBEC:
    name: Quebec
    ja: ケベック
    aliases: [Quebecois]
    home: [MON, QUE, UNG]
    units: [A MON, F QUE, F UNG]
  TEXAS:
    name: Texas
    ja: テキサス
    aliases: [Texan]
    home: [DAL, HOU, SAN]
    units: [A DAL, A SAN, F HOU]

provinces:
  ABI:
    name: Abitibi
    ja: アビティビ
    terrain: coast
    army: [MON, NON, QUE, UNG]
    fleet: [HUB, NON, UNG]
    at: [342, 208]
  ANC:
    name: Anchorage
    ja: アンカレッジ
    aliases: [Alaska]
    terrain: coast
    supply_center: true
    army: [NBC, VAN, YUK]
    fleet: [ARO, BEF, BER, GOA, QCS, VAN, YUK]
    at: [96, 76]
  ANT:
    name: Antioquia
    ja: アンティオキア
    terrain: coast
    army: [BOG, CAL, GUJ, VIC]
    fleet: [CAL/NC, GUJ, SCS]
    at: [460, 454]
  APB:
    name: Apalachee Bay
    ja: アパラチー湾
    terrain: sea
    fleet: [DSO, FPA, GOM, LOU, MIA, SOF, TAM]
    at: [336, 363]
  ARI:
    name: Arizona
    ja: アリゾナ
    terrain: land
    supply_center: true
    army: [BAJ, CHH, COL, NEV, NME, SDI, UTA]
    at: [174, 325]
  ARK:
    name: Arkansas
    ja: アーカンソー
    terrain: coast
    army: [DAL, DSO, LOU, MIS, OKL, TEN]
    fleet: [DSO, LOU, MIS, TEN]
    at: [290, 325]
  ARO:
    name: Arctic Ocean
    ja: 北極海
    terrain: sea
    fleet: [ANC, BAB, BEF, BER, GRE, NUN, NWT]
    at: [141, 20]
  BAB:
    name: Baffin Bay
    ja: バフィン湾
    terrain: sea
    fleet: [ARO, GRE, NUN, SOL]
    at: [312, 44]
  BAJ:
    name: Baja California
    ja: バハカリフォルニア
    terrain: coast
    army: [ARI, CHH, SDI]
    fleet: [CHH, GCA, GSC, MPO, NPO, SDI]
    at: [157, 367]
  BEA:
    name: Beauce
    ja: ボース
    terrain: coast
    army: [GAS, MAI, MON, NYS, ONT, QUE, VEM]
    fleet: [GAS, MON, NYS, ONT, QUE]
    at: [374, 222]
  BEF:
    name: Beaufort Sea
    ja: ボーフォート海
    terrain: sea
    fleet: [ANC, ARO, NWT, YUK]
    at: [163, 51]
  BER:
    name: Bering Sea
    ja: ベーリング海
    terrain: sea
    fleet: [ANC, ARO, GOA]
    at: [24, 39]
  BET:
    name: Bermuda Triangle
    ja: バミューダトライアングル
    terrain: sea
    fleet: [CAM/NC, CAT, CMA, DOM, ESB, HAI, HOL, MAO, SOF, SOS]
    at: [440, 342]
  BOG:
    name: Bogota
    ja: ボゴタ
    terrain: land
    supply_center: true
    army: [ANT, CAL, ECU, LIM, VIC]
    at: [477, 477]
  CAL:
    name: Cali
    ja: カリ
    terrain: coast
    supply_center: true
    army: [ANT, BOG, ECU, PAN]
    coasts:
      NC: [ANT, PAN, SCS]
      SC: [ECU, GOG, GOP, PAN]
    at: [452, 474]
  CAM:
    name: Camaguey
    ja: カマグエイ
    terrain: coast
    army: [HAV, HOL]
    coasts:
      NC: [BET, HAV, HOL, SOF]
      SC: [CAT, HAV, HOL, WCS]
    at: [399, 381]
  CAT:
    name: Cayman Trench
    ja: ケイマン海溝
    terrain: sea
    fleet: [BET, CAM/SC, ECS, HAI, HOL, KIN, WCS]
    at: [406, 400]
  CGY:
    name: Calgary
    ja: カルガリー
    terrain: land
    supply_center: true
    army: [MTA, NBC, NWT, SAS, VAN]
    at: [182, 191]
  CHB:
    name: Chesapeake Bay
    ja: チェサピーク湾
    terrain: sea
    fleet: [CMA, ESB, NCA, VIR, WDC]
    at: [406, 287]
  CHH:
    name: Chihuahua
    ja: チワワ
    terrain: coast
    supply_center: true
    army: [ARI, BAJ, COA, DUR, NME, WTE]
    fleet: [BAJ, DUR, GCA]
    at: [191, 365]
  CHI:
    name: Chicago
    ja: シカゴ
    aliases: [Illinois]
    terrain: coast
    supply_center: true
    army: [IND, IOW, KEN, MIL, MIS]
    fleet: [IND, KEN, LMI, MIL/EC, MIS]
    at: [302, 286]
  CHP:
    name: Chiapas
    ja: チアパス
    terrain: coast
    army: [GUT, OAX, TAB, VER]
    fleet: [GOT, GUT/SC, OAX]
    at: [293, 440]
  CMA:
    name: Cape May
    ja: メイ岬
    terrain: sea
    fleet: [BET, CHB, ESB, MAB, MAO, MAS, NJE, NYC, WDC]
    at: [416, 262]
  COA:
    name: Coahuila
    ja: コアウイラ
    terrain: land
    army: [CHH, DUR, NLE, POT, SAN, WTE]
    at: [232, 375]
  COB:
    name: Coronado Bay
    ja: コロナド湾
    terrain: sea
    fleet: [COS/SC, GOF, GOG, GOP, NIC/WC, PAN]
    at: [374, 485]
  COL:
    name: Colorado
    ja: コロラド
    terrain: land
    supply_center: true
    army: [ARI, KAN, NEB, NME, OKL, UTA, WYO]
    at: [212, 300]
  COM:
    name: Coast of Mexico
    ja: メキシコ沿岸
    terrain: sea
    fleet: [ESA, GAL, GCA, GOF, GOT, GUA, GUE, GUT/SC, MPO, OAX, SPO]
    at: [236, 468]
  COS:
    name: Costa Rica
    ja: コスタリカ
    aliases: [Cri]
    terrain: coast
    army: [NIC, PAN]
    coasts:
      NC: [GMO, NIC/EC, PAN]
      SC: [COB, NIC/WC, PAN]
    at: [380, 461]
  COT:
    name: Cote-Nord
    ja: コートノール
    terrain: coast
    army: [LAB, QUE, UNG]
    fleet: [GSL, LAB, QUE]
    at: [374, 182]
  DAK:
    name: Dakotas
    ja: ダコタ
    terrain: land
    army: [IOW, MAN, MIN, MTA, NEB, SAS, WYO]
    at: [241, 255]
  DAL:
    name: Dallas
    ja: ダラス
    terrain: land
    supply_center: true
    army: [ARK, HOU, LOU, NME, OKL, SAN, WTE]
    at: [247, 340]
  DOM:
    name: Dominican Republic
    ja: ドミニカ共和国
    terrain: coast
    supply_center: true
    army: [HAI]
    fleet: [BET, ECS, HAI, LES, SOS]
    at: [463, 372]
  DSO:
    name: Deep South
    ja: ディープサウス
    terrain: coast
    army: [ARK, FPA, GEO, LOU, TEN]
    fleet: [APB, ARK, FPA, LOU, TEN]
    at: [316, 336]
  DUR:
    name: Durango
    ja: ドゥランゴ
    terrain: coast
    supply_center: true
    army: [CHH, COA, GUA, POT]
    fleet: [CHH, GCA, GUA]
    at: [210, 392]
  ECS:
    name: East Caribbean Sea
    ja: 東カリブ海
    terrain: sea
    fleet: [CAT, DOM, HAI, KIN, LES, SCS, VEN, WCS]
    at: [450, 400]
  ECU:
    name: Ecuador
    ja: エクアドル
    terrain: coast
    army: [BOG, CAL, LIM]
    fleet: [CAL/SC, GOG, LIM]
    at: [442, 505]
  ESA:
    name: El Salvador
    ja: エルサルバドル
    terrain: coast
    army: [GUT, HON]
    fleet: [COM, GOF, GUT/SC, HON/SC]
    at: [342, 445]
  ESB:
    name: Eastern Seaboard
    ja: 東海岸沖
    aliases: [East Coast, Eco]
    terrain: sea
    fleet: [BET, CHB, CMA, GEO, JAC, MIA, NCA, SCA, SOF]
    at: [398, 324]
  FPA:
    name: Florida Panhandle
    ja: フロリダパンハンドル
    aliases: [Panhandle]
    terrain: coast
    army: [DSO, GEO, JAC, TAM]
    fleet: [APB, DSO, TAM]
    at: [340, 343]
  GAL:
    name: Galapagos
    ja: ガラパゴス
    terrain: sea
    fleet: [COM, GOF, GOG, LIM, SPO]
    at: [337, 523]
  GAS:
    name: Gaspesie
    ja: ガスペジー
    aliases: [Gaspe]
    terrain: coast
    army: [BEA, MAI, NBR, QUE]
    fleet: [BEA, GSL, NBR/NC, QUE]
    at: [383, 200]
  GCA:
    name: Gulf of California
    ja: カリフォルニア湾
    terrain: sea
    fleet: [BAJ, CHH, COM, DUR, GUA, MPO]
    at: [186, 422]
  GEO:
    name: Georgia
    ja: ジョージア
    terrain: coast
    supply_center: true
    army: [DSO, FPA, JAC, NCA, SCA, TEN]
    fleet: [ESB, JAC, SCA]
    at: [349, 329]
  GMO:
    name: Gulf of Mosquitos
    ja: モスキート湾
    aliases: [Gomo]
    terrain: sea
    fleet: [COS/NC, NIC/EC, PAN, SCS, WCS]
    at: [399, 442]
  GOA:
    name: Gulf of Alaska
    ja: アラスカ湾
    terrain: sea
    fleet: [ANC, BER, NPO, QCS, SJF, WSB]
    at: [41, 144]
  GOC:
    name: Gulf of Campeche
    ja: カンペチェ湾
    aliases: [Campeche]
    terrain: sea
    fleet: [GOM, NLE, POT, TAB, VER, YUC]
    at: [288, 410]
  GOF:
    name: Gulf of Fonseca
    ja: フォンセカ湾
    aliases: [Fonseca]
    terrain: sea
    fleet: [COB, COM, ESA, GAL, GOG, HON/SC, NIC/WC]
    at: [340, 480]
  GOG:
    name: Gulf of Guayaquil
    ja: グアヤキル湾
    aliases: [Guayaquil]
    terrain: sea
    fleet: [CAL/SC, COB, ECU, GAL, GOF, GOP, LIM]
    at: [402, 505]
  GOH:
    name: Gulf of Honduras
    ja: ホンジュラス湾
    terrain: sea
    fleet: [GUT/EC, HON/NC, SOY, WCS, YUC]
    at: [351, 417]
  GOM:
    name: Gulf of Mexico
    ja: メキシコ湾
    terrain: sea
    fleet: [APB, GOC, HOU, LOU, NLE, SAN, SOF, SOY, YUC]
    at: [300, 386]
  GOP:
    name: Gulf of Panama
    ja: パナマ湾
    terrain: sea
    fleet: [CAL/SC, COB, GOG, PAN]
    at: [420, 478]
  GOT:
    name: Gulf of Tehuantepec
    ja: テワンテペク湾
    aliases: [Tehuantepec]
    terrain: sea
    fleet: [CHP, COM, GUT/SC, OAX]
    at: [289, 467]
  GRE:
    name: Greenland
    ja: グリーンランド
    terrain: coast
    supply_center: true
    fleet: [ARO, BAB, NAO, SOL]
    at: [370, 28]
  GSC:
    name: Gulf of Santa Catalina
    ja: サンタカタリナ湾
    terrain: sea
    fleet: [BAJ, LAN, NPO, SDI, WSB]
    at: [121, 336]
  GSL:
    name: Gulf of St. Lawrence
    ja: セントローレンス湾
    terrain: sea
    fleet: [COT, GAS, LAB, NAO, NBR/NC, NEW, NSC, QUE, SOL]
    at: [411, 180]
  GUA:
    name: Guadalajara
    ja: グアダラハラ
    terrain: coast
    supply_center: true
    army: [DUR, GUE, MEX, POT]
    fleet: [COM, DUR, GCA, GUE]
    at: [218, 416]
  GUE:
    name: Guerrero
    ja: ゲレーロ
    terrain: coast
    army: [GUA, MEX, OAX]
    fleet: [COM, GUA, OAX]
    at: [237, 435]
  GUJ:
    name: Guajira
    ja: グアヒラ
    terrain: coast
    army: [ANT, VEN, VIC]
    fleet: [ANT, SCS, VEN]
    at: [456, 430]
  GUT:
    name: Guatemala
    ja: グアテマラ
    terrain: coast
    supply_center: true
    army: [CHP, ESA, HON, TAB, YUC]
    coasts:
      EC: [GOH, HON/NC, YUC]
      SC: [CHP, COM, ESA, GOT]
    at: [329, 431]
  HAI:
    name: Haiti
    ja: ハイチ
    terrain: coast
    army: [DOM]
    fleet: [BET, CAT, DOM, ECS]
    at: [453, 379]
  HAV:
    name: Havana
    ja: ハバナ
    terrain: coast
    supply_center: true
    army: [CAM]
    fleet: [CAM/NC, CAM/SC, SOF, SOY, WCS]
    at: [373, 384]
  HAW:
    name: Hawaii
    ja: ハワイ
    terrain: coast
    supply_center: true
    fleet: [MPO, NPO, SPO, SWP]
    at: [84, 449]
  HOL:
    name: Holguin
    ja: オルギン
    terrain: coast
    supply_center: true
    army: [CAM]
    fleet: [BET, CAM/NC, CAM/SC, CAT]
    at: [418, 382]
  HON:
    name: Honduras
    ja: ホンジュラス
    terrain: coast
    army: [ESA, GUT, NIC]
    coasts:
      NC: [GOH, GUT/EC, NIC/EC, WCS]
      SC: [ESA, GOF, NIC/WC]
    at: [356, 436]
  HOU:
    name: Houston
    ja: ヒューストン
    terrain: coast
    supply_center: true
    army: [DAL, LOU, SAN]
    fleet: [GOM, LOU, SAN]
    at: [270, 357]
  HUB:
    name: Hudson Bay
    ja: ハドソン湾
    terrain: sea
    fleet: [ABI, MAN, NON, NUN, SOL, UNG]
    at: [290, 153]
  IDA:
    name: Idaho
    ja: アイダホ
    terrain: land
    army: [MTA, NEV, ORE, UTA, VAN, WAS, WYO]
    at: [171, 265]
  IND:
    name: Indiana
    ja: インディアナ
    terrain: coast
    army: [CHI, KEN, MIC, OHI]
    fleet: [CHI, LMI, MIC]
    at: [318, 286]
  IOW:
    name: Iowa
    ja: アイオワ
    terrain: land
    army: [CHI, DAK, MIL, MIN, MIS, NEB]
    at: [277, 277]
  JAC:
    name: Jacksonville
    ja: ジャクソンビル
    terrain: coast
    supply_center: true
    army: [FPA, GEO, MIA, TAM]
    fleet: [ESB, GEO, MIA]
    at: [364, 341]
  KAN:
    name: Kansas
    ja: カンザス
    terrain: land
    supply_center: true
    army: [COL, MIS, NEB, OKL]
    at: [253, 302]
  KEN:
    name: Kentucky
    ja: ケンタッキー
    terrain: coast
    army: [CHI, IND, MIS, OHI, TEN, VIR, WVI]
    fleet: [CHI, MIS, TEN]
    at: [330, 297]
  KIN:
    name: Kingston
    ja: キングストン
    aliases: [Jamaica]
    terrain: coast
    supply_center: true
    fleet: [CAT, ECS, WCS]
    at: [420, 411]
  LAB:
    name: Labrador
    ja: ラブラドル
    terrain: coast
    army: [COT, UNG]
    fleet: [COT, GSL, SOL, UNG]
    at: [390, 149]
  LAN:
    name: Los Angeles
    ja: ロサンゼルス
    terrain: coast
    supply_center: true
    army: [NEV, SDI, SFR]
    fleet: [GSC, SDI, SFR, WSB]
    at: [134, 310]
  LER:
    name: Lake Erie
    ja: エリー湖
    aliases: [Erie]
    terrain: sea
    fleet: [MIC, NYS, OHI, ONT, WPE]
    at: [340, 261]
  LES:
    name: Lesser Antilles
    ja: 小アンティル諸島
    terrain: sea
    fleet: [DOM, ECS, SOS, VEN]
    at: [477, 387]
  LHU:
    name: Lake Huron
    ja: ヒューロン湖
    aliases: [Huron]
    terrain: sea
    fleet: [LMI, MIC, ONT, UPE]
    at: [330, 246]
  LIM:
    name: Lima
    ja: リマ
    terrain: coast
    supply_center: true
    army: [BOG, ECU]
    fleet: [ECU, GAL, GOG]
    at: [471, 518]
  LMI:
    name: Lake Michigan
    ja: ミシガン湖
    terrain: sea
    fleet: [CHI, IND, LHU, MIC, MIL/EC, UPE]
    at: [310, 264]
  LON:
    name: Lake Ontario
    ja: オンタリオ湖
    terrain: sea
    fleet: [NYS, ONT]
    at: [357, 245]
  LOU:
    name: Louisiana
    ja: ルイジアナ
    terrain: coast
    supply_center: true
    army: [ARK, DAL, DSO, HOU]
    fleet: [APB, ARK, DSO, GOM, HOU]
    at: [294, 349]
  LSU:
    name: Lake Superior
    ja: スペリオル湖
    aliases: [Superior]
    terrain: sea
    fleet: [MIL/NC, MIN, ONT, UPE, WON]
    at: [305, 234]
  MAB:
    name: Massachusetts Bay
    ja: マサチューセッツ湾
    terrain: sea
    fleet: [CMA, MAI, MAO, MAS, NAO, NBR/SC, NSC, VEM]
    at: [426, 237]
  MAI:
    name: Maine
    ja: メイン
    terrain: coast
    army: [BEA, GAS, NBR, VEM]
    fleet: [MAB, NBR/SC, VEM]
    at: [390, 218]
  MAN:
    name: Manitoba
    ja: マニトバ
    terrain: coast
    supply_center: true
    army: [DAK, MIN, NON, NUN, SAS, WON]
    fleet: [HUB, NON, NUN]
    at: [250, 185]
  MAO:
    name: Mid-Atlantic Ocean
    ja: 中大西洋
    terrain: sea
    fleet: [BET, CMA, MAB, NAO, SOS]
    at: [468, 242]
  MAS:
    name: Massachusetts
    ja: マサチューセッツ
    terrain: coast
    supply_center: true
    army: [NYC, NYS, VEM]
    fleet: [CMA, MAB, NYC, VEM]
    at: [381, 242]
  MEX:
    name: Mexico City
    ja: メキシコシティ
    aliases: [Mexico]
    terrain: land
    supply_center: true
    army: [GUA, GUE, OAX, POT, VER]
    at: [246, 420]
  MIA:
    name: Miami
    ja: マイアミ
    terrain: coast
    supply_center: true
    army: [JAC, TAM]
    fleet: [APB, ESB, JAC, SOF, TAM]
    at: [373, 359]
  MIC:
    name: Michigan
    ja: ミシガン
    terrain: coast
    supply_center: true
    army: [IND, OHI, ONT, UPE]
    fleet: [IND, LER, LHU, LMI, OHI, ONT, UPE]
    at: [321, 261]
  MIL:
    name: Milwaukee
    ja: ミルウォーキー
    terrain: coast
    supply_center: true
    army: [CHI, IOW, MIN, UPE]
    coasts:
      EC: [CHI, LMI, UPE]
      NC: [LSU, MIN, UPE]
    at: [290, 255]
  MIN:
    name: Minneapolis
    ja: ミネアポリス
    terrain: coast
    supply_center: true
    army: [DAK, IOW, MAN, MIL, WON]
    fleet: [LSU, MIL/NC, WON]
    at: [267, 255]
  MIS:
    name: Missouri
    ja: ミズーリ
    terrain: coast
    supply_center: true
    army: [ARK, CHI, IOW, KAN, KEN, NEB, OKL, TEN]
    fleet: [ARK, CHI, KEN, TEN]
    at: [284, 297]
  MON:
    name: Montreal
    ja: モントリオール
    aliases: [Mtl]
    terrain: coast
    supply_center: true
    army: [ABI, BEA, NON, ONT, QUE]
    fleet: [BEA, ONT, QUE]
    at: [354, 226]
  MPO:
    name: Mid-Pacific Ocean
    ja: 中部太平洋
    terrain: sea
    fleet: [BAJ, COM, GCA, HAW, NPO, SPO]
    at: [132, 429]
  MTA:
    name: Montana
    ja: モンタナ
    terrain: land
    army: [CGY, DAK, IDA, SAS, VAN, WYO]
    at: [194, 245]
  NAO:
    name: North Atlantic Ocean
    ja: 北大西洋
    aliases: [Nat]
    terrain: sea
    fleet: [GRE, GSL, MAB, MAO, NEW, NSC, SOL]
    at: [469, 145]
  NBC:
    name: Northern BC
    ja: ブリティッシュコロンビア北部
    aliases: [Northern British Columbia]
    terrain: land
    army: [ANC, CGY, NWT, VAN, YUK]
    at: [144, 158]
  NBR:
    name: New Brunswick
    ja: ニューブランズウィック
    terrain: coast
    army: [GAS, MAI, NSC]
    coasts:
      NC: [GAS, GSL, NSC]
      SC: [MAB, MAI, NSC]
    at: [398, 202]
  NCA:
    name: North Carolina
    ja: ノースカロライナ
    terrain: coast
    supply_center: true
    army: [GEO, SCA, TEN, VIR]
    fleet: [CHB, ESB, SCA, VIR]
    at: [370, 301]
  NEB:
    name: Nebraska
    ja: ネブラスカ
    terrain: land
    army: [COL, DAK, IOW, KAN, MIS, WYO]
    at: [244, 284]
  NEV:
    name: Nevada
    ja: ネバダ
    terrain: land
    army: [ARI, IDA, LAN, ORE, SDI, SFR, UTA]
    at: [150, 289]
  NEW:
    name: Newfoundland
    ja: ニューファンドランド
    aliases: [Nfl]
    terrain: coast
    fleet: [GSL, NAO, SOL]
    at: [427, 166]
  NIC:
    name: Nicaragua
    ja: ニカラグア
    terrain: coast
    supply_center: true
    army: [COS, HON]
    coasts:
      EC: [COS/NC, GMO, HON/NC, WCS]
      WC: [COB, COS/SC, GOF, HON/SC]
    at: [372, 447]
  NJE:
    name: New Jersey
    ja: ニュージャージー
    terrain: coast
    supply_center: true
    army: [NYC, PHI, WDC]
    fleet: [CMA, NYC, WDC]
    at: [376, 263]
  NLE:
    name: Nuevo Leon
    ja: ヌエボレオン
    terrain: coast
    supply_center: true
    army: [COA, POT, SAN]
    fleet: [GOC, GOM, POT, SAN]
    at: [256, 390]
  NME:
    name: New Mexico
    ja: ニューメキシコ
    terrain: land
    army: [ARI, CHH, COL, DAL, OKL, WTE]
    at: [209, 330]
  NON:
    name: Northern Ontario
    ja: オンタリオ北部
    terrain: coast
    army: [ABI, MAN, MON, ONT, WON]
    fleet: [ABI, HUB, MAN]
    at: [301, 197]
  NPO:
    name: North Pacific Ocean
    ja: 北太平洋
    terrain: sea
    fleet: [BAJ, GOA, GSC, HAW, MPO, SWP, WSB]
    at: [36, 315]
  NSC:
    name: Nova Scotia
    ja: ノバスコシア
    terrain: coast
    supply_center: true
    army: [NBR]
    fleet: [GSL, MAB, NAO, NBR/NC, NBR/SC]
    at: [409, 212]
  NUN:
    name: Nunavut
    ja: ヌナブト
    terrain: coast
    army: [MAN, NWT, SAS, UNG]
    fleet: [ARO, BAB, HUB, MAN, NWT, SOL, UNG]
    at: [247, 121]
  NWT:
    name: Northwest Territories
    ja: ノースウエスト準州
    terrain: coast
    army: [CGY, NBC, NUN, SAS, YUK]
    fleet: [ARO, BEF, NUN, YUK]
    at: [181, 123]
  NYC:
    name: New York City
    ja: ニューヨーク市
    terrain: coast
    supply_center: true
    army: [MAS, NJE, NYS, PHI]
    fleet: [CMA, MAS, NJE, NYS]
    at: [379, 252]
  NYS:
    name: New York State
    ja: ニューヨーク州
    terrain: coast
    army: [BEA, MAS, NYC, ONT, PHI, VEM, WPE]
    fleet: [BEA, LER, LON, NYC, ONT, WPE]
    at: [367, 250]
  OAX:
    name: Oaxaca
    ja: オアハカ
    terrain: coast
    army: [CHP, GUE, MEX, VER]
    fleet: [CHP, COM, GOT, GUE]
    at: [263, 441]
  OHI:
    name: Ohio
    ja: オハイオ
    terrain: coast
    supply_center: true
    army: [IND, KEN, MIC, WPE, WVI]
    fleet: [LER, MIC, WPE]
    at: [335, 280]
  OKL:
    name: Oklahoma
    ja: オクラホマ
    terrain: land
    army: [ARK, COL, DAL, KAN, MIS, NME]
    at: [261, 323]
  ONT:
    name: Ontario
    ja: オンタリオ
    terrain: coast
    supply_center: true
    army: [BEA, MIC, MON, NON, NYS, UPE, WON]
    fleet: [BEA, LER, LHU, LON, LSU, MIC, MON, NYS, UPE, WON]
    at: [328, 232]
  ORE:
    name: Oregon
    ja: オレゴン
    terrain: coast
    supply_center: true
    army: [IDA, NEV, SFR, WAS]
    fleet: [SFR, SJF, WAS, WSB]
    at: [140, 256]
  PAN:
    name: Panama
    ja: パナマ
    terrain: coast
    supply_center: true
    army: [CAL, COS]
    fleet: [CAL/NC, CAL/SC, COB, COS/NC, COS/SC, GMO, GOP, SCS]
    at: [406, 462]
  PHI:
    name: Philadelphia
    ja: フィラデルフィア
    terrain: land
    supply_center: true
    army: [NJE, NYC, NYS, WDC, WPE]
    at: [366, 260]
  POT:
    name: Potosi
    ja: ポトシ
    terrain: coast
    army: [COA, DUR, GUA, MEX, NLE, VER]
    fleet: [GOC, NLE, VER]
    at: [244, 404]
  QCS:
    name: Queen Charlotte Sound
    ja: クイーンシャーロット湾
    terrain: sea
    fleet: [ANC, GOA, SJF, VAN]
    at: [92, 173]
  QUE:
    name: Quebec City
    ja: ケベックシティ
    aliases: [Quebec]
    terrain: coast
    supply_center: true
    army: [ABI, BEA, COT, GAS, MON, UNG]
    fleet: [BEA, COT, GAS, GSL, MON]
    at: [365, 206]
  SAN:
    name: San Antonio
    ja: サンアントニオ
    terrain: coast
    supply_center: true
    army: [COA, DAL, HOU, NLE, WTE]
    fleet: [GOM, HOU, NLE]
    at: [255, 372]
  SAS:
    name: Saskatchewan
    ja: サスカチュワン
    terrain: land
    army: [CGY, DAK, MAN, MTA, NUN, NWT]
    at: [215, 204]
  SCA:
    name: South Carolina
    ja: サウスカロライナ
    terrain: coast
    army: [GEO, NCA]
    fleet: [ESB, GEO, NCA]
    at: [361, 315]
  SCS:
    name: South Caribbean Sea
    ja: 南カリブ海
    terrain: sea
    fleet: [ANT, CAL/NC, ECS, GMO, GUJ, PAN, VEN, WCS]
    at: [429, 434]
  SDI:
    name: San Diego
    ja: サンディエゴ
    terrain: coast
    supply_center: true
    army: [ARI, BAJ, LAN, NEV]
    fleet: [BAJ, GSC, LAN]
    at: [147, 325]
  SFR:
    name: San Francisco
    ja: サンフランシスコ
    terrain: coast
    supply_center: true
    army: [LAN, NEV, ORE]
    fleet: [LAN, ORE, WSB]
    at: [123, 284]
  SJF:
    name: Straits of Juan de Fuca
    ja: フアンデフカ海峡
    aliases: [Juan de Fuca]
    terrain: sea
    fleet: [GOA, ORE, QCS, VAN, WAS, WSB]
    at: [106, 221]
  SOF:
    name: Straits of Florida
    ja: フロリダ海峡
    terrain: sea
    fleet: [APB, BET, CAM/NC, ESB, GOM, HAV, MIA, SOY]
    at: [369, 374]
  SOL:
    name: Sea of Labrador
    ja: ラブラドル海
    aliases: [Labrador Sea]
    terrain: sea
    fleet: [BAB, GRE, GSL, HUB, LAB, NAO, NEW, NUN, UNG]
    at: [386, 107]
  SOS:
    name: Sea of Sargasso
    ja: サルガッソ海
    aliases: [Sargasso Sea]
    terrain: sea
    fleet: [BET, DOM, LES, MAO]
    at: [475, 302]
  SOY:
    name: Straits of Yucatan
    ja: ユカタン海峡
    terrain: sea
    fleet: [GOH, GOM, HAV, SOF, WCS, YUC]
    at: [344, 391]
  SPO:
    name: South Pacific Ocean
    ja: 南太平洋
    terrain: sea
    fleet: [COM, GAL, HAW, MPO, SWP]
    at: [173, 510]
  SWP:
    name: Southwest Pacific Ocean
    ja: 南西太平洋
    terrain: sea
    fleet: [HAW, NPO, SPO]
    at: [20, 466]
  TAB:
    name: Tabasco
    ja: タバスコ
    terrain: coast
    army: [CHP, GUT, VER, YUC]
    fleet: [GOC, VER, YUC]
    at: [306, 428]
  TAM:
    name: Tampa
    ja: タンパ
    terrain: coast
    supply_center: true
    army: [FPA, JAC, MIA]
    fleet: [APB, FPA, MIA]
    at: [360, 351]
  TEN:
    name: Tennessee
    ja: テネシー
    terrain: coast
    supply_center: true
    army: [ARK, DSO, GEO, KEN, MIS, NCA, VIR]
    fleet: [ARK, DSO, KEN, MIS]
    at: [322, 311]
  UNG:
    name: Ungava
    ja: アンガヴァ
    terrain: coast
    supply_center: true
    army: [ABI, COT, LAB, NUN, QUE]
    fleet: [ABI, HUB, LAB, NUN, SOL]
    at: [345, 160]
  UPE:
    name: Upper Peninsula
    ja: アッパー半島
    terrain: coast
    army: [MIC, MIL, ONT]
    fleet: [LHU, LMI, LSU, MIC, MIL/EC, MIL/NC, ONT]
    at: [306, 242]
  UTA:
    name: Utah
    ja: ユタ
    terrain: land
    army: [ARI, COL, IDA, NEV, WYO]
    at: [178, 295]
  VAN:
    name: Vancouver
    ja: バンクーバー
    terrain: coast
    supply_center: true
    army: [ANC, CGY, IDA, MTA, NBC, WAS]
    fleet: [ANC, QCS, SJF, WAS]
    at: [145, 198]
  VEM:
    name: Vermont
    ja: バーモント
    terrain: coast
    army: [BEA, MAI, MAS, NYS]
    fleet: [MAB, MAI, MAS]
    at: [381, 234]
  VEN:
    name: Venezuela
    ja: ベネズエラ
    terrain: coast
    supply_center: true
    army: [GUJ, VIC]
    fleet: [ECS, GUJ, LES, SCS]
    at: [484, 417]
  VER:
    name: Veracruz
    ja: ベラクルス
    terrain: coast
    supply_center: true
    army: [CHP, MEX, OAX, POT, TAB]
    fleet: [GOC, POT, TAB]
    at: [273, 429]
  VIC:
    name: Vichada
    ja: ビチャダ
    terrain: land
    army: [ANT, BOG, GUJ, VEN]
    at: [481, 450]
  VIR:
    name: Virginia
    ja: バージニア
    terrain: coast
    army: [KEN, NCA, TEN, WDC, WVI]
    fleet: [CHB, NCA, WDC]
    at: [366, 286]
  WAS:
    name: Washington
    ja: ワシントン州
    terrain: coast
    supply_center: true
    army: [IDA, ORE, VAN]
    fleet: [ORE, SJF, VAN]
    at: [147, 234]
  WCS:
    name: West Caribbean Sea
    ja: 西カリブ海
    terrain: sea
    fleet: [CAM/SC, CAT, ECS, GMO, GOH, HAV, HON/NC, KIN, NIC/EC, SCS, SOY]
    at: [389, 424]
  WDC:
    name: Washington DC
    ja: ワシントンDC
    terrain: coast
    supply_center: true
    army: [NJE, PHI, VIR, WPE, WVI]
    fleet: [CHB, CMA, NJE, VIR]
    at: [370, 273]
  WON:
    name: Western Ontario
    ja: オンタリオ西部
    terrain: coast
    army: [MAN, MIN, NON, ONT]
    fleet: [LSU, MIN, ONT]
    at: [282, 220]
  WPE:
    name: West Pennsylvania
    ja: ペンシルベニア西部
    terrain: coast
    army: [NYS, OHI, PHI, WDC, WVI]
    fleet: [LER, NYS, OHI]
    at: [353, 268]
  WSB:
    name: Western Seaboard
    ja: 西海岸沖
    aliases: [West Coast, Wco]
    terrain: sea
    fleet: [GOA, GSC, LAN, NPO, ORE, SFR, SJF]
    at: [92, 266]
  WTE:
    name: West Texas
    ja: テキサス西部
    terrain: land
    army: [CHH, COA, DAL, NME, SAN]
    at: [225, 353]
  WVI:
    name: West Virginia
    ja: ウェストバージニア
    terrain: land
    army: [KEN, OHI, VIR, WDC, WPE]
    at: [348, 287]
  WYO:
    name: Wyoming
    ja: ワイオミング
    terrain: land
    army: [COL, DAK, IDA, MTA, NEB, UTA]
    at: [203, 273]
  YUC:
    name: Yucatan
    ja: ユカタン
    terrain: coast
    supply_center: true
    army: [GUT, TAB]
    fleet: [GOC, GOH, GOM, GUT/EC, SOY, TAB]
    at: [329, 410]
  YUK:
    name: Yukon
    ja: ユーコン
    terrain: coast
    army: [ANC, NBC, NWT]
    fleet: [ANC, BEF, NWT]
    at: [131, 109]
