// SPDX-License-Identifier: GPL-3.0-or-later
// Saved snapshots, as the text inside the file.
#include "analysis/lanes.h"
#include "store/snapshotfile.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/views.h"

namespace heddle::fuzz {
namespace {

QByteArray textOf(const store::Saved& saved)
{
    QByteArray text;
    store::formatSnapshot(saved, [&](const QByteArray& piece) { text += piece; });
    return text;
}

void showRecording(const SnapshotPtr& snapshot, const Recording& recording)
{
    showMulticast(snapshot, recording.mfts.value_or(Mfts()));
    std::vector<std::pair<PortRef, Result<PortLanes>>> lanes;
    for (const PortRef port : analysis::auditedPorts(*snapshot->topology)) {
        if (const auto table = recording.lanes ? recording.lanes->of(port) : std::nullopt)
            lanes.emplace_back(port, *table);
    }
    showLanes(snapshot, lanes);
    if (recording.counters) {
        CounterReading reading = *recording.counters;
        reading.snapshot = snapshot;
        showCounters(reading);
    }
}

} // namespace

void tryInput(const QByteArray& input)
{
    // Few changes would get past the count in the last line, so an input without one is given it.
    const QByteArrayList lines = input.split('\n');
    const auto count = std::ranges::count_if(lines, [](const QByteArray& line) { return !line.trimmed().isEmpty(); });
    const QByteArray text = input + "\nend lines=" + QByteArray::number(count + 1) + '\n';
    const auto saved = store::isSnapshot(text) ? store::parseSnapshot(text) : fail(Error::Kind::Malformed);
    if (!saved)
        return;
    require(store::parseSnapshot(textOf(*saved)).has_value(), "what was opened can be saved and opened again");
    const SnapshotPtr snapshot = withVFabrics(saved->snapshot, saved->served);
    showTopology(snapshot);
    showVFabrics(snapshot);
    showRecording(snapshot, *snapshot->recording);
}

void makeSeeds() {}

} // namespace heddle::fuzz
