"""How many words the solver wins, beside always playing the most frequent letter."""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from measure import INSANE, Row, in_turns, whole_run


def most_frequent_letter(words: list[str], lives: int, tried: str = "") -> int:
    """How many of `words`, which look alike so far, the usual strategy wins."""
    if lives == 0 or len(words) == 1:
        return min(lives, 1)
    counts = Counter(letter for word in words for letter in set(word) if letter not in tried)
    letter = max(sorted(counts), key=counts.__getitem__)
    parts = defaultdict(list)
    for word in words:
        parts[tuple(own == letter for own in word)].append(word)
    return sum(
        most_frequent_letter(part, lives - (not any(places)), tried + letter)
        for places, part in parts.items()
    )


def rate(words: Path, *options: str) -> tuple[int, float, float]:
    """The words won, seconds and megabytes of `deck rate`."""
    report, seconds, megabytes = whole_run("deck", "rate", str(words), "--format=json", *options)
    return json.loads(report)["won"], seconds, megabytes


def seconds_to_rate(words: Path) -> float:
    """The time of one `deck rate`."""
    return rate(words)[1]


def rows(scratch: Path) -> Iterator[Row]:
    """The solver on L: the lower-case words of four letters or more in wamerican."""

    def written(name: str, words: list[str]) -> Path:
        (scratch / name).write_text("\n".join(words))
        return scratch / name

    words = re.findall(r"(?m)^[a-z]{4,}$", Path("/usr/share/dict/american-english").read_text())
    whole, lengths = written("L.txt", words), {len(word) for word in words}
    usual = sum(most_frequent_letter([w for w in words if len(w) == n], 4) for n in lengths)
    peer = f"most frequent letter: {usual:,}"
    won, seconds, _ = rate(whole)
    yield "`deck rate`", f"{won:,} won in {seconds:.2f} s", peer, "52,540 in 1.5 s"
    slowest = max(whole_run("solve", "_" * n, f"--dictionary={whole}")[1] for n in lengths)
    yield "Slowest opening `solve`, with loading", f"{slowest * 1000:.0f} ms", "", "150 ms"
    won, seconds, megabytes = rate(whole, "--exact")
    result = f"{won:,} won in {seconds:.1f} s, {megabytes:.0f} MB"
    yield "`deck rate --exact`", result, peer, "52,603 in 15 s, 500 MB"

    many = re.findall(r"(?m)^[a-z]{4,}$", Path(INSANE).read_text())
    random.Random(1).shuffle(many)
    lists = [written(f"{size}.txt", many[:size]) for size in (20_000, 200_000)]
    small, large = in_turns(*(partial(seconds_to_rate, one) for one in lists), runs=3)
    result = f"{large:.1f} s ({large / small:.0f}×)"
    yield "`deck rate` on 200,000 words", result, f"on 20,000: {small:.2f} s", ""

    random.Random(1).shuffle(words)
    unseen, known = words[: len(words) // 5], written("known.txt", words[len(words) // 5 :])
    won, _, _ = rate(written("unseen.txt", unseen), f"--dictionary={known}", "--guesses=6")
    yield "A random fifth, knowing the rest, six misses", f"{won / len(unseen):.1%}", "", "65%"
