// SPDX-License-Identifier: GPL-3.0-or-later
#include "lab/lab.h"

#include "app/ctl/command.h"
#include "app/ctl/labsetup.h"
#include "fabric/text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>
#include <cmath>
#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace heddle::ctl {
namespace {

using lab::Lab;
using Action = std::function<Result<>(const Lab&, const Invocation&)>;

constexpr qint64 maxFileBytes = 16 << 20;

Result<std::optional<QByteArray>> fileNamedBy(const Invocation& given, const QString& option)
{
    if (!given.has(option))
        return std::nullopt;
    QFile file(given.value(option));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Words::tr("%1 cannot be read: %2").arg(file.fileName(), file.errorString()));
    QByteArray bytes = file.read(maxFileBytes + 1);
    if (bytes.size() > maxFileBytes)
        return fail(Words::tr("%1 is larger than the limit of %2 MiB.").arg(file.fileName()).arg(maxFileBytes >> 20));
    return bytes;
}

Result<lab::Options> optionsOf(const Invocation& given)
{
    if (given.has("--preset") && given.has("--topology"))
        return fail(Words::tr("Give --preset or --topology, not both."));
    lab::Options options{.topologyFile = given.value("--topology"),
                         .host = given.value("--host"),
                         .opensmOptions = (given.given.value("--opensm-option").join('\n') + '\n').toUtf8(),
                         .perPortKeys = given.has("--per-port-keys"),
                         .standby = given.has("--standby")};
    if (given.has("--preset"))
        options.preset = given.value("--preset");
    if (given.has("--protect") || options.perPortKeys) {
        options.mKey = 0x6d6b'6579; // guards nothing but this lab
        options.protectionLevel = given.has("--protect") ? given.value("--protect").toInt() : 2;
    }
    for (const auto& [option, file] :
         {std::pair{"--partitions", &options.partitions}, std::pair{"--qos-policy", &options.qosPolicy},
          std::pair{"--opafm-xml", &options.opafmXml}}) {
        const auto bytes = fileNamedBy(given, option);
        if (!bytes)
            return fail(bytes.error());
        *file = *bytes;
    }
    return options;
}

// As typed: the option parser would take "[ -e file ]" for a list, and it knows only UTF-8.
QByteArrayList commandWords(const Invocation& given)
{
    QFile own("/proc/self/cmdline");
    const QByteArrayList words =
        own.open(QIODevice::ReadOnly) ? own.readAll().chopped(1).split('\0') : QByteArrayList();
    const qsizetype mark = words.indexOf("--");
    return mark >= 0 ? words.mid(mark + 1) : words.mid(words.size() - given.given.value("COMMAND").size());
}

// The command keeps the terminal, gets the signals meant for this process, and dies with it.
int runOn(const QProcessEnvironment& environment, QByteArrayList words)
{
    std::vector<char*> arguments;
    for (QByteArray& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    // Scripts find this heddlectl and the unpacked tools, after whatever the user's path has.
    QStringList path{environment.value("PATH"), QCoreApplication::applicationDirPath()};
    for (const char* tool : {"smpquery", "opasaquery"}) {
        if (const QString found = lab::findProgram(tool); !found.isEmpty())
            path << QFileInfo(found).path();
    }
    for (const QString& name : environment.keys()) {
        if (name == "LD_PRELOAD" || name.startsWith("HEDDLE_LAB"))
            qputenv(name.toLatin1(), environment.value(name).toLocal8Bit());
    }
    qputenv("PATH", path.join(':').toLocal8Bit());

    sigset_t awaited;
    sigset_t before;
    sigemptyset(&awaited);
    for (const int number : {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT})
        sigaddset(&awaited, number);
    sigprocmask(SIG_BLOCK, &awaited, &before);
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        sigprocmask(SIG_SETMASK, &before, nullptr);
        execvp(arguments[0], arguments.data());
        const int error = errno;
        failed({Error::Kind::System, arguments[0], error});
        _exit(error == ENOENT ? 127 : 126);
    }
    if (child < 0)
        return failed({Error::Kind::System, "fork", errno});
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t signal{};
        // The terminal signals the whole process group by itself.
        if (sigwaitinfo(&awaited, &signal) > 0 && signal.si_signo != SIGCHLD && signal.si_code != SI_KERNEL)
            kill(child, signal.si_signo);
    }
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

int run(const Invocation& given)
{
    const auto options = optionsOf(given);
    if (!options)
        return failed(options.error(), Usage);
    std::signal(SIGCHLD, SIG_DFL);
    const auto lab = Lab::start(*options);
    if (!lab)
        return failed(lab.error());
    for (const QString& sentence : (*lab)->notes())
        note(sentence);
    return runOn((*lab)->environment(), commandWords(given));
}

int runOnHost(const Invocation& given)
{
    const auto lab = Lab::attach();
    const auto environment = lab ? (*lab)->tryEnvironment(given.value("NODE")) : fail(lab.error());
    return environment ? runOn(*environment, commandWords(given)) : failed(environment.error());
}

