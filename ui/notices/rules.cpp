// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/notices/rules.h"

#include "fabric/text.h"
#include "present/notices.h"
#include "present/words.h"
#include "ui/widgets/focusorder.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDBusMessage>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace heddle::ui {
namespace {

constexpr int incidentChoice = 3; // after the severities

} // namespace

RulesDialog::RulesDialog(const std::vector<NoticeRule>& rules, QWidget* parent)
    : QDialog(parent), m_grid(new QGridLayout), m_mistake(new Banner),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel))
{
    setObjectName("rulesDialog");
    setWindowTitle(tr("Rules for Notices"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(820, 260);
    for (int column = 0; const QString& title : {tr("When"), tr("Traps"), tr("Hosts"), tr("Words"), tr("Tell")})
        m_grid->addWidget(theme::heading(title), 0, column++);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnStretch(2, 2);
    m_grid->setColumnStretch(3, 2);
    QPushButton* add = m_buttons->addButton(tr("&Add a Rule"), QDialogButtonBox::ResetRole);
    add->setObjectName("addRule");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(theme::quietLabel(tr("A rule fires once for each new row, however often the notice repeats.")));
    layout->addLayout(m_grid);
    layout->addStretch();
    layout->addWidget(m_mistake);
    layout->addWidget(m_buttons);
    for (const NoticeRule& rule : rules)
        addRule(rule);
    connect(add, &QPushButton::clicked, this, [this] { addRule({.desktop = true}); });
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

bool RulesDialog::focusNextPrevChild(bool next)
{
    return focusInReadingOrder(this, next);
}

void RulesDialog::addRule(const NoticeRule& rule)
{
    const int row = m_grid->rowCount();
    auto* when = new QComboBox;
    when->addItems({tr("Any notice"), tr("A warning or error"), tr("An error"), tr("A flap or dead switch")});
    when->setCurrentIndex(rule.incidents ? incidentChoice : static_cast<int>(rule.severity));
    when->setAccessibleName(tr("When"));
    const auto field = [this](const QString& text, const QString& name) {
        auto* edit = new QLineEdit(text);
        edit->setPlaceholderText(tr("any"));
        edit->setAccessibleName(name);
        connect(edit, &QLineEdit::textChanged, this, &RulesDialog::check);
        return edit;
    };
    QLineEdit* traps = field(rule.traps, tr("Traps"));
    QLineEdit* hosts = field(rule.hosts, tr("Hosts"));
    QLineEdit* words = field(rule.words, tr("Words"));
    auto* desktop = new QCheckBox(tr("Desktop"));
    auto* syslog = new QCheckBox(tr("Syslog"));
    desktop->setChecked(rule.desktop);
    syslog->setChecked(rule.syslog);
    auto* remove = new QToolButton;
    remove->setIcon(theme::icon(theme::glyph::remove));
    remove->setAutoRaise(true);
    remove->setText(tr("Remove this rule"));
    remove->setToolTip(remove->text());
    const QWidgetList widgets{when, traps, hosts, words, desktop, syslog, remove};
    for (int column = 0; QWidget* widget : widgets)
        m_grid->addWidget(widget, row, column++);
    m_readers[row] = [=] {
        const bool incidents = when->currentIndex() == incidentChoice;
        return NoticeRule{incidents ? Severity::Info : static_cast<Severity>(when->currentIndex()),
                          incidents,
                          traps->text(),
                          hosts->text(),
                          words->text(),
                          desktop->isChecked(),
                          syslog->isChecked()};
    };
    connect(remove, &QToolButton::clicked, this, [this, row, widgets] {
        m_readers.erase(row);
        for (QWidget* widget : widgets)
            widget->deleteLater();
        check();
    });
    when->setFocus();
    check();
}

std::vector<NoticeRule> RulesDialog::rules() const
{
    std::vector<NoticeRule> all;
    all.reserve(m_readers.size());
    for (const auto& [row, read] : m_readers)
        all.push_back(read());
    return all;
}

void RulesDialog::check()
{
    QString mistake;
    for (const NoticeRule& rule : rules()) {
        if (const auto filter = present::parseNoticeFilter(rule.traps, rule.hosts, rule.words); !filter)
            mistake = present::sentence(filter.error());
    }
    m_mistake->setMessage(Severity::Error, mistake);
    m_buttons->button(QDialogButtonBox::Save)->setEnabled(mistake.isEmpty());
}

Result<uint> notifyDesktop(const QDBusConnection& bus, Severity severity, const QString& message, uint replaces)
{
    const QString service = "org.freedesktop.Notifications";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    const uchar urgency = severity == Severity::Error ? 2 : 1;
    // The body may be read as markup.
    call << "Heddle" << replaces << "heddle" << RulesDialog::tr("Fabric notice") << message.toHtmlEscaped()
         << QStringList() << QVariantMap{{"urgency", QVariant::fromValue(urgency)}} << -1;
    const QDBusMessage reply = bus.call(call, QDBus::Block, 3000);
    if (reply.type() != QDBusMessage::ReplyMessage)
        return fail(reply.errorMessage());
    return reply.arguments().value(0).toUInt();
}

} // namespace heddle::ui
