# Rings of moves, with and without convoys.
# Expected values are model-labelled from the rules. `datc` names the point checked, by its number in the
# Diplomacy Adjudicator Test Cases (v3.4) of Lucas B. Kruijswijk; the positions are our own.

- id: ring-of-four-powers-turns
  datc: 6.C.1
  note: Four armies of four powers each step into the next one's province.
  phase: S1901M
  units:
    AUSTRIA: [A BOH]
    GERMANY: [A SIL]
    RUSSIA: [A WAR]
    TURKEY: [A GAL]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BOH - SIL]
        GERMANY: [A SIL - WAR]
        RUSSIA: [A WAR - GAL]
        TURKEY: [A GAL - BOH]
      results:
        AUSTRIA: [succeeds]
        GERMANY: [succeeds]
        RUSSIA: [succeeds]
        TURKEY: [succeeds]
      units:
        AUSTRIA: [A SIL]
        GERMANY: [A WAR]
        RUSSIA: [A GAL]
        TURKEY: [A BOH]
      dislodged: {}

- id: supported-ring-dislodges-nobody
  datc: 6.C.2
  note: Support for one move in a ring does not dislodge the unit that is leaving.
  phase: S1901M
  units:
    ENGLAND: [F DEN, F NTH]
    FRANCE: [F HOL]
    GERMANY: [F HEL]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NTH - HEL, F DEN S F NTH - HEL]
        FRANCE: [F HOL - NTH]
        GERMANY: [F HEL - HOL]
      results:
        ENGLAND: [succeeds, succeeds]
        FRANCE: [succeeds]
        GERMANY: [succeeds]
      units:
        ENGLAND: [F DEN, F HEL]
        FRANCE: [F NTH]
        GERMANY: [F HOL]
      dislodged: {}

- id: outsider-stops-the-whole-ring
  datc: 6.C.3
  note: One bounce from outside holds up every move of the ring.
  phase: S1901M
  units:
    FRANCE: [A BRE, A BUR, A GAS, A PAR]
    ITALY: [A SPA]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A PAR - BUR, A BUR - GAS, A GAS - BRE, A BRE - PAR]
        ITALY: [A SPA - GAS]
      results:
        FRANCE: [fails, fails, fails, fails]
        ITALY: [fails]
      units:
        FRANCE: [A BRE, A BUR, A GAS, A PAR]
        ITALY: [A SPA]
      dislodged: {}

- id: supported-ring-beats-the-outsider
  datc: 6.C.2, 6.C.3
  note: The contested move of the ring is supported, so the ring turns.
  phase: S1901M
  units:
    FRANCE: [A BRE, A BUR, A GAS, A MAR, A PAR]
    ITALY: [A SPA]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A PAR - BUR, A BUR - GAS, A GAS - BRE, A BRE - PAR, A MAR S A BUR - GAS]
        ITALY: [A SPA - GAS]
      results:
        FRANCE: [succeeds, succeeds, succeeds, succeeds, succeeds]
        ITALY: [fails]
      units:
        FRANCE: [A BRE, A BUR, A GAS, A MAR, A PAR]
        ITALY: [A SPA]
      dislodged: {}

- id: strong-outsider-breaks-into-the-ring
  datc: 6.C.3
  note: A supported outsider stops the ring and dislodges the member it attacks.
  phase: S1901M
  units:
    AUSTRIA: [A BUD, A TRI, A VIE]
    ITALY: [A VEN, F ADR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A VIE - BUD, A BUD - TRI, A TRI - VIE]
        ITALY: [A VEN - TRI, F ADR S A VEN - TRI]
      results:
        AUSTRIA: [fails, fails, fails]
        ITALY: [succeeds, succeeds]
      units:
        AUSTRIA: [A BUD, A VIE]
        ITALY: [A TRI, F ADR]
      dislodged:
        AUSTRIA: [A TRI]
      retreats:
        A TRI: [ALB, SER, TYR]

