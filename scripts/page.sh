#!/usr/bin/env bash
# Makes dist/guesswork.html from source. With --check, it only fails if that file is out of date.
#
# It needs what scripts/cross.sh needs for a browser, Zopfli and Python. It installs wasm-bindgen in target, and with
# micromamba Binaryen, unless its wasm-opt is on the path. That must be version 121 or later.
set -euo pipefail
cd "$(dirname "$0")/.."
page=dist/guesswork.html

# The installed program's own code is not in the page.
stamp=$(find Cargo.lock Cargo.toml build.rs scripts/page.sh scripts/as_text.py data src -type f \
  ! -path 'src/native/*' ! -path '*/tests*' ! -name '*.md' | LC_ALL=C sort | xargs sha256sum | sha256sum)
stamp="Sources: ${stamp:0:16}"
if [ "${1:-}" = --check ]; then
  grep -qF "$stamp" "$page" && exit
  echo "$page is older than its sources; run scripts/page.sh" >&2
  exit 1
fi

if ! command -v zopfli >/dev/null; then
  echo "install Zopfli, which packs the page" >&2
  exit 1
fi
tools=$PWD/target/page-tools
version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
PATH="$tools/bin:$PATH"
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
  cargo install --debug --force --root "$tools" --version "$version" --bin wasm-bindgen wasm-bindgen-cli
PATH="$PATH:$tools/binaryen/bin"
command -v wasm-opt >/dev/null || micromamba create -qy -p "$tools/binaryen" -c conda-forge binaryen

# The messages of panics name their source files, which must not name this computer's folders.
export RUSTFLAGS="-C link-arg=-zstack-size=8388608 --remap-path-prefix=$PWD/="
cargo fetch --quiet
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  RUSTFLAGS+=" --remap-path-prefix=$registry/="
done
SQLITE_WASM_RS_FLAGS=$(printf -- '-USQLITE_ENABLE_%s ' {BYTECODE,DBPAGE,DBSTAT}_VTAB FTS5 RTREE SESSION STMTVTAB \
  MATH_FUNCTIONS OFFSET_SQL_FUNC PREUPDATE_HOOK COLUMN_METADATA)
export SQLITE_WASM_RS_FLAGS
built=target/page/wasm32-unknown-unknown/page

# Builds the WebAssembly of the whole page or of a pupil's, with any further arguments for Cargo.
build() {
  scripts/cross.sh browser rustc --profile page --target-dir target/page "${@:2}"
  wasm-bindgen --target no-modules --no-typescript --out-dir "$built/$1" "$built/guesswork.wasm"
  # In the order of their names, functions that are alike stand close enough for gzip to notice.
  wasm-opt -O1 --reorder-functions-by-name --strip-debug --strip-producers \
    --enable-{bulk-memory,multivalue,nontrapping-float-to-int,reference-types,sign-ext} \
    "$built/$1/guesswork_bg.wasm" -o "$built/$1/guesswork_bg.wasm"
}

# The WebAssembly of the whole page or of a pupil's, gzipped and written as text.
packed() {
  zopfli --i3 "$built/$1/guesswork_bg.wasm"
  python3 scripts/as_text.py "$1" "$built/$1/guesswork_bg.wasm.gz"
}

# A script or a style sheet without its indentation, and without the lines that are only comments.
bare() {
  sed -E 's/^ +//; /^(\/\/|\/\*\*$|\* @|\* [^{]|\*\/$|$)/d; /^\/\*([^*]|\*[^/])*\*\/$/d' "$1"
}

# A message of one line, from a catalogue.
message() {
  sed -n "s/^$1 = //p" "$2"
}

# Writes the whole page or a pupil's. Each line of the template that names a part is replaced by that part.
assemble() {
  while IFS= read -r line; do
    case "$line" in
      @html) echo "<html lang=\"en\" data-page=\"$1\">" ;;
      @stamp) echo "$stamp" ;;
      @too-old) for catalogue in data/locales/*.ftl; do
        echo "<p class=\"too-old alert\" lang=\"$(basename "$catalogue" .ftl)\" dir=\"auto\" hidden>$(message too-old "$catalogue")</p>"
      done ;;
      @no-script) echo "<div class=\"no-script\"><p class=\"note\">$(message no-script data/locales/en.ftl)</p></div>" ;;
      @bindings) bare "$built/$1/guesswork.js" ;;
      @program) packed "$1" | sed 's|.*|<div class="program" hidden>&</div><script>runner.feed();</script>|' ;;
      # A browser takes all that is in this element as plain text, and does not show it.
      @pupil) [ "$1" = pupil ] || { echo '<noframes id="pupil">' && assemble pupil && echo '</noframes>'; } ;;
      @licences) [ "$1" = pupil ] || sed 's/--*/-/g' data/decks/english-copyright.txt
        sed 's/--*/-/g' data/cldr-licence.txt ;;
      "@whole "*) [ "$1" = pupil ] || bare "${line#@whole }" ;;
      @*) bare "${line#@}" ;;
      *) printf '%s\n' "$line" ;;
    esac
  done <src/browser/assets/template.html
}

# SQLite's bindings export a function that starts it, and that alone would keep all of it in a pupil's build.
# The linker is told to leave its calls unanswered, as nothing makes them there.
build pupil --features pupil -- -Clink-arg=--wrap=sqlite3_vfs_{find,register,unregister} -Clink-arg=--unresolved-symbols=ignore-all
if grep -qE 'SQLite format|spinsters' "$built/pupil/guesswork_bg.wasm"; then
  echo "a pupil's build has come to hold SQLite or the dictionary" >&2
  exit 1
fi
build whole
mkdir -p dist
assemble whole >"$page"
