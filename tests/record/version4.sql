-- A record as format version 4 has it. Never edit this: players have such files.
BEGIN TRANSACTION;
CREATE TABLE erased (uid TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "erased" VALUES('2817fee002af3d7b8e5c491daa0d8aa1');
CREATE TABLE first_sync (day TEXT NOT NULL);
INSERT INTO "first_sync" VALUES('2027-01-08');
CREATE TABLE papers (
    uid TEXT NOT NULL PRIMARY KEY,
    stamp TEXT NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    renamed TEXT NOT NULL DEFAULT '',
    day TEXT NOT NULL,
    title TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    from_version_3 INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    revised TEXT NOT NULL,
    words TEXT NOT NULL
);
INSERT INTO "papers" VALUES('1f2b916c0f62e45a1b3e86a3d81bee7c','001799402401885733 4c009666','zoë','Zoë','001799402400623440 fe1f980f','2027-01-08','week 1','dc120a6e09dbda97',0,1,2,'001799402401892421 ef1b8a60','cat
friend');
INSERT INTO "papers" VALUES('7b623435341cc1cbee9d52c45795b8ab','001799402401892555 55fc3f9a','ana','Ana','','2027-01-08','week 1','dc120a6e09dbda97',0,0,1,'001799402401892555 55fc3f9a','cat
friend');
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    stamp TEXT NOT NULL DEFAULT '',
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    renamed TEXT NOT NULL DEFAULT '',
    time TEXT NOT NULL,
    day TEXT NOT NULL,
    mode TEXT NOT NULL,
    level TEXT NOT NULL,
    allowance INTEGER NOT NULL,
    word TEXT NOT NULL,
    origin TEXT NOT NULL,
    moves TEXT NOT NULL,
    ending TEXT NOT NULL,
    par INTEGER,
    mistakes TEXT NOT NULL DEFAULT '',
    paper TEXT,
    written TEXT NOT NULL DEFAULT ''
);
INSERT INTO "rounds" VALUES(1,'83c81fcccf5dd2ebe518741825902446','001799402400556524 781017b5','zoë','Zoë','001799402400623440 fe1f980f','2027-01-08T10:00:00+00:00','2027-01-08','play','easy',7,'cat','list','right:cat','won',NULL,'',NULL,'');
INSERT INTO "rounds" VALUES(2,'86a5d9bc114657fac49fc4075e0077f5','001799402400798730 4e504432','zoë','Zoë','001799402400623440 fe1f980f','2027-01-08T10:00:00+00:00','2027-01-08','daily','easy',7,'refrigerator','theme:home','hit:e','open',0,'',NULL,'');
INSERT INTO "rounds" VALUES(3,'c5e205f178c0355aec1b3069a9a687a4','001799402401886120 063081d5','zoë','Zoë','001799402400623440 fe1f980f','2027-01-08T10:00:01+00:00','2027-01-08','test','easy',1,'cat','list','right:cat','won',NULL,'','1f2b916c0f62e45a1b3e86a3d81bee7c','cat');
INSERT INTO "rounds" VALUES(4,'831d5c716ca42dc827828b72f05acd75','001799402401892554 b95bdbf0','zoë','Zoë','001799402400623440 fe1f980f','2027-01-08T10:00:01+00:00','2027-01-08','test','easy',1,'friend','list','wrong:frend','lost',NULL,'frend','1f2b916c0f62e45a1b3e86a3d81bee7c','frend');
INSERT INTO "rounds" VALUES(5,'95e8ef007e1312fb8d6146e93049e378','001799402401892555 497771ce','ana','Ana','','2027-01-08T10:00:01+00:00','2027-01-08','test','easy',1,'cat','list','right:cat','won',NULL,'','7b623435341cc1cbee9d52c45795b8ab','Cat');
CREATE INDEX rounds_in_order ON rounds (stamp);
CREATE INDEX answers ON rounds (paper, word) WHERE paper IS NOT NULL;
CREATE INDEX daily_rounds ON rounds (player, day, level) WHERE mode = 'daily';
COMMIT;
PRAGMA user_version = 4;
