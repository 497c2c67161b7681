# The words of orders, by the class that grammar.txt knows them as. Names of provinces and powers
# come from the map. Letter case and character width do not matter, and a word may be in several classes.

types:
  A: [a, army, amy, an army, a new army, new army, 陸軍, 陸, 陸軍ユニット, 陸軍部隊,
      armies, new armies, one army, 陸軍1つ, 陸軍一つ]
  F: [f, fleet, flt, a fleet, a new fleet, new fleet, navy, 海軍, 艦隊, 海軍ユニット, 海軍部隊,
      fleets, new fleets, one fleet, 海軍1つ, 海軍一つ]
  any: [unit, a unit, ユニット, 部隊, コマ, 駒, units]

# Zines run an action and the other unit's type together: A Mar SA Par-Bur.
support_of: {A: [sa], F: [sf]}
convoy_of: {A: [ca]}

# More names for the province that has this English name, unless the map uses them for something else.
nicknames:
  St. Petersburg: [St P, St Petes, "St Pete's", サンクト, ペテル, ペテルスブルク, サンクトペテルスブルク]
  English Channel: [EC, E C, Eng Chan, English Ch]
  Gulf of Bothnia: [G of B, G of Both, G of Bothnia]
  Gulf of Lyon: [G of L, G of Lyon, G of Lyons]
  Constantinople: [Istanbul, イスタンブール, コンスタン]

# The first three of each are how the coast is written in English, Japanese and DAIDE.
coasts:
  NC: [north coast, 北岸, NCS, n c, n coast, northern coast, 北海岸, 北側, 北沿岸]
  SC: [south coast, 南岸, SCS, s c, s coast, southern coast, 南海岸, 南側, 南沿岸]
  EC: [east coast, 東岸, ECS, e c, e coast, eastern coast, 東海岸, 東側, 東沿岸]
  WC: [west coast, 西岸, WCS, w c, w coast, western coast, 西海岸, 西側, 西沿岸]

# These name a coast only in brackets or after a slash: Spain (north), Spa/n.
compass:
  NC: [north, n, 北]
  SC: [south, s, 南]
  EC: [east, e, 東]
  WC: [west, w, 西]

