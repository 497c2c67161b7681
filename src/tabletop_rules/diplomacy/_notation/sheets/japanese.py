"""What can be wrong with a sheet, in Japanese. It has the keys and slots of `english.py`."""

PHRASES: dict[str, str] = {
    # The whole sheet.
    "too large": "命令書が上限の1MBを超えています。",
    "undecodable": "この行は{encoding}として読めません。encoding= または --encoding で文字コードを指定してください。",
    "encoding hint": "{problem}（命令書を{encoding}として読みました。違う場合は encoding= または --encoding で指定してください。）",
    "stopped": "{limit}の上限に達したため、ここで読むのをやめました。この先は読んでいません。",
    "problem limit": "問題500件",
    "work limit": "命令書1通あたりの文章量",
    "unclosed": "{text}が{closer}で閉じられていないため、この先は読んでいません。",
    "cut short": "{text}から始まる部分が閉じられていません。命令が途中で切れている可能性があります。",
    "diff": "{text}は差分の表示です。変更後の命令だけを送ってください。",
    # Headings and sections.
    "wrong phase": "命令書の見出しは{text}ですが、現在のフェイズは{phase}です。",
    "order or heading": "{text}は命令とも見出しとも読めます。命令であれば # を付けずに書いてください。",
    "under": "{text}は{line}行目の{heading}の下にあるため、命令として扱いません。",
    "beaten": "{line}行目の{heading}の下にあるものを命令としたため、{text}は命令として扱いません。",
    "several sections": "この国の命令が複数の箇所に分かれており、{line}行目の{heading}の下の命令が有効かどうか判断できません。{text}は命令として扱いません。命令は一か所にまとめてください。",
    "struck out": "{text}には取り消し線があるため、命令として扱いません。削除してください。",
    "false value": "{text}は、これらの命令を実行しないという指定です。",
    # Lines.
    "prose": "{text}は命令ではありません。",
    "warning": "{text}は命令の変更や取り消しとも読めます。有効な命令だけを送ってください。",
    "note": "{text}は、その上の命令{order}の変更とも読めます。有効な命令だけを送ってください。",
    "bare": "{text}の上の見出しを理解できません。省略せずに命令を書いてください。",
    "wrapped": "{text}は、前の行の{head}の続きとも読めます。命令は1行に1つずつ書いてください。",
    "verdict or retraction": "{text}の末尾は、判定結果とも命令の取り消しとも読めます。その部分を消してください。",
    "strict remark": "厳格モードでは、{text}のような注記は書けません。",
    "strict prose": "{text}は命令でも既知の見出しでもないため、厳格モードでは書けません。",
    # Rows of a table, and JSON objects.
    "unknown label": "{text}を読み取れません。{label}は国名でもフェイズでもありません。",
    "unused field": "{text}を読み取れません。{field}が命令のほかの部分と合いません。",
    "vetoed": "{text}には{veto}とあるため、命令として扱いません。",
    # Powers and units.
    "no power": "{text}がどの国の命令か分かりません。この行かその上に国名を書いてください。",
    "wrong power": "{text}は{power}の命令ですが、これは{only}の命令書です。",
    "conflict": "{text}は{order}という命令ですが、{line}行目には{earlier}とあります。どちらも受け付けません。一方だけを送ってください。",
    "implied order": "{text}の注記は{unit}への命令に見えますが、そのユニットには命令がありません。",
    "implied support": "{text}の注記では{unit}が支援することになっていますが、その支援命令がありません。",
}
