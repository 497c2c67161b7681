# Units removed for a power that orders too few removals.
# Expected values are model-labelled from the rules. `datc` names the point checked, by its number in the
# Diplomacy Adjudicator Test Cases (v3.4) of Lucas B. Kruijswijk; the positions are our own.

- id: repeated-removal-counts-once
  datc: 6.J.2, 4.D.6, 4.D.8
  note: Two removals are owed and one unit is named twice, so the farthest of the rest goes too.
  phase: W1901A
  units:
    AUSTRIA: [A GAL, A PIE, A SER, A VIE]
  centers:
    AUSTRIA: [BUD, VIE]
  steps:
    - phase: W1901A
      orders:
        AUSTRIA: [A GAL D, A GAL D]
      results:
        AUSTRIA: [succeeds, illegal]
      units:
        AUSTRIA: [A SER, A VIE]

- id: farthest-army-is-removed
  datc: 6.J.3, 4.D.8
  note: Bohemia is four steps from Constantinople and Serbia is two.
  phase: W1901A
  units:
    TURKEY: [A BOH, A CON, A SER]
  centers:
    TURKEY: [ANK, CON]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        TURKEY: [A CON, A SER]

- id: equally-distant-armies-go-by-name
  datc: 6.J.4, 4.D.8
  note: Three armies border Munich and two must go, so only the last by name stays.
  phase: W1901A
  units:
    GERMANY: [A BUR, A RUH, A TYR]
  centers:
    GERMANY: [MUN]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        GERMANY: [A TYR]

- id: equally-distant-fleets-go-by-name
  datc: 6.J.5, 4.D.8
  note: Both fleets are two steps from Naples, and the Aegean comes first.
  phase: W1901A
  units:
    ITALY: [F AEG, F WES]
  centers:
    ITALY: [NAP]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        ITALY: [F WES]

- id: fleet-distance-ignores-coasts
  datc: 6.J.6, 4.D.8
  note: The fleet on the north coast is three steps from Berlin by way of Livonia, and the army is four.
  phase: W1901A
  units:
    GERMANY: [A SPA, F STP/NC]
  centers:
    GERMANY: [BER]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        GERMANY: [F STP/NC]

- id: fleet-goes-before-an-equally-distant-army
  datc: 6.J.7, 4.D.8
  note: Both units border Vienna, and the fleet goes although the army comes first by name.
  phase: W1901A
  units:
    AUSTRIA: [A BOH, F TRI]
  centers:
    AUSTRIA: [VIE]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        AUSTRIA: [A BOH]

- id: fleet-distance-crosses-land
  datc: 6.J.8, 4.D.8
  note: The fleet can never sail to Budapest but is two steps from it, and the army is three.
  phase: W1901A
  units:
    AUSTRIA: [A MUN, F ADR]
  centers:
    AUSTRIA: [BUD]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        AUSTRIA: [F ADR]

- id: distance-is-to-the-nearest-centre
  datc: 6.J.9, 6.J.10, 4.D.8
  note: Each unit is measured to the centre closest to it, so the fleet beside Tunis outlasts the army in Ruhr.
  phase: W1901A
  units:
    FRANCE: [A PAR, A RUH, F ION]
  centers:
    FRANCE: [PAR, TUN]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        FRANCE: [A PAR, F ION]

- id: army-distance-crosses-sea
  datc: 6.J.11, 4.D.8
  note: With no fleet to carry it, the army in North Africa is still two steps from Brest, and Tyrolia is four.
  phase: W1901A
  units:
    FRANCE: [A NAF, A TYR]
  centers:
    FRANCE: [BRE]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        FRANCE: [A NAF]

- id: unit-on-an-owned-centre-stays
  datc: 4.D.8
  note: A fleet on its own centre is at distance zero, and an army on a rival's centre is not.
  phase: W1901A
  units:
    ENGLAND: [A HOL, F BEL]
    GERMANY: [A KIE]
  centers:
    ENGLAND: [BEL]
    GERMANY: [HOL]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        ENGLAND: [F BEL]
        GERMANY: [A KIE]

- id: distance-is-to-owned-centres
  datc: 6.J.12, 4.D.8
  note: Germany owns only Spain, so the army next to its lost home is the one removed.
  phase: W1901A
  units:
    GERMANY: [A GAS, A SIL]
  centers:
    GERMANY: [SPA]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        GERMANY: [A GAS]

- id: distance-is-to-home-centres-datc2
  datc: 6.J.12, 4.D.8
  note: Measured to the home centres, the army in Gascony is the farther.
  rules: datc2
  phase: W1901A
  units:
    GERMANY: [A GAS, A SIL]
  centers:
    GERMANY: [SPA]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        GERMANY: [A SIL]

- id: distance-is-to-home-centres-1982
  datc: 6.J.12, 4.D.8
  note: The 1982 rule measures to home centres even when none is owned.
  rules: "1982"
  phase: W1901A
  units:
    GERMANY: [A GAS, A SIL]
  centers:
    GERMANY: [SPA]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        GERMANY: [A SIL]

- id: distance-is-to-home-centres-1971
  datc: 6.J.12, 4.D.8
  note: The 1971 rule keeps the army in Silesia, one step from home.
  rules: "1971"
  phase: W1901A
  units:
    GERMANY: [A GAS, A SIL]
  centers:
    GERMANY: [SPA]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        GERMANY: [A SIL]

- id: distant-centre-shelters-its-army-2023
  datc: 6.J.12, 4.D.8
  note: The army on Austria's centre in Moscow stays, and the one beside Vienna goes.
  rules: "2023"
  phase: W1901A
  units:
    AUSTRIA: [A BOH, A MOS, A VIE]
  centers:
    AUSTRIA: [MOS, VIE]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        AUSTRIA: [A MOS, A VIE]

