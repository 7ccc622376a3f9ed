// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <QVariant>
#include <functional>
#include <map>
#include <memory>

class QSqlError;
class QSqlQuery;

namespace heddle::store {

// One SQLite connection, for one thread. After a statement fails, the others do nothing until outcome() is asked.
class Database {
    Q_DISABLE_COPY_MOVE(Database)

public:
    using Row = std::function<void(const QSqlQuery&)>;

    Database(const QString& path, bool readOnly);
    ~Database();

    void run(const QString& sql, const QVariantList& values = {}, const Row& row = {});
    qint64 number(const QString& sql, const QVariantList& values = {}); // of the first row; 0 without one
    qint64 insert(const QString& sql, const QVariantList& values);      // gives the row's id
    // The first failure since the last call, with SQLite's code. It rolls back an open transaction.
    [[nodiscard]] Result<> outcome();

private:
    QSqlQuery* execute(const QString& sql, const QVariantList& values);
    void note(const QSqlError& error);

    QString m_name;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_statements;
    Result<> m_outcome;
};

bool isDamage(const Error& error);

} // namespace heddle::store
