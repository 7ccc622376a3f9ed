#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Fuzzes the reader of each of OpenSM's files for so many seconds (default 60). Needs clang-22 and libclang-rt-22-dev.
set -euo pipefail
cd "$(dirname "$0")/../.."
tree=build/fuzz
cmake -B $tree -G Ninja --log-level=WARNING -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 \
    -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build $tree --target fuzz_VFabrics fuzz_QosPolicy fuzz_Options

mkdir -p $tree/corpus/{VFabrics,QosPolicy,Options}
printf 'Default=0x7fff, ipoib : ALL=full, SELF ;\nB=0x10, indx0, sl=1, defmember=both :\n mgid=ff12::1,mtu=5 # g\n 0x100003,\n ALL_CAS=limited ;\nR : 0x100005 ;\n' \
    >$tree/corpus/VFabrics/seed
printf '%s\n' qos-ulps 'default : 0' 'ipoib, pkey 0x10 : 1' 'any, target-port-guid 0x100003-0x100005 : 2' end-qos-ulps \
    port-groups port-group 'name: g' 'use: x' 'port-name: "node1 mlx5_0"/P1' 'node-type: CA' 'partition: B' end-port-group end-port-groups \
    qos-setup vlarb-tables vlarb-scope 'group: g' 'vlarb-low: 0:1' end-vlarb-scope end-vlarb-tables end-qos-setup \
    qos-levels qos-level 'name: l' 'sl: 1' 'pkey: 0x10' end-qos-level end-qos-levels \
    qos-match-rules qos-match-rule 'source: g' 'service-id: 1-9' 'qos-level-name: l' end-qos-match-rule end-qos-match-rules \
    >$tree/corpus/QosPolicy/seed
printf 'qos TRUE\nqos_sl2vl 0,1,15\nqos_swe_vlarb_low "0:4,1:8" # x\nqos_high_limit 4\nm_key 0x1\n' >$tree/corpus/Options/seed
for role in VFabrics QosPolicy Options; do
    $tree/bin/fuzz_$role -max_total_time="${1:-60}" -max_len=5000 -timeout=20 -artifact_prefix=$tree/ $tree/corpus/$role
done
