// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/profiles.h"

#include "deploy/ssh.h"
#include "deploy/stored.h"
#include "fabric/text.h"

#include <QLockFile>
#include <QStandardPaths>

namespace heddle::worker {

using present::Table;

namespace {

struct Profiles {
    Q_DECLARE_TR_FUNCTIONS(Profiles)
};

struct Text {
    const char* key;
    QString Target::* member;
    bool isLocalFile = false;
};

constexpr auto texts = std::to_array<Text>({{"host", &Target::host},
                                            {"adapter", &Target::adapter},
                                            {"agent", &Target::agent},
                                            {"sshConfig", &Target::sshConfig, true},
                                            {"saKeyFile", &Target::saKeyFile, true},
                                            {"mKeyFile", &Target::mKeyFile, true},
                                            {"partitions", &Target::partitionsFile, true},
                                            {"nodeNameMap", &Target::nodeNameMap, true}});

QJsonObject toJson(const Target& target)
{
    QJsonObject json{{"port", target.port},
                     {"sudo", target.sudo},
                     {"managerKeys", target.managerKeys},
                     {"managerHosts", QJsonArray::fromStringList(target.managerHosts)}};
    for (const Text& text : texts) {
        if (const QString& value = target.*text.member; !value.isEmpty())
            json[text.key] = text.isLocalFile ? QFileInfo(value).absoluteFilePath() : value;
    }
    return json;
}

Target fromJson(const QString& name, const QJsonObject& json)
{
    Target target{.port = json["port"].toVariant().toInt(),
                  .managerKeys = json["managerKeys"].toBool(true),
                  .profile = name,
                  .managerHosts = json["managerHosts"].toVariant().toStringList(),
                  .sudo = json["sudo"].toBool()};
    for (const Text& text : texts)
        target.*text.member = json[text.key].toString();
    target.kind = target.host.isEmpty() ? Target::Kind::Port : Target::Kind::Remote;
    return target;
}

Result<QJsonObject> readAll()
{
    return deploy::readStored(*deploy::makeLocalHost(), profilesFile()).map([](const auto& stored) {
        return stored.value_or(QJsonObject()).value("profiles").toObject();
    });
}

Result<> update(const std::function<Result<>(QJsonObject&)>& change)
{
    QDir().mkpath(QFileInfo(profilesFile()).path());
    QLockFile lock(profilesFile() + ".lock");
    lock.tryLock(5000); // if it cannot be had, the write says why
    auto profiles = readAll();
    return profiles.and_then(change).and_then([&] {
        return deploy::writeStored(*deploy::makeLocalHost(), profilesFile(), QJsonObject{{"profiles", *profiles}});
    });
}

tl::unexpected<Error> unknown(const QString& name, const QJsonObject& profiles)
{
    return fail(profiles.isEmpty()
                    ? Profiles::tr("There is no profile “%1”, nor any other.").arg(name)
                    : Profiles::tr("There is no profile “%1”. Saved are: %2.").arg(name, profiles.keys().join(", ")));
}

} // namespace

QString profilesFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/heddle/profiles.json";
}

Result<std::vector<Target>> readProfiles()
{
    return readAll().map([](const QJsonObject& profiles) {
        std::vector<Target> targets;
        for (const QString& name : profiles.keys())
            targets.push_back(fromJson(name, profiles[name].toObject()));
        return targets;
    });
}

Result<Target> findProfile(const QString& name)
{
    return readAll().and_then([&](const QJsonObject& profiles) -> Result<Target> {
        if (!profiles.contains(name))
            return unknown(name, profiles);
        return fromJson(name, profiles[name].toObject());
    });
}

Result<> saveProfile(const Target& target, const QString& replaces)
{
    if (target.profile.trimmed().isEmpty())
        return fail(Profiles::tr("A profile needs a name."));
    return checkHosts(target).and_then([&] {
        return update([&](QJsonObject& profiles) {
            profiles.remove(replaces);
            profiles[target.profile] = toJson(target);
            return Result<>();
        });
    });
}

Result<> removeProfile(const QString& name)
{
    return update([&](QJsonObject& profiles) {
        return profiles.take(name).isUndefined() ? unknown(name, profiles) : Result<>();
    });
}

Table profileTable(std::vector<Target> profiles)
{
    const auto orElse = [](const QString& text, const QString& otherwise) {
        return text.isEmpty() ? present::Cell{.text = otherwise, .tone = present::Cell::Tone::Quiet}
                              : present::Cell{text};
    };
    return present::TableOf(std::move(profiles))
        .text(Profiles::tr("Profile"), [](const Target& target) { return target.profile; })
        .text(Profiles::tr("Host"),
              [=](const Target& target) { return orElse(target.host, Profiles::tr("this machine")); })
        .text(Profiles::tr("Port"),
              [=](const Target& target) {
                  return orElse(target.adapter + (target.port ? u'/' + QString::number(target.port) : QString()),
                                Profiles::tr("first active"));
              })
        .text(Profiles::tr("Managers' hosts"),
              [=](const Target& target) { return orElse(target.managerHosts.join(", "), Profiles::tr("the same")); });
}

Result<> checkHosts(const Target& target)
{
    Result<> good = target.kind == Target::Kind::Remote ? deploy::checkHostName(target.host) : Result<>();
    for (const QString& host : target.managerHosts)
        good = good.and_then([&] { return deploy::checkHostName(host); });
    return good;
}

} // namespace heddle::worker
