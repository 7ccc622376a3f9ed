<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Activity</name>
    <message numerus="yes">
        <source>%n port(s) counted errors in the past. The most are on %1: %2.</source>
        <translation>
            <numerusform>%n port counted errors in the past. It is %1: %2.</numerusform>
            <numerusform>%n ports counted errors in the past. The most are on %1: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message numerus="yes">
        <source>%n node(s) could not be seen on one side.</source>
        <translation>
            <numerusform>%n node could not be seen on one side.</numerusform>
            <numerusform>%n nodes could not be seen on one side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) could not be seen on one side.</source>
        <translation>
            <numerusform>%n cable could not be seen on one side.</numerusform>
            <numerusform>%n cables could not be seen on one side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The P_Keys of %n port(s) were not read on one side.</source>
        <translation>
            <numerusform>The P_Keys of %n port were not read on one side.</numerusform>
            <numerusform>The P_Keys of %n ports were not read on one side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln port</numerusform>
            <numerusform>%Ln ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lanes of %n port(s) were not read on one side.</source>
        <translation>
            <numerusform>The lanes of %n port were not read on one side.</numerusform>
            <numerusform>The lanes of %n ports were not read on one side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The SA hid %n group(s) on one side.</source>
        <translation>
            <numerusform>The SA hid %n group on one side.</numerusform>
            <numerusform>The SA hid %n groups on one side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The SA did not list the members of %n group(s).</source>
        <translation>
            <numerusform>The SA did not list the members of %n group.</numerusform>
            <numerusform>The SA did not list the members of %n groups.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComparisonWords</name>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>%Ln difference</numerusform>
            <numerusform>%Ln differences</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message numerus="yes">
        <source>%n node(s) gave no counters. They may be down, or share no partition with this port: %1.</source>
        <translation>
            <numerusform>%n node gave no counters. It may be down, or share no partition with this port: %1.</numerusform>
            <numerusform>%n nodes gave no counters. They may be down, or share no partition with this port: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CountersPage</name>
    <message numerus="yes">
        <source>At most %n port(s) can be pinned.</source>
        <translation>
            <numerusform>At most %n port can be pinned.</numerusform>
            <numerusform>At most %n ports can be pinned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) at %1</source>
        <translation>
            <numerusform>%Ln port at %1</numerusform>
            <numerusform>%Ln ports at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) could not be read. %1</source>
        <translation>
            <numerusform>%Ln port could not be read. %1</numerusform>
            <numerusform>%Ln ports could not be read. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ctl</name>
    <message numerus="yes">
        <source>The keys of %n port(s) would change.</source>
        <translation>
            <numerusform>The keys of %n port would change.</numerusform>
            <numerusform>The keys of %n ports would change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln node(s) in %1.</source>
        <translation>
            <numerusform>Saved %Ln node in %1.</numerusform>
            <numerusform>Saved %Ln nodes in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The keys of %n port(s) changed.</source>
        <translation>
            <numerusform>The keys of %n port changed.</numerusform>
            <numerusform>The keys of %n ports changed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n byte</numerusform>
            <numerusform>%n bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message numerus="yes">
        <source>%n record(s) were dropped from the SA&apos;s tables as nonsense.</source>
        <translation>
            <numerusform>%n record was dropped from the SA&apos;s tables as nonsense.</numerusform>
            <numerusform>%n records were dropped from the SA&apos;s tables as nonsense.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Groups</name>
    <message numerus="yes">
        <source>Shared with %n other group(s), which have the same tree.</source>
        <translation>
            <numerusform>Shared with %n other group, which has the same tree.</numerusform>
            <numerusform>Shared with %n other groups, which have the same tree.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s)</source>
        <translation>
            <numerusform>%n fault</numerusform>
            <numerusform>%n faults</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n group</numerusform>
            <numerusform>%n groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n MLID(s) in use</source>
        <translation>
            <numerusform>%n MLID in use</numerusform>
            <numerusform>%n MLIDs in use</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tables are the manager&apos;s copy, but for %n switch(es) that it does not show.</source>
        <translation>
            <numerusform>The tables are the manager&apos;s copy, but for %n switch that it does not show.</numerusform>
            <numerusform>The tables are the manager&apos;s copy, but for %n switches that it does not show.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1: %n receiver(s), depth %2, largest fan-out %3.</source>
        <translation>
            <numerusform>From %1: %n receiver, depth %2, largest fan-out %3.</numerusform>
            <numerusform>From %1: %n receivers, depth %2, largest fan-out %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It misses %n member(s).</source>
        <translation>
            <numerusform>It misses %n member.</numerusform>
            <numerusform>It misses %n members.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message numerus="yes">
        <source>%n link(s) are up but not active. No manager has configured them, so they carry no data. One is on %1.</source>
        <translation>
            <numerusform>%n link is up but not active. No manager has configured it, so it carries no data. It is on %1.</numerusform>
            <numerusform>%n links are up but not active. No manager has configured them, so they carry no data. One is on %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostList</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostPicker</name>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln port</numerusform>
            <numerusform>%Ln ports</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message numerus="yes">
        <source>%n cable(s) faster than HDR run at HDR, the lab&apos;s top speed.</source>
        <translation>
            <numerusform>%n cable faster than HDR runs at HDR, the lab&apos;s top speed.</numerusform>
            <numerusform>%n cables faster than HDR run at HDR, the lab&apos;s top speed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cables to nodes that the file does not describe are left out (%n).</source>
        <translation>
            <numerusform>Cables to nodes that the file does not describe are left out (%n).</numerusform>
            <numerusform>Cables to nodes that the file does not describe are left out (%n).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have no path to the manager.</source>
        <translation>
            <numerusform>%n node has no path to the manager.</numerusform>
            <numerusform>%n nodes have no path to the manager.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Programs can run on only %n node(s) at once.</source>
        <translation>
            <numerusform>Programs can run on only %n node at once.</numerusform>
            <numerusform>Programs can run on only %n nodes at once.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LabCopy</name>
    <message numerus="yes">
        <source>(%n more line(s) follow.)</source>
        <translation>
            <numerusform>(%n more line follows.)</numerusform>
            <numerusform>(%n more lines follow.)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LaneChecks</name>
    <message numerus="yes">
        <source>Dropped %n record(s) that named a port which the node lacks.</source>
        <translation>
            <numerusform>Dropped %n record that named a port which the node lacks.</numerusform>
            <numerusform>Dropped %n records that named a port which the node lacks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln host</numerusform>
            <numerusform>%Ln hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln switch</numerusform>
            <numerusform>%Ln switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln cable</numerusform>
            <numerusform>%Ln cables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln adapter</numerusform>
            <numerusform>%Ln adapters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln aggregation node(s) not drawn</source>
        <translation>
            <numerusform>%Ln aggregation node not drawn</numerusform>
            <numerusform>%Ln aggregation nodes not drawn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Multicast</name>
    <message numerus="yes">
        <source>%n port(s) of its partition cannot join %1: %2. %3</source>
        <translation>
            <numerusform>%n port of its partition cannot join %1: %2. %3</numerusform>
            <numerusform>%n ports of its partition cannot join %1: %2. %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n block(s) of multicast tables for naming a port that the switch lacks.</source>
        <translation>
            <numerusform>Dropped %n block of multicast tables for naming a port that the switch lacks.</numerusform>
            <numerusform>Dropped %n blocks of multicast tables for naming a port that the switch lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The multicast tables of %n switch(es) could not be read, so trees through them are unverified: %1. They are silent, or closed to this port.</source>
        <translation>
            <numerusform>The multicast tables of %n switch could not be read, so trees through it are unverified: %1. It is silent, or closed to this port.</numerusform>
            <numerusform>The multicast tables of %n switches could not be read, so trees through them are unverified: %1. They are silent, or closed to this port.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpenSm</name>
    <message numerus="yes">
        <source>There are %n more like it.</source>
        <translation>
            <numerusform>There is %n more like it.</numerusform>
            <numerusform>There are %n more like it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln adapter</numerusform>
            <numerusform>%Ln adapters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free port(s)</source>
        <translation>
            <numerusform>%Ln free port</numerusform>
            <numerusform>%Ln free ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln muted.</source>
        <translation>
            <numerusform>%Ln muted.</numerusform>
            <numerusform>%Ln muted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message numerus="yes">
        <source>%1 lists %n GUID(s) not visible on the fabric, which may be absent or virtual ports, and stay members: %2.</source>
        <translation>
            <numerusform>%1 lists %n GUID not visible on the fabric, which may be an absent or virtual port, and stays a member: %2.</numerusform>
            <numerusform>%1 lists %n GUIDs not visible on the fabric, which may be absent or virtual ports, and stay members: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PolicyWork</name>
    <message numerus="yes">
        <source>%n port(s) as planned.</source>
        <translation>
            <numerusform>%n port as planned.</numerusform>
            <numerusform>%n ports as planned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) missing, such as %1.</source>
        <translation>
            <numerusform>%n group missing, such as %1.</numerusform>
            <numerusform>%n groups missing, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) hidden from this port, and so unverified.</source>
        <translation>
            <numerusform>%n group hidden from this port, and so unverified.</numerusform>
            <numerusform>%n groups hidden from this port, and so unverified.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message numerus="yes">
        <source>%1
