// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/context.h"
#include "worker/healthjobs.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

// The parts of the Overview around its list of findings.
namespace heddle::ui {

// A rounded panel with a title.
class Card : public QWidget {
public:
    explicit Card(const QString& title);

    QHBoxLayout* bar() const { return m_bar; }
    QVBoxLayout* body() const { return m_body; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_body;
    QHBoxLayout* m_bar;
};

// A count that leads to the page with more.
class Tile : public QAbstractButton {
public:
    explicit Tile(const QString& title);

    void setCount(std::optional<qint64> count, const QString& remark = {}); // empty: unknown
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_count;
    QString m_remark;
};

// A line with a status dot, a name and a remark.
class StatusRow : public QAbstractButton {
public:
    StatusRow();

    // Unseen draws an empty ring.
    void setStatus(present::Cell::Tone tone, const QString& name, const QString& remark, const QString& tip = {});
    QSize sizeHint() const override { return {120, fontMetrics().height() + 10}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    present::Cell::Tone m_tone = present::Cell::Tone::Unseen;
    QString m_name;
    QString m_remark;
};

class ManagerCard : public Card {
    Q_DECLARE_TR_FUNCTIONS(ManagerCard)

public:
    explicit ManagerCard(Context& context);

    void refresh();

private:
    Context& m_context;
    std::vector<StatusRow*> m_rows;
    QLabel* m_remark;
};

// The analyses that cost queries: which have run, and a way to run them.
class CheckCard : public Card {
    Q_OBJECT

public:
    explicit CheckCard(Context& context);

    void refresh();
    QStringList unchecked() const; // titles

signals:
    void changed();

private:
    struct Entry {
        worker::Check check;
        StatusRow* row = nullptr;
        QToolButton* button = nullptr;
        worker::Job job;
        QString problem;
        QDateTime time;
    };

    void run(Entry& entry);
    void stop(Entry& entry);
    bool isRunning(const Entry& entry) const;
    void describe(const Entry& entry);

    Context& m_context;
    std::vector<Entry> m_entries;
    QToolButton* m_all;
};

QToolButton* flatButton(const QString& label, const QString& name);

} // namespace heddle::ui
