#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Lints the files named, or all of them. Run it through ./dev lint.
set -euo pipefail

matching() {
    local pattern=$1
    shift
    git ls-files -zco --exclude-standard -- "$@" | { grep -zE "$pattern" || true; }
}

matching '\.(cpp|h)$' "$@" | xargs -0r clang-format-22 --dry-run -Werror
matching '(\.(sh|bash|postinst|prerm)|^dev|^\.ci/run)$' "$@" | xargs -0r shellcheck -x
tools/translations.sh check

# The linker sees no dependency on a header alone, so the rules of docs/architecture.md are checked here too.
forbid() {
    local includes=$1
    shift
    ! git grep --untracked -nE "^#include $includes" -- "$@" || { echo "These includes break a dependency rule." >&2 && exit 1; }
}
forbid '<Q' core/base core/wire core/port core/engine app/agent
forbid '"(wire|port|engine|protocol|deploy|present|store|lab|worker)/' core/policy core/analysis core/fabric
forbid '"((wire|port|engine|protocol|deploy|store|lab)/|worker/(monitor|connection|jobs)\.h)' ui

# clang-tidy needs moc's output.
flock build ninja -C build --quiet build.ninja
mapfile -t generators < <(flock build ninja -C build -t targets all | grep -oE '^[^/:]+_autogen' | sort -u)
flock build ninja -C build --quiet "${generators[@]}"

# It cannot read g++'s precompiled headers, so Clang makes its own. They halve its time.
mkdir -p build/lint
# libstdc++ 12 uses a deprecated function of its own; g++ reports ours.
flags=(-O0 -Wno-unknown-warning-option -Wno-deprecated-declarations)
for kind in core widget; do
    header=build/CMakeFiles/heddle_${kind}_pch.dir/cmake_pch.hxx
    [[ build/lint/$kind.pch -nt $header && build/lint/$kind.pch -nt /var/lib/dpkg/status ]] && continue
    mapfile -t options < <(jq -r --arg file "$PWD/$header.cxx" '.[] | select(.file == $file) | .command' build/compile_commands.json |
        grep -oE -- '-isystem [^ ]+|-DQT_[A-Z_]+' | xargs -n 1)
    clang++-22 -std=c++20 -fPIC "${flags[@]}" "${options[@]}" -fpch-instantiate-templates -x c++-header "$header" \
        -Wno-pragma-system-header-outside-header -o "build/lint/$kind.pch"
done
sed -E "s# -Winvalid-pch -include [^ ]+heddle_([a-z]+)_pch[^ ]+# -include-pch $PWD/build/lint/\\1.pch#" \
    build/compile_commands.json >build/lint/compile_commands.json
matching '\.cpp$' "$@" | xargs -0r -n 1 -P "$CMAKE_BUILD_PARALLEL_LEVEL" clang-tidy-22 -p build/lint --quiet \
    "${flags[@]/#/--extra-arg=}"
