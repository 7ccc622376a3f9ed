// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/services/field.h"

#include "fabric/text.h"
#include "present/services.h"
#include "present/words.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QEvent>

namespace heddle::ui::services {

Field::Field(const QString& name, const QString& caption, QWidget* editor)
    : m_row(new QHBoxLayout), m_remark(theme::label())
{
    QLabel* label = theme::label(caption);
    label->setBuddy(editor);
    editor->setObjectName(name);
    editor->setAccessibleName(QString(caption).remove(u'&'));
    m_remark->setObjectName(name + "Remark");
    m_remark->setWordWrap(true);
    m_remark->setAlignment(Qt::AlignTop);
    // Room for two lines, so that the form stays still while the user types.
    m_remark->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_row->addStrut(fontMetrics().height() + 16); // so that fields of different editors line up
    m_row->addWidget(editor, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(label);
    layout->addLayout(m_row);
    layout->addWidget(m_remark);
    setFocusProxy(editor);
}

void Field::addBeside(QWidget* widget)
{
    m_row->addWidget(widget);
}

void Field::remark(const QString& text, Tone tone)
{
    const QString shown = present::printable(text);
    m_remark->setText(shown);
    m_remark->setToolTip(theme::plainTip(shown));
    focusProxy()->setAccessibleDescription(shown);
    m_tone = tone;
    paintRemark();
}

void Field::complain(const Error& error)
{
    remark(present::sentence(error), Tone::Error);
}

void Field::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        paintRemark();
}

void Field::paintRemark()
{
    QPalette colours;
    colours.setColor(QPalette::WindowText, theme::colour(m_tone));
    m_remark->setPalette(colours);
}

TextField::TextField(const QString& name, const QString& caption, const QString& placeholder)
    : TextField(name, caption, new QLineEdit)
{
    m_edit->setPlaceholderText(placeholder);
}

TextField::TextField(const QString& name, const QString& caption, QLineEdit* edit)
    : Field(name, caption, edit), m_edit(edit)
{
    connect(edit, &QLineEdit::textChanged, this, &TextField::changed);
    connect(edit, &QLineEdit::returnPressed, this, &TextField::entered);
}

ServiceIdField::ServiceIdField(const QString& name) : TextField(name, tr("Service &ID"), tr("0x01111234 or udp:4660"))
{
}

std::optional<ServiceId> ServiceIdField::check()
{
    const auto id = parseServiceId(edit()->text());
    if (id) {
        remark(sidr::spaceOf(*id) ? tr("%1, which is %2").arg(text(*id), present::serviceText(*id)) : text(*id));
        return *id;
    }
    isBlank() ? remark({}) : complain(id.error());
    return std::nullopt;
}

DataField::DataField(const QString& name) : TextField(name, tr("Private &data"), tr("None")), m_form(new QComboBox)
{
    m_form->addItems({tr("Text"), tr("Hex")}); // in the order of DataForm
    m_form->setObjectName(name + "Form");
    m_form->setAccessibleName(tr("Form of the private data"));
    addBeside(m_form);
    connect(m_form, &QComboBox::currentIndexChanged, this, &TextField::changed);
}

void DataField::report(const Result<Bytes>& bytes, std::size_t room, const QString& more)
{
    if (!bytes)
        complain(bytes.error());
    else if (bytes->empty())
        remark({});
    else
        remark(tr("%1 of %2 bytes.").arg(bytes->size()).arg(room) + u' ' + more);
}

} // namespace heddle::ui::services
