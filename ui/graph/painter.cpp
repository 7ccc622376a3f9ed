// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/graph/painter.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace heddle::ui {
namespace {

using present::Diagram;
using present::Mark;
using present::Picture;
using theme::mix;
using Box = Diagram::Box;
using Ink = Mark::Ink;
using Line = Diagram::Line;

constexpr double labelsFrom = 0.7;         // the scale at which port numbers have room
constexpr std::size_t mostWideLines = 250; // a wide pen is many times slower than a thin one

bool isFault(const Mark& mark)
{
    return mark.ink >= Ink::Warning;
}

GraphViewport wholeOf(const Picture& picture, double scale)
{
    constexpr double margin = 36;
    const QRectF bounds = picture.diagram->bounds;
    return {bounds.size() * scale + QSizeF(2 * margin, 2 * margin), scale,
            QPointF(margin, margin) - bounds.topLeft() * scale};
}

} // namespace

GraphStyle GraphStyle::current()
{
    const QPalette palette = QApplication::palette();
    GraphStyle style{.ground = palette.base().color(),
                     .text = palette.text().color(),
                     .quiet = theme::colour(present::Cell::Tone::Quiet),
                     .accent = palette.link().color(),
                     .warning = theme::colour(Severity::Warning),
                     .error = theme::colour(Severity::Error),
                     .font = QApplication::font(),
                     .fontPixels = QFontInfo(QApplication::font()).pixelSize()};
    // Blue comes late, as the accent is mostly that.
    for (const int index : {2, 3, 1, 5, 4, 6, 0, 7})
        style.categories.push_back(theme::category(index));
    return style;
}

QColor GraphStyle::colour(const Mark& mark) const
{
    switch (mark.ink) {
    case Ink::Category: return categories[static_cast<std::size_t>(mark.level) % categories.size()];
    case Ink::Heat: {
        const QColor middle(0xe8a317);
        return mark.level < 0.5 ? mix(mix(ground, accent, 0.35), middle, mark.level * 2)
                                : mix(middle, error, mark.level * 2 - 1);
    }
    case Ink::Accent: return accent;
    case Ink::Warning: return warning;
    case Ink::Error: return error;
    default: return mix(ground, text, 0.42);
    }
}

bool GraphViewport::isFocus(const Diagram& diagram, int line) const
{
    const Line& own = diagram.lines[line];
    const auto touches = [&](int box) { return box >= 0 && (own.from == box || own.to == box); };
    return line == hoveredLine || line == selectedLine ||
           (own.kind != Line::Kind::Edge && own.kind != Line::Kind::Trunk &&
            ((selectedLine < 0 && touches(selected)) || touches(hovered)));
}

bool GraphViewport::shows(const Picture& picture, int line) const
{
    const Diagram& diagram = *picture.diagram;
    const Line& own = diagram.lines[line];
    if (own.inside >= 0 && !isOpen(diagram.boxes[own.inside]))
        return false;
    if (own.kind == Line::Kind::Tangled)
        return picture.lines[line].ink > Ink::Idle || isFocus(diagram, line);
    return own.kind != Line::Kind::OnDemand || picture.lines[line].pinned || isFocus(diagram, line);
}

// One painting of one picture.
class GraphPainter::Pass {
public:
    Pass(GraphPainter& owner, QPainter& painter, const Picture& picture, const GraphViewport& view)
        : m_texts(owner.m_texts), m_style(owner.m_style), m_painter(painter), m_picture(picture),
          m_diagram(*picture.diagram), m_view(view), m_screen({}, view.size),
          m_large(m_style.fontPixels - (view.scale >= 0.9   ? 0
                                        : view.scale >= 0.7 ? 1
                                                            : 2)),
          m_small(m_style.fontPixels - 2)
    {
    }

