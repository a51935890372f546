-- A record as format version 1 has it. Never edit this: players have such files.
PRAGMA user_version = 1;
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
    ending TEXT NOT NULL
);
INSERT INTO rounds VALUES
(1, 'zoë', 'Zoë', '2026-12-01T09:00:00+01:00', '2026-12-01', 'play', 'easy', 7,
 'cat', 'theme:animals', 'miss:e hit:a clue: hint:c hit:t', 'won'),
(2, '', '', '2026-12-01T09:05:00+01:00', '2026-12-01', 'play', 'easy', 7,
 'dog', 'theme:animals', 'right:dog', 'won'),
(3, 'zoë', 'zoë', '2026-12-02T09:00:00+01:00', '2026-12-02', 'practice', 'easy', 7,
 'Café', 'list', 'wrong:caffe miss:k right:cafe', 'won'),
(4, 'zoë', 'Zoë', '2026-12-02T09:10:00+01:00', '2026-12-02', 'play', 'easy', 1,
 'ice cream', 'list', 'miss:z', 'lost'),
(5, 'zoë', 'Zoë', '2026-12-04T00:02:00+01:00', '2026-12-03', 'daily', 'hard', 4,
 'ajar', 'theme:general', 'hit:a miss:e', 'left');
