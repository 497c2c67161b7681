# Giving, matching and cutting support, and the ban on dislodging one's own units.
# Expected values are model-labelled from the rules. `datc` names the point checked, by its number in the
# Diplomacy Adjudicator Test Cases (v3.4) of Lucas B. Kruijswijk; the positions are our own.

- id: hold-support-matches-the-attack
  datc: 6.D.1
  note: Two against two leaves the defender in place.
  phase: S1901M
  units:
    RUSSIA: [A UKR, F SEV]
    TURKEY: [A BUL, A RUM]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A UKR - RUM, F SEV S A UKR - RUM]
        TURKEY: [A RUM H, A BUL S A RUM]
      results:
        RUSSIA: [fails, succeeds]
        TURKEY: [succeeds, succeeds]
      units:
        RUSSIA: [A UKR, F SEV]
        TURKEY: [A BUL, A RUM]
      dislodged: {}

- id: attack-cuts-hold-support
  datc: 6.D.2
  note: A failed attack on the supporter is enough to leave the defender alone.
  phase: S1901M
  units:
    AUSTRIA: [A GRE]
    RUSSIA: [A UKR, F SEV]
    TURKEY: [A BUL, A RUM]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A GRE - BUL]
        RUSSIA: [A UKR - RUM, F SEV S A UKR - RUM]
        TURKEY: [A RUM H, A BUL S A RUM]
      results:
        AUSTRIA: [fails]
        RUSSIA: [succeeds, succeeds]
        TURKEY: [fails, fails]
      units:
        AUSTRIA: [A GRE]
        RUSSIA: [A RUM, F SEV]
        TURKEY: [A BUL]
      dislodged:
        TURKEY: [A RUM]
      retreats:
        A RUM: [BUD, GAL, SER]

- id: attack-cuts-move-support
  datc: 6.D.3
  note: With its support cut, the attack on Belgium is one against one.
  phase: S1901M
  units:
    ENGLAND: [F BEL]
    FRANCE: [A BUR, A PIC]
    GERMANY: [A PAR]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F BEL H]
        FRANCE: [A BUR - BEL, A PIC S A BUR - BEL]
        GERMANY: [A PAR - PIC]
      results:
        ENGLAND: [succeeds]
        FRANCE: [fails, fails]
        GERMANY: [fails]
      units:
        ENGLAND: [F BEL]
        FRANCE: [A BUR, A PIC]
        GERMANY: [A PAR]
      dislodged: {}

- id: supporters-can-support-each-other
  datc: 6.D.4
  note: The attacked army loses its own support order but keeps the support it is given.
  phase: S1901M
  units:
    FRANCE: [A GAS, A MAR]
    ITALY: [A PIE, F LYO]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A MAR S A GAS, A GAS S A MAR]
        ITALY: [A PIE - MAR, F LYO S A PIE - MAR]
      results:
        FRANCE: [fails, succeeds]
        ITALY: [fails, succeeds]
      units:
        FRANCE: [A GAS, A MAR]
        ITALY: [A PIE, F LYO]
      dislodged: {}

- id: move-supporter-can-be-supported
  datc: 6.D.5
  note: An army that supports a move stands still, so it can be supported to hold.
  phase: S1901M
  units:
    AUSTRIA: [A BUD, A SER, A TRI]
    TURKEY: [A BUL, A GRE]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER S A TRI - ALB, A TRI - ALB, A BUD S A SER]
        TURKEY: [A BUL - SER, A GRE S A BUL - SER]
      results:
        AUSTRIA: [fails, succeeds, succeeds]
        TURKEY: [fails, succeeds]
      units:
        AUSTRIA: [A ALB, A BUD, A SER]
        TURKEY: [A BUL, A GRE]
      dislodged: {}

- id: convoying-fleet-can-be-supported
  datc: 6.D.6
  note: Hold support keeps the fleet in place and the army crosses.
  phase: S1901M
  units:
    FRANCE: [F LYO, F WES]
    ITALY: [A ROM, F NAP, F TYS]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [F WES - TYS, F LYO S F WES - TYS]
        ITALY: [A ROM - TUN VIA, F TYS C A ROM - TUN, F NAP S F TYS]
      results:
        FRANCE: [fails, succeeds]
        ITALY: [succeeds, succeeds, succeeds]
      units:
        FRANCE: [F LYO, F WES]
        ITALY: [A TUN, F NAP, F TYS]
      dislodged: {}

