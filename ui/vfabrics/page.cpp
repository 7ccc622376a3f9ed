// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/words.h"
#include "ui/vfabrics/accessview.h"
#include "ui/vfabrics/applydialog.h"
#include "ui/vfabrics/bandwidthview.h"
#include "ui/vfabrics/filemenu.h"
#include "ui/vfabrics/liveview.h"
#include "ui/vfabrics/membersview.h"
#include "ui/vfabrics/records.h"
#include "ui/vfabrics/settingsview.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/theme.h"

#include <QSplitter>

namespace heddle::ui {
namespace {

using State = StateBadge::State;

// The one thing that most needs the user's attention.
struct Prompt {
    struct Choice {
        QString label;
        std::function<void()> act;
    };

    Severity severity = Severity::Info;
    QString text;
    std::vector<Choice> choices;
};

class VFabricsPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(VFabricsPage)

public:
    explicit VFabricsPage(Context& context)
        : Page(context), m_draft(new Draft(context)), m_live(new LiveView(*m_draft)),
          m_members(new MembersView(*m_draft)), m_settings(new SettingsView(*m_draft)),
          m_access(new AccessView(*m_draft)), m_drift(new DriftView(*m_draft)), m_history(new HistoryView(*m_draft)),
          m_plan(new PlanPanel(*m_draft)), m_files(new FileMenu(*m_draft))
    {
        addView(m_live, tr("Live"));
        addView(m_members, tr("Members"));
        addView(m_settings, tr("Settings"));
        addView(m_access, tr("Access"));
        addView(new BandwidthView(*m_draft), tr("Bandwidth"));
        addView(m_drift, tr("Drift"));
        addView(m_history, tr("History"));

        m_badge->setObjectName("stateBadge");
        m_banner->setObjectName("editorPrompt");
        for (std::size_t index = 0; index < m_buttons.size(); ++index)
            m_buttons.at(index) =
                m_banner->addButton({}, [this, index] { std::function(m_prompt.choices[index].act)(); });
        m_allow = toolButton("startEditing", tr("Allow Editing"), theme::glyph::lock, this,
                             [&context] { context.setEditing(true); });
        m_allow->setToolTip(tr("Edits go to a draft. Nothing reaches the fabric until you apply it."));
        m_undo = addStep("undo", tr("Undo"), theme::glyph::undo, QKeySequence::Undo, &Draft::undo);
        m_redo = addStep("redo", tr("Redo"), theme::glyph::redo, QKeySequence::Redo, &Draft::redo);

        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->setChildrenCollapsible(false);
        splitter->addWidget(m_views);
        splitter->addWidget(m_plan);
        splitter->setStretchFactor(0, 1);
        splitter->setSizes({400, 160});
        QVBoxLayout* layout = columnIn(this);
        layout->addLayout(rowOf({m_tabs, nullptr, m_files, m_allow, m_undo, m_redo, m_badge}));
        layout->addWidget(m_banner);
        layout->addWidget(splitter, 1);

        connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
            m_views->setCurrentIndex(index);
            showState();
        });
        connect(m_draft, &Draft::changed, this, &VFabricsPage::showState);
        connect(m_draft, &Draft::driftChanged, this, &VFabricsPage::showState);
        connect(m_access, &AccessView::stateChanged, this, &VFabricsPage::showState);
        connect(m_draft, &Draft::lineWanted, this, [this](const QString& file, int line) {
            showView(m_settings);
            m_settings->textPane()->goTo(file, line);
        });
        const auto showSettings = [this](const QString& id) {
            m_settings->chooseVFabric(id);
            showView(m_settings);
        };
        connect(m_live, &LiveView::settingsWanted, this, showSettings);
        connect(m_members->matrix(), &MembershipMatrix::vfabricActivated, this, showSettings);
        connect(&context, &Context::editProposed, this, [this] { m_plan->setExpanded(true); });
        connect(m_plan, &PlanPanel::saveWanted, m_files, &FileMenu::save);
        Questions::of(context).answerWith(Question::Reach, this, [this](PortRef port) {
            showView(m_access);
            m_access->askFrom(port);
        });
        showState();
        m_draft->setParent(this); // last, so that it outlives the views
    }

    ~VFabricsPage() override { m_draft->blockSignals(true); }

    void refresh() override { m_live->showSnapshot(); }

    bool reveal(const Subject& subject) override
    {
        showView(m_live);
        return m_live->reveal(subject);
    }

