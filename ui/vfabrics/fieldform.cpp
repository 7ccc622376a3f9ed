// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/fieldform.h"

#include "fabric/text.h"
#include "present/words.h"
#include "ui/vfabrics/parts.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace heddle::ui {
namespace {

using policy::Field;

bool sameField(const Field& a, const Field& b)
{
    return a.key == b.key && a.kind == b.kind && a.label == b.label && a.unset == b.unset &&
           std::ranges::equal(a.choices, b.choices, {}, &Field::Choice::value, &Field::Choice::value);
}

QStringList linesOf(const QPlainTextEdit* edit)
{
    QStringList lines;
    for (const QString& line : edit->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            lines << line.trimmed();
    }
    return lines;
}

} // namespace

FieldForm::FieldForm() : m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_layout->setHorizontalSpacing(10);
}

void FieldForm::show(const std::vector<Field>& fields, const policy::Settings& settings, bool afresh)
{
    const QScopedValueRollback guard(m_showing, true);
    if (!std::ranges::equal(fields, m_inputs, sameField, {}, &Input::field)) {
        build(fields);
        afresh = true;
    }
    for (Input& input : m_inputs) {
        const QVariant value = settings.value(input.field.key);
        if (afresh || !input.widget->hasFocus() || value != input.known) {
            input.write(value);
            input.known = input.read().value_or(value);
        }
    }
}

Result<policy::Settings> FieldForm::values() const
{
    policy::Settings settings;
    for (const Input& input : m_inputs) {
        const Result<QVariant> value = input.read();
        if (!value)
            return fail(value.error());
        if (input.field.kind == Field::Kind::Flag ? value->toBool() : value->isValid())
            settings[input.field.key] = *value;
    }
    return settings;
}

void FieldForm::build(const std::vector<Field>& fields)
{
    const QString focused = isAncestorOf(window()->focusWidget()) ? window()->focusWidget()->objectName() : QString();
    m_inputs.clear();
    while (m_layout->rowCount())
        m_layout->removeRow(0);
    for (const Field& field : fields) {
        Input input = field.kind == Field::Kind::Flag     ? flagInput(field)
                      : field.kind == Field::Kind::Choice ? choiceInput(field)
                      : field.kind == Field::Kind::Number ? numberInput(field)
                      : field.kind == Field::Kind::List   ? listInput(field)
                                                          : lineInput(field);
        QLabel* label = theme::label(field.label);
        label->setBuddy(input.widget);
        label->setToolTip(theme::plainTip(field.help));
        label->setWordWrap(true);
        label->setFixedWidth(16 * fontMetrics().averageCharWidth());
        if (field.kind != Field::Kind::Flag)
            label->setMinimumHeight(fontMetrics().height() + 12);
        input.widget->setObjectName("field-" + field.key);
        input.widget->setToolTip(label->toolTip());
        input.widget->setAccessibleName(field.label);
        input.widget->setAccessibleDescription(field.help);
        input.widget->setFocusPolicy(Qt::StrongFocus);
        input.widget->installEventFilter(this);
        m_layout->addRow(label, input.row ? input.row : input.widget);
        if (input.widget->objectName() == focused)
            input.widget->setFocus();
        m_inputs.push_back(std::move(input));
    }
    setFocusProxy(m_inputs.empty() ? nullptr : m_inputs.front().widget);
}

FieldForm::Input FieldForm::lineInput(const Field& field)
{
    auto* line = new QLineEdit;
    line->setPlaceholderText(field.unset);
    const bool isKey = field.kind == Field::Kind::Key;
    if (isKey)
        line->setFont(theme::fixedFont());
    connect(line, &QLineEdit::editingFinished, this, [this, key = field.key] { commit(key); });
    const auto read = [line, isKey, label = field.label]() -> Result<QVariant> {
        const QString typed = line->text().trimmed();
        if (typed.isEmpty() || !isKey)
            return typed.isEmpty() ? QVariant() : QVariant(typed);
        // The membership bit is no part of a partition's number.
        return numberIn(typed, 0xffff, label).map([](std::uint64_t key) {
            return QVariant(int{PKey(key).base().value});
        });
    };
    const auto write = [line, isKey](const QVariant& value) {
        line->setText(isKey && value.isValid() ? text(PKey(value.toInt())) : value.toString());
        line->setCursorPosition(0);
    };
    return {field, line, nullptr, read, write};
}

FieldForm::Input FieldForm::flagInput(const Field& field)
{
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, [this, key = field.key] { commit(key); });
    return {field, box, nullptr, [box] { return QVariant(box->isChecked()); },
            [box](const QVariant& value) { box->setChecked(value.toBool()); }};
}

