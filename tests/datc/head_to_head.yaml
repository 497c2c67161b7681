# Opposite moves, and garrisons attacked from several sides.
# Expected values are model-labelled from the rules. `datc` names the point checked, by its number in the
# Diplomacy Adjudicator Test Cases (v3.4) of Lucas B. Kruijswijk; the positions are our own.

- id: equal-head-to-head-stands-off
  datc: 6.E.2
  note: Two armies with one support each attack each other and both stay.
  phase: S1901M
  units:
    AUSTRIA: [A GAL, A SIL]
    RUSSIA: [A UKR, A WAR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A GAL - WAR, A SIL S A GAL - WAR]
        RUSSIA: [A WAR - GAL, A UKR S A WAR - GAL]
      results:
        AUSTRIA: [fails, succeeds]
        RUSSIA: [fails, succeeds]
      units:
        AUSTRIA: [A GAL, A SIL]
        RUSSIA: [A UKR, A WAR]
      dislodged: {}

- id: head-to-head-loser-bounces-nobody
  datc: 6.E.1
  note: The beaten army has no effect on the winner's province, so a third power walks in.
  phase: S1901M
  units:
    AUSTRIA: [A TYR, F ADR]
    GERMANY: [A MUN]
    ITALY: [A VEN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TYR - VEN, F ADR S A TYR - VEN]
        GERMANY: [A MUN - TYR]
        ITALY: [A VEN - TYR]
      results:
        AUSTRIA: [succeeds, succeeds]
        GERMANY: [succeeds]
        ITALY: [fails]
      units:
        AUSTRIA: [A VEN, F ADR]
        GERMANY: [A TYR]
      dislodged:
        ITALY: [A VEN]
      retreats:
        A VEN: [APU, PIE, ROM, TRI, TUS]

- id: head-to-head-with-own-unit-fails
  datc: 6.E.2
  note: Support cannot win a head-to-head between two units of one power.
  phase: S1901M
  units:
    ENGLAND: [F EDI, F NTH, F NWG]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NTH - NWG, F NWG - NTH, F EDI S F NTH - NWG]
      results:
        ENGLAND: [fails, fails, succeeds]
      units:
        ENGLAND: [F EDI, F NTH, F NWG]
      dislodged: {}

- id: head-to-head-help-against-own-unit-fails
  datc: 6.E.3
  note: Turkey's support for the Russian army does not dislodge the Turkish one.
  phase: S1901M
  units:
    RUSSIA: [A SEV]
    TURKEY: [A ARM, A SYR]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A SEV - ARM]
        TURKEY: [A ARM - SEV, A SYR S A SEV - ARM]
      results:
        RUSSIA: [fails]
        TURKEY: [fails, succeeds]
      units:
        RUSSIA: [A SEV]
        TURKEY: [A ARM, A SYR]
      dislodged: {}

- id: support-against-own-unit-counts-in-defence
  datc: 6.E.3
  note: Turkey's support for the Russian army does count against Turkey's own supported attack.
  phase: S1901M
  units:
    RUSSIA: [A SEV]
    TURKEY: [A ARM, A SYR, F BLA]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A SEV - ARM]
        TURKEY: [A ARM - SEV, A SYR S A SEV - ARM, F BLA S A ARM - SEV]
      results:
        RUSSIA: [fails]
        TURKEY: [fails, succeeds, succeeds]
      units:
        RUSSIA: [A SEV]
        TURKEY: [A ARM, A SYR, F BLA]
      dislodged: {}

- id: weaker-head-to-head-move-still-bounces
  datc: 6.E.4
  note: Galicia is saved by a standoff, so its weaker move still keeps a third army out of Silesia.
  phase: S1901M
  units:
    AUSTRIA: [A BOH, A GAL]
    FRANCE: [A BER, A MUN]
    GERMANY: [A SIL, A VIE, A WAR]
    RUSSIA: [A BUD, A RUM, A UKR]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A GAL - SIL, A BOH S A GAL - SIL]
        FRANCE: [A MUN - SIL, A BER S A MUN - SIL]
        GERMANY: [A SIL - GAL, A WAR S A SIL - GAL, A VIE S A SIL - GAL]
        RUSSIA: [A RUM - GAL, A UKR S A RUM - GAL, A BUD S A RUM - GAL]
      results:
        AUSTRIA: [fails, succeeds]
        FRANCE: [fails, succeeds]
        GERMANY: [fails, succeeds, succeeds]
        RUSSIA: [fails, succeeds, succeeds]
      units:
        AUSTRIA: [A BOH, A GAL]
        FRANCE: [A BER, A MUN]
        GERMANY: [A SIL, A VIE, A WAR]
        RUSSIA: [A BUD, A RUM, A UKR]
      dislodged: {}

