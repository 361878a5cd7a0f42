"""Taking over a large Anki collection and carrying it about, beside Anki's own import of it."""

import json
import os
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

CARDS, REVIEWS, IN_A_DAY = 20_000, 500_000, 200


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


def timed(name: str, *arguments: str, peer: str = "", target: str = "") -> Row:
    """The time and the memory of one run."""
    _, seconds, megabytes = whole_run(*arguments)
    return name, f"{seconds:.1f} s, {megabytes:.0f} MB", peer, target


def between_devices(scratch: Path, package: str, peer: str) -> Iterator[Row]:
    """Takes all to a new device, reviews there for a day, and brings that back."""
    there, back = str(scratch / "there.guesswork"), str(scratch / "back.guesswork")
    yield timed("The first `backup`", "backup", "-o", there)
    home = os.environ["GUESSWORK_HOME"]
    os.environ["GUESSWORK_HOME"] = str(scratch / "phone")
    yield timed("`merge` on a new device", "merge", there)
    whole_run("review", f"--rounds={IN_A_DAY}", typed="=\n" * IN_A_DAY)
    yield timed("A later `backup`", "backup", "-o", back)
    os.environ["GUESSWORK_HOME"] = home
    # Both devices have then reviewed some of the same cards.
    whole_run("review", f"--rounds={IN_A_DAY}", typed="=\n" * IN_A_DAY)
    said, seconds, megabytes = whole_run("merge", back)
    assert f"{IN_A_DAY} rounds came in" in said
    name = f"`merge` of a day's {IN_A_DAY} reviews"
    yield name, f"{seconds:.1f} s, {megabytes:.0f} MB", peer, "Anki's time, 300 MB"
    yield timed(
        "`deck export` for Anki", "deck", "export", package, "-o", str(scratch / "out.apkg")
    )


def rows(scratch: Path) -> Iterator[Row]:
    """The first review of a package with 20,000 cards and 500,000 reviews, and what follows."""
    package = export(scratch)
    anki, began = Collection(str(scratch / "empty.anki2")), time.perf_counter()
    options = ImportAnkiPackageOptions(with_scheduling=True)
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=package, options=options))
    peer = f"Anki's import: {time.perf_counter() - began:.1f} s"
    anki.close()

    yield timed("The first `review`", "review", package, peer=peer, target="5 s, 300 MB")
    yield timed("A later one", "review", package)
    yield timed("`review --optimise`", "review", package, "--optimise")
    yield from between_devices(scratch, package, peer)
