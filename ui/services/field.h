// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/service.h"
#include "present/table.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

class QHBoxLayout;

namespace heddle::ui::services {

// An editor under its caption, with a line that says how its text was understood or what is wrong with it.
class Field : public QWidget {
    Q_OBJECT

public:
    using Tone = present::Cell::Tone;

    // The editor gets the object name `name`, and the remark `name` + "Remark".
    Field(const QString& name, const QString& caption, QWidget* editor);

    void addBeside(QWidget* widget);
    void remark(const QString& text, Tone tone = Tone::Quiet);
    void complain(const Error& error);

protected:
    void changeEvent(QEvent* event) override;

private:
    void paintRemark();

    QHBoxLayout* m_row;
    QLabel* m_remark;
    Tone m_tone = Tone::Quiet;
};

class TextField : public Field {
    Q_OBJECT

public:
    TextField(const QString& name, const QString& caption, const QString& placeholder);

    QLineEdit* edit() const { return m_edit; }
    bool isBlank() const { return m_edit->text().trimmed().isEmpty(); }

signals:
    void changed();
    void entered();

private:
    TextField(const QString& name, const QString& caption, QLineEdit* edit);

    QLineEdit* m_edit;
};

class ServiceIdField : public TextField {
    Q_OBJECT

public:
    explicit ServiceIdField(const QString& name);

    std::optional<ServiceId> check(); // and remarks on it
};

class DataField : public TextField {
    Q_OBJECT

public:
    explicit DataField(const QString& name);

    DataForm form() const { return static_cast<DataForm>(m_form->currentIndex()); }
    // Remarks on what was made of the text.
    void report(const Result<Bytes>& bytes, std::size_t room, const QString& more = {});

private:
    QComboBox* m_form;
};

} // namespace heddle::ui::services
