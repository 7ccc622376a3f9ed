// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/profilepane.h"

#include "present/words.h"
#include "ui/shell/formparts.h"
#include "ui/widgets/theme.h"
#include "worker/profiles.h"

#include <QIntValidator>
#include <QMessageBox>
#include <QScopedValueRollback>

namespace heddle::ui {

using worker::Target;

ProfilePane::ProfilePane(const Target& current) : m_list(new QListWidget), m_remark(new Banner)
{
    m_list->setAccessibleName(tr("Profiles"));
    m_list->setMaximumWidth(200);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_remark->setObjectName("profileRemark");
    auto* fresh = new QPushButton(tr("N&ew"));
    auto* drop = new QPushButton(tr("&Remove"));
    auto* keep = new QPushButton(tr("Sa&ve"));
    auto* open = new QPushButton(tr("&Connect"));
    open->setObjectName("connect");
    auto* grid = new QGridLayout(this);
    auto* listButtons = new QHBoxLayout;
    listButtons->addWidget(fresh);
    listButtons->addWidget(drop);
    grid->addWidget(m_list, 0, 0, 3, 1);
    grid->addLayout(listButtons, 3, 0);
    grid->addLayout(makeForm(), 0, 1);
    grid->addWidget(m_remark, 2, 1);
    grid->addLayout(buttonRow({keep, open}), 3, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    grid->setSpacing(8);

    connect(m_list, &QListWidget::currentRowChanged, this, &ProfilePane::showEntry);
    connect(m_list, &QListWidget::itemActivated, open, &QPushButton::click);
    connect(fresh, &QPushButton::clicked, this, [this] {
        add({});
        m_fields.front().first->setFocus();
    });
    connect(drop, &QPushButton::clicked, this, &ProfilePane::remove);
    connect(keep, &QPushButton::clicked, this, [this] { save(false); });
    connect(open, &QPushButton::clicked, this, [this] { save(true); });

    setEnabled(false);
    m_disk.run(worker::readProfiles, [this, current](const Result<std::vector<Target>>& profiles) {
        setEnabled(true);
        for (const Target& target : profiles.value_or(std::vector<Target>()))
            add({target, target.profile});
        const bool any = !m_entries.empty();
        const auto same = std::ranges::find(m_entries, current.profile, &Entry::savedAs);
        if (same == m_entries.end() && (!any || current.kind == Target::Kind::Remote))
            add({current.kind == Target::Kind::Remote ? current : Target()});
        else
            m_list->setCurrentRow(same == m_entries.end() ? 0 : static_cast<int>(same - m_entries.begin()));
        if (!profiles)
            m_remark->setMessage(Severity::Error, present::sentence(profiles.error()));
        emit loaded(any);
    });
}

QLayout* ProfilePane::makeForm()
{
    auto* form = new QFormLayout;
    const auto bind = [this](QLineEdit* field, QString Target::* member, const char* name) {
        field->setObjectName(name);
        m_fields.emplace_back(field, member);
        connect(field, &QLineEdit::textChanged, this, &ProfilePane::takeEdits);
    };
    form->addRow(theme::quietLabel(tr("Heddle runs heddle-agent on a host with a port, through your own ssh and its "
                                      "keys. It stores no password.")));
    bind(addTextRow(form, tr("&Host:"), tr("As for ssh, such as admin@mgmt01")), &Target::host, "host");
    m_sudo = new QCheckBox(tr("Use s&udo there"));
    form->addRow(QString(), m_sudo);
    m_managers = addTextRow(form, tr("Mana&gers run on:"), tr("Hosts of the master and each standby, if others"));
    m_managers->setObjectName("managerHosts");
    bind(addTextRow(form, tr("Profile &name:"), tr("The same as the host")), &Target::profile, "profileName");
    form->addItem(new QSpacerItem(0, 10));
    bind(addTextRow(form, tr("&Adapter:"), tr("The first that is active")), &Target::adapter, "adapter");
    m_port = addTextRow(form, tr("&Port:"), tr("The first that is active"));
    m_port->setValidator(new QIntValidator(1, 254, m_port));
    bind(addTextRow(form, tr("Agen&t:"), tr("Its path, if it is not on the PATH")), &Target::agent, "agent");
    const QString hint = tr("On this machine; only if the manager's files are closed");
    bind(addFileRow(form, tr("&SA key file:"), hint), &Target::saKeyFile, "saKeyFile");
    bind(addFileRow(form, tr("M_&Key file:"), hint), &Target::mKeyFile, "mKeyFile");
    connect(m_managers, &QLineEdit::textChanged, this, &ProfilePane::takeEdits);
    connect(m_port, &QLineEdit::textChanged, this, &ProfilePane::takeEdits);
    connect(m_sudo, &QCheckBox::toggled, this, &ProfilePane::takeEdits);
    return form;
}

ProfilePane::Entry* ProfilePane::current()
{
    const int row = m_list->currentRow();
    return row < 0 || row >= std::ssize(m_entries) ? nullptr : &m_entries[row];
}

void ProfilePane::add(const Entry& entry)
{
    m_entries.push_back(entry);
    m_list->addItem(QString());
    m_list->setCurrentRow(m_list->count() - 1);
    takeEdits();
}

void ProfilePane::showEntry()
{
    const QScopedValueRollback showing(m_showing, true);
    const Target target = current() ? current()->target : Target();
    for (const auto& [field, member] : m_fields)
        field->setText(target.*member);
    m_managers->setText(target.managerHosts.join(", "));
    m_port->setText(target.port ? QString::number(target.port) : QString());
    m_sudo->setChecked(target.sudo);
    m_remark->clear();
}

void ProfilePane::takeEdits()
{
    if (m_showing || !current())
        return;
    Target& target = current()->target;
    for (const auto& [field, member] : m_fields)
        target.*member = field->text().trimmed();
    target.managerHosts = m_managers->text().replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
    target.port = m_port->text().toInt();
    target.sudo = m_sudo->isChecked();
    // Without a host, the port is this machine's and only the managers are elsewhere.
    target.kind = target.host.isEmpty() && !target.managerHosts.isEmpty() ? Target::Kind::Port : Target::Kind::Remote;
    const QString name = target.profile.isEmpty() ? target.host : target.profile;
    m_list->currentItem()->setText(name.isEmpty() ? tr("New profile") : present::printable(name));
    m_remark->clear();
}

void ProfilePane::save(bool thenOpen)
{
    if (!current() || m_disk.isBusy())
        return;
    Target target = current()->target;
    if (target.profile.isEmpty())
        target.profile = target.host;
    const QString was = current()->savedAs;
    if (const Result<> good = worker::checkHosts(target); !good)
        return m_remark->setMessage(Severity::Error, present::sentence(good.error()));
    if (target.profile != was && !target.profile.isEmpty() &&
        std::ranges::count(m_entries, target.profile, &Entry::savedAs))
        return m_remark->setMessage(Severity::Error, tr("Another profile is named “%1”.").arg(target.profile));
    // One that is as it was opens even where nothing can be written.
    const auto write = [target, was] {
        return worker::findProfile(was) == target ? Result<>() : worker::saveProfile(target, was);
    };
    m_disk.run(write, [this, target, thenOpen, row = m_list->currentRow()](const Result<>& saved) {
        if (!saved)
            return m_remark->setMessage(Severity::Error, present::sentence(saved.error()));
        m_entries[row] = {target, target.profile};
        showEntry();
        m_remark->setMessage(Severity::Info, tr("Saved."));
        if (thenOpen)
            emit chosen(target);
    });
}

void ProfilePane::remove()
{
    if (!current() || m_disk.isBusy())
        return;
    const QString name = current()->savedAs;
    if (!name.isEmpty()) {
        QMessageBox question(QMessageBox::Question, tr("Remove a Profile"), tr("Remove the profile “%1”?").arg(name),
                             QMessageBox::Yes | QMessageBox::No, this);
        question.setTextFormat(Qt::PlainText);
        if (question.exec() != QMessageBox::Yes)
            return;
    }
    const auto erase = [name] { return name.isEmpty() ? Result<>() : worker::removeProfile(name); };
    m_disk.run(erase, [this, row = m_list->currentRow()](const Result<>& removed) {
        if (!removed)
            return m_remark->setMessage(Severity::Error, present::sentence(removed.error()));
        m_entries.erase(m_entries.begin() + row);
        delete m_list->takeItem(row);
        m_entries.empty() ? add({}) : showEntry();
    });
}

} // namespace heddle::ui
