// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/porteditor.h"

#include "fabric/hostlist.h"
#include "present/words.h"
#include "ui/widgets/theme.h"

#include <QCompleter>
#include <QStringListModel>

namespace heddle::ui {

PortEditor::PortEditor(Context& context, QWidget* parent)
    : QLineEdit(parent), m_context(context), m_suggestions(new QStringListModel(this)),
      m_problem(addAction(theme::icon(Severity::Warning), TrailingPosition))
{
    setPlaceholderText(tr("Name, GUID or LID"));
    m_problem->setVisible(false);
    auto* completer = new QCompleter(m_suggestions, this);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    setCompleter(completer);
    connect(this, &QLineEdit::textEdited, this, &PortEditor::suggest);
    connect(this, &QLineEdit::textChanged, this, &PortEditor::resolve);
    connect(&context.worker(), &worker::Worker::snapshotChanged, this, [this] {
        if (!m_port && !text().isEmpty())
            resolve();
    });
}

void PortEditor::setPort(PortRef port)
{
    const Node* node = m_context.snapshot()->topology->node(port.node);
    const Port* named = node ? node->port(port.port) : nullptr;
    // A name stands for a node's first port, so its other ports go by their LIDs.
    const bool later =
        named && named->lid && findPort(*m_context.snapshot()->topology, node->name).value_or(PortView()).port != named;
    setText(!node ? QString() : later ? QString::number(named->lid.value) : node->name);
}

void PortEditor::resolve()
{
    const auto found = text().trimmed().isEmpty() ? PortView() : findPort(*m_context.snapshot()->topology, text());
    m_problem->setVisible(!found);
    setToolTip(found ? QString() : theme::plainTip(present::sentence(found.error())));
    m_problem->setToolTip(toolTip());
    const PortRef now = found && *found ? found->ref() : PortRef();
    if (std::exchange(m_port, now) != now)
        emit portChanged();
}

void PortEditor::suggest()
{
    QStringList names;
    const QString typed = text().trimmed();
    for (const Node& node : m_context.snapshot()->topology->nodes()) {
        if (names.size() < 50 && !typed.isEmpty() && !node.isAggregationNode() &&
            node.name.contains(typed, Qt::CaseInsensitive))
            names << node.name;
    }
    std::sort(names.begin(), names.end(), [](const QString& a, const QString& b) { return compareNames(a, b) < 0; });
    m_suggestions->setStringList(names == QStringList{typed} ? QStringList() : names);
}

} // namespace heddle::ui
