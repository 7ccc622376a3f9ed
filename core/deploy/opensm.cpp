// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/opensm.h"

#include "fabric/text.h"
#include "policy/opensm/options.h"

#include <QCoreApplication>
#include <QDir>

namespace heddle::deploy {
namespace {

using policy::Role;
using policy::opensm::Options;

struct Switch {
    const char* name;
    char letter; // 0 for none
    bool hasValue;
    const char* option; // the name in opensm.conf, for those that matter here
};

// The long options that matter here, and those whose value could otherwise be taken for an option.
constexpr auto switches = std::to_array<Switch>({{"config", 'F', true, "config"},
                                                 {"Pconfig", 'P', true, "partition_config_file"},
                                                 {"qos_policy_file", 'Y', true, "qos_policy_file"},
                                                 {"guid", 'g', true, "guid"},
                                                 {"log_file", 'f', true, "log_file"},
                                                 {"part_enforce", 'Z', true, "part_enforce"},
                                                 {"no_part_enforce", 'N', false, "no_partition_enforcement"},
                                                 {"allow_both_pkeys", 'W', false, "allow_both_pkeys"},
                                                 {"qos", 'Q', false, "qos"}});
// OpenSM reads its command line with getopt_long_only(), so these may follow a single dash too.
constexpr auto otherNames = std::to_array<const char*>(
    {"daemon", "debug", "do_mesh_analysis", "dump_files_dir", "dimn_ports_file", "erase_log_file", "honor_guid2lid",
     "guid_routing_order_file", "guid_routing_order_no_scatter", "once", "reassign_lids", "retries", "root_guid_file",
     "routing_engine", "verbose"});
constexpr QStringView lettersWithValue = u"FciwOfdDglLstaumXRMUSPYZpnqkCGH";

const Switch* byName(const QString& name)
{
    const Switch* found = nullptr;
    for (const Switch& each : switches) {
        if (name == each.name)
            return &each;
        if (name.size() > 1 && QString(each.name).startsWith(name))
            found = &each;
    }
    return found;
}

// By the names of opensm.conf.
QMap<QString, QString> readCommandLine(const QStringList& arguments)
{
    QMap<QString, QString> given;
    for (qsizetype at = 1; at < arguments.size(); ++at) {
        const QString& word = arguments[at];
        if (!word.startsWith(u'-'))
            continue;
        const QString name = word.mid(word.startsWith("--") ? 2 : 1).section(u'=', 0, 0);
        if (const Switch* known = byName(name)) {
            given[known->option] = !known->hasValue      ? "TRUE"
                                   : word.contains(u'=') ? word.section(u'=', 1)
                                                         : arguments.value(++at);
            continue;
        }
        const auto isLong = [&](const char* other) { return name.size() > 2 && QString(other).startsWith(name); };
        if (word.startsWith("--") || std::ranges::any_of(otherNames, isLong))
            continue;
        for (qsizetype letter = 1; letter < word.size(); ++letter) {
            const bool hasValue = lettersWithValue.contains(word[letter]);
            const QString value = !hasValue                  ? "TRUE"
                                  : letter + 1 < word.size() ? word.mid(letter + 1)
                                                             : arguments.value(++at);
            if (const auto known = std::ranges::find(switches, word[letter].toLatin1(), &Switch::letter);
                known != switches.end())
                given[known->option] = value;
            if (hasValue)
                break;
        }
    }
    return given;
}

Content contentOf(Host& host, const QString& path)
{
    return host.read(path).value_or(Content());
}

// Where the files are by default is compiled in: /etc/opensm on Debian, /etc/rdma on Red Hat.
QString defaultPath(const QByteArray& program, const QByteArray& name)
{
    const qsizetype at = program.indexOf('/' + name + '\0');
    const QByteArray folder = at < 0 ? QByteArray() : program.left(at).mid(program.lastIndexOf('\0', at) + 1);
    return QFile::decodeName((folder.startsWith('/') ? folder : "/etc/opensm") + '/' + name);
}

class OpenSmDriver final : public Driver {
public:
    QString processName() const override { return QStringLiteral("opensm"); }

