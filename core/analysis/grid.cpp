// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/grid.h"

#include <QRandomGenerator>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace heddle::analysis {

// Simulated annealing from the order given, which for switches named after their place is a good start. A move swaps
// two cells, and the cost is the sum of the cables' squared lengths. The work is bounded whatever the fabric's size.
std::vector<int> placeOnGrid(const std::vector<int>& nodes, const std::vector<std::vector<int>>& neighbours,
                             int columns)
{
    struct Cell {
        int x = 0;
        int y = 0;
    };
    const int count = static_cast<int>(nodes.size());
    const int rows = (count + columns - 1) / columns;
    std::vector<int> holder(nodes);
    holder.resize(static_cast<std::size_t>(rows) * columns, -1);
    std::vector<Cell> cellOf(neighbours.size());
    std::size_t ends = 0;
    for (int i = 0; i < count; ++i) {
        cellOf[nodes[i]] = {i % columns, i / columns};
        ends += neighbours[nodes[i]].size();
    }
    const auto change = [&](int node, int partner, Cell from, Cell to) {
        long sum = 0;
        if (node < 0)
            return sum;
        for (const int other : neighbours[node]) {
            const auto distance = [far = cellOf[other]](Cell own) {
                return (own.x - far.x) * (own.x - far.x) + (own.y - far.y) * (own.y - far.y);
            };
            sum += other == partner ? 0 : distance(to) - distance(from);
        }
        return sum;
    };

    const double degree = std::max(static_cast<double>(ends) / std::max(count, 1), 1.0);
    const int moves = static_cast<int>(std::min(count * 3000.0, 16e6 / (degree + 8)));
    QRandomGenerator random(1);
    for (int move = 0; move < moves; ++move) {
        const double left = 1 - static_cast<double>(move) / moves;
        const int reach = 2 + static_cast<int>(left * left * columns / 2);
        const int node = nodes[random.bounded(count)];
        const Cell from = cellOf[node];
        const Cell to{std::clamp(from.x + random.bounded(-reach, reach + 1), 0, columns - 1),
                      std::clamp(from.y + random.bounded(-reach, reach + 1), 0, rows - 1)};
        const int partner = holder[to.y * columns + to.x];
        const auto worse = static_cast<double>(change(node, partner, from, to) + change(partner, node, to, from));
        if (worse >= 0 &&
            (worse == 0 || random.generateDouble() >= std::exp(-worse / (degree * columns * left * left * left / 2))))
            continue;
        std::swap(holder[from.y * columns + from.x], holder[to.y * columns + to.x]);
        cellOf[node] = to;
        if (partner >= 0)
            cellOf[partner] = from;
    }
    std::vector<int> cells;
    std::ranges::transform(nodes, std::back_inserter(cells),
                           [&](int node) { return cellOf[node].y * columns + cellOf[node].x; });
    return cells;
}

} // namespace heddle::analysis
