"""Checks data/alphabets.toml against Unicode's CLDR, and makes data/language-names.txt from it.

Usage: check_alphabets.py GUESSWORK NODE_MODULES [--write]

NODE_MODULES holds npm's cldr-misc-full and cldr-localenames-full. Without --write, the file of
names is only compared.
"""

import json
import re
import subprocess
import sys
import tempfile
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent.parent / "data"

# The languages in which a header may name a language.
NAMED_IN = ["de", "en", "es", "fr", "it", "ja", "ko", "nl", "pl", "pt", "ru", "tr", "zh"]

# Sanskrit vowels, sacred signs and obsolete kana. A deck that uses one gets a key for it.
LEFT_OUT = "ऌऽॐঌৠৡঽૐૠઽౠఌౡೠಌೡಽੴゐヰゑヱ"

# Keys that CLDR lacks: Urdu's nasal n, the letter of a Marathi vowel sign, and ヴ as hiragana.
ADDED = {"ur": "ں", "mr": "ऍ", "ja": "ゔ"}

NAMES_HEADING = """\
# What each language is called in the main European languages, in lower case. Accents are left
# out unless that would make an English word.
# Made by scripts/check_alphabets.py from CLDR 48, under the Unicode licence in cldr-licence.txt.
"""


def cldr(modules: Path, package: str, locale: str, name: str) -> Any:
    """One locale's part of a CLDR file, or None if CLDR lacks the locale."""
    path = modules / package / "main" / locale / f"{name}.json"
    return json.loads(path.read_text("utf-8"))["main"][locale] if path.exists() else None


def items(exemplars: str) -> list[str]:
    """The characters and {groups} in one of CLDR's sets."""
    found = re.findall(r"\{([^}]*)\}|(\S)", exemplars.strip("[]"))
    return [unicodedata.normalize("NFC", group or single) for group, single in found]


def keys_win(program: str, tag: str, keys: list[str], letters: list[str]) -> bool:
    """Whether guessing every key wins puzzles that hold all of these letters between them."""
    for start in range(0, len(letters), 50):
        with tempfile.TemporaryDirectory() as folder:
            deck = Path(folder) / "letters.txt"
            deck.write_text(".".join(letters[start : start + 50]), "utf-8")
            command = [program, "puzzle", str(deck), "--language", tag, "--guesses", "1000"]
            game = subprocess.run(
                [*command, "--no-save"],
                input="\n".join(keys),
                capture_output=True,
                encoding="utf-8",
                check=True,
            )
        if "Good job!" not in game.stdout:
            return False
    return True


def faults(program: str, tag: str, block: dict[str, Any], sets: dict[str, str]) -> list[str]:
    """How a language's block differs from CLDR's sets of characters."""
    keys = block["letters"].split()
    main = items(sets["exemplarCharacters"])
    found = []

    # Chinese characters have no keys, and a vowel sign never stands without its consonant.
    letters = [
        letter
        for letter in main
        if unicodedata.category(letter[0]) in ("Ll", "Lo")
        and not unicodedata.name(letter[0]).startswith("CJK")
        and letter not in LEFT_OUT
    ]
    if not keys_win(program, tag, keys, letters):
        lacking = [letter for letter in letters if not keys_win(program, tag, keys, [letter])]
        found.append(f"no key reveals {' '.join(lacking)}")

    known = main + items(sets["auxiliary"]) + items(sets.get("index", "").lower())
    in_syllables = unicodedata.normalize("NFKD", "".join(main))
    for key in keys:
        is_jamo = tag == "ko" and unicodedata.normalize("NFKD", key) in in_syllables
        if key not in known and key not in ADDED.get(tag, "") and not is_jamo:
            found.append(f"CLDR has no {key}")

    if keys[0] == "a":
        accents = {one for one in letters if len(one) == 1 and not one.isascii()} - set(keys)
        if accents != set(block.get("accents", "")):
            found.append(f"its accents should be {''.join(sorted(accents))}")
    return found


def unmarked(name: str) -> str:
    """A name as the program looks it up."""
    decomposed = unicodedata.normalize("NFD", name.replace("ł", "l"))
    return "".join(c for c in decomposed if not unicodedata.combining(c))


def language_names(modules: Path, tags: list[str]) -> str:
    """The text of language-names.txt. English words, such as the Dutch `Pools`, are left out."""
    words = set((DATA / "decks" / "english.txt").read_text("utf-8").split())
    tables = [cldr(modules, "cldr-localenames-full", one, "languages") for one in NAMED_IN]
    lines = []
    for tag in sorted(tags):
        called = "no" if tag == "nb" else tag
        names = {t["localeDisplayNames"]["languages"].get(called, "").lower() for t in tables}
        names = {name if unmarked(name) in words else unmarked(name) for name in names}
        kept = sorted(name for name in names if len(name.encode()) > 3 and name not in words)
        if kept:
            lines.append(",".join([tag, *kept]) + "\n")
    return NAMES_HEADING + "".join(lines)


def main() -> None:
    """Prints each difference, and fails if there is one."""
    program, modules = sys.argv[1], Path(sys.argv[2])
    blocks = tomllib.loads((DATA / "alphabets.toml").read_text("utf-8"))
    problems, checked = [], 0
    for tag, block in blocks.items():
        locale = cldr(modules, "cldr-misc-full", tag, "characters")
        # CLDR has no letters for Latin or Klingon, and Chinese has none here.
        if locale and "letters" in block and items(locale["characters"]["exemplarCharacters"]):
            problems += [f"{tag}: {f}" for f in faults(program, tag, block, locale["characters"])]
            checked += 1

    names, file = language_names(modules, list(blocks)), DATA / "language-names.txt"
    if "--write" in sys.argv:
        file.write_text(names, "utf-8")
    elif file.read_text("utf-8") != names:
        problems.append(f"{file.name} is out of date; run this with --write")
    if problems:
        sys.exit("\n".join(problems))
    print(f"{checked} of {len(blocks)} alphabets agree with CLDR.")


if __name__ == "__main__":
    main()
