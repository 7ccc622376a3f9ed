// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "policy/edit.h"

namespace heddle::policy {

// A stretch of one line, for highlighting; positions count QChars.
struct Token {
    enum class Kind : std::uint8_t { Comment, Keyword, Name, Number, Value, Secret, Unknown };

    int start = 0;
    int length = 0;
    Kind kind = Kind::Unknown;

    bool operator==(const Token&) const = default;
};

struct DefinitionKind {
    QString key;
    QString label; // plural, such as "Device groups"
    std::vector<Field> fields;
};

// What a host asks the SA before it connects.
struct PathQuery {
    Guid source;
    Guid destination;
    std::optional<PKey> pkey;
    std::optional<ServiceId> service;
    std::optional<int> qosClass;
};

struct PathAnswer {
    bool found = false; // false: the SA gives no path, and `reason` says why
    PKey pkey;
    ServiceLevel sl;
    std::optional<VirtualLane> vl; // between switches
    std::optional<int> mtuLimit;   // bytes
    std::optional<int> rateLimit;  // Mb/s
    Place place;                   // the line that decided the SL
    QString reason;                // whole sentences
};

// The findings of this kind make Plan::needsRestart true.
inline const QString needsRestartKind = QStringLiteral("needs-restart");

// Those of this kind say that the SA does not show what the files have.
inline const QString notLoadedKind = QStringLiteral("not-loaded");

// How one manager reads its files, and how to edit them for it. Holds no state, so any thread may use it.
// Of a Snapshot only the topology is needed; its keys, groups and managers are used where it has them.
class Dialect {
public:
    virtual ~Dialect() = default;

    // Never fails: what is wrong with the files is in the findings. `running` is what the manager has loaded now,
    // when `files` are to follow that by a reload.
    virtual Configuration resolve(const FileSet& files, const Snapshot& snapshot,
                                  const Configuration* running = nullptr) const = 0;
    // Touches only the lines concerned. Fails, with a sentence, rather than do anything but what was asked.
    virtual Result<Edited> edit(const FileSet& files, const Snapshot& snapshot, const Edit& edit) const = 0;
    // What only this manager makes of going from one state to another, such as what waits for a restart.
    // With the same state twice, what the fabric shows to be waiting already. An Error finding refuses the plan.
    virtual std::vector<Finding> review(const FileSet& filesBefore, const Configuration& before,
                                        const FileSet& filesAfter, const Configuration& after,
                                        const Snapshot& snapshot) const = 0;
    virtual PathAnswer path(const FileSet& files, const Snapshot& snapshot, const PathQuery& query) const = 0;

    // The form of a vFabric in those files.
    virtual std::vector<Field> fields(const Configuration& configuration) const = 0;
    virtual std::vector<Field> optionFields() const { return {}; }
    virtual std::vector<DefinitionKind> definitionKinds(const Configuration&) const { return {}; }
    // `state` carries over from the line before, as QSyntaxHighlighter's block state does; it starts at -1.
    virtual std::vector<Token> tokens(Role role, const QString& line, int& state) const = 0;
};

// Null for a kind of fabric whose manager's files this build cannot read.
std::shared_ptr<const Dialect> makeDialect(FabricType type);

} // namespace heddle::policy
