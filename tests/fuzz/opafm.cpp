// SPDX-License-Identifier: GPL-3.0-or-later
// opafm.xml. A second part is a source file, as opafm_pp.xml is.
#include "tests/fuzz/harness.h"
#include "tests/policy/fixture.h"

namespace heddle::fuzz {

using policy::Role;

void tryInput(const QByteArray& input)
{
    static const auto dialect = policy::makeDialect(FabricType::OmniPath);
    static const Snapshot fabric = [] {
        Snapshot made = policytest::fabricOf(3);
        made.type = FabricType::OmniPath;
        return made;
    }();
    const QByteArrayList parts = partsOf(input);
    policy::FileSet files{{{Role::VFabrics, "/etc/opa-fm/opafm.xml", parts[0]}}};
    if (parts.size() > 1)
        files.files.push_back({Role::Source, "/etc/opa-fm/opafm_pp.xml", parts[1]});
    if (parts.size() > 2)
        files.files.push_back({Role::Source, "/etc/opa-fm/vfs/a.xml", parts[2]});
    workOn(*dialect, files.with(Role::VFabrics, QByteArray(parts[0]).replace("<Enable>1", "<Enable>0")), files, fabric,
           input.size());
}

void makeSeeds()
{
    const auto file = [](const QByteArray& vfabrics) {
        return "<Config><Common><Applications><Application><Name>A</Name><Select>SA</Select><Select>PM</Select>"
               "<Select>UnmatchedServiceID</Select><Select>UnmatchedMGID</Select></Application></Applications>\n"
               "<DeviceGroups><DeviceGroup><Name>G</Name><NodeDesc>node[0-2]*</NodeDesc><Select>All</Select>"
               "</DeviceGroup></DeviceGroups>\n<VirtualFabrics>\n" +
               vfabrics +
               "\n</VirtualFabrics></Common>\n<Fm><Shared><Name>fm0</Name><Start>1</Start></Shared></Fm></Config>\n";
    };
    const QByteArray vfabric = "<VirtualFabric><Name>V</Name><Enable>1</Enable><PKey>0x7fff</PKey><Member>G</Member>"
                               "<Application>A</Application></VirtualFabric>";
    addSeed(file(vfabric));
    addSeed(QByteArrayList{file(vfabric), file("<!-- INCLUDE:VF_DIR=/etc/opa-fm/vfs -->"), vfabric}.join(partMark));
}

} // namespace heddle::fuzz
