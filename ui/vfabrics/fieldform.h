// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "policy/configuration.h"

#include <QFormLayout>
#include <QWidget>

namespace heddle::ui {

// A form made from a dialect's description of its fields. Each input is named "field-KEY".
class FieldForm : public QWidget {
    Q_OBJECT

public:
    FieldForm();

    // Keeps what the user is in the middle of typing, unless `afresh`.
    void show(const std::vector<policy::Field>& fields, const policy::Settings& settings, bool afresh = false);
    Result<policy::Settings> values() const; // those that are set

signals:
    void edited(const QString& key, const QVariant& value); // an invalid value unsets
    void refused(const QString& why);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Input {
        policy::Field field;
        QWidget* widget = nullptr; // takes the focus
        QWidget* row = nullptr;
        std::function<Result<QVariant>()> read;
        std::function<void(const QVariant&)> write;
        QVariant known; // as last shown or sent
    };

    void build(const std::vector<policy::Field>& fields);
    Input lineInput(const policy::Field& field);
    Input flagInput(const policy::Field& field);
    Input choiceInput(const policy::Field& field);
    Input numberInput(const policy::Field& field);
    Input listInput(const policy::Field& field);
    void commit(const QString& key);

    QFormLayout* m_layout;
    std::vector<Input> m_inputs;
    bool m_showing = false;
};

} // namespace heddle::ui
