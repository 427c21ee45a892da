-- Saved games as version 1 wrote them. Every later version must read this: never edit it.
BEGIN TRANSACTION;
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    lang TEXT NOT NULL,
    length INTEGER NOT NULL,
    level TEXT NOT NULL,
    kind TEXT NOT NULL,
    setup TEXT NOT NULL,
    moves TEXT NOT NULL,
    state TEXT NOT NULL,
    counted INTEGER NOT NULL,
    daily TEXT,
    lists TEXT,
    changed TEXT NOT NULL
);
INSERT INTO "games" VALUES('aa9e901eec0e7d6774aa2778','wordle','en',5,'normal','5c4124151cf21312','{"level": "normal", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["crumb"], "seed": 1}','[["crane", "GGBBB"], ["crumb", "GGGGG"]]','won',1,NULL,NULL,'2026-12-25T04:09:31.688622+00:00');
INSERT INTO "games" VALUES('5f8784014a9749c0bdadae25','wordle','en',5,'hard','25c1a51dfb50aeac','{"level": "hard", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["julep"], "seed": 739683}','[["crane", "BBBBY"]]','lost',1,'2026-03-08 en 5 1',NULL,'2026-12-25T04:09:32.305001+00:00');
INSERT INTO "games" VALUES('457d6a65a32af15d2d7bf603','nerdle','en',6,'boards-2','feda6efc107f4d2d','{"level": "normal", "scoring": "standard", "tries": 7, "any_word": false, "boards": 2, "variant": null, "commutative": true, "secrets": ["11-4=7", "12-6=6"], "seed": 2}','[]','lost',1,NULL,NULL,'2026-12-25T04:09:32.951523+00:00');
INSERT INTO "games" VALUES('4153241186e51abf51f9a759','hangman','en',9,'normal','f3c5169bec3133f5','{"theme": "animals", "secret": "chameleon", "seed": 3}','[["e", "hit"], ["t", "miss"], ["a", "hit"], ["o", "hit"], ["i", "miss"], ["n", "hit"], ["s", "miss"], ["r", "miss"], ["h", "hit"], ["l", "hit"], ["d", "miss"], ["c", "hit"], ["u", "miss"]]','lost',1,NULL,NULL,'2026-12-25T04:09:33.872179+00:00');
INSERT INTO "games" VALUES('c172018cb0391467e46ead6e','wordle','ru',5,'normal','d8dd13e32860ee3c','{"level": "normal", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["\u043b\u043e\u0436\u043a\u0430"], "seed": 5}','[["\u043a\u043e\u0448\u043a\u0430", "BGBGG"], ["\u043c\u044b\u0448\u043a\u0430", "BBBGG"], ["\u043b\u043e\u0436\u043a\u0430", "GGGGG"]]','won',1,NULL,'0281dffded380882','2026-12-25T04:09:34.677249+00:00');
INSERT INTO "games" VALUES('f9d31c0ee9eccd02d03bdf57','wordle','ru',5,'easy','e0d135a69cbdab1c','{"level": "easy", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["\u043a\u043e\u0448\u043a\u0430"], "seed": 4}','[["\u043a\u043e\u0448\u043a\u0430", "GGGGG"]]','won',1,NULL,'0281dffded380882','2026-12-25T04:09:35.370988+00:00');
INSERT INTO "games" VALUES('f9c276f3b7318d1c7d0192f8','wordle','en',5,'expert','78f41e9668111ce3','{"level": "expert", "scoring": "standard", "tries": 8, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["crumb"], "seed": 1}','[["crane", "GGBBB"]]','playing',1,NULL,NULL,'2026-12-25T04:09:35.820817+00:00');
INSERT INTO "games" VALUES('62d3d8b4b71f4ad44acca4de','wordle','ru',5,'hard','1004ddeb082fe1d3','{"level": "hard", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["\u043b\u043e\u0436\u043a\u0430"], "seed": 5}','[["\u043a\u043e\u0448\u043a\u0430", "BGBGG"]]','playing',1,NULL,'0281dffded380882','2026-12-25T04:12:25.369756+00:00');
CREATE TABLE lists (key TEXT PRIMARY KEY, words BLOB NOT NULL);
INSERT INTO "lists" VALUES('0281dffded380882',X'78018B8E56BAB0E9C28E0BBB2FECBAB0414947410948EFBBD801E7EDBEB0EFC236386FCFC56EA85CAC8E02B93A63013F3E4279');
CREATE INDEX unfinished ON games (kind) WHERE state = 'playing';
CREATE INDEX dailies ON games (daily) WHERE daily IS NOT NULL;
COMMIT;
PRAGMA user_version = 1;
