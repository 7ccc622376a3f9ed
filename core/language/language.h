// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>
#include <QTranslator>

namespace heddle::language {

// The languages that the locale asks for, best first.
QStringList preferred();

// Translates the program while it lives, into the first of the languages that Heddle has, or else English.
// Make it after the application and before any other thread.
class Translation {
public:
    explicit Translation(const QStringList& languages = preferred());

    // From now on, text and numbers are the same in every locale. For output that programs read.
    void suspend();

private:
    QTranslator m_english; // turns "%n port(s)" into "1 port" and "2 ports"
    QTranslator m_qt;
    QTranslator m_own;
};

} // namespace heddle::language
