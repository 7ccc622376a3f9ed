// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/field.h"

namespace heddle::present {

// The field tables for the raw bytes that the model keeps.
struct Layouts {
    wire::Layout nodeInfo;
    wire::Layout switchInfo;
    wire::Layout portInfo;
    wire::Layout vfabric;
    wire::Layout notice;
    wire::Layout (*noticeDetails)(int trap);
};

const Layouts& layoutsOf(FabricType type);

} // namespace heddle::present
