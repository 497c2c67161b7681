# Armies that could reach a neighbour by land or by sea.
# Expected values are model-labelled from the rules. `datc` names the point checked, by its number in the
# Diplomacy Adjudicator Test Cases (v3.4) of Lucas B. Kruijswijk; the positions are our own.

- id: own-fleet-shows-intent-to-swap
  datc: 6.G.1, 4.A.3
  note: Its own fleet's convoy order sends the army by sea, so the two armies trade places.
  phase: S1901M
  units:
    FRANCE: [A NAF]
    ITALY: [A TUN, F WES]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A NAF - TUN]
        ITALY: [A TUN - NAF, F WES C A TUN - NAF]
      results:
        FRANCE: [succeeds]
        ITALY: [succeeds, succeeds]
      units:
        FRANCE: [A TUN]
        ITALY: [A NAF, F WES]
      dislodged: {}

- id: own-fleet-shows-intent-1982
  datc: 6.G.1, 4.A.3
  note: The 1982 rule reads the same intent from the owner's orders.
  rules: "1982"
  phase: S1901M
  units:
    FRANCE: [A NAF]
    ITALY: [A TUN, F WES]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A NAF - TUN]
        ITALY: [A TUN - NAF, F WES C A TUN - NAF]
      results:
        FRANCE: [succeeds]
        ITALY: [succeeds, succeeds]
      units:
        FRANCE: [A TUN]
        ITALY: [A NAF, F WES]
      dislodged: {}

- id: own-fleet-is-not-enough-dptg
  datc: 6.G.1, 4.A.3
  note: Without VIA the army goes by land and meets the other head to head.
  rules: dptg
  phase: S1901M
  units:
    FRANCE: [A NAF]
    ITALY: [A TUN, F WES]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A NAF - TUN]
        ITALY: [A TUN - NAF, F WES C A TUN - NAF]
      results:
        FRANCE: [fails]
        ITALY: [fails, succeeds]
      units:
        FRANCE: [A NAF]
        ITALY: [A TUN, F WES]
      dislodged: {}

- id: own-fleet-is-not-enough-webdiplomacy
  datc: 6.G.1, 4.A.3
  note: This preset also needs VIA, so the armies bounce.
  rules: webdiplomacy
  phase: S1901M
  units:
    FRANCE: [A NAF]
    ITALY: [A TUN, F WES]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A NAF - TUN]
        ITALY: [A TUN - NAF, F WES C A TUN - NAF]
      results:
        FRANCE: [fails]
        ITALY: [fails, succeeds]
      units:
        FRANCE: [A NAF]
        ITALY: [A TUN, F WES]
      dislodged: {}

- id: via-accepts-a-foreign-fleet-dptg
  datc: 6.G.1, 4.A.3
  note: With VIA the army goes by sea, whoever owns the fleet.
  rules: dptg
  phase: S1901M
  units:
    ENGLAND: [F ENG]
    FRANCE: [A BRE]
    GERMANY: [A PIC]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F ENG C A BRE - PIC]
        FRANCE: [A BRE - PIC VIA]
        GERMANY: [A PIC - BRE]
      results:
        ENGLAND: [succeeds]
        FRANCE: [succeeds]
        GERMANY: [succeeds]
      units:
        ENGLAND: [F ENG]
        FRANCE: [A PIC]
        GERMANY: [A BRE]
      dislodged: {}

- id: foreign-fleet-imposes-no-convoy
  datc: 6.G.2, 4.A.3
  note: The army did not ask for the Austrian convoy, so it goes by land and bounces.
  phase: S1901M
  units:
    AUSTRIA: [F LYO]
    FRANCE: [A PIE]
    ITALY: [F TUS]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F LYO C A PIE - TUS]
        FRANCE: [A PIE - TUS]
        ITALY: [F TUS - PIE]
      results:
        AUSTRIA: [succeeds]
        FRANCE: [fails]
        ITALY: [fails]
      units:
        AUSTRIA: [F LYO]
        FRANCE: [A PIE]
        ITALY: [F TUS]
      dislodged: {}

- id: foreign-fleet-forces-a-swap-1971
  datc: 6.G.2, 4.A.3
  note: In 1971 any surviving chain turns opposite moves into a swap.
  rules: "1971"
  phase: S1901M
  units:
    AUSTRIA: [F LYO]
    FRANCE: [A PIE]
    ITALY: [F TUS]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F LYO C A PIE - TUS]
        FRANCE: [A PIE - TUS]
        ITALY: [F TUS - PIE]
      results:
        AUSTRIA: [succeeds]
        FRANCE: [succeeds]
        ITALY: [succeeds]
      units:
        AUSTRIA: [F LYO]
        FRANCE: [A TUS]
        ITALY: [F PIE]
      dislodged: {}

