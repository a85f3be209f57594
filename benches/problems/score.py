#!/usr/bin/env python3
"""Scores the programs that boyi writes for a folder of contest problems.

Exits 1 if any is wrong. README.md, beside this file, has the layout and the verdicts.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from trial import Result, Settings, score, verify

TUNED = Path(__file__).parent / "tuned"
QUICK = ["abc059d", "abc270d", "hdu1848"]

Trial = Callable[[Path], Result]


def attempt(trial: Trial, rules: Path) -> Result:
    try:
        return trial(rules)
    except subprocess.TimeoutExpired as hung:
        detail = f"{hung.cmd[0]} did not end in {hung.timeout:.0f} s"
        return Result("wrong", detail, wall=hung.timeout)


def results(
    trial: Trial, problems: list[Path], jobs: int
) -> Iterator[tuple[Path, Result]]:
    # Processes, because the CPU time of children is counted for a whole process.
    with ProcessPoolExecutor(jobs) as pool:
        yield from zip(
            problems, pool.map(partial(attempt, trial), problems), strict=True
        )


def report(
    trial: Trial, problems: list[Path], jobs: int, timed: bool
) -> dict[Path, Result]:
    """Prints a line for each problem as it ends, and then the totals."""
    found = {}
    for rules, result in results(trial, problems, jobs):
        found[rules] = result
        made = f"{result.by:7}{result.cpu:6.2f} s CPU {result.wall:6.2f} s wall  "
        line = (
            f"{rules.stem:15} {result.verdict:10}{made if timed else ''}{result.detail}"
        )
        print(line.rstrip(), flush=True)
    tally = Counter(result.verdict for result in found.values())
    counts = ", ".join(f"{count} {verdict}" for verdict, count in tally.most_common())
    print(f"Of {len(found)}: {counts}")
    if timed:
        cpu = statistics.median(result.cpu for result in found.values())
        wall = statistics.median(result.wall for result in found.values())
        print(f"Median time of boyi: {cpu:.2f} s CPU, {wall:.2f} s wall")
    return found


def ablate(settings: Settings, found: dict[Path, Result], jobs: int) -> set[str]:
    """Prints the accepted guesses that are lost without each idiom. Gives the verdicts."""
    guessed = [
        rules
        for rules, result in found.items()
        if (result.verdict, result.by) == ("accepted", "guess")
    ]
    idioms = subprocess.check_output([settings.boyi, "guess", "--idioms"], text=True)
    print(f"Of {len(guessed)} accepted guesses, lost without each idiom:")
    verdicts = set()
    for idiom in idioms.splitlines():
        trial = partial(score, replace(settings, without_idiom=idiom))
        lost = []
        for rules, result in results(trial, guessed, jobs):
            verdicts.add(result.verdict)
            if result.verdict != "accepted":
                lost.append(f"{rules.stem} ({result.verdict})")
        print(f"{idiom:24}{len(lost):3}  {', '.join(lost)}".rstrip(), flush=True)
    return verdicts


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("boyi", help="the command to score, such as target/release/boyi")
    add("folder", nargs="?", type=Path, default=TUNED, help="default: tuned")
    add("ids", nargs="*", metavar="id", help="default: every problem of the folder")
    add("--by", choices=["claim", "search", "guess"], help="passed to `boyi program`")
    add(
        "--python", action="store_true", help="judge Python, on samples and tiny inputs"
    )
    add(
        "--jobs", type=int, default=1, help="problems at a time; more disturb the times"
    )
    add("--seed", type=int, default=1, help="of the judges' inputs")
    mode = parser.add_mutually_exclusive_group().add_argument
    mode(
        "--quick", action="store_true", help="a few easy problems; all must be accepted"
    )
    mode(
        "--verify", action="store_true", help="check the problems, and write no program"
    )
    mode(
        "--ablate",
        action="store_true",
        help="also show what each idiom of `guess` earns",
    )
    return parser


def main() -> int:
    parser = command_line()
    args = parser.parse_intermixed_args()
    judged = sorted(
        path.name.removesuffix(".judge.py") for path in args.folder.glob("*.judge.py")
    )
    ids = args.ids or (QUICK if args.quick else judged)
    if not judged:
        parser.error(f"{args.folder} has no ID.judge.py")
    if unknown := [name for name in ids if name not in judged]:
        parser.error(f"{args.folder} has no judge for {', '.join(unknown)}")
    if not shutil.which(args.boyi):
        parser.error(f"{args.boyi} is not a command")
    if args.jobs < 1:
        parser.error("--jobs must be at least 1")

    problems = [args.folder / f"{name}.py" for name in ids]
    settings = Settings(args.boyi, args.by, args.python, args.seed)
    trial = partial(verify if args.verify else score, settings)
    found = report(trial, problems, args.jobs, timed=not args.verify)
    verdicts = {result.verdict for result in found.values()}
    if args.ablate:
        verdicts |= ablate(settings, found, args.jobs)
    return int(verdicts != {"accepted"} if args.quick else "wrong" in verdicts)


if __name__ == "__main__":
    sys.exit(main())
