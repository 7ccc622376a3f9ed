#!/bin/busybox sh
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=dash
# The guest's first process. It brings up pair0 and pair1 under OpenSM, and Soft-RoCE on 192.0.2.1, then runs /script.
/bin/busybox --install -s /bin
export PATH=/bin HOME=/tmp LC_ALL=C.UTF-8 OSM_CACHE_DIR=/tmp
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
chmod 1777 /tmp
ln -sf /dev/null /dev/console # where OpenSM's syslog calls would end up

prepare() {
    for module in /modules/*; do
        insmod "$module" || return
    done
    ip link set lo up && ip address add 192.0.2.1/24 dev dummy0 && ip link set dummy0 up &&
        rdma link add rxe0 type rxe netdev dummy0 || return

    cat >/tmp/partitions.conf <<END
Default=0x7fff : ALL=full ;
storage=0x20 : ALL=full ;
private=0x30 : 0x0200000000000011=full ;
END
    opensm -g 0x0200000000000011 -P /tmp/partitions.conf -f /tmp/opensm.log -d 2 >/dev/null 2>&1 &
    for _ in $(seq 300); do
        grep -qs 'SUBNET UP' /tmp/opensm.log && return
        sleep 0.2
    done
    cat /tmp/opensm.log
    return 1
}

if prepare && echo "guest: Linux $(uname -r) is ready after $(cut -d' ' -f1 /proc/uptime) s" && sh /script; then
    echo "guest: passed"
else
    dmesg | grep -v "speed is unknown" | tail -n 30
    echo "guest: FAILED"
fi
poweroff -f
