// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/history.h"

#include "deploy/stored.h"
#include "fabric/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <span>

namespace heddle::deploy {
namespace {

using policy::File;
using policy::FileSet;

QString stem(const FileSet& files, int number)
{
    return historyFolder(files) + u'/' + QString::number(number).rightJustified(6, u'0');
}

// Named so that someone without Heddle can tell what to copy back.
QString copyPath(const FileSet& files, int number, std::size_t index, const File& file, const char* which)
{
    return QStringLiteral("%1-%2-%3.%4").arg(stem(files, number), QString::number(index), file.name(), which);
}

Result<> writeRecord(Host& host, const Change& change)
{
    QJsonArray files;
    for (const File& file : change.after.files) {
        const File* old = change.before.find(file.path);
        files << QJsonObject{
            {"role", int(file.role)}, {"path", file.path}, {"before", old && old->exists}, {"after", file.exists}};
    }
    return writeStored(host, stem(change.after, change.number) + ".json",
                       QJsonObject{{"time", change.time.toUTC().toString(Qt::ISODate)},
                                   {"user", change.user},
                                   {"summary", change.summary},
                                   {"stage", policy::stageName(change.stage)},
                                   {"order", QJsonArray::fromStringList(change.writeOrder)},
                                   {"files", files}},
                       change.after.files.front().path);
}

Result<Change> readRecord(Host& host, const FileSet& files, int number)
{
    const auto stored = readStored(host, stem(files, number) + ".json");
    if (!stored)
        return fail(stored.error());
    const QJsonObject record = stored->value_or(QJsonObject());
    const auto stage = policy::stageNamed(record["stage"].toString());
    if (!stage || record["files"].toArray().isEmpty())
        return fail(QCoreApplication::translate("Deploy", "The history has no change %1.").arg(number));
    Change change{number,
                  QDateTime::fromString(record["time"].toString(), Qt::ISODate),
                  record["user"].toString(),
                  record["summary"].toString(),
                  *stage,
                  record["order"].toVariant().toStringList()};
    change.before = change.after = {{}, files.managerPort, files.arguments};
    for (const QJsonValue entry : record["files"].toArray()) {
        const auto role = static_cast<policy::Role>(std::clamp(entry["role"].toInt(), 0, int(policy::Role::Source)));
        change.before.files.push_back({role, entry["path"].toString(), {}, entry["before"].toBool()});
        change.after.files.push_back({role, entry["path"].toString(), {}, entry["after"].toBool()});
    }
    return change;
}

Result<std::vector<int>> changeNumbers(Host& host, const FileSet& files)
{
    return host.list(historyFolder(files)).map([](const QStringList& names) {
        std::vector<int> numbers;
        for (const QString& name : names) {
            if (const int number = name.endsWith(".json") ? name.chopped(5).toInt() : 0; number > 0)
                numbers.push_back(number);
        }
        std::ranges::sort(numbers, std::greater());
        return numbers;
    });
}

} // namespace

QString historyFolder(const FileSet& files)
{
    const QFileInfo main(files.files.empty() ? QString() : files.files.front().path);
    return main.path() + "/.heddle/" + main.fileName();
}

Result<std::vector<Change>> readHistory(Host& host, const FileSet& files, std::size_t most)
{
    const auto numbers = changeNumbers(host, files);
    if (!numbers)
        return fail(numbers.error());
    std::vector<Change> changes;
    for (const int number : std::span(*numbers).first(std::min(most, numbers->size()))) {
        auto change = readRecord(host, files, number);
        if (!change)
            return fail(change.error());
        changes.push_back(std::move(*change));
    }
    return changes;
}

Result<Change> readChange(Host& host, const FileSet& files, int number)
{
    auto change = readRecord(host, files, number);
    for (std::size_t index = 0; change && index < change->after.files.size(); ++index) {
        const bool changed = change->writeOrder.contains(change->after.files[index].path);
        for (File* file : {&change->before.files[index], &change->after.files[index]}) {
            if (!file->exists)
                continue;
            const bool isNew = changed && file == &change->after.files[index];
            const QString path = copyPath(files, number, index, *file, isNew ? "new" : "old");
            const auto content = host.read(path);
            if (!content || !*content)
                return content ? fail(QCoreApplication::translate("Deploy", "The backup %1 is missing.").arg(path))
                               : fail(content.error());
            file->bytes = **content;
        }
    }
    return change;
}

Result<> addChange(Host& host, Change& change)
{
    const auto numbers = changeNumbers(host, change.after);
    if (!numbers)
        return fail(numbers.error());
    change.number = numbers->empty() ? 1 : numbers->front() + 1;

    std::vector<std::pair<QString, QByteArray>> written;
    const auto keep = [&](std::size_t index, const File& file, const char* which) {
        const QString path = copyPath(change.after, change.number, index, file, which);
        // One may be left from an apply that was killed before it wrote its record. Each copy is as private as its
        // file.
        return host.read(path).and_then([&](const Content& left) {
            const bool secret = file.role == policy::Role::Options && !host.size(file.path);
            written.emplace_back(path, file.bytes);
            return host.replace(path, left, file.bytes, secret ? QString() : file.path);
        });
    };
    Result<> done;
    for (std::size_t index = 0; done && index < change.after.files.size(); ++index) {
        const File& file = change.after.files[index];
        if (const File* old = change.before.find(file.path); old && old->exists)
            done = keep(index, *old, "old");
        if (done && file.exists && change.writeOrder.contains(file.path))
            done = keep(index, file, "new");
    }
    done = done.and_then([&] { return writeRecord(host, change); });
    for (const auto& [path, bytes] : done ? decltype(written)() : written)
        (void)host.replace(path, bytes, {});
    return done;
}

Result<> setStage(Host& host, Change& change, Change::Stage stage)
{
    change.stage = stage;
    return writeRecord(host, change);
}

bool mayWrite(const FileSet& files, const File& file)
{
    if (const File* known = files.find(file.path))
        return known->role != policy::Role::Generated;
    // Source files come and go.
    return file.role == policy::Role::Source && files.find(policy::Role::Source) &&
           QDir::cleanPath(file.path).startsWith(QDir::cleanPath(QFileInfo(files.files.front().path).path()) + u'/');
}

FileSet restored(const FileSet& files, const FileSet& version)
{
    FileSet result = files;
    for (const File& old : version.files) {
        if (old.exists && !files.find(old.path) && mayWrite(files, old))
            result.files.push_back(old);
    }
    for (File& file : result.files) {
        if (const File* old = version.find(file.path); old && file.role != policy::Role::Generated)
            file = {file.role, file.path, old->bytes, old->exists};
    }
    return result;
}

} // namespace heddle::deploy
