# Holds, plain moves, and orders that are dropped as illegal.
# Expected values are model-labelled from the rules. `datc` names the point checked, by its number in the
# Diplomacy Adjudicator Test Cases (v3.4) of Lucas B. Kruijswijk; the positions are our own.

- id: equal-attacks-bounce
  datc: 6.A.11
  note: Two unsupported armies enter one province, and neither gets in.
  phase: S1901M
  units:
    AUSTRIA: [A BOH]
    RUSSIA: [A WAR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BOH - SIL]
        RUSSIA: [A WAR - SIL]
      results:
        AUSTRIA: [fails]
        RUSSIA: [fails]
      units:
        AUSTRIA: [A BOH]
        RUSSIA: [A WAR]
      dislodged: {}

- id: four-attackers-all-bounce
  datc: 6.A.12
  note: Four equal moves into Ukraine do not cancel in pairs or leave a winner.
  phase: S1901M
  units:
    AUSTRIA: [A GAL]
    GERMANY: [A WAR]
    RUSSIA: [A MOS]
    TURKEY: [A RUM]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A GAL - UKR]
        GERMANY: [A WAR - UKR]
        RUSSIA: [A MOS - UKR]
        TURKEY: [A RUM - UKR]
      results:
        AUSTRIA: [fails]
        GERMANY: [fails]
        RUSSIA: [fails]
        TURKEY: [fails]
      units:
        AUSTRIA: [A GAL]
        GERMANY: [A WAR]
        RUSSIA: [A MOS]
        TURKEY: [A RUM]
      dislodged: {}

- id: column-advances-behind-its-head
  datc: 4.E.2
  note: Each army enters the province that the one ahead leaves, while a fleet holds.
  phase: S1901M
  units:
    TURKEY: [A ARM, A SEV, A SYR, F ANK]
  steps:
    - phase: S1901M
      orders:
        TURKEY: [A SYR - ARM, A ARM - SEV, A SEV - MOS, F ANK H]
      results:
        TURKEY: [succeeds, succeeds, succeeds, succeeds]
      units:
        TURKEY: [A ARM, A MOS, A SEV, F ANK]
      dislodged: {}

- id: column-stalls-behind-a-holder
  datc: 4.E.2
  note: The front army cannot shift a holding unit, so the armies behind it stay too.
  phase: S1901M
  units:
    FRANCE: [A MAR, A PIE, A SPA]
    ITALY: [A VEN]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A SPA - MAR, A MAR - PIE, A PIE - VEN]
        ITALY: [A VEN H]
      results:
        FRANCE: [fails, fails, fails]
        ITALY: [succeeds]
      units:
        FRANCE: [A MAR, A PIE, A SPA]
        ITALY: [A VEN]
      dislodged: {}

- id: move-beyond-the-neighbours-is-illegal
  datc: 6.A.1, 4.E.1
  note: Neither an army nor a fleet can skip a province.
  phase: S1901M
  units:
    ITALY: [F ADR]
    RUSSIA: [A WAR]
  steps:
    - phase: S1901M
      orders:
        ITALY: [F ADR - TYS]
        RUSSIA: [A WAR - VIE]
      results:
        ITALY: [illegal]
        RUSSIA: [illegal]
      units:
        ITALY: [F ADR]
        RUSSIA: [A WAR]
      dislodged: {}
      legal: [F ADR - ION, A WAR - GAL]
      illegal: [F ADR - TYS, A WAR - VIE]

- id: army-sent-to-sea-bounces-nobody
  datc: 6.A.2
  note: An army cannot enter a sea, so it does not keep a fleet out of it.
  phase: S1901M
  units:
    ITALY: [F ION]
    TURKEY: [A SYR]
  steps:
    - phase: S1901M
      orders:
        ITALY: [F ION - EAS]
        TURKEY: [A SYR - EAS]
      results:
        ITALY: [succeeds]
        TURKEY: [illegal]
      units:
        ITALY: [F EAS]
        TURKEY: [A SYR]
      dislodged: {}
      illegal: [A SYR - EAS]

- id: fleet-sent-inland-bounces-nobody
  datc: 6.A.3
  note: A fleet cannot enter Serbia, so the army has the province to itself.
  phase: S1901M
  units:
    AUSTRIA: [A BUD]
    RUSSIA: [F RUM]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BUD - SER]
        RUSSIA: [F RUM - SER]
      results:
        AUSTRIA: [succeeds]
        RUSSIA: [illegal]
      units:
        AUSTRIA: [A SER]
        RUSSIA: [F RUM]
      dislodged: {}
      illegal: [F RUM - SER]