and %Ln more</source>
        <translation>
            <numerusform>%1
and %Ln more</numerusform>
            <numerusform>%1
and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln notice(s) in %1.</source>
        <translation>
            <numerusform>Saved %Ln notice in %1.</numerusform>
            <numerusform>Saved %Ln notices in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rehearsing</name>
    <message numerus="yes">
        <source>The lab&apos;s OpenSM did not finish within %n minute(s).</source>
        <translation>
            <numerusform>The lab&apos;s OpenSM did not finish within %n minute.</numerusform>
            <numerusform>The lab&apos;s OpenSM did not finish within %n minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message numerus="yes">
        <source>Only %n byte(s) of private data fit.</source>
        <translation>
            <numerusform>Only %n byte of private data fits.</numerusform>
            <numerusform>Only %n bytes of private data fit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message numerus="yes">
        <source>%n port(s) gave no lane tables.</source>
        <translation>
            <numerusform>%n port gave no lane tables.</numerusform>
            <numerusform>%n ports gave no lane tables.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message numerus="yes">
        <source>The P_Keys of %n port(s) could not be read, so members may be missing: %1. They are silent, or closed to this port for want of an M_Key or of full membership.</source>
        <translation>
            <numerusform>The P_Keys of %n port could not be read, so members may be missing: %1. It is silent, or closed to this port for want of an M_Key or of full membership.</numerusform>
            <numerusform>The P_Keys of %n ports could not be read, so members may be missing: %1. They are silent, or closed to this port for want of an M_Key or of full membership.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TreeDiagram</name>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln member</numerusform>
            <numerusform>%Ln members</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::AccessView</name>
    <message numerus="yes">
        <source>Isolation, not counting %Ln unread port(s)</source>
        <translation>
            <numerusform>Isolation, not counting %Ln unread port</numerusform>
            <numerusform>Isolation, not counting %Ln unread ports</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::ApplyDialog</name>
    <message numerus="yes">
        <source>Other keys than planned are on %Ln port(s).</source>
        <translation>
            <numerusform>Other keys than planned are on %Ln port.</numerusform>
            <numerusform>Other keys than planned are on %Ln ports.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read back the planned keys from %Ln port(s).</source>
        <translation>
            <numerusform>Read back the planned keys from %Ln port.</numerusform>
            <numerusform>Read back the planned keys from %Ln ports.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unverified, being hidden from this port: %Ln group(s).</source>
        <translation>
            <numerusform>Unverified, being hidden from this port: %Ln group.</numerusform>
            <numerusform>Unverified, being hidden from this port: %Ln groups.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::CheckCard</name>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln found</numerusform>
            <numerusform>%Ln found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::DriftView</name>
    <message numerus="yes">
        <source>The keys are as configured on %Ln port(s).</source>
        <translation>
            <numerusform>The keys are as configured on %Ln port.</numerusform>
            <numerusform>The keys are as configured on %Ln ports.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hidden from this port, and so not compared: %Ln group(s).</source>
        <translation>
            <numerusform>Hidden from this port, and so not compared: %Ln group.</numerusform>
            <numerusform>Hidden from this port, and so not compared: %Ln groups.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::FindingList</name>
    <message numerus="yes">
        <source>Mute %n finding(s)</source>
        <translation>
            <numerusform>Mute %n finding</numerusform>
            <numerusform>Mute %n findings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::MainWindow</name>
    <message numerus="yes">
        <source>The Overview lists %n more.</source>
        <translation>
            <numerusform>The Overview lists %n more.</numerusform>
            <numerusform>The Overview lists %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::MembershipMatrix</name>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln port</numerusform>
            <numerusform>%Ln ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s): %1</source>
        <translation>
            <numerusform>%Ln port: %1</numerusform>
            <numerusform>%Ln ports: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::OverlayBar</name>
    <message numerus="yes">
        <source>%Ln port(s) could not be read.</source>
        <translation>
            <numerusform>%Ln port could not be read.</numerusform>
            <numerusform>%Ln ports could not be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::PlanView</name>
    <message numerus="yes">
        <source>Changes %Ln port(s)</source>
        <translation>
            <numerusform>Changes %Ln port</numerusform>
            <numerusform>Changes %Ln ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::RehearsalDialog</name>
    <message numerus="yes">
        <source>The keys are as planned on %Ln port(s).</source>
        <translation>
            <numerusform>The keys are as planned on %Ln port.</numerusform>
            <numerusform>The keys are as planned on %Ln ports.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::SettingsView</name>
    <message numerus="yes">
        <source>Matches %Ln port(s): %1</source>
        <translation>
            <numerusform>Matches %Ln port: %1</numerusform>
            <numerusform>Matches %Ln ports: %1</numerusform>
        </translation>
    </message>
</context>
</TS>
