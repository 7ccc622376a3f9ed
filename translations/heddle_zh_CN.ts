<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine translated; not checked by a native speaker. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Access</name>
    <message>
        <source>The keys of %1 were not read.</source>
        <translation>未读取 %1 的 P_Key。</translation>
    </message>
    <message>
        <source>%1 is not on the fabric.</source>
        <translation>%1 不在网络中。</translation>
    </message>
    <message>
        <source>%1 can reach %2 on %3.</source>
        <translation>%1 可以通过 %3 访问 %2。</translation>
    </message>
    <message>
        <source>%1 cannot reach %2: they are in no vFabric together.</source>
        <translation>%1 无法访问 %2：两者没有共同的 vFabric。</translation>
    </message>
    <message>
        <source>%1 cannot reach %2: both are limited members of %3, and two limited members cannot talk.</source>
        <translation>%1 无法访问 %2：两者都是 %3 的受限成员，而受限成员之间不能通信。</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>isolated</source>
        <translation>已隔离</translation>
    </message>
    <message>
        <source>not isolated</source>
        <translation>未隔离</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>Members: %1</source>
        <translation>成员：%1</translation>
    </message>
    <message>
        <source>Shares its P_Key with: %1</source>
        <translation>与其共用 P_Key 的有：%1</translation>
    </message>
    <message>
        <source>On %1 (%2), %3 can talk to %4</source>
        <translation>在 %1（%2）上，%3 可以与 %4 通信</translation>
    </message>
    <message>
        <source>Full members of Default: %1</source>
        <translation>Default 的完全成员：%1</translation>
    </message>
    <message>
        <source>The switch port does not enforce P_Keys for: %1</source>
        <translation>交换机端口未对以下成员强制检查 P_Key：%1</translation>
    </message>
    <message>
        <source>Not read: %1</source>
        <translation>未读取：%1</translation>
    </message>
    <message>
        <source>No host is in any vFabric but Default.</source>
        <translation>没有主机属于 Default 以外的 vFabric。</translation>
    </message>
    <message>
        <source>Not read, so they may hold any key: %1</source>
        <translation>未读取，因此可能持有任何 P_Key：%1</translation>
    </message>
    <message>
        <source>%1 (%2) is cabled to %3 port %4, where the absent member %5 was.</source>
        <translation>%1（%2）连接在 %3 端口 %4 上，即不在网的成员 %5 原先的位置。</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>%1 (cabled to %2)</source>
        <translation>%1（连接到 %2）</translation>
    </message>
    <message>
        <source>Reseat or replace the cable.</source>
        <translation>请重新插拔或更换线缆。</translation>
    </message>
    <message>
        <source>Packets carry a P_Key that the port does not hold.</source>
        <translation>数据包携带了该端口未持有的 P_Key。</translation>
    </message>
    <message>
        <source>The way out is congested or down.</source>
        <translation>出口拥塞或已断开。</translation>
    </message>
    <message>
        <source>The packets were damaged on an earlier link.</source>
        <translation>数据包在上游链路上已损坏。</translation>
    </message>
    <message>
        <source>The switch has no route for some packets.</source>
        <translation>交换机没有某些数据包的路由。</translation>
    </message>
    <message>
        <source>The link on %1 is flapping. It went down %2 times with less than five minutes between them. Reseat or replace the cable.</source>
        <translation>%1 上的链路反复闪断。已断开 %2 次，每次间隔不足五分钟。请重新插拔或更换线缆。</translation>
    </message>
    <message>
        <source>Errors are growing on %1. %2 rose by %3. %4</source>
        <translation>%1 上的错误在增加。%2 增加了 %3。%4</translation>
    </message>
    <message>
        <source>A counter is saturated on %1. %2 can count no further, so new errors go unseen until someone resets it.</source>
        <translation>%1 上有计数器已计满。%2 无法继续计数，在有人将其清零之前，新的错误都无法察觉。</translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) counted errors in the past. The most are on %1: %2.</source>
        <translation>
            <numerusform>%n 个端口曾记录到错误。最多的是 %1：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>已计满</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Node removed</source>
        <translation>节点已移除</translation>
    </message>
    <message>
        <source>Node renamed</source>
        <translation>节点已改名</translation>
    </message>
    <message>
        <source>Node added</source>
        <translation>节点已新增</translation>
    </message>
    <message>
        <source>LID changed</source>
        <translation>LID 已变化</translation>
    </message>
    <message>
        <source>New master</source>
        <translation>新的主管理器</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) could not be seen on one side.</source>
        <translation>
            <numerusform>有 %n 个节点在其中一侧不可见。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cable moved</source>
        <translation>线缆已改接</translation>
    </message>
    <message>
        <source>Cable removed</source>
        <translation>线缆已移除</translation>
    </message>
    <message>
        <source>Cable added</source>
        <translation>线缆已新增</translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) could not be seen on one side.</source>
        <translation>
            <numerusform>有 %n 条线缆在其中一侧不可见。</numerusform>
        </translation>
    </message>
    <message>
        <source>Width changed</source>
        <translation>宽度已变化</translation>
    </message>
    <message>
        <source>Speed changed</source>
        <translation>速度已变化</translation>
    </message>
    <message>
        <source>State changed</source>
        <translation>状态已变化</translation>
    </message>
    <message>
        <source>SL changed</source>
        <translation>SL 已变化</translation>
    </message>
    <message>
        <source>MTU changed</source>
        <translation>MTU 已变化</translation>
    </message>
    <message>
        <source>Rate changed</source>
        <translation>速率已变化</translation>
    </message>
    <message>
        <source>Members were not compared, as one side holds no P_Keys.</source>
        <translation>其中一侧没有 P_Key，因此未比较成员。</translation>
    </message>
    <message>
        <source>Members added</source>
        <translation>成员已新增</translation>
    </message>
    <message>
        <source>Members removed</source>
        <translation>成员已移除</translation>
    </message>
    <message>
        <source>Membership changed</source>
        <translation>成员身份已变化</translation>
    </message>
    <message numerus="yes">
        <source>The P_Keys of %n port(s) were not read on one side.</source>
        <translation>
            <numerusform>有 %n 个端口的 P_Key 在其中一侧未读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>vFabric renamed</source>
        <translation>虚拟网络已改名</translation>
    </message>
    <message>
        <source>P_Key changed</source>
        <translation>P_Key 已变化</translation>
    </message>
    <message>
        <source>Bandwidth changed</source>
        <translation>带宽已变化</translation>
    </message>
    <message>
        <source>vFabric removed</source>
        <translation>虚拟网络已移除</translation>
    </message>
    <message>
        <source>vFabric added</source>
        <translation>虚拟网络已新增</translation>
    </message>
    <message>
        <source>P_Key %1</source>
        <translation>P_Key %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Lanes were not compared, as they were not read on one side.</source>
        <translation>其中一侧未读取通道，因此未比较通道。</translation>
    </message>
    <message>
        <source>SL-to-VL map</source>
        <translation>SL 到 VL 映射</translation>
    </message>
    <message>
        <source>Operational VLs</source>
        <translation>运行中的 VL</translation>
    </message>
    <message>
        <source>High-priority table</source>
        <translation>高优先级表</translation>
    </message>
    <message>
        <source>Low-priority table</source>
        <translation>低优先级表</translation>
    </message>
    <message>
        <source>High limit</source>
        <translation>高优先级上限</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln 个端口</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lanes of %n port(s) were not read on one side.</source>
        <translation>
            <numerusform>有 %n 个端口的通道在其中一侧未读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>non-member</source>
        <translation>非成员</translation>
    </message>
    <message>
        <source>send-only</source>
        <translation>仅发送</translation>
    </message>
    <message>
        <source>send-only full</source>
        <translation>仅发送完全成员</translation>
    </message>
    <message>
        <source>member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Group joined</source>
        <translation>已加入组</translation>
    </message>
    <message>
        <source>Group left</source>
        <translation>已离开组</translation>
    </message>
    <message>
        <source>Join state changed</source>
        <translation>加入状态已变化</translation>
    </message>
    <message>
        <source>Groups were not compared, as one side does not list them.</source>
        <translation>其中一侧没有列出组播组，因此未比较组播组。</translation>
    </message>
    <message>
        <source>MLID changed</source>
        <translation>MLID 已变化</translation>
    </message>
    <message>
        <source>Q_Key changed</source>
        <translation>Q_Key 已变化</translation>
    </message>
    <message>
        <source>Group removed</source>
        <translation>组已移除</translation>
    </message>
    <message>
        <source>Group added</source>
        <translation>组已新增</translation>
    </message>
    <message>
        <source>MLID %1</source>
        <translation>MLID %1</translation>
    </message>
    <message numerus="yes">
        <source>The SA hid %n group(s) on one side.</source>
        <translation>
            <numerusform>SA 在其中一侧隐藏了 %n 个组。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The SA did not list the members of %n group(s).</source>
        <translation>
            <numerusform>SA 未列出 %n 个组的成员。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComparisonWords</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>%Ln 处差异</numerusform>
        </translation>
    </message>
    <message>
        <source>No difference</source>
        <translation>没有差异</translation>
    </message>
    <message>
        <source>No difference in what could be compared</source>
        <translation>可比较的部分没有差异</translation>
    </message>
    <message>
        <source>The two have no node in common, so they may be different fabrics.</source>
        <translation>两者没有共同的节点，可能不是同一个网络。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>%1, as it was before</source>
        <translation>%1（之前的状态）</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>The lab needs heddle-agent, which is not installed.</source>
        <translation>实验环境需要 heddle-agent，但尚未安装。</translation>
    </message>
    <message>
        <source>Line %1: expected one key in hexadecimal after 0x, or a port GUID and its key.</source>
        <translation>第 %1 行：应为一个以 0x 开头的十六进制密钥，或一个端口 GUID 及其密钥。</translation>
    </message>
    <message>
        <source>The file holds no key.</source>
        <translation>文件中没有密钥。</translation>
    </message>
    <message>
        <source>No subnet manager has brought this port up. Heddle can still sweep the fabric.</source>
        <translation>没有子网管理器激活此端口。Heddle 仍可扫描网络。</translation>
    </message>
    <message>
        <source>This fabric is not a lab.</source>
        <translation>此网络不是实验环境。</translation>
    </message>
    <message>
        <source>The fabric is not open.</source>
        <translation>尚未打开网络。</translation>
    </message>
    <message>
        <source>A topology file holds no multicast forwarding tables. Open a fabric, a lab or a snapshot to see trees.</source>
        <translation>拓扑文件不含组播转发表。请打开网络、实验环境或快照以查看组播树。</translation>
    </message>
    <message>
        <source>What each vFabric carries is unknown without the SA or opa-fm&apos;s files.</source>
        <translation>没有 SA 或 opa-fm 的文件，无法得知各虚拟网络承载的内容。</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>A console for InfiniBand and Omni-Path fabrics.</source>
        <translation>InfiniBand 和 Omni-Path 网络的控制台。</translation>
    </message>
    <message>
        <source>A saved fabric to show.</source>
        <translation>要显示的已保存网络。</translation>
    </message>
    <message>
        <source>Adapter to use.</source>
        <translation>要使用的网卡。</translation>
    </message>
    <message>
        <source>Its port.</source>
        <translation>该网卡的端口。</translation>
    </message>
    <message>
        <source>Open the lab: a real manager on a simulated fabric.</source>
        <translation>打开实验环境：在模拟网络上运行真实的管理器。</translation>
    </message>
    <message>
        <source>The lab&apos;s fabric.</source>
        <translation>实验环境的网络。</translation>
    </message>
    <message>
        <source>Run the lab on this output of ibnetdiscover.</source>
        <translation>用这份 ibnetdiscover 输出运行实验环境。</translation>
    </message>
    <message>
        <source>The lab&apos;s node that the console runs on.</source>
        <translation>控制台在实验环境中所在的节点。</translation>
    </message>
    <message>
        <source>File that holds the SA key.</source>
        <translation>存放 SA 密钥的文件。</translation>
    </message>
    <message>
        <source>File that holds the M_Key, or a key for each port.</source>
        <translation>存放 M_Key 或各端口密钥的文件。</translation>
    </message>
    <message>
        <source>Take no keys from the manager&apos;s files.</source>
        <translation>不从管理器的文件中获取密钥。</translation>
    </message>
    <message>
        <source>Name the vFabrics from this file.</source>
        <translation>根据此文件命名 vFabric。</translation>
    </message>
    <message>
        <source>Name nodes as infiniband-diags does.</source>
        <translation>按 infiniband-diags 的方式命名节点。</translation>
    </message>
    <message>
        <source>Open a saved profile.</source>
        <translation>打开已保存的连接配置。</translation>
    </message>
    <message>
        <source>Use a port of this host, through ssh and heddle-agent.</source>
        <translation>通过 ssh 和 heddle-agent 使用该主机的端口。</translation>
    </message>
    <message>
        <source>A host of the master or a standby; may repeat.</source>
        <translation>主管理器或备用管理器所在的主机；可多次指定。</translation>
    </message>
    <message>
        <source>Use sudo on those hosts.</source>
        <translation>在这些主机上使用 sudo。</translation>
    </message>
    <message>
        <source>Path of heddle-agent on the host.</source>
        <translation>heddle-agent 在该主机上的路径。</translation>
    </message>
    <message>
        <source>Use this in place of ~/.ssh/config.</source>
        <translation>用此文件代替 ~/.ssh/config。</translation>
    </message>
    <message>
        <source>A manager&apos;s file to edit against the saved fabric; may repeat.</source>
        <translation>对照已保存的网络进行编辑的管理器文件；可多次指定。</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>%1 port %2</source>
        <translation>%1 端口 %2</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>已计满</translation>
    </message>
    <message>
        <source>The counter has stopped at %L1, the most that its %2 bits hold.</source>
        <translation>计数器已停在 %L1，这是其 %2 位所能容纳的最大值。</translation>
    </message>
    <message>
        <source>The port does not offer this counter, or only its errors were read.</source>
        <translation>该端口不提供此计数器，或只读取了它的错误计数。</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>The port missed the latest reading.</source>
        <translation>最近一次读取未读到该端口。</translation>
    </message>
    <message>
        <source>A rate needs two readings with no reset between them.</source>
        <translation>计算速率需要两次读数，且其间未清零。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>A counter is saturated, so there may be more.</source>
        <translation>有计数器已计满，实际可能更多。</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>b/s</source>
        <translation>b/s</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>%1 (reset by someone else)</source>
        <translation>%1（已被他人清零）</translation>
    </message>
    <message>
        <source>Ticks a second</source>
        <translation>每秒 tick 数</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Receiving</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Counters at %1</source>
        <translation>%1 时的计数器</translation>
    </message>
    <message>
        <source>Counters when last seen</source>
        <translation>最后一次读到的计数器</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>已接收</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation>节点 GUID</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>%1, on %2,</source>
        <translation>%1（接在 %2 上）</translation>
    </message>
    <message>
        <source>%1 refuses counter queries, or its answers make no sense.</source>
        <translation>%1 拒绝计数器查询，或其应答无效。</translation>
    </message>
    <message>
        <source>No counter query for %1 could be sent.</source>
        <translation>无法发出针对 %1 的计数器查询。</translation>
    </message>
    <message>
        <source>%1 does not answer counter queries. It may be down or hung, or share no partition with this port.</source>
        <translation>%1 不响应计数器查询。它可能已宕机或挂起，或与本端口没有共同的分区。</translation>
    </message>
    <message>
        <source>Only this port&apos;s own counters can be read. Those of other nodes need a full member of the management partition.</source>
        <translation>只能读取本端口自身的计数器。读取其他节点的计数器须是管理分区的完全成员。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) gave no counters. They may be down, or share no partition with this port: %1.</source>
        <translation>
            <numerusform>%n 个节点未返回计数器。它们可能已宕机，或与本端口没有共同的分区：%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CountersPage</name>
    <message>
        <source>Every %1 s</source>
        <translation>每 %1 秒</translation>
    </message>
    <message>
        <source>Every %1 min</source>
        <translation>每 %1 分钟</translation>
    </message>
    <message>
        <source>%L1 queries/s</source>
        <translation>%L1 次查询/秒</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Reads only the error counters, once. That costs about one query a node.</source>
        <translation>只读取一次错误计数器。每个节点约需一次查询。</translation>
    </message>
    <message>
        <source>Counts new errors from the latest reading on. No counter on the fabric is reset.</source>
        <translation>从最近一次读数起统计新增错误。不会清零网络中的任何计数器。</translation>
    </message>
    <message>
        <source>Time between readings</source>
        <translation>读取间隔</translation>
    </message>
    <message>
        <source>The most queries to send</source>
        <translation>查询发送上限</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Busiest ports</source>
        <translation>最繁忙的端口</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Ports with errors</source>
        <translation>有错误的端口</translation>
    </message>
    <message>
        <source>Transmit wait</source>
        <translation>发送等待</translation>
    </message>
    <message>
        <source>Ports that wait to send</source>
        <translation>等待发送的端口</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Top ports</source>
        <translation>端口排行</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Heat map, hottest first</source>
        <translation>热力图（最热优先）</translation>
    </message>
    <message>
        <source>Keeps this port in the plot, with a longer history</source>
        <translation>将此端口保留在图中，并保存更长的历史</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>全部取消固定</translation>
    </message>
    <message numerus="yes">
        <source>At most %n port(s) can be pinned.</source>
        <translation>
            <numerusform>最多可固定 %n 个端口。</numerusform>
        </translation>
    </message>
    <message>
        <source>A topology file holds no counters. Open a port or a lab to read them.</source>
        <translation>拓扑文件不含计数器。请打开端口或实验环境以读取。</translation>
    </message>
    <message>
        <source>Reading the counters…</source>
        <translation>正在读取计数器…</translation>
    </message>
    <message>
        <source>Polling is off, so nothing is asked of the fabric. Start it to see traffic, errors and congestion. It goes on while you use other pages, and never resets a counter.</source>
        <translation>轮询已关闭，不会向网络发出任何查询。开始轮询即可查看流量、错误和拥塞。使用其他页面时轮询仍会继续，且绝不会清零计数器。</translation>
    </message>
    <message>
        <source>Stop polling</source>
        <translation>停止轮询</translation>
    </message>
    <message>
        <source>Start polling</source>
        <translation>开始轮询</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) at %1</source>
        <translation>
            <numerusform>%Ln 个端口，读取于 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest reading took %L1 queries and %L2 ms.</source>
        <translation>最近一次读取用了 %L1 次查询，耗时 %L2 ms。</translation>
    </message>
    <message>
        <source>Ports with errors; new since %1</source>
        <translation>有错误的端口；新增数自 %1 起计</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) could not be read. %1</source>
        <translation>
            <numerusform>%Ln 个端口无法读取。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>A reading takes %L1 s at this pace, which is longer than the interval.</source>
        <translation>按此速度，一次读取需要 %L1 秒，超过了读取间隔。</translation>
    </message>
    <message>
        <source>No port that was read has a cable.</source>
        <translation>已读取的端口均未连接线缆。</translation>
    </message>
    <message>
        <source>No port that was read has counted an error.</source>
        <translation>已读取的端口均未记录到错误。</translation>
    </message>
    <message>
        <source>No port that was read has had to wait.</source>
        <translation>已读取的端口均未发生等待。</translation>
    </message>
    <message>
        <source>Transmit wait is read by polling, where ports offer it.</source>
        <translation>发送等待通过轮询读取，且需要端口支持。</translation>
    </message>
    <message>
        <source>This fabric has no switch.</source>
        <translation>此网络没有交换机。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>%1 out</source>
        <translation>%1 发送</translation>
    </message>
    <message>
        <source>Receiving</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 接收</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>%1 的历史</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Choose a port to see its history.</source>
        <translation>选择一个端口以查看其历史。</translation>
    </message>
    <message>
        <source>A history needs polling.</source>
        <translation>查看历史需要开启轮询。</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Check errors once</source>
        <translation>检查一次错误</translation>
    </message>
    <message>
        <source>Set baseline</source>
        <translation>设置基线</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>No error is known at %1, but not every end of its cables was read.</source>
        <translation>%1 上没有已知错误，但其线缆的各端并未全部读取。</translation>
    </message>
    <message>
        <source>No error is counted at %1 or across its cables.</source>
        <translation>%1 及其线缆对端均未记录到错误。</translation>
    </message>
    <message>
        <source>No counters had been read when this snapshot was saved.</source>
        <translation>保存此快照时尚未读取计数器。</translation>
    </message>
</context>
<context>
    <name>Ctl</name>
    <message>
        <source>%1 takes a number up to %2 (%3), not “%4”.</source>
        <translation>%1 应为不超过 %2（%3）的数字，而不是“%4”。</translation>
    </message>
    <message>
        <source>Adapter to use</source>
        <translation>要使用的网卡</translation>
    </message>
    <message>
        <source>Its port</source>
        <translation>该网卡的端口</translation>
    </message>
    <message>
        <source>Where the topology comes from</source>
        <translation>拓扑的来源</translation>
    </message>
    <message>
        <source>Read a saved file, not a fabric</source>
        <translation>读取已保存的文件，而不是网络</translation>
    </message>
    <message>
        <source>File that holds the SA key</source>
        <translation>存放 SA 密钥的文件</translation>
    </message>
    <message>
        <source>File that holds the M_Key, or a key for each port</source>
        <translation>存放 M_Key 或各端口密钥的文件</translation>
    </message>
    <message>
        <source>Take no keys from the manager&apos;s files</source>
        <translation>不从管理器的文件中获取密钥</translation>
    </message>
    <message>
        <source>Name the vFabrics from this file</source>
        <translation>根据此文件命名 vFabric</translation>
    </message>
    <message>
        <source>Name nodes as infiniband-diags does</source>
        <translation>按 infiniband-diags 的方式命名节点</translation>
    </message>
    <message>
        <source>SMPs in flight (default 4)</source>
        <translation>同时在途的 SMP 数（默认 4）</translation>
    </message>
    <message>
        <source>Nothing of the fabric could be read.</source>
        <translation>未能读取到网络的任何信息。</translation>
    </message>
    <message>
        <source>Choose either --json or --format.</source>
        <translation>--json 和 --format 只能选其一。</translation>
    </message>
    <message>
        <source>--no-wait goes with --errors.</source>
        <translation>--no-wait 须与 --errors 一起使用。</translation>
    </message>
    <message>
        <source>Ports checked: %1. Listed: %2. Unread: %3.</source>
        <translation>已检查端口：%1。已列出：%2。未读取：%3。</translation>
    </message>
    <message>
        <source>The ports&apos; traffic and error counters; none is ever reset</source>
        <translation>端口的流量和错误计数器；绝不会清零</translation>
    </message>
    <message>
        <source>Only this node</source>
        <translation>仅此节点</translation>
    </message>
    <message>
        <source>Only ports with errors or transmit wait, as in ibqueryerrors</source>
        <translation>仅有错误或发送等待的端口，同 ibqueryerrors</translation>
    </message>
    <message>
        <source>With --errors: disregard transmit wait</source>
        <translation>与 --errors 同用：忽略发送等待</translation>
    </message>
    <message>
        <source>Send at most this many MADs a second</source>
        <translation>每秒最多发送的 MAD 数</translation>
    </message>
    <message>
        <source>What to print (default: table)</source>
        <translation>输出内容（默认：table）</translation>
    </message>
    <message>
        <source>%1 could not be checked. %2</source>
        <translation>无法检查 %1。%2</translation>
    </message>
    <message>
        <source>Nothing is muted. %1</source>
        <translation>未屏蔽任何问题。%1</translation>
    </message>
    <message>
        <source>%1. Not checked: %2 (see --check and --all).</source>
        <translation>%1。未检查：%2（参见 --check 和 --all）。</translation>
    </message>
    <message>
        <source>What is wrong with the fabric, the worst first</source>
        <translation>网络存在的问题，最严重的在前</translation>
    </message>
    <message>
        <source>Also run a check that costs queries</source>
        <translation>另外运行一项需要发送查询的检查</translation>
    </message>
    <message>
        <source>Run every check</source>
        <translation>运行所有检查</translation>
    </message>
    <message>
        <source>End with status 1 if a finding that is not muted is this bad</source>
        <translation>若有未屏蔽的问题达到此严重程度，则以状态 1 退出</translation>
    </message>
    <message>
        <source>“%1” is neither a time such as 2027-01-31 14:30 nor an age such as 90m, 12h or 7d.</source>
        <translation>“%1”既不是时间（如 2027-01-31 14:30），也不是距今时长（如 90m、12h 或 7d）。</translation>
    </message>
    <message>
        <source>--since is later than --until.</source>
        <translation>--since 晚于 --until。</translation>
    </message>
    <message>
        <source>There is no history in %1. The window and “heddlectl notices --record” keep one.</source>
        <translation>%1 中没有历史记录。图形界面和“heddlectl notices --record”会保存历史记录。</translation>
    </message>
    <message>
        <source>Several fabrics have a history. Name one with --history (the latest first):
%1</source>
        <translation>多个网络都有历史记录。请用 --history 指定一个（最新的在前）：
%1</translation>
    </message>
    <message>
        <source>Choose one of --csv, --json, --rows and --acknowledge; --note goes with the last.</source>
        <translation>--csv、--json、--rows 和 --acknowledge 只能选其一；--note 须与最后一项一起使用。</translation>
    </message>
    <message>
        <source>it has no row %1</source>
        <translation>其中没有第 %1 行</translation>
    </message>
    <message>
        <source>Cannot use the history %1: %2.</source>
        <translation>无法使用历史记录 %1：%2。</translation>
    </message>
    <message>
        <source>Search, export and acknowledge recorded notices</source>
        <translation>搜索、导出和确认已记录的通知</translation>
    </message>
    <message>
        <source>Each must be in the sentence or its note</source>
        <translation>每个词都须出现在通知正文或其备注中</translation>
    </message>
    <message>
        <source>A history, or the folder that holds it</source>
        <translation>历史记录，或其所在的目录</translation>
    </message>
    <message>
        <source>At least this</source>
        <translation>不低于此级别</translation>
    </message>
    <message>
        <source>Such as 64-67,128</source>
        <translation>如 64-67,128</translation>
    </message>
    <message>
        <source>Such as gpu[001-016],storage*</source>
        <translation>如 gpu[001-016],storage*</translation>
    </message>
    <message>
        <source>A time, or an age such as 12h</source>
        <translation>时间，或距今时长（如 12h）</translation>
    </message>
    <message>
        <source>Likewise</source>
        <translation>同上</translation>
    </message>
    <message>
        <source>Leave out what has been acknowledged</source>
        <translation>不含已确认的通知</translation>
    </message>
    <message>
        <source>Show the latest N rows (default 100)</source>
        <translation>显示最新的 N 行（默认 100）</translation>
    </message>
    <message>
        <source>Every single notice, as CSV; --json gives JSON Lines</source>
        <translation>以 CSV 逐条输出所有通知；--json 则输出 JSON Lines</translation>
    </message>
    <message>
        <source>Acknowledge this row</source>
        <translation>确认此行</translation>
    </message>
    <message>
        <source>With this note</source>
        <translation>附上此备注</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>Give --preset or --topology, not both.</source>
        <translation>--preset 和 --topology 不能同时指定。</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation>%1 必须是数字，而不是“%2”。</translation>
    </message>
    <message>
        <source>HEX must be pairs of hexadecimal digits.</source>
        <translation>HEX 必须是成对的十六进制数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GID.</source>
        <translation>“%1”不是 GID。</translation>
    </message>
    <message>
        <source>Folder: %1
Manager: process %2
M_Key violations: %3
</source>
        <translation>目录：%1
管理器：进程 %2
M_Key 违例次数：%3
</translation>
    </message>
    <message>
        <source>Sent with class %1, method %2: %3
</source>
        <translation>以类 %1、方法 %2 发送：%3
