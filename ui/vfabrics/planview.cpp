// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/planview.h"

#include "fabric/text.h"
#include "ui/vfabrics/applydialog.h"
#include "ui/vfabrics/rehearsaldialog.h"
#include "ui/widgets/theme.h"

#include <QSyntaxHighlighter>

namespace heddle::ui {
namespace {

using policy::PortChange;
using present::Cell;
using present::Table;

constexpr qsizetype mostDiffBytes = 128 << 10;
constexpr char chevronDown[] = "M6 9l6 6 6-6";
constexpr char chevronUp[] = "M6 15l6-6 6 6";

class DiffColours final : public QSyntaxHighlighter {
public:
    explicit DiffColours(QPlainTextEdit* view) : QSyntaxHighlighter(view->document())
    {
        view->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange)
            rehighlight();
        return false;
    }

    void highlightBlock(const QString& line) override
    {
        const bool header = line.startsWith(u"@@") || line.startsWith(u"+++ ") || line.startsWith(u"--- ");
        QTextCharFormat look;
        if (header) {
            look.setForeground(theme::colour(Cell::Tone::Quiet));
        } else if (line.startsWith(u'+') || line.startsWith(u'-')) {
            const QColor tint = theme::colour(line.startsWith(u'+') ? Cell::Tone::Good : Cell::Tone::Error);
            look.setForeground(tint);
            look.setBackground(theme::mix(QGuiApplication::palette().base().color(), tint, 0.1));
        }
        setFormat(0, static_cast<int>(line.size()), look);
    }
};

QString keysText(const KeyTable& table)
{
    QStringList keys;
    for (const PKey key : table)
        keys << (key.isValid() ? text(key).mid(2) : QStringLiteral("–"));
    return keys.join(u' ');
}

Cell differenceCell(const PortChange& change, const policy::Configuration& names)
{
    QStringList parts;
    std::set<PKey> keys;
    for (const KeyTable* table : {&change.before, &change.after}) {
        for (const PKey key : *table)
            keys.insert(key.base());
    }
    for (const PKey key : keys) {
        const Membership was = membershipIn(change.before, key);
        const Membership is = membershipIn(change.after, key);
        if (was != is)
            parts << (is == Membership::None ? PlanView::tr("not in %1")
                      : isFull(is)           ? PlanView::tr("full in %1")
                                             : PlanView::tr("limited in %1"))
                         .arg(names.find(key) ? vfabricName(*names.find(key)) : text(key));
    }
    if (change.index0Changes)
        parts.prepend(PlanView::tr("another key at index 0"));
    const QString words = parts.join(", ");
    return {words, {}, change.index0Changes ? Cell::Tone::Warning : Cell::Tone::Plain, words};
}

// What could hurt comes first.
std::vector<Note> effectsOf(const policy::Plan& plan, Draft& draft, bool links)
{
    std::vector<Note> notes;
    const auto addFindings = [&](bool minor) {
        for (const Finding& finding : plan.findings) {
            const bool standing = draft.isStanding(finding);
            if ((standing || (finding.severity == Severity::Info && finding.kind != policy::needsRestartKind)) != minor)
                continue;
            notes.push_back(noteOf(finding, links ? &draft : nullptr, plan.configuration.get()));
            if (standing) {
                notes.back().mark = Note::Mark::Info;
                notes.back().text = PlanView::tr("As before: %1").arg(notes.back().text);
            }
        }
    };
    const auto repeats = [&](const Finding& finding) { return plan.refusal.contains(finding.message); };
    if (!plan.canApply())
        notes.push_back(
            {Note::Mark::Error, std::ranges::any_of(plan.findings, repeats)
                                    ? PlanView::tr("This cannot be applied as it is (%1).").arg(plan.dialect)
                                    : plan.refusal});
    addFindings(false);
    for (const policy::VFabricChange& change : plan.vfabrics)
        notes.push_back({Note::Mark::Change, change.summary});
    for (const bool gained : {false, true}) {
        for (const policy::ReachChange& change : plan.reach) {
            if (change.gained == gained)
                notes.push_back({gained ? Note::Mark::Gain : Note::Mark::Loss, change.summary});
        }
    }
    if (plan.canApply() && !plan.pairsGained && !plan.pairsLost)
        notes.push_back({Note::Mark::Good, PlanView::tr("No host gains or loses a way to talk to another.")});
    if (plan.canApply())
        notes.push_back({Note::Mark::Good, PlanView::tr("%1 accepts these files.").arg(plan.dialect)});
    addFindings(true);
    return notes;
}

} // namespace

