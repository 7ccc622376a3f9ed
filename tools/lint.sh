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
matching '(\.sh|^dev|^\.ci/run)$' "$@" | xargs -0r shellcheck -x

# clang-tidy needs moc's output, and cannot read g++'s precompiled headers or its inlining flags.
ninja -C build --quiet build.ninja
ninja -C build -t targets all | grep -oE '^[^/:]+_autogen' | sort -u | xargs ninja -C build --quiet
mkdir -p build/lint
sed -E 's/ -Winvalid-pch -include [^ ]+//; s/ -fno-(inline-[a-z-]+|early-inlining)//g' build/compile_commands.json \
    >build/lint/compile_commands.json
matching '\.cpp$' "$@" | xargs -0r -n 1 -P "$CMAKE_BUILD_PARALLEL_LEVEL" clang-tidy-22 -p build/lint --quiet \
    --extra-arg=-Wno-unknown-warning-option