</translation>
    </message>
    <message>
        <source>A name, GUID or LID</source>
        <translation>名称、GUID 或 LID</translation>
    </message>
    <message>
        <source>A port&apos;s number</source>
        <translation>端口号</translation>
    </message>
    <message>
        <source>A port&apos;s number; without it, every cable of the node</source>
        <translation>端口号；不指定则为该节点的所有线缆</translation>
    </message>
    <message>
        <source>How many times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>A trap&apos;s number</source>
        <translation>Trap 编号</translation>
    </message>
    <message>
        <source>The group</source>
        <translation>组播组</translation>
    </message>
    <message>
        <source>1 full, 2 non-member, 4 send-only</source>
        <translation>1 完全成员，2 非成员，4 仅发送</translation>
    </message>
    <message>
        <source>Show the lab&apos;s folder, its manager and what clients have sent</source>
        <translation>显示实验环境的目录、管理器以及客户端已发送的内容</translation>
    </message>
    <message>
        <source>Pull a cable</source>
        <translation>拔出线缆</translation>
    </message>
    <message>
        <source>Put a cable back</source>
        <translation>插回线缆</translation>
    </message>
    <message>
        <source>Pull a cable and put it back</source>
        <translation>拔出线缆再插回</translation>
    </message>
    <message>
        <source>Wait until the manager is idle</source>
        <translation>等待管理器空闲</translation>
    </message>
    <message>
        <source>Join a host to a multicast group, creating that if need be</source>
        <translation>将主机加入组播组，必要时创建该组</translation>
    </message>
    <message>
        <source>Take a host out of a multicast group</source>
        <translation>将主机移出组播组</translation>
    </message>
    <message>
        <source>Restart the manager</source>
        <translation>重启管理器</translation>
    </message>
    <message>
        <source>Kill the master</source>
        <translation>终止主管理器</translation>
    </message>
    <message>
        <source>Set a node&apos;s description</source>
        <translation>设置节点描述</translation>
    </message>
    <message>
        <source>Up to 64 bytes</source>
        <translation>最多 64 字节</translation>
    </message>
    <message>
        <source>Make a node answer no client</source>
        <translation>使节点不响应任何客户端</translation>
    </message>
    <message>
        <source>Nor the manager</source>
        <translation>也不响应管理器</translation>
    </message>
    <message>
        <source>Let a node answer again</source>
        <translation>使节点恢复响应</translation>
    </message>
    <message>
        <source>Lose some of the MADs that clients send</source>
        <translation>丢弃客户端发送的部分 MAD</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>0 到 1</translation>
    </message>
    <message>
        <source>Plant a count in a port&apos;s counter</source>
        <translation>向端口的计数器注入计数</translation>
    </message>
    <message>
        <source>Such as PortRcvErrors</source>
        <translation>如 PortRcvErrors</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>计数值</translation>
    </message>
    <message>
        <source>How fast it grows</source>
        <translation>增长速度</translation>
    </message>
    <message>
        <source>Make a port&apos;s counters show traffic</source>
        <translation>使端口的计数器显示流量</translation>
    </message>
    <message>
        <source>Bytes a second</source>
        <translation>每秒字节数</translation>
    </message>
    <message>
        <source>Make a node send a trap to the manager</source>
        <translation>使节点向管理器发送 Trap</translation>
    </message>
    <message>
        <source>Send Reports of a trap straight to a node</source>
        <translation>将 Trap 的 Report 直接发给节点</translation>
    </message>
    <message>
        <source>Their subject; without it, each host in turn</source>
        <translation>所涉及的对象；不指定则依次为每台主机</translation>
    </message>
    <message>
        <source>Hand any bytes to a node as a MAD</source>
        <translation>将任意字节作为 MAD 交给节点</translation>
    </message>
    <message>
        <source>The bytes</source>
        <translation>字节内容</translation>
    </message>
    <message>
        <source>After --</source>
        <translation>写在 -- 之后</translation>
    </message>
    <message>
        <source>Run a command on a new lab and return its status</source>
        <translation>在新的实验环境中运行命令并返回其状态</translation>
    </message>
    <message>
        <source>The fabric; demo unless given</source>
        <translation>网络；未指定时为 demo</translation>
    </message>
    <message>
        <source>Take the fabric from ibnetdiscover&apos;s output</source>
        <translation>根据 ibnetdiscover 的输出构建网络</translation>
    </message>
    <message>
        <source>Where the command runs</source>
        <translation>命令的运行位置</translation>
    </message>
    <message>
        <source>Start OpenSM with a copy of this partitions.conf</source>
        <translation>用此 partitions.conf 的副本启动 OpenSM</translation>
    </message>
    <message>
        <source>Start OpenSM with a copy of this qos-policy.conf</source>
        <translation>用此 qos-policy.conf 的副本启动 OpenSM</translation>
    </message>
    <message>
        <source>Start opa-fm with a copy of this opafm.xml</source>
        <translation>用此 opafm.xml 的副本启动 opa-fm</translation>
    </message>
    <message>
        <source>Add a line to opensm.conf</source>
        <translation>向 opensm.conf 添加一行</translation>
    </message>
    <message>
        <source>Set an M_Key with this protection level</source>
        <translation>设置 M_Key 并使用此保护级别</translation>
    </message>
    <message>
        <source>Give every port an M_Key of its own</source>
        <translation>为每个端口设置各自的 M_Key</translation>
    </message>
    <message>
        <source>Run a standby OpenSM too</source>
        <translation>同时运行一个备用 OpenSM</translation>
    </message>
    <message>
        <source>Run a command on another host of this lab</source>
        <translation>在此实验环境的另一台主机上运行命令</translation>
    </message>
    <message>
        <source>Run a real subnet manager on a simulated fabric, and change that fabric from inside</source>
        <translation>在模拟网络上运行真实的子网管理器，并从内部改变该网络</translation>
    </message>
    <message>
        <source>%1, read from %2</source>
        <translation>%1，读取自 %2</translation>
    </message>
    <message>
        <source>The port gave no arbitration tables.</source>
        <translation>该端口未返回仲裁表。</translation>
    </message>
    <message>
        <source>Name one of that switch&apos;s ports with --compare-out.</source>
        <translation>请用 --compare-out 指定该交换机的一个端口。</translation>
    </message>
    <message>
        <source>Name one node, or give --audit for the whole fabric.</source>
        <translation>请指定一个节点，或用 --audit 审计整个网络。</translation>
    </message>
    <message>
        <source>Give only one of --compare, --compare-config and --audit.</source>
        <translation>--compare、--compare-config 和 --audit 只能指定一个。</translation>
    </message>
    <message>
        <source>--out needs a node, and --compare-out needs --compare.</source>
        <translation>--out 需要指定节点，--compare-out 需要 --compare。</translation>
    </message>
    <message>
        <source>SL-to-VL maps and arbitration of a port, or an audit of them all</source>
        <translation>端口的 SL 到 VL 映射和仲裁，或对所有端口的审计</translation>
    </message>
    <message>
        <source>Name, GUID or LID</source>
        <translation>名称、GUID 或 LID</translation>
    </message>
    <message>
        <source>Only this output port</source>
        <translation>仅此出端口</translation>
    </message>
    <message>
        <source>Compare with a port of this node</source>
        <translation>与此节点的端口比较</translation>
    </message>
    <message>
        <source>That node&apos;s output port</source>
        <translation>该节点的出端口</translation>
    </message>
    <message>
        <source>Compare with what the manager&apos;s files give</source>
        <translation>与管理器文件给出的设置比较</translation>
    </message>
    <message>
        <source>Check every port of the fabric</source>
        <translation>检查网络中的每个端口</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Ports of the partition that cannot join</source>
        <translation>分区中无法加入的端口</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Name a group by its MGID, such as ff12:401b:ffff::ffff:ffff, or by its MLID, such as 0xc000.</source>
        <translation>请用 MGID（如 ff12:401b:ffff::ffff:ffff）或 MLID（如 0xc000）指定组播组。</translation>
    </message>
    <message>
        <source>--sender and --can-join need a group.</source>
        <translation>--sender 和 --can-join 需要指定组播组。</translation>
    </message>
    <message>
        <source>This port sees no group %1.</source>
        <translation>本端口看不到组播组 %1。</translation>
    </message>
    <message>
        <source>Multicast groups, with their trees as the switches are programmed</source>
        <translation>组播组，以及交换机中实际配置的组播树</translation>
    </message>
    <message>
        <source>Show this group, or those on this MLID, with tree and members</source>
        <translation>显示此组或此 MLID 上的各组，含组播树和成员</translation>
    </message>
    <message>
        <source>Read the tables from the switches, not from the SA</source>
        <translation>从交换机而不是 SA 读取转发表</translation>
    </message>
    <message>
        <source>List each IPv6 solicited-node group</source>
        <translation>逐一列出 IPv6 被请求节点组</translation>
    </message>
    <message>
        <source>Follow a packet that this node sends to the group</source>
        <translation>跟踪此节点发往该组的数据包</translation>
    </message>
    <message>
        <source>Say whether this node can join the group, and why not</source>
        <translation>说明此节点能否加入该组，以及不能加入的原因</translation>
    </message>
    <message>
        <source>%1 needs --record.</source>
        <translation>%1 需要 --record。</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Recording in %1</source>
        <translation>正在记录到 %1</translation>
    </message>
    <message>
        <source>The history and the rules work again.</source>
        <translation>历史记录和规则已恢复正常。</translation>
    </message>
    <message>
        <source>A file raises no notices.</source>
        <translation>文件不会产生通知。</translation>
    </message>
    <message>
        <source>Print trap notices as they come</source>
        <translation>实时输出 Trap 通知</translation>
    </message>
    <message>
        <source>Stop after this many</source>
        <translation>达到此数量后停止</translation>
    </message>
    <message>
        <source>Keep them in the fabric&apos;s history, and apply the rules</source>
        <translation>将其保存到该网络的历史记录，并应用规则</translation>
    </message>
    <message>
        <source>Where the histories are</source>
        <translation>历史记录的位置</translation>
    </message>
    <message>
        <source>Take the rules from here</source>
        <translation>从此处读取规则</translation>
    </message>
    <message>
        <source>Print no notices</source>
        <translation>不输出通知</translation>
    </message>
    <message>
        <source>No virtual fabric has the name or P_Key “%1”.</source>
        <translation>没有名称或 P_Key 为“%1”的虚拟网络。</translation>
    </message>
    <message>
        <source>Static route from %1 to %2</source>
        <translation>从 %1 到 %2 的静态路由</translation>
    </message>
    <message>
        <source>The static route between two nodes, with each hop&apos;s SL, VL and weight</source>
        <translation>两个节点之间的静态路由，含每一跳的 SL、VL 和权重</translation>
    </message>
    <message>
        <source>In this virtual fabric, by name or P_Key</source>
        <translation>在此虚拟网络中，以名称或 P_Key 指定</translation>
    </message>
    <message>
        <source>For this service</source>
        <translation>针对此服务</translation>
    </message>
    <message>
        <source>For this QoS class</source>
        <translation>针对此 QoS 类别</translation>
    </message>
    <message>
        <source>Change %1 was interrupted. “heddlectl policy recover” finishes or undoes it.</source>
        <translation>变更 %1 曾被中断。可用“heddlectl policy recover”完成或撤销。</translation>
    </message>
    <message>
        <source>%1 Its files are left out.</source>
        <translation>%1 其文件不计在内。</translation>
    </message>
    <message>
        <source>%1 is not a file that this fabric&apos;s manager takes edits from. Its vFabrics are in %2.</source>
        <translation>%1 不是此网络的管理器接受编辑的文件。其 vFabric 定义在 %2 中。</translation>
    </message>
    <message>
        <source>%1 stands for the same file as an earlier one.</source>
        <translation>%1 与前面的某个文件对应同一个文件。</translation>
    </message>
    <message>
        <source>The manager reads no such file as %1.</source>
        <translation>管理器不读取 %1 这样的文件。</translation>
    </message>
    <message>
        <source>%1 takes a number above zero.</source>
        <translation>%1 应为大于零的数字。</translation>
    </message>
    <message>
        <source>Several ports are active. Name the fabric&apos;s with -C and -P.</source>
        <translation>有多个端口处于活动状态。请用 -C 和 -P 指定该网络的端口。</translation>
    </message>
    <message>
        <source>Type “yes” to apply this.</source>
        <translation>输入“yes”以应用。</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written. Confirm with --yes.</source>
        <translation>未写入任何内容。请用 --yes 确认。</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 ports)</source>
        <translation>%1（%2/%3 个端口）</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>现网</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>The fabric contradicts the plan. The new files stay; “heddlectl policy rollback” takes them back.</source>
        <translation>网络与计划不符。新文件仍保留；可用“heddlectl policy rollback”回滚。</translation>
    </message>
    <message>
        <source>%1 Nothing was written; --overwrite-managed writes it regardless.</source>
        <translation>%1 未写入任何内容；--overwrite-managed 可强制写入。</translation>
    </message>
    <message>
        <source>Choose one of --finish, --undo and --leave.</source>
        <translation>请在 --finish、--undo 和 --leave 中选择一项。</translation>
    </message>
    <message>
        <source>No change is unfinished.</source>
        <translation>没有未完成的变更。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>No path.</source>
        <translation>没有路径。</translation>
    </message>
    <message>
        <source>P_Key %1, SL %2, VL %3.</source>
        <translation>P_Key %1，SL %2，VL %3。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>The manager&apos;s process, which is checked to serve this fabric</source>
        <translation>管理器的进程，将核实它是否管理此网络</translation>
    </message>
    <message>
        <source>The manager&apos;s file that is meant, which is checked too</source>
        <translation>所指的管理器文件，同样会核实</translation>
    </message>
    <message>
        <source>New versions of the manager&apos;s files</source>
        <translation>管理器文件的新版本</translation>
    </message>
    <message>
        <source>What the first file is, if its name does not say</source>
        <translation>第一个文件的类型（文件名看不出时）</translation>
    </message>
    <message>
        <source>Where the manager runs, if its files are not here</source>
        <translation>管理器的运行位置（其文件不在本机时）</translation>
    </message>
    <message>
        <source>Whose OpenSM it is, likewise</source>
        <translation>OpenSM 是哪家的版本（条件同上）</translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation>不询问</translation>
    </message>
    <message>
        <source>Reload this systemd unit, rather than signal the process</source>
        <translation>重新加载此 systemd 单元，而不是向进程发送信号</translation>
    </message>
    <message>
        <source>Or run this command</source>
        <translation>或运行此命令</translation>
    </message>
    <message>
        <source>Restart the manager, by its unit or that command</source>
        <translation>通过其单元或该命令重启管理器</translation>
    </message>
    <message>
        <source>Only write the files</source>
        <translation>只写入文件</translation>
    </message>
    <message>
        <source>Give up on a sweep that makes no progress for so long</source>
        <translation>扫描在这么长时间内没有进展则放弃等待</translation>
    </message>
    <message>
        <source>Restore even a file that the manager rejects, or that was missing</source>
        <translation>即使文件会被管理器拒绝或当时不存在，也照样恢复</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>另一个</translation>
    </message>
    <message>
        <source>Plan, apply and check changes to the subnet manager&apos;s files</source>
        <translation>规划、应用和检查对子网管理器文件的变更</translation>
    </message>
    <message>
        <source>Show what new files would do</source>
        <translation>显示新文件会产生的效果</translation>
    </message>
    <message>
        <source>Print only the patch</source>
        <translation>只输出补丁</translation>
    </message>
    <message>
        <source>Write new files, reload the manager and read the fabric back</source>
        <translation>写入新文件，重新加载管理器并回读网络</translation>
    </message>
    <message>
        <source>Write a file that another program maintains</source>
        <translation>写入由其他程序维护的文件</translation>
    </message>
    <message>
        <source>Check that the fabric is as some files say</source>
        <translation>检查网络是否与给定文件一致</translation>
    </message>
    <message>
        <source>Take the last change back, or restore any version</source>
        <translation>回滚上一次变更，或恢复任一版本</translation>
    </message>
    <message>
        <source>Restore the files as they were before this change</source>
        <translation>将文件恢复到此变更之前的状态</translation>
    </message>
    <message>
        <source>Or as they were after it</source>
        <translation>或恢复到此变更之后的状态</translation>
    </message>
    <message>
        <source>Deal with a change that was interrupted</source>
        <translation>处理被中断的变更</translation>
    </message>
    <message>
        <source>Write the rest of it</source>
        <translation>写入其余部分</translation>
    </message>
    <message>
        <source>Put the old files back</source>
        <translation>还原旧文件</translation>
    </message>
    <message>
        <source>Leave the files as they are</source>
        <translation>保持文件现状</translation>
    </message>
    <message>
        <source>Compare the manager&apos;s files with the fabric</source>
        <translation>比较管理器的文件与网络</translation>
    </message>
    <message>
        <source>List who changed what, and when</source>
        <translation>列出何人在何时做了哪些变更</translation>
    </message>
    <message>
        <source>Say whether, and on which vFabrics, two ports can talk</source>
        <translation>说明两个端口能否通信，以及通过哪些 vFabric</translation>
    </message>
    <message>
        <source>Say which SL a path query gets, and which line decides it</source>
        <translation>说明路径查询会得到哪个 SL，以及由哪一行决定</translation>
    </message>
    <message>
        <source>The query&apos;s P_Key</source>
        <translation>查询的 P_Key</translation>
    </message>
    <message>
        <source>Its service ID</source>
        <translation>查询的服务 ID</translation>
    </message>
    <message>
        <source>Its QoS class</source>
        <translation>查询的 QoS 类别</translation>
    </message>
    <message>
        <source>Report what keeps each vFabric apart, and what does not</source>
        <translation>报告各 vFabric 靠什么隔离，以及哪里未隔离</translation>
    </message>
    <message>
        <source>Give private data with --text or with --hex, not both.</source>
        <translation>私有数据请用 --text 或 --hex 指定，不能同时使用。</translation>
    </message>
    <message>
        <source>SIDR needs a fabric, not a file.</source>
        <translation>SIDR 需要网络，不能使用文件。</translation>
    </message>
    <message>
        <source>--address takes one of this host&apos;s IP addresses.</source>
        <translation>--address 应为本机的某个 IP 地址。</translation>
    </message>
    <message>
        <source>Such as 0x01111234 or udp:4660</source>
        <translation>如 0x01111234 或 udp:4660</translation>
    </message>
    <message>
        <source>Private data, as text</source>
        <translation>私有数据（文本）</translation>
    </message>
    <message>
        <source>Private data, in hex</source>
        <translation>私有数据（十六进制）</translation>
    </message>
    <message>
        <source>Ask a host for the QP behind a service ID</source>
        <translation>向主机查询服务 ID 对应的 QP</translation>
    </message>
    <message>
        <source>Name, GUID, LID, GID or IP address</source>
        <translation>名称、GUID、LID、GID 或 IP 地址</translation>
    </message>
    <message>
        <source>Partition to ask in (default: the SA&apos;s choice)</source>
        <translation>查询所用的分区（默认：由 SA 选择）</translation>
    </message>
    <message>
        <source>How long to wait for the reply (default 5000)</source>
        <translation>等待应答的时长（默认 5000）</translation>
    </message>
    <message>
        <source>Answer queries for a service ID until stopped</source>
        <translation>持续应答对某个服务 ID 的查询，直到被停止</translation>
    </message>
    <message>
        <source>QPN to answer with</source>
        <translation>应答所用的 QPN</translation>
    </message>
    <message>
        <source>Q_Key to answer with (default 0x01234567)</source>
        <translation>应答所用的 Q_Key（默认 0x01234567）</translation>
    </message>
    <message>
        <source>What to do with each request (default accept)</source>
        <translation>如何处理每个请求（默认 accept）</translation>
    </message>
    <message>
        <source>Listen on this IP address, not on the port&apos;s GID</source>
        <translation>在此 IP 地址而不是端口的 GID 上监听</translation>
    </message>
    <message>
        <source>Stop after this many requests</source>
        <translation>达到此请求数后停止</translation>
    </message>
    <message>
        <source>List the services in the SA&apos;s directory</source>
        <translation>列出 SA 目录中的服务</translation>
    </message>
    <message>
        <source>Resolve and serve service IDs</source>
        <translation>解析服务 ID 及提供服务</translation>
    </message>
    <message>
        <source>Nodes, cables and port states</source>
        <translation>节点、线缆和端口状态</translation>
    </message>
    <message>
        <source>What to print (default: cables)</source>
        <translation>输出内容（默认：cables）</translation>
    </message>
    <message>
        <source>--mgid takes IPv6 notation, such as ff12:401b:ffff::ffff:ffff.</source>
        <translation>--mgid 应使用 IPv6 表示法，如 ff12:401b:ffff::ffff:ffff。</translation>
    </message>
    <message>
        <source>That file holds no P_Keys.</source>
        <translation>该文件不含 P_Key。</translation>
    </message>
    <message>
        <source>Virtual fabrics and their members, from the ports&apos; P_Key tables</source>
        <translation>虚拟网络及其成员，取自各端口的 P_Key 表</translation>
    </message>
    <message>
        <source>Only the one with this name</source>
        <translation>仅此名称的虚拟网络</translation>
    </message>
    <message>
        <source>Only the one with this index</source>
        <translation>仅此索引的虚拟网络</translation>
    </message>
    <message>
        <source>Only those with this P_Key, full or limited</source>
        <translation>仅使用此 P_Key（完全或受限）的虚拟网络</translation>
    </message>
    <message>
        <source>Only those on this SL</source>
        <translation>仅此 SL 上的虚拟网络</translation>
    </message>
    <message>
        <source>Only those that carry this service</source>
        <translation>仅承载此服务的虚拟网络</translation>
    </message>
    <message>
        <source>Only those that carry this multicast group</source>
        <translation>仅承载此组播组的虚拟网络</translation>
    </message>
    <message>
        <source>As this node&apos;s port sees them</source>
        <translation>以此节点端口的视角显示</translation>
    </message>
    <message>
        <source>List the members too</source>
        <translation>同时列出成员</translation>
    </message>
    <message>
        <source>Read the tables from the SA&apos;s copy or from the ports themselves</source>
        <translation>从 SA 的副本或端口本身读取各表</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Heddle without a window: InfiniBand and Omni-Path fabrics from a terminal.</source>
        <translation>Heddle 命令行版：在终端中管理 InfiniBand 和 Omni-Path 网络。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Pairs of host ports that can talk: %1 more, %2 fewer.</source>
        <translation>可通信的主机端口对：增加 %1 对，减少 %2 对。</translation>
    </message>
    <message>
        <source>%1 would reject this.</source>
        <translation>%1 会拒绝此配置。</translation>
    </message>
    <message>
        <source>%1 accepts this.</source>
        <translation>%1 接受此配置。</translation>
    </message>
    <message>
        <source>%1 would accept this, but Heddle refuses it.</source>
        <translation>%1 会接受此配置，但 Heddle 拒绝应用。</translation>
    </message>
    <message numerus="yes">
        <source>The keys of %n port(s) would change.</source>
        <translation>
            <numerusform>%n 个端口的 P_Key 将会改变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of it waits for a restart of the manager.</source>
        <translation>其中一部分要等管理器重启后才生效。</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>变更前的 P_Key</translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation>变更后的 P_Key</translation>
    </message>
    <message>
        <source>Lane tables: %L1 of %L2 ports. Ctrl+C cancels; --no-lanes leaves them out.</source>
        <translation>通道表：%L1/%L2 个端口。按 Ctrl+C 取消；--no-lanes 可跳过通道表。</translation>
    </message>
    <message>
        <source>Leave out the lane tables, which take longest to read</source>
        <translation>跳过读取最耗时的通道表</translation>
    </message>
    <message>
        <source>Save all that is known of the fabric, and compare it later</source>
        <translation>保存网络的全部已知信息，供日后比较</translation>
    </message>
    <message>
        <source>Save a snapshot, which --from opens. It holds no key</source>
        <translation>保存快照，可用 --from 打开。快照不含密钥</translation>
    </message>
    <message>
        <source>Such as fabric.heddle</source>
        <translation>如 fabric.heddle</translation>
    </message>
    <message>
        <source>Read and save the ports&apos; counters too</source>
        <translation>同时读取并保存端口的计数器</translation>
    </message>
    <message>
        <source>Downloading OpenSM and opa-fm. They are not installed, and no service starts.</source>
        <translation>正在下载 OpenSM 和 opa-fm。不会安装它们，也不会启动任何服务。</translation>
    </message>
    <message>
        <source>The lab&apos;s managers are in %1.</source>
        <translation>实验环境的管理器位于 %1。</translation>
    </message>
    <message>
        <source>Download the lab&apos;s managers into your data folder, without installing them</source>
        <translation>将实验环境的管理器下载到您的数据目录，但不安装</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Take these options from a saved profile</source>
        <translation>从已保存的连接配置中读取这些选项</translation>
    </message>
    <message>
        <source>Use a port of this host, through ssh and heddle-agent</source>
        <translation>通过 ssh 和 heddle-agent 使用该主机的端口</translation>
    </message>
    <message>
        <source>A host of the master or a standby; may repeat</source>
        <translation>主管理器或备用管理器所在的主机；可多次指定</translation>
    </message>
    <message>
        <source>Use sudo on those hosts</source>
        <translation>在这些主机上使用 sudo</translation>
    </message>
    <message>
        <source>Path of heddle-agent on the host</source>
        <translation>heddle-agent 在该主机上的路径</translation>
    </message>
    <message>
        <source>Use this in place of ~/.ssh/config</source>
        <translation>用此文件代替 ~/.ssh/config</translation>
    </message>
    <message>
        <source>A profile names a fabric, not a file.</source>
        <translation>连接配置指向的是网络，不能是文件。</translation>
    </message>
    <message>
        <source>The profile&apos;s name</source>
        <translation>连接配置的名称</translation>
    </message>
    <message>
        <source>Keep the options that reach a fabric under a name</source>
        <translation>将连接网络所用的选项命名保存</translation>
    </message>
    <message>
        <source>List the profiles</source>
        <translation>列出连接配置</translation>
    </message>
    <message>
        <source>Save the fabric options that are given</source>
        <translation>保存给定的网络选项</translation>
    </message>
    <message>
        <source>Remove a profile</source>
        <translation>删除连接配置</translation>
    </message>
    <message>
        <source>A saved fabric has no manager to apply anything to.</source>
        <translation>已保存的网络没有管理器，无法应用任何变更。</translation>
    </message>
    <message>
        <source>Also updates the standby on %1.</source>
        <translation>同时更新 %1 上的备用管理器。</translation>
    </message>
    <message>
        <source>Choose one of --before, --after and --only.</source>
        <translation>请在 --before、--after 和 --only 中选择一个。</translation>
    </message>
    <message>
        <source>Leave the standbys&apos; files as they are</source>
        <translation>保持备用管理器的文件不变</translation>
    </message>
    <message>
        <source>Try new files with a real OpenSM on a copy of the fabric</source>
        <translation>在网络的副本上用真实的 OpenSM 试用新文件</translation>
    </message>
    <message>
        <source>Restart the lab&apos;s OpenSM, rather than reload it</source>
        <translation>重启实验环境的 OpenSM，而不是重新加载</translation>
    </message>
    <message>
        <source>Or take back this change alone, and keep the later ones</source>
        <translation>或仅撤销此变更，保留之后的变更</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln node(s) in %1.</source>
        <translation>
            <numerusform>已将 %Ln 个节点保存到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the later file once: as AFTER or with --from.</source>
        <translation>较晚的文件只能指定一次：作为 AFTER，或通过 --from。</translation>
    </message>
    <message>
        <source>What differs between a saved file and the fabric, or a second file</source>
        <translation>已保存的文件与网络或另一个文件之间的差异</translation>
    </message>
    <message>
        <source>A snapshot, or output of ibnetdiscover</source>
        <translation>快照，或 ibnetdiscover 的输出</translation>
    </message>
    <message>
        <source>The same, in place of the live fabric</source>
        <translation>同上，用来代替现网</translation>
    </message>
    <message>
        <source>End with status 1 if anything differs</source>
        <translation>如有任何差异，以状态 1 退出</translation>
    </message>
    <message numerus="yes">
        <source>The keys of %n port(s) changed.</source>
        <translation>
            <numerusform>%n 个端口的 P_Key 已变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>Heddle would not apply it. %1</source>
        <translation>Heddle 不会应用它。%1</translation>
    </message>
    <message>
        <source>The fabric itself was not touched.</source>
        <translation>网络本身未受任何改动。</translation>
    </message>
    <message>
        <source>OpenSM logged:</source>
        <translation>OpenSM 的日志：</translation>
    </message>
    <message>
        <source>What the lab cannot show:</source>
        <translation>实验环境无法体现的内容：</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验环境</translation>
    </message>
</context>
<context>
    <name>Debris</name>
    <message>
        <source>The file is in %1, which OpenSM cannot read.</source>
        <translation>文件采用 %1 编码，OpenSM 无法读取。</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>转换为 UTF-8</translation>
    </message>
    <message>
        <source>There is a byte order mark, which OpenSM takes for part of the text.</source>
        <translation>文件含有字节顺序标记（BOM），OpenSM 会将其当作正文。</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>删除该标记</translation>
    </message>
    <message>
        <source>Lines end with a carriage return (CRLF), which OpenSM takes for part of the text.</source>
        <translation>行尾带有回车符（CRLF），OpenSM 会将其当作正文。</translation>
    </message>
    <message>
        <source>Convert the line ends</source>
        <translation>转换行尾</translation>
    </message>
    <message>
        <source>There is a no-break space, which OpenSM does not take for a space.</source>
        <translation>文件含有不换行空格，OpenSM 不会将其视为空格。</translation>
    </message>
    <message>
        <source>Use plain spaces</source>
        <translation>改用普通空格</translation>
    </message>
</context>
<context>
    <name>Deploy</name>
    <message>
        <source>The manager&apos;s files are not known.</source>
        <translation>管理器的文件未知。</translation>
    </message>
    <message>
        <source>Someone else is applying a change to these files.</source>
        <translation>其他人正在对这些文件应用变更。</translation>
    </message>
    <message>
        <source>%1 is not one of the files that the manager reads.</source>
        <translation>%1 不是管理器读取的文件。</translation>
    </message>
    <message>
        <source>The manager runs in no systemd unit, so restarting it takes a command.</source>
        <translation>管理器不在任何 systemd 单元中运行，重启它需要指定命令。</translation>
    </message>
    <message>
        <source>A lab&apos;s manager has no systemd unit.</source>
        <translation>实验环境的管理器没有 systemd 单元。</translation>
    </message>
    <message>
        <source>%1 The change is unfinished, and can be finished or undone.</source>
        <translation>%1 此变更尚未完成，可以继续完成或撤销。</translation>
    </message>
    <message>
        <source>The manager would ignore all of this change until it restarts. Choose to restart it, or only to write the files.</source>
        <translation>管理器在重启之前会忽略此变更的全部内容。请选择重启管理器，或只写入文件。</translation>
    </message>
    <message>
        <source>Change %1 was interrupted. Finish or undo it first.</source>
        <translation>变更 %1 曾被中断。请先完成或撤销它。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Nothing was written.</source>
        <translation>%1 在读取之后已被修改。未写入任何内容。</translation>
    </message>
    <message>
        <source>%1 Nothing was written.</source>
        <translation>%1 未写入任何内容。</translation>
    </message>
    <message>
        <source>Change %1 is no longer unfinished.</source>
        <translation>变更 %1 已不再处于未完成状态。</translation>
    </message>
    <message>
        <source>%1 has been edited since the change was interrupted, and is left as it is.</source>
        <translation>%1 在变更中断之后被编辑过，因此保持原样。</translation>
    </message>
    <message>
        <source>The history has no change %1.</source>
        <translation>历史记录中没有变更 %1。</translation>
    </message>
    <message>
        <source>The backup %1 is missing.</source>
        <translation>备份 %1 已丢失。</translation>
    </message>
    <message>
        <source>The fabric has no subnet manager.</source>
        <translation>网络中没有子网管理器。</translation>
    </message>
    <message>
        <source>Process %1 is not a subnet manager of this fabric.</source>
        <translation>进程 %1 不是此网络的子网管理器。</translation>
    </message>
    <message>
        <source>Cannot tell which port process %1 manages.</source>
        <translation>无法判断进程 %1 管理的是哪个端口。</translation>
    </message>
    <message>
        <source>Process %1 manages port %2, which is not that of a manager of this fabric.</source>
        <translation>进程 %1 管理的是端口 %2，而该端口不属于此网络的任何管理器。</translation>
    </message>
    <message>
        <source>This build cannot edit the files of this kind of fabric&apos;s manager.</source>
        <translation>此构建版本无法编辑此类网络的管理器文件。</translation>
    </message>
    <message>
        <source>%1 ended with status %2: %3</source>
        <translation>%1 以状态 %2 退出：%3</translation>
    </message>
    <message>
        <source>The manager, process %1, names a file by a relative path, and only root can see its working folder.</source>
        <translation>管理器（进程 %1）以相对路径指定了文件，而只有 root 才能查看其工作目录。</translation>
    </message>
    <message>
        <source>OpenSM&apos;s log says that it has dropped the partitions file.</source>
        <translation>OpenSM 的日志显示，它已舍弃分区文件。</translation>
    </message>
    <message>
        <source>OpenSM&apos;s log says that it has dropped the QoS policy.</source>
        <translation>OpenSM 的日志显示，它已舍弃 QoS 策略。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Heddle, and is left as it is.</source>
        <translation>%1 由更新版本的 Heddle 写入，因此保持原样。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>The standby on %1 is not updated.</source>
        <translation>%1 上的备用管理器未更新。</translation>
    </message>
    <message>
        <source>The fabric&apos;s manager, on port %1, does not run on %2.</source>
        <translation>此网络的管理器（位于端口 %1）并未运行在 %2 上。</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Heddle keeps no keys.</source>
        <translation>Heddle 不保存密钥。</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>P_Keys</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>This port&apos;s table has not been read.</source>
        <translation>尚未读取此端口的表。</translation>
    </message>
    <message>
        <source>P_Keys (%1 of %2)</source>
        <translation>P_Key（%1/%2）</translation>
    </message>
    <message>
        <source>Management port</source>
        <translation>管理端口</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>LID</source>
        <translation>LID</translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation>端口 GUID</translation>
    </message>
    <message>
        <source>Enforces P_Keys</source>
        <translation>强制检查 P_Key</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>管理器</translation>
    </message>
    <message>
        <source>Not on the fabric now</source>
        <translation>当前不在网络中</translation>
    </message>
    <message>
        <source>Switch port</source>
        <translation>交换机端口</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation>节点 GUID</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Multicast group</source>
        <translation>组播组</translation>
    </message>
    <message>
        <source>A multicast group that is gone, or hidden from this port</source>
        <translation>已消失或对本端口隐藏的组播组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>MLID</source>
        <translation>MLID</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation>Q_Key</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>The SA lists members only to holders of its key.</source>
        <translation>SA 只向持有其密钥者列出成员。</translation>
    </message>
    <message>
        <source>Full (%1)</source>
        <translation>完全（%1）</translation>
    </message>
    <message>
        <source>Limited (%1)</source>
        <translation>受限（%1）</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Virtual fabric</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>%1% when saturated</source>
        <translation>满载时 %1%</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation>组播组</translation>
    </message>
    <message>
        <source>MGIDs</source>
        <translation>MGID</translation>
    </message>
    <message>
        <source>The SA shows a partition&apos;s groups only to its members.</source>
        <translation>SA 只向分区的成员显示该分区的组播组。</translation>
    </message>
    <message>
        <source>No port holds this P_Key</source>
        <translation>没有端口持有此 P_Key</translation>
    </message>
    <message>
        <source>Inferred by comparing snapshots</source>
        <translation>通过比较快照推断</translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>订阅</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trap</translation>
    </message>
    <message>
        <source>About</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Issued by</source>
        <translation>发出者</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1，连接到 %2</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message>
        <source>The SA did not give its %1 table.</source>
        <translation>SA 未返回其 %1 表。</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) were dropped from the SA&apos;s tables as nonsense.</source>
        <translation>
            <numerusform>SA 的表中有 %n 条记录因无效而被丢弃。</numerusform>
        </translation>
    </message>
    <message>
        <source>The SA ignores requests with the given key, so none is sent.</source>
        <translation>SA 会忽略带有所给密钥的请求，因此不发送密钥。</translation>
    </message>
    <message>
        <source>No subnet manager answers. Start one, or see why it is not the master.</source>
        <translation>没有子网管理器响应。请启动一个，或查明它为何未成为主管理器。</translation>
    </message>
    <message>
        <source>This port is a limited member of the management partition. Hidden from it are the cables and link speeds, other ports&apos; P_Keys, lanes and counters, and the nodes and vFabrics that it shares no P_Key with. A port with MgmtAllowed sees them all.</source>
        <translation>本端口是管理分区的受限成员。它看不到线缆和链路速率，看不到其他端口的 P_Key、通道和计数器，也看不到与它没有共同 P_Key 的节点和 vFabric。具有 MgmtAllowed 的端口可以看到全部信息。</translation>
    </message>
    <message>
        <source>The SA hides nodes and cables on which no partition lets this port talk, so some are missing.</source>
        <translation>SA 会隐藏本端口无法通过任何分区与之通信的节点和线缆，因此有所缺失。</translation>
    </message>
    <message>
        <source>Some nodes are missing: the SA does not show them to this port, which lacks the M_Key or the membership to ask them itself.</source>
        <translation>部分节点缺失：SA 不向本端口显示它们，而本端口缺少直接查询它们所需的 M_Key 或成员身份。</translation>
    </message>
</context>
<context>
    <name>Drift</name>
    <message>
        <source>The manager has dropped this file, and the fabric is open: every port is a full member of Default.</source>
        <translation>管理器已舍弃此文件，网络处于全开放状态：每个端口都是 Default 的完全成员。</translation>
    </message>
    <message>
        <source>The fabric is open: every port is a full member of Default. The manager has not read this file.</source>
        <translation>网络处于全开放状态：每个端口都是 Default 的完全成员。管理器没有读取此文件。</translation>
    </message>
    <message>
        <source>The manager has not read the file yet. It will at its next sweep.</source>
        <translation>管理器尚未读取该文件。它将在下次扫描时读取。</translation>
    </message>
    <message>
        <source>The keys of %1 are not what the files say.</source>
        <translation>%1 的 P_Key 与文件不符。</translation>
    </message>
    <message>
        <source>The files define the group %1, but the SA does not have it.</source>
        <translation>文件定义了组播组 %1，但 SA 中没有该组。</translation>
    </message>
    <message>
        <source>%1 has been changed or overwritten since Heddle last wrote it.</source>
        <translation>%1 在 Heddle 上次写入之后已被修改或覆盖。</translation>
    </message>
</context>
<context>
    <name>EditDialog</name>
    <message>
        <source>Add to Draft</source>
        <translation>加入草稿</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>New vFabric</source>
        <translation>新建 vFabric</translation>
    </message>
    <message>
        <source>Choose hosts</source>
        <translation>选择主机</translation>
    </message>
    <message>
        <source>&amp;vFabric</source>
        <translation>vFabric(&amp;V)</translation>
    </message>
    <message>
        <source>Choose a vFabric, and name at least one host.</source>
        <translation>请选择一个 vFabric，并至少指定一台主机。</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到 %1</translation>
    </message>
    <message>
        <source>Multicast group of %1</source>
        <translation>%1 的组播组</translation>
    </message>
    <message>
        <source>The vFabric&apos;s</source>
        <translation>同 vFabric</translation>
    </message>
    <message>
        <source>MGID</source>
        <translation>MGID</translation>
    </message>
    <message>
        <source>Such as ff12:401b::1.</source>
        <translation>如 ff12:401b::1。</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation>Q_Key</translation>
    </message>
    <message>
        <source>Shared vFabric</source>
        <translation>共享的虚拟网络</translation>
    </message>
    <message>
        <source>As limited members they reach its servers, and not its other clients.</source>
        <translation>作为受限成员，它们能访问其中的服务器，但不能访问其他客户端。</translation>
    </message>
    <message>
        <source>no other vFabric</source>
        <translation>不加入其他虚拟网络</translation>
    </message>
    <message>
        <source>Also limited &amp;members of</source>
        <translation>同时作为受限成员加入(&amp;M)</translation>
    </message>
    <message>
        <source>Take them &amp;out of all other vFabrics but Default</source>
        <translation>将它们移出 Default 以外的所有其他虚拟网络(&amp;O)</translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation>虚拟网络</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>A line that holds a key cannot be changed here, since Heddle never shows keys.</source>
        <translation>含有密钥的行不能在此修改，因为 Heddle 从不显示密钥。</translation>
    </message>
    <message>
        <source>That would make the file larger than 64 MB.</source>
        <translation>这会使文件超过 64 MB。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 MB.</source>
        <translation>%1 超过了 %2 MB 的上限。</translation>
    </message>
