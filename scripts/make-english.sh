#!/usr/bin/env bash
# Makes the solver's dictionary, and its licence file, from Debian's scowl package.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C

# Sizes up to 35 are common words. The next ones add few, and many of those offend.
cat /usr/share/dict/scowl/{english,american}-words.{10,20,35} |
  grep -E '^[a-z]{3,}$' |
  grep -vxEf <(grep -v '^#' scripts/english-exclusions.txt) |
  sort -u >data/decks/english.txt
cp /usr/share/doc/scowl/copyright data/decks/english-copyright.txt
wc -l data/decks/english.txt
