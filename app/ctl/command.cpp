// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/command.h"

#include "fabric/text.h"
#include "present/words.h"

#include <QJsonDocument>

namespace heddle::ctl {

Result<std::optional<std::uint64_t>> Invocation::number(const QString& name, std::uint64_t most) const
{
    if (!has(name))
        return std::nullopt;
    const auto parsed = parseNumber(value(name).trimmed().toStdString());
    if (!parsed || *parsed > most)
        return fail(Words::tr("%1 takes a number up to %2 (%3), not “%4”.")
                        .arg(name, QString::number(most), hexText(most, 1), value(name)));
    return parsed;
}

std::vector<Option> fabricOptions()
{
    QStringList windows;
    for (int size = 1; size <= 64; size *= 2)
        windows << QString::number(size);
    return {
        {"-C,--ca", Words::tr("Adapter to use"), "NAME"},
        {"-P,--port", Words::tr("Its port"), "NUMBER"},
        {.name = "--source",
         .help = Words::tr("Where the topology comes from"),
         .value = "SOURCE",
         .choices = {"auto", "sa", "smp"}},
        {"--from", Words::tr("Read a saved file, not a fabric"), "FILE"},
        {"--profile", Words::tr("Take these options from a saved profile"), "NAME"},
        {"--ssh", Words::tr("Use a port of this host, through ssh and heddle-agent"), "HOST"},
        {.name = "--manager-host",
         .help = Words::tr("A host of the master or a standby; may repeat"),
         .value = "HOST",
         .many = true},
        {"--sudo", Words::tr("Use sudo on those hosts")},
        {"--agent", Words::tr("Path of heddle-agent on the host"), "PATH"},
        {"--ssh-config", Words::tr("Use this in place of ~/.ssh/config"), "FILE"},
        {"--sa-key-file", Words::tr("File that holds the SA key"), "FILE"},
        {"--m-key-file", Words::tr("File that holds the M_Key, or a key for each port"), "FILE"},
        {"--no-manager-keys", Words::tr("Take no keys from the manager's files")},
        {"--partitions", Words::tr("Name the vFabrics from this file"), "FILE"},
        {"--node-name-map", Words::tr("Name nodes as infiniband-diags does"), "FILE"},
        {.name = "--smp-window", .help = Words::tr("SMPs in flight (default 4)"), .value = "N", .choices = windows},
    };
}

worker::Target Invocation::target() const
{
    using worker::Target;
    const QString source = value("--source");
    // A port that is no number must match none, not the first.
    const int port = static_cast<int>(number("-P,--port", 254).value_or(255).value_or(profile.port));
    const auto either = [this](const char* name, const QString& saved) { return has(name) ? value(name) : saved; };
    return {.kind = has("--from")  ? Target::Kind::File
                    : has("--ssh") ? Target::Kind::Remote
                                   : profile.kind,
            .adapter = either("-C,--ca", profile.adapter),
            .port = port,
            .file = value("--from"),
            .source = source == u"sa"    ? Target::Source::Sa
                      : source == u"smp" ? Target::Source::Smp
                                         : Target::Source::Auto,
            .smpWindow = has("--smp-window") ? value("--smp-window").toInt() : Target().smpWindow,
            .saKeyFile = either("--sa-key-file", profile.saKeyFile),
            .mKeyFile = either("--m-key-file", profile.mKeyFile),
            .managerKeys = profile.managerKeys && !has("--no-manager-keys"),
            .partitionsFile = either("--partitions", profile.partitionsFile),
            .nodeNameMap = either("--node-name-map", profile.nodeNameMap),
            .profile = profile.profile,
            .host = either("--ssh", profile.host),
            .managerHosts = given.value("--manager-host", profile.managerHosts),
            .sudo = profile.sudo || has("--sudo"),
            .agent = either("--agent", profile.agent),
            .sshConfig = either("--ssh-config", profile.sshConfig),
            .live = false};
}

Result<std::unique_ptr<worker::Monitor>> openFabric(const worker::Target& target)
{
    auto monitor = std::make_unique<worker::Monitor>(target);
    if (const Result<> started = wait(monitor->start()); !started)
        return fail(started.error());
    for (const Finding& finding : monitor->snapshot()->findings)
        note(finding.message);
    if (monitor->snapshot()->topology->nodes().empty())
        return fail(Words::tr("Nothing of the fabric could be read."));
    return monitor;
}

void print(const QByteArray& bytes)
{
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
}

void print(const present::Table& table)
{
    print(present::alignedText(table));
}

void print(const QJsonObject& json)
{
    print(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

void note(const QString& message)
{
    for (const QString& line : message.split(u'\n'))
        std::fprintf(stderr, "%s\n", qUtf8Printable(present::printable(line)));
}

int failed(const Error& error, ExitStatus status)
{
    note("heddlectl: " + present::sentence(error));
    return status;
}

} // namespace heddle::ctl