FieldForm::Input FieldForm::choiceInput(const Field& field)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    if (!field.unset.isEmpty())
        box->addItem(field.unset);
    for (const Field::Choice& choice : field.choices)
        box->addItem(present::printable(choice.label), choice.value);
    connect(box, &QComboBox::activated, this, [this, key = field.key] { commit(key); });
    const auto write = [box, usual = box->count(), optional = !field.unset.isEmpty()](const QVariant& value) {
        box->removeItem(usual);
        // A file may hold a value that is not on offer.
        if (value.isValid() && box->findData(value) < 0)
            box->addItem(present::printable(value.toString()), value);
        box->setCurrentIndex(value.isValid() ? box->findData(value) : optional ? 0 : -1);
    };
    return {field, box, nullptr, [box] { return box->currentData(); }, write};
}

FieldForm::Input FieldForm::numberInput(const Field& field)
{
    auto* box = new QSpinBox;
    const int unset = field.least - 1;
    box->setRange(unset, field.most);
    box->setSpecialValueText(field.unset.isEmpty() ? tr("Not set") : field.unset);
    box->setSuffix(field.suffix);
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(80);
    connect(box, &QSpinBox::valueChanged, this, [this, key = field.key] { commit(key); });
    const auto write = [box, unset, most = field.most](const QVariant& value) {
        box->setMaximum(std::max(most, value.toInt()));
        box->setValue(value.isValid() ? value.toInt() : unset);
    };
    return {field, box, nullptr, [box, unset] { return box->value() == unset ? QVariant() : QVariant(box->value()); },
            write};
}

// One entry a line, since a node description may hold spaces and commas.
FieldForm::Input FieldForm::listInput(const Field& field)
{
    auto* edit = new QPlainTextEdit;
    edit->setPlaceholderText(field.unset);
    edit->setTabChangesFocus(true);
    edit->setLineWrapMode(QPlainTextEdit::NoWrap);
    edit->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    edit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    edit->setMinimumWidth(80);
    const auto fit = [edit] {
        edit->setFixedHeight(std::min(edit->blockCount(), 6) * (edit->fontMetrics().lineSpacing() + 1) + 11);
    };
    fit();
    connect(edit, &QPlainTextEdit::blockCountChanged, this, fit);
    // After a pause too, so that what a pattern matches follows the typing.
    auto* pause = new QTimer(edit);
    pause->setSingleShot(true);
    pause->setInterval(700);
    connect(edit, &QPlainTextEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [this, key = field.key] { commit(key); });

    auto* row = new QWidget;
    QHBoxLayout* layout = rowOf({edit});
    layout->setSpacing(2);
    row->setLayout(layout);
    if (!field.choices.empty()) {
        QToolButton* add = toolButton("suggest-" + field.key, tr("Add to %1").arg(field.label), theme::glyph::add, this,
                                      [this, edit, field] {
                                          auto* menu = new QMenu(this);
                                          menu->setAttribute(Qt::WA_DeleteOnClose);
                                          for (const Field::Choice& choice : field.choices) {
                                              const QString value = choice.value.toString();
                                              const auto take = [this, edit, value, key = field.key] {
                                                  edit->setPlainText((linesOf(edit) << value).join(u'\n'));
                                                  commit(key);
                                              };
                                              menu->addAction(theme::plainMenuText(choice.label), edit, take)
                                                  ->setEnabled(!linesOf(edit).contains(value));
                                          }
                                          menu->popup(edit->mapToGlobal(edit->rect().bottomLeft()));
                                      });
        add->setToolButtonStyle(Qt::ToolButtonIconOnly);
        layout->addWidget(add, 0, Qt::AlignTop);
    }
    const auto write = [edit](const QVariant& value) {
        if (linesOf(edit) != value.toStringList())
            edit->setPlainText(value.toStringList().join(u'\n'));
    };
    return {field, edit, row, [edit] { return linesOf(edit).isEmpty() ? QVariant() : QVariant(linesOf(edit)); }, write};
}

void FieldForm::commit(const QString& key)
{
    const auto input = std::ranges::find(m_inputs, key, [](const Input& each) { return each.field.key; });
    if (m_showing || input == m_inputs.end())
        return;
    const Result<QVariant> value = input->read();
    if (!value)
        emit refused(present::sentence(value.error()));
    else if (std::exchange(input->known, *value) != *value)
        emit edited(key, *value);
}

bool FieldForm::eventFilter(QObject* watched, QEvent* event)
{
    // Scrolling the form must not turn the values that pass under the pointer.
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::FocusOut && qobject_cast<QPlainTextEdit*>(watched))
        commit(watched->objectName().section(u'-', 1));
    return false;
}

} // namespace heddle::ui
