// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/table.h"
#include "worker/monitor.h"

#include <QEventLoop>
#include <QJsonObject>

namespace heddle::ctl {

enum ExitStatus { Done = 0, Failed = 1, Usage = 2 };

struct Option {
    QString name; // "--count", or "NODE" for a positional one
    QString help;
    QString value; // such as "N"; empty for a flag or a positional one
    bool required = false;
    bool many = false;
    QStringList choices;
};

// What the user typed for one command.
class Invocation {
public:
    QMap<QString, QStringList> given; // by Option::name
    worker::Target profile;           // what --profile names; the other options override it

    bool has(const QString& name) const { return given.contains(name); }
    QString value(const QString& name) const { return given.value(name).value(0); }
    bool json() const { return has("--json"); }
    // Decimal or hexadecimal, and empty when not given.
    Result<std::optional<std::uint64_t>> number(const QString& name, std::uint64_t most) const;
    // The fabric that the common options name, read once and not followed.
    worker::Target target() const;
};

struct Command {
    QString name;
    QString help;
    std::vector<Option> options;
    std::function<int(const Invocation&)> run;
    std::vector<Command> subcommands;
    bool usesFabric = true; // takes the options that choose a port and its keys
};

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Ctl)
};

std::vector<Option> fabricOptions();

// Runs the event loop until the task ends.
template <typename T>
T wait(const protocol::Task<T>& task)
{
    QEventLoop loop;
    const auto watch = [](const protocol::Task<T>& watched, QEventLoop& running) -> protocol::Task<T> {
        const auto quit = qScopeGuard([&running] { running.quit(); });
        co_return co_await watched;
    };
    const protocol::Task<T> watching = watch(task, loop);
    while (watching.isRunning())
        loop.exec();
    return watching.operator co_await().await_resume();
}

// Opens the fabric and reads it. What could not be seen goes to standard error; having seen nothing is a failure.
Result<std::unique_ptr<worker::Monitor>> openFabric(const worker::Target& target);

void print(const QByteArray& bytes);
void print(const present::Table& table);
void print(const QJsonObject& json); // on one line
void note(const QString& message);   // to standard error
int failed(const Error& error, ExitStatus status = Failed);

} // namespace heddle::ctl
