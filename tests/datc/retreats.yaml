# Where a dislodged unit may go, and which orders a retreat phase accepts.
# Expected values are model-labelled from the rules. `datc` names the point checked, by its number in the
# Diplomacy Adjudicator Test Cases (v3.4) of Lucas B. Kruijswijk; the positions are our own.

- id: retreat-cannot-be-supported
  datc: 6.H.1
  note: The support is illegal, and both armies that retreat to Silesia disband.
  phase: S1901M
  units:
    AUSTRIA: [A GAL, A UKR]
    FRANCE: [A BUR, A RUH]
    GERMANY: [A BER, A MUN]
    RUSSIA: [A WAR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A GAL - WAR, A UKR S A GAL - WAR]
        FRANCE: [A BUR - MUN, A RUH S A BUR - MUN]
        GERMANY: [A MUN H, A BER H]
        RUSSIA: [A WAR H]
      results:
        AUSTRIA: [succeeds, succeeds]
        FRANCE: [succeeds, succeeds]
        GERMANY: [fails, succeeds]
        RUSSIA: [fails]
      units:
        AUSTRIA: [A UKR, A WAR]
        FRANCE: [A MUN, A RUH]
        GERMANY: [A BER]
      dislodged:
        GERMANY: [A MUN]
        RUSSIA: [A WAR]
      retreats:
        A MUN: [BOH, KIE, SIL, TYR]
        A WAR: [LVN, MOS, PRU, SIL]
    - phase: S1901R
      orders:
        GERMANY: [A MUN R SIL, A BER S A MUN - SIL]
        RUSSIA: [A WAR R SIL]
      results:
        GERMANY: [fails, illegal]
        RUSSIA: [fails]
      units:
        AUSTRIA: [A UKR, A WAR]
        FRANCE: [A MUN, A RUH]
        GERMANY: [A BER]

- id: dislodged-unit-cannot-support
  datc: 6.H.2
  note: A dislodged fleet that orders a support has no legal order and disbands, as do the two that clash.
  phase: S1901M
  units:
    AUSTRIA: [A ALB, A SER]
    FRANCE: [A APU, A NAF, A ROM, F WES]
    ITALY: [F NAP, F TUN]
    TURKEY: [F GRE]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER - GRE, A ALB S A SER - GRE]
        FRANCE: [A ROM - NAP, A APU S A ROM - NAP, F WES - TUN, A NAF S F WES - TUN]
        ITALY: [F NAP H, F TUN H]
        TURKEY: [F GRE H]
      results:
        AUSTRIA: [succeeds, succeeds]
        FRANCE: [succeeds, succeeds, succeeds, succeeds]
        ITALY: [fails, fails]
        TURKEY: [fails]
      units:
        AUSTRIA: [A ALB, A GRE]
        FRANCE: [A APU, A NAF, A NAP, F TUN]
      dislodged:
        ITALY: [F NAP, F TUN]
        TURKEY: [F GRE]
      retreats:
        F GRE: [AEG, BUL/SC, ION]
        F NAP: [ION, TYS]
        F TUN: [ION, TYS]
    - phase: S1901R
      orders:
        ITALY: [F NAP R ION, F TUN S F NAP - ION]
        TURKEY: [F GRE R ION]
      results:
        ITALY: [fails, illegal]
        TURKEY: [fails]
      units:
        AUSTRIA: [A ALB, A GRE]
        FRANCE: [A APU, A NAF, A NAP, F TUN]

- id: retreat-cannot-be-convoyed
  datc: 6.H.3, 6.H.13
  note: A fleet lies ready, but the army can retreat only over a land border.
  phase: S1901M
  units:
    AUSTRIA: [A BUD, A SER]
    RUSSIA: [A RUM, F BLA]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BUD - RUM, A SER S A BUD - RUM]
        RUSSIA: [A RUM H, F BLA H]
      results:
        AUSTRIA: [succeeds, succeeds]
        RUSSIA: [fails, succeeds]
      units:
        AUSTRIA: [A RUM, A SER]
        RUSSIA: [F BLA]
      dislodged:
        RUSSIA: [A RUM]
      retreats:
        A RUM: [BUL, GAL, SEV, UKR]
    - phase: S1901R
      orders:
        RUSSIA: [A RUM R ANK, F BLA C A RUM - ANK]
      results:
        RUSSIA: [illegal, illegal]
      units:
        AUSTRIA: [A RUM, A SER]
        RUSSIA: [F BLA]
      illegal: [A RUM R ANK, F BLA C A RUM - ANK]

