# Convoys, their disruption, and paradoxes under each rule.
# Expected values are model-labelled from the rules. `datc` names the point checked, by its number in the
# Diplomacy Adjudicator Test Cases (v3.4) of Lucas B. Kruijswijk; the positions are our own.

- id: long-convoy-needs-no-written-route
  datc: 4.A.6, 4.C.6
  note: Fleets of three powers carry an army the length of the Mediterranean, and its order names no route.
  phase: S1901M
  units:
    FRANCE: [F MAO, F WES]
    ITALY: [F ION, F TYS]
    TURKEY: [A SYR, F EAS]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [F WES C A SYR - POR, F MAO C A SYR - POR]
        ITALY: [F ION C A SYR - POR, F TYS C A SYR - POR]
        TURKEY: [A SYR - POR VIA, F EAS C A SYR - POR]
      results:
        FRANCE: [succeeds, succeeds]
        ITALY: [succeeds, succeeds]
        TURKEY: [succeeds, succeeds]
      units:
        FRANCE: [F MAO, F WES]
        ITALY: [F ION, F TYS]
        TURKEY: [A POR, F EAS]
      dislodged: {}
      legal: [A SYR - POR VIA, F TYS C A SYR - POR]

- id: distant-move-goes-by-sea-without-via
  datc: 4.A.3
  note: Even where a convoy to a neighbour needs VIA, a move to a distant coast does not.
  rules: dptg
  phase: S1901M
  units:
    AUSTRIA: [A TRI, F ADR, F ION]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TRI - NAP, F ADR C A TRI - NAP, F ION C A TRI - NAP]
      results:
        AUSTRIA: [succeeds, succeeds, succeeds]
      units:
        AUSTRIA: [A NAP, F ADR, F ION]
      dislodged: {}

- id: fleet-on-a-coast-cannot-convoy
  datc: 6.F.1
  note: A fleet in Denmark is not at sea, so there is no chain and all these orders are illegal.
  phase: S1901M
  units:
    RUSSIA: [A LVN, F BAL, F DEN, F HEL]
  steps:
    - phase: S1901M
      orders:
        RUSSIA: [A LVN - HOL VIA, F BAL C A LVN - HOL, F DEN C A LVN - HOL, F HEL C A LVN - HOL]
      results:
        RUSSIA: [illegal, illegal, illegal, illegal]
      units:
        RUSSIA: [A LVN, F BAL, F DEN, F HEL]
      dislodged: {}
      illegal: [A LVN - HOL VIA, F DEN C A LVN - HOL, F BAL C A LVN - HOL]

- id: inland-army-cannot-be-convoyed
  datc: 4.E.1
  note: A convoy must start and end on a coast.
  phase: S1901M
  units:
    GERMANY: [A HOL, A MUN, F BAL, F NTH]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A MUN - SWE VIA, F BAL C A MUN - SWE, A HOL - PAR VIA, F NTH C A HOL - PAR]
      results:
        GERMANY: [illegal, illegal, illegal, illegal]
      units:
        GERMANY: [A HOL, A MUN, F BAL, F NTH]
      dislodged: {}
      illegal: [F BAL C A MUN - SWE, F NTH C A HOL - PAR]

- id: gap-in-the-chain-invalidates-only-the-move
  datc: 4.E.2
  note: One fleet of the chain holds, so the move is invalid and bounces nobody, while the other convoy order stands.
  phase: S1901M
  units:
    ENGLAND: [A LVP, F IRI]
    FRANCE: [A SPA, F MAO]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A LVP - POR VIA, F IRI C A LVP - POR]
        FRANCE: [F MAO H, A SPA - POR]
      results:
        ENGLAND: [invalid, succeeds]
        FRANCE: [succeeds, succeeds]
      units:
        ENGLAND: [A LVP, F IRI]
        FRANCE: [A POR, F MAO]
      dislodged: {}

- id: convoy-to-another-destination-is-invalid
  datc: 4.E.2
  note: The fleet and the army disagree on the destination, and both orders are invalid.
  phase: S1901M
  units:
    TURKEY: [A ANK, F BLA]
  steps:
    - phase: S1901M
      orders:
        TURKEY: [A ANK - RUM VIA, F BLA C A ANK - SEV]
      results:
        TURKEY: [invalid, invalid]
      units:
        TURKEY: [A ANK, F BLA]
      dislodged: {}

- id: convoyed-army-bounces
  datc: 6.F.2
  note: An army that arrives by sea stands off with one that arrives by land.
  phase: S1901M
  units:
    AUSTRIA: [A SER]
    ITALY: [A APU, F ION]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER - GRE]
        ITALY: [A APU - GRE VIA, F ION C A APU - GRE]
      results:
        AUSTRIA: [fails]
        ITALY: [fails, succeeds]
      units:
        AUSTRIA: [A SER]
        ITALY: [A APU, F ION]
      dislodged: {}

- id: convoyed-army-takes-support
  datc: 6.F.3
  note: A supported landing beats the army that comes by land.
  phase: S1901M
  units:
    AUSTRIA: [A SER]
    ITALY: [A ALB, A APU, F ION]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A SER - GRE]
        ITALY: [A APU - GRE VIA, F ION C A APU - GRE, A ALB S A APU - GRE]
      results:
        AUSTRIA: [fails]
        ITALY: [succeeds, succeeds, succeeds]
      units:
        AUSTRIA: [A SER]
        ITALY: [A ALB, A GRE, F ION]
      dislodged: {}

- id: attack-alone-does-not-stop-a-convoy
  datc: 6.F.4
  note: The fleet is attacked but stays, so the army crosses.
  phase: S1901M
  units:
    FRANCE: [A MAR, F LYO]
    ITALY: [F TYS]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A MAR - TUS VIA, F LYO C A MAR - TUS]
        ITALY: [F TYS - LYO]
      results:
        FRANCE: [succeeds, succeeds]
        ITALY: [fails]
      units:
        FRANCE: [A TUS, F LYO]
        ITALY: [F TYS]
      dislodged: {}

- id: besieged-fleet-still-convoys
  datc: 6.F.5
  note: Two supported attacks on the fleet block each other and the army crosses.
  phase: S1901M
  units:
    AUSTRIA: [F BUL/EC, F RUM]
    RUSSIA: [A SEV, F BLA]
    TURKEY: [F ANK, F ARM]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F RUM - BLA, F BUL/EC S F RUM - BLA]
        RUSSIA: [A SEV - CON VIA, F BLA C A SEV - CON]
        TURKEY: [F ANK - BLA, F ARM S F ANK - BLA]
      results:
        AUSTRIA: [fails, succeeds]
        RUSSIA: [succeeds, succeeds]
        TURKEY: [fails, succeeds]
      units:
        AUSTRIA: [F BUL/EC, F RUM]
        RUSSIA: [A CON, F BLA]
        TURKEY: [F ANK, F ARM]
      dislodged: {}

