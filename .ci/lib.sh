# Sourced by the checks that need a running server.
# shellcheck shell=bash
set -euo pipefail

MSQUARE_BIN=${MSQUARE_BIN:-$PWD/target/release/msquare}
SCRATCH=$(mktemp -d)
SERVER_PID=
trap '[ -z "$SERVER_PID" ] || kill "$SERVER_PID"; rm -rf --one-file-system "$SCRATCH"' EXIT

# Runs the given command on a free port, and sets SERVER_URL and SERVER_PID.
start_server() {
  local log=$SCRATCH/server.log address
  : >"$log"
  PORT=0 MSQUARE_LOG_FORMAT=json "$@" >"$log" &
  SERVER_PID=$!
  for _ in $(seq 300); do
    address=$(jq -Rr 'fromjson? | select(.message == "listening") | .address' "$log")
    if [ -n "$address" ]; then
      SERVER_URL=http://127.0.0.1:${address##*:}
      return
    fi
    sleep 0.1
  done
  echo "the server did not start: $*" >&2
  cat "$log" >&2
  return 1
}

# Fails unless the server exits with 0.
stop_server() {
  local pid=$SERVER_PID
  SERVER_PID=
  kill "$pid"
  wait "$pid"
}

check_readme_call() {
  local answer
  answer=$(curl -sS --max-time 10 -d '{"target":[2,6,8,4,5,7,3,1]}' "$SERVER_URL/solve")
  echo "$answer"
  [ "$answer" = '{"steps":7,"moves":"BCABCCB"}' ]
}