- id: ring-turns-when-its-convoy-survives
  datc: 6.C.4
  note: The attack on the convoying fleet is too weak, so the ring with a sea crossing turns.
  phase: S1901M
  units:
    GERMANY: [A BER, A KIE, F BAL]
    RUSSIA: [A LVN, A PRU, F SWE]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A KIE - LVN VIA, F BAL C A KIE - LVN, A BER - KIE]
        RUSSIA: [A LVN - PRU, A PRU - BER, F SWE - BAL]
      results:
        GERMANY: [succeeds, succeeds, succeeds]
        RUSSIA: [succeeds, succeeds, fails]
      units:
        GERMANY: [A KIE, A LVN, F BAL]
        RUSSIA: [A BER, A PRU, F SWE]
      dislodged: {}

- id: ring-stops-when-its-convoy-is-lost
  datc: 6.C.5
  note: The convoying fleet is dislodged, and no member of the ring moves.
  phase: S1901M
  units:
    GERMANY: [A BER, A KIE, F BAL]
    RUSSIA: [A LVN, A PRU, F BOT, F SWE]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A KIE - LVN VIA, F BAL C A KIE - LVN, A BER - KIE]
        RUSSIA: [A LVN - PRU, A PRU - BER, F SWE - BAL, F BOT S F SWE - BAL]
      results:
        GERMANY: [fails, fails, fails]
        RUSSIA: [fails, fails, succeeds, succeeds]
      units:
        GERMANY: [A BER, A KIE]
        RUSSIA: [A LVN, A PRU, F BAL, F BOT]
      dislodged:
        GERMANY: [F BAL]
      retreats:
        F BAL: [DEN]

- id: ring-waits-for-a-second-convoy
  datc: 6.C.4, 6.C.5
  note: A second convoy cuts the support against the ring's fleet, and only then can the ring turn.
  phase: S1901M
  units:
    ENGLAND: [A YOR, F NTH]
    GERMANY: [A BER, A KIE, F BAL]
    RUSSIA: [A LVN, A PRU, F DEN, F SWE]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A YOR - DEN VIA, F NTH C A YOR - DEN]
        GERMANY: [A KIE - LVN VIA, F BAL C A KIE - LVN, A BER - KIE]
        RUSSIA: [A LVN - PRU, A PRU - BER, F SWE - BAL, F DEN S F SWE - BAL]
      results:
        ENGLAND: [fails, succeeds]
        GERMANY: [succeeds, succeeds, succeeds]
        RUSSIA: [succeeds, succeeds, fails, fails]
      units:
        ENGLAND: [A YOR, F NTH]
        GERMANY: [A KIE, A LVN, F BAL]
        RUSSIA: [A BER, A PRU, F DEN, F SWE]
      dislodged: {}

- id: armies-swap-over-separate-seas
  datc: 6.C.6
  note: Two armies trade places by sea, one over a longer chain than the other.
  phase: S1901M
  units:
    FRANCE: [A SPA, F LYO]
    ITALY: [A TUS, F TYS, F WES]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A SPA - TUS VIA, F LYO C A SPA - TUS]
        ITALY: [A TUS - SPA VIA, F TYS C A TUS - SPA, F WES C A TUS - SPA]
      results:
        FRANCE: [succeeds, succeeds]
        ITALY: [succeeds, succeeds, succeeds]
      units:
        FRANCE: [A TUS, F LYO]
        ITALY: [A SPA, F TYS, F WES]
      dislodged: {}

- id: bounce-at-one-end-stops-a-sea-swap
  datc: 6.C.7
  note: A third army contests Tuscany, so neither convoyed army moves.
  phase: S1901M
  units:
    AUSTRIA: [A VEN]
    FRANCE: [A SPA, F LYO]
    ITALY: [A TUS, F TYS, F WES]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A VEN - TUS]
        FRANCE: [A SPA - TUS VIA, F LYO C A SPA - TUS]
        ITALY: [A TUS - SPA VIA, F TYS C A TUS - SPA, F WES C A TUS - SPA]
      results:
        AUSTRIA: [fails]
        FRANCE: [fails, succeeds]
        ITALY: [fails, succeeds, succeeds]
      units:
        AUSTRIA: [A VEN]
        FRANCE: [A SPA, F LYO]
        ITALY: [A TUS, F TYS, F WES]
      dislodged: {}

