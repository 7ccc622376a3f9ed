// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/configuration.h"

namespace heddle::ui {

// The data of the membership matrix: ports in bands, by vFabrics. It can be made in any thread.
struct Grid {
    enum class Grouping : std::uint8_t { Names, Switches, None };

    struct Host {
        Guid port;
        QString name;
        PortRef ref; // null when it is absent
    };
    struct Band {
        QString key; // the same in the next grid
        QString title;
        int first = 0;
        int count = 0;
    };
    struct Column {
        QString id;
        QString name;
        PKey pkey;
        policy::State state = policy::State::Active;
    };
    struct Cell {
        Membership draft = Membership::None;
        Membership configured = Membership::None;
        bool drifts = false; // the port does not hold what is configured
    };

    std::vector<Host> hosts;
    std::vector<Band> bands; // one without a title has no heading
    std::vector<Column> columns;
    std::vector<Cell> cells; // column by column

    std::span<Cell> cellsOf(int column, int first, int count)
    {
        return std::span(cells).subspan(column * hosts.size() + first, count);
    }
    std::span<const Cell> cellsOf(int column, int first, int count) const
    {
        return std::span(cells).subspan(column * hosts.size() + first, count);
    }
};

// `filter` is a host list, or a part of a name.
Grid makeGrid(const Snapshot& snapshot, const policy::Configuration& configured, const policy::Configuration& draft,
              Grid::Grouping grouping, const QString& filter);

} // namespace heddle::ui
