// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/context.h"

namespace heddle::ui {

Context::Context(const worker::Target& target) : m_worker(target), m_editing(target.kind == worker::Target::Kind::Lab)
{
}

void Context::select(const Subject& subject, Describe describe)
{
    m_selection = subject;
    m_describe = std::move(describe);
    emit selectionChanged();
}

std::function<present::Details()> Context::describer() const
{
    return [describe = m_describe, now = snapshot(), subject = m_selection] {
        return describe ? describe(*now) : present::detailsOf(*now, subject);
    };
}

void Context::open(const Subject& subject, const QString& page)
{
    emit opening(subject, page);
}

void Context::setEditing(bool on)
{
    if (std::exchange(m_editing, on) != on)
        emit editingChanged();
}

void Context::proposeEdit(const policy::Edit& edit)
{
    open({}, "vfabrics");
    emit editProposed(edit);
}

void Context::setFindings(const QString& source, std::vector<Finding> findings)
{
    if (m_findings.contains(source) && m_findings[source] == findings)
        return;
    m_findings[source] = std::move(findings);
    emit findingsChanged();
}

} // namespace heddle::ui