- id: bounced-mover-gets-no-hold-support
  datc: 6.D.7
  note: An army that tried to move defends alone.
  phase: S1901M
  units:
    AUSTRIA: [A BOH, A TYR]
    FRANCE: [A BEL]
    GERMANY: [A BER, A MUN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BOH - MUN, A TYR S A BOH - MUN]
        FRANCE: [A BEL - RUH]
        GERMANY: [A MUN - RUH, A BER S A MUN]
      results:
        AUSTRIA: [succeeds, succeeds]
        FRANCE: [fails]
        GERMANY: [fails, invalid]
      units:
        AUSTRIA: [A MUN, A TYR]
        FRANCE: [A BEL]
        GERMANY: [A BER]
      dislodged:
        GERMANY: [A MUN]
      retreats:
        A MUN: [BUR, KIE, SIL]

- id: stranded-army-gets-no-hold-support
  datc: 6.D.8
  note: A fleet could have carried the army, so its move is legal, and hold support for it is invalid.
  phase: S1901M
  units:
    ENGLAND: [F NTH]
    FRANCE: [A BEL, A RUH]
    GERMANY: [A HOL, F HEL]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NTH H]
        FRANCE: [A BEL - HOL, A RUH S A BEL - HOL]
        GERMANY: [A HOL - EDI VIA, F HEL S A HOL]
      results:
        ENGLAND: [succeeds]
        FRANCE: [succeeds, succeeds]
        GERMANY: [invalid, invalid]
      units:
        ENGLAND: [F NTH]
        FRANCE: [A HOL, A RUH]
        GERMANY: [F HEL]
      dislodged:
        GERMANY: [A HOL]
      retreats:
        A HOL: [KIE]

- id: stranded-army-without-a-retreat-is-destroyed
  datc: 6.D.8
  note: Nobody convoys the army, so it defends alone. It cannot retreat by sea, and is destroyed.
  phase: S1901M
  units:
    FRANCE: [A NAF, F WES]
    ITALY: [A TUN, F TYS]
    TURKEY: [F ION]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A NAF - TUN, F WES S A NAF - TUN]
        ITALY: [A TUN - APU, F TYS S A TUN]
        TURKEY: [F ION H]
      results:
        FRANCE: [succeeds, succeeds]
        ITALY: [invalid, invalid]
        TURKEY: [succeeds]
      units:
        FRANCE: [A TUN, F WES]
        ITALY: [F TYS]
        TURKEY: [F ION]
      dislodged:
        ITALY: [A TUN]
      retreats:
        A TUN: []

- id: move-support-does-not-help-a-holder
  datc: 6.D.9
  note: Support for a move that was not ordered adds nothing to the army's defence.
  phase: S1901M
  units:
    RUSSIA: [A SEV, F BLA]
    TURKEY: [A ARM, A SMY]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A SEV - ARM, F BLA S A SEV - ARM]
        TURKEY: [A ARM H, A SMY S A ARM - SYR]
      results:
        RUSSIA: [succeeds, succeeds]
        TURKEY: [fails, invalid]
      units:
        RUSSIA: [A ARM, F BLA]
        TURKEY: [A SMY]
      dislodged:
        TURKEY: [A ARM]
      retreats:
        A ARM: [ANK, SYR]

- id: support-for-another-destination-is-invalid
  datc: 6.D.9, 4.E.2
  note: The army goes elsewhere than the support says, and bounces unaided.
  phase: S1901M
  units:
    AUSTRIA: [A TRI, A VIE]
    GERMANY: [A SIL]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A VIE - BOH, A TRI S A VIE - TYR]
        GERMANY: [A SIL - BOH]
      results:
        AUSTRIA: [fails, invalid]
        GERMANY: [fails]
      units:
        AUSTRIA: [A TRI, A VIE]
        GERMANY: [A SIL]
      dislodged: {}

