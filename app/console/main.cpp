// SPDX-License-Identifier: GPL-3.0-or-later
#include "language/language.h"
#include "ui/shell/mainwindow.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

using namespace heddle;

namespace {

struct Console {
    Q_DECLARE_TR_FUNCTIONS(Console)
};

worker::Target parseArguments()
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
    if (!numeric || files.size() > (lab ? 0 : 1))
        parser.showHelp(2);
    return {.kind = lab               ? Target::Kind::Lab
                    : files.isEmpty() ? Target::Kind::Port
                                      : Target::Kind::File,
            .adapter = parser.value("ca"),
            .port = port,
            .file = lab ? parser.value("topology") : files.value(0),
            .preset = parser.value("preset"),
            .labHost = parser.value("host"),
            .saKeyFile = parser.value("sa-key-file"),
            .mKeyFile = parser.value("m-key-file"),
            .managerKeys = !parser.isSet("no-manager-keys"),
            .partitionsFile = parser.value("partitions"),
            .nodeNameMap = parser.value("node-name-map")};
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("heddle");
    QApplication::setOrganizationName("heddle");
    QApplication::setApplicationVersion(HEDDLE_VERSION);
    const language::Translation translation;
    const worker::Target target = parseArguments();
    ui::theme::apply(static_cast<ui::theme::Scheme>(QSettings().value("scheme").toInt()));
    ui::MainWindow::open(target);
    return QApplication::exec();
}
