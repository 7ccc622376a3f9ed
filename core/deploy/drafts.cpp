// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/drafts.h"

#include "deploy/history.h"
#include "deploy/stored.h"
#include "fabric/text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QtEndian>

namespace heddle::deploy {
namespace {

using policy::File;
using policy::FileSet;

QJsonArray toJson(const std::vector<File>& files)
{
    QJsonArray array;
    for (const File& file : files)
        array << QJsonObject{{"role", int(file.role)},
                             {"path", file.path},
                             {"exists", file.exists},
                             {"bytes", QString::fromLatin1(qCompress(file.bytes, 1).toBase64())}};
    return array;
}

// Nothing when it is damaged: a file that does not unpack must not pass for one that the user has emptied.
std::optional<FileSet> fromJson(const QJsonValue& array)
{
    FileSet set;
    for (const QJsonValue file : array.toArray()) {
        const QByteArray packed = QByteArray::fromBase64(file["bytes"].toString().toLatin1());
        const qint64 size = packed.size() < 4 ? -1 : qint64{qFromBigEndian<quint32>(packed.data())};
        if (size < 0 || size > policy::maxFileBytes || !file["exists"].isBool())
            return std::nullopt;
        set.files.push_back({static_cast<policy::Role>(std::clamp(file["role"].toInt(), 0, int(policy::Role::Source))),
                             file["path"].toString(), qUncompress(packed), file["exists"].toBool()});
        if (set.files.back().bytes.size() != size)
            return std::nullopt;
    }
    return array.isArray() ? std::optional(set) : std::nullopt;
}

} // namespace

Result<> saveDraft(Host& host, const QString& path, const policy::Draft& draft)
{
    // Only the files that it changes, so the options file and its keys are seldom among them.
    const std::vector<File> changed = draft.files.changedFrom(draft.base);
    std::vector<File> base;
    for (const File& file : changed) {
        if (const File* old = draft.base.find(file.path))
            base.push_back(*old);
    }
    if (changed.empty())
        return discardDraft(host, path);
    return writeStored(host, path,
                       QJsonObject{{"time", draft.time.toUTC().toString(Qt::ISODate)},
                                   {"base", toJson(base)},
                                   {"files", toJson(changed)}});
}

Result<std::optional<policy::Draft>> loadDraft(Host& host, const QString& path, const FileSet& current)
{
    const auto stored = readStored(host, path);
    if (!stored || !*stored)
        return stored.map([](const auto&) { return std::optional<policy::Draft>(); });
    const auto base = fromJson((*stored)->value("base"));
    const auto files = fromJson((*stored)->value("files"));
    if (!base || !files)
        return fail(QCoreApplication::translate("Deploy", "%1 is damaged.").arg(path));
    const policy::Draft draft{QDateTime::fromString((*stored)->value("time").toString(), Qt::ISODate),
                              restored(current, *base), restored(current, *files)};
    return draft.files == current ? std::nullopt : std::optional(draft);
}

Result<> discardDraft(Host& host, const QString& path)
{
    return writeStored(host, path, std::nullopt);
}

Result<> saveCabling(Host& host, const QString& path, const policy::Cabling& cabling)
{
    QJsonArray cables;
    for (const auto& [port, cable] : cabling)
        cables << QJsonArray{text(port), text(cable.node), cable.port};
    return writeStored(host, path, QJsonObject{{"cables", cables}});
}

Result<policy::Cabling> loadCabling(Host& host, const QString& path)
{
    return readStored(host, path).map([](const std::optional<QJsonObject>& stored) {
        const auto guid = [](const QJsonValue& word) { return Guid(word.toString().toULongLong(nullptr, 0)); };
        policy::Cabling cabling;
        for (const QJsonValue cable : stored.value_or(QJsonObject()).value("cables").toArray())
            cabling[guid(cable[0])] = {guid(cable[1]), static_cast<PortNumber>(cable[2].toInt())};
        return cabling;
    });
}

} // namespace heddle::deploy