// Every number that an action takes, checked before the lab is asked.
Result<> checkNumbers(const Invocation& given)
{
    const std::pair<const char*, std::uint64_t> whole[] = {
        {"PORT", 254}, {"TRAP", 0xffff}, {"--count", 1'000'000}, {"--join-state", 15}, {"VALUE", UINT64_MAX}};
    for (const auto& [name, most] : whole) {
        if (const auto number = given.number(name, most); !number)
            return fail(number.error());
    }
    for (const char* name : {"SHARE", "RATE", "--per-second"}) {
        bool valid = true;
        if (given.has(name) && (!std::isfinite(given.value(name).toDouble(&valid)) || !valid))
            return fail(Words::tr("%1 must be a number, not \"%2\".").arg(name, given.value(name)));
    }
    if (!given.value("HEX").contains(QRegularExpression(R"(^\s*([[:xdigit:]]{2}\s*)*$)")))
        return fail(Words::tr("HEX must be pairs of hexadecimal digits."));
    if (given.has("MGID") && !parseGid(given.value("MGID").toStdString()))
        return fail(Words::tr("\"%1\" is not a GID.").arg(given.value("MGID")));
    return {};
}

std::uint64_t wideNumber(const Invocation& given, const QString& name)
{
    return parseNumber(given.value(name).toStdString()).value_or(0);
}

int number(const Invocation& given, const QString& name, int otherwise = 0)
{
    return given.has(name) ? static_cast<int>(wideNumber(given, name)) : otherwise;
}

Command action(const QString& name, const QString& help, std::vector<Option> options, const Action& act)
{
    const auto perform = [act](const Invocation& given) -> int {
        if (const auto checked = checkNumbers(given); !checked)
            return failed(checked.error(), Usage);
        const auto done = Lab::attach().and_then([&](const auto& lab) { return act(*lab, given); });
        return done ? Done : failed(done.error());
    };
    return {.name = name, .help = help, .options = std::move(options), .run = perform, .usesFabric = false};
}

Result<> printStatus(const Lab& lab, const Invocation& given)
{
    return lab.statistics().map([&](const lab::Statistics& statistics) {
        QJsonArray sent;
        QString lines = Words::tr("Folder: %1\nManager: process %2\nM_Key violations: %3\n")
                            .arg(lab.folder())
                            .arg(lab.managerPid())
                            .arg(statistics.mKeyViolations);
        for (const auto& [kind, count] : statistics.sent) {
            sent.append(
                QJsonObject{{"class", kind.first}, {"method", kind.second}, {"count", static_cast<qint64>(count)}});
            lines += Words::tr("Sent with class %1, method %2: %3\n")
                         .arg(hexText(kind.first, 2), hexText(kind.second, 2))
                         .arg(count);
        }
        if (!given.json())
            return print(lines.toUtf8());
        print(QJsonObject{{"folder", lab.folder()},
                          {"managerPid", lab.managerPid()},
                          {"mKeyViolations", static_cast<qint64>(statistics.mKeyViolations)},
                          {"sent", sent}});
    });
}

Option required(const QString& name, const QString& help)
{
    return {.name = name, .help = help, .required = true};
}