- id: losing-an-unwanted-convoy-stops-nothing
  datc: 6.G.3, 4.A.3
  note: The foreign fleet is dislodged, but the army was going by land and takes Denmark.
  phase: S1901M
  units:
    ENGLAND: [F HEL]
    GERMANY: [A KIE, A SWE]
    RUSSIA: [A DEN, F HOL, F NTH]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F HEL C A KIE - DEN]
        GERMANY: [A KIE - DEN, A SWE S A KIE - DEN]
        RUSSIA: [F NTH - HEL, F HOL S F NTH - HEL, A DEN H]
      results:
        ENGLAND: [fails]
        GERMANY: [succeeds, succeeds]
        RUSSIA: [succeeds, succeeds, fails]
      units:
        GERMANY: [A DEN, A SWE]
        RUSSIA: [F HEL, F HOL]
      dislodged:
        ENGLAND: [F HEL]
        RUSSIA: [A DEN]
      retreats:
        A DEN: []
        F HEL: [KIE]

- id: broken-chain-leaves-a-head-to-head-1971
  datc: 6.G.4, 4.A.3
  note: The chain that would force a swap is broken, so the armies fight by land and the stronger wins.
  rules: "1971"
  phase: S1901M
  units:
    RUSSIA: [A ARM, F BLA]
    TURKEY: [A ANK, A SYR, F CON, F RUM]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A ARM - ANK, F BLA C A ANK - ARM]
        TURKEY: [A ANK - ARM, A SYR S A ANK - ARM, F CON - BLA, F RUM S F CON - BLA]
      results:
        RUSSIA: [fails, fails]
        TURKEY: [succeeds, succeeds, succeeds, succeeds]
      units:
        TURKEY: [A ARM, A SYR, F BLA, F RUM]
      dislodged:
        RUSSIA: [A ARM, F BLA]
      retreats:
        A ARM: [SEV, SMY]
        F BLA: [ANK, BUL/EC, SEV]

- id: dislodged-own-fleet-still-shows-intent
  datc: 6.G.5, 4.A.3
  note: The army's own fleet shows the intent and is lost, and a foreign fleet makes the swap.
  phase: S1901M
  units:
    ENGLAND: [F HOL, F NTH]
    GERMANY: [A DEN, F HEL]
    RUSSIA: [A KIE, F BAL]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NTH - HEL, F HOL S F NTH - HEL]
        GERMANY: [A DEN - KIE, F HEL C A DEN - KIE]
        RUSSIA: [A KIE - DEN, F BAL C A DEN - KIE]
      results:
        ENGLAND: [succeeds, succeeds]
        GERMANY: [succeeds, fails]
        RUSSIA: [succeeds, succeeds]
      units:
        ENGLAND: [F HEL, F HOL]
        GERMANY: [A KIE]
        RUSSIA: [A DEN, F BAL]
      dislodged:
        GERMANY: [F HEL]
      retreats:
        F HEL: []

- id: own-fleet-on-an-unused-route-shows-intent
  datc: 6.G.6, 4.A.3
  note: The English fleet's route has a gap, but its order is legal and sends the army along the French chain.
  phase: S1901M
  units:
    ENGLAND: [A YOR, F NWG]
    FRANCE: [A WAL, F ENG, F NTH]
    RUSSIA: [F IRI, F NAO]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A YOR - WAL, F NWG C A YOR - WAL]
        FRANCE: [F NTH C A YOR - WAL, F ENG C A YOR - WAL, A WAL - YOR]
        RUSSIA: [F NAO H, F IRI H]
      results:
        ENGLAND: [succeeds, succeeds]
        FRANCE: [succeeds, succeeds, succeeds]
        RUSSIA: [succeeds, succeeds]
      units:
        ENGLAND: [A WAL, F NWG]
        FRANCE: [A YOR, F ENG, F NTH]
        RUSSIA: [F IRI, F NAO]
      dislodged: {}
      legal: [F NWG C A YOR - WAL]

- id: impossible-convoy-shows-no-intent
  datc: 6.G.7, 4.A.3
  note: The Austrian fleet is too far away to convoy, so its order is dropped and the units bounce.
  phase: S1901M
  units:
    AUSTRIA: [A TRI, F AEG]
    ITALY: [F ADR, F ALB]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TRI - ALB, F AEG C A TRI - ALB]
        ITALY: [F ADR C A TRI - ALB, F ALB - TRI]
      results:
        AUSTRIA: [fails, illegal]
        ITALY: [succeeds, fails]
      units:
        AUSTRIA: [A TRI, F AEG]
        ITALY: [F ADR, F ALB]
      dislodged: {}
      illegal: [F AEG C A TRI - ALB]

