"""A year's mark book in the page, beside an empty one."""

import base64
import itertools
import json
import random
import subprocess
import zlib
from collections.abc import Iterator
from pathlib import Path

from measure import Row, beside

ROOT = Path(__file__).resolve().parents[2]
CLASSES, PUPILS, WEEKS, CARDS, MISSES = 6, 30, 40, 20, 5
CROCKFORD = bytes.maketrans(
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)


def varint(number: int) -> bytes:
    """A number as Protocol Buffers write it."""
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def counted(content: bytes) -> bytes:
    """Some bytes after their length."""
    return varint(len(content)) + content


def code(homework: int, name: str, time: int, wrong: dict[int, str]) -> str:
    """A hand-in's code, by docs/saved-data.md. It has lost the cards that have `wrong` answers."""
    points = [ord(character) for character in "\n".join([name, *wrong.values()])]
    steps = [point - before for before, point in itertools.pairwise([0, *points])]
    text = b"".join(varint(step * 2 if step >= 0 else -step * 2 - 1) for step in steps)
    credits = sum((3 if place in wrong else 1) << place * 2 for place in range(CARDS))
    fields = [
        b"\x09" + homework.to_bytes(8, "little"),
        b"\x12" + counted(text),
        b"\x18" + varint(time),
        b"\x28" + varint(CARDS),
        b"\x32" + counted(credits.to_bytes(CARDS // 4, "little")),
    ]
    content = counted(b"".join(fields))
    checked = content + zlib.crc32(content).to_bytes(4, "little")
    return "GUESS1" + base64.b32encode(checked).translate(CROCKFORD, b"=").decode()


def write_class(folder: Path, words: list[str], dice: random.Random) -> None:
    """Writes a class's list of names, and a file of marks for each week."""
    folder.mkdir(parents=True)
    names = [" ".join(dice.sample(words, 2)).title() for _ in range(PUPILS)]
    (folder / "names.txt").write_text("\n".join(names))
    for week in range(WEEKS):
        number = dice.getrandbits(64)
        time = 1_788_000_000 + week * 7 * 86_400
        answers = dice.sample(words, CARDS)
        cards = [{"answer": answer, "clue": dice.choice(words)} for answer in answers]
        assignment = {
            "deck": {"name": f"Week {week + 1}", "cards": cards},
            "settings": {"game": "quiz", "guesses": 3, "marking": "strict"},
            "cards": list(range(CARDS)),
            "seed": 0,
        }
        codes = []
        for name in names:
            missed = sorted(dice.sample(range(CARDS), MISSES))
            wrong = {place: answers[place][:-1] + dice.choice("xyz") for place in missed}
            codes.append(code(number, name.split()[0], time, wrong))
        homework = {"id": number, "time": time, "assignment": assignment}
        marks = {"guesswork_marks": 1, "homework": homework, "codes": codes}
        (folder / f"{week}.json").write_text(json.dumps(marks))


def rows(scratch: Path) -> Iterator[Row]:
    """How long the page takes to open at the mark book, and at one class's grid."""
    words = [
        word for word in (ROOT / "data/decks/english.txt").read_text().split() if word.isalpha()
    ]
    dice = random.Random(1)
    for number in range(CLASSES):
        write_class(scratch / f"classes/Class {number + 1}", words, dice)
    command = ["node", str(ROOT / "tests/browser/measure-marks.js"), str(scratch / "classes")]
    times = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    empty = f"an empty one: {times['empty']:.0f} ms"
    yield "The mark book opens", beside(times["book"], times["empty"]), empty, "3×"
    yield "It opens at a class's grid", beside(times["grid"], times["empty"]), empty, "3×"
    yield "A class's year is collected at once", f"{times['collect']:.0f} ms", "", ""