- id: only-dislodged-units-take-orders
  datc: 6.H.4
  note: Units that were not dislodged can neither move nor disband, and do not block the retreat.
  phase: S1901M
  units:
    FRANCE: [A BRE, A MAR, A POR]
    ITALY: [A PIE, F LYO]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A MAR H, A BRE H, A POR H]
        ITALY: [A PIE - MAR, F LYO S A PIE - MAR]
      results:
        FRANCE: [fails, succeeds, succeeds]
        ITALY: [succeeds, succeeds]
      units:
        FRANCE: [A BRE, A POR]
        ITALY: [A MAR, F LYO]
      dislodged:
        FRANCE: [A MAR]
      retreats:
        A MAR: [BUR, GAS, SPA]
    - phase: S1901R
      orders:
        FRANCE: [A MAR R GAS, A BRE R GAS, A POR D]
      results:
        FRANCE: [succeeds, illegal, illegal]
      units:
        FRANCE: [A BRE, A GAS, A POR]
        ITALY: [A MAR, F LYO]
      legal: [A MAR R GAS, A MAR R SPA, A MAR D]
      illegal: [A BRE R GAS, A POR D, A MAR H]

- id: no-retreat-to-the-attackers-origin
  datc: 6.H.5
  note: The attacker's province is empty but closed, and the illegal retreat costs the army.
  phase: S1901M
  units:
    RUSSIA: [A MOS]
    TURKEY: [A SEV, A UKR]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A MOS H]
        TURKEY: [A SEV - MOS, A UKR S A SEV - MOS]
      results:
        RUSSIA: [fails]
        TURKEY: [succeeds, succeeds]
      units:
        TURKEY: [A MOS, A UKR]
      dislodged:
        RUSSIA: [A MOS]
      retreats:
        A MOS: [LVN, STP, WAR]
    - phase: S1901R
      orders:
        RUSSIA: [A MOS R SEV]
      results:
        RUSSIA: [illegal]
      units:
        TURKEY: [A MOS, A UKR]
      illegal: [A MOS R SEV]

- id: no-retreat-to-a-standoff
  datc: 6.H.6
  note: Two fleets bounced in the Irish Sea, which closes it to the retreat.
  phase: S1901M
  units:
    ENGLAND: [F LVP, F WAL]
    FRANCE: [A YOR, F ENG, F MAO]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F WAL H, F LVP - IRI]
        FRANCE: [F ENG - WAL, A YOR S F ENG - WAL, F MAO - IRI]
      results:
        ENGLAND: [fails, fails]
        FRANCE: [succeeds, succeeds, fails]
      units:
        ENGLAND: [F LVP]
        FRANCE: [A YOR, F MAO, F WAL]
      dislodged:
        ENGLAND: [F WAL]
      retreats:
        F WAL: [LON]
    - phase: S1901R
      orders:
        ENGLAND: [F WAL R IRI]
      results:
        ENGLAND: [illegal]
      units:
        ENGLAND: [F LVP]
        FRANCE: [A YOR, F MAO, F WAL]
      legal: [F WAL R LON]
      illegal: [F WAL R IRI]

- id: occupied-province-is-no-retreat
  datc: 4.E.1, 4.D.3
  note: A province entered this turn is closed and one left this turn is open. The first legal retreat counts.
  phase: S1901M
  units:
    AUSTRIA: [A BUD, A SER, A VIE]
    TURKEY: [A BUL, A GRE]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER H, A BUD - GAL, A VIE - TRI]
        TURKEY: [A BUL - SER, A GRE S A BUL - SER]
      results:
        AUSTRIA: [fails, succeeds, succeeds]
        TURKEY: [succeeds, succeeds]
      units:
        AUSTRIA: [A GAL, A TRI]
        TURKEY: [A GRE, A SER]
      dislodged:
        AUSTRIA: [A SER]
      retreats:
        A SER: [ALB, BUD, RUM]
    - phase: S1901R
      orders:
        AUSTRIA: [A SER R TRI, A SER R BUD, A SER R ALB]
      results:
        AUSTRIA: [illegal, succeeds, illegal]
      units:
        AUSTRIA: [A BUD, A GAL, A TRI]
        TURKEY: [A GRE, A SER]

