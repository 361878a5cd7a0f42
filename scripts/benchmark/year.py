"""A school year of rooms: a restart, the file's size, and how long the host holds a pupil up."""

import random
import re
import sqlite3
import string
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from measure import GUESSWORK, Row, beside, medians

ROOMS, PUPILS, PORT = 200, 30, 8047


class Browser:
    """One connection that is kept open, with its cookie."""

    def __init__(self) -> None:
        self.connection, self.cookie = HTTPConnection("127.0.0.1", PORT), ""

    def ask(self, path: str, form: str | None = None) -> str:
        """Gets a page, or posts a form and gives the path that it leads to."""
        headers = {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded"}
        self.connection.request("GET" if form is None else "POST", path, form, headers)
        answer = self.connection.getresponse()
        page = answer.read().decode()
        if answer.status >= 400:
            raise RuntimeError(f"{path}: {page}")
        self.cookie = answer.getheader("set-cookie", self.cookie).split(";")[0]
        return answer.getheader("location", page)


@contextmanager
def server(*arguments: str) -> Iterator[list[str]]:
    """A server, which is killed afterwards, and the paths of the links that it printed."""
    command = [GUESSWORK, "serve", f"--port={PORT}", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            paths: list[str] = []
            for line in process.stdout or []:
                paths += [urlsplit(link).path for link in re.findall(r"http\S+", line)]
                if "Ctrl-C" in line:
                    break
            yield paths
        finally:
            process.kill()


def fill(words: Path) -> None:
    """Opens each room on the list, and has its pupils miss all of its ten cards."""
    for number in range(ROOMS):
        with server(str(words), f"--seed={number}") as (_, room, *_):
            pupil = Browser()
            for name in range(PUPILS):
                pupil.ask(room, f"name=pupil{name}")
                for form in ["guess=a", "guess=b", "guess=c", ""] * 10:
                    pupil.ask(room, form)


def longest_wait(room: str, during: Callable[[], None]) -> float:
    """The most milliseconds that a pupil's move took while something else was being done."""
    pupil, waits = Browser(), [0.0]
    other = threading.Thread(target=during)
    other.start()
    while other.is_alive():
        if len(waits) % 30 == 1:
            pupil.ask(room, "name=someone")
        began = time.perf_counter()
        pupil.ask(room, "guess=a" if len(waits) % 4 else "")
        waits.append((time.perf_counter() - began) * 1000)
        time.sleep(0.002)
    return max(waits)


def hosts_day(host: str, rooms: list[str], database: Path) -> None:
    """Does each thing that a host can, in ten rooms, while another program reads the database."""
    browser, pages = Browser(), [f"{host}/rooms/{room.split('/')[-1]}" for room in rooms]
    with closing(sqlite3.connect(database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM moves")
        for page in pages[1:]:
            player = re.findall(r"player=(\d+)", browser.ask(page))[0]
            for path in ["?marks", "/results.csv", "/answers.csv", "/worksheet"]:
                browser.ask(page + path)
            for deed in ["right&place=0", "rename&name=x", "remove", "play", "close", "delete"]:
                browser.ask(page, f"player={player}&do={deed}")
            browser.ask(pages[0], "do=again")
            browser.ask(host)


def rows(scratch: Path) -> Iterator[Row]:
    """Fills a server from one list of 742 KB, and measures it."""
    dice, words, home = random.Random(1), scratch / "words.csv", scratch / "home"

    def word(length: int) -> str:
        return "".join(dice.choices(string.ascii_lowercase, k=length))

    words.write_text("".join(f"{word(12)},{word(24)}\n" for _ in range(19_526)))
    fill(words)
    megabytes = sum(file.stat().st_size for file in home.iterdir()) / 1e6
    with closing(sqlite3.connect(f"file:{home}/rooms.db?mode=ro", uri=True)) as db:
        [(cards,)] = db.execute("SELECT sum(length(setup)) / 1e6 FROM rooms")
    yield "On disk", f"{megabytes:.0f} MB, of which {cards:.1f} MB are cards", "", ""

    full = [GUESSWORK, "serve", f"--port={PORT}"]
    empty = ["/usr/bin/env", f"GUESSWORK_HOME={scratch}/empty", *full]
    own, peer = medians((["/usr/bin/env", *full], "Ctrl-C"), (empty, "Ctrl-C"))
    yield "A restart", beside(own, peer), f"with no rooms: {peer:.1f} ms", "3×"

    with server() as (host, room, *others):
        alone = longest_wait(room, lambda: time.sleep(3))
        busy = longest_wait(room, lambda: hosts_day(host, others[:11], home / "rooms.db"))
    peer_wait = f"with no host: {alone:.0f} ms"
    yield "A pupil's longest wait while the host works", f"{busy:.0f} ms", peer_wait, "50 ms"
