"""What can be wrong with a sheet, in Japanese. It has the keys and slots of `english.py`."""

PHRASES: dict[str, str] = {
    # The whole sheet.
    "too large": "命令書が上限の1MBを超えています。",
    "undecodable": "この行は{encoding}として読めません。encoding= または --encoding で文字コードを指定してください。",
    "encoding hint": "{problem}（命令書を{encoding}として読みました。違う場合は encoding= または --encoding で指定してください。）",
    "stopped": "{limit}の上限に達したため、ここで読むのをやめました。この先は読んでいません。",
    "problem limit": "問題500件",
    "work limit": "命令書1通あたりの文章量",
    "unclosed": "{text}が閉じられていないため、この先は読んでいません。",
    "cut short": "{text}から始まる部分が閉じられていません。命令が途中で切れている可能性があります。",
    # Text that is not used.
    "free text": "{text}は命令ではないため、使っていません。",
    "struck": "{text}には取り消し線があるため、使っていません。",
    "quoted": "{text}は引用のため、使っていません。",
    "only quoted": "{text}は引用ですが、ほかに命令がないため読み取りました。",
    "unknown heading": "{text}は、意味の分からない見出し{heading}（{line}行目）の下にあるため、使っていません。",
    "superseded": "{text}は最後の命令欄より前にあるため、{power}の命令は読んでいません。",
    # Titles.
    "wrong phase": "命令書の見出しは{text}ですが、現在のフェイズは{phase}です。",
    "other verb": "{text}を読み取りましたが、その上の行と合いません。",
    "aside": "{text}を命令として読み取りましたが、見出しや補足かもしれません。",
    # Rows of a table, and JSON objects.
    "unknown label": "{text}を読み取れません。{label}は国名でもフェイズでもありません。",
    "unused field": "{text}を読み取れません。{field}が命令のほかの部分と合いません。",
    "unknown field": "{text}を読み取れません。{field}の項目名が分かりません。",
    "vetoed": "{text}には{veto}とあるため、命令として扱いません。",
    # Powers and units.
    "no power": "{text}がどの国の命令か分かりません。この行かその上に国名を書いてください。",
    "wrong power": "{text}は{power}の命令ですが、これは{only}の命令書です。",
    "conflict": "{text}は{order}という命令ですが、{line}行目には{earlier}とあります。どちらも受け付けません。一方だけを送ってください。",
}