words:
  # Actions.
  HOLD: [h, hld, xxx, hold, holds, holding, stand, stands, standing, stay, stays, keep, keeps, remain, remains,
         defend, defends, stand fast, stands fast, stay put, stays put, st, std, stand still, stands still,
         hold steady, holds steady, hold firm, holds firm, stands firm, holds the line,
         待機, 維持, ホールド, 防衛, 防御, 守備, 保持, 現状維持, 駐留, ステイ, キープ, 留まる, とどまる,
         そのまま, 留まります, とどまります, 静止, 停止, 据え置き, 待機維持, sits, sits tight, waits, stays home]
  IN_PLACE: [position, its position, in position, in place, where it is, ground, its ground, その場で, その場に, その場,
             現在地で, 現在地に, 現在地を, そのまま, current position, its current position,
             その場を, 現在地, 現在位置で, 現在位置を]
  # How a judge lists a unit that holds for lack of an order.
  NO_ORDER: [unordered, no order, no orders, no order processed, no order received, no orders received, no order given,
             no move received, no moves received, nmr, 命令なし, 命令無し, 未命令]
  # Whatever a unit does without moving.
  STAYING: [待機・支援・輸送, 維持・支援・輸送]
  GO: [m, mv, mto, move, moves, moving, movement, go, goes, advance, advances, march, marches, sail, sails,
       send, sends, heads, proceeds,
       移動, 移す, ムーブ, 進軍, 進撃, 侵攻, 進攻, 前進, 進出, 進む, 進める, 動かす, 向かう, 行く,
       proceed, travel, travels, relocate, relocates,
       入り, 入る, 入ります, 入れる, 入れます, 進入, 侵入, 上陸, 南下, 北上, 東進, 西進, 進駐,
       出撃, 出航, 派遣, 行き, 行きます, 進みます, 進めます, 進めて, 向かいます, 向かわせる, 向かわせます,
       向かって, 動かします, 動かして, 動く, 動きます, 移します, 出る, 出ます, 出す, 出します, 送る,
       送ります, 戻る, 戻ります, 戻す, 戻します]
  # These take the destination directly.
  GO_TO: [head for, heads for, sail for, sails for, sets sail for, makes for]
  ATTACK: [attack, attacks, attacking, 攻撃, 攻める,
           enter, enters, 攻めます, 攻め込む, 攻め込みます, 侵攻, アタック]
  GO_BY_SEA: [cto, cm, moveviaconvoy, convoy move, convoy moves, is convoyed, convoyed, 海上移動, 海路移動, 輸送移動]
  SUPPORT: [s, sup, supp, support, supports, supporting, 支援, サポート, 援護, 援助, 支持, sups, spt, サポ]
  GIVE_SUPPORT: [give support to, gives support to, provide support to, provides support to, provide support for,
                 provides support for, lends support to]
  SUPPORT_HOLD: [sh, support hold, 維持支援, 待機支援, 防衛支援, 維持援護, 待機援護, 維持サポート, ホールドサポート,
                 supports hold, support holds, hold support, 防御支援, 守備支援, 防衛サポート, 待機サポート, 維持サポ]
  SUPPORT_MOVE: [sm, support move, 移動支援, 攻撃支援, 移動援護, 攻撃援護, 移動サポート, ムーブサポート, move support, 移動サポ]
  CONVOY: [c, cvy, conv, convoy, convoys, convoying, t, transport, transports, ferry, ferries, carry, carries,
           輸送, コンボイ, 海上輸送, 護送, 運搬, 運ぶ, 運びます, 運んで]
  # Where a unit goes, as the subject of a sentence.
  DESTINATION: [移動先, 行き先, 行先]
  RETREAT_DESTINATION: [撤退先, 退却先]
  RETREAT: [r, rto, ret, retreat, retreats, retreating, withdraw, withdraws, 撤退, 退却, 後退, リトリート,
            falls back, fall back, 逃げる, 逃げます, 下がる, 下がります, 退く, 退きます, 退避]
  OFF_THE_BOARD: [otb, off the board, off board]
  DISBAND: [d, dsb, rem, disband, disbands, disbanding, remove, removes, removal, removals, destroy, destroys, drop, drops,
            disbanded, removed, removing, debuild,
            解体, 解散, 解隊, 除去, 撤去, 削減, 廃棄, 減設, 取り除く, ディスバンド,
            減らす, 減らします, 取り除きます, 撤退せず解体, 撤退せずに解体]
  BUILD: [b, bld, build, builds, building, built, place, raise,
          増設, 設置, 建設, 建造, 生産, 新設, 増強, 編成, ビルド,
          作る, 作ります, 作成, 配置, 配備, 追加, 建てる, 建てます, 増やす, 増やします]
  WAIVE: [wve, waive, waives, waived, waive build, waives build, waive a build, waives a build, waive one build, waive 1 build,
          waive the build, waive my build, waive this build, wait postpone build,
          build waive, build waived, no build, skip build, postpone build, do not build,
          do not use build order, 増設しない, 増設しません, 増設はしない, 増設せず, 増設なし, 増設無し, 増設放棄,
          増設を放棄, 増設権放棄, 増設権を放棄, 増設権利を放棄, 増設棄権, 増設を棄権, 増設権を棄権, 増設権利を棄権,
          増設を見送る, 増設は見送る, 増設は放棄, 増設の権利を放棄, 増設の権利を棄権, 増設はなし, 増設見送り, 設置しない, 棄権, 放棄]

  # These may name the centre that stays empty.
  WAIVE_AT: [waive, waives, waive build, waives build, waive the build]

  # English and signs. Every dash is read as "-" and every arrow as ">".
  ARROW: ["-", ">", ー, "~"]
  TO: [to, into, onto, toward, towards]
  UPON: [on, against]
  FROM: [from]
  AT: [at, in, on]
  OF: [of]
  THE: [the, my, our, the dislodged, my dislodged, 撃退された]
  LEAD: [i, we, i will, we will, please, defaults, "i'll", "we'll", 私は, 我が国は]
  ITS: ["'s"]
  AS_IT: [in its, as it]
  DEFENCE_OF: [the defence of, the defense of, defence of, defense of]
  AND: [and, then, と]
  WITH: [with, using]
  USE: [use, have, order]
  WILL: [will, shall, is, is to, is ordered to]
  VIA: [via]
  BY: [by, through, across, over, by way of]
  IT: [it, the unit, my unit, the dislodged unit, my dislodged unit]
  SEA_WORD: [sea, ocean]
  COAST_WORD: [coast, 岸]

  # Japanese particles and endings.
  SUBJECT: [は, が]
  OBJECT: [を]
  MEANS: [で, によって, により, を使って, を用いて]
  GOAL: [へ, ヘ, に, まで, へと]
  SOURCE: [から, より]
  NO: [の]
  LOCATED: [にいる, に居る, にある]
  FORCES: [軍]
  BY_SEA: [輸送で, 輸送により, 輸送によって, 輸送されて, コンボイで, 海路で, 海路, 海上輸送で, 輸送経由, 輸送経由で]
  THROUGH: [経由, 経由で, を経由して, を経由し, を経て, を通って]
  DO: [する, し, します, せよ, しろ, させる, させます, させよ, して, してください, して下さい, すること, です, 命令,
       を行う, を行います, させて, を実施]
  POLITE: [please, pls, で, ください, 下さい, お願いします, おねがいします, お願いいたします, お願い致します, お願い, をお願いします,
           よろしく, よろしくお願いします, いたします, 致します, とします, とする, にします, にする, でいきます, で行きます, ね]

  # What surrounds an order when it is pasted.
  BULLET: ["-", ">", "+", •, ‣, ◦, ▪, ○, ●, ◯, ■, ◆, ◇, ▶, ►, ☆, ★, ✅, ☑, ✓, ✔, sub]
  PLUS: ["+"]
  OPEN: ["<"]
  CLOSE: [">"]
  # These are bullets before a colon, perhaps with a number: "Order 2:".
  LABEL: [order, orders, final order, answer, final answer, 命令]

