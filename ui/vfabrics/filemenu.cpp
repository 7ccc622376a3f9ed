// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/filemenu.h"

#include "ui/widgets/tableview.h"
#include "ui/widgets/theme.h"

#include <QFileDialog>

namespace heddle::ui {

FileMenu::FileMenu(Draft& draft) : m_draft(draft)
{
    setObjectName("policyFiles");
    setText(tr("Policy Files"));
    setIcon(theme::icon("M4 6h6l2 2h8v11H4z"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setAutoRaise(true);
    setPopupMode(InstantPopup);
    auto* items = new QMenu(this);
    items->addAction(tr("&Open…"), this, &FileMenu::open);
    m_save = items->addAction(tr("&Save"), this, &FileMenu::save);
    m_saveAs = items->addAction(tr("Save &As…"), this, &FileMenu::saveAs);
    m_export = items->addAction(tr("&Export Patch…"), this, [this] { exportPatch(m_draft, *m_draft.plan(), this); });
    setMenu(items);
    connect(&draft, &Draft::changed, this, &FileMenu::offer);
    offer();
}

void FileMenu::offer()
{
    m_save->setEnabled(m_draft.isChanged() && !m_draft.isOutdated());
    m_saveAs->setEnabled(m_draft.site());
    m_export->setEnabled(m_draft.plan() && m_draft.isSettled());
}

void FileMenu::open()
{
    if (m_draft.isChanged())
        return m_draft.context().say(Severity::Info, tr("Save or discard the draft before you open other files."));
    auto* dialog = new QFileDialog(this, tr("Open Policy Files"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, &m_draft, &Draft::open);
    dialog->open();
}

void FileMenu::save()
{
    QStringList unplaced;
    std::map<QString, QString> destinations;
    for (const policy::File& file : m_draft.files().changedFrom(m_draft.site()->files)) {
        if (m_draft.site()->offline->isOpened(file.path))
            destinations[file.path] = file.path;
        else
            unplaced << file.path;
    }
    place(unplaced, destinations);
}

void FileMenu::saveAs()
{
    QStringList paths;
    for (const policy::File& file : m_draft.files().changedFrom(m_draft.site()->files))
        paths << file.path;
    place(paths.isEmpty() ? QStringList{m_draft.files().files.front().path} : paths, {});
}

void FileMenu::place(QStringList unplaced, std::map<QString, QString> destinations)
{
    if (unplaced.isEmpty())
        return m_draft.save(destinations);
    const QString path = unplaced.takeFirst();
    const QString name = path.section(u'/', -1);
    auto* dialog =
        new QFileDialog(this, tr("Save %1 As").arg(name), m_draft.site()->offline->isOpened(path) ? path : name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto next = [this, path, unplaced, destinations = std::move(destinations)](const QString& chosen) mutable {
        destinations[path] = chosen;
        place(unplaced, destinations);
    };
    connect(dialog, &QFileDialog::fileSelected, this, next, Qt::QueuedConnection);
    dialog->open();
}

void exportPatch(Draft& draft, const policy::Plan& plan, QWidget* parent)
{
    saveAs(draft.context(), parent, "vfabrics.patch", [diff = plan.diff] { return diff; });
}

} // namespace heddle::ui