</context>
<context>
    <name>Groups</name>
    <message>
        <source>full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>non-member</source>
        <translation>非成员</translation>
    </message>
    <message>
        <source>send-only</source>
        <translation>仅发送</translation>
    </message>
    <message>
        <source>send-only full</source>
        <translation>仅发送完全成员</translation>
    </message>
    <message>
        <source>The SA lists members only to holders of its key.</source>
        <translation>SA 只向持有其密钥者列出成员。</translation>
    </message>
    <message>
        <source>The SA shows a partition&apos;s groups only to its members.</source>
        <translation>SA 只向分区的成员显示该分区的组播组。</translation>
    </message>
    <message>
        <source>The switches forward this MLID, but the SA shows this port no group on it.</source>
        <translation>交换机在转发此 MLID，但 SA 未向本端口显示其上的任何组。</translation>
    </message>
    <message>
        <source>From the manager&apos;s files. %1</source>
        <translation>取自管理器的文件。%1</translation>
    </message>
    <message>
        <source>Inferred: the lowest MLID whose ports are all in this partition.</source>
        <translation>推断：所有端口都在此分区内的最小 MLID。</translation>
    </message>
    <message numerus="yes">
        <source>Shared with %n other group(s), which have the same tree.</source>
        <translation>
            <numerusform>与另外 %n 个组共用，它们的组播树相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 No switch that was read forwards to one.</source>
        <translation>%1 已读取的交换机均未向任何成员转发。</translation>
    </message>
    <message>
        <source>%L1 inferred</source>
        <translation>%L1（推断）</translation>
    </message>
    <message>
        <source>%1 These are the ports that the switches forward to.</source>
        <translation>%1 这些是交换机转发到的端口。</translation>
    </message>
    <message>
        <source>Only the manager&apos;s files can tell.</source>
        <translation>只有管理器的文件才能说明。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>The manager made it, and keeps it without members.</source>
        <translation>由管理器创建，没有成员时也会保留。</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>It ends when its last full member leaves.</source>
        <translation>最后一个完全成员离开时即消失。</translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s)</source>
        <translation>
            <numerusform>%n 处故障</numerusform>
        </translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>Part of it could not be read.</source>
        <translation>有一部分无法读取。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>A switch forwards the group to this port.</source>
        <translation>有交换机将该组转发到此端口。</translation>
    </message>
    <message>
        <source>%1, by proxy</source>
        <translation>%1，经代理</translation>
    </message>
    <message>
        <source>all hosts</source>
        <translation>所有主机</translation>
    </message>
    <message>
        <source>all routers</source>
        <translation>所有路由器</translation>
    </message>
    <message>
        <source>all nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>IPoIB broadcast</source>
        <translation>IPoIB 广播</translation>
    </message>
    <message>
        <source>various</source>
        <translation>不一</translation>
    </message>
    <message>
        <source>IPv6 solicited-node</source>
        <translation>IPv6 被请求节点</translation>
    </message>
    <message>
        <source>%1 MLIDs</source>
        <translation>%1 个 MLID</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n 个组</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>各 %1</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>MGID</source>
        <translation>MGID</translation>
    </message>
    <message>
        <source>MLID</source>
        <translation>MLID</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>组播树</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation>Q_Key</translation>
    </message>
    <message>
        <source>Well-known</source>
        <translation>预定义</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Join state</source>
        <translation>加入状态</translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation>端口 GUID</translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>%1, needs %2</source>
        <translation>%1，需要 %2</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下游</translation>
    </message>
    <message>
        <source>Forwards to ports</source>
        <translation>转发到端口</translation>
    </message>
    <message>
        <source>MLID %1</source>
        <translation>MLID %1</translation>
    </message>
    <message>
        <source>Multicast group</source>
        <translation>组播组</translation>
    </message>
    <message>
        <source>Multicast group: %1</source>
        <translation>组播组：%1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>by proxy</source>
        <translation>经代理</translation>
    </message>
    <message numerus="yes">
        <source>%n MLID(s) in use</source>
        <translation>
            <numerusform>已使用 %n 个 MLID</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 MLIDs in use</source>
        <translation>已使用 %L1/%L2 个 MLID</translation>
    </message>
    <message>
        <source>The tables are the manager&apos;s copy.</source>
        <translation>转发表为管理器的副本。</translation>
    </message>
    <message>
        <source>The tables come from the switches.</source>
        <translation>转发表取自交换机。</translation>
    </message>
    <message numerus="yes">
        <source>The tables are the manager&apos;s copy, but for %n switch(es) that it does not show.</source>
        <translation>
            <numerusform>转发表为管理器的副本，但它未显示的 %n 台交换机除外。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the tree&apos;s only switch.</source>
        <translation>%1 是该组播树中唯一的交换机。</translation>
    </message>
    <message>
        <source>Tables record no root: %1 is on top as the tree&apos;s highest switch.</source>
        <translation>转发表不记录树根：%1 是树中层级最高的交换机，因此置顶。</translation>
    </message>
    <message>
        <source>Tables record no root: %1 is on top as the most central of the tree&apos;s highest switches.</source>
        <translation>转发表不记录树根：%1 在树中层级最高的交换机里最居中，因此置顶。</translation>
    </message>
    <message>
        <source>The SA hides this group from our port, and no tree could be matched with it.</source>
        <translation>SA 对本端口隐藏了此组，也未能为它匹配到组播树。</translation>
    </message>
    <message>
        <source>No switch that was read has an entry for this group.</source>
        <translation>已读取的交换机均没有此组的表项。</translation>
    </message>
    <message>
        <source>No switch that was read has an entry for this group. With fewer than two members it needs none.</source>
        <translation>已读取的交换机均没有此组的表项。成员少于两个时不需要表项。</translation>
    </message>
    <message numerus="yes">
        <source>From %1: %n receiver(s), depth %2, largest fan-out %3.</source>
        <translation>
            <numerusform>从 %1 发出：%n 个接收方，深度 %2，最大扇出 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It misses %n member(s).</source>
        <translation>
            <numerusform>有 %n 个成员收不到。</numerusform>
        </translation>
    </message>
    <message>
        <source>none: the switch&apos;s own port</source>
        <translation>无：交换机自身的端口</translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>The link from %1 to %2 runs at %3 instead of %4. It came up as %5, and both ends have %6 enabled. %7</source>
        <translation>从 %1 到 %2 的链路速率为 %3，而不是 %4。链路协商结果为 %5，而两端都已启用 %6。%7</translation>
    </message>
    <message>
        <source>Reseat or replace the cable.</source>
        <translation>请重新插拔或更换线缆。</translation>
    </message>
    <message>
        <source>The cable may be faulty, or not rated for that speed.</source>
        <translation>线缆可能有故障，或其规格不支持该速率。</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) are up but not active. No manager has configured them, so they carry no data. One is on %1.</source>
        <translation>
            <numerusform>%n 条链路已连通但未激活。没有管理器配置过它们，因此不传输数据。其中一条位于 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in %2 and carries no data. Its link to %3 is up, but the manager has not activated it. If it stays so, the manager&apos;s log says why.</source>
        <translation>%1 处于 %2 状态，不传输数据。它到 %3 的链路已连通，但管理器尚未激活。若一直如此，可在管理器的日志中查看原因。</translation>
    </message>
    <message>
        <source>an unseen node</source>
        <translation>不可见的节点</translation>
    </message>
    <message>
        <source>%1 and %2 have the same port GUID, %3. The manager can serve only one of them.</source>
        <translation>%1 和 %2 的端口 GUID 相同，都是 %3。管理器只能为其中一个提供服务。</translation>
    </message>
    <message>
        <source>%1 and %2 both have LID %3. Packets for one reach the other. Two subnets may have been joined, or two managers be at work.</source>
        <translation>%1 和 %2 的 LID 都是 %3。发给其中一个的数据包会到达另一个。可能是两个子网被连到了一起，或有两个管理器同时在工作。</translation>
    </message>
    <message>
        <source>%1 and %2 both act as the master. Their SM_Keys may differ.</source>
        <translation>%1 和 %2 都在充当主管理器。两者的 SM_Key 可能不同。</translation>
    </message>
    <message>
        <source>The manager inside the switch %1 is the master. The one on %2 only stands by, so its files have no effect. Their priorities are %3 and %4.</source>
        <translation>交换机 %1 内置的管理器是主管理器。%2 上的管理器只是备用，因此其文件不起作用。两者的优先级分别为 %3 和 %4。</translation>
    </message>
    <message>
        <source>No manager stands by. If the one on %1 stops, no port can come up and no route is repaired.</source>
        <translation>没有备用管理器。一旦 %1 上的管理器停止，任何端口都无法激活，路由也不会得到修复。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>Muted by %1 on %2: %3</source>
        <translation>由 %1 于 %2 屏蔽：%3</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>已屏蔽</translation>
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
        <translation>%1 已损坏：其“mutes”中的每一项都需要“finding”和“severity”。</translation>
    </message>
    <message>
        <source>Cannot lock %1 for writing.</source>
        <translation>无法锁定 %1 以写入。</translation>
    </message>
    <message>
        <source>Multicast trees</source>
        <translation>组播树</translation>
    </message>
    <message>
        <source>Two queries to the SA</source>
        <translation>向 SA 查询两次</translation>
    </message>
    <message>
        <source>Port errors</source>
        <translation>端口错误</translation>
    </message>
    <message>
        <source>About one query a node</source>
        <translation>每个节点约一次查询</translation>
    </message>
    <message>
        <source>Policy drift</source>
        <translation>策略偏差</translation>
    </message>
    <message>
        <source>Reads the manager&apos;s files and every port&apos;s P_Keys</source>
        <translation>读取管理器的文件和每个端口的 P_Key</translation>
    </message>
    <message>
        <source>Lane outliers</source>
        <translation>通道异常</translation>
    </message>
    <message>
        <source>Reads the lane tables of every port</source>
        <translation>读取每个端口的通道表</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>written, not reloaded</source>
        <translation>已写入，未重新加载</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>contradicted by the fabric</source>
        <translation>与网络不符</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is not a history of notices</source>
        <translation>它不是通知历史记录</translation>
    </message>
    <message>
        <source>it has format %1, of a newer Heddle</source>
        <translation>其格式版本为 %1，来自更新版本的 Heddle</translation>
    </message>
</context>
<context>
    <name>HostList</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” lacks a closing bracket.</source>
        <translation>“%1”缺少右方括号。</translation>
    </message>
    <message>
        <source>A name can hold at most 8 ranges.</source>
        <translation>一个名称最多可含 8 个范围。</translation>
    </message>
    <message>
        <source>“%1” in “%2” is not a rising range such as 001-128.</source>
        <translation>“%2”中的“%1”不是 001-128 这样的递增范围。</translation>
    </message>
    <message>
        <source>“%1” stands for more than %2 names.</source>
        <translation>“%1”展开后超过 %2 个名称。</translation>
    </message>
    <message>
        <source>The list stands for more than %1 names.</source>
        <translation>该列表展开后超过 %1 个名称。</translation>
    </message>
    <message>
        <source>“%1” could be any of: %2.</source>
        <translation>“%1”可能指以下任意一个：%2。</translation>
    </message>
    <message>
        <source>No node has the name, GUID or LID “%1”.</source>
        <translation>没有名称、GUID 或 LID 为“%1”的节点。</translation>
    </message>
</context>
<context>
    <name>HostPicker</name>
    <message>
        <source>&amp;Full</source>
        <translation>完全(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Limited</source>
        <translation>受限(&amp;L)</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>gpu[001-128]   storage*   @leaf03   or paste names or GUIDs</source>
        <translation>gpu[001-128]   storage*   @leaf03   或粘贴名称、GUID</translation>
    </message>
    <message>
        <source>The ports that each name stands for appear here.</source>
        <translation>每个名称对应的端口将显示在这里。</translation>
    </message>
    <message>
        <source>Talks to every member.</source>
        <translation>可与所有成员通信。</translation>
    </message>
    <message>
        <source>Talks only to full members.</source>
        <translation>只能与完全成员通信。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>成员身份</translation>
    </message>
    <message>
        <source>Nothing on the fabric matches %1.</source>
        <translation>网络中没有与 %1 匹配的项。</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>对应</translation>
    </message>
    <message>
        <source>nothing on the fabric</source>
        <translation>网络中无匹配项</translation>
    </message>
    <message>
        <source>not on the fabric now; kept as a port GUID</source>
        <translation>当前不在网络中；保留为端口 GUID</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln 个端口</numerusform>
        </translation>
    </message>
    <message>
        <source>Ports that the names stand for</source>
        <translation>这些名称对应的端口</translation>
    </message>
</context>
<context>
    <name>Ibnetdiscover</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This is not ibnetdiscover output: it describes no node.</source>
        <translation>这不是 ibnetdiscover 的输出：其中没有描述任何节点。</translation>
    </message>
    <message>
        <source>expected a node with 1 to 254 ports, such as: Switch 36 &quot;S-0002c903007b78b0&quot;.</source>
        <translation>应为有 1 到 254 个端口的节点，如：Switch 36 &quot;S-0002c903007b78b0&quot;。</translation>
    </message>
    <message>
        <source>expected a cable, such as: [1] &quot;S-0002c903007b78b0&quot;[3].</source>
        <translation>应为线缆，如：[1] &quot;S-0002c903007b78b0&quot;[3]。</translation>
    </message>
    <message>
        <source>the cable is on a port that its node does not have.</source>
        <translation>线缆所接的端口在其节点上不存在。</translation>
    </message>
    <message>
        <source>port %1 has a second cable; a node&apos;s line may be missing above.</source>
        <translation>端口 %1 出现了第二根线缆；上文可能缺少某个节点的行。</translation>
    </message>
    <message>
        <source>expected a row of ibnetdiscover -p.</source>
        <translation>应为 ibnetdiscover -p 的一行输出。</translation>
    </message>
    <message>
        <source>Line %1 leads to %2, which the file does not describe.</source>
        <translation>第 %1 行连向 %2，但文件中没有它的描述。</translation>
    </message>
    <message>
        <source>Line %1: the other end of this cable, %2 port %3, does not exist or has another cable.</source>
        <translation>第 %1 行：此线缆的另一端（%2 端口 %3）不存在，或接有另一根线缆。</translation>
    </message>
    <message>
        <source>It is over the limit of %1 MB for ibnetdiscover output.</source>
        <translation>它超过了 ibnetdiscover 输出的上限 %1 MB。</translation>
    </message>
    <message>
        <source>It is over the limit of %L1 ports.</source>
        <translation>它超过了 %L1 个端口的上限。</translation>
    </message>
    <message>
        <source>this names a node, but does not begin as a line of ibnetdiscover does.</source>
        <translation>此行提到了一个节点，但开头不像 ibnetdiscover 输出的行。</translation>
    </message>
    <message>
        <source>the line is cut short, or a terminal has wrapped it.</source>
        <translation>此行不完整，或被终端折行。</translation>
    </message>
    <message>
        <source>node %1 is described a second time. If the file holds several runs, keep one.</source>
        <translation>节点 %1 被再次描述。如果文件包含多次运行的输出，请只保留一次。</translation>
    </message>
    <message>
        <source>this cable has no node; the line that starts with Switch or Ca is missing above.</source>
        <translation>此线缆没有所属节点；上方缺少以 Switch 或 Ca 开头的行。</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>No traffic flows in the lab and no host joins a group. Routing, lane tables and the SLs of paths are not compared.</source>
        <translation>实验环境中没有流量，也没有主机加入组播组。路由、通道表和路径的 SL 不作比较。</translation>
    </message>
    <message>
        <source>The lab&apos;s OpenSM starts afresh, so a key may get another index here than on the fabric. Only index 0 is compared.</source>
        <translation>实验环境的 OpenSM 是全新启动的，因此 P_Key 的索引可能与现网不同。只比较索引 0。</translation>
    </message>
    <message>
        <source>The fabric runs NVIDIA&apos;s OpenSM and the lab does not. Virtual ports and NVIDIA&apos;s own flags and options are left out.</source>
        <translation>现网运行的是 NVIDIA 的 OpenSM，实验环境不是。虚拟端口以及 NVIDIA 特有的标志和选项已略去。</translation>
    </message>
    <message>
        <source>The lab does not take the change to %1.</source>
        <translation>实验环境不采用对 %1 的变更。</translation>
    </message>
    <message>
        <source>This was a reload. Some of the change waits for a restart of the manager.</source>
        <translation>这次是重新加载。部分变更要等管理器重启后才生效。</translation>
    </message>
    <message>
        <source>Other keys than planned are on %1.</source>
        <translation>%1 上的 P_Key 与计划不符。</translation>
    </message>
    <message>
        <source>Not compared, since the lab&apos;s manager does not reach them: %1.</source>
        <translation>未比较，因为实验环境的管理器无法到达：%1。</translation>
    </message>
    <message>
        <source>Not compared, since their P_Key tables have another size in the lab: %1.</source>
        <translation>未比较，因为其 P_Key 表在实验环境中的大小不同：%1。</translation>
    </message>
    <message>
        <source>The fabric&apos;s keys are not what its present files give, so the real change starts from elsewhere on %1.</source>
        <translation>现网的 P_Key 与其当前文件不符，因此在 %1 上实际变更的起点不同。</translation>
    </message>
    <message>
        <source>%1 gets the group %2, with %3.</source>
        <translation>%1 新增组 %2，参数为 %3。</translation>
    </message>
    <message>
        <source>The group %1 of %2 goes from %3 to %4.</source>
        <translation>%2 的组 %1 从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>%1 loses the group %2.</source>
        <translation>%1 失去组 %2。</translation>
    </message>
    <message>
        <source>OpenSM did not make the group %1.</source>
        <translation>OpenSM 没有创建组 %1。</translation>
    </message>
    <message>
        <source>The group %1 has %2, not %3.</source>
        <translation>组 %1 的参数是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>OpenSM rejected this in the lab.</source>
        <translation>OpenSM 在实验环境中拒绝了此变更。</translation>
    </message>
    <message>
        <source>The lab came out as planned.</source>
        <translation>实验环境的结果与计划一致。</translation>
    </message>
    <message>
        <source>The lab did not come out as planned.</source>
        <translation>实验环境的结果与计划不符。</translation>
    </message>
    <message>
        <source>The lab could compare no port.</source>
        <translation>实验环境无法比较任何端口。</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The lab has ended.</source>
        <translation>实验环境已结束。</translation>
    </message>
    <message>
        <source>There is no lab here. Run this under &quot;heddlectl lab run&quot;.</source>
        <translation>这里没有实验环境。请在“heddlectl lab run”下运行。</translation>
    </message>
    <message>
        <source>%1 has no port %2.</source>
        <translation>%1 没有端口 %2。</translation>
    </message>
    <message>
        <source>A burst holds at most %L1 MADs.</source>
        <translation>一次突发最多包含 %L1 个 MAD。</translation>
    </message>
    <message>
        <source>A rate cannot be negative.</source>
        <translation>速率不能为负数。</translation>
    </message>
    <message>
        <source>The lab has no master to kill.</source>
        <translation>实验环境中没有可终止的主管理器。</translation>
    </message>
    <message>
        <source>The share of MADs to lose must be from 0 to 1.</source>
        <translation>MAD 的丢弃比例必须在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>A description holds at most 64 bytes.</source>
        <translation>描述最多为 64 字节。</translation>
    </message>
    <message>
        <source>%1 has no cable in port %2.</source>
        <translation>%1 的端口 %2 未接线缆。</translation>
    </message>
    <message>
        <source>There is no counter &quot;%1&quot;. The counters are %2.</source>
        <translation>没有计数器“%1”。可用的计数器有 %2。</translation>
    </message>
    <message>
        <source>A membership needs a GID that starts with ff, and a join state from 1 to 15.</source>
        <translation>成员身份需要以 ff 开头的 GID，以及 1 到 15 的加入状态。</translation>
    </message>
    <message>
        <source>No manager can be asked on behalf of %1.</source>
        <translation>无法代表 %1 向任何管理器发出请求。</translation>
    </message>
    <message>
        <source>%1 is unplugged.</source>
        <translation>%1 的线缆已拔出。</translation>
    </message>
    <message>
        <source>The SA does not answer %1.</source>
        <translation>SA 不响应 %1。</translation>
    </message>
    <message>
        <source>The SA has refused to change the membership of %1 in %2, with status %3.</source>
        <translation>SA 拒绝更改 %1 在 %2 中的成员身份，状态为 %3。</translation>
    </message>
    <message>
        <source>%1 needs more LIDs than the %L2 that the lab has.</source>
        <translation>%1 需要的 LID 超过了实验环境拥有的 %L2 个。</translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) faster than HDR run at HDR, the lab&apos;s top speed.</source>
        <translation>
            <numerusform>%n 根速率高于 HDR 的线缆以 HDR 运行，这是实验环境的最高速率。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cables to nodes that the file does not describe are left out (%n).</source>
        <translation>
            <numerusform>已略去连向文件未描述节点的线缆（%n 根）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no adapter with a cable in port 1, so no manager can run on it.</source>
        <translation>%1 中没有端口 1 接有线缆的网卡，因此无法在其上运行管理器。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have no path to the manager.</source>
        <translation>
            <numerusform>%n 个节点没有通往管理器的路径。</numerusform>
        </translation>
    </message>
    <message>
        <source>The lab needs ibsim, from the package ibsim-utils.</source>
        <translation>实验环境需要 ibsim，它来自软件包 ibsim-utils。</translation>
    </message>
    <message>
        <source>Programs run only on adapters with a cable in port 1, and %1 is none.</source>
        <translation>程序只能在端口 1 接有线缆的网卡上运行，而 %1 不是。</translation>
    </message>
    <message numerus="yes">
        <source>Programs can run on only %n node(s) at once.</source>
        <translation>
            <numerusform>最多只能同时在 %n 个节点上运行程序。</numerusform>
        </translation>
    </message>
    <message>
        <source>ibsim has refused a client on %1.</source>
        <translation>ibsim 拒绝了 %1 上的客户端。</translation>
    </message>
    <message>
        <source>This program is part of Heddle&apos;s lab. Use &quot;heddlectl lab run&quot;.</source>
        <translation>此程序是 Heddle 实验环境的一部分。请使用“heddlectl lab run”。</translation>
    </message>
    <message>
        <source>The lab cannot make its folder: %1</source>
        <translation>实验环境无法创建其目录：%1</translation>
    </message>
    <message>
        <source>The lab has no node &quot;%1&quot;.</source>
        <translation>实验环境中没有节点“%1”。</translation>
    </message>
    <message>
        <source>The Omni-Path lab takes neither OpenSM&apos;s files nor an M_Key.</source>
        <translation>Omni-Path 实验环境不接受 OpenSM 的文件，也不接受 M_Key。</translation>
    </message>
    <message>
        <source>There is no lab preset &quot;%1&quot;. The presets are %2.</source>
        <translation>没有实验环境预设“%1”。可用的预设有 %2。</translation>
    </message>
    <message>
        <source>Only the preset omni-path takes an opafm.xml.</source>
        <translation>只有预设 omni-path 接受 opafm.xml。</translation>
    </message>
    <message>
        <source>The protection level must be from 0 to 3.</source>
        <translation>保护级别必须在 0 到 3 之间。</translation>
    </message>
    <message>
        <source>This lab has no node for a standby manager.</source>
        <translation>此实验环境没有可运行备用管理器的节点。</translation>
    </message>
    <message>
        <source>The lab needs %1, which is missing.</source>
        <translation>实验环境需要 %1，但未找到。</translation>
    </message>
    <message>
        <source>The lab&apos;s library cannot be loaded: %1</source>
        <translation>无法加载实验环境的库：%1</translation>
    </message>
    <message>
        <source>ibsim has ended. Its input is ibsim.net in the lab&apos;s folder.</source>
        <translation>ibsim 已退出。它的输入是实验环境目录中的 ibsim.net。</translation>
    </message>
    <message>
        <source>The lab&apos;s manager has ended. It said:
%1</source>
        <translation>实验环境的管理器已退出。其输出为：
%1</translation>
    </message>
    <message>
        <source>The lab is not installed. Install the package heddle-lab.</source>
        <translation>尚未安装实验环境。请安装软件包 heddle-lab。</translation>
    </message>
    <message>
        <source>The lab needs OpenSM. Run &quot;heddlectl lab setup&quot;, which fetches it for you and starts no service.</source>
        <translation>实验环境需要 OpenSM。请运行“heddlectl lab setup”，它会为您下载，且不启动任何服务。</translation>
    </message>
    <message>
        <source>The lab needs opa-fm. Run &quot;heddlectl lab setup&quot;, which fetches it for you and starts no service.</source>
        <translation>实验环境需要 opa-fm。请运行“heddlectl lab setup”，它会为您下载，且不启动任何服务。</translation>
    </message>
    <message>
        <source>The topology</source>
        <translation>拓扑</translation>
    </message>
</context>
<context>
    <name>LabCopy</name>
    <message>
        <source>The lab&apos;s manager needs port 1, so ports 1 and %1 of %2 change places, with their GUIDs and cables.</source>
        <translation>实验环境的管理器需要端口 1，因此 %2 的端口 1 与端口 %1 连同其 GUID 和线缆互换了位置。</translation>
    </message>
    <message>
        <source>The manager&apos;s adapter is not in the topology, and no switch could take another.</source>
        <translation>管理器的网卡不在拓扑中，也没有交换机能再接入一块。</translation>
    </message>
    <message>
        <source>The lab&apos;s manager needs an adapter, so a made-up one stands in for %1, whose own keys are not compared.</source>
        <translation>实验环境的管理器需要一块网卡，因此用虚构的网卡代替 %1，其自身的 P_Key 不作比较。</translation>
    </message>
    <message>
        <source>The manager&apos;s port is not known, so a made-up adapter runs it, and SELF stands for none of these ports.</source>
        <translation>管理器的端口未知，因此由一块虚构的网卡运行它，SELF 不代表这些端口中的任何一个。</translation>
    </message>
    <message numerus="yes">
        <source>(%n more line(s) follow.)</source>
        <translation>
            <numerusform>（后面还有 %n 行。）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LaneAuditor</name>
    <message>
        <source>The tables at %3 differ from those of %L1 similar ports in %2.</source>
        <translation>%3 的表与 %L1 个同类端口不同，差异在于：%2。</translation>
    </message>
    <message>
        <source>their maps</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>%L1 ports: %2</source>
        <translation>%L1 个端口：%2</translation>
    </message>
    <message>
        <source>Not checked: %1. %2</source>
        <translation>未检查：%1。%2</translation>
    </message>
</context>
<context>
    <name>LaneChecks</name>
    <message>
        <source>SL %1</source>
        <translation>SL %1</translation>
    </message>
    <message>
        <source>SL %1 (%2)</source>
        <translation>SL %1（%2）</translation>
    </message>
    <message>
        <source>%1 maps to VL15, which drops its packets, at %2.</source>
        <translation>在 %2 上，%1 映射到 VL15，其数据包会被丢弃。</translation>
    </message>
    <message>
        <source>%1 maps to VL%2, beyond the operational VLs, at %3.</source>
        <translation>在 %3 上，%1 映射到 VL%2，超出了可用 VL 的范围。</translation>
    </message>
    <message>
        <source>%1 maps to VL%2, which has weight 0 and may get no bandwidth, at %3.</source>
        <translation>在 %3 上，%1 映射到 VL%2，该 VL 权重为 0，可能得不到带宽。</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n record(s) that named a port which the node lacks.</source>
        <translation>
            <numerusform>已丢弃 %n 条记录，它们指向节点上不存在的端口。</numerusform>
        </translation>
    </message>
    <message>
        <source>the map of SL %1</source>
        <translation>SL %1 的映射</translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation>%1（%2 对 %3）</translation>
    </message>
    <message>
        <source>operational VLs</source>
        <translation>可用 VL</translation>
    </message>
    <message>
        <source>having arbitration tables</source>
        <translation>有无仲裁表</translation>
    </message>
    <message>
        <source>the high-priority table</source>
        <translation>高优先级表</translation>
    </message>
    <message>
        <source>the low-priority table</source>
        <translation>低优先级表</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>the high limit</source>
        <translation>高优先级上限</translation>
    </message>
</context>
<context>
    <name>LaneJobs</name>
    <message>
        <source>opa-fm has no options for maps and weights: it derives them from the QoS groups of the virtual fabrics.</source>
        <translation>opa-fm 没有映射和权重的选项：它根据虚拟网络的 QoS 组推导这些值。</translation>
    </message>
    <message>
        <source>OpenSM&apos;s options file cannot be read from here. Open the fabric on its manager&apos;s host, as a user who may read that file.</source>
        <translation>无法从这里读取 OpenSM 的选项文件。请在管理器所在的主机上，以有权读取该文件的用户打开网络。</translation>
    </message>
    <message>
        <source>QoS is off in %1, so OpenSM programs no lanes and ports keep their own.</source>
        <translation>%1 中 QoS 已关闭，因此 OpenSM 不配置通道，各端口保留自己的设置。</translation>
    </message>
    <message>
        <source>SL %1 (%2): %3</source>
        <translation>SL %1（%2）：%3</translation>
    </message>
    <message>
        <source>it takes VL%1, which is not the lane that the configuration gives it.</source>
        <translation>它使用 VL%1，而这不是配置分配给它的通道。</translation>
    </message>
    <message>
        <source>its priority is not the configured one.</source>
        <translation>它的优先级与配置不符。</translation>
    </message>
    <message>
        <source>it has %1% of the low-priority table, and the configuration gives it %2%.</source>
        <translation>它占低优先级表的 %1%，而配置分配给它的是 %2%。</translation>
    </message>
    <message>
        <source>The lanes, priorities and bandwidths agree with the configured QoS groups.</source>
        <translation>通道、优先级和带宽与配置的 QoS 组一致。</translation>
    </message>
    <message>
        <source>Lanes and routes are read from a live fabric, and none is open.</source>
        <translation>通道和路由须从现网读取，但当前未打开任何现网。</translation>
    </message>
    <message>
        <source>%1 is not on the fabric.</source>
        <translation>%1 不在网络中。</translation>
    </message>
    <message>
        <source>%1 has no port %2.</source>
        <translation>%1 没有端口 %2。</translation>
    </message>
    <message>
        <source>opa-fm&apos;s configuration cannot be read from here.</source>
        <translation>无法从这里读取 opa-fm 的配置。</translation>
    </message>
    <message>
        <source>Not compared. %1</source>
        <translation>未比较。%1</translation>
    </message>
    <message>
        <source>The snapshot holds the lanes only of ports that were up.</source>
        <translation>快照只包含当时已连通端口的通道。</translation>
    </message>
    <message>
        <source>The snapshot holds these tables only as read from %1.</source>
        <translation>快照中的这些表只有从 %1 读取的版本。</translation>
    </message>
    <message>
        <source>This snapshot was saved without lane tables.</source>
        <translation>此快照保存时未包含通道表。</translation>
    </message>
</context>
<context>
    <name>LaneTexts</name>
    <message>
        <source>Configured</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Configured, from %1</source>
        <translation>配置，取自 %1</translation>
    </message>
    <message>
        <source>SA</source>
        <translation>SA</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，取自 %2</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>%1 maps, by input</source>
        <translation>%1 种映射，因入端口而异</translation>
    </message>
    <message>
        <source>the SA</source>
        <translation>SA</translation>
    </message>
    <message>
        <source>the configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>the port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>Switch to host</source>
        <translation>交换机到主机</translation>
    </message>
    <message>
        <source>Switch to switch</source>
        <translation>交换机到交换机</translation>
    </message>
    <message>
        <source>SC%1→VL%2</source>
        <translation>SC%1→VL%2</translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation>VL%1</translation>
    </message>
    <message>
        <source>SL%1→%2</source>
        <translation>SL%1→%2</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>由 %1 使用。</translation>
    </message>
    <message>
        <source>Nothing is known to send on this SL here.</source>
        <translation>未发现有流量在此处使用此 SL。</translation>
    </message>
    <message>
        <source>VL15 drops data packets.</source>
        <translation>VL15 会丢弃数据包。</translation>
    </message>
    <message>
        <source>That VL is not operational.</source>
        <translation>该 VL 不可用。</translation>
    </message>
    <message>
        <source>That VL has weight 0.</source>
        <translation>该 VL 的权重为 0。</translation>
    </message>
    <message>
        <source>The two differ here.</source>
        <translation>两者在此处不同。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 high, %2 low</source>
        <translation>高 %1，低 %2</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>高 %1</translation>
    </message>
    <message>
        <source>%1 low</source>
        <translation>低 %1</translation>
    </message>
    <message>
        <source>No VL has high priority.</source>
        <translation>没有高优先级的 VL。</translation>
    </message>
    <message>
        <source>High priority has no limit: low priority sends only while it is idle.</source>
        <translation>高优先级没有上限：只有它空闲时，低优先级才能发送。</translation>
    </message>
    <message>
        <source>High priority sends one packet, then low priority sends one.</source>
        <translation>高优先级发送一个数据包，然后低优先级发送一个。</translation>
    </message>
    <message>
        <source>High priority sends up to %1 KB, then low priority sends one packet.</source>
        <translation>高优先级最多发送 %1 KB，然后低优先级发送一个数据包。</translation>
    </message>
    <message>
        <source>The two agree in maps and arbitration.</source>
        <translation>两者的映射和仲裁一致。</translation>
    </message>
    <message>
        <source>The two differ in %1.</source>
        <translation>两者的差异在于：%1。</translation>
    </message>
    <message>
        <source>Ports checked: %L1 (%L2 from the SA, %L3 from the ports). Not read: %L4.</source>
        <translation>已检查端口：%L1（%L2 个取自 SA，%L3 个取自端口）。未读取：%L4。</translation>
    </message>
    <message>
        <source>SL unknown</source>
        <translation>SL 未知</translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation>SL %1</translation>
    </message>
    <message>
        <source>SL %1, by line %2 of %3</source>
        <translation>SL %1，由 %3 第 %2 行决定</translation>
    </message>
    <message>
        <source>not confirmed by the SA</source>
        <translation>未经 SA 确认</translation>
    </message>
    <message>
        <source>MTU %1</source>
        <translation>MTU %1</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>VL</source>
        <translation>VL</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Share when saturated</source>
        <translation>满载时份额</translation>
    </message>
    <message>
        <source>SLs in use</source>
        <translation>使用中的 SL</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>承载</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>%1, outlier</source>
        <translation>%1，异常</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>VLs</source>
        <translation>VL</translation>
    </message>
    <message>
        <source>VL by SL</source>
        <translation>各 SL 的 VL</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Equal-cost ports</source>
        <translation>等价端口</translation>
    </message>
</context>
<context>
    <name>LaneWords</name>
    <message>
        <source>The port may not be asked without its key, or no route leads to it.</source>
        <translation>没有该端口的密钥就不能查询它，或没有通往它的路由。</translation>
    </message>
    <message>
        <source>The port did not answer.</source>
        <translation>端口未响应。</translation>
    </message>
    <message>
        <source>There is no SA to ask.</source>
        <translation>没有可查询的 SA。</translation>
    </message>
    <message>
        <source>The SA shows lanes only to ports that may manage the fabric.</source>
        <translation>SA 只向有权管理网络的端口显示通道。</translation>
    </message>
    <message>
        <source>The SA did not answer.</source>
        <translation>SA 未响应。</translation>
    </message>
    <message>
        <source>The SA holds no map of this port: its manager programs none, as with QoS off, or hides the port from ours.</source>
        <translation>SA 没有此端口的映射：其管理器未配置映射（如 QoS 关闭时），或对本端口隐藏了该端口。</translation>
    </message>
    <message>
        <source>The port has no SL-to-VL map to give.</source>
        <translation>该端口没有可提供的 SL 到 VL 映射。</translation>
    </message>
    <message>
        <source>The fabric has no such port.</source>
        <translation>网络中没有该端口。</translation>
    </message>
</context>
<context>
    <name>Lanes</name>
    <message>
        <source> port %1</source>
        <translation> 端口 %1</translation>
    </message>
    <message>
        <source> ports %1</source>
        <translation> 端口 %1</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 等</translation>
    </message>
</context>
<context>
    <name>LanesPage</name>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Full: talks to every member</source>
        <translation>完全：可与所有成员通信</translation>
    </message>
    <message>
        <source>Limited: only to full members</source>
        <translation>受限：只能与完全成员通信</translation>
    </message>
    <message>
        <source>Changed in the draft</source>
        <translation>草稿中已更改</translation>
    </message>
    <message>
        <source>Live differs</source>
        <translation>现网不一致</translation>
    </message>
</context>
<context>
    <name>LocalHost</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of 64 MB.</source>
        <translation>%1 超过了 64 MB 的上限。</translation>
    </message>
    <message>
        <source>%1 is a loop of symbolic links.</source>
        <translation>%1 是循环的符号链接。</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 是只读的。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Only the owner of %1, or root, can replace it and keep its owner.</source>
        <translation>只有 %1 的属主或 root 才能在替换它时保留其属主。</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>无法在 %1 中写入：%2。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 在读取之后已被修改。</translation>
    </message>
    <message>
        <source>The manager, process %1, is no longer running.</source>
        <translation>管理器（进程 %1）已不在运行。</translation>
    </message>
    <message>
        <source>Cannot signal the manager, process %1: %2.</source>
        <translation>无法向管理器（进程 %1）发送信号：%2。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2.</source>
        <translation>无法运行 %1：%2。</translation>
    </message>
</context>
<context>
    <name>ManagerCard</name>
    <message>
        <source>Managers</source>
        <translation>管理器</translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation>LID %1</translation>
    </message>
    <message>
        <source>%1: LID %2, priority %3</source>
        <translation>%1：LID %2，优先级 %3</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>另有：%1</translation>
    </message>
    <message>
        <source>A topology file names none.</source>
        <translation>拓扑文件不含管理器信息。</translation>
    </message>
    <message>
        <source>Not known yet.</source>
        <translation>尚不清楚。</translation>
    </message>
    <message>
        <source>None answers.</source>
        <translation>均无响应。</translation>
    </message>
</context>
<context>
    <name>Managers</name>
    <message>
        <source>The managers come as Debian packages, and this system cannot run %1. Unpack its own packages of OpenSM and opa-fm into %2.</source>
        <translation>管理器以 Debian 软件包的形式提供，而本系统无法运行 %1。请将本系统自己的 OpenSM 和 opa-fm 软件包解压到 %2。</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 失败：
%2</translation>
    </message>
    <message>
        <source>%1 cannot be made: %2</source>
        <translation>无法创建 %1：%2</translation>
    </message>
    <message>
        <source>If the package lists are old, run &quot;sudo apt-get update&quot; and try again.</source>
        <translation>如果软件包列表已过时，请运行“sudo apt-get update”后重试。</translation>
    </message>
    <message>
        <source>%1 cannot be replaced.</source>
        <translation>无法替换 %1。</translation>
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
        <translation>
            <numerusform>%Ln 台交换机</numerusform>
        </translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心层</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spine 层</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaf 层</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln 根线缆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln 块网卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln aggregation node(s) not drawn</source>
        <translation>
            <numerusform>%Ln 个聚合节点未绘出</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Matrix</name>
    <message>
        <source>Not cabled</source>
        <translation>未接线</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>不在网</translation>
    </message>
