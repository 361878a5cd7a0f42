"""The page in Chromium, beside an empty page and the program itself."""

import json
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

from measure import Row, beside, whole_run
from takeover import export

ROOT = Path(__file__).resolve().parents[2]


def rows(scratch: Path) -> Iterator[Row]:
    """Its size, its start, a guess, a package of 20,000 cards, and the editor."""
    megabytes = (ROOT / "dist/guesswork.html").stat().st_size / 1e6
    yield "The file", f"{megabytes:.2f} MB", "", "4 MB"
    package = export(scratch)
    command = ["node", str(ROOT / "tests/browser/measure.js"), package]
    times = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    empty = times["empty"]
    yield "Playable", beside(times["start"], empty), f"an empty page: {empty:.1f} ms", "6×"
    frame = "a frame: 16.7 ms"
    yield "A guess", f"{times['guess']:.1f} ms", frame, "a frame"
    yield "One that ends its round", f"{times['last']:.1f} ms", frame, "a frame"
    own = statistics.median(whole_run("deck", "check", package)[1] for _ in range(5)) * 1000
    yield "Opening the package", beside(times["package"], own), f"`deck check`: {own:.0f} ms", "4×"
    openings = {"editor": "The editor opens", "first": "The same after a reload", "text": "As text"}
    for name, what in openings.items():
        small = times[f"{name}200"]
        large = beside(times[f"{name}20000"], small)
        yield f"{what}, on 20,000 cards", large, f"on 200: {small:.1f} ms", "3×"
    yield "A key in its search", f"{times['searchKey20000']:.1f} ms", frame, "a frame"
    yield "A key in its text", f"{times['textKey20000']:.1f} ms", frame, "a frame"
    small = times["saved200"]
    yield (
        "A card is added and stored",
        f"{times['saved20000']:.0f} ms",
        f"on 200: {small:.0f} ms",
        "",
    )
