// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/descriptor.h"
#include "engine/agent.h"
#include "engine/engine.h"

#include <csignal>
#include <cstdio>
#include <getopt.h>
#include <sys/signalfd.h>

using namespace heddle;

int main(int argc, char** argv)
{
    port::PortChoice choice;
    engine::Settings settings;
    bool listing = false;
    for (int option = 0; (option = getopt(argc, argv, "C:P:o:l")) != -1;) {
        const auto number = parseNumber(optarg ? optarg : "").value_or(0);
        if (option == 'C') {
            choice.adapter = optarg;
        } else if (option == 'l') {
            listing = true;
        } else if (option == 'P' && number >= 1 && number <= 254) {
            choice.number = static_cast<int>(number);
        } else if (option == 'o' && number >= 1 && number <= 64) {
            settings.smpWindow = static_cast<int>(number);
        } else {
            std::fputs("usage: heddle-agent [-C ADAPTER] [-P PORT] [-o SMP_WINDOW] [-l]\n"
                       "Heddle " HEDDLE_VERSION " starts this program and speaks to it on standard input and output.\n"
                       "With -l it only lists the active ports.\n",
                       stderr);
            return 2;
        }
    }

    if (listing) {
        for (const port::LocalPort& each : port::activePorts(choice))
            std::printf("%s is active\n", each.name().c_str());
        return 0;
    }

    // A signal ends the loop, so that the engine can still unsubscribe.
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        sigaddset(&signals, number);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    const Descriptor stop(signalfd(-1, &signals, SFD_CLOEXEC));

    engine::serve(engine::Engine::open(choice, settings), STDIN_FILENO, STDOUT_FILENO, stop.get());
    return 0;
}
