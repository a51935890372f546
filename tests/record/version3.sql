-- A record as format version 3 has it. Never edit this: players have such files.
PRAGMA user_version = 3;
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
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
    test TEXT NOT NULL DEFAULT ''
);
INSERT INTO rounds VALUES
(1, 'zoë', 'Zoë', '2027-01-07T09:00:00+01:00', '2027-01-07', 'spell', 'easy', 3,
 'cat', 'course:1.1', 'wrong:kat', 'open', NULL, 'kat', ''),
(2, 'zoë', 'Zoë', '2027-01-08T09:00:00+01:00', '2027-01-08', 'test', 'easy', 1,
 'cat', 'list', 'right:cat', 'won', NULL, '', '9c9ec20b1ac58f31'),
(3, 'zoë', 'Zoë', '2027-01-08T09:01:00+01:00', '2027-01-08', 'test', 'easy', 1,
 'friend', 'list', 'wrong:freind', 'lost', NULL, 'freind', '9c9ec20b1ac58f31'),
(4, 'zoë', 'Zoë', '2027-01-08T09:02:00+01:00', '2027-01-08', 'test', 'easy', 1,
 'island', 'list', 'skip:', 'lost', NULL, '', '9c9ec20b1ac58f31'),
(5, 'ana', 'Ana', '2027-01-08T09:05:00+01:00', '2027-01-08', 'test', 'easy', 1,
 'cat', 'list', 'right:cat', 'won', NULL, '', '9c9ec20b1ac58f31');
