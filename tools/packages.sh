# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Functions that get Debian packages. Source this file.

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Prints the package names in a list file.
listed() {
    sed 's/#.*//' "$1" | xargs -n 1
}

install_packages() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f ' ${db:Status-Status}' "$package" 2>/dev/null) == *' installed'* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=600 -o Dpkg::Use-Pty=0 "${missing[@]}" >&2
}

# unpack_packages FOLDER PACKAGE…: the packages' files without their installation scripts.
unpack_packages() {
    local folder=$1 package
    shift
    mkdir -p "$folder"
    for package in "$@"; do
        [[ -e $folder/.$package ]] && continue
        echo "Unpacking $package into $folder" >&2
        [[ $(apt-cache policy "$package") == *' Packages'* ]] || as_root apt-get update -qq
        (cd "$folder" && apt-get download -qq -o APT::Sandbox::User=root "$package")
        dpkg-deb -x "$folder/$package"_*.deb "$folder"
        rm "$folder/$package"_*.deb
        touch "$folder/.$package"
    done
}
