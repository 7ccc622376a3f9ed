// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/context.h"
#include "worker/lanejobs.h"

#include <QFileDialog>
#include <QProgressBar>
#include <QTimer>

namespace heddle::ui {

// Asks for a snapshot's file without blocking, starting in the folder that was last used.
void chooseSnapshot(QWidget* parent, const QString& title, QFileDialog::AcceptMode mode,
                    const std::function<void(const QString&)>& chosen);

// Shows how far the reading of a fabric's lane tables has got.
class LaneProgress : public Banner {
    Q_OBJECT

public:
    LaneProgress();

    // The worker's thread counts in what this returns. clear() ends it.
    std::shared_ptr<worker::AuditProgress> start(const QString& activity);

private:
    void showCount();

    QProgressBar* m_bar;
    QTimer m_clock;
    QString m_activity;
    std::shared_ptr<worker::AuditProgress> m_progress;
};

// Saves a snapshot, and is on view while it does.
class SnapshotSaver : public LaneProgress {
    Q_OBJECT

public:
    explicit SnapshotSaver(Context& context);

    void choose();
    bool isSaving() const { return m_job.isRunning(); }

private:
    void save(const QString& path, bool lanes);

    Context& m_context;
    QPushButton* m_skip;
    QString m_path;
    worker::Job m_job;
};

} // namespace heddle::ui
