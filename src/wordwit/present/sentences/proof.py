"""Sentences about the exact search."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Plural, Sentences

SENTENCES: Sentences = {
    "too-large": later(
        "An exact search of these lists needs {needed} MB of memory, and the limit is {memory} MB."
    ),
    "too-large:secrets": later(
        "There are too many possible secrets for an exact search: the limit is {most}."
    ),
    "too-large:deep": later(
        "Some of these games take over {most} guesses: too many for this proof."
    ),
    "bad-goal:played": later("With {option}, no guess is left: the rows count as guesses too."),
    "bad-goal:tries": later("{option} looks past the last try, which is number {tries}."),
    "bad-combination:jobs": later(
        "{option} would change nothing: a proof with {other} runs on one thread."
    ),
    "bad-combination:cluster": later(
        "{option} cannot be used: a proof with {other} runs on one machine."
    ),
    "bad-combination:memory": later(
        "{option} cannot be used: a proof with {other} cannot keep to a limit on its memory."
    ),
    "bad-combination:pair-rule": later(
        "{option} cannot be used with {other}: the rule would seldom allow the second word."
    ),
    "bad-combination:pair-goal": later(
        "{option} cannot be used with {other}: pairs are compared only by their mean over equally "
        "likely secrets. To try one pair, give it with {setting[opener]}."
    ),
    "bad-combination:no-pair": later("{option} needs two words, and the lists have only one."),
    "no-strategy": Plural(
        "No strategy wins every game in {tries} try.",
        "No strategy wins every game in {tries} tries.",
        by="tries",
    ),
    "no-strategy:opener": Plural(
        "After {opener}, no strategy wins every game in {tries} try.",
        "After {opener}, no strategy wins every game in {tries} tries.",
        by="tries",
    ),
    "no-strategy:pair": Plural(
        "No strategy that opens with two fixed words wins every game in {tries} try.",
        "No strategy that opens with two fixed words wins every game in {tries} tries.",
        by="tries",
    ),
    "nothing-to-prove": later("This game is already won, so there is nothing to prove."),
    "forbidden-opener": later("With --rule {rule}, {opener} may not be played here."),
    "bad-jobs": later("The number of threads must be at least 1, not {jobs}."),
    "bad-memory": later("Give the memory as a size such as 500M or 4G, not “{memory}”."),
    "cluster-missing": later(
        "{setting[cluster]} needs Dask. Install it with: pip install distributed"
    ),
    "cluster-unreachable": later(
        "No Dask scheduler answers at “{address}”. Give an address such as tcp://HOST:8786,"
        " or “local”."
    ),
    "cluster-version": later(
        "A worker of the cluster has wordwit {theirs}, and this machine has {ours}. Install the"
        " same version on all of them."
    ),
    "cluster-failed": later(
        "The cluster at “{address}” could not go on. Does every worker have this version of"
        " wordwit, and enough memory? Dask says: {reason}"
    ),
    "cluster-idle": later("The cluster has no workers. Waiting for one to join."),
    "proof-resumed": later("Resuming the proof from where it was interrupted."),
    "proof-saved": later("Progress is saved. Run the same command to carry on."),
}
