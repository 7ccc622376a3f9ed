// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/table.h"

#include <QColor>
#include <QFont>
#include <QIcon>

class QLabel;
class QPalette;

// Colours, fonts and icons, all derived from the desktop's palette. Ask when painting, since the palette can change.
namespace heddle::ui::theme {

bool isDark();
QColor colour(present::Cell::Tone tone);
QColor colour(Severity severity);
QColor category(int index); // distinct colours for lanes, vFabrics and series
QColor mix(const QColor& base, const QColor& other, double share);
QColor hairline();
QFont fixedFont();
QFont headingFont(double scale = 1.0);

// An icon in the colour of the text around it, from the data of an SVG path stroked on a 24×24 grid.
QIcon icon(const char* path);
QIcon icon(Severity severity);

namespace glyph {
inline constexpr char back[] = "M14 5l-7 7 7 7";
inline constexpr char forward[] = "M10 5l7 7-7 7";
inline constexpr char search[] = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5l5 5";
inline constexpr char refresh[] = "M19 12a7 7 0 1 1-2.2-5.1M17.5 3v4.5H13";
inline constexpr char add[] = "M12 5v14M5 12h14";
inline constexpr char remove[] = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";
inline constexpr char close[] = "M6 6l12 12M18 6L6 18";
inline constexpr char edit[] = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
inline constexpr char lock[] = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
inline constexpr char check[] = "M5 13l4.5 4.5L19 7";
inline constexpr char undo[] = "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4";
inline constexpr char redo[] = "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4";
inline constexpr char save[] = "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14";
inline constexpr char panel[] = "M4 5h16v14H4zM15 5v14";
} // namespace glyph

enum class Scheme : std::uint8_t { Desktop, Light, Dark };
void apply(Scheme scheme);

// Text from the fabric must never be taken for markup. These labels are plain, and tips are escaped.
QLabel* label(const QString& text = {});
QLabel* heading(const QString& text, double scale = 1.0);
QLabel* quietLabel(const QString& text = {}); // dimmed, and wraps
QString plainLines(const QString& text);      // with control characters spelled out, except line ends
QString plainTip(const QString& text);
QString plainMenuText(QString text); // for menus, tabs and buttons, where & marks a shortcut

} // namespace heddle::ui::theme
