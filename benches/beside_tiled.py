#!/usr/bin/env python3
"""Starts Ghostwright and Tiled on the same rooms, and compares what that costs.

Usage: benches/beside_tiled.py target/release/ghostwright
It needs Debian's tiled, xvfb, openbox and xdotool, and exits with 1 if a target is missed.
"""

import mmap
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SCREEN = (1920, 1080)
# The corner of a patch that is within the room in both programs, whose windows open in the middle.
PATCH = (900, 420)
RUNS = 7
SIDES = (32, 256, 1024)
# The most processor time, both until the room is drawn and until the program is quiet, and the most memory, as
# multiples of Tiled's.
TIME_TARGET = 1.0
MEMORY_TARGET = 1.25
QUIET_SECONDS = 1.5
IDLE_SECONDS = 3
TILED_SETTINGS = """[Install]
CheckForUpdates=false
DisplayNews=false
"""


class Sample(NamedTuple):
    seconds: float
    mebibytes: float
    pixels: list[bytes]


class Cost(NamedTuple):
    drawn_seconds: float
    quiet_seconds: float
    mebibytes: float
    later_mebibytes: float
    idle_percent: float


class Screen:
    """A virtual screen, whose pixels are read from shared memory so that looking costs neither program anything."""

    def __init__(self, folder: Path) -> None:
        server = ["Xvfb", "-displayfd", "1", "-fbdir", str(folder), "-screen", "0", "%dx%dx24" % SCREEN]
        self.server = subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        os.environ["DISPLAY"] = ":" + self.server.stdout.readline().decode().strip()
        os.environ.pop("WAYLAND_DISPLAY", None)
        self.manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
        time.sleep(1)
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", self.memory[:100])
        self.first_pixel = header[0] + 12 * header[19]

    def room_pixels(self) -> list[bytes]:
        left, top = PATCH
        places = (4 * ((top + y) * SCREEN[0] + left + x) for y in range(0, 160, 8) for x in range(0, 160, 8))
        return [self.memory[self.first_pixel + at : self.first_pixel + at + 3] for at in places]

    def close(self) -> None:
        for process in (self.manager, self.server):
            process.terminate()
            process.wait()


def processor_seconds(pid: int) -> float:
    """Of all threads, including those that have ended. Linux makes a process's clock from its id."""
    return time.clock_gettime(~pid << 3 | 2)


def sample(pid: int, screen: Screen) -> Sample:
    pixels = screen.room_pixels()
    status = Path(f"/proc/{pid}/status").read_text()
    return Sample(processor_seconds(pid), int(status.split("VmHWM:")[1].split()[0]) / 1024, pixels)


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


def assert_paints(name: str) -> None:
    """Erases across the room, which marks the window's title."""
    before, (x, y) = xdotool("getactivewindow", "getwindowname"), PATCH
    xdotool("key", "e", "mousemove", x, y, "sleep", 0.2, "mousedown", 1, "mousemove", x + 160, y + 160, "sleep", 0.2, "mouseup", 1, "sleep", 0.5)
    if xdotool("getactivewindow", "getwindowname") == before:
        sys.exit(f"{name} could not be painted in")


def measure(command: list[str], folder: Path, screen: Screen) -> Cost:
    xdotool("mousemove", 0, 0)
    # Each start has new settings, and so no tabs to restore, but the caches of fonts and shaders are kept.
    home = tempfile.mkdtemp(dir=folder)
    Path(home, "mapeditor.org").mkdir()
    Path(home, "mapeditor.org/tiled.conf").write_text(TILED_SETTINGS)
    homes = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "GHOSTWRIGHT_HOME"], home)
    environment = os.environ | homes | {"XDG_CACHE_HOME": str(folder / "cache")}
    program = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
    try:
        samples, last_busy = [sample(program.pid, screen)], time.monotonic()
        while time.monotonic() - last_busy < QUIET_SECONDS:
            time.sleep(0.004)
            samples.append(sample(program.pid, screen))
            if samples[-1].seconds - samples[-2].seconds > 0.002:
                last_busy = time.monotonic()
        last = samples[-1]
        if len(set(last.pixels)) < 2:
            sys.exit(f"{command[0]} drew no room")
        # All but a few pixels, since the analysis draws its route over the room later.
        drawn = next(one for one in samples if sum(map(bytes.__eq__, one.pixels, last.pixels)) > 0.95 * len(last.pixels))
        time.sleep(IDLE_SECONDS)
        idle = (processor_seconds(program.pid) - last.seconds) / IDLE_SECONDS
        assert_paints(command[0])
        return Cost(drawn.seconds, last.seconds, drawn.mebibytes, last.mebibytes, 100 * idle)
    finally:
        program.kill()
        program.wait()


def compare(ghostwright: str, side: int, folder: Path, screen: Screen) -> bool:
    level, exported = folder / f"{side}.ron", folder / f"{side}.tmx"
    subprocess.run([ghostwright, "generate", level, "--style", "caves", "--size", str(side), "--seed", "1"], check=True)
    subprocess.run([ghostwright, "convert", level, exported], check=True)
    commands = {"Ghostwright": [ghostwright, str(level)], "Tiled": ["tiled", "--new-instance", str(exported)]}
    # They take turns, and the first round only warms the caches.
    rounds = [[measure(command, folder, screen) for command in commands.values()] for _ in range(RUNS + 1)][1:]
    ours, theirs = medians = [Cost(*map(statistics.median, zip(*costs))) for costs in zip(*rounds)]
    for name, cost in zip(commands, medians):
        print(f"{side:>5}² {name:<12} drawn {cost.drawn_seconds:.3f} s, quiet {cost.quiet_seconds:.3f} s, "
              f"{cost.mebibytes:.0f} MiB and then {cost.later_mebibytes:.0f}, idle {cost.idle_percent:.2f}%")
    drawn, quiet = ours.drawn_seconds / theirs.drawn_seconds, ours.quiet_seconds / theirs.quiet_seconds
    memory = ours.mebibytes / theirs.mebibytes
    is_met = max(drawn, quiet) < TIME_TARGET and memory <= MEMORY_TARGET and ours.idle_percent < 0.05
    print(f"{side:>5}² drawn {drawn:.2f}, quiet {quiet:.2f} (target {TIME_TARGET}), memory {memory:.2f} "
          f"(target {MEMORY_TARGET}): " + ("met" if is_met else "MISSED"), flush=True)
    return is_met


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        screen = Screen(folder)
        try:
            results = [compare(os.path.abspath(sys.argv[1]), side, folder, screen) for side in SIDES]
        finally:
            screen.close()
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