- id: impossible-convoy-is-irrelevant-1971
  datc: 6.G.7, 4.A.3
  note: Intent plays no part in 1971, and the Italian fleet makes the swap.
  rules: "1971"
  phase: S1901M
  units:
    AUSTRIA: [A TRI, F AEG]
    ITALY: [F ADR, F ALB]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TRI - ALB, F AEG C A TRI - ALB]
        ITALY: [F ADR C A TRI - ALB, F ALB - TRI]
      results:
        AUSTRIA: [succeeds, illegal]
        ITALY: [succeeds, succeeds]
      units:
        AUSTRIA: [A ALB, F AEG]
        ITALY: [F ADR, F TRI]
      dislodged: {}
      illegal: [F AEG C A TRI - ALB]

- id: superfluous-fleet-shows-no-intent
  datc: 6.G.19, 4.A.3
  note: The Aegean fleet touches the army and the other fleet, but no proper route uses it.
  phase: S1901M
  units:
    ITALY: [F EAS]
    RUSSIA: [A SYR]
    TURKEY: [A SMY, F AEG]
  steps:
    - phase: S1901M
      orders:
        ITALY: [F EAS C A SMY - SYR]
        RUSSIA: [A SYR - SMY]
        TURKEY: [A SMY - SYR, F AEG C A SMY - SYR]
      results:
        ITALY: [succeeds]
        RUSSIA: [fails]
        TURKEY: [fails, illegal]
      units:
        ITALY: [F EAS]
        RUSSIA: [A SYR]
        TURKEY: [A SMY, F AEG]
      dislodged: {}
      legal: [F EAS C A SMY - SYR]
      illegal: [F AEG C A SMY - SYR]

- id: via-without-a-convoy-order-stays
  datc: 6.G.8, 4.A.3
  note: The army asked to go by sea and no fleet carries it. It does not walk.
  phase: S1901M
  units:
    ITALY: [A NAP, F TYS]
  steps:
    - phase: S1901M
      orders:
        ITALY: [A NAP - ROM VIA, F TYS H]
      results:
        ITALY: [invalid, succeeds]
      units:
        ITALY: [A NAP, F TYS]
      dislodged: {}

- id: via-without-a-convoy-order-walks-datc2
  datc: 6.G.8, 4.A.3
  note: No chain was ordered, so the army falls back to the land route.
  rules: datc2
  phase: S1901M
  units:
    ITALY: [A NAP, F TYS]
  steps:
    - phase: S1901M
      orders:
        ITALY: [A NAP - ROM VIA, F TYS H]
      results:
        ITALY: [succeeds, succeeds]
      units:
        ITALY: [A ROM, F TYS]
      dislodged: {}

- id: via-without-a-convoy-order-walks-webdiplomacy
  datc: 6.G.8, 4.A.3
  note: This preset needs VIA for a convoy, and also falls back to land.
  rules: webdiplomacy
  phase: S1901M
  units:
    ITALY: [A NAP, F TYS]
  steps:
    - phase: S1901M
      orders:
        ITALY: [A NAP - ROM VIA, F TYS H]
      results:
        ITALY: [succeeds, succeeds]
      units:
        ITALY: [A ROM, F TYS]
      dislodged: {}

- id: via-without-a-convoy-order-stays-dptg
  datc: 6.G.8, 4.A.3
  note: This preset needs VIA for a convoy, and does not fall back to land.
  rules: dptg
  phase: S1901M
  units:
    ITALY: [A NAP, F TYS]
  steps:
    - phase: S1901M
      orders:
        ITALY: [A NAP - ROM VIA, F TYS H]
      results:
        ITALY: [invalid, succeeds]
      units:
        ITALY: [A NAP, F TYS]
      dislodged: {}

- id: via-with-no-fleet-at-sea-is-illegal
  datc: 4.A.3, 4.E.1
  note: No chain is possible, so the order is dropped and the army can be supported to hold.
  phase: S1901M
  units:
    FRANCE: [A GAS, A PAR]
    ITALY: [A MAR, A SPA]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A GAS - BRE VIA, A PAR S A GAS]
        ITALY: [A MAR - GAS, A SPA S A MAR - GAS]
      results:
        FRANCE: [illegal, succeeds]
        ITALY: [fails, succeeds]
      units:
        FRANCE: [A GAS, A PAR]
        ITALY: [A MAR, A SPA]
      dislodged: {}
      illegal: [A GAS - BRE VIA]

