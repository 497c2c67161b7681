# The Ancient Mediterranean, by Don Hessong.
# Borders and points are from the DPjudge: see LICENSE.dpjudge.
# A fleet in Baleares can convoy, and an army gets there only by convoy.
name: ancmed
first_year: 1
victory_centers: 18

powers:
  CARTHAGE:
    name: Carthage
    ja: カルタゴ
    aliases: [Carthaginian]
    home: [CAR, CIR, THA]
    units: [A CAR, A CIR, F THA]
  EGYPT:
    name: Egypt
    ja: エジプト
    aliases: [Egyptian]
    home: [ALE, MEM, THB]
    units: [A MEM, A THB, F ALE]
  GREECE:
    name: Greece
    ja: ギリシャ
    aliases: [Greek]
    home: [ATH, MAC, SPA]
    units: [A ATH, A MAC, F SPA]
  PERSIA:
    name: Persia
    ja: ペルシア
    aliases: [Persian]
    home: [ANT, DAM, SID]
    units: [A ANT, A DAM, F SID]
  ROME:
    name: Rome
    ja: ローマ
    aliases: [Roman]
    home: [NEA, RAV, ROM]
    units: [A RAV, A ROM, F NEA]

provinces:
  ADR:
    name: Adriatic Sea
    ja: アドリア海
    terrain: sea
    fleet: [APU, DAL, EPI, ION, RAV, VEN]
    at: [340, 137]
  AEG:
    name: Aegean Sea
    ja: エーゲ海
    terrain: sea
    fleet: [ATH, BYZ, CRE, MAC, MES, MIL, MIN, SPA]
    at: [538, 291]
  ALE:
    name: Alexandria
    ja: アレクサンドリア
    terrain: coast
    supply_center: true
    army: [CYR, MEM, SIN, THB]
    fleet: [CYR, EGY, GOP, LIB, MEM, SIN, THB]
    at: [592, 464]
  ANT:
    name: Antioch
    ja: アンティオキア
    terrain: coast
    supply_center: true
    army: [CAP, DAM, SID]
    fleet: [CAP, CIL, SID]
    at: [753, 273]
  APU:
    name: Apulia
    ja: アプリア
    terrain: coast
    army: [NEA, RAV, ROM]
    fleet: [ADR, ION, NEA, RAV]
    at: [336, 177]
  ARA:
    name: Arabia
    ja: アラビア
    terrain: land
    army: [DAM, JER, NAB, SID, TYE]
    at: [803, 348]
  ARM:
    name: Armenia
    ja: アルメニア
    terrain: land
    army: [CAP, CHE, DAM, SIP]
    at: [799, 148]
  ATH:
    name: Athens
    ja: アテネ
    terrain: coast
    supply_center: true
    army: [EPI, MAC, SPA]
    fleet: [AEG, EPI, ION, MAC, SPA]
    at: [478, 260]
  AUS:
    name: Ausonian Sea
    ja: アウソニア海
    terrain: sea
    fleet: [GOT, ION, LIB, MES, NEA, PUN, SIC, TYN]
    at: [378, 334]
  BAL:
    name: Baleares
    ja: バレアレス
    terrain: port
    supply_center: true
    fleet: [BER, LIG, SAG, TAR]
    at: [128, 222]
  BAY:
    name: Bayuda
    ja: バユダ
    terrain: coast
    army: [MAR, MEM, PHA, SAH, THB]
    fleet: [MEM, THB]
    at: [549, 577]
  BER:
    name: Berber Sea
    ja: ベルベル海
    terrain: sea
    fleet: [BAL, CAR, IBE, LIG, MAU, PUN, SAD, SAG]
    at: [163, 248]
  BIT:
    name: Bithynia
    ja: ビテュニア
    terrain: coast
    army: [BYZ, GAL, SIP]
    fleet: [BLA, BYZ, SIP]
    at: [642, 158]
  BLA:
    name: Black Sea
    ja: 黒海
    terrain: sea
    fleet: [BIT, BYZ, CHE, DAC, SIP]
    at: [652, 103]
  BYZ:
    name: Byzantium
    ja: ビザンティウム
    terrain: coast
    supply_center: true
    army: [BIT, DAC, GAL, MAC, MIL]
    fleet: [AEG, BIT, BLA, DAC, MAC, MIL]
    at: [578, 213]
  CAP:
    name: Cappadocia
    ja: カッパドキア
    terrain: coast
    army: [ANT, ARM, DAM, GAL, ISA, SIP]
    fleet: [ANT, CIL, ISA]
    at: [720, 220]
  CAR:
    name: Carthage
    ja: カルタゴ
    aliases: [Carthago]
    terrain: coast
    supply_center: true
    army: [CIR, MAU, THA]
    fleet: [BER, MAU, PUN, THA]
    at: [206, 320]
  CHE:
    name: Chersonesus
    ja: ケルソネソス
    terrain: coast
    supply_center: true
    army: [ARM, DAC, SAM, SIP]
    fleet: [BLA, DAC, SIP]
    at: [606, 20]
  CIL:
    name: Cilician Strait
    ja: キリキア海峡
    terrain: sea
    fleet: [ANT, CAP, CYP, EGY, ISA, MIL, MIN, SID, SYR]
    at: [699, 304]
  CIR:
    name: Cirta
    ja: キルタ
    terrain: land
    supply_center: true
    army: [CAR, MAU, NUM, PHA, SAH, THA]
    at: [170, 391]
  COR:
    name: Corsica
    ja: コルシカ
    terrain: coast
    army: [SAD]
    fleet: [LIG, SAD, TYN]
    at: [237, 177]
  CRE:
    name: Crete
    ja: クレタ
    terrain: coast
    supply_center: true
    fleet: [AEG, EGY, LIB, MES, MIN]
    at: [540, 352]
  CYP:
    name: Cyprus
    ja: キプロス
    terrain: coast
    supply_center: true
    fleet: [CIL, EGY, SYR]
    at: [666, 346]
  CYR:
    name: Cyrene
    ja: キュレネ
    terrain: coast
    supply_center: true
    army: [ALE, LEP, MAR, MEM]
    fleet: [ALE, GOS, LEP, LIB]
    at: [485, 455]
  DAC:
    name: Dacia
    ja: ダキア
    terrain: coast
    army: [BYZ, CHE, ILL, MAC, SAM]
    fleet: [BLA, BYZ, CHE]
    at: [520, 91]
  DAL:
    name: Dalmatia
    ja: ダルマティア
    terrain: coast
    supply_center: true
    army: [EPI, ILL, VEN, VIN]
    fleet: [ADR, EPI, VEN]
    at: [392, 131]
  DAM:
    name: Damascus
    ja: ダマスカス
    terrain: land
    supply_center: true
    army: [ANT, ARA, ARM, CAP, SID]
    at: [809, 248]
  EGY:
    name: Egyptian Sea
    ja: エジプト海
    terrain: sea
    fleet: [ALE, CIL, CRE, CYP, GOP, LIB, MIN, SYR]
    at: [586, 391]
  EPI:
    name: Epirus
    ja: エピルス
    terrain: coast
    army: [ATH, DAL, ILL, MAC]
    fleet: [ADR, ATH, DAL, ION]
    at: [436, 234]
  ETR:
    name: Etruria
    ja: エトルリア
    terrain: coast
    army: [MAS, RAV, RHA, ROM, VEN]
    fleet: [LIG, MAS, ROM]
    at: [235, 91]
  GAL:
    name: Galatia
    ja: ガラティア
    terrain: land
    army: [BIT, BYZ, CAP, ISA, MIL, SIP]
    at: [643, 208]
  GAU:
    name: Gaul
    ja: ガリア
    terrain: land
    army: [LUS, MAS, RHA, TAR]
    at: [163, 20]
  GOP:
    name: Gulf of Pelusium
    ja: ペルシウム湾
    aliases: [Pelusium]
    terrain: sea
    fleet: [ALE, EGY, JER, SIN, SYR, THB]
    at: [690, 405]
  GOS:
    name: Gulf of Syrtis
    ja: シルティス湾
    aliases: [Syrtis]
    terrain: sea
    fleet: [CYR, GOT, LEP, LIB]
    at: [395, 441]
  GOT:
    name: Gulf of Tacape
    ja: タカペ湾
    aliases: [Tacape]
    terrain: sea
    fleet: [AUS, GOS, LEP, LIB, MES, NUM, PUN, THA]
    at: [320, 398]
  IBE:
    name: Iberian Sea
    ja: イベリア海
    terrain: sea
    fleet: [BER, MAU, SAG]
    at: [35, 315]
  ILL:
    name: Illyria
    ja: イリュリア
    terrain: land
    army: [DAC, DAL, EPI, MAC, SAM, VIN]
    at: [428, 113]
  ION:
    name: Ionian Sea
    ja: イオニア海
    terrain: sea
    fleet: [ADR, APU, ATH, AUS, EPI, MES, NEA, SPA]
    at: [410, 281]
  ISA:
    name: Isauria
    ja: イサウリア
    terrain: coast
    army: [CAP, GAL, MIL]
    fleet: [CAP, CIL, MIL]
    at: [649, 270]
  JER:
    name: Jerusalem
    ja: エルサレム
    terrain: coast
    supply_center: true
    army: [ARA, NAB, PET, SIN, TYE]
    fleet: [GOP, SIN, SYR, TYE]
    at: [738, 393]
  LEP:
    name: Leptis
    ja: レプティス
    terrain: coast
    supply_center: true
    army: [CYR, MAR, NUM, PHA]
    fleet: [CYR, GOS, GOT, NUM]
    at: [374, 501]
  LIB:
    name: Libyan Sea
    ja: リビア海
    terrain: sea
    fleet: [ALE, AUS, CRE, CYR, EGY, GOS, GOT, MES]
    at: [478, 387]
  LIG:
    name: Ligurian Sea
    ja: リグリア海
    terrain: sea
    fleet: [BAL, BER, COR, ETR, MAS, ROM, SAD, TAR, TYN]
    at: [185, 155]
  LUS:
    name: Lusitania
    ja: ルシタニア
    terrain: land
    army: [GAU, SAG, TAR]
    at: [20, 163]
  MAC:
    name: Macedonia
    ja: マケドニア
    terrain: coast
    supply_center: true
    army: [ATH, BYZ, DAC, EPI, ILL]
    fleet: [AEG, ATH, BYZ]
    at: [485, 184]
  MAR:
    name: Marmarica
    ja: マルマリカ
    terrain: land
    army: [BAY, CYR, LEP, MEM, PHA]
    at: [463, 534]
  MAS:
    name: Massilia
    ja: マッシリア
    aliases: [Massila]
    terrain: coast
    supply_center: true
    army: [ETR, GAU, RHA, TAR]
    fleet: [ETR, LIG, TAR]
    at: [199, 98]
  MAU:
    name: Mauretania
    ja: マウレタニア
    terrain: coast
    army: [CAR, CIR, SAG, SAH]
    fleet: [BER, CAR, IBE, SAG]
    at: [125, 377]
  MEM:
    name: Memphis
    ja: メンフィス
    terrain: coast
    supply_center: true
    army: [ALE, BAY, CYR, MAR, THB]
    fleet: [ALE, BAY, THB]
    at: [635, 527]
  MES:
    name: Messenian Sea
    ja: メッセニア海
    terrain: sea
    fleet: [AEG, AUS, CRE, GOT, ION, LIB, SPA]
    at: [463, 344]
  MIL:
    name: Miletus
    ja: ミレトス
    terrain: coast
    supply_center: true
    army: [BYZ, GAL, ISA]
    fleet: [AEG, BYZ, CIL, ISA, MIN]
    at: [585, 270]
  MIN:
    name: Minoan Sea
    ja: ミノア海
    terrain: sea
    fleet: [AEG, CIL, CRE, EGY, MIL]
    at: [592, 331]
  NAB:
    name: Nabatea
    ja: ナバテア
    terrain: coast
    army: [ARA, JER, PET]
    fleet: [PET, REE]
    at: [806, 455]
  NEA:
    name: Neapolis
    ja: ネアポリス
    terrain: coast
    supply_center: true
    army: [APU, ROM, SIC]
    fleet: [APU, AUS, ION, ROM, SIC, TYN]
    at: [353, 215]
  NUM:
    name: Numidia
    ja: ヌミディア
    terrain: coast
    supply_center: true
    army: [CIR, LEP, PHA, THA]
    fleet: [GOT, LEP, THA]
    at: [256, 428]
  PET:
    name: Petra
    ja: ペトラ
    terrain: coast
    supply_center: true
    army: [JER, NAB, SIN]
    fleet: [NAB, REE, SIN]
    at: [756, 470]
  PHA:
    name: Phazania
    ja: ファザニア
    terrain: land
    army: [BAY, CIR, LEP, MAR, NUM, SAH]
    at: [292, 498]
  PUN:
    name: Punic Sea
    ja: ポエニ海
    terrain: sea
    fleet: [AUS, BER, CAR, GOT, SAD, SIC, THA, TYN]
    at: [256, 277]
  RAV:
    name: Ravenna
    ja: ラヴェンナ
    terrain: coast
    supply_center: true
    army: [APU, ETR, ROM, VEN]
    fleet: [ADR, APU, VEN]
    at: [296, 127]
  REE:
    name: Reed Sea
    ja: 葦の海
    aliases: [Red Sea, 紅海]
    terrain: sea
    fleet: [NAB, PET, SIN, THB]
    at: [799, 570]
  RHA:
    name: Rhaetia
    ja: ラエティア
    terrain: land
    army: [ETR, GAU, MAS, SAM, VEN, VIN]
    at: [270, 20]
  ROM:
    name: Roma
    ja: ローマ
    aliases: [Rome]
    terrain: coast
    supply_center: true
    army: [APU, ETR, NEA, RAV]
    fleet: [ETR, LIG, NEA, TYN]
    at: [285, 147]
  SAD:
    name: Sardinia
    ja: サルデーニャ
    terrain: coast
    supply_center: true
    army: [COR]
    fleet: [BER, COR, LIG, PUN, TYN]
    at: [235, 227]
  SAG:
    name: Saguntum
    ja: サグントゥム
    terrain: coast
    supply_center: true
    army: [LUS, MAU, TAR]
    fleet: [BAL, BER, IBE, MAU, TAR]
    at: [20, 270]
  SAH:
    name: Sahara
    ja: サハラ
    terrain: land
    army: [BAY, CIR, MAU, PHA]
    at: [270, 591]
  SAM:
    name: Sarmatia
    ja: サルマティア
    terrain: land
    army: [CHE, DAC, ILL, RHA, VIN]
    at: [420, 34]
  SIC:
    name: Sicilia
    ja: シチリア
    aliases: [Sicily]
    terrain: coast
    supply_center: true
    army: [NEA]
    fleet: [AUS, NEA, PUN, TYN]
    at: [327, 301]
  SID:
    name: Sidon
    ja: シドン
    terrain: coast
    supply_center: true
    army: [ANT, ARA, DAM, TYE]
    fleet: [ANT, CIL, SYR, TYE]
    at: [759, 313]
  SIN:
    name: Sinai
    ja: シナイ
    aliases: [Sii]
    terrain: coast
    army: [ALE, JER, PET, THB]
    fleet: [ALE, GOP, JER, PET, REE, THB]
    at: [712, 434]
  SIP:
    name: Sinope
    ja: シノペ
    terrain: coast
    supply_center: true
    army: [ARM, BIT, CAP, CHE, GAL]
    fleet: [BIT, BLA, CHE]
    at: [710, 151]
  SPA:
    name: Sparta
    ja: スパルタ
    terrain: coast
    supply_center: true
    army: [ATH]
    fleet: [AEG, ATH, ION, MES]
    at: [475, 294]
  SYR:
    name: Syrian Sea
    ja: シリア海
    terrain: sea
    fleet: [CIL, CYP, EGY, GOP, JER, SID, TYE]
    at: [706, 358]
  TAR:
    name: Tarraconensis
    ja: タラコネンシス
    terrain: coast
    army: [GAU, LUS, MAS, SAG]
    fleet: [BAL, LIG, MAS, SAG]
    at: [92, 170]
  THA:
    name: Thapsus
    ja: タプスス
    terrain: coast
    supply_center: true
    army: [CAR, CIR, NUM]
    fleet: [CAR, GOT, NUM, PUN]
    at: [235, 373]
  THB:
    name: Thebes
    ja: テーベ
    terrain: coast
    supply_center: true
    army: [ALE, BAY, MEM, SIN]
    fleet: [ALE, BAY, GOP, MEM, REE, SIN]
    at: [726, 541]
  TYE:
    name: Tyre
    ja: ティルス
    terrain: coast
    supply_center: true
    army: [ARA, JER, SID]
    fleet: [JER, SID, SYR]
    at: [756, 353]
  TYN:
    name: Tyrrhenian Sea
    ja: ティレニア海
    aliases: [Tyrrhenean Sea, Tys]
    terrain: sea
    fleet: [AUS, COR, LIG, NEA, PUN, ROM, SAD, SIC]
    at: [283, 205]
  VEN:
    name: Venetia
    ja: ウェネティア
    terrain: coast
    army: [DAL, ETR, RAV, RHA, VIN]
    fleet: [ADR, DAL, RAV]
    at: [285, 60]
  VIN:
    name: Vindobona
    ja: ウィンドボナ
    terrain: land
    supply_center: true
    army: [DAL, ILL, RHA, SAM, VEN]
    at: [320, 27]
