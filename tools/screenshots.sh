#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Makes every picture that the manual links to. With a folder, takes them from an earlier run of the window's tests.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=${1:-}
if [[ -z $folder ]]; then
    folder=$(mktemp -d)
    trap 'rm -r "$folder"' EXIT
    HEDDLE_SCREENSHOTS=$folder ./dev test -L lab
fi
mkdir -p docs/images
grep -ohE 'images/[a-z-]+\.png' README.md docs/*.md | sort -u | while read -r image; do
    cp "$folder/$(basename "$image" .png)-light.png" "docs/$image"
done