- id: own-retreats-to-one-province-both-disband
  datc: 6.H.7
  note: Two units of one power retreat to Finland, and both are lost.
  phase: S1901M
  units:
    ENGLAND: [A NWY, F BAR]
    GERMANY: [A DEN, F BAL]
    RUSSIA: [A STP, F SWE]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F BAR - STP/NC, A NWY S F BAR - STP/NC]
        GERMANY: [F BAL - SWE, A DEN S F BAL - SWE]
        RUSSIA: [F SWE H, A STP H]
      results:
        ENGLAND: [succeeds, succeeds]
        GERMANY: [succeeds, succeeds]
        RUSSIA: [fails, fails]
      units:
        ENGLAND: [A NWY, F STP/NC]
        GERMANY: [A DEN, F SWE]
      dislodged:
        RUSSIA: [A STP, F SWE]
      retreats:
        A STP: [FIN, LVN, MOS]
        F SWE: [BOT, FIN, SKA]
    - phase: S1901R
      orders:
        RUSSIA: [F SWE R FIN, A STP R FIN]
      results:
        RUSSIA: [fails, fails]
      units:
        ENGLAND: [A NWY, F STP/NC]
        GERMANY: [A DEN, F SWE]

- id: three-retreats-to-one-province-all-disband
  datc: 6.H.8
  note: Three powers retreat to Galicia, and none gets in.
  phase: S1901M
  units:
    AUSTRIA: [A VIE]
    GERMANY: [A WAR]
    ITALY: [A TRI, A TYR]
    RUSSIA: [A LVN, A MOS, A SEV, F BLA]
    TURKEY: [A RUM]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A VIE H]
        GERMANY: [A WAR H]
        ITALY: [A TYR - VIE, A TRI S A TYR - VIE]
        RUSSIA: [A MOS - WAR, A LVN S A MOS - WAR, A SEV - RUM, F BLA S A SEV - RUM]
        TURKEY: [A RUM H]
      results:
        AUSTRIA: [fails]
        GERMANY: [fails]
        ITALY: [succeeds, succeeds]
        RUSSIA: [succeeds, succeeds, succeeds, succeeds]
        TURKEY: [fails]
      units:
        ITALY: [A TRI, A VIE]
        RUSSIA: [A LVN, A RUM, A WAR, F BLA]
      dislodged:
        AUSTRIA: [A VIE]
        GERMANY: [A WAR]
        TURKEY: [A RUM]
      retreats:
        A RUM: [BUD, BUL, GAL, SER, UKR]
        A VIE: [BOH, BUD, GAL]
        A WAR: [GAL, PRU, SIL, UKR]
    - phase: S1901R
      orders:
        AUSTRIA: [A VIE R GAL]
        GERMANY: [A WAR R GAL]
        TURKEY: [A RUM R GAL]
      results:
        AUSTRIA: [fails]
        GERMANY: [fails]
        TURKEY: [fails]
      units:
        ITALY: [A TRI, A VIE]
        RUSSIA: [A LVN, A RUM, A WAR, F BLA]

- id: head-to-head-loser-contests-nothing
  datc: 6.H.9
  note: The loser's move leaves Tyrolia open to another unit's retreat, though not to its own.
  phase: S1901M
  units:
    AUSTRIA: [A TYR, A VIE, F ADR]
    ITALY: [A VEN]
    RUSSIA: [A BUD, A GAL]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TYR - VEN, F ADR S A TYR - VEN, A VIE H]
        ITALY: [A VEN - TYR]
        RUSSIA: [A GAL - VIE, A BUD S A GAL - VIE]
      results:
        AUSTRIA: [succeeds, succeeds, fails]
        ITALY: [fails]
        RUSSIA: [succeeds, succeeds]
      units:
        AUSTRIA: [A VEN, F ADR]
        RUSSIA: [A BUD, A VIE]
      dislodged:
        AUSTRIA: [A VIE]
        ITALY: [A VEN]
      retreats:
        A VEN: [APU, PIE, ROM, TRI, TUS]
        A VIE: [BOH, TRI, TYR]
    - phase: S1901R
      orders:
        AUSTRIA: [A VIE R TYR]
        ITALY: [A VEN D]
      results:
        AUSTRIA: [succeeds]
        ITALY: [succeeds]
      units:
        AUSTRIA: [A TYR, A VEN, F ADR]
        RUSSIA: [A BUD, A VIE]

