#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# usage: tests/kernel/run.sh BUILD_FOLDER [SCRIPT]
# Boots Debian's kernel with no network device and no shared folder, and runs a script there: checks.sh by default.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
build=$(realpath "$1")
script=${2:-$here/checks.sh}
guest=$build/guest
if [[ $(uname -m) != x86_64 ]]; then
    echo "The guest runs this machine's own programs, and its kernel is for x86-64." >&2
    exit 77
fi
"$here/setup.sh" "$guest"

root=$(mktemp -d "$guest/root.XXXXXX")
trap 'rm -rf "$root" "$root.cpio" "$root.log"' EXIT
chmod 755 "$root"
mkdir -p "$root"/{bin,dev,proc,sys,tmp,etc/libibverbs.d}

programs=("$build"/bin/{heddlectl,heddle-agent,tst_umad,tst_backends} "$here/../../build/managers/usr/sbin/opensm"
    "$guest/unpacked/usr/bin/udaddy" "$(PATH=$PATH:/usr/sbin:/sbin command -v rdma)")
provider=$(echo /usr/lib/x86_64-linux-gnu/libibverbs/librxe-rdmav*.so)
cp "${programs[@]}" "$guest/unpacked/bin/busybox" "$root/bin"
{ echo "$provider" && ldd "${programs[@]}" "$provider" | grep -oP '/\S+(?= \(0x)'; } | sort -u |
    xargs cp -L --parents -t "$root"
echo 'driver rxe' >"$root/etc/libibverbs.d/rxe.driver"
printf 'root:x:0:0::/tmp:/bin/sh\nnobody:x:65534:65534::/tmp:/bin/sh\n' >"$root/etc/passwd"
cp -r "$guest/modules" "$root"
cp "$here/init.sh" "$root/init"
cp "$script" "$root/script"
(cd "$root" && find . | cpio --quiet -o -H newc -R 0:0) >"$root.cpio"

timeout --foreground 500 qemu-system-x86_64 -accel tcg -cpu max -m 768 -smp 1 -nodefaults -nic none -display none \
    -serial stdio -no-reboot -kernel "$guest/vmlinuz" -initrd "$root.cpio" \
    -append 'console=ttyS0 loglevel=2 panic=-1 oops=panic mitigations=off cryptomgr.notests' </dev/null | tee "$root.log"
grep -q '^guest: passed' "$root.log"
