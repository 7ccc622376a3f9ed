#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# usage: packaging/man/fill.sh PROGRAM TEMPLATE PAGE
# Replaces the template's lines .OPTIONS and .COMMANDS with what the program's --help says, at every level.
set -euo pipefail
program=$1

# The builder's language and settings stay out of the page.
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
help() {
    env -i LC_ALL=C.UTF-8 HOME="$home" XDG_RUNTIME_DIR="$home" QT_QPA_PLATFORM=offscreen \
        ${LD_LIBRARY_PATH:+"LD_LIBRARY_PATH=$LD_LIBRARY_PATH"} "$program" "$@" --help
}

escape() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^[.']/\\\\\\&&/"
}

# Turns help into lines of a term, a tab and its description, which may have run on to further lines.
entries() {
    awk '
        /^  [^ ]/ {
            if (term != "") print term "\t" text
            term = substr($0, 3); text = ""
            if (match(term, /  +/)) { text = substr(term, RSTART + RLENGTH); term = substr(term, 1, RSTART - 1) }
        }
        /^   / { sub(/^ +/, ""); text = text (text == "" ? "" : " ") $0 }
        END { if (term != "") print term "\t" text }'
}

# Sets the options and arguments among such lines as a list.
list() {
    sed -E -e '/^[a-z]/d' -e 's/^(-.),--/\1, --/' -e 's/^([^\t<]*)<([A-Z_]+)>/\1\2/' -e 's/^([^\t]*) REQUIRED/\1/' \
        -e 's/^([^\t]*):\{([^}]*)\}([^\t]*)\t(.*)/\1\3\t\4\t\2/' | escape |
        awk -F '\t' '{
            gsub(/[A-Z][A-Z_]+|[A-Z]$/, "\\fI&\\fR", $1)
            gsub(/\\-[-\\A-Za-z0-9]*[A-Za-z0-9]/, "\\fB&\\fR", $1)
            gsub(/,/, ", ", $3)
            sub(/\.$/, "", $2)
            print ".TP\n" $1 "\n\\&" $2 "." ($3 == "" ? "" : " One of: " $3 ".")
        }'
}

common=$(help | entries)

commands() {
    local name text
    help "$@" | entries | sed -n 's/^\([a-z][^\t]*\)\t.*/\1/p' | while read -r name; do
        text=$(help "$@" "$name")
        echo ".SS $(sed -n '2{s/^[^:]*: //; s/ \[OPTIONS\]//; p}' <<<"$text" | escape)"
        sed -n '1s/\.\?$/./p' <<<"$text" | escape
        entries <<<"$text" | { grep -vxF -- "$common" || true; } | list
        commands "$@" "$name"
    done
}

while IFS= read -r line; do
    case $line in
    .OPTIONS) list <<<"$common" ;;
    .COMMANDS) commands ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$2" >"$home/page"
cat "$home/page" >"$3"
