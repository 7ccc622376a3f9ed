// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <vector>

namespace heddle::analysis {

// Gives each of `nodes` a cell of a grid, counted row by row, so that neighbours lie close together. `neighbours` goes
// by a node's number. The same input gives the same grid.
std::vector<int> placeOnGrid(const std::vector<int>& nodes, const std::vector<std::vector<int>>& neighbours,
                             int columns);

} // namespace heddle::analysis
