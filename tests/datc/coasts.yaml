# Fleets and armies in Spain, Bulgaria and St. Petersburg.
# Expected values are model-labelled from the rules. `datc` names the point checked, by its number in the
# Diplomacy Adjudicator Test Cases (v3.4) of Lucas B. Kruijswijk; the positions are our own.

- id: move-must-choose-between-two-coasts
  datc: 6.B.1, 4.B.1
  note: A fleet that reaches both coasts of Spain and names neither stays put and bounces nobody.
  phase: S1901M
  units:
    ENGLAND: [F MAO]
    FRANCE: [A MAR]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F MAO - SPA]
        FRANCE: [A MAR - SPA]
      results:
        ENGLAND: [illegal]
        FRANCE: [succeeds]
      units:
        ENGLAND: [F MAO]
        FRANCE: [A SPA]
      dislodged: {}
      legal: [F MAO - SPA/NC, F MAO - SPA/SC]
      illegal: [F MAO - SPA]

- id: only-reachable-coast-is-filled-in
  datc: 6.B.2, 4.B.2
  note: Each fleet can reach just one coast, and goes there without naming it.
  phase: S1901M
  units:
    ENGLAND: [F BAR]
    ITALY: [F GRE]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F BAR - STP]
        ITALY: [F GRE - BUL]
      results:
        ENGLAND: [succeeds]
        ITALY: [succeeds]
      units:
        ENGLAND: [F STP/NC]
        ITALY: [F BUL/SC]
      dislodged: {}

- id: unreachable-coast-is-not-corrected
  datc: 6.B.3, 4.B.3
  note: A fleet ordered to the far coast does not land on the near one.
  phase: S1901M
  units:
    GERMANY: [F BOT]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [F BOT - STP/NC]
      results:
        GERMANY: [illegal]
      units:
        GERMANY: [F BOT]
      dislodged: {}
      legal: [F BOT - STP/SC]
      illegal: [F BOT - STP/NC]

- id: support-reaches-the-far-coast
  datc: 6.B.4
  note: A fleet that touches only the north coast can support a move to the south coast.
  phase: S1901M
  units:
    ENGLAND: [F BAR, F FIN]
    RUSSIA: [A STP]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F BAR S F FIN - STP/SC, F FIN - STP/SC]
        RUSSIA: [A STP H]
      results:
        ENGLAND: [succeeds, succeeds]
        RUSSIA: [fails]
      units:
        ENGLAND: [F BAR, F STP/SC]
      dislodged:
        RUSSIA: [A STP]
      retreats:
        A STP: [LVN, MOS, NWY]
      legal: [F BAR S F FIN - STP/SC]

- id: support-from-the-wrong-coast-is-illegal
  datc: 6.B.5
  note: A fleet on the east coast of Bulgaria cannot support into Greece.
  phase: S1901M
  units:
    ITALY: [F GRE]
    TURKEY: [F AEG, F BUL/EC]
  steps:
    - phase: S1901M
      orders:
        ITALY: [F GRE H]
        TURKEY: [F AEG - GRE, F BUL/EC S F AEG - GRE]
      results:
        ITALY: [succeeds]
        TURKEY: [fails, illegal]
      units:
        ITALY: [F GRE]
        TURKEY: [F AEG, F BUL/EC]
      dislodged: {}
      illegal: [F BUL/EC S F AEG - GRE]

- id: attack-on-one-coast-cuts-the-other
  datc: 6.B.6
  note: An attack from the Aegean cuts the support of a fleet on the east coast.
  phase: S1901M
  units:
    AUSTRIA: [A BUD, A GAL]
    ITALY: [F AEG]
    RUSSIA: [F BUL/EC, F RUM]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BUD - RUM, A GAL S A BUD - RUM]
        ITALY: [F AEG - BUL/SC]
        RUSSIA: [F RUM H, F BUL/EC S F RUM]
      results:
        AUSTRIA: [succeeds, succeeds]
        ITALY: [fails]
        RUSSIA: [fails, fails]
      units:
        AUSTRIA: [A GAL, A RUM]
        ITALY: [F AEG]
        RUSSIA: [F BUL/EC]
      dislodged:
        RUSSIA: [F RUM]
      retreats:
        F RUM: [BLA, SEV]

