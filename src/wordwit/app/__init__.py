"""The use cases: a typed request in, a typed reply out. Every front end calls these.

| Module | Request | Reply |
|---|---|---|
| `playing` | `Deal`, `Guess`, `Hint` | `Match`, `Move`, `Suggestion` |
| `advising` | `Advise` | `Suggestion`, or an `Assistant` that goes on row by row |
| `reviewing` | `ReviewGame` | `Review` |
| `lessons` | `SetLesson`, `PlayLesson` | `LessonLink`, `Progress` |
| `history` | `CountGames`, an export | `Statistics`, `Imported` |
| `research` | `Evaluate`, `RankOpeners`, `Prove`, `Verify` | `Evaluation`, `Proof`, `Verified` |

`routes` offers them as JSON, with no transport. Nothing is imported here, so a game starts at once.
"""
