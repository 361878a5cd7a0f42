#!/usr/bin/env bash
# Makes dist/guesswork.html from source. With --check, it only fails if that file is out of date.
#
# It needs what scripts/cross.sh needs for a browser. It installs wasm-bindgen in target.
set -euo pipefail
cd "$(dirname "$0")/.."
page=dist/guesswork.html

# The installed program's own code is not in the page.
stamp=$(find Cargo.lock Cargo.toml build.rs scripts/page.sh data src -type f \
  ! -path 'src/native/*' ! -path '*/tests*' ! -name '*.md' | LC_ALL=C sort | xargs sha256sum | sha256sum)
stamp="Sources: ${stamp:0:16}"
if [ "${1:-}" = --check ]; then
  grep -qF "$stamp" "$page" && exit
  echo "$page is older than its sources; run scripts/page.sh" >&2
  exit 1
fi

tools=$PWD/target/page-tools
version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
PATH="$tools/bin:$PATH"
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
  cargo install --debug --force --root "$tools" --version "$version" --bin wasm-bindgen wasm-bindgen-cli

# The messages of panics name their source files, which must not name this computer's folders.
export RUSTFLAGS="-C link-arg=-zstack-size=8388608 --remap-path-prefix=$PWD/="
cargo fetch --quiet
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  RUSTFLAGS+=" --remap-path-prefix=$registry/="
done
SQLITE_WASM_RS_FLAGS=$(printf -- '-USQLITE_ENABLE_%s ' {BYTECODE,DBPAGE,DBSTAT}_VTAB FTS5 RTREE SESSION STMTVTAB)
export SQLITE_WASM_RS_FLAGS
scripts/cross.sh browser build --profile page --target-dir target/page
built=target/page/wasm32-unknown-unknown/page
wasm-bindgen --target no-modules --no-typescript --remove-name-section --out-dir "$built/bound" "$built/guesswork.wasm"

# Each line of the template that names a part is replaced by that part.
mkdir -p dist
while IFS= read -r line; do
  case "$line" in
    @stamp) echo "$stamp" ;;
    @bindings) cat "$built/bound/guesswork.js" ;;
    @program) gzip -9n <"$built/bound/guesswork_bg.wasm" | base64 | tr -d '\n' | fold -w 131072 |
      sed 's|.*|<div class="program" hidden>&</div><script>runner.feed();</script>|' && echo ;;
    @licences) sed 's/--*/-/g' data/decks/english-copyright.txt data/cldr-licence.txt ;;
    @*) cat "${line#@}" ;;
    *) printf '%s\n' "$line" ;;
  esac
done <src/browser/assets/template.html >"$page"