- id: support-without-coast-matches-either
  datc: 6.B.7, 4.B.4
  note: The support names no coast and counts for whichever one the fleet picks.
  phase: S1901M
  units:
    AUSTRIA: [A BUL]
    TURKEY: [A SER, F CON]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BUL H]
        TURKEY: [F CON - BUL/EC, A SER S F CON - BUL]
      results:
        AUSTRIA: [fails]
        TURKEY: [succeeds, succeeds]
      units:
        TURKEY: [A SER, F BUL/EC]
      dislodged:
        AUSTRIA: [A BUL]
      retreats:
        A BUL: [GRE, RUM]
      legal: [A SER S F CON - BUL/EC, A SER S F CON - BUL/SC]

- id: support-without-coast-matches-the-only-one
  datc: 6.B.8, 4.B.4
  note: A support without a coast wins St. Petersburg for a fleet that has one coast to go to.
  phase: S1901M
  units:
    ENGLAND: [A FIN, F NWY]
    RUSSIA: [A MOS]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NWY - STP/NC, A FIN S F NWY - STP]
        RUSSIA: [A MOS - STP]
      results:
        ENGLAND: [succeeds, succeeds]
        RUSSIA: [fails]
      units:
        ENGLAND: [A FIN, F STP/NC]
        RUSSIA: [A MOS]
      dislodged: {}

- id: support-for-the-other-coast-is-invalid
  datc: 6.B.9, 4.B.4
  note: The support names the south coast and the fleet sails for the east, so the two moves bounce.
  phase: S1901M
  units:
    AUSTRIA: [A RUM]
    TURKEY: [A GRE, F CON]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A RUM - BUL]
        TURKEY: [F CON - BUL/EC, A GRE S F CON - BUL/SC]
      results:
        AUSTRIA: [fails]
        TURKEY: [fails, invalid]
      units:
        AUSTRIA: [A RUM]
        TURKEY: [A GRE, F CON]
      dislodged: {}

- id: wrong-coast-on-the-mover-is-ignored
  datc: 6.B.10, 4.B.5
  note: The order puts the fleet on the wrong coast, but its real coast touches the Barents Sea.
  phase: S1901M
  units:
    RUSSIA: [F STP/NC]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [F STP/SC - BAR]
      results:
        RUSSIA: [succeeds]
      units:
        RUSSIA: [F BAR]
      dislodged: {}

- id: fleet-cannot-borrow-the-other-coast
  datc: 6.B.11, 4.B.5
  note: Writing the south coast does not let a fleet on the east coast enter the Aegean.
  phase: S1901M
  units:
    TURKEY: [F BUL/EC]
  steps:
    - phase: S1901M
      orders:
        TURKEY: [F BUL/SC - AEG]
      results:
        TURKEY: [illegal]
      units:
        TURKEY: [F BUL/EC]
      dislodged: {}
      illegal: [F BUL/EC - AEG]

- id: coast-in-an-army-move-is-ignored
  datc: 6.B.12, 4.B.6
  note: An army sent to a named coast enters the province, and a support without the coast matches.
  phase: S1901M
  units:
    ENGLAND: [F BAR]
    RUSSIA: [A LVN, A MOS]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F BAR - STP/NC]
        RUSSIA: [A MOS - STP/NC, A LVN S A MOS - STP]
      results:
        ENGLAND: [fails]
        RUSSIA: [succeeds, succeeds]
      units:
        ENGLAND: [F BAR]
        RUSSIA: [A LVN, A STP]
      dislodged: {}

- id: coast-that-does-not-exist-is-ignored
  datc: 4.B.6
  note: Tunis has a single coast, so a coast written after it changes nothing.
  phase: S1901M
  units:
    TURKEY: [F ION]
  steps:
    - phase: S1901M
      orders:
        TURKEY: [F ION - TUN/NC]
      results:
        TURKEY: [succeeds]
      units:
        TURKEY: [F TUN]
      dislodged: {}

- id: two-coasts-make-no-swap
  datc: 6.B.13
  note: Fleets that trade provinces meet head to head even when they use different coasts.
  phase: S1901M
  units:
    ENGLAND: [F MAO]
    FRANCE: [F SPA/NC]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F MAO - SPA/SC]
        FRANCE: [F SPA/NC - MAO]
      results:
        ENGLAND: [fails]
        FRANCE: [fails]
      units:
        ENGLAND: [F MAO]
        FRANCE: [F SPA/NC]
      dislodged: {}