- id: broken-convoy-cuts-no-support
  datc: 6.F.6
  note: The army never arrives, so the support from its destination wins Tuscany.
  phase: S1901M
  units:
    FRANCE: [A SPA, A TUS, F LYO]
    ITALY: [A PIE, A ROM, F TYS, F WES]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A SPA - PIE VIA, F LYO C A SPA - PIE, A TUS H]
        ITALY: [A PIE S A ROM - TUS, A ROM - TUS, F TYS - LYO, F WES S F TYS - LYO]
      results:
        FRANCE: [fails, fails, fails]
        ITALY: [succeeds, succeeds, succeeds, succeeds]
      units:
        FRANCE: [A SPA]
        ITALY: [A PIE, A TUS, F LYO, F WES]
      dislodged:
        FRANCE: [A TUS, F LYO]
      retreats:
        A TUS: [VEN]
        F LYO: [MAR]

- id: broken-convoy-contests-nothing
  datc: 6.F.7
  note: The dislodged fleet can retreat to the province its army was bound for.
  phase: S1901M
  units:
    AUSTRIA: [A ALB, F ADR]
    ITALY: [F ION, F VEN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A ALB - APU VIA, F ADR C A ALB - APU]
        ITALY: [F VEN - ADR, F ION S F VEN - ADR]
      results:
        AUSTRIA: [fails, fails]
        ITALY: [succeeds, succeeds]
      units:
        AUSTRIA: [A ALB]
        ITALY: [F ADR, F ION]
      dislodged:
        AUSTRIA: [F ADR]
      retreats:
        F ADR: [APU, TRI]
    - phase: S1901R
      orders:
        AUSTRIA: [F ADR R APU]
      results:
        AUSTRIA: [succeeds]
      units:
        AUSTRIA: [A ALB, F APU]
        ITALY: [F ADR, F ION]

- id: broken-convoy-bounces-nobody
  datc: 6.F.8
  note: Even with support, an army whose convoy is lost does not keep a lone army out.
  phase: S1901M
  units:
    GERMANY: [A KIE, A PRU, F BAL]
    RUSSIA: [A MOS, F BOT, F SWE]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A KIE - LVN VIA, F BAL C A KIE - LVN, A PRU S A KIE - LVN]
        RUSSIA: [F BOT - BAL, F SWE S F BOT - BAL, A MOS - LVN]
      results:
        GERMANY: [fails, fails, succeeds]
        RUSSIA: [succeeds, succeeds, succeeds]
      units:
        GERMANY: [A KIE, A PRU]
        RUSSIA: [A LVN, F BAL, F SWE]
      dislodged:
        GERMANY: [F BAL]
      retreats:
        F BAL: [BER, DEN]

- id: one-intact-route-is-enough
  datc: 6.F.9, 4.A.1
  note: One of two routes is broken, and the army takes the other.
  phase: S1901M
  units:
    FRANCE: [A SPA, F MAO, F WES]
    ITALY: [F TUN, F TYS]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A SPA - NAF VIA, F MAO C A SPA - NAF, F WES C A SPA - NAF]
        ITALY: [F TYS - WES, F TUN S F TYS - WES]
      results:
        FRANCE: [succeeds, succeeds, fails]
        ITALY: [succeeds, succeeds]
      units:
        FRANCE: [A NAF, F MAO]
        ITALY: [F TUN, F WES]
      dislodged:
        FRANCE: [F WES]
      retreats:
        F WES: [LYO, SPA/SC]

- id: one-broken-route-stops-the-army-1971
  datc: 6.F.9, 4.A.1
  note: Under the 1971 rule the loss of either route keeps the army at home.
  rules: "1971"
  phase: S1901M
  units:
    FRANCE: [A SPA, F MAO, F WES]
    ITALY: [F TUN, F TYS]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A SPA - NAF VIA, F MAO C A SPA - NAF, F WES C A SPA - NAF]
        ITALY: [F TYS - WES, F TUN S F TYS - WES]
      results:
        FRANCE: [fails, succeeds, fails]
        ITALY: [succeeds, succeeds]
      units:
        FRANCE: [A SPA, F MAO]
        ITALY: [F TUN, F WES]
      dislodged:
        FRANCE: [F WES]
      retreats:
        F WES: [LYO, NAF]

- id: lost-foreign-route-does-not-matter
  datc: 6.F.10, 6.F.11, 4.A.1
  note: Both routes are foreign, and the army needs only the one that survives.
  phase: S1901M
  units:
    ENGLAND: [A EDI]
    FRANCE: [F NTH]
    GERMANY: [F CLY, F NAO]
    RUSSIA: [F NWG]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A EDI - NWY VIA]
        FRANCE: [F NTH C A EDI - NWY]
        GERMANY: [F NAO - NWG, F CLY S F NAO - NWG]
        RUSSIA: [F NWG C A EDI - NWY]
      results:
        ENGLAND: [succeeds]
        FRANCE: [succeeds]
        GERMANY: [succeeds, succeeds]
        RUSSIA: [fails]
      units:
        ENGLAND: [A NWY]
        FRANCE: [F NTH]
        GERMANY: [F CLY, F NWG]
      dislodged:
        RUSSIA: [F NWG]
      retreats:
        F NWG: [BAR, EDI]

- id: lost-foreign-route-stops-the-army-any-route
  datc: 6.F.10, 6.F.11, 4.A.1
  note: With any_route, losing one foreign route stops the army although another is whole.
  rules: {convoy_disruption: any_route}
  phase: S1901M
  units:
    ENGLAND: [A EDI]
    FRANCE: [F NTH]
    GERMANY: [F CLY, F NAO]
    RUSSIA: [F NWG]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A EDI - NWY VIA]
        FRANCE: [F NTH C A EDI - NWY]
        GERMANY: [F NAO - NWG, F CLY S F NAO - NWG]
        RUSSIA: [F NWG C A EDI - NWY]
      results:
        ENGLAND: [fails]
        FRANCE: [succeeds]
        GERMANY: [succeeds, succeeds]
        RUSSIA: [fails]
      units:
        ENGLAND: [A EDI]
        FRANCE: [F NTH]
        GERMANY: [F CLY, F NWG]
      dislodged:
        RUSSIA: [F NWG]
      retreats:
        F NWG: [BAR, NWY]