# What sites print after an order: njudge, jDip, Backstabbr, webDiplomacy, playdiplomacy and DAIDE.
results:
  VERDICT: [succeeds, succeeded, success, successful, resolved, ok, fails, failed, fail, failure, bounce, bounces,
            bounced, standoff, support cut, dislodged, disrupted, no convoy, convoy path broken, annihilated,
            supported unit has failed, suc, bnc, dsr, nso, ✓, ✔, ✅, ○, 成功, 失敗, 支援カット, 輸送カット, 撃退, 敗退, スタンドオフ,
            support failed, convoy path failed, no convoy route, no associated move order for this convoy,
            failed because dependent move failed, dislodged in a head to head battle, no available retreats,
            "illegal order; unit will hold", "illegal order; unit will disband", order has no corresponding unit,
            "disbanded; multiple retreats to the same destination", disbanded due to difficulty passing over border,
            only dislodged units can be ordered during the retreat phase, "inactive power; this dislodged unit will disband",
            "order ignored; units must be built", "order ignored; units must be removed", "order ignored; invalid order",
            "order ignored; no units to build or remove", "order ignored; too many valid orders issued"]
  # These follow a support.
  CUT: [cut, カット]
  # These count only after a verdict, or as a judge marks them: (*void*).
  DETAIL: [void, invalid, illegal, impossible, destroyed, cut, no support, 無効, not used, unit destroyed,
           attack strength is greater, attack strength is not greater than the defend strength,
           attack strength is not greater than the prevent strength, attack strength is not greater than the head to head strength,
           attack strength is not greater than the hold strength, disrupted by attack, insufficient hold strength, invalid order, invalid move path, neither displaced nor disrupted,
           not dislodged, stronger defense, unchallenged,
           no unit to support, move orders must be supported explicitly, "supported unit's order does not match support given",
           "supported unit's order does not match move order", mismatched coast, self dislodgement prohibited,
           cannot move to impassable province, szykman convoy disruption paradox, hold order assigned, unit tasked to disband,
           orders can only be given to units controlled by the same power, only armies can travel by convoy,
           a move order cannot have the same source and destination provinces,
           a retreat order cannot have the same source and destination provinces,
           "an army must move to an adjacent province, unless a convoy route exists", no possible convoy route exists for this order,
           must include the origin and destination provinces, is invalid, convoyed moves must specify each sea space along its route,
           explicit routes in convoyed moves are not allowed, only the move origin and destination are required,
           a unit cannot give support to itself, support to an in place move is illegal, due to a difficult passable border,
           "only fleets in seas or convoyable coasts (not regular coasts) may convoy", only army units may be convoyed,
           a convoy to itself is illegal, the convoy origin and destination must be different, was already accepted,
           no units can be built, no units can be removed, units can only be built in home supply centers, owns,
           a coast must be specified when building fleets in provinces with multiple coasts,
           cannot build a new unit where a unit already exists]
  # These come before the name of a unit, a place or a route, and those after it.
  VERDICT_ON: [bounced with, bounced by, dislodged from, dislodged by, cut by, support cut by, support cut by move from,
               convoy path taken, no order for unit at, cannot retreat to, "order ignored; a valid order at",
               intent to move by convoy determined by order given for fleet in, no possible convoy route exists between,
               cannot create an order when there is no unit in province, unit giving support from, must be able to move into,
               a unit cannot give support from, the convoy route, units can only be built in supply centers that]
  VERDICT_OF: ["cannot retreat; unit destroyed", must move to an adjacent province]
  BECAUSE: [failed because]
  RETREATS_OPEN: [available retreats]
  RETREATED: [retreat to, retreats to, retreated to]
  AGAINST: [against]

