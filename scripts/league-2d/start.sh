#!/usr/bin/env bash
# Starts the team in the background, and returns once it has joined, so that shirts go in order.
#   start.sh [--processes] [OPTIONS OF 'kickabout join 2d']
# --processes gives each of the eleven players and the coach a process of its own.
# KICKABOUT_NAME and KICKABOUT_TEAM give the team's name and playbook where no option does.
set -euo pipefail

league=2d
# shellcheck source=../launch.sh
. "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../launch.sh"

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

if $apart || [[ " $*" == *" --only"* ]]; then
  # Twelve optimising compilers at once would take the time that the players need.
  export KICKABOUT_JAVA_OPTIONS=${KICKABOUT_JAVA_OPTIONS:--XX:TieredStopAtLevel=1 -Xms8m}
fi
if $apart; then
  for part in keeper player{,,,,,,,,,} coach; do
    launch ${options[@]+"${options[@]}"} --only "$part"
  done
else
  launch ${options[@]+"${options[@]}"}
fi
