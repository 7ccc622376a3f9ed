// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/diagram.h"

// What the layouts of a multicast tree and of a whole fabric share.
namespace heddle::present {

// A diagram in the making. Its unit is the card: a node, with its hosts folded into a box beneath.
class Sketch {
public:
    static constexpr double nodeHeight = 34;
    static constexpr double hostsHeight = 46;
    static constexpr double gap = 12; // between cards

    // Every card is as wide as the names of the topology's switches need.
    explicit Sketch(std::shared_ptr<const Topology> topology);

    double cardWidth() const { return m_cardWidth; }
    static double cardHeight(bool withHosts) { return nodeHeight + (withHosts ? hostsHeight : 0); }
    const Diagram::Box& box(int index) const { return m_diagram.boxes[index]; }
    QPointF top(int card) const;
    QPointF bottom(int card) const;

    // `count` titles the hosts' box. Returns the node's box.
    int addCard(const Node& node, QPointF topLeft, std::vector<PortView> ends, const QString& count);
    // What is added between these two lies inside the frame.
    int beginFrame(const QRectF& rect, const QString& title);
    void endFrame(const QString& note, int count);
    Diagram::Line& addLine(Diagram::Line line);
    Diagram finish(const QRectF& atLeast = {});

private:
    int add(Diagram::Box box);
    void addHosts(const QRectF& rect, std::vector<PortView> ends, const QString& count);

    Diagram m_diagram;
    double m_cardWidth;
    int m_frame = -1;
};

// Blocks side by side below a parent, wrapped into rows, and the right-angled wires that lead to them.
class Shelves {
public:
    Shelves() = default;
    // `drop` is the room above each row. A row ends before it would pass `width`.
    Shelves(std::span<const QSizeF> blocks, double width, double gap, double drop);

    QSizeF size() const { return m_size; }
    bool wraps() const { return m_wraps; }
    QPointF place(std::size_t block) const { return m_places[block]; }
    // `origin` is where the shelves' top left corner has been put.
    std::vector<QPointF> wire(QPointF origin, QPointF from, std::size_t block, QPointF to) const;

private:
    std::vector<QPointF> m_places;
    QSizeF m_size{0, 0};
    double m_drop = 0;
    bool m_wraps = false;
};

// A line that bows to one side by a share of its length, so that it passes by what lies between its ends.
std::vector<QPointF> bow(QPointF from, QPointF to, double share);

} // namespace heddle::present
