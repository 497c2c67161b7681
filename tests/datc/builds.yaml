# Ownership of centres, builds, ordered removals and elimination.
# Expected values are model-labelled from the rules. `datc` names the point checked, by its number in the
# Diplomacy Adjudicator Test Cases (v3.4) of Lucas B. Kruijswijk; the positions are our own.

- id: spring-visit-captures-nothing
  datc: 6.I.5
  note: An army that enters Serbia in spring and leaves in autumn takes only the centre where it ends the year.
  phase: S1901M
  units:
    AUSTRIA: [A BUD]
  centers:
    AUSTRIA: [BUD]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BUD - SER]
      results:
        AUSTRIA: [succeeds]
      units:
        AUSTRIA: [A SER]
      dislodged: {}
      centers:
        AUSTRIA: [BUD]
    - phase: F1901M
      orders:
        AUSTRIA: [A SER - GRE]
      results:
        AUSTRIA: [succeeds]
      units:
        AUSTRIA: [A GRE]
      dislodged: {}
      centers:
        AUSTRIA: [BUD, GRE]
    - phase: W1901A
      orders:
        AUSTRIA: [A BUD B]
      results:
        AUSTRIA: [succeeds]
      units:
        AUSTRIA: [A BUD, A GRE]
      centers:
        AUSTRIA: [BUD, GRE]

- id: centres-change-after-autumn-retreats
  datc: 6.I.5
  note: Ownership waits for the retreats, and the retreating army captures a rival's centre too.
  phase: F1901M
  units:
    FRANCE: [A BEL, A RUH]
    GERMANY: [A HOL]
  centers:
    FRANCE: [BEL, PAR]
    GERMANY: [BER, HOL]
    RUSSIA: [KIE]
  steps:
    - phase: F1901M
      orders:
        FRANCE: [A BEL - HOL, A RUH S A BEL - HOL]
        GERMANY: [A HOL H]
      results:
        FRANCE: [succeeds, succeeds]
        GERMANY: [fails]
      units:
        FRANCE: [A HOL, A RUH]
      dislodged:
        GERMANY: [A HOL]
      retreats:
        A HOL: [KIE]
      centers:
        FRANCE: [BEL, PAR]
        GERMANY: [BER, HOL]
        RUSSIA: [KIE]
    - phase: F1901R
      orders:
        GERMANY: [A HOL R KIE]
      results:
        GERMANY: [succeeds]
      units:
        FRANCE: [A HOL, A RUH]
        GERMANY: [A KIE]
      centers:
        FRANCE: [BEL, HOL, PAR]
        GERMANY: [BER, KIE]
    - phase: W1901A
      orders:
        FRANCE: [A PAR B]
        GERMANY: [A BER B]
      results:
        FRANCE: [succeeds]
        GERMANY: [succeeds]
      units:
        FRANCE: [A HOL, A PAR, A RUH]
        GERMANY: [A BER, A KIE]

- id: spring-retreat-captures-nothing
  datc: 6.I.5
  note: Neither the attack nor the retreat changes an owner in spring.
  phase: S1901M
  units:
    AUSTRIA: [A TYR, F ADR]
    ITALY: [A VEN]
  centers:
    AUSTRIA: [TRI, VIE]
    ITALY: [VEN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TYR - VEN, F ADR S A TYR - VEN]
        ITALY: [A VEN H]
      results:
        AUSTRIA: [succeeds, succeeds]
        ITALY: [fails]
      units:
        AUSTRIA: [A VEN, F ADR]
      dislodged:
        ITALY: [A VEN]
      retreats:
        A VEN: [APU, PIE, ROM, TRI, TUS]
    - phase: S1901R
      orders:
        ITALY: [A VEN R TRI]
      results:
        ITALY: [succeeds]
      units:
        AUSTRIA: [A VEN, F ADR]
        ITALY: [A TRI]
      centers:
        AUSTRIA: [TRI, VIE]
        ITALY: [VEN]