- id: via-with-no-fleet-at-sea-walks-land-fallback
  datc: 4.A.3, 4.E.1
  note: With land_fallback the same order is legal, and the army walks out.
  rules: {land_fallback: true}
  phase: S1901M
  units:
    FRANCE: [A GAS, A PAR]
    ITALY: [A MAR, A SPA]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A GAS - BRE VIA, A PAR S A GAS]
        ITALY: [A MAR - GAS, A SPA S A MAR - GAS]
      results:
        FRANCE: [succeeds, invalid]
        ITALY: [succeeds, succeeds]
      units:
        FRANCE: [A BRE, A PAR]
        ITALY: [A GAS, A SPA]
      dislodged: {}

- id: intent-with-half-a-chain-stays
  datc: 6.G.8, 4.A.3
  note: One own convoy order commits the army to the sea, where the chain is incomplete.
  phase: S1901M
  units:
    ITALY: [A VEN, F ADR, F ION, F TYS]
  steps:
    - phase: S1901M
      orders:
        ITALY: [A VEN - ROM, F ADR C A VEN - ROM, F ION H, F TYS H]
      results:
        ITALY: [invalid, succeeds, succeeds, succeeds]
      units:
        ITALY: [A VEN, F ADR, F ION, F TYS]
      dislodged: {}

- id: intent-with-half-a-chain-walks-datc2
  datc: 6.G.8, 4.A.3
  note: No complete chain was ordered, so the army walks.
  rules: datc2
  phase: S1901M
  units:
    ITALY: [A VEN, F ADR, F ION, F TYS]
  steps:
    - phase: S1901M
      orders:
        ITALY: [A VEN - ROM, F ADR C A VEN - ROM, F ION H, F TYS H]
      results:
        ITALY: [succeeds, succeeds, succeeds, succeeds]
      units:
        ITALY: [A ROM, F ADR, F ION, F TYS]
      dislodged: {}

- id: broken-chain-allows-no-walk
  datc: 6.G.20, 4.A.3
  note: The fleet is dislodged, and the army does not use the land border instead.
  phase: S1901M
  units:
    RUSSIA: [A SEV, F BLA]
    TURKEY: [F ANK, F CON]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A SEV - RUM VIA, F BLA C A SEV - RUM]
        TURKEY: [F ANK - BLA, F CON S F ANK - BLA]
      results:
        RUSSIA: [fails, fails]
        TURKEY: [succeeds, succeeds]
      units:
        RUSSIA: [A SEV]
        TURKEY: [F BLA, F CON]
      dislodged:
        RUSSIA: [F BLA]
      retreats:
        F BLA: [ARM, BUL/EC, RUM]

- id: broken-chain-allows-no-walk-datc2
  datc: 6.G.20, 4.A.3
  note: Falling back to land does not apply to a chain that was ordered and then broken.
  rules: datc2
  phase: S1901M
  units:
    RUSSIA: [A SEV, F BLA]
    TURKEY: [F ANK, F CON]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A SEV - RUM VIA, F BLA C A SEV - RUM]
        TURKEY: [F ANK - BLA, F CON S F ANK - BLA]
      results:
        RUSSIA: [fails, fails]
        TURKEY: [succeeds, succeeds]
      units:
        RUSSIA: [A SEV]
        TURKEY: [F BLA, F CON]
      dislodged:
        RUSSIA: [F BLA]
      retreats:
        F BLA: [ARM, BUL/EC, RUM]

- id: via-is-ignored-1971
  datc: 6.G.20, 4.A.3
  note: Nothing moves the opposite way, so the army goes by land whatever becomes of the fleet.
  rules: "1971"
  phase: S1901M
  units:
    RUSSIA: [A SEV, F BLA]
    TURKEY: [F ANK, F CON]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A SEV - RUM VIA, F BLA C A SEV - RUM]
        TURKEY: [F ANK - BLA, F CON S F ANK - BLA]
      results:
        RUSSIA: [succeeds, fails]
        TURKEY: [succeeds, succeeds]
      units:
        RUSSIA: [A RUM]
        TURKEY: [F BLA, F CON]
      dislodged:
        RUSSIA: [F BLA]
      retreats:
        F BLA: [ARM, BUL/EC, SEV]

