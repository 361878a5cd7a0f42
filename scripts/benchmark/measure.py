"""Ways to time a program."""

import contextlib
import os
import signal
import statistics
import subprocess
import termios
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

GUESSWORK = str(Path(__file__).resolve().parents[2] / "target/release/guesswork")

Row = tuple[str, str, str, str]
"""What was measured, the result, the peer's result and the target."""

Start = tuple[list[str], str]
"""A command, and the text that shows that it has started."""

INSANE = "/usr/share/dict/american-english-insane"

HANGMAN: Start = (["/usr/games/hangman"], "Guess:")


def peak_megabytes(process: int) -> float:
    """The most memory that a running process has held."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def spawn(start: Start) -> tuple[int, int, float]:
    """Runs a command in a terminal until it shows its text. Gives its id, the terminal and when."""
    command, text = start
    ours, theirs = os.openpty()
    termios.tcsetwinsize(ours, (24, 80))
    streams = [(os.POSIX_SPAWN_DUP2, theirs, stream) for stream in range(3)]
    began = time.perf_counter()
    process = os.posix_spawn(command[0], command, os.environ, file_actions=streams, setsid=True)
    os.close(theirs)
    shown = b""
    while text.encode() not in shown:
        shown += os.read(ours, 65536)
    return process, ours, began


def until_shown(start: Start, memory: bool = False) -> float:
    """Milliseconds until a command shows its text in a terminal, or its megabytes by then."""
    process, terminal, began = spawn(start)
    result = peak_megabytes(process) if memory else (time.perf_counter() - began) * 1000
    os.kill(process, signal.SIGKILL)
    os.waitpid(process, 0)
    os.close(terminal)
    return result


def until_ended(start: Start, keys: str) -> float:
    """Milliseconds until a command ends, if `keys` are all typed as soon as it has started."""
    process, terminal, began = spawn(start)
    os.write(terminal, keys.encode())
    with contextlib.suppress(OSError):  # Reading a terminal fails once its program has ended.
        while os.read(terminal, 65536):
            pass
    os.waitpid(process, 0)
    taken = (time.perf_counter() - began) * 1000
    os.close(terminal)
    return taken


def in_turns(*timers: Callable[[], float], runs: int = 41) -> list[float]:
    """The median of each timer. They take turns, so that noise hits all alike."""
    laps = [[timer() for timer in timers] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*laps, strict=True)]


def medians(*starts: Start, runs: int = 41) -> list[float]:
    """The median milliseconds that each command takes to start."""
    return in_turns(*(partial(until_shown, start) for start in starts), runs=runs)


def beside(own: float, peer: float) -> str:
    """A time, with how many times the peer's it is."""
    return f"{own:.1f} ms ({own / peer:.1f}×)"


def whole_run(*arguments: str, typed: str = "") -> tuple[str, float, float]:
    """The output, seconds and megabytes of one run of guesswork."""
    began = time.perf_counter()
    command = ["/usr/bin/time", "-f", "%M", GUESSWORK, *arguments]
    run = subprocess.run(command, input=typed, capture_output=True, text=True, check=True)
    return run.stdout, time.perf_counter() - began, int(run.stderr.split()[-1]) * 1024 / 1e6