# Words that mean this only in a winter.
winter:
  DISBAND: [r]
  WAIVE: [w]

# The lists below say only what is harmless. A word that they lack costs the writer a question, never an order.

# The words of a sheet's titles.
titles:
  SPRING: [spring, 春, 春季, 春期]
  SUMMER: [summer, 夏]
  FALL: [fall, autumn, 秋, 秋季, 秋期]
  WINTER: [winter, 冬, 冬季, 冬期]
  MOVEMENT: [movement, moves, 移動]
  RETREAT: [retreat, retreats, 撤退, 退却, 撤退・解体]
  ADJUSTMENT: [adjustment, adjustments, build, builds, removals, unit placement, 調整, 増減, ユニット増減, 増設]
  # The verb that the units listed under a title share.
  BUILD: [build, builds, 増設]
  DISBAND: [disband, disbands, disbandments, remove, removes, removals, 解体, 解散, 除去, 撤退・解体]
  HOLD: [hold, holds, 待機, 維持]
  ORDERS: [orders, order, order sheet, order set, order list, moves, answer, submission, output, orders to submit,
           final, final orders, final order, final answer, revised orders, updated orders, corrected orders, amended orders, new orders,
           命令, 命令書, 指令, 指令書, 行動命令書, 行動計画書, オーダー, 回答, 最終命令, 最終回答, 確定命令, 確定版, 提出する命令]
  # Other titles that need no more words.
  TOPIC: [diplomacy, results, adjudication, ディプロマシー, 結果, 判定]
  # These divide one set of orders.
  GROUP: [army, armies, fleet, fleets, support, supports, support orders, convoy, convoys, 陸軍, 海軍, 支援, 輸送]
  FILLER: [sheet, phase, turn, year, season, game, for, of, from, the, my, our, here, "here's", are, is, these, this, as, and, below,
           follows, following, please, find, submit, submitted, submitting, parsable, subject, re, i am, "i'm", playing,
           power, country, nation, "'s", "-", "/", "=", "#", "~", "&", ー, ═,
           国, 国名, 担当, 担当国, 行動, 行軍, 一覧, 内容, 年, ターン, フェーズ, フェイズ, の, 軍, 各国, 件名, 今回, 今期, 以下, 下記, 通り, とおり,
           は, を, です, になります, となります, 提出, 送ります, お送りします, します, いたします, 分]

