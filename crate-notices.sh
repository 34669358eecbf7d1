#!/usr/bin/env bash
# Prints the licence notices of every crate that is compiled into the binary, to be shipped beside it.
set -euo pipefail
cd "$(dirname "$0")"
sources=$(mktemp -d)
trap 'rm -r "$sources"' EXIT
cargo vendor --quiet --locked --versioned-dirs "$sources" >/dev/null

cargo tree --locked --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p}|{l}' | tail -n +2 | sort -u |
  while IFS='|' read -r crate licence; do
    folder="$sources/${crate/ v/-}"
    printf '\n======== %s (%s)\n' "$crate" "$licence"
    # A crate that ships no notice is credited by its manifest.
    sed -n '/^authors = /,/]$/{p;/]$/q}' "$folder/Cargo.toml"
    # Below the top too, for the C libraries that some crates bundle.
    find "$folder" -type f \( -iname 'licen[cs]e*' -o -iname 'unlicense*' -o -iname 'copying*' -o -iname 'copyright*' \
      -o -iname 'notice*' -o -ipath '*/licenses/*' \) ! -name '*.rs' | sort |
      while read -r notice; do
        printf '\n---- %s\n\n' "${notice#"$folder/"}"
        cat "$notice"
      done
  done
