// SPDX-License-Identifier: GPL-3.0-or-later
#include "language/language.h"
#include "present/words.h"
#include "ui/shell/heap.h"
#include "ui/shell/mainwindow.h"
#include "ui/widgets/theme.h"
#include "worker/profiles.h"
#include "worker/stopsignals.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QSettings>

using namespace heddle;

namespace {

struct Console {
    Q_DECLARE_TR_FUNCTIONS(Console)
};

Result<worker::Target> parseArguments()
{
    using worker::Target;
    QCommandLineParser parser;
    parser.setApplicationDescription(Console::tr("A console for InfiniBand and Omni-Path fabrics."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Console::tr("A saved fabric to show."), "[FILE]");
    parser.addOptions({
        {{"C", "ca"}, Console::tr("Adapter to use."), "NAME"},
        {{"P", "port"}, Console::tr("Its port."), "NUMBER", "0"},
        {"profile", Console::tr("Open a saved profile."), "NAME"},
        {"ssh", Console::tr("Use a port of this host, through ssh and heddle-agent."), "HOST"},
        {"manager-host", Console::tr("A host of the master or a standby; may repeat."), "HOST"},
        {"sudo", Console::tr("Use sudo on those hosts.")},
        {"agent", Console::tr("Path of heddle-agent on the host."), "PATH"},
        {"ssh-config", Console::tr("Use this in place of ~/.ssh/config."), "FILE"},
        {"policy", Console::tr("A manager's file to edit against the saved fabric; may repeat."), "FILE"},
        {"lab", Console::tr("Open the lab: a real manager on a simulated fabric.")},
        {"preset", Console::tr("The lab's fabric."), "NAME", Target().preset},
        {"topology", Console::tr("Run the lab on this output of ibnetdiscover."), "FILE"},
        {"host", Console::tr("The lab's node that the console runs on."), "NODE"},
        {"sa-key-file", Console::tr("File that holds the SA key."), "FILE"},
        {"m-key-file", Console::tr("File that holds the M_Key, or a key for each port."), "FILE"},
        {"no-manager-keys", Console::tr("Take no keys from the manager's files.")},
        {"partitions", Console::tr("Name the vFabrics from this file."), "FILE"},
        {"node-name-map", Console::tr("Name nodes as infiniband-diags does."), "FILE"},
    });
    parser.process(*qApp);
    const QStringList files = parser.positionalArguments();
    const bool lab = parser.isSet("lab") || parser.isSet("preset") || parser.isSet("topology");
    bool numeric = false;
    const int port = parser.value("port").toInt(&numeric);
    const bool remote = parser.isSet("profile") || parser.isSet("ssh");
    if (!numeric || files.size() + lab + remote > 1 || (parser.isSet("policy") && files.isEmpty()))
        parser.showHelp(2);
    Result<Target> saved = parser.isSet("profile") ? worker::findProfile(parser.value("profile")) : Target();
    if (!saved)
        return saved;
    const auto either = [&](const char* name, const QString& otherwise) {
        return parser.isSet(name) ? parser.value(name) : otherwise;
    };
    return Target{.kind = lab                   ? Target::Kind::Lab
                          : !files.isEmpty()    ? Target::Kind::File
                          : parser.isSet("ssh") ? Target::Kind::Remote
                                                : saved->kind,
                  .adapter = either("ca", saved->adapter),
                  .port = port ? port : saved->port,
                  .file = lab ? parser.value("topology") : files.value(0),
                  .preset = parser.value("preset"),
                  .labHost = parser.value("host"),
                  .saKeyFile = either("sa-key-file", saved->saKeyFile),
                  .mKeyFile = either("m-key-file", saved->mKeyFile),
                  .managerKeys = saved->managerKeys && !parser.isSet("no-manager-keys"),
                  .partitionsFile = either("partitions", saved->partitionsFile),
                  .nodeNameMap = either("node-name-map", saved->nodeNameMap),
                  .policyFiles = parser.values("policy"),
                  .profile = saved->profile,
                  .host = either("ssh", saved->host),
                  .managerHosts = parser.isSet("manager-host") ? parser.values("manager-host") : saved->managerHosts,
                  .sudo = saved->sudo || parser.isSet("sudo"),
                  .agent = either("agent", saved->agent),
                  .sshConfig = either("ssh-config", saved->sshConfig)};
}

} // namespace

int main(int argc, char** argv)
{
    ui::keepHeapSmall();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("heddle");
    QApplication::setOrganizationName("heddle");
    QApplication::setApplicationVersion(HEDDLE_VERSION);
    QApplication::setDesktopFileName("heddle");
    QApplication::setWindowIcon(QIcon(":/heddle.svg"));
    const language::Translation translation;
    const Result<worker::Target> target = parseArguments();
    if (!target) {
        std::fprintf(stderr, "heddle: %s\n", qUtf8Printable(present::printable(present::sentence(target.error()))));
        return 1;
    }
    ui::theme::apply(static_cast<ui::theme::Scheme>(QSettings().value("scheme").toInt()));
    ui::MainWindow::open(*target);
    const int status = worker::runUntilStopped({SIGINT, SIGTERM, SIGHUP});
    QList<ui::MainWindow*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets())
        windows << qobject_cast<ui::MainWindow*>(widget);
    qDeleteAll(windows);
    return status;
}
