#!/usr/bin/env bash
# Usage: serve-relay.sh FOLDER. Serves a relay's folder until interrupted. scripts/run describes the variables.
set -euo pipefail
lib=$(cd "$(dirname "$0")" && pwd)
data=${RELAY_DATA:-${XDG_DATA_HOME:-$HOME/.local/share}/tallystick-relay}
umask 077
mkdir -p "$data"
data=$(cd "$data" && pwd)
if [[ -z ${SCHOOL_KEY:-} ]]; then
  [[ -s $data/school-key ]] || node --print 'crypto.randomBytes(12).toString("hex")' >"$data/school-key"
  SCHOOL_KEY=$(<"$data/school-key")
fi
export SCHOOL_KEY
workerd=$(cd "$lib/../../web/relay" && node --print 'require("workerd").default')
port=$(node "$lib/serve.mjs" --port)

# workerd writes a line to its control descriptor once it is listening.
announce() {
  read -r _ || return 0
  printf 'Tallystick is at http://127.0.0.1:%s/ (Ctrl+C stops it)\nSchool key: %s\n' "$port" "$SCHOOL_KEY"
  cat >/dev/null
}

cd "$1"
# It takes this process's place, so whatever ends the script ends it.
exec "$workerd" serve workerd.capnp --socket-addr "http=127.0.0.1:$port" --directory-path "data=$data" \
  --control-fd 3 3> >(announce)
