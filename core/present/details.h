// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/notice.h"
#include "fabric/snapshot.h"
#include "present/table.h"

namespace heddle::wire {
struct Layout;
}

// What the inspector shows: words first, then the MAD's fields and bytes.
namespace heddle::present {

struct Details {
    struct Row {
        QString label;
        Cell value;
        bool identifier = false;
        int firstByte = 0; // in its section's bytes
        int byteCount = 0;
    };

    struct Section {
        QString title;
        std::vector<Row> rows;
        QByteArray bytes; // of an attribute; such a section starts folded
    };

    QString title;
    QString kind; // such as "Adapter port"
    std::vector<Section> sections;
};

Details detailsOf(const Snapshot& snapshot, const Subject& subject);
Details detailsOf(const Snapshot& snapshot, const VFabric& vfabric);
Details detailsOf(const Snapshot& snapshot, const Notice& notice);

// Every field of an attribute. LIDs, GUIDs, P_Keys and MGIDs that the snapshot knows are links.
Details::Section fieldsOf(const Snapshot& snapshot, const wire::Layout& layout, const QByteArray& bytes);

} // namespace heddle::present