- id: distant-centre-gives-no-shelter-2000
  datc: 6.J.12, 4.D.8
  note: Measured to the home centres, the army in Moscow goes although it stands on an owned centre.
  rules: "2000"
  phase: W1901A
  units:
    AUSTRIA: [A BOH, A MOS, A VIE]
  centers:
    AUSTRIA: [MOS, VIE]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        AUSTRIA: [A BOH, A VIE]

- id: distant-centre-gives-no-shelter-webdiplomacy
  datc: 6.J.12, 4.D.8
  note: This preset measures to home centres and removes the army in Moscow.
  rules: webdiplomacy
  phase: W1901A
  units:
    AUSTRIA: [A BOH, A MOS, A VIE]
  centers:
    AUSTRIA: [MOS, VIE]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        AUSTRIA: [A BOH, A VIE]

- id: distant-centre-gives-no-shelter-dptg
  datc: 6.J.12, 4.D.8
  note: Moscow is three steps from a home centre and Bohemia is one.
  rules: dptg
  phase: W1901A
  units:
    AUSTRIA: [A BOH, A MOS, A VIE]
  centers:
    AUSTRIA: [MOS, VIE]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        AUSTRIA: [A BOH, A VIE]

- id: fleet-goes-first-at-equal-home-distance
  datc: 6.J.7, 4.D.8
  note: Both units border a home centre, so the fleet goes although it is the nearer to the owned centre.
  rules: {removal_distance: home}
  phase: W1901A
  units:
    ENGLAND: [A CLY, F NTH]
  centers:
    ENGLAND: [HOL]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        ENGLAND: [A CLY]

- id: greece-goes-before-gulf-of-bothnia
  datc: 4.D.8
  note: The tie goes by full name, so GRE is removed ahead of BOT.
  phase: W1901A
  units:
    RUSSIA: [A SER, F BOT, F GRE]
  centers:
    RUSSIA: [SER, SWE]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        RUSSIA: [A SER, F BOT]

- id: gulf-of-lyon-goes-before-helgoland-bight
  datc: 4.D.8
  note: The tie goes by full name, so LYO is removed ahead of HEL.
  phase: W1901A
  units:
    FRANCE: [A MAR, F HEL, F LYO]
  centers:
    FRANCE: [HOL, MAR]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        FRANCE: [A MAR, F HEL]

- id: liverpool-goes-before-livonia
  datc: 4.D.8
  note: The tie goes by full name, so LVP is removed ahead of LVN.
  phase: W1901A
  units:
    RUSSIA: [A LVN, A LVP, A WAR]
  centers:
    RUSSIA: [EDI, WAR]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        RUSSIA: [A LVN, A WAR]

- id: livonia-goes-before-london
  datc: 4.D.8
  note: Both armies are two steps from a centre, and by full name LVN is removed ahead of LON.
  phase: W1901A
  units:
    GERMANY: [A BER, A LON, A LVN]
  centers:
    GERMANY: [BER, EDI]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        GERMANY: [A BER, A LON]

- id: marseilles-goes-before-mid-atlantic
  datc: 4.D.8
  note: The tie goes by full name, so MAR is removed ahead of MAO.
  phase: W1901A
  units:
    ITALY: [F MAO, F MAR]
  centers:
    ITALY: [SPA]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        ITALY: [F MAO]

- id: naples-goes-before-north-africa
  datc: 4.D.8
  note: The tie goes by full name, so NAP is removed ahead of NAF.
  phase: W1901A
  units:
    TURKEY: [A NAF, A NAP, A ROM]
  centers:
    TURKEY: [ROM, TUN]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        TURKEY: [A NAF, A ROM]

- id: north-sea-and-norway-go-before-norwegian-sea
  datc: 4.D.8
  note: Three fleets tie and two must go. By full name NTH and NWY come ahead of NWG.
  phase: W1901A
  units:
    ENGLAND: [A EDI, F NTH, F NWG, F NWY]
  centers:
    ENGLAND: [EDI, SWE]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        ENGLAND: [A EDI, F NWG]

- id: spain-goes-before-st-petersburg
  datc: 4.D.8
  note: The name is spelt St. and not Saint, so it sorts after Spain.
  phase: W1901A
  units:
    ENGLAND: [A SPA, A STP, F POR]
  centers:
    ENGLAND: [MOS, POR]
  steps:
    - phase: W1901A
      orders: {}
      results: {}
      units:
        ENGLAND: [A STP, F POR]

- id: fleet-counts-fleet-moves-to-home
  datc: 4.D.8
  note: Piedmont is two borders from Trieste but five fleet moves. The army in Burgundy is three steps from home.
  rules: dptg
  phase: W1901A
  units:
    AUSTRIA: [A BUR, F PIE]
  centers:
    AUSTRIA: [VIE]
  steps:
    - phase: W1901A
      orders: {}
      units:
        AUSTRIA: [A BUR]

- id: fleet-near-home-outlasts-a-distant-army
  datc: 4.D.8
  note: The fleet is one move from Trieste, and the army three steps from home.
  rules: dptg
  phase: W1901A
  units:
    AUSTRIA: [A BUR, F ADR]
  centers:
    AUSTRIA: [VIE]
  steps:
    - phase: W1901A
      orders: {}
      units:
        AUSTRIA: [F ADR]

- id: fleet-that-cannot-sail-home-goes-first
  datc: 4.D.8
  note: No fleet move leads to Paris, so the fleet next door is farther from home than the army in Syria.
  map: chaos
  rules: dptg
  phase: W1901A
  units:
    PARIS: [A SYR, F BRE]
  centers:
    PARIS: [PAR]
  steps:
    - phase: W1901A
      orders: {}
      units:
        PARIS: [A SYR]
