// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/network.h"

namespace heddle::labd {

// Replaces a file in one step, making its folder if need be.
[[nodiscard]] Result<> writeFile(const QString& path, const QByteArray& bytes);

// The files that stand for /sys/class/infiniband* on the nodes where programs run.
class Sysfs {
public:
    Sysfs(QString labFolder, FabricType type) : m_folder(std::move(labFolder)), m_type(type) {}

    static QString nameOf(const Node& node);
    [[nodiscard]] Result<> expose(Node& node);
    void refresh(Node& node);

private:
    std::map<QString, QByteArray> contents(Node& node) const;

    QString m_folder;
    FabricType m_type;
    std::map<const Node*, std::map<QString, QByteArray>> m_written;
};

} // namespace heddle::labd
