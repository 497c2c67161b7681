-- The sealed sheets of version_1.json, as version 1 stores them. Never edit either file.
BEGIN TRANSACTION;
CREATE TABLE sheets (position TEXT, power TEXT, orders TEXT, PRIMARY KEY (position, power));
INSERT INTO "sheets" VALUES('S1901M 6adcb2c285d95aa4c0d55dae0bd8be6c6260efdc9f4641e8a5f2909bbbb454af','FRANCE','["A PAR - BUR", "A MAR S A PAR - BUR"]');
COMMIT;
PRAGMA user_version = 1;
