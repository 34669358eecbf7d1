#!/usr/bin/env bash
# Checks the Compose file and the image's notices, as far as that can be done with no container engine.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cp docker-compose.yml "$folder"
settings() { env -u PUZZLED_TIMEZONE docker-compose --project-directory "$folder" --file "$folder/docker-compose.yml" config; }

if settings 2>"$folder/error"; then
  echo "Compose accepted a site with no zone" >&2
  exit 1
fi
grep -q PUZZLED_TIMEZONE "$folder/error"
printf 'PUZZLED_TIMEZONE=Europe/Madrid\nPUZZLED_LISTEN=127.0.0.1:9000\n' >"$folder/.env"
settings >"$folder/settings"
grep -q 'PUZZLED_TIMEZONE: Europe/Madrid' "$folder/settings"
grep -q 'PUZZLED_LISTEN: 0.0.0.0:8080' "$folder/settings"

./crate-notices.sh >"$folder/notices"
for wanted in '^======== actix-web v' '^======== sqlx-sqlite v' 'Copyright .* Microsoft Corporation' 'Copyright .* Eric Biggers'; do
  grep -q "$wanted" "$folder/notices"
done