- id: fleet-on-no-route-never-matters-1971
  datc: 6.F.12, 4.A.1
  note: The Adriatic fleet is on no proper route, so its order is illegal and its loss is harmless even in 1971.
  rules: "1971"
  phase: S1901M
  units:
    AUSTRIA: [F TRI, F VEN]
    ITALY: [A NAP, F ADR, F ION]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F TRI - ADR, F VEN S F TRI - ADR]
        ITALY: [A NAP - GRE, F ION C A NAP - GRE, F ADR C A NAP - GRE]
      results:
        AUSTRIA: [succeeds, succeeds]
        ITALY: [succeeds, succeeds, illegal]
      units:
        AUSTRIA: [F ADR, F VEN]
        ITALY: [A GRE, F ION]
      dislodged:
        ITALY: [F ADR]
      retreats:
        F ADR: [ALB, APU]
      legal: [F ION C A NAP - GRE]
      illegal: [F ADR C A NAP - GRE]

- id: unwanted-route-carries-the-army
  datc: 6.F.13
  note: The army's own fleet is dislodged, and a rival's longer chain takes it across regardless.
  phase: S1901M
  units:
    FRANCE: [F MAR, F PIE]
    ITALY: [A TUS, F LYO]
    TURKEY: [F TYS, F WES]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [F MAR - LYO, F PIE S F MAR - LYO]
        ITALY: [A TUS - SPA VIA, F LYO C A TUS - SPA]
        TURKEY: [F TYS C A TUS - SPA, F WES C A TUS - SPA]
      results:
        FRANCE: [succeeds, succeeds]
        ITALY: [succeeds, fails]
        TURKEY: [succeeds, succeeds]
      units:
        FRANCE: [F LYO, F PIE]
        ITALY: [A SPA]
        TURKEY: [F TYS, F WES]
      dislodged:
        ITALY: [F LYO]
      retreats:
        F LYO: [TUS]

- id: paradox-fails-only-the-attacked-fleet
  datc: 6.F.14, 4.A.2
  note: The army would cut the support against its last fleet. That convoy order fails, and the first fleet's stands.
  phase: S1901M
  units:
    ITALY: [A TUN, F EAS, F ION]
    TURKEY: [F SMY, F SYR]
  steps:
    - phase: S1901M
      orders:
        ITALY: [A TUN - SMY VIA, F ION C A TUN - SMY, F EAS C A TUN - SMY]
        TURKEY: [F SMY S F SYR - EAS, F SYR - EAS]
      results:
        ITALY: [fails, succeeds, fails]
        TURKEY: [succeeds, succeeds]
      units:
        ITALY: [A TUN, F ION]
        TURKEY: [F EAS, F SMY]
      dislodged:
        ITALY: [F EAS]
      retreats:
        F EAS: [AEG]

- id: paradox-leaves-a-nearby-convoy-alone
  datc: 6.F.15, 4.A.2
  note: A second army lands in the province that the paradox's attacker leaves, although its own fleet is attacked.
  phase: S1901M
  units:
    ENGLAND: [F EDI, F NAO, F NWY]
    GERMANY: [A HOL, F NTH]
    RUSSIA: [A STP, F BAR, F NWG]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NWY S F EDI - NTH, F EDI - NTH, F NAO - NWG]
        GERMANY: [A HOL - NWY VIA, F NTH C A HOL - NWY]
        RUSSIA: [A STP - EDI VIA, F BAR C A STP - EDI, F NWG C A STP - EDI]
      results:
        ENGLAND: [succeeds, succeeds, fails]
        GERMANY: [fails, fails]
        RUSSIA: [succeeds, succeeds, succeeds]
      units:
        ENGLAND: [F NAO, F NTH, F NWY]
        GERMANY: [A HOL]
        RUSSIA: [A EDI, F BAR, F NWG]
      dislodged:
        GERMANY: [F NTH]
      retreats:
        F NTH: [BEL, DEN, ENG, HEL, LON, SKA, YOR]

- id: besieged-paradox-fleet-stays-but-fails
  datc: 6.F.16, 4.A.2
  note: Cutting one support would let the other attack through. The convoy fails, the attacks tie, and a follower is held up.
  phase: S1901M
  units:
    ENGLAND: [F BER, F PRU]
    GERMANY: [A KIE, F BAL]
    RUSSIA: [F BOT, F FIN, F SWE]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F PRU - BAL, F BER S F PRU - BAL]
        GERMANY: [A KIE - SWE VIA, F BAL C A KIE - SWE]
        RUSSIA: [F SWE S F BOT - BAL, F BOT - BAL, F FIN - BOT]
      results:
        ENGLAND: [fails, succeeds]
        GERMANY: [fails, fails]
        RUSSIA: [succeeds, fails, fails]
      units:
        ENGLAND: [F BER, F PRU]
        GERMANY: [A KIE, F BAL]
        RUSSIA: [F BOT, F FIN, F SWE]
      dislodged: {}

- id: besieged-paradox-fleet-convoys-2023
  datc: 6.F.16, 4.A.2
  note: The printed rule protects the support, so the attacks tie and the convoy works, but the army bounces.
  rules: "2023"
  phase: S1901M
  units:
    ENGLAND: [F BER, F PRU]
    GERMANY: [A KIE, F BAL]
    RUSSIA: [F BOT, F FIN, F SWE]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F PRU - BAL, F BER S F PRU - BAL]
        GERMANY: [A KIE - SWE VIA, F BAL C A KIE - SWE]
        RUSSIA: [F SWE S F BOT - BAL, F BOT - BAL, F FIN - BOT]
      results:
        ENGLAND: [fails, succeeds]
        GERMANY: [fails, succeeds]
        RUSSIA: [succeeds, fails, fails]
      units:
        ENGLAND: [F BER, F PRU]
        GERMANY: [A KIE, F BAL]
        RUSSIA: [F BOT, F FIN, F SWE]
      dislodged: {}

- id: supported-landing-fails-in-a-paradox
  datc: 6.F.17, 4.A.2
  note: Dislodging the supporter would break the army's own convoy, so the convoy fails and nothing moves.
  phase: S1901M
  units:
    FRANCE: [A GAS, A NAF, F WES]
    ITALY: [F LYO, F SPA/SC]
    TURKEY: [F TUN, F TYS]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A NAF - SPA, F WES C A NAF - SPA, A GAS S A NAF - SPA]
        ITALY: [F SPA/SC S F LYO - WES, F LYO - WES]
        TURKEY: [F TYS - WES, F TUN S F TYS - WES]
      results:
        FRANCE: [fails, fails, succeeds]
        ITALY: [succeeds, fails]
        TURKEY: [fails, succeeds]
      units:
        FRANCE: [A GAS, A NAF, F WES]
        ITALY: [F LYO, F SPA/SC]
        TURKEY: [F TUN, F TYS]
      dislodged: {}