# A courtesy is a sentence made of these and nothing else. A name may follow a GREETING or a SIGN_OFF.
courtesy:
  GREETING: [hi, hello, hey, hiya, howdy, dear, greetings, good morning, good afternoon, good evening, morning, afternoon, evening,
             hi again, hello again, my name is, this is]
  SIGN_OFF: [thanks, thank you, thx, ty, many thanks, thanks again, thanks a lot, thanks so much, thanks very much, thank you so much,
             thank you very much, thanks in advance, thanks as always, with thanks, cheers, regards, best regards, kind regards,
             warm regards, best, best wishes, all the best, yours, sincerely, yours truly, yours sincerely, yours faithfully,
             respectfully, warmly, ciao, take care, talk soon, good luck, best of luck, much appreciated, warm wishes, speak soon,
             have fun, see you, see you soon, see you next turn, have a good week, have a good weekend, have a great week,
             have a great weekend, have a nice weekend, have a good day, have a great day, have a nice day,
             have a good evening, have a good one, happy holidays, happy new year,
             以上, よろしく, 宜しく, お願いします, お願いいたします, お願い致します, お願い申し上げます, おねがいします, 失礼します, 失礼いたします,
             ありがとう, ありがとうございます, ありがとうございました, 敬具]
  PLEASANTRY: [gl, hf, glhf, gg, merci, danke, grazie, sure, certainly, of course,
               okay, ok, alright, understood, here you go, here they are, "that's all", "that's it", that is all, those are my orders,
               sent from my iphone, sent from my phone, sent from my android, sent from my ipad,
               sorry for the delay, sorry for the wait, sorry these are late, apologies for the delay,
               hope you are well, "hope you're well", hope all is well, hope you are doing well, "hope you're doing well",
               let me know if you need anything else, let me know if anything is unclear, let me know if you have any questions,
               please confirm, please confirm receipt, please acknowledge, may the best player win, gm, game master,
               こんにちは, こんばんは, おはようございます, はじめまして, 初めまして, お疲れ様, お疲れさま, おつかれさま, お世話になっております,
               お世話になります, お世話になっています, お手数をおかけします, お手数おかけします, お手数ですが, 遅くなりました,
               遅くなってすみません, 遅くなりすみません, ご確認ください, 承知しました, 了解, 提出します, 提出いたします, ゲームマスター, 拝啓, "m(_ _)m"]
  # These add nothing to one of the above.
  TRIMMING: [and, all, everyone, everybody, to all, to everyone, there, again, folks, i, "-",
             for running the game, for running this, for running this game, for gming, for hosting, for organising, for organizing,
             for your time, for your work, for your help, for your patience, for the reminder, for the update, for the results, for the game,
             です, でした, になります, となります, どうぞ, 何卒, これから, どうも, いつも, 今回も, 今後とも, 本日も, 引き続き, それでは, では, 皆様, 皆さま, 皆さん, みなさま,
             みなさん, 様, さま, さん, 殿, へ, 進行, ご確認, のほど, ご対応, 担当の, の, と申します]
  EMOJI: [👋, 🙏, 🙂, 😊, 😀, 😄, ☺, 🙇, 🫡, 🤝, 🍀]
  # Japanese has no capital letters to tell a name from a word, so only common family names pass for one.
  SURNAME: [佐藤, 鈴木, 高橋, 田中, 伊藤, 渡辺, 渡邊, 山本, 中村, 小林, 加藤, 吉田, 山田, 佐々木, 山口, 松本, 井上, 木村, 林, 斎藤, 斉藤, 清水,
            山崎, 森, 池田, 橋本, 阿部, 石川, 山下, 中島, 石井, 小川, 前田, 岡田, 長谷川, 藤田, 後藤, 近藤, 村上, 遠藤, 青木, 坂本, 福田, 太田,
            西村, 藤井, 金子, 岡本, 藤原, 三浦, 中野, 中川, 原田, 松田, 竹内, 小野, 田村, 中山, 和田, 石田, 森田, 上田, 内田, 柴田, 酒井, 宮崎]

# The names of a table's columns, and of the keys of an order in JSON. Spaces and underscores do not matter.
columns:
  POWER: [power, country, nation, power name, 国, 国名, 勢力]
  PHASE: [phase, season, year, turn, 年, 季節, ターン, フェイズ, フェーズ]
  # The kind of unit or the kind of order, as the value shows.
  TYPE: [type, unit type, kind, a/f, 種類, 種別, 兵種, 軍種]
  UNIT: [unit, units, piece, location, loc, province, territory, position, at, current location, unit location, site, center, centre,
         ユニット, 部隊, 駒, 位置, 現在地, 所在地, 場所, 地域]
  ACTION: [action, order, orders, move, command, order type, action type, instruction, final order, order text, 命令, 行動, 指令, 命令内容]
  # Where the unit that moves stands. In a support or convoy, that is the other unit, unless OTHER names it.
  FROM: [from, origin, source, src, start, 移動元, 出発地]
  OTHER: [aux, supported, supported unit, supporting, support from, convoyed, convoyed unit, convoy from, target unit, target from,
          other unit, 対象ユニット, 支援対象, 輸送対象]
  TO: [to, destination, dest, dst, support to, convoy to, target to, target destination, to location, move to, 移動先, 行き先, 行先, 目的地, 撤退先, 支援先, 輸送先]
  TARGET: [target, target province, target location, object, details, 対象, 目標]
  COAST: [coast, to coast, named coast, 海岸]
  VIA: [via, via convoy, by convoy, 経由]
  NUMBER: ["#", "no", number, id, index, 番号]
  CONFIRMED: [final, confirmed, submit, submitted, send, selected, chosen, active, enabled, play, use, include, keep, valid, execute, approved, is final,
              確定, 採用, 提出]
  RESULT: [result, outcome, 結果]
  # These hold free text, as an unknown column does, but they help to tell a header from a row.
  NOTE: [note, notes, comment, comments, remark, remarks, status, reason, reasoning, rationale, why, purpose, intent, goal, explanation,
         備考, メモ, コメント, 状態, 理由, 狙い, 目的, 意図]
