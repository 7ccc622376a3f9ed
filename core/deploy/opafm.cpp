// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/opafm.h"

#include "fabric/text.h"
#include "policy/opafm/generated.h"
#include "policy/opafm/render.h"

#include <QDir>
#include <QObject>
#include <QRegularExpression>

namespace heddle::deploy {
namespace {

using namespace policy;

QString folderOf(const QString& path)
{
    return path.section(u'/', 0, -2);
}

QString argument(const Process& process, const QString& option, QString value)
{
    for (qsizetype i = 1; i < process.arguments.size(); ++i) {
        if (const QString& one = process.arguments[i]; one.startsWith(option))
            value = one == option ? process.arguments.value(++i) : one.mid(option.size());
    }
    return value;
}

Result<> addSources(Host& host, FileSet& files)
{
    const QString path = folderOf(files.files.front().path) + u'/' + opafm::templateName;
    const auto source = host.read(path);
    if (!source || !*source)
        return {}; // the dialect says why such a file cannot be edited
    files.files.push_back({Role::Source, path});
    for (const QString& folder : opafm::includedFolders(**source)) {
        const auto names = host.list(folder);
        if (!names)
            return fail(names.error());
        for (const QString& name : *names) {
            if (!name.startsWith(u'.'))
                files.files.push_back({Role::Source, folder + u'/' + name});
        }
    }
    return {};
}

class OpaFmDriver final : public Driver {
public:
    QString processName() const override { return QStringLiteral("sm"); }

    bool reloadsInPart() const override { return false; }

    Result<> describe(Host& host, const Process& process, Installation& manager) const override
    {
        const QString name = argument(process, "-e", {});
        if (!name.startsWith(u"sm_"))
            return fail(QObject::tr("Process %1 is not an Omni-Path subnet manager.").arg(process.pid));
        const QString path = absolutePath(process, argument(process, "-X", "/etc/opa-fm/opafm.xml"));
        manager.files.files = {{Role::VFabrics, path}};
        manager.files.arguments[opafm::instanceArgument] = name.mid(3);
        const auto content = host.read(path);
        if (!content)
            return fail(content.error());
        const QByteArray bytes = content->value_or(QByteArray());
        const opafm::Reading reading(manager.files.with(path, bytes));
        manager.files.managerPort = Guid(opafm::parseHex(reading.instance->option(u"PortGUID")).value_or(0));
        if (const QString log = reading.instance->option(u"LogFile"); !log.isEmpty())
            manager.log = absolutePath(process, log);
        return opafm::isGenerated(bytes) ? addSources(host, manager.files) : Result<>();
    }

    // The SA drops any request that carries its key, so only the M_Key is of use.
    Result<Keys> keys(Host& host, const Installation& manager) const override
    {
        return readFiles(host, manager).map([](const FileSet& files) {
            return Keys{.mKey = parseNumber(opafm::Reading(files).instance->option(u"MKey").toStdString()).value_or(0)};
        });
    }

    // The manager's own checker knows every tag of its version. Where it is not installed, there is nothing to add.
    Result<> check(Host& host, const Installation& manager, const FileSet& after) const override
    {
        const QString program =
            manager.program.isEmpty() ? QStringLiteral("/usr/lib/opa-fm/runtime/sm") : manager.program;
        const QString folder = folderOf(folderOf(program)) + "/bin";
        if (!host.list(folder).value_or(QStringList()).contains("config_check"))
            return {};
        const auto output = host.run({folder + "/config_check", "-c", "/dev/stdin"}, after.bytes(Role::VFabrics));
        if (!output)
            return fail(output.error());
        if (output->status == 0)
            return {};
        // The later lines only repeat that there was an error.
        static const QRegularExpression echo(
            "^(Error processing|Could not open|FM instance|.*Fatal error parsing).*\n?",
            QRegularExpression::MultilineOption);
        return fail(QObject::tr("config_check rejects the file: %1")
                        .arg(QString::fromUtf8(output->text).remove(echo).simplified()));
    }

    Result<bool> verdict(const QByteArray& log) const override
    {
        static const QRegularExpression refusal("(?:Error|Failed) processing reconfigure request");
        static const QRegularExpression cause(
            "(?:Dynamic reconfiguration:+|Parse error|Disruptive checksum mismatch).*");
        const QString lines = QString::fromUtf8(log);
        if (refusal.match(lines).hasMatch())
            return fail(
                (QObject::tr("The manager refused to reload the file, and keeps the configuration that it had.") +
                 u' ' + cause.match(lines).captured())
                    .trimmed());
        const qsizetype taken = log.indexOf("Reconfiguration completed successfully");
        const qsizetype sweep = log.lastIndexOf("DISCOVERY CYCLE START");
        return log.contains("No configuration changes to process") ||
               (taken >= 0 && sweep >= 0 && log.indexOf("DISCOVERY CYCLE END", std::max(taken, sweep)) >= 0);
    }
};

} // namespace

const Driver& opaFmDriver()
{
    static const OpaFmDriver driver;
    return driver;
}

} // namespace heddle::deploy