- id: illegal-retreat-blocks-nobody
  datc: 6.H.10
  note: Gascony is closed only to the army attacked from there, so the other retreat succeeds.
  phase: S1901M
  units:
    ENGLAND: [A BRE]
    FRANCE: [A GAS, A PAR]
    GERMANY: [A MAR, A POR]
    ITALY: [A SPA]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A BRE H]
        FRANCE: [A GAS - BRE, A PAR S A GAS - BRE]
        GERMANY: [A MAR - SPA, A POR S A MAR - SPA]
        ITALY: [A SPA H]
      results:
        ENGLAND: [fails]
        FRANCE: [succeeds, succeeds]
        GERMANY: [succeeds, succeeds]
        ITALY: [fails]
      units:
        FRANCE: [A BRE, A PAR]
        GERMANY: [A POR, A SPA]
      dislodged:
        ENGLAND: [A BRE]
        ITALY: [A SPA]
      retreats:
        A BRE: [PIC]
        A SPA: [GAS]
    - phase: S1901R
      orders:
        ENGLAND: [A BRE R GAS]
        ITALY: [A SPA R GAS]
      results:
        ENGLAND: [illegal]
        ITALY: [succeeds]
      units:
        FRANCE: [A BRE, A PAR]
        GERMANY: [A POR, A SPA]
        ITALY: [A GAS]

- id: retreat-to-a-convoyed-attackers-origin
  datc: 6.H.11, 4.A.5
  note: The attacker came by sea, so the army can retreat to the province it left.
  phase: S1901M
  units:
    RUSSIA: [A SYR]
    TURKEY: [A ARM, A SMY, F EAS]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A SYR H]
        TURKEY: [A SMY - SYR VIA, F EAS C A SMY - SYR, A ARM S A SMY - SYR]
      results:
        RUSSIA: [fails]
        TURKEY: [succeeds, succeeds, succeeds]
      units:
        TURKEY: [A ARM, A SYR, F EAS]
      dislodged:
        RUSSIA: [A SYR]
      retreats:
        A SYR: [SMY]
    - phase: S1901R
      orders:
        RUSSIA: [A SYR R SMY]
      results:
        RUSSIA: [succeeds]
      units:
        RUSSIA: [A SMY]
        TURKEY: [A ARM, A SYR, F EAS]

- id: attacker-walks-and-closes-its-origin-1971
  datc: 6.H.11, 4.A.3, 4.A.5
  note: The attacker goes by land in 1971, which leaves the army no retreat.
  rules: "1971"
  phase: S1901M
  units:
    RUSSIA: [A SYR]
    TURKEY: [A ARM, A SMY, F EAS]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A SYR H]
        TURKEY: [A SMY - SYR VIA, F EAS C A SMY - SYR, A ARM S A SMY - SYR]
      results:
        RUSSIA: [fails]
        TURKEY: [succeeds, succeeds, succeeds]
      units:
        TURKEY: [A ARM, A SYR, F EAS]
      dislodged:
        RUSSIA: [A SYR]
      retreats:
        A SYR: []

- id: stranded-army-retreats-to-its-destination
  datc: 6.H.12, 4.A.5
  note: The army's convoy is broken and its attacker's is not, so it can reach Kiel by retreating.
  phase: S1901M
  units:
    ENGLAND: [F HOL, F NTH]
    GERMANY: [A DEN, F HEL]
    RUSSIA: [A KIE, A SWE, F BAL]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NTH - HEL, F HOL S F NTH - HEL]
        GERMANY: [A DEN - KIE VIA, F HEL C A DEN - KIE]
        RUSSIA: [A KIE - DEN VIA, F BAL C A KIE - DEN, A SWE S A KIE - DEN]
      results:
        ENGLAND: [succeeds, succeeds]
        GERMANY: [fails, fails]
        RUSSIA: [succeeds, succeeds, succeeds]
      units:
        ENGLAND: [F HEL, F HOL]
        RUSSIA: [A DEN, A SWE, F BAL]
      dislodged:
        GERMANY: [A DEN, F HEL]
      retreats:
        A DEN: [KIE]
        F HEL: [KIE]
    - phase: S1901R
      orders:
        GERMANY: [A DEN R KIE, F HEL D]
      results:
        GERMANY: [succeeds, succeeds]
      units:
        ENGLAND: [F HEL, F HOL]
        GERMANY: [A KIE]
        RUSSIA: [A DEN, A SWE, F BAL]

