// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/ctl/command.h"
#include "worker/policywork.h"

namespace heddle::ctl {

inline const QStringList roleNames{"vfabrics", "qos-policy", "options"}; // by policy::Role

// For `heddlectl policy`: the open fabric, its manager's files if they are at hand, and the files that the user named.
class Workspace {
public:
    // With `needsManager` false, a fabric whose manager's files are elsewhere will do.
    static Result<Workspace> open(const Invocation& invocation, bool needsManager, bool needsKeys);

    policy::Plan plan() const; // `accepted` is of the files that the user named

    std::shared_ptr<worker::Monitor> monitor;
    SnapshotPtr snapshot;
    worker::PolicyFiles policy;
    policy::FileSet draft;

private:
    explicit Workspace(Invocation invocation) : m_invocation(std::move(invocation)) {}

    Result<> adopt(const worker::PolicyFiles& read);
    Result<> standIn(const Error& why);
    Result<> place();

    Invocation m_invocation;
    std::vector<policy::File> m_given;
};

} // namespace heddle::ctl
