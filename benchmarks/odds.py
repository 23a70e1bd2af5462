"""Our odds against icepool's, each in a fresh process so that no cache helps either."""

import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import mean

import icepool  # type: ignore[import-untyped]

from benchmarks.rows import Row
from rulebook.dice import Pool, chance

# Rolled, kept and TN.
COMMON_POOLS = (
    (3, 2, 15),
    (5, 3, 20),
    (6, 3, 25),
    (7, 4, 30),
    (8, 4, 30),
    (10, 5, 40),
    (10, 8, 50),
)
TIMES_FASTER = 10

Solver = Callable[[int, int, int], float]


def _ours(rolled: int, kept: int, tn: int) -> float:
    return chance(Pool(rolled=rolled, kept=kept), tn)


def _theirs(rolled: int, kept: int, tn: int) -> float:
    # The shallowest explosions that are still exact for this TN, which is icepool at its best.
    die = icepool.d10.explode(depth=(tn - 1) // 10)
    return float(die.highest(rolled, kept).probability(">=", tn))


def _timed(solver: Solver, pool: tuple[int, int, int]) -> tuple[float, float]:
    start = time.perf_counter()
    answer = solver(*pool)
    return time.perf_counter() - start, answer


def measure() -> list[Row]:
    ours, theirs = [], []
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for pool in COMMON_POOLS:
            our_time, our_answer = fresh.submit(_timed, _ours, pool).result()
            their_time, their_answer = fresh.submit(_timed, _theirs, pool).result()
            if abs(our_answer - their_answer) > 1e-9:
                raise RuntimeError(f"{pool}: we say {our_answer}, and icepool {their_answer}")
            ours.append(our_time)
            theirs.append(their_time)
    value = mean(theirs) / mean(ours)
    detail = f"{mean(ours) * 1000:.2f} ms against {mean(theirs) * 1000:.1f} ms"
    name = "odds, times faster than icepool"
    return [Row(name, round(value, 1), TIMES_FASTER, value >= TIMES_FASTER, detail)]
