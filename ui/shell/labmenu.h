// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/context.h"
#include "worker/labjobs.h"

#include <QMenu>

namespace heddle::ui {

// Makes things happen on a lab fabric, so that there is something to watch.
class LabMenu : public QMenu {
    Q_OBJECT

public:
    LabMenu(Context& context, QWidget* parent);

private:
    void ask(worker::LabAction::Kind kind, const QString& title);
    void act(const worker::LabAction& action);

    Context& m_context;
    std::list<worker::Job> m_jobs;
    worker::LabAction m_unplugged; // it is no longer on view to be chosen
};

} // namespace heddle::ui
