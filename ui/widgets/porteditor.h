// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/context.h"

#include <QLineEdit>

class QStringListModel;

namespace heddle::ui {

// A field for one node, by name, GUID or LID. It completes names, and says what is wrong as the user types.
class PortEditor : public QLineEdit {
    Q_OBJECT

public:
    explicit PortEditor(Context& context, QWidget* parent = nullptr);

    PortRef port() const { return m_port; } // null unless the text names one; a switch's is port 0
    void setPort(PortRef port);

signals:
    void portChanged();

private:
    void resolve();
    void suggest();

    Context& m_context;
    QStringListModel* m_suggestions;
    QAction* m_problem;
    PortRef m_port;
};

} // namespace heddle::ui