- id: power-cannot-dislodge-its-holder
  datc: 6.D.10
  note: A supported attack on a unit of the same power fails, even with a foreign supporter.
  phase: S1901M
  units:
    FRANCE: [F TYS]
    ITALY: [A ROM, A TUS, F NAP]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [F TYS S A TUS - ROM]
        ITALY: [A ROM H, A TUS - ROM, F NAP S A TUS - ROM]
      results:
        FRANCE: [succeeds]
        ITALY: [succeeds, fails, succeeds]
      units:
        FRANCE: [F TYS]
        ITALY: [A ROM, A TUS, F NAP]
      dislodged: {}

- id: power-cannot-dislodge-its-bounced-unit
  datc: 6.D.11
  note: The army ahead bounces back, and its own side cannot push it out.
  phase: S1901M
  units:
    AUSTRIA: [A VIE]
    RUSSIA: [A LVN, A MOS, A WAR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A VIE - GAL]
        RUSSIA: [A WAR - GAL, A MOS - WAR, A LVN S A MOS - WAR]
      results:
        AUSTRIA: [fails]
        RUSSIA: [fails, fails, succeeds]
      units:
        AUSTRIA: [A VIE]
        RUSSIA: [A LVN, A MOS, A WAR]
      dislodged: {}

- id: support-against-own-holder-does-not-count
  datc: 6.D.12
  note: England's support is given but cannot help to dislodge an English fleet.
  phase: S1901M
  units:
    ENGLAND: [F BAR, F NWY]
    RUSSIA: [A FIN]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NWY H, F BAR S A FIN - NWY]
        RUSSIA: [A FIN - NWY]
      results:
        ENGLAND: [succeeds, succeeds]
        RUSSIA: [fails]
      units:
        ENGLAND: [F BAR, F NWY]
        RUSSIA: [A FIN]
      dislodged: {}

- id: support-against-own-bounced-unit-does-not-count
  datc: 6.D.13
  note: The French army returns from a bounce, and French support cannot help to dislodge it.
  phase: S1901M
  units:
    ENGLAND: [A BEL]
    FRANCE: [A BUR, A PAR]
    GERMANY: [A BER]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A BEL - BUR]
        FRANCE: [A BUR - MUN, A PAR S A BEL - BUR]
        GERMANY: [A BER - MUN]
      results:
        ENGLAND: [fails]
        FRANCE: [fails, succeeds]
        GERMANY: [fails]
      units:
        ENGLAND: [A BEL]
        FRANCE: [A BUR, A PAR]
        GERMANY: [A BER]
      dislodged: {}

- id: foreign-support-is-enough-without-the-owner
  datc: 6.D.14, 4.C.5
  note: Leaving out Turkey's support against its own fleet, the attack still has a strength of two.
  phase: S1901M
  units:
    AUSTRIA: [F GRE]
    ITALY: [F ION]
    TURKEY: [F AEG, F SMY]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F GRE S F ION - AEG]
        ITALY: [F ION - AEG]
        TURKEY: [F AEG H, F SMY S F ION - AEG]
      results:
        AUSTRIA: [succeeds]
        ITALY: [succeeds]
        TURKEY: [fails, succeeds]
      units:
        AUSTRIA: [F GRE]
        ITALY: [F AEG]
        TURKEY: [F SMY]
      dislodged:
        TURKEY: [F AEG]
      retreats:
        F AEG: [BUL/SC, CON, EAS]

- id: target-cannot-cut-the-support-against-it
  datc: 6.D.15
  note: An attack from the province that the support is aimed at does not cut it.
  phase: S1901M
  units:
    GERMANY: [A BOH, A SIL]
    RUSSIA: [A GAL]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A SIL S A BOH - GAL, A BOH - GAL]
        RUSSIA: [A GAL - SIL]
      results:
        GERMANY: [succeeds, succeeds]
        RUSSIA: [fails]
      units:
        GERMANY: [A GAL, A SIL]
      dislodged:
        RUSSIA: [A GAL]
      retreats:
        A GAL: [BUD, RUM, UKR, VIE, WAR]