    void run()
    {
        m_painter.fillRect(m_screen, m_style.ground);
        std::vector<int> boxes;
        for (int index = 0; index < std::ssize(m_diagram.boxes);) {
            const Box& box = m_diagram.boxes[index];
            const bool visible = m_view.toScreen(box.rect).intersects(m_screen);
            if (visible && box.kind == Box::Kind::Frame && m_view.isOpen(box))
                paintOpenFrame(box);
            else if (visible)
                boxes.push_back(index);
            index = visible && m_view.isOpen(box) ? index + 1 : box.end;
        }
        const std::vector<int> lines = visibleLines();
        for (const int index : lines)
            paintLine(index, lines.size() <= mostWideLines);
        for (const int index : boxes)
            paintBox(index);
        for (const int index : lines)
            paintEnds(index);
        for (const int index : boxes)
            paintSigns(index);
        for (const int index : lines | std::views::reverse)
            paintLabels(index);
        paintLegend();
    }

private:
    QColor shade(double share) const { return mix(m_style.ground, m_style.text, share); }
    QColor faded(const QColor& colour, const Mark& mark) const
    {
        return (m_picture.dims && !mark) || mark.ink == Ink::Idle ? mix(colour, m_style.ground, 0.45) : colour;
    }

    QFont fontOf(int pixels) const
    {
        QFont font = m_style.font;
        font.setPixelSize(pixels);
        return font;
    }

    // Cut short to fit `width`; empty when too little of it would be left.
    QStaticText textOf(const QString& words, int pixels, double width = 4000, Qt::TextElideMode elide = Qt::ElideRight)
    {
        const int room = std::clamp(static_cast<int>(width) / 3 * 3, 0, 4000);
        const qsizetype known = m_texts.size();
        QStaticText& text = m_texts[{words, room << 10 | pixels << 2 | elide}];
        if (m_texts.size() > known) {
            const QString cut = QFontMetrics(fontOf(pixels)).elidedText(words, elide, room);
            text.setTextFormat(Qt::PlainText);
            text.setText(cut == words || cut.size() > 4 ? cut : QString());
            text.prepare({}, fontOf(pixels));
        }
        return text;
    }

    void write(const QStaticText& text, int pixels, QPointF centre, const QColor& colour)
    {
        if (std::exchange(m_pixels, pixels) != pixels)
            m_painter.setFont(fontOf(pixels));
        m_painter.setPen(colour);
        m_painter.drawStaticText((centre - QPointF(text.size().width(), text.size().height()) / 2).toPoint(), text);
    }

    // A count gives way to its bare number.
    QStaticText countOf(const QString& words, const QString& brief, int pixels, double width)
    {
        const QStaticText whole = textOf(words, pixels);
        return whole.size().width() <= width ? whole : textOf(brief, pixels, width + 4);
    }

    // A name that does not fit gives way to the number at its end.
    QStaticText nameOf(const QString& name, double width)
    {
        static const QRegularExpression number(R"(\d[-\d]*$)");
        const QStaticText cut = textOf(name, m_large, width, Qt::ElideLeft);
        const QString digits = cut.text() == name ? QString() : number.match(name).captured();
        return digits.isEmpty() || cut.text().size() > digits.size() + 3
                   ? cut
                   : textOf(digits, m_large, width, Qt::ElideLeft);
    }

    bool isTree() const { return !m_diagram.lines.empty() && m_diagram.lines.front().kind == Line::Kind::Edge; }

    // A title, and a note beneath it where both fit.
    void writeTwo(const QRectF& rect, const QStaticText& title, const QStaticText& note, const Mark& mark)
    {
        if (rect.height() < m_large)
            return;
        const bool both = !note.text().isEmpty() && rect.height() >= m_large + m_small + 5;
        const QPointF half(0, both ? (m_large + m_small) / 4.0 + 1.5 : 0);
        write(title, m_large, rect.center() - half, faded(m_style.text, mark));
        if (both)
            write(note, m_small, rect.center() + half, isFault(mark) ? m_style.colour(mark) : faded(shade(0.7), mark));
    }

    void paintPlate(const QRectF& rect, const QColor& fill, const QColor& edge, bool dashed = false)
    {
        const bool round = rect.height() >= 24 && rect.height() < 200;
        m_painter.setRenderHint(QPainter::Antialiasing, round);
        m_painter.setPen(QPen(edge, 0, dashed ? Qt::DashLine : Qt::SolidLine));
        m_painter.setBrush(fill);
        const QRect whole(rect.topLeft().toPoint(), rect.bottomRight().toPoint() - QPoint(1, 1));
        if (round)
            m_painter.drawRoundedRect(QRectF(whole).translated(0.5, 0.5), 4, 4);
        else
            m_painter.drawRect(whole);
    }

