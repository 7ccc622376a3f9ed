#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# usage: tests/package/run.sh [CHECK…]
# Checks the packages in build/packages and the two other ways to install. Run it through ./dev test-install.
set -euo pipefail
source=$(readlink -f "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
debs=("$source"/build/packages/*.deb)

fail() {
    echo "$*" >&2
    exit 1
}

# Unpacks every package into a folder.
unpack() {
    local deb
    for deb in "${debs[@]}"; do dpkg-deb --extract "$deb" "$1"; done
}

# hiding FOLDER… -- COMMAND…: runs a command that finds those folders empty.
hiding() {
    # shellcheck disable=SC2016
    (cd / && unshare --map-root-user --mount bash -ec \
        'while [[ $1 != -- ]]; do mount -t tmpfs hidden "$1"; shift; done; shift; exec "$@"' hiding "$@")
}

# main_job PREFIX [FOLDER…]: uses an installation as a new user, with the sources and those folders out of reach.
main_job() {
    local prefix=$1 home
    shift
    home=$(mktemp -d "$work/home.XXXXXX")
    cp "$source/tests/package/mainjob.sh" "$home"
    hiding "$source" "$@" -- env -i -C "$home" HOME="$home" PATH="$prefix/bin:/usr/bin:/bin" LC_ALL=C.UTF-8 \
        ${http_proxy:+"http_proxy=$http_proxy"} timeout 300 ./mainjob.sh
}

# What apt would put on an empty system for the packages named, with all that they recommend.
pulled_in() {
    local name files=()
    for name in "$@"; do files+=("$source/build/packages/$name"_*.deb); done
    apt-get install --simulate --install-recommends -o Dir::State::status=/dev/null -o Dir::Cache::pkgcache= \
        "${files[@]}" | awk '$1 == "Inst" { print $2 }'
}

check_control() {
    local deb pulled
    [[ $(for deb in "${debs[@]}"; do dpkg-deb --field "$deb" Package; done | LC_ALL=C sort | xargs) == \
        'heddle heddle-agent heddle-lab heddlectl' ]] || fail "The packages are not the four expected."
    for deb in "${debs[@]}"; do
        ! dpkg-deb --field "$deb" Pre-Depends Depends Recommends Suggests | grep -wE 'opensm|opa-fm' ||
            fail "$deb names a subnet manager."
        ! dpkg-deb --ctrl-tarfile "$deb" | tar -xO | grep -E '(systemctl|deb-systemd-).* (enable|start|restart) ' ||
            fail "$deb starts a service."
    done
    pulled=$(pulled_in heddle heddlectl heddle-agent heddle-lab)
    grep -qx ibsim-utils <<<"$pulled" || fail "The lab comes without ibsim."
    ! grep -xE 'opensm|opa-fm' <<<"$pulled" || fail "A subnet manager comes with the packages."
    pulled=$(pulled_in heddlectl heddle-agent)
    grep -qx libqt6sql6-sqlite <<<"$pulled" || fail "heddlectl comes without Qt's SQLite driver."
    ! grep -E '^libqt6(gui|widgets)' <<<"$pulled" || fail "heddlectl brings a GUI library."
    pulled=$(pulled_in heddle-agent)
    ! grep qt <<<"$pulled" || fail "The agent brings Qt."
}

check_lintian() {
    lintian --allow-root --fail-on error "${debs[@]}"
}

# The commands of heddlectl at every level, as its completion offers them.
commands_below() {
    local command
    for command in $(completions heddlectl "$@" ''); do
        echo "$@" "$command"
        commands_below "$@" "$command"
    done
}

completions() {
    local COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMPREPLY=()
    _heddle
    printf '%s\n' "${COMPREPLY[@]}" | sort | xargs
}

# completes 'WORD…' 'OFFER…'
completes() {
    local words
    read -ra words <<<"$1"
    [[ $(completions "${words[@]}") == "$2" ]] || fail "\"$1\" completes to \"$(completions "${words[@]}")\", not \"$2\"."
}

check_files() {
    local usr=$work/files/usr page program command option manual
    export LC_ALL=C.UTF-8 LANGUAGE=
    unpack "$work/files"
    ! grep -rlF "$source/" "$work/files" || fail "These files name the source folder."
    ! find "$work/files" -path '*.wants*' -o -path '*/rules.d/*' | grep . || fail "These would take effect unasked."
    desktop-file-validate "$usr"/share/applications/heddle.desktop
    appstreamcli validate --no-net "$usr"/share/metainfo/*.xml

    for program in "$usr"/bin/* "$usr"/libexec/heddle/heddle-*; do
        page=$(echo "$usr/share/man"/man*/"${program##*/}".*.gz)
        zcat "$page" | groff -man -ww -z -Tutf8 2>&1 | { ! grep .; } || fail "$page is missing or has faults."
    done
    for option in $("$usr/bin/heddle-agent" --help 2>&1 | grep -oP '\[\K-[-\w]+'); do
        zgrep -qF -- "${option//-/\\-}" "$usr/share/man/man1/heddle-agent.1.gz" || fail "heddle-agent(1) lacks $option."
    done

    PATH=$usr/bin:$PATH
    # shellcheck source=packaging/completion/heddle.bash
    source "$usr/share/bash-completion/completions/heddlectl"
    completes 'heddlectl mul' multicast
    completes 'heddlectl -C policy pol' policy
    completes 'heddlectl --json policy app' apply
    completes 'heddlectl policy apply new.conf --ye' --yes
    completes 'heddlectl lab run --preset t' 'tiny torus'
    completes 'heddlectl lab run --preset = o' omni-path
    completes 'heddlectl lab run --topology t' ''
    completes 'heddlectl lab run -- heddle-a' heddle-agent
    completes 'heddle --pres' --preset

    manual=$(zcat "$usr/share/man/man1/heddlectl.1.gz" | sed 's/\\f[BIR]//g; s/\\-/-/g')
    commands_below >"$work/commands"
    grep -qx 'policy apply' "$work/commands" || fail "Completion does not find the commands."
    while read -ra command; do
        grep -qE "^\.SS heddlectl ${command[*]}( |$)" <<<"$manual" || fail "heddlectl(1) lacks ${command[*]}."
        for option in $(heddlectl "${command[@]}" --help | grep -oP '^  (-\w,)?\K--[-\w]+'); do
            grep -qE -- "^(-., )?$option( |,|$)" <<<"$manual" || fail "heddlectl(1) lacks ${command[*]} $option."
        done
    done <"$work/commands"
}

