// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/seats.h"

#include "fabric/text.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <condition_variable>
#include <span>

namespace heddle::deploy {
namespace {

struct Seating {
    Q_DECLARE_TR_FUNCTIONS(Seating)
};

using Answers = std::vector<std::optional<Result<Managers>>>; // by host

bool hasMaster(const std::optional<Result<Managers>>& answer, const Search& search)
{
    return answer && *answer && (*answer)->main && !search.ports.empty() &&
           (*answer)->main->files.managerPort == search.ports.front();
}

Answers ask(const Hosts& hosts, const Search& search, bool all)
{
    if (hosts.size() == 1)
        return {findManagers(*hosts.front(), search)};
    struct Shared {
        std::mutex mutex;
        std::condition_variable changed;
        Answers answers;
    };
    const auto shared = std::make_shared<Shared>();
    shared->answers.resize(hosts.size());
    for (std::size_t i = 0; i < hosts.size(); ++i) {
        // On a reserved thread, since this one may be the pool's last.
        QThreadPool::globalInstance()->reserveThread();
        QThreadPool::globalInstance()->startOnReservedThread([shared, i, host = hosts[i], search] {
            auto answer = findManagers(*host, search);
            const std::scoped_lock guard(shared->mutex);
            shared->answers[i] = std::move(answer);
            shared->changed.notify_all();
        });
    }
    std::unique_lock guard(shared->mutex);
    shared->changed.wait(guard, [&] {
        return std::ranges::all_of(shared->answers, [](const auto& answer) { return answer.has_value(); }) ||
               (!all && std::ranges::any_of(shared->answers, [&](const auto& one) { return hasMaster(one, search); }));
    });
    return shared->answers;
}

Result<Seat> mainOf(const Hosts& hosts, const Answers& answers, const Search& search)
{
    auto found = std::ranges::find_if(answers, [&](const auto& answer) { return hasMaster(answer, search); });
    if (found == answers.end())
        found = std::ranges::find_if(answers, [](const auto& answer) { return answer && *answer && (*answer)->main; });
    if (found != answers.end())
        return Seat{hosts[found - answers.begin()], *(**found)->main};
    // With hosts named, it is no news that the port's own has no manager.
    QStringList reasons;
    for (const auto& answer : std::span(answers).subspan(answers.size() > 1 ? 1 : 0))
        reasons << QString::fromStdString((*answer ? (*answer)->main.error() : answer->error()).subject);
    reasons.removeDuplicates();
    return fail(reasons.join(u' '));
}

} // namespace

Result<Seat> findMainSeat(const Hosts& hosts, const Search& search)
{
    return mainOf(hosts, ask(hosts, search, false), search);
}

Result<Seats> findSeats(const Hosts& hosts, const Search& search)
{
    const Answers answers = ask(hosts, search, true);
    const auto main = mainOf(hosts, answers, search);
    if (!main)
        return fail(main.error());
    Seats seats{*main};
    const bool isMaster = main->manager.files.managerPort == search.ports.front();
    std::vector<Guid> seen{main->manager.files.managerPort};
    for (std::size_t i = 0; i < hosts.size(); ++i) {
        const Result<Managers>& answer = *answers[i];
        const bool named = i > 0;
        if (!answer && named)
            seats.unreached << QString::fromStdString(answer.error().subject);
        if (!answer || !isMaster)
            continue;
        for (const auto& [port, manager] : answer->all) {
            if (std::ranges::count(seen, port))
                continue;
            seen.push_back(port);
            if (manager)
                seats.standbys.push_back({hosts[i], *manager});
            else
                seats.unreached << QString::fromStdString(manager.error().subject);
        }
        if (!named || !answer->all.empty())
            continue;
        Installation stopped = main->manager;
        std::tie(stopped.pid, stopped.started, stopped.files.managerPort) = std::tuple(0, 0, Guid());
        if (answer->others)
            seats.unreached << Seating::tr("The manager on %1 is not one of this fabric's.").arg(hosts[i]->name());
        else if (!hosts[i]->size(stopped.files.files.front().path))
            seats.unreached << Seating::tr("%1 runs no manager, and has no %2.")
                                   .arg(hosts[i]->name(), stopped.files.files.front().path);
        else
            seats.standbys.push_back({hosts[i], stopped});
    }
    return seats;
}

} // namespace heddle::deploy