- id: ring-of-three-convoys-turns
  datc: 6.C.6
  note: Every move of this ring goes by sea.
  phase: S1901M
  units:
    ENGLAND: [A LON, F NTH]
    FRANCE: [A BRE, F ENG]
    RUSSIA: [A NWY, F MAO, F NAO, F NWG]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A LON - NWY VIA, F NTH C A LON - NWY]
        FRANCE: [A BRE - LON VIA, F ENG C A BRE - LON]
        RUSSIA: [A NWY - BRE VIA, F NWG C A NWY - BRE, F NAO C A NWY - BRE, F MAO C A NWY - BRE]
      results:
        ENGLAND: [succeeds, succeeds]
        FRANCE: [succeeds, succeeds]
        RUSSIA: [succeeds, succeeds, succeeds, succeeds]
      units:
        ENGLAND: [A NWY, F NTH]
        FRANCE: [A LON, F ENG]
        RUSSIA: [A BRE, F MAO, F NAO, F NWG]
      dislodged: {}

- id: stalled-ring-allows-no-self-dislodgement
  datc: 6.C.8
  note: When the ring stalls, a supported member cannot push out the friendly army ahead of it.
  phase: S1901M
  units:
    FRANCE: [A BUR]
    GERMANY: [A BEL, A HOL, A RUH]
    RUSSIA: [A KIE]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A BUR - RUH]
        GERMANY: [A RUH - BEL, A BEL - BUR, A HOL S A RUH - BEL]
        RUSSIA: [A KIE - RUH]
      results:
        FRANCE: [fails]
        GERMANY: [fails, fails, succeeds]
        RUSSIA: [fails]
      units:
        FRANCE: [A BUR]
        GERMANY: [A BEL, A HOL, A RUH]
        RUSSIA: [A KIE]
      dislodged: {}

- id: stalled-ring-allows-no-help-against-own-unit
  datc: 6.C.9
  note: When the ring stalls, Italy's support does not help a foreign member dislodge an Italian army.
  phase: S1901M
  units:
    AUSTRIA: [A TYR]
    FRANCE: [A PIE]
    GERMANY: [A MUN]
    ITALY: [A ROM, A VEN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TYR - VEN]
        FRANCE: [A PIE - TYR]
        GERMANY: [A MUN - TYR]
        ITALY: [A VEN - PIE, A ROM S A TYR - VEN]
      results:
        AUSTRIA: [fails]
        FRANCE: [fails]
        GERMANY: [fails]
        ITALY: [fails, succeeds]
      units:
        AUSTRIA: [A TYR]
        FRANCE: [A PIE]
        GERMANY: [A MUN]
        ITALY: [A ROM, A VEN]
      dislodged: {}

