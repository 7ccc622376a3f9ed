// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/dialect.h"

#include "protocol/ib/dialect.h"
#include "protocol/opa/dialect.h"

namespace heddle::protocol {

const Dialect& dialectOf(FabricType type)
{
    return type == FabricType::OmniPath ? omniPath() : infiniBand();
}

QByteArray keep(ByteView bytes, const wire::Layout& layout)
{
    QByteArray copy = keep(slice(bytes, 0, layout.size));
    wire::blankKeys(std::span(reinterpret_cast<std::uint8_t*>(copy.data()), copy.size()), layout);
    return copy;
}

} // namespace heddle::protocol
