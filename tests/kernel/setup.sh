#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# usage: tests/kernel/setup.sh FOLDER
# Prepares what the guest boots from: Debian's kernel, a few of its modules, busybox, udaddy and the test driver.
# Nothing is done twice, and root is needed only while a host package is missing.
set -euo pipefail
guest=$(realpath -m "$1")
cd "$(dirname "$0")/../.."
source tools/packages.sh
PATH=$PATH:/usr/sbin:/sbin

install_packages qemu-system-x86 kmod cpio make libelf1 iproute2 ibverbs-providers

unpacked=$guest/unpacked
if [[ ! -e $guest/release ]]; then
    [[ $(apt-cache policy linux-image-amd64) == *' Packages'* ]] || as_root apt-get update -qq
    release=$(apt-cache depends linux-image-amd64 | sed -n 's/^ *Depends: linux-image-//p')
    unpack_packages "$unpacked" "linux-image-$release" "linux-headers-$release" \
        "linux-headers-${release%-amd64}-common" "linux-kbuild-$(cut -d. -f1,2 <<<"$release")" busybox-static rdmacm-utils
    sed -i "s|^include /usr/src|include $unpacked/usr/src|" "$unpacked/usr/src/linux-headers-$release/Makefile"

    # The guest loads its modules in the order of their numbers.
    depmod -b "$unpacked" "$release"
    mkdir -p "$guest/modules"
    number=10
    for module in $(modprobe -d "$unpacked" -S "$release" -C /dev/null --show-depends -a \
        dummy crc32_generic ib_umad rdma_ucm rdma_rxe | awk '$1 == "insmod" && !seen[$2]++ { print $2 }'); do
        cp "$module" "$guest/modules/$((number++))-${module##*/}"
    done
    cp "$unpacked/boot/vmlinuz-$release" "$guest/vmlinuz"
    echo "$release" >"$guest/release"
    rm -r "${unpacked:?}/lib/modules" # 400 MB
fi

if ! cmp -s tests/kernel/driver/pair.c "$guest/driver/built.c"; then
    mkdir -p "$guest/driver"
    cp tests/kernel/driver/pair.c "$guest/driver"
    echo 'obj-m := pair.o' >"$guest/driver/Kbuild"
    make -s -C "$unpacked/usr/src/linux-headers-$(<"$guest/release")" M="$guest/driver" modules CONFIG_DEBUG_INFO_BTF_MODULES=
    cp "$guest/driver/pair.ko" "$guest/modules/99-pair.ko"
    cp "$guest/driver/pair.c" "$guest/driver/built.c"
fi