- id: fleet-on-a-coast-captures-the-centre
  datc: 6.I.5
  note: A fleet on one coast takes the whole of Spain, and a bounce leaves Belgium unowned.
  phase: F1901M
  units:
    FRANCE: [A PIC, F MAO]
    GERMANY: [A RUH]
  centers:
    FRANCE: [BRE, PAR]
    GERMANY: [KIE]
  steps:
    - phase: F1901M
      orders:
        FRANCE: [F MAO - SPA/SC, A PIC - BEL]
        GERMANY: [A RUH - BEL]
      results:
        FRANCE: [succeeds, fails]
        GERMANY: [fails]
      units:
        FRANCE: [A PIC, F SPA/SC]
        GERMANY: [A RUH]
      dislodged: {}
      centers:
        FRANCE: [BRE, PAR, SPA]
        GERMANY: [KIE]

- id: power-without-centres-is-eliminated
  datc: 4.D.8
  note: Austria loses its last centre in autumn and both its units in winter, and has nothing to order in spring.
  phase: F1901M
  units:
    AUSTRIA: [A TYR, F ADR]
    RUSSIA: [A GAL]
  centers:
    AUSTRIA: [VIE]
    RUSSIA: [WAR]
  steps:
    - phase: F1901M
      orders:
        AUSTRIA: [A TYR H, F ADR H]
        RUSSIA: [A GAL - VIE]
      results:
        AUSTRIA: [succeeds, succeeds]
        RUSSIA: [succeeds]
      units:
        AUSTRIA: [A TYR, F ADR]
        RUSSIA: [A VIE]
      dislodged: {}
      centers:
        RUSSIA: [VIE, WAR]
    - phase: W1901A
      orders:
        RUSSIA: [A WAR B]
      results:
        RUSSIA: [succeeds]
      units:
        RUSSIA: [A VIE, A WAR]
    - phase: S1902M
      orders:
        AUSTRIA: [A TYR - VIE]
        RUSSIA: [A VIE - TYR]
      results:
        AUSTRIA: [illegal]
        RUSSIA: [succeeds]
      units:
        RUSSIA: [A TYR, A WAR]
      dislodged: {}

- id: retreat-to-a-centre-averts-elimination
  datc: 4.D.8
  note: Turkey loses its last centre but retreats into another, and is still playing in spring.
  phase: F1901M
  units:
    RUSSIA: [A ANK, F BLA]
    TURKEY: [A CON]
  centers:
    RUSSIA: [ANK, SEV]
    TURKEY: [CON]
  steps:
    - phase: F1901M
      orders:
        RUSSIA: [A ANK - CON, F BLA S A ANK - CON]
        TURKEY: [A CON H]
      results:
        RUSSIA: [succeeds, succeeds]
        TURKEY: [fails]
      units:
        RUSSIA: [A CON, F BLA]
      dislodged:
        TURKEY: [A CON]
      retreats:
        A CON: [BUL, SMY]
    - phase: F1901R
      orders:
        TURKEY: [A CON R BUL]
      results:
        TURKEY: [succeeds]
      units:
        RUSSIA: [A CON, F BLA]
        TURKEY: [A BUL]
      centers:
        RUSSIA: [ANK, CON, SEV]
        TURKEY: [BUL]
    - phase: W1901A
      orders:
        RUSSIA: [F SEV B]
      results:
        RUSSIA: [succeeds]
      units:
        RUSSIA: [A CON, F BLA, F SEV]
        TURKEY: [A BUL]
    - phase: S1902M
      orders:
        TURKEY: [A BUL - GRE]
      results:
        TURKEY: [succeeds]
      units:
        RUSSIA: [A CON, F BLA, F SEV]
        TURKEY: [A GRE]
      dislodged: {}

- id: first-legal-builds-count
  datc: 6.I.1, 4.D.4
  note: With two builds to make, the illegal order uses none and the last order is one too many.
  phase: W1901A
  units:
    TURKEY: [A BUL]
  centers:
    TURKEY: [ANK, CON, SMY]
  steps:
    - phase: W1901A
      orders:
        TURKEY: [A SYR B, F SMY B, A ANK B, F CON B]
      results:
        TURKEY: [illegal, succeeds, succeeds, illegal]
      units:
        TURKEY: [A ANK, A BUL, F SMY]