- id: convoy-may-carry-an-attack-on-own-unit
  datc: 6.D.16, 4.C.6
  note: A convoy is not a support, so Turkey's fleet delivers the army that dislodges a Turkish one.
  phase: S1901M
  units:
    RUSSIA: [A ARM, A RUM]
    TURKEY: [A ANK, F BLA]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A RUM - ANK VIA, A ARM S A RUM - ANK]
        TURKEY: [A ANK H, F BLA C A RUM - ANK]
      results:
        RUSSIA: [succeeds, succeeds]
        TURKEY: [fails, succeeds]
      units:
        RUSSIA: [A ANK, A ARM]
        TURKEY: [F BLA]
      dislodged:
        TURKEY: [A ANK]
      retreats:
        A ANK: [CON, SMY]

- id: dislodgement-by-the-target-cuts-support
  datc: 6.D.17
  note: The target dislodges the supporter, so the attack on its old province is only a bounce.
  phase: S1901M
  units:
    FRANCE: [A BEL, A BUR]
    GERMANY: [A KIE, A MUN, A RUH]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A BUR S A BEL - RUH, A BEL - RUH]
        GERMANY: [A RUH - BUR, A MUN S A RUH - BUR, A KIE - RUH]
      results:
        FRANCE: [fails, fails]
        GERMANY: [succeeds, succeeds, fails]
      units:
        FRANCE: [A BEL]
        GERMANY: [A BUR, A KIE, A MUN]
      dislodged:
        FRANCE: [A BUR]
      retreats:
        A BUR: [GAS, MAR, PAR, PIC]

- id: supporter-that-survives-keeps-its-support
  datc: 6.D.18
  note: The supporter is held in place, so its support stands and the target is dislodged.
  phase: S1901M
  units:
    FRANCE: [A BEL, A BUR, A PAR]
    GERMANY: [A KIE, A MUN, A RUH]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A BUR S A BEL - RUH, A BEL - RUH, A PAR S A BUR]
        GERMANY: [A RUH - BUR, A MUN S A RUH - BUR, A KIE - RUH]
      results:
        FRANCE: [succeeds, succeeds, succeeds]
        GERMANY: [fails, succeeds, fails]
      units:
        FRANCE: [A BUR, A PAR, A RUH]
        GERMANY: [A KIE, A MUN]
      dislodged:
        GERMANY: [A RUH]
      retreats:
        A RUH: [HOL]

- id: owner-cannot-help-dislodge-its-supporter
  datc: 6.D.19
  note: Austria's support for the counter-attack does not count against its own army, whose support stands.
  phase: S1901M
  units:
    AUSTRIA: [A BOH, A TRI, A TYR]
    ITALY: [A VEN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TYR S A TRI - VEN, A TRI - VEN, A BOH S A VEN - TYR]
        ITALY: [A VEN - TYR]
      results:
        AUSTRIA: [succeeds, succeeds, succeeds]
        ITALY: [fails]
      units:
        AUSTRIA: [A BOH, A TYR, A VEN]
      dislodged:
        ITALY: [A VEN]
      retreats:
        A VEN: [APU, PIE, ROM, TUS]

- id: own-attack-does-not-cut-support
  datc: 6.D.20
  note: A move by the supporter's own power leaves the support intact.
  phase: S1901M
  units:
    RUSSIA: [A MOS, A SEV, A UKR]
    TURKEY: [F RUM]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A UKR S A SEV - RUM, A SEV - RUM, A MOS - UKR]
        TURKEY: [F RUM H]
      results:
        RUSSIA: [succeeds, succeeds, fails]
        TURKEY: [fails]
      units:
        RUSSIA: [A MOS, A RUM, A UKR]
      dislodged:
        TURKEY: [F RUM]
      retreats:
        F RUM: [BLA, BUL/EC]