    void paintOpenFrame(const Box& box)
    {
        const QRectF rect = m_view.toScreen(box.rect);
        paintPlate(rect & m_screen.adjusted(-300, -300, 300, 300), shade(0.025), shade(0.14));
        // A frame that has no room for a heading is named by its first card.
        if ((&box + 1)->rect.top() - box.rect.top() < 30)
            return;
        const QStaticText heading = textOf(box.title + QStringLiteral(" · ") + box.note, m_small, rect.width() - 12);
        write(heading, m_small, rect.topLeft() + QPointF(6 + heading.size().width() / 2, 2 + m_small * 0.6),
              m_style.quiet);
    }

    void paintClosedFrame(int index, const QRectF& rect)
    {
        const Box& box = m_diagram.boxes[index];
        const Mark& mark = m_picture.boxes[index];
        paintPlate(rect, shade(0.025), mark ? m_style.colour(mark) : faded(shade(0.3), mark));
        for (int inner = index + 1; inner < box.end; inner = m_diagram.boxes[inner].end) {
            const Mark& own = m_picture.boxes[inner];
            const QColor colour = own ? mix(m_style.ground, m_style.colour(own), isFault(own) ? 1 : 0.6)
                                      : faded(shade(m_diagram.boxes[inner].kind == Box::Kind::Node ? 0.2 : 0.09), own);
            m_painter.fillRect(m_view.toScreen(m_diagram.boxes[inner].rect), colour);
        }
        const QStaticText title = textOf(box.title, m_large, rect.width() - 4, Qt::ElideLeft);
        const QStaticText note = mark.note.isEmpty() ? countOf(box.note, box.brief, m_small, rect.width() - 4)
                                                     : textOf(mark.note, m_small, rect.width() - 4);
        QRectF plate(0, 0, std::max(title.size().width(), note.size().width()) + 10, m_large + m_small + 8);
        plate.moveCenter(rect.center());
        plate &= rect.adjusted(1, 1, -1, -1);
        if (plate.height() >= m_large && plate.width() > 16) {
            m_painter.fillRect(plate, shade(0.025));
            writeTwo(plate, title, note, mark);
        }
    }

    void paintHost(const Box& box, const QRectF& rect, const Mark& mark)
    {
        constexpr double numberWidth = 19;
        if (mark)
            m_painter.fillRect(rect.adjusted(1, 1, 0, 0), mix(m_style.ground, m_style.colour(mark), 0.28));
        const int pixels = rect.height() >= 24 && rect.width() > 110 ? m_large : m_small;
        const QStaticText name = textOf(box.title, pixels, rect.width() - numberWidth - 2, Qt::ElideMiddle);
        const double middle = rect.center().y();
        write(textOf(box.brief, m_small), m_small, {rect.left() + numberWidth / 2, middle}, faded(m_style.quiet, mark));
        write(name, pixels, {rect.left() + numberWidth + name.size().width() / 2, middle}, faded(m_style.text, mark));
    }

    // The first card is the root of a tree, which is named at any scale.
    void paintRoot(const Box& box, const QRectF& rect, const QColor& fill, const Mark& mark)
    {
        const QStaticText title = textOf(box.title, m_large);
        QRectF plate(0, 0, title.size().width() + 16, m_large + 5);
        plate.moveCenter({rect.center().x(), rect.bottom() - plate.height() / 2});
        paintPlate(plate, fill, m_style.colour(mark));
        write(title, m_large, plate.center(), m_style.text);
    }

    void paintBox(int index)
    {
        const Box& box = m_diagram.boxes[index];
        const Mark& mark = m_picture.boxes[index];
        const QRectF rect = m_view.toScreen(box.rect);
        if (box.kind == Box::Kind::Frame)
            return paintClosedFrame(index, rect);
        if (box.kind == Box::Kind::Host)
            return paintHost(box, rect, mark);

        const bool hosts = box.kind == Box::Kind::Hosts;
        const bool open = hosts && m_view.isOpen(box);
        const bool coloured = mark.ink > Ink::Idle && !open;
        const QColor fill = coloured ? mix(m_style.ground, m_style.colour(mark), hosts ? 0.16 : 0.24)
                                     : faded(shade(hosts ? 0.02 : 0.1), mark);
        paintPlate(rect, fill, coloured ? m_style.colour(mark) : faded(shade(hosts ? 0.24 : 0.42), mark),
                   mark.ink == Ink::Idle);
        const double width = rect.width() - 4;
        if (index == 0 && (rect.height() < m_large || (isTree() && textOf(box.title, m_large).size().width() > width)))
            return paintRoot(box, rect, fill, mark);
        if (open || width < 10 || rect.height() < m_large)
            return;
        const QStaticText title = hosts ? countOf(box.title, box.brief, m_large, width) : nameOf(box.title, width);
        const bool roomy =
            rect.height() >= m_large + m_small + 5 && (m_view.scale >= labelsFrom || !mark.note.isEmpty());
        const QStaticText note =
            roomy ? textOf(mark.note.isEmpty() ? box.note : mark.note, m_small, width) : QStaticText();
        writeTwo(rect, title, note, mark);
    }

