# The standard board. The format is described in docs/maps.md.
# Each border is listed from both sides. Where two provinces answer to one name, such as "Nor",
# the position settles which is meant, or the order is refused.
format: 1
name: standard
first_year: 1901
victory_centers: 18

powers:
  AUSTRIA:
    name: Austria
    ja: オーストリア
    aliases: [Austrian, 墺, AUS, AUT, Austria-Hungary, オーストリア・ハンガリー,
              オーストリア−ハンガリー, オーストリア=ハンガリー, オーハン, Austro-Hungarian,
              墺国, 墺洪]
    home: [BUD, TRI, VIE]
    units: [A BUD, A VIE, F TRI]
  ENGLAND:
    name: England
    ja: イギリス
    aliases: [English, 英, ENG, GBR, UK, Brit, Britain, 英国, British, Great Britain, イングランド]
    home: [EDI, LON, LVP]
    units: [A LVP, F EDI, F LON]
  FRANCE:
    name: France
    ja: フランス
    aliases: [French, 仏, FRA, Fre, 仏国]
    home: [BRE, MAR, PAR]
    units: [A MAR, A PAR, F BRE]
  GERMANY:
    name: Germany
    ja: ドイツ
    aliases: [German, 独, GER, DEU, 独国]
    home: [BER, KIE, MUN]
    units: [A BER, A MUN, F KIE]
  ITALY:
    name: Italy
    ja: イタリア
    aliases: [Italian, 伊, ITA, 伊国]
    home: [NAP, ROM, VEN]
    units: [A ROM, A VEN, F NAP]
  RUSSIA:
    name: Russia
    ja: ロシア
    aliases: [Russian, 露, RUS, ロシア帝国, 露国]
    home: [MOS, SEV, STP, WAR]
    units: [A MOS, A WAR, F SEV, F STP/SC]
  TURKEY:
    name: Turkey
    ja: トルコ
    aliases: [Turkish, 土, TUR, Ottoman Empire, Ottoman, オスマン帝国, オスマントルコ]
    home: [ANK, CON, SMY]
    units: [A CON, A SMY, F ANK]

