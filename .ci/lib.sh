# Sourced by the checks, from the project's root.
# shellcheck shell=bash
set -euo pipefail

# .ci/tools fills the first three. Debian keeps HAProxy off an ordinary user's PATH.
export PATH=$PWD/target/venv/bin:$PWD/target/conda/bin:$PWD/tests/contract/node_modules/.bin:$PATH:/usr/sbin
MSQUARE_BIN=${MSQUARE_BIN:-$PWD/target/release/msquare}
SCRATCH=$(mktemp -d)
trap 'jobs -pr | xargs -r kill; rm -rf --one-file-system "$SCRATCH"' EXIT

step() {
  local began=$SECONDS
  printf '=== %s\n' "$*"
  "$@"
  printf '=== %d s: %s\n' $((SECONDS - began)) "$*"
}

# Runs the named functions side by side, and fails once all have ended if any of them did.
together() {
  local lane failed=
  local -A pids
  for lane; do
    ("$lane" 2>&1 | sed --unbuffered "s/^/[$lane] /") &
    pids[$lane]=$!
  done
  for lane; do
    wait "${pids[$lane]}" || failed+=" $lane"
  done
  [ -z "$failed" ] || fail "failed:$failed"
}

apt_install() {
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

fail() {
  echo "$*" >&2
  exit 1
}

# Shows that a check can fail: the command must, and its output must hold the given reason.
must_fail_with() {
  local reason=$1 output
  shift
  if output=$("$@" 2>&1); then
    fail "this should have failed: $*"
  fi
  [[ $output == *"$reason"* ]] || fail "this failed, but not with '$reason': $*"$'\n'"$output"
}

# Runs the given command on a free port, and sets SERVER_URL and SERVER_PID.
start_server() {
  local log address
  log=$(mktemp -p "$SCRATCH")
  PORT=0 MSQUARE_LOG_FORMAT=json "$@" >"$log" &
  SERVER_PID=$!
  for _ in $(seq 600); do
    address=$(jq -Rr 'fromjson? | select(.message == "listening") | .address' "$log")
    if [ -n "$address" ]; then
      SERVER_URL=http://127.0.0.1:${address##*:}
      return
    fi
    kill -0 "$SERVER_PID" 2>/dev/null || break
    sleep 0.1
  done
  cat "$log" >&2
  fail "the server did not start: $*"
}

# Stops the server started last, and fails unless it exits with 0.
stop_server() {
  kill "$SERVER_PID"
  wait "$SERVER_PID"
}

fetch() {
  curl --fail --silent --show-error --location --max-time 60 "$@"
}

# Fails unless the jq filter, given last after any options, holds for the JSON on standard input.
require() {
  jq --exit-status --null-input "${@:1:$#-1}" "input | ${*: -1}" >/dev/null || fail "not true: $*"
}

check_readme_call() {
  local answer
  answer=$(fetch -d '{"target":[2,6,8,4,5,7,3,1]}' "$SERVER_URL/solve")
  echo "$answer"
  [ "$answer" = '{"steps":7,"moves":"BCABCCB"}' ]
}
