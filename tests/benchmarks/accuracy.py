"""The comparison's property test, on seeds that neither the tests nor development used."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.compare.trials import trial

SEEDS = range(60_000, 60_500)


def _outcome(slug, seed):
    fault, (*_, found) = trial(slug, seed)
    if not fault:
        return "right"
    if "step" in fault:
        return "wrong step"
    return {"differs": "false alarm", "match": "missed", "unreadable": "unreadable"}[found.verdict]


def measure():
    with ProcessPoolExecutor() as pool:
        for slug in ("tornado", "shark"):
            outcomes = Counter(pool.map(_outcome, [slug] * len(SEEDS), SEEDS))
            counts = ", ".join(f"{count} {name}" for name, count in outcomes.most_common())
            yield f"{slug}: {len(SEEDS)} generated outputs", counts
