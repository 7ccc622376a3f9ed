// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/liveview.h"

#include "present/fabrictables.h"
#include "present/words.h"

#include <QSplitter>

namespace heddle::ui {

LiveView::LiveView(Context& context)
    : m_context(context), m_shown(context.snapshot()), m_unread(new Banner),
      m_vfabrics(new TableView(context, "vfabrics", tr("Virtual fabrics"))),
      m_members(new TableView(context, "members", tr("Members")))
{
    m_members->sortBy(0);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_vfabrics);
    splitter->addWidget(m_members);
    splitter->setSizes({230, 300});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_unread);
    layout->addWidget(splitter, 1);
    connect(m_vfabrics, &TableView::currentChanged, this, &LiveView::showMembers);
}

void LiveView::refresh()
{
    m_shown = m_context.snapshot();
    m_unread->setMessage(Severity::Warning, present::unreadPorts(*m_shown));
    m_vfabrics->setEmptyMessage(m_shown->source == Snapshot::Source::File ? tr("A topology file holds no P_Keys.")
                                : m_shown->keysRead                       ? tr("No port's P_Keys could be read.")
                                                                          : tr("Reading the ports' P_Keys…"));
    m_vfabrics->setTable(present::vfabricTable(m_shown, m_shown->vfabrics));
    if (!m_vfabrics->currentRow() && m_context.selection() == Subject())
        m_vfabrics->selectFirstRow();
    showMembers();
}

bool LiveView::reveal(const Subject& subject)
{
    return m_vfabrics->reveal(subject) || m_members->reveal(subject);
}

void LiveView::showMembers()
{
    const auto row = m_vfabrics->currentRow();
    const VFabric* chosen = row && *row < m_shown->vfabrics->size() ? &m_shown->vfabrics->at(*row) : nullptr;
    m_members->setTitle(chosen ? tr("Members of %1").arg(present::nameOf(*chosen)) : tr("Members"));
    m_members->setEmptyMessage(chosen ? tr("No port that was read holds this P_Key.")
                                      : tr("Choose a vFabric to see its members."));
    m_members->setTable(present::memberTable(m_shown, chosen ? *chosen : VFabric()));
}

} // namespace heddle::ui
