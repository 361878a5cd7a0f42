"""A link on a slow phone, beside its bytes alone and an empty page."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from measure import Row, beside

ROOT = Path(__file__).resolve().parents[2]


def rows(_scratch: Path) -> Iterator[Row]:
    """What is fetched before the first question, and how long a first and a second visit take."""
    command = ["node", str(ROOT / "tests/browser/measure-link.js")]
    found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    yield "Fetched before the first question", f"{found['bytes'] / 1000:.0f} KB", "", "700 KB"
    yield "Of that, scripts and styles", f"{found['scripts'] / 1000:.0f} KB", "", ""
    alone = found["alone"]
    yield "A first visit", beside(found["first"], alone), f"its bytes alone: {alone:.0f} ms", "1.5×"
    empty = found["empty"]
    yield "A second visit", beside(found["second"], empty), f"an empty page: {empty:.0f} ms", "4×"
