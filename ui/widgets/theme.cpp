// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

namespace heddle::ui::theme {
namespace {

using Tone = present::Cell::Tone;

class StrokeIcon final : public QIconEngine {
public:
    StrokeIcon(QByteArray path, std::optional<Severity> severity) : m_path(std::move(path)), m_severity(severity) {}

    QIconEngine* clone() const override { return new StrokeIcon(m_path, m_severity); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        const QRect square = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect);
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QApplication::palette();
        const QColor ink = mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::WindowText)
                           : m_severity            ? colour(*m_severity)
                                                   : palette.color(QPalette::WindowText);
        const QString key = ink.name() + QString::number(size.width()) + m_path;
        QPixmap drawn;
        if (QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer("<svg viewBox='0 0 24 24'><path fill='none' stroke-width='1.8' stroke-linecap='round' "
                     "stroke-linejoin='round' stroke='" +
                     ink.name().toLatin1() + "' d='" + m_path + "'/></svg>")
            .render(&painter);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QByteArray m_path;
    std::optional<Severity> m_severity;
};

// Fusion, flattened: hairlines in place of bevels and gradients.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const QPalette& palette = option->palette;
        const bool pressed = option->state & (State_Sunken | State_On);
        const bool hovered = (option->state & State_MouseOver) && (option->state & State_Enabled);
        const bool focused = (option->state & State_HasFocus) && (option->state & State_KeyboardFocusChange);
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool isDefault =
            button && (button->features & QStyleOptionButton::DefaultButton) && (option->state & State_Enabled);
        switch (element) {
        case PE_PanelButtonCommand:
            return box(painter, option->rect,
                       mix(palette.button().color(),
                           pressed || isDefault ? palette.highlight().color() : palette.text().color(),
                           pressed     ? 0.25
                           : isDefault ? 0.15
                           : hovered   ? 0.06
                                       : 0),
                       focused || isDefault ? palette.highlight().color()
                                            : mix(hairline(), palette.text().color(), 0.1));
        case PE_Frame:
            painter->setPen(focused ? palette.highlight().color() : hairline());
            return painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        case PE_FrameTabWidget:
            return painter->fillRect(option->rect.adjusted(0, 0, 0, 1 - option->rect.height()), hairline());
        case PE_FrameTabBarBase:
            return painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), hairline());
        case PE_FrameLineEdit:
            return box(painter, option->rect, Qt::transparent,
                       option->state & State_HasFocus ? palette.highlight().color()
                                                      : mix(hairline(), palette.text().color(), 0.1));
        case PE_IndicatorCheckBox: // whose edge Fusion loses on a dark palette
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            painter->save();
            painter->setPen(focused ? palette.highlight().color() : mix(hairline(), palette.text().color(), 0.3));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            return painter->restore();
        case PE_PanelScrollAreaCorner: return painter->fillRect(option->rect, palette.base());
        case PE_FrameStatusBarItem: return;
        default: QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const QRect& rect = option->rect;
        switch (element) {
        case CE_HeaderSection:
        case CE_HeaderEmptyArea:
            painter->fillRect(rect, option->palette.base());
            return painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), hairline());
        case CE_TabBarTabShape:
            if (option->state & (State_Selected | State_MouseOver))
                painter->fillRect(rect.adjusted(2, rect.height() - 2, -2, 0),
                                  option->state & State_Selected ? option->palette.highlight().color() : hairline());
            return;
        case CE_MenuBarItem:
            if (option->state & State_Selected)
                painter->fillRect(rect, hairline());
            return QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(bugprone-parent-virtual-call)
        case CE_Splitter:
        case CE_ToolBar: return;
        default: QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (control != CC_ScrollBar)
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        const QColor base = option->palette.base().color();
        const QColor thumb = mix(base, option->palette.text().color(), option->state & State_MouseOver ? 0.45 : 0.25);
        painter->fillRect(option->rect, base);
        box(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), thumb, thumb);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        const bool roomy = type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox ||
                           type == CT_TabBarTab || type == CT_MenuBarItem;
        return QProxyStyle::sizeFromContents(type, option, size, widget) + (roomy ? QSize(6, 4) : QSize(0, 0));
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (metric) {
        case PM_SplitterWidth: return 8;
        case PM_HeaderMargin: return 6;
        case PM_ScrollBarExtent: return 11;
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* out) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, out);
    }