</context>
<context>
    <name>Multicast</name>
    <message>
        <source>MLID %1</source>
        <translation>MLID %1</translation>
    </message>
    <message>
        <source>%1 and more, %2 in all</source>
        <translation>%1 等，共 %2 个</translation>
    </message>
    <message>
        <source>The tree of %1 has a loop, so its packets circle and multiply. It closes at %2.</source>
        <translation>%1 的组播树存在环路，其数据包会循环并不断增多。环路闭合于 %2。</translation>
    </message>
    <message>
        <source>The tree of %1 is split. Cut off from the rest: %2.</source>
        <translation>%1 的组播树已分裂。与其余部分断开的有：%2。</translation>
    </message>
    <message>
        <source>The tree of %1 does not reach every member: %2.</source>
        <translation>%1 的组播树未覆盖所有成员：%2。</translation>
    </message>
    <message>
        <source>The tree of %1 has a one-way edge: nothing is forwarded back to %2.</source>
        <translation>%1 的组播树存在单向边：没有数据被转发回 %2。</translation>
    </message>
    <message>
        <source>The tree of %1 uses a link that is not active: %2.</source>
        <translation>%1 的组播树使用了未激活的链路：%2。</translation>
    </message>
    <message>
        <source>%1 has a member that lacks its P_Key, and so drops its packets: %2.</source>
        <translation>%1 有成员缺少其 P_Key，因而会丢弃其数据包：%2。</translation>
    </message>
    <message>
        <source>The tree of %1 has a branch with no member, as is usual without EnablePruning: %2.</source>
        <translation>%1 的组播树存在没有成员的分支，未启用 EnablePruning 时这很常见：%2。</translation>
    </message>
    <message>
        <source>The tree of %1 has a branch with no member: %2.</source>
        <translation>%1 的组播树存在没有成员的分支：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) of its partition cannot join %1: %2. %3</source>
        <translation>
            <numerusform>所在分区中有 %n 个端口无法加入 %1：%2。%3</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 MLIDs are in use, and %2 holds %3. No group can be made once they run out.</source>
        <translation>已使用 %1 个 MLID，而 %2 可容纳 %3 个。一旦用尽，将无法再创建组播组。</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n block(s) of multicast tables for naming a port that the switch lacks.</source>
        <translation>
            <numerusform>已丢弃 %n 个组播转发表块，它们指向交换机上不存在的端口。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The multicast tables of %n switch(es) could not be read, so trees through them are unverified: %1. They are silent, or closed to this port.</source>
        <translation>
            <numerusform>%n 台交换机的组播转发表无法读取，因此经过它们的组播树未经验证：%1。它们无响应，或不允许本端口访问。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not active.</source>
        <translation>%1 未激活。</translation>
    </message>
    <message>
        <source>%1 does not hold the group&apos;s P_Key, %2.</source>
        <translation>%1 未持有该组的 P_Key %2。</translation>
    </message>
    <message>
        <source>%1 runs at %2 (%3), and the group needs %4.</source>
        <translation>%1 的速率为 %2（%3），而该组需要 %4。</translation>
    </message>
    <message>
        <source>The slow link goes to %1.</source>
        <translation>慢速链路通往 %1。</translation>
    </message>
    <message>
        <source>%1 has an MTU of %2, and the group needs %3.</source>
        <translation>%1 的 MTU 为 %2，而该组需要 %3。</translation>
    </message>
    <message>
        <source>Nothing known keeps %1 out, but not all of its P_Keys, rate and MTU can be compared.</source>
        <translation>没有已知因素阻止 %1 加入，但其 P_Key、速率和 MTU 并非都能比较。</translation>
    </message>
    <message>
        <source>%1 can join: it holds P_Key %2, runs at %3 for the group&apos;s %4, and has an MTU of %5 for the group&apos;s %6.</source>
        <translation>%1 可以加入：它持有 P_Key %2，速率为 %3（该组为 %4），MTU 为 %5（该组为 %6）。</translation>
    </message>
</context>
<context>
    <name>MulticastPage</name>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Fold solicited-node groups</source>
        <translation>折叠被请求节点组</translation>
    </message>
    <message>
        <source>IPv6 makes one such group for each address. One with a fault keeps its own row.</source>
        <translation>IPv6 为每个地址创建一个这样的组。有故障的组仍单独占一行。</translation>
    </message>
    <message>
        <source>Source of the tables</source>
        <translation>转发表的来源</translation>
    </message>
    <message>
        <source>Tables from the SA</source>
        <translation>转发表取自 SA</translation>
    </message>
    <message>
        <source>Tables from the switches</source>
        <translation>转发表取自交换机</translation>
    </message>
    <message>
        <source>Reading the groups…</source>
        <translation>正在读取组播组…</translation>
    </message>
    <message>
        <source>These trees are out of date. %1</source>
        <translation>这些组播树已过时。%1</translation>
    </message>
    <message>
        <source>The SA has not listed the groups. These come from the switches&apos; tables.</source>
        <translation>SA 未列出组播组。这些组取自交换机的转发表。</translation>
    </message>
    <message>
        <source>No switch has a smaller table than %1.</source>
        <translation>没有交换机的转发表比 %1 的更小。</translation>
    </message>
    <message>
        <source>The fabric has no multicast group.</source>
        <translation>网络中没有组播组。</translation>
    </message>
    <message>
        <source>These groups have one row between them. Double-click it to list each one.</source>
        <translation>这些组合并为一行。双击可逐一列出。</translation>
    </message>
    <message>
        <source>Choose a group to see its tree.</source>
        <translation>选择一个组以查看其组播树。</translation>
    </message>
    <message>
        <source>Multicast</source>
        <translation>组播</translation>
    </message>
    <message>
        <source>No IPoIB broadcast group is known in any vFabric of %1, and a host cannot make one. The manager does, for a vFabric that has IPoIB turned on.</source>
        <translation>在 %1 所属的各 vFabric 中均未发现 IPoIB 广播组，而主机无法自行创建。管理器会为启用了 IPoIB 的 vFabric 创建广播组。</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>LID %1</source>
        <translation>LID %1</translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation>%1 端口 %2</translation>
    </message>
    <message>
        <source>%1 joined the fabric</source>
        <translation>%1 加入了网络</translation>
    </message>
    <message>
        <source>%1 left the fabric</source>
        <translation>%1 离开了网络</translation>
    </message>
    <message>
        <source>%1 joined the fabric on %2</source>
        <translation>%1 加入了网络，接在 %2 上</translation>
    </message>
    <message>
        <source>%1 left the fabric; was on %2</source>
        <translation>%1 离开了网络；原先接在 %2 上</translation>
    </message>
    <message>
        <source>Multicast group %1 was created in %2</source>
        <translation>已在 %2 中创建组播组 %1</translation>
    </message>
    <message>
        <source>Multicast group %1 was deleted from %2</source>
        <translation>已从 %2 中删除组播组 %1</translation>
    </message>
    <message>
        <source>Multicast group %1 was created</source>
        <translation>已创建组播组 %1</translation>
    </message>
    <message>
        <source>Multicast group %1 was deleted</source>
        <translation>已删除组播组 %1</translation>
    </message>
    <message>
        <source>The link between %1 and %2 came up</source>
        <translation>%1 与 %2 之间的链路已连通</translation>
    </message>
    <message>
        <source>The link between %1 and %2 went down</source>
        <translation>%1 与 %2 之间的链路已断开</translation>
    </message>
    <message>
        <source>%1, cabled to %2</source>
        <translation>%1（连接到 %2）</translation>
    </message>
    <message>
        <source>a directed route</source>
        <translation>定向路由</translation>
    </message>
    <message>
        <source>A link went up or down on %1</source>
        <translation>%1 上有链路连通或断开</translation>
    </message>
    <message>
        <source>Too many link integrity errors on %1</source>
        <translation>%1 上的链路完整性错误过多</translation>
    </message>
    <message>
        <source>Too many buffer overruns on %1</source>
        <translation>%1 上的缓冲区溢出过多</translation>
    </message>
    <message>
        <source>Flow control updates stopped on %1</source>
        <translation>%1 上的流控更新已停止</translation>
    </message>
    <message>
        <source>%1 changed its description</source>
        <translation>%1 更改了描述</translation>
    </message>
    <message>
        <source>%1 changed its capabilities to %2</source>
        <translation>%1 将其能力更改为 %2</translation>
    </message>
    <message>
        <source>%1 changed its system image GUID to %2</source>
        <translation>%1 将其系统映像 GUID 更改为 %2</translation>
    </message>
    <message>
        <source>%1 refused a management packet with a wrong M_Key from %2</source>
        <translation>%1 拒绝了来自 %2 的管理报文，其 M_Key 错误</translation>
    </message>
    <message>
        <source>%1 dropped a packet with P_Key %2 from %3 to %4</source>
        <translation>%1 丢弃了从 %3 发往 %4、P_Key 为 %2 的数据包</translation>
    </message>
    <message>
        <source>%1 dropped a packet with Q_Key %2 from %3</source>
        <translation>%1 丢弃了来自 %3、Q_Key 为 %2 的数据包</translation>
    </message>
    <message>
        <source>A vendor&apos;s notice from %1: %2</source>
        <translation>来自 %1 的厂商通知：%2</translation>
    </message>
    <message>
        <source>Trap %1 from %2: %3</source>
        <translation>来自 %2 的 Trap %1：%3</translation>
    </message>
</context>
<context>
    <name>NodeNames</name>
    <message>
        <source>Line %1: expected a GUID and a name, such as: 0x0002c903007b78b0 &quot;leaf01&quot;.</source>
        <translation>第 %1 行：应为 GUID 和名称，如：0x0002c903007b78b0 &quot;leaf01&quot;。</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Switch %1 is down</source>
        <translation>交换机 %1 已离线</translation>
    </message>
    <message>
        <source>Switch %1 went down</source>
        <translation>交换机 %1 曾离线</translation>
    </message>
    <message>
        <source>Switch %1 is down, with %2</source>
        <translation>交换机 %1 已离线，波及 %2</translation>
    </message>
    <message>
        <source>Switch %1 went down, with %2</source>
        <translation>交换机 %1 曾离线，波及 %2</translation>
    </message>
    <message>
        <source>Acknowledged by %1
%2</source>
        <translation>已由 %1 确认
%2</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>Found by comparing snapshots</source>
        <translation>通过比较快照发现</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未解除</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已解除</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1（推断）</translation>
    </message>
    <message>
        <source>The link of %1 is flapping: down %2 times</source>
        <translation>%1 的链路正在反复闪断：已断开 %2 次</translation>
    </message>
    <message>
        <source>The link of %1 flapped: down %2 times</source>
        <translation>%1 的链路曾反复闪断：断开 %2 次</translation>
    </message>
    <message>
        <source>A link on %1 is flapping too fast to tell which: down about %2 times</source>
        <translation>%1 上有链路正在反复闪断，快到无法确定是哪一条：已断开约 %2 次</translation>
    </message>
    <message>
        <source>A link on %1 flapped too fast to tell which: down about %2 times</source>
        <translation>%1 上有链路曾反复闪断，快到无法确定是哪一条：断开约 %2 次</translation>
    </message>
    <message>
        <source>%1 (since %2).</source>
        <translation>%1（自 %2 起）。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trap</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首次</translation>
    </message>
    <message>
        <source>Open incident</source>
        <translation>未解除的故障</translation>
    </message>
    <message>
        <source>Past incident</source>
        <translation>已解除的故障</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>on return, or when acknowledged</source>
        <translation>恢复或确认后</translation>
    </message>
    <message>
        <source>at %1, if quiet</source>
        <translation>%1（若不再发生）</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Acknowledged, and repeated since</source>
        <translation>已确认，此后再次发生</translation>
    </message>
    <message>
        <source>By</source>
        <translation>确认人</translation>
    </message>
    <message>
        <source>At</source>
        <translation>确认时间</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A filter takes at most %1 words and %1 ranges of traps, in 10,000 characters.</source>
        <translation>筛选条件最多可含 %1 个词和 %1 个 Trap 范围，总长不超过 10,000 个字符。</translation>
    </message>
    <message>
        <source>“%1” is neither a trap&apos;s number nor a range such as 64-67.</source>
        <translation>“%1”既不是 Trap 编号，也不是 64-67 这样的范围。</translation>
    </message>
    <message>
        <source>A filter takes at most %L1 hosts.</source>
        <translation>筛选条件最多可含 %L1 台主机。</translation>
    </message>
    <message>
        <source>A filter takes at most %1 names with * or ?.</source>
        <translation>筛选条件最多可含 %1 个带 * 或 ? 的名称。</translation>
    </message>
    <message>
        <source>Its cable goes to %1. Reseat or replace it.</source>
        <translation>其线缆连接到 %1。请重新插拔或更换。</translation>
    </message>
