// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/labmenu.h"

#include "fabric/counters.h"
#include "fabric/text.h"
#include "present/words.h"
#include "ui/widgets/porteditor.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace heddle::ui {

using Kind = worker::LabAction::Kind;

LabMenu::LabMenu(Context& context, QWidget* parent) : QMenu(tr("&Lab"), parent), m_context(context)
{
    setObjectName("labMenu");
    const auto add = [this](Kind kind, const QString& label) {
        addAction(label, this, [this, kind, label] { ask(kind, QString(label).remove(u'&').remove(u'…')); });
    };
    add(Kind::Unplug, tr("&Unplug…"));
    add(Kind::Replug, tr("&Replug…"));
    add(Kind::Flap, tr("&Flap a Link…"));
    addSeparator();
    add(Kind::Join, tr("&Join a Group…"));
    add(Kind::Leave, tr("&Leave a Group…"));
    addSeparator();
    add(Kind::Errors, tr("Plant &Errors…"));
    add(Kind::Load, tr("L&oad a Link…"));
    addAction(tr("Start &Traffic Everywhere"), this, [this] { act({Kind::Traffic}); });
    addAction(tr("&Stop That Traffic"), this, [this] { act({Kind::Calm}); });
    addSeparator();
    addAction(tr("Restart the &Manager"), this, [this] { act({Kind::RestartManager}); });
}

void LabMenu::ask(Kind kind, const QString& title)
{
    auto* dialog = new QDialog(parentWidget());
    dialog->setObjectName("labDialog");
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(400);
    auto* form = new QFormLayout(dialog);
    QLineEdit* node = kind == Kind::Replug ? new QLineEdit(m_unplugged.node) : new PortEditor(m_context);
    auto* port = new QSpinBox;
    auto* group = new QComboBox;
    auto* state = new QComboBox;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(title);
    port->setRange(0, 254);
    const bool plants = kind == Kind::Errors || kind == Kind::Load;
    port->setSpecialValueText(plants ? tr("Its first cable") : tr("Every cable"));
    port->setValue(kind == Kind::Replug ? m_unplugged.port : 0);
    if (const auto* chosen = std::get_if<PortRef>(&m_context.selection()); chosen && kind != Kind::Replug) {
        static_cast<PortEditor*>(node)->setPort(*chosen);
        const Node* owner = m_context.snapshot()->topology->node(chosen->node);
        port->setValue(owner && owner->isSwitch() ? chosen->port : 0);
    }
    group->setEditable(true);
    for (const Group& each : *m_context.snapshot()->groups)
        group->addItem(text(each.mgid));
    if (const auto* chosen = std::get_if<Gid>(&m_context.selection()))
        group->setCurrentText(text(*chosen));
    state->addItems({tr("Full member"), tr("Non-member"), tr("Send-only"), tr("Send-only full member")});

    auto* counter = new QComboBox;
    const FabricType type = m_context.snapshot()->type;
    for (const Counter each : allCounters) {
        if (each <= Counter::Wait && existsOn(each, type))
            counter->addItem(counterName(each, type));
    }
    auto* value = new QSpinBox;
    auto* rate = new QSpinBox;
    value->setRange(0, std::numeric_limits<int>::max());
    value->setValue(10);
    rate->setRange(0, kind == Kind::Load ? 3200 : std::numeric_limits<int>::max());
    rate->setValue(kind == Kind::Load ? 30 : 2);
    rate->setSuffix(kind == Kind::Load ? tr(" Gb/s") : tr(" a second"));

    const bool aboutGroup = kind == Kind::Join || kind == Kind::Leave;
    form->addRow(tr("&Node:"), node);
    form->addRow(tr("&Port:"), port);
    form->addRow(tr("&MGID:"), group);
    form->addRow(tr("&As:"), state);
    form->addRow(tr("&Counter:"), counter);
    form->addRow(tr("&Value:"), value);
    form->addRow(kind == Kind::Load ? tr("&Sending:") : tr("&Grows by:"), rate);
    form->addRow(buttons);
    form->setRowVisible(counter, kind == Kind::Errors);
    form->setRowVisible(value, kind == Kind::Errors);
    form->setRowVisible(rate, plants);
    form->setRowVisible(port, !aboutGroup);
    form->setRowVisible(group, aboutGroup);
    form->setRowVisible(state, aboutGroup);
    node->selectAll();
    node->setFocus();

    const auto mgid = [group] { return parseGid(group->currentText().trimmed().toStdString()).value_or(Gid()); };
    const auto check = [=] {
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!node->text().trimmed().isEmpty() && (!aboutGroup || mgid().isMulticast()));
    };
    check();
    connect(node, &QLineEdit::textChanged, dialog, check);
    connect(group, &QComboBox::currentTextChanged, dialog, check);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        // The lab knows a node by its GUID or description, not by an alias.
        const auto* editor = qobject_cast<PortEditor*>(node);
        const Node* known = editor ? m_context.snapshot()->topology->node(editor->port().node) : nullptr;
        const bool plain = !known || known->description.section(u' ', 0, 0) == known->name;
        act({kind, plain ? node->text().trimmed() : text(known->guid), port->value(), aboutGroup ? mgid() : Gid(),
             1 << state->currentIndex(), counter->currentText(), static_cast<quint64>(value->value()),
             rate->value() * (kind == Kind::Load ? 1e9 / 8 : 1)});
    });
    dialog->open();
}

void LabMenu::act(const worker::LabAction& action)
{
    if (action.kind == Kind::Unplug)
        m_unplugged = action;
    m_jobs.remove_if([](const worker::Job& job) { return !job.isRunning(); });
    m_jobs.push_back(worker::actOnLab(m_context.worker(), action, [this](const Result<>& outcome) {
        if (!outcome)
            m_context.say(Severity::Error, present::sentence(outcome.error()));
    }));
}

} // namespace heddle::ui