- id: mover-dislodged-by-a-third-unit-still-bounces
  datc: 6.E.5
  note: Serbia falls to a third army and not to its opponent, so its move still guards Bulgaria.
  phase: S1901M
  units:
    AUSTRIA: [A GRE, A SER]
    ITALY: [A ALB, A BUD, A TRI]
    RUSSIA: [A RUM, F BLA]
    TURKEY: [A BUL]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER - BUL, A GRE S A SER - BUL]
        ITALY: [A TRI - SER, A ALB S A TRI - SER, A BUD S A TRI - SER]
        RUSSIA: [A RUM - BUL, F BLA S A RUM - BUL]
        TURKEY: [A BUL - SER]
      results:
        AUSTRIA: [fails, succeeds]
        ITALY: [succeeds, succeeds, succeeds]
        RUSSIA: [fails, succeeds]
        TURKEY: [fails]
      units:
        AUSTRIA: [A GRE]
        ITALY: [A ALB, A BUD, A SER]
        RUSSIA: [A RUM, F BLA]
        TURKEY: [A BUL]
      dislodged:
        AUSTRIA: [A SER]
      retreats:
        A SER: []

- id: mover-spared-by-its-own-support-still-bounces
  datc: 6.E.6
  note: Italy's support cannot dislodge Italy's fleet, whose move goes on guarding the Aegean.
  phase: S1901M
  units:
    ITALY: [F GRE, F ION, F NAP]
    RUSSIA: [F CON, F SMY]
    TURKEY: [F AEG, F EAS]
  steps:
    - phase: S1901M
      orders:
        ITALY: [F ION - AEG, F GRE S F ION - AEG, F NAP S F AEG - ION]
        RUSSIA: [F CON - AEG, F SMY S F CON - AEG]
        TURKEY: [F AEG - ION, F EAS S F AEG - ION]
      results:
        ITALY: [fails, succeeds, succeeds]
        RUSSIA: [fails, succeeds]
        TURKEY: [fails, succeeds]
      units:
        ITALY: [F GRE, F ION, F NAP]
        RUSSIA: [F CON, F SMY]
        TURKEY: [F AEG, F EAS]
      dislodged: {}

- id: besieged-garrison-is-not-betrayed
  datc: 6.E.7
  note: Without the garrison's own side, the stronger attack only ties the other one.
  phase: S1901M
  units:
    AUSTRIA: [A BOH, A TYR]
    FRANCE: [A BUR, A RUH]
    GERMANY: [A KIE, A MUN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TYR - MUN, A BOH S A TYR - MUN]
        FRANCE: [A BUR - MUN, A RUH S A BUR - MUN]
        GERMANY: [A MUN H, A KIE S A BUR - MUN]
      results:
        AUSTRIA: [fails, succeeds]
        FRANCE: [fails, succeeds]
        GERMANY: [succeeds, succeeds]
      units:
        AUSTRIA: [A BOH, A TYR]
        FRANCE: [A BUR, A RUH]
        GERMANY: [A KIE, A MUN]
      dislodged: {}

- id: besieged-garrison-in-a-head-to-head-stays
  datc: 6.E.8
  note: The garrison attacks one besieger, and its own side's support still cannot dislodge it.
  phase: S1901M
  units:
    AUSTRIA: [A BOH, A TYR]
    FRANCE: [A BUR, A RUH]
    GERMANY: [A KIE, A MUN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TYR - MUN, A BOH S A TYR - MUN]
        FRANCE: [A BUR - MUN, A RUH S A BUR - MUN]
        GERMANY: [A MUN - BUR, A KIE S A BUR - MUN]
      results:
        AUSTRIA: [fails, succeeds]
        FRANCE: [fails, succeeds]
        GERMANY: [fails, succeeds]
      units:
        AUSTRIA: [A BOH, A TYR]
        FRANCE: [A BUR, A RUH]
        GERMANY: [A KIE, A MUN]
      dislodged: {}

