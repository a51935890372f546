-- A record as format version 2 has it. Never edit this: players have such files.
PRAGMA user_version = 2;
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
    mistakes TEXT NOT NULL DEFAULT ''
);
INSERT INTO rounds VALUES
(1, 'zoë', 'Zoë', '2027-01-04T09:00:00+01:00', '2027-01-04', 'play', 'easy', 7,
 'cat', 'theme:animals', 'miss:e right:cat', 'won', 5, ''),
(2, 'zoë', 'Zoë', '2027-01-04T09:05:00+01:00', '2027-01-04', 'spell', 'easy', 3,
 'a lot', 'list', 'wrong:Alot hint: wrong:alott skip:', 'lost', NULL,
 'Alot' || char(10) || 'a lott'),
(3, 'zoë', 'Zoë', '2027-01-05T08:00:00+01:00', '2027-01-05', 'daily', 'hard', 4,
 'ajar', 'theme:general', 'hit:a', 'open', 2, '');
