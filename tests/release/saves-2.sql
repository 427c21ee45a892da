BEGIN TRANSACTION;
CREATE TABLE games (
    id TEXT NOT NULL,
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
    changed TEXT NOT NULL,
    visitor TEXT NOT NULL,
    PRIMARY KEY (visitor, id)
);
INSERT INTO "games" VALUES('fe7c84b03001a731bf87ecca','wordle','en',5,'normal','5c4124151cf21312','{"level": "normal", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["lobby"], "seed": 120792215106425}','[["crane", "BBBBB"]]','playing',1,NULL,NULL,'2026-12-29T21:03:22.255576+00:00','');
INSERT INTO "games" VALUES('2d70bd99646fcc392126abdb','wordle','ru',5,'easy','bd31a182dbb88a24','{"level": "easy", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["\u043a\u0438\u0437\u0438\u043b"], "seed": 261458680122109}','[["\u043a\u043e\u0448\u043a\u0430", "GBBBB"]]','playing',1,NULL,NULL,'2026-12-29T21:03:22.259416+00:00','');
INSERT INTO "games" VALUES('f7c165fa894e2a1cc0bf1e54','wordle','en',5,'expert','78f41e9668111ce3','{"level": "expert", "scoring": "standard", "tries": 8, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["golly"], "seed": 4}','[["crane", "BBBYB"], ["moist", "BGBBB"]]','playing',1,NULL,NULL,'2026-12-29T21:03:22.272621+00:00','');
INSERT INTO "games" VALUES('f8dc9afe86f0cdd0f2b8065a','wordle','en',5,'fib','e49c3e2db05abb94','{"level": "normal", "scoring": "standard", "tries": 9, "any_word": false, "boards": 1, "variant": "fib", "commutative": true, "secrets": ["golly"], "seed": 4}','[["crane", "GBBBB"]]','playing',1,NULL,NULL,'2026-12-29T21:03:22.276191+00:00','');
INSERT INTO "games" VALUES('7513b03cd8c3ec9e9528b2f3','wordle','en',5,'absurd','953784231ec2b6c1','{"level": "ultra", "scoring": "standard", "tries": 0, "any_word": false, "boards": 1, "variant": "absurd", "commutative": true, "secrets": [], "seed": 19492156091956, "ties": "original"}','[["crane", "BBBBB"]]','playing',1,NULL,NULL,'2026-12-29T21:03:22.287066+00:00','');
INSERT INTO "games" VALUES('2d70d358c59daf97ce4dc342','wordle','en',5,'boards-2','0237e5df9edcea10','{"level": "normal", "scoring": "simple", "tries": 0, "any_word": true, "boards": 2, "variant": null, "commutative": true, "secrets": ["peace", "lupus"], "seed": 213866979607150}','[["zzzzz", "BBBBB/BBBBB"]]','playing',1,NULL,NULL,'2026-12-29T21:03:22.290676+00:00','');
INSERT INTO "games" VALUES('ac5d27655024dc28f3b17b9f','nerdle','en',6,'normal','bc3d3fd8687a1df2','{"level": "normal", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": false, "secrets": ["9+2=11"], "seed": 141599577248031}','[["12-4=8", "YYBBYB"]]','playing',1,NULL,NULL,'2026-12-29T21:03:22.294384+00:00','');
INSERT INTO "games" VALUES('8ab436528c8c1860f3ac1939','wordle','en',5,'hard','2250365331f61220','{"level": "hard", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["acorn"], "seed": 739618}','[["crane", "YYYYB"]]','playing',1,'2026-01-02 en 5 1',NULL,'2026-12-29T21:03:22.300122+00:00','');
INSERT INTO "games" VALUES('d7419a007531c8446038c1b2','wordle','en',5,'normal','d085a82295dd5761','{"level": "normal", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["shone"], "seed": 739617}','[["shone", "GGGGG"]]','won',1,'2026-01-01 en 5 1',NULL,'2026-12-29T21:03:22.305832+00:00','');
INSERT INTO "games" VALUES('b0671cb5d891824a1cb54460','wordle','en',5,'normal','4534c1c1652dc5b6','{"level": "normal", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["crumb"], "seed": 0}','[["crane", "GGBBB"]]','playing',0,NULL,NULL,'2026-12-29T21:03:22.309603+00:00','');
INSERT INTO "games" VALUES('d95d3b39a7de32509b3b9865','wordle','en',5,'normal','83fb0f21041a3f6a','{"level": "normal", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["abide"], "seed": 127441444441701}','[["speed", "BBYBY"]]','playing',0,NULL,NULL,'2026-12-29T21:03:22.313163+00:00','');
INSERT INTO "games" VALUES('8338a93cdf162cdad75f4399','wordle','en',5,'hard','3d22189d9e245274','{"level": "hard", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["fills"], "seed": 1}','[["mills", "BGGGG"]]','lost',1,NULL,'309ff13df22de1eb','2026-12-29T21:03:22.319785+00:00','');
INSERT INTO "games" VALUES('0ec80a5dc0c53c6eed93606d','wordle','bg',5,'normal','6f3e56f0552c804e','{"level": "normal", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["\u0431\u044a\u0434\u0435\u0449"], "seed": 2}','[["\u043a\u043e\u0442\u043a\u0430", "BBBBB"]]','lost',1,NULL,NULL,'2026-12-29T21:03:22.325355+00:00','');
INSERT INTO "games" VALUES('295108b8737cbc3d63444dbb','hangman','en',10,'normal','f3c5169bec3133f5','{"theme": "animals", "secret": "rhinoceros", "seed": 160791300663754}','[["e", "hit"]]','playing',1,NULL,NULL,'2026-12-29T21:03:22.329509+00:00','');
INSERT INTO "games" VALUES('4d729213208e4638c25ce2b8','hangman','ru',7,'evil','62f559417d914c75','{"theme": "dictionary", "secret": "\u043f\u0440\u0438\u0441\u0442\u0430\u0432", "seed": 125872490813845, "free": true}','[["\u043e", "miss"]]','playing',1,NULL,NULL,'2026-12-29T21:03:22.347142+00:00','');
INSERT INTO "games" VALUES('25cb792d94fe5a8185cc1377','hangman','en',6,'normal','db2924c088d36c7d','{"theme": "dictionary", "secret": "banana", "seed": 84020493262415}','[["a", "hit"]]','playing',0,NULL,NULL,'2026-12-29T21:03:22.350933+00:00','');
INSERT INTO "games" VALUES('6886c6f3c6ada614bf91c89c','hangman','bg',8,'normal','e4ee77ce6fa11258','{"theme": "food", "secret": "\u0441\u043b\u0430\u0434\u043e\u043b\u0435\u0434", "seed": 2}','[["\u0430", "hit"]]','lost',1,NULL,NULL,'2026-12-29T21:03:22.356559+00:00','');
INSERT INTO "games" VALUES('2767c54160cb366adcaf4fa6','wordle','en',5,'normal','5c4124151cf21312','{"level": "normal", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["erase"], "seed": 3468485369590}','[["fuzzy", "BBBBB"]]','lost',1,NULL,NULL,'2026-12-29T21:03:22.380093+00:00','3a92a5e7640baa8c17dcdb5a');
INSERT INTO "games" VALUES('80eeebc202b09bd3321bc2e8','wordle','en',5,'normal','5c4124151cf21312','{"level": "normal", "scoring": "standard", "tries": 6, "any_word": false, "boards": 1, "variant": null, "commutative": true, "secrets": ["muggy"], "seed": 43319445495776}','[["fuzzy", "BGBBG"], ["vivid", "BBBBB"]]','playing',1,NULL,NULL,'2026-12-29T21:03:22.400702+00:00','3a92a5e7640baa8c17dcdb5a');
CREATE TABLE keys (
    hash TEXT PRIMARY KEY,
    visitor TEXT NOT NULL,
    kind TEXT NOT NULL,
    made TEXT NOT NULL
);
INSERT INTO "keys" VALUES('e6fa5bf2f3d63a2a87f059c2e160a20fe5eab41c6ebf3c48880789778ae54ebc','3a92a5e7640baa8c17dcdb5a','cookie','2026-12-29T21:03:22.363304+00:00');
INSERT INTO "keys" VALUES('4d89fbeef4a651e751eb0f88ee691b5552551384f9ea3d1be538094f77573849','3a92a5e7640baa8c17dcdb5a','link','2026-12-29T21:03:22.406637+00:00');
CREATE TABLE lists (key TEXT PRIMARY KEY, words BLOB NOT NULL);
INSERT INTO "lists" VALUES('309ff13df22de1eb',X'78018B8E564ACACCC92956D251504A833132608C5C30235647811855B1007BA21737');
CREATE INDEX unfinished ON games (visitor, kind) WHERE state = 'playing';
CREATE INDEX dailies ON games (visitor, daily) WHERE daily IS NOT NULL;
CREATE INDEX keyholders ON keys (visitor);
COMMIT;
PRAGMA user_version = 2;
