#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs the benchmarks named, or all of them. Run it through ./dev bench.
set -euo pipefail
source tests/bench/common.sh

names=("$@")
if ((${#names[@]} == 0)); then
    # Those that change the fabric come last.
    mapfile -t names < <(basename -s .sh tests/bench/*.sh | grep -vxE 'run|common|counters|commands')
    names+=(counters commands)
fi

# Those that need a fabric share one start of each lab.
if [[ ${FABRIC:-} ]]; then
    for name in "${names[@]}"; do
        if grep -q ^on_each_fabric "tests/bench/$name.sh"; then
            echo "== $name"
            bash "tests/bench/$name.sh"
        fi
    done
    exit
fi

ninja -C build -t targets all | grep -oE '^bench_[a-z]+' | sort -u | xargs cmake --build build --target >/dev/null
echo "$(lscpu | sed -n 's/^Model name: *//p'), $(nproc) cores; simulated fabrics; medians of whole processes"
on_fabrics=()
for name in "${names[@]}"; do
    if grep -q ^on_each_fabric "tests/bench/$name.sh"; then
        on_fabrics+=("$name")
    else
        echo "== $name"
        bash "tests/bench/$name.sh"
    fi
done
((${#on_fabrics[@]} == 0)) || in_each_lab "$0" "${on_fabrics[@]}"
