// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/lab/labtest.h"

#include <QDebug>
#include <QProcess>
#include <QRegularExpression>

namespace heddle::labtest {
namespace {

template <typename T>
T required(Result<T> result)
{
    if (!result)
        qFatal("%s", result.error().subject.c_str());
    return std::move(*result);
}

} // namespace

Outcome run(const lab::Lab& lab, const QStringList& command, const QString& host)
{
    QString program = command.first();
    if (!program.contains('/'))
        program = lab::findCompanion(program).isEmpty() ? lab::findProgram(program) : lab::findCompanion(program);
    QProcess process;
    process.setProcessEnvironment(required(lab.tryEnvironment(host)));
    process.start(program, command.mid(1));
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString output(const lab::Lab& lab, const QStringList& command, const QString& host)
{
    const Outcome outcome = run(lab, command, host);
    if (outcome.status != 0)
        qInfo().noquote() << command.join(' ') << "gave" << outcome.status << outcome.err;
    return outcome.out;
}

QString field(const QString& text, const QString& name)
{
    const QRegularExpression line("^\\s*" + QRegularExpression::escape(name) + ":?\\.+(.*)$",
                                  QRegularExpression::MultilineOption);
    return line.match(text).captured(1).trimmed();
}

std::unique_ptr<lab::Lab> start(const lab::Options& options)
{
    return required(lab::Lab::start(options));
}

lab::NodeSummary node(const lab::Lab& lab, const QString& name)
{
    return required(lab.node(name));
}

QString lidOf(const lab::Lab& lab, const QString& name)
{
    return QString::number(node(lab, name).lid.value);
}

QString keysOf(const lab::Lab& lab, const QString& name)
{
    QStringList found = output(lab, {"smpquery", "pkeys", lidOf(lab, name)}).simplified().split(u' ').filter("0x");
    found.removeAll("0x0000");
    found.sort();
    return found.join(u' ');
}

} // namespace heddle::labtest
