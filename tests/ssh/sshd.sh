#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# usage: sshd.sh FOLDER BIN PORT
# Runs a real sshd on loopback, with keys of its own. Logins land in the lab that this runs in, with BIN and FOLDER/bin
# on their PATH. In FOLDER/ssh_config every host name leads to it, through slowlink, which FOLDER/NAME.link steers.
set -euo pipefail
folder=$1 bin=$2 port=$3
sshd=$bin/../managers/usr/sbin/sshd
[[ -x $sshd ]] || sshd=$PWD/build/managers/usr/sbin/sshd

mkdir -p "$folder/bin"
for key in host_key user_key; do
    [[ -e $folder/$key ]] || ssh-keygen -q -t ed25519 -N '' -f "$folder/$key"
done
echo "loopback $(cat "$folder/host_key.pub")" >"$folder/known_hosts"
cat >"$folder/ssh_config" <<END
Host stranger
    HostKeyAlias stranger
Host intruder
    IdentityFile "$folder/host_key"
Host !intruder *
    IdentityFile "$folder/user_key"
Host *
    HostName 127.0.0.1
    HostKeyAlias loopback
    UserKnownHostsFile "$folder/known_hosts"
    GlobalKnownHostsFile /dev/null
    IdentitiesOnly yes
    IdentityAgent none
    ProxyCommand "$bin/slowlink" $port "$folder/%n.link"
END
cat >"$folder/sshd_config" <<END
ListenAddress 127.0.0.1:$port
HostKey "$folder/host_key"
AuthorizedKeysFile "$folder/user_key.pub"
PidFile none
StrictModes no
PasswordAuthentication no
KbdInteractiveAuthentication no
MaxStartups 100
SetEnv "PATH=$folder/bin:$bin:/usr/bin:/bin" "LD_PRELOAD=$LD_PRELOAD" "HEDDLE_LAB=$HEDDLE_LAB" "HEDDLE_LAB_NODE=$HEDDLE_LAB_NODE"
END
unset LD_PRELOAD
((EUID == 0)) || exec "$sshd" -D -e -f "$folder/sshd_config"

# As root it wants an account and a folder that only installing it would make. These are seen by it alone.
printf 'root:x:0:0::%s:/bin/sh\nsshd:*:65534:65534::/:/bin/false\n' "$folder" >"$folder/passwd"
echo 'root:*:1:0:::::' >"$folder/shadow"
# shellcheck disable=SC2016
exec unshare --mount sh -ec 'mount --bind "$1/passwd" /etc/passwd; mount --bind "$1/shadow" /etc/shadow
    mount -t tmpfs -o mode=755 tmpfs /run; mkdir /run/sshd; exec "$2" -D -e -f "$1/sshd_config"' - "$folder" "$sshd"
