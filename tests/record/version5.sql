-- A record as format version 5 has it. Never edit this: players have such files.
BEGIN TRANSACTION;
CREATE TABLE declined (uid TEXT, offer TEXT, PRIMARY KEY (uid, offer)) WITHOUT ROWID;
INSERT INTO "declined" VALUES('17d6daa374b4072e1b854bb96e1fa512','bb12fcb7dcc257f6');
INSERT INTO "declined" VALUES('b89ff2f2874a73c041d4da394314763a','bb12fcb7dcc257f6');
CREATE TABLE erased (
    uid TEXT NOT NULL,
    stamp TEXT NOT NULL DEFAULT '',
    moved TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (uid, stamp, moved)
) WITHOUT ROWID;
INSERT INTO "erased" VALUES('e0350e1bb6fe22cc1ee7abc96aea4b2d','001800007355000000 4f48b11b','');
CREATE TABLE last_sync (day TEXT NOT NULL);
INSERT INTO "last_sync" VALUES('2027-01-15');
CREATE TABLE mendings (
    uid TEXT NOT NULL PRIMARY KEY,
    stamp TEXT NOT NULL,
    title TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    words TEXT NOT NULL,
    respelled TEXT NOT NULL
);
INSERT INTO "mendings" VALUES('b89ff2f2874a73c041d4da394314763a','001800007365000000 75ca97b4','week 2','c07c175e9c1e68d8','believe
receive
ceiling','recieve	receive	receive');
INSERT INTO "mendings" VALUES('17d6daa374b4072e1b854bb96e1fa512','001800007365000000 75ca97b4','week 2','c07c175e9c1e68d8','believe
receive
ceiling','recieve	receive');
CREATE TABLE papers (
    uid TEXT NOT NULL PRIMARY KEY,
    stamp TEXT NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    renamed TEXT NOT NULL DEFAULT '',
    moved TEXT NOT NULL DEFAULT '',
    day TEXT NOT NULL,
    title TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    is_on_a_lesson INTEGER NOT NULL DEFAULT 0,
    from_version INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    revised TEXT NOT NULL,
    words TEXT NOT NULL
);
INSERT INTO "papers" VALUES('b89ff2f2874a73c041d4da394314763a','001800007215000000 9fe0c00e','ana','Ana','','','2027-01-15','week 2','09f54e0a205f728b',0,5,1,3,'001800007245000000 1cad6af2','believe
recieve
ceiling');
INSERT INTO "papers" VALUES('17d6daa374b4072e1b854bb96e1fa512','001800007265000000 a183de59','sam b','Sam B','001800007360000000 81c49019','001800007360000000 81c49019','2027-01-15','week 2','09f54e0a205f728b',0,5,1,3,'001800007295000000 bbbb4315','believe
recieve
ceiling');
CREATE TABLE reopened (revised TEXT PRIMARY KEY) WITHOUT ROWID;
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
INSERT INTO "rounds" VALUES(1,'c1c2b4f1ecda7a054c6b3fbc86129170','001800007220000000 917fdef6','ana','Ana','','2027-01-15T10:00:10+00:00','2027-01-15','test','easy',1,'believe','list','right:believe','won',NULL,'','b89ff2f2874a73c041d4da394314763a','believe');
INSERT INTO "rounds" VALUES(2,'5e539f3bc543a7063d65c60b5db4aabd','001800007235000000 4826aa8b','ana','Ana','','2027-01-15T10:00:25+00:00','2027-01-15','test','easy',1,'recieve','list','wrong:receive','lost',NULL,'receive','b89ff2f2874a73c041d4da394314763a','receive');
INSERT INTO "rounds" VALUES(3,'e95f4203699d57c1750205ec7898ad6e','001800007250000000 d420014c','ana','Ana','','2027-01-15T10:00:40+00:00','2027-01-15','test','easy',1,'ceiling','list','right:ceiling','won',NULL,'','b89ff2f2874a73c041d4da394314763a','ceiling');
INSERT INTO "rounds" VALUES(4,'07b42af9636931372fc65f7535863527','001800007270000000 e4789770','sam b','Sam B','001800007360000000 81c49019','2027-01-15T10:01:00+00:00','2027-01-15','test','easy',1,'believe','list','wrong:beleive','lost',NULL,'beleive','17d6daa374b4072e1b854bb96e1fa512','beleive');
INSERT INTO "rounds" VALUES(5,'707b2d5797dd57737da5e0049a4f7ebb','001800007285000000 d9f34bc0','sam b','Sam B','001800007360000000 81c49019','2027-01-15T10:01:15+00:00','2027-01-15','test','easy',1,'recieve','list','right:recieve','won',NULL,'','17d6daa374b4072e1b854bb96e1fa512','recieve');
INSERT INTO "rounds" VALUES(6,'57c179d71ef49c56ad447dc23c111f6b','001800007300000000 357a7ffc','sam b','Sam B','001800007360000000 81c49019','2027-01-15T10:01:30+00:00','2027-01-15','test','easy',1,'ceiling','list','right:ceiling','won',NULL,'','17d6daa374b4072e1b854bb96e1fa512','ceiling');
CREATE INDEX rounds_in_order ON rounds (stamp);
CREATE INDEX answers ON rounds (paper, word) WHERE paper IS NOT NULL;
CREATE INDEX daily_rounds ON rounds (player, day, level) WHERE mode = 'daily';
COMMIT;
PRAGMA user_version = 5;
