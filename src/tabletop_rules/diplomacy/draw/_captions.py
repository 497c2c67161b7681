"""The words of the dependency graph and the game page, in English and Japanese."""

from tabletop_rules.diplomacy._judge.outcomes import Reason

_CAPTIONS = {
    "dependencies": ("{phase}: which decision waited on which", "{phase}：判定の依存関係"),
    "alone": ("Waited on no other decision", "ほかの判定を待たなかった命令"),
    "no decisions": ("There was nothing to decide.", "判定する命令はない。"),
    "waited": ("waited on", "判定を待った相手"),
    "succeeds": ("succeeded", "成功"),
    "fails": ("failed", "失敗"),
    "invalid": ("invalid", "不成立"),
    "knot paradox": ("PARADOX", "パラドックス"),
    "knot circular-movement": ("RING", "循環移動"),
    "legend paradox": ("convoy paradox", "輸送のパラドックス"),
    "legend circular-movement": ("ring of moves", "循環移動"),
    "game": ("Diplomacy", "ディプロマシー"),
    "first": ("First phase", "最初のフェイズ"),
    "previous": ("Previous phase", "前のフェイズ"),
    "next": ("Next phase", "次のフェイズ"),
    "last": ("Last position", "最後の局面"),
    "phase": ("Phase", "フェイズ"),
    "final": ("Final position", "最終局面"),
    "present": ("{phase} (to play)", "{phase}（未判定）"),
    "power": ("Power", "国"),
    "centers": ("Centres", "補給都市"),
    "units": ("Units", "ユニット"),
    "differs": ("The record differs from these rulings:", "記録はこの判定と異なる："),
    "no script": ("Stepping through the boards needs JavaScript.", "盤面の表示にはJavaScriptが必要。"),
}
# The reasons that say more than their status does.
_REASONS = {
    Reason.HELD: ("held", "維持"),
    Reason.MOVED: ("moved", "移動"),
    Reason.CIRCULAR_MOVEMENT: ("moved", "移動"),
    Reason.SUPPORTED: ("support given", "支援成立"),
    Reason.PROTECTED: ("cannot be cut", "カットされない"),
    Reason.CONVOYED: ("convoyed", "輸送成立"),
    Reason.AVAILABLE: ("carried nothing", "輸送なし"),
    Reason.RETREATED: ("retreated", "撤退"),
    Reason.DISBANDED: ("disbanded", "解体"),
    Reason.BUILT: ("built", "増設"),
    Reason.REMOVED: ("removed", "解体"),
    Reason.CIVIL_DISORDER: ("civil disorder", "自動解体"),
    Reason.BOUNCED: ("bounced", "スタンドオフ"),
    Reason.OWN_UNIT: ("own unit in the way", "自軍と衝突"),
    Reason.CUT: ("support cut", "支援カット"),
    Reason.DISLODGED: ("dislodged", "撃退された"),
    Reason.DISRUPTED: ("convoy disrupted", "輸送カット"),
    Reason.PARADOX: ("Szykman rule", "Szykmanルール"),
    Reason.NO_CONVOY: ("no convoy", "輸送なし"),
    Reason.UNMATCHED_SUPPORT: ("unmatched", "命令の不一致"),
    Reason.UNMATCHED_CONVOY: ("unmatched", "命令の不一致"),
}


def caption(key: str, lang: str, **slots: object) -> str:
    return _CAPTIONS[key][lang == "ja"].format_map(slots)


def reason_caption(reason: Reason, lang: str) -> str:
    """A ruling in a word or two."""
    return _REASONS.get(reason, _CAPTIONS[reason.status])[lang == "ja"]
