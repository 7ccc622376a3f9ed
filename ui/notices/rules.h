// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/noticehistory.h"
#include "ui/widgets/banner.h"

#include <QDBusConnection>
#include <QDialog>

class QDialogButtonBox;
class QGridLayout;

namespace heddle::ui {

class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(const std::vector<NoticeRule>& rules, QWidget* parent);

    std::vector<NoticeRule> rules() const;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void addRule(const NoticeRule& rule);
    void check();

    QGridLayout* m_grid;
    Banner* m_mistake;
    QDialogButtonBox* m_buttons;
    std::map<int, std::function<NoticeRule()>> m_readers; // by row of the grid
};

// Shows a notification in place of the one with the id `replaces`, and gives its id. Blocks.
Result<uint> notifyDesktop(const QDBusConnection& bus, Severity severity, const QString& message, uint replaces);

} // namespace heddle::ui