- id: garrison-leaves-and-its-support-counts
  datc: 6.E.9
  note: Once the garrison has moved out, its side's support decides who gets in.
  phase: S1901M
  units:
    AUSTRIA: [A BOH, A TYR]
    FRANCE: [A BUR, A RUH]
    GERMANY: [A KIE, A MUN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TYR - MUN, A BOH S A TYR - MUN]
        FRANCE: [A BUR - MUN, A RUH S A BUR - MUN]
        GERMANY: [A MUN - SIL, A KIE S A BUR - MUN]
      results:
        AUSTRIA: [fails, succeeds]
        FRANCE: [succeeds, succeeds]
        GERMANY: [succeeds, succeeds]
      units:
        AUSTRIA: [A BOH, A TYR]
        FRANCE: [A MUN, A RUH]
        GERMANY: [A KIE, A SIL]
      dislodged: {}

- id: garrison-in-a-stalled-ring-stays
  datc: 6.E.10
  note: The garrison's way out closes a ring through the weaker besieger, so nothing moves.
  phase: S1901M
  units:
    AUSTRIA: [A BOH, A SIL, A TYR]
    FRANCE: [A BUR, A RUH]
    GERMANY: [A KIE, A MUN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TYR - MUN, A SIL S A TYR - MUN, A BOH - TYR]
        FRANCE: [A BUR - MUN, A RUH S A BUR - MUN]
        GERMANY: [A MUN - BOH, A KIE S A BUR - MUN]
      results:
        AUSTRIA: [fails, succeeds, fails]
        FRANCE: [fails, succeeds]
        GERMANY: [fails, succeeds]
      units:
        AUSTRIA: [A BOH, A SIL, A TYR]
        FRANCE: [A BUR, A RUH]
        GERMANY: [A KIE, A MUN]
      dislodged: {}

- id: garrison-leaves-by-sea-and-its-support-counts
  datc: 6.E.11
  note: The army swaps places by convoy, so its side's support for the incoming fleet counts in full.
  phase: S1901M
  units:
    AUSTRIA: [A RUM, A SER]
    RUSSIA: [F BLA, F CON]
    TURKEY: [A BUL, A GRE, F AEG]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER - BUL, A RUM S A SER - BUL]
        RUSSIA: [F CON - BUL/EC, F BLA S F CON - BUL/EC]
        TURKEY: [A BUL - CON VIA, F AEG C A BUL - CON, A GRE S F CON - BUL/EC]
      results:
        AUSTRIA: [fails, succeeds]
        RUSSIA: [succeeds, succeeds]
        TURKEY: [succeeds, succeeds, succeeds]
      units:
        AUSTRIA: [A RUM, A SER]
        RUSSIA: [F BLA, F BUL/EC]
        TURKEY: [A CON, A GRE, F AEG]
      dislodged: {}

- id: support-against-own-unit-still-prevents
  datc: 6.E.12
  note: France backs one attack on its own army, which ties the other attack and saves the army.
  phase: S1901M
  units:
    FRANCE: [A BRE, A GAS]
    GERMANY: [A BUR, A PAR]
    ITALY: [A SPA]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A GAS H, A BRE S A SPA - GAS]
        GERMANY: [A BUR - GAS, A PAR S A BUR - GAS]
        ITALY: [A SPA - GAS]
      results:
        FRANCE: [succeeds, succeeds]
        GERMANY: [fails, succeeds]
        ITALY: [fails]
      units:
        FRANCE: [A BRE, A GAS]
        GERMANY: [A BUR, A PAR]
        ITALY: [A SPA]
      dislodged: {}

- id: three-equal-sieges-leave-the-garrison
  datc: 6.E.13
  note: Three supported attacks block each other, and the lone defender stays.
  phase: S1901M
  units:
    AUSTRIA: [F ADR, F ALB]
    FRANCE: [F TUN, F TYS]
    ITALY: [F ION]
    TURKEY: [F AEG, F EAS]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F ADR - ION, F ALB S F ADR - ION]
        FRANCE: [F TYS - ION, F TUN S F TYS - ION]
        ITALY: [F ION H]
        TURKEY: [F AEG - ION, F EAS S F AEG - ION]
      results:
        AUSTRIA: [fails, succeeds]
        FRANCE: [fails, succeeds]
        ITALY: [succeeds]
        TURKEY: [fails, succeeds]
      units:
        AUSTRIA: [F ADR, F ALB]
        FRANCE: [F TUN, F TYS]
        ITALY: [F ION]
        TURKEY: [F AEG, F EAS]
      dislodged: {}

