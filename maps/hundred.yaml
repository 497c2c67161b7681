# Hundred, by Andy Schwarz: the Hundred Years' War.
# Borders and points are from the DPjudge: see LICENSE.dpjudge.
# Its turns of 1425, 1430 and 1435 are S1425M, F1425M and S1435M. France opens with more units than centres.
name: hundred
first_year: 1425
year_step: 10
build_sites: owned
victory_centers: 9

powers:
  BURGUNDY:
    name: Burgundy
    ja: ブルゴーニュ
    aliases: [Burgundian]
    home: [DIJ, FLA, HOL, LUX]
    units: [A DIJ, A FLA, A LUX, F HOL]
  ENGLAND:
    name: England
    ja: イングランド
    aliases: [English, イギリス]
    home: [CAL, DEV, GUY, LON, NMD]
    units: [A CAL, A GUY, A NMD, F DEV, F LON]
  FRANCE:
    name: France
    ja: フランス
    aliases: [French]
    home: [DAU, ORL, PAR, TOU]
    units: [A DAU, A ORL, A PAR, A PRO, A TOU]

provinces:
  ALS:
    name: Alsace
    ja: アルザス
    terrain: land
    army: [CAN, LOR]
    at: [340, 239]
  ANG:
    name: Anglia
    ja: アングリア
    terrain: coast
    army: [DEV, LON, NUM]
    fleet: [DOV, LON, NTH, NUM/EC, WAS]
    at: [151, 143]
  ANJ:
    name: Anjou
    ja: アンジュー
    terrain: land
    army: [BRT, NMD, ORL]
    at: [168, 250]
  ARA:
    name: Aragon
    ja: アラゴン
    aliases: [Catalonia]
    terrain: coast
    army: [CAS, GUY, TOU]
    coasts:
      NC: [BIS, CAS, GUY]
      SC: [CAS, MED, TOU]
    at: [183, 382]
  ATL:
    name: Atlantic Ocean
    ja: 大西洋
    aliases: [Atlantic, Atlantic Sea]
    terrain: sea
    fleet: [BCH, BIS, CAS, IRI, MED, PAL]
    at: [22, 299]
  BCH:
    name: Bristol Channel
    ja: ブリストル海峡
    aliases: [Brs]
    terrain: sea
    fleet: [ATL, BIS, BRT, DEV, ECH, IRI, WAL]
    at: [52, 210]
  BIS:
    name: Bay of Biscay
    ja: ビスケー湾
    aliases: [Biscay]
    terrain: sea
    fleet: [ARA/NC, ATL, BCH, BRT, CAS, GUY]
    at: [94, 285]
  BRT:
    name: Brittany
    ja: ブルターニュ
    terrain: coast
    supply_center: true
    army: [ANJ, GUY, NMD, ORL, POI]
    fleet: [BCH, BIS, ECH, GUY, NMD]
    at: [141, 252]
  CAL:
    name: Calais
    ja: カレー
    aliases: [Artois]
    terrain: coast
    supply_center: true
    army: [DIJ, FLA, LON, NMD, PAR]
    fleet: [DOV, FLA, LON, NMD]
    at: [221, 195]
  CAN:
    name: Cantons
    ja: スイス諸州
    terrain: land
    supply_center: true
    army: [ALS, DAU, DIJ, LOR, SAV]
    at: [310, 271]
  CAS:
    name: Castile
    ja: カスティーリャ
    aliases: [Iberia]
    terrain: coast
    supply_center: true
    army: [ARA]
    fleet: [ARA/NC, ARA/SC, ATL, BIS, MED]
    at: [96, 404]
  CHA:
    name: Charolais
    ja: シャロレー
    terrain: land
    army: [DAU, DIJ, PAR]
    at: [269, 264]
  DAU:
    name: Dauphine
    ja: ドーフィネ
    terrain: land
    supply_center: true
    army: [CAN, CHA, DIJ, LIM, ORL, PAR, PRO, SAV]
    at: [266, 299]
  DEV:
    name: Devon
    ja: デヴォン
    aliases: [Plymouth]
    terrain: coast
    supply_center: true
    army: [ANG, LON, NUM, WAL]
    fleet: [BCH, ECH, LON, WAL]
    at: [130, 168]
  DIJ:
    name: Dijon
    ja: ディジョン
    terrain: land
    supply_center: true
    army: [CAL, CAN, CHA, DAU, FLA, LOR, LUX, PAR]
    at: [274, 226]
  DOV:
    name: Strait of Dover
    ja: ドーバー海峡
    aliases: [Dover, Str]
    terrain: sea
    fleet: [ANG, CAL, ECH, FLA, HOL, LON, NMD, WAS]
    at: [213, 166]
  ECH:
    name: English Channel
    ja: イギリス海峡
    aliases: [Eng]
    terrain: sea
    fleet: [BCH, BRT, DEV, DOV, LON, NMD]
    at: [117, 207]
  FLA:
    name: Flanders
    ja: フランドル
    aliases: [Antwerp]
    terrain: coast
    supply_center: true
    army: [CAL, DIJ, HOL, LUX]
    fleet: [CAL, DOV, HOL]
    at: [253, 179]
  FRI:
    name: Friesland
    ja: フリースラント
    terrain: coast
    army: [HOL, LUX]
    fleet: [HOL, WAS]
    at: [282, 130]
  GUY:
    name: Guyenne
    ja: ギュイエンヌ
    aliases: [Aquitaine]
    terrain: coast
    supply_center: true
    army: [ARA, BRT, POI, TOU]
    fleet: [ARA/NC, BIS, BRT]
    at: [162, 332]
  HOL:
    name: Holland
    ja: ホラント
    aliases: [Amsterdam, オランダ]
    terrain: coast
    supply_center: true
    army: [FLA, FRI, LUX]
    fleet: [DOV, FLA, FRI, WAS]
    at: [272, 155]
  IRI:
    name: Irish Sea
    ja: アイリッシュ海
    terrain: sea
    fleet: [ATL, BCH, MIN, NUM/WC, PAL, SCO, WAL]
    at: [62, 132]
  LIM:
    name: Limousin
    ja: リムーザン
    terrain: land
    army: [DAU, ORL, POI, PRO, TOU]
    at: [220, 314]
  LON:
    name: London
    ja: ロンドン
    terrain: coast
    supply_center: true
    army: [ANG, CAL, DEV]
    fleet: [ANG, CAL, DEV, DOV, ECH]
    at: [163, 166]
  LOR:
    name: Lorraine
    ja: ロレーヌ
    terrain: land
    army: [ALS, CAN, DIJ, LUX]
    at: [304, 238]
  LUX:
    name: Luxembourg
    ja: ルクセンブルク
    aliases: [Luxemburg]
    terrain: land
    supply_center: true
    army: [DIJ, FLA, FRI, HOL, LOR]
    at: [298, 188]
  MED:
    name: Mediterranean
    ja: 地中海
    aliases: [Mediterranean Sea]
    terrain: sea
    fleet: [ARA/SC, ATL, CAS, PRO, SAV, TOU]
    at: [284, 387]
  MIN:
    name: Minch
    ja: ミンチ海峡
    aliases: [The Minch]
    terrain: sea
    fleet: [IRI, NTH, PAL, SCO]
    at: [29, 20]
  NMD:
    name: Normandy
    ja: ノルマンディー
    aliases: [Nom]
    terrain: coast
    supply_center: true
    army: [ANJ, BRT, CAL, ORL, PAR]
    fleet: [BRT, CAL, DOV, ECH]
    at: [182, 216]
  NTH:
    name: North Sea
    ja: 北海
    aliases: [Nos]
    terrain: sea
    fleet: [ANG, MIN, NUM/EC, SCO, WAS]
    at: [182, 33]
  NUM:
    name: Northumbria
    ja: ノーサンブリア
    aliases: [Northumberland]
    terrain: coast
    army: [ANG, DEV, SCO, WAL]
    coasts:
      EC: [ANG, NTH, SCO]
      WC: [IRI, SCO, WAL]
    at: [129, 112]
  ORL:
    name: Orleanais
    ja: オルレアネ
    aliases: [Orleans]
    terrain: land
    supply_center: true
    army: [ANJ, BRT, DAU, LIM, NMD, PAR, POI]
    at: [217, 266]
  PAL:
    name: The Pale
    ja: ペイル
    aliases: [Pale, Thp]
    terrain: coast
    fleet: [ATL, IRI, MIN]
    at: [20, 125]
  PAR:
    name: Paris
    ja: パリ
    terrain: land
    supply_center: true
    army: [CAL, CHA, DAU, DIJ, NMD, ORL]
    at: [228, 229]
  POI:
    name: Poitou
    ja: ポワトゥー
    terrain: land
    army: [BRT, GUY, LIM, ORL, TOU]
    at: [185, 307]
  PRO:
    name: Provence
    ja: プロヴァンス
    terrain: coast
    army: [DAU, LIM, SAV, TOU]
    fleet: [MED, SAV, TOU]
    at: [286, 335]
  SAV:
    name: Savoy
    ja: サヴォワ
    terrain: coast
    army: [CAN, DAU, PRO]
    fleet: [MED, PRO]
    at: [328, 313]
  SCO:
    name: Scotland
    ja: スコットランド
    terrain: coast
    supply_center: true
    army: [NUM]
    fleet: [IRI, MIN, NTH, NUM/EC, NUM/WC]
    at: [99, 59]
  TOU:
    name: Toulouse
    ja: トゥールーズ
    terrain: coast
    supply_center: true
    army: [ARA, GUY, LIM, POI, PRO]
    fleet: [ARA/SC, MED, PRO]
    at: [208, 350]
  WAL:
    name: Wales
    ja: ウェールズ
    terrain: coast
    army: [DEV, NUM]
    fleet: [BCH, DEV, IRI, NUM/WC]
    at: [105, 150]
  WAS:
    name: The Wash
    ja: ウォッシュ湾
    aliases: [Wash, Thw]
    terrain: sea
    fleet: [ANG, DOV, FRI, HOL, NTH]
    at: [230, 120]