private:
    static void box(QPainter* painter, const QRect& rect, const QColor& fill, const QColor& edge)
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(edge);
        painter->setBrush(fill);
        painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter->restore();
    }
};

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& accent)
{
    QPalette palette(window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mix(text, window, 0.55));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Button, window.lightness() < 128 ? mix(window, text, 0.06) : base);
    palette.setColor(QPalette::AlternateBase, mix(base, text, 0.03));
    palette.setColor(QPalette::PlaceholderText, mix(text, base, 0.42));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, window.lightness() < 128 ? accent.lighter(160) : accent.darker(110));
    return palette;
}

} // namespace

bool isDark()
{
    return QApplication::palette().window().color().lightness() < 128;
}

QColor colour(Tone tone)
{
    const QPalette palette = QApplication::palette();
    switch (tone) {
    case Tone::Quiet:
    case Tone::Unseen: return mix(palette.text().color(), palette.base().color(), 0.38);
    case Tone::Good: return isDark() ? QColor(0x5fce8b) : QColor(0x187a41);
    case Tone::Warning: return isDark() ? QColor(0xf0b542) : QColor(0x9c5d00);
    case Tone::Error: return isDark() ? QColor(0xff7d75) : QColor(0xc4281f);
    default: return palette.text().color();
    }
}

QColor colour(Severity severity)
{
    if (severity == Severity::Info)
        return QApplication::palette().link().color();
    return colour(severity == Severity::Error ? Tone::Error : Tone::Warning);
}

QColor category(int index)
{
    static constexpr std::array hues{215, 28, 150, 285, 350, 185, 48, 250, 100, 320, 12, 200};
    const auto position = static_cast<std::size_t>(std::abs(index));
    const int shade = position / hues.size() % 2 ? -30 : 0;
    return QColor::fromHsl(hues[position % hues.size()], isDark() ? 140 : 160, (isDark() ? 150 : 120) + shade);
}

QColor mix(const QColor& base, const QColor& other, double share)
{
    const auto blend = [share](int from, int to) { return static_cast<int>(std::lround(std::lerp(from, to, share))); };
    return {blend(base.red(), other.red()), blend(base.green(), other.green()), blend(base.blue(), other.blue())};
}

QColor hairline()
{
    const QPalette palette = QApplication::palette();
    return mix(palette.window().color(), palette.windowText().color(), 0.14);
}

QFont fixedFont()
{
    QFont font = QApplication::font();
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "DejaVu Sans Mono"});
    font.setStyleHint(QFont::Monospace);
    return font;
}

QFont headingFont(double scale)
{
    QFont font = QApplication::font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

QIcon icon(const char* path)
{
    return QIcon(new StrokeIcon(path, std::nullopt));
}

QIcon icon(Severity severity)
{
    const QByteArray circle = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
    const QByteArray path = severity == Severity::Warning ? "M12 3.5l9.5 16.5h-19zM12 10v4.5M12 17.2v.1"
                            : severity == Severity::Error ? circle + "M9 9l6 6M15 9l-6 6"
                                                          : circle + "M12 11v5.5M12 7.7v.1";
    return QIcon(new StrokeIcon(path, severity));
}

void apply(Scheme scheme)
{
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    if (scheme == Scheme::Light)
        QApplication::setPalette(paletteOf(0xf4f5f7, Qt::white, 0x1d2229, 0x2568d4));
    else if (scheme == Scheme::Dark)
        QApplication::setPalette(paletteOf(0x23262c, 0x1a1c21, 0xe3e6eb, 0x3574dc));
    else
        QApplication::setPalette(QPalette());
}

QLabel* label(const QString& text)
{
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    return made;
}

QLabel* heading(const QString& text, double scale)
{
    QLabel* made = label(text);
    made->setFont(headingFont(scale));
    return made;
}

QLabel* quietLabel(const QString& text)
{
    QLabel* made = label(text);
    made->setForegroundRole(QPalette::PlaceholderText);
    made->setWordWrap(true);
    return made;
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + plainLines(text).toHtmlEscaped() + "</p>";
}

QString plainLines(const QString& text)
{
    QStringList lines = text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), present::printable);
    return lines.join(u'\n');
}

QString plainMenuText(QString text)
{
    return present::printable(text.replace(u'&', "&&"));
}

} // namespace heddle::ui::theme
