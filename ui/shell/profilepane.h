// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/background.h"
#include "ui/widgets/banner.h"
#include "worker/target.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>

namespace heddle::ui {

// The saved ways to fabrics on other machines, and a form for the chosen one.
class ProfilePane : public QWidget {
    Q_OBJECT

public:
    explicit ProfilePane(const worker::Target& current);

signals:
    void loaded(bool any);
    void chosen(const heddle::worker::Target& target);

private:
    struct Entry {
        worker::Target target;
        QString savedAs; // empty until it is
    };

    QLayout* makeForm();
    void add(const Entry& entry);
    void showEntry();
    void takeEdits();
    void save(bool thenOpen);
    void remove();
    Entry* current();

    std::vector<Entry> m_entries; // beside the list's rows
    std::vector<std::pair<QLineEdit*, QString worker::Target::*>> m_fields;
    Background m_disk;
    QListWidget* m_list;
    QLineEdit* m_managers = nullptr;
    QLineEdit* m_port = nullptr;
    QCheckBox* m_sudo = nullptr;
    Banner* m_remark;
    bool m_showing = false;
};

} // namespace heddle::ui
