#!/usr/bin/env python3
"""Times the crowded games in this checkout and in the first release, and compares them.

Usage: benches/beside_release.py
It builds both. It exits with 1 if a target is missed, or if the two play the replay differently.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "656fbba"
CITY = ROOT / "tests/cases/faults/city-200.ron"
# The names that benches/arcade.rs gives to the steps with 500 actors.
STEPS = {"quarantine": "A step of Quarantine Mission", "contagion": "A step of Canine Contagion"}
RUNS = 3
# How many times quicker than the release each must be.
TARGET = 5


class Build(NamedTuple):
    program: Path
    benchmark: Path


def output(*command: object, folder: Path = ROOT) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout


def build(source: Path, target: Path, copies: Path) -> Build:
    """Builds the program and the arcade benchmark, and copies them where no other build overwrites them."""
    messages = output("cargo", "build", "--release", "--features", "bench", "--bin", "ghostwright", "--bench", "arcade",
                      "--target-dir", target, "--message-format", "json-render-diagnostics", folder=source)
    artifacts = [json.loads(line) for line in messages.splitlines()]
    executables = {one["target"]["name"]: one["executable"] for one in artifacts if one.get("executable")}
    copies.mkdir()
    return Build(*(Path(shutil.copy(executables[name], copies)) for name in ("ghostwright", "arcade")))


def check_out(commit: str, folder: Path) -> Path:
    """Unpacks a commit into a folder, unless an earlier run has."""
    if not folder.exists():
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
        folder.mkdir(parents=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def step_ms(benchmark: Path, name: str, folder: Path) -> float:
    # The benchmark's own target, a share of a frame, is not this script's, so its status is ignored.
    command = [benchmark, "--bench", f"/{name}$"]
    report = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True).stdout
    found = re.search(r"ms a step: ([\d.]+) against", report)
    if not found:
        sys.exit(f"{benchmark} did not time {name}:\n{report}")
    return float(found[1])


def run_ms(program: Path, replay: Path, expected: dict) -> float:
    start = time.perf_counter()
    result = json.loads(output(program, "run", replay))
    elapsed = time.perf_counter() - start
    # A later release may add keys.
    if not expected.items() <= result.items():
        sys.exit(f"{program} ends the replay with {result}, and not {expected}")
    return 1000 * elapsed


def compare(name: str, rounds: list[list[float]]) -> bool:
    ours, theirs = map(statistics.median, zip(*rounds))
    is_met = theirs / ours >= TARGET
    print(f"{'met   ' if is_met else 'MISSED'} {name}: {ours:.3f} ms against {theirs:.3f}, "
          f"{theirs / ours:.1f} times (target {TARGET})", flush=True)
    return is_met


def main() -> int:
    if len(sys.argv) > 1:
        sys.exit(__doc__)
    target = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        theirs = build(check_out(RELEASE, target / RELEASE), target, folder / "theirs")
        builds = [build(ROOT, target, folder / "ours"), theirs]
        replay = folder / "city.replay"
        expected = json.loads(output(theirs.program, "autoplay", CITY, "--replay", replay))
        # The two take turns, so that a busy moment slows both.
        results = [
            compare(title, [[step_ms(one.benchmark, step, folder) for one in builds] for _ in range(RUNS)])
            for step, title in STEPS.items()
        ]
        rounds = [[run_ms(one.program, replay, expected) for one in builds] for _ in range(RUNS)]
        results.append(compare("`run` on the replay of city-200", rounds))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
