# France against Austria. The other home centres are neutral.
name: france_austria
extends: standard
without_powers: [ENGLAND, GERMANY, ITALY, RUSSIA, TURKEY]