- id: movement-support-does-not-reach-the-retreat
  datc: 6.H.14
  note: A support into Albania from the movement phase does not help the later retreat there.
  phase: S1901M
  units:
    AUSTRIA: [A TRI, F ADR]
    ITALY: [A TYR, A VEN, F AEG, F ION]
    TURKEY: [A GRE]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TRI H, F ADR S A TRI - ALB]
        ITALY: [A VEN - TRI, A TYR S A VEN - TRI, F ION - GRE, F AEG S F ION - GRE]
        TURKEY: [A GRE H]
      results:
        AUSTRIA: [fails, invalid]
        ITALY: [succeeds, succeeds, succeeds, succeeds]
        TURKEY: [fails]
      units:
        AUSTRIA: [F ADR]
        ITALY: [A TRI, A TYR, F AEG, F GRE]
      dislodged:
        AUSTRIA: [A TRI]
        TURKEY: [A GRE]
      retreats:
        A GRE: [ALB, BUL, SER]
        A TRI: [ALB, BUD, SER, VIE]
    - phase: S1901R
      orders:
        AUSTRIA: [A TRI R ALB]
        TURKEY: [A GRE R ALB]
      results:
        AUSTRIA: [fails]
        TURKEY: [fails]
      units:
        AUSTRIA: [F ADR]
        ITALY: [A TRI, A TYR, F AEG, F GRE]

- id: attackers-origin-is-closed-on-both-coasts
  datc: 6.H.15
  note: The attacker left the north coast of Spain, and the south coast is closed as well.
  phase: S1901M
  units:
    ENGLAND: [F MAO]
    FRANCE: [F BRE, F SPA/NC]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F MAO H]
        FRANCE: [F SPA/NC - MAO, F BRE S F SPA/NC - MAO]
      results:
        ENGLAND: [fails]
        FRANCE: [succeeds, succeeds]
      units:
        FRANCE: [F BRE, F MAO]
      dislodged:
        ENGLAND: [F MAO]
      retreats:
        F MAO: [ENG, GAS, IRI, NAF, NAO, POR, WES]
    - phase: S1901R
      orders:
        ENGLAND: [F MAO R SPA/SC]
      results:
        ENGLAND: [illegal]
      units:
        FRANCE: [F BRE, F MAO]
      illegal: [F MAO R SPA/SC, F MAO R SPA/NC]

- id: other-coast-of-the-attackers-origin-saves-no-fleet
  datc: 6.H.16
  note: The only empty neighbour is Bulgaria, which the attacker left by its other coast, so the fleet is destroyed.
  phase: S1901M
  units:
    ITALY: [A SMY, F AEG, F BUL/SC]
    RUSSIA: [F CON]
    TURKEY: [A ANK, F BLA]
  steps:
    - phase: S1901M
      orders:
        ITALY: [F BUL/SC - CON, A SMY S F BUL/SC - CON]
        RUSSIA: [F CON H]
      results:
        ITALY: [succeeds, succeeds]
        RUSSIA: [fails]
      units:
        ITALY: [A SMY, F AEG, F CON]
        TURKEY: [A ANK, F BLA]
      dislodged:
        RUSSIA: [F CON]
      retreats:
        F CON: []

- id: standoff-closes-both-coasts
  datc: 6.H.17
  note: A bounce on the south coast of St. Petersburg closes the north coast too.
  phase: S1901M
  units:
    ENGLAND: [F NWG, F NWY]
    GERMANY: [F BOT]
    RUSSIA: [F BAR, F LVN]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NWG - BAR, F NWY S F NWG - BAR]
        GERMANY: [F BOT - STP/SC]
        RUSSIA: [F LVN - STP/SC, F BAR H]
      results:
        ENGLAND: [succeeds, succeeds]
        GERMANY: [fails]
        RUSSIA: [fails, fails]
      units:
        ENGLAND: [F BAR, F NWY]
        GERMANY: [F BOT]
        RUSSIA: [F LVN]
      dislodged:
        RUSSIA: [F BAR]
      retreats:
        F BAR: []