- id: fleet-cannot-be-built-inland
  datc: 6.I.2, 4.C.4
  note: A fleet ordered in Vienna is not turned into an army, and the build goes to the next order.
  phase: W1901A
  units:
    AUSTRIA: [A SER]
  centers:
    AUSTRIA: [TRI, VIE]
  steps:
    - phase: W1901A
      orders:
        AUSTRIA: [F VIE B, F TRI B]
      results:
        AUSTRIA: [illegal, succeeds]
      units:
        AUSTRIA: [A SER, F TRI]
      legal: [A VIE B, A TRI B, F TRI B, WAIVE]
      illegal: [F VIE B]

- id: occupied-centre-takes-no-build
  datc: 6.I.3
  note: England can build only in its empty home centre.
  phase: W1901A
  units:
    ENGLAND: [A LVP, F LON]
  centers:
    ENGLAND: [EDI, LON, LVP, NWY]
  steps:
    - phase: W1901A
      orders:
        ENGLAND: [A LON B, F LVP B, F EDI B]
      results:
        ENGLAND: [illegal, illegal, succeeds]
      units:
        ENGLAND: [A LVP, F EDI, F LON]
      illegal: [A LON B, F LVP B]

- id: fleet-on-one-coast-blocks-the-whole-centre
  datc: 6.I.4
  note: A fleet on the north coast leaves no room for an army or for a fleet on the south coast.
  phase: W1901A
  units:
    RUSSIA: [F STP/NC]
  centers:
    RUSSIA: [SEV, STP, SWE]
  steps:
    - phase: W1901A
      orders:
        RUSSIA: [F STP/SC B, A STP B, F SEV B]
      results:
        RUSSIA: [illegal, illegal, succeeds]
      units:
        RUSSIA: [F SEV, F STP/NC]
      illegal: [F STP/SC B, A STP B]

- id: fleet-build-needs-its-coast
  datc: 6.B.14, 4.B.7
  note: The build without a coast is dropped, and the one that names a coast counts.
  phase: W1901A
  units:
    RUSSIA: [A UKR]
  centers:
    RUSSIA: [MOS, STP]
  steps:
    - phase: W1901A
      orders:
        RUSSIA: [F STP B, F STP/NC B]
      results:
        RUSSIA: [illegal, succeeds]
      units:
        RUSSIA: [A UKR, F STP/NC]
      legal: [F STP/NC B, F STP/SC B, A STP B]
      illegal: [F STP B]

- id: lost-home-centre-takes-no-build
  datc: 6.I.5, 6.I.6
  note: Marseilles is empty but Italian, so neither its old owner nor its new one can build there.
  phase: W1901A
  units:
    FRANCE: [A GAS]
    ITALY: [A PIE]
  centers:
    FRANCE: [BRE, PAR]
    ITALY: [MAR, ROM]
  steps:
    - phase: W1901A
      orders:
        FRANCE: [A MAR B, A PAR B]
        ITALY: [F MAR B, F ROM B]
      results:
        FRANCE: [illegal, succeeds]
        ITALY: [illegal, succeeds]
      units:
        FRANCE: [A GAS, A PAR]
        ITALY: [A PIE, F ROM]
      illegal: [A MAR B, F MAR B]

- id: captured-neutral-takes-no-build
  datc: 6.I.6
  note: Tunis earns a build but is not a home centre.
  phase: W1901A
  units:
    ITALY: [F ION]
  centers:
    ITALY: [NAP, TUN]
  steps:
    - phase: W1901A
      orders:
        ITALY: [F TUN B]
      results:
        ITALY: [illegal]
      units:
        ITALY: [F ION]
      legal: [F NAP B]
      illegal: [F TUN B, A TUN B]

- id: one-build-to-a-centre
  datc: 6.I.7, 4.D.5
  note: The second build in Brest is dropped and leaves the allowance for Paris.
  phase: W1901A
  units:
    FRANCE: [A SPA]
  centers:
    FRANCE: [BRE, PAR, SPA]
  steps:
    - phase: W1901A
      orders:
        FRANCE: [F BRE B, A BRE B, A PAR B]
      results:
        FRANCE: [succeeds, illegal, succeeds]
      units:
        FRANCE: [A PAR, A SPA, F BRE]

