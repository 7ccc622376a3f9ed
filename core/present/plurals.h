// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTranslator>

namespace heddle::present {

// English for the sources' "%n port(s)", while it lives: "1 port" and "2 ports".
class EnglishPlurals final : public QTranslator {
public:
    EnglishPlurals();

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override;
};

} // namespace heddle::present
