// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/stored.h"

#include "fabric/text.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace heddle::deploy {
namespace {

constexpr int format = 1;

int formatOf(const Content& content)
{
    return content ? QJsonDocument::fromJson(*content).object().value("format").toInt() : 0;
}

tl::unexpected<Error> tooNew(const QString& path)
{
    return fail(
        QCoreApplication::translate("Deploy", "%1 was written by a newer Heddle, and is left as it is.").arg(path));
}

} // namespace

Result<std::optional<QJsonObject>> readStored(Host& host, const QString& path)
{
    const auto content = host.read(path);
    if (!content || !*content)
        return content.map([](const Content&) { return std::optional<QJsonObject>(); });
    QJsonObject object = QJsonDocument::fromJson(**content).object();
    if (object.value("format").toInt() > format)
        return tooNew(path);
    if (object.value("format").toInt() != format)
        return fail(QCoreApplication::translate("Deploy", "%1 is damaged.").arg(path));
    return object;
}

Result<> writeStored(Host& host, const QString& path, std::optional<QJsonObject> object, const QString& like)
{
    const auto old = host.read(path);
    if (!old || formatOf(*old) > format)
        return old ? tooNew(path) : fail(old.error());
    if (object)
        object->insert("format", format);
    return host.replace(path, *old, object ? Content(QJsonDocument(*object).toJson()) : Content(), like);
}

} // namespace heddle::deploy