- id: one-build-across-two-coasts
  datc: 6.I.7, 4.D.5
  note: The two coasts of St. Petersburg take one new fleet between them.
  phase: W1901A
  units:
    RUSSIA: [A GAL]
  centers:
    RUSSIA: [MOS, STP, WAR]
  steps:
    - phase: W1901A
      orders:
        RUSSIA: [F STP/SC B, F STP/NC B]
      results:
        RUSSIA: [succeeds, illegal]
      units:
        RUSSIA: [A GAL, F STP/SC]

- id: waiver-uses-up-a-build
  datc: 4.D.7
  note: Germany waives one of two builds, so its last order is one too many. England declines by ordering nothing.
  phase: W1901A
  units:
    ENGLAND: [F NTH]
    GERMANY: [A RUH]
  centers:
    ENGLAND: [EDI, LON]
    GERMANY: [BER, KIE, MUN]
  steps:
    - phase: W1901A
      orders:
        GERMANY: [WAIVE, F KIE B, A BER B]
      results:
        GERMANY: [succeeds, succeeds, illegal]
      units:
        ENGLAND: [F NTH]
        GERMANY: [A RUH, F KIE]

- id: winter-refuses-orders-that-are-not-owed
  datc: 4.D.4, 4.D.6
  note: A power with a build cannot remove or move, and a power that is level cannot build or remove.
  phase: W1901A
  units:
    AUSTRIA: [A GAL]
    ITALY: [A TUS]
  centers:
    AUSTRIA: [BUD, VIE]
    ITALY: [ROM]
  steps:
    - phase: W1901A
      orders:
        AUSTRIA: [A GAL D, A GAL - WAR, A VIE B]
        ITALY: [A ROM B, A TUS D]
      results:
        AUSTRIA: [illegal, illegal, succeeds]
        ITALY: [illegal, illegal]
      units:
        AUSTRIA: [A GAL, A VIE]
        ITALY: [A TUS]
      illegal: [A GAL D, A TUS D, A ROM B]

- id: first-legal-removals-count
  datc: 6.J.1, 4.D.6
  note: Orders for a missing unit and a rival's unit are dropped, the next removal counts, and the last is one too many.
  phase: W1901A
  units:
    RUSSIA: [F BLA]
    TURKEY: [A CON, A GAL, F AEG]
  centers:
    RUSSIA: [SEV]
    TURKEY: [ANK, CON]
  steps:
    - phase: W1901A
      orders:
        TURKEY: [F EAS D, F BLA D, A CON D, A GAL D]
      results:
        TURKEY: [illegal, illegal, succeeds, illegal]
      units:
        RUSSIA: [F BLA]
        TURKEY: [A GAL, F AEG]
      legal: [A CON D, F AEG D, A GAL D]

- id: removal-cannot-be-waived
  datc: 4.D.6, 4.D.7
  note: A power that owes a removal can neither waive it nor build.
  phase: W1901A
  units:
    ENGLAND: [A YOR, F MAO, F NTH]
  centers:
    ENGLAND: [EDI, LON]
  steps:
    - phase: W1901A
      orders:
        ENGLAND: [WAIVE, F EDI B, A YOR D]
      results:
        ENGLAND: [illegal, illegal, succeeds]
      units:
        ENGLAND: [F MAO, F NTH]
      illegal: [WAIVE, F EDI B]

- id: no-winter-without-a-build-or-removal
  datc: 4.D.4
  note: Paris is owned and empty, but France has as many units as centres, so spring follows the autumn.
  phase: F1901M
  units:
    FRANCE: [A BUR]
  centers:
    FRANCE: [PAR]
  steps:
    - phase: F1901M
      orders: {}
    - phase: S1902M
      orders: {}
      units:
        FRANCE: [A BUR]

- id: chaos-builds-in-any-owned-centre
  datc: 6.I.6
  note: Where a map allows builds anywhere, an empty conquest is a site, so a full home does not skip the winter.
  map: chaos
  phase: F1901M
  units:
    PARIS: [A PAR]
  centers:
    PARIS: [MUN, PAR]
  steps:
    - phase: F1901M
      orders: {}
    - phase: W1901A
      legal: [A MUN B]
      orders:
        PARIS: [A MUN B]
      results:
        PARIS: [succeeds]
      units:
        PARIS: [A MUN, A PAR]
