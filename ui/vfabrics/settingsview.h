// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/fieldform.h"
#include "ui/vfabrics/textpane.h"
#include "ui/widgets/banner.h"

#include <QTreeWidget>

namespace heddle::ui {

// Everything that the files define, the form of the chosen thing, and the text beside it.
class SettingsView : public DraftView {
    Q_OBJECT

public:
    explicit SettingsView(Draft& draft);

    void chooseVFabric(const QString& id);
    TextPane* textPane() const { return m_text; }

private:
    // A vFabric, a definition or the options.
    struct Entry {
        QString kind;
        QString id;

        bool operator==(const Entry&) const = default;
    };

    void refresh() override;
    void fillOutline();
    void choose(const Entry& entry, bool scroll);
    void showChosen(bool afresh, bool scroll);
    void showVFabric(const policy::ConfiguredVFabric& vfabric, bool afresh);
    void showGroups(const policy::ConfiguredVFabric& vfabric);
    void followCursor(const policy::Place& place);
    void change(const QString& key, const QVariant& value);
    void changeServices(const QStringList& lines);
    void submit(const policy::Edit& edit);
    void offerNew();
    void removeChosen();
    const policy::ConfiguredVFabric* chosenVFabric() const;
    const policy::Definition* chosenDefinition() const;

    Entry m_chosen;
    Entry m_shown;
    QStringList m_outlined; // what the outline was built from
    QStringList m_grouped;  // likewise, the list of groups
    bool m_scrollWanted = true;
    QTreeWidget* m_outline;
    QToolButton* m_new;
    QToolButton* m_delete;
    QLabel* m_title;
    QLabel* m_about;
    Banner* m_error;
    QWidget* m_sheet;
    FieldForm* m_form;
    QWidget* m_traffic;
    FieldForm* m_services;
    QTreeWidget* m_groups;
    QToolButton* m_removeGroup;
    TextPane* m_text;
};

} // namespace heddle::ui