- id: move-to-own-province-leaves-a-holder
  datc: 6.A.4
  note: The order to stay by moving is dropped, and the army can be supported to hold.
  phase: S1901M
  units:
    AUSTRIA: [A BUD, A VIE]
    RUSSIA: [A GAL, A RUM]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BUD - BUD, A VIE S A BUD]
        RUSSIA: [A RUM - BUD, A GAL S A RUM - BUD]
      results:
        AUSTRIA: [illegal, succeeds]
        RUSSIA: [fails, succeeds]
      units:
        AUSTRIA: [A BUD, A VIE]
        RUSSIA: [A GAL, A RUM]
      dislodged: {}
      illegal: [A BUD - BUD]

- id: convoy-to-own-province-is-illegal
  datc: 6.A.5
  note: A round trip by sea is illegal, as are its convoy and its support, so the army defends alone.
  phase: S1901M
  units:
    AUSTRIA: [A VEN, F ION]
    ITALY: [A APU, A NAP, F ADR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A VEN - APU, F ION S A VEN - APU]
        ITALY: [A APU - APU VIA, F ADR C A APU - APU, A NAP S A APU - APU]
      results:
        AUSTRIA: [succeeds, succeeds]
        ITALY: [illegal, illegal, illegal]
      units:
        AUSTRIA: [A APU, F ION]
        ITALY: [A NAP, F ADR]
      dislodged:
        ITALY: [A APU]
      retreats:
        A APU: [ROM]

- id: order-for-a-rival-unit-is-illegal
  datc: 6.A.6, 4.E.5
  note: Austria cannot order a Turkish army, which follows its owner's order instead.
  phase: S1901M
  units:
    AUSTRIA: [A SER]
    TURKEY: [A BUL]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER H, A BUL - RUM]
        TURKEY: [A BUL - GRE]
      results:
        AUSTRIA: [succeeds, illegal]
        TURKEY: [succeeds]
      units:
        AUSTRIA: [A SER]
        TURKEY: [A GRE]
      dislodged: {}

- id: order-for-an-empty-province-is-illegal
  datc: 4.E.1
  note: Orders for units that are not there neither bounce nor support anything.
  phase: S1901M
  units:
    FRANCE: [A BUR]
    GERMANY: [A BER, A HOL]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A BUR - RUH, A BEL S A BUR - RUH, A MUN - KIE]
        GERMANY: [A HOL - RUH, A BER - KIE]
      results:
        FRANCE: [fails, illegal, illegal]
        GERMANY: [fails, succeeds]
      units:
        FRANCE: [A BUR]
        GERMANY: [A HOL, A KIE]
      dislodged: {}

- id: other-phases-orders-are-illegal-in-movement
  datc: 4.E.1
  note: A retreat, a disband, a build and a waiver all do nothing in a movement phase.
  phase: S1901M
  units:
    ITALY: [A VEN, F NAP]
  steps:
    - phase: S1901M
      orders:
        ITALY: [A VEN R TYR, F NAP D, A ROM B, WAIVE]
      results:
        ITALY: [illegal, illegal, illegal, illegal]
      units:
        ITALY: [A VEN, F NAP]
      dislodged: {}
      illegal: [A VEN R TYR, F NAP D, A ROM B, WAIVE]

- id: fleet-is-no-cargo
  datc: 6.A.7
  note: The unit in Naples is a fleet, so it cannot be carried to Greece whatever the convoy order calls it.
  phase: S1901M
  units:
    AUSTRIA: [A SER]
    ITALY: [F ION, F NAP]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER - GRE]
        ITALY: [F NAP - GRE, F ION C A NAP - GRE]
      results:
        AUSTRIA: [succeeds]
        ITALY: [illegal, illegal]
      units:
        AUSTRIA: [A GRE]
        ITALY: [F ION, F NAP]
      dislodged: {}
      illegal: [F NAP - GRE, F ION C A NAP - GRE]

- id: unit-cannot-support-itself
  datc: 6.A.8
  note: An army that supports its own hold defends with a strength of one.
  phase: S1901M
  units:
    GERMANY: [A PRU, A SIL]
    RUSSIA: [A WAR]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A SIL - WAR, A PRU S A SIL - WAR]
        RUSSIA: [A WAR S A WAR]
      results:
        GERMANY: [succeeds, succeeds]
        RUSSIA: [illegal]
      units:
        GERMANY: [A PRU, A WAR]
      dislodged:
        RUSSIA: [A WAR]
      retreats:
        A WAR: [GAL, LVN, MOS, UKR]
      illegal: [A WAR S A WAR]

