// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "lab/lab.h"

// Running the stock tools, or one of Heddle's programs, on a lab.
namespace heddle::labtest {

struct Outcome {
    int status = -1; // -1 when it did not start, crashed or took over two minutes
    QString out;
    QString err;
};

// A program is looked for beside the test, then among the managers' tools, then on the system.
Outcome run(const lab::Lab& lab, const QStringList& command, const QString& host = {});
// The standard output. It logs the standard error of a command that fails.
QString output(const lab::Lab& lab, const QStringList& command, const QString& host = {});
// The value of the first line "Name:.......value" of infiniband-diags' output.
QString field(const QString& text, const QString& name);

// A port's P_Keys as smpquery reads them, sorted.
QString keysOf(const lab::Lab& lab, const QString& name);

// These end the test program, saying why, when they fail.
std::unique_ptr<lab::Lab> start(const lab::Options& options);
lab::NodeSummary node(const lab::Lab& lab, const QString& name);
QString lidOf(const lab::Lab& lab, const QString& name);

} // namespace heddle::labtest
