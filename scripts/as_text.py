"""Writes a file as text that HTML takes as it is, a line for each piece. worker.js reads it back.

Usage: python3 scripts/as_text.py pupil|whole FILE

A group of bytes is one number, and takes one digit more than it has bytes. A pupil's page goes
through mail, so its digits can all be printed. The whole page has control codes as digits too, and
is 200 KB smaller for it.
"""

import sys
from pathlib import Path

# Left out are what HTML gives a meaning, and what a terminal or a change of line ends acts on.
LEFT_OUT = b"<&\a\b\t\n\f\r\x1a\x1b"
DIGITS = bytes(code for code in [*range(40, 127), *range(1, 40)] if code not in LEFT_OUT)

# The bytes in a group, and how many digits there are.
CODES = {"pupil": (4, 85), "whole": (6, 116)}
GROUPS_IN_A_PIECE = 20_000


def in_digits(group: bytes, size: int, base: int) -> bytes:
    """The digits of a group. A last one that is short loses a digit for each byte that it lacks."""
    number = int.from_bytes(group.ljust(size, b"\0"))
    digits = bytes(DIGITS[number // base**place % base] for place in range(size, -1, -1))
    return digits[: len(group) + 1]


def main() -> None:
    """Writes the pieces."""
    size, base = CODES[sys.argv[1]]
    data = Path(sys.argv[2]).read_bytes()
    groups = [in_digits(data[at : at + size], size, base) for at in range(0, len(data), size)]
    for first in range(0, len(groups), GROUPS_IN_A_PIECE):
        sys.stdout.buffer.write(b"".join(groups[first : first + GROUPS_IN_A_PIECE]) + b"\n")


main()