- id: supported-landing-succeeds-2023
  datc: 6.F.17, 4.A.2
  note: The printed rule keeps the support alive although its fleet is dislodged, so the attacks tie and the army lands.
  rules: "2023"
  phase: S1901M
  units:
    FRANCE: [A GAS, A NAF, F WES]
    ITALY: [F LYO, F SPA/SC]
    TURKEY: [F TUN, F TYS]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A NAF - SPA, F WES C A NAF - SPA, A GAS S A NAF - SPA]
        ITALY: [F SPA/SC S F LYO - WES, F LYO - WES]
        TURKEY: [F TYS - WES, F TUN S F TYS - WES]
      results:
        FRANCE: [succeeds, succeeds, succeeds]
        ITALY: [succeeds, fails]
        TURKEY: [fails, succeeds]
      units:
        FRANCE: [A GAS, A SPA, F WES]
        ITALY: [F LYO]
        TURKEY: [F TUN, F TYS]
      dislodged:
        ITALY: [F SPA/SC]
      retreats:
        F SPA/SC: [MAO, MAR, POR]

- id: supported-landing-succeeds-2000
  datc: 6.F.17, 4.A.2
  note: The 2000 rule also protects a support against a necessary fleet from the army that dislodges the supporter.
  rules: "2000"
  phase: S1901M
  units:
    FRANCE: [A GAS, A NAF, F WES]
    ITALY: [F LYO, F SPA/SC]
    TURKEY: [F TUN, F TYS]
  steps:
    - phase: S1901M
      orders:
        FRANCE: [A NAF - SPA, F WES C A NAF - SPA, A GAS S A NAF - SPA]
        ITALY: [F SPA/SC S F LYO - WES, F LYO - WES]
        TURKEY: [F TYS - WES, F TUN S F TYS - WES]
      results:
        FRANCE: [succeeds, succeeds, succeeds]
        ITALY: [succeeds, fails]
        TURKEY: [fails, succeeds]
      units:
        FRANCE: [A GAS, A SPA, F WES]
        ITALY: [F LYO]
        TURKEY: [F TUN, F TYS]
      dislodged:
        ITALY: [F SPA/SC]
      retreats:
        F SPA/SC: [MAO, MAR, POR]

- id: army-cannot-cut-its-fleets-protector
  datc: 6.F.18, 4.A.2
  note: The army attacks the fleet that holds its convoy in place. No outcome is consistent, so the convoy fails.
  phase: S1901M
  units:
    AUSTRIA: [F BUL/EC]
    RUSSIA: [A SER, A SEV, F BLA]
    TURKEY: [F ANK, F CON]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F BUL/EC S F BLA]
        RUSSIA: [A SEV - BUL, F BLA C A SEV - BUL, A SER S A SEV - BUL]
        TURKEY: [F ANK - BLA, F CON S F ANK - BLA]
      results:
        AUSTRIA: [succeeds]
        RUSSIA: [fails, fails, succeeds]
        TURKEY: [fails, succeeds]
      units:
        AUSTRIA: [F BUL/EC]
        RUSSIA: [A SER, A SEV, F BLA]
        TURKEY: [F ANK, F CON]
      dislodged: {}

- id: protector-paradox-falls-back-to-szykman-2023
  datc: 6.F.18, 4.A.2
  note: The printed rule covers only supports for attacks, so the Szykman rule settles this one.
  rules: "2023"
  phase: S1901M
  units:
    AUSTRIA: [F BUL/EC]
    RUSSIA: [A SER, A SEV, F BLA]
    TURKEY: [F ANK, F CON]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F BUL/EC S F BLA]
        RUSSIA: [A SEV - BUL, F BLA C A SEV - BUL, A SER S A SEV - BUL]
        TURKEY: [F ANK - BLA, F CON S F ANK - BLA]
      results:
        AUSTRIA: [succeeds]
        RUSSIA: [fails, fails, succeeds]
        TURKEY: [fails, succeeds]
      units:
        AUSTRIA: [F BUL/EC]
        RUSSIA: [A SER, A SEV, F BLA]
        TURKEY: [F ANK, F CON]
      dislodged: {}

- id: protector-keeps-its-support-1982
  datc: 6.F.18, 4.A.2
  note: The 1982 rule protects hold support too, so the convoy survives and the army dislodges the supporter.
  rules: "1982"
  phase: S1901M
  units:
    AUSTRIA: [F BUL/EC]
    RUSSIA: [A SER, A SEV, F BLA]
    TURKEY: [F ANK, F CON]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F BUL/EC S F BLA]
        RUSSIA: [A SEV - BUL, F BLA C A SEV - BUL, A SER S A SEV - BUL]
        TURKEY: [F ANK - BLA, F CON S F ANK - BLA]
      results:
        AUSTRIA: [succeeds]
        RUSSIA: [succeeds, succeeds, succeeds]
        TURKEY: [fails, succeeds]
      units:
        RUSSIA: [A BUL, A SER, F BLA]
        TURKEY: [F ANK, F CON]
      dislodged:
        AUSTRIA: [F BUL/EC]
      retreats:
        F BUL/EC: [RUM]

- id: second-route-cuts-the-support
  datc: 6.F.19, 4.A.2
  note: The army has a route that is not attacked, so it cuts the support and there is no paradox.
  phase: S1901M
  units:
    ENGLAND: [A EDI, F NTH, F NWG]
    RUSSIA: [F BAR, F NWY]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A EDI - NWY, F NTH C A EDI - NWY, F NWG C A EDI - NWY]
        RUSSIA: [F NWY S F BAR - NWG, F BAR - NWG]
      results:
        ENGLAND: [fails, succeeds, succeeds]
        RUSSIA: [fails, fails]
      units:
        ENGLAND: [A EDI, F NTH, F NWG]
        RUSSIA: [F BAR, F NWY]
      dislodged: {}

- id: unnecessary-fleet-gives-no-protection-2000
  datc: 6.F.19, 4.A.2
  note: The attacked fleet is not necessary to the convoy, so the support is cut.
  rules: "2000"
  phase: S1901M
  units:
    ENGLAND: [A EDI, F NTH, F NWG]
    RUSSIA: [F BAR, F NWY]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A EDI - NWY, F NTH C A EDI - NWY, F NWG C A EDI - NWY]
        RUSSIA: [F NWY S F BAR - NWG, F BAR - NWG]
      results:
        ENGLAND: [fails, succeeds, succeeds]
        RUSSIA: [fails, fails]
      units:
        ENGLAND: [A EDI, F NTH, F NWG]
        RUSSIA: [F BAR, F NWY]
      dislodged: {}

