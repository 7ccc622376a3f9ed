#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=dash
# Runs in the guest. pair0 is the host alpha (LID 1, with OpenSM), pair1 is beta (LID 2), and udaddy is on Soft-RoCE.
failures=0
cd /tmp || exit

# expect STATUS PATTERN COMMAND…: the command ends so, and its output matches.
expect() {
    local status="$1" pattern="$2" output actual
    shift 2
    output=$("$@" 2>&1)
    actual=$?
    if [ "$actual" = "$status" ] && echo "$output" | tr '\n' ' ' | grep -qE -e "$pattern"; then
        echo "PASS   : $* ~ $pattern"
    else
        printf 'FAIL!  : %s\n  wanted %s and %s\n  got %s and %s\n' "$*" "$status" "$pattern" "$actual" "$output"
        failures=$((failures + 1))
    fi
}

await() {
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.1
    done
    echo "FAIL!  : waited in vain for $*"
    exit 1
}

# Starts a service, with its output in the file served.
serve() {
    : >served
    heddlectl sidr serve --json -C pair1 "$@" >>served 2>&1 &
    server=$!
    await grep -q . served
}

# Waits for the service to end, and gives its output and status.
served() {
    wait "$server"
    server=$?
    expect "$1" "$2" sh -c "cat served; exit $server"
}

query() {
    heddlectl sidr query --json -C pair0 "$@"
}

listens() {
    rdma resource show cm_id | grep -q LISTEN
}

expect 0 ' 0 failed, 0 skipped' tst_umad
expect 0 '"alpha pair0".*"beta pair1"' heddlectl topology --json -C pair1 --source sa
expect 0 '"alpha pair0".*"beta pair1"' heddlectl topology --json -C pair1 --source smp
expect 1 'pair1/1' su nobody -c 'heddlectl topology -C pair1'

echo 'By IP address, against udaddy'
udaddy -b 192.0.2.1 -p 0x111 -C 0 >udaddy.log 2>&1 &
await listens
expect 1 '"outcome":"rejected".*"status":1,' query 192.0.2.1 udp:7175
expect 0 '"outcome":"answered".*"dlid":0,.*"qkey":19088743,"qpn":17,.*"status":0,' query 192.0.2.1 udp:7174
expect 1 '"dlid":1,.*"status":1,' query 127.0.0.1 udp:7174 # the kernel takes the first adapter
ip address add 198.51.100.1/32 dev lo
expect 1 'No RDMA interface' query 198.51.100.1 udp:7174 --timeout 1000
expect 1 'No RDMA interface' heddlectl sidr serve udp:7174 --qpn 5 --address 198.51.100.1 --count 0
serve udp:7174 --qpn 0x42 --address 192.0.2.1 --count 1
expect 0 'return status 0' udaddy -s 192.0.2.1 -C 0
served 0 '"outcome":"answered"'
expect 2 'only with Q_Key 0x01234567' heddlectl sidr serve udp:7174 --qpn 0x42 --address 192.0.2.1 --qkey 5
serve udp:7174 --qpn 0x42 --address 192.0.2.1 --reply reject --count 2
expect 2 'UNREACHABLE, error: 2' udaddy -s 192.0.2.1 -C 0
expect 1 '"outcome":"rejected".*"status":2,' query 192.0.2.1 udp:7174 --text hello
served 0 '"privateData":"68656c6c6f"'
serve udp:7174 --qpn 0x42 --address 192.0.2.1 --reply hold
expect 1 '"outcome":"silent"' query 192.0.2.1 udp:7174 --timeout 300
kill "$server"
served 0 '"outcome":"silent"'

echo 'By AF_IB, with paths from OpenSM'
serve 0x013f1234 --qpn 0xabcdef --qkey 0x0badcafe --text welcome
answer='"outcome":"answered".*"dlid":2,.*"privateData":"77656c636f6d65","qkey":195939070,"qpn":11259375,'
expect 0 "$answer" query beta 0x013f1234 --text Hello
expect 0 "$answer" query fe80::200:0:0:21 ib:4660
expect 0 '"pkey":"0x0020"' query 2 ib:4660 --pkey 0x20
expect 1 'no path to beta with P_Key 0x0030' query beta ib:4660 --pkey 0x30
expect 1 '"outcome":"rejected".*"status":1,' query 0x0200000000000021 0x1122334455667788
expect 1 'registered already' heddlectl sidr serve -C pair1 ib:4660 --qpn 5
chmod 666 /dev/infiniband/umad1
expect 1 'below 1024' su nobody -c 'heddlectl sidr serve -C pair1 udp:80 --qpn 5'

# Its last test removes pair1, under the service that still runs.
expect 0 ' 0 failed, 0 skipped' tst_backends
served 1 '"privateData":"000048656c6c6f".*heddlectl: .*(removed|pair1/1)'
[ "$failures" = 0 ]
