// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/dialect.h"

#include "protocol/ib/dialect.h"
#if __has_include("protocol/opa/dialect.h")
#include "protocol/opa/dialect.h"
#endif

namespace heddle::protocol {

const Dialect& dialectOf([[maybe_unused]] FabricType type)
{
#if __has_include("protocol/opa/dialect.h")
    if (type == FabricType::OmniPath)
        return omniPath();
#endif
    return infiniBand();
}

QByteArray keep(ByteView bytes, const wire::Layout& layout)
{
    QByteArray copy = keep(slice(bytes, 0, layout.size));
    wire::blankKeys(std::span(reinterpret_cast<std::uint8_t*>(copy.data()), copy.size()), layout);
    return copy;
}

} // namespace heddle::protocol
