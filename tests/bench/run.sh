#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs the benchmarks named, or all of them. Run it through ./dev bench.
set -euo pipefail

names=("$@")
if ((${#names[@]} == 0)); then
    for script in tests/bench/*.sh; do
        name=$(basename "$script" .sh)
        [[ $name == run || $name == common ]] || names+=("$name")
    done
fi
echo "$(lscpu | sed -n 's/^Model name: *//p'), $(nproc) cores; simulated fabrics; medians of whole processes"
for name in "${names[@]}"; do
    echo "== $name"
    bash "tests/bench/$name.sh"
done