- id: illegal-counter-move-makes-no-head-to-head
  datc: 6.E.14
  note: The fleet cannot reach Marseilles, so it holds and its hold support counts.
  phase: S1901M
  units:
    ENGLAND: [F GAS, F MAO]
    FRANCE: [A BUR, A MAR]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F GAS - MAR, F MAO S F GAS]
        FRANCE: [A MAR - GAS, A BUR S A MAR - GAS]
      results:
        ENGLAND: [illegal, succeeds]
        FRANCE: [fails, succeeds]
      units:
        ENGLAND: [F GAS, F MAO]
        FRANCE: [A BUR, A MAR]
      dislodged: {}

- id: head-to-head-shields-both-sides
  datc: 6.E.15
  note: Neither opponent wins, and each one's move keeps an outsider from dislodging the other.
  phase: S1901M
  units:
    AUSTRIA: [A BOH, A BUD, A UKR]
    GERMANY: [A SIL, A WAR]
    RUSSIA: [A GAL, A RUM, A VIE]
    TURKEY: [A SER, A TRI]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A BUD - GAL, A BOH S A BUD - GAL, A UKR S A BUD - GAL]
        GERMANY: [A SIL - GAL, A WAR S A SIL - GAL]
        RUSSIA: [A GAL - BUD, A RUM S A GAL - BUD, A VIE S A GAL - BUD]
        TURKEY: [A SER - BUD, A TRI S A SER - BUD]
      results:
        AUSTRIA: [fails, succeeds, succeeds]
        GERMANY: [fails, succeeds]
        RUSSIA: [fails, succeeds, succeeds]
        TURKEY: [fails, succeeds]
      units:
        AUSTRIA: [A BOH, A BUD, A UKR]
        GERMANY: [A SIL, A WAR]
        RUSSIA: [A GAL, A RUM, A VIE]
        TURKEY: [A SER, A TRI]
      dislodged: {}

- id: loser-keeps-nobody-out-whichever-is-ordered-first
  datc: 6.E.1
  note: The loser of a head-to-head battle has no effect on the winner's province, so Denmark enters Kiel.
  phase: S1901M
  units:
    GERMANY: [F BER, F DEN]
    RUSSIA: [A KIE, A MUN]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [F DEN - KIE, F BER - KIE]
        RUSSIA: [A KIE - BER, A MUN S A KIE - BER]
      results:
        GERMANY: [succeeds, fails]
        RUSSIA: [succeeds, succeeds]
      units:
        GERMANY: [F KIE]
        RUSSIA: [A BER, A MUN]
      dislodged:
        GERMANY: [F BER]

- id: support-spared-by-a-broken-convoy-defends
  datc: 6.F.6
  note: The army never lands in Picardy, so the support from there stands and the battle is two against two.
  phase: S1901M
  units:
    ENGLAND: [A LON, F ENG]
    FRANCE: [A BEL, A RUH]
    GERMANY: [A HOL, A PIC, F IRI, F MAO]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A BEL - HOL, A RUH S A BEL - HOL]
        GERMANY: [A HOL - BEL, A PIC S A HOL - BEL, F MAO - ENG, F IRI S F MAO - ENG]
        ENGLAND: [A LON - PIC, F ENG C A LON - PIC]
      results:
        FRANCE: [fails, succeeds]
        GERMANY: [fails, succeeds, succeeds, succeeds]
        ENGLAND: [fails, fails]
      units:
        ENGLAND: [A LON]
        FRANCE: [A BEL, A RUH]
        GERMANY: [A HOL, A PIC, F ENG, F IRI]
      dislodged:
        ENGLAND: [F ENG]

- id: support-cut-past-an-attacked-fleet-does-not-defend
  datc: 6.F.4
  note: The fleet holds and the army cuts the support from Picardy, so the battle is two against one.
  phase: S1901M
  units:
    ENGLAND: [A LON, F ENG]
    FRANCE: [A BEL, A RUH]
    GERMANY: [A HOL, A PIC, F MAO]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A BEL - HOL, A RUH S A BEL - HOL]
        GERMANY: [A HOL - BEL, A PIC S A HOL - BEL, F MAO - ENG]
        ENGLAND: [A LON - PIC, F ENG C A LON - PIC]
      results:
        FRANCE: [succeeds, succeeds]
        GERMANY: [fails, fails, fails]
        ENGLAND: [fails, succeeds]
      units:
        ENGLAND: [A LON, F ENG]
        FRANCE: [A HOL, A RUH]
        GERMANY: [A PIC, F MAO]
      dislodged:
        GERMANY: [A HOL]