- id: any-convoy-sea-protects-the-support-1982
  datc: 6.F.19, 4.A.2
  note: The support is aimed at a sea with a convoying fleet, so it stands and that fleet is dislodged.
  rules: "1982"
  phase: S1901M
  units:
    ENGLAND: [A EDI, F NTH, F NWG]
    RUSSIA: [F BAR, F NWY]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A EDI - NWY, F NTH C A EDI - NWY, F NWG C A EDI - NWY]
        RUSSIA: [F NWY S F BAR - NWG, F BAR - NWG]
      results:
        ENGLAND: [fails, succeeds, fails]
        RUSSIA: [succeeds, succeeds]
      units:
        ENGLAND: [A EDI, F NTH]
        RUSSIA: [F NWG, F NWY]
      dislodged:
        ENGLAND: [F NWG]
      retreats:
        F NWG: [CLY, NAO]

- id: every-route-fleet-is-necessary-1971
  datc: 6.F.19, 4.A.1, 4.A.2
  note: Each fleet on a route is necessary in 1971, so the support stands and the convoy is broken.
  rules: "1971"
  phase: S1901M
  units:
    ENGLAND: [A EDI, F NTH, F NWG]
    RUSSIA: [F BAR, F NWY]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A EDI - NWY, F NTH C A EDI - NWY, F NWG C A EDI - NWY]
        RUSSIA: [F NWY S F BAR - NWG, F BAR - NWG]
      results:
        ENGLAND: [fails, succeeds, fails]
        RUSSIA: [succeeds, succeeds]
      units:
        ENGLAND: [A EDI, F NTH]
        RUSSIA: [F NWG, F NWY]
      dislodged:
        ENGLAND: [F NWG]
      retreats:
        F NWG: [CLY, NAO]

- id: second-route-cuts-hold-support
  datc: 6.F.20, 4.A.2
  note: The army arrives by Bothnia and cuts the support that held its other fleet in place.
  phase: S1901M
  units:
    ENGLAND: [F DEN, F KIE]
    GERMANY: [F BAL, F SWE]
    RUSSIA: [A LVN, F BOT]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F DEN - BAL, F KIE S F DEN - BAL]
        GERMANY: [F SWE S F BAL, F BAL C A LVN - SWE]
        RUSSIA: [A LVN - SWE, F BOT C A LVN - SWE]
      results:
        ENGLAND: [succeeds, succeeds]
        GERMANY: [fails, fails]
        RUSSIA: [fails, succeeds]
      units:
        ENGLAND: [F BAL, F KIE]
        GERMANY: [F SWE]
        RUSSIA: [A LVN, F BOT]
      dislodged:
        GERMANY: [F BAL]
      retreats:
        F BAL: [BER, PRU]

- id: hold-support-in-a-convoy-sea-stands-1982
  datc: 6.F.20, 4.A.2
  note: The 1982 rule protects the hold support, and both fleets stay.
  rules: "1982"
  phase: S1901M
  units:
    ENGLAND: [F DEN, F KIE]
    GERMANY: [F BAL, F SWE]
    RUSSIA: [A LVN, F BOT]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F DEN - BAL, F KIE S F DEN - BAL]
        GERMANY: [F SWE S F BAL, F BAL C A LVN - SWE]
        RUSSIA: [A LVN - SWE, F BOT C A LVN - SWE]
      results:
        ENGLAND: [fails, succeeds]
        GERMANY: [succeeds, succeeds]
        RUSSIA: [fails, succeeds]
      units:
        ENGLAND: [F DEN, F KIE]
        GERMANY: [F BAL, F SWE]
        RUSSIA: [A LVN, F BOT]
      dislodged: {}

- id: two-routes-make-a-paradox-1971
  datc: 6.F.20, 4.A.1, 4.A.2
  note: Losing either route would stop the army, which makes a paradox. The Baltic convoy fails and its fleet stays.
  rules: "1971"
  phase: S1901M
  units:
    ENGLAND: [F DEN, F KIE]
    GERMANY: [F BAL, F SWE]
    RUSSIA: [A LVN, F BOT]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F DEN - BAL, F KIE S F DEN - BAL]
        GERMANY: [F SWE S F BAL, F BAL C A LVN - SWE]
        RUSSIA: [A LVN - SWE, F BOT C A LVN - SWE]
      results:
        ENGLAND: [fails, succeeds]
        GERMANY: [succeeds, fails]
        RUSSIA: [fails, succeeds]
      units:
        ENGLAND: [F DEN, F KIE]
        GERMANY: [F BAL, F SWE]
        RUSSIA: [A LVN, F BOT]
      dislodged: {}

- id: one-convoy-breaks-another
  datc: 6.F.21, 4.A.2
  note: A convoyed army cuts the support that held another army's fleet in place.
  phase: S1901M
  units:
    AUSTRIA: [F GRE]
    ITALY: [A TUN, F ION]
    RUSSIA: [F CON, F EAS]
    TURKEY: [A SMY, F AEG]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F GRE S F AEG]
        ITALY: [A TUN - GRE, F ION C A TUN - GRE]
        RUSSIA: [F EAS - AEG, F CON S F EAS - AEG]
        TURKEY: [A SMY - BUL, F AEG C A SMY - BUL]
      results:
        AUSTRIA: [fails]
        ITALY: [fails, succeeds]
        RUSSIA: [succeeds, succeeds]
        TURKEY: [fails, fails]
      units:
        AUSTRIA: [F GRE]
        ITALY: [A TUN, F ION]
        RUSSIA: [F AEG, F CON]
        TURKEY: [A SMY]
      dislodged:
        TURKEY: [F AEG]
      retreats:
        F AEG: [BUL/SC]

- id: other-armys-convoy-sea-protects-support-1982
  datc: 6.F.21, 4.A.2
  note: In 1982 the support is safe whichever army the supported fleet carries, so the Turkish army lands.
  rules: "1982"
  phase: S1901M
  units:
    AUSTRIA: [F GRE]
    ITALY: [A TUN, F ION]
    RUSSIA: [F CON, F EAS]
    TURKEY: [A SMY, F AEG]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F GRE S F AEG]
        ITALY: [A TUN - GRE, F ION C A TUN - GRE]
        RUSSIA: [F EAS - AEG, F CON S F EAS - AEG]
        TURKEY: [A SMY - BUL, F AEG C A SMY - BUL]
      results:
        AUSTRIA: [succeeds]
        ITALY: [fails, succeeds]
        RUSSIA: [fails, succeeds]
        TURKEY: [succeeds, succeeds]
      units:
        AUSTRIA: [F GRE]
        ITALY: [A TUN, F ION]
        RUSSIA: [F CON, F EAS]
        TURKEY: [A BUL, F AEG]
      dislodged: {}