Table portChangeTable(const SnapshotPtr& snapshot, std::shared_ptr<const std::vector<PortChange>> ports,
                      const policy::ConfigurationPtr& names, Comparing comparing)
{
    const auto view = [snapshot](const PortChange& change) { return snapshot->topology->portByGuid(change.port); };
    // The difference, the keys before and the keys after.
    const QStringList titles =
        std::array<QStringList, 4>{
            {{PlanView::tr("Will be"), PlanView::tr("Live keys"), PlanView::tr("Planned")},
             {PlanView::tr("Should be"), PlanView::tr("Live keys"), PlanView::tr("Configured")},
             {PlanView::tr("Has become"), PlanView::tr("Keys before"), PlanView::tr("Keys after")},
             {PlanView::tr("Should be"), PlanView::tr("In the lab"), PlanView::tr("Planned")}}}
            .at(static_cast<std::size_t>(comparing));
    return present::TableOf<PortChange>(std::move(ports))
        .text(PlanView::tr("Port"),
              [snapshot](const PortChange& change) { return snapshot->topology->portName(change.port); })
        .text(titles[0], [names](const PortChange& change) { return differenceCell(change, *names); })
        .identifier(titles[1],
                    [](const PortChange& change) {
                        const QString keys = keysText(change.before);
                        if (!change.beforeRead)
                            return Cell{
                                keys, {}, Cell::Tone::Unseen, PlanView::tr("Not read; this is from the files.")};
                        return Cell{.text = keys, .tip = keys};
                    })
        .identifier(titles[2],
                    [](const PortChange& change) {
                        return Cell{.text = keysText(change.after), .tip = keysText(change.after)};
                    })
        .number(PlanView::tr("Slots used"),
                [view](const PortChange& change) {
                    const auto used = std::ranges::count_if(change.after, &PKey::isValid);
                    const int room = view(change) ? view(change).node->partitionCap : 0;
                    return Cell{room ? PlanView::tr("%1 of %2").arg(used).arg(room) : QString::number(used), used};
                })
        .subject([view](const PortChange& change) { return view(change) ? Subject(view(change).ref()) : Subject(); })
        .key([](const PortChange& change) { return change.port.value; });
}

QString planSummary(const policy::Plan& plan, const Draft& draft)
{
    if (!plan.canApply())
        return PlanView::tr("Cannot be applied");
    QStringList parts{plan.ports.empty()
                          ? PlanView::tr("No keys change")
                          : PlanView::tr("Changes %Ln port(s)", nullptr, static_cast<int>(plan.ports.size()))};
    if (const auto warnings = std::ranges::count_if(plan.findings, [&](const Finding& finding) {
            return finding.severity != Severity::Info && !draft.isStanding(finding) &&
                   finding.kind != policy::needsRestartKind;
        }))
        parts << PlanView::tr("%Ln warning(s)", nullptr, static_cast<int>(warnings));
    if (plan.needsRestart)
        parts << PlanView::tr("needs a restart");
    return parts.join(" · ");
}

PlanView::PlanView(Draft& draft, bool links)
    : m_draft(draft), m_links(links), m_tabs(plainTabs("planTabs", tr("Parts of the plan"))),
      m_effects(new NoteList("planEffects", tr("Effects"))), m_ports(new TableView(draft.context(), "planPorts", {})),
      m_diff(readOnlyText("planDiff", tr("Diff")))
{
    m_ports->sortBy(0);
    m_ports->setEmptyMessage(tr("No port's keys change."));
    m_ports->view()->setAccessibleName(tr("Ports that change"));
    new DiffColours(m_diff);
    m_tabs->setUsesScrollButtons(false);
    for (const QString& title : {tr("Effects"), tr("Ports"), tr("Diff")})
        m_tabs->addTab(title);
    addWidget(m_effects);
    addWidget(m_ports);
    addWidget(m_diff);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        setCurrentIndex(index);
        showCurrent();
    });
}

void PlanView::setPlan(const PlanPtr& plan)
{
    m_plan = plan;
    showCurrent();
}