</context>
<context>
    <name>NoticesPage</name>
    <message>
        <source>&amp;Unacknowledged</source>
        <translation>未确认(&amp;U)</translation>
    </message>
    <message>
        <source>Show Ol&amp;der</source>
        <translation>显示更早的(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Acknowledge…</source>
        <translation>确认(&amp;A)…</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Latest notices</source>
        <translation>最新通知</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>F&amp;ollow</source>
        <translation>跟随(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Hold the list still. Recording goes on.</source>
        <translation>暂停刷新列表。记录仍会继续。</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>As &amp;CSV…</source>
        <translation>导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>As &amp;JSON Lines…</source>
        <translation>导出为 JSON Lines(&amp;J)…</translation>
    </message>
    <message>
        <source>Save every single notice that the filter lets pass</source>
        <translation>逐条保存符合筛选条件的所有通知</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>规则(&amp;R)…</translation>
    </message>
    <message>
        <source>Paused; %L1 new</source>
        <translation>已暂停；%L1 条新通知</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%L1 in the history</source>
        <translation>历史记录中有 %L1 条</translation>
    </message>
    <message>
        <source>A file raises no notices. Open a port or a lab to see them.</source>
        <translation>文件不会产生通知。请打开端口或实验环境以查看通知。</translation>
    </message>
    <message>
        <source>No notices yet. They appear here as hosts, links and groups come and go.</source>
        <translation>暂无通知。主机、链路和组播组出现或消失时，通知将显示在这里。</translation>
    </message>
    <message>
        <source>A file raises no notices.</source>
        <translation>文件不会产生通知。</translation>
    </message>
    <message>
        <source>No notices yet</source>
        <translation>暂无通知</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Only Trap %1</source>
        <translation>仅 Trap %1</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>清除筛选条件</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>&amp;Note, if you like:</source>
        <translation>备注（可选）(&amp;N)：</translation>
    </message>
    <message>
        <source>Export Notices</source>
        <translation>导出通知</translation>
    </message>
    <message>
        <source>%1 (The desktop shows no notifications: %2)</source>
        <translation>%1（桌面无法显示通知：%2）</translation>
    </message>
</context>
<context>
    <name>OfflinePolicy</name>
    <message>
        <source>This file holds none of the manager&apos;s files. Open them to edit and plan.</source>
        <translation>此文件不含管理器的任何文件。请打开这些文件再编辑和制定计划。</translation>
    </message>
    <message>
        <source>A saved fabric has no manager to apply anything to.</source>
        <translation>已保存的网络没有管理器，无法应用任何变更。</translation>
    </message>
    <message>
        <source>The manager that runs here as process %1 reads %2, so saving it would change the fabric. Save it elsewhere, or open the fabric and apply it.</source>
        <translation>本机上以进程 %1 运行的管理器会读取 %2，保存它将改变网络。请另存到别处，或打开该网络后应用。</translation>
    </message>
    <message>
        <source>Two files cannot both be saved as %1.</source>
        <translation>不能把两个文件都保存为 %1。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Nothing was written.</source>
        <translation>%1 在读取之后已被修改。未写入任何内容。</translation>
    </message>
    <message>
        <source>%1 holds keys that the snapshot&apos;s copy leaves out, and would lose them. Open that file and edit it, or save under another name.</source>
        <translation>%1 含有快照副本中已略去的密钥，保存会丢失它们。请打开该文件进行编辑，或另存为其他名称。</translation>
    </message>
</context>
<context>
    <name>OpenSm</name>
    <message>
        <source>InfiniBand has no MTU of %1.</source>
        <translation>InfiniBand 没有 %1 这一 MTU。</translation>
    </message>
    <message>
        <source>OpenSM knows no rate of %1.</source>
        <translation>OpenSM 不支持 %1 这一速率。</translation>
    </message>
    <message>
        <source>%1 is no value for %2.</source>
        <translation>%1 不是 %2 的有效值。</translation>
    </message>
    <message>
        <source>OpenSM has no setting “%1” for a partition.</source>
        <translation>OpenSM 的分区没有“%1”这项设置。</translation>
    </message>
    <message>
        <source>Line %1 of %2 has an error. Repair it first.</source>
        <translation>%2 第 %1 行有错误。请先修复。</translation>
    </message>
    <message>
        <source>As the file is written, this edit would change more than was asked. Repair its slips, or make the edit in the text.</source>
        <translation>按文件目前的写法，此编辑改动的内容会超出所要求的范围。请修正其中的笔误，或直接在文本中编辑。</translation>
    </message>
    <message>
        <source>That is in the part that UFM generates. Change it in UFM.</source>
        <translation>该内容位于 UFM 生成的部分。请在 UFM 中修改。</translation>
    </message>
    <message>
        <source>That vFabric is no longer in the file.</source>
        <translation>该 vFabric 已不在文件中。</translation>
    </message>
    <message>
        <source>A name has up to 31 letters, digits, dots, dashes and underscores, and starts with a letter.</source>
        <translation>名称最多 31 个字符，可含英文字母、数字、点、连字符和下划线，且须以字母开头。</translation>
    </message>
    <message>
        <source>There is already a vFabric named %1.</source>
        <translation>已存在名为 %1 的 vFabric。</translation>
    </message>
    <message>
        <source>A P_Key is from 0x0001 to 0x7fff.</source>
        <translation>P_Key 的范围是 0x0001 到 0x7fff。</translation>
    </message>
    <message>
        <source>%1 already has the P_Key %2.</source>
        <translation>%1 已使用 P_Key %2。</translation>
    </message>
    <message>
        <source>Default cannot be deleted: every port is in it. Make its members limited instead.</source>
        <translation>不能删除 Default：每个端口都属于它。请改为将其成员设为受限成员。</translation>
    </message>
    <message>
        <source>The P_Key of Default is always 0x7fff.</source>
        <translation>Default 的 P_Key 始终是 0x7fff。</translation>
    </message>
    <message>
        <source>Zero is no port GUID.</source>
        <translation>零不是有效的端口 GUID。</translation>
    </message>
    <message>
        <source>No port can leave Default. Make it a limited member instead.</source>
        <translation>任何端口都不能退出 Default。请改为将其设为受限成员。</translation>
    </message>
    <message>
        <source>A group needs an MGID that starts with ff, and an SL from 0 to 15.</source>
        <translation>组播组需要以 ff 开头的 MGID，以及 0 到 15 的 SL。</translation>
    </message>
    <message>
        <source>The broadcast group takes its values from the vFabric. Change them there.</source>
        <translation>广播组的值取自 vFabric。请在那里修改。</translation>
    </message>
    <message>
        <source>The broadcast group goes when IPoIB is turned off.</source>
        <translation>关闭 IPoIB 后广播组即会删除。</translation>
    </message>
    <message>
        <source>The vFabric has no such group.</source>
        <translation>该 vFabric 没有此组。</translation>
    </message>
    <message>
        <source>This manager&apos;s options file is not known.</source>
        <translation>此管理器的选项文件未知。</translation>
    </message>
    <message>
        <source>“%1” is not one of OpenSM&apos;s QoS options.</source>
        <translation>“%1”不是 OpenSM 的 QoS 选项。</translation>
    </message>
    <message>
        <source>The manager&apos;s command line turns QoS on.</source>
        <translation>管理器的命令行已开启 QoS。</translation>
    </message>
    <message>
        <source>That slip is no longer in the file.</source>
        <translation>该笔误已不在文件中。</translation>
    </message>
    <message>
        <source>OpenSM&apos;s files have no such definitions.</source>
        <translation>OpenSM 的文件中没有此类定义。</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>both</source>
        <translation>兼有</translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation>默认（%1）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Up to 31 letters, digits, dots, dashes and underscores.</source>
        <translation>最多 31 个字符，可含英文字母、数字、点、连字符和下划线。</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>The partition&apos;s number, without the membership bit.</source>
        <translation>分区的编号，不含成员身份位。</translation>
    </message>
    <message>
        <source>IPoIB</source>
        <translation>IPoIB</translation>
    </message>
    <message>
        <source>Makes the broadcast group that IP over InfiniBand needs.</source>
        <translation>创建 IP over InfiniBand 所需的广播组。</translation>
    </message>
    <message>
        <source>Index 0</source>
        <translation>索引 0</translation>
    </message>
    <message>
        <source>Puts this key first in its members&apos; tables, where ib0 and many programs look.</source>
        <translation>将此 P_Key 放在成员表的首位，ib0 和许多程序都使用该位置。</translation>
    </message>
    <message>
        <source>Default membership</source>
        <translation>默认成员身份</translation>
    </message>
    <message>
        <source>For members that the file lists without one.</source>
        <translation>用于文件中未注明身份的成员。</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>The service level of its paths and groups. Needs QoS on.</source>
        <translation>其路径和组播组的服务级别。需要开启 QoS。</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Of its multicast groups. A port with a smaller MTU cannot join.</source>
        <translation>用于其组播组。MTU 更小的端口无法加入。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Of its multicast groups. A slower port cannot join.</source>
        <translation>用于其组播组。速率更低的端口无法加入。</translation>
    </message>
    <message>
        <source>QoS</source>
        <translation>QoS</translation>
    </message>
    <message>
        <source>Without it, OpenSM ignores SLs, lanes and the policy.</source>
        <translation>不开启时，OpenSM 会忽略 SL、通道和策略。</translation>
    </message>
    <message>
        <source>%1, adapters</source>
        <translation>%1，网卡</translation>
    </message>
    <message>
        <source>%1, switch ports</source>
        <translation>%1，交换机端口</translation>
    </message>
    <message>
        <source>%1, switch port 0</source>
        <translation>%1，交换机端口 0</translation>
    </message>
    <message>
        <source>%1, routers</source>
        <translation>%1，路由器</translation>
    </message>
    <message>
        <source>OpenSM&apos;s default</source>
        <translation>OpenSM 的默认值</translation>
    </message>
    <message>
        <source>As for all ports</source>
        <translation>同“所有端口”</translation>
    </message>
    <message>
        <source>Pairs VL:weight, such as 0:64,1:128.</source>
        <translation>VL:权重 对，如 0:64,1:128。</translation>
    </message>
    <message>
        <source>SL to VL</source>
        <translation>SL 到 VL</translation>
    </message>
    <message>
        <source>The VLs of SL 0 to 15, parted by commas. VL 15 drops the traffic.</source>
        <translation>SL 0 到 15 对应的 VL，以半角逗号分隔。VL 15 会丢弃流量。</translation>
    </message>
    <message>
        <source>High priority</source>
        <translation>高优先级</translation>
    </message>
    <message>
        <source>Low priority</source>
        <translation>低优先级</translation>
    </message>
    <message>
        <source>High limit</source>
        <translation>高优先级上限</translation>
    </message>
    <message>
        <source>How many 4 KB blocks high priority sends before low gets a turn; 255 is no limit.</source>
        <translation>轮到低优先级之前，高优先级可发送多少个 4 KB 块；255 表示不限。</translation>
    </message>
    <message>
        <source>Most VLs</source>
        <translation>最大 VL 数</translation>
    </message>
    <message>
        <source>Service IDs go in the QoS policy file, and this manager is given none.</source>
        <translation>服务 ID 须写在 QoS 策略文件中，而此管理器未指定该文件。</translation>
    </message>
    <message>
        <source>OpenSM takes service IDs and ranges of them, but no masks.</source>
        <translation>OpenSM 接受服务 ID 及其范围，但不接受掩码。</translation>
    </message>
    <message>
        <source>Line %1 of %2 already gives one of these service IDs to another vFabric.</source>
        <translation>%2 第 %1 行已将其中一个服务 ID 分配给另一个 vFabric。</translation>
    </message>
    <message>
        <source>The rule on line %1 of %2 serves other vFabrics too. Change it in the text.</source>
        <translation>%2 第 %1 行的规则也用于其他 vFabric。请在文本中修改。</translation>
    </message>
    <message>
        <source>The service IDs on line %1 of %2 run over several lines. Change them in the text.</source>
        <translation>%2 第 %1 行的服务 ID 跨越多行。请在文本中修改。</translation>
    </message>
    <message>
        <source>%1 drops the whole QoS policy.</source>
        <translation>%1 会舍弃整个 QoS 策略。</translation>
    </message>
    <message>
        <source>This file has options of NVIDIA&apos;s OpenSM. They are kept as they are; OpenSM 3.3 ignores them.</source>
        <translation>此文件含有 NVIDIA 版 OpenSM 的选项。它们将保持原样；OpenSM 3.3 会忽略它们。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more like it.</source>
        <translation>
            <numerusform>另有 %n 处类似问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no rule for Default. Every port but the manager&apos;s is a limited member of it, and it has no IPoIB broadcast group.</source>
        <translation>没有针对 Default 的规则。除管理器的端口外，所有端口都是它的受限成员，且它没有 IPoIB 广播组。</translation>
    </message>
    <message>
        <source>Default has no ipoib flag, so it has no broadcast group and ib0 cannot come up on it.</source>
        <translation>Default 没有 ipoib 标志，因此没有广播组，ib0 无法在其上启动。</translation>
    </message>
    <message>
        <source>%1 has the P_Key of %2, %3, so the two are one partition.</source>
        <translation>%1 与 %2 的 P_Key 相同（%3），因此两者是同一个分区。</translation>
    </message>
    <message>
        <source>%1 asks for SL %2, but line %3 of %4 gives its paths SL %5.</source>
        <translation>%1 要求 SL %2，但 %4 第 %3 行为其路径指定了 SL %5。</translation>
    </message>
    <message>
        <source>Without allow_both_pkeys, “both” means “full”.</source>
        <translation>未启用 allow_both_pkeys 时，“both”等同于“full”。</translation>
    </message>
    <message>
        <source>%1 and %2 both ask for index 0 on %3. The later rule gets it.</source>
        <translation>%1 和 %2 都要求占用 %3 的索引 0。以靠后的规则为准。</translation>
    </message>
    <message>
        <source>This line refers to %1, which no partition has.</source>
        <translation>此行引用了%1，但没有分区与之对应。</translation>
    </message>
    <message>
        <source>the P_Key %1</source>
        <translation> P_Key %1</translation>
    </message>
    <message>
        <source>the name %1</source>
        <translation>名称 %1</translation>
    </message>
    <message>
        <source>QoS is off, so OpenSM ignores %1.</source>
        <translation>QoS 已关闭，因此 OpenSM 会忽略%1。</translation>
    </message>
    <message>
        <source>this file</source>
        <translation>此文件</translation>
    </message>
    <message>
        <source>the SL of %1</source>
        <translation> %1 的 SL</translation>
    </message>
    <message>
        <source>a QoS rule or a group</source>
        <translation>QoS 规则或组播组</translation>
    </message>
    <message>
        <source>SL %1, in use by %2, leads to VL15: its traffic is dropped.</source>
        <translation>%2 使用的 SL %1 映射到 VL15：其流量会被丢弃。</translation>
    </message>
    <message>
        <source>SL %1 leads to VL %2, which has no weight: %3 gets no bandwidth.</source>
        <translation>SL %1 映射到没有权重的 VL %2：%3 得不到带宽。</translation>
    </message>
    <message>
        <source>The SA gives no path to or from a port that is not on the fabric.</source>
        <translation>对于不在网络中的端口，SA 不提供往返它的路径。</translation>
    </message>
    <message>
        <source>The rule on line %1 of %2 matches.</source>
        <translation>匹配 %2 第 %1 行的规则。</translation>
    </message>
    <message>
        <source>No rule matches, so the default on line %1 of %2 holds.</source>
        <translation>没有规则匹配，因此采用 %2 第 %1 行的默认值。</translation>
    </message>
    <message>
        <source>Its level allows none of the P_Keys on which the two can talk.</source>
        <translation>其级别不允许两者可用于通信的任何 P_Key。</translation>
    </message>
    <message>
        <source>The two have no such P_Key on which they can talk.</source>
        <translation>两者没有可用于通信的此类 P_Key。</translation>
    </message>
    <message>
        <source>It gives SL %1, whatever the partition says.</source>
        <translation>无论分区如何设置，它都给出 SL %1。</translation>
    </message>
    <message>
        <source>QoS is off, so every path has SL 0.</source>
        <translation>QoS 已关闭，因此所有路径都使用 SL 0。</translation>
    </message>
    <message>
        <source>No QoS policy is in force, so line %1 of %2 gives SL %3.</source>
        <translation>没有生效的 QoS 策略，因此由 %2 第 %1 行给出 SL %3。</translation>
    </message>
    <message>
        <source>No rule gives an SL, so it is 0, unless an earlier rule gave one since the manager started.</source>
        <translation>没有规则指定 SL，因此为 0，除非自管理器启动以来曾有规则指定过。</translation>
    </message>
    <message>
        <source>That SL leads to VL15, so the SA gives no path.</source>
        <translation>该 SL 映射到 VL15，因此 SA 不提供路径。</translation>
    </message>
    <message>
        <source>The group %1 keeps %2 until the manager restarts or fails over. Then it gets %3.</source>
        <translation>在管理器重启或主备切换之前，组播组 %1 仍保持 %2。此后变为 %3。</translation>
    </message>
    <message>
        <source>The group %1 stays until the manager restarts or fails over.</source>
        <translation>组播组 %1 会一直保留，直到管理器重启或主备切换。</translation>
    </message>
    <message>
        <source>OpenSM started without this file, so it reads it only when it restarts.</source>
        <translation>OpenSM 启动时没有此文件，因此只有重启后才会读取它。</translation>
    </message>
    <message>
        <source>The change to %1 takes effect only when the manager restarts.</source>
        <translation>对 %1 的更改只有在管理器重启后才生效。</translation>
    </message>
    <message>
        <source>The plan does not cover what changing %1 does.</source>
        <translation>计划未涵盖更改 %1 所产生的影响。</translation>
    </message>
    <message>
        <source>Partition enforcement is off: switches pass any P_Key that a host sends.</source>
        <translation>分区强制检查已关闭：交换机会放行主机发送的任何 P_Key。</translation>
    </message>
    <message>
        <source>%1: more keys than the switch port holds, so the switch stops enforcing them.</source>
        <translation>%1：P_Key 数量超过交换机端口的容量，因此交换机将不再强制检查。</translation>
    </message>
    <message>
        <source>%1 no longer takes in all hosts. Those that are down now, or come later, will not be members.</source>
        <translation>%1 不再包含所有主机。当前离线或以后加入的主机将不是其成员。</translation>
    </message>
    <message>
        <source>Without a rule, Default keeps its old SL until the manager restarts.</source>
        <translation>没有规则时，Default 在管理器重启之前仍保持原来的 SL。</translation>
    </message>
    <message>
        <source>%1 would lose the Default key, and with it the manager&apos;s answers: another key takes index 0, and the last index is in use.</source>
        <translation>%1 将失去 Default 的 P_Key，从而收不到管理器的应答：另一个 P_Key 占用了索引 0，而最后一个索引已被使用。</translation>
    </message>
    <message>
        <source>The file does not exist. %1 then makes every port a full member of Default, with no isolation at all.</source>
        <translation>该文件不存在。此时 %1 会将每个端口都设为 Default 的完全成员，没有任何隔离。</translation>
    </message>
    <message>
        <source>Here %1 reads memory that it never set. If that makes it drop the file, it makes every port a full member of Default, with no isolation at all.</source>
        <translation>%1 在此处会读取未初始化的内存。若因此舍弃该文件，它会将每个端口都设为 Default 的完全成员，没有任何隔离。</translation>
    </message>
    <message>
        <source>%1 drops this whole file and makes every port a full member of Default, with no isolation at all.</source>
        <translation>%1 会舍弃整个文件，并将每个端口都设为 Default 的完全成员，没有任何隔离。</translation>
    </message>
</context>
<context>
    <name>OpenSmModel</name>
    <message>
        <source>After an error in a “use:” line, a running OpenSM misreads the first line of every later policy. Start the file with an empty line.</source>
        <translation>“use:”行出错之后，运行中的 OpenSM 会误读此后每份策略的第一行。请以空行作为文件的开头。</translation>
    </message>
    <message>
        <source>An ipoib rule needs the partition %1 to have two full members on the fabric.</source>
        <translation>ipoib 规则要求分区 %1 在网络中有两个完全成员。</translation>
    </message>
    <message>
        <source>The node of %1 has no such port.</source>
        <translation>%1 的节点没有该端口。</translation>
    </message>
    <message>
        <source>The file has no rule.</source>
        <translation>文件中没有规则。</translation>
    </message>
    <message>
        <source>Write down the open fabric</source>
        <translation>将全开放状态写入文件</translation>
    </message>
    <message>
        <source>%1 has no P_Key and no name that OpenSM can keep, so its key changes at every sweep.</source>
        <translation>%1 没有 P_Key，也没有 OpenSM 能保留的名称，因此其 P_Key 每次扫描都会改变。</translation>
    </message>
    <message>
        <source>%1 has no P_Key. OpenSM chooses one, which can change when it restarts.</source>
        <translation>%1 没有 P_Key。OpenSM 会自行选择一个，重启后可能改变。</translation>
    </message>
    <message>
        <source>Write down the keys</source>
        <translation>写明 P_Key</translation>
    </message>
</context>
<context>
    <name>OptionsFile</name>
    <message>
        <source>%1 takes its value after a space. With “=” OpenSM misreads it.</source>
        <translation>%1 的值应写在空格之后。使用“=”会被 OpenSM 误读。</translation>
    </message>
    <message>
        <source>Remove the “=”</source>
        <translation>删除“=”</translation>
    </message>
    <message>
        <source>OpenSM takes %1 for FALSE. Only TRUE turns %2 on.</source>
        <translation>OpenSM 会将 %1 视为 FALSE。只有 TRUE 才能开启 %2。</translation>
    </message>
    <message>
        <source>Write TRUE</source>
        <translation>改为 TRUE</translation>
    </message>
    <message>
        <source>%1 needs 16 VLs from 0 to 15, parted by commas.</source>
        <translation>%1 需要 16 个 0 到 15 的 VL，以半角逗号分隔。</translation>
    </message>
    <message>
        <source>%1 needs up to 64 pairs VL:weight, with VLs to 14 and weights to 255.</source>
        <translation>%1 需要最多 64 个 VL:权重 对，VL 不超过 14，权重不超过 255。</translation>
    </message>
    <message>
        <source>%1 needs a number from 0 to 255.</source>
        <translation>%1 需要 0 到 255 的数字。</translation>
    </message>
    <message>
        <source>%1 needs a number from 1 to 15.</source>
        <translation>%1 需要 1 到 15 的数字。</translation>
    </message>
    <message>
        <source>%1 must have no space before a comma or a colon.</source>
        <translation>%1 的逗号或冒号之前不能有空格。</translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>hop %1, port %2</source>
        <translation>第 %1 跳，端口 %2</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>the static route</source>
        <translation>静态路由</translation>
    </message>
    <message>
        <source>%1 % load</source>
        <translation>负载 %1%</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Virtual fabrics</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation>组播组</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Notices over time</source>
        <translation>通知趋势</translation>
    </message>
    <message>
        <source>Nothing has happened.</source>
        <translation>未发生任何事件。</translation>
    </message>
    <message>
        <source>%L1 in 24 hours</source>
        <translation>24 小时内 %L1 条</translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln 块网卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free port(s)</source>
        <translation>
            <numerusform>%Ln 个空闲端口</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 at %2</source>
        <translation>%L1 条为 %2</translation>
    </message>
    <message>
        <source>an unknown rate</source>
        <translation>未知速率</translation>
    </message>
    <message>
        <source>all at %1</source>
        <translation>均为 %1</translation>
    </message>
    <message>
        <source>not in a file</source>
        <translation>文件中不含此项</translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>some ports unread</source>
        <translation>部分端口未读取</translation>
    </message>
    <message>
        <source>every port read</source>
        <translation>已读取所有端口</translation>
    </message>
    <message>
        <source>more may be hidden</source>
        <translation>可能还有隐藏的</translation>
    </message>
    <message>
        <source>none hidden</source>
        <translation>无隐藏</translation>
    </message>
    <message>
        <source>The fabric cannot be read</source>
        <translation>无法读取网络</translation>
    </message>
    <message>
        <source>Reading the fabric…</source>
        <translation>正在读取网络…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln muted.</source>
        <translation>
            <numerusform>已屏蔽 %Ln 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>A topology file shows little of a fabric&apos;s health.</source>
        <translation>拓扑文件很难反映网络的健康状况。</translation>
    </message>
    <message>
        <source>Every check has run.</source>
        <translation>所有检查均已运行。</translation>
    </message>
    <message>
        <source>Not checked yet: %1.</source>
        <translation>尚未检查：%1。</translation>
    </message>
    <message>
        <source>No LID or GUID occurs twice.</source>
        <translation>没有重复的 LID 或 GUID。</translation>
    </message>
    <message>
        <source>Nothing is wrong with the links, addresses and managers that this port can see.</source>
        <translation>本端口可见的链路、地址和管理器均无问题。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>A file holds no notices.</source>
        <translation>文件中没有通知。</translation>
    </message>
</context>
<context>
    <name>PartitionFile</name>
    <message>
        <source>%1 should be written %2. %3</source>
        <translation>%1 应写作 %2。%3</translation>
    </message>
    <message>
        <source>Correct the spelling</source>
        <translation>更正拼写</translation>
    </message>
    <message>
        <source>The rule before this one has no closing semicolon.</source>
        <translation>上一条规则缺少结尾的分号。</translation>
    </message>
    <message>
        <source>Add the semicolon</source>
        <translation>添加分号</translation>
    </message>
    <message>
        <source>A semicolon with nothing before it makes OpenSM read past the end of the line.</source>
        <translation>分号前没有内容，会使 OpenSM 越过行尾读取。</translation>
    </message>
    <message>
        <source>Move the semicolon up</source>
        <translation>将分号上移</translation>
    </message>
    <message>
        <source>Remove the semicolon</source>
        <translation>删除分号</translation>
    </message>
    <message>
        <source>The line is longer than the %1 bytes that OpenSM reads at a time.</source>
        <translation>此行超过了 OpenSM 单次读取的 %1 字节。</translation>
    </message>
    <message>
        <source>Split the line</source>
        <translation>拆分此行</translation>
    </message>
    <message>
        <source>%1 is no rule. A rule reads “Name=P_Key, flags : members ;”, with the colon on its first line.</source>
        <translation>%1 不是规则。规则的格式为“名称=P_Key, 标志 : 成员 ;”，且冒号须在第一行。</translation>
    </message>
    <message>
        <source>%1 is no P_Key. Write it as 0x0001 to 0x7fff.</source>
        <translation>%1 不是 P_Key。请写成 0x0001 到 0x7fff。</translation>
    </message>
    <message>
        <source>%1 has more than 16 bits. OpenSM takes it for %2.</source>
        <translation>%1 超过 16 位。OpenSM 会将其视为 %2。</translation>
    </message>
    <message>
        <source>Write the key in effect</source>
        <translation>改为实际生效的 P_Key</translation>
    </message>
    <message>
        <source>%1 is read as an octal number, %2.</source>
        <translation>%1 会被当作八进制数，即 %2。</translation>
    </message>
    <message>
        <source>OpenSM ignores it.</source>
        <translation>OpenSM 会忽略它。</translation>
    </message>
    <message>
        <source>OpenSM 3.3 ignores the flag %1 here; NVIDIA&apos;s may know it. It is kept as it is.</source>
        <translation>OpenSM 3.3 会忽略此处的标志 %1；NVIDIA 版可能支持。该标志保持原样。</translation>
    </message>
    <message>
        <source>%1 has no valid value for %2.</source>
        <translation>%1 没有为 %2 给出有效值。</translation>
    </message>
    <message>
        <source>Nothing follows an “=”, which OpenSM takes for “full”.</source>
        <translation>“=”之后没有内容，OpenSM 会将其视为“full”。</translation>
    </message>
    <message>
        <source>OpenSM takes it for “limited”.</source>
        <translation>OpenSM 会将其视为“limited”。</translation>
    </message>
    <message>
        <source>%1 is not full, limited or both. OpenSM takes it for “limited”.</source>
        <translation>%1 不是 full、limited 或 both。OpenSM 会将其视为“limited”。</translation>
    </message>
    <message>
        <source>OpenSM takes %1 for %2.</source>
        <translation>OpenSM 会将 %1 视为 %2。</translation>
    </message>
    <message>
        <source>ALL_VCAS stands for virtual ports, which the plan leaves out.</source>
        <translation>ALL_VCAS 代表虚拟端口，计划中不包含这些端口。</translation>
    </message>
    <message>
        <source>%1 lacks its “0x”, so OpenSM takes it for %2.</source>
        <translation>%1 缺少“0x”，因此 OpenSM 会将其视为 %2。</translation>
    </message>
    <message>
        <source>Rewrite the GUIDs</source>
        <translation>改写 GUID</translation>
    </message>
    <message>
        <source>The members in %1 need commas.</source>
        <translation>%1 中的成员之间需要逗号。</translation>
    </message>
    <message>
        <source>Add the commas</source>
        <translation>添加逗号</translation>
    </message>
    <message>
        <source>OpenSM takes it for a bad GUID.</source>
        <translation>OpenSM 会将其视为无效的 GUID。</translation>
    </message>
    <message>
        <source>OpenSM reads a GUID only as %1, not as %2.</source>
        <translation>OpenSM 只能读取 %1 形式的 GUID，不能读取 %2。</translation>
    </message>
    <message>
        <source>Only NVIDIA&apos;s OpenSM knows ALL_VCAS.</source>
        <translation>只有 NVIDIA 版 OpenSM 支持 ALL_VCAS。</translation>
    </message>
    <message>
        <source>%1 is no port GUID.</source>
        <translation>%1 不是端口 GUID。</translation>
    </message>
    <message>
        <source>“mgid” with no address crashes OpenSM.</source>
        <translation>不带地址的“mgid”会使 OpenSM 崩溃。</translation>
    </message>
    <message>
        <source>%1 is no multicast GID. OpenSM skips the rest of the line.</source>
        <translation>%1 不是组播 GID。OpenSM 会跳过此行的其余部分。</translation>
    </message>
    <message>
        <source>After an MGID with no flag, OpenSM reads past the end of the line.</source>
        <translation>MGID 之后没有标志时，OpenSM 会越过行尾读取。</translation>
    </message>
    <message>
        <source>Give it a flag</source>
        <translation>为其添加标志</translation>
    </message>
</context>
<context>
    <name>Partitions</name>
    <message>
        <source>an IP group must carry the partition&apos;s P_Key, or zero</source>
        <translation>IP 组必须带有该分区的 P_Key 或零</translation>
    </message>
    <message>
        <source>an IP group must have the partition&apos;s MTU and rate</source>
        <translation>IP 组必须使用该分区的 MTU 和速率</translation>
    </message>
    <message>
        <source>OpenSM does not make the group %1: %2.</source>
        <translation>OpenSM 不会创建组播组 %1：%2。</translation>
    </message>
    <message>
        <source>its MTU or rate code is not valid</source>
        <translation>其 MTU 或速率代码无效</translation>
    </message>
    <message>
        <source>its flags or its signature are reserved</source>
        <translation>其标志或签名是保留值</translation>
    </message>
    <message>
        <source>an IP group needs the partition&apos;s broadcast group, of the same scope, which the ipoib flag makes</source>
        <translation>IP 组需要该分区中作用域相同的广播组，广播组由 ipoib 标志创建</translation>
    </message>
    <message>
        <source>The group %1 is already made by line %2, so this line does nothing.</source>
        <translation>组播组 %1 已由第 %2 行创建，因此本行不起作用。</translation>
    </message>
    <message>
        <source>MTU %1, %2, SL %3, Q_Key %4</source>
        <translation>MTU %1，%2，SL %3，Q_Key %4</translation>
    </message>
</context>
<context>
    <name>PathJobs</name>
    <message>
        <source>The manager&apos;s files cannot be read, so which of them decided is unknown.</source>
        <translation>无法读取管理器的文件，因此不知道由哪个文件决定。</translation>
    </message>
    <message>
        <source>The SA gives SL %1, which its files do not: the manager has not loaded them, or its routing engine chooses the SL.</source>
        <translation>SA 给出 SL %1，与其文件不符：管理器尚未加载这些文件，或 SL 由其路由引擎选择。</translation>
    </message>
    <message>
        <source>By the files: %1</source>
        <translation>根据文件：%1</translation>
    </message>
    <message>
        <source>The SA shows our port no such path, but it hides part of the fabric from it.</source>
        <translation>SA 未向本端口显示该路径，但它对本端口隐藏了部分网络。</translation>
    </message>
    <message>
        <source>The SA gives no such path, so hosts that ask it cannot connect.</source>
        <translation>SA 不提供该路径，因此向它查询的主机无法建立连接。</translation>
    </message>
    <message>
        <source>A path needs two ends.</source>
        <translation>路径需要两个端点。</translation>
    </message>
    <message>
        <source>%1 has no LID, so nothing is routed to it.</source>
        <translation>%1 没有 LID，因此没有通往它的路由。</translation>
    </message>
    <message>
        <source>There is no SA to ask for the path&apos;s SL.</source>
        <translation>没有可查询该路径 SL 的 SA。</translation>
    </message>
    <message>
        <source>A snapshot holds no unicast routes. Open the fabric to trace a path.</source>
        <translation>快照不含单播路由。请打开网络以跟踪路径。</translation>
    </message>
</context>
<context>
    <name>PathWalker</name>
    <message>
        <source>The forwarding table of %1 could not be read, so the rest is unknown.</source>
        <translation>无法读取 %1 的转发表，因此后续路由未知。</translation>
    </message>
    <message>
        <source>%1 has no route to %2.</source>
        <translation>%1 没有通往 %2 的路由。</translation>
    </message>
    <message>
        <source>The route leaves by %1, which is not active.</source>
        <translation>路由从 %1 发出，但该端口未激活。</translation>
    </message>
    <message>
        <source>The route ends at %1, which is not the destination.</source>
        <translation>路由终止于 %1，而它不是目的地。</translation>
    </message>
    <message>
        <source>The route loops: it comes back to %1.</source>
        <translation>路由成环：又回到了 %1。</translation>
    </message>
    <message>
        <source>The lane out of %1 is unknown.</source>
        <translation>从 %1 发出时所用的通道未知。</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 would reject %2.</source>
        <translation>%1 会拒绝 %2。</translation>
    </message>
    <message>
        <source>%1 is generated, and is not for editing.</source>
        <translation>%1 是自动生成的，不应编辑。</translation>
    </message>
    <message>
        <source>%1 would be larger than 64 MB.</source>
        <translation>%1 将超过 64 MB。</translation>
    </message>
    <message>
        <source>%1 is maintained by %2, which may overwrite this change. Export a patch for its source instead.</source>
        <translation>%1 由 %2 维护，它可能会覆盖此变更。请改为导出补丁，应用于其源文件。</translation>
    </message>
    <message>
        <source>Disruptive: the key at index 0 changes on %1. That bounces ib0, and programs that use index 0 move to the other partition.</source>
        <translation>会中断业务：%1 上索引 0 的 P_Key 将改变。这会使 ib0 断开重连，使用索引 0 的程序会转到另一个分区。</translation>
    </message>
    <message>
        <source>%1 could not be read, so the plan starts from what the files say.</source>
        <translation>无法读取 %1，因此计划以文件的内容为起点。</translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>removes %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>makes %1 full</source>
        <translation>将 %1 设为完全成员</translation>
    </message>
    <message>
        <source>makes %1 limited</source>
        <translation>将 %1 设为受限成员</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>The manager&apos;s own port, %1, would not be a full member of Default. The SA would then answer no limited member. Keep it full, as SELF=full does.</source>
        <translation>管理器自身的端口 %1 将不是 Default 的完全成员。届时 SA 不会响应任何受限成员。请让它保持为完全成员，如使用 SELF=full。</translation>
    </message>
    <message>
        <source>These are the files of the manager on %1, but the master is on %2. They take effect only when it takes over.</source>
        <translation>这些是 %1 上的管理器的文件，但主管理器在 %2 上。只有前者接管后，这些文件才会生效。</translation>
    </message>
    <message>
        <source>The fabric has no master now, so nothing takes effect yet.</source>
        <translation>网络当前没有主管理器，因此暂时都不会生效。</translation>
    </message>
    <message>
        <source>The standby on %1 needs the same files, or a failover undoes this change.</source>
        <translation>%1 上的备用管理器需要相同的文件，否则主备切换会撤销此变更。</translation>
    </message>
    <message>
        <source>This console&apos;s port, %1, stops being a full member of Default. The SA will hide nodes and their notices from it.</source>
        <translation>本控制台的端口 %1 将不再是 Default 的完全成员。SA 将对它隐藏节点及其通知。</translation>
    </message>
    <message>
        <source>This console&apos;s port leaves %1. The SA will hide that vFabric&apos;s groups from it.</source>
        <translation>本控制台的端口将退出 %1。SA 将对它隐藏该 vFabric 的组播组。</translation>
    </message>
    <message>
        <source>%3 would need %1 keys and can hold %2. The manager leaves some out.</source>
        <translation>%3 将需要 %1 个 P_Key，但只能容纳 %2 个。管理器会略去其中一部分。</translation>
    </message>
    <message>
        <source>On %1, index 0 holds no full key while another index does. Programs that assume index 0, as some GPU libraries do, will fail or hang.</source>
        <translation>在 %1 上，索引 0 不是完全成员的 P_Key，而另一个索引是。假定使用索引 0 的程序（如某些 GPU 库）将会失败或挂起。</translation>
    </message>
    <message>
        <source>%1 has no full member, so no two of its members can talk.</source>
        <translation>%1 没有完全成员，因此其任意两个成员都不能通信。</translation>
    </message>
    <message>
        <source>%1 lists %2, the node GUID of %3. Only a port GUID makes a member.</source>
        <translation>%1 列出的 %2 是 %3 的节点 GUID。只有端口 GUID 才能指定成员。</translation>
    </message>
    <message numerus="yes">
        <source>%1 lists %n GUID(s) not visible on the fabric, which may be absent or virtual ports, and stay members: %2.</source>
        <translation>
            <numerusform>%1 列出了 %n 个在网络中不可见的 GUID，它们可能是不在网的端口或虚拟端口，仍保留为成员：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot join the group %2, which needs %3: the link has %4.</source>
        <translation>%1 无法加入组播组 %2，该组需要 %3：链路为 %4。</translation>
    </message>
    <message>
        <source>an MTU of %1</source>
        <translation>MTU %1</translation>
    </message>
    <message>
        <source>Whichever of these files is written first, a sweep in between would drop one of them. Make the change in two steps.</source>
        <translation>无论先写入这些文件中的哪一个，其间若发生扫描，都会导致其中一个被舍弃。请分两步进行变更。</translation>
    </message>
    <message>
        <source>%1 has asterisks in place of its keys, as a snapshot&apos;s copy does. Writing it would lose the real ones.</source>
        <translation>%1 中的密钥是星号，与快照中的副本一样。写入它会丢失真正的密钥。</translation>
    </message>
</context>
<context>
    <name>PolicyWork</name>
    <message>
        <source>No fabric is open, so its manager&apos;s files are not known.</source>
        <translation>未打开任何网络，因此其管理器的文件未知。</translation>
    </message>
    <message>
        <source>The history has no change to take back.</source>
        <translation>历史记录中没有可回滚的变更。</translation>
    </message>
    <message>
        <source>%1 has been edited since change %2. Restore that version by its number, if the later edit is to go too.</source>
        <translation>%1 在变更 %2 之后被编辑过。如果要连同后来的编辑一并撤销，请按编号恢复该版本。</translation>
    </message>
    <message>
        <source>Edits %1.</source>
        <translation>编辑 %1。</translation>
    </message>
    <message>
        <source>Waiting for the manager&apos;s sweep</source>
        <translation>正在等待管理器扫描</translation>
    </message>
    <message>
        <source>Reading the ports and groups back</source>
        <translation>正在回读端口和组播组</translation>
    </message>
    <message>
        <source>The files are written. The manager was not told.</source>
        <translation>文件已写入。未通知管理器。</translation>
    </message>
    <message>
        <source>The files are written. They are not the master&apos;s, so the fabric stays as it is.</source>
        <translation>文件已写入。它们不是主管理器的文件，因此网络保持不变。</translation>
    </message>
    <message>
        <source>The files are written, but the fabric could not be read back.</source>
        <translation>文件已写入，但无法回读网络。</translation>
    </message>
    <message>
        <source>This build cannot read the files of this kind of fabric&apos;s manager.</source>
        <translation>此构建版本无法读取此类网络的管理器文件。</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>正在写入文件</translation>
    </message>
    <message>
        <source>Another manager runs now than when the files were read. Nothing was written.</source>
        <translation>当前运行的管理器已不是读取文件时的那个。未写入任何内容。</translation>
    </message>
    <message>
        <source>No change is unfinished.</source>
        <translation>没有未完成的变更。</translation>
    </message>
    <message>
        <source>The files are left as they are.</source>
        <translation>文件保持原样。</translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) as planned.</source>
        <translation>
            <numerusform>%n 个端口与计划一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not as planned: %1.</source>
        <translation>与计划不符：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) missing, such as %1.</source>
        <translation>
            <numerusform>缺少 %n 个组播组，如 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unverified, for want of an answer: %1.</source>
        <translation>因无响应而未验证：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) hidden from this port, and so unverified.</source>
        <translation>
            <numerusform>%n 个组播组对本端口隐藏，因此未验证。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the standby %2 differs from the master&apos;s. The next apply backs it up there and replaces it.</source>
        <translation>备用管理器 %2 上的 %1 与主管理器的不同。下次应用时会先在该处备份，再将其替换。</translation>
    </message>
    <message>
        <source>%1 A failover could undo this change, so nothing was written. To go on regardless, apply without the standbys.</source>
        <translation>%1 主备切换可能会撤销此变更，因此未写入任何内容。若仍要继续，请在不包含备用管理器的情况下应用。</translation>
    </message>
    <message>
        <source>The standby on %1 has the change too, and needs a restart.</source>
        <translation>%1 上的备用管理器也已有此变更，但需要重启。</translation>
    </message>
    <message>
        <source>The standby on %1 has the change too.</source>
        <translation>%1 上的备用管理器也已有此变更。</translation>
    </message>
    <message>
        <source>The standby on %1 does not have the change, so a failover would undo it.</source>
        <translation>%1 上的备用管理器没有此变更，因此主备切换会将其撤销。</translation>
    </message>
    <message>
        <source>Change %1 was never completed.</source>
        <translation>变更 %1 从未完成。</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>There is no profile “%1”, nor any other.</source>
        <translation>没有连接配置“%1”，也没有任何其他连接配置。</translation>
    </message>
    <message>
        <source>There is no profile “%1”. Saved are: %2.</source>
        <translation>没有连接配置“%1”。已保存的有：%2。</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>连接配置需要名称。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>连接配置</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>first active</source>
        <translation>首个活动的</translation>
    </message>
    <message>
        <source>Managers&apos; hosts</source>
        <translation>管理器所在主机</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>同一主机</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Process %1 is not an Omni-Path subnet manager.</source>
        <translation>进程 %1 不是 Omni-Path 子网管理器。</translation>
    </message>
    <message>
        <source>config_check rejects the file: %1</source>
        <translation>config_check 拒绝了该文件：%1</translation>
    </message>
    <message>
        <source>The manager refused to reload the file, and keeps the configuration that it had.</source>
        <translation>管理器拒绝重新加载该文件，仍沿用原有配置。</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>其他程序</translation>
    </message>
    <message>
        <source>%1 carries management traffic, and needs every port of the group “%2”.</source>
        <translation>%1 承载管理流量，必须包含组“%2”的所有端口。</translation>
    </message>
    <message>
        <source>%1 has no security, so every member is a full member. Turn its security on first.</source>
        <translation>%1 未启用安全功能，因此所有成员都是完全成员。请先开启其安全功能。</translation>
    </message>
    <message>
        <source>opafm.xml cannot state that range of service IDs.</source>
        <translation>opafm.xml 无法表示该服务 ID 范围。</translation>
    </message>
    <message>
        <source>%1 is one of the IPoIB groups that the multicast group on line %2 makes. Edit that definition.</source>
        <translation>%1 是第 %2 行的组播组所创建的 IPoIB 组之一。请编辑该定义。</translation>
    </message>
    <message>
        <source>%1 has no multicast group %2.</source>
        <translation>%1 没有组播组 %2。</translation>
    </message>
    <message>
        <source>%1 is no multicast GID: one starts with ff.</source>
        <translation>%1 不是组播 GID：组播 GID 以 ff 开头。</translation>
    </message>
    <message>
        <source>No device group lists %1.</source>
        <translation>没有设备组列出 %1。</translation>
    </message>
    <message>
        <source>IPoIB groups</source>
        <translation>IPoIB 组</translation>
    </message>
    <message>
        <source>These QoS settings need %1 lanes, and %2 has %3. The manager would quarantine it and every node like it.</source>
        <translation>这些 QoS 设置需要 %1 条通道，而 %2 只有 %3 条。管理器会将它及所有同类节点隔离出网络。</translation>
    </message>
    <message>
        <source>Generate it again</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>The manager would reject the file.</source>
        <translation>管理器会拒绝该文件。</translation>
    </message>
    <message>
        <source>%1 is the first vFabric that carries this traffic between the two ports.</source>
        <translation>%1 是在这两个端口之间承载此流量的第一个 vFabric。</translation>
    </message>
    <message>
        <source>No active vFabric carries that traffic.</source>
        <translation>没有活动的 vFabric 承载该流量。</translation>
    </message>
    <message>
        <source>Only these vFabrics carry that traffic, and none has both ports with one as a full member: %1.</source>
        <translation>只有以下 vFabric 承载该流量，但没有一个同时包含这两个端口且其中之一为完全成员：%1。</translation>
    </message>
    <message>
        <source>The file is over %1 MB.</source>
        <translation>文件超过 %1 MB。</translation>
    </message>
    <message>
        <source>It holds a zero byte, as UTF-16 does. Save it as UTF-8.</source>
        <translation>其中含有零字节，类似 UTF-16。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Heddle does not read files that declare entities.</source>
        <translation>Heddle 不读取声明了实体的文件。</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>元素嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; of line %2 is open there.</source>
        <translation>第 %2 行的 &lt;%1&gt; 到此处仍未闭合。</translation>
    </message>
    <message>
        <source>The line is not in UTF-8.</source>
        <translation>此行不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; cannot hold control characters.</source>
        <translation>&lt;%1&gt; 不能包含控制字符。</translation>
    </message>
    <message>
        <source>The manager cannot read the pattern “%1”. It takes letters, digits, spaces, “_,=.-”, *, ? and ranges such as [01-16].</source>
        <translation>管理器无法解析模式“%1”。它接受英文字母、数字、空格、“_,=.-”、*、? 以及 [01-16] 这样的范围。</translation>
    </message>
    <message>
        <source>In opafm.xml, no %1 has the setting “%2”.</source>
        <translation>在 opafm.xml 中，%1 没有“%2”这项设置。</translation>
    </message>
    <message>
        <source>Correct the XML first. Line %1: %2</source>
        <translation>请先更正 XML。第 %1 行：%2</translation>
    </message>
    <message>
        <source>The file needs a &lt;Common&gt; and an &lt;Fm&gt; before it can be edited.</source>
        <translation>文件须包含 &lt;Common&gt; 和 &lt;Fm&gt; 才能编辑。</translation>
    </message>
    <message>
        <source>The file has no %1 “%2”.</source>
        <translation>文件中没有%1“%2”。</translation>
    </message>
    <message>
        <source>A name has 1 to %1 characters.</source>
        <translation>名称的长度为 1 到 %1 个字符。</translation>
    </message>
    <message>
        <source>The file already has the %1 “%2”.</source>
        <translation>文件中已有%1“%2”。</translation>
    </message>
    <message>
        <source>The file needs an &lt;Sm&gt; there to hold multicast groups.</source>
        <translation>文件的该位置需要 &lt;Sm&gt; 来容纳组播组。</translation>
    </message>
    <message>
        <source>This manager derives its lane maps and arbitration from the vFabrics&apos; QoS settings.</source>
        <translation>此管理器根据各 vFabric 的 QoS 设置推导通道映射和仲裁。</translation>
    </message>
    <message>
        <source>opafm.xml has no definitions of the kind “%1”.</source>
        <translation>opafm.xml 没有“%1”类型的定义。</translation>
    </message>
    <message>
        <source>“%1” is still used, on these lines: %2.</source>
        <translation>“%1”仍在以下各行中使用：%2。</translation>
    </message>
    <message>
        <source>The file no longer has that slip.</source>
        <translation>文件中已没有该笔误。</translation>
    </message>
    <message>
        <source>%1 is generated, and its template %2 is not beside it. The next opafmconfigpp or “opafmvf commit” would undo an edit.</source>
        <translation>%1 是自动生成的，而其模板 %2 不在同一目录中。下次运行 opafmconfigpp 或“opafmvf commit”会撤销所做的编辑。</translation>
    </message>
    <message>
        <source>%1 is generated, but is not what %2 and its folders give now. The next opafmconfigpp or “opafmvf commit” would overwrite it. Edit those sources, and generate it again.</source>
        <translation>%1 是自动生成的，但与 %2 及其目录目前生成的结果不同。下次运行 opafmconfigpp 或“opafmvf commit”会将其覆盖。请编辑这些源文件，然后重新生成。</translation>
    </message>
    <message>
        <source>This edit spans several of the files that opafm.xml is generated from. Edit those by hand.</source>
        <translation>此编辑涉及用于生成 opafm.xml 的多个文件。请手动编辑这些文件。</translation>
    </message>
    <message>
        <source>%1 has no &lt;QOS&gt;1&lt;/QOS&gt;, so its QoS settings are ignored.</source>
        <translation>%1 没有 &lt;QOS&gt;1&lt;/QOS&gt;，因此其 QoS 设置会被忽略。</translation>
    </message>
    <message>
        <source>%1 has a multicast SL, which needs a service level to be set too.</source>
        <translation>%1 设置了组播 SL，因此还须设置服务级别。</translation>
    </message>
    <message>
        <source>%1 has high priority, so its bandwidth is ignored.</source>
        <translation>%1 为高优先级，因此其带宽设置会被忽略。</translation>
    </message>
    <message>
        <source>No enabled QoS group “%1” is defined above this line.</source>
        <translation>此行之前没有定义已启用的 QoS 组“%1”。</translation>
    </message>
    <message>
        <source>%1 names a QoS group, so it cannot have QoS settings of its own.</source>
        <translation>%1 指定了 QoS 组，因此不能有自己的 QoS 设置。</translation>
    </message>
    <message>
        <source>%1 names a QoS group, so it needs a P_Key.</source>
        <translation>%1 指定了 QoS 组，因此需要 P_Key。</translation>
    </message>
    <message>
        <source>%1 must name a QoS group, because the file enables one. The two QoS styles do not mix.</source>
        <translation>%1 必须指定 QoS 组，因为文件启用了 QoS 组。两种 QoS 写法不能混用。</translation>
    </message>
    <message>
        <source>%1 cannot have SL %2: %3 uses it with QoS settings of its own.</source>
        <translation>%1 不能使用 SL %2：%3 正以自己的 QoS 设置使用它。</translation>
    </message>
    <message>
        <source>With dor routing, %1 needs a multicast SL of its own.</source>
        <translation>使用 dor 路由时，%1 需要单独的组播 SL。</translation>
    </message>
    <message>
        <source>These QoS settings need %1 SLs, each on a lane of its own, and there are %2. The manager would stop at its next start.</source>
        <translation>这些 QoS 设置需要 %1 个 SL，且各占一条通道，但只有 %2 个。管理器下次启动时将会退出。</translation>
    </message>
    <message>
        <source>The bandwidths add up to %1%, and those without one need another %2%.</source>
        <translation>带宽合计 %1%，而未设置带宽的还需要 %2%。</translation>
    </message>
    <message>
        <source>The bandwidths add up to %1%.</source>
        <translation>带宽合计 %1%。</translation>
    </message>
    <message>
        <source>The manager fails when every vFabric has QoS and a bandwidth of its own. Leave one bandwidth unset.</source>
        <translation>当每个 vFabric 都有自己的 QoS 和带宽时，管理器会出错。请留一个不设置带宽。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; 需要 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>opa-fm 10.10 does not know &lt;%1&gt; here, and ignores it.</source>
        <translation>opa-fm 10.10 不识别此处的 &lt;%1&gt;，会将其忽略。</translation>
    </message>
    <message>
        <source>The manager ignores &lt;%1&gt;: the tag is spelled &lt;%2&gt;.</source>
        <translation>管理器会忽略 &lt;%1&gt;：该标签应写作 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>Write &lt;%1&gt;</source>
        <translation>改为 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>There are too many &lt;%1&gt; elements.</source>
        <translation>&lt;%1&gt; 元素过多。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; can appear only %2 times here.</source>
        <translation>&lt;%1&gt; 在此处最多只能出现 %2 次。</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>The spaces around “%1” are part of the name.</source>
        <translation>“%1”两侧的空格是名称的一部分。</translation>
    </message>
    <message>
        <source>Remove the spaces</source>
        <translation>删除空格</translation>
    </message>
    <message>
        <source>A P_Key is always hexadecimal: %1 means 0x%1.</source>
        <translation>P_Key 始终是十六进制：%1 表示 0x%1。</translation>
    </message>
    <message>
        <source>Write 0x%1</source>
        <translation>改为 0x%1</translation>
    </message>
    <message>
        <source>The manager cannot read the pattern “%1”, so it matches nothing.</source>
        <translation>管理器无法解析模式“%1”，因此它不匹配任何内容。</translation>
    </message>
    <message>
        <source>No %1 “%2” is defined above this line.</source>
        <translation>此行之前没有定义%1“%2”。</translation>
    </message>
    <message>
        <source>The manager cuts this name to “%1”.</source>
        <translation>管理器会将此名称截断为“%1”。</translation>
    </message>
    <message>
        <source>The %1 “%2” is ignored, as it has no &lt;Enable&gt;1&lt;/Enable&gt;.</source>
        <translation>%1“%2”没有 &lt;Enable&gt;1&lt;/Enable&gt;，因此会被忽略。</translation>
    </message>
    <message>
        <source>The manager takes at most %1 &lt;%2&gt; elements.</source>
        <translation>管理器最多接受 %1 个 &lt;%2&gt; 元素。</translation>
    </message>
    <message>
        <source>This %1 has no name.</source>
        <translation>此%1没有名称。</translation>
    </message>
    <message>
        <source>Line %1 already defines the %2 “%3”.</source>
        <translation>第 %1 行已定义%2“%3”。</translation>
    </message>
    <message>
        <source>The XML is malformed: %1</source>
        <translation>XML 格式有误：%1</translation>
    </message>
    <message>
        <source>Move the declaration to the top</source>
        <translation>将声明移到开头</translation>
    </message>
    <message>
        <source>This is no opafm.xml: its outer element is &lt;%1&gt;, not &lt;Config&gt;.</source>
        <translation>这不是 opafm.xml：其最外层元素是 &lt;%1&gt;，而不是 &lt;Config&gt;。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds stray text between its tags: “%2”.</source>
        <translation>&lt;%1&gt; 的标签之间有多余的文本：“%2”。</translation>
    </message>
    <message>
        <source>%1 and %2 share P_Key %3, and only one of them has security. Members of the other get full membership of both.</source>
        <translation>%1 和 %2 共用 P_Key %3，但只有一个启用了安全功能。另一个的成员将成为两者的完全成员。</translation>
    </message>
    <message>
        <source>%1 carries management traffic (%2), so its P_Key must be 0x7fff.</source>
        <translation>%1 承载管理流量（%2），因此其 P_Key 必须是 0x7fff。</translation>
    </message>
    <message>
        <source>%1 has P_Key 0x7fff, so it must carry the SA, PM or PA application.</source>
        <translation>%1 的 P_Key 是 0x7fff，因此必须承载 SA、PM 或 PA 应用。</translation>
    </message>
    <message>
        <source>%1 carries management traffic, so a group that selects All or AllMgmtAllowed must be a full member.</source>
        <translation>%1 承载管理流量，因此必须有一个选择 All 或 AllMgmtAllowed 的组作为完全成员。</translation>
    </message>
    <message>
        <source>%1 carries SA or PM traffic, so a group that selects All must be a member.</source>
        <translation>%1 承载 SA 或 PM 流量，因此必须有一个选择 All 的组作为成员。</translation>
    </message>
    <message>
        <source>%1 carries the %2 application, as another active vFabric does already.</source>
        <translation>%1 承载 %2 应用，但另一个活动的 vFabric 已在承载。</translation>
    </message>
    <message>
        <source>No active vFabric with P_Key 0x7fff carries this management traffic: %1.</source>
        <translation>没有 P_Key 为 0x7fff 的活动 vFabric 承载以下管理流量：%1。</translation>
    </message>
    <message>
        <source>This multicast group lists an MGID twice.</source>
        <translation>此组播组重复列出了某个 MGID。</translation>
    </message>
    <message>
        <source>No vFabric gets the IPoIB groups of this multicast group.</source>
        <translation>没有 vFabric 获得此组播组的 IPoIB 组。</translation>
    </message>
    <message>
        <source>This multicast group fits no vFabric. One must carry all its MGIDs, allow its MTU and rate, and agree with its name, P_Key and SL.</source>
        <translation>此组播组不适合任何 vFabric。须有一个 vFabric 承载其所有 MGID，允许其 MTU 和速率，并与其名称、P_Key 和 SL 一致。</translation>
    </message>
    <message>
        <source>This multicast group fits more than one vFabric: %1.</source>
        <translation>此组播组适合多个 vFabric：%1。</translation>
    </message>
    <message>
        <source>The multicast group %1 arises twice: for %2 and for %3.</source>
        <translation>组播组 %1 出现了两次：分别用于 %2 和 %3。</translation>
    </message>
    <message>
        <source>%1 needs a device group among its members.</source>
        <translation>%1 的成员中需要有设备组。</translation>
    </message>
    <message>
        <source>%1 needs an application.</source>
        <translation>%1 需要一个应用。</translation>
    </message>
    <message>
        <source>No application “%1” is defined.</source>
        <translation>未定义应用“%1”。</translation>
    </message>
    <message>
        <source>%1 has no security, so its limited members are full members.</source>
        <translation>%1 未启用安全功能，因此其受限成员实为完全成员。</translation>
    </message>
    <message>
        <source>The file has no &lt;Fm&gt; for the running manager, which is instance %1.</source>
        <translation>文件中没有与运行中的管理器（实例 %1）对应的 &lt;Fm&gt;。</translation>
    </message>
    <message>
        <source>For the manager %1: %2</source>
        <translation>对于管理器 %1：%2</translation>
    </message>
    <message>
        <source>Until it restarts, the manager ignores the whole file.</source>
        <translation>在重启之前，管理器会忽略整个文件。</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>security</source>
        <translation>安全功能</translation>
    </message>
    <message>
        <source>MTU limit</source>
        <translation>MTU 上限</translation>
    </message>
    <message>
        <source>rate limit</source>
        <translation>速率上限</translation>
    </message>
    <message>
        <source>QoS</source>
        <translation>QoS</translation>
    </message>
    <message>
        <source>applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>list of device groups</source>
        <translation>设备组列表</translation>
    </message>
    <message>
        <source>multicast groups</source>
        <translation>组播组</translation>
    </message>
    <message>
        <source>Adding %1 needs a restart, as the file uses no QoS groups.</source>
        <translation>添加 %1 需要重启，因为文件未使用 QoS 组。</translation>
    </message>
    <message>
        <source>Adding %1 needs a restart, as it has the management P_Key.</source>
        <translation>添加 %1 需要重启，因为它使用管理 P_Key。</translation>
    </message>
    <message>
        <source>Moving %1 needs a restart, as the file uses no QoS groups.</source>
        <translation>移动 %1 需要重启，因为文件未使用 QoS 组。</translation>
    </message>
    <message>
        <source>Changing these of %1 needs a restart: %2.</source>
        <translation>更改 %1 的以下设置需要重启：%2。</translation>
    </message>
    <message>
        <source>To do without one, put it on standby in this step and activate it in the next.</source>
        <translation>若要避免重启，请在这一步将其设为备用，在下一步再激活。</translation>
    </message>
    <message>
        <source>Removing %1 needs a restart, as the file uses no QoS groups. Putting it on standby does not.</source>
        <translation>移除 %1 需要重启，因为文件未使用 QoS 组。将其设为备用则不需要。</translation>
    </message>
    <message>
        <source>Adding, removing, renaming or moving a QoS group needs a restart.</source>
        <translation>添加、移除、重命名或移动 QoS 组需要重启。</translation>
    </message>
    <message>
        <source>Changing the QoS group %1, other than its bandwidth, needs a restart.</source>
        <translation>更改 QoS 组 %1 中带宽以外的设置需要重启。</translation>
    </message>
    <message>
        <source>Changing %1 needs a restart.</source>
        <translation>更改 %1 需要重启。</translation>
    </message>
    <message>
        <source>The manager still runs %1, which the file lacks.</source>
        <translation>管理器仍在运行 %1，但文件中没有它。</translation>
    </message>
    <message>
        <source>The manager runs %1 with another P_Key, SL, MTU or rate than the file gives it.</source>
        <translation>管理器运行 %1 所用的 P_Key、SL、MTU 或速率与文件不符。</translation>
    </message>
    <message>
        <source>%1 is active on the fabric, but not in the file.</source>
        <translation>%1 在网络中处于活动状态，但在文件中不是。</translation>
    </message>
    <message>
        <source>%1 is active in the file, but not on the fabric.</source>
        <translation>%1 在文件中处于活动状态，但在网络中不是。</translation>
    </message>
    <message>
        <source>%1 has %2% of the bandwidth, and the file gives it %3%.</source>
        <translation>%1 占 %2% 的带宽，而文件分配给它的是 %3%。</translation>
    </message>
    <message>
        <source>%1 no longer takes members by “%2”. Hosts that are absent now, or added later, will not join it that way.</source>
        <translation>%1 不再通过“%2”接纳成员。当前不在网或以后添加的主机将不会以这种方式加入。</translation>
    </message>
    <message>
        <source>”, “</source>
        <translation>”、“</translation>
    </message>
    <message>
        <source>%1 states no P_Key, and moves from %2 to %3.</source>
        <translation>%1 未指定 P_Key，将从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>%1 moves from SL %2 to SL %3.</source>
        <translation>%1 将从 SL %2 变为 SL %3。</translation>
    </message>
    <message>
        <source>The bandwidth of %1 goes from %2% to %3%.</source>
        <translation>%1 的带宽将从 %2% 变为 %3%。</translation>
    </message>
    <message>
        <source>What changes under &lt;Common&gt; applies to the manager %1 too, whose fabric this plan does not cover.</source>
        <translation>&lt;Common&gt; 下的更改也适用于管理器 %1，而本计划未涵盖它的网络。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Service level</source>
        <translation>服务级别</translation>
    </message>
    <message>
        <source>The lowest free one</source>
        <translation>最小的空闲值</translation>
    </message>
    <message>
        <source>Multicast SL</source>
        <translation>组播 SL</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Needs a service level to be set.</source>
        <translation>需要设置服务级别。</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>A share of the rest</source>
        <translation>分享剩余带宽</translation>
    </message>
    <message>
        <source>The least that it gets of a saturated link.</source>
        <translation>链路满载时至少可得到的份额。</translation>
    </message>
    <message>
        <source>High priority</source>
        <translation>高优先级</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Goes before all other traffic, and has no bandwidth share.</source>
        <translation>优先于其他所有流量，且没有带宽份额。</translation>
    </message>
    <message>
        <source>Preemption rank</source>
        <translation>抢占等级</translation>
    </message>
    <message>
        <source>Default (0)</source>
        <translation>默认（0）</translation>
    </message>
    <message>
        <source>Interrupts packets of a lower rank.</source>
        <translation>可打断等级更低的数据包。</translation>
    </message>
    <message>
        <source>No flow control</source>
        <translation>禁用流控</translation>
    </message>
    <message>
        <source>Packets are dropped where they would wait.</source>
        <translation>本应等待的数据包会被丢弃。</translation>
    </message>
    <message>
        <source>Lifetime multiplier</source>
        <translation>生存期倍数</translation>
    </message>
    <message>
        <source>Default (1)</source>
        <translation>默认（1）</translation>
    </message>
    <message>
        <source>Of a packet; rounded up to a power of two.</source>
        <translation>用于数据包；向上取整为 2 的幂。</translation>
    </message>
    <message>
        <source>Head-of-queue life</source>
        <translation>队首生存期</translation>
    </message>
    <message>
        <source>The manager&apos;s</source>
        <translation>同管理器</translation>
    </message>
    <message>
        <source>How long a packet may block a switch&apos;s queue.</source>
        <translation>数据包可阻塞交换机队列的时长。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>First and last, joined by “-”.</source>
        <translation>首尾两个值，用“-”连接。</translation>
    </message>
    <message>
        <source>Value and mask, joined by “*”.</source>
        <translation>值和掩码，用“*”连接。</translation>
    </message>
    <message>
        <source>Two halves, such as 0xff12401b80020000:0x1.</source>
        <translation>分为两半，如 0xff12401b80020000:0x1。</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Service IDs</source>
        <translation>服务 ID</translation>
    </message>
    <message>
        <source>Service ID ranges</source>
        <translation>服务 ID 范围</translation>
    </message>
    <message>
        <source>Masked service IDs</source>
        <translation>带掩码的服务 ID</translation>
    </message>
    <message>
        <source>MGIDs</source>
        <translation>MGID</translation>
    </message>
    <message>
        <source>MGID ranges</source>
        <translation>MGID 范围</translation>
    </message>
    <message>
        <source>Masked MGIDs</source>
        <translation>带掩码的 MGID</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Selects</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>“Unmatched” is what no vFabric lists.</source>
        <translation>“Unmatched”指未被任何 vFabric 列出的内容。</translation>
    </message>
    <message>
        <source>Device groups</source>
        <translation>设备组</translation>
    </message>
    <message>
        <source>device group</source>
        <translation>设备组</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Whole node descriptions, with *, ? and ranges: “gpu[001-128] hfi1_0”.</source>
        <translation>完整的节点描述，可使用 *、? 和范围：“gpu[001-128] hfi1_0”。</translation>
    </message>
    <message>
        <source>Port GUIDs</source>
        <translation>端口 GUID</translation>
    </message>
    <message>
        <source>Node GUIDs</source>
        <translation>节点 GUID</translation>
    </message>
    <message>
        <source>System GUIDs</source>
        <translation>系统 GUID</translation>
    </message>
    <message>
        <source>Node types</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>FI is a host&apos;s adapter, SW a switch.</source>
        <translation>FI 是主机的网卡，SW 是交换机。</translation>
    </message>
    <message>
        <source>QoS groups</source>
        <translation>QoS 组</translation>
    </message>
    <message>
        <source>QoS group</source>
        <translation>QoS 组</translation>
    </message>
    <message>
        <source>Virtual fabrics</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全功能</translation>
    </message>
    <message>
        <source>Switches enforce its key. Without this, limited members are full members.</source>
        <translation>交换机强制检查其 P_Key。不开启时，受限成员即为完全成员。</translation>
    </message>
    <message>
        <source>Full members</source>
        <translation>完全成员</translation>
    </message>
    <message>
        <source>Device groups.</source>
        <translation>设备组。</translation>
    </message>
    <message>
        <source>Limited members</source>
        <translation>受限成员</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>速率上限</translation>
    </message>
    <message>
        <source>Own QoS</source>
        <translation>独立 QoS</translation>
    </message>
    <message>
        <source>The settings below count only with this.</source>
        <translation>开启此项后，下面的设置才有效。</translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation>组播组</translation>
    </message>
    <message>
        <source>multicast group</source>
        <translation>组播组</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Any that fits</source>
        <translation>任何适合的</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>With none, each vFabric that fits gets the IPoIB groups.</source>
        <translation>不填时，每个适合的 vFabric 都会获得 IPoIB 组。</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Default (2048 bytes)</source>
        <translation>默认（2048 字节）</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Default (25 Gb/s)</source>
        <translation>默认（25 Gb/s）</translation>
    </message>
    <message>
        <source>The vFabric&apos;s</source>
        <translation>同 vFabric</translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation>Q_Key</translation>
    </message>
    <message>
        <source>Flow label</source>
        <translation>流标签</translation>
    </message>
    <message>
        <source>Traffic class</source>
        <translation>流量类别</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is “%2”, but takes %3.</source>
        <translation>&lt;%1&gt; 的值是“%2”，但应为：%3。</translation>
    </message>
    <message>
        <source>a hexadecimal number from 0x0001 to 0x7fff</source>
        <translation>0x0001 到 0x7fff 的十六进制数</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 或 1</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 的数字</translation>
    </message>
    <message>
        <source>a number of up to 32 bits</source>
        <translation>不超过 32 位的数字</translation>
    </message>
    <message>
        <source>a share from %1% to %2%</source>
        <translation>%1% 到 %2% 的份额</translation>
    </message>
    <message>
        <source>2048, 4096, 8192, 10240 or Unlimited</source>
        <translation>2048、4096、8192、10240 或 Unlimited</translation>
    </message>
    <message>
        <source>12.5g, 25g, 37.5g, 50g, 75g, 100g or Unlimited</source>
        <translation>12.5g、25g、37.5g、50g、75g、100g 或 Unlimited</translation>
    </message>
    <message>
        <source>a time such as 8ms</source>
        <translation>时间，如 8ms</translation>
    </message>
    <message>
        <source>1 to 64 characters</source>
        <translation>1 到 64 个字符</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a hexadecimal GUID without colons</source>
        <translation>不带冒号的十六进制 GUID</translation>
    </message>
    <message>
        <source>hexadecimal service IDs, such as 0x1, 0x1-0xf for a range or 0x10*0xf0 with a mask</source>
        <translation>十六进制服务 ID，如 0x1、表示范围的 0x1-0xf 或带掩码的 0x10*0xf0</translation>
    </message>
    <message>
        <source>MGIDs in two halves, such as 0xff12401b80020000:0x1</source>
        <translation>分为两半的 MGID，如 0xff12401b80020000:0x1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>A standby vFabric is checked and keeps its P_Key, but no port gets it.</source>
        <translation>备用的 vFabric 会接受检查并保留其 P_Key，但不会下发给任何端口。</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Defined for</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Under &lt;Common&gt;, or under this manager&apos;s &lt;Fm&gt;.</source>
        <translation>位于 &lt;Common&gt; 下，或位于此管理器的 &lt;Fm&gt; 下。</translation>
    </message>
    <message>
        <source>Every manager of this file</source>
        <translation>此文件中的所有管理器</translation>
    </message>
    <message>
        <source>This fabric&apos;s manager</source>
        <translation>此网络的管理器</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Response SL</source>
        <translation>响应 SL</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Packet lifetime</source>
        <translation>数据包生存期</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Flow control</source>
        <translation>流控</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QosFile</name>
    <message>
        <source>A port-groups section needs a port-group.</source>
        <translation>port-groups 节中需要有 port-group。</translation>
    </message>
    <message>
        <source>the start of a section</source>
        <translation>节的开头</translation>
    </message>
    <message>
        <source>A comment on the last line needs a line feed after it.</source>
        <translation>最后一行的注释之后需要换行符。</translation>
    </message>
    <message>
        <source>Add the line feed</source>
        <translation>添加换行符</translation>
    </message>
    <message>
        <source>Expected %1 but found %2.</source>
        <translation>应为 %1，实际却是 %2。</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>文件结尾</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 被指定了两次。</translation>
    </message>
    <message>
        <source>The block that starts here has no %1.</source>
        <translation>从此处开始的块缺少 %1。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>%1 is not from %2 to %3.</source>
        <translation>%1 不在 %2 到 %3 的范围内。</translation>
    </message>
    <message>
        <source>OpenSM counts through a range of GUIDs one by one, and would hang on this one.</source>
        <translation>OpenSM 会逐个遍历 GUID 范围，此范围会使它挂起。</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>This text is too long for OpenSM.</source>
        <translation>此文本对 OpenSM 来说过长。</translation>
    </message>
    <message>
        <source>%1 is no port name, such as “host/P1”.</source>
        <translation>%1 不是“host/P1”这样的端口名称。</translation>
    </message>
    <message>
        <source>CA, SWITCH, ROUTER, SELF or ALL</source>
        <translation>CA、SWITCH、ROUTER、SELF 或 ALL</translation>
    </message>
    <message>
        <source>There is no SL above 15, so this level gives no paths.</source>
        <translation>没有大于 15 的 SL，因此该级别不提供任何路径。</translation>
    </message>
    <message>
        <source>a rule such as “default : 0”</source>
        <translation>“default : 0”这样的规则</translation>
    </message>
    <message>
        <source>OpenSM checks a qos-setup section but never uses it. Lanes are set in opensm.conf.</source>
        <translation>OpenSM 会检查 qos-setup 节，但从不使用它。通道在 opensm.conf 中设置。</translation>
    </message>
    <message>
        <source>There is no %1 named %2.</source>
        <translation>没有名为 %2 的 %1。</translation>
    </message>
    <message>
        <source>There is no default level: neither “default” in qos-ulps nor a qos-level of that name.</source>
        <translation>没有默认级别：qos-ulps 中没有“default”，也没有同名的 qos-level。</translation>
    </message>
    <message>
        <source>Add a default of SL 0</source>
        <translation>添加默认值 SL 0</translation>
    </message>