- id: dislodged-attacker-still-cuts
  datc: 6.D.21
  note: An army cuts a support although it is dislodged from behind.
  phase: S1901M
  units:
    AUSTRIA: [A GRE, A SER]
    GERMANY: [A TYR, A VIE]
    ITALY: [A TRI]
    TURKEY: [A BUL]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A GRE - BUL, A SER S A GRE - BUL]
        GERMANY: [A VIE - TRI, A TYR S A VIE - TRI]
        ITALY: [A TRI - SER]
        TURKEY: [A BUL H]
      results:
        AUSTRIA: [fails, fails]
        GERMANY: [succeeds, succeeds]
        ITALY: [fails]
        TURKEY: [succeeds]
      units:
        AUSTRIA: [A GRE, A SER]
        GERMANY: [A TRI, A TYR]
        TURKEY: [A BUL]
      dislodged:
        ITALY: [A TRI]
      retreats:
        A TRI: [ALB, BUD, VEN]

- id: support-for-a-fleet-going-inland-is-illegal
  datc: 6.D.22
  note: The fleet's move and its support are both dropped, and there is no head-to-head.
  phase: S1901M
  units:
    AUSTRIA: [A RUM, A UKR]
    RUSSIA: [A WAR, F SEV]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A UKR - SEV, A RUM S A UKR - SEV]
        RUSSIA: [F SEV - UKR, A WAR S F SEV - UKR]
      results:
        AUSTRIA: [succeeds, succeeds]
        RUSSIA: [illegal, illegal]
      units:
        AUSTRIA: [A RUM, A SEV]
        RUSSIA: [A WAR]
      dislodged:
        RUSSIA: [F SEV]
      retreats:
        F SEV: [ARM, BLA]
      illegal: [A WAR S F SEV - UKR]

- id: support-for-a-move-off-the-wrong-coast-is-illegal
  datc: 6.D.23
  note: The fleet on the north coast cannot reach Bothnia, so the support for that move is dropped too.
  phase: S1901M
  units:
    GERMANY: [A LVN, F BOT]
    RUSSIA: [F STP/NC, F SWE]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [F BOT - STP/SC, A LVN S F BOT - STP/SC]
        RUSSIA: [F STP/NC - BOT, F SWE S F STP/NC - BOT]
      results:
        GERMANY: [succeeds, succeeds]
        RUSSIA: [illegal, illegal]
      units:
        GERMANY: [A LVN, F STP/SC]
        RUSSIA: [F SWE]
      dislodged:
        RUSSIA: [F STP/NC]
      retreats:
        F STP/NC: [BAR, NWY]

- id: support-for-an-army-going-to-sea-is-illegal
  datc: 6.D.24
  note: An army cannot be supported into the Baltic, so it keeps no fleet out.
  phase: S1901M
  units:
    GERMANY: [A PRU, F KIE]
    RUSSIA: [F BOT]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A PRU - BAL, F KIE S A PRU - BAL]
        RUSSIA: [F BOT - BAL]
      results:
        GERMANY: [illegal, illegal]
        RUSSIA: [succeeds]
      units:
        GERMANY: [A PRU, F KIE]
        RUSSIA: [F BAL]
      dislodged: {}

- id: invalid-supporters-can-be-supported
  datc: 6.D.25, 6.D.26
  note: One army supports a hold and one a move that were not ordered, and both still get hold support.
  phase: S1901M
  units:
    AUSTRIA: [A BUD, A SER, A TRI, A VIE]
    GERMANY: [A BOH, A GAL]
    ITALY: [A VEN, F ADR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A VIE S A BOH, A BUD S A VIE, A TRI S A SER - ALB, A SER S A TRI]
        GERMANY: [A BOH - VIE, A GAL S A BOH - VIE]
        ITALY: [A VEN - TRI, F ADR S A VEN - TRI]
      results:
        AUSTRIA: [invalid, succeeds, invalid, succeeds]
        GERMANY: [fails, succeeds]
        ITALY: [fails, succeeds]
      units:
        AUSTRIA: [A BUD, A SER, A TRI, A VIE]
        GERMANY: [A BOH, A GAL]
        ITALY: [A VEN, F ADR]
      dislodged: {}

- id: invalid-convoyer-can-be-supported
  datc: 6.D.27
  note: The army does not sail, but the fleet that offered to carry it can be supported to hold.
  phase: S1901M
  units:
    ENGLAND: [F ENG, F IRI]
    FRANCE: [A BRE, F GAS, F MAO]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F IRI - MAO, F ENG S F IRI - MAO]
        FRANCE: [A BRE H, F MAO C A BRE - POR, F GAS S F MAO]
      results:
        ENGLAND: [fails, succeeds]
        FRANCE: [succeeds, invalid, succeeds]
      units:
        ENGLAND: [F ENG, F IRI]
        FRANCE: [A BRE, F GAS, F MAO]
      dislodged: {}

