"""Times a release build beside its peers, and prints the tables of docs/performance.md.

Usage: python3 scripts/benchmark [start] [solver] [evil] [progress] [takeover] [server] [year] [page] [link] [marks]

It needs Linux and Debian's bsdgames, wamerican, wamerican-insane and time, and what `.ci/run` installs.
"""

import os
import sys
import tempfile
from pathlib import Path

import evil
import link
import marks
import page
import progress
import server
import solver
import start
import takeover
import year

PARTS = {
    part.__name__: part
    for part in (start, solver, evil, progress, takeover, server, year, page, link, marks)
}


def main() -> None:
    """Runs the named parts, or all of them, each with an empty data folder."""
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.update(GUESSWORK_HOME=f"{scratch}/home", TERM="xterm-256color")
            print(f"\n{name}\n\n| What | Result | Peer | Target |\n|---|---|---|---|")
            for row in PARTS[name].rows(Path(scratch)):
                print("| " + " | ".join(row) + " |", flush=True)


main()
