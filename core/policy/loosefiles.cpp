// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/loosefiles.h"

#include <QRegularExpression>

namespace heddle::policy {
namespace {

constexpr char asterisks[] = "********";

QByteArray withAsterisksAs(QByteArray bytes, const char* other)
{
    return bytes.replace(asterisks, other);
}

} // namespace

Role guessRole(const File& file, const FileSet& known)
{
    static const QRegularExpression section(
        R"(^\s*(qos-ulps|qos-levels|qos-match-rules|qos-setup|port-groups)\s*(#|$))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression option(
        R"(^\s*(qos|qos_\w+|\w+_key|sm_priority|sweep_interval|routing_engine|\w+_file)[ \t]+[^\s=:,])",
        QRegularExpression::MultilineOption);
    const auto namesake = std::ranges::find(known.files, file.name(), &File::name);
    if (namesake != known.files.end() && namesake->role != Role::Generated)
        return namesake->role;
    if (file.name().contains("qos-policy"))
        return Role::QosPolicy;
    if (file.name().endsWith("opensm.conf"))
        return Role::Options;
    if (file.name().contains("partitions") || file.name().endsWith(".xml"))
        return Role::VFabrics;
    const QString top = QString::fromUtf8(file.bytes.left(1 << 16));
    return top.contains(section) ? Role::QosPolicy : top.contains(option) ? Role::Options : Role::VFabrics;
}

// Asterisks stand in a key's place if a number there would be blanked, and a word would not.
bool hasBlankedKeys(const QByteArray& bytes)
{
    return bytes.contains(asterisks) && blankKeys(withAsterisksAs(bytes, "0")).count(asterisks) >
                                            blankKeys(withAsterisksAs(bytes, "x")).count(asterisks);
}

bool erasesKeys(const QByteArray& present, const QByteArray& wanted)
{
    return hasBlankedKeys(wanted) && blankKeys(present) != present;
}

} // namespace heddle::policy