- id: convoy-to-a-supporter-saves-neither-fleet
  datc: 6.F.21, 4.A.2
  note: A convoy to the supporter's own province does not protect its support. Both fleets are destroyed, as neither can retreat.
  phase: S1901M
  units:
    ENGLAND: [F FIN, F SWE]
    GERMANY: [A KIE, A PRU, F BAL]
    RUSSIA: [A STP, F BOT, F LVN]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F SWE - BOT, F FIN S F SWE - BOT]
        GERMANY: [A KIE - LVN, F BAL C A KIE - LVN, A PRU S A KIE - LVN]
        RUSSIA: [A STP - LVN VIA, F BOT C A STP - LVN, F LVN S F BOT]
      results:
        ENGLAND: [succeeds, succeeds]
        GERMANY: [succeeds, succeeds, succeeds]
        RUSSIA: [fails, fails, fails]
      units:
        ENGLAND: [F BOT, F FIN]
        GERMANY: [A LVN, A PRU, F BAL]
        RUSSIA: [A STP]
      dislodged:
        RUSSIA: [F BOT, F LVN]
      retreats:
        F BOT: []
        F LVN: []

- id: second-order-paradox-sinks-both-convoys
  datc: 6.F.22, 4.A.2
  note: Each army would save the other's fleet. Both convoys fail and both fleets are dislodged.
  phase: S1901M
  units:
    AUSTRIA: [F BUL/EC, F RUM]
    ITALY: [F CON, F EAS]
    RUSSIA: [A SEV, F BLA]
    TURKEY: [A SMY, F AEG]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F BUL/EC S F RUM - BLA, F RUM - BLA]
        ITALY: [F CON S F EAS - AEG, F EAS - AEG]
        RUSSIA: [A SEV - CON VIA, F BLA C A SEV - CON]
        TURKEY: [A SMY - BUL VIA, F AEG C A SMY - BUL]
      results:
        AUSTRIA: [succeeds, succeeds]
        ITALY: [succeeds, succeeds]
        RUSSIA: [fails, fails]
        TURKEY: [fails, fails]
      units:
        AUSTRIA: [F BLA, F BUL/EC]
        ITALY: [F AEG, F CON]
        RUSSIA: [A SEV]
        TURKEY: [A SMY]
      dislodged:
        RUSSIA: [F BLA]
        TURKEY: [F AEG]
      retreats:
        F AEG: [GRE, ION]
        F BLA: [ANK, ARM]

- id: second-order-paradox-falls-back-to-szykman-2023
  datc: 6.F.22, 4.A.2
  note: Neither support is aimed at the fleet of the army attacking it, so the printed rule is no help and both convoys fail.
  rules: "2023"
  phase: S1901M
  units:
    AUSTRIA: [F BUL/EC, F RUM]
    ITALY: [F CON, F EAS]
    RUSSIA: [A SEV, F BLA]
    TURKEY: [A SMY, F AEG]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [F BUL/EC S F RUM - BLA, F RUM - BLA]
        ITALY: [F CON S F EAS - AEG, F EAS - AEG]
        RUSSIA: [A SEV - CON VIA, F BLA C A SEV - CON]
        TURKEY: [A SMY - BUL VIA, F AEG C A SMY - BUL]
      results:
        AUSTRIA: [succeeds, succeeds]
        ITALY: [succeeds, succeeds]
        RUSSIA: [fails, fails]
        TURKEY: [fails, fails]
      units:
        AUSTRIA: [F BLA, F BUL/EC]
        ITALY: [F AEG, F CON]
        RUSSIA: [A SEV]
        TURKEY: [A SMY]
      dislodged:
        RUSSIA: [F BLA]
        TURKEY: [F AEG]
      retreats:
        F AEG: [GRE, ION]
        F BLA: [ANK, ARM]

- id: second-order-paradox-with-exclusive-convoys
  datc: 6.F.23, 4.A.2
  note: Either convoy could work by breaking the other. Both fail, and hold supports keep both fleets in place.
  phase: S1901M
  units:
    ENGLAND: [A LON, F NTH]
    FRANCE: [A CLY, F NWG]
    GERMANY: [F DEN, F HEL]
    ITALY: [F EDI, F NWY]
    RUSSIA: [F BAR, F NAO]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A LON - EDI VIA, F NTH C A LON - EDI]
        FRANCE: [A CLY - NWY VIA, F NWG C A CLY - NWY]
        GERMANY: [F HEL - NTH, F DEN S F HEL - NTH]
        ITALY: [F EDI S F NWG, F NWY S F NTH]
        RUSSIA: [F BAR - NWG, F NAO S F BAR - NWG]
      results:
        ENGLAND: [fails, fails]
        FRANCE: [fails, fails]
        GERMANY: [fails, succeeds]
        ITALY: [succeeds, succeeds]
        RUSSIA: [fails, succeeds]
      units:
        ENGLAND: [A LON, F NTH]
        FRANCE: [A CLY, F NWG]
        GERMANY: [F DEN, F HEL]
        ITALY: [F EDI, F NWY]
        RUSSIA: [F BAR, F NAO]
      dislodged: {}

- id: second-order-paradox-without-a-solution
  datc: 6.F.24, 4.A.2
  note: The first convoy would save the second, which would break the first. Both fail, and only the unsupported fleet is lost.
  phase: S1901M
  units:
    ENGLAND: [F DEN, F KIE]
    FRANCE: [F FIN, F LVN]
    GERMANY: [A BER, F BAL, F SWE]
    RUSSIA: [A STP, F BOT]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F DEN - BAL, F KIE S F DEN - BAL]
        FRANCE: [F LVN S F FIN - BOT, F FIN - BOT]
        GERMANY: [A BER - LVN VIA, F BAL C A BER - LVN, F SWE S F BAL]
        RUSSIA: [A STP - SWE VIA, F BOT C A STP - SWE]
      results:
        ENGLAND: [fails, succeeds]
        FRANCE: [succeeds, succeeds]
        GERMANY: [fails, fails, succeeds]
        RUSSIA: [fails, fails]
      units:
        ENGLAND: [F DEN, F KIE]
        FRANCE: [F BOT, F LVN]
        GERMANY: [A BER, F BAL, F SWE]
        RUSSIA: [A STP]
      dislodged:
        RUSSIA: [F BOT]
      retreats:
        F BOT: []

