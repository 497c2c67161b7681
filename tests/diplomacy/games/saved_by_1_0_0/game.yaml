{
 "format": "tabletop-rules-diplomacy",
 "version": 1,
 "id": "~",
 "phase": "S1901M",
 "units": {"RED": ["A AAA"]},
 "centers": {},
 "map": {"format": 1, "name": "null", "first_year": 1901, "first_season": "spring", "victory_centers": 1, "build_anywhere": false, "powers": {"NO": {"name": "No"}, "RED": {"name": "Red"}}, "provinces": {"AAA": {"name": "AAA", "terrain": "coast", "army": ["BBB"]}, "BBB": {"name": "BBB", "terrain": "coast", "army": ["AAA"]}}},
 "rules": "datc3",
 "steps": [
  {"phase": "S1901M", "orders": {"RED": ["A AAA - BBB"]}, "results": {"RED": ["succeeds"]}, "units": {"RED": ["A BBB"]}, "centers": {}, "dislodged": {}, "retreats": {}}
 ],
 "reached": "F1901M",
 "ending": {"kind": "stopped", "powers": []},
 "pending": {},
 "messages": [
  {"sender": "RED", "recipients": ["NO"], "text": "a \u0000\ud800 仏", "step": 1, "time": 1.5},
  {"sender": "NO", "recipients": null, "text": "null", "step": 1, "time": NaN}
 ],
 "checksum": "653c3eac72e484a06104575c62e50ff9174a3e10795932f4ada0c0c78532b59e"
}
