#!/usr/bin/env bash
# Starts the team in the background, and returns once it has joined, so that shirts go in order.
#   start.sh [--processes] [OPTIONS OF 'kickabout join 2d']
# --processes gives each of the eleven players and the coach a process of its own.
# KICKABOUT_NAME and KICKABOUT_TEAM give the team's name and playbook where no option does.
set -euo pipefail

root=$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../..
runs=$root/target/league-2d
mkdir -p "$runs"
# A checkout has the launcher at its root, and the archive under bin.
launcher=$root/kickabout
[ -e "$launcher" ] || launcher=$root/bin/kickabout

launch() {
  local log pid
  log=$(mktemp "$runs/log.XXXXXX")
  "$launcher" join 2d "$@" >>"$log" 2>&1 </dev/null &
  pid=$!
  # The start time tells this process from a later one with the same id.
  ps -o lstart= -p "$pid" >"$runs/$pid.pid" || true
  until grep -q 'has joined' "$log"; do
    if ! kill -0 "$pid" 2>/dev/null; then
      cat "$log" >&2
      wait "$pid"
      return
    fi
    sleep 0.05
  done
  cat "$log" >&2
}

apart=false
options=()
for option in "$@"; do
  case $option in
    --processes) apart=true ;;
    -h) options+=(--host) ;; # As the league's start scripts have it.
    -t | --teamname) options+=(--name) ;;
    *) options+=("$option") ;;
  esac
done
[[ " ${options[*]-}" == *" --name"* ]] || options+=(--name "${KICKABOUT_NAME:-Kickabout}")
[[ " ${options[*]}" == *" --team"* ]] || options+=(--team "${KICKABOUT_TEAM:-kickabout}")

if $apart || [[ " $*" == *" --only"* ]]; then
  # Twelve optimising compilers at once would take the time that the players need.
  export KICKABOUT_JAVA_OPTIONS=${KICKABOUT_JAVA_OPTIONS:--XX:TieredStopAtLevel=1 -Xms8m}
fi
if $apart; then
  for part in keeper player{,,,,,,,,,} coach; do
    launch "${options[@]}" --only "$part"
  done
else
  launch "${options[@]}"
fi