protected:
    // Someone may have edited the files in a way that changes nothing on the fabric.
    void showEvent(QShowEvent*) override { m_draft->reload(); }

private:
    void addView(QWidget* view, const QString& title)
    {
        m_views->addWidget(view);
        m_tabs->addTab(title);
    }

    void showView(QWidget* view) { m_tabs->setCurrentIndex(m_views->indexOf(view)); }

    QToolButton* addStep(const char* name, const QString& title, const char* glyph, QKeySequence::StandardKey key,
                         void (Draft::*step)())
    {
        auto* action = new QAction(theme::icon(glyph), title, this);
        action->setShortcuts(key);
        connect(action, &QAction::triggered, m_draft, step);
        addAction(action);
        QToolButton* button = toolButton(name, title, glyph, this, [] {});
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        return button;
    }

    void showState()
    {
        // A topology file has nothing live to show.
        if (m_draft->site() && !std::exchange(m_filesSeen, true) && m_draft->isOffline() && !snapshot()->keysRead)
            showView(m_members);
        const QWidget* view = m_views->currentWidget();
        m_badge->setState(view == m_live         ? State::Live
                          : view == m_access     ? m_access->state()
                          : m_draft->isChanged() ? State::Draft
                                                 : State::Configured);
        m_badge->setHidden(view == m_drift || view == m_history);
        m_files->setVisible(m_draft->isOffline());
        m_allow->setVisible(!context().editing() && (m_draft->site() || !m_draft->isOffline()));
        m_undo->setVisible(context().editing());
        m_redo->setVisible(context().editing());
        m_undo->defaultAction()->setEnabled(m_draft->isEditable() && m_draft->canUndo());
        m_redo->defaultAction()->setEnabled(m_draft->isEditable() && m_draft->canRedo());
        m_plan->setVisible(m_draft->hasPlan());
        const std::size_t drifts = m_draft->drift() ? m_draft->drift()->findings.size() : 0;
        m_tabs->setTabText(m_views->indexOf(m_drift), drifts ? tr("Drift (%L1)").arg(drifts) : tr("Drift"));

        m_prompt = prompt();
        m_banner->setMessage(m_prompt.severity, m_prompt.text);
        for (std::size_t index = 0; index < m_buttons.size(); ++index) {
            const bool used = index < m_prompt.choices.size();
            m_buttons.at(index)->setVisible(used);
            m_buttons.at(index)->setText(used ? theme::plainMenuText(m_prompt.choices[index].label) : QString());
        }
    }

    Prompt prompt()
    {
        const worker::PolicyFiles* site = m_draft->site();
        const bool onLive = m_views->currentWidget() == m_live;
        if (!m_draft->problem().isEmpty() && m_draft->isOffline())
            return {site || !context().worker().target().policyFiles.isEmpty() ? Severity::Warning : Severity::Info,
                    m_draft->problem(),
                    {{tr("Open Policy Files…"), [this] { m_files->open(); }}}};
        if (!m_draft->problem().isEmpty() && (site || (onLive && context().editing())))
            return {Severity::Warning,
                    tr("The manager's files cannot be read. %1").arg(m_draft->problem()),
                    {{tr("Try Again"), [this] { m_draft->reload(); }}}};
        if (!site)
            return {};
        if (site->unfinished)
            return recoveryPrompt(*site->unfinished);
        if (m_draft->isOutdated())
            return conflictPrompt();
        if (m_draft->restoredFrom().isValid())
            return {Severity::Info,
                    tr("Your draft of %1 is back. It has not been applied.")
                        .arg(QLocale().toString(m_draft->restoredFrom().toLocalTime(), QLocale::ShortFormat))};
        // A plan on view lists the slips itself.
        if (const auto& slips = m_draft->configured()->slips; !slips.empty() && !m_draft->hasPlan()) {
            const Finding& worst = std::ranges::max_element(slips, {}, [](const policy::Slip& slip) {
                                       return slip.finding.severity;
                                   })->finding;
            Note note = noteOf(worst, m_draft, m_draft->configured().get());
            if (m_draft->drift() && m_draft->drift()->open)
                note.text = tr("The fabric is open. %1").arg(note.text);
            return promptOf(worst.severity, note);
        }
        if (const auto drift = m_draft->drift(); drift && drift->open && m_views->currentWidget() != m_drift)
            return {
                Severity::Error, drift->findings.front().message, {{tr("Show Why"), [this] { showView(m_drift); }}}};
        if (const auto offers = openReplacements(*m_draft); !offers.empty() && m_views->currentWidget() != m_drift)
            return promptOf(Severity::Info, replacementNote(offers.front(), *m_draft));
        if (!site->master && !onLive)
            return {Severity::Warning, tr("These files belong to a manager that is not the master.")};
        return {};
    }

    static Prompt promptOf(Severity severity, const Note& note)
    {
        Prompt made{severity, present::printable(note.text)};
        if (note.act)
            made.choices.push_back({note.action, note.act});
        return made;
    }

    Prompt conflictPrompt()
    {
        Prompt made{Severity::Warning, tr("Someone has changed the files since this draft began.")};
        if (m_draft->canReplay())
            made.choices.push_back({tr("Redo My Edits on Theirs"), [this] { m_draft->replay(); }});
        made.choices.push_back({tr("Keep My Text"), [this] { m_draft->overrule(); }});
        made.choices.push_back({tr("Take Theirs"), [this] { m_draft->discard(); }});
        return made;
    }

    Prompt recoveryPrompt(const policy::Change& change)
    {
        const auto review = [this, number = change.number](ApplyDialog::Purpose purpose) {
            return [this, number, purpose] {
                m_planning = worker::planRestore(context().worker(), number, purpose == ApplyDialog::Purpose::Undo,
                                                 ApplyDialog::opener(*m_draft, purpose, this));
            };
        };
        const auto leave = [this] {
            m_leaving = worker::recoverPolicy(context().worker(), worker::Recovering::Leave, {}, {},
                                              [this](const Result<worker::Applied>& left) {
                                                  context().say(left ? Severity::Info : Severity::Error,
                                                                left ? left->summary : present::sentence(left.error()));
                                                  m_draft->reload();
                                              });
        };
        Prompt made{Severity::Error, present::printable(tr("Change %1 by %2 was interrupted. %3")
                                                            .arg(QString::number(change.number), change.user,
                                                                 change.summary.left(200)))};
        if (context().editing())
            made.choices = {{tr("Finish It…"), review(ApplyDialog::Purpose::Finish)},
                            {tr("Undo It…"), review(ApplyDialog::Purpose::Undo)},
                            {tr("Leave It"), leave}};
        return made;
    }

    Draft* m_draft;
    LiveView* m_live;
    MembersView* m_members;
    SettingsView* m_settings;
    AccessView* m_access;
    DriftView* m_drift;
    HistoryView* m_history;
    PlanPanel* m_plan;
    FileMenu* m_files;
    QTabBar* m_tabs = plainTabs("vfabricTabs", tr("Views of the virtual fabrics"));
    QStackedWidget* m_views = new QStackedWidget;
    StateBadge* m_badge = new StateBadge;
    Banner* m_banner = new Banner;
    std::array<QPushButton*, 3> m_buttons{};
    QToolButton* m_allow = nullptr;
    QToolButton* m_undo = nullptr;
    QToolButton* m_redo = nullptr;
    bool m_filesSeen = false;
    Prompt m_prompt;
    worker::Job m_planning;
    worker::ApplyJob m_leaving;
};

} // namespace

// It starts with the window, to watch for drift and to take other pages' edits.
PageInfo vfabricsPage()
{
    return {VFabricsPage::tr("Virtual Fabrics"), "M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5",
            [](Context& context) { return new VFabricsPage(context); }, true};
}

} // namespace heddle::ui