</context>
<context>
    <name>Reachability</name>
    <message>
        <source>%1 can now talk to each other.</source>
        <translation>%1 变为可以相互通信。</translation>
    </message>
    <message>
        <source>%1 can no longer talk to each other.</source>
        <translation>%1 不再能相互通信。</translation>
    </message>
    <message>
        <source>%1 can now talk to %2.</source>
        <translation>%1 变为可以与 %2 通信。</translation>
    </message>
    <message>
        <source>%1 can no longer talk to %2.</source>
        <translation>%1 不再能与 %2 通信。</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>%1 The rules in force are unchanged.</source>
        <translation>%1 当前生效的规则不变。</translation>
    </message>
    <message>
        <source>Rule %1 of %2 is not in force: %3</source>
        <translation>%2 中的第 %1 条规则未生效：%3</translation>
    </message>
    <message>
        <source>The rules are saved.</source>
        <translation>规则已保存。</translation>
    </message>
    <message>
        <source>Lab: %1</source>
        <translation>实验环境：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1
and %Ln more</source>
        <translation>
            <numerusform>%1
另有 %Ln 条</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use the history %1: %2. New notices are kept in memory, and written once that works.</source>
        <translation>无法使用历史记录 %1：%2。新通知暂存在内存中，恢复后再写入。</translation>
    </message>
    <message>
        <source>The history was damaged (%1). It is kept as %2, and a new one has begun.</source>
        <translation>历史记录已损坏（%1）。已将其保留为 %2，并开始新的记录。</translation>
    </message>
    <message>
        <source>Gap: nothing was recorded from %1 until here</source>
        <translation>记录中断：从 %1 到此处没有任何记录</translation>
    </message>
    <message>
        <source>Cannot save the acknowledgement “%1”: %2.</source>
        <translation>无法保存确认“%1”：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln notice(s) in %1.</source>
        <translation>
            <numerusform>已将 %Ln 条通知保存到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>the history failed</source>
        <translation>历史记录出错</translation>
    </message>
</context>
<context>
    <name>Rehearsing</name>
    <message>
        <source>There is no partitions file, so OpenSM has opened the fabric.</source>
        <translation>没有分区文件，因此 OpenSM 已将网络设为全开放。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Starting OpenSM with the present files on a copy of the fabric</source>
        <translation>正在网络的副本上用当前文件启动 OpenSM</translation>
    </message>
    <message>
        <source>Reading the lab&apos;s ports and groups</source>
        <translation>正在读取实验环境的端口和组播组</translation>
    </message>
    <message>
        <source>Restarting the lab&apos;s OpenSM with the new files</source>
        <translation>正在用新文件重启实验环境的 OpenSM</translation>
    </message>
    <message>
        <source>Reloading the lab&apos;s OpenSM with the new files</source>
        <translation>正在用新文件重新加载实验环境的 OpenSM</translation>
    </message>
    <message>
        <source>Comparing the lab with the plan</source>
        <translation>正在比较实验环境与计划</translation>
    </message>
    <message>
        <source>Only an InfiniBand fabric can be rehearsed: the lab cannot copy an Omni-Path topology.</source>
        <translation>只有 InfiniBand 网络可以演练：实验环境无法复制 Omni-Path 拓扑。</translation>
    </message>
    <message numerus="yes">
        <source>The lab&apos;s OpenSM did not finish within %n minute(s).</source>
        <translation>
            <numerusform>实验环境的 OpenSM 未能在 %n 分钟内完成。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RemoteAgent</name>
    <message>
        <source>%1 cannot be run on %2. Install the package heddle-agent %3 there, or build it from Heddle&apos;s source, and name its path in the profile if it is not on the PATH.</source>
        <translation>无法在 %2 上运行 %1。请在该主机上安装软件包 heddle-agent %3，或从 Heddle 的源代码构建；若它不在 PATH 中，请在连接配置中指定其路径。</translation>
    </message>
    <message>
        <source>The heddle-agent on %1 is from another release. Install heddle-agent %2 there.</source>
        <translation>%1 上的 heddle-agent 属于其他版本。请在该主机上安装 heddle-agent %2。</translation>
    </message>
    <message>
        <source>Your user on %1 may not open %2. Turn sudo on in the profile, or have a udev rule give your group access there.</source>
        <translation>您在 %1 上的用户无权打开 %2。请在连接配置中开启 sudo，或在该主机上用 udev 规则授予您所在用户组访问权限。</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>在 %1 上：%2</translation>
    </message>
</context>
<context>
    <name>Revert</name>
    <message>
        <source>%1 has been edited since, and this change cannot be taken out of it alone. Restore the version before it, which takes the later edits back too, or edit the text.</source>
        <translation>%1 此后又被编辑过，无法单独撤销此变更。请恢复到它之前的版本（之后的编辑也会一并撤销），或直接编辑文本。</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>vFabric</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation>LID %1</translation>
    </message>
    <message>
        <source>multicast group</source>
        <translation>组播组</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>The manager on %1 is not one of this fabric&apos;s.</source>
        <translation>%1 上的管理器不属于此网络。</translation>
    </message>
    <message>
        <source>%1 runs no manager, and has no %2.</source>
        <translation>%1 上没有运行管理器，也没有 %2。</translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message numerus="yes">
        <source>Only %n byte(s) of private data fit.</source>
        <translation>
            <numerusform>私有数据最多只能容纳 %n 字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>Linux overwrites the first byte of private data. Begin with 00 00.</source>
        <translation>Linux 会覆盖私有数据的第一个字节。请以 00 00 开头。</translation>
    </message>
    <message>
        <source>With an IP address, Linux takes only IDs of the form udp:PORT (0x0111xxxx).</source>
        <translation>使用 IP 地址时，Linux 只接受 udp:PORT（0x0111xxxx）形式的 ID。</translation>
    </message>
    <message>
        <source>Linux serves only udp:PORT, ib:PORT and tcp:PORT (0x0111xxxx, 0x013fxxxx and 0x0106xxxx).</source>
        <translation>Linux 只能为 udp:PORT、ib:PORT 和 tcp:PORT（0x0111xxxx、0x013fxxxx 和 0x0106xxxx）提供服务。</translation>
    </message>
    <message>
        <source>For port 0 Linux would serve some other ID. Choose a port from 1 to 65535.</source>
        <translation>端口为 0 时，Linux 会改用其他 ID 提供服务。请选择 1 到 65535 的端口。</translation>
    </message>
    <message>
        <source>A service&apos;s QPN lies between 2 and 0xfffffe.</source>
        <translation>服务的 QPN 须在 2 到 0xfffffe 之间。</translation>
    </message>
    <message>
        <source>Linux would send 0x01234567 in place of Q_Key 0.</source>
        <translation>Linux 会发送 0x01234567 来代替 Q_Key 0。</translation>
    </message>
    <message>
        <source>On an IP address, Linux answers only with Q_Key 0x01234567.</source>
        <translation>在 IP 地址上，Linux 只以 Q_Key 0x01234567 应答。</translation>
    </message>
    <message>
        <source>The timeout lies between 1 ms and 60 s.</source>
        <translation>超时须在 1 ms 到 60 s 之间。</translation>
    </message>
    <message>
        <source>The local port does not hold P_Key %1.</source>
        <translation>本地端口未持有 P_Key %1。</translation>
    </message>
    <message>
        <source>This service ID is registered already.</source>
        <translation>此服务 ID 已注册。</translation>
    </message>
    <message>
        <source>Ports below 1024 need root or CAP_NET_BIND_SERVICE.</source>
        <translation>低于 1024 的端口需要 root 或 CAP_NET_BIND_SERVICE。</translation>
    </message>
    <message>
        <source>The kernel&apos;s connection manager cannot be opened (%1). It needs the modules rdma_ucm and ib_uverbs, and the package ibverbs-providers.</source>
        <translation>无法打开内核的连接管理器（%1）。它需要模块 rdma_ucm 和 ib_uverbs，以及软件包 ibverbs-providers。</translation>
    </message>
    <message>
        <source>No RDMA interface has or reaches that IP address (%1). IP needs IPoIB at both ends.</source>
        <translation>没有 RDMA 接口拥有或能到达该 IP 地址（%1）。使用 IP 需要两端都有 IPoIB。</translation>
    </message>
    <message>
        <source>The kernel found no path to the target (%1).</source>
        <translation>内核未找到通往目标的路径（%1）。</translation>
    </message>
    <message>
        <source>The lab&apos;s hosts have no IP addresses. Use a name, GUID, LID or GID.</source>
        <translation>实验环境的主机没有 IP 地址。请使用名称、GUID、LID 或 GID。</translation>
    </message>
    <message>
        <source>In the lab one program on each host may use SIDR, and this host has one.</source>
        <translation>在实验环境中，每台主机只能有一个程序使用 SIDR，而此主机上已有一个。</translation>
    </message>
    <message>
        <source>The adapter was removed.</source>
        <translation>网卡已被移除。</translation>
    </message>
    <message>
        <source>The kernel&apos;s connection manager refused: %1.</source>
        <translation>内核的连接管理器已拒绝：%1。</translation>
    </message>
    <message>
        <source>A port is a number up to 65535.</source>
        <translation>端口是不超过 65535 的数字。</translation>
    </message>
    <message>
        <source>A service ID has up to 16 hex digits, as 0x01111234, or is a port, as udp:4660.</source>
        <translation>服务 ID 最多为 16 位十六进制数字（如 0x01111234），或是一个端口（如 udp:4660）。</translation>
    </message>
    <message>
        <source>Hex data has two digits for each byte, as 00 00 c0 fe.</source>
        <translation>十六进制数据的每个字节为两位数字，如 00 00 c0 fe。</translation>
    </message>
    <message>
        <source>An IP address takes the P_Key of its IPoIB interface, so none can be chosen.</source>
        <translation>IP 地址使用其 IPoIB 接口的 P_Key，因此不能另选。</translation>
    </message>
    <message>
        <source>Linux withholds the QPN of an answer with Q_Key 0.</source>
        <translation>对于 Q_Key 为 0 的应答，Linux 不提供其 QPN。</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1, LID %2</source>
        <translation>%1，LID %2</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>%1 declined. Linux reads private data that begins so as an IP header, and declines by itself when the addresses are wrong.</source>
        <translation>%1 已拒绝。Linux 会将这样开头的私有数据当作 IP 头，地址不对时会自行拒绝。</translation>
    </message>
    <message>
        <source>%1 is reachable, but nothing there serves this ID.</source>
        <translation>%1 可达，但其上没有程序为此 ID 提供服务。</translation>
    </message>
    <message>
        <source>The service on %1 declined.</source>
        <translation>%1 上的服务已拒绝。</translation>
    </message>
    <message>
        <source>The service on %1 declined. One that listens on an IP address must be asked by that address.</source>
        <translation>%1 上的服务已拒绝。监听 IP 地址的服务必须通过该地址查询。</translation>
    </message>
    <message>
        <source>The service on %1 has no QP to offer.</source>
        <translation>%1 上的服务没有可提供的 QP。</translation>
    </message>
    <message>
        <source>%1 says that the service is elsewhere.</source>
        <translation>%1 表示该服务在别处。</translation>
    </message>
    <message>
        <source>%1 speaks another version of the protocol.</source>
        <translation>%1 使用其他版本的协议。</translation>
    </message>
    <message>
        <source>%1 replied with a status that the specification does not define.</source>
        <translation>%1 应答了规范中未定义的状态。</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已暂留</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>rejected: queue full</source>
        <translation>已拒绝：队列已满</translation>
    </message>
    <message>
        <source>QPN valid</source>
        <translation>QPN 有效</translation>
    </message>
    <message>
        <source>service ID not supported</source>
        <translation>不支持该服务 ID</translation>
    </message>
    <message>
        <source>rejected by the service</source>
        <translation>被服务拒绝</translation>
    </message>
    <message>
        <source>no QP available</source>
        <translation>没有可用的 QP</translation>
    </message>
    <message>
        <source>redirected</source>
        <translation>已重定向</translation>
    </message>
    <message>
        <source>class version not supported</source>
        <translation>不支持该类版本</translation>
    </message>
    <message>
        <source>unknown status</source>
        <translation>未知状态</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>waiting…</source>
        <translation>等待中…</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已应答</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>正在等待 %1。</translation>
    </message>
    <message>
        <source>No reply from %1 in %2. Its connection manager is not running, the service is holding the request, or packets are lost on the way.</source>
        <translation>%1 在 %2 内没有应答。其连接管理器未运行，或服务暂留了该请求，或数据包在途中丢失。</translation>
    </message>
    <message>
        <source>%1 serves %2.</source>
        <translation>%1 提供服务 %2。</translation>
    </message>
    <message>
        <source>none in %1</source>
        <translation>%1 内无应答</translation>
    </message>
    <message>
        <source>QPN %1, Q_Key %2</source>
        <translation>QPN %1，Q_Key %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>应答</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往返时间</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>registering…</source>
        <translation>正在注册…</translation>
    </message>
    <message>
        <source>holding</source>
        <translation>暂留请求</translation>
    </message>
    <message>
        <source>answering</source>
        <translation>自动应答</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>QPN</source>
        <translation>QPN</translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation>Q_Key</translation>
    </message>
    <message>
        <source>Private data</source>
        <translation>私有数据</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂留</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation>LID %1</translation>
    </message>
    <message>
        <source>Linux does not tell a service who is asking.</source>
        <translation>Linux 不会告知服务是谁在查询。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation>服务 ID</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>SIDR query</source>
        <translation>SIDR 查询</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Data sent</source>
        <translation>发送的数据</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
</context>
<context>
    <name>ServicesPage</name>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>提供服务</translation>
    </message>
    <message>
        <source>Serve (%1 held)</source>
        <translation>提供服务（暂留 %1 个）</translation>
    </message>
    <message>
        <source>A file has no services. Open a port or the lab to query or serve one.</source>
        <translation>文件不含服务。请打开端口或实验环境以查询或提供服务。</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
</context>
<context>
    <name>SlUse</name>
    <message>
        <source>multicast</source>
        <translation>组播</translation>
    </message>
    <message>
        <source>QoS rule</source>
        <translation>QoS 规则</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
</context>
<context>
    <name>SnapshotFile</name>
    <message>
        <source>Unpacked, it is over the limit of %1 MB.</source>
        <translation>解压后超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Line %1: the file is cut short here. Copy or save it again.</source>
        <translation>第 %1 行：文件在此处被截断。请重新复制或保存。</translation>
    </message>
    <message>
        <source>Line %1: the packed data is damaged, here or above. Copy or save it again.</source>
        <translation>第 %1 行：此处或之前的压缩数据已损坏。请重新复制或保存。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was not written, as it would be over the limit of %2 MB or %3 lines.</source>
        <translation>未写入 %1，因为它会超过 %2 MB 或 %3 行的上限。</translation>
    </message>
    <message>
        <source>It is over the limit of %L1 lines.</source>
        <translation>超过了 %L1 行的上限。</translation>
    </message>
    <message>
        <source>the file is cut short here. Copy or save it again.</source>
        <translation>文件在此处被截断。请重新复制或保存。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>“%1”不能是“%2”。</translation>
    </message>
    <message>
        <source>“%1” does not belong here, or is repeated.</source>
        <translation>“%1”不应出现在此处，或出现了重复。</translation>
    </message>
    <message>
        <source>the version of the format is missing.</source>
        <translation>缺少格式版本。</translation>
    </message>
    <message>
        <source>a newer Heddle saved this snapshot, in version %1 of the format. This one reads up to version %2.</source>
        <translation>此快照由更新版本的 Heddle 保存，格式版本为 %1。当前程序最高可读取版本 %2。</translation>
    </message>
    <message>
        <source>a snapshot has no line that starts with “%1”.</source>
        <translation>快照中不应有以“%1”开头的行。</translation>
    </message>
    <message>
        <source>this line is out of place, or a “%1” line is missing above it.</source>
        <translation>此行位置不对，或其上方缺少“%1”行。</translation>
    </message>
    <message>
        <source>no line above describes %1 port %2.</source>
        <translation>上文没有描述 %1 端口 %2 的行。</translation>
    </message>
    <message>
        <source>the node above has no ports.</source>
        <translation>上面的节点没有端口。</translation>
    </message>
    <message>
        <source>this node is repeated, or out of the order of GUIDs.</source>
        <translation>此节点重复，或未按 GUID 排序。</translation>
    </message>
    <message>
        <source>the other end of this cable is missing, or has another cable.</source>
        <translation>此线缆的另一端缺失，或接有另一根线缆。</translation>
    </message>
    <message>
        <source>this port is repeated, or no line above describes it.</source>
        <translation>此端口重复，或上文没有描述它的行。</translation>
    </message>
    <message>
        <source>this group is repeated, or out of the order of MGIDs.</source>
        <translation>此组重复，或未按 MGID 排序。</translation>
    </message>
    <message>
        <source>this policy file is too large.</source>
        <translation>此策略文件过大。</translation>
    </message>
    <message>
        <source>“scBySl” and “vlBySc” belong to each table of Omni-Path, and to no other.</source>
        <translation>Omni-Path 的每个表都须有“scBySl”和“vlBySc”，其他表则不能有。</translation>
    </message>
    <message>
        <source>an input has a second map.</source>
        <translation>某个入端口有第二份映射。</translation>
    </message>
    <message>
        <source>a port has a second lane table.</source>
        <translation>某个端口有第二份通道表。</translation>
    </message>
    <message>
        <source>no line above describes a switch %1.</source>
        <translation>上文没有描述交换机 %1 的行。</translation>
    </message>
    <message>
        <source>this entry is repeated.</source>
        <translation>此条目重复。</translation>
    </message>
    <message>
        <source>this port is repeated, or out of order.</source>
        <translation>此端口重复，或顺序不对。</translation>
    </message>
    <message>
        <source>the snapshot was saved with %1 lines and has %2, so some were lost or added.</source>
        <translation>快照保存时有 %1 行，现在有 %2 行，说明有行丢失或被添加。</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>Nothing of the fabric has been read.</source>
        <translation>尚未读取网络的任何信息。</translation>
    </message>
    <message>
        <source>The fabric cannot be reached, so it holds what was last known, and no tables.</source>
        <translation>无法连接网络，因此其中只有最后已知的状态，不含各类表。</translation>
    </message>
    <message>
        <source>The SA did not list the groups.</source>
        <translation>SA 未列出组播组。</translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) gave no lane tables.</source>
        <translation>
            <numerusform>有 %n 个端口未返回通道表。</numerusform>
        </translation>
    </message>
    <message>
        <source>The fabric cannot be reached, so how it is now is unknown.</source>
        <translation>无法连接网络，因此其当前状态未知。</translation>
    </message>
</context>
<context>
    <name>SourceBox</name>
    <message>
        <source>Read from</source>
        <translation>读取自</translation>
    </message>
    <message>
        <source>Port only</source>
        <translation>仅端口</translation>
    </message>
    <message>
        <source>SA only</source>
        <translation>仅 SA</translation>
    </message>
</context>
<context>
    <name>Ssh</name>
    <message>
        <source>Name the host to connect to.</source>
        <translation>请指定要连接的主机。</translation>
    </message>
    <message>
        <source>“%1” is not a host name. Give NAME or USER@NAME, and put ports and jump hosts in ~/.ssh/config.</source>
        <translation>“%1”不是主机名。请使用 NAME 或 USER@NAME 的形式，端口和跳板机请写在 ~/.ssh/config 中。</translation>
    </message>
    <message>
        <source>ssh cannot be started. Install the package openssh-client.</source>
        <translation>无法启动 ssh。请安装软件包 openssh-client。</translation>
    </message>
    <message>
        <source>The host key of %1 has changed. Run “ssh %1” to see ssh&apos;s warning.</source>
        <translation>%1 的主机密钥已改变。请运行“ssh %1”查看 ssh 的警告。</translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet. Run “ssh %1” once, and check the key.</source>
        <translation>%1 的主机密钥尚属未知。请先运行一次“ssh %1”，并核对密钥。</translation>
    </message>
    <message>
        <source>%1 refuses the login. Heddle types no passwords: add your key to ssh-agent, or keep a ControlMaster connection open, so that “ssh %1” asks nothing.</source>
        <translation>%1 拒绝登录。Heddle 不会输入密码：请将您的密钥添加到 ssh-agent，或保持一个 ControlMaster 连接，使“ssh %1”不再有任何询问。</translation>
    </message>
    <message>
        <source>sudo does not work on %1 without a password. It says: %2</source>
        <translation>在 %1 上无法免密使用 sudo。其提示为：%2</translation>
    </message>
    <message>
        <source>The connection to %1 is lost.</source>
        <translation>与 %1 的连接已断开。</translation>
    </message>
    <message>
        <source>No connection to %1. ssh says: %2</source>
        <translation>无法连接到 %1。ssh 提示：%2</translation>
    </message>
</context>
<context>
    <name>SshHost</name>
    <message>
        <source>%1 is larger than the limit of 64 MB.</source>
        <translation>%1 超过了 64 MB 的上限。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2.</source>
        <translation>无法运行 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 在读取之后已被修改。</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 是只读的。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>Only the owner of %1, or root, can replace it and keep its owner.</source>
        <translation>只有 %1 的属主或 root 才能在替换它时保留其属主。</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>无法在 %1 中写入：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>The manager, process %1, is no longer running.</source>
        <translation>管理器（进程 %1）已不在运行。</translation>
    </message>
    <message>
        <source>Cannot signal the manager, process %1: %2.</source>
        <translation>无法向管理器（进程 %1）发送信号：%2。</translation>
    </message>
</context>
<context>
    <name>Standby</name>
    <message>
        <source>The standby on %1 reads no file like %2.</source>
        <translation>%1 上的备用管理器不读取 %2 这样的文件。</translation>
    </message>
    <message>
        <source>%1 on the standby %2 differs from the master&apos;s in the lines that change. Make those lines alike first.</source>
        <translation>备用管理器 %2 上的 %1 在要更改的行上与主管理器的不同。请先使这些行一致。</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>A rule has the unknown key “%1”.</source>
        <translation>某条规则含有未知的键“%1”。</translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation>“%1”应为带引号的文本。</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>“%1”应为 true 或 false。</translation>
    </message>
    <message>
        <source>A rule is an object whose “severity” is info, warning or error.</source>
        <translation>规则应为对象，其“severity”为 info、warning 或 error。</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>A newer Heddle wrote these rules.</source>
        <translation>这些规则由更新版本的 Heddle 写入。</translation>
    </message>
    <message>
        <source>The file needs “version”: 1 and a list named “rules”.</source>
        <translation>文件需要“version”: 1 和名为“rules”的列表。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>The node on %1 has the GUID %2, which %3 has too.</source>
        <translation>%1 上的节点的 GUID 为 %2，与 %3 相同。</translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation>%1 端口 %2</translation>
    </message>
    <message>
        <source>This port may not send subnet management packets, so only the SA&apos;s view is shown.</source>
        <translation>本端口无权发送子网管理报文，因此只显示 SA 提供的信息。</translation>
    </message>
    <message>
        <source>The ports that were tried did not answer, so the others were left alone. A missing or wrong M_Key is one possible cause.</source>
        <translation>已尝试的端口没有响应，因此未再查询其他端口。可能的原因之一是 M_Key 缺失或错误。</translation>
    </message>
    <message>
        <source>The node on %1</source>
        <translation>%1 上的节点</translation>
    </message>
    <message>
        <source>%1 does not answer. It may be starting, hung or protected by an M_Key.</source>
        <translation>%1 没有响应。它可能正在启动、已挂起或受 M_Key 保护。</translation>
    </message>
    <message>
        <source>%1 gives answers that make no sense.</source>
        <translation>%1 的应答无效。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>info</source>
        <translation>信息</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Only the manager&apos;s files or a broadcast group that this port may see can tell.</source>
        <translation>只有管理器的文件或本端口可见的广播组才能说明。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>aggregation node</source>
        <translation>聚合节点</translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation>节点 GUID</translation>
    </message>
    <message>
        <source>LID</source>
        <translation>LID</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>No file that Heddle has read names this P_Key.</source>
        <translation>Heddle 读取过的文件均未命名此 P_Key。</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>The SA shows a partition&apos;s groups only to its members.</source>
        <translation>SA 只向分区的成员显示该分区的组播组。</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>成员身份</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation>端口 GUID</translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation>对端</translation>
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
        <translation>
            <numerusform>%n 个端口的 P_Key 无法读取，因此成员可能不全：%1。它们无响应，或因本端口缺少 M_Key 或完全成员身份而不允许访问。</numerusform>
        </translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Total rate</source>
        <translation>总速率</translation>
    </message>
</context>
<context>
    <name>Topology</name>
    <message>
        <source>%1 port %2</source>
        <translation>%1 端口 %2</translation>
    </message>
