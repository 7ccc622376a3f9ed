// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/workspace.h"

#include "fabric/files.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "policy/loosefiles.h"
#include "present/words.h"

namespace heddle::ctl {

using policy::Plan;
using policy::Role;

Result<Workspace> Workspace::open(const Invocation& invocation, bool needsManager, bool needsKeys)
{
    Workspace space(invocation);
    for (const QString& path : invocation.given.value("FILE")) {
        const auto bytes = readFile(path, policy::maxFileBytes);
        if (!bytes)
            return fail(bytes.error());
        space.m_given.push_back({Role::VFabrics, path, *bytes});
    }
    worker::Target target = invocation.target();
    target.managerPid = static_cast<qint64>(invocation.number("--pid", INT32_MAX).value_or(0).value_or(0));
    target.topologyOnly = !needsKeys;
    auto opened = openFabric(target);
    const auto dialect = opened.and_then([](const auto& fabric) { return worker::dialectOf(*fabric->snapshot()); });
    if (!dialect)
        return fail(dialect.error());
    space.monitor = std::move(*opened);
    space.snapshot = space.monitor->snapshot();
    space.policy.dialect = *dialect;
    // --partitions takes the place of a snapshot's files.
    const bool replaced = invocation.has("--from") && invocation.has("--partitions") && !needsManager;
    const auto read = replaced ? fail(Error::Kind::Cancelled) : wait(worker::readPolicy(*space.monitor));
    const Result<> ready = read                                ? space.adopt(*read)
                           : needsManager || target.managerPid ? fail(read.error())
                                                               : space.standIn(read.error());
    return ready.and_then([&] { return space.place(); }).map([&] { return std::move(space); });
}

Plan Workspace::plan() const
{
    Plan made = policy::makePlan(*policy.dialect, policy.files, draft, *snapshot);
    made.accepted =
        std::ranges::none_of(m_given, [&](const policy::File& file) { return made.configuration->rejects(file.role); });
    return made;
}

Result<> Workspace::adopt(const worker::PolicyFiles& read)
{
    policy = read;
    for (const QString& line : read.notes)
        note(line);
    if (read.unfinished)
        note(Words::tr("Change %1 was interrupted. “heddlectl policy recover” finishes or undoes it.")
                 .arg(read.unfinished->number));
    return {};
}

// Without the manager's files the change is from --partitions, or from the live tables alone.
Result<> Workspace::standIn(const Error& why)
{
    const bool offline = m_invocation.has("--from");
    if (!offline)
        note(Words::tr("%1 Its files are left out.").arg(present::sentence(why)));
    const QString base = m_invocation.value("--partitions");
    const QString name = m_given.empty() ? base : m_given.front().path;
    const auto bytes = base.isEmpty() ? Result<QByteArray>() : readFile(base, policy::maxFileBytes);
    if (!bytes)
        return fail(bytes.error());
    policy.files = {{{Role::VFabrics, name, *bytes, !base.isEmpty()}}, {}, {{"qos", "TRUE"}}};
    if (m_invocation.value("--dialect") == "nvidia")
        policy.files.arguments["dialect"] = "nvidia";
    if (m_invocation.has("--manager")) {
        const auto port = findPort(*snapshot->topology, m_invocation.value("--manager"));
        if (!port)
            return fail(port.error());
        policy.files.managerPort = port->port->guid;
    } else if (offline && snapshot->managers.empty()) {
        policy.files.managerPort = snapshot->localPort;
    }
    if (!base.isEmpty())
        policy.configuration =
            std::make_shared<policy::Configuration>(policy.dialect->resolve(policy.files, *snapshot));
    return {};
}

// Which of the manager's files each named one stands for.
Result<> Workspace::place()
{
    draft = policy.files;
    const policy::File* target = nullptr;
    if (m_invocation.has("--to")) {
        deploy::Host& host = *monitor->connection().host();
        const auto same = [&](const policy::File& file) {
            return host.canonical(file.path) == host.canonical(m_invocation.value("--to"));
        };
        const auto found = std::ranges::find_if(policy.files.files, same);
        if (found == policy.files.files.end() || found->role == Role::Generated)
            return fail(
                Words::tr("%1 is not a file that this fabric's manager takes edits from. Its vFabrics are in %2.")
                    .arg(m_invocation.value("--to"), policy.files.files.front().path));
        target = &*found;
    }
    QSet<int> taken;
    for (policy::File& file : m_given) {
        const bool first = &file == &m_given.front();
        const auto namesake = std::ranges::find(policy.files.files, file.name(), &policy::File::name);
        if (first && (target || m_invocation.has("--as")))
            file.role = target ? target->role : static_cast<Role>(roleNames.indexOf(m_invocation.value("--as")));
        else
            file.role = policy::guessRole(file, policy.pid || policy.offline ? policy.files : policy::FileSet());
        if (file.role != Role::Source && taken.contains(int(file.role)))
            return fail(Words::tr("%1 stands for the same file as an earlier one.").arg(file.path));
        taken << int(file.role);
        const policy::File* own = first && target ? target : file.role == Role::Source ? &*namesake : nullptr;
        if (!own && !draft.find(file.role) && policy.pid)
            return fail(Words::tr("The manager reads no such file as %1.").arg(file.path));
        if (!policy.pid && !policy.offline && file.role != Role::VFabrics &&
            policy.files.files.front().path == file.path)
            draft.files.front().path = policy.files.files.front().path = "partitions.conf";
        if (const policy::File* copy = draft.find(file.role);
            policy.offline && copy && policy::blankKeys(file.bytes) == copy->bytes)
            continue;
        draft = own ? draft.with(own->path, file.bytes) : draft.with(file.role, file.bytes);
    }
    return {};
}

} // namespace heddle::ctl