- id: supported-swap-dislodges-nobody
  datc: 6.G.9, 4.A.3
  note: The stronger army goes by sea, so the weaker one slips past it.
  phase: S1901M
  units:
    ENGLAND: [A KIE]
    GERMANY: [A BER, A MUN, F BAL]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A KIE - BER]
        GERMANY: [A BER - KIE, F BAL C A BER - KIE, A MUN S A BER - KIE]
      results:
        ENGLAND: [succeeds]
        GERMANY: [succeeds, succeeds, succeeds]
      units:
        ENGLAND: [A BER]
        GERMANY: [A KIE, A MUN, F BAL]
      dislodged: {}

- id: supported-army-dislodges-by-land-explicit
  datc: 6.G.9, 4.A.3
  note: Without VIA it is a head-to-head, which the stronger army wins.
  rules: {adjacent_convoy: explicit}
  phase: S1901M
  units:
    ENGLAND: [A KIE]
    GERMANY: [A BER, A MUN, F BAL]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A KIE - BER]
        GERMANY: [A BER - KIE, F BAL C A BER - KIE, A MUN S A BER - KIE]
      results:
        ENGLAND: [fails]
        GERMANY: [succeeds, succeeds, succeeds]
      units:
        GERMANY: [A KIE, A MUN, F BAL]
      dislodged:
        ENGLAND: [A KIE]
      retreats:
        A KIE: [DEN, HOL, RUH]

- id: unit-dislodged-from-the-sea-still-bounces
  datc: 6.G.10, 4.A.7
  note: There is no head-to-head, so the dislodged army still keeps a third one out of Piedmont.
  phase: S1901M
  units:
    AUSTRIA: [A TYR]
    FRANCE: [A MAR]
    ITALY: [A BUR, A PIE, F LYO]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TYR - PIE]
        FRANCE: [A MAR - PIE]
        ITALY: [A PIE - MAR VIA, F LYO C A PIE - MAR, A BUR S A PIE - MAR]
      results:
        AUSTRIA: [fails]
        FRANCE: [fails]
        ITALY: [succeeds, succeeds, succeeds]
      units:
        AUSTRIA: [A TYR]
        ITALY: [A BUR, A MAR, F LYO]
      dislodged:
        FRANCE: [A MAR]
      retreats:
        A MAR: [GAS, SPA]

- id: convoy-to-a-neighbour-makes-a-paradox
  datc: 6.G.11, 4.A.2, 4.A.3
  note: Going by sea puts the army in a paradox. The convoy fails and the army does not walk.
  phase: S1901M
  units:
    AUSTRIA: [F TRI, F VEN]
    ITALY: [A APU, A ROM, F ADR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F VEN S F TRI - ADR, F TRI - ADR]
        ITALY: [A APU - VEN, F ADR C A APU - VEN, A ROM S A APU - VEN]
      results:
        AUSTRIA: [succeeds, succeeds]
        ITALY: [fails, fails, succeeds]
      units:
        AUSTRIA: [F ADR, F VEN]
        ITALY: [A APU, A ROM]
      dislodged:
        ITALY: [F ADR]
      retreats:
        F ADR: [ALB, ION]

- id: land-route-avoids-the-paradox-1971
  datc: 6.G.11, 4.A.3
  note: The army goes by land, dislodges the supporter and so saves its fleet.
  rules: "1971"
  phase: S1901M
  units:
    AUSTRIA: [F TRI, F VEN]
    ITALY: [A APU, A ROM, F ADR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F VEN S F TRI - ADR, F TRI - ADR]
        ITALY: [A APU - VEN, F ADR C A APU - VEN, A ROM S A APU - VEN]
      results:
        AUSTRIA: [fails, fails]
        ITALY: [succeeds, succeeds, succeeds]
      units:
        AUSTRIA: [F TRI]
        ITALY: [A ROM, A VEN, F ADR]
      dislodged:
        AUSTRIA: [F VEN]
      retreats:
        F VEN: []

- id: neighbours-swap-over-two-seas
  datc: 6.G.12
  note: Both armies go by sea, each with its own fleet.
  phase: S1901M
  units:
    GERMANY: [A DEN, F SKA]
    RUSSIA: [A SWE, F BAL]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A DEN - SWE VIA, F SKA C A DEN - SWE]
        RUSSIA: [A SWE - DEN VIA, F BAL C A SWE - DEN]
      results:
        GERMANY: [succeeds, succeeds]
        RUSSIA: [succeeds, succeeds]
      units:
        GERMANY: [A SWE, F SKA]
        RUSSIA: [A DEN, F BAL]
      dislodged: {}
      legal: [A DEN - SWE VIA, A DEN - SWE, F SKA C A SWE - DEN]