</context>
<context>
    <name>TopologyPage</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Map of the fabric</source>
        <translation>网络拓扑图</translation>
    </message>
    <message>
        <source>Reading the topology…</source>
        <translation>正在读取拓扑…</translation>
    </message>
    <message>
        <source>Path From Here</source>
        <translation>以此为路径起点</translation>
    </message>
    <message>
        <source>Path To Here</source>
        <translation>以此为路径终点</translation>
    </message>
    <message>
        <source>No node could be read. Refresh to try again.</source>
        <translation>未能读取任何节点。请刷新重试。</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>%1. Choose a switch to see its cables.</source>
        <translation>%1。选择一台交换机以查看其线缆。</translation>
    </message>
</context>
<context>
    <name>TreeDiagram</name>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln 个成员</numerusform>
        </translation>
    </message>
    <message>
        <source>loop at port %1</source>
        <translation>端口 %1 成环</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>已断开</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未覆盖</translation>
    </message>
    <message>
        <source>port %1 one-way</source>
        <translation>端口 %1 单向</translation>
    </message>
    <message>
        <source>port %1 is down</source>
        <translation>端口 %1 已断开</translation>
    </message>
    <message>
        <source>lacks the P_Key</source>
        <translation>缺少 P_Key</translation>
    </message>
    <message>
        <source>no member</source>
        <translation>无成员</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>no entry</source>
        <translation>无表项</translation>
    </message>
    <message>
        <source>hop %1, %2 out</source>
        <translation>第 %1 跳，发出 %2 份</translation>
    </message>
    <message>
        <source>sender</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>up from the sender</source>
        <translation>从发送方上行</translation>
    </message>
    <message>
        <source>down to the receivers</source>
        <translation>下行到接收方</translation>
    </message>
    <message>
        <source>in the tree</source>
        <translation>在树中</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 Gb/s</source>
        <translation>%1 Gb/s</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>unknown (%1)</source>
        <translation>未知（%1）</translation>
    </message>
</context>
<context>
    <name>VFabricsPage</name>
    <message>
        <source>Live</source>
        <translation>现网</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Allow Editing</source>
        <translation>允许编辑</translation>
    </message>
    <message>
        <source>Edits go to a draft. Nothing reaches the fabric until you apply it.</source>
        <translation>编辑内容先存入草稿。在您应用之前，不会影响网络。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Drift (%L1)</source>
        <translation>偏差（%L1）</translation>
    </message>
    <message>
        <source>The manager&apos;s files cannot be read. %1</source>
        <translation>无法读取管理器的文件。%1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Your draft of %1 is back. It has not been applied.</source>
        <translation>已恢复您在 %1 留下的草稿。该草稿尚未应用。</translation>
    </message>
    <message>
        <source>The fabric is open. %1</source>
        <translation>网络处于全开放状态。%1</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>These files belong to a manager that is not the master.</source>
        <translation>这些文件所属的管理器不是主管理器。</translation>
    </message>
    <message>
        <source>Someone has changed the files since this draft began.</source>
        <translation>此草稿创建之后，有人修改了文件。</translation>
    </message>
    <message>
        <source>Redo My Edits on Theirs</source>
        <translation>在对方版本上重做我的编辑</translation>
    </message>
    <message>
        <source>Keep My Text</source>
        <translation>保留我的文本</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>采用对方版本</translation>
    </message>
    <message>
        <source>Change %1 by %2 was interrupted. %3</source>
        <translation>%2 所做的变更 %1 曾被中断。%3</translation>
    </message>
    <message>
        <source>Finish It…</source>
        <translation>完成变更…</translation>
    </message>
    <message>
        <source>Undo It…</source>
        <translation>撤销变更…</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>保持现状</translation>
    </message>
    <message>
        <source>Virtual Fabrics</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>Open Policy Files…</source>
        <translation>打开策略文件…</translation>
    </message>
    <message>
        <source>Views of the virtual fabrics</source>
        <translation>虚拟网络的视图</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 失败：%2。</translation>
    </message>
    <message>
        <source>This machine has no InfiniBand or Omni-Path port. If it has an adapter, check that its driver is loaded.</source>
        <translation>本机没有 InfiniBand 或 Omni-Path 端口。如果装有网卡，请检查其驱动是否已加载。</translation>
    </message>
    <message>
        <source>There is no port %1 on this machine.</source>
        <translation>本机没有端口 %1。</translation>
    </message>
    <message>
        <source>Port %1 is down. Check its cable and the switch port.</source>
        <translation>端口 %1 已断开。请检查其线缆和交换机端口。</translation>
    </message>
    <message>
        <source>You may not open %1: its device under /dev/infiniband is for root only. Run as root, or have a udev rule give your group access.</source>
        <translation>您无权打开 %1：它在 /dev/infiniband 下的设备仅限 root 使用。请以 root 身份运行，或用 udev 规则授予您所在用户组访问权限。</translation>
    </message>
    <message>
        <source>Port %1 has no device under /dev/infiniband. Load the module with: modprobe ib_umad</source>
        <translation>端口 %1 在 /dev/infiniband 下没有设备。请用以下命令加载模块：modprobe ib_umad</translation>
    </message>
    <message>
        <source>Port %1 has gone: its driver was unloaded, or its adapter removed.</source>
        <translation>端口 %1 已消失：其驱动已卸载，或网卡已被移除。</translation>
    </message>
    <message>
        <source>The connection to heddle-agent has ended. %1</source>
        <translation>与 heddle-agent 的连接已结束。%1</translation>
    </message>
    <message>
        <source>That heddle-agent is from another release. Install version %1 of it there.</source>
        <translation>该 heddle-agent 属于其他版本。请在那里安装 %1 版。</translation>
    </message>
    <message>
        <source>%1: no reply came in time.</source>
        <translation>%1：未及时收到应答。</translation>
    </message>
    <message>
        <source>%1 was refused with status %2.</source>
        <translation>%1 被拒绝，状态为 %2。</translation>
    </message>
    <message>
        <source>%1: the reply made no sense.</source>
        <translation>%1：应答无效。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>both</source>
        <translation>兼有</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>router</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>adapter</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Down</translation>
    </message>
    <message>
        <source>Init</source>
        <translation>Init</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>Armed</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Active</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>master</source>
        <translation>主用</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>discovering</source>
        <translation>发现中</translation>
    </message>
    <message>
        <source>not active</source>
        <translation>未激活</translation>
    </message>
    <message>
        <source>the SA</source>
        <translation>SA</translation>
    </message>
    <message>
        <source>a sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>无来源</translation>
    </message>
    <message>
        <source>subscribing</source>
        <translation>订阅中</translation>
    </message>
    <message>
        <source>live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>polling</source>
        <translation>轮询</translation>
    </message>
    <message>
        <source>The SA withholds notices about nodes that share no partition with this port. Heddle polls for those changes and marks them as inferred.</source>
        <translation>对于与本端口没有共同分区的节点，SA 不发送有关它们的通知。Heddle 会轮询这些变化，并标记为推断。</translation>
    </message>
    <message>
        <source>Another program on this port receives the SA&apos;s Reports. Heddle polls for changes and marks them as inferred.</source>
        <translation>SA 的 Report 由本端口上的另一个程序接收。Heddle 会轮询变化，并标记为推断。</translation>
    </message>
    <message>
        <source>No subnet manager holds the subscription. Heddle polls for changes, marks them as inferred, and subscribes again as soon as it can.</source>
        <translation>没有子网管理器持有该订阅。Heddle 会轮询变化并标记为推断，且会尽快重新订阅。</translation>
    </message>
    <message>
        <source>No port is open, so no notices arrive.</source>
        <translation>未打开任何端口，因此不会收到通知。</translation>
    </message>
