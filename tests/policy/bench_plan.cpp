// SPDX-License-Identifier: GPL-3.0-or-later
// Times plans on a made-up fabric of 11,664 hosts in 100 vFabrics.
#include "fabric/text.h"
#include "tests/policy/fixture.h"

#include <cstdio>
#include <ctime>
#include <random>

using namespace heddle;
using namespace heddle::policy;
using namespace heddle::policytest;

namespace {

constexpr int hosts = 11'664;
constexpr int vfabrics = 100;

// Each host is in one tenant by its number, and in `scattered` more at random.
QByteArray partitions(int scattered)
{
    std::mt19937 random(static_cast<unsigned>(scattered));
    std::vector<QByteArray> lists(vfabrics - 1);
    for (int number = 0; number < hosts; ++number) {
        for (int count = 0; count <= scattered; ++count)
            lists[count ? random() % lists.size() : number * lists.size() / hosts] +=
                "\n    " + text(host(number)).toLatin1() + (random() % 4 ? "=full," : ",");
    }
    QByteArray file = "Default=0x7fff, ipoib : ALL=limited, SELF=full ;\n";
    for (int key = 1; key < vfabrics; ++key)
        file += "t" + QByteArray::number(key) + '=' + QByteArray::number(key) +
                ", ipoib :" + lists[key - 1].chopped(1) + " ;\n";
    return file;
}

void measure(const char* what, const std::function<std::size_t()>& work)
{
    std::vector<double> times;
    std::size_t ports = 0;
    for (int run = 0; run < 7; ++run) {
        const std::clock_t start = std::clock();
        ports = work();
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    std::printf("  %-34s %6.1f ms  %5zu ports\n", what, times[times.size() / 2], ports);
}

} // namespace

int main()
{
    const Snapshot fabric = fabricOf(hosts);
    for (const int scattered : {0, 3}) {
        const FileSet before = filesOf(partitions(scattered));
        const Snapshot live = running(fabric, before);
        std::printf("%d vFabrics a host, %lld KB; median CPU time of 7\n", scattered + 2,
                    before.bytes(Role::VFabrics).size() >> 10);
        SetMembership edit{"0x0001"};
        for (int number = 5000; number < 5128; ++number)
            edit.members.push_back({host(number), Membership::Full});
        const FileSet added = openSm().edit(before, live, edit).value().files;
        const FileSet opened =
            before.with(Role::VFabrics, before.bytes(Role::VFabrics).replace("ALL=limited", "ALL=full"));
        const auto plan = [&](const FileSet& after) {
            return [&] { return makePlan(openSm(), before, after, live).ports.size(); };
        };
        measure("edit: add 128 hosts", [&] { return openSm().edit(before, live, edit) ? edit.members.size() : 0; });
        measure("plan: add 128 hosts", plan(added));
        measure("plan: every port full in Default", plan(opened));
    }
}