    // A cable that passes behind other cards does not show by itself where it ends.
    void paintEnds(int index)
    {
        const Line& line = m_diagram.lines[index];
        if (line.kind != Line::Kind::Tangled || !m_view.isFocus(m_diagram, index))
            return;
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.setPen(QPen(m_style.text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        m_painter.setBrush(Qt::NoBrush);
        for (const int end : {line.from, line.to})
            m_painter.drawRect(m_view.toScreen(m_diagram.boxes[end].rect).toRect());
    }

    // The selection, what a search has found, and a sign for a fault that does not rest on colour.
    void paintSigns(int index)
    {
        const Box& box = m_diagram.boxes[index];
        const QRectF rect = m_view.toScreen(box.rect);
        const int end = m_view.isOpen(box) ? index + 1 : box.end;
        const auto found = std::ranges::lower_bound(m_view.found, index);
        const bool chosen = m_view.selected >= index && m_view.selected < end;
        if (chosen || (found != m_view.found.end() && *found < end)) {
            m_painter.setRenderHint(QPainter::Antialiasing, false);
            m_painter.setPen(
                QPen(chosen ? m_style.accent : m_style.categories[2], 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(rect.toRect());
        }
        if (const Mark& mark = m_picture.boxes[index]; isFault(mark) && end == box.end) {
            const QPointF centre =
                box.kind == Box::Kind::Host ? QPointF(rect.right() - 4, rect.center().y()) : rect.topRight();
            m_painter.setRenderHint(QPainter::Antialiasing);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_style.colour(mark));
            m_painter.drawEllipse(centre, 6.5, 6.5);
            write(textOf("!", m_small), m_small, centre, m_style.ground);
        }
    }

    // Those that matter most come last.
    std::vector<int> visibleLines() const
    {
        std::vector<int> lines;
        for (int index = 0; index < std::ssize(m_diagram.lines); ++index) {
            if (!m_view.shows(m_picture, index))
                continue;
            const std::vector<QPointF>& points = m_diagram.lines[index].points;
            const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
            const auto [top, bottom] = std::ranges::minmax(points, {}, &QPointF::y);
            const QRectF bounds(QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y()));
            if (m_view.toScreen(bounds).adjusted(-20, -20, 20, 20).intersects(m_screen))
                lines.push_back(index);
        }
        std::ranges::stable_sort(lines, {}, [this](int index) {
            const Mark& mark = m_picture.lines[index];
            return std::tuple(m_view.isFocus(m_diagram, index), mark.ink != Ink::Idle, mark.ink, mark.level);
        });
        return lines;
    }

    void paintLine(int index, bool mayBeWide)
    {
        const Line& line = m_diagram.lines[index];
        const Mark& mark = m_picture.lines[index];
        const bool focus = m_view.isFocus(m_diagram, index);
        const bool square =
            line.kind == Line::Kind::Trunk || (line.kind == Line::Kind::Edge && line.points.size() <= 6);
        const QColor plain = faded(shade(line.kind == Line::Kind::Edge ? 0.5 : 0.28), mark);
        const QColor colour = mark.ink > Ink::Idle           ? m_style.colour(mark)
                              : index == m_view.selectedLine ? m_style.accent
                              : focus                        ? shade(m_picture.dims ? 0.45 : 1)
                                                             : plain;
        const bool strong = isFault(mark) || mark.ink == Ink::Accent || (mark.ink == Ink::Heat && mark.level > 0.3);
        double width = line.kind == Line::Kind::Trunk ? 3 : 0;
        if (index == m_view.selectedLine)
            width = 3;
        if (width == 0 && (mayBeWide || isFault(mark)) &&
            (strong || (line.cables.size() > 1 && m_view.scale >= labelsFrom)))
            width = strong ? 2 : 1.7;
        QPolygonF points;
        for (const QPointF point : line.points)
            points << (square ? QPointF(m_view.toScreen(point).toPoint()) : m_view.toScreen(point));
        m_painter.setRenderHint(QPainter::Antialiasing, !square);
        m_painter.setPen(
            QPen(colour, width, mark.ink == Ink::Idle ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        m_painter.drawPolyline(points);
    }

    // A label gives way to one that is already there.
    void paintLabel(QPointF at, const QString& words, const QColor& colour, bool onPlate)
    {
        if (!m_screen.contains(at))
            return;
        const QStaticText text = textOf(words, m_small);
        QRectF rect(0, 0, text.size().width() + 5, m_small + 2);
        rect.moveCenter(at);
        if (onPlate) {
            if (std::ranges::any_of(m_labelled, [&](const QRectF& other) { return other.intersects(rect); }))
                return;
            m_labelled.push_back(rect);
            m_painter.fillRect(rect, m_style.ground);
        }
        write(text, m_small, at, colour);
    }

    void paintLabels(int index)
    {
        const Line& line = m_diagram.lines[index];
        const Mark& mark = m_picture.lines[index];
        const bool focus = m_view.isFocus(m_diagram, index);
        if (isFault(mark) && line.kind != Line::Kind::Trunk && m_view.scale >= 0.4 && m_labelled.size() < 60) {
            const std::size_t middle = line.points.size() / 2;
            paintLabel(m_view.toScreen((line.points[middle - 1] + line.points[middle]) / 2), mark.note,
                       m_style.colour(mark), true);
        }
        const bool shown = line.kind == Line::Kind::Trunk  ? m_view.scale >= 0.3
                           : line.kind == Line::Kind::Edge ? m_view.scale >= labelsFrom
                                                           : focus && m_view.scale >= 0.4;
        for (const Diagram::Label& label : shown ? std::span(line.labels) : std::span<const Diagram::Label>())
            paintLabel(m_view.toScreen(label.at), label.text, focus ? m_style.text : faded(m_style.quiet, mark),
                       line.kind != Line::Kind::Edge);
    }

    void paintLegend()
    {
        QPointF at(10, m_screen.bottom() - m_small);
        for (const present::Overlay::Key& key : m_picture.legend) {
            const QStaticText text = textOf(key.text, m_small);
            const double width = text.size().width();
            m_painter.fillRect(QRectF(at.x() - 10, at.y() - m_small, width + 38, 2 * m_small), m_style.ground);
            m_painter.fillRect(QRectF(at.x(), at.y() - 5, 10, 10), m_style.colour(key.mark));
            write(text, m_small, at + QPointF(15 + width / 2, 0), m_style.text);
            at.rx() += width + 30;
        }
    }

    QHash<std::pair<QString, int>, QStaticText>& m_texts;
    const GraphStyle& m_style;
    QPainter& m_painter;
    const Picture& m_picture;
    const Diagram& m_diagram;
    const GraphViewport& m_view;
    QRectF m_screen;
    int m_large; // font sizes
    int m_small;
    int m_pixels = 0; // of the painter's font
    std::vector<QRectF> m_labelled;
};

void GraphPainter::paint(QPainter& painter, const Picture& picture, const GraphViewport& view)
{
    if (m_texts.size() > 8000)
        m_texts.clear();
    Pass(*this, painter, picture, view).run();
}

QByteArray svgOf(const Picture& picture, const GraphStyle& style)
{
    const GraphViewport view = wholeOf(picture, 1.25);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(view.size.toSize());
    svg.setViewBox(QRectF({}, view.size));
    svg.setTitle("Heddle");
    QPainter painter(&svg);
    GraphPainter(style).paint(painter, picture, view);
    painter.end();
    return buffer.data();
}

QByteArray pngOf(const Picture& picture, const GraphStyle& style)
{
    constexpr double longestSide = 8000;
    const QSizeF size = picture.diagram->bounds.size();
    const double side = std::max({size.width(), size.height(), 1.0});
    const GraphViewport view = wholeOf(picture, std::min(1.25, longestSide / side));
    const int ratio = side < 2000 ? 2 : 1;
    QImage image(view.size.toSize() * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    image.fill(style.ground);
    QPainter painter(&image);
    GraphPainter(style).paint(painter, picture, view);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace heddle::ui