</context>
<context>
    <name>heddle::protocol::Errand</name>
    <message>
        <source>SIDR needs an open port on a fabric or a lab.</source>
        <translation>SIDR 需要在网络或实验环境中打开一个端口。</translation>
    </message>
    <message>
        <source>The SA has no path to %1 with P_Key %2.</source>
        <translation>SA 没有使用 P_Key %2 通往 %1 的路径。</translation>
    </message>
    <message>
        <source>The SA has no path to %1.</source>
        <translation>SA 没有通往 %1 的路径。</translation>
    </message>
    <message>
        <source>The port must be active and share with ours a vFabric that carries this service ID, with at least one of the two a full member.</source>
        <translation>该端口必须处于活动状态，并与本端口同属一个承载此服务 ID 的 vFabric，且两者中至少有一个是完全成员。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::AccessView</name>
    <message>
        <source>vFabric</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation>已隔离</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Full in Default</source>
        <translation>Default 完全成员</translation>
    </message>
    <message>
        <source>Unenforced</source>
        <translation>未强制检查</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>Reaches outside through</source>
        <translation>对外连通途径</translation>
    </message>
    <message>
        <source>%1 (same key)</source>
        <translation>%1（相同 P_Key）</translation>
    </message>
    <message>
        <source>By the files, the SA gives no path. %1</source>
        <translation>根据文件，SA 不提供路径。%1</translation>
    </message>
    <message>
        <source>P_Key %1</source>
        <translation>P_Key %1</translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation>SL %1</translation>
    </message>
    <message>
        <source>VL %1</source>
        <translation>VL %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>By the files, a path query gets %1. %2</source>
        <translation>根据文件，路径查询将得到 %1。%2</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>State to ask about</source>
        <translation>要查询的状态</translation>
    </message>
    <message>
        <source>on the live fabric</source>
        <translation>按现网</translation>
    </message>
    <message>
        <source>as configured</source>
        <translation>按配置</translation>
    </message>
    <message>
        <source>with the draft</source>
        <translation>按草稿</translation>
    </message>
    <message>
        <source>Host A</source>
        <translation>主机 A</translation>
    </message>
    <message>
        <source>Host B</source>
        <translation>主机 B</translation>
    </message>
    <message>
        <source>any P_Key</source>
        <translation>任意 P_Key</translation>
    </message>
    <message>
        <source>any service ID</source>
        <translation>任意服务 ID</translation>
    </message>
    <message>
        <source>any QoS class</source>
        <translation>任意 QoS 类别</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>There is no vFabric but Default, so nothing is kept apart.</source>
        <translation>除 Default 外没有其他 vFabric，因此不存在任何隔离。</translation>
    </message>
    <message numerus="yes">
        <source>Isolation, not counting %Ln unread port(s)</source>
        <translation>
            <numerusform>隔离（不含 %Ln 个未读取的端口）</numerusform>
        </translation>
    </message>
    <message>
        <source>State: %1, %2</source>
        <translation>状态：%1，%2</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation>服务 ID</translation>
    </message>
    <message>
        <source>QoS class</source>
        <translation>QoS 类别</translation>
    </message>
    <message>
        <source>Name two hosts to see on which vFabrics they can talk, or why they cannot.</source>
        <translation>指定两台主机，查看它们能通过哪些 vFabric 通信，或为何不能通信。</translation>
    </message>
    <message>
        <source>Can they talk?</source>
        <translation>它们能通信吗？</translation>
    </message>
    <message>
        <source>Path query</source>
        <translation>路径查询</translation>
    </message>
    <message>
        <source>%1 (full)</source>
        <translation>%1（完全）</translation>
    </message>
    <message>
        <source>%1 (limited)</source>
        <translation>%1（受限）</translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation>%1 属于 %2。</translation>
    </message>
    <message>
        <source>Add the Other to %1…</source>
        <translation>将另一方加入 %1…</translation>
    </message>
    <message>
        <source>By the manager&apos;s files they can, so the fabric has drifted from those.</source>
        <translation>按管理器的文件它们可以通信，说明网络已偏离这些文件。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::ApplyDialog</name>
    <message>
        <source>Wrote %1. The history keeps both versions as change %2.</source>
        <translation>已写入 %1。历史记录已将新旧两个版本保存为变更 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Other keys than planned are on %Ln port(s).</source>
        <translation>
            <numerusform>%Ln 个端口上的 P_Key 与计划不符。</numerusform>
        </translation>
    </message>
    <message>
        <source>The SA does not have the group %1.</source>
        <translation>SA 中没有组播组 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Read back the planned keys from %Ln port(s).</source>
        <translation>
            <numerusform>已从 %Ln 个端口回读到计划的 P_Key。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unverified, for want of an answer: %1.</source>
        <translation>因无响应而未验证：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Unverified, being hidden from this port: %Ln group(s).</source>
        <translation>
            <numerusform>因对本端口隐藏而未验证：%Ln 个组播组。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring this version back all the same</source>
        <translation>仍然恢复此版本</translation>
    </message>
    <message>
        <source>Apply to the Fabric</source>
        <translation>应用到网络</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Runs on the manager&apos;s host, without a shell</source>
        <translation>在管理器所在的主机上运行，不经过 shell</translation>
    </message>
    <message>
        <source>Roll Back</source>
        <translation>回滚</translation>
    </message>
    <message>
        <source>&amp;Then</source>
        <translation>然后(&amp;T)</translation>
    </message>
    <message>
        <source>The files are that version already.</source>
        <translation>文件已经是该版本。</translation>
    </message>
    <message>
        <source>Apply this draft?</source>
        <translation>要应用此草稿吗？</translation>
    </message>
    <message>
        <source>Restore this version?</source>
        <translation>要恢复此版本吗？</translation>
    </message>
    <message>
        <source>Finish the interrupted change?</source>
        <translation>要完成被中断的变更吗？</translation>
    </message>
    <message>
        <source>Undo the interrupted change?</source>
        <translation>要撤销被中断的变更吗？</translation>
    </message>
    <message>
        <source>host pairs gaining reach: %L1</source>
        <translation>变为可互通的主机对：%L1</translation>
    </message>
    <message>
        <source>host pairs losing reach: %L1</source>
        <translation>不再能互通的主机对：%L1</translation>
    </message>
    <message>
        <source>backs up and writes %1</source>
        <translation>备份并写入 %1</translation>
    </message>
    <message>
        <source>This fabric is open read-only. Allow editing to apply anything.</source>
        <translation>此网络以只读方式打开。须先允许编辑才能应用。</translation>
    </message>
    <message>
        <source>%1 maintains this file and would overwrite the change. Export a patch for its source.</source>
        <translation>此文件由 %1 维护，它会覆盖此变更。请导出补丁，应用于其源文件。</translation>
    </message>
    <message>
        <source>This manager is not the master. The fabric changes only when it takes over, or when the master&apos;s files change too.</source>
        <translation>此管理器不是主管理器。只有在它接管后，或主管理器的文件也更改后，网络才会改变。</translation>
    </message>
    <message>
        <source>The manager cannot reload this change: it takes effect only at a restart.</source>
        <translation>管理器无法通过重新加载应用此变更：只有重启后才生效。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Tell the manager to reload (process %1)</source>
        <translation>通知管理器重新加载（进程 %1）</translation>
    </message>
    <message>
        <source>Reload %1 through systemd</source>
        <translation>通过 systemd 重新加载 %1</translation>
    </message>
    <message>
        <source>Run the site&apos;s reload command</source>
        <translation>运行本站点的重新加载命令</translation>
    </message>
    <message>
        <source>Restart the manager</source>
        <translation>重启管理器</translation>
    </message>
    <message>
        <source>Run the site&apos;s restart command</source>
        <translation>运行本站点的重启命令</translation>
    </message>
    <message>
        <source>Leave the manager alone</source>
        <translation>不对管理器做任何操作</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation>停止等待</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Apply and Restart</source>
        <translation>应用并重启(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Apply Anyway</source>
        <translation>仍然应用(&amp;A)</translation>
    </message>
    <message>
        <source>Rolling back…</source>
        <translation>正在回滚…</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在应用…</translation>
    </message>
    <message>
        <source>The files are backed up and written.</source>
        <translation>文件已备份并写入。</translation>
    </message>
    <message>
        <source>The manager has had time to sweep.</source>
        <translation>已为管理器留出扫描的时间。</translation>
    </message>
    <message>
        <source>%1 (ports changed: %L2 of %L3)</source>
        <translation>%1（已变更端口：%L2/%L3）</translation>
    </message>
    <message>
        <source>Checking that the files are as they were read</source>
        <translation>正在检查文件自读取后是否未变</translation>
    </message>
    <message>
        <source>Not rolled back</source>
        <translation>未回滚</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>未应用</translation>
    </message>
    <message>
        <source>The fabric does not match the plan</source>
        <translation>网络与计划不符</translation>
    </message>
    <message>
        <source>Written, but not verified</source>
        <translation>已写入，但未验证</translation>
    </message>
    <message>
        <source>Applied, with ports unverified</source>
        <translation>已应用，但有端口未验证</translation>
    </message>
    <message>
        <source>Rolled back and verified</source>
        <translation>已回滚并通过验证</translation>
    </message>
    <message>
        <source>Applied and verified</source>
        <translation>已应用并通过验证</translation>
    </message>
    <message>
        <source>Heddle has stopped waiting, but the change goes on. Drift shows how far it is.</source>
        <translation>Heddle 已停止等待，但变更仍在进行。可在“偏差”中查看进度。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Apply &amp;without the standbys</source>
        <translation>不更新备用管理器，直接应用(&amp;W)</translation>
    </message>
    <message>
        <source>What to do after writing</source>
        <translation>写入之后的操作</translation>
    </message>
    <message>
        <source>Ports that differ</source>
        <translation>不一致的端口</translation>
    </message>
    <message>
        <source>&amp;Export Patch…</source>
        <translation>导出补丁(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Rehearse…</source>
        <translation>演练(&amp;R)…</translation>
    </message>
    <message>
        <source>Nothing of that change is left to undo.</source>
        <translation>该变更已没有可撤销的内容。</translation>
    </message>
    <message>
        <source>Undo this change?</source>
        <translation>撤销此变更？</translation>
    </message>
    <message>
        <source>Also updates the standby on %1.</source>
        <translation>同时更新 %1 上的备用管理器。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::ArbitrationChart</name>
    <message>
        <source>Arbitration</source>
        <translation>仲裁</translation>
    </message>
    <message>
        <source>%2 · operational VLs: %1</source>
        <translation>%2 · 可用 VL：%1</translation>
    </message>
    <message>
        <source>The port gave no arbitration tables.</source>
        <translation>该端口未返回仲裁表。</translation>
    </message>
    <message>
        <source>No SL in use reaches VL %1.</source>
        <translation>没有使用中的 SL 映射到 VL %1。</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Lane, and what it carries</source>
        <translation>通道及其承载的流量</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Share when saturated</source>
        <translation>满载时份额</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>VL%1 sends up to %2 × 64 bytes in this turn.</source>
        <translation>VL%1 在此轮次最多发送 %2 × 64 字节。</translation>
    </message>
    <message>
        <source>VL%1 · %2</source>
        <translation>VL%1 · %2</translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation>VL%1</translation>
    </message>
    <message>
        <source>%1 (SL %2)</source>
        <translation>%1（SL %2）</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>被丢弃</translation>
    </message>
    <message>
        <source>gets no turn</source>
        <translation>没有轮次</translation>
    </message>
    <message>
        <source>not operational</source>
        <translation>不可用</translation>
    </message>
</context>
<context>
    <name>heddle::ui::AuditView</name>
    <message>
        <source>SA, else port</source>
        <translation>先 SA，后端口</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Ports with equal tables</source>
        <translation>表相同的端口</translation>
    </message>
    <message>
        <source>Maps of the chosen group</source>
        <translation>所选分组的映射</translation>
    </message>
    <message>
        <source>Ports read</source>
        <translation>已读取的端口</translation>
    </message>
    <message>
        <source>%v of %m ports</source>
        <translation>%v/%m 个端口</translation>
    </message>
    <message>
        <source>The audit reads every port&apos;s maps and arbitration. It finds ports unlike the rest, and SLs in use that are dropped or get no bandwidth.</source>
        <translation>审计会读取每个端口的映射和仲裁，找出与众不同的端口，以及使用中却被丢弃或得不到带宽的 SL。</translation>
    </message>
    <message>
        <source>No audit has run yet.</source>
        <translation>尚未运行审计。</translation>
    </message>
    <message>
        <source>The fabric has been read again since this audit.</source>
        <translation>此次审计之后已重新读取过网络。</translation>
    </message>
    <message>
        <source>The audit was cancelled.</source>
        <translation>审计已取消。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Audit the fabric</source>
        <translation>审计网络</translation>
    </message>
    <message>
        <source>Nothing found: no port stands out, and every SL in use has a lane with weight.</source>
        <translation>未发现问题：没有异常端口，且每个使用中的 SL 都有带权重的通道。</translation>
    </message>
    <message>
        <source>No port could be read.</source>
        <translation>未能读取任何端口。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::BandwidthView</name>
    <message>
        <source>other traffic</source>
        <translation>其他流量</translation>
    </message>
    <message>
        <source>vFabrics</source>
        <translation>vFabric</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>VL</source>
        <translation>VL</translation>
    </message>
    <message>
        <source>15 (dropped)</source>
        <translation>15（丢弃）</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>%1 (SL %2)</source>
        <translation>%1（SL %2）</translation>
    </message>
    <message>
        <source>What an idle lane leaves goes to the others.</source>
        <translation>空闲通道未用的带宽由其他通道分享。</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>Share of a saturated link</source>
        <translation>满载链路的带宽份额</translation>
    </message>
    <message>
        <source>QoS is off in these files, so all traffic shares one lane.</source>
        <translation>这些文件中 QoS 已关闭，因此所有流量共用一条通道。</translation>
    </message>
    <message>
        <source>Chart of the shares</source>
        <translation>份额图</translation>
    </message>
</context>
<context>
    <name>heddle::ui::CheckCard</name>
    <message>
        <source>Deeper checks</source>
        <translation>深入检查</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>正常</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>发现 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Checked by its page</source>
        <translation>已由其页面检查</translation>
    </message>
    <message>
        <source>Checked at %1</source>
        <translation>检查于 %1</translation>
    </message>
</context>
<context>
    <name>heddle::ui::Chooser</name>
    <message>
        <source>Open a Fabric</source>
        <translation>打开网络</translation>
    </message>
    <message>
        <source>This &amp;machine</source>
        <translation>本机(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>实验环境(&amp;L)</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>Look &amp;Again</source>
        <translation>重新查找(&amp;A)</translation>
    </message>
    <message>
        <source>Only if the manager&apos;s files are not on this machine</source>
        <translation>仅当管理器的文件不在本机时需要</translation>
    </message>
    <message>
        <source>&amp;SA key file:</source>
        <translation>SA 密钥文件(&amp;S)：</translation>
    </message>
    <message>
        <source>M_&amp;Key file:</source>
        <translation>M_Key 文件(&amp;K)：</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>预设(&amp;P)：</translation>
    </message>
    <message>
        <source>Or a &amp;topology:</source>
        <translation>或拓扑(&amp;T)：</translation>
    </message>
    <message>
        <source>Output of ibnetdiscover</source>
        <translation>ibnetdiscover 的输出</translation>
    </message>
    <message>
        <source>&amp;Start the Lab</source>
        <translation>启动实验环境(&amp;S)</translation>
    </message>
    <message>
        <source>The lab runs a real subnet manager on a simulated fabric. It needs no adapter and cannot reach one.</source>
        <translation>实验环境在模拟网络上运行真实的子网管理器。它不需要网卡，也无法访问网卡。</translation>
    </message>
    <message>
        <source>&amp;Over ssh</source>
        <translation>通过 ssh(&amp;O)</translation>
    </message>
    <message>
        <source>O&amp;pen</source>
        <translation>打开(&amp;P)</translation>
    </message>
    <message>
        <source>You can use another machine&apos;s over ssh, or try the lab.</source>
        <translation>您可以通过 ssh 使用其他机器的端口，或试用实验环境。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::ComparePage</name>
    <message>
        <source>What has changed?</source>
        <translation>有什么变化？</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>比较对象(&amp;W)…</translation>
    </message>
    <message>
        <source>Compare &amp;Again</source>
        <translation>重新比较(&amp;A)</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Kinds of difference</source>
        <translation>差异的类别</translation>
    </message>
    <message>
        <source>Compare this fabric with a snapshot, or with saved output of ibnetdiscover, to see which nodes, cables, members, lanes and groups differ.

Fabric ▸ Save Snapshot keeps the fabric as it is now.</source>
        <translation>将此网络与快照或已保存的 ibnetdiscover 输出比较，查看哪些节点、线缆、成员、通道和组播组不同。

“网络 ▸ 保存快照”可保存网络的当前状态。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Comparing with %1.</source>
        <translation>正在与 %1 比较。</translation>
    </message>
    <message>
        <source>Comparing the lanes.</source>
        <translation>正在比较通道。</translation>
    </message>
    <message>
        <source>The live fabric</source>
        <translation>现网</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>These have not been compared.</source>
        <translation>这些内容未作比较。</translation>
    </message>
    <message>
        <source>Nothing that was compared differs.</source>
        <translation>已比较的内容没有差异。</translation>
    </message>
    <message>
        <source>%1 is not on this fabric.</source>
        <translation>%1 不在此网络中。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
</context>
<context>
    <name>heddle::ui::Draft</name>
    <message>
        <source>Reading the manager&apos;s files…</source>
        <translation>正在读取管理器的文件…</translation>
    </message>
    <message>
        <source>The draft would not survive a crash. %1</source>
        <translation>程序若崩溃，草稿将会丢失。%1</translation>
    </message>
    <message>
        <source>Saved %1, with asterisks in place of its keys.</source>
        <translation>已保存 %1，其中的密钥以星号代替。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::DraftView</name>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看详情</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number from 0 to %3.</source>
        <translation>%1：“%2”不是 0 到 %3 的数字。</translation>
    </message>
    <message>
        <source>“%1” is not an MGID such as ff12:401b::1.</source>
        <translation>“%1”不是 ff12:401b::1 这样的 MGID。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::DriftView</name>
    <message>
        <source>Replace It in Every File</source>
        <translation>在所有文件中替换</translation>
    </message>
    <message>
        <source>Ports that differ</source>
        <translation>不一致的端口</translation>
    </message>
    <message>
        <source>Read Every Port Again</source>
        <translation>重新读取所有端口</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>No port that was read differs from the files.</source>
        <translation>已读取的端口均与文件一致。</translation>
    </message>
    <message>
        <source>Configured against live</source>
        <translation>配置与现网对比</translation>
    </message>
    <message>
        <source>Not read, and so not compared: %1.</source>
        <translation>未读取，因此未比较：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The keys are as configured on %Ln port(s).</source>
        <translation>
            <numerusform>%Ln 个端口的 P_Key 与配置一致。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hidden from this port, and so not compared: %Ln group(s).</source>
        <translation>
            <numerusform>对本端口隐藏，因此未比较：%Ln 个组播组。</numerusform>
        </translation>
    </message>
    <message>
        <source>This file holds no P_Keys to compare the policy files with.</source>
        <translation>此文件没有 P_Key，无法与策略文件比较。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::FieldForm</name>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到 %1</translation>
    </message>
</context>
<context>
    <name>heddle::ui::FileMenu</name>
    <message>
        <source>Policy Files</source>
        <translation>策略文件</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export Patch…</source>
        <translation>导出补丁(&amp;E)…</translation>
    </message>
    <message>
        <source>Save or discard the draft before you open other files.</source>
        <translation>打开其他文件之前，请先保存或放弃草稿。</translation>
    </message>
    <message>
        <source>Open Policy Files</source>
        <translation>打开策略文件</translation>
    </message>
    <message>
        <source>Save %1 As</source>
        <translation>将 %1 另存为</translation>
    </message>
</context>
<context>
    <name>heddle::ui::Finder</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Name, host range, GUID, LID, P_Key or MGID</source>
        <translation>名称、主机范围、GUID、LID、P_Key 或 MGID</translation>
    </message>
    <message>
        <source>Nothing on this fabric has that name or number.</source>
        <translation>此网络中没有该名称或编号。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
</context>
<context>
    <name>heddle::ui::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter findings</source>
        <translation>筛选问题</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消屏蔽</translation>
    </message>
    <message>
        <source>Mute…</source>
        <translation>屏蔽…</translation>
    </message>
    <message numerus="yes">
        <source>Mute %n finding(s)</source>
        <translation>
            <numerusform>屏蔽 %n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Why, such as a ticket number</source>
        <translation>原因，如工单号</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>It stays at the end of the list, and comes back if it gets worse.</source>
        <translation>它会留在列表末尾，情况恶化时将再次出现。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::GraphPanel</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>查找节点</translation>
    </message>
    <message>
        <source>A name, host range, GUID or LID. Enter goes to each match in turn.</source>
        <translation>名称、主机范围、GUID 或 LID。按 Enter 依次跳到各匹配项。</translation>
    </message>
    <message>
        <source>As SVG…</source>
        <translation>导出为 SVG…</translation>
    </message>
    <message>
        <source>As PNG…</source>
        <translation>导出为 PNG…</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>缩小（−）</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大（+）</translation>
    </message>
    <message>
        <source>Show all (0)</source>
        <translation>显示全部（0）</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>找到 %L1 个</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
</context>
<context>
    <name>heddle::ui::GridView</name>
    <message>
        <source>drop</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation>VL%1</translation>
    </message>
    <message>
        <source>SC%1</source>
        <translation>SC%1</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
</context>
<context>
    <name>heddle::ui::GroupView</name>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Ports of the partition that cannot join</source>
        <translation>分区中无法加入的端口</translation>
    </message>
    <message>
        <source>Multicast tree</source>
        <translation>组播树</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Can this port join?</source>
        <translation>此端口能否加入？</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>组播树</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>No port has joined this group.</source>
        <translation>没有端口加入此组。</translation>
    </message>
    <message>
        <source>The SA hides this group&apos;s members, and no switch that was read forwards to one.</source>
        <translation>SA 隐藏了此组的成员，且已读取的交换机均未向任何成员转发。</translation>
    </message>
    <message>
        <source>No fault was found in this tree.</source>
        <translation>此组播树中未发现故障。</translation>
    </message>
    <message>
        <source>No port is known to be too slow, or to have too small an MTU.</source>
        <translation>未发现速率过低或 MTU 过小的端口。</translation>
    </message>
    <message>
        <source>Members are inferred from the tables.</source>
        <translation>成员是根据转发表推断的。</translation>
    </message>
    <message>
        <source>Send From Here</source>
        <translation>从这里发送</translation>
    </message>
    <message>
        <source>Clear the Sender</source>
        <translation>清除发送方</translation>
    </message>
    <message>
        <source>&amp;Show the vFabric</source>
        <translation>显示 vFabric(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Show the Cable</source>
        <translation>显示线缆(&amp;S)</translation>
    </message>
</context>
<context>
    <name>heddle::ui::HeatMap</name>
    <message>
        <source>Heat map of the switches&apos; ports</source>
        <translation>交换机端口热力图</translation>
    </message>
    <message>
        <source>Load of the busier direction</source>
        <translation>较忙方向的负载</translation>
    </message>
    <message>
        <source>Errors counted</source>
        <translation>错误计数</translation>
    </message>
    <message>
        <source>Ticks of waiting a second</source>
        <translation>每秒等待的 tick 数</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100%</translation>
    </message>
    <message>
        <source>%1. A dot has no cable; hatched is unknown.</source>
        <translation>%1。圆点表示未接线缆；斜线表示未知。</translation>
    </message>
    <message>
        <source>%1, cabled to %2</source>
        <translation>%1（连接到 %2）</translation>
    </message>
    <message>
        <source>sending %1, receiving %2</source>
        <translation>发送 %1，接收 %2</translation>
    </message>
    <message>
        <source>waiting %1 ticks a second</source>
        <translation>每秒等待 %1 个 tick</translation>
    </message>
</context>
<context>
    <name>heddle::ui::HistoryView</name>
    <message>
        <source>No.</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Restore as Before It…</source>
        <translation>恢复到此变更之前…</translation>
    </message>
    <message>
        <source>Restore as After It…</source>
        <translation>恢复到此变更之后…</translation>
    </message>
    <message>
        <source>Nothing has been applied with Heddle yet.</source>
        <translation>尚未用 Heddle 应用过任何变更。</translation>
    </message>
    <message>
        <source>Undo This Change…</source>
        <translation>撤销此变更…</translation>
    </message>
    <message>
        <source>Takes back this change alone. Later ones stay.</source>
        <translation>仅撤销此变更。之后的变更保留。</translation>
    </message>
    <message>
        <source>Brings back the whole files of that time, which takes back every later change too.</source>
        <translation>恢复当时的完整文件，之后的所有变更也会一并撤销。</translation>
    </message>
    <message>
        <source>The history is kept beside the manager&apos;s files. Open the fabric to see it.</source>
        <translation>历史记录保存在管理器的文件旁。请打开该网络查看。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Select anything to see its details here. Ctrl+K finds a host, switch, vFabric or group.</source>
        <translation>选择任意对象即可在此查看详情。按 Ctrl+K 可查找主机、交换机、vFabric 或组播组。</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>复制值</translation>
    </message>
</context>
<context>
    <name>heddle::ui::LabMenu</name>
    <message>
        <source>&amp;Lab</source>
        <translation>实验环境(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Unplug…</source>
        <translation>拔出线缆(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Replug…</source>
        <translation>插回线缆(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Flap a Link…</source>
        <translation>使链路闪断(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Join a Group…</source>
        <translation>加入组播组(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Leave a Group…</source>
        <translation>离开组播组(&amp;L)…</translation>
    </message>
    <message>
        <source>Plant &amp;Errors…</source>
        <translation>注入错误(&amp;E)…</translation>
    </message>
    <message>
        <source>L&amp;oad a Link…</source>
        <translation>给链路加负载(&amp;O)…</translation>
    </message>
    <message>
        <source>Start &amp;Traffic Everywhere</source>
        <translation>启动全网流量(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Stop That Traffic</source>
        <translation>停止该流量(&amp;S)</translation>
    </message>
    <message>
        <source>Restart the &amp;Manager</source>
        <translation>重启管理器(&amp;M)</translation>
    </message>
    <message>
        <source>Its first cable</source>
        <translation>其第一根线缆</translation>
    </message>
    <message>
        <source>Every cable</source>
        <translation>所有线缆</translation>
    </message>
    <message>
        <source>Full member</source>
        <translation>完全成员</translation>
    </message>
    <message>
        <source>Non-member</source>
        <translation>非成员</translation>
    </message>
    <message>
        <source>Send-only</source>
        <translation>仅发送</translation>
    </message>
    <message>
        <source>Send-only full member</source>
        <translation>仅发送完全成员</translation>
    </message>
    <message>
        <source> Gb/s</source>
        <translation> Gb/s</translation>
    </message>
    <message>
        <source> a second</source>
        <translation> /秒</translation>
    </message>
    <message>
        <source>&amp;Node:</source>
        <translation>节点(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>端口(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;MGID:</source>
        <translation>MGID(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;As:</source>
        <translation>身份(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Counter:</source>
        <translation>计数器(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>值(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Sending:</source>
        <translation>发送速率(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Grows by:</source>
        <translation>增速(&amp;G)：</translation>
    </message>
</context>
<context>
    <name>heddle::ui::LaneProgress</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Lane tables: %L1 of %L2 ports.</source>
        <translation>通道表：%L1 / %L2 个端口。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::LiveView</name>
    <message>
        <source>%1 (draft: %2)</source>
        <translation>%1（草稿：%2）</translation>
    </message>
    <message>
        <source>Virtual fabrics</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation>服务 ID</translation>
    </message>
    <message>
        <source>MGID</source>
        <translation>MGID</translation>
    </message>
    <message>
        <source>As seen from</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Add Hosts…</source>
        <translation>添加主机…</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Look Up</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>By name, index, P_Key, SL, service ID or MGID, or as one port sees them</source>
        <translation>按名称、索引、P_Key、SL、服务 ID 或 MGID 查询，或以某个端口的视角查看</translation>
    </message>
    <message>
        <source>A topology file holds no P_Keys.</source>
        <translation>拓扑文件不含 P_Key。</translation>
    </message>
    <message>
        <source>No port&apos;s P_Keys could be read.</source>
        <translation>未能读取任何端口的 P_Key。</translation>
    </message>
    <message>
        <source>Reading the ports&apos; P_Keys…</source>
        <translation>正在读取端口的 P_Key…</translation>
    </message>
    <message>
        <source>No vFabric meets all of these.</source>
        <translation>没有同时满足这些条件的 vFabric。</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>defined</source>
        <translation>新定义</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Members of %1</source>
        <translation>%1 的成员</translation>
    </message>
    <message>
        <source>No port that was read holds this P_Key.</source>
        <translation>已读取的端口均未持有此 P_Key。</translation>
    </message>
    <message>
        <source>Choose a vFabric to see its members.</source>
        <translation>选择一个 vFabric 以查看其成员。</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
</context>
<context>
    <name>heddle::ui::MainWindow</name>
    <message>
        <source>Lab: %1</source>
        <translation>实验环境：%1</translation>
    </message>
    <message>
        <source>Open Another…</source>
        <translation>打开其他…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Fabric</source>
        <translation>网络(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>刷新(&amp;R)</translation>
    </message>
    <message>
        <source>Allow &amp;Editing</source>
        <translation>允许编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Editing on</source>
        <translation>可编辑</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>F&amp;ind…</source>
        <translation>查找(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Heddle</source>
        <translation>关于 Heddle(&amp;A)</translation>
    </message>
    <message>
        <source>About Heddle</source>
        <translation>关于 Heddle</translation>
    </message>
    <message>
        <source>Heddle %1
A console for InfiniBand and Omni-Path fabrics.
Free software under the GPL, version 3 or later.</source>
        <translation>Heddle %1
InfiniBand 和 Omni-Path 网络的控制台。
自由软件，遵循 GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation>详情(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>The &amp;Desktop&apos;s Colours</source>
        <translation>跟随桌面配色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>D&amp;ark</source>
        <translation>深色(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>The Overview lists %n more.</source>
        <translation>
            <numerusform>“概览”中还列有 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Open Fabric…</source>
        <translation>打开网络(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Snapshot or &amp;File…</source>
        <translation>打开快照或文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Save Snapshot…</source>
        <translation>保存快照(&amp;S)…</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>比较对象(&amp;W)…</translation>
    </message>
    <message>
        <source>The German and Chinese texts are machine translated.</source>
        <translation>德文和中文文本为机器翻译。</translation>
    </message>
    <message>
        <source>Open a Snapshot or Output of ibnetdiscover</source>
        <translation>打开快照或 ibnetdiscover 的输出</translation>
    </message>
    <message>
        <source>What you see is stale. Heddle keeps trying.</source>
        <translation>当前显示的内容已过时。Heddle 会继续重试。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A snapshot is still being saved. Close without it?</source>
        <translation>快照仍在保存中。要放弃它并关闭吗？</translation>
    </message>
</context>
<context>
    <name>heddle::ui::MembersView</name>
    <message>
        <source>New vFabric…</source>
        <translation>新建 vFabric…</translation>
    </message>
    <message>
        <source>Hosts…</source>
        <translation>主机…</translation>
    </message>
    <message>
        <source>Click sets</source>
        <translation>单击设为</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>轮换</translation>
    </message>
    <message>
        <source>None, limited and full in turn. Drag to give other cells the same.</source>
        <translation>在无、受限和完全之间轮换。拖动可将其他单元格设为相同的值。</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>Or press F.</source>
        <translation>或按 F。</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>Or press L.</source>
        <translation>或按 L。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Or press N.</source>
        <translation>或按 N。</translation>
    </message>
    <message>
        <source>Group the hosts</source>
        <translation>主机分组</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>By leaf switch</source>
        <translation>按 Leaf 交换机</translation>
    </message>
    <message>
        <source>Ungrouped</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>Filter the hosts</source>
        <translation>筛选主机</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>A part of a name, or hosts such as gpu[001-016] or @leaf03</source>
        <translation>名称的一部分，或 gpu[001-016]、@leaf03 这样的主机列表</translation>
    </message>
    <message>
        <source>This fabric is open read-only. Allow editing to change memberships.</source>
        <translation>此网络以只读方式打开。须先允许编辑才能更改成员身份。</translation>
    </message>
    <message>
        <source>The files define no vFabric yet.</source>
        <translation>文件中尚未定义 vFabric。</translation>
    </message>
    <message>
        <source>No host matches the filter.</source>
        <translation>没有符合筛选条件的主机。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::MembershipMatrix</name>
    <message>
        <source>Membership of hosts in vFabrics</source>
        <translation>主机在各 vFabric 中的成员身份</translation>
    </message>
    <message>
        <source>%1, P_Key %2</source>
        <translation>%1，P_Key %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln 个端口</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1 在 %2 中：%3</translation>
    </message>
    <message>
        <source>; changed in the draft</source>
        <translation>；草稿中已更改</translation>
    </message>
    <message>
        <source>; live differs from configured</source>
        <translation>；现网与配置不一致</translation>
    </message>
    <message>
        <source>Full Member	F</source>
        <translation>完全成员	F</translation>
    </message>
    <message>
        <source>Limited Member	L</source>
        <translation>受限成员	L</translation>
    </message>
    <message>
        <source>Not a Member	N</source>
        <translation>不是成员	N</translation>
    </message>
    <message>
        <source>Settings of This vFabric</source>
        <translation>此 vFabric 的设置</translation>
    </message>
    <message>
        <source>Copy Port GUIDs</source>
        <translation>复制端口 GUID</translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>全部折叠</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s): %1</source>
        <translation>
            <numerusform>%Ln 个端口：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>heddle::ui::NoteList</name>
    <message>
        <source>Show More (%L1)</source>
        <translation>显示更多（%L1）</translation>
    </message>
</context>
<context>
    <name>heddle::ui::NoticeFilterBar</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Words in the notice or its note</source>
        <translation>通知或其备注中的词</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Hosts or switches, such as gpu[001-016] leaf*</source>
        <translation>主机或交换机，如 gpu[001-016] leaf*</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Trap</translation>
    </message>
    <message>
        <source>Numbers, such as 64-67, 128</source>
        <translation>编号，如 64-67, 128</translation>
    </message>
    <message>
        <source>Any severity</source>
        <translation>任意严重程度</translation>
    </message>
    <message>
        <source>Warning or error</source>
        <translation>警告或错误</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>仅错误</translation>
    </message>
    <message>
        <source>Any vFabric</source>
        <translation>任意 vFabric</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>任意时间</translation>
    </message>
    <message>
        <source>Last 10 min</source>
        <translation>最近 10 分钟</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Virtual fabric</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>heddle::ui::NoticeTable</name>
    <message>
        <source>  ×%L1</source>
        <translation>  ×%L1</translation>
    </message>
</context>
<context>
    <name>heddle::ui::OptionsView</name>
    <message>
        <source>All ports</source>
        <translation>所有端口</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Switch ports</source>
        <translation>交换机端口</translation>
    </message>
    <message>
        <source>Switch port 0</source>
        <translation>交换机端口 0</translation>
    </message>
    <message>
        <source>Routers</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>QoS is on</source>
        <translation>开启 QoS</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Add to draft</source>
        <translation>加入草稿</translation>
    </message>
    <message>
        <source>VL by kind of port and SL</source>
        <translation>各类端口、各 SL 的 VL</translation>
    </message>
    <message>
        <source>Arbitration tables</source>
        <translation>仲裁表</translation>
    </message>
    <message>
        <source>High limit</source>
        <translation>高优先级上限</translation>
    </message>
    <message>
        <source>4 KB blocks that high priority sends before low gets a turn. 255 is no limit.</source>
        <translation>轮到低优先级之前，高优先级可发送的 4 KB 块数。255 表示不限。</translation>
    </message>
    <message>
        <source>Type a VL into a cell; 15 drops. Pale rows follow “All ports”.</source>
        <translation>在单元格中输入 VL；15 表示丢弃。浅色的行沿用“所有端口”。</translation>
    </message>
    <message>
        <source>Type VL:weight, or nothing to remove.</source>
        <translation>输入 VL:权重，留空则删除。</translation>
    </message>
    <message>
        <source>Reading the options…</source>
        <translation>正在读取选项…</translation>
    </message>
    <message>
        <source>QoS is off in %1, so OpenSM ignores these options.</source>
        <translation>%1 中 QoS 已关闭，因此 OpenSM 会忽略这些选项。</translation>
    </message>
    <message>
        <source>High priority</source>
        <translation>高优先级</translation>
    </message>
    <message>
        <source>Low priority</source>
        <translation>低优先级</translation>
    </message>
    <message>
        <source>Add a turn</source>
        <translation>添加轮次</translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation>VL%1</translation>
    </message>
    <message>
        <source>Our port&apos;s table holds only %1 entries.</source>
        <translation>本端口的表只能容纳 %1 个表项。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Arbitration: %1</source>
        <translation>仲裁：%1</translation>
    </message>
    <message>
        <source>As for all ports</source>
        <translation>同“所有端口”</translation>
    </message>
    <message>
        <source>OpenSM&apos;s defaults</source>
        <translation>OpenSM 的默认值</translation>
    </message>
    <message>
        <source>On a port like ours</source>
        <translation>在与本端口同类的端口上</translation>
    </message>
    <message>
        <source>Lane options</source>
        <translation>通道选项</translation>
    </message>
</context>
<context>
    <name>heddle::ui::OverlayBar</name>
    <message>
        <source>Link state</source>
        <translation>链路状态</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>链路速率</translation>
    </message>
    <message>
        <source>vFabric members</source>
        <translation>vFabric 成员</translation>
    </message>
    <message>
        <source>Multicast tree</source>
        <translation>组播树</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>vFabric or group</source>
        <translation>vFabric 或组播组</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>A topology file holds nothing for this overlay.</source>
        <translation>拓扑文件不含此叠加层所需的数据。</translation>
    </message>
    <message>
        <source>No port&apos;s P_Keys have been read.</source>
        <translation>尚未读取任何端口的 P_Key。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>The fabric has no multicast group.</source>
        <translation>网络中没有组播组。</translation>
    </message>
    <message>
        <source>Name both ends, or choose them from a node&apos;s menu.</source>
        <translation>请指定两端，或从节点的菜单中选择。</translation>
    </message>
    <message>
        <source>Stop Polling</source>
        <translation>停止轮询</translation>
    </message>
    <message>
        <source>Start Polling</source>
        <translation>开始轮询</translation>
    </message>
    <message>
        <source>Reading the counters…</source>
        <translation>正在读取计数器…</translation>
    </message>
    <message>
        <source>Start polling to read the ports&apos; counters.</source>
        <translation>开始轮询以读取端口的计数器。</translation>
    </message>
    <message>
        <source>As read at %1.</source>
        <translation>读取于 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) could not be read.</source>
        <translation>
            <numerusform>%Ln 个端口无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>This snapshot holds nothing for this overlay.</source>
        <translation>此快照没有这个叠加层所需的数据。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PageStack</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Ask About the Selection…</source>
        <translation>查询所选对象(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>下一个窗格(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation>上一个窗格(&amp;P)</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PathPicture</name>
    <message>
        <source>The static route; the table below has the same</source>
        <translation>静态路由；下表内容相同</translation>
    </message>
    <message>
        <source>Dashed: equal-cost links that adaptive routing may use instead.</source>
        <translation>虚线：自适应路由可能改用的等价链路。</translation>
    </message>
    <message>
        <source>ends here</source>
        <translation>在此终止</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation>VL%1</translation>
    </message>
    <message>
        <source>speed unknown</source>
        <translation>速率未知</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>weight %1 · %2</source>
        <translation>权重 %1 · %2</translation>
    </message>
    <message>
        <source>SC%1</source>
        <translation>SC%1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1</translation>
    </message>
    <message>
        <source>%1 switches</source>
        <translation>%1 台交换机</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PathView</name>
    <message>
        <source>The way back</source>
        <translation>返回路径</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Any service ID</source>
        <translation>任意服务 ID</translation>
    </message>
    <message>
        <source>Virtual fabric</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation>服务 ID</translation>
    </message>
    <message>
        <source>Any vFabric</source>
        <translation>任意 vFabric</translation>
    </message>
    <message>
        <source>A service ID is a number of up to 64 bits, such as 0x01111234.</source>
        <translation>服务 ID 是不超过 64 位的数字，如 0x01111234。</translation>
    </message>
    <message>
        <source>Name two hosts to see the route between them, with the SL, VL and weight of each hop.</source>
        <translation>指定两台主机，查看它们之间的路由及每一跳的 SL、VL 和权重。</translation>
    </message>
    <message>
        <source>Static route · %1</source>
        <translation>静态路由 · %1</translation>
    </message>
    <message>
        <source>Both ends are the same port.</source>
        <translation>两端是同一个端口。</translation>
    </message>
    <message>
        <source>The route does not leave its start.</source>
        <translation>路由未能离开起点。</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>各跳</translation>
    </message>
    <message>
        <source>Picture of the route</source>
        <translation>路由示意图</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PlanPanel</name>
    <message>
        <source>Show or hide the plan</source>
        <translation>显示或隐藏计划</translation>
    </message>
    <message>
        <source>Review and Apply…</source>
        <translation>审阅并应用…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在生成计划…</translation>
    </message>
    <message>
        <source>Review and Export…</source>
        <translation>审阅并导出…</translation>
    </message>
    <message>
        <source>Rehearse…</source>
        <translation>演练…</translation>
    </message>
    <message>
        <source>Try it with a real OpenSM on a copy of the fabric.</source>
        <translation>在网络的副本上用真实的 OpenSM 试一试。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PlanView</name>
    <message>
        <source>not in %1</source>
        <translation>不属于 %1</translation>
    </message>
    <message>
        <source>full in %1</source>
        <translation>%1 的完全成员</translation>
    </message>
    <message>
        <source>limited in %1</source>
        <translation>%1 的受限成员</translation>
    </message>
    <message>
        <source>another key at index 0</source>
        <translation>索引 0 换为其他 P_Key</translation>
    </message>
    <message>
        <source>As before: %1</source>
        <translation>原已存在：%1</translation>
    </message>
    <message>
        <source>This cannot be applied as it is (%1).</source>
        <translation>按现状无法应用（%1）。</translation>
    </message>
    <message>
        <source>No host gains or loses a way to talk to another.</source>
        <translation>没有主机会获得或失去与其他主机通信的途径。</translation>
    </message>
    <message>
        <source>%1 accepts these files.</source>
        <translation>%1 接受这些文件。</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Will be</source>
        <translation>将变为</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>应为</translation>
    </message>
    <message>
        <source>Live keys</source>
        <translation>现网 P_Key</translation>
    </message>
    <message>
        <source>Not read; this is from the files.</source>
        <translation>未读取；此处取自文件。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Slots used</source>
        <translation>已用表项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Cannot be applied</source>
        <translation>无法应用</translation>
    </message>
    <message>
        <source>No keys change</source>
        <translation>P_Key 无变化</translation>
    </message>
    <message numerus="yes">
        <source>Changes %Ln port(s)</source>
        <translation>
            <numerusform>变更 %Ln 个端口</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>needs a restart</source>
        <translation>需要重启</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>No port&apos;s keys change.</source>
        <translation>没有端口的 P_Key 会改变。</translation>
    </message>
    <message>
        <source>Ports that change</source>
        <translation>将变更的端口</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>@@ The diff goes on. Export the patch to see all of it. @@</source>
        <translation>@@ 差异未显示完。请导出补丁以查看全部内容。 @@</translation>
    </message>
    <message>
        <source>Has become</source>
        <translation>已变为</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>变更前的 P_Key</translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation>变更后的 P_Key</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>实验环境中</translation>
    </message>
    <message>
        <source>Parts of the plan</source>
        <translation>计划的各部分</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PortEditor</name>
    <message>
        <source>Name, GUID or LID</source>
        <translation>名称、GUID 或 LID</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PortLanesView</name>
    <message>
        <source>Output port</source>
        <translation>出端口</translation>
    </message>
    <message>
        <source>Port %1 to %2</source>
        <translation>端口 %1，连接到 %2</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>Port %1, down</source>
        <translation>端口 %1，已断开</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Node to compare with</source>
        <translation>要比较的节点</translation>
    </message>
    <message>
        <source>Port, else SA</source>
        <translation>先端口，后 SA</translation>
    </message>
    <message>
        <source>VL by input port and SL</source>
        <translation>各入端口、各 SL 的 VL</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>不比较</translation>
    </message>
    <message>
        <source>Against another port</source>
        <translation>与另一个端口比较</translation>
    </message>
    <message>
        <source>Against the configuration</source>
        <translation>与配置比较</translation>
    </message>
    <message>
        <source>Against the SA&apos;s copy</source>
        <translation>与 SA 的副本比较</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Name a host or a switch to see which lane each SL takes out of its ports.</source>
        <translation>指定主机或交换机，查看各 SL 从其端口发出时使用哪条通道。</translation>
    </message>
    <message>
        <source>Out of %1, read from %2</source>
        <translation>从 %1 发出，读取自 %2</translation>
    </message>
    <message>
        <source>Each SL takes an SC, and the SC a VL.</source>
        <translation>每个 SL 映射到一个 SC，SC 再映射到 VL。</translation>
    </message>
    <message>
        <source>A row stands for the input ports that share a map.</source>
        <translation>每一行代表映射相同的一组入端口。</translation>
    </message>
    <message>
        <source>Pale SLs are not in use here.</source>
        <translation>浅色的 SL 在此处未使用。</translation>
    </message>
    <message>
        <source>Arbitration</source>
        <translation>仲裁</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>根据 %1</translation>
    </message>
    <message>
        <source>Lanes of the port</source>
        <translation>端口的通道</translation>
    </message>
</context>
<context>
    <name>heddle::ui::ProfilePane</name>
    <message>
        <source>Profiles</source>
        <translation>连接配置</translation>
    </message>
    <message>
        <source>N&amp;ew</source>
        <translation>新建(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>保存(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>Heddle runs heddle-agent on a host with a port, through your own ssh and its keys. It stores no password.</source>
        <translation>Heddle 通过您自己的 ssh 及其密钥，在有端口的主机上运行 heddle-agent。它不保存密码。</translation>
    </message>
    <message>
        <source>&amp;Host:</source>
        <translation>主机(&amp;H)：</translation>
    </message>
    <message>
        <source>As for ssh, such as admin@mgmt01</source>
        <translation>写法同 ssh，如 admin@mgmt01</translation>
    </message>
    <message>
        <source>Use s&amp;udo there</source>
        <translation>在该主机上使用 sudo(&amp;U)</translation>
    </message>
    <message>
        <source>Mana&amp;gers run on:</source>
        <translation>管理器运行于(&amp;G)：</translation>
    </message>
    <message>
        <source>Hosts of the master and each standby, if others</source>
        <translation>主管理器和各备用管理器的主机（若是其他主机）</translation>
    </message>
    <message>
        <source>Profile &amp;name:</source>
        <translation>配置名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Adapter:</source>
        <translation>网卡(&amp;A)：</translation>
    </message>
    <message>
        <source>The first that is active</source>
        <translation>首个活动的</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>端口(&amp;P)：</translation>
    </message>
    <message>
        <source>Agen&amp;t:</source>
        <translation>代理程序(&amp;T)：</translation>
    </message>
    <message>
        <source>Its path, if it is not on the PATH</source>
        <translation>其路径（若不在 PATH 中）</translation>
    </message>
    <message>
        <source>On this machine; only if the manager&apos;s files are closed</source>
        <translation>位于本机；仅当无权读取管理器的文件时需要</translation>
    </message>
    <message>
        <source>&amp;SA key file:</source>
        <translation>SA 密钥文件(&amp;S)：</translation>
    </message>
    <message>
        <source>M_&amp;Key file:</source>
        <translation>M_Key 文件(&amp;K)：</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>新连接配置</translation>
    </message>
    <message>
        <source>Another profile is named “%1”.</source>
        <translation>已有名为“%1”的连接配置。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Remove a Profile</source>
        <translation>删除连接配置</translation>
    </message>
    <message>
        <source>Remove the profile “%1”?</source>
        <translation>要删除连接配置“%1”吗？</translation>
    </message>
    <message>
        <source>The same as the host</source>
        <translation>与主机名相同</translation>
    </message>
</context>
<context>
    <name>heddle::ui::Questions</name>
    <message>
        <source>Can It &amp;Reach…?</source>
        <translation>能否访问(&amp;R)…</translation>
    </message>
    <message>
        <source>Whether it can talk to another host, or why not</source>
        <translation>它能否与另一台主机通信，或为何不能</translation>
    </message>
    <message>
        <source>Can It &amp;Join…?</source>
        <translation>能否加入(&amp;J)…</translation>
    </message>
    <message>
        <source>Whether it can join a multicast group, or why not</source>
        <translation>它能否加入某个组播组，或为何不能</translation>
    </message>
    <message>
        <source>The route from it to another node, with each hop&apos;s lane</source>
        <translation>从它到另一个节点的路由，含每一跳的通道</translation>
    </message>
    <message>
        <source>The error counters at both ends of its cable</source>
        <translation>其线缆两端的错误计数器</translation>
    </message>
    <message>
        <source>The history of notices about it</source>
        <translation>与它有关的通知历史</translation>
    </message>
    <message>
        <source>Where it is in the fabric</source>
        <translation>它在网络中的位置</translation>
    </message>
    <message>
        <source>Rou&amp;te…</source>
        <translation>路由(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Errors</source>
        <translation>错误(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Notices</source>
        <translation>通知(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>拓扑图(&amp;M)</translation>
    </message>
</context>
<context>
    <name>heddle::ui::RehearsalDialog</name>
    <message>
        <source>Heddle would not apply it. %1</source>
        <translation>Heddle 不会应用它。%1</translation>
    </message>
    <message numerus="yes">
        <source>The keys are as planned on %Ln port(s).</source>
        <translation>
            <numerusform>%Ln 个端口的 P_Key 与计划一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>No port&apos;s keys and no group changed.</source>
        <translation>没有端口的 P_Key 或组播组发生变化。</translation>
    </message>
    <message>
        <source>A real OpenSM runs on a simulated copy of the fabric. The fabric itself is not touched.</source>
        <translation>真实的 OpenSM 运行在网络的模拟副本上。网络本身不受任何改动。</translation>
    </message>
    <message>
        <source>Parts of the outcome</source>
        <translation>结果的各部分</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>OpenSM&apos;s log</source>
        <translation>OpenSM 的日志</translation>
    </message>
    <message>
        <source>Rehearse in the Lab</source>
        <translation>在实验环境中演练</translation>
    </message>
    <message>
        <source>No port&apos;s keys changed.</source>
        <translation>没有端口的 P_Key 发生变化。</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Not as Planned</source>
        <translation>与计划不符</translation>
    </message>
    <message>
        <source>OpenSM&apos;s Log</source>
        <translation>OpenSM 的日志</translation>
    </message>
    <message>
        <source>Rehearse with a &amp;Restart</source>
        <translation>以重启方式演练(&amp;R)</translation>
    </message>
    <message>
        <source>Rehearsing…</source>
        <translation>正在演练…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The rehearsal did not finish.</source>
        <translation>演练未完成。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::RulesDialog</name>
    <message>
        <source>Rules for Notices</source>
        <translation>通知规则</translation>
    </message>
    <message>
        <source>When</source>
        <translation>触发条件</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Trap</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Tell</source>
        <translation>提醒方式</translation>
    </message>
    <message>
        <source>&amp;Add a Rule</source>
        <translation>添加规则(&amp;A)</translation>
    </message>
    <message>
        <source>A rule fires once for each new row, however often the notice repeats.</source>
        <translation>无论通知重复多少次，规则对每个新行只触发一次。</translation>
    </message>
    <message>
        <source>Any notice</source>
        <translation>任何通知</translation>
    </message>
    <message>
        <source>A warning or error</source>
        <translation>警告或错误</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>A flap or dead switch</source>
        <translation>闪断或交换机离线</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Syslog</source>
        <translation>Syslog</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>删除此规则</translation>
    </message>
    <message>
        <source>Fabric notice</source>
        <translation>网络通知</translation>
    </message>
</context>
<context>
    <name>heddle::ui::SettingsView</name>
    <message>
        <source>Service ID</source>
        <translation>服务 ID</translation>
    </message>
    <message>
        <source>%L1 full, %L2 limited</source>
        <translation>完全 %L1，受限 %L2</translation>
    </message>
    <message>
        <source>%L1 absent</source>
        <translation>%L1 个不在网</translation>
    </message>
    <message>
        <source>on SL %1</source>
        <translation>位于 SL %1</translation>
    </message>
    <message>
        <source>%1% when saturated</source>
        <translation>满载时 %1%</translation>
    </message>
    <message>
        <source>What the files define</source>
        <translation>文件中的定义</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation>组播组</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>添加组</translation>
    </message>
    <message>
        <source>Remove the group</source>
        <translation>移除该组</translation>
    </message>
    <message>
        <source>vFabrics</source>
        <translation>vFabric</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>管理器</translation>
    </message>
    <message>
        <source>QoS options</source>
        <translation>QoS 选项</translation>
    </message>
    <message numerus="yes">
        <source>Matches %Ln port(s): %1</source>
        <translation>
            <numerusform>匹配 %Ln 个端口：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>How service levels map to lanes, and how lanes share a link.</source>
        <translation>服务级别如何映射到通道，以及各通道如何分享链路。</translation>
    </message>
    <message>
        <source>The files define no vFabric yet.</source>
        <translation>文件中尚未定义 vFabric。</translation>
    </message>
    <message>
        <source>Service IDs</source>
        <translation>服务 ID</translation>
    </message>
    <message>
        <source>One a line: 0x1234, or a range such as 0x1000-0x10ff.</source>
        <translation>每行一个：0x1234，或 0x1000-0x10ff 这样的范围。</translation>
    </message>
    <message>
        <source>All that no other lists</source>
        <translation>其他 vFabric 未列出的全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation>SL %1</translation>
    </message>
    <message>
        <source>for IPoIB</source>
        <translation>用于 IPoIB</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>添加到</translation>
    </message>
</context>
<context>
    <name>heddle::ui::SnapshotSaver</name>
    <message>
        <source>Snapshots (*.heddle)</source>
        <translation>快照 (*.heddle)</translation>
    </message>
    <message>
        <source>Skip the Lanes</source>
        <translation>跳过通道</translation>
    </message>
    <message>
        <source>Saves the rest at once. The lanes are then unknown in this snapshot.</source>
        <translation>立即保存其余内容。此快照中的通道将是未知的。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save a Snapshot</source>
        <translation>保存快照</translation>
    </message>
    <message>
        <source>Saving %1.</source>
        <translation>正在保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::StateBadge</name>
    <message>
        <source>Live</source>
        <translation>现网</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>What the ports hold now.</source>
        <translation>端口当前持有的内容。</translation>
    </message>
    <message>
        <source>What the manager&apos;s files say.</source>
        <translation>管理器文件中的内容。</translation>
    </message>
    <message>
        <source>The files with your edits, which have not been applied.</source>
        <translation>含有您所做编辑的文件，这些编辑尚未应用。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::StatusBar</name>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation>%1 秒前</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>%1 分钟前</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>%1 小时前</translation>
    </message>
    <message>
        <source>LAB</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>A real subnet manager on a simulated fabric. Nothing here reaches hardware.</source>
        <translation>在模拟网络上运行的真实子网管理器。这里的任何操作都不会触及硬件。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>MADs sent: %1
Timed out: %2
Dropped as nonsense: %3</source>
        <translation>已发送 MAD：%1
超时：%2
因无效而丢弃：%3</translation>
    </message>
    <message>
        <source>%1: %2, priority %3</source>
        <translation>%1：%2，优先级 %3</translation>
    </message>
    <message>
        <source>Master: %1</source>
        <translation>主管理器：%1</translation>
    </message>
    <message>
        <source>No manager</source>
        <translation>无管理器</translation>
    </message>
    <message>
        <source>Stale: read from %1, %2</source>
        <translation>已过时：读取自 %1，%2</translation>
    </message>
    <message>
        <source>Read from %1, %2</source>
        <translation>读取自 %1，%2</translation>
    </message>
    <message>
        <source>Notices: %1</source>
        <translation>通知：%1</translation>
    </message>
</context>
<context>
    <name>heddle::ui::TableView</name>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Words, or hosts such as gpu[001-016]</source>
        <translation>关键词，或 gpu[001-016] 这样的主机列表</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>筛选%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>复制值</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Filter by This Value</source>
        <translation>按此值筛选</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Choose Columns…</source>
        <translation>选择列…</translation>
    </message>
</context>
<context>
    <name>heddle::ui::TextPane</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation>文件文本</translation>
    </message>
    <message>
        <source>Findings in this file</source>
        <translation>此文件中的问题</translation>
    </message>
    <message>
        <source>Earlier lines</source>
        <translation>前面的行</translation>
    </message>
    <message>
        <source>Later lines</source>
        <translation>后面的行</translation>
    </message>
    <message>
        <source>does not exist yet</source>
        <translation>尚不存在</translation>
    </message>
    <message>
        <source>lines %L1–%L2</source>
        <translation>第 %L1–%L2 行</translation>
    </message>
    <message>
        <source>generated; never written</source>
        <translation>自动生成；从不写入</translation>
    </message>
</context>
<context>
    <name>heddle::ui::TimePlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::DataField</name>
    <message>
        <source>Private &amp;data</source>
        <translation>私有数据(&amp;D)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Form of the private data</source>
        <translation>私有数据的格式</translation>
    </message>
    <message>
        <source>%1 of %2 bytes.</source>
        <translation>%1/%2 字节。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::QueryForm</name>
    <message>
        <source>&amp;Target</source>
        <translation>目标(&amp;T)</translation>
    </message>
    <message>
        <source>Name, GUID, LID, GID or IP address</source>
        <translation>名称、GUID、LID、GID 或 IP 地址</translation>
    </message>
    <message>
        <source>vFabric or P_&amp;Key</source>
        <translation>vFabric 或 P_Key(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Send Query</source>
        <translation>发送查询(&amp;S)</translation>
    </message>
    <message>
        <source>From the SA</source>
        <translation>从 SA 选取</translation>
    </message>
    <message>
        <source>Choose one of the SA&apos;s ServiceRecords</source>
        <translation>从 SA 的 ServiceRecord 中选择一条</translation>
    </message>
    <message>
        <source>As the SA chooses</source>
        <translation>由 SA 选择</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Time&amp;out</source>
        <translation>超时(&amp;O)</translation>
    </message>
    <message>
        <source>Asking the SA…</source>
        <translation>正在查询 SA…</translation>
    </message>
    <message>
        <source>The SA lists no services for this port</source>
        <translation>SA 未向本端口列出任何服务</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1：%3 上的 %2</translation>
    </message>
    <message>
        <source>%1 more; heddlectl sidr records lists them all</source>
        <translation>另有 %1 条；heddlectl sidr records 可列出全部</translation>
    </message>
    <message>
        <source>An IP address: the kernel finds the path, over IPoIB.</source>
        <translation>IP 地址：由内核通过 IPoIB 查找路径。</translation>
    </message>
    <message>
        <source>A GID that is not in the topology.</source>
        <translation>此 GID 不在拓扑中。</translation>
    </message>
    <message>
        <source>%1 is no host, and is unlikely to answer.</source>
        <translation>%1 不是主机，不太可能应答。</translation>
    </message>
    <message>
        <source>%1, LID %2</source>
        <translation>%1，LID %2</translation>
    </message>
    <message>
        <source>That is neither a vFabric nor a P_Key such as 0x7fff.</source>
        <translation>这既不是 vFabric，也不是 0x7fff 这样的 P_Key。</translation>
    </message>
    <message>
        <source>P_Key %1; our membership is %2.</source>
        <translation>P_Key %1；本端口的成员身份：%2。</translation>
    </message>
    <message>
        <source>Two zero bytes go first, as Linux requires.</source>
        <translation>按 Linux 的要求，开头会加上两个零字节。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::QueryView</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>重发(&amp;R)</translation>
    </message>
    <message>
        <source>No queries yet. Name a host and a service ID, or take one from the SA, to learn which queue pair serves it.</source>
        <translation>暂无查询。指定主机和服务 ID，或从 SA 选取一项，即可得知由哪个队列对提供该服务。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::ServeForm</name>
    <message>
        <source>Q&amp;PN</source>
        <translation>QPN(&amp;P)</translation>
    </message>
    <message>
        <source>Such as 0x000042</source>
        <translation>如 0x000042</translation>
    </message>
    <message>
        <source>Q_&amp;Key</source>
        <translation>Q_Key(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;On a request</source>
        <translation>收到请求时(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Register</source>
        <translation>注册(&amp;R)</translation>
    </message>
    <message>
        <source>Answer automatically</source>
        <translation>自动应答</translation>
    </message>
    <message>
        <source>Hold for me to decide</source>
        <translation>暂留，由我决定</translation>
    </message>
    <message>
        <source>Linux serves only udp:PORT, ib:PORT and tcp:PORT.</source>
        <translation>Linux 只能为 udp:PORT、ib:PORT 和 tcp:PORT 提供服务。</translation>
    </message>
    <message>
        <source>A Q_Key is a number of 32 bits.</source>
        <translation>Q_Key 是 32 位的数字。</translation>
    </message>
    <message>
        <source>A librdmacm client that has a QP accepts only 0x01234567.</source>
        <translation>已有 QP 的 librdmacm 客户端只接受 0x01234567。</translation>
    </message>
    <message>
        <source>Up to %1 wait, and more are rejected.</source>
        <translation>最多 %1 个请求可等待，超出的将被拒绝。</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::ServeView</name>
    <message>
        <source>Registered</source>
        <translation>已注册</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Deregi&amp;ster</source>
        <translation>注销(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>接受(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>拒绝(&amp;J)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Nothing is registered. A service lasts until this fabric is closed.</source>
        <translation>尚未注册任何服务。服务会一直保留到此网络关闭。</translation>
    </message>
    <message>
        <source>Queries that reach a registered service appear here.</source>
        <translation>到达已注册服务的查询将显示在这里。</translation>
    </message>
    <message>
        <source>Registered service</source>
        <translation>已注册的服务</translation>
    </message>
    <message>
        <source>SIDR request</source>
        <translation>SIDR 请求</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>%1 is no longer served. %2</source>
        <translation>已不再提供服务 %1。%2</translation>
    </message>
    <message>
        <source>%1 was not registered. %2</source>
        <translation>%1 未能注册。%2</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::ServiceIdField</name>
    <message>
        <source>Service &amp;ID</source>
        <translation>服务 ID(&amp;I)</translation>
    </message>
    <message>
        <source>0x01111234 or udp:4660</source>
        <translation>0x01111234 或 udp:4660</translation>
    </message>
    <message>
        <source>%1, which is %2</source>
        <translation>%1，即 %2</translation>
    </message>
</context>
<context>
    <name>heddle::worker::CounterWatch</name>
    <message>
        <source>A topology file holds no counters. Open a port or a lab to read them.</source>
        <translation>拓扑文件不含计数器。请打开端口或实验环境以读取。</translation>
    </message>
    <message>
        <source>Counters cannot be read until the fabric has been.</source>
        <translation>须先读取网络，才能读取计数器。</translation>
    </message>
    <message>
        <source>No port has a LID, so none can be asked for its counters.</source>
        <translation>没有端口拥有 LID，因此无法查询任何端口的计数器。</translation>
    </message>
    <message>
        <source>No counters had been read when this snapshot was saved.</source>
        <translation>保存此快照时尚未读取计数器。</translation>
    </message>
</context>
<context>
    <name>heddle::worker::Monitor</name>
    <message>
        <source>the port was lost</source>
        <translation>端口已丢失</translation>
    </message>
    <message>
        <source>another program on this port receives them</source>
        <translation>通知由本端口上的另一个程序接收</translation>
    </message>
    <message>
        <source>no subnet manager holds the subscription</source>
        <translation>没有子网管理器持有该订阅</translation>
    </message>
    <message>
        <source>this machine&apos;s port is not active</source>
        <translation>本机的端口未激活</translation>
    </message>
    <message>
        <source>Notices arrive again; the gap ends here</source>
        <translation>已恢复接收通知；记录中断到此结束</translation>
    </message>
    <message>
        <source>Gap: no notices arrive, as %1</source>
        <translation>记录中断：收不到通知，因为%1</translation>
    </message>
    <message>
        <source>Starting the lab</source>
        <translation>正在启动实验环境</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Reading was cancelled, so this is incomplete or out of date. Refresh to read it again.</source>
        <translation>读取已取消，因此内容不完整或已过时。请刷新以重新读取。</translation>
    </message>
    <message>
        <source>Reading the topology</source>
        <translation>正在读取拓扑</translation>
    </message>
    <message>
        <source>Reading the P_Keys</source>
        <translation>正在读取 P_Key</translation>
    </message>
    <message>
        <source>The ports that were tried did not answer, perhaps because the M_Key is wrong. It is not sent again until you refresh.</source>
        <translation>已尝试的端口没有响应，可能是因为 M_Key 错误。在您刷新之前不会再次发送该密钥。</translation>
    </message>
</context>
</TS>
