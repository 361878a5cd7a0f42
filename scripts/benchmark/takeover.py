"""Taking over a large Anki collection, beside Anki's own import of it."""

import json
import random
import time
from collections.abc import Iterator
from pathlib import Path

from anki.collection import (
    Collection,
    ExportAnkiPackageOptions,
    ImportAnkiPackageOptions,
    ImportAnkiPackageRequest,
)
from anki.decks import DeckId

from measure import Row, whole_run

CARDS, REVIEWS = 20_000, 500_000


def export(scratch: Path) -> str:
    """A package whose cards have all been reviewed over a thousand days."""
    anki, dice = Collection(str(scratch / "large.anki2")), random.Random(1)
    for number in range(CARDS):
        note = anki.new_note(anki.models.by_name("Basic") or {})
        note.fields = [f"word{number}", f"meaning {number}"]
        anki.add_note(note, DeckId(1))
    ids, first = anki.find_cards(""), int(time.time() - 1001 * 86400) * 1000
    step = 1000 * 86400 * 1000 // REVIEWS
    log = [
        (first + at * step, dice.choice(ids), dice.choice([1, 3, 3, 3])) for at in range(REVIEWS)
    ]
    assert anki.db
    anki.db.executemany("INSERT INTO revlog VALUES (?, ?, -1, ?, 9, 5, 2500, 4000, 1)", log)
    anki.db.execute(
        "UPDATE cards SET type = 2, queue = 2, due = id % 100, ivl = 30, factor = 2500, data = ?",
        json.dumps({"s": 30.0, "d": 5.0}),
    )
    package, options = str(scratch / "large.apkg"), ExportAnkiPackageOptions(with_scheduling=True)
    anki.export_anki_package(out_path=package, options=options, limit=None)
    anki.close()
    return package


def rows(scratch: Path) -> Iterator[Row]:
    """The first review of a package with 20,000 cards and 500,000 reviews, and the next."""
    package = export(scratch)
    anki, began = Collection(str(scratch / "empty.anki2")), time.perf_counter()
    options = ImportAnkiPackageOptions(with_scheduling=True)
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=package, options=options))
    peer = f"Anki's import: {time.perf_counter() - began:.1f} s"
    anki.close()

    for name, arguments, beside, target in [
        ("The first `review`", [], peer, "5 s, 300 MB"),
        ("A later one", [], "", ""),
        ("`review --optimise`", ["--optimise"], "", ""),
    ]:
        _, seconds, megabytes = whole_run("review", package, *arguments)
        yield name, f"{seconds:.1f} s, {megabytes:.0f} MB", beside, target
