// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/layoutmemory.h"

#include <QSettings>
#include <QSplitter>
#include <QTabBar>

namespace heddle::ui {

LayoutMemory& LayoutMemory::of(Context& context)
{
    auto* memory = context.findChild<LayoutMemory*>();
    return memory ? *memory : *new LayoutMemory(context);
}

LayoutMemory::LayoutMemory(Context& context) : QObject(&context)
{
    QSettings settings;
    settings.beginGroup("layout");
    for (const QString& key : settings.allKeys())
        m_values[key] = settings.value(key);
}

LayoutMemory::~LayoutMemory()
{
    QSettings settings;
    settings.beginGroup("layout");
    for (const QString& key : std::as_const(m_changed))
        settings.setValue(key, m_values[key]);
}

void LayoutMemory::setValue(const QString& key, const QVariant& value)
{
    m_values[key] = value;
    m_changed << key;
}

void LayoutMemory::follow(QWidget* page)
{
    for (int number = 0; QSplitter* splitter : page->findChildren<QSplitter*>()) {
        const QString key = QStringLiteral("%1/splitter%2").arg(page->objectName()).arg(++number);
        connect(this, &LayoutMemory::wasReset, splitter,
                [splitter, usual = splitter->saveState()] { splitter->restoreState(usual); });
        splitter->restoreState(value(key).toByteArray());
        connect(splitter, &QSplitter::splitterMoved, this,
                [this, key, splitter] { setValue(key, splitter->saveState()); });
    }
    for (int number = 0; QTabBar* tabs : page->findChildren<QTabBar*>()) {
        const QString key = QStringLiteral("%1/tab%2").arg(page->objectName()).arg(++number);
        tabs->setCurrentIndex(m_values.value(key, -1).toInt());
        // A page that is being taken down loses its tabs one by one.
        connect(tabs, &QTabBar::currentChanged, this, [this, key, tabs, count = tabs->count()](int index) {
            if (tabs->count() >= count)
                setValue(key, index);
        });
    }
}

void LayoutMemory::reset()
{
    m_values.clear();
    m_changed.clear();
    QSettings().remove("layout");
    emit wasReset();
}

} // namespace heddle::ui
