# France with Germany against Russia with Turkey, as Orathaic made it for vDiplomacy. Each pair is one power.
name: frankland_juggernaut
extends: standard
without_powers: [AUSTRIA, ENGLAND, FRANCE, GERMANY, ITALY, RUSSIA, TURKEY]
powers:
  FRANKLAND:
    ja: フランクランド
    aliases: [France-Germany, 仏独]
    home: [BER, BRE, KIE, MAR, MUN, PAR]
    units: [A BER, A MAR, A MUN, A PAR, F BRE, F KIE]
  JUGGERNAUT:
    ja: ジャガーノート
    aliases: [Russia-Turkey, 露土]
    home: [ANK, CON, MOS, SEV, SMY, STP, WAR]
    units: [A CON, A MOS, A SMY, A WAR, F ANK, F SEV, F STP/SC]
