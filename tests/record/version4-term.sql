-- Three weeks on two laptops, as release 1.4.0 saved them. Never edit this.
BEGIN TRANSACTION;
CREATE TABLE erased (uid TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "erased" VALUES('2241947f5a352a506af6272cc6d3fb18');
INSERT INTO "erased" VALUES('4b10fa81e80f80b15a2a7c59b690e627');
INSERT INTO "erased" VALUES('67ac85d3a42bb0279cfd02ea2f52e944');
INSERT INTO "erased" VALUES('edf92c2757a45668dbfc4f7f9a30d93b');
CREATE TABLE first_sync (day TEXT NOT NULL);
INSERT INTO "first_sync" VALUES('2027-01-22');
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
INSERT INTO "papers" VALUES('dda70a4511b2af246cebb645b831c87f','001799395200000000 07f3922f','zoë','Zoë','','2027-01-08','cat','9c9ec20b1ac58f31',1,1,3,'001799395320000000 7745e521','cat
friend
island');
INSERT INTO "papers" VALUES('015cd16b7bcdeda1a4ffddf9c584f754','001799395500000000 59239e26','ana','Ana','','2027-01-08','cat','9c9ec20b1ac58f31',1,0,1,'001799395500000000 59239e26','');
INSERT INTO "papers" VALUES('93463a5e8a6071e8f2415b789bf4eecb','001800007215000000 220216ab','ana','Ana','','2027-01-15','week 2','09f54e0a205f728b',0,1,3,'001800007245000000 dbc831a9','believe
recieve
ceiling');
INSERT INTO "papers" VALUES('449c9a1dee35e52e4afd012ed41e0ed3','001800266415000000 8e6edb49','zoë','Zoë','','2027-01-18','week 2','09f54e0a205f728b',0,1,3,'001800266445000000 94b2d8bf','believe
recieve
ceiling');
INSERT INTO "papers" VALUES('e8b082affb20cf9a96526164dfdaf783','001800352815000000 acc7131f','zoë','Zoë','','2027-01-19','week 2','09f54e0a205f728b',0,1,3,'001800352845000000 c63f5f8c','believe
recieve
ceiling');
INSERT INTO "papers" VALUES('f42b222221cd05fa73e6a9277f59af40','001800612015000000 89b7d2b5','ana','Ana','','2027-01-22','week 3','38d871448744d9a7',0,1,5,'001800612075000000 bde650e3','rain
train
paint
chain
snail');
INSERT INTO "papers" VALUES('da2917de4b6a87ab9ae04954ce4e5b23','001800612205000000 2bd2dcaa','zoë','Zoë','','2027-01-22','Grade 1, lesson 1','432f30d0d0d503b5',0,1,10,'001800612340000000 fa366b33','cat
map
hat
bag
am
at
can
ran
I
the');
INSERT INTO "papers" VALUES('9b933bf4cae7f1a7c479b81297c517c0','001800007265000000 067f2eaa','ben','Ben','001800007380000000 93b629ab','2027-01-15','week 2','09f54e0a205f728b',0,1,3,'001800007295000000 5fa723aa','believe
recieve
ceiling');
INSERT INTO "papers" VALUES('d013a3254381c9aa7ec5f1e23d7cc82f','001800007365000000 1cf7b742','cy','Cy','','2027-01-15','week 2','09f54e0a205f728b',0,0,1,'001800007365000000 1cf7b742','believe
recieve
ceiling');
INSERT INTO "papers" VALUES('53936f6671c23bee6fd45683a70aa68e','001800612095000000 bc647a58','ben','Ben','','2027-01-22','week 3','5a3f2f056b2331ec',0,1,7,'001800612185000000 b6972812','rain
train
paint
chain
snail
explain
complain');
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
INSERT INTO "rounds" VALUES(1,'d35122cdef3d99c498ab7a1fa5b0b049','001799308800000000 d35122cd','zoë','Zoë','','2027-01-07T09:00:00+01:00','2027-01-07','spell','easy',3,'cat','course:1.1','wrong:kat','open',NULL,'kat',NULL,'');
INSERT INTO "rounds" VALUES(2,'07f3922fff60e2f727f87a2cc669d5fb','001799395200000000 07f3922f','zoë','Zoë','','2027-01-08T09:00:00+01:00','2027-01-08','test','easy',1,'cat','list','right:cat','won',NULL,'','dda70a4511b2af246cebb645b831c87f','');
INSERT INTO "rounds" VALUES(3,'c4b6ba6219b9d76a321591ab6c3eeea9','001799395260000000 c4b6ba62','zoë','Zoë','','2027-01-08T09:01:00+01:00','2027-01-08','test','easy',1,'friend','list','wrong:freind','lost',NULL,'freind','dda70a4511b2af246cebb645b831c87f','freind');
INSERT INTO "rounds" VALUES(4,'7745e521d6a115552f73a132f7435c6a','001799395320000000 7745e521','zoë','Zoë','','2027-01-08T09:02:00+01:00','2027-01-08','test','easy',1,'island','list','skip:','lost',NULL,'','dda70a4511b2af246cebb645b831c87f','');
INSERT INTO "rounds" VALUES(5,'59239e2600e11a066ffe8285b68f8ceb','001799395500000000 59239e26','ana','Ana','','2027-01-08T09:05:00+01:00','2027-01-08','test','easy',1,'cat','list','right:cat','won',NULL,'','015cd16b7bcdeda1a4ffddf9c584f754','');
INSERT INTO "rounds" VALUES(6,'0f3222a4af308a47c2686ab5566900d5','001800007220000000 195773a4','ana','Ana','','2027-01-15T10:00:10+00:00','2027-01-15','test','easy',1,'believe','list','right:believe','won',NULL,'','93463a5e8a6071e8f2415b789bf4eecb','believe');
INSERT INTO "rounds" VALUES(7,'8ac307604ed7ec257a1532f047c473fc','001800007235000000 52346a8c','ana','Ana','','2027-01-15T10:00:25+00:00','2027-01-15','test','easy',1,'recieve','list','wrong:receive','lost',NULL,'receive','93463a5e8a6071e8f2415b789bf4eecb','receive');
INSERT INTO "rounds" VALUES(8,'74bb22eeb82303b3d9dad20009b1b1e1','001800007250000000 bab57c9d','ana','Ana','','2027-01-15T10:00:40+00:00','2027-01-15','test','easy',1,'ceiling','list','right:ceiling','won',NULL,'','93463a5e8a6071e8f2415b789bf4eecb','ceiling');
INSERT INTO "rounds" VALUES(9,'71d5c4fa7f33c177b32e9da9c47fa502','001800266420000000 b62576ce','zoë','Zoë','','2027-01-18T10:00:10+00:00','2027-01-18','test','easy',1,'believe','list','right:believe','won',NULL,'','449c9a1dee35e52e4afd012ed41e0ed3','believe');
INSERT INTO "rounds" VALUES(10,'f5008e68828b9732e87c57b25b5e3205','001800266435000000 f70918e2','zoë','Zoë','','2027-01-18T10:00:25+00:00','2027-01-18','test','easy',1,'recieve','list','skip:','lost',NULL,'','449c9a1dee35e52e4afd012ed41e0ed3','');
INSERT INTO "rounds" VALUES(11,'116edf30cef203cae313b762343da751','001800266450000000 d0cdc22c','zoë','Zoë','','2027-01-18T10:00:40+00:00','2027-01-18','test','easy',1,'ceiling','list','wrong:celing','lost',NULL,'celing','449c9a1dee35e52e4afd012ed41e0ed3','celing');
INSERT INTO "rounds" VALUES(12,'76fb4c3c88470ca08f75e1973c355834','001800352820000000 8572c77d','zoë','Zoë','','2027-01-19T10:00:10+00:00','2027-01-19','test','easy',1,'believe','list','right:believe','won',NULL,'','e8b082affb20cf9a96526164dfdaf783','believe');
INSERT INTO "rounds" VALUES(13,'11032f90514842ffac15cae3bbdedb28','001800352835000000 498cea40','zoë','Zoë','','2027-01-19T10:00:25+00:00','2027-01-19','test','easy',1,'recieve','list','wrong:receive','lost',NULL,'receive','e8b082affb20cf9a96526164dfdaf783','receive');
INSERT INTO "rounds" VALUES(14,'a6fa1088d8c3390cfd326db072a5075b','001800352850000000 9e629483','zoë','Zoë','','2027-01-19T10:00:40+00:00','2027-01-19','test','easy',1,'ceiling','list','right:ceiling','won',NULL,'','e8b082affb20cf9a96526164dfdaf783','ceiling');
INSERT INTO "rounds" VALUES(15,'37cf00ce95621ac5466bc113087478c4','001800612020000000 03e1f39f','ana','Ana','','2027-01-22T10:00:10+00:00','2027-01-22','test','easy',1,'rain','list','right:rain','won',NULL,'','f42b222221cd05fa73e6a9277f59af40','rain');
INSERT INTO "rounds" VALUES(16,'5aac9f8673a053002f329f55a667351d','001800612035000000 a6a6b739','ana','Ana','','2027-01-22T10:00:25+00:00','2027-01-22','test','easy',1,'train','list','right:train','won',NULL,'','f42b222221cd05fa73e6a9277f59af40','train');
INSERT INTO "rounds" VALUES(17,'bad28bdd0f77fbe16c032e80000b6ae9','001800612050000000 16ec3949','ana','Ana','','2027-01-22T10:00:40+00:00','2027-01-22','test','easy',1,'paint','list','wrong:pant','lost',NULL,'pant','f42b222221cd05fa73e6a9277f59af40','pant');
INSERT INTO "rounds" VALUES(18,'89ca914e36e7a900222ae8deb103cef3','001800612065000000 d65f07bc','ana','Ana','','2027-01-22T10:00:55+00:00','2027-01-22','test','easy',1,'chain','list','right:chain','won',NULL,'','f42b222221cd05fa73e6a9277f59af40','chain');
INSERT INTO "rounds" VALUES(19,'e9330b6b5fb6d7b824a1d70274fc78eb','001800612080000000 d8eed2ae','ana','Ana','','2027-01-22T10:01:10+00:00','2027-01-22','test','easy',1,'snail','list','right:snail','won',NULL,'','f42b222221cd05fa73e6a9277f59af40','snail');
INSERT INTO "rounds" VALUES(20,'68d3f60a28251b3e8ee4fd215c7be20e','001800612210000000 06645b0a','zoë','Zoë','','2027-01-22T10:03:20+00:00','2027-01-22','test','easy',1,'cat','course:1.1','skip:','lost',NULL,'','da2917de4b6a87ab9ae04954ce4e5b23','');
INSERT INTO "rounds" VALUES(21,'919f3e22298cd1b24ab03bd1cda249f8','001800612225000000 240fbd75','zoë','Zoë','','2027-01-22T10:03:35+00:00','2027-01-22','test','easy',1,'map','course:1.1','skip:','lost',NULL,'','da2917de4b6a87ab9ae04954ce4e5b23','');
INSERT INTO "rounds" VALUES(22,'c4b2d34de233ff7acfb6e7b66bfa09b5','001800612240000000 1e4da635','zoë','Zoë','','2027-01-22T10:03:50+00:00','2027-01-22','test','easy',1,'hat','course:1.1','skip:','lost',NULL,'','da2917de4b6a87ab9ae04954ce4e5b23','');
INSERT INTO "rounds" VALUES(23,'817cb3e396db7b8a1576d6047377801d','001800612255000000 93b9cffe','zoë','Zoë','','2027-01-22T10:04:05+00:00','2027-01-22','test','easy',1,'bag','course:1.1','skip:','lost',NULL,'','da2917de4b6a87ab9ae04954ce4e5b23','');
INSERT INTO "rounds" VALUES(24,'84acf27696a63fdd8f3588077569c7d3','001800612270000000 8e59537d','zoë','Zoë','','2027-01-22T10:04:20+00:00','2027-01-22','test','easy',1,'am','course:1.1','skip:','lost',NULL,'','da2917de4b6a87ab9ae04954ce4e5b23','');
INSERT INTO "rounds" VALUES(25,'1904b1f49611f24aae9f31051c2883ea','001800612285000000 e2c7cf02','zoë','Zoë','','2027-01-22T10:04:35+00:00','2027-01-22','test','easy',1,'at','course:1.1','skip:','lost',NULL,'','da2917de4b6a87ab9ae04954ce4e5b23','');
INSERT INTO "rounds" VALUES(26,'55f2e652dbcd5cdf463155c4b571a448','001800612300000000 5c072339','zoë','Zoë','','2027-01-22T10:04:50+00:00','2027-01-22','test','easy',1,'can','course:1.1','skip:','lost',NULL,'','da2917de4b6a87ab9ae04954ce4e5b23','');
INSERT INTO "rounds" VALUES(27,'7b13b731e382ac2d3cd9c77d1712ffaa','001800612315000000 81907def','zoë','Zoë','','2027-01-22T10:05:05+00:00','2027-01-22','test','easy',1,'ran','course:1.1','skip:','lost',NULL,'','da2917de4b6a87ab9ae04954ce4e5b23','');
INSERT INTO "rounds" VALUES(28,'5aca61bfe8b6206c45c6ab50c77a3a72','001800612330000000 0ec65a65','zoë','Zoë','','2027-01-22T10:05:20+00:00','2027-01-22','test','easy',1,'I','course:1.1','skip:','lost',NULL,'','da2917de4b6a87ab9ae04954ce4e5b23','');
INSERT INTO "rounds" VALUES(29,'057728481c950e980ad0a868caf892f3','001800612345000000 d90db9c9','zoë','Zoë','','2027-01-22T10:05:35+00:00','2027-01-22','test','easy',1,'the','course:1.1','skip:','lost',NULL,'','da2917de4b6a87ab9ae04954ce4e5b23','');
INSERT INTO "rounds" VALUES(30,'1a158de4d6c78736b844f35833cd68ba','001800612145000000 93cece23','ben','Ben','','2027-01-22T10:02:15+00:00','2027-01-22','test','easy',1,'chain','list','right:chain','won',NULL,'','53936f6671c23bee6fd45683a70aa68e','chain');
INSERT INTO "rounds" VALUES(31,'ce52be042317a68b28f5424f3d4b92f0','001800612190000000 35ba5930','ben','Ben','','2027-01-22T10:03:00+00:00','2027-01-22','test','easy',1,'complain','list','wrong:complane','lost',NULL,'complane','53936f6671c23bee6fd45683a70aa68e','complane');
INSERT INTO "rounds" VALUES(32,'f26def1836fe4710b22b67012de3ac40','001800612175000000 ff92478e','ben','Ben','','2027-01-22T10:02:45+00:00','2027-01-22','test','easy',1,'explain','list','wrong:explane','lost',NULL,'explane','53936f6671c23bee6fd45683a70aa68e','explane');
INSERT INTO "rounds" VALUES(33,'8c4252868fb35950730f94b3ce9ff83d','001800612130000000 692ef5cf','ben','Ben','','2027-01-22T10:02:00+00:00','2027-01-22','test','easy',1,'paint','list','right:paint','won',NULL,'','53936f6671c23bee6fd45683a70aa68e','paint');
INSERT INTO "rounds" VALUES(34,'840513f37742c3ac466ff352c1a99906','001800612100000000 73425647','ben','Ben','','2027-01-22T10:01:30+00:00','2027-01-22','test','easy',1,'rain','list','right:rain','won',NULL,'','53936f6671c23bee6fd45683a70aa68e','rain');
INSERT INTO "rounds" VALUES(35,'0c043db8ce3b8f2d0fec6f3a6d391bf5','001800612160000000 cdc4966a','ben','Ben','','2027-01-22T10:02:30+00:00','2027-01-22','test','easy',1,'snail','list','right:snail','won',NULL,'','53936f6671c23bee6fd45683a70aa68e','snail');
INSERT INTO "rounds" VALUES(36,'72c0279a525e6b3d9e83ccea36cfffcb','001800612115000000 7c9886a3','ben','Ben','','2027-01-22T10:01:45+00:00','2027-01-22','test','easy',1,'train','list','right:train','won',NULL,'','53936f6671c23bee6fd45683a70aa68e','train');
INSERT INTO "rounds" VALUES(37,'5d5765c07cc01a8b476f28b7869a998b','001800007270000000 58feb9f3','ben','Ben','001800007380000000 93b629ab','2027-01-15T10:01:00+00:00','2027-01-15','test','easy',1,'believe','list','wrong:beleive','lost',NULL,'beleive','9b933bf4cae7f1a7c479b81297c517c0','beleive');
INSERT INTO "rounds" VALUES(38,'a6c1953a6d407d4d55ba05ae3c6a7de9','001800007300000000 056a8862','ben','Ben','001800007380000000 93b629ab','2027-01-15T10:01:30+00:00','2027-01-15','test','easy',1,'ceiling','list','right:ceiling','won',NULL,'','9b933bf4cae7f1a7c479b81297c517c0','ceiling');
INSERT INTO "rounds" VALUES(39,'9eabf08369b0f8f3b85ccf691e4c8bb2','001800007285000000 1c7331a1','ben','Ben','001800007380000000 93b629ab','2027-01-15T10:01:15+00:00','2027-01-15','test','easy',1,'recieve','list','right:recieve','won',NULL,'','9b933bf4cae7f1a7c479b81297c517c0','recieve');
INSERT INTO "rounds" VALUES(40,'5b5cbae292b5993455139187e0018894','001800007370000000 1781125c','cy','Cy','','2027-01-15T10:02:40+00:00','2027-01-15','test','easy',1,'believe','list','right:believe','won',NULL,'','d013a3254381c9aa7ec5f1e23d7cc82f','believe');
CREATE INDEX rounds_in_order ON rounds (stamp);
CREATE INDEX answers ON rounds (paper, word) WHERE paper IS NOT NULL;
CREATE INDEX daily_rounds ON rounds (player, day, level) WHERE mode = 'daily';
COMMIT;
PRAGMA user_version = 4;
