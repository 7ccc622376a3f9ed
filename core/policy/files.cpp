// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/files.h"

#include <QObject>
#include <QRegularExpression>
#include <algorithm>

namespace heddle::policy {
namespace {

QString usualName(Role role)
{
    switch (role) {
    case Role::QosPolicy: return QStringLiteral("qos-policy.conf");
    case Role::Options: return QStringLiteral("opensm.conf");
    default: return QStringLiteral("partitions.conf");
    }
}

} // namespace

const File* FileSet::find(Role role) const
{
    const auto found = std::ranges::find(files, role, &File::role);
    return found == files.end() ? nullptr : &*found;
}

const File* FileSet::find(const QString& path) const
{
    const auto found = std::ranges::find(files, path, &File::path);
    return found == files.end() ? nullptr : &*found;
}

QByteArray FileSet::bytes(Role role) const
{
    const File* file = find(role);
    return file ? file->bytes : QByteArray();
}

FileSet FileSet::with(Role role, const QByteArray& bytes) const
{
    if (const File* file = find(role))
        return with(file->path, bytes);
    FileSet copy = *this;
    copy.files.insert(role == Role::VFabrics ? copy.files.begin() : copy.files.end(), {role, usualName(role), bytes});
    return copy;
}

FileSet FileSet::with(const QString& path, const QByteArray& bytes) const
{
    FileSet copy = *this;
    for (File& file : copy.files) {
        if (file.path == path)
            file = {file.role, path, bytes};
    }
    return copy;
}

std::vector<File> FileSet::changedFrom(const FileSet& before) const
{
    std::vector<File> changed;
    for (const File& file : files) {
        if (const File* old = before.find(file.path); old ? *old != file : file.exists)
            changed.push_back(file);
    }
    return changed;
}

QString managedBy(const File& file)
{
    static const QRegularExpression tool(R"(\b(Ansible|Puppet|Chef|Salt|CFEngine|UFM|opafmconfigpp|opafmvf)(?![a-z]))",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression claim(R"((?<!un|not )managed|generated|do not (edit|modify|change)|overwritten)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression mark(
        R"(managed by|generated (file|by)|auto-?generated|automatically generated|do not (edit|modify|change) this)"
        R"(|do not edit\W*$|will be overwritten)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    static const QRegularExpression banner(R"(\A\x{feff}?(\s|#[^\n]*|<!--.*?-->|<\?.*?\?>)*+)",
                                           QRegularExpression::DotMatchesEverythingOption);
    const QString top = banner.match(QString::fromUtf8(file.bytes.left(2048))).captured();
    if (const auto named = tool.match(top); named.hasMatch() && claim.match(top).hasMatch())
        return named.captured().left(1).toUpper() + named.captured().mid(1);
    return mark.match(top).hasMatch() ? QObject::tr("another program") : QString();
}

QByteArray blankKeys(const QByteArray& bytes)
{
    // A key that is commented out is still a key.
    static const QRegularExpression key(
        R"(((?:^[ \t#]*\w+_key[ \t]+|(?<![a-z_])(?:(?:m|sm|sa|cc)_key|key_mgr_seed)[ \t=]+)["']?)"
        R"(|<(?:M|Sm|Sa|Cc)Key>\s*)(?:0x[0-9a-f]+|[0-9]+))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    if (!bytes.toLower().contains("key"))
        return bytes;
    return QString::fromLatin1(bytes).replace(key, QStringLiteral("\\1********")).toLatin1();
}

} // namespace heddle::policy