- id: ring-of-thirty-turns
  datc: 6.C.1
  note: A ring around the whole continent turns, and is long enough to expose exponential evaluation.
  phase: S1901M
  units:
    AUSTRIA: [A APU, A NAP, A ROM, A TUS, A VEN]
    FRANCE: [A BEL, A HOL, A KIE, A PAR, A PIC]
    GERMANY: [A BER, A LVN, A MOS, A PRU, A STP]
    ITALY: [A BRE, A GAS, A MAR, A PIE, A SPA]
    RUSSIA: [A ANK, A ARM, A SEV, A SMY, A SYR]
    TURKEY: [A ALB, A BUL, A CON, A GRE, A TRI]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A VEN - APU, A APU - NAP, A NAP - ROM, A ROM - TUS, A TUS - PIE]
        FRANCE: [A PAR - PIC, A PIC - BEL, A BEL - HOL, A HOL - KIE, A KIE - BER]
        GERMANY: [A BER - PRU, A PRU - LVN, A LVN - STP, A STP - MOS, A MOS - SEV]
        ITALY: [A PIE - MAR, A MAR - SPA, A SPA - GAS, A GAS - BRE, A BRE - PAR]
        RUSSIA: [A SEV - ARM, A ARM - SYR, A SYR - SMY, A SMY - ANK, A ANK - CON]
        TURKEY: [A CON - BUL, A BUL - GRE, A GRE - ALB, A ALB - TRI, A TRI - VEN]
      results:
        AUSTRIA: [succeeds, succeeds, succeeds, succeeds, succeeds]
        FRANCE: [succeeds, succeeds, succeeds, succeeds, succeeds]
        GERMANY: [succeeds, succeeds, succeeds, succeeds, succeeds]
        ITALY: [succeeds, succeeds, succeeds, succeeds, succeeds]
        RUSSIA: [succeeds, succeeds, succeeds, succeeds, succeeds]
        TURKEY: [succeeds, succeeds, succeeds, succeeds, succeeds]
      units:
        AUSTRIA: [A APU, A NAP, A PIE, A ROM, A TUS]
        FRANCE: [A BEL, A BER, A HOL, A KIE, A PIC]
        GERMANY: [A LVN, A MOS, A PRU, A SEV, A STP]
        ITALY: [A BRE, A GAS, A MAR, A PAR, A SPA]
        RUSSIA: [A ANK, A ARM, A CON, A SMY, A SYR]
        TURKEY: [A ALB, A BUL, A GRE, A TRI, A VEN]
      dislodged: {}

- id: ring-of-thirty-stalls
  datc: 6.C.3
  note: One bounce in Paris holds up a ring of thirty armies.
  phase: S1901M
  units:
    AUSTRIA: [A APU, A NAP, A ROM, A TUS, A VEN]
    ENGLAND: [A BUR]
    FRANCE: [A BEL, A HOL, A KIE, A PAR, A PIC]
    GERMANY: [A BER, A LVN, A MOS, A PRU, A STP]
    ITALY: [A BRE, A GAS, A MAR, A PIE, A SPA]
    RUSSIA: [A ANK, A ARM, A SEV, A SMY, A SYR]
    TURKEY: [A ALB, A BUL, A CON, A GRE, A TRI]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A VEN - APU, A APU - NAP, A NAP - ROM, A ROM - TUS, A TUS - PIE]
        ENGLAND: [A BUR - PAR]
        FRANCE: [A PAR - PIC, A PIC - BEL, A BEL - HOL, A HOL - KIE, A KIE - BER]
        GERMANY: [A BER - PRU, A PRU - LVN, A LVN - STP, A STP - MOS, A MOS - SEV]
        ITALY: [A PIE - MAR, A MAR - SPA, A SPA - GAS, A GAS - BRE, A BRE - PAR]
        RUSSIA: [A SEV - ARM, A ARM - SYR, A SYR - SMY, A SMY - ANK, A ANK - CON]
        TURKEY: [A CON - BUL, A BUL - GRE, A GRE - ALB, A ALB - TRI, A TRI - VEN]
      results:
        AUSTRIA: [fails, fails, fails, fails, fails]
        ENGLAND: [fails]
        FRANCE: [fails, fails, fails, fails, fails]
        GERMANY: [fails, fails, fails, fails, fails]
        ITALY: [fails, fails, fails, fails, fails]
        RUSSIA: [fails, fails, fails, fails, fails]
        TURKEY: [fails, fails, fails, fails, fails]
      units:
        AUSTRIA: [A APU, A NAP, A ROM, A TUS, A VEN]
        ENGLAND: [A BUR]
        FRANCE: [A BEL, A HOL, A KIE, A PAR, A PIC]
        GERMANY: [A BER, A LVN, A MOS, A PRU, A STP]
        ITALY: [A BRE, A GAS, A MAR, A PIE, A SPA]
        RUSSIA: [A ANK, A ARM, A SEV, A SMY, A SYR]
        TURKEY: [A ALB, A BUL, A CON, A GRE, A TRI]
      dislodged: {}
