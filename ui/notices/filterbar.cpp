// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/notices/filterbar.h"

#include "analysis/vfabrics.h"
#include "present/notices.h"
#include "present/words.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>

namespace heddle::ui {

NoticeFilterBar::NoticeFilterBar(Context& context)
    : m_context(context), m_words(new QLineEdit), m_hosts(new QLineEdit), m_traps(new QLineEdit),
      m_severity(new QComboBox), m_vfabric(new QComboBox), m_period(new QComboBox)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    m_typing.setSingleShot(true);
    m_typing.setInterval(200);
    connect(&m_typing, &QTimer::timeout, this, &NoticeFilterBar::changed);
    const auto addField = [&](QLineEdit* field, const char* name, const QString& title, const QString& tip, int share) {
        field->setObjectName(name);
        field->setPlaceholderText(title);
        field->setAccessibleName(title);
        field->setToolTip(theme::plainTip(tip));
        field->setClearButtonEnabled(true);
        field->setMaxLength(1 << 22); // a pasted list of hosts is never cut short unseen
        layout->addWidget(field, share);
        connect(field, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
        connect(field, &QLineEdit::returnPressed, this, &NoticeFilterBar::changed);
    };
    addField(m_words, "noticeWords", tr("Search"), tr("Words in the notice or its note"), 5);
    addField(m_hosts, "noticeHosts", tr("Hosts"), tr("Hosts or switches, such as gpu[001-016] leaf*"), 4);
    addField(m_traps, "noticeTraps", tr("Traps"), tr("Numbers, such as 64-67, 128"), 2);
    m_words->addAction(theme::icon(theme::glyph::search), QLineEdit::LeadingPosition);
    setFocusProxy(m_words);

    m_severity->addItems({tr("Any severity"), tr("Warning or error"), tr("Errors only")});
    m_vfabric->addItem(tr("Any vFabric"), 0);
    m_vfabric->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_vfabric->setMinimumContentsLength(9);
    m_period->addItem(tr("Any time"), 0);
    m_period->addItem(tr("Last 10 min"), 10);
    m_period->addItem(tr("Last hour"), 60);
    m_period->addItem(tr("Last 24 hours"), 24 * 60);
    m_period->addItem(tr("Last 7 days"), 7 * 24 * 60);
    const auto addBox = [&](QComboBox* box, const char* name, const QString& title) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        layout->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &NoticeFilterBar::changed);
    };
    addBox(m_severity, "noticeSeverity", tr("Severity"));
    addBox(m_vfabric, "noticeVFabric", tr("Virtual fabric"));
    addBox(m_period, "noticePeriod", tr("Time"));
}

void NoticeFilterBar::refresh()
{
    // One that is gone stays on offer, as its notices do.
    for (const VFabric& vfabric : *m_context.snapshot()->vfabrics) {
        const QString name = present::printable(present::nameOf(vfabric));
        if (const int index = m_vfabric->findData(int{vfabric.pkey.value}); index < 0)
            m_vfabric->addItem(name, int{vfabric.pkey.value});
        else if (m_vfabric->itemText(index) != name)
            m_vfabric->setItemText(index, name);
    }
}

TimeRange NoticeFilterBar::period() const
{
    const qint64 minutes = m_period->currentData().toLongLong();
    return {minutes ? QDateTime::currentMSecsSinceEpoch() - minutes * 60'000 : 0};
}

Result<NoticeFilter> NoticeFilterBar::filter() const
{
    auto filter = present::parseNoticeFilter(m_traps->text(), m_hosts->text(), m_words->text());
    if (!filter)
        return filter;
    filter->severity = static_cast<Severity>(m_severity->currentIndex());
    filter->time = period();
    filter->vfabric = PKey(m_vfabric->currentData().toUInt());
    const Snapshot& snapshot = *m_context.snapshot();
    if (const VFabric* vfabric = analysis::findVFabric(snapshot, filter->vfabric)) {
        for (const Member& member : vfabric->members) {
            if (const PortView view = snapshot.topology->portByGuid(member.port))
                filter->members.push_back(view.node->guid);
        }
    }
    return filter;
}

void NoticeFilterBar::setHosts(const QStringList& names)
{
    // A managed switch's name has a semicolon, which would part it in two.
    static const QRegularExpression syntax(R"([,;\[\]*])");
    QStringList hosts;
    for (const QString& name : names)
        hosts << name.section(u' ', 0, 0).replace(syntax, "?");
    m_hosts->setText(hosts.join(u' '));
}

void NoticeFilterBar::setTraps(const QString& traps)
{
    m_traps->setText(traps);
}

void NoticeFilterBar::clear()
{
    for (QLineEdit* field : {m_words, m_hosts, m_traps})
        field->clear();
    for (QComboBox* box : {m_severity, m_vfabric, m_period})
        box->setCurrentIndex(0);
    emit changed();
}

} // namespace heddle::ui
