"""A thousand players on loopback, each making a move every second for a minute."""

import asyncio
import gc
import random
import re
import resource
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from measure import GUESSWORK, Row, peak_megabytes

PLAYERS, SECONDS = 1000, 60


class Browser:
    """One connection that is kept open, with its cookie."""

    def __init__(self, streams: tuple[asyncio.StreamReader, asyncio.StreamWriter]) -> None:
        self.reader, self.writer = streams
        self.cookie = ""

    async def ask(self, path: str, form: str | None = None) -> str:
        """Gets a page, or posts a form and gets the page that it leads to."""
        self.writer.write(
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Cookie: {self.cookie}\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(form or '')}\r\n\r\n{form or ''}".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        is_redirected = form is not None and "in-place" not in form
        if head[9:12] != ("303" if is_redirected else "200"):
            raise RuntimeError(head)
        body = await self.reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
        self.cookie = "".join(re.findall(r"set-cookie: ([^;]+)", head)) or self.cookie
        return await self.ask(path) if is_redirected else body.decode()


async def play(port: int, room: str, number: int) -> tuple[list[float], list[float]]:
    """One player's milliseconds for each move, and for fetching the style sheet now and then.

    Every second player sends moves as the script does.
    """
    dice = random.Random(number)
    await asyncio.sleep(dice.random())
    browser = Browser(await asyncio.open_connection("127.0.0.1", port))
    page = await browser.ask(room, f"name=player{number}")
    joined, moves, files = time.perf_counter(), [], []
    for step in range(SECONDS):
        # Time runs from when the move was due, so that a stall cannot hide.
        due = joined + 1 + step
        await asyncio.sleep(due - time.perf_counter())
        guess = f"&guess={dice.choice('etaoinshrdlu')}" if 'id="guess"' in page else ""
        page = await browser.ask(room, f"step={step}{guess}" + "&in-place=yes" * (number % 2))
        moves.append((time.perf_counter() - due) * 1000)
        if f'name="step" value="{step + 1}"' not in page:
            raise RuntimeError(f"move {step} was not taken")
        if step % 10 == number % 10:
            began = time.perf_counter()
            await browser.ask("/style.css")
            files.append((time.perf_counter() - began) * 1000)
    browser.writer.close()
    return moves, files


async def assembly(port: int, room: str) -> list[float]:
    """The 99th percentile of moves without the script and with it, and of style sheets."""
    players = await asyncio.gather(*(play(port, room, number) for number in range(PLAYERS)))
    groups = [(players[0::2], 0), (players[1::2], 0), (players, 1)]
    kinds = [sorted(lap for player in group for lap in player[kind]) for group, kind in groups]
    return [laps[len(laps) * 99 // 100] for laps in kinds]


def rows(scratch: Path) -> Iterator[Row]:
    """Runs the load, kills the server, and counts what it had stored. Any error stops it."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    # The collector would pause the players, and its pauses would count as the server's.
    gc.disable()
    command = [GUESSWORK, "serve", "words", "--port=0", "--rounds=30"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            lines = iter(server.stdout or [])
            link = urlsplit(next(line for line in lines if "Players: " in line).split()[1])
            reloading, in_place, files = asyncio.run(assembly(link.port or 0, link.path))
            megabytes = peak_megabytes(server.pid)
        finally:
            server.kill()
    with closing(sqlite3.connect(scratch / "home/rooms.db")) as db:
        [(stored,)] = db.execute("SELECT count(*) FROM moves")
    peer = f"its style sheet: {files:.1f} ms"
    yield "A move, 99th percentile", f"{in_place:.1f} ms", peer, "5 ms"
    yield "The same without scripts, as two requests", f"{reloading:.1f} ms", peer, "5 ms"
    yield "Moves stored after `kill -9`", f"{stored:,} of {PLAYERS * SECONDS:,}", "", "all"
    yield "Memory", f"{megabytes:.0f} MB", "", "150 MB"