- id: convoy-does-not-cut-support-against-its-origin
  datc: 6.G.13, 4.A.4
  note: The attack counts as coming from Gascony, not from the sea, so the support against Gascony stands.
  phase: S1901M
  units:
    FRANCE: [A GAS, F MAO]
    GERMANY: [A BUR, A SPA]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A GAS - SPA VIA, F MAO C A GAS - SPA]
        GERMANY: [A SPA S A BUR - GAS, A BUR - GAS]
      results:
        FRANCE: [fails, succeeds]
        GERMANY: [succeeds, succeeds]
      units:
        FRANCE: [F MAO]
        GERMANY: [A GAS, A SPA]
      dislodged:
        FRANCE: [A GAS]
      retreats:
        A GAS: [BRE, MAR, PAR]

- id: convoy-cuts-that-support-by-dislodging
  datc: 6.G.13, 4.A.4
  note: A landing that dislodges the supporter does end the support, and the two moves to Gascony bounce.
  phase: S1901M
  units:
    FRANCE: [A GAS, A PAR, A POR, F MAO]
    GERMANY: [A BUR, A SPA]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A GAS - SPA VIA, F MAO C A GAS - SPA, A POR S A GAS - SPA, A PAR - GAS]
        GERMANY: [A SPA S A BUR - GAS, A BUR - GAS]
      results:
        FRANCE: [succeeds, succeeds, succeeds, fails]
        GERMANY: [fails, fails]
      units:
        FRANCE: [A PAR, A POR, A SPA, F MAO]
        GERMANY: [A BUR]
      dislodged:
        GERMANY: [A SPA]
      retreats:
        A SPA: [MAR]

- id: dislodged-passenger-still-bounces
  datc: 6.G.14, 4.A.7
  note: The dislodged army was going by sea, so it still bounces a fleet in its attacker's origin.
  phase: S1901M
  units:
    ITALY: [F AEG]
    RUSSIA: [A BUL, F BLA]
    TURKEY: [A CON, A GRE]
  steps:
    - phase: S1901M
      orders:
        ITALY: [F AEG - CON]
        RUSSIA: [A BUL - CON VIA, F BLA C A BUL - CON]
        TURKEY: [A CON - BUL, A GRE S A CON - BUL]
      results:
        ITALY: [fails]
        RUSSIA: [fails, succeeds]
        TURKEY: [succeeds, succeeds]
      units:
        ITALY: [F AEG]
        RUSSIA: [F BLA]
        TURKEY: [A BUL, A GRE]
      dislodged:
        RUSSIA: [A BUL]
      retreats:
        A BUL: [RUM, SER]

- id: dislodged-passenger-bounces-when-both-sail
  datc: 6.G.15, 4.A.7
  note: Both armies go by sea, and the one that is destroyed still keeps a third army out of Spain.
  phase: S1901M
  units:
    FRANCE: [A POR, A SPA, A TUN, F MAO]
    ITALY: [A NAF, F WES]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A SPA - NAF VIA, F MAO C A SPA - NAF, A TUN S A SPA - NAF, A POR - SPA]
        ITALY: [A NAF - SPA VIA, F WES C A NAF - SPA]
      results:
        FRANCE: [succeeds, succeeds, succeeds, fails]
        ITALY: [fails, succeeds]
      units:
        FRANCE: [A NAF, A POR, A TUN, F MAO]
        ITALY: [F WES]
      dislodged:
        ITALY: [A NAF]
      retreats:
        A NAF: []

- id: weaker-passenger-keeps-a-follower-out
  datc: 6.G.16
  note: The convoyed army is the weaker of the swapping pair, but still beats the follower to Livonia.
  phase: S1901M
  units:
    GERMANY: [A PRU, F BAL, F BOT]
    RUSSIA: [A LVN, A MOS, A SIL, A WAR]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A PRU - LVN VIA, F BAL C A PRU - LVN, F BOT S A PRU - LVN]
        RUSSIA: [A LVN - PRU, A WAR S A LVN - PRU, A SIL S A LVN - PRU, A MOS - LVN]
      results:
        GERMANY: [succeeds, succeeds, succeeds]
        RUSSIA: [succeeds, succeeds, succeeds, fails]
      units:
        GERMANY: [A LVN, F BAL, F BOT]
        RUSSIA: [A MOS, A PRU, A SIL, A WAR]
      dislodged: {}

