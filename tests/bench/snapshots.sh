#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Writing, opening and comparing snapshots of made-up fabrics of up to 45,000 LIDs. HOSTS chooses the sizes.
set -euo pipefail
source tests/bench/common.sh

# Prints a command's median time and its peak memory.
cost() {
    local peak
    peak=$(/usr/bin/time -f %M "$@" 2>&1 >/dev/null | tail -n 1)
    printf '%6.2f s %4d MB' "$(seconds "$*")" "$((peak >> 10))"
}

folder=$(mktemp -d)
printf '%6s %8s %9s %8s %16s %16s %16s\n' LIDs file unpacked write open "compare two" "open ibnetdiscover"
for hosts in ${HOSTS:-10432 20864 41728}; do
    bench_snapshots "$hosts" "$folder/b" 100 >/dev/null
    read -r lids write <<<"$(bench_snapshots "$hosts" "$folder/a")"
    printf '%6d %5d kB %6d MB %6.2f s %s %s %s\n' "$lids" "$(($(stat -c %s "$folder/a.heddle") / 1000))" \
        "$(($(gzip -dc "$folder/a.heddle" | wc -c) >> 20))" "$write" \
        "$(cost heddlectl vfabrics --pkey 1 --from "$folder/a.heddle")" \
        "$(cost heddlectl snapshot compare "$folder/a.heddle" "$folder/b.heddle")" \
        "$(cost heddlectl health --from "$folder/a.ibnd")"
done
rm -r "$folder"
