// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/access.h"
#include "policy/history.h"
#include "policy/rehearsal.h"
#include "worker/worker.h"

#include <QThreadPool>

// The editor's requests. Each works from the worker's snapshot as it is at the call.
namespace heddle::worker {

template <typename T>
using Reply = std::function<void(Result<T>)>;

// A file that the user has opened beside a saved fabric.
struct OpenedFile {
    QString path;
    std::optional<policy::Role> role; // guessed when it is not given
};

// A saved fabric has no manager: edits are saved to files, and never applied.
struct Offline {
    std::vector<OpenedFile> opened; // the other files are the snapshot's copies, whose paths are not this machine's
    policy::FileSet recorded;       // what plans start from: the snapshot's bytes, where it has them

    bool isOpened(const QString& path) const { return std::ranges::count(opened, path, &OpenedFile::path) > 0; }
};

struct PolicyFiles {
    policy::FileSet files;
    std::shared_ptr<const policy::Dialect> dialect;
    policy::ConfigurationPtr configuration;
    qint64 pid = 0;
    QString unit;              // the manager's systemd service, if it has one
    bool master = true;        // false: these are a standby's files
    bool reloadsInPart = true; // false: a plan that needs a restart takes Delivering::restart or writeOnly
    bool ufm = false;
    QString managedBy;                        // when set, the default action is to export a patch
    QString readOnly;                         // why this user cannot apply; empty when they can
    std::optional<policy::Change> unfinished; // offer to finish or undo it
    std::optional<policy::FileSet> applied;   // what Heddle last wrote
    std::optional<policy::Draft> draft;       // left from last time; its base differs from `files` if they have changed
    QString draftPath;                        // for a DraftKeeper
    std::vector<policy::Replacement> replacements;
    QStringList standbys;  // the hosts whose copies an apply updates too
    QStringList unreached; // why some standby's cannot be; an apply then takes Delivering::withoutStandbys
    QStringList notes;     // what of the above could not be read
    std::optional<Offline> offline;
};

struct FileToSave {
    QString path;
    QByteArray bytes;
    std::optional<QByteArray> read; // what it must still hold; nothing when the user has agreed to replace it
};

// How to get a plan onto the fabric.
struct Delivering {
    QString unit;           // reload this systemd unit,
    QStringList command;    // or run this; with neither, the manager's process gets SIGHUP
    bool restart = false;   // the user has chosen to restart the manager: its unit, a lab's, or by the command
    bool writeOnly = false; // no reload and no read-back
    std::chrono::seconds patience{0}; // for a sweep that shows no progress; 0 goes by the fabric's size
    bool restoreRejected = false;     // only when the user has asked for a rejected or missing file back
    bool withoutStandbys = false;     // the user has chosen to leave their files as they are
};

struct ApplyProgress {
    enum class Step : std::uint8_t { Writing, Waiting, Reading };

    Step step = Step::Writing;
    int done = 0; // of the ports that are to change
    int total = 0;
    QString text;
};
using Progress = std::function<void(const ApplyProgress&)>;

// A Job that also reports progress, until it is dropped.
struct [[nodiscard]] ApplyJob {
    Job job;
    std::shared_ptr<Progress> progress;

    bool isRunning() const { return job.isRunning(); }
    void cancel() { *this = {}; }
};

// The files were written. An apply that fails gives an Error instead, which says whether anything was.
struct Applied {
    int change = 0; // its number in the history; 0 when no file differed
    policy::Verification verification;
    bool readBack = false;
    QString refusal;  // what the manager's log, or its SA, says against it
    QString summary;  // whole sentences
    QString standbys; // the part of that which says whether they have the change

    bool contradicted() const { return verification.contradicted() || !refusal.isEmpty(); } // offer a rollback
    bool verified() const { return readBack && !contradicted() && verification.unverified.empty(); }
};

// Finds the manager afresh and reads its files. The error says why there is nothing to edit.
Job loadPolicy(Worker& worker, Reply<PolicyFiles> done);
// The same for a saved fabric. Of opened files with one role, the last counts.
Job loadOfflinePolicy(Worker& worker, const std::vector<OpenedFile>& opened, Reply<PolicyFiles> done);
// Each file atomically. Writes none if one would lose keys, or is read by a manager that runs on this machine.
Job savePolicy(Worker& worker, const std::vector<FileToSave>& files, Reply<void> done);
// Tries the plan with a real OpenSM on a copy of the fabric. Dropping the Job ends that lab.
ApplyJob rehearsePolicy(Worker& worker, const policy::Plan& plan, bool restart, Progress progress,
                        Reply<policy::Rehearsal> done);
// Writes, reloads, waits for the sweep and reads back. Dropping the Job stops the waiting, never a write.
ApplyJob applyPolicy(Worker& worker, const policy::Plan& plan, const Delivering& how, Progress progress,
                     Reply<Applied> done);

// Newest first, without the files' bytes.
Job loadHistory(Worker& worker, Reply<std::vector<policy::Change>> done);
// The plan that takes the last change back. Show it, and give it to applyPolicy().
Job planRollback(Worker& worker, Reply<policy::Plan> done);
// The plan that brings back the files as they were before, or after, any change.
Job planRestore(Worker& worker, int change, bool before, Reply<policy::Plan> done);
// The plan that takes any one change back and keeps those after it.
Job planUndo(Worker& worker, int change, Reply<policy::Plan> done);
// For PolicyFiles::unfinished. planRestore() previews Undo (before) and Finish (after).
enum class Recovering : std::uint8_t { Finish, Undo, Leave };
ApplyJob recoverPolicy(Worker& worker, Recovering choice, const Delivering& how, Progress progress,
                       Reply<Applied> done);

// Reads the files, the ports and the groups again.
Job findPolicyDrift(Worker& worker, Reply<policy::Drift> done);
// From the live tables, or from those that `configuration` predicts.
Job findPolicyIsolation(Worker& worker, const policy::ConfigurationPtr& configuration, bool live,
                        Reply<policy::Isolation> done);
Job queryPolicyPath(Worker& worker, const policy::FileSet& files, const policy::PathQuery& query,
                    Reply<policy::PathAnswer> done);

// Keeps the latest draft on disk, from a thread of its own. Call save() after every edit.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    explicit DraftKeeper(QString path, QObject* parent = nullptr);

    void save(const policy::FileSet& base, const policy::FileSet& files); // removes the draft when they are equal
    void discard() { save({}, {}); }

signals:
    void failed(const QString& why);

private:
    QString m_path;
    QThreadPool m_thread; // waits, when destroyed, for the last draft
};

} // namespace heddle::worker