- id: fleet-needs-a-shared-shore
  datc: 6.A.9
  note: Two coastal provinces that touch only by land are neighbours for an army but not for a fleet.
  phase: S1901M
  units:
    FRANCE: [A PIE, F GAS]
    TURKEY: [F ANK]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [F GAS - MAR, A PIE - VEN]
        TURKEY: [F ANK - SMY]
      results:
        FRANCE: [illegal, succeeds]
        TURKEY: [illegal]
      units:
        FRANCE: [A VEN, F GAS]
        TURKEY: [F ANK]
      dislodged: {}
      legal: [A PIE - VEN, F ANK - CON]
      illegal: [F GAS - MAR, F ANK - SMY]

- id: fleet-cannot-support-across-land
  datc: 6.A.10
  note: A fleet in Edinburgh cannot sail to Liverpool, so it cannot help an attack there.
  phase: S1901M
  units:
    ENGLAND: [A WAL, F EDI]
    FRANCE: [F LVP]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A WAL - LVP, F EDI S A WAL - LVP]
        FRANCE: [F LVP H]
      results:
        ENGLAND: [fails, illegal]
        FRANCE: [succeeds]
      units:
        ENGLAND: [A WAL, F EDI]
        FRANCE: [F LVP]
      dislodged: {}
      illegal: [F EDI S A WAL - LVP]

- id: wrong-unit-type-is-ignored
  datc: 4.C.2
  note: The units on the board decide where they can go, whichever letter the order gives them.
  phase: S1901M
  units:
    GERMANY: [A GAS, A PIC, F DEN]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A DEN - SKA, F PIC - PAR, F GAS - MAO]
      results:
        GERMANY: [succeeds, succeeds, illegal]
      units:
        GERMANY: [A GAS, A PAR, F SKA]
      dislodged: {}

- id: first-of-two-legal-orders-counts
  datc: 4.D.3
  note: The second order for an army is dropped, even though the first one bounces.
  phase: S1901M
  units:
    AUSTRIA: [A VIE]
    RUSSIA: [A UKR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A VIE - GAL, A VIE - TYR]
        RUSSIA: [A UKR - GAL]
      results:
        AUSTRIA: [fails, illegal]
        RUSSIA: [fails]
      units:
        AUSTRIA: [A VIE]
        RUSSIA: [A UKR]
      dislodged: {}

- id: illegal-order-gives-way-to-the-next
  datc: 4.D.3, 4.E.1
  note: The illegal first order is dropped, the second counts, and the third is one too many.
  phase: S1901M
  units:
    FRANCE: [F BRE]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [F BRE - PAR, F BRE - MAO, F BRE - ENG]
      results:
        FRANCE: [illegal, succeeds, illegal]
      units:
        FRANCE: [F MAO]
      dislodged: {}

- id: invalid-order-keeps-its-place
  datc: 4.D.3, 4.E.2
  note: A support that matches nothing is still the unit's order, so the move after it is dropped.
  phase: S1901M
  units:
    GERMANY: [A KIE, A MUN]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A MUN S A KIE - RUH, A MUN - BUR, A KIE H]
      results:
        GERMANY: [invalid, illegal, succeeds]
      units:
        GERMANY: [A KIE, A MUN]
      dislodged: {}

- id: support-and-convoy-imply-no-move
  datc: 4.E.3
  note: An army without an order stays at home although it is both convoyed and supported.
  phase: S1901M
  units:
    TURKEY: [A ARM, A CON, F BLA]
  steps:
    - phase: S1901M
      orders:
        TURKEY: [F BLA C A CON - SEV, A ARM S A CON - SEV]
      results:
        TURKEY: [invalid, invalid]
      units:
        TURKEY: [A ARM, A CON, F BLA]
      dislodged: {}

- id: orders-do-not-carry-over
  datc: 4.E.4
  note: A move that bounced in spring is not tried again in autumn unless it is ordered again.
  phase: S1901M
  units:
    FRANCE: [A MAR]
    ITALY: [A TUS]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A MAR - PIE]
        ITALY: [A TUS - PIE]
      results:
        FRANCE: [fails]
        ITALY: [fails]
      units:
        FRANCE: [A MAR]
        ITALY: [A TUS]
      dislodged: {}
    - phase: F1901M
      orders:
        ITALY: [A TUS - PIE]
      results:
        ITALY: [succeeds]
      units:
        FRANCE: [A MAR]
        ITALY: [A PIE]
      dislodged: {}
