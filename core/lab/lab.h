// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/bytes.h"
#include "base/descriptor.h"
#include "base/ids.h"
#include "base/result.h"
#include "lab/options.h"

#include <QCoreApplication>
#include <QProcessEnvironment>
#include <map>
#include <memory>

namespace heddle::lab {

struct Cable {
    PortNumber port = 0;
    QString peer;
    PortNumber peerPort = 0;
    bool plugged = true;
};

struct NodeSummary {
    QString name;
    bool isSwitch = false;
    Guid guid;
    Guid portGuid; // of its first cabled port, or of a switch's port 0
    Lid lid;
    std::vector<Cable> cables;
};

// What programs other than the managers have sent. The lab's own MADs and the driver's retries are left out.
struct Statistics {
    std::map<std::pair<int, int>, std::uint64_t> sent; // by management class and method
    std::uint64_t mKeyViolations = 0;
    std::uint64_t pKeyMismatches = 0; // MADs for the SA whose P_Key index does not hold the management key

    std::uint64_t count(int managementClass, int method) const;
    std::uint64_t smps(int method) const { return count(0x01, method) + count(0x81, method); }
};

// A real subnet manager on a simulated fabric. Every call blocks, and any thread but the GUI's may make one.
// A node is named by its description or the first word of that, a node or port GUID, or a LID.
class Lab {
    Q_DECLARE_TR_FUNCTIONS(Lab)
    Q_DISABLE_COPY_MOVE(Lab)

public:
    // Returns when the subnet is up and its groups are routed. The lab ends with this object, or with the process.
    [[nodiscard]] static Result<std::unique_ptr<Lab>> start(const Options& options = {});
    // The lab that this process runs in, or the one in `folder`. It outlives this object.
    [[nodiscard]] static Result<std::unique_ptr<Lab>> attach(const QString& folder = {});
    ~Lab();
    // Ends a lab that this object started, and with it every call that another thread is waiting in.
    void end() const;

    QString folder() const { return m_folder; }
    QString host() const { return m_host; }
    FabricType type() const { return m_type; }
    QStringList notes() const { return m_notes; } // how a topology file had to be adapted

    // This process's environment, changed to put a child on a node. For a bad name, it sees no adapter.
    QProcessEnvironment environment(const QString& host = {}) const;
    [[nodiscard]] Result<QProcessEnvironment> tryEnvironment(const QString& host) const;

    qint64 managerPid() const; // of the master, or 0
    [[nodiscard]] Result<std::vector<NodeSummary>> nodes() const;
    [[nodiscard]] Result<NodeSummary> node(const QString& name) const;

    // Port 0 means every cable of the node. These return before the manager has reacted; settle() waits for that.
    [[nodiscard]] Result<> unplug(const QString& node, int port = 0) const;
    [[nodiscard]] Result<> replug(const QString& node, int port = 0) const;
    [[nodiscard]] Result<> settle() const;
    // The manager sees every change.
    [[nodiscard]] Result<> flap(const QString& node, int port = 0, int times = 1) const;

    // Joining creates a missing group. Hosts join again after a replug and under a new master, as IPoIB does.
    [[nodiscard]] Result<> join(const QString& node, Gid mgid, int joinState = 1) const;
    [[nodiscard]] Result<> leave(const QString& node, Gid mgid, int joinState = 1) const;

    [[nodiscard]] Result<> reloadManager() const;  // OpenSM; returns when it has read its files again and swept
    [[nodiscard]] Result<> restartManager() const; // returns when the subnet is up again
    [[nodiscard]] Result<> killManager() const;    // the master

    [[nodiscard]] Result<> setDescription(const QString& node, const QByteArray& description) const;
    // A muted node answers no client. It still answers the manager, unless `toManager`.
    [[nodiscard]] Result<> mute(const QString& node, bool muted = true, bool toManager = false) const;
    // Loses this share, from 0 to 1, of the MADs that clients send, retries included.
    [[nodiscard]] Result<> loseMads(double share) const;

    // `counter` is named as in the specification, such as SymbolErrorCounter. It grows by `perSecond` from now on.
    [[nodiscard]] Result<> setCounter(const QString& node, int port, const QString& counter, std::uint64_t value,
                                      double perSecond = 0) const;
    // Traffic out of this port and into its peer.
    [[nodiscard]] Result<> setLoad(const QString& node, int port, double bytesPerSecond) const;

    // Hands any bytes to the node's MAD layer, as if the master had sent them.
    [[nodiscard]] Result<> inject(const QString& node, ByteView mad, int count = 1) const;
    // Reports of a trap, each with a new TID, straight to `node`. They concern `about`, or each host in turn.
    [[nodiscard]] Result<> sendReports(const QString& node, int trap, int count = 1, const QString& about = {}) const;
    // The node sends a trap about one of its ports to the manager, which reports it to subscribers.
    [[nodiscard]] Result<> raiseTrap(const QString& node, int trap, int port = 1, int count = 1) const;

    [[nodiscard]] Result<Statistics> statistics() const;
    [[nodiscard]] Result<> resetStatistics() const;

private:
    Lab() = default;
    void adopt(const QJsonObject& description);
    Result<QJsonObject> ask(const char* action, QJsonObject arguments = {}) const;
    Result<> act(const char* action, QJsonObject arguments = {}) const;

    QString m_folder;
    QString m_host;
    QStringList m_notes;
    FabricType m_type = FabricType::InfiniBand;
    Descriptor m_lifeline; // the supervisor ends when this closes
    pid_t m_supervisor = 0;
};

// A manager or one of its tools: unpacked beside the build, or else installed. Empty when there is neither.
QString findProgram(const QString& name);
// One of Heddle's own files, in a build tree or installed. Empty when it is missing.
QString findCompanion(const QString& name);

} // namespace heddle::lab
