"""The phrases of `describe` in Japanese. Orders keep the codes of canonical notation."""

PHRASES = {
    "opening": "あなたはディプロマシーで{power}を担当している。現在は{phase}（{code}）。",
    "rules": "ルール",
    "victory": "補給都市{centers}か所のうち{needed}か所を占有した国が勝利する。",
    "victory with lead": (
        "補給都市{centers}か所のうち{needed}か所を占有し、他のどの国よりも{lead}か所以上多い国が勝利する。"
    ),
    "capture": "秋の撤退が終わった時点で、ユニットのいる補給都市はそのユニットの国のものになる。",
    "builds": "冬には補給都市の数に合わせてユニットを増設または解体する。増設できる場所は、{sites}。",
    "home": "自国の本国の補給都市（{homes}）のうち、占有していて空いているもの",
    "any_home": "各国の本国の補給都市（{homes}）のうち、占有していて空いているもの",
    "owned": "占有していて空いている補給都市すべて",
    "year step": "春から次の春までに{years}年が進む。",
    "neutrals": "中立国にはプレイヤーがいない。そのユニットは常に待機し、撃退されると解体される。",
    "rebuilds": "{power}は毎年の終わりに、占有していて空いている各補給都市に陸軍を得る。",
    "one way A": "陸軍の移動と支援が一方通行の境界：{borders}。",
    "one way F": "海軍の移動・支援・輸送が一方通行の境界：{borders}。",
    "one way": "{start}から{end}へ",
    "powers": "各国（Aは陸軍、Fは海軍）",
    "you": "{power}（あなた）",
    "neutral": "{power}（中立）",
    "holdings": "{power}：ユニット{unit_count}個：{units}；補給都市{center_count}か所：{centers}",
    "dislodged": "撃退されたユニット：{units}",
    "eliminated": "{power}：滅亡",
    "unowned": "どの国も占有していない補給都市：{centers}",
    "none": "なし",
    "semicolon": "；",
    "own places": "自国のユニットと補給都市",
    "near places": "自国のユニットが移動できるその他の地域",
    "place": "{code}（{name}）：{facts}",
    "own center": "自国の補給都市",
    "center": "{power}の補給都市",
    "free center": "未占有の補給都市",
    "empty": "ユニットなし",
    "your": "自国の{units}",
    "their": "{power}の{units}",
    "borders": "隣接：{places}",
    "threatened": "脅威：{units}",
    "reached": "到達可能：{units}",
    "landing": "{units}は、他国の海軍の輸送で{places}に上陸するおそれがある",
    "decision": "決めること",
    "move": (
        "自国の各ユニットに命令を1つずつ出す。命令のないユニットは待機する。"
        "自国のユニットへの支援や輸送は、そのユニットへの命令と一致させる。"
    ),
    "retreat": "命令のないユニットは解体される。同じ地域へ撤退したユニットはいずれも解体される。",
    "build": "1つの地域に増設できるのは1個まで。WAIVEは増設を1個放棄する。",
    "remove": "指定が足りなければ、残りはルールに従って選ばれる。",
    "nothing": "このフェイズに決めることはない。",
    "out": "自国は滅亡しており、命令は出せない。",
    "no player": "この国は中立で、命令を出さない。",
    "over": "ゲームは終了しており、もう命令は出せない。",
    "orders": "出せる命令",
    "key M": "Hは待機、-は移動、VIAは海路、Sは支援、Cは輸送。",
    "key R": "Rは撤退、Dは解体。",
    "key A": "Bは増設、Dは解体。",
    "braces": "命令を書くには、行を写し、それぞれの波括弧をその中の1項目に置き換える。",
    "more": "多すぎて列挙していないが、出せる命令",
    "supports by rule": (
        "<自国のユニット> S <他のユニット> - <地域>：どちらも輸送なしでその地域へ移動できる場合。"
        "他国のユニットは、その地域の「脅威」か「到達可能」に載っていれば移動できる。移動先の海岸も書く。"
    ),
    "convoys by rule": (
        "経路とは、いずれかの国の陸軍から別の沿岸まで、下の海軍を隣接する順につないだ列をいう。\n"
        "<自国の陸軍> - <沿岸> VIA：そこへの経路がある場合。\n"
        "<自国の海軍> C <陸軍> - <沿岸>：どの海軍も省けない経路に、その海軍が含まれる場合。\n"
        "<自国のユニット> S <陸軍> - <沿岸>：自国のユニットが輸送なしでその沿岸へ移動でき、"
        "そのユニットなしでも経路がある場合。"
    ),
    "sea": "{sea}に隣接する海軍：{fleets}；沿岸：{shores}",
}
