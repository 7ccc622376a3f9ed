// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/compare/page.h"

#include "present/words.h"
#include "ui/widgets/theme.h"
#include "worker/snapshotjobs.h"

namespace heddle::ui {

using present::Area;
using present::ComparisonPtr;
using present::Difference;

ComparePage::ComparePage(Context& context)
    : Page(context), m_headline(theme::heading(tr("What has changed?"), 1.5)),
      m_choose(new QPushButton(tr("Compare &With…"))), m_again(new QPushButton(tr("Compare &Again"))),
      m_sides(new QWidget), m_progress(new LaneProgress), m_gaps(new Banner), m_areas(new QTabBar),
      m_table(new TableView(context, "differences", tr("Differences")))
{
    m_headline->setObjectName("compareHeadline");
    m_again->setObjectName("compareAgain");
    m_progress->setObjectName("comparing");
    m_gaps->setObjectName("compareGaps");
    m_areas->setObjectName("areas");
    m_areas->setAccessibleName(tr("Kinds of difference"));
    m_areas->setDocumentMode(true);
    m_areas->setExpanding(false);
    for (std::size_t i = 0; i <= present::allAreas.size(); ++i)
        m_areas->addTab({});
    m_table->setSelectsSubjects(false);
    m_table->setEmptyMessage(tr("Compare this fabric with a snapshot, or with saved output of ibnetdiscover, to see "
                                "which nodes, cables, members, lanes and groups differ.\n\nFabric ▸ Save Snapshot "
                                "keeps the fabric as it is now."));
    m_progress->addButton(tr("Cancel"), [this] {
        m_job.cancel();
        m_progress->clear();
        showArea();
    });

    auto* top = new QHBoxLayout;
    top->addWidget(m_headline, 1);
    top->addWidget(m_again);
    top->addWidget(m_choose);
    auto* sides = new QHBoxLayout(m_sides);
    sides->setContentsMargins(0, 0, 0, 6);
    sides->setSpacing(24);
    sides->addLayout(makeSide(tr("Before"), m_before));
    sides->addWidget(theme::heading(QStringLiteral("→"), 1.5));
    sides->addLayout(makeSide(tr("After"), m_after));
    sides->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    for (QWidget* part : std::initializer_list<QWidget*>{m_sides, m_progress, m_areas, m_gaps})
        layout->addWidget(part);
    layout->addWidget(m_table, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_again, m_sides, m_areas})
        part->hide();

    connect(m_choose, &QPushButton::clicked, this, &ComparePage::choose);
    connect(m_again, &QPushButton::clicked, this, [this] { compareWith(m_shownPath); });
    connect(m_areas, &QTabBar::currentChanged, this, &ComparePage::showArea);
    connect(m_table, &TableView::currentChanged, this, &ComparePage::inspect);
    connect(m_table, &TableView::activated, this, &ComparePage::follow);
}

QLayout* ComparePage::makeSide(const QString& caption, Side& side)
{
    side = {theme::heading({}), theme::quietLabel()};
    QLabel* title = theme::quietLabel(caption);
    auto* column = new QVBoxLayout;
    column->setSpacing(1);
    for (QLabel* label : {title, side.name, side.time}) {
        label->setWordWrap(false);
        column->addWidget(label);
    }
    return column;
}

void ComparePage::refresh()
{
    m_choose->setEnabled(!snapshot()->topology->nodes().empty());
}

void ComparePage::choose()
{
    chooseSnapshot(this, tr("Compare With"), QFileDialog::AcceptOpen,
                   [this](const QString& path) { compareWith(path); });
}

void ComparePage::compareWith(const QString& path)
{
    m_path = path;
    m_progress->start(tr("Comparing with %1.").arg(QFileInfo(path).fileName()));
    m_job = worker::compareWith(context().worker(), path, [this](const Result<worker::Compared>& result) {
        m_progress->clear();
        if (result) {
            m_shownPath = m_path;
            m_fileFirst = result->fileFirst;
        }
        // The lanes take longest, so the rest is shown while they are read.
        if (result && result->lanesWanted)
            m_job = worker::compareLanes(context().worker(), result->comparison,
                                         m_progress->start(tr("Comparing the lanes.")),
                                         [this](const Result<ComparisonPtr>& whole) {
                                             m_progress->clear();
                                             adopt(whole);
                                         });
        adopt(result.map([](const worker::Compared& compared) { return compared.comparison; }));
    });
}

