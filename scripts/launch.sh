# shellcheck shell=bash disable=SC2154
# For the leagues' start and kill scripts, which set `league` to 2d or 3d.

root=$(dirname "$(realpath "${BASH_SOURCE[0]}")")/..
runs=$root/target/league-$league
mkdir -p "$runs"
# A checkout has the launcher at its root, and the archive under bin.
launcher=$root/kickabout
[ -e "$launcher" ] || launcher=$root/bin/kickabout

launch() {
  local log pid
  [[ " $*" == *" --name"* ]] || set -- "$@" --name "${KICKABOUT_NAME:-Kickabout}"
  [[ " $*" == *" --team"* ]] || set -- "$@" --team "${KICKABOUT_TEAM:-kickabout}"
  log=$(mktemp "$runs/log.XXXXXX")
  "$launcher" join "$league" "$@" >>"$log" 2>&1 </dev/null &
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

end_all() {
  local file pid started
  shopt -s nullglob
  for file in "$runs"/*.pid; do
    pid=$(basename "$file" .pid)
    if started=$(ps -o lstart= -p "$pid") && [ "$started" = "$(<"$file")" ]; then
      kill "$pid" || true
    fi
    rm "$file"
  done
}
