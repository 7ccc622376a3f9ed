// SPDX-License-Identifier: GPL-3.0-or-later
#include "language/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <clocale>

// Q_INIT_RESOURCE works only outside every namespace.
static void linkCatalogues()
{
    Q_INIT_RESOURCE(translations);
}

namespace heddle::language {
namespace {

constexpr auto folder = ":/translations";
constexpr auto english = "en";

// QTranslator's own search would take an exact second choice over a regional first one: German for "en_US:de".
QString catalogueFor(const QStringList& languages)
{
    const QFileInfoList catalogues = QDir(folder).entryInfoList();
    for (const QString& language : languages) {
        const QLocale wanted(language);
        for (const QFileInfo& catalogue : catalogues) {
            const QLocale offered(catalogue.baseName());
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return catalogue.baseName();
        }
    }
    return english;
}

void install(QTranslator& translator, const QString& name, const QString& from)
{
    if (translator.load(name, from))
        QCoreApplication::installTranslator(&translator);
}

} // namespace

QStringList preferred()
{
    // As with gettext, LC_ALL=C overrides LANGUAGE. Scripts count on that.
    const QLocale locale = QLocale::system();
    return locale.language() == QLocale::C ? QStringList() : locale.uiLanguages();
}

Translation::Translation(const QStringList& languages)
{
    linkCatalogues();
    const QString name = catalogueFor(languages);
    install(m_english, english, folder);
    if (name != english) {
        install(m_qt, "qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install(m_own, name, folder);
    }
}

void Translation::suspend()
{
    QCoreApplication::removeTranslator(&m_own);
    QCoreApplication::removeTranslator(&m_qt);
    QLocale::setDefault(QLocale::c());
    std::setlocale(LC_MESSAGES, "C"); // for strerror
}

} // namespace heddle::language