- id: illegal-mover-can-be-supported
  datc: 6.D.28
  note: A fleet ordered far out of reach holds and receives support.
  phase: S1901M
  units:
    GERMANY: [A KIE, F DEN]
    RUSSIA: [F BAL, F SWE]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [F DEN - NAO, A KIE S F DEN]
        RUSSIA: [F SWE - DEN, F BAL S F SWE - DEN]
      results:
        GERMANY: [illegal, succeeds]
        RUSSIA: [fails, succeeds]
      units:
        GERMANY: [A KIE, F DEN]
        RUSSIA: [F BAL, F SWE]
      dislodged: {}

- id: fleets-with-illegal-coasts-can-be-supported
  datc: 6.D.29, 6.D.30
  note: One fleet names a coast it cannot reach and one names none of two, and both get hold support.
  phase: S1901M
  units:
    ENGLAND: [F IRI, F MAO, F NTH, F NWY]
    FRANCE: [F BRE, F GAS]
    RUSSIA: [A FIN, A SWE]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NWY - STP/SC, F NTH S F NWY, F MAO - SPA, F IRI S F MAO]
        FRANCE: [F BRE - MAO, F GAS S F BRE - MAO]
        RUSSIA: [A SWE - NWY, A FIN S A SWE - NWY]
      results:
        ENGLAND: [illegal, succeeds, illegal, succeeds]
        FRANCE: [fails, succeeds]
        RUSSIA: [fails, succeeds]
      units:
        ENGLAND: [F IRI, F MAO, F NTH, F NWY]
        FRANCE: [F BRE, F GAS]
        RUSSIA: [A FIN, A SWE]
      dislodged: {}

- id: only-carrier-cannot-also-support
  datc: 6.D.31
  note: The move needs the Adriatic fleet as its convoy, so that fleet cannot support it.
  phase: S1901M
  units:
    AUSTRIA: [A TRI, F ADR]
    ITALY: [A NAP]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TRI - APU VIA, F ADR S A TRI - APU]
        ITALY: [A NAP - APU]
      results:
        AUSTRIA: [invalid, illegal]
        ITALY: [succeeds]
      units:
        AUSTRIA: [A TRI, F ADR]
        ITALY: [A APU]
      dislodged: {}
      legal: [A TRI - APU VIA, F ADR C A TRI - APU]
      illegal: [F ADR S A TRI - APU]

- id: spare-carrier-can-support
  datc: 6.D.31
  note: With a second route on the board, one fleet carries the army and the other supports it.
  phase: S1901M
  units:
    ENGLAND: [A SPA, F MAO, F WES]
    TURKEY: [A NAF]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A SPA - NAF VIA, F WES C A SPA - NAF, F MAO S A SPA - NAF]
        TURKEY: [A NAF H]
      results:
        ENGLAND: [succeeds, succeeds, succeeds]
        TURKEY: [fails]
      units:
        ENGLAND: [A NAF, F MAO, F WES]
      dislodged:
        TURKEY: [A NAF]
      retreats:
        A NAF: [TUN]
      legal: [F MAO S A SPA - NAF, F WES S A SPA - NAF]

- id: army-with-no-possible-convoy-can-be-supported
  datc: 6.D.32
  note: No fleet is at sea, so the move overseas is illegal and the army receives hold support.
  phase: S1901M
  units:
    AUSTRIA: [A SER, F ALB]
    TURKEY: [A BUL, A GRE]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER - GRE, F ALB S A SER - GRE]
        TURKEY: [A GRE - SMY VIA, A BUL S A GRE]
      results:
        AUSTRIA: [fails, succeeds]
        TURKEY: [illegal, succeeds]
      units:
        AUSTRIA: [A SER, F ALB]
        TURKEY: [A BUL, A GRE]
      dislodged: {}
      illegal: [A GRE - SMY VIA]