std::vector<Command> actions()
{
    const Option node = required("NODE", Words::tr("A name, GUID or LID"));
    const Option port = required("PORT", Words::tr("A port's number"));
    const Option anyPort{"PORT", Words::tr("A port's number; without it, every cable of the node")};
    const Option count{"--count", Words::tr("How many times"), "N"};
    const Option trap = required("TRAP", Words::tr("A trap's number"));
    const std::vector<Option> membership{node,
                                         required("MGID", Words::tr("The group")),
                                         {"--join-state", Words::tr("1 full, 2 non-member, 4 send-only"), "BITS"}};
    const auto mgid = [](const Invocation& in) { return *parseGid(in.value("MGID").toStdString()); };
    using In = const Invocation&;
    return {
        action("status", Words::tr("Show the lab's folder, its manager and what clients have sent"), {}, printStatus),
        action("unplug", Words::tr("Pull a cable"), {node, anyPort},
               [](const Lab& lab, In in) {
                   return lab.unplug(in.value("NODE"), number(in, "PORT")).and_then([&] { return lab.settle(); });
               }),
        action("replug", Words::tr("Put a cable back"), {node, anyPort},
               [](const Lab& lab, In in) {
                   return lab.replug(in.value("NODE"), number(in, "PORT")).and_then([&] { return lab.settle(); });
               }),
        action("flap", Words::tr("Pull a cable and put it back"), {node, anyPort, count},
               [](const Lab& lab, In in) {
                   return lab.flap(in.value("NODE"), number(in, "PORT"), number(in, "--count", 1));
               }),
        action("settle", Words::tr("Wait until the manager is idle"), {},
               [](const Lab& lab, In) { return lab.settle(); }),
        action(
            "join", Words::tr("Join a host to a multicast group, creating that if need be"), membership,
            [=](const Lab& lab, In in) { return lab.join(in.value("NODE"), mgid(in), number(in, "--join-state", 1)); }),
        action("leave", Words::tr("Take a host out of a multicast group"), membership,
               [=](const Lab& lab, In in) {
                   return lab.leave(in.value("NODE"), mgid(in), number(in, "--join-state", 1));
               }),
        action("restart", Words::tr("Restart the manager"), {},
               [](const Lab& lab, In) { return lab.restartManager(); }),
        action("kill", Words::tr("Kill the master"), {}, [](const Lab& lab, In) { return lab.killManager(); }),
        action("describe", Words::tr("Set a node's description"), {node, required("TEXT", Words::tr("Up to 64 bytes"))},
               [](const Lab& lab, In in) { return lab.setDescription(in.value("NODE"), in.value("TEXT").toUtf8()); }),
        action("mute", Words::tr("Make a node answer no client"),
               {node, {"--to-manager", Words::tr("Nor the manager")}},
               [](const Lab& lab, In in) { return lab.mute(in.value("NODE"), true, in.has("--to-manager")); }),
        action("unmute", Words::tr("Let a node answer again"), {node},
               [](const Lab& lab, In in) { return lab.mute(in.value("NODE"), false); }),
        action("lose", Words::tr("Lose some of the MADs that clients send"),
               {required("SHARE", Words::tr("From 0 to 1"))},
               [](const Lab& lab, In in) { return lab.loseMads(in.value("SHARE").toDouble()); }),
        action("counter", Words::tr("Plant a count in a port's counter"),
               {node,
                port,
                required("COUNTER", Words::tr("Such as PortRcvErrors")),
                required("VALUE", Words::tr("The count")),
                {"--per-second", Words::tr("How fast it grows"), "RATE"}},
               [](const Lab& lab, In in) {
                   return lab.setCounter(in.value("NODE"), number(in, "PORT"), in.value("COUNTER"),
                                         wideNumber(in, "VALUE"), in.value("--per-second").toDouble());
               }),
        action("load", Words::tr("Make a port's counters show traffic"),
               {node, port, required("RATE", Words::tr("Bytes a second"))},
               [](const Lab& lab, In in) {
                   return lab.setLoad(in.value("NODE"), number(in, "PORT"), in.value("RATE").toDouble());
               }),
        action("trap", Words::tr("Make a node send a trap to the manager"), {node, port, trap, count},
               [](const Lab& lab, In in) {
                   return lab.raiseTrap(in.value("NODE"), number(in, "TRAP"), number(in, "PORT"),
                                        number(in, "--count", 1));
               }),
        action("report", Words::tr("Send Reports of a trap straight to a node"),
               {node, trap, count, {"--about", Words::tr("Their subject; without it, each host in turn"), "NODE"}},
               [](const Lab& lab, In in) {
                   return lab.sendReports(in.value("NODE"), number(in, "TRAP"), number(in, "--count", 1),
                                          in.value("--about"));
               }),
        action("inject", Words::tr("Hand any bytes to a node as a MAD"),
               {node, required("HEX", Words::tr("The bytes")), count},
               [](const Lab& lab, In in) {
                   const QByteArray bytes = QByteArray::fromHex(in.value("HEX").toLatin1());
                   return lab.inject(in.value("NODE"), Bytes(bytes.begin(), bytes.end()), number(in, "--count", 1));
               }),
    };
}

} // namespace

Command labCommand()
{
    const Option command{.name = "COMMAND", .help = Words::tr("After --"), .required = true, .many = true};
    std::vector<Command> subcommands{
        {.name = "run",
         .help = Words::tr("Run a command on a new lab and return its status"),
         .options = {{.name = "--preset",
                      .help = Words::tr("The fabric; demo unless given"),
                      .value = "NAME",
                      .choices = lab::presetNames()},
                     {"--topology", Words::tr("Take the fabric from ibnetdiscover's output"), "FILE"},
                     {"--host", Words::tr("Where the command runs"), "NODE"},
                     {"--partitions", Words::tr("Start OpenSM with a copy of this partitions.conf"), "FILE"},
                     {"--qos-policy", Words::tr("Start OpenSM with a copy of this qos-policy.conf"), "FILE"},
                     {"--opafm-xml", Words::tr("Start opa-fm with a copy of this opafm.xml"), "FILE"},
                     {.name = "--opensm-option",
                      .help = Words::tr("Add a line to opensm.conf"),
                      .value = "LINE",
                      .many = true},
                     {.name = "--protect",
                      .help = Words::tr("Set an M_Key with this protection level"),
                      .value = "LEVEL",
                      .choices = {"0", "1", "2", "3"}},
                     {"--per-port-keys", Words::tr("Give every port an M_Key of its own")},
                     {"--standby", Words::tr("Run a standby OpenSM too")},
                     command},
         .run = run,
         .usesFabric = false},
        {.name = "on",
         .help = Words::tr("Run a command on another host of this lab"),
         .options = {required("NODE", Words::tr("A name, GUID or LID")), command},
         .run = runOnHost,
         .usesFabric = false}};
    subcommands.push_back(labSetupCommand());
    std::ranges::move(actions(), std::back_inserter(subcommands));
    return {.name = "lab",
            .help = Words::tr("Run a real subnet manager on a simulated fabric, and change that fabric from inside"),
            .subcommands = std::move(subcommands),
            .usesFabric = false};
}

} // namespace heddle::ctl