- id: weaker-walker-keeps-a-follower-out
  datc: 6.G.17
  note: The army on land is the weaker of the swapping pair, but still beats the follower to Greece.
  phase: S1901M
  units:
    AUSTRIA: [A BUL, A GRE, A TRI, F ADR, F ION]
    TURKEY: [A ALB, F AEG]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A GRE - ALB VIA, F ION C A GRE - ALB, A TRI S A GRE - ALB, F ADR S A GRE - ALB, A BUL - GRE]
        TURKEY: [A ALB - GRE, F AEG S A ALB - GRE]
      results:
        AUSTRIA: [succeeds, succeeds, succeeds, succeeds, fails]
        TURKEY: [succeeds, succeeds]
      units:
        AUSTRIA: [A ALB, A BUL, A TRI, F ADR, F ION]
        TURKEY: [A GRE, F AEG]
      dislodged: {}

- id: double-sea-swap-keeps-a-follower-out
  datc: 6.G.18
  note: Both armies sail, and only the supported one enters Edinburgh.
  phase: S1901M
  units:
    ENGLAND: [A CLY, A EDI, A STP, A SWE, F NWG]
    RUSSIA: [A NWY, A YOR, F NTH]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A EDI - NWY VIA, F NWG C A EDI - NWY, A SWE S A EDI - NWY, A STP S A EDI - NWY, A CLY - EDI]
        RUSSIA: [A NWY - EDI VIA, F NTH C A NWY - EDI, A YOR S A NWY - EDI]
      results:
        ENGLAND: [succeeds, succeeds, succeeds, succeeds, fails]
        RUSSIA: [succeeds, succeeds, succeeds]
      units:
        ENGLAND: [A CLY, A NWY, A STP, A SWE, F NWG]
        RUSSIA: [A EDI, A YOR, F NTH]
      dislodged: {}

- id: swap-outlasts-an-attack-on-its-fleet-1971
  datc: 4.A.3
  note: The fleet holds, so the army goes by sea and two units of one power change places.
  rules: "1971"
  phase: S1901M
  units:
    FRANCE: [F ION]
    ITALY: [A ROM, A TUS, F TYS]
  steps:
    - phase: S1901M
      orders:
        ITALY: [A ROM - TUS, A TUS - ROM, F TYS C A ROM - TUS]
        FRANCE: [F ION - TYS]
      results:
        ITALY: [succeeds, succeeds, succeeds]
        FRANCE: [fails]
      units:
        FRANCE: [F ION]
        ITALY: [A ROM, A TUS, F TYS]
      dislodged: {}

- id: supported-swap-outlasts-an-attack-on-its-fleet-1971
  datc: 4.A.3
  note: The fleet holds, so there is no head-to-head battle and the weaker army moves too.
  rules: "1971"
  phase: S1901M
  units:
    FRANCE: [A NAF, F ION]
    ITALY: [A TUN, F WES]
    TURKEY: [F TYS]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A NAF - TUN, F ION S A NAF - TUN]
        ITALY: [A TUN - NAF, F WES C A NAF - TUN]
        TURKEY: [F TYS - WES]
      results:
        FRANCE: [succeeds, succeeds]
        ITALY: [succeeds, succeeds]
        TURKEY: [fails]
      units:
        FRANCE: [A TUN, F ION]
        ITALY: [A NAF, F WES]
        TURKEY: [F TYS]
      dislodged: {}

- id: equal-armies-swap-past-an-attack-on-the-fleet-1971
  datc: 4.A.3
  note: By land the two supported armies would stand off. The fleet holds, so they change places.
  rules: "1971"
  phase: S1901M
  units:
    AUSTRIA: [A APU]
    ITALY: [A TYR, A VEN, F ADR, F NAP]
    TURKEY: [F ION]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A APU - VEN]
        ITALY: [A VEN - APU, F ADR C A VEN - APU, F NAP S A VEN - APU, A TYR S A APU - VEN]
        TURKEY: [F ION - ADR]
      results:
        AUSTRIA: [succeeds]
        ITALY: [succeeds, succeeds, succeeds, succeeds]
        TURKEY: [fails]
      units:
        AUSTRIA: [A VEN]
        ITALY: [A APU, A TYR, F ADR, F NAP]
        TURKEY: [F ION]
      dislodged: {}

- id: broken-swap-is-a-head-to-head-battle-1971
  datc: 4.A.3, 4.A.7
  note: With its fleet dislodged the army walks and wins the battle, so the loser keeps nobody out of Albania.
  rules: "1971"
  phase: S1901M
  units:
    AUSTRIA: [A ALB, F AEG, F ION]
    ITALY: [F ADR]
    TURKEY: [F EAS, F GRE, F TYS]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A ALB - GRE, F ION C A ALB - GRE, F AEG S A ALB - GRE]
        TURKEY: [F GRE - ALB, F EAS - ION, F TYS S F EAS - ION]
        ITALY: [F ADR - ALB]
      results:
        AUSTRIA: [succeeds, fails, succeeds]
        TURKEY: [fails, succeeds, succeeds]
        ITALY: [succeeds]
      units:
        AUSTRIA: [A GRE, F AEG]
        ITALY: [F ALB]
        TURKEY: [F ION, F TYS]
      dislodged:
        AUSTRIA: [F ION]
        TURKEY: [F GRE]

