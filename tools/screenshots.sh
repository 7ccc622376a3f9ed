#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Makes every picture that the manual links to. With a folder, takes them from an earlier run of the window's tests.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/packages.sh
install_packages pngquant

status=0
folder=${1:-}
if [[ -z $folder ]]; then
    folder=$(mktemp -d)
    trap 'rm -r "$folder"' EXIT
    tests=$(git grep -lF 'screenshot("' 'tests/*/tst_*.cpp' | sed 's/.*tst_\(.*\)\.cpp/\1/' | paste -sd '|')
    HEDDLE_SCREENSHOTS=$folder ./dev test -L lab -R "^($tests)\$" || status=1
fi

mapfile -t images < <(grep -ohE 'images/[a-z0-9-]+\.png' README.md docs/*.md | sort -u)
for image in "${images[@]}"; do
    taken=$folder/$(basename "$image" .png)-light.png
    if [[ -e $taken ]]; then
        pngquant --force --strip --nofs --speed 1 --output "docs/$image" 128 "$taken"
    else
        echo "No test took $image" >&2
        status=1
    fi
done
for file in docs/images/*.png; do
    [[ " ${images[*]} " == *" ${file#docs/} "* ]] || echo "No page links to $file" >&2
done
exit $status
