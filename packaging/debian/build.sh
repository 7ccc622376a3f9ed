#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# usage: packaging/debian/build.sh BUILD_FOLDER
# Makes the packages of ./control in BUILD_FOLDER/packages, from programs that are already built.
set -euo pipefail
umask 022
here=$(dirname "$(readlink -f "$0")")
build=$(realpath "$1")
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$here" log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir debian packages
cp "$here/control" debian
cat >debian/changelog <<END
heddle ($version) unstable; urgency=medium

  * Heddle $version. The changes are listed in NEWS.gz.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -uR -d "@$SOURCE_DATE_EPOCH")
END

mapfile -t packages < <(sed -n 's/^Package: //p' debian/control)
for package in "${packages[@]}"; do
    root=debian/$package
    doc=$root/usr/share/doc/$package
    DESTDIR=$work/$root cmake --install "$build" --prefix /usr --component "$package" >/dev/null
    mkdir -p "$root/DEBIAN" "$doc"
    # Debian 12 keeps units under /lib.
    [[ ! -d $root/usr/lib/systemd ]] || mv "$root/usr/lib" "$root/lib"

    install -m 644 "$here/copyright" debian/changelog "$doc"
    install -m 644 "$here/../../CHANGELOG.md" "$doc/NEWS"
    cat /usr/share/doc/{libcli11-dev,libexpected-dev}/copyright >"$doc/libraries"
    gzip -9n "$doc"/{changelog,NEWS} "$root"/usr/share/man/man*/*

    mapfile -t binaries < <(find "$root" -type f \( -path '*/usr/bin/*' -o -path '*/usr/libexec/*' \))
    strip --strip-unneeded --remove-section=.comment "${binaries[@]}"
    for script in "$here/$package".*; do
        [[ ! -e $script ]] || install "$script" "$root/DEBIAN/${script##*.}"
    done
    (cd "$root" && find . -type f ! -path './DEBIAN/*' -printf '%P\0' | LC_ALL=C sort -z | xargs -0 md5sum) >"$root/DEBIAN/md5sums"
    dpkg-shlibdeps --warnings=0 -T"$root.substvars" "${binaries[@]}"
    dpkg-gencontrol -p"$package" -P"$root" -T"$root.substvars"
    dpkg-deb --root-owner-group -z2 --build "$root" packages >/dev/null
done

rm -rf "$build/packages"
mv packages "$build"
ls -1 "$build"/packages/*.deb
