// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <QRectF>
#include <functional>
#include <memory>

// A picture of switches, hosts and cables, laid out but not yet painted. Any thread may make one.
namespace heddle::present {

// Lengths are pixels at a scale of 1. Immutable once made.
struct Diagram {
    struct Box {
        enum class Kind : std::uint8_t {
            Frame, // around a pod or a branch
            Node,
            Hosts, // the end ports of one switch, folded
            Host,
        };

        Kind kind = Kind::Node;
        QRectF rect;
        QString title;
        QString note;
        QString brief;      // stands in for the count in a title or note that does not fit
        PortView port;      // of a Node, its port 0
        int parent = -1;    // the box around it
        int end = 0;        // the boxes inside it follow it, up to this index
        double opensAt = 0; // the scale from which those are shown
    };

    struct Label {
        QPointF at;
        QString text;
    };

    // One cable, or a bundle of them.
    struct Line {
        enum class Kind : std::uint8_t {
            Edge,     // labelled
            Cable,    // labelled while in focus
            Tangled,  // drawn only while in focus or marked, as all of them would hide each other
            OnDemand, // drawn only while in focus or pinned, as a trunk stands for it
            Trunk,
        };

        Kind kind = Kind::Cable;
        std::vector<QPointF> points;
        int from = -1; // boxes
        int to = -1;
        std::vector<PortView> cables; // one end of each
        std::vector<Label> labels;
        int inside = -1; // a frame that hides it while closed
    };

    std::shared_ptr<const Topology> topology;
    std::vector<Box> boxes;
    std::vector<Line> lines;
    QRectF bounds;

    // The box of an end port or else of its node, or of the switch that holds it; -1 when it is not in the picture.
    int boxOf(PortRef port) const;
    int lineOf(PortView end) const; // of its cable, and not a trunk; -1 when there is none
    // The boxes that a text finds: by part of a name, description or GUID, by a LID, or by a host range.
    std::vector<int> search(const QString& words) const;
    QString describe(const Box& box) const;
    QString describe(const Line& line) const;
};

using DiagramPtr = std::shared_ptr<const Diagram>;

// How a box or a line stands out. Of several, the greatest wins.
struct Mark {
    enum class Ink : std::uint8_t { None, Idle, Category, Heat, Accent, Warning, Error };

    Ink ink = Ink::None;
    float level = 0; // the category's index, or heat from 0 to 1
    QString note;
    bool pinned = false; // a cable that is drawn even where a trunk stands for it

    explicit operator bool() const { return ink != Ink::None; }
    bool operator<(const Mark& other) const { return std::pair(ink, level) < std::pair(other.ink, other.level); }
};

// What to show on top of a diagram. Its functions own what they use.
struct Overlay {
    struct Key {
        Mark mark;
        QString text;
    };

    std::function<Mark(PortView)> port;  // an end port, or a switch as its port 0; optional
    std::function<Mark(PortView)> cable; // asked of both ends; optional
    std::vector<Key> legend;
    bool dims = false;   // whatever has no mark
    bool counts = false; // a folded box says how many of its hosts have a mark
};

// A diagram with an overlay applied.
struct Picture {
    DiagramPtr diagram = std::make_shared<Diagram>();
    std::vector<Mark> boxes;
    std::vector<Mark> lines;
    std::vector<Overlay::Key> legend;
    bool dims = false;
};

Picture pictureOf(const DiagramPtr& diagram, const Overlay& overlay = {});

// A node's name without the wrapping that a managed switch puts around it.
QString shortName(const Node& node);
// An adapter with no host's name is a host of its own.
const QString& hostOf(const Node& node);

} // namespace heddle::present
