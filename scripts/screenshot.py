"""Plays a few moves in a real terminal, and draws its screen as the README's picture.

Usage: python3 scripts/screenshot.py BINARY

It needs tmux, and `pip install pyte`.
"""

import os
import subprocess
import sys
import time
from html import escape
from pathlib import Path

import pyte

COLUMNS, ROWS, WIDTH, HEIGHT, MARGIN = 84, 24, 9.6, 19, 14

# The terminal's red, green, blue and magenta as pyte names them, in a dark theme's shades.
COLOURS = {"cd0000": "#ff8a93", "00cd00": "#84dfa2", "0000ee": "#7fb4ff", "cd00cd": "#c9a4ff"}

# Box characters become lines, which join up whatever font the reader has.
STROKES = {
    "─": "M{left} {middle}H{right}",
    "│": "M{centre} {top}V{bottom}",
    "╭": "M{centre} {bottom}Q{centre} {middle} {right} {middle}",
    "╮": "M{centre} {bottom}Q{centre} {middle} {left} {middle}",
    "╰": "M{centre} {top}Q{centre} {middle} {right} {middle}",
    "╯": "M{centre} {top}Q{centre} {middle} {left} {middle}",
}


def capture(binary: str) -> pyte.Screen:
    """The screen after a few guesses."""

    def tmux(*arguments: str) -> str:
        command = ["tmux", "-u", "-L", f"guesswork-{os.getpid()}", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout

    game = ["env", "-u", "NO_COLOR", str(Path(binary).resolve()), "puzzle", "--seed=1", "--no-save"]
    tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), *game)
    try:
        for keys in ("ear", "n"):
            time.sleep(0.5)
            tmux("send-keys", "-l", keys)
        time.sleep(0.5)
        text = tmux("capture-pane", "-p", "-e")
    finally:
        tmux("kill-server")
    screen = pyte.Screen(COLUMNS, ROWS)
    pyte.Stream(screen).feed(text.rstrip("\n").replace("\n", "\r\n"))
    return screen


def draw(screen: pyte.Screen, row: int, column: int) -> str:
    """One cell as SVG."""
    cell = screen.buffer[row][column]
    left, top = MARGIN + column * WIDTH, MARGIN + row * HEIGHT
    edges = {"left": left, "centre": left + WIDTH / 2, "right": left + WIDTH}
    edges |= {"top": top, "middle": top + HEIGHT / 2, "bottom": top + HEIGHT}
    at = {name: f"{value:.1f}" for name, value in edges.items()}
    if cell.data in STROKES:
        colour = COLOURS.get(cell.fg, "#8d86a0")
        return f'<path d="{STROKES[cell.data].format(**at)}" stroke="{colour}" fill="none"/>'
    style = f' fill="{COLOURS[cell.fg]}"' if cell.fg in COLOURS else ""
    style += ' font-weight="bold"' if cell.bold else ""
    text = f'<text x="{at["centre"]}" y="{top + 15}"{style}>{escape(cell.data)}</text>'
    return text if cell.data.strip() else ""


def main() -> None:
    """Writes docs/screen.svg."""
    screen = capture(sys.argv[1])
    lines = ("".join(draw(screen, row, at) for at in range(COLUMNS)) for row in range(ROWS))
    size = f'width="{COLUMNS * WIDTH + 2 * MARGIN:.0f}" height="{ROWS * HEIGHT + 2 * MARGIN}"'
    (Path(__file__).resolve().parents[1] / "docs/screen.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} fill="#f0ecf7" font-size="16"'
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" text-anchor="middle">\n'
        f'<rect {size} rx="10" fill="#18151f"/>\n' + "\n".join(lines) + "\n</svg>\n",
        encoding="utf-8",
    )


main()
