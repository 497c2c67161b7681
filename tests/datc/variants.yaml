# The rules that a map can change: one-way borders, neutral powers, build sites, the calendar and the lead.
# Expected values are model-labelled from docs/maps.md.

- id: one-way-move-has-no-way-back
  note: Armies go only from UP to DOWN, and fleets only from the seas IN to OUT and from OUT to END.
  map: &river
    name: river
    victory_centers: 4
    powers: {RED: {ja: 赤, home: [UP]}, BLUE: {ja: 青, home: [END]}}
    provinces:
      UP: {ja: 上流, terrain: coast, supply_center: true, army: [HILL], army_one_way: [DOWN], fleet: [IN]}
      HILL: {ja: 丘, terrain: land, supply_center: true, army: [UP, DOWN]}
      DOWN: {ja: 下流, terrain: land, supply_center: true, army: [HILL, WOOD, END]}
      WOOD: {ja: 森, terrain: land, army: [DOWN]}
      END: {ja: 岬, terrain: coast, supply_center: true, army: [DOWN], fleet: [BAY]}
      ISLE: {ja: 島, terrain: coast, fleet: [OUT]}
      IN: {ja: 内海, terrain: sea, fleet: [UP], fleet_one_way: [OUT]}
      OUT: {ja: 外海, terrain: sea, fleet: [ISLE, BAY], fleet_one_way: [END]}
      BAY: {ja: 湾, terrain: sea, fleet: [END, OUT]}
  phase: S1901M
  units: {RED: [A DOWN, F OUT], BLUE: [F END]}
  steps:
    - orders: {RED: [A DOWN - UP, F OUT - IN], BLUE: [F END - OUT]}
      illegal: [A DOWN - UP, F OUT - IN, F END - OUT]
      legal: [F OUT - END]
      results: {RED: [illegal, illegal], BLUE: [illegal]}
      units: {RED: [A DOWN, F OUT], BLUE: [F END]}

- id: one-way-support-follows-the-move
  note: UP can support into DOWN. DOWN cannot support UP, but can be cut from there.
  map: *river
  phase: S1901M
  units: {RED: [A UP, A WOOD], BLUE: [A DOWN]}
  steps:
    - orders: {RED: [A UP S A WOOD - DOWN, A WOOD - DOWN], BLUE: [A DOWN S A UP]}
      legal: [A UP S A WOOD - DOWN, A UP S A DOWN, A WOOD S A UP - DOWN]
      illegal: [A DOWN S A UP]
      results: {RED: [succeeds, succeeds], BLUE: [illegal]}
      dislodged: {BLUE: [A DOWN]}

- id: one-way-support-for-the-way-back
  note: A support for a move that would go the wrong way is illegal, though the supporter can reach there.
  map: *river
  phase: S1901M
  units: {RED: [A DOWN, A HILL]}
  steps:
    - orders: {RED: [A DOWN - UP, A HILL S A DOWN - UP]}
      illegal: [A HILL S A DOWN - UP]
      results: {RED: [illegal, illegal]}

- id: one-way-retreat-has-no-way-back
  note: UP is empty, but the dislodged army cannot go there.
  map: *river
  phase: S1901M
  units: {RED: [A END, A WOOD], BLUE: [A DOWN]}
  steps:
    - orders: {RED: [A END S A WOOD - DOWN, A WOOD - DOWN]}
      retreats: {A DOWN: [HILL]}
    - orders: {BLUE: [A DOWN R UP]}
      results: {BLUE: [illegal]}
      units: {RED: [A DOWN, A END]}

- id: one-way-convoy-goes-with-the-stream
  note: Each step from UP to END is one that a fleet could make.
  map: *river
  phase: S1901M
  units: {RED: [A UP, F IN, F OUT]}
  steps:
    - orders: {RED: [A UP - END, F IN C A UP - END, F OUT C A UP - END]}
      legal: [A UP - END VIA, A UP - ISLE VIA, F IN C A UP - END, F OUT C A UP - END]
      results: {RED: [succeeds, succeeds, succeeds]}
      units: {RED: [A END, F IN, F OUT]}

- id: one-way-convoy-cannot-sail-back
  note: The step from OUT to IN goes the wrong way.
  map: *river
  phase: S1901M
  units: {RED: [A ISLE, F IN, F OUT]}
  steps:
    - orders: {RED: [A ISLE - UP, F OUT C A ISLE - UP, F IN C A ISLE - UP]}
      illegal: [A ISLE - UP VIA, F OUT C A ISLE - UP, F IN C A ISLE - UP]
      results: {RED: [illegal, illegal, illegal]}

- id: one-way-convoy-cannot-embark-backwards
  note: A fleet can go from OUT to END, but not from END to OUT, so an army cannot board there.
  map: *river
  phase: S1901M
  units: {RED: [A END, F OUT]}
  steps:
    - orders: {RED: [A END - ISLE, F OUT C A END - ISLE]}
      illegal: [A END - ISLE VIA, F OUT C A END - ISLE]
      results: {RED: [illegal, illegal]}

- id: one-way-short-cut-counts-only-forwards
  note: From END the route needs BAY. Towards END it does not, so there BAY is off the route.
  map: *river
  phase: S1901M
  units: {RED: [A END, F BAY, F OUT]}
  steps:
    - orders: {RED: [A END - ISLE, F BAY C A END - ISLE, F OUT C A END - ISLE]}
      results: {RED: [succeeds, succeeds, succeeds]}
    - orders: {RED: [A ISLE - END, F BAY C A ISLE - END, F OUT C A ISLE - END]}
      illegal: [F BAY C A ISLE - END]
      results: {RED: [succeeds, illegal, succeeds]}