- id: retreats-to-different-coasts-clash
  datc: 6.H.7
  note: Two fleets retreat to different coasts of Bulgaria, and both disband.
  phase: S1901M
  units:
    AUSTRIA: [A ALB, A BUD, A GAL, A SER]
    ITALY: [F GRE]
    RUSSIA: [F RUM]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BUD - RUM, A GAL S A BUD - RUM, A ALB - GRE, A SER S A ALB - GRE]
        ITALY: [F GRE H]
        RUSSIA: [F RUM H]
      results:
        AUSTRIA: [succeeds, succeeds, succeeds, succeeds]
        ITALY: [fails]
        RUSSIA: [fails]
      units:
        AUSTRIA: [A GAL, A GRE, A RUM, A SER]
      dislodged:
        ITALY: [F GRE]
        RUSSIA: [F RUM]
      retreats:
        F GRE: [AEG, BUL/SC, ION]
        F RUM: [BLA, BUL/EC, SEV]
    - phase: S1901R
      orders:
        ITALY: [F GRE R BUL/SC]
        RUSSIA: [F RUM R BUL/EC]
      results:
        ITALY: [fails]
        RUSSIA: [fails]
      units:
        AUSTRIA: [A GAL, A GRE, A RUM, A SER]

- id: retreat-must-choose-between-two-coasts
  datc: 4.B.1, 4.D.3
  note: A retreat that names neither reachable coast is illegal, so the next order counts.
  phase: S1901M
  units:
    RUSSIA: [A ANK, A SMY]
    TURKEY: [F CON]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A ANK - CON, A SMY S A ANK - CON]
        TURKEY: [F CON H]
      results:
        RUSSIA: [succeeds, succeeds]
        TURKEY: [fails]
      units:
        RUSSIA: [A CON, A SMY]
      dislodged:
        TURKEY: [F CON]
      retreats:
        F CON: [AEG, BLA, BUL/EC, BUL/SC]
    - phase: S1901R
      orders:
        TURKEY: [F CON R BUL, F CON R BUL/SC]
      results:
        TURKEY: [illegal, succeeds]
      units:
        RUSSIA: [A CON, A SMY]
        TURKEY: [F BUL/SC]
      legal: [F CON R BUL/EC, F CON R BUL/SC]

- id: cornered-unit-is-destroyed-at-once
  datc: 6.H.16
  note: The army has no retreat, so no retreat phase follows and autumn comes next.
  phase: S1901M
  units:
    FRANCE: [A APU, A ROM]
    ITALY: [A NAP]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A ROM - NAP, A APU S A ROM - NAP]
        ITALY: [A NAP H]
      results:
        FRANCE: [succeeds, succeeds]
        ITALY: [fails]
      units:
        FRANCE: [A APU, A NAP]
      dislodged:
        ITALY: [A NAP]
      retreats:
        A NAP: []
    - phase: F1901M
      orders:
        FRANCE: [A APU - VEN]
      results:
        FRANCE: [succeeds]
      units:
        FRANCE: [A NAP, A VEN]
      dislodged: {}

- id: unit-without-a-retreat-order-disbands
  datc: 4.E.1
  note: The dislodged army gets no legal order from its owner, and a rival cannot give it one.
  phase: S1901M
  units:
    ENGLAND: [A YOR]
    GERMANY: [A LON, F NTH]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A YOR H]
        GERMANY: [F NTH - YOR, A LON S F NTH - YOR]
      results:
        ENGLAND: [fails]
        GERMANY: [succeeds, succeeds]
      units:
        GERMANY: [A LON, F YOR]
      dislodged:
        ENGLAND: [A YOR]
      retreats:
        A YOR: [EDI, LVP, WAL]
    - phase: S1901R
      orders:
        ENGLAND: [A YOR H]
        GERMANY: [A YOR R WAL]
      results:
        ENGLAND: [illegal]
        GERMANY: [illegal]
      units:
        GERMANY: [A LON, F YOR]

- id: standoff-bars-a-retreat-beside-a-move-without-a-convoy
  datc: 6.H.6
  note: London's army has no effect on Belgium, but the other two moves still leave it contested.
  phase: S1901M
  units:
    ENGLAND: [A LON, F ENG]
    FRANCE: [A BUR, A HOL, A PIC]
    GERMANY: [A KIE, A RUH]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A LON - BEL, F ENG H]
        FRANCE: [A BUR - BEL, A PIC - BEL, A HOL H]
        GERMANY: [A KIE - HOL, A RUH S A KIE - HOL]
      results:
        ENGLAND: [invalid, succeeds]
        FRANCE: [fails, fails, fails]
        GERMANY: [succeeds, succeeds]
      units:
        ENGLAND: [A LON, F ENG]
        FRANCE: [A BUR, A PIC]
        GERMANY: [A HOL, A RUH]
      dislodged:
        FRANCE: [A HOL]
      retreats:
        A HOL: []
