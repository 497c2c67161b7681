# Germany against Italy. The other home centres are neutral.
name: germany_italy
extends: standard
without_powers: [AUSTRIA, ENGLAND, FRANCE, RUSSIA, TURKEY]
