// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/background.h"
#include "ui/widgets/context.h"
#include "worker/policyjobs.h"

#include <QElapsedTimer>
#include <QTimer>
#include <deque>

namespace heddle::ui {

using PlanPtr = std::shared_ptr<const policy::Plan>;

// The manager's files, the edits that have not been applied, and what those would do. Every view of the editor shows
// this one object. It lives in the GUI thread and computes in others.
class Draft : public QObject {
    Q_OBJECT

public:
    // Gets the id of what the last edit made or changed.
    using Done = std::function<void(const Result<QString>&)>;

    explicit Draft(Context& context);

    Context& context() const { return m_context; }
    const worker::PolicyFiles* site() const { return m_site ? &*m_site : nullptr; } // null until the files are read
    const QString& problem() const { return m_problem; }                            // why the last reading failed
    QString whyEmpty() const;

    const policy::FileSet& files() const { return m_steps[m_position].files; }
    const policy::ConfigurationPtr& configured() const;    // of the files on disk; never null
    const policy::ConfigurationPtr& configuration() const; // with the draft; behind files() until isSettled()
    const PlanPtr& plan() const { return m_plan; }         // likewise; null without a draft
    const std::shared_ptr<const policy::Drift>& drift() const { return m_drift; } // null until it is known

    // What a plan would say of the files as they are, which no draft is to blame for.
    const std::vector<Finding>& standing() const { return m_standing; }
    bool isStanding(const Finding& finding) const;

    bool isEditable() const { return m_site && m_context.editing(); }
    bool isOffline() const { return m_context.worker().target().kind == worker::Target::Kind::File; }
    bool isChanged() const { return m_changed; }
    bool hasPlan() const { return m_planning; } // also for an opened file that differs from a snapshot's copy
    bool isSettled() const { return m_queue.empty() && (!m_planning || m_planned == m_revision); }
    bool isOutdated() const { return m_outdated; }                   // someone else has edited a file that it edits
    const QDateTime& restoredFrom() const { return m_restoredFrom; } // valid until a restored draft is touched

    // One step of undo, made whole or not at all. Without `done`, a failure is told in the window.
    void submit(std::vector<policy::Edit> edits, Done done = {});
    void setText(const QString& path, const QByteArray& bytes);
    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position + 1 < m_steps.size(); }
    void undo() { moveTo(m_position - 1); }
    void redo() { moveTo(m_position + 1); }
    void discard(); // can be undone

    // The ways on from isOutdated().
    bool canReplay() const;
    void replay();
    void overrule();

    void reload();
    void markApplied(const policy::Plan& plan);

    // Beside a saved fabric.
    void open(const QStringList& paths);
    void save(const std::map<QString, QString>& destinations); // by the paths of files()

signals:
    void changed();
    void driftChanged();
    void lineWanted(const QString& file, int line);

private:
    struct Step {
        policy::FileSet files;
        std::vector<policy::Edit> edits; // that led here; none for typing
    };
    struct Request {
        std::vector<policy::Edit> edits;
        Done done;
    };

    void adopt(Result<worker::PolicyFiles> read);
    const policy::FileSet& planBase() const { return m_site->offline ? m_site->offline->recorded : m_base; }
    void followDisk();
    void startFrom(const policy::FileSet& base);
    void runNext();
    void finish(const Result<policy::Edited>& edited);
    void push(Step step);
    void moveTo(std::size_t position);
    void noteFiles();
    void replan();
    void findDrift();

    Context& m_context;
    std::optional<worker::PolicyFiles> m_site;
    QString m_problem;
    policy::FileSet m_base;
    std::deque<Step> m_steps{1};
    std::size_t m_position = 0;
    std::deque<Request> m_queue;
    PlanPtr m_plan;
    std::shared_ptr<const policy::Drift> m_drift;
    std::vector<Finding> m_standing;
    QDateTime m_restoredFrom;
    quint64 m_revision = 0; // counts changes of files()
    quint64 m_planned = 0;
    bool m_changed = false;
    bool m_planning = false;
    bool m_outdated = false;
    QElapsedTimer m_typing; // since the last key, while that is the newest step
    QTimer m_reloading;
    std::vector<worker::OpenedFile> m_opened;
    worker::Job m_loading;
    worker::Job m_saving;
    std::unique_ptr<worker::DraftKeeper> m_keeper;
    Background m_editor;
    Background m_planner;
    Background m_comparer;
};

} // namespace heddle::ui
