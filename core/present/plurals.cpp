// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/plurals.h"

#include <QCoreApplication>

namespace heddle::present {

EnglishPlurals::EnglishPlurals()
{
    QCoreApplication::installTranslator(this);
}

QString EnglishPlurals::translate(const char*, const char* source, const char*, int count) const
{
    if (count < 0)
        return {};
    QString text = QString::fromUtf8(source);
    if (count == 1)
        text.replace("(s) are ", " is ").replace("(s) have ", " has ").replace("(s) were ", " was ");
    return text.replace("(s)", count == 1 ? "" : "s").replace("(es)", count == 1 ? "" : "es");
}

} // namespace heddle::present
