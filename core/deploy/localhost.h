// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/host.h"

#include <QCoreApplication>

namespace heddle::deploy {

// The machine that this process runs on.
class LocalHost : public Host {
    Q_DECLARE_TR_FUNCTIONS(LocalHost)

public:
    QString name() const override;
    QString user() override;
    Result<Content> read(const QString& path) override;
    Result<qint64> size(const QString& path) override;
    Result<QByteArray> readFrom(const QString& path, qint64 offset) override;
    Result<QStringList> list(const QString& folder) override;
    Result<QString> canonical(const QString& path) override;
    Result<> checkWritable(const QString& path) override;
    Result<> replace(const QString& path, const Content& expected, const Content& wanted, const QString& like) override;
    Result<std::shared_ptr<void>> lock(const QString& folder) override;
    Result<std::vector<Process>> processes(const QString& name) override;
    Result<> checkSignal(qint64 pid, quint64 started) override;
    Result<> hangUp(qint64 pid, quint64 started) override;
    Result<Output> run(const QStringList& command, const QByteArray& input) override;

private:
    Result<> checkContent(const QString& path, const Content& expected, const QString& shown);
    Result<> signal(qint64 pid, quint64 started, int number);
};

} // namespace heddle::deploy
