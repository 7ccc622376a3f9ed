// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/files.h"

#include "fabric/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QTextStream>

namespace heddle {

Result<QByteArray> readFile(const QString& path, qint64 limit)
{
    QFile file(path);
    const auto unreadable = [&] {
        return fail(QCoreApplication::translate("Files", "Cannot read %1: %2.").arg(path, file.errorString()));
    };
    if (!file.open(QIODevice::ReadOnly))
        return unreadable();
    QByteArray bytes;
    // A pipe or a device has no size until it has been read.
    while (std::max<qint64>(file.size(), bytes.size()) <= limit) {
        const QByteArray more = file.read(1 << 22);
        if (more.isEmpty())
            return file.error() ? unreadable() : Result<QByteArray>(bytes);
        bytes += more;
    }
    return fail(
        QCoreApplication::translate("Files", "%1 is over the limit of %2 MB.").arg(path, QString::number(limit >> 20)));
}

QStringList linesOf(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
}

Error inFile(const QString& path, Error error)
{
    error.subject.insert(0, path.toStdString() + ": ");
    return error;
}

} // namespace heddle
