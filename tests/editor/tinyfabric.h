// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/text.h"
#include "tests/editor/editorwindow.h"

#include <QTreeWidget>
#include <csignal>

namespace heddle::testing {

// One lab for a file's tests, which each find its files and keys as they were at the start.
class TinyFabricTest : public QObject {
    Q_OBJECT

protected:
    std::unique_ptr<lab::Lab> m_lab;
    std::map<QString, QByteArray> m_original;
    QString m_keys; // of all hosts, at the start

    QString path(const QString& name = "partitions.conf") const { return m_lab->folder() + u'/' + name; }
    QByteArray original() const { return m_original.at("partitions.conf"); }
    QString guid(const QString& host) const { return text(labtest::node(*m_lab, host).portGuid); }
    void reloadManager() const { kill(static_cast<pid_t>(m_lab->managerPid()), SIGHUP); }

    QString keys(const QString& host) const { return labtest::keysOf(*m_lab, host); }
    QString allKeys() const { return keys("gpu001") + keys("gpu003") + keys("guest01"); }

    static ui::TableView* table(Window& window, const QString& name) { return window.child<ui::TableView>(name); }

    static void edit(EditorWindow& window, const QString& entry)
    {
        window.showTab("Settings");
        QVERIFY(clickRow(window.child<QTreeWidget>("outline"), entry));
        window.settle();
    }

    static void addGuestToCompute(EditorWindow& window)
    {
        window.showTab("Members");
        window.clickCell("guest01", "compute");
    }

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({.preset = "tiny"});
        for (const QString name : {"partitions.conf", "qos-policy.conf", "opensm.conf"})
            m_original[name] = contents(path(name));
        m_keys = allKeys();
    }

    void cleanup()
    {
        for (const auto& [name, bytes] : m_original)
            overwrite(path(name), bytes);
        QDir(path(".heddle")).removeRecursively();
        for (const QString& draft : QDir(m_lab->folder()).entryList({"draft-*"}))
            QFile::remove(path(draft));
        if (allKeys() != m_keys) {
            reloadManager();
            EVENTUALLY(allKeys() == m_keys);
        }
    }
};

} // namespace heddle::testing
