// SPDX-License-Identifier: GPL-3.0-or-later
// OpenSM's files. The parts of an input are the partitions, the QoS policy and the options.
#include "tests/fuzz/harness.h"
#include "tests/policy/fixture.h"

namespace heddle::fuzz {

using namespace policytest;

void tryInput(const QByteArray& input)
{
    static const policy::FileSet before = filesOf("Default=0x7fff : ALL=full ;\nB=0x10 : ALL=full ;\n");
    static const Snapshot fabric = running(fabricOf(3), before);
    const QByteArrayList parts = partsOf(input, 3);
    workOn(openSm(), before, filesOf(parts[0], parts[1], parts[2]), fabric, input.size());
}

void makeSeeds()
{
    const QByteArray partitions = "Default=0x7fff, ipoib : ALL=full, SELF ;\n"
                                  "B=0x10, indx0, sl=1, defmember=both :\n mgid=ff12::1,mtu=5 # g\n 0x100003,\n"
                                  " ALL_CAS=limited ;\nR : 0x100005 ;\n";
    const QByteArray ulps = "qos-ulps\ndefault : 0\nipoib, pkey 0x10 : 1\n"
                            "any, target-port-guid 0x100003-0x100005 : 2\nend-qos-ulps\n";
    const QByteArray rules =
        "port-groups\nport-group\nname: g\nuse: x\nport-name: \"node1 mlx5_0\"/P1\nnode-type: CA\npartition: B\n"
        "end-port-group\nend-port-groups\nqos-setup\nvlarb-tables\nvlarb-scope\ngroup: g\nvlarb-low: 0:1\n"
        "end-vlarb-scope\nend-vlarb-tables\nend-qos-setup\nqos-levels\nqos-level\nname: default\nsl: 1\npkey: 0x10\n"
        "end-qos-level\nend-qos-levels\nqos-match-rules\nqos-match-rule\nsource: g\nservice-id: 1-9\n"
        "qos-level-name: default\nend-qos-match-rule\nend-qos-match-rules\n";
    const QByteArray options = "qos TRUE\nqos_sl2vl 0,1,15\nqos_swe_vlarb_low \"0:4,1:8\" # x\nqos_high_limit 4\n"
                               "m_key 0x1\nallow_both_pkeys TRUE\n";
    addSeed(partitions);
    for (const QByteArray& policy : {ulps, rules})
        addSeed(QByteArrayList{partitions, policy, options}.join(partMark));
}

} // namespace heddle::fuzz