- id: support-is-cut-after-two-convoys
  datc: 6.F.25
  note: One landing saves a second convoy, and only then is the support against Trieste known to be cut.
  phase: S1901M
  units:
    AUSTRIA: [A ALB, A VEN]
    ENGLAND: [F MAO]
    FRANCE: [A SPA, F WES]
    GERMANY: [A TRI]
    ITALY: [F TUN, F TYS]
    TURKEY: [A GRE, F ADR, F ION]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A ALB - TRI, A VEN S A ALB - TRI]
        ENGLAND: [F MAO - WES]
        FRANCE: [A SPA - TUN VIA, F WES C A SPA - TUN]
        GERMANY: [A TRI H]
        ITALY: [F TYS - ION, F TUN S F TYS - ION]
        TURKEY: [A GRE - VEN VIA, F ION C A GRE - VEN, F ADR C A GRE - VEN]
      results:
        AUSTRIA: [fails, fails]
        ENGLAND: [fails]
        FRANCE: [fails, succeeds]
        GERMANY: [succeeds]
        ITALY: [fails, fails]
        TURKEY: [fails, succeeds, succeeds]
      units:
        AUSTRIA: [A ALB, A VEN]
        ENGLAND: [F MAO]
        FRANCE: [A SPA, F WES]
        GERMANY: [A TRI]
        ITALY: [F TUN, F TYS]
        TURKEY: [A GRE, F ADR, F ION]
      dislodged: {}

- id: convoy-that-feeds-a-paradox-is-outside-it
  datc: 6.F.26, 4.A.2
  note: The Baltic convoy cuts a hold support and so brings the paradox about, but is not failed with it.
  phase: S1901M
  units:
    ENGLAND: [F NWY, F YOR]
    FRANCE: [F BOT]
    GERMANY: [A HOL, F DEN, F NTH]
    RUSSIA: [A PRU, F BAL]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [F NWY S F YOR - NTH, F YOR - NTH]
        FRANCE: [F BOT - BAL]
        GERMANY: [A HOL - NWY VIA, F NTH C A HOL - NWY, F DEN S F NTH]
        RUSSIA: [A PRU - DEN VIA, F BAL C A PRU - DEN]
      results:
        ENGLAND: [succeeds, succeeds]
        FRANCE: [fails]
        GERMANY: [fails, fails, fails]
        RUSSIA: [fails, succeeds]
      units:
        ENGLAND: [F NTH, F NWY]
        FRANCE: [F BOT]
        GERMANY: [A HOL, F DEN]
        RUSSIA: [A PRU, F BAL]
      dislodged:
        GERMANY: [F NTH]
      retreats:
        F NTH: [BEL, EDI, ENG, HEL, LON, NWG, SKA]

- id: two-separate-paradoxes-both-fail
  datc: 6.F.27, 4.A.2
  note: One paradox has two solutions and one has none. Each fails its own convoy, and only the Adriatic fleet is dislodged.
  phase: S1901M
  units:
    AUSTRIA: [A TRI, F ADR]
    ENGLAND: [F POR]
    FRANCE: [A GAS, F MAO]
    GERMANY: [F IRI, F NAO]
    ITALY: [F APU, F VEN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A TRI - APU VIA, F ADR C A TRI - APU]
        ENGLAND: [F POR S F MAO]
        FRANCE: [A GAS - POR VIA, F MAO C A GAS - POR]
        GERMANY: [F IRI - MAO, F NAO S F IRI - MAO]
        ITALY: [F APU S F VEN - ADR, F VEN - ADR]
      results:
        AUSTRIA: [fails, fails]
        ENGLAND: [succeeds]
        FRANCE: [fails, fails]
        GERMANY: [fails, succeeds]
        ITALY: [succeeds, succeeds]
      units:
        AUSTRIA: [A TRI]
        ENGLAND: [F POR]
        FRANCE: [A GAS, F MAO]
        GERMANY: [F IRI, F NAO]
        ITALY: [F ADR, F APU]
      dislodged:
        AUSTRIA: [F ADR]
      retreats:
        F ADR: [ALB, ION]

- id: third-order-paradox-sinks-three-convoys
  datc: 6.F.28, 4.A.2
  note: Three armies each attack the support against the next one's fleet. The three attacked fleets fail and are dislodged.
  phase: S1901M
  units:
    ENGLAND: [A WAL, F BAR, F EDI, F ENG]
    FRANCE: [F BEL, F HEL]
    GERMANY: [A HOL, F BRE, F NTH, F PIC]
    RUSSIA: [A NWY, F MAO, F NAO, F NWG]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A WAL - BEL VIA, F ENG C A WAL - BEL, F EDI S F BAR - NWG, F BAR - NWG]
        FRANCE: [F BEL S F HEL - NTH, F HEL - NTH]
        GERMANY: [A HOL - EDI VIA, F NTH C A HOL - EDI, F BRE S F PIC - ENG, F PIC - ENG]
        RUSSIA: [A NWY - BRE VIA, F NWG C A NWY - BRE, F NAO C A NWY - BRE, F MAO C A NWY - BRE]
      results:
        ENGLAND: [fails, fails, succeeds, succeeds]
        FRANCE: [succeeds, succeeds]
        GERMANY: [fails, fails, succeeds, succeeds]
        RUSSIA: [fails, fails, succeeds, succeeds]
      units:
        ENGLAND: [A WAL, F EDI, F NWG]
        FRANCE: [F BEL, F NTH]
        GERMANY: [A HOL, F BRE, F ENG]
        RUSSIA: [A NWY, F MAO, F NAO]
      dislodged:
        ENGLAND: [F ENG]
        GERMANY: [F NTH]
        RUSSIA: [F NWG]
      retreats:
        F ENG: [IRI, LON]
        F NTH: [DEN, LON, SKA, YOR]
        F NWG: [CLY]

- id: one-safe-fleet-unties-three-convoys
  datc: 6.F.29, 4.A.2
  note: A hold support makes the Channel safe, so the cycle has one solution and every convoy works.
  phase: S1901M
  units:
    ENGLAND: [A WAL, F BAR, F EDI, F ENG, F LON]
    FRANCE: [F BEL, F HEL]
    GERMANY: [A HOL, F BRE, F NTH, F PIC]
    RUSSIA: [A NWY, F MAO, F NAO, F NWG]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A WAL - BEL, F ENG C A WAL - BEL, F EDI S F BAR - NWG, F BAR - NWG, F LON S F ENG]
        FRANCE: [F BEL S F HEL - NTH, F HEL - NTH]
        GERMANY: [A HOL - EDI, F NTH C A HOL - EDI, F BRE S F PIC - ENG, F PIC - ENG]
        RUSSIA: [A NWY - BRE, F NWG C A NWY - BRE, F NAO C A NWY - BRE, F MAO C A NWY - BRE]
      results:
        ENGLAND: [fails, succeeds, fails, fails, succeeds]
        FRANCE: [fails, fails]
        GERMANY: [fails, succeeds, fails, fails]
        RUSSIA: [fails, succeeds, succeeds, succeeds]
      units:
        ENGLAND: [A WAL, F BAR, F EDI, F ENG, F LON]
        FRANCE: [F BEL, F HEL]
        GERMANY: [A HOL, F BRE, F NTH, F PIC]
        RUSSIA: [A NWY, F MAO, F NAO, F NWG]
      dislodged: {}

