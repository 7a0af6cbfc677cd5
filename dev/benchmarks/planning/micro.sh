#!/usr/bin/env bash
# Runs the planner's JMH benchmarks. Arguments go to JMH, as in: dev/benchmarks/planning/micro.sh track
set -euo pipefail
cd "$(dirname "$0")/../../.."

mvn -B -q -Dquick -pl modules/planner test-compile dependency:build-classpath -Dmdep.outputFile=target/jmh.classpath >&2
exec java -cp "modules/planner/target/classes:modules/planner/target/test-classes:$(<modules/planner/target/jmh.classpath)" \
  org.openjdk.jmh.Main "$@"
