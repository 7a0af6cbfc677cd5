#!/usr/bin/env bash
# Ends the processes that start.sh began from this checkout, and no others.
set -euo pipefail

league=3d
# shellcheck source=../launch.sh
. "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../launch.sh"
end_all
