#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The time that a plan takes at 11,664 hosts by 100 vFabrics.
set -euo pipefail
build/bin/bench_plan