// Only the tab on view, since a plan comes with each keystroke.
void PlanView::showCurrent()
{
    if (!m_plan)
        return;
    if (currentWidget() == m_effects)
        m_effects->setNotes(effectsOf(*m_plan, m_draft, m_links));
    else if (currentWidget() == m_diff)
        showDiff();
    else if (std::exchange(m_portsShown, m_plan).lock() != m_plan)
        m_ports->setTable(portChangeTable(m_draft.context().snapshot(), {m_plan, &m_plan->ports}, m_plan->configuration,
                                          Comparing::LiveWithPlan));
}

void PlanView::showDiff()
{
    if (std::exchange(m_diffShown, m_plan->diff) == m_plan->diff)
        return;
    QStringList lines = QString::fromUtf8(m_diffShown.left(mostDiffBytes)).split(u'\n');
    for (QString& line : lines)
        line = present::printable(line.replace(u'\t', "    "));
    if (m_diffShown.size() > mostDiffBytes)
        lines.back() = tr("@@ The diff goes on. Export the patch to see all of it. @@");
    m_diff->setPlainText(lines.join(u'\n'));
}

PlanPanel::PlanPanel(Draft& draft) : DraftView(draft), m_view(new PlanView(draft, true)), m_summary(theme::label())
{
    setObjectName("planPanel");
    m_summary->setObjectName("planSummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_fold = toolButton("foldPlan", tr("Show or hide the plan"), chevronDown, this,
                        [this] { setExpanded(m_view->isHidden()); });
    m_fold->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_fold->setToolTip(m_fold->text());
    const auto press = [this](const QPushButton* button) {
        m_pressed = button;
        refresh();
    };
    m_discard = pushButton("discard", tr("Discard"), this, [&draft] { draft.discard(); });
    m_rehearse = pushButton("rehearse", tr("Rehearse…"), this, [this, press] { press(m_rehearse); });
    m_rehearse->setToolTip(tr("Try it with a real OpenSM on a copy of the fabric."));
    m_apply = pushButton(draft.isOffline() ? "savePolicy" : "review", {}, this, [this, press] { press(m_apply); });
    m_apply->setDefault(true);
    QHBoxLayout* bar = rowOf(
        {m_fold, new StateBadge(StateBadge::State::Draft), m_summary, m_view->tabs(), m_discard, m_rehearse, m_apply});
    bar->setStretchFactor(m_summary, 1);
    QVBoxLayout* layout = columnIn(this);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_view, 1);
    connect(&draft, &Draft::driftChanged, this, &PlanPanel::invalidate);
    connect(m_view->tabs(), &QTabBar::tabBarClicked, this, [this] { setExpanded(true); });
}

void PlanPanel::setExpanded(bool on)
{
    m_view->setVisible(on);
    m_fold->setIcon(theme::icon(on ? chevronDown : chevronUp));
    setMaximumHeight(on ? QWIDGETSIZE_MAX : m_apply->sizeHint().height() + 4);
}

void PlanPanel::refresh()
{
    const PlanPtr plan = draft().plan();
    m_view->setPlan(plan);
    m_summary->setText(plan ? planSummary(*plan, draft()) : tr("Planning…"));
    const bool managed = draft().site() && !draft().site()->managedBy.isEmpty();
    const bool offline = draft().isOffline();
    const bool settled = draft().isSettled();
    m_summary->setToolTip(m_summary->text());
    m_discard->setEnabled(draft().isChanged());
    m_rehearse->setVisible(context().snapshot()->type == FabricType::InfiniBand);
    m_apply->setText(offline ? tr("Save") : managed ? tr("Review and Export…") : tr("Review and Apply…"));
    m_apply->setShortcut(QKeySequence::Save);
    m_apply->setEnabled(!draft().isOutdated() &&
                        (offline ? draft().isChanged() : !settled || (plan && plan->canApply())));
    const QPushButton* pressed = settled ? std::exchange(m_pressed, nullptr) : nullptr;
    if (!pressed || !pressed->isEnabled() || !plan)
        return;
    if (pressed == m_rehearse)
        (new RehearsalDialog(draft(), plan, window()))->open();
    else if (offline)
        emit saveWanted();
    else
        (new ApplyDialog(draft(), plan, ApplyDialog::Purpose::Apply, window()))->open();
}

} // namespace heddle::ui