- id: three-protected-supports-sink-two-fleets-1982
  datc: 6.F.29, 4.A.2
  note: No army cuts a support aimed at a convoying fleet, so only the fleet with hold support survives.
  rules: "1982"
  phase: S1901M
  units:
    ENGLAND: [A WAL, F BAR, F EDI, F ENG, F LON]
    FRANCE: [F BEL, F HEL]
    GERMANY: [A HOL, F BRE, F NTH, F PIC]
    RUSSIA: [A NWY, F MAO, F NAO, F NWG]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A WAL - BEL, F ENG C A WAL - BEL, F EDI S F BAR - NWG, F BAR - NWG, F LON S F ENG]
        FRANCE: [F BEL S F HEL - NTH, F HEL - NTH]
        GERMANY: [A HOL - EDI, F NTH C A HOL - EDI, F BRE S F PIC - ENG, F PIC - ENG]
        RUSSIA: [A NWY - BRE, F NWG C A NWY - BRE, F NAO C A NWY - BRE, F MAO C A NWY - BRE]
      results:
        ENGLAND: [fails, succeeds, succeeds, succeeds, succeeds]
        FRANCE: [succeeds, succeeds]
        GERMANY: [fails, fails, succeeds, fails]
        RUSSIA: [fails, fails, succeeds, succeeds]
      units:
        ENGLAND: [A WAL, F EDI, F ENG, F LON, F NWG]
        FRANCE: [F BEL, F NTH]
        GERMANY: [A HOL, F BRE, F PIC]
        RUSSIA: [A NWY, F MAO, F NAO]
      dislodged:
        GERMANY: [F NTH]
        RUSSIA: [F NWG]
      retreats:
        F NTH: [DEN, SKA, YOR]
        F NWG: [CLY]

- id: army-has-no-head-to-head-with-its-fleets-attacker
  datc: 6.F.30, 4.A.4
  note: The army's support does not defend its convoy against the fleet that comes out of the destination.
  phase: S1901M
  units:
    AUSTRIA: [A ALB, A TYR, F ADR]
    ITALY: [F APU, F VEN]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A ALB - VEN VIA, F ADR C A ALB - VEN, A TYR S A ALB - VEN]
        ITALY: [F VEN - ADR, F APU S F VEN - ADR]
      results:
        AUSTRIA: [fails, fails, succeeds]
        ITALY: [succeeds, succeeds]
      units:
        AUSTRIA: [A ALB, A TYR]
        ITALY: [F ADR, F APU]
      dislodged:
        AUSTRIA: [F ADR]
      retreats:
        F ADR: [ION, TRI]

- id: army-of-a-failed-paradox-gets-no-hold-support
  datc: 6.D.8, 4.A.2
  note: The Szykman rule strands the army, but it was ordered to move and so defends alone.
  phase: S1901M
  units:
    AUSTRIA: [A RUM, A UKR]
    RUSSIA: [A MOS, A SEV, F BLA]
    TURKEY: [F ANK, F CON]
  steps:
    - phase: S1901M
      orders:
        AUSTRIA: [A RUM - SEV, A UKR S A RUM - SEV]
        RUSSIA: [A SEV - ANK VIA, F BLA C A SEV - ANK, A MOS S A SEV]
        TURKEY: [F ANK S F CON - BLA, F CON - BLA]
      results:
        AUSTRIA: [succeeds, succeeds]
        RUSSIA: [fails, fails, invalid]
        TURKEY: [succeeds, succeeds]
      units:
        AUSTRIA: [A SEV, A UKR]
        RUSSIA: [A MOS]
        TURKEY: [F ANK, F BLA]
      dislodged:
        RUSSIA: [A SEV, F BLA]
      retreats:
        A SEV: [ARM]
        F BLA: [ARM, BUL/EC, RUM]

- id: army-bounces-a-rival-when-its-attacked-fleet-holds
  datc: 6.F.2, 6.F.4
  note: An attack that does not dislodge the fleet leaves the convoyed army its prevent strength.
  phase: S1901M
  units:
    ENGLAND: [A YOR, F WAL]
    GERMANY: [A BEL, F ENG]
  steps:
    - phase: S1901M
      orders:
        GERMANY: [A BEL - LON, F ENG C A BEL - LON]
        ENGLAND: [A YOR - LON, F WAL - ENG]
      results:
        GERMANY: [fails, succeeds]
        ENGLAND: [fails, fails]
      units:
        ENGLAND: [A YOR, F WAL]
        GERMANY: [A BEL, F ENG]
      dislodged: {}

- id: unmatched-convoy-protects-no-support-1982
  datc: 4.A.2
  note: The North Sea fleet carries nobody, so it is no convoying fleet and the army cuts its support.
  rules: "1982"
  phase: S1901M
  units:
    ENGLAND: [A LON, F ENG]
    GERMANY: [F BEL, F NTH]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A LON - BEL, F ENG C A LON - BEL]
        GERMANY: [F BEL S F NTH, F NTH C A LON - HOL]
      results:
        ENGLAND: [fails, succeeds]
        GERMANY: [fails, invalid]
      units:
        ENGLAND: [A LON, F ENG]
        GERMANY: [F BEL, F NTH]
      dislodged: {}

- id: sea-without-a-convoy-protects-no-support-1982
  datc: 4.A.2
  note: The North Sea fleet only holds, so the army cuts its support.
  rules: "1982"
  phase: S1901M
  units:
    ENGLAND: [A LON, F ENG]
    GERMANY: [F BEL, F NTH]
  steps:
    - phase: S1901M
      orders:
        ENGLAND: [A LON - BEL, F ENG C A LON - BEL]
        GERMANY: [F BEL S F NTH, F NTH H]
      results:
        ENGLAND: [fails, succeeds]
        GERMANY: [fails, succeeds]
      units:
        ENGLAND: [A LON, F ENG]
        GERMANY: [F BEL, F NTH]
      dislodged: {}
