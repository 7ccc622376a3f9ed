// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/compare/saving.h"

#include "present/words.h"
#include "worker/snapshotjobs.h"

#include <QSettings>

namespace heddle::ui {

void chooseSnapshot(QWidget* parent, const QString& title, QFileDialog::AcceptMode mode,
                    const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QFileDialog(parent->window(), title, QSettings().value("snapshotFolder").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    if (mode == QFileDialog::AcceptSave) {
        dialog->setNameFilter(SnapshotSaver::tr("Snapshots (*.heddle)"));
        dialog->setDefaultSuffix("heddle");
        dialog->selectFile(QDateTime::currentDateTime().toString(u"'fabric-'yyyy-MM-dd-HHmm'.heddle'"));
    } else {
        dialog->setFileMode(QFileDialog::ExistingFile);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [chosen](const QString& path) {
        QSettings().setValue("snapshotFolder", QFileInfo(path).path());
        chosen(path);
    });
    dialog->open();
}

LaneProgress::LaneProgress() : m_bar(new QProgressBar)
{
    m_bar->setFixedSize(140, 8);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    layout()->addWidget(m_bar);
    m_clock.callOnTimeout(this, [this] { text().isEmpty() ? m_clock.stop() : showCount(); });
}

std::shared_ptr<worker::AuditProgress> LaneProgress::start(const QString& activity)
{
    m_activity = activity;
    m_progress = std::make_shared<worker::AuditProgress>();
    m_clock.start(200);
    showCount();
    return m_progress;
}

void LaneProgress::showCount()
{
    const auto done = static_cast<int>(m_progress->done);
    const auto total = static_cast<int>(m_progress->total);
    const bool counting = done < total;
    m_bar->setRange(0, counting ? total : 0);
    m_bar->setValue(done);
    setMessage(Severity::Info,
               counting ? m_activity + u' ' + tr("Lane tables: %L1 of %L2 ports.").arg(done).arg(total) : m_activity);
}

SnapshotSaver::SnapshotSaver(Context& context)
    : m_context(context), m_skip(addButton(tr("Skip the Lanes"), [this] { save(m_path, false); }))
{
    setObjectName("saving");
    m_skip->setToolTip(tr("Saves the rest at once. The lanes are then unknown in this snapshot."));
    addButton(tr("Cancel"), [this] {
        m_job.cancel();
        clear();
    })->setObjectName("cancelSaving");
}

void SnapshotSaver::choose()
{
    chooseSnapshot(this, tr("Save a Snapshot"), QFileDialog::AcceptSave,
                   [this](const QString& path) { save(path, true); });
}

void SnapshotSaver::save(const QString& path, bool lanes)
{
    m_path = path;
    m_skip->setVisible(lanes && m_context.snapshot()->source != Snapshot::Source::File);
    const worker::CaptureRequest request{.lanes = lanes ? std::optional(LaneSource::Auto) : std::nullopt,
                                         .progress = start(tr("Saving %1.").arg(QFileInfo(path).fileName()))};
    m_job = worker::saveSnapshot(m_context.worker(), path, request, [this](const Result<SnapshotPtr>& saved) {
        clear();
        if (!saved)
            return m_context.say(Severity::Error, present::sentence(saved.error()));
        const QStringList gaps = worker::gapsOf(**saved);
        m_context.say(gaps.isEmpty() ? Severity::Info : Severity::Warning,
                      (QStringList(tr("Saved %1.").arg(m_path)) + gaps).join(u' '));
    });
}

} // namespace heddle::ui