provinces:
  # Austria
  BOH:
    name: Bohemia
    ja: ボヘミア
    terrain: land
    army: [GAL, MUN, SIL, TYR, VIE]
  BUD:
    name: Budapest
    ja: ブダペスト
    terrain: land
    supply_center: true
    army: [GAL, RUM, SER, TRI, VIE]
  GAL:
    name: Galicia
    ja: ガリツィア
    aliases: [Galacia, ガリシア, ガリチア]
    terrain: land
    army: [BOH, BUD, RUM, SIL, UKR, VIE, WAR]
  TRI:
    name: Trieste
    ja: トリエステ
    terrain: coast
    supply_center: true
    army: [ALB, BUD, SER, TYR, VEN, VIE]
    fleet: [ADR, ALB, VEN]
  TYR:
    name: Tyrolia
    ja: チロル
    aliases: [Trl, Tyl, Tyo, Tyrol, ティロル]
    terrain: land
    army: [BOH, MUN, PIE, TRI, VEN, VIE]
  VIE:
    name: Vienna
    ja: ウィーン
    aliases: [Vien]
    terrain: land
    supply_center: true
    army: [BOH, BUD, GAL, TRI, TYR]

  # England
  CLY:
    name: Clyde
    ja: クライド
    terrain: coast
    army: [EDI, LVP]
    fleet: [EDI, LVP, NAO, NWG]
  EDI:
    name: Edinburgh
    ja: エディンバラ
    aliases: [エジンバラ]
    terrain: coast
    supply_center: true
    army: [CLY, LVP, YOR]
    fleet: [CLY, NTH, NWG, YOR]
  LON:
    name: London
    ja: ロンドン
    terrain: coast
    supply_center: true
    army: [WAL, YOR]
    fleet: [ENG, NTH, WAL, YOR]
  LVP:
    name: Liverpool
    ja: リヴァプール
    aliases: [Livp, Livpool, Lpl, リバプール, Liv]
    terrain: coast
    supply_center: true
    army: [CLY, EDI, WAL, YOR]
    fleet: [CLY, IRI, NAO, WAL]
  WAL:
    name: Wales
    ja: ウェールズ
    terrain: coast
    army: [LON, LVP, YOR]
    fleet: [ENG, IRI, LON, LVP]
  YOR:
    name: Yorkshire
    ja: ヨークシャー
    aliases: [York, ヨーク]
    terrain: coast
    army: [EDI, LON, LVP, WAL]
    fleet: [EDI, LON, NTH]

  # France
  BRE:
    name: Brest
    ja: ブレスト
    terrain: coast
    supply_center: true
    army: [GAS, PAR, PIC]
    fleet: [ENG, GAS, MAO, PIC]
  BUR:
    name: Burgundy
    ja: ブルゴーニュ
    aliases: [Burg, Burgandy]
    terrain: land
    army: [BEL, GAS, MAR, MUN, PAR, PIC, RUH]
  GAS:
    name: Gascony
    ja: ガスコーニュ
    aliases: [Gasc]
    terrain: coast
    army: [BRE, BUR, MAR, PAR, SPA]
    fleet: [BRE, MAO, SPA/NC]
  MAR:
    name: Marseilles
    ja: マルセイユ
    aliases: [Mars, Marseille]
    terrain: coast
    supply_center: true
    army: [BUR, GAS, PIE, SPA]
    fleet: [LYO, PIE, SPA/SC]
  PAR:
    name: Paris
    ja: パリ
    terrain: land
    supply_center: true
    army: [BRE, BUR, GAS, PIC]
  PIC:
    name: Picardy
    ja: ピカルディ
    aliases: [ピカルディー]
    terrain: coast
    army: [BEL, BRE, BUR, PAR]
    fleet: [BEL, BRE, ENG]

  # Germany
  BER:
    name: Berlin
    ja: ベルリン
    aliases: [Berl]
    terrain: coast
    supply_center: true
    army: [KIE, MUN, PRU, SIL]
    fleet: [BAL, KIE, PRU]
  KIE:
    name: Kiel
    ja: キール
    terrain: coast
    supply_center: true
    army: [BER, DEN, HOL, MUN, RUH]
    fleet: [BAL, BER, DEN, HEL, HOL]
  MUN:
    name: Munich
    ja: ミュンヘン
    terrain: land
    supply_center: true
    army: [BER, BOH, BUR, KIE, RUH, SIL, TYR]
  PRU:
    name: Prussia
    ja: プロイセン
    aliases: [Prus, プロシア]
    terrain: coast
    army: [BER, LVN, SIL, WAR]
    fleet: [BAL, BER, LVN]
  RUH:
    name: Ruhr
    ja: ルール
    terrain: land
    army: [BEL, BUR, HOL, KIE, MUN]
  SIL:
    name: Silesia
    ja: シレジア
    aliases: [シュレジエン, シレジエン]
    terrain: land
    army: [BER, BOH, GAL, MUN, PRU, WAR]

  # Italy
  APU:
    name: Apulia
    ja: アプリア
    aliases: [アピュリア, プーリア]
    terrain: coast
    army: [NAP, ROM, VEN]
    fleet: [ADR, ION, NAP, VEN]
  NAP:
    name: Naples
    ja: ナポリ
    terrain: coast
    supply_center: true
    army: [APU, ROM]
    fleet: [APU, ION, ROM, TYS]
  PIE:
    name: Piedmont
    ja: ピエモンテ
    aliases: [Pia, Pid, ピエモント]
    terrain: coast
    army: [MAR, TUS, TYR, VEN]
    fleet: [LYO, MAR, TUS]
  ROM:
    name: Rome
    ja: ローマ
    terrain: coast
    supply_center: true
    army: [APU, NAP, TUS, VEN]
    fleet: [NAP, TUS, TYS]
  TUS:
    name: Tuscany
    ja: トスカーナ
    aliases: [Tos, Tusc]
    terrain: coast
    army: [PIE, ROM, VEN]
    fleet: [LYO, PIE, ROM, TYS]
  VEN:
    name: Venice
    ja: ヴェネツィア
    aliases: [ベニス, ベネチア, ベネツィア, ヴェニス, ヴェネチア]
    terrain: coast
    supply_center: true
    army: [APU, PIE, ROM, TRI, TUS, TYR]
    fleet: [ADR, APU, TRI]

  # Russia
  FIN:
    name: Finland
    ja: フィンランド
    terrain: coast
    army: [NWY, STP, SWE]
    fleet: [BOT, STP/SC, SWE]
  LVN:
    name: Livonia
    ja: リヴォニア
    aliases: [Livo, Livon, Lva, Lvo, リボニア, Liv]
    terrain: coast
    army: [MOS, PRU, STP, WAR]
    fleet: [BAL, BOT, PRU, STP/SC]
  MOS:
    name: Moscow
    ja: モスクワ
    terrain: land
    supply_center: true
    army: [LVN, SEV, STP, UKR, WAR]
  SEV:
    name: Sevastopol
    ja: セヴァストポリ
    aliases: [Seva, Sevast, Sevastapol, セバストポリ, セバストーポリ, セヴァストーポリ]
    terrain: coast
    supply_center: true
    army: [ARM, MOS, RUM, UKR]
    fleet: [ARM, BLA, RUM]
  STP:
    name: St. Petersburg
    ja: サンクトペテルブルク
    aliases: [Petersburg, Saint Petersburg, St Petersberg, St Pete, サンクトペテルブルグ,
              サンクト・ペテルブルク, ペテルブルク, ペテルブルグ, 聖ペテルブルク]
    terrain: coast
    supply_center: true
    army: [FIN, LVN, MOS, NWY]
    coasts:
      NC: [BAR, NWY]
      SC: [BOT, FIN, LVN]
  UKR:
    name: Ukraine
    ja: ウクライナ
    terrain: land
    army: [GAL, MOS, RUM, SEV, WAR]
  WAR:
    name: Warsaw
    ja: ワルシャワ
    terrain: land
    supply_center: true
    army: [GAL, LVN, MOS, PRU, SIL, UKR]

  # Turkey
  ANK:
    name: Ankara
    ja: アンカラ
    terrain: coast
    supply_center: true
    army: [ARM, CON, SMY]
    fleet: [ARM, BLA, CON]
  ARM:
    name: Armenia
    ja: アルメニア
    terrain: coast
    army: [ANK, SEV, SMY, SYR]
    fleet: [ANK, BLA, SEV]
  CON:
    name: Constantinople
    ja: コンスタンティノープル
    aliases: [Const, コンスタンチノープル]
    terrain: coast
    supply_center: true
    army: [ANK, BUL, SMY]
    fleet: [AEG, ANK, BLA, BUL/EC, BUL/SC, SMY]
  SMY:
    name: Smyrna
    ja: スミルナ
    aliases: [Smyr]
    terrain: coast
    supply_center: true
    army: [ANK, ARM, CON, SYR]
    fleet: [AEG, CON, EAS, SYR]
  SYR:
    name: Syria
    ja: シリア
    terrain: coast
    army: [ARM, SMY]
    fleet: [EAS, SMY]

  # Neutral lands
  ALB:
    name: Albania
    ja: アルバニア
    terrain: coast
    army: [GRE, SER, TRI]
    fleet: [ADR, GRE, ION, TRI]
  BEL:
    name: Belgium
    ja: ベルギー
    terrain: coast
    supply_center: true
    army: [BUR, HOL, PIC, RUH]
    fleet: [ENG, HOL, NTH, PIC]
  BUL:
    name: Bulgaria
    ja: ブルガリア
    aliases: [Bulg]
    terrain: coast
    supply_center: true
    army: [CON, GRE, RUM, SER]
    coasts:
      EC: [BLA, CON, RUM]
      SC: [AEG, CON, GRE]
    coast_aliases: {NC: EC}
  DEN:
    name: Denmark
    ja: デンマーク
    terrain: coast
    supply_center: true
    army: [KIE, SWE]
    fleet: [BAL, HEL, KIE, NTH, SKA, SWE]
  GRE:
    name: Greece
    ja: ギリシャ
    aliases: [ギリシア]
    terrain: coast
    supply_center: true
    army: [ALB, BUL, SER]
    fleet: [AEG, ALB, BUL/SC, ION]
  HOL:
    name: Holland
    ja: オランダ
    aliases: [Netherlands]
    terrain: coast
    supply_center: true
    army: [BEL, KIE, RUH]
    fleet: [BEL, HEL, KIE, NTH]
  NAF:
    name: North Africa
    ja: 北アフリカ
    aliases: [N Afr, N Africa, Nora, Nor, North, NA]
    terrain: coast
    army: [TUN]
    fleet: [MAO, TUN, WES]
  NWY:
    name: Norway
    ja: ノルウェー
    aliases: [Nor, Norw]
    terrain: coast
    supply_center: true
    army: [FIN, STP, SWE]
    fleet: [BAR, NTH, NWG, SKA, STP/NC, SWE]
  POR:
    name: Portugal
    ja: ポルトガル
    aliases: [Port]
    terrain: coast
    supply_center: true
    army: [SPA]
    fleet: [MAO, SPA/NC, SPA/SC]
  RUM:
    name: Rumania
    ja: ルーマニア
    aliases: [Romania]
    terrain: coast
    supply_center: true
    army: [BUD, BUL, GAL, SER, SEV, UKR]
    fleet: [BLA, BUL/EC, SEV]
  SER:
    name: Serbia
    ja: セルビア
    aliases: [Serb]
    terrain: land
    supply_center: true
    army: [ALB, BUD, BUL, GRE, RUM, TRI]
  SPA:
    name: Spain
    ja: スペイン
    aliases: [Spn]
    terrain: coast
    supply_center: true
    army: [GAS, MAR, POR]
    coasts:
      NC: [GAS, MAO, POR]
      SC: [LYO, MAO, MAR, POR, WES]
  SWE:
    name: Sweden
    ja: スウェーデン
    terrain: coast
    supply_center: true
    army: [DEN, FIN, NWY]
    fleet: [BAL, BOT, DEN, FIN, NWY, SKA]
  TUN:
    name: Tunis
    ja: チュニス
    aliases: [Tunisia, チュニジア]
    terrain: coast
    supply_center: true
    army: [NAF]
    fleet: [ION, NAF, TYS, WES]
  SWI:
    name: Switzerland
    ja: スイス
    aliases: [Swiss, Switz]
    terrain: impassable

  # Seas
  ADR:
    name: Adriatic Sea
    ja: アドリア海
    aliases: [Adriatic, ADS, アドリア湾]
    terrain: sea
    fleet: [ALB, APU, ION, TRI, VEN]
  AEG:
    name: Aegean Sea
    ja: エーゲ海
    aliases: [Aegean, AES]
    terrain: sea
    fleet: [BUL/SC, CON, EAS, GRE, ION, SMY]
  BAL:
    name: Baltic Sea
    ja: バルト海
    aliases: [Baltic, BAS, BS]
    terrain: sea
    fleet: [BER, BOT, DEN, KIE, LVN, PRU, SWE]
  BAR:
    name: Barents Sea
    ja: バレンツ海
    aliases: [Barents, BAS, BS]
    terrain: sea
    fleet: [NWG, NWY, STP/NC]
  BLA:
    name: Black Sea
    ja: 黒海
    aliases: [Black, BLS, BS]
    terrain: sea
    fleet: [ANK, ARM, BUL/EC, CON, RUM, SEV]
  BOT:
    name: Gulf of Bothnia
    ja: ボスニア湾
    daide: GOB
    aliases: [Both, Bothnia, GBo, Gob, Gulf of Bot, Gulfofb, ボトニア湾]
    terrain: sea
    fleet: [BAL, FIN, LVN, STP/SC, SWE]
  EAS:
    name: Eastern Mediterranean
    ja: 東地中海
    aliases: [Eas Med, E Med, East Med, East Mediterranean, Eastern, Eastern Med, Emd, Eme, Emed, Ems, 地中海, Med]
    terrain: sea
    fleet: [AEG, ION, SMY, SYR]
  ENG:
    name: English Channel
    ja: イギリス海峡
    daide: ECH
    aliases: [Eng Channel, 英海峡, Channel, Ech, ENC, Eng Ch, イングリッシュチャネル, 英仏海峡, 英国海峡]
    terrain: sea
    fleet: [BEL, BRE, IRI, LON, MAO, NTH, PIC, WAL]
  HEL:
    name: Helgoland Bight
    ja: ヘルゴラント湾
    aliases: [Helg, Helgoland, Heligoland, Heligoland Bight, ヘルゴランド湾]
    terrain: sea
    fleet: [DEN, HOL, KIE, NTH]
  ION:
    name: Ionian Sea
    ja: イオニア海
    aliases: [Ionian, IOS]
    terrain: sea
    fleet: [ADR, AEG, ALB, APU, EAS, GRE, NAP, TUN, TYS]
  IRI:
    name: Irish Sea
    ja: アイリッシュ海
    aliases: [Irish, Irs, アイルランド海]
    terrain: sea
    fleet: [ENG, LVP, MAO, NAO, WAL]
  LYO:
    name: Gulf of Lyon
    ja: リヨン湾
    daide: GOL
    aliases: [GLy, Gol, Gulf of Lyo, Gulf of Lyons, Gulf of Lion, Gulfofl, Lyon, Lyons, リオン湾, リヨン海]
    terrain: sea
    fleet: [MAR, PIE, SPA/SC, TUS, TYS, WES]
  MAO:
    name: Mid-Atlantic Ocean
    ja: 中大西洋
    aliases: [Mat, Mid Atl, Mid, Mid Atlantic, 中央大西洋, 中部大西洋, Atlantic, 大西洋]
    terrain: sea
    fleet: [BRE, ENG, GAS, IRI, NAF, NAO, POR, SPA/NC, SPA/SC, WES]
  NAO:
    name: North Atlantic Ocean
    ja: 北大西洋
    aliases: [Nat, N Atlantic, N Atl, North Atl, North Atlantic, Nor, North, NA, Atlantic, 大西洋]
    terrain: sea
    fleet: [CLY, IRI, LVP, MAO, NWG]
  NTH:
    name: North Sea
    ja: 北海
    aliases: [Norsea, N Sea, Nts, Nor, North, NS]
    terrain: sea
    fleet: [BEL, DEN, EDI, ENG, HEL, HOL, LON, NWG, NWY, SKA, YOR]
  NWG:
    name: Norwegian Sea
    ja: ノルウェー海
    aliases: [Norg, Norwegian, Norw Sea, Nrg, NWS, Nor, Norw, NS]
    terrain: sea
    fleet: [BAR, CLY, EDI, NAO, NTH, NWY]
  SKA:
    name: Skagerrak
    ja: スカゲラク海峡
    aliases: [Skag, Skagerakk, Skagerrack, Skaggerak, スカゲラク, スカゲラック海峡]
    terrain: sea
    fleet: [DEN, NTH, NWY, SWE]
  TYS:
    name: Tyrrhenian Sea
    ja: ティレニア海
    aliases: [Tyh, Tyn, Tyrhenian Sea, Tyrhennian Sea, Tyrhh, Tyrr, Tyrrhenian, Tyr]
    terrain: sea
    fleet: [ION, LYO, NAP, ROM, TUN, TUS, WES]
  WES:
    name: Western Mediterranean
    ja: 西地中海
    aliases: [Wes Med, W Med, West Med, West Mediterranean, Western, Western Med, Wmd, Wme, Wmed, Wms, 地中海, Med]
    terrain: sea
    fleet: [LYO, MAO, NAF, SPA/SC, TUN, TYS]
