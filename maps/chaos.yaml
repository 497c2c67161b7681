# Chaos: each of the 34 centres is a power, which opens by building one unit and may build wherever it owns.
name: chaos
extends: standard
first_year: 1900
first_season: winter
build_anywhere: true
without_powers: [AUSTRIA, ENGLAND, FRANCE, GERMANY, ITALY, RUSSIA, TURKEY]
powers:
  ANKARA: {ja: アンカラ, home: [ANK]}
  BELGIUM: {ja: ベルギー, home: [BEL]}
  BERLIN: {ja: ベルリン, home: [BER]}
  BREST: {ja: ブレスト, home: [BRE]}
  BUDAPEST: {ja: ブダペスト, home: [BUD]}
  BULGARIA: {ja: ブルガリア, home: [BUL]}
  CONSTANTINOPLE: {ja: コンスタンティノープル, home: [CON]}
  DENMARK: {ja: デンマーク, home: [DEN]}
  EDINBURGH: {ja: エディンバラ, home: [EDI]}
  GREECE: {ja: ギリシャ, home: [GRE]}
  HOLLAND: {ja: オランダ, home: [HOL]}
  KIEL: {ja: キール, home: [KIE]}
  LONDON: {ja: ロンドン, home: [LON]}
  LIVERPOOL: {ja: リヴァプール, home: [LVP]}
  MARSEILLES: {ja: マルセイユ, home: [MAR]}
  MOSCOW: {ja: モスクワ, home: [MOS]}
  MUNICH: {ja: ミュンヘン, home: [MUN]}
  NAPLES: {ja: ナポリ, home: [NAP]}
  NORWAY: {ja: ノルウェー, home: [NWY]}
  PARIS: {ja: パリ, home: [PAR]}
  PORTUGAL: {ja: ポルトガル, home: [POR]}
  ROME: {ja: ローマ, home: [ROM]}
  RUMANIA: {ja: ルーマニア, home: [RUM]}
  SERBIA: {ja: セルビア, home: [SER]}
  SEVASTOPOL: {ja: セヴァストポリ, home: [SEV]}
  SMYRNA: {ja: スミルナ, home: [SMY]}
  SPAIN: {ja: スペイン, home: [SPA]}
  ST-PETERSBURG: {name: St. Petersburg, ja: サンクトペテルブルク, home: [STP]}
  SWEDEN: {ja: スウェーデン, home: [SWE]}
  TRIESTE: {ja: トリエステ, home: [TRI]}
  TUNIS: {ja: チュニス, home: [TUN]}
  VENICE: {ja: ヴェネツィア, home: [VEN]}
  VIENNA: {ja: ウィーン, home: [VIE]}
  WARSAW: {ja: ワルシャワ, home: [WAR]}