void ComparePage::adopt(const Result<ComparisonPtr>& result)
{
    if (result) {
        // A large comparison takes a while to free.
        context().worker().post([old = std::exchange(m_comparison, *result)](worker::Monitor&) {});
        showSides();
    } else {
        context().say(Severity::Error, present::sentence(result.error()));
    }
    showArea();
}

void ComparePage::showSides()
{
    const worker::Target& target = context().worker().target();
    const bool live = target.kind != worker::Target::Kind::File;
    const QString own = live ? tr("The live fabric") : QFileInfo(target.file).fileName();
    const QString other = QFileInfo(m_shownPath).fileName();
    const auto show = [](const Side& side, const QString& name, const Snapshot& of) {
        side.name->setText(side.name->fontMetrics().elidedText(present::printable(name), Qt::ElideMiddle, 320));
        side.time->setText(of.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"));
    };
    show(m_before, m_fileFirst ? other : own, *m_comparison->before);
    show(m_after, m_fileFirst ? own : other, *m_comparison->after);
    m_again->setVisible(live);
    m_sides->show();
    m_areas->show();
}

std::optional<Area> ComparePage::area() const
{
    return m_areas->currentIndex() > 0 ? std::optional(present::allAreas.at(m_areas->currentIndex() - 1))
                                       : std::nullopt;
}

void ComparePage::showArea()
{
    if (!m_comparison)
        return;
    const present::Comparison& all = *m_comparison;
    const bool reading = !m_progress->text().isEmpty() && !all.of(Area::Lanes).compared;
    const auto labelled = [](const QString& name, const QString& count) { return name + "  " + count; };
    m_headline->setText(present::headline(all));
    m_areas->setTabText(0, labelled(tr("All"), locale().toString(std::ssize(all.differences))));
    for (int tab = 1; const Area each : present::allAreas) {
        const QString count = all.of(each).compared            ? locale().toString(std::ssize(all.in(each)))
                              : reading && each == Area::Lanes ? QStringLiteral("…")
                                                               : QStringLiteral("?");
        m_areas->setTabToolTip(tab, theme::plainTip(all.of(each).gap));
        m_areas->setTabText(tab++, labelled(present::word(each), count));
    }
    QStringList gaps = present::gapsOf(all, area());
    if (reading)
        gaps.removeAll(all.of(Area::Lanes).gap);
    m_gaps->setMessage(all.unrelated ? Severity::Warning : Severity::Info, gaps.join(u' '));
    m_table->setEmptyMessage(area() && !all.of(*area()).compared ? tr("These have not been compared.")
                                                                 : tr("Nothing that was compared differs."));
    m_table->setTable(present::differenceTable(m_comparison, area()));
}

const Difference* ComparePage::current() const
{
    const auto row = m_table->currentRow();
    if (!row)
        return nullptr;
    // The table on view may still be that of the comparison before.
    const quint64 index = m_table->table().key(*row);
    const Difference* found = index < m_comparison->differences.size() ? &m_comparison->differences[index] : nullptr;
    return found && found->subject == m_table->currentSubject() ? found : nullptr;
}

void ComparePage::inspect()
{
    if (const Difference* difference = current())
        context().select(difference->subject, [comparison = m_comparison, difference](const Snapshot&) {
            return present::detailsOf(*comparison, *difference);
        });
}

void ComparePage::follow()
{
    const Difference* difference = current();
    if (!difference)
        return;
    // Of a cable whose host is gone, the switch's end is still there.
    Subject subject = difference->subject;
    const auto* port = std::get_if<PortRef>(&subject);
    if (port && !snapshot()->topology->port(*port) && !difference->ports.empty())
        subject = difference->ports.front();
    if (port && !snapshot()->topology->port(*port))
        return context().say(Severity::Info, tr("%1 is not on this fabric.").arg(difference->name));
    context().open(subject, difference->area == Area::Lanes ? "lanes" : QString());
}

PageInfo comparePage()
{
    return {ComparePage::tr("Compare"), "M12 3v18M8.5 6H4v12h4.5M15.5 6H20v12h-4.5M16 12h4",
            [](Context& context) { return new ComparePage(context); }};
}

} // namespace heddle::ui