- id: two-coasts-hold-one-unit
  datc: 6.A.11, 6.B.4
  note: Fleets bound for different coasts of one province bounce.
  phase: S1901M
  units:
    ENGLAND: [F BAR]
    GERMANY: [F LVN]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F BAR - STP/NC]
        GERMANY: [F LVN - STP/SC]
      results:
        ENGLAND: [fails]
        GERMANY: [fails]
      units:
        ENGLAND: [F BAR]
        GERMANY: [F LVN]
      dislodged: {}

- id: foreign-support-needs-no-coast
  datc: 6.B.15, 4.B.4, 4.C.5
  note: A support without a coast also counts for another power's fleet.
  phase: S1901M
  units:
    AUSTRIA: [A SER]
    RUSSIA: [F CON]
    TURKEY: [F BLA]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER S F CON - BUL]
        RUSSIA: [F CON - BUL/SC]
        TURKEY: [F BLA - BUL/EC]
      results:
        AUSTRIA: [succeeds]
        RUSSIA: [succeeds]
        TURKEY: [fails]
      units:
        AUSTRIA: [A SER]
        RUSSIA: [F BUL/SC]
        TURKEY: [F BLA]
      dislodged: {}

- id: wrong-coast-in-hold-support-is-ignored
  datc: 6.B.16, 4.B.5
  note: The support names the north coast for a fleet on the south coast, and still saves it.
  phase: S1901M
  units:
    GERMANY: [A LVN, F BOT]
    RUSSIA: [A MOS, F STP/SC]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A LVN - STP, F BOT S A LVN - STP]
        RUSSIA: [F STP/SC H, A MOS S F STP/NC]
      results:
        GERMANY: [fails, succeeds]
        RUSSIA: [succeeds, succeeds]
      units:
        GERMANY: [A LVN, F BOT]
        RUSSIA: [A MOS, F STP/SC]
      dislodged: {}

- id: wrong-origin-coast-in-support-is-ignored
  datc: 6.B.17, 4.B.5
  note: The support has the mover start on the wrong coast, and still counts.
  phase: S1901M
  units:
    RUSSIA: [F BLA]
    TURKEY: [F ANK, F BUL/EC]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [F BLA H]
        TURKEY: [F BUL/EC - BLA, F ANK S F BUL/SC - BLA]
      results:
        RUSSIA: [fails]
        TURKEY: [succeeds, succeeds]
      units:
        TURKEY: [F ANK, F BLA]
      dislodged:
        RUSSIA: [F BLA]
      retreats:
        F BLA: [ARM, CON, RUM, SEV]

- id: army-embarks-from-either-coast
  datc: 6.B.18
  note: An army in St. Petersburg can be picked up on either coast.
  phase: S1901M
  units:
    RUSSIA: [A STP, F BAR, F BOT, F NWG]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A STP - SWE VIA, F BOT C A STP - SWE, F BAR H, F NWG H]
      results:
        RUSSIA: [succeeds, succeeds, succeeds, succeeds]
      units:
        RUSSIA: [A SWE, F BAR, F BOT, F NWG]
      dislodged: {}
      legal: [A STP - SWE VIA, A STP - EDI VIA, F BOT C A STP - SWE, F BAR C A STP - EDI]

- id: army-lands-without-a-coast
  datc: 6.B.19
  note: An army convoyed to Bulgaria names no coast, and a fleet off the other shore can support it.
  phase: S1901M
  units:
    ITALY: [A TUN, F AEG, F BLA, F ION]
    TURKEY: [F BUL/EC]
  steps:
    - phase: S1901M
      orders:
        ITALY: [A TUN - BUL VIA, F ION C A TUN - BUL, F AEG C A TUN - BUL, F BLA S A TUN - BUL]
        TURKEY: [F BUL/EC H]
      results:
        ITALY: [succeeds, succeeds, succeeds, succeeds]
        TURKEY: [fails]
      units:
        ITALY: [A BUL, F AEG, F BLA, F ION]
      dislodged:
        TURKEY: [F BUL/EC]
      retreats:
        F BUL/EC: [CON, RUM]
      legal: [F BLA S A TUN - BUL]
