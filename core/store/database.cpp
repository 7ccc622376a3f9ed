// SPDX-License-Identifier: GPL-3.0-or-later
#include "store/database.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace heddle::store {

Database::Database(const QString& path, bool readOnly) : m_name(QUuid::createUuid().toString())
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
    database.setDatabaseName(path);
    database.setConnectOptions(readOnly ? "QSQLITE_BUSY_TIMEOUT=3000;QSQLITE_OPEN_READONLY"
                                        : "QSQLITE_BUSY_TIMEOUT=3000");
    if (!database.open())
        note(database.lastError());
}

Database::~Database()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_name);
}

void Database::note(const QSqlError& error)
{
    if (error.isValid() && m_outcome) {
        const QString text = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
        m_outcome = fail(Error::Kind::Message, text.toStdString(), error.nativeErrorCode().toInt() & 0xff);
    }
}

QSqlQuery* Database::execute(const QString& sql, const QVariantList& values)
{
    if (!m_outcome)
        return nullptr;
    std::unique_ptr<QSqlQuery>& query = m_statements[sql];
    if (!query) {
        query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_name, false));
        query->setForwardOnly(true);
        if (!query->prepare(sql)) {
            note(std::exchange(query, {})->lastError());
            return nullptr;
        }
    }
    for (int i = 0; i < values.size(); ++i)
        query->bindValue(i, values[i]);
    if (query->exec())
        return query.get();
    note(std::exchange(query, {})->lastError());
    return nullptr;
}

void Database::run(const QString& sql, const QVariantList& values, const Row& row)
{
    QSqlQuery* query = execute(sql, values);
    if (!query)
        return;
    while (row && query->next())
        row(*query);
    note(query->lastError());
    query->finish();
}

qint64 Database::number(const QString& sql, const QVariantList& values)
{
    qint64 found = 0;
    run(sql, values, [&](const QSqlQuery& row) { found = row.value(0).toLongLong(); });
    return found;
}

qint64 Database::insert(const QString& sql, const QVariantList& values)
{
    const QSqlQuery* query = execute(sql, values);
    return query ? query->lastInsertId().toLongLong() : 0;
}

Result<> Database::outcome()
{
    Result<> first = std::exchange(m_outcome, {});
    if (!first) {
        if (QSqlDatabase::database(m_name, false).isOpen())
            run("ROLLBACK"); // fails where SQLite has done so already
        m_outcome = {};
    }
    // Each shape of filter has statements of its own.
    if (m_statements.size() > 200)
        m_statements.clear();
    return first;
}

bool isDamage(const Error& error)
{
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    return error.code == corrupt || error.code == notADatabase;
}

} // namespace heddle::store
