"""The Japanese wording of a round of Dupli."""

PHRASES: dict[str, str] = {
    "seat": "席{n}",
    "and": "と",
    "round": "第{n}ラウンド",
    "played": "{who}は{cards}を出した。",
    "declined": "{who}は{card}の効果を使わなかった。",
    "eliminated": "{who}は{card}で{whom}を脱落させた。",
    "reversed": "{who}は{card}で{whom}の{target_card}を逆転させた。",
    "too late": "{who}は{card}を使わないまま脱落した。",
    "no target": "{who}の{card}には対象がなかった。",
    "second idle": "{who}の2枚目の{card}には対象がなかった。",
    "shielded": "{who}の{target_card}は{card}に守られた。",
    "strength": "{who}の戦力は{n}（{cards}）。",
    "value": "{card} {n}",
    "reversed value": "逆転した{card} {n}",
    "won": "{who}の勝利。{n}枚を獲得した。",
    "shared": "{who}が同点で勝利。{n}枚ずつ獲得した。",
    "nobody": "勝者はいない。",
    "carried": "余りの{n}枚も分配された。",
    "set aside": "{n}枚が余りとなった。",
    "unclaimed": "{n}枚は誰にも分配されない。",
}
