#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The Notices page under a storm of Reports and on a long history, and the subscription through a failover.
set -euo pipefail
source tests/bench/common.sh

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home

measure_notices storm 10000 "${STORM_SECONDS:-60}"
measure_notices history "${NOTICES:-1000000}"
tst_subscription followsAFailover | grep -o 'Subscribed again.*'