- id: unit-dislodged-past-an-attacked-fleet-still-bounces-1971
  datc: 4.A.3, 4.A.7
  note: The fleet holds, so Prussia loses no head-to-head battle and still keeps Kiel out of Berlin.
  rules: "1971"
  phase: S1901M
  units:
    GERMANY: [A BER, A WAR, F BAL, F KIE]
    RUSSIA: [F BOT, F PRU]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A BER - PRU, F BAL C A BER - PRU, F KIE - BER, A WAR S A BER - PRU]
        RUSSIA: [F PRU - BER, F BOT - BAL]
      results:
        GERMANY: [succeeds, succeeds, fails, succeeds]
        RUSSIA: [fails, fails]
      units:
        GERMANY: [A PRU, A WAR, F BAL, F KIE]
        RUSSIA: [F BOT]
      dislodged:
        RUSSIA: [F PRU]

- id: via-needs-no-possible-convoy-1971
  datc: 4.A.3
  note: The 1971 rules have no VIA, so an army far from any fleet walks, and a fleet sails.
  rules: "1971"
  phase: S1901M
  units:
    FRANCE: [A PAR, F BRE]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A PAR - BUR VIA, F BRE - GAS VIA]
      results:
        FRANCE: [succeeds, succeeds]
      units:
        FRANCE: [A BUR, F GAS]
      dislodged: {}

- id: stranded-army-fights-no-head-to-head-battle
  datc: 4.A.3
  note: Once by sea, never by land. With its fleet lost the army holds with 1, and its support is no defence.
  phase: S1901M
  units:
    FRANCE: [A BEL, A RUH, F NTH]
    GERMANY: [A HOL, A PIC, F HEL, F SKA]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A BEL - HOL VIA, F NTH C A BEL - HOL, A RUH S A BEL - HOL]
        GERMANY: [A HOL - BEL, A PIC S A HOL - BEL, F HEL - NTH, F SKA S F HEL - NTH]
      results:
        FRANCE: [fails, fails, succeeds]
        GERMANY: [succeeds, succeeds, succeeds, succeeds]
      units:
        FRANCE: [A RUH]
        GERMANY: [A BEL, A PIC, F NTH, F SKA]
      dislodged:
        FRANCE: [A BEL, F NTH]

- id: fleet-with-via-has-no-fallback-datc2
  datc: 4.A.3
  note: Only an army falls back to the land. VIA on a fleet's move is illegal.
  rules: datc2
  phase: S1901M
  units:
    FRANCE: [F BRE]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [F BRE - GAS VIA]
      results:
        FRANCE: [illegal]
      units:
        FRANCE: [F BRE]
      dislodged: {}

- id: army-walks-when-its-neighbour-moves-elsewhere-1971
  datc: 4.A.3, 4.A.5
  note: Holland does not move the opposite way, so the attack comes by land and bars a retreat to Belgium.
  rules: "1971"
  phase: S1901M
  units:
    FRANCE: [A BEL, A RUH, F NTH]
    GERMANY: [A HOL, A KIE]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A BEL - HOL, F NTH C A BEL - HOL, A RUH S A BEL - HOL]
        GERMANY: [A HOL - KIE, A KIE H]
      results:
        FRANCE: [succeeds, succeeds, succeeds]
        GERMANY: [fails, succeeds]
      units:
        FRANCE: [A HOL, A RUH, F NTH]
        GERMANY: [A KIE]
      dislodged:
        GERMANY: [A HOL]
      retreats:
        A HOL: []

- id: via-without-a-chain-is-a-head-to-head-battle-1971
  datc: 4.A.3
  note: No convoy is ordered, so the army walks and wins the battle.
  rules: "1971"
  phase: S1901M
  units:
    FRANCE: [A BEL, A RUH]
    GERMANY: [A HOL]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A BEL - HOL VIA, A RUH S A BEL - HOL]
        GERMANY: [A HOL - BEL]
      results:
        FRANCE: [succeeds, succeeds]
        GERMANY: [fails]
      units:
        FRANCE: [A HOL, A RUH]
      dislodged:
        GERMANY: [A HOL]