- id: unwanted-support-spoils-a-self-bounce
  datc: 6.D.33
  note: A rival backs one of two armies meant to bounce, and then walks into the province it leaves.
  phase: S1901M
  units:
    FRANCE: [A MAR, A PAR]
    GERMANY: [A MUN, A PIE]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A PAR - BUR, A MAR - BUR]
        GERMANY: [A MUN S A MAR - BUR, A PIE - MAR]
      results:
        FRANCE: [fails, succeeds]
        GERMANY: [succeeds, succeeds]
      units:
        FRANCE: [A BUR, A PAR]
        GERMANY: [A MAR, A MUN]
      dislodged: {}

- id: support-into-own-province-is-illegal
  datc: 6.D.34
  note: An army cannot support a move into the province where it stands.
  phase: S1901M
  units:
    AUSTRIA: [A GAL, A RUM]
    GERMANY: [A UKR]
    RUSSIA: [A MOS]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A GAL - UKR, A RUM S A GAL - UKR]
        GERMANY: [A UKR S A MOS - UKR]
        RUSSIA: [A MOS - UKR]
      results:
        AUSTRIA: [succeeds, succeeds]
        GERMANY: [illegal]
        RUSSIA: [fails]
      units:
        AUSTRIA: [A RUM, A UKR]
        RUSSIA: [A MOS]
      dislodged:
        GERMANY: [A UKR]
      retreats:
        A UKR: [SEV, WAR]
      illegal: [A UKR S A MOS - UKR]

- id: cut-support-lets-a-second-army-follow
  datc: 6.D.35, 4.C.2
  note: The supporter is dislodged, and a support that calls an army a fleet wins the vacated province.
  phase: S1901M
  units:
    FRANCE: [A GAS, A MAR]
    GERMANY: [A BUR, A MUN, A PIE, A RUH]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A MAR S A GAS - BUR, A GAS - BUR]
        GERMANY: [A BUR - MAR, A PIE S A BUR - MAR, A RUH - BUR, A MUN S F RUH - BUR]
      results:
        FRANCE: [fails, fails]
        GERMANY: [succeeds, succeeds, succeeds, succeeds]
      units:
        FRANCE: [A GAS]
        GERMANY: [A BUR, A MAR, A MUN, A PIE]
      dislodged:
        FRANCE: [A MAR]
      retreats:
        A MAR: [SPA]

- id: unit-without-orders-can-be-supported
  datc: 4.D.9
  note: Italy sends no orders, and a French support still holds Venice.
  phase: S1901M
  units:
    AUSTRIA: [A TRI, A TYR]
    FRANCE: [A PIE]
    ITALY: [A VEN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TRI - VEN, A TYR S A TRI - VEN]
        FRANCE: [A PIE S A VEN]
      results:
        AUSTRIA: [fails, succeeds]
        FRANCE: [succeeds]
      units:
        AUSTRIA: [A TRI, A TYR]
        FRANCE: [A PIE]
        ITALY: [A VEN]
      dislodged: {}

- id: support-falls-to-an-attack-that-waits-on-a-convoy
  datc: 6.D.17, 6.F.6
  note: The convoy is broken, so Kiel's support stands, Holland is dislodged and its support fails.
  phase: S1901M
  units:
    FRANCE: [A HOL, A RUH]
    GERMANY: [A BEL, A KIE, A PIC, F BOT, F PRU]
    RUSSIA: [A SWE, F BAL]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A HOL S A RUH - BEL, A RUH - BEL]
        GERMANY: [A BEL - HOL, A KIE S A BEL - HOL, A PIC - BEL, F BOT - BAL, F PRU S F BOT - BAL]
        RUSSIA: [A SWE - KIE, F BAL C A SWE - KIE]
      results:
        FRANCE: [fails, fails]
        GERMANY: [succeeds, succeeds, fails, succeeds, succeeds]
        RUSSIA: [fails, fails]
      units:
        FRANCE: [A RUH]
        GERMANY: [A HOL, A KIE, A PIC, F BAL, F PRU]
        RUSSIA: [A SWE]
      dislodged:
        FRANCE: [A HOL]
        RUSSIA: [F BAL]
