#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The membership matrix at 11,664 hosts by 100 vFabrics, and the longest pauses of the editor. In processor time.
set -euo pipefail
home=$(mktemp -d)
trap 'rm -r "$home"' EXIT
XDG_CONFIG_HOME=$home QT_QPA_PLATFORM=offscreen "$(find build -name bench_editor -type f -print -quit)"
