#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# update: brings the catalogues in translations/ in step with the sources.
# check:  fails on a catalogue that is stale or has a faulty translation, and changes nothing.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
PATH=/usr/lib/qt6/bin:/usr/lib64/qt6/bin:$PATH

# extract FOLDER [OPTION…] merges the sources' strings into the catalogues of that folder.
extract() {
    local folder=$1 catalogue options complaints
    shift
    for catalogue in "$folder"/heddle_*.ts; do
        options=(-silent -locations none -disable-heuristic similartext -disable-heuristic number "$@")
        [[ $catalogue == */heddle_en.ts ]] && options+=(-pluralonly)
        complaints=$(lupdate "${options[@]}" -extensions cpp,h -I core -I . core ui app -ts "$catalogue" 2>&1) ||
            { echo "$complaints" >&2 && return 1; }
    done
    # Where lupdate complains it files strings under a context that the program never asks for.
    # Only its remark on specialisations of std::hash is harmless.
    if grep -v -e '^$' -e 'Ignoring definition of undeclared qualified class' <<<"$complaints" >&2; then
        echo "lupdate misreads these lines. See \"Writing strings\" in docs/translating.md." >&2
        return 1
    fi
}

case ${1:-} in
update)
    extract translations -no-obsolete
    # lupdate drops comments.
    sed -i -e '/^<!-- Machine/d' -e '/^<!DOCTYPE/a <!-- Machine translated; not checked by a native speaker. -->' \
        translations/heddle_{de,zh_CN}.ts
    ;;
check)
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cp translations/heddle_*.ts "$scratch"
    extract "$scratch"
    # lupdate drops empty obsolete entries and mends the number of plural forms, so the originals are read too.
    perl translations/check.pl translations/heddle_*.ts "$scratch"/heddle_*.ts
    ;;
*)
    echo "usage: tools/translations.sh update|check" >&2
    exit 2
    ;;
esac
