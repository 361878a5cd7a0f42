#!/usr/bin/env bash
# Runs cargo for another platform: scripts/cross.sh browser|windows check --locked
#
# It uses rustup's target if that is installed. Otherwise it fetches a toolchain from conda-forge
# into target/cross. SQLite is C, so a browser needs Clang 19 and Windows needs MinGW-w64.
set -euo pipefail
cd "$(dirname "$0")/.."

case "${1:-}" in
  browser) target=wasm32-unknown-unknown ;;
  windows) target=x86_64-pc-windows-gnu ;;
  *) echo "usage: $0 browser|windows CARGO-ARGUMENTS" >&2 && exit 2 ;;
esac
arguments=("$2" --target "$target" "${@:3}")
export CC_wasm32_unknown_unknown="${CC_wasm32_unknown_unknown:-clang-19}"
export AR_wasm32_unknown_unknown="${AR_wasm32_unknown_unknown:-llvm-ar-19}"

if rustup target list --installed 2>/dev/null | grep -qx "$target"; then
  exec cargo "${arguments[@]}"
fi

if ! command -v micromamba >/dev/null; then
  echo "Add the target with: rustup target add $target" >&2
  exit 1
fi
toolchain="$PWD/target/cross/toolchain"
version=1.96.0
[ -x "$toolchain/bin/cargo" ] || micromamba create -qy -p "$toolchain" -c conda-forge \
  "rust=$version" "rust-src=$version" "rust-std-wasm32-unknown-unknown=$version"
export PATH="$toolchain/bin:$PATH" CARGO_TARGET_DIR=target/cross
if [ "$target" = x86_64-pc-windows-gnu ]; then
  # conda-forge has no standard library for this target, so it is built from source.
  RUSTC_BOOTSTRAP=1 exec cargo -Zbuild-std "${arguments[@]}"
fi
exec cargo "${arguments[@]}"
