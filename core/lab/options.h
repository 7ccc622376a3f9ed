// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>
#include <QString>
#include <atomic>
#include <optional>

namespace heddle::lab {

struct Options {
    QString preset = QStringLiteral("demo");
    QString topologyFile; // ibnetdiscover output, in place of the preset
    QByteArray topology;  // or the same as text
    QString host;         // where clients run unless they ask for another node

    // These replace the preset's files. In them, @{NAME} stands for the port GUID of a node, and @{folder}
    // for the lab's folder.
    std::optional<QByteArray> partitions;
    std::optional<QByteArray> qosPolicy;
    std::optional<QByteArray> opafmXml;
    QByteArray opensmOptions; // lines added to opensm.conf, where the last one wins

    // Makes the lab a copy of a site. The manager and clients run on the node with this GUID, the files are taken byte
    // for byte, one that is not given does not exist, and no host joins a group.
    std::uint64_t siteManager = 0;

    std::uint64_t mKey = 0;
    int protectionLevel = 2;  // with an M_Key: 0 and 1 guard Sets, 2 and 3 guard Gets too
    bool perPortKeys = false; // with an M_Key: every port has another key, listed in cache/guid2mkey
    bool standby = false;     // a second OpenSM, on sm02

    const std::atomic<bool>* cancelled = nullptr; // another thread sets it to abandon the start
};

QStringList presetNames();

// How options travel to the supervisor: on a socket, since they hold a key.
QJsonObject toJson(const Options& options);
Options optionsFromJson(const QJsonObject& json);

} // namespace heddle::lab
