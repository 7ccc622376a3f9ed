# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh
# The far side of SshHost, which sets $mark and $end first. It needs a POSIX shell, coreutils, grep and flock.
#
# A request is its length and its input's length, in ten digits each, then a call of one of these functions, then
# the input. A reply is the function's output, $end and its status. Status 1 comes with the cause as text.

: "${mark:?}" "${end:?}"
export LC_ALL=C
umask 077
missing=3 changed=4 too_large=5 unchanged=6 read_only=7 irregular=8 not_owner=9 folder_closed=10 gone=11 held=12

part() {
    printf '%s' "$mark"
}

digest() {
    if [ -e "$1" ]; then sha256sum <"$1" | cut -c 1-64; else echo none; fi
}

# Only the message tells a missing file from one in a closed folder.
size() {
    size=$(stat -L -c %s -- "$1" 2>&1) && return
    case $size in *'No such file or directory') return "$missing" ;; esac
    echo "$size"
    return 1
}

# PATH LIMIT [DIGEST OF THE COPY THAT THE OTHER SIDE HAS]
do_read() {
    size "$1" || return
    [ "$size" -le "$2" ] || return "$too_large"
    [ -n "$3" ] && [ "$(digest "$1" 2>&1)" = "$3" ] && return "$unchanged"
    head -c "$(($2 + 1))" -- "$1"
}

do_size() {
    size "$1" && printf '%s' "$size"
}

do_read_from() {
    dd status=none iflag=skip_bytes,count_bytes bs=64K count=1M skip="$2" if="$1"
}

do_list() {
    size "$1" && ls -- "$1" >/dev/null || return
    for entry in "$1"/*; do
        if [ -e "$entry" ] || [ -L "$entry" ]; then printf '%s\0' "${entry##*/}"; fi
    done
}

do_canonical() {
    realpath -m -z -- "$1"
}

do_check_writable() {
    target=$(realpath -m -- "$1") || return
    if [ -e "$target" ]; then
        [ -f "$target" ] || return "$irregular"
        [ $((0$(stat -c %a -- "$target") & 0222)) != 0 ] && [ -w "$target" ] || return "$read_only"
        [ "$(id -u)" = 0 ] || [ "$(id -u)" = "$(stat -c %u -- "$target")" ] || return "$not_owner"
    fi
    [ -w "${target%/*}/" ] && [ -x "${target%/*}/" ] || return "$folder_closed"
}

share_owner() {
    chown --reference="$1" -- "$2" 2>/dev/null || chgrp --reference="$1" -- "$2" 2>/dev/null
}

# A new folder is as open as its parent.
make_folder() {
    [ -d "$1/" ] && return
    make_folder "${1%/*}" && mkdir -- "$1" || return
    if share_owner "${1%/*}/" "$1"; then chmod "$(printf %o $((0$(stat -c %a -- "${1%/*}/") & 02775)))" -- "$1"; fi
    sync -- "${1%/*}/"
}

# For a new file. With an ACL, the group's bits stand for something else.
copy_access() {
    [ -n "$1" ] || return 0
    [ -e "$1" ] || { chmod 644 -- "$2" && return; }
    bits=0604
    share_owner "$1" "$2" && case $(ls -Ldl -- "$1") in ??????????+*) ;; *) bits=0666 ;; esac
    chmod "$(printf %o $((0$(stat -L -c %a -- "$1") & bits | 0600)))" -- "$2"
}

# PATH DIGEST-EXPECTED DIGEST-WANTED LIKE. The file is replaced only once all of the input is there and on the disk.
do_replace() (
    target=$(realpath -m -- "$1") || exit
    [ "$(digest "$target")" = "$2" ] || exit "$changed"
    [ "$2" = "$3" ] && exit
    folder=${target%/*}
    if [ "$3" = none ]; then
        rm -f -- "$target" && sync -- "$folder/"
        exit
    fi
    make_folder "$folder" || exit
    rm -f -- "$folder/.${target##*/}.heddle-"??????
    fresh=$(mktemp -- "$folder/.${target##*/}.heddle-XXXXXX") || exit
    trap 'rm -f -- "$fresh"' EXIT
    trap 'exit 1' HUP PIPE TERM
    cat >"$fresh" || exit
    [ "$(digest "$fresh")" = "$3" ] || { echo 'The transfer was cut short' && exit 1; }
    if [ "$2" = none ]; then
        copy_access "$4" "$fresh" || exit
    else
        cp --attributes-only --preserve=all -- "$target" "$fresh" && touch -- "$fresh" || exit
        [ "$(stat -c %u:%g:%a -- "$target")" = "$(stat -c %u:%g:%a -- "$fresh")" ] || exit "$not_owner"
    fi
    sync -- "$fresh" || exit
    [ "$(digest "$target")" = "$2" ] || exit "$changed"
    mv -f -T -- "$fresh" "$target" && sync -- "$folder/"
)

# DESCRIPTOR FOLDER. Where a file system has no locks, do_replace still notices another writer.
do_lock() {
    ls -d -- "$2/." >/dev/null && eval "command exec $1<\"\$2\"" || return 1
    flock -n -E "$held" "$1"
    [ $? != "$held" ] && return
    do_unlock "$1"
    return "$held"
}

do_unlock() {
    eval "exec $1<&-"
}

# Eight parts for each process of that name, in the order of ProcFiles.
do_processes() {
    for comm in $(printf '%s\n' /proc/[0-9]*/comm | xargs grep -slxF -e "$1"); do
        folder=${comm%/comm}
        stat=$(cat "$folder/stat") || continue
        parent=${stat##*) ? }
        printf '%s' "$stat" && part
        for file in "/proc/${parent%% *}/comm" "$folder/cmdline" "$folder/cgroup" "$folder/environ"; do
            cat "$file"
            part
        done
        readlink -z "$folder/exe"
        part
        readlink -z "$folder/cwd"
        part
        readlink -z "$folder"/fd/*
        part
    done 2>/dev/null
}

# PID START SIGNAL
do_signal() {
    stat=$(cat "/proc/$1/stat" 2>/dev/null)
    [ "$(printf '%s' "${stat##*) }" | cut -d ' ' -f 20)" = "$2" ] || return "$gone"
    case ${stat##*) } in Z*) return "$gone" ;; esac
    kill -s "$3" "$1"
}

# The command's status comes first. A daemon that it starts must inherit neither our output nor our locks.
do_run() {
    output=$(mktemp) || return
    timeout 120 "$@" >"$output" 2>&1 3<&- 4<&- 5<&- 6<&- 7<&- 8<&- 9<&-
    echo "$?"
    cat "$output"
    rm -f "$output"
}

reply() {
    printf '%s%3d' "$end" "$1"
}

part
printf '%s@%s\0%s' "${SUDO_USER:-$(id -un)}" "$(uname -n)" "$HEDDLE_LAB"
reply 0

# Should the network fall silent, the timeouts end this shell and so free its lock.
while lengths=$(timeout 60 head -c 20) && [ ${#lengths} = 20 ]; do
    length=$((${lengths%??????????})) input=$((${lengths#??????????}))
    call=$(timeout 60 head -c "$length") && [ ${#call} = "$length" ] || exit
    if [ "$input" = 0 ]; then
        eval "$call" </dev/null 2>&1
        reply "$?"
    else
        timeout 600 head -c "$input" | {
            eval "$call" 2>&1
            status=$?
            cat >/dev/null
            reply "$status"
        }
    fi
done