check_unpacked() {
    unpack "$work/some where"
    main_job "$work/some where/usr"
}

# With the checkout's flags, the compiler's cache serves the whole build.
check_clone() {
    local settings
    mapfile -t settings < <(sed -nE 's/^(CMAKE_BUILD_TYPE|CMAKE_CXX_FLAGS[A-Z_]*):/-D&/p' "$source/build/CMakeCache.txt")
    git clone --quiet "$source" "$work/clone"
    cd "$work/clone"
    export CCACHE_BASEDIR=$PWD CCACHE_STATSLOG=$work/ccache.log
    cmake --preset release --log-level=WARNING --no-warn-unused-cli -DBUILD_TESTING=OFF "${settings[@]}" >/dev/null
    cmake --build build -- --quiet
    echo "$(grep -c 'cache_hit$' "$CCACHE_STATSLOG") files came from the cache, $(grep -cx cache_miss "$CCACHE_STATSLOG") did not."
    cmake --install build --prefix "$work/prefix" >/dev/null
    mv "$work/prefix" "$work/moved"
    main_job "$work/moved" "$work/clone"
}

# The commands of docs/install.md, with Qt's headers, tools and CMake files out of reach.
check_agent() {
    local qt
    mapfile -t qt < <(find /usr/include /usr/lib -maxdepth 3 -type d -iname 'qt6*' -prune)
    ((${#qt[@]})) || fail "Qt is not where it was expected, so it cannot be hidden."
    hiding "${qt[@]}" -- cmake -S "$source" -B "$work/agent" --log-level=WARNING -DHEDDLE_AGENT_ONLY=ON \
        -DCMAKE_CXX_COMPILER=g++-11 -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
    hiding "${qt[@]}" -- cmake --build "$work/agent" >/dev/null
    ! grep -E '^Qt' "$work/agent/CMakeCache.txt" || fail "The agent's build looks for Qt."
    ! ldd "$work/agent/bin/heddle-agent" | grep libQt || fail "The agent links Qt."

    unpack "$work/mixed"
    rm "$work/mixed/usr/bin/heddle-agent"
    cmake --install "$work/agent" --prefix "$work/mixed/usr" >/dev/null
    readelf -p .comment "$work/mixed/usr/bin/heddle-agent" | grep -E 'GCC: .* 11\.' || fail "g++ 11 did not build the agent."
    main_job "$work/mixed/usr" "$work/agent"
}

(($#)) || set -- control lintian files unpacked clone agent
passed=0 failed=0
for check in "$@"; do
    SECONDS=0
    # Inside a condition, -e would be ignored.
    set +e
    (set -e && "check_$check")
    status=$?
    set -e
    if ((status == 0)); then outcome=passed passed=$((passed + 1)); else outcome=FAILED failed=$((failed + 1)); fi
    echo "$check: $outcome in $SECONDS s"
done
echo "installation: $passed passed, $failed failed"
((failed == 0))
