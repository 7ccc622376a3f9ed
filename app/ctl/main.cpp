// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/command.h"
#include "commandlist.h"
#include "language/language.h"
#include "worker/profiles.h"

#include <CLI/CLI.hpp>

namespace heddle::ctl {

#define HEDDLE_DECLARE(name) Command name();
HEDDLE_COMMANDS(HEDDLE_DECLARE)

namespace {

struct Leaf {
    CLI::App* app;
    const Command* command;
};

void addOptions(CLI::App& app, const std::vector<Option>& options, Invocation& invocation, const std::string& group)
{
    for (const Option& option : options) {
        const std::string name = option.name.toStdString();
        const auto store = [&invocation, key = option.name](const CLI::results_t& words) {
            QStringList& values = invocation.given[key];
            for (const std::string& word : words)
                values << QString::fromStdString(word);
            return true;
        };
        CLI::Option* added = nullptr;
        if (name.starts_with('-') && option.value.isEmpty()) {
            added = app.add_flag_callback(name, [store] { store({}); }, option.help.toStdString());
        } else {
            added = app.add_option(name, CLI::callback_t(store), option.help.toStdString());
            added->type_name(option.value.toStdString())->required(option.required);
            if (option.many)
                added->expected(1, -1)->allow_extra_args(!name.starts_with('-'))->take_all();
        }
        if (!option.choices.isEmpty()) {
            std::vector<std::string> choices;
            std::ranges::transform(option.choices, std::back_inserter(choices), &QString::toStdString);
            added->check(CLI::IsMember(choices));
        }
        if (!group.empty())
            added->group(group);
    }
}

// The common options are taken before the command and after it.
void addCommonOptions(CLI::App& app, bool usesFabric, Invocation& invocation)
{
    addOptions(app, {{"--json", Words::tr("Print JSON")}}, invocation, {});
    if (usesFabric)
        addOptions(app, fabricOptions(), invocation, Words::tr("Fabric").toStdString());
}

void addCommands(CLI::App& parent, const std::vector<Command>& commands, Invocation& invocation,
                 std::vector<Leaf>& leaves)
{
    for (const Command& command : commands) {
        CLI::App* app = parent.add_subcommand(command.name.toStdString(), command.help.toStdString());
        addOptions(*app, command.options, invocation, {});
        addCommonOptions(*app, command.usesFabric, invocation);
        app->require_subcommand(command.run ? 0 : 1, 1);
        if (command.run)
            leaves.push_back({app, &command});
        addCommands(*app, command.subcommands, invocation, leaves);
    }
}

// The words of CLI11's own in the help. Commands inherit them.
void translateHelp(CLI::App& app)
{
    app.option_defaults()->group(Words::tr("Options").toStdString());
    app.group(Words::tr("Subcommands").toStdString());
    app.set_help_flag("-h,--help", Words::tr("Print this help").toStdString());
    app.get_formatter()->label("Usage", Words::tr("Usage").toStdString());
    app.get_formatter()->label("Positionals", Words::tr("Arguments").toStdString());
    app.get_formatter()->label("REQUIRED", Words::tr("REQUIRED").toStdString());
}

int run(int argc, char** argv)
{
    language::Translation translation;
#define HEDDLE_CALL(name) name(),
    const std::vector<Command> commands{HEDDLE_COMMANDS(HEDDLE_CALL)};
    CLI::App app(Words::tr("Heddle without a window: InfiniBand and Omni-Path fabrics from a terminal.").toStdString(),
                 "heddlectl");
    translateHelp(app);
    app.set_version_flag("--version", "heddlectl " HEDDLE_VERSION, Words::tr("Print the version").toStdString());
    app.require_subcommand(1);
    Invocation invocation;
    std::vector<Leaf> leaves;
    addCommonOptions(app, true, invocation);
    addCommands(app, commands, invocation, leaves);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Done : Usage;
    }
    if (invocation.json() || invocation.has("--csv") || invocation.value("--format") == u"csv")
        translation.suspend();
    const auto chosen =
        std::find_if(leaves.rbegin(), leaves.rend(), [](const Leaf& leaf) { return leaf.app->parsed(); });
    if (invocation.has("--profile")) {
        const auto profile = worker::findProfile(invocation.value("--profile"));
        if (!profile)
            return failed(profile.error());
        invocation.profile = *profile;
    }
    const int status = chosen->command->run(invocation);
    return std::ferror(stdout) && status == Done
               ? failed({Error::Kind::Message, Words::tr("The output could not be written.").toStdString()})
               : status;
}

} // namespace
} // namespace heddle::ctl

int main(int argc, char** argv)
{
    // Qt would take some of our options for its own.
    int ownCount = 1;
    const QCoreApplication application(ownCount, argv);
    QCoreApplication::setApplicationName("heddle");
    QCoreApplication::setOrganizationName("heddle");
    QCoreApplication::setApplicationVersion(HEDDLE_VERSION);
    return heddle::ctl::run(argc, argv);
}
