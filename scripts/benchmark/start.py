"""How soon a game shows its first prompt, and how long a whole run takes."""

from collections.abc import Iterator
from pathlib import Path

from measure import (
    GUESSWORK,
    HANGMAN,
    INSANE,
    Row,
    Start,
    beside,
    in_turns,
    medians,
    until_ended,
    until_shown,
)


def puzzle(*arguments: str) -> Start:
    """Word Puzzle, up to its first prompt."""
    return [GUESSWORK, "puzzle", *arguments], "remaining"


def rows(scratch: Path) -> Iterator[Row]:
    """Built-in games beside BSD hangman, and a large list beside shuf."""
    title: Start = ([GUESSWORK, "title"], "remaining")
    peer, screen, line, book = medians(HANGMAN, puzzle(), puzzle("--plain"), title)
    hangman = f"BSD `hangman`: {peer:.1f} ms"
    yield "`puzzle`, full screen", beside(screen, peer), hangman, "6×"
    yield "`puzzle --plain`", beside(line, peer), hangman, "6×"
    yield "`title`, full screen", beside(book, peer), hangman, "6×"

    tenth = scratch / "english-tenth"
    tenth.write_text("".join(Path(INSANE).read_text().splitlines(keepends=True)[::10]))
    shuf: Start = (["/usr/bin/shuf", "-n1", INSANE], "\n")
    large = puzzle(INSANE, "--plain")
    peer, screen, line, small = medians(shuf, puzzle(INSANE), large, puzzle(str(tenth), "--plain"))
    yield "663,473 words, full screen", beside(screen, peer), f"`shuf -n1`: {peer:.1f} ms", "5×"
    yield "663,473 words, `--plain`", beside(line, peer), f"`shuf -n1`: {peer:.1f} ms", "5×"
    yield "The same, against a tenth of it", beside(line, small), f"a tenth: {small:.1f} ms", "10×"
    yield "Its memory", f"{until_shown(large, memory=True):.0f} MB", "", "45 MB"

    peer, line = in_turns(
        lambda: until_ended(HANGMAN, "qzxjvkwfbgpmhcudn"),
        lambda: until_ended(puzzle("--plain"), "q\n" * 6),
        runs=101,
    )
    yield "A whole run, with saving", beside(line, peer), f"BSD `hangman`: {peer:.1f} ms", "6×"
