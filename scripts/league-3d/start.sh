#!/usr/bin/env bash
# Starts seven T1s in the background, as the league asks, and returns once they have joined.
#   start.sh [HOST [PORT]] [OPTIONS OF 'kickabout join 3d']
# KICKABOUT_NAME and KICKABOUT_TEAM give the team's name and playbook where no option does.
set -euo pipefail

league=3d
# shellcheck source=../launch.sh
. "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../launch.sh"

options=(--body t1)
for name in --host --port; do
  if [ $# -gt 0 ] && [[ $1 != -* ]]; then
    options+=("$name" "$1")
    shift
  fi
done
launch "${options[@]}" "$@"
