#!/usr/bin/env bash
# Holds the API to its own OpenAPI description. Needs schemathesis and curl.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet
binary="$PWD/target/debug/puzzled"
folder=$(mktemp -d)
cd "$folder"

"$binary" demo --players 60 --days 3
coproc server { exec "$binary" --listen 127.0.0.1:0 --rate-limit off --log warn; }
trap 'kill %1; wait; rm -r "$folder"' EXIT
read -r greeting <&"${server[0]}"
url=$(grep -o 'http://[^ ]*' <<<"$greeting")

post() { curl --silent --fail --location --cookie jar --cookie-jar jar --data "$2" "$url$1"; }
post /profile/name name=Fuzzer >/dev/null
post /leagues league_name=Fuzzers >/dev/null
token=$(post /profile/tokens label=fuzz | sed -n 's/.*id="token"[^>]*>\([^<]*\)<.*/\1/p')

# No schema can say which words are in the dictionary, so a well-formed guess may rightly get 422.
cat >schemathesis.toml <<'TOML'
[checks.positive_data_acceptance]
expected-statuses = ["2xx", 404, 422]
TOML
schemathesis run "$url/api/v1/openapi.json" --header "Authorization: Bearer $token" --checks all --seed 1 --max-examples 100
