<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine translated; not checked by a native speaker. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Access</name>
    <message>
        <source>The keys of %1 were not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can reach %2 on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot reach %2: they are in no vFabric together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot reach %2: both are limited members of %3, and two limited members cannot talk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>isolated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not isolated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares its P_Key with: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1 (%2), %3 can talk to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full members of Default: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The switch port does not enforce P_Keys for: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No host is in any vFabric but Default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read, so they may hold any key: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) is cabled to %3 port %4, where the absent member %5 was.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>%1 (cabled to %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat or replace the cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets carry a P_Key that the port does not hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way out is congested or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packets were damaged on an earlier link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The switch has no route for some packets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link on %1 is flapping. It went down %2 times with less than five minutes between them. Reseat or replace the cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors are growing on %1. %2 rose by %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter is saturated on %1. %2 can count no further, so new errors go unseen until someone resets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) counted errors in the past. The most are on %1: %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>saturated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>The lab needs heddle-agent, which is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: expected one key in hexadecimal after 0x, or a port GUID and its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No subnet manager has brought this port up. Heddle can still sweep the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fabric is not a lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric is not open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A topology file holds no multicast forwarding tables. Open a fabric, a lab or a snapshot to see trees.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>A console for InfiniBand and Omni-Path fabrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved fabric to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapter to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the lab: a real manager on a simulated fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab&apos;s fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the lab on this output of ibnetdiscover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab&apos;s node that the console runs on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File that holds the SA key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File that holds the M_Key, or a key for each port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take no keys from the manager&apos;s files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the vFabrics from this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name nodes as infiniband-diags does.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>%1 port %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saturated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter has stopped at %L1, the most that its %2 bits hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port does not offer this counter, or only its errors were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port missed the latest reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rate needs two readings with no reset between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter is saturated, so there may be more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (reset by someone else)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receiving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters when last seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on %2,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses counter queries, or its answers make no sense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counter query for %1 could be sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer counter queries. It may be down or hung, or share no partition with this port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this port&apos;s own counters can be read. Those of other nodes need a full member of the management partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) gave no counters. They may be down, or share no partition with this port: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CountersPage</name>
    <message>
        <source>Every %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 queries/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads only the error counters, once. That costs about one query a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts new errors from the latest reading on. No counter on the fabric is reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time between readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most queries to send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busiest ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports with errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transmit wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports that wait to send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map, hottest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps this port in the plot, with a longer history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>At most %n port(s) can be pinned.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A topology file holds no counters. Open a port or a lab to read them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polling is off, so nothing is asked of the fabric. Start it to see traffic, errors and congestion. It goes on while you use other pages, and never resets a counter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop polling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start polling</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) at %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The latest reading took %L1 queries and %L2 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports with errors; new since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) could not be read. %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A reading takes %L1 s at this pace, which is longer than the interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port that was read has a cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port that was read has counted an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port that was read has had to wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transmit wait is read by polling, where ports offer it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fabric has no switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receiving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a port to see its history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A history needs polling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check errors once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Ctl</name>
    <message>
        <source>%1 takes a number up to %2 (%3), not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapter to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the topology comes from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a saved file, not a fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File that holds the SA key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File that holds the M_Key, or a key for each port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take no keys from the manager&apos;s files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the vFabrics from this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name nodes as infiniband-diags does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SMPs in flight (default 4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of the fabric could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose either --json or --format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--no-wait goes with --errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports checked: %1. Listed: %2. Unread: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports&apos; traffic and error counters; none is ever reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only ports with errors or transmit wait, as in ibqueryerrors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --errors: disregard transmit wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send at most this many MADs a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to print (default: table)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be checked. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is muted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Not checked: %2 (see --check and --all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is wrong with the fabric, the worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also run a check that costs queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run every check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End with status 1 if a finding that is not muted is this bad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a time such as 2027-01-31 14:30 nor an age such as 90m, 12h or 7d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--since is later than --until.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no history in %1. The window and “heddlectl notices --record” keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several fabrics have a history. Name one with --history (the latest first):
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of --csv, --json, --rows and --acknowledge; --note goes with the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the history %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search, export and acknowledge recorded notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each must be in the sentence or its note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A history, or the folder that holds it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 64-67,128</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as gpu[001-016],storage*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time, or an age such as 12h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likewise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out what has been acknowledged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the latest N rows (default 100)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every single notice, as CSV; --json gives JSON Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledge this row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --preset or --topology, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HEX must be pairs of hexadecimal digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder: %1
Manager: process %2
M_Key violations: %3
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent with class %1, method %2: %3
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, GUID or LID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port&apos;s number; without it, every cable of the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trap&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 full, 2 non-member, 4 send-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the lab&apos;s folder, its manager and what clients have sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull a cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a cable back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull a cable and put it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until the manager is idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a host to a multicast group, creating that if need be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a host out of a multicast group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill the master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a node&apos;s description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to 64 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a node answer no client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nor the manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a node answer again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose some of the MADs that clients send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plant a count in a port&apos;s counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as PortRcvErrors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a port&apos;s counters show traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a node send a trap to the manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send Reports of a trap straight to a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their subject; without it, each host in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand any bytes to a node as a MAD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After --</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command on a new lab and return its status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric; demo unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the fabric from ibnetdiscover&apos;s output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the command runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start OpenSM with a copy of this partitions.conf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start OpenSM with a copy of this qos-policy.conf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start opa-fm with a copy of this opafm.xml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a line to opensm.conf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set an M_Key with this protection level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every port an M_Key of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a standby OpenSM too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command on another host of this lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a real subnet manager on a simulated fabric, and change that fabric from inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, read from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port gave no arbitration tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of that switch&apos;s ports with --compare-out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one node, or give --audit for the whole fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of --compare, --compare-config and --audit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--out needs a node, and --compare-out needs --compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL-to-VL maps and arbitration of a port, or an audit of them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, GUID or LID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this output port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a port of this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That node&apos;s output port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with what the manager&apos;s files give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check every port of the fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports of the partition that cannot join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a group by its MGID, such as ff12:401b:ffff::ffff:ffff, or by its MLID, such as 0xc000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sender and --can-join need a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This port sees no group %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast groups, with their trees as the switches are programmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this group, or those on this MLID, with tree and members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the tables from the switches, not from the SA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List each IPv6 solicited-node group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a packet that this node sends to the group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say whether this node can join the group, and why not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs --record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history and the rules work again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file raises no notices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print trap notices as they come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep them in the fabric&apos;s history, and apply the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the histories are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the rules from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print no notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No virtual fabric has the name or P_Key “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static route from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The static route between two nodes, with each hop&apos;s SL, VL and weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this virtual fabric, by name or P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this QoS class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1 was interrupted. “heddlectl policy recover” finishes or undoes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its files are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a file that this fabric&apos;s manager takes edits from. Its vFabrics are in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands for the same file as an earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager reads no such file as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a number above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several ports are active. Name the fabric&apos;s with -C and -P.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type “yes” to apply this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written. Confirm with --yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 of %3 ports)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric contradicts the plan. The new files stay; “heddlectl policy rollback” takes them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nothing was written; --overwrite-managed writes it regardless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of --finish, --undo and --leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change is unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P_Key %1, SL %2, VL %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager&apos;s process, which is checked to serve this fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager&apos;s file that is meant, which is checked too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New versions of the manager&apos;s files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the first file is, if its name does not say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the manager runs, if its files are not here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose OpenSM it is, likewise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload this systemd unit, rather than signal the process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or run this command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the manager, by its unit or that command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only write the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up on a sweep that makes no progress for so long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore even a file that the manager rejects, or that was missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan, apply and check changes to the subnet manager&apos;s files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what new files would do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print only the patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write new files, reload the manager and read the fabric back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a file that another program maintains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the fabric is as some files say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the last change back, or restore any version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the files as they were before this change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or as they were after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal with a change that was interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the rest of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the old files back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the files as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the manager&apos;s files with the fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List who changed what, and when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say whether, and on which vFabrics, two ports can talk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which SL a path query gets, and which line decides it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query&apos;s P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its service ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its QoS class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report what keeps each vFabric apart, and what does not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give private data with --text or with --hex, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIDR needs a fabric, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--address takes one of this host&apos;s IP addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 0x01111234 or udp:4660</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private data, as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private data, in hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a host for the QP behind a service ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, GUID, LID, GID or IP address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition to ask in (default: the SA&apos;s choice)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait for the reply (default 5000)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer queries for a service ID until stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QPN to answer with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q_Key to answer with (default 0x01234567)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do with each request (default accept)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen on this IP address, not on the port&apos;s GID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this many requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the services in the SA&apos;s directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve and serve service IDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes, cables and port states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to print (default: cables)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--mgid takes IPv6 notation, such as ff12:401b:ffff::ffff:ffff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file holds no P_Keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual fabrics and their members, from the ports&apos; P_Key tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the one with this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the one with this index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those with this P_Key, full or limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those on this SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those that carry this service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those that carry this multicast group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As this node&apos;s port sees them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the members too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the tables from the SA&apos;s copy or from the ports themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heddle without a window: InfiniBand and Omni-Path fabrics from a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of host ports that can talk: %1 more, %2 fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would reject this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepts this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would accept this, but Heddle refuses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The keys of %n port(s) would change.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Some of it waits for a restart of the manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane tables: %L1 of %L2 ports. Ctrl+C cancels; --no-lanes leaves them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the lane tables, which take longest to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save all that is known of the fabric, and compare it later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a snapshot, which --from opens. It holds no key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as fabric.heddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read and save the ports&apos; counters too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading OpenSM and opa-fm. They are not installed, and no service starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab&apos;s managers are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the lab&apos;s managers into your data folder, without installing them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Debris</name>
    <message>
        <source>The file is in %1, which OpenSM cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a byte order mark, which OpenSM takes for part of the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines end with a carriage return (CRLF), which OpenSM takes for part of the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the line ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a no-break space, which OpenSM does not take for a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use plain spaces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Deploy</name>
    <message>
        <source>The manager&apos;s files are not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else is applying a change to these files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of the files that the manager reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager runs in no systemd unit, so restarting it takes a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lab&apos;s manager has no systemd unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The change is unfinished, and can be finished or undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager would ignore all of this change until it restarts. Choose to restart it, or only to write the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1 was interrupted. Finish or undo it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1 is no longer unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been edited since the change was interrupted, and is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history has no change %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric has no subnet manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric&apos;s manager, on port %1, does not run on this host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process %1 is not a subnet manager of this fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell which port process %1 manages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process %1 manages port %2, which is not that of a manager of this fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build cannot edit the files of this kind of fabric&apos;s manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended with status %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager, process %1, names a file by a relative path, and only root can see its working folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM&apos;s log says that it has dropped the partitions file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM&apos;s log says that it has dropped the QoS policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Heddle, and is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Heddle keeps no keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>P_Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This port&apos;s table has not been read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P_Keys (%1 of %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Management port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enforces P_Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not on the fabric now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Router</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A multicast group that is gone, or hidden from this port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MLID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA lists members only to holders of its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Virtual fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% when saturated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MGIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA shows a partition&apos;s groups only to its members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port holds this P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inferred by comparing snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Issued by</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message>
        <source>The SA did not give its %1 table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) were dropped from the SA&apos;s tables as nonsense.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The SA ignores requests with the given key, so none is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No subnet manager answers. Start one, or see why it is not the master.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This port is a limited member of the management partition. Hidden from it are the cables and link speeds, other ports&apos; P_Keys, lanes and counters, and the nodes and vFabrics that it shares no P_Key with. A port with MgmtAllowed sees them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA hides nodes and cables on which no partition lets this port talk, so some are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some nodes are missing: the SA does not show them to this port, which lacks the M_Key or the membership to ask them itself.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Drift</name>
    <message>
        <source>The manager has dropped this file, and the fabric is open: every port is a full member of Default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric is open: every port is a full member of Default. The manager has not read this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager has not read the file yet. It will at its next sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys of %1 are not what the files say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files define the group %1, but the SA does not have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been changed or overwritten since Heddle last wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditDialog</name>
    <message>
        <source>Add to Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a vFabric, and name at least one host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast group of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vFabric&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MGID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as ff12:401b::1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>A line that holds a key cannot be changed here, since Heddle never shows keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would make the file larger than 64 MB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Groups</name>
    <message>
        <source>full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>non-member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>send-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>send-only full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA lists members only to holders of its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA shows a partition&apos;s groups only to its members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The switches forward this MLID, but the SA shows this port no group on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the manager&apos;s files. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inferred: the lowest MLID whose ports are all in this partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Shared with %n other group(s), which have the same tree.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 No switch that was read forwards to one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 These are the ports that the switches forward to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the manager&apos;s files can tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager made it, and keeps it without members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends when its last full member leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>unverified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of it could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A switch forwards the group to this port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all routers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPoIB broadcast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>various</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPv6 solicited-node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MLIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MGID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MLID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well-known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forwards to ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MLID %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast group: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n MLID(s) in use</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 MLIDs in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables are the manager&apos;s copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables come from the switches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The tables are the manager&apos;s copy, but for %n switch(es) that it does not show.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the tree&apos;s only switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables record no root: %1 is on top as the tree&apos;s highest switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables record no root: %1 is on top as the most central of the tree&apos;s highest switches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA hides this group from our port, and no tree could be matched with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No switch that was read has an entry for this group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No switch that was read has an entry for this group. With fewer than two members it needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From %1: %n receiver(s), depth %2, largest fan-out %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It misses %n member(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>The link from %1 to %2 runs at %3 instead of %4. It came up as %5, and both ends have %6 enabled. %7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat or replace the cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cable may be faulty, or not rated for that speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) are up but not active. No manager has configured them, so they carry no data. One is on %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in %2 and carries no data. Its link to %3 is up, but the manager has not activated it. If it stays so, the manager&apos;s log says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unseen node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have the same port GUID, %3. The manager can serve only one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 both have LID %3. Packets for one reach the other. Two subnets may have been joined, or two managers be at work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 both act as the master. Their SM_Keys may differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager inside the switch %1 is the master. The one on %2 only stands by, so its files have no effect. Their priorities are %3 and %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No manager stands by. If the one on %1 stops, no port can come up and no route is repaired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted by %1 on %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>muted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>%1 is damaged: each of its “mutes” needs a “finding” and a “severity”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot lock %1 for writing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two queries to the SA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About one query a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the manager&apos;s files and every port&apos;s P_Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane outliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the lane tables of every port</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written, not reloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contradicted by the fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a history of notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has format %1, of a newer Heddle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HostList</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” lacks a closing bracket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name can hold at most 8 ranges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in “%2” is not a rising range such as 001-128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” stands for more than %2 names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list stands for more than %1 names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could be any of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has the name, GUID or LID “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HostPicker</name>
    <message>
        <source>&amp;Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpu[001-128]   storage*   @leaf03   or paste names or GUIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports that each name stands for appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talks to every member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talks only to full members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Membership</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on the fabric matches %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing on the fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not on the fabric now; kept as a port GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ibnetdiscover</name>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not ibnetdiscover output: it describes no node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a node with 1 to 254 ports, such as: Switch 36 &quot;S-0002c903007b78b0&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1 is described a second time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a cable, such as: [1] &quot;S-0002c903007b78b0&quot;[3].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cable comes before any node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cable is on a port that its node does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port %1 has a second cable; a node&apos;s line may be missing above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a row of ibnetdiscover -p.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 leads to %2, which the file does not describe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: the other end of this cable, %2 port %3, does not exist or has another cable.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The lab has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lab here. Run this under &quot;heddlectl lab run&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no port %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A burst holds at most %L1 MADs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rate cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab has no master to kill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of MADs to lose must be from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A description holds at most 64 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no cable in port %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no counter &quot;%1&quot;. The counters are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A membership needs a GID that starts with ff, and a join state from 1 to 15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No manager can be asked on behalf of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unplugged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA does not answer %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA has refused to change the membership of %1 in %2, with status %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs more LIDs than the %L2 that the lab has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) faster than HDR run at HDR, the lab&apos;s top speed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cables to nodes that the file does not describe are left out (%n).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no adapter with a cable in port 1, so no manager can run on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have no path to the manager.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The lab needs ibsim, from the package ibsim-utils.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs run only on adapters with a cable in port 1, and %1 is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Programs can run on only %n node(s) at once.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>ibsim has refused a client on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This program is part of Heddle&apos;s lab. Use &quot;heddlectl lab run&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab cannot make its folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab has no node &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Omni-Path lab takes neither OpenSM&apos;s files nor an M_Key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lab preset &quot;%1&quot;. The presets are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the preset omni-path takes an opafm.xml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The protection level must be from 0 to 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lab has no node for a standby manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab needs %1, which is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab&apos;s library cannot be loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ibsim has ended. Its input is ibsim.net in the lab&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab&apos;s manager has ended. It said:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab is not installed. Install the package heddle-lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab needs OpenSM. Run &quot;heddlectl lab setup&quot;, which fetches it for you and starts no service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab needs opa-fm. Run &quot;heddlectl lab setup&quot;, which fetches it for you and starts no service.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LaneAuditor</name>
    <message>
        <source>The tables at %3 differ from those of %L1 similar ports in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ports: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LaneChecks</name>
    <message>
        <source>SL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 maps to VL15, which drops its packets, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 maps to VL%2, beyond the operational VLs, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 maps to VL%2, which has weight 0 and may get no bandwidth, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n record(s) that named a port which the node lacks.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the map of SL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operational VLs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>having arbitration tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the high-priority table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the low-priority table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the high limit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LaneJobs</name>
    <message>
        <source>opa-fm has no options for maps and weights: it derives them from the QoS groups of the virtual fabrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM&apos;s options file cannot be read from here. Open the fabric on its manager&apos;s host, as a user who may read that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS is off in %1, so OpenSM programs no lanes and ports keep their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL %1 (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes VL%1, which is not the lane that the configuration gives it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its priority is not the configured one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1% of the low-priority table, and the configuration gives it %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lanes, priorities and bandwidths agree with the configured QoS groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes and routes are read from a live fabric, and none is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no port %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opa-fm&apos;s configuration cannot be read from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not compared. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot holds the lanes only of ports that were up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot holds these tables only as read from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This snapshot was saved without lane tables.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LaneTab</name>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LaneTexts</name>
    <message>
        <source>Configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configured, from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 maps, by input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the SA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Router</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SC%1→VL%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL%1→%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is known to send on this SL here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL15 drops data packets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That VL is not operational.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That VL has weight 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two differ here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 high, %2 low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No VL has high priority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High priority has no limit: low priority sends only while it is idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High priority sends one packet, then low priority sends one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High priority sends up to %1 KB, then low priority sends one packet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two agree in maps and arbitration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two differ in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports checked: %L1 (%L2 from the SA, %L3 from the ports). Not read: %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL %1, by line %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not confirmed by the SA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share when saturated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLs in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>%1, outlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VLs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL by SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal-cost ports</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LaneWords</name>
    <message>
        <source>The port may not be asked without its key, or no route leads to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port did not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no SA to ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA shows lanes only to ports that may manage the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA did not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA holds no map of this port: its manager programs none, as with QoS off, or hides the port from ours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port has no SL-to-VL map to give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric has no such port.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lanes</name>
    <message>
        <source> port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ports %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LanesPage</name>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Full: talks to every member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited: only to full members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed in the draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live differs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LocalHost</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of 64 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a loop of symbolic links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the owner of %1, or root, can replace it and keep its owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager, process %1, is no longer running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot signal the manager, process %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ManagerCard</name>
    <message>
        <source>Managers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: LID %2, priority %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A topology file names none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None answers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Managers</name>
    <message>
        <source>The managers come as Debian packages, and this system cannot run %1. Unpack its own packages of OpenSM and opa-fm into %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be made: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the package lists are old, run &quot;sudo apt-get update&quot; and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln 台主机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln aggregation node(s) not drawn</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Matrix</name>
    <message>
        <source>Not cabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Multicast</name>
    <message>
        <source>MLID %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and more, %2 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree of %1 has a loop, so its packets circle and multiply. It closes at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree of %1 is split. Cut off from the rest: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree of %1 does not reach every member: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree of %1 has a one-way edge: nothing is forwarded back to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree of %1 uses a link that is not active: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a member that lacks its P_Key, and so drops its packets: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree of %1 has a branch with no member, as is usual without EnablePruning: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree of %1 has a branch with no member: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) of its partition cannot join %1: %2. %3</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 MLIDs are in use, and %2 holds %3. No group can be made once they run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n block(s) of multicast tables for naming a port that the switch lacks.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The multicast tables of %n switch(es) could not be read, so trees through them are unverified: %1. They are silent, or closed to this port.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold the group&apos;s P_Key, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs at %2 (%3), and the group needs %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slow link goes to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an MTU of %2, and the group needs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing known keeps %1 out, but not all of its P_Keys, rate and MTU can be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can join: it holds P_Key %2, runs at %3 for the group&apos;s %4, and has an MTU of %5 for the group&apos;s %6.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MulticastPage</name>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold solicited-node groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPv6 makes one such group for each address. One with a fault keeps its own row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source of the tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables from the SA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables from the switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the groups…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These trees are out of date. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA has not listed the groups. These come from the switches&apos; tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No switch has a smaller table than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric has no multicast group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These groups have one row between them. Double-click it to list each one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a group to see its tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>LID %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joined the fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left the fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joined the fabric on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left the fabric; was on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast group %1 was created in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast group %1 was deleted from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast group %1 was created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast group %1 was deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link between %1 and %2 came up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link between %1 and %2 went down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, cabled to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a directed route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link went up or down on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many link integrity errors on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many buffer overruns on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow control updates stopped on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed its description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed its capabilities to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed its system image GUID to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused a management packet with a wrong M_Key from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dropped a packet with P_Key %2 from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dropped a packet with Q_Key %2 from %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vendor&apos;s notice from %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap %1 from %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NodeNames</name>
    <message>
        <source>Line %1: expected a GUID and a name, such as: 0x0002c903007b78b0 &quot;leaf01&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Switch %1 is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch %1 went down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch %1 is down, with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch %1 went down, with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledged by %1
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found by comparing snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link of %1 is flapping: down %2 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link of %1 flapped: down %2 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link on %1 is flapping too fast to tell which: down about %2 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link on %1 flapped too fast to tell which: down about %2 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (since %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Began</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on return, or when acknowledged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1, if quiet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledged, and repeated since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filter takes at most %1 words and %1 ranges of traps, in 10,000 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a trap&apos;s number nor a range such as 64-67.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filter takes at most %L1 hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filter takes at most %1 names with * or ?.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoticesPage</name>
    <message>
        <source>&amp;Unacknowledged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Ol&amp;der</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Acknowledge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ollow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the list still. Recording goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As &amp;JSON Lines…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save every single notice that the filter lets pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused; %L1 new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 in the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file raises no notices. Open a port or a lab to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No notices yet. They appear here as hosts, links and groups come and go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file raises no notices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No notices yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Trap %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Note, if you like:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (The desktop shows no notifications: %2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenSm</name>
    <message>
        <source>InfiniBand has no MTU of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM knows no rate of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no value for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM has no setting “%1” for a partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of %2 has an error. Repair it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the file is written, this edit would change more than was asked. Repair its slips, or make the edit in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is in the part that UFM generates. Change it in UFM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That vFabric is no longer in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name has up to 31 letters, digits, dots, dashes and underscores, and starts with a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a vFabric named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A P_Key is from 0x0001 to 0x7fff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has the P_Key %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default cannot be deleted: every port is in it. Make its members limited instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The P_Key of Default is always 0x7fff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero is no port GUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port can leave Default. Make it a limited member instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group needs an MGID that starts with ff, and an SL from 0 to 15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broadcast group takes its values from the vFabric. Change them there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broadcast group goes when IPoIB is turned off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vFabric has no such group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This manager&apos;s options file is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of OpenSM&apos;s QoS options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager&apos;s command line turns QoS on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That slip is no longer in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM&apos;s files have no such definitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to 31 letters, digits, dots, dashes and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition&apos;s number, without the membership bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPoIB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the broadcast group that IP over InfiniBand needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts this key first in its members&apos; tables, where ib0 and many programs look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default membership</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For members that the file lists without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service level of its paths and groups. Needs QoS on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of its multicast groups. A port with a smaller MTU cannot join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of its multicast groups. A slower port cannot join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it, OpenSM ignores SLs, lanes and the policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, adapters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, switch ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, switch port 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, routers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As for all ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs VL:weight, such as 0:64,1:128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL to VL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The VLs of SL 0 to 15, parted by commas. VL 15 drops the traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many 4 KB blocks high priority sends before low gets a turn; 255 is no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most VLs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service IDs go in the QoS policy file, and this manager is given none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM takes service IDs and ranges of them, but no masks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of %2 already gives one of these service IDs to another vFabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule on line %1 of %2 serves other vFabrics too. Change it in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service IDs on line %1 of %2 run over several lines. Change them in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drops the whole QoS policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has options of NVIDIA&apos;s OpenSM. They are kept as they are; OpenSM 3.3 ignores them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %n more like it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no rule for Default. Every port but the manager&apos;s is a limited member of it, and it has no IPoIB broadcast group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default has no ipoib flag, so it has no broadcast group and ib0 cannot come up on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the P_Key of %2, %3, so the two are one partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for SL %2, but line %3 of %4 gives its paths SL %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without allow_both_pkeys, “both” means “full”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 both ask for index 0 on %3. The later rule gets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line refers to %1, which no partition has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the P_Key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS is off, so OpenSM ignores %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the SL of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a QoS rule or a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL %1, in use by %2, leads to VL15: its traffic is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL %1 leads to VL %2, which has no weight: %3 gets no bandwidth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA gives no path to or from a port that is not on the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule on line %1 of %2 matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule matches, so the default on line %1 of %2 holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its level allows none of the P_Keys on which the two can talk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two have no such P_Key on which they can talk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives SL %1, whatever the partition says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS is off, so every path has SL 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No QoS policy is in force, so line %1 of %2 gives SL %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule gives an SL, so it is 0, unless an earlier rule gave one since the manager started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That SL leads to VL15, so the SA gives no path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU %1, %2, SL %3, Q_Key %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group %1 keeps %2 until the manager restarts or fails over. Then it gets %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group %1 stays until the manager restarts or fails over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM started without this file, so it reads it only when it restarts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change to %1 takes effect only when the manager restarts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan does not cover what changing %1 does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition enforcement is off: switches pass any P_Key that a host sends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: more keys than the switch port holds, so the switch stops enforcing them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 no longer takes in all hosts. Those that are down now, or come later, will not be members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a rule, Default keeps its old SL until the manager restarts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would lose the Default key, and with it the manager&apos;s answers: another key takes index 0, and the last index is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not exist. %1 then makes every port a full member of Default, with no isolation at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here %1 reads memory that it never set. If that makes it drop the file, it makes every port a full member of Default, with no isolation at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drops this whole file and makes every port a full member of Default, with no isolation at all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenSmModel</name>
    <message>
        <source>After an error in a “use:” line, a running OpenSM misreads the first line of every later policy. Start the file with an empty line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ipoib rule needs the partition %1 to have two full members on the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node of %1 has no such port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write down the open fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no P_Key and no name that OpenSM can keep, so its key changes at every sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no P_Key. OpenSM chooses one, which can change when it restarts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write down the keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OptionsFile</name>
    <message>
        <source>%1 takes its value after a space. With “=” OpenSM misreads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the “=”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM takes %1 for FALSE. Only TRUE turns %2 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write TRUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs 16 VLs from 0 to 15, parted by commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs up to 64 pairs VL:weight, with VLs to 14 and weights to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a number from 0 to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a number from 1 to 15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must have no space before a comma or a colon.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hop %1, port %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the static route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 % load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual fabrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notices over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has happened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 in 24 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free port(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unknown rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some ports unread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every port read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more may be hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the fabric…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln muted.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A topology file shows little of a fabric&apos;s health.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every check has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked yet: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No LID or GUID occurs twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is wrong with the links, addresses and managers that this port can see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PartitionFile</name>
    <message>
        <source>%1 should be written %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the spelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule before this one has no closing semicolon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A semicolon with nothing before it makes OpenSM read past the end of the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the semicolon up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than the %1 bytes that OpenSM reads at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no rule. A rule reads “Name=P_Key, flags : members ;”, with the colon on its first line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no P_Key. Write it as 0x0001 to 0x7fff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than 16 bits. OpenSM takes it for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the key in effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read as an octal number, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM 3.3 ignores the flag %1 here; NVIDIA&apos;s may know it. It is kept as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no valid value for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing follows an “=”, which OpenSM takes for “full”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM takes it for “limited”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not full, limited or both. OpenSM takes it for “limited”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM takes %1 for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ALL_VCAS stands for virtual ports, which the plan leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks its “0x”, so OpenSM takes it for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite the GUIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The members in %1 need commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM takes it for a bad GUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM reads a GUID only as %1, not as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only NVIDIA&apos;s OpenSM knows ALL_VCAS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no port GUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“mgid” with no address crashes OpenSM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no multicast GID. OpenSM skips the rest of the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an MGID with no flag, OpenSM reads past the end of the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a flag</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Partitions</name>
    <message>
        <source>an IP group must carry the partition&apos;s P_Key, or zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an IP group must have the partition&apos;s MTU and rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM does not make the group %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its MTU or rate code is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its flags or its signature are reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an IP group needs the partition&apos;s broadcast group, of the same scope, which the ipoib flag makes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group %1 is already made by line %2, so this line does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PathJobs</name>
    <message>
        <source>The manager&apos;s files cannot be read, so which of them decided is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA gives SL %1, which its files do not: the manager has not loaded them, or its routing engine chooses the SL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the files: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA shows our port no such path, but it hides part of the fabric from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA gives no such path, so hosts that ask it cannot connect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path needs two ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no LID, so nothing is routed to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no SA to ask for the path&apos;s SL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snapshot holds no unicast routes. Open the fabric to trace a path.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PathWalker</name>
    <message>
        <source>The forwarding table of %1 could not be read, so the rest is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no route to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route leaves by %1, which is not active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route ends at %1, which is not the destination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route loops: it comes back to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lane out of %1 is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would reject %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is generated, and is not for editing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would be larger than 64 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is maintained by %2, which may overwrite this change. Export a patch for its source instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disruptive: the key at index 0 changes on %1. That bounces ib0, and programs that use index 0 move to the other partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read, so the plan starts from what the files say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>makes %1 full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>makes %1 limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager&apos;s own port, %1, would not be a full member of Default. The SA would then answer no limited member. Keep it full, as SELF=full does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the files of the manager on %1, but the master is on %2. They take effect only when it takes over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric has no master now, so nothing takes effect yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standby on %1 needs the same files, or a failover undoes this change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This console&apos;s port, %1, stops being a full member of Default. The SA will hide nodes and their notices from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This console&apos;s port leaves %1. The SA will hide that vFabric&apos;s groups from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 would need %1 keys and can hold %2. The manager leaves some out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, index 0 holds no full key while another index does. Programs that assume index 0, as some GPU libraries do, will fail or hang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no full member, so no two of its members can talk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lists %2, the node GUID of %3. Only a port GUID makes a member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 lists %n GUID(s) not visible on the fabric, which may be absent or virtual ports, and stay members: %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot join the group %2, which needs %3: the link has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an MTU of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever of these files is written first, a sweep in between would drop one of them. Make the change in two steps.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PolicyWork</name>
    <message>
        <source>No fabric is open, so its manager&apos;s files are not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history has no change to take back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been edited since change %2. Restore that version by its number, if the later edit is to go too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the manager&apos;s sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the ports and groups back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files are written. The manager was not told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files are written. They are not the master&apos;s, so the fabric stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files are written, but the fabric could not be read back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build cannot read the files of this kind of fabric&apos;s manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another manager runs now than when the files were read. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change is unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files are left as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) as planned.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not as planned: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) missing, such as %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Unverified, for want of an answer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) hidden from this port, and so unverified.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Process %1 is not an Omni-Path subnet manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>config_check rejects the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager refused to reload the file, and keeps the configuration that it had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 carries management traffic, and needs every port of the group “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no security, so every member is a full member. Turn its security on first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opafm.xml cannot state that range of service IDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one of the IPoIB groups that the multicast group on line %2 makes. Edit that definition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no multicast group %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no multicast GID: one starts with ff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device group lists %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPoIB groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source> and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These QoS settings need %1 lanes, and %2 has %3. The manager would quarantine it and every node like it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager would reject the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the first vFabric that carries this traffic between the two ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No active vFabric carries that traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these vFabrics carry that traffic, and none has both ports with one as a full member: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is over %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a zero byte, as UTF-16 does. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heddle does not read files that declare entities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; of line %2 is open there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is not in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; cannot hold control characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager cannot read the pattern “%1”. It takes letters, digits, spaces, “_,=.-”, *, ? and ranges such as [01-16].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In opafm.xml, no %1 has the setting “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the XML first. Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file needs a &lt;Common&gt; and an &lt;Fm&gt; before it can be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no %1 “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name has 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file already has the %1 “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file needs an &lt;Sm&gt; there to hold multicast groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This manager derives its lane maps and arbitration from the vFabrics&apos; QoS settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opafm.xml has no definitions of the kind “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is still used, on these lines: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file no longer has that slip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is generated, and its template %2 is not beside it. The next opafmconfigpp or “opafmvf commit” would undo an edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is generated, but is not what %2 and its folders give now. The next opafmconfigpp or “opafmvf commit” would overwrite it. Edit those sources, and generate it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This edit spans several of the files that opafm.xml is generated from. Edit those by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no &lt;QOS&gt;1&lt;/QOS&gt;, so its QoS settings are ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a multicast SL, which needs a service level to be set too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has high priority, so its bandwidth is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No enabled QoS group “%1” is defined above this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names a QoS group, so it cannot have QoS settings of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names a QoS group, so it needs a P_Key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must name a QoS group, because the file enables one. The two QoS styles do not mix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot have SL %2: %3 uses it with QoS settings of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With dor routing, %1 needs a multicast SL of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These QoS settings need %1 SLs, each on a lane of its own, and there are %2. The manager would stop at its next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bandwidths add up to %1%, and those without one need another %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bandwidths add up to %1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager fails when every vFabric has QoS and a bandwidth of its own. Leave one bandwidth unset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opa-fm 10.10 does not know &lt;%1&gt; here, and ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager ignores &lt;%1&gt;: the tag is spelled &lt;%2&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &lt;%1&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many &lt;%1&gt; elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; can appear only %2 times here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spaces around “%1” are part of the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A P_Key is always hexadecimal: %1 means 0x%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write 0x%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager cannot read the pattern “%1”, so it matches nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 “%2” is defined above this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager cuts this name to “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 “%2” is ignored, as it has no &lt;Enable&gt;1&lt;/Enable&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager takes at most %1 &lt;%2&gt; elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 already defines the %2 “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is malformed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the declaration to the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no opafm.xml: its outer element is &lt;%1&gt;, not &lt;Config&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds stray text between its tags: “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 share P_Key %3, and only one of them has security. Members of the other get full membership of both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 carries management traffic (%2), so its P_Key must be 0x7fff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has P_Key 0x7fff, so it must carry the SA, PM or PA application.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 carries management traffic, so a group that selects All or AllMgmtAllowed must be a full member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 carries SA or PM traffic, so a group that selects All must be a member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 carries the %2 application, as another active vFabric does already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No active vFabric with P_Key 0x7fff carries this management traffic: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This multicast group lists an MGID twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No vFabric gets the IPoIB groups of this multicast group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This multicast group fits no vFabric. One must carry all its MGIDs, allow its MTU and rate, and agree with its name, P_Key and SL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This multicast group fits more than one vFabric: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The multicast group %1 arises twice: for %2 and for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a device group among its members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs an application.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No application “%1” is defined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no security, so its limited members are full members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no &lt;Fm&gt; for the running manager, which is instance %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the manager %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until it restarts, the manager ignores the whole file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>security</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of device groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multicast groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding %1 needs a restart, as the file uses no QoS groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding %1 needs a restart, as it has the management P_Key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving %1 needs a restart, as the file uses no QoS groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing these of %1 needs a restart: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To do without one, put it on standby in this step and activate it in the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing %1 needs a restart, as the file uses no QoS groups. Putting it on standby does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding, removing, renaming or moving a QoS group needs a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing the QoS group %1, other than its bandwidth, needs a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing %1 needs a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager still runs %1, which the file lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager runs %1 with another P_Key, SL, MTU or rate than the file gives it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is active on the fabric, but not in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is active in the file, but not on the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2% of the bandwidth, and the file gives it %3%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 no longer takes members by “%2”. Hosts that are absent now, or added later, will not join it that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>”, “</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 states no P_Key, and moves from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves from SL %2 to SL %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bandwidth of %1 goes from %2% to %3%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changes under &lt;Common&gt; applies to the manager %1 too, whose fabric this plan does not cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a service level to be set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A share of the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least that it gets of a saturated link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes before all other traffic, and has no bandwidth share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default (0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupts packets of a lower rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No flow control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets are dropped where they would wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifetime multiplier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a packet; rounded up to a power of two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head-of-queue life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a packet may block a switch&apos;s queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First and last, joined by “-”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value and mask, joined by “*”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two halves, such as 0xff12401b80020000:0x1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service IDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service ID ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masked service IDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MGIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MGID ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masked MGIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Includes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Unmatched” is what no vFabric lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole node descriptions, with *, ? and ranges: “gpu[001-128] hfi1_0”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port GUIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node GUIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System GUIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FI is a host&apos;s adapter, SW a switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual fabrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches enforce its key. Without this, limited members are full members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own QoS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings below count only with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multicast group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none, each vFabric that fits gets the IPoIB groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default (2048 bytes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default (25 Gb/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vFabric&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; is “%2”, but takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hexadecimal number from 0x0001 to 0x7fff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number of up to 32 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a share from %1% to %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2048, 4096, 8192, 10240 or Unlimited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>12.5g, 25g, 37.5g, 50g, 75g, 100g or Unlimited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a time such as 8ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 64 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hexadecimal GUID without colons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hexadecimal service IDs, such as 0x1, 0x1-0xf for a range or 0x10*0xf0 with a mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MGIDs in two halves, such as 0xff12401b80020000:0x1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A standby vFabric is checked and keeps its P_Key, but no port gets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defined for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under &lt;Common&gt;, or under this manager&apos;s &lt;Fm&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every manager of this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fabric&apos;s manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packet lifetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow control</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QosFile</name>
    <message>
        <source>A port-groups section needs a port-group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start of a section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment on the last line needs a line feed after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the line feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1 but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block that starts here has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM counts through a range of GUIDs one by one, and would hang on this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text is too long for OpenSM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no port name, such as “host/P1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CA, SWITCH, ROUTER, SELF or ALL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no SL above 15, so this level gives no paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rule such as “default : 0”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM checks a qos-setup section but never uses it. Lanes are set in opensm.conf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 named %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no default level: neither “default” in qos-ulps nor a qos-level of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a default of SL 0</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reachability</name>
    <message>
        <source>%1 can now talk to each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can no longer talk to each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can now talk to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can no longer talk to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>%1 The rules in force are unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1 of %2 is not in force: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules are saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1
and %Ln more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use the history %1: %2. New notices are kept in memory, and written once that works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history was damaged (%1). It is kept as %2, and a new one has begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap: nothing was recorded from %1 until here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save the acknowledgement “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln notice(s) in %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multicast group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message numerus="yes">
        <source>Only %n byte(s) of private data fit.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Linux overwrites the first byte of private data. Begin with 00 00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With an IP address, Linux takes only IDs of the form udp:PORT (0x0111xxxx).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux serves only udp:PORT, ib:PORT and tcp:PORT (0x0111xxxx, 0x013fxxxx and 0x0106xxxx).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For port 0 Linux would serve some other ID. Choose a port from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service&apos;s QPN lies between 2 and 0xfffffe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux would send 0x01234567 in place of Q_Key 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On an IP address, Linux answers only with Q_Key 0x01234567.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeout lies between 1 ms and 60 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local port does not hold P_Key %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This service ID is registered already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports below 1024 need root or CAP_NET_BIND_SERVICE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel&apos;s connection manager cannot be opened (%1). It needs the modules rdma_ucm and ib_uverbs, and the package ibverbs-providers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No RDMA interface has or reaches that IP address (%1). IP needs IPoIB at both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel found no path to the target (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab&apos;s hosts have no IP addresses. Use a name, GUID, LID or GID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the lab one program on each host may use SIDR, and this host has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel&apos;s connection manager refused: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port is a number up to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service ID has up to 16 hex digits, as 0x01111234, or is a port, as udp:4660.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hex data has two digits for each byte, as 00 00 c0 fe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An IP address takes the P_Key of its IPoIB interface, so none can be chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux withholds the QPN of an answer with Q_Key 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, LID %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 declined. Linux reads private data that begins so as an IP header, and declines by itself when the addresses are wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reachable, but nothing there serves this ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service on %1 declined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service on %1 declined. One that listens on an IP address must be asked by that address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service on %1 has no QP to offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 says that the service is elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 speaks another version of the protocol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replied with a status that the specification does not define.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected: queue full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QPN valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service ID not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected by the service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no QP available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>redirected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class version not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reply from %1 in %2. Its connection manager is not running, the service is holding the request, or packets are lost on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 serves %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QPN %1, Q_Key %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>registering…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QPN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux does not tell a service who is asking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIDR query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ServicesPage</name>
    <message>
        <source>Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve (%1 held)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file has no services. Open a port or the lab to query or serve one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Services</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlUse</name>
    <message>
        <source>multicast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SnapshotFile</name>
    <message>
        <source>Unpacked, it is over the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: the file is cut short here. Copy or save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: the packed data is damaged, here or above. Copy or save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not written, as it would be over the limit of %2 MB or %3 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over the limit of %L1 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut short here. Copy or save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not belong here, or is repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the version of the format is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer Heddle saved this snapshot, in version %1 of the format. This one reads up to version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a snapshot has no line that starts with “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is out of place, or a “%1” line is missing above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line above describes %1 port %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the node above has no ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this node is repeated, or out of the order of GUIDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other end of this cable is missing, or has another cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this port is repeated, or no line above describes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this group is repeated, or out of the order of MGIDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this policy file is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“scBySl” and “vlBySc” belong to each table of Omni-Path, and to no other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an input has a second map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a port has a second lane table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line above describes a switch %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this entry is repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this port is repeated, or out of order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the snapshot was saved with %1 lines and has %2, so some were lost or added.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>%1 stands for the same file as an earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of the fabric has been read.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SourceBox</name>
    <message>
        <source>Read from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SA only</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>A rule has the unknown key “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule is an object whose “severity” is info, warning or error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Heddle wrote these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file needs “version”: 1 and a list named “rules”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>The node on %1 has the GUID %2, which %3 has too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This port may not send subnet management packets, so only the SA&apos;s view is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports that were tried did not answer, so the others were left alone. A missing or wrong M_Key is one possible cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer. It may be starting, hung or protected by an M_Key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives answers that make no sense.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>info</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the manager&apos;s files or a broadcast group that this port may see can tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aggregation node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file that Heddle has read names this P_Key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA shows a partition&apos;s groups only to its members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Membership</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现的问题</translation>
    </message>
    <message numerus="yes">
        <source>The P_Keys of %n port(s) could not be read, so members may be missing: %1. They are silent, or closed to this port for want of an M_Key or of full membership.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Topology</name>
    <message>
        <source>%1 port %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TopologyPage</name>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of the fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the topology…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path From Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path To Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node could be read. Refresh to try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topology</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TreeDiagram</name>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>loop at port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port %1 one-way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port %1 is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks the P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hop %1, %2 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up from the sender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down to the receivers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the tree</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 Gb/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VFabricsPage</name>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits go to a draft. Nothing reaches the fabric until you apply it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager&apos;s files cannot be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your draft of %1 is back. It has not been applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric is open. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files belong to a manager that is not the master.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone has changed the files since this draft began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo My Edits on Theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep My Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1 by %2 was interrupted. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish It…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo It…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual Fabrics</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 failed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has no InfiniBand or Omni-Path port. If it has an adapter, check that its driver is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no port %1 on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 is down. Check its cable and the switch port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not open %1: its device under /dev/infiniband is for root only. Run as root, or have a udev rule give your group access.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 has no device under /dev/infiniband. Load the module with: modprobe ib_umad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 has gone: its driver was unloaded, or its adapter removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to heddle-agent has ended. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That heddle-agent is from another release. Install version %1 of it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no reply came in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was refused with status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the reply made no sense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>router</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Init</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discovering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the SA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subscribing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>polling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA withholds notices about nodes that share no partition with this port. Heddle polls for those changes and marks them as inferred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program on this port receives the SA&apos;s Reports. Heddle polls for changes and marks them as inferred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No subnet manager holds the subscription. Heddle polls for changes, marks them as inferred, and subscribes again as soon as it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port is open, so no notices arrive.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::protocol::Errand</name>
    <message>
        <source>SIDR needs an open port on a fabric or a lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA has no path to %1 with P_Key %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA has no path to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port must be active and share with ours a vFabric that carries this service ID, with at least one of the two a full member.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::AccessView</name>
    <message>
        <source>vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full in Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unenforced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaches outside through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (same key)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the files, the SA gives no path. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P_Key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the files, a path query gets %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State to ask about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the live fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any service ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any QoS class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no vFabric but Default, so nothing is kept apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which rule matches a path query for</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Isolation, not counting %Ln unread port(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>State: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name two hosts to see on which vFabrics they can talk, or why they cannot.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::ApplyDialog</name>
    <message>
        <source>Wrote %1. The history keeps both versions as change %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Other keys than planned are on %Ln port(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The SA does not have the group %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Read back the planned keys from %Ln port(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Unverified, for want of an answer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Unverified, being hidden from this port: %Ln group(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Bring this version back all the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply to the Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on the manager&apos;s host, without a shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Patch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files are that version already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply this draft?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this version?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the interrupted change?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the interrupted change?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host pairs gaining reach: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host pairs losing reach: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backs up and writes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fabric is open read-only. Allow editing to apply anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 maintains this file and would overwrite the change. Export a patch for its source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This manager is not the master. The fabric changes only when it takes over, or when the master&apos;s files change too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager cannot reload this change: it takes effect only at a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the manager to reload (process %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload %1 through systemd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the site&apos;s reload command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the site&apos;s restart command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the manager alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply and Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling back…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files are backed up and written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager has had time to sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (ports changed: %L2 of %L3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking that the files are as they were read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not rolled back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric does not match the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written, but not verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied, with ports unverified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled back and verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied and verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heddle has stopped waiting, but the change goes on. Drift shows how far it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::ArbitrationChart</name>
    <message>
        <source>Arbitration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 · operational VLs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port gave no arbitration tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No SL in use reaches VL %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane, and what it carries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share when saturated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL%1 sends up to %2 × 64 bytes in this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (SL %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gets no turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not operational</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::AuditView</name>
    <message>
        <source>SA, else port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports with equal tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps of the chosen group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%v of %m ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit reads every port&apos;s maps and arbitration. It finds ports unlike the rest, and SLs in use that are dropped or get no bandwidth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No audit has run yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric has been read again since this audit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit the fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found: no port stands out, and every SL in use has a lane with weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port could be read.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::BandwidthView</name>
    <message>
        <source>other traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vFabrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>15 (dropped)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (SL %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an idle lane leaves goes to the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of a saturated link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS is off in these files, so all traffic shares one lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart of the shares</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::CheckCard</name>
    <message>
        <source>Deeper checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Checked by its page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked at %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::Chooser</name>
    <message>
        <source>Browse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &amp;machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if the manager&apos;s files are not on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;SA key file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M_&amp;Key file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or a &amp;topology:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output of ibnetdiscover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start the Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab runs a real subnet manager on a simulated fabric. It needs no adapter and cannot reach one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab needs none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::Draft</name>
    <message>
        <source>Reading the manager&apos;s files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft would not survive a crash. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::DraftView</name>
    <message>
        <source>%1:%2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2” is not a number from 0 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an MGID such as ff12:401b::1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::DriftView</name>
    <message>
        <source>Replace It in Every File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports that differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read Every Port Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port that was read differs from the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configured against live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read, and so not compared: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The keys are as configured on %Ln port(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hidden from this port, and so not compared: %Ln group(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::FieldForm</name>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::Finder</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, host range, GUID, LID, P_Key or MGID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on this fabric has that name or number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::FindingList</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Mute %n finding(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Why, such as a ticket number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays at the end of the list, and comes back if it gets worse.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::GraphPanel</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, host range, GUID or LID. Enter goes to each match in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all (0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::GridView</name>
    <message>
        <source>drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SC%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::GroupView</name>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports of the partition that cannot join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can this port join?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port has joined this group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA hides this group&apos;s members, and no switch that was read forwards to one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fault was found in this tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port is known to be too slow, or to have too small an MTU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members are inferred from the tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send From Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on the Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the Sender</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::HeatMap</name>
    <message>
        <source>Heat map of the switches&apos; ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load of the busier direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks of waiting a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. A dot has no cable; hatched is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, cabled to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sending %1, receiving %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting %1 ticks a second</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::HistoryView</name>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore as Before It…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore as After It…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been applied with Heddle yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select anything to see its details here. Ctrl+K finds a host, switch, vFabric or group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::LabMenu</name>
    <message>
        <source>&amp;Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unplug…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replug…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flap a Link…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join a Group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave a Group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plant &amp;Errors…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;oad a Link…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;Traffic Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop That Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the &amp;Manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Non-member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send-only full member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Gb/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Node:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;MGID:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;As:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Counter:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sending:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grows by:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::LiveView</name>
    <message>
        <source>%1 (draft: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual fabrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MGID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As seen from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Hosts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name, index, P_Key, SL, service ID or MGID, or as one port sees them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A topology file holds no P_Keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port&apos;s P_Keys could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the ports&apos; P_Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No vFabric meets all of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>defined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port that was read holds this P_Key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a vFabric to see its members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::MainWindow</name>
    <message>
        <source>Lab: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow &amp;Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editing on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ind…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Heddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Heddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heddle %1
A console for InfiniBand and Omni-Path fabrics.
Free software under the GPL, version 3 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Desktop&apos;s Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;ark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The Overview lists %n more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::MembersView</name>
    <message>
        <source>New vFabric…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, limited and full in turn. Drag to give other cells the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or press F.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or press L.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or press N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group the hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By leaf switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ungrouped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of a name, or hosts such as gpu[001-016] or @leaf03</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fabric is open read-only. Allow editing to change memberships.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files define no vFabric yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No host matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::MembershipMatrix</name>
    <message>
        <source>Membership of hosts in vFabrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, P_Key %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; changed in the draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; live differs from configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full Member	F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited Member	L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a Member	N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of This vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Port GUIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s): %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::NoteList</name>
    <message>
        <source>Show More (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::NoticeFilterBar</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words in the notice or its note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts or switches, such as gpu[001-016] leaf*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers, such as 64-67, 128</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning or error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 10 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Virtual fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::NoticeTable</name>
    <message>
        <source>  ×%L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::OptionsView</name>
    <message>
        <source>All ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch port 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL by kind of port and SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arbitration tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 KB blocks that high priority sends before low gets a turn. 255 is no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a VL into a cell; 15 drops. Pale rows follow “All ports”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type VL:weight, or nothing to remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS is off in %1, so OpenSM ignores these options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our port&apos;s table holds only %1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arbitration: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As for all ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSM&apos;s defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a port like ours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::OverlayBar</name>
    <message>
        <source>Link state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vFabric members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vFabric or group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A topology file holds nothing for this overlay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port&apos;s P_Keys have been read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric has no multicast group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name both ends, or choose them from a node&apos;s menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Polling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Polling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start polling to read the ports&apos; counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As read at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) could not be read.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>heddle::ui::PageStack</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::PathPicture</name>
    <message>
        <source>The static route; the table below has the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed: equal-cost links that adaptive routing may use instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ends here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SC%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 switches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::PathView</name>
    <message>
        <source>The way back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any service ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any vFabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service ID is a number of up to 64 bits, such as 0x01111234.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name two hosts to see the route between them, with the SL, VL and weight of each hop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static route · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ends are the same port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route does not leave its start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::PlanPanel</name>
    <message>
        <source>Show or hide the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review and Apply…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review and Export…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::PlanView</name>
    <message>
        <source>not in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limited in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another key at index 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As before: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be applied as it is (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No host gains or loses a way to talk to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepts these files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Should be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read; this is from the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keys change</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Changes %Ln port(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>needs a restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port&apos;s keys change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports that change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>@@ The diff goes on. Export the patch to see all of it. @@</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::PortEditor</name>
    <message>
        <source>Name, GUID or LID</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::PortLanesView</name>
    <message>
        <source>Output port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1, down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port, else SA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VL by input port and SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against another port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the SA&apos;s copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a host or a switch to see which lane each SL takes out of its ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of %1, read from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each SL takes an SC, and the SC a VL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row stands for the input ports that share a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pale SLs are not in use here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arbitration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::Questions</name>
    <message>
        <source>Can It &amp;Reach…?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it can talk to another host, or why not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can It &amp;Join…?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it can join a multicast group, or why not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route &amp;To…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route from it to another node, with each hop&apos;s lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error counters at both ends of its cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;Notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history of notices about it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the &amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is in the fabric</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::RulesDialog</name>
    <message>
        <source>Rules for Notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule fires once for each new row, however often the notice repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warning or error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flap or dead switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Syslog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric notice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::SettingsView</name>
    <message>
        <source>Service ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 full, %L2 limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on SL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% when saturated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the files define</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vFabrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS options</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Matches %Ln port(s): %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>How service levels map to lanes, and how lanes share a link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files define no vFabric yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service IDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One a line: 0x1234, or a range such as 0x1000-0x10ff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that no other lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for IPoIB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::StateBadge</name>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the ports hold now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the manager&apos;s files say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files with your edits, which have not been applied.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::StatusBar</name>
    <message>
        <source>just now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LAB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real subnet manager on a simulated fabric. Nothing here reaches hardware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MADs sent: %1
Timed out: %2
Dropped as nonsense: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, priority %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: read from %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read from %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notices: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::TableView</name>
    <message>
        <source>Nothing matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words, or hosts such as gpu[001-016]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by This Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::TextPane</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not exist yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines %L1–%L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generated; never written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::TimePlot</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::DataField</name>
    <message>
        <source>Private &amp;data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form of the private data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::QueryForm</name>
    <message>
        <source>&amp;Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, GUID, LID, GID or IP address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vFabric or P_&amp;Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Send Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the SA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of the SA&apos;s ServiceRecords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the SA chooses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time&amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the SA…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SA lists no services for this port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more; heddlectl sidr records lists them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An IP address: the kernel finds the path, over IPoIB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GID that is not in the topology.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no host, and is unlikely to answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, LID %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is neither a vFabric nor a P_Key such as 0x7fff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P_Key %1; our membership is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two zero bytes go first, as Linux requires.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::QueryView</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queries yet. Name a host and a service ID, or take one from the SA, to learn which queue pair serves it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::ServeForm</name>
    <message>
        <source>Q&amp;PN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 0x000042</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q_&amp;Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;On a request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold for me to decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux serves only udp:PORT, ib:PORT and tcp:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Q_Key is a number of 32 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A librdmacm client that has a QP accepts only 0x01234567.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to %1 wait, and more are rejected.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::ServeView</name>
    <message>
        <source>Registered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deregi&amp;ster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is registered. A service lasts until this fabric is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queries that reach a registered service appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registered service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIDR request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer served. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not registered. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::ServiceIdField</name>
    <message>
        <source>Service &amp;ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0x01111234 or udp:4660</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, which is %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::worker::CounterWatch</name>
    <message>
        <source>A topology file holds no counters. Open a port or a lab to read them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters cannot be read until the fabric has been.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port has a LID, so none can be asked for its counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counters had been read when this snapshot was saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heddle::worker::Monitor</name>
    <message>
        <source>the port was lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program on this port receives them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no subnet manager holds the subscription</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this machine&apos;s port is not active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notices arrive again; the gap ends here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap: no notices arrive, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading was cancelled, so this is incomplete or out of date. Refresh to read it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the topology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the P_Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports that were tried did not answer, perhaps because the M_Key is wrong. It is not sent again until you refresh.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