    Result<> describe(Host& host, const Process& process, Installation& manager) const override
    {
        const QString running =
            process.inspected ? QStringLiteral("/proc/%1/exe").arg(process.pid) : process.arguments.value(0);
        const QByteArray program = contentOf(host, running).value_or(QByteArray());
        const QMap<QString, QString> given = readCommandLine(process.arguments);
        const QString optionsPath = absolutePath(process, given.value("config", defaultPath(program, "opensm.conf")));
        // The port comes first: it tells a manager of another fabric, whose files need not be readable.
        manager.files.managerPort = Guid(given.value("guid").toULongLong(nullptr, 16));
        const auto content = host.read(optionsPath);
        if (!content)
            return fail(content.error());
        const Options options(content->value_or(QByteArray()));
        const auto path = [&](const char* option, const QString& otherwise) {
            if (given.contains(option))
                return absolutePath(process, given[option]);
            return absolutePath(process,
                                QFile::decodeName(options.value(option).value_or(QFile::encodeName(otherwise))));
        };

        if (!manager.files.managerPort)
            manager.files.managerPort = Guid(options.number("guid"));
        manager.files.files = {
            {Role::VFabrics, path("partition_config_file", defaultPath(program, "partitions.conf"))}};
        // "(null)" means no policy, where for the partitions it means the default.
        if (given.contains("qos_policy_file") || options.value("qos_policy_file") || !options.line("qos_policy_file"))
            manager.files.files.push_back(
                {Role::QosPolicy, path("qos_policy_file", defaultPath(program, "qos-policy.conf"))});
        manager.files.files.push_back({Role::Options, optionsPath});
        for (const char* name : {"qos", "allow_both_pkeys", "part_enforce"}) {
            if (given.contains(name))
                manager.files.arguments[name] = given[name];
        }
        if (given.contains("no_partition_enforcement"))
            manager.files.arguments["part_enforce"] = "off";
        if (program.contains("ALL_VCAS"))
            manager.files.arguments["dialect"] = "nvidia";
        manager.log = path("log_file", "/var/log/opensm.log");
        manager.cacheFolder = absolutePath(process, process.environment.value("OSM_CACHE_DIR", "/var/cache/opensm"));
        findUserFile(host, manager);
        if (std::ranges::any_of(manager.files.files,
                                [](const policy::File& file) { return !file.path.startsWith(u'/'); }))
            return fail(QCoreApplication::translate("Deploy",
                                                    "The manager, process %1, names a file by a relative path, "
                                                    "and only root can see its working folder.")
                            .arg(process.pid));
        return {};
    }

    Result<Keys> keys(Host& host, const Installation& manager) const override
    {
        const policy::File* file = manager.files.find(Role::Options);
        const auto content = file ? host.read(file->path) : Content();
        if (!content)
            return fail(content.error());
        const Options options(content->value_or(QByteArray()));
        Keys keys{options.number("sa_key"), options.number("m_key")};
        for (const QByteArray& line :
             contentOf(host, manager.cacheFolder + "/guid2mkey").value_or(QByteArray()).split('\n')) {
            const QByteArrayList words = line.simplified().split(' ');
            const Guid port(words[0].toULongLong(nullptr, 0));
            if (const std::uint64_t key = words.value(1).toULongLong(nullptr, 0); port && key)
                keys.portKeys[port] = key;
        }
        return keys;
    }

    Result<bool> verdict(const QByteArray& log) const override
    {
        if (log.contains("Partition configuration in error"))
            return fail(
                QCoreApplication::translate("Deploy", "OpenSM's log says that it has dropped the partitions file."));
        if (log.contains("ERR AC03") || log.contains("ERR AC04"))
            return fail(QCoreApplication::translate("Deploy", "OpenSM's log says that it has dropped the QoS policy."));
        return log.contains("SUBNET UP");
    }

private:
    // UFM keeps the user's file in its conf folder, and the generated one in conf/opensm.
    static void findUserFile(Host& host, Installation& manager)
    {
        const QString generated = manager.files.files.front().path;
        const QString name = manager.files.files.front().name() + ".user_ext";
        const QString beside = generated + ".user_ext";
        const QString above = QDir::cleanPath(generated + "/../../" + name);
        const bool isBeside = host.size(beside).has_value();
        manager.ufm = isBeside || host.size(above).has_value() || generated.startsWith("/opt/ufm/");
        if (manager.ufm) {
            manager.files.files.front().path = isBeside ? beside : above;
            manager.files.files.push_back({Role::Generated, generated});
        }
    }
};

} // namespace

const Driver& openSmDriver()
{
    static const OpenSmDriver driver;
    return driver;
}

} // namespace heddle::deploy