- id: one-way-distance-in-civil-disorder
  note: DOWN touches UP, but is two moves from it. So the army goes, and not the fleet that is one move away.
  map: *river
  phase: W1901A
  units: {RED: [A DOWN, F IN]}
  centers: {RED: [UP]}
  steps:
    - orders: {}
      units: {RED: [F IN]}

- id: neutral-takes-no-orders-and-can-be-supported
  note: Even a hold is illegal, but the unit holds, and with support it stands.
  map: &minor
    name: minor
    extends: standard
    powers: {ITALY: {neutral: true}}
  phase: S1901M
  units: {AUSTRIA: [A TRI, A TYR], FRANCE: [A PIE], ITALY: [A VEN, A ROM]}
  steps:
    - orders:
        AUSTRIA: [A TRI - VEN, A TYR S A TRI - VEN]
        FRANCE: [A PIE S A VEN]
        ITALY: [A VEN H, A ROM - NAP]
      illegal: [A VEN H, A ROM - NAP]
      results: {AUSTRIA: [fails, succeeds], FRANCE: [succeeds], ITALY: [illegal, illegal]}
      units: {AUSTRIA: [A TRI, A TYR], FRANCE: [A PIE], ITALY: [A ROM, A VEN]}

- id: neutral-is-destroyed-and-never-adjusts
  note: There is no retreat phase. Italy is left with two centres and no unit, and builds nothing.
  map: *minor
  phase: F1901M
  units: {AUSTRIA: [A TRI, A TYR], ITALY: [A VEN]}
  centers: {AUSTRIA: [TRI], ITALY: [NAP, ROM, VEN]}
  steps:
    - orders: {AUSTRIA: [A TRI - VEN, A TYR S A TRI - VEN]}
      dislodged: {ITALY: [A VEN]}
      retreats: {A VEN: []}
      centers: {AUSTRIA: [TRI, VEN], ITALY: [NAP, ROM]}
    - phase: S1902M
      orders: {}
      units: {AUSTRIA: [A TYR, A VEN]}

- id: neutral-without-a-centre-stays
  note: It owes no removal, so there is no winter.
  map: *minor
  phase: F1901M
  units: {AUSTRIA: [A TRI], ITALY: [A TYR]}
  centers: {AUSTRIA: [TRI]}
  steps:
    - orders: {}
    - phase: S1902M
      orders: {}
      units: {AUSTRIA: [A TRI], ITALY: [A TYR]}

- id: neutral-rebuilds-armies-as-winter-resolves
  note: Naples gets an army, though it began with a fleet. Rome was taken, and Venice is occupied.
  map: &rebuilding
    name: rebuilding
    extends: standard
    powers: {ITALY: {neutral: true, rebuilds: true}}
  phase: F1901M
  units: {AUSTRIA: [A ROM], ITALY: [A VEN]}
  centers: {AUSTRIA: [VIE], ITALY: [NAP, ROM, VEN]}
  steps:
    - orders: {}
      units: {AUSTRIA: [A ROM], ITALY: [A VEN]}
    - phase: W1901A
      orders: {AUSTRIA: [A VIE B], ITALY: [F NAP B]}
      results: {AUSTRIA: [succeeds], ITALY: [illegal]}
      units: {AUSTRIA: [A ROM, A VIE], ITALY: [A NAP, A VEN]}

- id: neutral-rebuilds-though-the-winter-is-skipped
  note: Not after the spring, but at the end of the autumn.
  map: *rebuilding
  phase: S1901M
  units: {AUSTRIA: [A VIE]}
  centers: {AUSTRIA: [VIE], ITALY: [NAP]}
  steps:
    - orders: {}
      units: {AUSTRIA: [A VIE]}
    - orders: {}
      units: {AUSTRIA: [A VIE], ITALY: [A NAP]}
    - phase: S1902M
      orders: {}

- id: build-in-any-home
  note: Munich is Germany's home, and France owns it. Belgium is nobody's home, and Kiel is not French.
  map: {name: any_home, extends: standard, build_sites: any_home}
  phase: W1901A
  units: {}
  centers: {FRANCE: [BEL, MUN, PAR]}
  steps:
    - orders: {FRANCE: [A BEL B, A KIE B, A MUN B, A PAR B]}
      legal: [A MUN B]
      illegal: [A BEL B, A KIE B]
      results: {FRANCE: [illegal, illegal, succeeds, succeeds]}

- id: ten-years-between-springs
  note: The autumn has the year of its spring.
  map: {name: decades, extends: standard, year_step: 10}
  phase: F1901M
  units: {FRANCE: [A PAR]}
  centers: {FRANCE: [PAR]}
  steps:
    - orders: {}
    - phase: S1911M
      orders: {}
    - phase: F1911M
      orders: {}

- id: enough-centres-without-the-lead
  note: Four centres against three is no lead of two, so the game goes on.
  map: {name: lead, extends: standard, victory_centers: 4, victory_lead: 2}
  phase: F1901M
  units: {FRANCE: [A BEL]}
  centers: {FRANCE: [BRE, MAR, PAR], GERMANY: [BER, KIE, MUN]}
  steps:
    - orders: {}
    - phase: W1901A
      orders: {FRANCE: [A PAR B]}
      results: {FRANCE: [succeeds]}
