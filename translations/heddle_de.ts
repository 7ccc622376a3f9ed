<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine translated; not checked by a native speaker. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Access</name>
    <message>
        <source>The keys of %1 were not read.</source>
        <translation>Die Schlüssel von %1 wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>%1 is not on the fabric.</source>
        <translation>%1 ist nicht in der Fabric.</translation>
    </message>
    <message>
        <source>%1 can reach %2 on %3.</source>
        <translation>%1 erreicht %2 über %3.</translation>
    </message>
    <message>
        <source>%1 cannot reach %2: they are in no vFabric together.</source>
        <translation>%1 erreicht %2 nicht: Die beiden haben keine gemeinsame vFabric.</translation>
    </message>
    <message>
        <source>%1 cannot reach %2: both are limited members of %3, and two limited members cannot talk.</source>
        <translation>%1 erreicht %2 nicht: Beide sind eingeschränkte Mitglieder von %3, und zwei eingeschränkte Mitglieder können nicht kommunizieren.</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>isolated</source>
        <translation>isoliert</translation>
    </message>
    <message>
        <source>not isolated</source>
        <translation>nicht isoliert</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>nicht verifiziert</translation>
    </message>
    <message>
        <source>Members: %1</source>
        <translation>Mitglieder: %1</translation>
    </message>
    <message>
        <source>Shares its P_Key with: %1</source>
        <translation>Teilt den P_Key mit: %1</translation>
    </message>
    <message>
        <source>On %1 (%2), %3 can talk to %4</source>
        <translation>In %1 (%2) kann %3 mit %4 kommunizieren</translation>
    </message>
    <message>
        <source>Full members of Default: %1</source>
        <translation>Vollmitglieder von Default: %1</translation>
    </message>
    <message>
        <source>The switch port does not enforce P_Keys for: %1</source>
        <translation>Der Switch-Port erzwingt keine P_Keys für: %1</translation>
    </message>
    <message>
        <source>Not read: %1</source>
        <translation>Nicht gelesen: %1</translation>
    </message>
    <message>
        <source>No host is in any vFabric but Default.</source>
        <translation>Kein Host ist in einer anderen vFabric als Default.</translation>
    </message>
    <message>
        <source>Not read, so they may hold any key: %1</source>
        <translation>Nicht gelesen, daher ist jeder Schlüssel möglich: %1</translation>
    </message>
    <message>
        <source>%1 (%2) is cabled to %3 port %4, where the absent member %5 was.</source>
        <translation>%1 (%2) hängt an %3 Port %4, wo das fehlende Mitglied %5 war.</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>%1 (cabled to %2)</source>
        <translation>%1 (verkabelt mit %2)</translation>
    </message>
    <message>
        <source>Reseat or replace the cable.</source>
        <translation>Stecken Sie das Kabel neu oder tauschen Sie es aus.</translation>
    </message>
    <message>
        <source>Packets carry a P_Key that the port does not hold.</source>
        <translation>Pakete tragen einen P_Key, den der Port nicht hat.</translation>
    </message>
    <message>
        <source>The way out is congested or down.</source>
        <translation>Der Ausgang ist überlastet oder ausgefallen.</translation>
    </message>
    <message>
        <source>The packets were damaged on an earlier link.</source>
        <translation>Die Pakete wurden auf einem früheren Link beschädigt.</translation>
    </message>
    <message>
        <source>The switch has no route for some packets.</source>
        <translation>Der Switch hat für manche Pakete keine Route.</translation>
    </message>
    <message>
        <source>The link on %1 is flapping. It went down %2 times with less than five minutes between them. Reseat or replace the cable.</source>
        <translation>Der Link an %1 flattert. Er fiel %2-mal aus, mit weniger als fünf Minuten Abstand. Stecken Sie das Kabel neu oder tauschen Sie es aus.</translation>
    </message>
    <message>
        <source>Errors are growing on %1. %2 rose by %3. %4</source>
        <translation>Die Fehler an %1 nehmen zu. %2 stieg um %3. %4</translation>
    </message>
    <message>
        <source>A counter is saturated on %1. %2 can count no further, so new errors go unseen until someone resets it.</source>
        <translation>Ein Zähler an %1 steht am Anschlag. %2 kann nicht weiterzählen, daher bleiben neue Fehler unbemerkt, bis ihn jemand zurücksetzt.</translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) counted errors in the past. The most are on %1: %2.</source>
        <translation>
            <numerusform>%n Port hat früher Fehler gezählt. Es ist %1: %2.</numerusform>
            <numerusform>%n Ports haben früher Fehler gezählt. Die meisten hat %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>am Anschlag</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Node removed</source>
        <translation>Knoten entfernt</translation>
    </message>
    <message>
        <source>Node renamed</source>
        <translation>Knoten umbenannt</translation>
    </message>
    <message>
        <source>Node added</source>
        <translation>Knoten hinzugekommen</translation>
    </message>
    <message>
        <source>LID changed</source>
        <translation>LID geändert</translation>
    </message>
    <message>
        <source>New master</source>
        <translation>Neuer Master</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) could not be seen on one side.</source>
        <translation>
            <numerusform>%n Knoten war auf einer Seite nicht sichtbar.</numerusform>
            <numerusform>%n Knoten waren auf einer Seite nicht sichtbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cable moved</source>
        <translation>Kabel umgesteckt</translation>
    </message>
    <message>
        <source>Cable removed</source>
        <translation>Kabel entfernt</translation>
    </message>
    <message>
        <source>Cable added</source>
        <translation>Kabel hinzugekommen</translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) could not be seen on one side.</source>
        <translation>
            <numerusform>%n Kabel war auf einer Seite nicht sichtbar.</numerusform>
            <numerusform>%n Kabel waren auf einer Seite nicht sichtbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Width changed</source>
        <translation>Breite geändert</translation>
    </message>
    <message>
        <source>Speed changed</source>
        <translation>Geschwindigkeit geändert</translation>
    </message>
    <message>
        <source>State changed</source>
        <translation>Zustand geändert</translation>
    </message>
    <message>
        <source>SL changed</source>
        <translation>SL geändert</translation>
    </message>
    <message>
        <source>MTU changed</source>
        <translation>MTU geändert</translation>
    </message>
    <message>
        <source>Rate changed</source>
        <translation>Rate geändert</translation>
    </message>
    <message>
        <source>Members were not compared, as one side holds no P_Keys.</source>
        <translation>Mitglieder wurden nicht verglichen, da eine Seite keine P_Keys enthält.</translation>
    </message>
    <message>
        <source>Members added</source>
        <translation>Mitglieder hinzugekommen</translation>
    </message>
    <message>
        <source>Members removed</source>
        <translation>Mitglieder entfernt</translation>
    </message>
    <message>
        <source>Membership changed</source>
        <translation>Mitgliedschaft geändert</translation>
    </message>
    <message numerus="yes">
        <source>The P_Keys of %n port(s) were not read on one side.</source>
        <translation>
            <numerusform>Die P_Keys von %n Port wurden auf einer Seite nicht gelesen.</numerusform>
            <numerusform>Die P_Keys von %n Ports wurden auf einer Seite nicht gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>vFabric renamed</source>
        <translation>vFabric umbenannt</translation>
    </message>
    <message>
        <source>P_Key changed</source>
        <translation>P_Key geändert</translation>
    </message>
    <message>
        <source>Bandwidth changed</source>
        <translation>Bandbreite geändert</translation>
    </message>
    <message>
        <source>vFabric removed</source>
        <translation>vFabric entfernt</translation>
    </message>
    <message>
        <source>vFabric added</source>
        <translation>vFabric hinzugekommen</translation>
    </message>
    <message>
        <source>P_Key %1</source>
        <translation>P_Key %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Lanes were not compared, as they were not read on one side.</source>
        <translation>Lanes wurden nicht verglichen, da sie auf einer Seite nicht gelesen wurden.</translation>
    </message>
    <message>
        <source>SL-to-VL map</source>
        <translation>SL-VL-Zuordnung</translation>
    </message>
    <message>
        <source>Operational VLs</source>
        <translation>Betriebene VLs</translation>
    </message>
    <message>
        <source>High-priority table</source>
        <translation>Tabelle hoher Priorität</translation>
    </message>
    <message>
        <source>Low-priority table</source>
        <translation>Tabelle niedriger Priorität</translation>
    </message>
    <message>
        <source>High limit</source>
        <translation>High-Limit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln Port</numerusform>
            <numerusform>%Ln Ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lanes of %n port(s) were not read on one side.</source>
        <translation>
            <numerusform>Die Lanes von %n Port wurden auf einer Seite nicht gelesen.</numerusform>
            <numerusform>Die Lanes von %n Ports wurden auf einer Seite nicht gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>non-member</source>
        <translation>Nichtmitglied</translation>
    </message>
    <message>
        <source>send-only</source>
        <translation>nur senden</translation>
    </message>
    <message>
        <source>send-only full</source>
        <translation>voll, nur senden</translation>
    </message>
    <message>
        <source>member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Group joined</source>
        <translation>Gruppe beigetreten</translation>
    </message>
    <message>
        <source>Group left</source>
        <translation>Gruppe verlassen</translation>
    </message>
    <message>
        <source>Join state changed</source>
        <translation>Join-Status geändert</translation>
    </message>
    <message>
        <source>Groups were not compared, as one side does not list them.</source>
        <translation>Gruppen wurden nicht verglichen, da eine Seite sie nicht auflistet.</translation>
    </message>
    <message>
        <source>MLID changed</source>
        <translation>MLID geändert</translation>
    </message>
    <message>
        <source>Q_Key changed</source>
        <translation>Q_Key geändert</translation>
    </message>
    <message>
        <source>Group removed</source>
        <translation>Gruppe entfernt</translation>
    </message>
    <message>
        <source>Group added</source>
        <translation>Gruppe hinzugekommen</translation>
    </message>
    <message>
        <source>MLID %1</source>
        <translation>MLID %1</translation>
    </message>
    <message numerus="yes">
        <source>The SA hid %n group(s) on one side.</source>
        <translation>
            <numerusform>Der SA hat auf einer Seite %n Gruppe verborgen.</numerusform>
            <numerusform>Der SA hat auf einer Seite %n Gruppen verborgen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The SA did not list the members of %n group(s).</source>
        <translation>
            <numerusform>Der SA hat die Mitglieder von %n Gruppe nicht genannt.</numerusform>
            <numerusform>Der SA hat die Mitglieder von %n Gruppen nicht genannt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComparisonWords</name>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>%Ln Unterschied</numerusform>
            <numerusform>%Ln Unterschiede</numerusform>
        </translation>
    </message>
    <message>
        <source>No difference</source>
        <translation>Kein Unterschied</translation>
    </message>
    <message>
        <source>No difference in what could be compared</source>
        <translation>Kein Unterschied, soweit vergleichbar</translation>
    </message>
    <message>
        <source>The two have no node in common, so they may be different fabrics.</source>
        <translation>Die beiden haben keinen Knoten gemeinsam, vielleicht sind es also verschiedene Fabrics.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>%1, as it was before</source>
        <translation>%1, früherer Stand</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>The lab needs heddle-agent, which is not installed.</source>
        <translation>Das Labor braucht heddle-agent, der nicht installiert ist.</translation>
    </message>
    <message>
        <source>Line %1: expected one key in hexadecimal after 0x, or a port GUID and its key.</source>
        <translation>Zeile %1: Erwartet wird ein hexadezimaler Schlüssel mit 0x oder eine Port-GUID mit ihrem Schlüssel.</translation>
    </message>
    <message>
        <source>The file holds no key.</source>
        <translation>Die Datei enthält keinen Schlüssel.</translation>
    </message>
    <message>
        <source>No subnet manager has brought this port up. Heddle can still sweep the fabric.</source>
        <translation>Kein Subnet Manager hat diesen Port aktiviert. Heddle kann die Fabric dennoch per Sweep lesen.</translation>
    </message>
    <message>
        <source>This fabric is not a lab.</source>
        <translation>Diese Fabric ist kein Labor.</translation>
    </message>
    <message>
        <source>The fabric is not open.</source>
        <translation>Die Fabric ist nicht geöffnet.</translation>
    </message>
    <message>
        <source>A topology file holds no multicast forwarding tables. Open a fabric, a lab or a snapshot to see trees.</source>
        <translation>Eine Topologiedatei enthält keine Multicast-Weiterleitungstabellen. Öffnen Sie eine Fabric, ein Labor oder einen Snapshot, um Bäume zu sehen.</translation>
    </message>
    <message>
        <source>What each vFabric carries is unknown without the SA or opa-fm&apos;s files.</source>
        <translation>Ohne den SA oder die Dateien von opa-fm ist unbekannt, was jede vFabric trägt.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>A console for InfiniBand and Omni-Path fabrics.</source>
        <translation>Eine Konsole für InfiniBand- und Omni-Path-Fabrics.</translation>
    </message>
    <message>
        <source>A saved fabric to show.</source>
        <translation>Eine gespeicherte Fabric, die angezeigt wird.</translation>
    </message>
    <message>
        <source>Adapter to use.</source>
        <translation>Zu verwendender Adapter.</translation>
    </message>
    <message>
        <source>Its port.</source>
        <translation>Dessen Port.</translation>
    </message>
    <message>
        <source>Open the lab: a real manager on a simulated fabric.</source>
        <translation>Das Labor öffnen: ein echter Manager auf einer simulierten Fabric.</translation>
    </message>
    <message>
        <source>The lab&apos;s fabric.</source>
        <translation>Die Fabric des Labors.</translation>
    </message>
    <message>
        <source>Run the lab on this output of ibnetdiscover.</source>
        <translation>Das Labor mit dieser Ausgabe von ibnetdiscover starten.</translation>
    </message>
    <message>
        <source>The lab&apos;s node that the console runs on.</source>
        <translation>Der Knoten des Labors, auf dem die Konsole läuft.</translation>
    </message>
    <message>
        <source>File that holds the SA key.</source>
        <translation>Datei mit dem SA-Schlüssel.</translation>
    </message>
    <message>
        <source>File that holds the M_Key, or a key for each port.</source>
        <translation>Datei mit dem M_Key oder einem Schlüssel je Port.</translation>
    </message>
    <message>
        <source>Take no keys from the manager&apos;s files.</source>
        <translation>Keine Schlüssel aus den Dateien des Managers nehmen.</translation>
    </message>
    <message>
        <source>Name the vFabrics from this file.</source>
        <translation>Die vFabrics nach dieser Datei benennen.</translation>
    </message>
    <message>
        <source>Name nodes as infiniband-diags does.</source>
        <translation>Knoten wie infiniband-diags benennen.</translation>
    </message>
    <message>
        <source>Open a saved profile.</source>
        <translation>Ein gespeichertes Profil öffnen.</translation>
    </message>
    <message>
        <source>Use a port of this host, through ssh and heddle-agent.</source>
        <translation>Einen Port dieses Hosts nutzen, über ssh und heddle-agent.</translation>
    </message>
    <message>
        <source>A host of the master or a standby; may repeat.</source>
        <translation>Ein Host des Masters oder eines Standby; wiederholbar.</translation>
    </message>
    <message>
        <source>Use sudo on those hosts.</source>
        <translation>Auf diesen Hosts sudo verwenden.</translation>
    </message>
    <message>
        <source>Path of heddle-agent on the host.</source>
        <translation>Pfad von heddle-agent auf dem Host.</translation>
    </message>
    <message>
        <source>Use this in place of ~/.ssh/config.</source>
        <translation>Diese Datei statt ~/.ssh/config verwenden.</translation>
    </message>
    <message>
        <source>A manager&apos;s file to edit against the saved fabric; may repeat.</source>
        <translation>Eine Manager-Datei, die anhand der gespeicherten Fabric bearbeitet wird; wiederholbar.</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>%1 port %2</source>
        <translation>%1 Port %2</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>am Anschlag</translation>
    </message>
    <message>
        <source>The counter has stopped at %L1, the most that its %2 bits hold.</source>
        <translation>Der Zähler steht bei %L1, dem Höchstwert seiner %2 Bit.</translation>
    </message>
    <message>
        <source>The port does not offer this counter, or only its errors were read.</source>
        <translation>Der Port bietet diesen Zähler nicht an, oder es wurden nur seine Fehler gelesen.</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>The port missed the latest reading.</source>
        <translation>Der Port fehlt in der letzten Messung.</translation>
    </message>
    <message>
        <source>A rate needs two readings with no reset between them.</source>
        <translation>Eine Rate braucht zwei Messungen ohne Zurücksetzen dazwischen.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>A counter is saturated, so there may be more.</source>
        <translation>Ein Zähler steht am Anschlag, es können also mehr sein.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation>Verkabelt mit</translation>
    </message>
    <message>
        <source>b/s</source>
        <translation>b/s</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>%1 (reset by someone else)</source>
        <translation>%1 (von anderer Seite zurückgesetzt)</translation>
    </message>
    <message>
        <source>Ticks a second</source>
        <translation>Ticks pro Sekunde</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Sendet</translation>
    </message>
    <message>
        <source>Receiving</source>
        <translation>Empfängt</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Counters at %1</source>
        <translation>Zähler um %1</translation>
    </message>
    <message>
        <source>Counters when last seen</source>
        <translation>Zuletzt gesehene Zähler</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation>Knoten-GUID</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>%1, on %2,</source>
        <translation>%1 (an %2)</translation>
    </message>
    <message>
        <source>%1 refuses counter queries, or its answers make no sense.</source>
        <translation>%1 lehnt Zählerabfragen ab oder gibt unsinnige Antworten.</translation>
    </message>
    <message>
        <source>No counter query for %1 could be sent.</source>
        <translation>Für %1 ließ sich keine Zählerabfrage senden.</translation>
    </message>
    <message>
        <source>%1 does not answer counter queries. It may be down or hung, or share no partition with this port.</source>
        <translation>%1 beantwortet keine Zählerabfragen. Der Knoten ist vielleicht ausgefallen, hängt oder teilt keine Partition mit diesem Port.</translation>
    </message>
    <message>
        <source>Only this port&apos;s own counters can be read. Those of other nodes need a full member of the management partition.</source>
        <translation>Nur die eigenen Zähler dieses Ports sind lesbar. Für die anderer Knoten ist ein Vollmitglied der Management-Partition nötig.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) gave no counters. They may be down, or share no partition with this port: %1.</source>
        <translation>
            <numerusform>%n Knoten lieferte keine Zähler. Er ist vielleicht ausgefallen oder teilt keine Partition mit diesem Port: %1.</numerusform>
            <numerusform>%n Knoten lieferten keine Zähler. Sie sind vielleicht ausgefallen oder teilen keine Partition mit diesem Port: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CountersPage</name>
    <message>
        <source>Every %1 s</source>
        <translation>Alle %1 s</translation>
    </message>
    <message>
        <source>Every %1 min</source>
        <translation>Alle %1 min</translation>
    </message>
    <message>
        <source>%L1 queries/s</source>
        <translation>%L1 Abfragen/s</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Reads only the error counters, once. That costs about one query a node.</source>
        <translation>Liest einmalig nur die Fehlerzähler. Das kostet etwa eine Abfrage je Knoten.</translation>
    </message>
    <message>
        <source>Counts new errors from the latest reading on. No counter on the fabric is reset.</source>
        <translation>Zählt neue Fehler ab der letzten Messung. In der Fabric wird kein Zähler zurückgesetzt.</translation>
    </message>
    <message>
        <source>Time between readings</source>
        <translation>Zeit zwischen den Messungen</translation>
    </message>
    <message>
        <source>The most queries to send</source>
        <translation>Höchstzahl der Abfragen</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Busiest ports</source>
        <translation>Ports mit der höchsten Last</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Ports with errors</source>
        <translation>Ports mit Fehlern</translation>
    </message>
    <message>
        <source>Transmit wait</source>
        <translation>Sendewartezeit</translation>
    </message>
    <message>
        <source>Ports that wait to send</source>
        <translation>Ports, die aufs Senden warten</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Top ports</source>
        <translation>Top-Ports</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Heat map, hottest first</source>
        <translation>Heatmap, sortiert</translation>
    </message>
    <message>
        <source>Keeps this port in the plot, with a longer history</source>
        <translation>Hält diesen Port im Diagramm, mit längerem Verlauf</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>Alle lösen</translation>
    </message>
    <message numerus="yes">
        <source>At most %n port(s) can be pinned.</source>
        <translation>
            <numerusform>Höchstens %n Port lässt sich anheften.</numerusform>
            <numerusform>Höchstens %n Ports lassen sich anheften.</numerusform>
        </translation>
    </message>
    <message>
        <source>A topology file holds no counters. Open a port or a lab to read them.</source>
        <translation>Eine Topologiedatei enthält keine Zähler. Öffnen Sie einen Port oder ein Labor, um sie zu lesen.</translation>
    </message>
    <message>
        <source>Reading the counters…</source>
        <translation>Zähler werden gelesen…</translation>
    </message>
    <message>
        <source>Polling is off, so nothing is asked of the fabric. Start it to see traffic, errors and congestion. It goes on while you use other pages, and never resets a counter.</source>
        <translation>Das Polling ist aus, die Fabric wird also nicht abgefragt. Starten Sie es, um Verkehr, Fehler und Staus zu sehen. Es läuft weiter, während Sie andere Seiten nutzen, und setzt nie einen Zähler zurück.</translation>
    </message>
    <message>
        <source>Stop polling</source>
        <translation>Polling stoppen</translation>
    </message>
    <message>
        <source>Start polling</source>
        <translation>Polling starten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) at %1</source>
        <translation>
            <numerusform>%Ln Port um %1</numerusform>
            <numerusform>%Ln Ports um %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest reading took %L1 queries and %L2 ms.</source>
        <translation>Die letzte Messung brauchte %L1 Abfragen und %L2 ms.</translation>
    </message>
    <message>
        <source>Ports with errors; new since %1</source>
        <translation>Ports mit Fehlern; neu seit %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) could not be read. %1</source>
        <translation>
            <numerusform>%Ln Port war nicht lesbar. %1</numerusform>
            <numerusform>%Ln Ports waren nicht lesbar. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A reading takes %L1 s at this pace, which is longer than the interval.</source>
        <translation>Eine Messung dauert bei diesem Tempo %L1 s, also länger als das Intervall.</translation>
    </message>
    <message>
        <source>No port that was read has a cable.</source>
        <translation>Kein gelesener Port hat ein Kabel.</translation>
    </message>
    <message>
        <source>No port that was read has counted an error.</source>
        <translation>Kein gelesener Port hat einen Fehler gezählt.</translation>
    </message>
    <message>
        <source>No port that was read has had to wait.</source>
        <translation>Kein gelesener Port musste warten.</translation>
    </message>
    <message>
        <source>Transmit wait is read by polling, where ports offer it.</source>
        <translation>Die Sendewartezeit wird beim Polling gelesen, sofern die Ports sie anbieten.</translation>
    </message>
    <message>
        <source>This fabric has no switch.</source>
        <translation>Diese Fabric hat keinen Switch.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Sendet</translation>
    </message>
    <message>
        <source>%1 out</source>
        <translation>%1 ausgehend</translation>
    </message>
    <message>
        <source>Receiving</source>
        <translation>Empfängt</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 eingehend</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Verlauf von %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Choose a port to see its history.</source>
        <translation>Wählen Sie einen Port, um seinen Verlauf zu sehen.</translation>
    </message>
    <message>
        <source>A history needs polling.</source>
        <translation>Ein Verlauf braucht Polling.</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Check errors once</source>
        <translation>Fehler prüfen</translation>
    </message>
    <message>
        <source>Set baseline</source>
        <translation>Nullpunkt setzen</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>No error is known at %1, but not every end of its cables was read.</source>
        <translation>An %1 ist kein Fehler bekannt, aber nicht jedes Ende seiner Kabel wurde gelesen.</translation>
    </message>
    <message>
        <source>No error is counted at %1 or across its cables.</source>
        <translation>An %1 und den Gegenstellen seiner Kabel wurde kein Fehler gezählt.</translation>
    </message>
    <message>
        <source>No counters had been read when this snapshot was saved.</source>
        <translation>Beim Speichern dieses Snapshots waren keine Zähler gelesen.</translation>
    </message>
</context>
<context>
    <name>Ctl</name>
    <message>
        <source>%1 takes a number up to %2 (%3), not “%4”.</source>
        <translation>%1 erwartet eine Zahl bis %2 (%3), nicht „%4“.</translation>
    </message>
    <message>
        <source>Adapter to use</source>
        <translation>Zu verwendender Adapter</translation>
    </message>
    <message>
        <source>Its port</source>
        <translation>Dessen Port</translation>
    </message>
    <message>
        <source>Where the topology comes from</source>
        <translation>Woher die Topologie kommt</translation>
    </message>
    <message>
        <source>Read a saved file, not a fabric</source>
        <translation>Eine gespeicherte Datei statt einer Fabric lesen</translation>
    </message>
    <message>
        <source>File that holds the SA key</source>
        <translation>Datei mit dem SA-Schlüssel</translation>
    </message>
    <message>
        <source>File that holds the M_Key, or a key for each port</source>
        <translation>Datei mit dem M_Key oder einem Schlüssel je Port</translation>
    </message>
    <message>
        <source>Take no keys from the manager&apos;s files</source>
        <translation>Keine Schlüssel aus den Dateien des Managers nehmen</translation>
    </message>
    <message>
        <source>Name the vFabrics from this file</source>
        <translation>Die vFabrics nach dieser Datei benennen</translation>
    </message>
    <message>
        <source>Name nodes as infiniband-diags does</source>
        <translation>Knoten wie infiniband-diags benennen</translation>
    </message>
    <message>
        <source>SMPs in flight (default 4)</source>
        <translation>Gleichzeitig offene SMPs (Vorgabe 4)</translation>
    </message>
    <message>
        <source>Nothing of the fabric could be read.</source>
        <translation>Von der Fabric war nichts lesbar.</translation>
    </message>
    <message>
        <source>Choose either --json or --format.</source>
        <translation>Wählen Sie entweder --json oder --format.</translation>
    </message>
    <message>
        <source>--no-wait goes with --errors.</source>
        <translation>--no-wait gehört zu --errors.</translation>
    </message>
    <message>
        <source>Ports checked: %1. Listed: %2. Unread: %3.</source>
        <translation>Geprüfte Ports: %1. Aufgelistet: %2. Nicht gelesen: %3.</translation>
    </message>
    <message>
        <source>The ports&apos; traffic and error counters; none is ever reset</source>
        <translation>Verkehrs- und Fehlerzähler der Ports; keiner wird je zurückgesetzt</translation>
    </message>
    <message>
        <source>Only this node</source>
        <translation>Nur dieser Knoten</translation>
    </message>
    <message>
        <source>Only ports with errors or transmit wait, as in ibqueryerrors</source>
        <translation>Nur Ports mit Fehlern oder Sendewartezeit, wie bei ibqueryerrors</translation>
    </message>
    <message>
        <source>With --errors: disregard transmit wait</source>
        <translation>Mit --errors: Sendewartezeit nicht beachten</translation>
    </message>
    <message>
        <source>Send at most this many MADs a second</source>
        <translation>Höchstens so viele MADs pro Sekunde senden</translation>
    </message>
    <message>
        <source>What to print (default: table)</source>
        <translation>Was ausgegeben wird (Vorgabe: table)</translation>
    </message>
    <message>
        <source>%1 could not be checked. %2</source>
        <translation>%1 ließ sich nicht prüfen. %2</translation>
    </message>
    <message>
        <source>Nothing is muted. %1</source>
        <translation>Nichts ist stummgeschaltet. %1</translation>
    </message>
    <message>
        <source>%1. Not checked: %2 (see --check and --all).</source>
        <translation>%1. Nicht geprüft: %2 (siehe --check und --all).</translation>
    </message>
    <message>
        <source>What is wrong with the fabric, the worst first</source>
        <translation>Was in der Fabric nicht stimmt, das Schlimmste zuerst</translation>
    </message>
    <message>
        <source>Also run a check that costs queries</source>
        <translation>Zusätzlich eine Prüfung ausführen, die Abfragen kostet</translation>
    </message>
    <message>
        <source>Run every check</source>
        <translation>Alle Prüfungen ausführen</translation>
    </message>
    <message>
        <source>End with status 1 if a finding that is not muted is this bad</source>
        <translation>Mit Status 1 enden, wenn ein nicht stummgeschalteter Befund so schwer ist</translation>
    </message>
    <message>
        <source>“%1” is neither a time such as 2027-01-31 14:30 nor an age such as 90m, 12h or 7d.</source>
        <translation>„%1“ ist weder eine Zeit wie 2027-01-31 14:30 noch ein Alter wie 90m, 12h oder 7d.</translation>
    </message>
    <message>
        <source>--since is later than --until.</source>
        <translation>--since liegt nach --until.</translation>
    </message>
    <message>
        <source>There is no history in %1. The window and “heddlectl notices --record” keep one.</source>
        <translation>In %1 gibt es keinen Verlauf. Das Fenster und „heddlectl notices --record“ führen einen.</translation>
    </message>
    <message>
        <source>Several fabrics have a history. Name one with --history (the latest first):
%1</source>
        <translation>Mehrere Fabrics haben einen Verlauf. Nennen Sie einen mit --history (der neueste zuerst):
%1</translation>
    </message>
    <message>
        <source>Choose one of --csv, --json, --rows and --acknowledge; --note goes with the last.</source>
        <translation>Wählen Sie eines von --csv, --json, --rows und --acknowledge; --note gehört zum letzten.</translation>
    </message>
    <message>
        <source>it has no row %1</source>
        <translation>er hat keine Zeile %1</translation>
    </message>
    <message>
        <source>Cannot use the history %1: %2.</source>
        <translation>Der Verlauf %1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>Search, export and acknowledge recorded notices</source>
        <translation>Aufgezeichnete Meldungen suchen, exportieren und quittieren</translation>
    </message>
    <message>
        <source>Each must be in the sentence or its note</source>
        <translation>Jedes muss im Text oder in seiner Notiz vorkommen</translation>
    </message>
    <message>
        <source>A history, or the folder that holds it</source>
        <translation>Ein Verlauf oder der Ordner, der ihn enthält</translation>
    </message>
    <message>
        <source>At least this</source>
        <translation>Mindestens dieser</translation>
    </message>
    <message>
        <source>Such as 64-67,128</source>
        <translation>Etwa 64-67,128</translation>
    </message>
    <message>
        <source>Such as gpu[001-016],storage*</source>
        <translation>Etwa gpu[001-016],storage*</translation>
    </message>
    <message>
        <source>A time, or an age such as 12h</source>
        <translation>Eine Zeit oder ein Alter wie 12h</translation>
    </message>
    <message>
        <source>Likewise</source>
        <translation>Ebenso</translation>
    </message>
    <message>
        <source>Leave out what has been acknowledged</source>
        <translation>Quittiertes weglassen</translation>
    </message>
    <message>
        <source>Show the latest N rows (default 100)</source>
        <translation>Die neuesten N Zeilen zeigen (Vorgabe 100)</translation>
    </message>
    <message>
        <source>Every single notice, as CSV; --json gives JSON Lines</source>
        <translation>Jede einzelne Meldung als CSV; --json liefert JSON Lines</translation>
    </message>
    <message>
        <source>Acknowledge this row</source>
        <translation>Diese Zeile quittieren</translation>
    </message>
    <message>
        <source>With this note</source>
        <translation>Mit dieser Notiz</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 überschreitet die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>Give --preset or --topology, not both.</source>
        <translation>Geben Sie --preset oder --topology an, nicht beides.</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation>%1 muss eine Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>HEX must be pairs of hexadecimal digits.</source>
        <translation>HEX muss aus Paaren von Hexadezimalziffern bestehen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GID.</source>
        <translation>„%1“ ist keine GID.</translation>
    </message>
    <message>
        <source>Folder: %1
Manager: process %2
M_Key violations: %3
</source>
        <translation>Ordner: %1
Manager: Prozess %2
M_Key-Verstöße: %3
</translation>
    </message>
    <message>
        <source>Sent with class %1, method %2: %3
</source>
        <translation>Gesendet mit Klasse %1, Methode %2: %3
</translation>
    </message>
    <message>
        <source>A name, GUID or LID</source>
        <translation>Ein Name, eine GUID oder eine LID</translation>
    </message>
    <message>
        <source>A port&apos;s number</source>
        <translation>Eine Portnummer</translation>
    </message>
    <message>
        <source>A port&apos;s number; without it, every cable of the node</source>
        <translation>Eine Portnummer; ohne sie alle Kabel des Knotens</translation>
    </message>
    <message>
        <source>How many times</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>A trap&apos;s number</source>
        <translation>Eine Trap-Nummer</translation>
    </message>
    <message>
        <source>The group</source>
        <translation>Die Gruppe</translation>
    </message>
    <message>
        <source>1 full, 2 non-member, 4 send-only</source>
        <translation>1 Vollmitglied, 2 Nichtmitglied, 4 nur senden</translation>
    </message>
    <message>
        <source>Show the lab&apos;s folder, its manager and what clients have sent</source>
        <translation>Ordner und Manager des Labors zeigen und was Clients gesendet haben</translation>
    </message>
    <message>
        <source>Pull a cable</source>
        <translation>Ein Kabel ziehen</translation>
    </message>
    <message>
        <source>Put a cable back</source>
        <translation>Ein Kabel wieder einstecken</translation>
    </message>
    <message>
        <source>Pull a cable and put it back</source>
        <translation>Ein Kabel ziehen und wieder einstecken</translation>
    </message>
    <message>
        <source>Wait until the manager is idle</source>
        <translation>Warten, bis der Manager ruht</translation>
    </message>
    <message>
        <source>Join a host to a multicast group, creating that if need be</source>
        <translation>Einen Host in eine Multicast-Gruppe aufnehmen und sie bei Bedarf anlegen</translation>
    </message>
    <message>
        <source>Take a host out of a multicast group</source>
        <translation>Einen Host aus einer Multicast-Gruppe entfernen</translation>
    </message>
    <message>
        <source>Restart the manager</source>
        <translation>Den Manager neu starten</translation>
    </message>
    <message>
        <source>Kill the master</source>
        <translation>Den Master hart beenden</translation>
    </message>
    <message>
        <source>Set a node&apos;s description</source>
        <translation>Die Beschreibung eines Knotens setzen</translation>
    </message>
    <message>
        <source>Up to 64 bytes</source>
        <translation>Bis zu 64 Byte</translation>
    </message>
    <message>
        <source>Make a node answer no client</source>
        <translation>Einen Knoten keinem Client mehr antworten lassen</translation>
    </message>
    <message>
        <source>Nor the manager</source>
        <translation>Auch dem Manager nicht</translation>
    </message>
    <message>
        <source>Let a node answer again</source>
        <translation>Einen Knoten wieder antworten lassen</translation>
    </message>
    <message>
        <source>Lose some of the MADs that clients send</source>
        <translation>Einen Teil der MADs verlieren, die Clients senden</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>Von 0 bis 1</translation>
    </message>
    <message>
        <source>Plant a count in a port&apos;s counter</source>
        <translation>Den Zähler eines Ports auf einen Wert setzen</translation>
    </message>
    <message>
        <source>Such as PortRcvErrors</source>
        <translation>Etwa PortRcvErrors</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Der Zählerstand</translation>
    </message>
    <message>
        <source>How fast it grows</source>
        <translation>Wie schnell er wächst</translation>
    </message>
    <message>
        <source>Make a port&apos;s counters show traffic</source>
        <translation>Die Zähler eines Ports Verkehr zeigen lassen</translation>
    </message>
    <message>
        <source>Bytes a second</source>
        <translation>Byte pro Sekunde</translation>
    </message>
    <message>
        <source>Make a node send a trap to the manager</source>
        <translation>Einen Knoten einen Trap an den Manager senden lassen</translation>
    </message>
    <message>
        <source>Send Reports of a trap straight to a node</source>
        <translation>Reports eines Traps direkt an einen Knoten senden</translation>
    </message>
    <message>
        <source>Their subject; without it, each host in turn</source>
        <translation>Wen sie betreffen; ohne Angabe jeden Host der Reihe nach</translation>
    </message>
    <message>
        <source>Hand any bytes to a node as a MAD</source>
        <translation>Einem Knoten beliebige Bytes als MAD übergeben</translation>
    </message>
    <message>
        <source>The bytes</source>
        <translation>Die Bytes</translation>
    </message>
    <message>
        <source>After --</source>
        <translation>Nach --</translation>
    </message>
    <message>
        <source>Run a command on a new lab and return its status</source>
        <translation>Einen Befehl in einem neuen Labor ausführen und seinen Status zurückgeben</translation>
    </message>
    <message>
        <source>The fabric; demo unless given</source>
        <translation>Die Fabric; ohne Angabe demo</translation>
    </message>
    <message>
        <source>Take the fabric from ibnetdiscover&apos;s output</source>
        <translation>Die Fabric aus der Ausgabe von ibnetdiscover nehmen</translation>
    </message>
    <message>
        <source>Where the command runs</source>
        <translation>Wo der Befehl läuft</translation>
    </message>
    <message>
        <source>Start OpenSM with a copy of this partitions.conf</source>
        <translation>OpenSM mit einer Kopie dieser partitions.conf starten</translation>
    </message>
    <message>
        <source>Start OpenSM with a copy of this qos-policy.conf</source>
        <translation>OpenSM mit einer Kopie dieser qos-policy.conf starten</translation>
    </message>
    <message>
        <source>Start opa-fm with a copy of this opafm.xml</source>
        <translation>opa-fm mit einer Kopie dieser opafm.xml starten</translation>
    </message>
    <message>
        <source>Add a line to opensm.conf</source>
        <translation>Eine Zeile an opensm.conf anfügen</translation>
    </message>
    <message>
        <source>Set an M_Key with this protection level</source>
        <translation>Einen M_Key mit dieser Schutzstufe setzen</translation>
    </message>
    <message>
        <source>Give every port an M_Key of its own</source>
        <translation>Jedem Port einen eigenen M_Key geben</translation>
    </message>
    <message>
        <source>Run a standby OpenSM too</source>
        <translation>Zusätzlich einen Standby-OpenSM starten</translation>
    </message>
    <message>
        <source>Run a command on another host of this lab</source>
        <translation>Einen Befehl auf einem anderen Host dieses Labors ausführen</translation>
    </message>
    <message>
        <source>Run a real subnet manager on a simulated fabric, and change that fabric from inside</source>
        <translation>Einen echten Subnet Manager auf einer simulierten Fabric betreiben und diese von innen ändern</translation>
    </message>
    <message>
        <source>%1, read from %2</source>
        <translation>%1, Quelle: %2</translation>
    </message>
    <message>
        <source>The port gave no arbitration tables.</source>
        <translation>Der Port lieferte keine Arbitrierungstabellen.</translation>
    </message>
    <message>
        <source>Name one of that switch&apos;s ports with --compare-out.</source>
        <translation>Nennen Sie mit --compare-out einen Port dieses Switches.</translation>
    </message>
    <message>
        <source>Name one node, or give --audit for the whole fabric.</source>
        <translation>Nennen Sie einen Knoten, oder geben Sie --audit für die ganze Fabric an.</translation>
    </message>
    <message>
        <source>Give only one of --compare, --compare-config and --audit.</source>
        <translation>Geben Sie nur eines von --compare, --compare-config und --audit an.</translation>
    </message>
    <message>
        <source>--out needs a node, and --compare-out needs --compare.</source>
        <translation>--out braucht einen Knoten, und --compare-out braucht --compare.</translation>
    </message>
    <message>
        <source>SL-to-VL maps and arbitration of a port, or an audit of them all</source>
        <translation>SL-VL-Zuordnungen und Arbitrierung eines Ports oder ein Audit aller Ports</translation>
    </message>
    <message>
        <source>Name, GUID or LID</source>
        <translation>Name, GUID oder LID</translation>
    </message>
    <message>
        <source>Only this output port</source>
        <translation>Nur dieser Ausgangsport</translation>
    </message>
    <message>
        <source>Compare with a port of this node</source>
        <translation>Mit einem Port dieses Knotens vergleichen</translation>
    </message>
    <message>
        <source>That node&apos;s output port</source>
        <translation>Der Ausgangsport jenes Knotens</translation>
    </message>
    <message>
        <source>Compare with what the manager&apos;s files give</source>
        <translation>Mit dem vergleichen, was die Dateien des Managers ergeben</translation>
    </message>
    <message>
        <source>Check every port of the fabric</source>
        <translation>Jeden Port der Fabric prüfen</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Ports of the partition that cannot join</source>
        <translation>Ports der Partition, die nicht beitreten können</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Name a group by its MGID, such as ff12:401b:ffff::ffff:ffff, or by its MLID, such as 0xc000.</source>
        <translation>Nennen Sie eine Gruppe mit ihrer MGID, etwa ff12:401b:ffff::ffff:ffff, oder ihrer MLID, etwa 0xc000.</translation>
    </message>
    <message>
        <source>--sender and --can-join need a group.</source>
        <translation>--sender und --can-join brauchen eine Gruppe.</translation>
    </message>
    <message>
        <source>This port sees no group %1.</source>
        <translation>Dieser Port sieht keine Gruppe %1.</translation>
    </message>
    <message>
        <source>Multicast groups, with their trees as the switches are programmed</source>
        <translation>Multicast-Gruppen mit ihren Bäumen, wie sie in den Switches programmiert sind</translation>
    </message>
    <message>
        <source>Show this group, or those on this MLID, with tree and members</source>
        <translation>Diese Gruppe oder die Gruppen dieser MLID mit Baum und Mitgliedern zeigen</translation>
    </message>
    <message>
        <source>Read the tables from the switches, not from the SA</source>
        <translation>Die Tabellen aus den Switches lesen, nicht vom SA</translation>
    </message>
    <message>
        <source>List each IPv6 solicited-node group</source>
        <translation>Jede IPv6-Solicited-Node-Gruppe einzeln auflisten</translation>
    </message>
    <message>
        <source>Follow a packet that this node sends to the group</source>
        <translation>Ein Paket verfolgen, das dieser Knoten an die Gruppe sendet</translation>
    </message>
    <message>
        <source>Say whether this node can join the group, and why not</source>
        <translation>Sagen, ob dieser Knoten der Gruppe beitreten kann, und warum nicht</translation>
    </message>
    <message>
        <source>%1 needs --record.</source>
        <translation>%1 braucht --record.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>%1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Recording in %1</source>
        <translation>Aufzeichnung in %1</translation>
    </message>
    <message>
        <source>The history and the rules work again.</source>
        <translation>Verlauf und Regeln funktionieren wieder.</translation>
    </message>
    <message>
        <source>A file raises no notices.</source>
        <translation>Eine Datei erzeugt keine Meldungen.</translation>
    </message>
    <message>
        <source>Print trap notices as they come</source>
        <translation>Trap-Meldungen ausgeben, sobald sie eintreffen</translation>
    </message>
    <message>
        <source>Stop after this many</source>
        <translation>Nach so vielen aufhören</translation>
    </message>
    <message>
        <source>Keep them in the fabric&apos;s history, and apply the rules</source>
        <translation>Sie im Verlauf der Fabric speichern und die Regeln anwenden</translation>
    </message>
    <message>
        <source>Where the histories are</source>
        <translation>Wo die Verläufe liegen</translation>
    </message>
    <message>
        <source>Take the rules from here</source>
        <translation>Die Regeln von hier nehmen</translation>
    </message>
    <message>
        <source>Print no notices</source>
        <translation>Keine Meldungen ausgeben</translation>
    </message>
    <message>
        <source>No virtual fabric has the name or P_Key “%1”.</source>
        <translation>Keine virtuelle Fabric hat den Namen oder P_Key „%1“.</translation>
    </message>
    <message>
        <source>Static route from %1 to %2</source>
        <translation>Statische Route von %1 nach %2</translation>
    </message>
    <message>
        <source>The static route between two nodes, with each hop&apos;s SL, VL and weight</source>
        <translation>Die statische Route zwischen zwei Knoten, mit SL, VL und Gewicht jedes Hops</translation>
    </message>
    <message>
        <source>In this virtual fabric, by name or P_Key</source>
        <translation>In dieser virtuellen Fabric, nach Name oder P_Key</translation>
    </message>
    <message>
        <source>For this service</source>
        <translation>Für diesen Dienst</translation>
    </message>
    <message>
        <source>For this QoS class</source>
        <translation>Für diese QoS-Klasse</translation>
    </message>
    <message>
        <source>Change %1 was interrupted. “heddlectl policy recover” finishes or undoes it.</source>
        <translation>Änderung %1 wurde unterbrochen. „heddlectl policy recover“ schließt sie ab oder macht sie rückgängig.</translation>
    </message>
    <message>
        <source>%1 Its files are left out.</source>
        <translation>%1 Seine Dateien bleiben unberücksichtigt.</translation>
    </message>
    <message>
        <source>%1 is not a file that this fabric&apos;s manager takes edits from. Its vFabrics are in %2.</source>
        <translation>%1 ist keine Datei, aus der der Manager dieser Fabric Änderungen übernimmt. Seine vFabrics stehen in %2.</translation>
    </message>
    <message>
        <source>%1 stands for the same file as an earlier one.</source>
        <translation>%1 steht für dieselbe Datei wie eine frühere Angabe.</translation>
    </message>
    <message>
        <source>The manager reads no such file as %1.</source>
        <translation>Der Manager liest keine Datei wie %1.</translation>
    </message>
    <message>
        <source>%1 takes a number above zero.</source>
        <translation>%1 erwartet eine Zahl über null.</translation>
    </message>
    <message>
        <source>Several ports are active. Name the fabric&apos;s with -C and -P.</source>
        <translation>Mehrere Ports sind aktiv. Nennen Sie den der Fabric mit -C und -P.</translation>
    </message>
    <message>
        <source>Type “yes” to apply this.</source>
        <translation>Geben Sie „yes“ ein, um dies anzuwenden.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was written. Confirm with --yes.</source>
        <translation>Es wurde nichts geschrieben. Bestätigen Sie mit --yes.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 ports)</source>
        <translation>%1 (%2 von %3 Ports)</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>The fabric contradicts the plan. The new files stay; “heddlectl policy rollback” takes them back.</source>
        <translation>Die Fabric widerspricht dem Plan. Die neuen Dateien bleiben; „heddlectl policy rollback“ nimmt sie zurück.</translation>
    </message>
    <message>
        <source>%1 Nothing was written; --overwrite-managed writes it regardless.</source>
        <translation>%1 Es wurde nichts geschrieben; --overwrite-managed schreibt trotzdem.</translation>
    </message>
    <message>
        <source>Choose one of --finish, --undo and --leave.</source>
        <translation>Wählen Sie eines von --finish, --undo und --leave.</translation>
    </message>
    <message>
        <source>No change is unfinished.</source>
        <translation>Es gibt keine unvollendete Änderung.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>No path.</source>
        <translation>Kein Pfad.</translation>
    </message>
    <message>
        <source>P_Key %1, SL %2, VL %3.</source>
        <translation>P_Key %1, SL %2, VL %3.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>The manager&apos;s process, which is checked to serve this fabric</source>
        <translation>Der Prozess des Managers; es wird geprüft, ob er diese Fabric verwaltet</translation>
    </message>
    <message>
        <source>The manager&apos;s file that is meant, which is checked too</source>
        <translation>Die gemeinte Datei des Managers; auch sie wird geprüft</translation>
    </message>
    <message>
        <source>New versions of the manager&apos;s files</source>
        <translation>Neue Fassungen der Dateien des Managers</translation>
    </message>
    <message>
        <source>What the first file is, if its name does not say</source>
        <translation>Was die erste Datei ist, falls ihr Name es nicht sagt</translation>
    </message>
    <message>
        <source>Where the manager runs, if its files are not here</source>
        <translation>Wo der Manager läuft, falls seine Dateien nicht hier liegen</translation>
    </message>
    <message>
        <source>Whose OpenSM it is, likewise</source>
        <translation>Wessen OpenSM es ist, im selben Fall</translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation>Nicht nachfragen</translation>
    </message>
    <message>
        <source>Reload this systemd unit, rather than signal the process</source>
        <translation>Diese systemd-Unit neu laden, statt dem Prozess ein Signal zu senden</translation>
    </message>
    <message>
        <source>Or run this command</source>
        <translation>Oder diesen Befehl ausführen</translation>
    </message>
    <message>
        <source>Restart the manager, by its unit or that command</source>
        <translation>Den Manager neu starten, über seine Unit oder jenen Befehl</translation>
    </message>
    <message>
        <source>Only write the files</source>
        <translation>Nur die Dateien schreiben</translation>
    </message>
    <message>
        <source>Give up on a sweep that makes no progress for so long</source>
        <translation>Aufgeben, wenn ein Sweep so lange nicht vorankommt</translation>
    </message>
    <message>
        <source>Restore even a file that the manager rejects, or that was missing</source>
        <translation>Auch eine Datei wiederherstellen, die der Manager ablehnt oder die fehlte</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Ein weiterer</translation>
    </message>
    <message>
        <source>Plan, apply and check changes to the subnet manager&apos;s files</source>
        <translation>Änderungen an den Dateien des Subnet Managers planen, anwenden und prüfen</translation>
    </message>
    <message>
        <source>Show what new files would do</source>
        <translation>Zeigen, was neue Dateien bewirken würden</translation>
    </message>
    <message>
        <source>Print only the patch</source>
        <translation>Nur den Patch ausgeben</translation>
    </message>
    <message>
        <source>Write new files, reload the manager and read the fabric back</source>
        <translation>Neue Dateien schreiben, den Manager neu laden und die Fabric zurücklesen</translation>
    </message>
    <message>
        <source>Write a file that another program maintains</source>
        <translation>Eine Datei schreiben, die ein anderes Programm pflegt</translation>
    </message>
    <message>
        <source>Check that the fabric is as some files say</source>
        <translation>Prüfen, ob die Fabric bestimmten Dateien entspricht</translation>
    </message>
    <message>
        <source>Take the last change back, or restore any version</source>
        <translation>Die letzte Änderung zurücknehmen oder eine beliebige Fassung wiederherstellen</translation>
    </message>
    <message>
        <source>Restore the files as they were before this change</source>
        <translation>Die Dateien wiederherstellen, wie sie vor dieser Änderung waren</translation>
    </message>
    <message>
        <source>Or as they were after it</source>
        <translation>Oder wie sie danach waren</translation>
    </message>
    <message>
        <source>Deal with a change that was interrupted</source>
        <translation>Eine unterbrochene Änderung behandeln</translation>
    </message>
    <message>
        <source>Write the rest of it</source>
        <translation>Den Rest schreiben</translation>
    </message>
    <message>
        <source>Put the old files back</source>
        <translation>Die alten Dateien zurückholen</translation>
    </message>
    <message>
        <source>Leave the files as they are</source>
        <translation>Die Dateien lassen, wie sie sind</translation>
    </message>
    <message>
        <source>Compare the manager&apos;s files with the fabric</source>
        <translation>Die Dateien des Managers mit der Fabric vergleichen</translation>
    </message>
    <message>
        <source>List who changed what, and when</source>
        <translation>Auflisten, wer wann was geändert hat</translation>
    </message>
    <message>
        <source>Say whether, and on which vFabrics, two ports can talk</source>
        <translation>Sagen, ob und über welche vFabrics zwei Ports kommunizieren können</translation>
    </message>
    <message>
        <source>Say which SL a path query gets, and which line decides it</source>
        <translation>Sagen, welchen SL eine Pfadabfrage erhält und welche Zeile das entscheidet</translation>
    </message>
    <message>
        <source>The query&apos;s P_Key</source>
        <translation>Der P_Key der Abfrage</translation>
    </message>
    <message>
        <source>Its service ID</source>
        <translation>Ihre Service-ID</translation>
    </message>
    <message>
        <source>Its QoS class</source>
        <translation>Ihre QoS-Klasse</translation>
    </message>
    <message>
        <source>Report what keeps each vFabric apart, and what does not</source>
        <translation>Berichten, was jede vFabric abschottet und was nicht</translation>
    </message>
    <message>
        <source>Give private data with --text or with --hex, not both.</source>
        <translation>Geben Sie private Daten mit --text oder mit --hex an, nicht mit beiden.</translation>
    </message>
    <message>
        <source>SIDR needs a fabric, not a file.</source>
        <translation>SIDR braucht eine Fabric, keine Datei.</translation>
    </message>
    <message>
        <source>--address takes one of this host&apos;s IP addresses.</source>
        <translation>--address erwartet eine IP-Adresse dieses Hosts.</translation>
    </message>
    <message>
        <source>Such as 0x01111234 or udp:4660</source>
        <translation>Etwa 0x01111234 oder udp:4660</translation>
    </message>
    <message>
        <source>Private data, as text</source>
        <translation>Private Daten als Text</translation>
    </message>
    <message>
        <source>Private data, in hex</source>
        <translation>Private Daten, hexadezimal</translation>
    </message>
    <message>
        <source>Ask a host for the QP behind a service ID</source>
        <translation>Einen Host nach dem QP hinter einer Service-ID fragen</translation>
    </message>
    <message>
        <source>Name, GUID, LID, GID or IP address</source>
        <translation>Name, GUID, LID, GID oder IP-Adresse</translation>
    </message>
    <message>
        <source>Partition to ask in (default: the SA&apos;s choice)</source>
        <translation>Partition, in der gefragt wird (Vorgabe: Wahl des SA)</translation>
    </message>
    <message>
        <source>How long to wait for the reply (default 5000)</source>
        <translation>Wie lange auf die Antwort gewartet wird (Vorgabe 5000)</translation>
    </message>
    <message>
        <source>Answer queries for a service ID until stopped</source>
        <translation>Abfragen einer Service-ID beantworten, bis das Programm beendet wird</translation>
    </message>
    <message>
        <source>QPN to answer with</source>
        <translation>QPN für die Antwort</translation>
    </message>
    <message>
        <source>Q_Key to answer with (default 0x01234567)</source>
        <translation>Q_Key für die Antwort (Vorgabe 0x01234567)</translation>
    </message>
    <message>
        <source>What to do with each request (default accept)</source>
        <translation>Was mit jeder Anfrage geschieht (Vorgabe accept)</translation>
    </message>
    <message>
        <source>Listen on this IP address, not on the port&apos;s GID</source>
        <translation>Auf dieser IP-Adresse lauschen, nicht auf der GID des Ports</translation>
    </message>
    <message>
        <source>Stop after this many requests</source>
        <translation>Nach so vielen Anfragen aufhören</translation>
    </message>
    <message>
        <source>List the services in the SA&apos;s directory</source>
        <translation>Die Dienste im Verzeichnis des SA auflisten</translation>
    </message>
    <message>
        <source>Resolve and serve service IDs</source>
        <translation>Service-IDs auflösen und anbieten</translation>
    </message>
    <message>
        <source>Nodes, cables and port states</source>
        <translation>Knoten, Kabel und Portzustände</translation>
    </message>
    <message>
        <source>What to print (default: cables)</source>
        <translation>Was ausgegeben wird (Vorgabe: cables)</translation>
    </message>
    <message>
        <source>--mgid takes IPv6 notation, such as ff12:401b:ffff::ffff:ffff.</source>
        <translation>--mgid erwartet IPv6-Schreibweise, etwa ff12:401b:ffff::ffff:ffff.</translation>
    </message>
    <message>
        <source>That file holds no P_Keys.</source>
        <translation>Diese Datei enthält keine P_Keys.</translation>
    </message>
    <message>
        <source>Virtual fabrics and their members, from the ports&apos; P_Key tables</source>
        <translation>Virtuelle Fabrics und ihre Mitglieder, aus den P_Key-Tabellen der Ports</translation>
    </message>
    <message>
        <source>Only the one with this name</source>
        <translation>Nur die mit diesem Namen</translation>
    </message>
    <message>
        <source>Only the one with this index</source>
        <translation>Nur die mit diesem Index</translation>
    </message>
    <message>
        <source>Only those with this P_Key, full or limited</source>
        <translation>Nur die mit diesem P_Key, voll oder eingeschränkt</translation>
    </message>
    <message>
        <source>Only those on this SL</source>
        <translation>Nur die auf diesem SL</translation>
    </message>
    <message>
        <source>Only those that carry this service</source>
        <translation>Nur die, die diesen Dienst tragen</translation>
    </message>
    <message>
        <source>Only those that carry this multicast group</source>
        <translation>Nur die, die diese Multicast-Gruppe tragen</translation>
    </message>
    <message>
        <source>As this node&apos;s port sees them</source>
        <translation>Wie der Port dieses Knotens sie sieht</translation>
    </message>
    <message>
        <source>List the members too</source>
        <translation>Auch die Mitglieder auflisten</translation>
    </message>
    <message>
        <source>Read the tables from the SA&apos;s copy or from the ports themselves</source>
        <translation>Die Tabellen aus der Kopie des SA oder von den Ports selbst lesen</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Heddle without a window: InfiniBand and Omni-Path fabrics from a terminal.</source>
        <translation>Heddle ohne Fenster: InfiniBand- und Omni-Path-Fabrics im Terminal.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe ließ sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Pairs of host ports that can talk: %1 more, %2 fewer.</source>
        <translation>Paare von Host-Ports, die kommunizieren können: %1 mehr, %2 weniger.</translation>
    </message>
    <message>
        <source>%1 would reject this.</source>
        <translation>%1 würde dies ablehnen.</translation>
    </message>
    <message>
        <source>%1 accepts this.</source>
        <translation>%1 akzeptiert dies.</translation>
    </message>
    <message>
        <source>%1 would accept this, but Heddle refuses it.</source>
        <translation>%1 würde dies akzeptieren, aber Heddle verweigert es.</translation>
    </message>
    <message numerus="yes">
        <source>The keys of %n port(s) would change.</source>
        <translation>
            <numerusform>Die Schlüssel von %n Port würden sich ändern.</numerusform>
            <numerusform>Die Schlüssel von %n Ports würden sich ändern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of it waits for a restart of the manager.</source>
        <translation>Ein Teil davon wirkt erst nach einem Neustart des Managers.</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>Schlüssel vorher</translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation>Schlüssel nachher</translation>
    </message>
    <message>
        <source>Lane tables: %L1 of %L2 ports. Ctrl+C cancels; --no-lanes leaves them out.</source>
        <translation>Lane-Tabellen: %L1 von %L2 Ports. Strg+C bricht ab; --no-lanes lässt sie weg.</translation>
    </message>
    <message>
        <source>Leave out the lane tables, which take longest to read</source>
        <translation>Die Lane-Tabellen weglassen, deren Lesen am längsten dauert</translation>
    </message>
    <message>
        <source>Save all that is known of the fabric, and compare it later</source>
        <translation>Alles speichern, was über die Fabric bekannt ist, und später vergleichen</translation>
    </message>
    <message>
        <source>Save a snapshot, which --from opens. It holds no key</source>
        <translation>Einen Snapshot speichern, den --from öffnet. Er enthält keinen Schlüssel</translation>
    </message>
    <message>
        <source>Such as fabric.heddle</source>
        <translation>Etwa fabric.heddle</translation>
    </message>
    <message>
        <source>Read and save the ports&apos; counters too</source>
        <translation>Auch die Zähler der Ports lesen und speichern</translation>
    </message>
    <message>
        <source>Downloading OpenSM and opa-fm. They are not installed, and no service starts.</source>
        <translation>OpenSM und opa-fm werden heruntergeladen. Sie werden nicht installiert, und kein Dienst startet.</translation>
    </message>
    <message>
        <source>The lab&apos;s managers are in %1.</source>
        <translation>Die Manager des Labors liegen in %1.</translation>
    </message>
    <message>
        <source>Download the lab&apos;s managers into your data folder, without installing them</source>
        <translation>Die Manager des Labors in Ihren Datenordner herunterladen, ohne sie zu installieren</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Unterbefehle</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Take these options from a saved profile</source>
        <translation>Diese Optionen aus einem gespeicherten Profil nehmen</translation>
    </message>
    <message>
        <source>Use a port of this host, through ssh and heddle-agent</source>
        <translation>Einen Port dieses Hosts nutzen, über ssh und heddle-agent</translation>
    </message>
    <message>
        <source>A host of the master or a standby; may repeat</source>
        <translation>Ein Host des Masters oder eines Standby; wiederholbar</translation>
    </message>
    <message>
        <source>Use sudo on those hosts</source>
        <translation>Auf diesen Hosts sudo verwenden</translation>
    </message>
    <message>
        <source>Path of heddle-agent on the host</source>
        <translation>Pfad von heddle-agent auf dem Host</translation>
    </message>
    <message>
        <source>Use this in place of ~/.ssh/config</source>
        <translation>Diese Datei statt ~/.ssh/config verwenden</translation>
    </message>
    <message>
        <source>A profile names a fabric, not a file.</source>
        <translation>Ein Profil bezeichnet eine Fabric, keine Datei.</translation>
    </message>
    <message>
        <source>The profile&apos;s name</source>
        <translation>Der Name des Profils</translation>
    </message>
    <message>
        <source>Keep the options that reach a fabric under a name</source>
        <translation>Die Optionen für den Zugang zu einer Fabric unter einem Namen speichern</translation>
    </message>
    <message>
        <source>List the profiles</source>
        <translation>Die Profile auflisten</translation>
    </message>
    <message>
        <source>Save the fabric options that are given</source>
        <translation>Die angegebenen Fabric-Optionen speichern</translation>
    </message>
    <message>
        <source>Remove a profile</source>
        <translation>Ein Profil entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln node(s) in %1.</source>
        <translation>
            <numerusform>%Ln Knoten in %1 gespeichert.</numerusform>
            <numerusform>%Ln Knoten in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the later file once: as AFTER or with --from.</source>
        <translation>Geben Sie die spätere Datei nur einmal an: als AFTER oder mit --from.</translation>
    </message>
    <message>
        <source>What differs between a saved file and the fabric, or a second file</source>
        <translation>Was sich zwischen einer gespeicherten Datei und der Fabric oder einer zweiten Datei unterscheidet</translation>
    </message>
    <message>
        <source>A snapshot, or output of ibnetdiscover</source>
        <translation>Ein Snapshot oder eine Ausgabe von ibnetdiscover</translation>
    </message>
    <message>
        <source>The same, in place of the live fabric</source>
        <translation>Ebenso, anstelle der laufenden Fabric</translation>
    </message>
    <message>
        <source>End with status 1 if anything differs</source>
        <translation>Mit Status 1 enden, wenn sich etwas unterscheidet</translation>
    </message>
    <message>
        <source>A saved fabric has no manager to apply anything to.</source>
        <translation>Eine gespeicherte Fabric hat keinen Manager, auf den sich etwas anwenden ließe.</translation>
    </message>
    <message>
        <source>Also updates the standby on %1.</source>
        <translation>Aktualisiert auch den Standby auf %1.</translation>
    </message>
    <message>
        <source>Choose one of --before, --after and --only.</source>
        <translation>Wählen Sie nur eines von --before, --after und --only.</translation>
    </message>
    <message>
        <source>Leave the standbys&apos; files as they are</source>
        <translation>Die Dateien der Standbys unverändert lassen</translation>
    </message>
    <message>
        <source>Try new files with a real OpenSM on a copy of the fabric</source>
        <translation>Neue Dateien mit einem echten OpenSM an einer Kopie der Fabric erproben</translation>
    </message>
    <message>
        <source>Restart the lab&apos;s OpenSM, rather than reload it</source>
        <translation>Den OpenSM des Labors neu starten, statt ihn neu zu laden</translation>
    </message>
    <message>
        <source>Or take back this change alone, and keep the later ones</source>
        <translation>Oder nur diese Änderung zurücknehmen und die späteren behalten</translation>
    </message>
    <message numerus="yes">
        <source>The keys of %n port(s) changed.</source>
        <translation>
            <numerusform>Die Schlüssel von %n Port haben sich geändert.</numerusform>
            <numerusform>Die Schlüssel von %n Ports haben sich geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Heddle would not apply it. %1</source>
        <translation>Heddle würde es nicht anwenden. %1</translation>
    </message>
    <message>
        <source>The fabric itself was not touched.</source>
        <translation>Die Fabric selbst blieb unberührt.</translation>
    </message>
    <message>
        <source>OpenSM logged:</source>
        <translation>OpenSM hat protokolliert:</translation>
    </message>
    <message>
        <source>What the lab cannot show:</source>
        <translation>Was das Labor nicht zeigen kann:</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
</context>
<context>
    <name>Debris</name>
    <message>
        <source>The file is in %1, which OpenSM cannot read.</source>
        <translation>Die Datei ist in %1 kodiert, was OpenSM nicht lesen kann.</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>In UTF-8 umwandeln</translation>
    </message>
    <message>
        <source>There is a byte order mark, which OpenSM takes for part of the text.</source>
        <translation>Die Datei hat eine Byte-Order-Mark, die OpenSM für einen Teil des Textes hält.</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>Lines end with a carriage return (CRLF), which OpenSM takes for part of the text.</source>
        <translation>Zeilen enden mit einem Wagenrücklauf (CRLF), den OpenSM für einen Teil des Textes hält.</translation>
    </message>
    <message>
        <source>Convert the line ends</source>
        <translation>Zeilenenden umwandeln</translation>
    </message>
    <message>
        <source>There is a no-break space, which OpenSM does not take for a space.</source>
        <translation>Hier steht ein geschütztes Leerzeichen, das OpenSM nicht als Leerzeichen erkennt.</translation>
    </message>
    <message>
        <source>Use plain spaces</source>
        <translation>Normale Leerzeichen verwenden</translation>
    </message>
</context>
<context>
    <name>Deploy</name>
    <message>
        <source>The manager&apos;s files are not known.</source>
        <translation>Die Dateien des Managers sind nicht bekannt.</translation>
    </message>
    <message>
        <source>Someone else is applying a change to these files.</source>
        <translation>Jemand anderes wendet gerade eine Änderung auf diese Dateien an.</translation>
    </message>
    <message>
        <source>%1 is not one of the files that the manager reads.</source>
        <translation>%1 gehört nicht zu den Dateien, die der Manager liest.</translation>
    </message>
    <message>
        <source>The manager runs in no systemd unit, so restarting it takes a command.</source>
        <translation>Der Manager läuft in keiner systemd-Unit, daher braucht sein Neustart einen Befehl.</translation>
    </message>
    <message>
        <source>A lab&apos;s manager has no systemd unit.</source>
        <translation>Der Manager eines Labors hat keine systemd-Unit.</translation>
    </message>
    <message>
        <source>%1 The change is unfinished, and can be finished or undone.</source>
        <translation>%1 Die Änderung ist unvollendet und lässt sich abschließen oder rückgängig machen.</translation>
    </message>
    <message>
        <source>The manager would ignore all of this change until it restarts. Choose to restart it, or only to write the files.</source>
        <translation>Der Manager würde diese Änderung bis zu seinem Neustart ganz ignorieren. Lassen Sie ihn neu starten oder nur die Dateien schreiben.</translation>
    </message>
    <message>
        <source>Change %1 was interrupted. Finish or undo it first.</source>
        <translation>Änderung %1 wurde unterbrochen. Schließen Sie sie zuerst ab oder machen Sie sie rückgängig.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Nothing was written.</source>
        <translation>%1 hat sich seit dem Lesen geändert. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>%1 Nothing was written.</source>
        <translation>%1 Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Change %1 is no longer unfinished.</source>
        <translation>Änderung %1 ist nicht mehr unvollendet.</translation>
    </message>
    <message>
        <source>%1 has been edited since the change was interrupted, and is left as it is.</source>
        <translation>%1 wurde seit der Unterbrechung der Änderung bearbeitet und bleibt unverändert.</translation>
    </message>
    <message>
        <source>The history has no change %1.</source>
        <translation>Der Verlauf hat keine Änderung %1.</translation>
    </message>
    <message>
        <source>The backup %1 is missing.</source>
        <translation>Die Sicherung %1 fehlt.</translation>
    </message>
    <message>
        <source>The fabric has no subnet manager.</source>
        <translation>Die Fabric hat keinen Subnet Manager.</translation>
    </message>
    <message>
        <source>Process %1 is not a subnet manager of this fabric.</source>
        <translation>Prozess %1 ist kein Subnet Manager dieser Fabric.</translation>
    </message>
    <message>
        <source>Cannot tell which port process %1 manages.</source>
        <translation>Es ist nicht feststellbar, welchen Port Prozess %1 verwaltet.</translation>
    </message>
    <message>
        <source>Process %1 manages port %2, which is not that of a manager of this fabric.</source>
        <translation>Prozess %1 verwaltet Port %2, der zu keinem Manager dieser Fabric gehört.</translation>
    </message>
    <message>
        <source>This build cannot edit the files of this kind of fabric&apos;s manager.</source>
        <translation>Dieser Build kann die Manager-Dateien dieser Art von Fabric nicht bearbeiten.</translation>
    </message>
    <message>
        <source>%1 ended with status %2: %3</source>
        <translation>%1 endete mit Status %2: %3</translation>
    </message>
    <message>
        <source>The manager, process %1, names a file by a relative path, and only root can see its working folder.</source>
        <translation>Der Manager, Prozess %1, nennt eine Datei mit relativem Pfad, und nur root sieht sein Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>OpenSM&apos;s log says that it has dropped the partitions file.</source>
        <translation>Laut seinem Log hat OpenSM die Partitionsdatei verworfen.</translation>
    </message>
    <message>
        <source>OpenSM&apos;s log says that it has dropped the QoS policy.</source>
        <translation>Laut seinem Log hat OpenSM die QoS-Richtlinie verworfen.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Heddle, and is left as it is.</source>
        <translation>%1 stammt von einem neueren Heddle und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The standby on %1 is not updated.</source>
        <translation>Der Standby auf %1 wird nicht aktualisiert.</translation>
    </message>
    <message>
        <source>The fabric&apos;s manager, on port %1, does not run on %2.</source>
        <translation>Der Manager der Fabric, an Port %1, läuft nicht auf %2.</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Heddle keeps no keys.</source>
        <translation>Heddle speichert keine Schlüssel.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n Byte</numerusform>
            <numerusform>%n Byte</numerusform>
        </translation>
    </message>
    <message>
        <source>P_Keys</source>
        <translation>P_Keys</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>This port&apos;s table has not been read.</source>
        <translation>Die Tabelle dieses Ports wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>P_Keys (%1 of %2)</source>
        <translation>P_Keys (%1 von %2)</translation>
    </message>
    <message>
        <source>Management port</source>
        <translation>Management-Port</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation>Verkabelt mit</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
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
        <translation>Port-GUID</translation>
    </message>
    <message>
        <source>Enforces P_Keys</source>
        <translation>Erzwingt P_Keys</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Manager</translation>
    </message>
    <message>
        <source>Not on the fabric now</source>
        <translation>Derzeit nicht in der Fabric</translation>
    </message>
    <message>
        <source>Switch port</source>
        <translation>Switch-Port</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation>Knoten-GUID</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Multicast group</source>
        <translation>Multicast-Gruppe</translation>
    </message>
    <message>
        <source>A multicast group that is gone, or hidden from this port</source>
        <translation>Eine Multicast-Gruppe, die nicht mehr besteht oder diesem Port verborgen ist</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation>vFabric</translation>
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
        <translation>Rate</translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation>Q_Key</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>The SA lists members only to holders of its key.</source>
        <translation>Der SA nennt Mitglieder nur den Inhabern seines Schlüssels.</translation>
    </message>
    <message>
        <source>Full (%1)</source>
        <translation>Voll (%1)</translation>
    </message>
    <message>
        <source>Limited (%1)</source>
        <translation>Eingeschränkt (%1)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n mehr</numerusform>
            <numerusform>und %n mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>Virtual fabric</source>
        <translation>Virtuelle Fabric</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>%1% when saturated</source>
        <translation>%1 % bei Volllast</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation>Multicast-Gruppen</translation>
    </message>
    <message>
        <source>MGIDs</source>
        <translation>MGIDs</translation>
    </message>
    <message>
        <source>The SA shows a partition&apos;s groups only to its members.</source>
        <translation>Der SA zeigt die Gruppen einer Partition nur deren Mitgliedern.</translation>
    </message>
    <message>
        <source>No port holds this P_Key</source>
        <translation>Kein Port hat diesen P_Key</translation>
    </message>
    <message>
        <source>Inferred by comparing snapshots</source>
        <translation>Aus dem Vergleich von Snapshots abgeleitet</translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>Abonnement</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trap</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Issued by</source>
        <translation>Absender</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln mehr</numerusform>
            <numerusform>und %Ln mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message>
        <source>The SA did not give its %1 table.</source>
        <translation>Der SA hat seine Tabelle %1 nicht geliefert.</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) were dropped from the SA&apos;s tables as nonsense.</source>
        <translation>
            <numerusform>%n unsinniger Datensatz aus den Tabellen des SA wurde verworfen.</numerusform>
            <numerusform>%n unsinnige Datensätze aus den Tabellen des SA wurden verworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The SA ignores requests with the given key, so none is sent.</source>
        <translation>Der SA ignoriert Anfragen mit dem angegebenen Schlüssel, daher wird keiner gesendet.</translation>
    </message>
    <message>
        <source>No subnet manager answers. Start one, or see why it is not the master.</source>
        <translation>Kein Subnet Manager antwortet. Starten Sie einen, oder prüfen Sie, warum er nicht Master ist.</translation>
    </message>
    <message>
        <source>This port is a limited member of the management partition. Hidden from it are the cables and link speeds, other ports&apos; P_Keys, lanes and counters, and the nodes and vFabrics that it shares no P_Key with. A port with MgmtAllowed sees them all.</source>
        <translation>Dieser Port ist eingeschränktes Mitglied der Management-Partition. Ihm verborgen sind Kabel und Link-Geschwindigkeiten, die P_Keys, Lanes und Zähler anderer Ports sowie die Knoten und vFabrics, mit denen er keinen P_Key teilt. Ein Port mit MgmtAllowed sieht alles.</translation>
    </message>
    <message>
        <source>The SA hides nodes and cables on which no partition lets this port talk, so some are missing.</source>
        <translation>Der SA verbirgt Knoten und Kabel, zu denen keine Partition diesem Port Zugang gibt, daher fehlen einige.</translation>
    </message>
    <message>
        <source>Some nodes are missing: the SA does not show them to this port, which lacks the M_Key or the membership to ask them itself.</source>
        <translation>Einige Knoten fehlen: Der SA zeigt sie diesem Port nicht, und ihm fehlt der M_Key oder die Mitgliedschaft, um sie selbst zu fragen.</translation>
    </message>
</context>
<context>
    <name>Drift</name>
    <message>
        <source>The manager has dropped this file, and the fabric is open: every port is a full member of Default.</source>
        <translation>Der Manager hat diese Datei verworfen, und die Fabric ist offen: Jeder Port ist Vollmitglied von Default.</translation>
    </message>
    <message>
        <source>The fabric is open: every port is a full member of Default. The manager has not read this file.</source>
        <translation>Die Fabric ist offen: Jeder Port ist Vollmitglied von Default. Der Manager hat diese Datei nicht gelesen.</translation>
    </message>
    <message>
        <source>The manager has not read the file yet. It will at its next sweep.</source>
        <translation>Der Manager hat die Datei noch nicht gelesen. Das tut er beim nächsten Sweep.</translation>
    </message>
    <message>
        <source>The keys of %1 are not what the files say.</source>
        <translation>Die Schlüssel von %1 entsprechen nicht den Dateien.</translation>
    </message>
    <message>
        <source>The files define the group %1, but the SA does not have it.</source>
        <translation>Die Dateien definieren die Gruppe %1, aber der SA hat sie nicht.</translation>
    </message>
    <message>
        <source>%1 has been changed or overwritten since Heddle last wrote it.</source>
        <translation>%1 wurde geändert oder überschrieben, seit Heddle die Datei zuletzt geschrieben hat.</translation>
    </message>
</context>
<context>
    <name>EditDialog</name>
    <message>
        <source>Add to Draft</source>
        <translation>In den Entwurf</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>New vFabric</source>
        <translation>Neue vFabric</translation>
    </message>
    <message>
        <source>Choose hosts</source>
        <translation>Hosts wählen</translation>
    </message>
    <message>
        <source>&amp;vFabric</source>
        <translation>v&amp;Fabric</translation>
    </message>
    <message>
        <source>Choose a vFabric, and name at least one host.</source>
        <translation>Wählen Sie eine vFabric und nennen Sie mindestens einen Host.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Multicast group of %1</source>
        <translation>Multicast-Gruppe von %1</translation>
    </message>
    <message>
        <source>The vFabric&apos;s</source>
        <translation>Wie die vFabric</translation>
    </message>
    <message>
        <source>MGID</source>
        <translation>MGID</translation>
    </message>
    <message>
        <source>Such as ff12:401b::1.</source>
        <translation>Etwa ff12:401b::1.</translation>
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
        <translation>Rate</translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation>Q_Key</translation>
    </message>
    <message>
        <source>Shared vFabric</source>
        <translation>Gemeinsame vFabric</translation>
    </message>
    <message>
        <source>As limited members they reach its servers, and not its other clients.</source>
        <translation>Als eingeschränkte Mitglieder erreichen sie deren Server, aber nicht deren andere Clients.</translation>
    </message>
    <message>
        <source>no other vFabric</source>
        <translation>keiner anderen vFabric</translation>
    </message>
    <message>
        <source>Also limited &amp;members of</source>
        <translation>Auch eingeschränkte &amp;Mitglieder von</translation>
    </message>
    <message>
        <source>Take them &amp;out of all other vFabrics but Default</source>
        <translation>Aus allen anderen vFabrics außer Default &amp;herausnehmen</translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation>vFabric</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>A line that holds a key cannot be changed here, since Heddle never shows keys.</source>
        <translation>Eine Zeile mit einem Schlüssel lässt sich hier nicht ändern, da Heddle Schlüssel nie anzeigt.</translation>
    </message>
    <message>
        <source>That would make the file larger than 64 MB.</source>
        <translation>Damit würde die Datei größer als 64 MB.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 MB.</source>
        <translation>%1 überschreitet die Grenze von %2 MB.</translation>
    </message>
</context>
<context>
    <name>Groups</name>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>non-member</source>
        <translation>Nichtmitglied</translation>
    </message>
    <message>
        <source>send-only</source>
        <translation>nur senden</translation>
    </message>
    <message>
        <source>send-only full</source>
        <translation>voll, nur senden</translation>
    </message>
    <message>
        <source>The SA lists members only to holders of its key.</source>
        <translation>Der SA nennt Mitglieder nur den Inhabern seines Schlüssels.</translation>
    </message>
    <message>
        <source>The SA shows a partition&apos;s groups only to its members.</source>
        <translation>Der SA zeigt die Gruppen einer Partition nur deren Mitgliedern.</translation>
    </message>
    <message>
        <source>The switches forward this MLID, but the SA shows this port no group on it.</source>
        <translation>Die Switches leiten diese MLID weiter, aber der SA zeigt diesem Port keine Gruppe darauf.</translation>
    </message>
    <message>
        <source>From the manager&apos;s files. %1</source>
        <translation>Aus den Dateien des Managers. %1</translation>
    </message>
    <message>
        <source>Inferred: the lowest MLID whose ports are all in this partition.</source>
        <translation>Abgeleitet: die niedrigste MLID, deren Ports alle in dieser Partition sind.</translation>
    </message>
    <message numerus="yes">
        <source>Shared with %n other group(s), which have the same tree.</source>
        <translation>
            <numerusform>Geteilt mit %n weiteren Gruppe, die denselben Baum hat.</numerusform>
            <numerusform>Geteilt mit %n weiteren Gruppen, die denselben Baum haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 No switch that was read forwards to one.</source>
        <translation>%1 Kein gelesener Switch leitet an ein Mitglied weiter.</translation>
    </message>
    <message>
        <source>%L1 inferred</source>
        <translation>%L1 abgeleitet</translation>
    </message>
    <message>
        <source>%1 These are the ports that the switches forward to.</source>
        <translation>%1 Dies sind die Ports, an die die Switches weiterleiten.</translation>
    </message>
    <message>
        <source>Only the manager&apos;s files can tell.</source>
        <translation>Das verraten nur die Dateien des Managers.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>The manager made it, and keeps it without members.</source>
        <translation>Der Manager hat sie angelegt und behält sie auch ohne Mitglieder.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>It ends when its last full member leaves.</source>
        <translation>Sie endet, wenn ihr letztes Vollmitglied austritt.</translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>unverifiziert</translation>
    </message>
    <message>
        <source>Part of it could not be read.</source>
        <translation>Ein Teil davon war nicht lesbar.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>intakt</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>A switch forwards the group to this port.</source>
        <translation>Ein Switch leitet die Gruppe an diesen Port weiter.</translation>
    </message>
    <message>
        <source>%1, by proxy</source>
        <translation>%1, per Proxy</translation>
    </message>
    <message>
        <source>all hosts</source>
        <translation>alle Hosts</translation>
    </message>
    <message>
        <source>all routers</source>
        <translation>alle Router</translation>
    </message>
    <message>
        <source>all nodes</source>
        <translation>alle Knoten</translation>
    </message>
    <message>
        <source>IPoIB broadcast</source>
        <translation>IPoIB-Broadcast</translation>
    </message>
    <message>
        <source>various</source>
        <translation>verschiedene</translation>
    </message>
    <message>
        <source>IPv6 solicited-node</source>
        <translation>IPv6 Solicited-Node</translation>
    </message>
    <message>
        <source>%1 MLIDs</source>
        <translation>%1 MLIDs</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation>vFabric</translation>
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
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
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
        <translation>Rate</translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation>Q_Key</translation>
    </message>
    <message>
        <source>Well-known</source>
        <translation>Vordefiniert</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Join state</source>
        <translation>Join-Status</translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation>Port-GUID</translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation>Verkabelt mit</translation>
    </message>
    <message>
        <source>%1, needs %2</source>
        <translation>%1, nötig: %2</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Forwards to ports</source>
        <translation>Leitet an Ports</translation>
    </message>
    <message>
        <source>MLID %1</source>
        <translation>MLID %1</translation>
    </message>
    <message>
        <source>Multicast group</source>
        <translation>Multicast-Gruppe</translation>
    </message>
    <message>
        <source>Multicast group: %1</source>
        <translation>Multicast-Gruppe: %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>by proxy</source>
        <translation>per Proxy</translation>
    </message>
    <message numerus="yes">
        <source>%n MLID(s) in use</source>
        <translation>
            <numerusform>%n MLID belegt</numerusform>
            <numerusform>%n MLIDs belegt</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 MLIDs in use</source>
        <translation>%L1 von %L2 MLIDs belegt</translation>
    </message>
    <message>
        <source>The tables are the manager&apos;s copy.</source>
        <translation>Die Tabellen sind die Kopie des Managers.</translation>
    </message>
    <message>
        <source>The tables come from the switches.</source>
        <translation>Die Tabellen stammen aus den Switches.</translation>
    </message>
    <message numerus="yes">
        <source>The tables are the manager&apos;s copy, but for %n switch(es) that it does not show.</source>
        <translation>
            <numerusform>Die Tabellen sind die Kopie des Managers, außer bei %n Switch, den er nicht zeigt.</numerusform>
            <numerusform>Die Tabellen sind die Kopie des Managers, außer bei %n Switches, die er nicht zeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the tree&apos;s only switch.</source>
        <translation>%1 ist der einzige Switch des Baums.</translation>
    </message>
    <message>
        <source>Tables record no root: %1 is on top as the tree&apos;s highest switch.</source>
        <translation>Tabellen kennen keine Wurzel: %1 steht als höchster Switch des Baums oben.</translation>
    </message>
    <message>
        <source>Tables record no root: %1 is on top as the most central of the tree&apos;s highest switches.</source>
        <translation>Tabellen kennen keine Wurzel: %1 steht als zentralster der höchsten Switches des Baums oben.</translation>
    </message>
    <message>
        <source>The SA hides this group from our port, and no tree could be matched with it.</source>
        <translation>Der SA verbirgt diese Gruppe vor unserem Port, und ihr ließ sich kein Baum zuordnen.</translation>
    </message>
    <message>
        <source>No switch that was read has an entry for this group.</source>
        <translation>Kein gelesener Switch hat einen Eintrag für diese Gruppe.</translation>
    </message>
    <message>
        <source>No switch that was read has an entry for this group. With fewer than two members it needs none.</source>
        <translation>Kein gelesener Switch hat einen Eintrag für diese Gruppe. Mit weniger als zwei Mitgliedern braucht sie keinen.</translation>
    </message>
    <message numerus="yes">
        <source>From %1: %n receiver(s), depth %2, largest fan-out %3.</source>
        <translation>
            <numerusform>Von %1: %n Empfänger, Tiefe %2, größter Fan-out %3.</numerusform>
            <numerusform>Von %1: %n Empfänger, Tiefe %2, größter Fan-out %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It misses %n member(s).</source>
        <translation>
            <numerusform>%n Mitglied wird nicht erreicht.</numerusform>
            <numerusform>%n Mitglieder werden nicht erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>none: the switch&apos;s own port</source>
        <translation>keiner: eigener Port des Switches</translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>The link from %1 to %2 runs at %3 instead of %4. It came up as %5, and both ends have %6 enabled. %7</source>
        <translation>Der Link von %1 nach %2 läuft mit %3 statt %4. Er kam als %5 hoch, und beide Enden erlauben %6. %7</translation>
    </message>
    <message>
        <source>Reseat or replace the cable.</source>
        <translation>Stecken Sie das Kabel neu oder tauschen Sie es aus.</translation>
    </message>
    <message>
        <source>The cable may be faulty, or not rated for that speed.</source>
        <translation>Das Kabel ist vielleicht defekt oder für diese Geschwindigkeit nicht ausgelegt.</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) are up but not active. No manager has configured them, so they carry no data. One is on %1.</source>
        <translation>
            <numerusform>%n Link steht, ist aber nicht aktiv. Kein Manager hat ihn konfiguriert, daher überträgt er keine Daten. Er liegt an %1.</numerusform>
            <numerusform>%n Links stehen, sind aber nicht aktiv. Kein Manager hat sie konfiguriert, daher übertragen sie keine Daten. Einer liegt an %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in %2 and carries no data. Its link to %3 is up, but the manager has not activated it. If it stays so, the manager&apos;s log says why.</source>
        <translation>%1 ist im Zustand %2 und überträgt keine Daten. Der Link zu %3 steht, aber der Manager hat ihn nicht aktiviert. Bleibt das so, nennt das Log des Managers den Grund.</translation>
    </message>
    <message>
        <source>an unseen node</source>
        <translation>einem unsichtbaren Knoten</translation>
    </message>
    <message>
        <source>%1 and %2 have the same port GUID, %3. The manager can serve only one of them.</source>
        <translation>%1 und %2 haben dieselbe Port-GUID, %3. Der Manager kann nur einen von beiden bedienen.</translation>
    </message>
    <message>
        <source>%1 and %2 both have LID %3. Packets for one reach the other. Two subnets may have been joined, or two managers be at work.</source>
        <translation>%1 und %2 haben beide LID %3. Pakete für den einen erreichen den anderen. Vielleicht wurden zwei Subnetze verbunden, oder es arbeiten zwei Manager.</translation>
    </message>
    <message>
        <source>%1 and %2 both act as the master. Their SM_Keys may differ.</source>
        <translation>%1 und %2 treten beide als Master auf. Vielleicht unterscheiden sich ihre SM_Keys.</translation>
    </message>
    <message>
        <source>The manager inside the switch %1 is the master. The one on %2 only stands by, so its files have no effect. Their priorities are %3 and %4.</source>
        <translation>Der Manager im Switch %1 ist Master. Der auf %2 ist nur Standby, daher haben seine Dateien keine Wirkung. Ihre Prioritäten sind %3 und %4.</translation>
    </message>
    <message>
        <source>No manager stands by. If the one on %1 stops, no port can come up and no route is repaired.</source>
        <translation>Es gibt keinen Standby-Manager. Fällt der auf %1 aus, wird kein Port mehr aktiv und keine Route repariert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Keine Probleme gefunden</translation>
    </message>
    <message>
        <source>Muted by %1 on %2: %3</source>
        <translation>Stummgeschaltet von %1 am %2: %3</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>stumm</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>%1 is damaged: each of its “mutes” needs a “finding” and a “severity”.</source>
        <translation>%1 ist beschädigt: Jeder Eintrag in „mutes“ braucht „finding“ und „severity“.</translation>
    </message>
    <message>
        <source>Cannot lock %1 for writing.</source>
        <translation>%1 lässt sich nicht zum Schreiben sperren.</translation>
    </message>
    <message>
        <source>Multicast trees</source>
        <translation>Multicast</translation>
    </message>
    <message>
        <source>Two queries to the SA</source>
        <translation>Zwei Abfragen an den SA</translation>
    </message>
    <message>
        <source>Port errors</source>
        <translation>Portfehler</translation>
    </message>
    <message>
        <source>About one query a node</source>
        <translation>Etwa eine Abfrage je Knoten</translation>
    </message>
    <message>
        <source>Policy drift</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Reads the manager&apos;s files and every port&apos;s P_Keys</source>
        <translation>Liest die Dateien des Managers und die P_Keys jedes Ports</translation>
    </message>
    <message>
        <source>Lane outliers</source>
        <translation>Lane-Ausreißer</translation>
    </message>
    <message>
        <source>Reads the lane tables of every port</source>
        <translation>Liest die Lane-Tabellen jedes Ports</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>written, not reloaded</source>
        <translation>geschrieben, nicht neu geladen</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>nicht verifiziert</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>verifiziert</translation>
    </message>
    <message>
        <source>contradicted by the fabric</source>
        <translation>von der Fabric widerlegt</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>rückgängig gemacht</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>aufgegeben</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>it is not a history of notices</source>
        <translation>die Datei ist kein Meldungsverlauf</translation>
    </message>
    <message>
        <source>it has format %1, of a newer Heddle</source>
        <translation>die Datei hat Format %1, von einem neueren Heddle</translation>
    </message>
</context>
<context>
    <name>HostList</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n mehr</numerusform>
            <numerusform>%1 und %n mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” lacks a closing bracket.</source>
        <translation>In „%1“ fehlt eine schließende Klammer.</translation>
    </message>
    <message>
        <source>A name can hold at most 8 ranges.</source>
        <translation>Ein Name kann höchstens 8 Bereiche enthalten.</translation>
    </message>
    <message>
        <source>“%1” in “%2” is not a rising range such as 001-128.</source>
        <translation>„%1“ in „%2“ ist kein aufsteigender Bereich wie 001-128.</translation>
    </message>
    <message>
        <source>“%1” stands for more than %2 names.</source>
        <translation>„%1“ steht für mehr als %2 Namen.</translation>
    </message>
    <message>
        <source>The list stands for more than %1 names.</source>
        <translation>Die Liste steht für mehr als %1 Namen.</translation>
    </message>
    <message>
        <source>“%1” could be any of: %2.</source>
        <translation>„%1“ ist mehrdeutig: %2.</translation>
    </message>
    <message>
        <source>No node has the name, GUID or LID “%1”.</source>
        <translation>Kein Knoten hat „%1“ als Name, GUID oder LID.</translation>
    </message>
</context>
<context>
    <name>HostPicker</name>
    <message>
        <source>&amp;Full</source>
        <translation>&amp;Voll</translation>
    </message>
    <message>
        <source>&amp;Limited</source>
        <translation>&amp;Eingeschränkt</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>gpu[001-128]   storage*   @leaf03   or paste names or GUIDs</source>
        <translation>gpu[001-128]   storage*   @leaf03   oder Namen oder GUIDs einfügen</translation>
    </message>
    <message>
        <source>The ports that each name stands for appear here.</source>
        <translation>Hier erscheinen die Ports, für die jeder Name steht.</translation>
    </message>
    <message>
        <source>Talks to every member.</source>
        <translation>Kommuniziert mit jedem Mitglied.</translation>
    </message>
    <message>
        <source>Talks only to full members.</source>
        <translation>Kommuniziert nur mit Vollmitgliedern.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>E&amp;ntfernen</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Mitgliedschaft</translation>
    </message>
    <message>
        <source>Nothing on the fabric matches %1.</source>
        <translation>Nichts in der Fabric passt zu %1.</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>nothing on the fabric</source>
        <translation>nichts in der Fabric</translation>
    </message>
    <message>
        <source>not on the fabric now; kept as a port GUID</source>
        <translation>derzeit nicht in der Fabric; bleibt als Port-GUID</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln Port</numerusform>
            <numerusform>%Ln Ports</numerusform>
        </translation>
    </message>
    <message>
        <source>Ports that the names stand for</source>
        <translation>Ports, für die die Namen stehen</translation>
    </message>
</context>
<context>
    <name>Ibnetdiscover</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>This is not ibnetdiscover output: it describes no node.</source>
        <translation>Dies ist keine Ausgabe von ibnetdiscover: Sie beschreibt keinen Knoten.</translation>
    </message>
    <message>
        <source>expected a node with 1 to 254 ports, such as: Switch 36 &quot;S-0002c903007b78b0&quot;.</source>
        <translation>Erwartet wird ein Knoten mit 1 bis 254 Ports, etwa: Switch 36 &quot;S-0002c903007b78b0&quot;.</translation>
    </message>
    <message>
        <source>expected a cable, such as: [1] &quot;S-0002c903007b78b0&quot;[3].</source>
        <translation>Erwartet wird ein Kabel, etwa: [1] &quot;S-0002c903007b78b0&quot;[3].</translation>
    </message>
    <message>
        <source>the cable is on a port that its node does not have.</source>
        <translation>Das Kabel steckt in einem Port, den sein Knoten nicht hat.</translation>
    </message>
    <message>
        <source>port %1 has a second cable; a node&apos;s line may be missing above.</source>
        <translation>Port %1 hat ein zweites Kabel; vielleicht fehlt darüber die Zeile eines Knotens.</translation>
    </message>
    <message>
        <source>expected a row of ibnetdiscover -p.</source>
        <translation>Erwartet wird eine Zeile von ibnetdiscover -p.</translation>
    </message>
    <message>
        <source>Line %1 leads to %2, which the file does not describe.</source>
        <translation>Zeile %1 führt zu %2, was die Datei nicht beschreibt.</translation>
    </message>
    <message>
        <source>Line %1: the other end of this cable, %2 port %3, does not exist or has another cable.</source>
        <translation>Zeile %1: Das andere Ende dieses Kabels, %2 Port %3, existiert nicht oder hat ein anderes Kabel.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 MB for ibnetdiscover output.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB für Ausgaben von ibnetdiscover.</translation>
    </message>
    <message>
        <source>It is over the limit of %L1 ports.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Ports.</translation>
    </message>
    <message>
        <source>this names a node, but does not begin as a line of ibnetdiscover does.</source>
        <translation>Dies nennt einen Knoten, beginnt aber nicht wie eine Zeile von ibnetdiscover.</translation>
    </message>
    <message>
        <source>the line is cut short, or a terminal has wrapped it.</source>
        <translation>Die Zeile ist abgeschnitten, oder ein Terminal hat sie umbrochen.</translation>
    </message>
    <message>
        <source>node %1 is described a second time. If the file holds several runs, keep one.</source>
        <translation>Knoten %1 wird zum zweiten Mal beschrieben. Enthält die Datei mehrere Läufe, behalten Sie nur einen.</translation>
    </message>
    <message>
        <source>this cable has no node; the line that starts with Switch or Ca is missing above.</source>
        <translation>Dieses Kabel hat keinen Knoten; darüber fehlt die Zeile, die mit Switch oder Ca beginnt.</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>No traffic flows in the lab and no host joins a group. Routing, lane tables and the SLs of paths are not compared.</source>
        <translation>Im Labor fließt kein Verkehr, und kein Host tritt einer Gruppe bei. Routing, Lane-Tabellen und die SLs der Pfade werden nicht verglichen.</translation>
    </message>
    <message>
        <source>The lab&apos;s OpenSM starts afresh, so a key may get another index here than on the fabric. Only index 0 is compared.</source>
        <translation>Der OpenSM des Labors startet frisch, daher kann ein Schlüssel hier einen anderen Index erhalten als in der Fabric. Nur Index 0 wird verglichen.</translation>
    </message>
    <message>
        <source>The fabric runs NVIDIA&apos;s OpenSM and the lab does not. Virtual ports and NVIDIA&apos;s own flags and options are left out.</source>
        <translation>In der Fabric läuft der OpenSM von NVIDIA, im Labor nicht. Virtuelle Ports und NVIDIAs eigene Flags und Optionen entfallen.</translation>
    </message>
    <message>
        <source>The lab does not take the change to %1.</source>
        <translation>Das Labor übernimmt die Änderung an %1 nicht.</translation>
    </message>
    <message>
        <source>This was a reload. Some of the change waits for a restart of the manager.</source>
        <translation>Dies war ein Neuladen. Ein Teil der Änderung wartet auf einen Neustart des Managers.</translation>
    </message>
    <message>
        <source>Other keys than planned are on %1.</source>
        <translation>Andere Schlüssel als geplant liegen auf %1.</translation>
    </message>
    <message>
        <source>Not compared, since the lab&apos;s manager does not reach them: %1.</source>
        <translation>Nicht verglichen, da der Manager des Labors sie nicht erreicht: %1.</translation>
    </message>
    <message>
        <source>Not compared, since their P_Key tables have another size in the lab: %1.</source>
        <translation>Nicht verglichen, da ihre P_Key-Tabellen im Labor eine andere Größe haben: %1.</translation>
    </message>
    <message>
        <source>The fabric&apos;s keys are not what its present files give, so the real change starts from elsewhere on %1.</source>
        <translation>Die Schlüssel der Fabric entsprechen nicht ihren jetzigen Dateien, daher geht die echte Änderung auf %1 von einem anderen Stand aus.</translation>
    </message>
    <message>
        <source>%1 gets the group %2, with %3.</source>
        <translation>%1 erhält die Gruppe %2, mit %3.</translation>
    </message>
    <message>
        <source>The group %1 of %2 goes from %3 to %4.</source>
        <translation>Die Gruppe %1 von %2 wechselt von %3 zu %4.</translation>
    </message>
    <message>
        <source>%1 loses the group %2.</source>
        <translation>%1 verliert die Gruppe %2.</translation>
    </message>
    <message>
        <source>OpenSM did not make the group %1.</source>
        <translation>OpenSM hat die Gruppe %1 nicht angelegt.</translation>
    </message>
    <message>
        <source>The group %1 has %2, not %3.</source>
        <translation>Die Gruppe %1 hat %2, nicht %3.</translation>
    </message>
    <message>
        <source>OpenSM rejected this in the lab.</source>
        <translation>OpenSM hat dies im Labor abgelehnt.</translation>
    </message>
    <message>
        <source>The lab came out as planned.</source>
        <translation>Das Ergebnis im Labor ist wie geplant.</translation>
    </message>
    <message>
        <source>The lab did not come out as planned.</source>
        <translation>Das Ergebnis im Labor ist nicht wie geplant.</translation>
    </message>
    <message>
        <source>The lab could compare no port.</source>
        <translation>Das Labor konnte keinen Port vergleichen.</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The lab has ended.</source>
        <translation>Das Labor wurde beendet.</translation>
    </message>
    <message>
        <source>There is no lab here. Run this under &quot;heddlectl lab run&quot;.</source>
        <translation>Hier gibt es kein Labor. Führen Sie dies unter „heddlectl lab run“ aus.</translation>
    </message>
    <message>
        <source>%1 has no port %2.</source>
        <translation>%1 hat keinen Port %2.</translation>
    </message>
    <message>
        <source>A burst holds at most %L1 MADs.</source>
        <translation>Ein Burst umfasst höchstens %L1 MADs.</translation>
    </message>
    <message>
        <source>A rate cannot be negative.</source>
        <translation>Eine Rate kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>The lab has no master to kill.</source>
        <translation>Das Labor hat keinen Master, der sich beenden ließe.</translation>
    </message>
    <message>
        <source>The share of MADs to lose must be from 0 to 1.</source>
        <translation>Der Anteil verlorener MADs muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>A description holds at most 64 bytes.</source>
        <translation>Eine Beschreibung fasst höchstens 64 Byte.</translation>
    </message>
    <message>
        <source>%1 has no cable in port %2.</source>
        <translation>%1 hat kein Kabel in Port %2.</translation>
    </message>
    <message>
        <source>There is no counter &quot;%1&quot;. The counters are %2.</source>
        <translation>Es gibt keinen Zähler „%1“. Die Zähler sind %2.</translation>
    </message>
    <message>
        <source>A membership needs a GID that starts with ff, and a join state from 1 to 15.</source>
        <translation>Eine Mitgliedschaft braucht eine GID, die mit ff beginnt, und einen Join-Status von 1 bis 15.</translation>
    </message>
    <message>
        <source>No manager can be asked on behalf of %1.</source>
        <translation>Im Namen von %1 lässt sich kein Manager fragen.</translation>
    </message>
    <message>
        <source>%1 is unplugged.</source>
        <translation>%1 ist nicht angeschlossen.</translation>
    </message>
    <message>
        <source>The SA does not answer %1.</source>
        <translation>Der SA antwortet %1 nicht.</translation>
    </message>
    <message>
        <source>The SA has refused to change the membership of %1 in %2, with status %3.</source>
        <translation>Der SA hat die Änderung der Mitgliedschaft von %1 in %2 mit Status %3 abgelehnt.</translation>
    </message>
    <message>
        <source>%1 needs more LIDs than the %L2 that the lab has.</source>
        <translation>%1 braucht mehr als die %L2 LIDs, die das Labor hat.</translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) faster than HDR run at HDR, the lab&apos;s top speed.</source>
        <translation>
            <numerusform>%n Kabel, das schneller als HDR ist, läuft mit HDR, der höchsten Geschwindigkeit des Labors.</numerusform>
            <numerusform>%n Kabel, die schneller als HDR sind, laufen mit HDR, der höchsten Geschwindigkeit des Labors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cables to nodes that the file does not describe are left out (%n).</source>
        <translation>
            <numerusform>Kabel zu Knoten, die die Datei nicht beschreibt, entfallen (%n).</numerusform>
            <numerusform>Kabel zu Knoten, die die Datei nicht beschreibt, entfallen (%n).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no adapter with a cable in port 1, so no manager can run on it.</source>
        <translation>%1 hat keinen Adapter mit einem Kabel in Port 1, daher kann dort kein Manager laufen.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have no path to the manager.</source>
        <translation>
            <numerusform>%n Knoten hat keinen Pfad zum Manager.</numerusform>
            <numerusform>%n Knoten haben keinen Pfad zum Manager.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lab needs ibsim, from the package ibsim-utils.</source>
        <translation>Das Labor braucht ibsim aus dem Paket ibsim-utils.</translation>
    </message>
    <message>
        <source>Programs run only on adapters with a cable in port 1, and %1 is none.</source>
        <translation>Programme laufen nur auf Adaptern mit einem Kabel in Port 1, und %1 ist kein solcher.</translation>
    </message>
    <message numerus="yes">
        <source>Programs can run on only %n node(s) at once.</source>
        <translation>
            <numerusform>Programme können nur auf %n Knoten zugleich laufen.</numerusform>
            <numerusform>Programme können nur auf %n Knoten zugleich laufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>ibsim has refused a client on %1.</source>
        <translation>ibsim hat einen Client auf %1 abgelehnt.</translation>
    </message>
    <message>
        <source>This program is part of Heddle&apos;s lab. Use &quot;heddlectl lab run&quot;.</source>
        <translation>Dieses Programm ist Teil des Labors von Heddle. Verwenden Sie „heddlectl lab run“.</translation>
    </message>
    <message>
        <source>The lab cannot make its folder: %1</source>
        <translation>Das Labor kann seinen Ordner nicht anlegen: %1</translation>
    </message>
    <message>
        <source>The lab has no node &quot;%1&quot;.</source>
        <translation>Das Labor hat keinen Knoten „%1“.</translation>
    </message>
    <message>
        <source>The Omni-Path lab takes neither OpenSM&apos;s files nor an M_Key.</source>
        <translation>Das Omni-Path-Labor nimmt weder Dateien von OpenSM noch einen M_Key.</translation>
    </message>
    <message>
        <source>There is no lab preset &quot;%1&quot;. The presets are %2.</source>
        <translation>Es gibt keine Laborvorlage „%1“. Die Vorlagen sind %2.</translation>
    </message>
    <message>
        <source>Only the preset omni-path takes an opafm.xml.</source>
        <translation>Nur die Vorlage omni-path nimmt eine opafm.xml.</translation>
    </message>
    <message>
        <source>The protection level must be from 0 to 3.</source>
        <translation>Die Schutzstufe muss zwischen 0 und 3 liegen.</translation>
    </message>
    <message>
        <source>This lab has no node for a standby manager.</source>
        <translation>Dieses Labor hat keinen Knoten für einen Standby-Manager.</translation>
    </message>
    <message>
        <source>The lab needs %1, which is missing.</source>
        <translation>Das Labor braucht %1, aber das fehlt.</translation>
    </message>
    <message>
        <source>The lab&apos;s library cannot be loaded: %1</source>
        <translation>Die Bibliothek des Labors lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>ibsim has ended. Its input is ibsim.net in the lab&apos;s folder.</source>
        <translation>ibsim wurde beendet. Seine Eingabe ist ibsim.net im Ordner des Labors.</translation>
    </message>
    <message>
        <source>The lab&apos;s manager has ended. It said:
%1</source>
        <translation>Der Manager des Labors wurde beendet. Er meldete:
%1</translation>
    </message>
    <message>
        <source>The lab is not installed. Install the package heddle-lab.</source>
        <translation>Das Labor ist nicht installiert. Installieren Sie das Paket heddle-lab.</translation>
    </message>
    <message>
        <source>The lab needs OpenSM. Run &quot;heddlectl lab setup&quot;, which fetches it for you and starts no service.</source>
        <translation>Das Labor braucht OpenSM. Führen Sie „heddlectl lab setup“ aus; das holt ihn und startet keinen Dienst.</translation>
    </message>
    <message>
        <source>The lab needs opa-fm. Run &quot;heddlectl lab setup&quot;, which fetches it for you and starts no service.</source>
        <translation>Das Labor braucht opa-fm. Führen Sie „heddlectl lab setup“ aus; das holt ihn und startet keinen Dienst.</translation>
    </message>
    <message>
        <source>The topology</source>
        <translation>Die Topologie</translation>
    </message>
</context>
<context>
    <name>LabCopy</name>
    <message>
        <source>The lab&apos;s manager needs port 1, so ports 1 and %1 of %2 change places, with their GUIDs and cables.</source>
        <translation>Der Manager des Labors braucht Port 1, daher tauschen die Ports 1 und %1 von %2 samt GUIDs und Kabeln die Plätze.</translation>
    </message>
    <message>
        <source>The manager&apos;s adapter is not in the topology, and no switch could take another.</source>
        <translation>Der Adapter des Managers fehlt in der Topologie, und kein Switch kann einen weiteren aufnehmen.</translation>
    </message>
    <message>
        <source>The lab&apos;s manager needs an adapter, so a made-up one stands in for %1, whose own keys are not compared.</source>
        <translation>Der Manager des Labors braucht einen Adapter, daher vertritt ein erfundener %1, dessen eigene Schlüssel nicht verglichen werden.</translation>
    </message>
    <message>
        <source>The manager&apos;s port is not known, so a made-up adapter runs it, and SELF stands for none of these ports.</source>
        <translation>Der Port des Managers ist unbekannt, daher läuft er auf einem erfundenen Adapter, und SELF steht für keinen dieser Ports.</translation>
    </message>
    <message numerus="yes">
        <source>(%n more line(s) follow.)</source>
        <translation>
            <numerusform>(%n weitere Zeile folgt.)</numerusform>
            <numerusform>(%n weitere Zeilen folgen.)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LaneAuditor</name>
    <message>
        <source>The tables at %3 differ from those of %L1 similar ports in %2.</source>
        <translation>Die Tabellen an %3 weichen von denen an %L1 ähnlichen Ports ab: %2.</translation>
    </message>
    <message>
        <source>their maps</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>%L1 ports: %2</source>
        <translation>%L1 Ports: %2</translation>
    </message>
    <message>
        <source>Not checked: %1. %2</source>
        <translation>Nicht geprüft: %1. %2</translation>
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
        <translation>SL %1 (%2)</translation>
    </message>
    <message>
        <source>%1 maps to VL15, which drops its packets, at %2.</source>
        <translation>%1 führt an %2 auf VL15, die seine Pakete verwirft.</translation>
    </message>
    <message>
        <source>%1 maps to VL%2, beyond the operational VLs, at %3.</source>
        <translation>%1 führt an %3 auf VL%2, jenseits der betriebenen VLs.</translation>
    </message>
    <message>
        <source>%1 maps to VL%2, which has weight 0 and may get no bandwidth, at %3.</source>
        <translation>%1 führt an %3 auf VL%2, die Gewicht 0 hat und womöglich keine Bandbreite erhält.</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n record(s) that named a port which the node lacks.</source>
        <translation>
            <numerusform>%n Datensatz wurde verworfen, weil der Knoten den genannten Port nicht hat.</numerusform>
            <numerusform>%n Datensätze wurden verworfen, weil der Knoten den genannten Port nicht hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>the map of SL %1</source>
        <translation>Zuordnung von SL %1</translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation>%1 (%2 gegenüber %3)</translation>
    </message>
    <message>
        <source>operational VLs</source>
        <translation>betriebene VLs</translation>
    </message>
    <message>
        <source>having arbitration tables</source>
        <translation>Vorhandensein von Arbitrierungstabellen</translation>
    </message>
    <message>
        <source>the high-priority table</source>
        <translation>Tabelle hoher Priorität</translation>
    </message>
    <message>
        <source>the low-priority table</source>
        <translation>Tabelle niedriger Priorität</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>the high limit</source>
        <translation>High-Limit</translation>
    </message>
</context>
<context>
    <name>LaneJobs</name>
    <message>
        <source>opa-fm has no options for maps and weights: it derives them from the QoS groups of the virtual fabrics.</source>
        <translation>opa-fm hat keine Optionen für Zuordnungen und Gewichte: Er leitet sie aus den QoS-Gruppen der virtuellen Fabrics ab.</translation>
    </message>
    <message>
        <source>OpenSM&apos;s options file cannot be read from here. Open the fabric on its manager&apos;s host, as a user who may read that file.</source>
        <translation>Die Optionsdatei von OpenSM ist von hier nicht lesbar. Öffnen Sie die Fabric auf dem Host ihres Managers, als Benutzer, der diese Datei lesen darf.</translation>
    </message>
    <message>
        <source>QoS is off in %1, so OpenSM programs no lanes and ports keep their own.</source>
        <translation>QoS ist in %1 aus, daher programmiert OpenSM keine Lanes, und die Ports behalten ihre eigenen.</translation>
    </message>
    <message>
        <source>SL %1 (%2): %3</source>
        <translation>SL %1 (%2): %3</translation>
    </message>
    <message>
        <source>it takes VL%1, which is not the lane that the configuration gives it.</source>
        <translation>Er nutzt VL%1 und nicht die Lane, die ihm die Konfiguration gibt.</translation>
    </message>
    <message>
        <source>its priority is not the configured one.</source>
        <translation>Seine Priorität ist nicht die konfigurierte.</translation>
    </message>
    <message>
        <source>it has %1% of the low-priority table, and the configuration gives it %2%.</source>
        <translation>Er hat %1 % der Tabelle niedriger Priorität, und die Konfiguration gibt ihm %2 %.</translation>
    </message>
    <message>
        <source>The lanes, priorities and bandwidths agree with the configured QoS groups.</source>
        <translation>Lanes, Prioritäten und Bandbreiten stimmen mit den konfigurierten QoS-Gruppen überein.</translation>
    </message>
    <message>
        <source>Lanes and routes are read from a live fabric, and none is open.</source>
        <translation>Lanes und Routen werden aus einer laufenden Fabric gelesen, und es ist keine geöffnet.</translation>
    </message>
    <message>
        <source>%1 is not on the fabric.</source>
        <translation>%1 ist nicht in der Fabric.</translation>
    </message>
    <message>
        <source>%1 has no port %2.</source>
        <translation>%1 hat keinen Port %2.</translation>
    </message>
    <message>
        <source>opa-fm&apos;s configuration cannot be read from here.</source>
        <translation>Die Konfiguration von opa-fm ist von hier nicht lesbar.</translation>
    </message>
    <message>
        <source>Not compared. %1</source>
        <translation>Nicht verglichen. %1</translation>
    </message>
    <message>
        <source>The snapshot holds the lanes only of ports that were up.</source>
        <translation>Der Snapshot enthält nur die Lanes der Ports, die in Betrieb waren.</translation>
    </message>
    <message>
        <source>The snapshot holds these tables only as read from %1.</source>
        <translation>Der Snapshot enthält diese Tabellen nur aus dieser Quelle: %1.</translation>
    </message>
    <message>
        <source>This snapshot was saved without lane tables.</source>
        <translation>Dieser Snapshot wurde ohne Lane-Tabellen gespeichert.</translation>
    </message>
</context>
<context>
    <name>LaneTexts</name>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
    <message>
        <source>Configured, from %1</source>
        <translation>Konfiguriert, von %1</translation>
    </message>
    <message>
        <source>SA</source>
        <translation>SA</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>%1 maps, by input</source>
        <translation>%1 Zuordnungen, je nach Eingang</translation>
    </message>
    <message>
        <source>the SA</source>
        <translation>SA</translation>
    </message>
    <message>
        <source>the configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>the port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Switch to host</source>
        <translation>Switch zu Host</translation>
    </message>
    <message>
        <source>Switch to switch</source>
        <translation>Switch zu Switch</translation>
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
        <translation>Genutzt von %1.</translation>
    </message>
    <message>
        <source>Nothing is known to send on this SL here.</source>
        <translation>Soweit bekannt, sendet hier nichts auf diesem SL.</translation>
    </message>
    <message>
        <source>VL15 drops data packets.</source>
        <translation>VL15 verwirft Datenpakete.</translation>
    </message>
    <message>
        <source>That VL is not operational.</source>
        <translation>Diese VL ist nicht in Betrieb.</translation>
    </message>
    <message>
        <source>That VL has weight 0.</source>
        <translation>Diese VL hat Gewicht 0.</translation>
    </message>
    <message>
        <source>The two differ here.</source>
        <translation>Hier unterscheiden sich die beiden.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 high, %2 low</source>
        <translation>%1 hoch, %2 niedrig</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>%1 hoch</translation>
    </message>
    <message>
        <source>%1 low</source>
        <translation>%1 niedrig</translation>
    </message>
    <message>
        <source>No VL has high priority.</source>
        <translation>Keine VL hat hohe Priorität.</translation>
    </message>
    <message>
        <source>High priority has no limit: low priority sends only while it is idle.</source>
        <translation>Die hohe Priorität ist unbegrenzt: Die niedrige sendet nur, solange sie ruht.</translation>
    </message>
    <message>
        <source>High priority sends one packet, then low priority sends one.</source>
        <translation>Die hohe Priorität sendet ein Paket, dann die niedrige eines.</translation>
    </message>
    <message>
        <source>High priority sends up to %1 KB, then low priority sends one packet.</source>
        <translation>Die hohe Priorität sendet bis zu %1 KB, dann die niedrige ein Paket.</translation>
    </message>
    <message>
        <source>The two agree in maps and arbitration.</source>
        <translation>Zuordnungen und Arbitrierung der beiden stimmen überein.</translation>
    </message>
    <message>
        <source>The two differ in %1.</source>
        <translation>Unterschiede: %1.</translation>
    </message>
    <message>
        <source>Ports checked: %L1 (%L2 from the SA, %L3 from the ports). Not read: %L4.</source>
        <translation>Geprüfte Ports: %L1 (%L2 vom SA, %L3 von den Ports). Nicht gelesen: %L4.</translation>
    </message>
    <message>
        <source>SL unknown</source>
        <translation>SL unbekannt</translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation>SL %1</translation>
    </message>
    <message>
        <source>SL %1, by line %2 of %3</source>
        <translation>SL %1, laut Zeile %2 von %3</translation>
    </message>
    <message>
        <source>not confirmed by the SA</source>
        <translation>vom SA nicht bestätigt</translation>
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
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Share when saturated</source>
        <translation>Anteil bei Volllast</translation>
    </message>
    <message>
        <source>SLs in use</source>
        <translation>Genutzte SLs</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Trägt</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>%1, outlier</source>
        <translation>%1, Ausreißer</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>VLs</source>
        <translation>VLs</translation>
    </message>
    <message>
        <source>VL by SL</source>
        <translation>VL je SL</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Welche</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Equal-cost ports</source>
        <translation>Gleichwertige Ports</translation>
    </message>
</context>
<context>
    <name>LaneWords</name>
    <message>
        <source>The port may not be asked without its key, or no route leads to it.</source>
        <translation>Der Port darf ohne seinen Schlüssel nicht gefragt werden, oder keine Route führt zu ihm.</translation>
    </message>
    <message>
        <source>The port did not answer.</source>
        <translation>Der Port hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>There is no SA to ask.</source>
        <translation>Es gibt keinen SA, den man fragen könnte.</translation>
    </message>
    <message>
        <source>The SA shows lanes only to ports that may manage the fabric.</source>
        <translation>Der SA zeigt Lanes nur Ports, die die Fabric verwalten dürfen.</translation>
    </message>
    <message>
        <source>The SA did not answer.</source>
        <translation>Der SA hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>The SA holds no map of this port: its manager programs none, as with QoS off, or hides the port from ours.</source>
        <translation>Der SA hat keine Zuordnung für diesen Port: Sein Manager programmiert keine, etwa weil QoS aus ist, oder verbirgt den Port vor unserem.</translation>
    </message>
    <message>
        <source>The port has no SL-to-VL map to give.</source>
        <translation>Der Port hat keine SL-VL-Zuordnung.</translation>
    </message>
    <message>
        <source>The fabric has no such port.</source>
        <translation>Die Fabric hat keinen solchen Port.</translation>
    </message>
</context>
<context>
    <name>Lanes</name>
    <message>
        <source> port %1</source>
        <translation> Port %1</translation>
    </message>
    <message>
        <source> ports %1</source>
        <translation> Ports %1</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 und weitere</translation>
    </message>
</context>
<context>
    <name>LanesPage</name>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Full: talks to every member</source>
        <translation>Voll: erreicht jedes Mitglied</translation>
    </message>
    <message>
        <source>Limited: only to full members</source>
        <translation>Eingeschränkt: nur Vollmitglieder</translation>
    </message>
    <message>
        <source>Changed in the draft</source>
        <translation>Im Entwurf geändert</translation>
    </message>
    <message>
        <source>Live differs</source>
        <translation>Live weicht ab</translation>
    </message>
</context>
<context>
    <name>LocalHost</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of 64 MB.</source>
        <translation>%1 überschreitet die Grenze von 64 MB.</translation>
    </message>
    <message>
        <source>%1 is a loop of symbolic links.</source>
        <translation>%1 ist eine Schleife symbolischer Links.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Only the owner of %1, or root, can replace it and keep its owner.</source>
        <translation>Nur der Eigentümer von %1 oder root kann die Datei ersetzen, ohne dass sich ihr Eigentümer ändert.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>In %1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 hat sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>The manager, process %1, is no longer running.</source>
        <translation>Der Manager, Prozess %1, läuft nicht mehr.</translation>
    </message>
    <message>
        <source>Cannot signal the manager, process %1: %2.</source>
        <translation>Dem Manager, Prozess %1, lässt sich kein Signal senden: %2.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2.</source>
        <translation>%1 lässt sich nicht ausführen: %2.</translation>
    </message>
</context>
<context>
    <name>ManagerCard</name>
    <message>
        <source>Managers</source>
        <translation>Manager</translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation>LID %1</translation>
    </message>
    <message>
        <source>%1: LID %2, priority %3</source>
        <translation>%1: LID %2, Priorität %3</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>Außerdem: %1</translation>
    </message>
    <message>
        <source>A topology file names none.</source>
        <translation>Eine Topologiedatei nennt keinen.</translation>
    </message>
    <message>
        <source>Not known yet.</source>
        <translation>Noch nicht bekannt.</translation>
    </message>
    <message>
        <source>None answers.</source>
        <translation>Keiner antwortet.</translation>
    </message>
</context>
<context>
    <name>Managers</name>
    <message>
        <source>The managers come as Debian packages, and this system cannot run %1. Unpack its own packages of OpenSM and opa-fm into %2.</source>
        <translation>Die Manager kommen als Debian-Pakete, und dieses System kann %1 nicht ausführen. Entpacken Sie seine eigenen Pakete von OpenSM und opa-fm nach %2.</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 ist fehlgeschlagen:
%2</translation>
    </message>
    <message>
        <source>%1 cannot be made: %2</source>
        <translation>%1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>If the package lists are old, run &quot;sudo apt-get update&quot; and try again.</source>
        <translation>Falls die Paketlisten alt sind, führen Sie „sudo apt-get update“ aus und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be replaced.</source>
        <translation>%1 lässt sich nicht ersetzen.</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln Host</numerusform>
            <numerusform>%Ln Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln Switch</numerusform>
            <numerusform>%Ln Switches</numerusform>
        </translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaves</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln Kabel</numerusform>
            <numerusform>%Ln Kabel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln Adapter</numerusform>
            <numerusform>%Ln Adapter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln aggregation node(s) not drawn</source>
        <translation>
            <numerusform>%Ln Aggregationsknoten nicht gezeichnet</numerusform>
            <numerusform>%Ln Aggregationsknoten nicht gezeichnet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Matrix</name>
    <message>
        <source>Not cabled</source>
        <translation>Nicht verkabelt</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Nicht vorhanden</translation>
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
        <translation>%1 und weitere, insgesamt %2</translation>
    </message>
    <message>
        <source>The tree of %1 has a loop, so its packets circle and multiply. It closes at %2.</source>
        <translation>Der Baum von %1 hat eine Schleife, sodass Pakete kreisen und sich vervielfachen. Sie schließt sich an %2.</translation>
    </message>
    <message>
        <source>The tree of %1 is split. Cut off from the rest: %2.</source>
        <translation>Der Baum von %1 ist geteilt. Vom Rest abgeschnitten: %2.</translation>
    </message>
    <message>
        <source>The tree of %1 does not reach every member: %2.</source>
        <translation>Der Baum von %1 erreicht nicht jedes Mitglied: %2.</translation>
    </message>
    <message>
        <source>The tree of %1 has a one-way edge: nothing is forwarded back to %2.</source>
        <translation>Der Baum von %1 hat eine einseitige Kante: An %2 wird nichts zurückgeleitet.</translation>
    </message>
    <message>
        <source>The tree of %1 uses a link that is not active: %2.</source>
        <translation>Der Baum von %1 nutzt einen Link, der nicht aktiv ist: %2.</translation>
    </message>
    <message>
        <source>%1 has a member that lacks its P_Key, and so drops its packets: %2.</source>
        <translation>%1 hat ein Mitglied, dem der P_Key der Gruppe fehlt und das daher ihre Pakete verwirft: %2.</translation>
    </message>
    <message>
        <source>The tree of %1 has a branch with no member, as is usual without EnablePruning: %2.</source>
        <translation>Der Baum von %1 hat einen Zweig ohne Mitglied, wie ohne EnablePruning üblich: %2.</translation>
    </message>
    <message>
        <source>The tree of %1 has a branch with no member: %2.</source>
        <translation>Der Baum von %1 hat einen Zweig ohne Mitglied: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) of its partition cannot join %1: %2. %3</source>
        <translation>
            <numerusform>%n Port der Partition kann %1 nicht beitreten: %2. %3</numerusform>
            <numerusform>%n Ports der Partition können %1 nicht beitreten: %2. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 MLIDs are in use, and %2 holds %3. No group can be made once they run out.</source>
        <translation>%1 MLIDs sind belegt, und %2 fasst %3. Sind sie aufgebraucht, lässt sich keine Gruppe mehr anlegen.</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n block(s) of multicast tables for naming a port that the switch lacks.</source>
        <translation>
            <numerusform>%n Block der Multicast-Tabellen wurde verworfen, weil der Switch einen genannten Port nicht hat.</numerusform>
            <numerusform>%n Blöcke der Multicast-Tabellen wurden verworfen, weil der Switch einen genannten Port nicht hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The multicast tables of %n switch(es) could not be read, so trees through them are unverified: %1. They are silent, or closed to this port.</source>
        <translation>
            <numerusform>Die Multicast-Tabellen von %n Switch waren nicht lesbar, daher sind Bäume durch ihn unverifiziert: %1. Er antwortet nicht oder ist für diesen Port gesperrt.</numerusform>
            <numerusform>Die Multicast-Tabellen von %n Switches waren nicht lesbar, daher sind Bäume durch sie unverifiziert: %1. Sie antworten nicht oder sind für diesen Port gesperrt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not active.</source>
        <translation>%1 ist nicht aktiv.</translation>
    </message>
    <message>
        <source>%1 does not hold the group&apos;s P_Key, %2.</source>
        <translation>%1 fehlt der P_Key der Gruppe, %2.</translation>
    </message>
    <message>
        <source>%1 runs at %2 (%3), and the group needs %4.</source>
        <translation>%1 läuft mit %2 (%3), und die Gruppe braucht %4.</translation>
    </message>
    <message>
        <source>The slow link goes to %1.</source>
        <translation>Der langsame Link führt zu %1.</translation>
    </message>
    <message>
        <source>%1 has an MTU of %2, and the group needs %3.</source>
        <translation>%1 hat eine MTU von %2, und die Gruppe braucht %3.</translation>
    </message>
    <message>
        <source>Nothing known keeps %1 out, but not all of its P_Keys, rate and MTU can be compared.</source>
        <translation>Nichts Bekanntes schließt %1 aus, aber P_Keys, Rate und MTU lassen sich nicht alle vergleichen.</translation>
    </message>
    <message>
        <source>%1 can join: it holds P_Key %2, runs at %3 for the group&apos;s %4, and has an MTU of %5 for the group&apos;s %6.</source>
        <translation>%1 kann beitreten: Der Port hat P_Key %2, läuft mit %3 (Gruppe: %4) und hat eine MTU von %5 (Gruppe: %6).</translation>
    </message>
</context>
<context>
    <name>MulticastPage</name>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Fold solicited-node groups</source>
        <translation>Solicited-Node-Gruppen bündeln</translation>
    </message>
    <message>
        <source>IPv6 makes one such group for each address. One with a fault keeps its own row.</source>
        <translation>IPv6 legt für jede Adresse eine solche Gruppe an. Eine fehlerhafte behält ihre eigene Zeile.</translation>
    </message>
    <message>
        <source>Source of the tables</source>
        <translation>Quelle der Tabellen</translation>
    </message>
    <message>
        <source>Tables from the SA</source>
        <translation>Tabellen vom SA</translation>
    </message>
    <message>
        <source>Tables from the switches</source>
        <translation>Tabellen der Switches</translation>
    </message>
    <message>
        <source>Reading the groups…</source>
        <translation>Gruppen werden gelesen…</translation>
    </message>
    <message>
        <source>These trees are out of date. %1</source>
        <translation>Diese Bäume sind veraltet. %1</translation>
    </message>
    <message>
        <source>The SA has not listed the groups. These come from the switches&apos; tables.</source>
        <translation>Der SA hat die Gruppen nicht aufgelistet. Diese stammen aus den Tabellen der Switches.</translation>
    </message>
    <message>
        <source>No switch has a smaller table than %1.</source>
        <translation>Kein Switch hat eine kleinere Tabelle als %1.</translation>
    </message>
    <message>
        <source>The fabric has no multicast group.</source>
        <translation>Die Fabric hat keine Multicast-Gruppe.</translation>
    </message>
    <message>
        <source>These groups have one row between them. Double-click it to list each one.</source>
        <translation>Diese Gruppen teilen sich eine Zeile. Ein Doppelklick listet jede einzeln auf.</translation>
    </message>
    <message>
        <source>Choose a group to see its tree.</source>
        <translation>Wählen Sie eine Gruppe, um ihren Baum zu sehen.</translation>
    </message>
    <message>
        <source>Multicast</source>
        <translation>Multicast</translation>
    </message>
    <message>
        <source>No IPoIB broadcast group is known in any vFabric of %1, and a host cannot make one. The manager does, for a vFabric that has IPoIB turned on.</source>
        <translation>In keiner vFabric von %1 ist eine IPoIB-Broadcast-Gruppe bekannt, und ein Host kann keine anlegen. Das tut der Manager für jede vFabric, in der IPoIB eingeschaltet ist.</translation>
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
        <translation>%1 Port %2</translation>
    </message>
    <message>
        <source>%1 joined the fabric</source>
        <translation>%1 kam zur Fabric hinzu</translation>
    </message>
    <message>
        <source>%1 left the fabric</source>
        <translation>%1 hat die Fabric verlassen</translation>
    </message>
    <message>
        <source>%1 joined the fabric on %2</source>
        <translation>%1 kam an %2 zur Fabric hinzu</translation>
    </message>
    <message>
        <source>%1 left the fabric; was on %2</source>
        <translation>%1 hat die Fabric verlassen; war an %2</translation>
    </message>
    <message>
        <source>Multicast group %1 was created in %2</source>
        <translation>Multicast-Gruppe %1 wurde in %2 angelegt</translation>
    </message>
    <message>
        <source>Multicast group %1 was deleted from %2</source>
        <translation>Multicast-Gruppe %1 wurde aus %2 gelöscht</translation>
    </message>
    <message>
        <source>Multicast group %1 was created</source>
        <translation>Multicast-Gruppe %1 wurde angelegt</translation>
    </message>
    <message>
        <source>Multicast group %1 was deleted</source>
        <translation>Multicast-Gruppe %1 wurde gelöscht</translation>
    </message>
    <message>
        <source>The link between %1 and %2 came up</source>
        <translation>Der Link zwischen %1 und %2 kam hoch</translation>
    </message>
    <message>
        <source>The link between %1 and %2 went down</source>
        <translation>Der Link zwischen %1 und %2 fiel aus</translation>
    </message>
    <message>
        <source>%1, cabled to %2</source>
        <translation>%1, verkabelt mit %2</translation>
    </message>
    <message>
        <source>a directed route</source>
        <translation>einer Directed Route</translation>
    </message>
    <message>
        <source>A link went up or down on %1</source>
        <translation>An %1 kam ein Link hoch oder fiel aus</translation>
    </message>
    <message>
        <source>Too many link integrity errors on %1</source>
        <translation>Zu viele Link-Integritätsfehler an %1</translation>
    </message>
    <message>
        <source>Too many buffer overruns on %1</source>
        <translation>Zu viele Pufferüberläufe an %1</translation>
    </message>
    <message>
        <source>Flow control updates stopped on %1</source>
        <translation>An %1 bleiben Flusskontroll-Updates aus</translation>
    </message>
    <message>
        <source>%1 changed its description</source>
        <translation>%1 hat seine Beschreibung geändert</translation>
    </message>
    <message>
        <source>%1 changed its capabilities to %2</source>
        <translation>%1 hat seine Fähigkeiten auf %2 geändert</translation>
    </message>
    <message>
        <source>%1 changed its system image GUID to %2</source>
        <translation>%1 hat seine System-Image-GUID auf %2 geändert</translation>
    </message>
    <message>
        <source>%1 refused a management packet with a wrong M_Key from %2</source>
        <translation>%1 hat ein Management-Paket mit falschem M_Key von %2 abgelehnt</translation>
    </message>
    <message>
        <source>%1 dropped a packet with P_Key %2 from %3 to %4</source>
        <translation>%1 hat ein Paket mit P_Key %2 von %3 an %4 verworfen</translation>
    </message>
    <message>
        <source>%1 dropped a packet with Q_Key %2 from %3</source>
        <translation>%1 hat ein Paket mit Q_Key %2 von %3 verworfen</translation>
    </message>
    <message>
        <source>A vendor&apos;s notice from %1: %2</source>
        <translation>Herstellermeldung von %1: %2</translation>
    </message>
    <message>
        <source>Trap %1 from %2: %3</source>
        <translation>Trap %1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>NodeNames</name>
    <message>
        <source>Line %1: expected a GUID and a name, such as: 0x0002c903007b78b0 &quot;leaf01&quot;.</source>
        <translation>Zeile %1: Erwartet werden eine GUID und ein Name, etwa: 0x0002c903007b78b0 &quot;leaf01&quot;.</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Switch %1 is down</source>
        <translation>Switch %1 ist ausgefallen</translation>
    </message>
    <message>
        <source>Switch %1 went down</source>
        <translation>Switch %1 war ausgefallen</translation>
    </message>
    <message>
        <source>Switch %1 is down, with %2</source>
        <translation>Switch %1 ist ausgefallen, samt %2</translation>
    </message>
    <message>
        <source>Switch %1 went down, with %2</source>
        <translation>Switch %1 war ausgefallen, samt %2</translation>
    </message>
    <message>
        <source>Acknowledged by %1
%2</source>
        <translation>Quittiert von %1
%2</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>Found by comparing snapshots</source>
        <translation>Durch Vergleich von Snapshots gefunden</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>behoben</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1 (abgeleitet)</translation>
    </message>
    <message>
        <source>The link of %1 is flapping: down %2 times</source>
        <translation>Der Link von %1 flattert: %2-mal ausgefallen</translation>
    </message>
    <message>
        <source>The link of %1 flapped: down %2 times</source>
        <translation>Der Link von %1 flatterte: %2-mal ausgefallen</translation>
    </message>
    <message>
        <source>A link on %1 is flapping too fast to tell which: down about %2 times</source>
        <translation>Ein Link an %1 flattert zu schnell, um ihn zu bestimmen: etwa %2-mal ausgefallen</translation>
    </message>
    <message>
        <source>A link on %1 flapped too fast to tell which: down about %2 times</source>
        <translation>Ein Link an %1 flatterte zu schnell, um ihn zu bestimmen: etwa %2-mal ausgefallen</translation>
    </message>
    <message>
        <source>%1 (since %2).</source>
        <translation>%1 (seit %2).</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trap</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstmals</translation>
    </message>
    <message>
        <source>Open incident</source>
        <translation>Offener Vorfall</translation>
    </message>
    <message>
        <source>Past incident</source>
        <translation>Früherer Vorfall</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Vorfall</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>on return, or when acknowledged</source>
        <translation>bei Rückkehr oder Quittierung</translation>
    </message>
    <message>
        <source>at %1, if quiet</source>
        <translation>um %1, falls es ruhig bleibt</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Quittiert</translation>
    </message>
    <message>
        <source>Acknowledged, and repeated since</source>
        <translation>Quittiert, seitdem wiederholt</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Am</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A filter takes at most %1 words and %1 ranges of traps, in 10,000 characters.</source>
        <translation>Ein Filter nimmt höchstens %1 Wörter und %1 Trap-Bereiche, in 10.000 Zeichen.</translation>
    </message>
    <message>
        <source>“%1” is neither a trap&apos;s number nor a range such as 64-67.</source>
        <translation>„%1“ ist weder eine Trap-Nummer noch ein Bereich wie 64-67.</translation>
    </message>
    <message>
        <source>A filter takes at most %L1 hosts.</source>
        <translation>Ein Filter nimmt höchstens %L1 Hosts.</translation>
    </message>
    <message>
        <source>A filter takes at most %1 names with * or ?.</source>
        <translation>Ein Filter nimmt höchstens %1 Namen mit * oder ?.</translation>
    </message>
    <message>
        <source>Its cable goes to %1. Reseat or replace it.</source>
        <translation>Sein Kabel führt zu %1. Stecken Sie es neu oder tauschen Sie es aus.</translation>
    </message>
</context>
<context>
    <name>NoticesPage</name>
    <message>
        <source>&amp;Unacknowledged</source>
        <translation>&amp;Unquittiert</translation>
    </message>
    <message>
        <source>Show Ol&amp;der</source>
        <translation>Äl&amp;tere zeigen</translation>
    </message>
    <message>
        <source>&amp;Acknowledge…</source>
        <translation>&amp;Quittieren…</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Latest notices</source>
        <translation>Neueste Meldungen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>F&amp;ollow</source>
        <translation>F&amp;olgen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Hold the list still. Recording goes on.</source>
        <translation>Hält die Liste an. Die Aufzeichnung läuft weiter.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>As &amp;CSV…</source>
        <translation>Als &amp;CSV…</translation>
    </message>
    <message>
        <source>As &amp;JSON Lines…</source>
        <translation>Als &amp;JSON Lines…</translation>
    </message>
    <message>
        <source>Save every single notice that the filter lets pass</source>
        <translation>Jede einzelne Meldung speichern, die der Filter durchlässt</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>&amp;Regeln…</translation>
    </message>
    <message>
        <source>Paused; %L1 new</source>
        <translation>Angehalten; %L1 neu</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>%L1 in the history</source>
        <translation>%L1 im Verlauf</translation>
    </message>
    <message>
        <source>A file raises no notices. Open a port or a lab to see them.</source>
        <translation>Eine Datei erzeugt keine Meldungen. Öffnen Sie einen Port oder ein Labor, um welche zu sehen.</translation>
    </message>
    <message>
        <source>No notices yet. They appear here as hosts, links and groups come and go.</source>
        <translation>Noch keine Meldungen. Sie erscheinen hier, wenn Hosts, Links und Gruppen kommen und gehen.</translation>
    </message>
    <message>
        <source>A file raises no notices.</source>
        <translation>Eine Datei erzeugt keine Meldungen.</translation>
    </message>
    <message>
        <source>No notices yet</source>
        <translation>Noch keine Meldungen</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Only Trap %1</source>
        <translation>Nur Trap %1</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Quittieren</translation>
    </message>
    <message>
        <source>&amp;Note, if you like:</source>
        <translation>&amp;Notiz (optional):</translation>
    </message>
    <message>
        <source>Export Notices</source>
        <translation>Meldungen exportieren</translation>
    </message>
    <message>
        <source>%1 (The desktop shows no notifications: %2)</source>
        <translation>%1 (Der Desktop zeigt keine Benachrichtigungen: %2)</translation>
    </message>
</context>
<context>
    <name>OfflinePolicy</name>
    <message>
        <source>This file holds none of the manager&apos;s files. Open them to edit and plan.</source>
        <translation>Diese Datei enthält keine Dateien des Managers. Öffnen Sie diese, um zu bearbeiten und zu planen.</translation>
    </message>
    <message>
        <source>A saved fabric has no manager to apply anything to.</source>
        <translation>Eine gespeicherte Fabric hat keinen Manager, auf den sich etwas anwenden ließe.</translation>
    </message>
    <message>
        <source>The manager that runs here as process %1 reads %2, so saving it would change the fabric. Save it elsewhere, or open the fabric and apply it.</source>
        <translation>Der Manager, der hier als Prozess %1 läuft, liest %2, daher würde das Speichern die Fabric ändern. Speichern Sie woanders, oder öffnen Sie die Fabric und wenden Sie die Änderung an.</translation>
    </message>
    <message>
        <source>Two files cannot both be saved as %1.</source>
        <translation>Zwei Dateien lassen sich nicht beide als %1 speichern.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Nothing was written.</source>
        <translation>%1 hat sich seit dem Lesen geändert. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>%1 holds keys that the snapshot&apos;s copy leaves out, and would lose them. Open that file and edit it, or save under another name.</source>
        <translation>%1 enthält Schlüssel, die in der Kopie des Snapshots fehlen, und würde sie verlieren. Öffnen und bearbeiten Sie jene Datei, oder speichern Sie unter einem anderen Namen.</translation>
    </message>
</context>
<context>
    <name>OpenSm</name>
    <message>
        <source>InfiniBand has no MTU of %1.</source>
        <translation>InfiniBand kennt keine MTU von %1.</translation>
    </message>
    <message>
        <source>OpenSM knows no rate of %1.</source>
        <translation>OpenSM kennt keine Rate von %1.</translation>
    </message>
    <message>
        <source>%1 is no value for %2.</source>
        <translation>%1 ist kein Wert für %2.</translation>
    </message>
    <message>
        <source>OpenSM has no setting “%1” for a partition.</source>
        <translation>OpenSM hat für eine Partition keine Einstellung „%1“.</translation>
    </message>
    <message>
        <source>Line %1 of %2 has an error. Repair it first.</source>
        <translation>Zeile %1 von %2 hat einen Fehler. Beheben Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>As the file is written, this edit would change more than was asked. Repair its slips, or make the edit in the text.</source>
        <translation>So wie die Datei geschrieben ist, würde diese Bearbeitung mehr ändern als gewünscht. Beheben Sie ihre Schreibfehler, oder ändern Sie den Text direkt.</translation>
    </message>
    <message>
        <source>That is in the part that UFM generates. Change it in UFM.</source>
        <translation>Das liegt in dem Teil, den UFM erzeugt. Ändern Sie es in UFM.</translation>
    </message>
    <message>
        <source>That vFabric is no longer in the file.</source>
        <translation>Diese vFabric steht nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>A name has up to 31 letters, digits, dots, dashes and underscores, and starts with a letter.</source>
        <translation>Ein Name hat bis zu 31 Buchstaben, Ziffern, Punkte, Binde- und Unterstriche und beginnt mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>There is already a vFabric named %1.</source>
        <translation>Es gibt schon eine vFabric namens %1.</translation>
    </message>
    <message>
        <source>A P_Key is from 0x0001 to 0x7fff.</source>
        <translation>Ein P_Key liegt zwischen 0x0001 und 0x7fff.</translation>
    </message>
    <message>
        <source>%1 already has the P_Key %2.</source>
        <translation>%1 hat schon den P_Key %2.</translation>
    </message>
    <message>
        <source>Default cannot be deleted: every port is in it. Make its members limited instead.</source>
        <translation>Default lässt sich nicht löschen: Jeder Port gehört dazu. Schränken Sie stattdessen die Mitglieder ein.</translation>
    </message>
    <message>
        <source>The P_Key of Default is always 0x7fff.</source>
        <translation>Der P_Key von Default ist immer 0x7fff.</translation>
    </message>
    <message>
        <source>Zero is no port GUID.</source>
        <translation>Null ist keine Port-GUID.</translation>
    </message>
    <message>
        <source>No port can leave Default. Make it a limited member instead.</source>
        <translation>Kein Port kann Default verlassen. Machen Sie ihn stattdessen zum eingeschränkten Mitglied.</translation>
    </message>
    <message>
        <source>A group needs an MGID that starts with ff, and an SL from 0 to 15.</source>
        <translation>Eine Gruppe braucht eine MGID, die mit ff beginnt, und einen SL von 0 bis 15.</translation>
    </message>
    <message>
        <source>The broadcast group takes its values from the vFabric. Change them there.</source>
        <translation>Die Broadcast-Gruppe übernimmt ihre Werte von der vFabric. Ändern Sie sie dort.</translation>
    </message>
    <message>
        <source>The broadcast group goes when IPoIB is turned off.</source>
        <translation>Die Broadcast-Gruppe entfällt, wenn IPoIB ausgeschaltet wird.</translation>
    </message>
    <message>
        <source>The vFabric has no such group.</source>
        <translation>Die vFabric hat keine solche Gruppe.</translation>
    </message>
    <message>
        <source>This manager&apos;s options file is not known.</source>
        <translation>Die Optionsdatei dieses Managers ist nicht bekannt.</translation>
    </message>
    <message>
        <source>“%1” is not one of OpenSM&apos;s QoS options.</source>
        <translation>„%1“ ist keine QoS-Option von OpenSM.</translation>
    </message>
    <message>
        <source>The manager&apos;s command line turns QoS on.</source>
        <translation>Die Befehlszeile des Managers schaltet QoS ein.</translation>
    </message>
    <message>
        <source>That slip is no longer in the file.</source>
        <translation>Dieser Schreibfehler steht nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>OpenSM&apos;s files have no such definitions.</source>
        <translation>Die Dateien von OpenSM kennen keine solchen Definitionen.</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>eingeschränkt</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beides</translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation>Vorgabe (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Up to 31 letters, digits, dots, dashes and underscores.</source>
        <translation>Bis zu 31 Buchstaben, Ziffern, Punkte, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>The partition&apos;s number, without the membership bit.</source>
        <translation>Die Nummer der Partition, ohne das Mitgliedschaftsbit.</translation>
    </message>
    <message>
        <source>IPoIB</source>
        <translation>IPoIB</translation>
    </message>
    <message>
        <source>Makes the broadcast group that IP over InfiniBand needs.</source>
        <translation>Legt die Broadcast-Gruppe an, die IP over InfiniBand braucht.</translation>
    </message>
    <message>
        <source>Index 0</source>
        <translation>Index 0</translation>
    </message>
    <message>
        <source>Puts this key first in its members&apos; tables, where ib0 and many programs look.</source>
        <translation>Setzt diesen Schlüssel an den Anfang der Tabellen der Mitglieder, wo ib0 und viele Programme suchen.</translation>
    </message>
    <message>
        <source>Default membership</source>
        <translation>Vorgabe für Mitglieder</translation>
    </message>
    <message>
        <source>For members that the file lists without one.</source>
        <translation>Für Mitglieder, die die Datei ohne Angabe nennt.</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>The service level of its paths and groups. Needs QoS on.</source>
        <translation>Der Service Level ihrer Pfade und Gruppen. QoS muss an sein.</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Of its multicast groups. A port with a smaller MTU cannot join.</source>
        <translation>Für ihre Multicast-Gruppen. Ein Port mit kleinerer MTU kann nicht beitreten.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Of its multicast groups. A slower port cannot join.</source>
        <translation>Für ihre Multicast-Gruppen. Ein langsamerer Port kann nicht beitreten.</translation>
    </message>
    <message>
        <source>QoS</source>
        <translation>QoS</translation>
    </message>
    <message>
        <source>Without it, OpenSM ignores SLs, lanes and the policy.</source>
        <translation>Ohne QoS ignoriert OpenSM SLs, Lanes und die Richtlinie.</translation>
    </message>
    <message>
        <source>%1, adapters</source>
        <translation>%1, Adapter</translation>
    </message>
    <message>
        <source>%1, switch ports</source>
        <translation>%1, Switch-Ports</translation>
    </message>
    <message>
        <source>%1, switch port 0</source>
        <translation>%1, Switch-Port 0</translation>
    </message>
    <message>
        <source>%1, routers</source>
        <translation>%1, Router</translation>
    </message>
    <message>
        <source>OpenSM&apos;s default</source>
        <translation>Vorgabe von OpenSM</translation>
    </message>
    <message>
        <source>As for all ports</source>
        <translation>Wie für alle Ports</translation>
    </message>
    <message>
        <source>Pairs VL:weight, such as 0:64,1:128.</source>
        <translation>Paare VL:Gewicht, etwa 0:64,1:128.</translation>
    </message>
    <message>
        <source>SL to VL</source>
        <translation>SL zu VL</translation>
    </message>
    <message>
        <source>The VLs of SL 0 to 15, parted by commas. VL 15 drops the traffic.</source>
        <translation>Die VLs von SL 0 bis 15, durch Kommas getrennt. VL 15 verwirft den Verkehr.</translation>
    </message>
    <message>
        <source>High priority</source>
        <translation>Hohe Priorität</translation>
    </message>
    <message>
        <source>Low priority</source>
        <translation>Niedrige Priorität</translation>
    </message>
    <message>
        <source>High limit</source>
        <translation>High-Limit</translation>
    </message>
    <message>
        <source>How many 4 KB blocks high priority sends before low gets a turn; 255 is no limit.</source>
        <translation>Wie viele 4-KB-Blöcke die hohe Priorität sendet, bevor die niedrige an die Reihe kommt; 255 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Most VLs</source>
        <translation>Maximale VLs</translation>
    </message>
    <message>
        <source>Service IDs go in the QoS policy file, and this manager is given none.</source>
        <translation>Service-IDs gehören in die QoS-Richtliniendatei, und dieser Manager hat keine.</translation>
    </message>
    <message>
        <source>OpenSM takes service IDs and ranges of them, but no masks.</source>
        <translation>OpenSM nimmt Service-IDs und Bereiche davon, aber keine Masken.</translation>
    </message>
    <message>
        <source>Line %1 of %2 already gives one of these service IDs to another vFabric.</source>
        <translation>Zeile %1 von %2 gibt eine dieser Service-IDs schon einer anderen vFabric.</translation>
    </message>
    <message>
        <source>The rule on line %1 of %2 serves other vFabrics too. Change it in the text.</source>
        <translation>Die Regel in Zeile %1 von %2 gilt auch für andere vFabrics. Ändern Sie sie im Text.</translation>
    </message>
    <message>
        <source>The service IDs on line %1 of %2 run over several lines. Change them in the text.</source>
        <translation>Die Service-IDs in Zeile %1 von %2 gehen über mehrere Zeilen. Ändern Sie sie im Text.</translation>
    </message>
    <message>
        <source>%1 drops the whole QoS policy.</source>
        <translation>%1 verwirft die ganze QoS-Richtlinie.</translation>
    </message>
    <message>
        <source>This file has options of NVIDIA&apos;s OpenSM. They are kept as they are; OpenSM 3.3 ignores them.</source>
        <translation>Diese Datei enthält Optionen des OpenSM von NVIDIA. Sie bleiben unverändert; OpenSM 3.3 ignoriert sie.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more like it.</source>
        <translation>
            <numerusform>Es gibt %n weiteren solchen Fall.</numerusform>
            <numerusform>Es gibt %n weitere solche Fälle.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no rule for Default. Every port but the manager&apos;s is a limited member of it, and it has no IPoIB broadcast group.</source>
        <translation>Es gibt keine Regel für Default. Jeder Port außer dem des Managers ist dort eingeschränktes Mitglied, und es gibt dort keine IPoIB-Broadcast-Gruppe.</translation>
    </message>
    <message>
        <source>Default has no ipoib flag, so it has no broadcast group and ib0 cannot come up on it.</source>
        <translation>Default fehlt das Flag ipoib, daher gibt es keine Broadcast-Gruppe, und ib0 kann dort nicht hochkommen.</translation>
    </message>
    <message>
        <source>%1 has the P_Key of %2, %3, so the two are one partition.</source>
        <translation>%1 hat den P_Key von %2, %3, daher sind beide eine Partition.</translation>
    </message>
    <message>
        <source>%1 asks for SL %2, but line %3 of %4 gives its paths SL %5.</source>
        <translation>%1 verlangt SL %2, aber Zeile %3 von %4 gibt ihren Pfaden SL %5.</translation>
    </message>
    <message>
        <source>Without allow_both_pkeys, “both” means “full”.</source>
        <translation>Ohne allow_both_pkeys bedeutet „both“ dasselbe wie „full“.</translation>
    </message>
    <message>
        <source>%1 and %2 both ask for index 0 on %3. The later rule gets it.</source>
        <translation>%1 und %2 verlangen beide Index 0 an %3. Die spätere Regel erhält ihn.</translation>
    </message>
    <message>
        <source>This line refers to %1, which no partition has.</source>
        <translation>Diese Zeile verweist auf %1, den keine Partition hat.</translation>
    </message>
    <message>
        <source>the P_Key %1</source>
        <translation>den P_Key %1</translation>
    </message>
    <message>
        <source>the name %1</source>
        <translation>den Namen %1</translation>
    </message>
    <message>
        <source>QoS is off, so OpenSM ignores %1.</source>
        <translation>QoS ist aus, daher ignoriert OpenSM %1.</translation>
    </message>
    <message>
        <source>this file</source>
        <translation>diese Datei</translation>
    </message>
    <message>
        <source>the SL of %1</source>
        <translation>den SL von %1</translation>
    </message>
    <message>
        <source>a QoS rule or a group</source>
        <translation>einer QoS-Regel oder Gruppe</translation>
    </message>
    <message>
        <source>SL %1, in use by %2, leads to VL15: its traffic is dropped.</source>
        <translation>SL %1, genutzt von %2, führt auf VL15: Sein Verkehr wird verworfen.</translation>
    </message>
    <message>
        <source>SL %1 leads to VL %2, which has no weight: %3 gets no bandwidth.</source>
        <translation>SL %1 führt auf VL %2, die kein Gewicht hat: Der Verkehr von %3 erhält keine Bandbreite.</translation>
    </message>
    <message>
        <source>The SA gives no path to or from a port that is not on the fabric.</source>
        <translation>Der SA liefert keinen Pfad von oder zu einem Port, der nicht in der Fabric ist.</translation>
    </message>
    <message>
        <source>The rule on line %1 of %2 matches.</source>
        <translation>Die Regel in Zeile %1 von %2 passt.</translation>
    </message>
    <message>
        <source>No rule matches, so the default on line %1 of %2 holds.</source>
        <translation>Keine Regel passt, daher gilt die Vorgabe in Zeile %1 von %2.</translation>
    </message>
    <message>
        <source>Its level allows none of the P_Keys on which the two can talk.</source>
        <translation>Ihr Level erlaubt keinen der P_Keys, über die die beiden kommunizieren können.</translation>
    </message>
    <message>
        <source>The two have no such P_Key on which they can talk.</source>
        <translation>Die beiden haben keinen solchen P_Key, über den sie kommunizieren können.</translation>
    </message>
    <message>
        <source>It gives SL %1, whatever the partition says.</source>
        <translation>Sie ergibt SL %1, gleich was die Partition sagt.</translation>
    </message>
    <message>
        <source>QoS is off, so every path has SL 0.</source>
        <translation>QoS ist aus, daher hat jeder Pfad SL 0.</translation>
    </message>
    <message>
        <source>No QoS policy is in force, so line %1 of %2 gives SL %3.</source>
        <translation>Es gilt keine QoS-Richtlinie, daher ergibt Zeile %1 von %2 SL %3.</translation>
    </message>
    <message>
        <source>No rule gives an SL, so it is 0, unless an earlier rule gave one since the manager started.</source>
        <translation>Keine Regel gibt einen SL vor, also ist er 0, sofern nicht seit dem Start des Managers eine frühere Regel einen vorgab.</translation>
    </message>
    <message>
        <source>That SL leads to VL15, so the SA gives no path.</source>
        <translation>Dieser SL führt auf VL15, daher liefert der SA keinen Pfad.</translation>
    </message>
    <message>
        <source>The group %1 keeps %2 until the manager restarts or fails over. Then it gets %3.</source>
        <translation>Die Gruppe %1 behält %2 bis zum Neustart oder Failover des Managers. Dann erhält sie %3.</translation>
    </message>
    <message>
        <source>The group %1 stays until the manager restarts or fails over.</source>
        <translation>Die Gruppe %1 bleibt bis zum Neustart oder Failover des Managers bestehen.</translation>
    </message>
    <message>
        <source>OpenSM started without this file, so it reads it only when it restarts.</source>
        <translation>OpenSM wurde ohne diese Datei gestartet und liest sie daher erst nach einem Neustart.</translation>
    </message>
    <message>
        <source>The change to %1 takes effect only when the manager restarts.</source>
        <translation>Die Änderung an %1 wirkt erst nach einem Neustart des Managers.</translation>
    </message>
    <message>
        <source>The plan does not cover what changing %1 does.</source>
        <translation>Der Plan erfasst nicht, was eine Änderung von %1 bewirkt.</translation>
    </message>
    <message>
        <source>Partition enforcement is off: switches pass any P_Key that a host sends.</source>
        <translation>Partitionen werden nicht erzwungen: Switches lassen jeden P_Key durch, den ein Host sendet.</translation>
    </message>
    <message>
        <source>%1: more keys than the switch port holds, so the switch stops enforcing them.</source>
        <translation>%1: mehr Schlüssel, als der Switch-Port fasst, daher erzwingt der Switch sie nicht mehr.</translation>
    </message>
    <message>
        <source>%1 no longer takes in all hosts. Those that are down now, or come later, will not be members.</source>
        <translation>%1 umfasst nicht mehr alle Hosts. Wer jetzt ausgefallen ist oder später hinzukommt, wird kein Mitglied.</translation>
    </message>
    <message>
        <source>Without a rule, Default keeps its old SL until the manager restarts.</source>
        <translation>Ohne Regel behält Default den alten SL bis zum Neustart des Managers.</translation>
    </message>
    <message>
        <source>%1 would lose the Default key, and with it the manager&apos;s answers: another key takes index 0, and the last index is in use.</source>
        <translation>%1 verlöre den Default-Schlüssel und damit die Antworten des Managers: Ein anderer Schlüssel erhält Index 0, und der letzte Index ist belegt.</translation>
    </message>
    <message>
        <source>The file does not exist. %1 then makes every port a full member of Default, with no isolation at all.</source>
        <translation>Die Datei existiert nicht. %1 macht dann jeden Port zum Vollmitglied von Default, ganz ohne Isolierung.</translation>
    </message>
    <message>
        <source>Here %1 reads memory that it never set. If that makes it drop the file, it makes every port a full member of Default, with no isolation at all.</source>
        <translation>Hier liest %1 Speicher, den er nie gesetzt hat. Verwirft er deshalb die Datei, macht er jeden Port zum Vollmitglied von Default, ganz ohne Isolierung.</translation>
    </message>
    <message>
        <source>%1 drops this whole file and makes every port a full member of Default, with no isolation at all.</source>
        <translation>%1 verwirft diese ganze Datei und macht jeden Port zum Vollmitglied von Default, ganz ohne Isolierung.</translation>
    </message>
</context>
<context>
    <name>OpenSmModel</name>
    <message>
        <source>After an error in a “use:” line, a running OpenSM misreads the first line of every later policy. Start the file with an empty line.</source>
        <translation>Nach einem Fehler in einer „use:“-Zeile liest ein laufender OpenSM die erste Zeile jeder späteren Richtlinie falsch. Beginnen Sie die Datei mit einer Leerzeile.</translation>
    </message>
    <message>
        <source>An ipoib rule needs the partition %1 to have two full members on the fabric.</source>
        <translation>Für eine ipoib-Regel braucht die Partition %1 zwei Vollmitglieder in der Fabric.</translation>
    </message>
    <message>
        <source>The node of %1 has no such port.</source>
        <translation>Der Knoten von %1 hat keinen solchen Port.</translation>
    </message>
    <message>
        <source>The file has no rule.</source>
        <translation>Die Datei enthält keine Regel.</translation>
    </message>
    <message>
        <source>Write down the open fabric</source>
        <translation>Die offene Fabric festschreiben</translation>
    </message>
    <message>
        <source>%1 has no P_Key and no name that OpenSM can keep, so its key changes at every sweep.</source>
        <translation>%1 hat keinen P_Key und keinen Namen, den OpenSM behalten kann, daher ändert sich ihr Schlüssel bei jedem Sweep.</translation>
    </message>
    <message>
        <source>%1 has no P_Key. OpenSM chooses one, which can change when it restarts.</source>
        <translation>%1 hat keinen P_Key. OpenSM wählt einen, der sich beim Neustart ändern kann.</translation>
    </message>
    <message>
        <source>Write down the keys</source>
        <translation>Die Schlüssel festschreiben</translation>
    </message>
</context>
<context>
    <name>OptionsFile</name>
    <message>
        <source>%1 takes its value after a space. With “=” OpenSM misreads it.</source>
        <translation>Bei %1 folgt der Wert nach einem Leerzeichen. Mit „=“ liest OpenSM ihn falsch.</translation>
    </message>
    <message>
        <source>Remove the “=”</source>
        <translation>„=“ entfernen</translation>
    </message>
    <message>
        <source>OpenSM takes %1 for FALSE. Only TRUE turns %2 on.</source>
        <translation>OpenSM liest %1 als FALSE. Nur TRUE schaltet %2 ein.</translation>
    </message>
    <message>
        <source>Write TRUE</source>
        <translation>TRUE schreiben</translation>
    </message>
    <message>
        <source>%1 needs 16 VLs from 0 to 15, parted by commas.</source>
        <translation>%1 braucht 16 VLs von 0 bis 15, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>%1 needs up to 64 pairs VL:weight, with VLs to 14 and weights to 255.</source>
        <translation>%1 braucht bis zu 64 Paare VL:Gewicht, mit VLs bis 14 und Gewichten bis 255.</translation>
    </message>
    <message>
        <source>%1 needs a number from 0 to 255.</source>
        <translation>%1 braucht eine Zahl von 0 bis 255.</translation>
    </message>
    <message>
        <source>%1 needs a number from 1 to 15.</source>
        <translation>%1 braucht eine Zahl von 1 bis 15.</translation>
    </message>
    <message>
        <source>%1 must have no space before a comma or a colon.</source>
        <translation>%1 darf vor einem Komma oder Doppelpunkt kein Leerzeichen haben.</translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>hop %1, port %2</source>
        <translation>Hop %1, Port %2</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>the static route</source>
        <translation>statische Route</translation>
    </message>
    <message>
        <source>%1 % load</source>
        <translation>%1 % Last</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Virtual fabrics</source>
        <translation>Virtuelle Fabrics</translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation>Multicast-Gruppen</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Notices over time</source>
        <translation>Meldungen im Zeitverlauf</translation>
    </message>
    <message>
        <source>Nothing has happened.</source>
        <translation>Es ist nichts passiert.</translation>
    </message>
    <message>
        <source>%L1 in 24 hours</source>
        <translation>%L1 in 24 Stunden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln Adapter</numerusform>
            <numerusform>%Ln Adapter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free port(s)</source>
        <translation>
            <numerusform>%Ln freier Port</numerusform>
            <numerusform>%Ln freie Ports</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 at %2</source>
        <translation>%L1 mit %2</translation>
    </message>
    <message>
        <source>an unknown rate</source>
        <translation>unbekannter Rate</translation>
    </message>
    <message>
        <source>all at %1</source>
        <translation>alle mit %1</translation>
    </message>
    <message>
        <source>not in a file</source>
        <translation>nicht in einer Datei</translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>some ports unread</source>
        <translation>teils nicht gelesen</translation>
    </message>
    <message>
        <source>every port read</source>
        <translation>alle Ports gelesen</translation>
    </message>
    <message>
        <source>more may be hidden</source>
        <translation>evtl. mehr verborgen</translation>
    </message>
    <message>
        <source>none hidden</source>
        <translation>keine verborgen</translation>
    </message>
    <message>
        <source>The fabric cannot be read</source>
        <translation>Die Fabric ist nicht lesbar</translation>
    </message>
    <message>
        <source>Reading the fabric…</source>
        <translation>Fabric wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln muted.</source>
        <translation>
            <numerusform>%Ln stummgeschaltet.</numerusform>
            <numerusform>%Ln stummgeschaltet.</numerusform>
        </translation>
    </message>
    <message>
        <source>A topology file shows little of a fabric&apos;s health.</source>
        <translation>Eine Topologiedatei sagt wenig über den Zustand einer Fabric.</translation>
    </message>
    <message>
        <source>Every check has run.</source>
        <translation>Alle Prüfungen sind gelaufen.</translation>
    </message>
    <message>
        <source>Not checked yet: %1.</source>
        <translation>Noch nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>No LID or GUID occurs twice.</source>
        <translation>Keine LID oder GUID kommt doppelt vor.</translation>
    </message>
    <message>
        <source>Nothing is wrong with the links, addresses and managers that this port can see.</source>
        <translation>Die Links, Adressen und Manager, die dieser Port sieht, sind in Ordnung.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>A file holds no notices.</source>
        <translation>Eine Datei enthält keine Meldungen.</translation>
    </message>
</context>
<context>
    <name>PartitionFile</name>
    <message>
        <source>%1 should be written %2. %3</source>
        <translation>%1 sollte %2 geschrieben werden. %3</translation>
    </message>
    <message>
        <source>Correct the spelling</source>
        <translation>Schreibweise korrigieren</translation>
    </message>
    <message>
        <source>The rule before this one has no closing semicolon.</source>
        <translation>Der Regel vor dieser fehlt das abschließende Semikolon.</translation>
    </message>
    <message>
        <source>Add the semicolon</source>
        <translation>Semikolon ergänzen</translation>
    </message>
    <message>
        <source>A semicolon with nothing before it makes OpenSM read past the end of the line.</source>
        <translation>Steht vor einem Semikolon nichts, liest OpenSM über das Zeilenende hinaus.</translation>
    </message>
    <message>
        <source>Move the semicolon up</source>
        <translation>Semikolon nach oben ziehen</translation>
    </message>
    <message>
        <source>Remove the semicolon</source>
        <translation>Semikolon entfernen</translation>
    </message>
    <message>
        <source>The line is longer than the %1 bytes that OpenSM reads at a time.</source>
        <translation>Die Zeile ist länger als die %1 Byte, die OpenSM auf einmal liest.</translation>
    </message>
    <message>
        <source>Split the line</source>
        <translation>Zeile aufteilen</translation>
    </message>
    <message>
        <source>%1 is no rule. A rule reads “Name=P_Key, flags : members ;”, with the colon on its first line.</source>
        <translation>%1 ist keine Regel. Eine Regel lautet „Name=P_Key, Flags : Mitglieder ;“, mit dem Doppelpunkt in ihrer ersten Zeile.</translation>
    </message>
    <message>
        <source>%1 is no P_Key. Write it as 0x0001 to 0x7fff.</source>
        <translation>%1 ist kein P_Key. Schreiben Sie ihn als 0x0001 bis 0x7fff.</translation>
    </message>
    <message>
        <source>%1 has more than 16 bits. OpenSM takes it for %2.</source>
        <translation>%1 hat mehr als 16 Bit. OpenSM liest das als %2.</translation>
    </message>
    <message>
        <source>Write the key in effect</source>
        <translation>Wirksamen Schlüssel schreiben</translation>
    </message>
    <message>
        <source>%1 is read as an octal number, %2.</source>
        <translation>%1 wird als Oktalzahl gelesen, %2.</translation>
    </message>
    <message>
        <source>OpenSM ignores it.</source>
        <translation>OpenSM ignoriert es.</translation>
    </message>
    <message>
        <source>OpenSM 3.3 ignores the flag %1 here; NVIDIA&apos;s may know it. It is kept as it is.</source>
        <translation>OpenSM 3.3 ignoriert hier das Flag %1; der von NVIDIA kennt es vielleicht. Es bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 has no valid value for %2.</source>
        <translation>%1 hat keinen gültigen Wert für %2.</translation>
    </message>
    <message>
        <source>Nothing follows an “=”, which OpenSM takes for “full”.</source>
        <translation>Auf ein „=“ folgt nichts, was OpenSM als „full“ liest.</translation>
    </message>
    <message>
        <source>OpenSM takes it for “limited”.</source>
        <translation>OpenSM liest es als „limited“.</translation>
    </message>
    <message>
        <source>%1 is not full, limited or both. OpenSM takes it for “limited”.</source>
        <translation>%1 ist weder full noch limited noch both. OpenSM liest es als „limited“.</translation>
    </message>
    <message>
        <source>OpenSM takes %1 for %2.</source>
        <translation>OpenSM liest %1 als %2.</translation>
    </message>
    <message>
        <source>ALL_VCAS stands for virtual ports, which the plan leaves out.</source>
        <translation>ALL_VCAS steht für virtuelle Ports, die der Plan auslässt.</translation>
    </message>
    <message>
        <source>%1 lacks its “0x”, so OpenSM takes it for %2.</source>
        <translation>%1 fehlt das „0x“, daher liest OpenSM es als %2.</translation>
    </message>
    <message>
        <source>Rewrite the GUIDs</source>
        <translation>GUIDs umschreiben</translation>
    </message>
    <message>
        <source>The members in %1 need commas.</source>
        <translation>Zwischen den Mitgliedern in %1 fehlen Kommas.</translation>
    </message>
    <message>
        <source>Add the commas</source>
        <translation>Kommas ergänzen</translation>
    </message>
    <message>
        <source>OpenSM takes it for a bad GUID.</source>
        <translation>OpenSM hält es für eine fehlerhafte GUID.</translation>
    </message>
    <message>
        <source>OpenSM reads a GUID only as %1, not as %2.</source>
        <translation>OpenSM liest eine GUID nur als %1, nicht als %2.</translation>
    </message>
    <message>
        <source>Only NVIDIA&apos;s OpenSM knows ALL_VCAS.</source>
        <translation>Nur der OpenSM von NVIDIA kennt ALL_VCAS.</translation>
    </message>
    <message>
        <source>%1 is no port GUID.</source>
        <translation>%1 ist keine Port-GUID.</translation>
    </message>
    <message>
        <source>“mgid” with no address crashes OpenSM.</source>
        <translation>„mgid“ ohne Adresse lässt OpenSM abstürzen.</translation>
    </message>
    <message>
        <source>%1 is no multicast GID. OpenSM skips the rest of the line.</source>
        <translation>%1 ist keine Multicast-GID. OpenSM überspringt den Rest der Zeile.</translation>
    </message>
    <message>
        <source>After an MGID with no flag, OpenSM reads past the end of the line.</source>
        <translation>Nach einer MGID ohne Flag liest OpenSM über das Zeilenende hinaus.</translation>
    </message>
    <message>
        <source>Give it a flag</source>
        <translation>Flag ergänzen</translation>
    </message>
</context>
<context>
    <name>Partitions</name>
    <message>
        <source>an IP group must carry the partition&apos;s P_Key, or zero</source>
        <translation>Eine IP-Gruppe muss den P_Key der Partition oder null tragen</translation>
    </message>
    <message>
        <source>an IP group must have the partition&apos;s MTU and rate</source>
        <translation>Eine IP-Gruppe muss MTU und Rate der Partition haben</translation>
    </message>
    <message>
        <source>OpenSM does not make the group %1: %2.</source>
        <translation>OpenSM legt die Gruppe %1 nicht an: %2.</translation>
    </message>
    <message>
        <source>its MTU or rate code is not valid</source>
        <translation>Ihr MTU- oder Ratencode ist ungültig</translation>
    </message>
    <message>
        <source>its flags or its signature are reserved</source>
        <translation>Ihre Flags oder ihre Signatur sind reserviert</translation>
    </message>
    <message>
        <source>an IP group needs the partition&apos;s broadcast group, of the same scope, which the ipoib flag makes</source>
        <translation>Eine IP-Gruppe braucht die Broadcast-Gruppe der Partition mit demselben Scope, die das Flag ipoib anlegt</translation>
    </message>
    <message>
        <source>The group %1 is already made by line %2, so this line does nothing.</source>
        <translation>Die Gruppe %1 wird schon in Zeile %2 angelegt, daher bewirkt diese Zeile nichts.</translation>
    </message>
    <message>
        <source>MTU %1, %2, SL %3, Q_Key %4</source>
        <translation>MTU %1, %2, SL %3, Q_Key %4</translation>
    </message>
</context>
<context>
    <name>PathJobs</name>
    <message>
        <source>The manager&apos;s files cannot be read, so which of them decided is unknown.</source>
        <translation>Die Dateien des Managers sind nicht lesbar, daher ist unbekannt, welche entschieden hat.</translation>
    </message>
    <message>
        <source>The SA gives SL %1, which its files do not: the manager has not loaded them, or its routing engine chooses the SL.</source>
        <translation>Der SA liefert SL %1, anders als seine Dateien: Der Manager hat sie nicht geladen, oder seine Routing-Engine wählt den SL.</translation>
    </message>
    <message>
        <source>By the files: %1</source>
        <translation>Laut den Dateien: %1</translation>
    </message>
    <message>
        <source>The SA shows our port no such path, but it hides part of the fabric from it.</source>
        <translation>Der SA zeigt unserem Port keinen solchen Pfad, verbirgt ihm aber einen Teil der Fabric.</translation>
    </message>
    <message>
        <source>The SA gives no such path, so hosts that ask it cannot connect.</source>
        <translation>Der SA liefert keinen solchen Pfad, daher können sich Hosts, die ihn fragen, nicht verbinden.</translation>
    </message>
    <message>
        <source>A path needs two ends.</source>
        <translation>Ein Pfad braucht zwei Enden.</translation>
    </message>
    <message>
        <source>%1 has no LID, so nothing is routed to it.</source>
        <translation>%1 hat keine LID, daher wird nichts dorthin geroutet.</translation>
    </message>
    <message>
        <source>There is no SA to ask for the path&apos;s SL.</source>
        <translation>Es gibt keinen SA, den man nach dem SL des Pfads fragen könnte.</translation>
    </message>
    <message>
        <source>A snapshot holds no unicast routes. Open the fabric to trace a path.</source>
        <translation>Ein Snapshot enthält keine Unicast-Routen. Öffnen Sie die Fabric, um einen Pfad zu verfolgen.</translation>
    </message>
</context>
<context>
    <name>PathWalker</name>
    <message>
        <source>The forwarding table of %1 could not be read, so the rest is unknown.</source>
        <translation>Die Weiterleitungstabelle von %1 war nicht lesbar, daher ist der Rest unbekannt.</translation>
    </message>
    <message>
        <source>%1 has no route to %2.</source>
        <translation>%1 hat keine Route zu %2.</translation>
    </message>
    <message>
        <source>The route leaves by %1, which is not active.</source>
        <translation>Die Route führt über %1, und dieser Port ist nicht aktiv.</translation>
    </message>
    <message>
        <source>The route ends at %1, which is not the destination.</source>
        <translation>Die Route endet an %1 und nicht am Ziel.</translation>
    </message>
    <message>
        <source>The route loops: it comes back to %1.</source>
        <translation>Die Route hat eine Schleife: Sie kehrt zu %1 zurück.</translation>
    </message>
    <message>
        <source>The lane out of %1 is unknown.</source>
        <translation>Die Lane am Ausgang %1 ist unbekannt.</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 would reject %2.</source>
        <translation>%1 würde %2 ablehnen.</translation>
    </message>
    <message>
        <source>%1 is generated, and is not for editing.</source>
        <translation>%1 wird generiert und ist nicht zum Bearbeiten gedacht.</translation>
    </message>
    <message>
        <source>%1 would be larger than 64 MB.</source>
        <translation>%1 würde größer als 64 MB.</translation>
    </message>
    <message>
        <source>%1 is maintained by %2, which may overwrite this change. Export a patch for its source instead.</source>
        <translation>%1 wird von %2 gepflegt, das diese Änderung überschreiben kann. Exportieren Sie stattdessen einen Patch für die Quelle.</translation>
    </message>
    <message>
        <source>Disruptive: the key at index 0 changes on %1. That bounces ib0, and programs that use index 0 move to the other partition.</source>
        <translation>Stört den Betrieb: An %1 ändert sich der Schlüssel an Index 0. Dadurch startet ib0 neu, und Programme, die Index 0 nutzen, wechseln in die andere Partition.</translation>
    </message>
    <message>
        <source>%1 could not be read, so the plan starts from what the files say.</source>
        <translation>%1 war nicht lesbar, daher geht der Plan vom Inhalt der Dateien aus.</translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation>nimmt %1 auf</translation>
    </message>
    <message>
        <source>removes %1</source>
        <translation>entfernt %1</translation>
    </message>
    <message>
        <source>makes %1 full</source>
        <translation>setzt %1 auf voll</translation>
    </message>
    <message>
        <source>makes %1 limited</source>
        <translation>setzt %1 auf eingeschränkt</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The manager&apos;s own port, %1, would not be a full member of Default. The SA would then answer no limited member. Keep it full, as SELF=full does.</source>
        <translation>Der eigene Port des Managers, %1, wäre kein Vollmitglied von Default. Der SA würde dann keinem eingeschränkten Mitglied antworten. Lassen Sie ihn Vollmitglied, wie es SELF=full tut.</translation>
    </message>
    <message>
        <source>These are the files of the manager on %1, but the master is on %2. They take effect only when it takes over.</source>
        <translation>Dies sind die Dateien des Managers auf %1, aber der Master läuft auf %2. Sie wirken erst, wenn ihr Manager übernimmt.</translation>
    </message>
    <message>
        <source>The fabric has no master now, so nothing takes effect yet.</source>
        <translation>Die Fabric hat derzeit keinen Master, daher wirkt noch nichts.</translation>
    </message>
    <message>
        <source>The standby on %1 needs the same files, or a failover undoes this change.</source>
        <translation>Der Standby auf %1 braucht dieselben Dateien, sonst macht ein Failover diese Änderung rückgängig.</translation>
    </message>
    <message>
        <source>This console&apos;s port, %1, stops being a full member of Default. The SA will hide nodes and their notices from it.</source>
        <translation>Der Port dieser Konsole, %1, ist dann kein Vollmitglied von Default mehr. Der SA wird ihm Knoten und deren Meldungen verbergen.</translation>
    </message>
    <message>
        <source>This console&apos;s port leaves %1. The SA will hide that vFabric&apos;s groups from it.</source>
        <translation>Der Port dieser Konsole verlässt %1. Der SA wird ihm die Gruppen dieser vFabric verbergen.</translation>
    </message>
    <message>
        <source>%3 would need %1 keys and can hold %2. The manager leaves some out.</source>
        <translation>%3 bräuchte %1 Schlüssel und fasst %2. Der Manager lässt einige weg.</translation>
    </message>
    <message>
        <source>On %1, index 0 holds no full key while another index does. Programs that assume index 0, as some GPU libraries do, will fail or hang.</source>
        <translation>An %1 steht an Index 0 kein voller Schlüssel, an einem anderen Index aber schon. Programme, die Index 0 voraussetzen, wie manche GPU-Bibliotheken, werden scheitern oder hängen.</translation>
    </message>
    <message>
        <source>%1 has no full member, so no two of its members can talk.</source>
        <translation>%1 hat kein Vollmitglied, daher können ihre Mitglieder nicht miteinander kommunizieren.</translation>
    </message>
    <message>
        <source>%1 lists %2, the node GUID of %3. Only a port GUID makes a member.</source>
        <translation>%1 nennt %2, die Knoten-GUID von %3. Nur eine Port-GUID ergibt ein Mitglied.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lists %n GUID(s) not visible on the fabric, which may be absent or virtual ports, and stay members: %2.</source>
        <translation>
            <numerusform>%1 nennt %n GUID, die in der Fabric nicht sichtbar ist; sie kann ein fehlender oder virtueller Port sein und bleibt Mitglied: %2.</numerusform>
            <numerusform>%1 nennt %n GUIDs, die in der Fabric nicht sichtbar sind; sie können fehlende oder virtuelle Ports sein und bleiben Mitglieder: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot join the group %2, which needs %3: the link has %4.</source>
        <translation>%1 kann der Gruppe %2 nicht beitreten, die %3 braucht: Der Link hat %4.</translation>
    </message>
    <message>
        <source>an MTU of %1</source>
        <translation>eine MTU von %1</translation>
    </message>
    <message>
        <source>Whichever of these files is written first, a sweep in between would drop one of them. Make the change in two steps.</source>
        <translation>Gleich welche dieser Dateien zuerst geschrieben wird: Ein Sweep dazwischen würde eine davon verwerfen. Führen Sie die Änderung in zwei Schritten aus.</translation>
    </message>
    <message>
        <source>%1 has asterisks in place of its keys, as a snapshot&apos;s copy does. Writing it would lose the real ones.</source>
        <translation>%1 hat Sternchen anstelle der Schlüssel, wie die Kopie in einem Snapshot. Beim Schreiben gingen die echten verloren.</translation>
    </message>
</context>
<context>
    <name>PolicyWork</name>
    <message>
        <source>No fabric is open, so its manager&apos;s files are not known.</source>
        <translation>Es ist keine Fabric geöffnet, daher sind die Dateien ihres Managers nicht bekannt.</translation>
    </message>
    <message>
        <source>The history has no change to take back.</source>
        <translation>Der Verlauf hat keine Änderung, die sich zurücknehmen ließe.</translation>
    </message>
    <message>
        <source>%1 has been edited since change %2. Restore that version by its number, if the later edit is to go too.</source>
        <translation>%1 wurde seit Änderung %2 bearbeitet. Stellen Sie jene Fassung über ihre Nummer wieder her, wenn auch die spätere Bearbeitung entfallen soll.</translation>
    </message>
    <message>
        <source>Edits %1.</source>
        <translation>Bearbeitet %1.</translation>
    </message>
    <message>
        <source>Waiting for the manager&apos;s sweep</source>
        <translation>Warten auf den Sweep des Managers</translation>
    </message>
    <message>
        <source>Reading the ports and groups back</source>
        <translation>Ports und Gruppen werden zurückgelesen</translation>
    </message>
    <message>
        <source>The files are written. The manager was not told.</source>
        <translation>Die Dateien sind geschrieben. Der Manager wurde nicht benachrichtigt.</translation>
    </message>
    <message>
        <source>The files are written. They are not the master&apos;s, so the fabric stays as it is.</source>
        <translation>Die Dateien sind geschrieben. Sie gehören nicht dem Master, daher bleibt die Fabric unverändert.</translation>
    </message>
    <message>
        <source>The files are written, but the fabric could not be read back.</source>
        <translation>Die Dateien sind geschrieben, aber die Fabric ließ sich nicht zurücklesen.</translation>
    </message>
    <message>
        <source>This build cannot read the files of this kind of fabric&apos;s manager.</source>
        <translation>Dieser Build kann die Manager-Dateien dieser Art von Fabric nicht lesen.</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>Dateien werden geschrieben</translation>
    </message>
    <message>
        <source>Another manager runs now than when the files were read. Nothing was written.</source>
        <translation>Jetzt läuft ein anderer Manager als beim Lesen der Dateien. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>No change is unfinished.</source>
        <translation>Es gibt keine unvollendete Änderung.</translation>
    </message>
    <message>
        <source>The files are left as they are.</source>
        <translation>Die Dateien bleiben unverändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) as planned.</source>
        <translation>
            <numerusform>%n Port wie geplant.</numerusform>
            <numerusform>%n Ports wie geplant.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not as planned: %1.</source>
        <translation>Nicht wie geplant: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) missing, such as %1.</source>
        <translation>
            <numerusform>%n Gruppe fehlt: %1.</numerusform>
            <numerusform>%n Gruppen fehlen, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unverified, for want of an answer: %1.</source>
        <translation>Mangels Antwort unverifiziert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) hidden from this port, and so unverified.</source>
        <translation>
            <numerusform>%n Gruppe ist diesem Port verborgen und daher unverifiziert.</numerusform>
            <numerusform>%n Gruppen sind diesem Port verborgen und daher unverifiziert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the standby %2 differs from the master&apos;s. The next apply backs it up there and replaces it.</source>
        <translation>%1 auf dem Standby %2 weicht von der Datei des Masters ab. Beim nächsten Anwenden wird sie dort gesichert und ersetzt.</translation>
    </message>
    <message>
        <source>%1 A failover could undo this change, so nothing was written. To go on regardless, apply without the standbys.</source>
        <translation>%1 Ein Failover könnte diese Änderung rückgängig machen, daher wurde nichts geschrieben. Um trotzdem fortzufahren, wenden Sie sie ohne die Standby-Manager an.</translation>
    </message>
    <message>
        <source>The standby on %1 has the change too, and needs a restart.</source>
        <translation>Auch der Standby auf %1 hat die Änderung und braucht einen Neustart.</translation>
    </message>
    <message>
        <source>The standby on %1 has the change too.</source>
        <translation>Auch der Standby auf %1 hat die Änderung.</translation>
    </message>
    <message>
        <source>The standby on %1 does not have the change, so a failover would undo it.</source>
        <translation>Dem Standby auf %1 fehlt die Änderung, daher würde ein Failover sie rückgängig machen.</translation>
    </message>
    <message>
        <source>Change %1 was never completed.</source>
        <translation>Änderung %1 wurde nie abgeschlossen.</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>There is no profile “%1”, nor any other.</source>
        <translation>Es gibt kein Profil „%1“ und auch kein anderes.</translation>
    </message>
    <message>
        <source>There is no profile “%1”. Saved are: %2.</source>
        <translation>Es gibt kein Profil „%1“. Gespeichert sind: %2.</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>Ein Profil braucht einen Namen.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>dieser Rechner</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>first active</source>
        <translation>erster aktiver</translation>
    </message>
    <message>
        <source>Managers&apos; hosts</source>
        <translation>Hosts der Manager</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>derselbe</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Process %1 is not an Omni-Path subnet manager.</source>
        <translation>Prozess %1 ist kein Subnet Manager für Omni-Path.</translation>
    </message>
    <message>
        <source>config_check rejects the file: %1</source>
        <translation>config_check lehnt die Datei ab: %1</translation>
    </message>
    <message>
        <source>The manager refused to reload the file, and keeps the configuration that it had.</source>
        <translation>Der Manager hat das Neuladen der Datei abgelehnt und behält seine bisherige Konfiguration.</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>einem anderen Programm</translation>
    </message>
    <message>
        <source>%1 carries management traffic, and needs every port of the group “%2”.</source>
        <translation>%1 trägt Management-Verkehr und braucht jeden Port der Gruppe „%2“.</translation>
    </message>
    <message>
        <source>%1 has no security, so every member is a full member. Turn its security on first.</source>
        <translation>%1 hat keine Sicherheit, daher ist jedes Mitglied Vollmitglied. Schalten Sie zuerst ihre Sicherheit ein.</translation>
    </message>
    <message>
        <source>opafm.xml cannot state that range of service IDs.</source>
        <translation>Dieser Bereich von Service-IDs lässt sich in opafm.xml nicht angeben.</translation>
    </message>
    <message>
        <source>%1 is one of the IPoIB groups that the multicast group on line %2 makes. Edit that definition.</source>
        <translation>%1 ist eine der IPoIB-Gruppen, die die Multicast-Gruppe in Zeile %2 anlegt. Bearbeiten Sie jene Definition.</translation>
    </message>
    <message>
        <source>%1 has no multicast group %2.</source>
        <translation>%1 hat keine Multicast-Gruppe %2.</translation>
    </message>
    <message>
        <source>%1 is no multicast GID: one starts with ff.</source>
        <translation>%1 ist keine Multicast-GID: Eine solche beginnt mit ff.</translation>
    </message>
    <message>
        <source>No device group lists %1.</source>
        <translation>Keine Gerätegruppe nennt %1.</translation>
    </message>
    <message>
        <source>IPoIB groups</source>
        <translation>IPoIB-Gruppen</translation>
    </message>
    <message>
        <source>These QoS settings need %1 lanes, and %2 has %3. The manager would quarantine it and every node like it.</source>
        <translation>Diese QoS-Einstellungen brauchen %1 Lanes, und %2 hat %3. Der Manager würde diesen und jeden gleichartigen Knoten unter Quarantäne stellen.</translation>
    </message>
    <message>
        <source>Generate it again</source>
        <translation>Neu generieren</translation>
    </message>
    <message>
        <source>The manager would reject the file.</source>
        <translation>Der Manager würde die Datei ablehnen.</translation>
    </message>
    <message>
        <source>%1 is the first vFabric that carries this traffic between the two ports.</source>
        <translation>%1 ist die erste vFabric, die diesen Verkehr zwischen den beiden Ports trägt.</translation>
    </message>
    <message>
        <source>No active vFabric carries that traffic.</source>
        <translation>Keine aktive vFabric trägt diesen Verkehr.</translation>
    </message>
    <message>
        <source>Only these vFabrics carry that traffic, and none has both ports with one as a full member: %1.</source>
        <translation>Nur diese vFabrics tragen diesen Verkehr, und keine enthält beide Ports mit einem davon als Vollmitglied: %1.</translation>
    </message>
    <message>
        <source>The file is over %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>It holds a zero byte, as UTF-16 does. Save it as UTF-8.</source>
        <translation>Sie enthält ein Nullbyte, wie bei UTF-16. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>Heddle does not read files that declare entities.</source>
        <translation>Heddle liest keine Dateien, die Entitäten deklarieren.</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Elemente sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; of line %2 is open there.</source>
        <translation>&lt;%1&gt; aus Zeile %2 ist dort noch offen.</translation>
    </message>
    <message>
        <source>The line is not in UTF-8.</source>
        <translation>Die Zeile ist nicht in UTF-8 kodiert.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; cannot hold control characters.</source>
        <translation>&lt;%1&gt; darf keine Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>The manager cannot read the pattern “%1”. It takes letters, digits, spaces, “_,=.-”, *, ? and ranges such as [01-16].</source>
        <translation>Der Manager kann das Muster „%1“ nicht lesen. Erlaubt sind Buchstaben, Ziffern, Leerzeichen, „_,=.-“, *, ? und Bereiche wie [01-16].</translation>
    </message>
    <message>
        <source>In opafm.xml, no %1 has the setting “%2”.</source>
        <translation>In opafm.xml hat keine %1 die Einstellung „%2“.</translation>
    </message>
    <message>
        <source>Correct the XML first. Line %1: %2</source>
        <translation>Korrigieren Sie zuerst das XML. Zeile %1: %2</translation>
    </message>
    <message>
        <source>The file needs a &lt;Common&gt; and an &lt;Fm&gt; before it can be edited.</source>
        <translation>Die Datei braucht ein &lt;Common&gt; und ein &lt;Fm&gt;, bevor sie sich bearbeiten lässt.</translation>
    </message>
    <message>
        <source>The file has no %1 “%2”.</source>
        <translation>Die Datei hat keine %1 „%2“.</translation>
    </message>
    <message>
        <source>A name has 1 to %1 characters.</source>
        <translation>Ein Name hat 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>The file already has the %1 “%2”.</source>
        <translation>Die Datei hat schon die %1 „%2“.</translation>
    </message>
    <message>
        <source>The file needs an &lt;Sm&gt; there to hold multicast groups.</source>
        <translation>Die Datei braucht dort ein &lt;Sm&gt; für Multicast-Gruppen.</translation>
    </message>
    <message>
        <source>This manager derives its lane maps and arbitration from the vFabrics&apos; QoS settings.</source>
        <translation>Dieser Manager leitet Lane-Zuordnungen und Arbitrierung aus den QoS-Einstellungen der vFabrics ab.</translation>
    </message>
    <message>
        <source>opafm.xml has no definitions of the kind “%1”.</source>
        <translation>opafm.xml kennt keine Definitionen der Art „%1“.</translation>
    </message>
    <message>
        <source>“%1” is still used, on these lines: %2.</source>
        <translation>„%1“ wird noch verwendet, in diesen Zeilen: %2.</translation>
    </message>
    <message>
        <source>The file no longer has that slip.</source>
        <translation>Die Datei hat diesen Schreibfehler nicht mehr.</translation>
    </message>
    <message>
        <source>%1 is generated, and its template %2 is not beside it. The next opafmconfigpp or “opafmvf commit” would undo an edit.</source>
        <translation>%1 wird generiert, und die Vorlage %2 liegt nicht daneben. Das nächste opafmconfigpp oder „opafmvf commit“ würde eine Bearbeitung rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 is generated, but is not what %2 and its folders give now. The next opafmconfigpp or “opafmvf commit” would overwrite it. Edit those sources, and generate it again.</source>
        <translation>%1 wird generiert, entspricht aber nicht dem, was %2 und die zugehörigen Ordner jetzt ergeben. Das nächste opafmconfigpp oder „opafmvf commit“ würde die Datei überschreiben. Bearbeiten Sie diese Quellen und generieren Sie sie neu.</translation>
    </message>
    <message>
        <source>This edit spans several of the files that opafm.xml is generated from. Edit those by hand.</source>
        <translation>Diese Bearbeitung betrifft mehrere der Dateien, aus denen opafm.xml generiert wird. Bearbeiten Sie diese von Hand.</translation>
    </message>
    <message>
        <source>%1 has no &lt;QOS&gt;1&lt;/QOS&gt;, so its QoS settings are ignored.</source>
        <translation>%1 hat kein &lt;QOS&gt;1&lt;/QOS&gt;, daher werden ihre QoS-Einstellungen ignoriert.</translation>
    </message>
    <message>
        <source>%1 has a multicast SL, which needs a service level to be set too.</source>
        <translation>%1 hat einen Multicast-SL, wofür auch ein Service Level gesetzt sein muss.</translation>
    </message>
    <message>
        <source>%1 has high priority, so its bandwidth is ignored.</source>
        <translation>%1 hat hohe Priorität, daher wird ihre Bandbreite ignoriert.</translation>
    </message>
    <message>
        <source>No enabled QoS group “%1” is defined above this line.</source>
        <translation>Oberhalb dieser Zeile ist keine aktivierte QoS-Gruppe „%1“ definiert.</translation>
    </message>
    <message>
        <source>%1 names a QoS group, so it cannot have QoS settings of its own.</source>
        <translation>%1 nennt eine QoS-Gruppe und kann daher keine eigenen QoS-Einstellungen haben.</translation>
    </message>
    <message>
        <source>%1 names a QoS group, so it needs a P_Key.</source>
        <translation>%1 nennt eine QoS-Gruppe und braucht daher einen P_Key.</translation>
    </message>
    <message>
        <source>%1 must name a QoS group, because the file enables one. The two QoS styles do not mix.</source>
        <translation>%1 muss eine QoS-Gruppe nennen, weil die Datei eine aktiviert. Die beiden QoS-Stile lassen sich nicht mischen.</translation>
    </message>
    <message>
        <source>%1 cannot have SL %2: %3 uses it with QoS settings of its own.</source>
        <translation>%1 kann SL %2 nicht haben: %3 nutzt ihn mit eigenen QoS-Einstellungen.</translation>
    </message>
    <message>
        <source>With dor routing, %1 needs a multicast SL of its own.</source>
        <translation>Mit dor-Routing braucht %1 einen eigenen Multicast-SL.</translation>
    </message>
    <message>
        <source>These QoS settings need %1 SLs, each on a lane of its own, and there are %2. The manager would stop at its next start.</source>
        <translation>Diese QoS-Einstellungen brauchen %1 SLs, jeden auf einer eigenen Lane, und es gibt %2. Der Manager würde beim nächsten Start abbrechen.</translation>
    </message>
    <message>
        <source>The bandwidths add up to %1%, and those without one need another %2%.</source>
        <translation>Die Bandbreiten ergeben zusammen %1 %, und die ohne Angabe brauchen weitere %2 %.</translation>
    </message>
    <message>
        <source>The bandwidths add up to %1%.</source>
        <translation>Die Bandbreiten ergeben zusammen %1 %.</translation>
    </message>
    <message>
        <source>The manager fails when every vFabric has QoS and a bandwidth of its own. Leave one bandwidth unset.</source>
        <translation>Der Manager scheitert, wenn jede vFabric QoS und eine eigene Bandbreite hat. Lassen Sie eine Bandbreite offen.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; braucht ein &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>opa-fm 10.10 does not know &lt;%1&gt; here, and ignores it.</source>
        <translation>opa-fm 10.10 kennt &lt;%1&gt; hier nicht und ignoriert es.</translation>
    </message>
    <message>
        <source>The manager ignores &lt;%1&gt;: the tag is spelled &lt;%2&gt;.</source>
        <translation>Der Manager ignoriert &lt;%1&gt;: Das Tag heißt &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>Write &lt;%1&gt;</source>
        <translation>&lt;%1&gt; schreiben</translation>
    </message>
    <message>
        <source>There are too many &lt;%1&gt; elements.</source>
        <translation>Es gibt zu viele Elemente &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; can appear only %2 times here.</source>
        <translation>&lt;%1&gt; darf hier nur %2-mal vorkommen.</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>The spaces around “%1” are part of the name.</source>
        <translation>Die Leerzeichen um „%1“ gehören zum Namen.</translation>
    </message>
    <message>
        <source>Remove the spaces</source>
        <translation>Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>A P_Key is always hexadecimal: %1 means 0x%1.</source>
        <translation>Ein P_Key ist immer hexadezimal: %1 bedeutet 0x%1.</translation>
    </message>
    <message>
        <source>Write 0x%1</source>
        <translation>0x%1 schreiben</translation>
    </message>
    <message>
        <source>The manager cannot read the pattern “%1”, so it matches nothing.</source>
        <translation>Der Manager kann das Muster „%1“ nicht lesen, daher passt es auf nichts.</translation>
    </message>
    <message>
        <source>No %1 “%2” is defined above this line.</source>
        <translation>Oberhalb dieser Zeile ist keine %1 „%2“ definiert.</translation>
    </message>
    <message>
        <source>The manager cuts this name to “%1”.</source>
        <translation>Der Manager kürzt diesen Namen auf „%1“.</translation>
    </message>
    <message>
        <source>The %1 “%2” is ignored, as it has no &lt;Enable&gt;1&lt;/Enable&gt;.</source>
        <translation>Die %1 „%2“ wird ignoriert, da sie kein &lt;Enable&gt;1&lt;/Enable&gt; hat.</translation>
    </message>
    <message>
        <source>The manager takes at most %1 &lt;%2&gt; elements.</source>
        <translation>Der Manager nimmt höchstens %1 Elemente &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>This %1 has no name.</source>
        <translation>Diese %1 hat keinen Namen.</translation>
    </message>
    <message>
        <source>Line %1 already defines the %2 “%3”.</source>
        <translation>Zeile %1 definiert schon die %2 „%3“.</translation>
    </message>
    <message>
        <source>The XML is malformed: %1</source>
        <translation>Das XML ist fehlerhaft: %1</translation>
    </message>
    <message>
        <source>Move the declaration to the top</source>
        <translation>Deklaration an den Anfang verschieben</translation>
    </message>
    <message>
        <source>This is no opafm.xml: its outer element is &lt;%1&gt;, not &lt;Config&gt;.</source>
        <translation>Dies ist keine opafm.xml: Das äußere Element ist &lt;%1&gt;, nicht &lt;Config&gt;.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds stray text between its tags: “%2”.</source>
        <translation>&lt;%1&gt; enthält losen Text zwischen seinen Tags: „%2“.</translation>
    </message>
    <message>
        <source>%1 and %2 share P_Key %3, and only one of them has security. Members of the other get full membership of both.</source>
        <translation>%1 und %2 teilen sich P_Key %3, und nur eine davon hat Sicherheit. Mitglieder der anderen werden Vollmitglieder von beiden.</translation>
    </message>
    <message>
        <source>%1 carries management traffic (%2), so its P_Key must be 0x7fff.</source>
        <translation>%1 trägt Management-Verkehr (%2), daher muss ihr P_Key 0x7fff sein.</translation>
    </message>
    <message>
        <source>%1 has P_Key 0x7fff, so it must carry the SA, PM or PA application.</source>
        <translation>%1 hat P_Key 0x7fff und muss daher die Anwendung SA, PM oder PA tragen.</translation>
    </message>
    <message>
        <source>%1 carries management traffic, so a group that selects All or AllMgmtAllowed must be a full member.</source>
        <translation>%1 trägt Management-Verkehr, daher muss eine Gruppe, die All oder AllMgmtAllowed auswählt, Vollmitglied sein.</translation>
    </message>
    <message>
        <source>%1 carries SA or PM traffic, so a group that selects All must be a member.</source>
        <translation>%1 trägt SA- oder PM-Verkehr, daher muss eine Gruppe, die All auswählt, Mitglied sein.</translation>
    </message>
    <message>
        <source>%1 carries the %2 application, as another active vFabric does already.</source>
        <translation>%1 trägt die Anwendung %2, wie schon eine andere aktive vFabric.</translation>
    </message>
    <message>
        <source>No active vFabric with P_Key 0x7fff carries this management traffic: %1.</source>
        <translation>Keine aktive vFabric mit P_Key 0x7fff trägt diesen Management-Verkehr: %1.</translation>
    </message>
    <message>
        <source>This multicast group lists an MGID twice.</source>
        <translation>Diese Multicast-Gruppe nennt eine MGID doppelt.</translation>
    </message>
    <message>
        <source>No vFabric gets the IPoIB groups of this multicast group.</source>
        <translation>Keine vFabric erhält die IPoIB-Gruppen dieser Multicast-Gruppe.</translation>
    </message>
    <message>
        <source>This multicast group fits no vFabric. One must carry all its MGIDs, allow its MTU and rate, and agree with its name, P_Key and SL.</source>
        <translation>Diese Multicast-Gruppe passt zu keiner vFabric. Eine muss alle ihre MGIDs tragen, ihre MTU und Rate erlauben und in Name, P_Key und SL übereinstimmen.</translation>
    </message>
    <message>
        <source>This multicast group fits more than one vFabric: %1.</source>
        <translation>Diese Multicast-Gruppe passt zu mehr als einer vFabric: %1.</translation>
    </message>
    <message>
        <source>The multicast group %1 arises twice: for %2 and for %3.</source>
        <translation>Die Multicast-Gruppe %1 entsteht doppelt: für %2 und für %3.</translation>
    </message>
    <message>
        <source>%1 needs a device group among its members.</source>
        <translation>%1 braucht eine Gerätegruppe unter ihren Mitgliedern.</translation>
    </message>
    <message>
        <source>%1 needs an application.</source>
        <translation>%1 braucht eine Anwendung.</translation>
    </message>
    <message>
        <source>No application “%1” is defined.</source>
        <translation>Es ist keine Anwendung „%1“ definiert.</translation>
    </message>
    <message>
        <source>%1 has no security, so its limited members are full members.</source>
        <translation>%1 hat keine Sicherheit, daher sind ihre eingeschränkten Mitglieder Vollmitglieder.</translation>
    </message>
    <message>
        <source>The file has no &lt;Fm&gt; for the running manager, which is instance %1.</source>
        <translation>Die Datei hat kein &lt;Fm&gt; für den laufenden Manager, der Instanz %1 ist.</translation>
    </message>
    <message>
        <source>For the manager %1: %2</source>
        <translation>Für den Manager %1: %2</translation>
    </message>
    <message>
        <source>Until it restarts, the manager ignores the whole file.</source>
        <translation>Bis zu seinem Neustart ignoriert der Manager die ganze Datei.</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>MTU limit</source>
        <translation>MTU-Grenze</translation>
    </message>
    <message>
        <source>rate limit</source>
        <translation>Ratengrenze</translation>
    </message>
    <message>
        <source>QoS</source>
        <translation>QoS</translation>
    </message>
    <message>
        <source>applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>list of device groups</source>
        <translation>Liste der Gerätegruppen</translation>
    </message>
    <message>
        <source>multicast groups</source>
        <translation>Multicast-Gruppen</translation>
    </message>
    <message>
        <source>Adding %1 needs a restart, as the file uses no QoS groups.</source>
        <translation>Das Hinzufügen von %1 braucht einen Neustart, da die Datei keine QoS-Gruppen nutzt.</translation>
    </message>
    <message>
        <source>Adding %1 needs a restart, as it has the management P_Key.</source>
        <translation>Das Hinzufügen von %1 braucht einen Neustart, da sie den Management-P_Key hat.</translation>
    </message>
    <message>
        <source>Moving %1 needs a restart, as the file uses no QoS groups.</source>
        <translation>Das Verschieben von %1 braucht einen Neustart, da die Datei keine QoS-Gruppen nutzt.</translation>
    </message>
    <message>
        <source>Changing these of %1 needs a restart: %2.</source>
        <translation>Diese Änderungen an %1 brauchen einen Neustart: %2.</translation>
    </message>
    <message>
        <source>To do without one, put it on standby in this step and activate it in the next.</source>
        <translation>Um ohne auszukommen, setzen Sie sie in diesem Schritt auf Standby und aktivieren Sie sie im nächsten.</translation>
    </message>
    <message>
        <source>Removing %1 needs a restart, as the file uses no QoS groups. Putting it on standby does not.</source>
        <translation>Das Entfernen von %1 braucht einen Neustart, da die Datei keine QoS-Gruppen nutzt. Sie auf Standby zu setzen, braucht keinen.</translation>
    </message>
    <message>
        <source>Adding, removing, renaming or moving a QoS group needs a restart.</source>
        <translation>Eine QoS-Gruppe hinzuzufügen, zu entfernen, umzubenennen oder zu verschieben braucht einen Neustart.</translation>
    </message>
    <message>
        <source>Changing the QoS group %1, other than its bandwidth, needs a restart.</source>
        <translation>Jede Änderung der QoS-Gruppe %1 außer ihrer Bandbreite braucht einen Neustart.</translation>
    </message>
    <message>
        <source>Changing %1 needs a restart.</source>
        <translation>Das Ändern von %1 braucht einen Neustart.</translation>
    </message>
    <message>
        <source>The manager still runs %1, which the file lacks.</source>
        <translation>Der Manager betreibt noch %1, die in der Datei fehlt.</translation>
    </message>
    <message>
        <source>The manager runs %1 with another P_Key, SL, MTU or rate than the file gives it.</source>
        <translation>Der Manager betreibt %1 mit anderem P_Key, SL, anderer MTU oder Rate, als die Datei vorgibt.</translation>
    </message>
    <message>
        <source>%1 is active on the fabric, but not in the file.</source>
        <translation>%1 ist in der Fabric aktiv, aber nicht in der Datei.</translation>
    </message>
    <message>
        <source>%1 is active in the file, but not on the fabric.</source>
        <translation>%1 ist in der Datei aktiv, aber nicht in der Fabric.</translation>
    </message>
    <message>
        <source>%1 has %2% of the bandwidth, and the file gives it %3%.</source>
        <translation>%1 hat %2 % der Bandbreite, und die Datei gibt ihr %3 %.</translation>
    </message>
    <message>
        <source>%1 no longer takes members by “%2”. Hosts that are absent now, or added later, will not join it that way.</source>
        <translation>%1 nimmt keine Mitglieder mehr über „%2“ auf. Hosts, die jetzt fehlen oder später hinzukommen, treten auf diesem Weg nicht bei.</translation>
    </message>
    <message>
        <source>”, “</source>
        <translation>“, „</translation>
    </message>
    <message>
        <source>%1 states no P_Key, and moves from %2 to %3.</source>
        <translation>%1 gibt keinen P_Key an und wechselt von %2 zu %3.</translation>
    </message>
    <message>
        <source>%1 moves from SL %2 to SL %3.</source>
        <translation>%1 wechselt von SL %2 zu SL %3.</translation>
    </message>
    <message>
        <source>The bandwidth of %1 goes from %2% to %3%.</source>
        <translation>Die Bandbreite von %1 ändert sich von %2 % auf %3 %.</translation>
    </message>
    <message>
        <source>What changes under &lt;Common&gt; applies to the manager %1 too, whose fabric this plan does not cover.</source>
        <translation>Was sich unter &lt;Common&gt; ändert, gilt auch für den Manager %1, dessen Fabric dieser Plan nicht erfasst.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Service level</source>
        <translation>Service Level</translation>
    </message>
    <message>
        <source>The lowest free one</source>
        <translation>Der niedrigste freie</translation>
    </message>
    <message>
        <source>Multicast SL</source>
        <translation>Multicast-SL</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Derselbe</translation>
    </message>
    <message>
        <source>Needs a service level to be set.</source>
        <translation>Setzt einen Service Level voraus.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>A share of the rest</source>
        <translation>Ein Anteil am Rest</translation>
    </message>
    <message>
        <source>The least that it gets of a saturated link.</source>
        <translation>Der Mindestanteil an einem voll ausgelasteten Link.</translation>
    </message>
    <message>
        <source>High priority</source>
        <translation>Hohe Priorität</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Goes before all other traffic, and has no bandwidth share.</source>
        <translation>Geht allem anderen Verkehr vor und hat keinen Bandbreitenanteil.</translation>
    </message>
    <message>
        <source>Preemption rank</source>
        <translation>Preemption-Rang</translation>
    </message>
    <message>
        <source>Default (0)</source>
        <translation>Vorgabe (0)</translation>
    </message>
    <message>
        <source>Interrupts packets of a lower rank.</source>
        <translation>Unterbricht Pakete niedrigeren Rangs.</translation>
    </message>
    <message>
        <source>No flow control</source>
        <translation>Keine Flusskontrolle</translation>
    </message>
    <message>
        <source>Packets are dropped where they would wait.</source>
        <translation>Pakete werden verworfen, statt zu warten.</translation>
    </message>
    <message>
        <source>Lifetime multiplier</source>
        <translation>Faktor der Lebensdauer</translation>
    </message>
    <message>
        <source>Default (1)</source>
        <translation>Vorgabe (1)</translation>
    </message>
    <message>
        <source>Of a packet; rounded up to a power of two.</source>
        <translation>Für ein Paket; wird auf eine Zweierpotenz aufgerundet.</translation>
    </message>
    <message>
        <source>Head-of-queue life</source>
        <translation>Head-of-Queue-Zeit</translation>
    </message>
    <message>
        <source>The manager&apos;s</source>
        <translation>Wie der Manager</translation>
    </message>
    <message>
        <source>How long a packet may block a switch&apos;s queue.</source>
        <translation>Wie lange ein Paket die Warteschlange eines Switches blockieren darf.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>First and last, joined by “-”.</source>
        <translation>Erste und letzte, verbunden durch „-“.</translation>
    </message>
    <message>
        <source>Value and mask, joined by “*”.</source>
        <translation>Wert und Maske, verbunden durch „*“.</translation>
    </message>
    <message>
        <source>Two halves, such as 0xff12401b80020000:0x1.</source>
        <translation>Zwei Hälften, etwa 0xff12401b80020000:0x1.</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Service IDs</source>
        <translation>Service-IDs</translation>
    </message>
    <message>
        <source>Service ID ranges</source>
        <translation>Service-ID-Bereiche</translation>
    </message>
    <message>
        <source>Masked service IDs</source>
        <translation>Maskierte Service-IDs</translation>
    </message>
    <message>
        <source>MGIDs</source>
        <translation>MGIDs</translation>
    </message>
    <message>
        <source>MGID ranges</source>
        <translation>MGID-Bereiche</translation>
    </message>
    <message>
        <source>Masked MGIDs</source>
        <translation>Maskierte MGIDs</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Selects</source>
        <translation>Wählt aus</translation>
    </message>
    <message>
        <source>“Unmatched” is what no vFabric lists.</source>
        <translation>„Unmatched“ ist, was keine vFabric nennt.</translation>
    </message>
    <message>
        <source>Device groups</source>
        <translation>Gerätegruppen</translation>
    </message>
    <message>
        <source>device group</source>
        <translation>Gerätegruppe</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Beschreibungen</translation>
    </message>
    <message>
        <source>Whole node descriptions, with *, ? and ranges: “gpu[001-128] hfi1_0”.</source>
        <translation>Ganze Knotenbeschreibungen, mit *, ? und Bereichen: „gpu[001-128] hfi1_0“.</translation>
    </message>
    <message>
        <source>Port GUIDs</source>
        <translation>Port-GUIDs</translation>
    </message>
    <message>
        <source>Node GUIDs</source>
        <translation>Knoten-GUIDs</translation>
    </message>
    <message>
        <source>System GUIDs</source>
        <translation>System-GUIDs</translation>
    </message>
    <message>
        <source>Node types</source>
        <translation>Knotentypen</translation>
    </message>
    <message>
        <source>FI is a host&apos;s adapter, SW a switch.</source>
        <translation>FI ist der Adapter eines Hosts, SW ein Switch.</translation>
    </message>
    <message>
        <source>QoS groups</source>
        <translation>QoS-Gruppen</translation>
    </message>
    <message>
        <source>QoS group</source>
        <translation>QoS-Gruppe</translation>
    </message>
    <message>
        <source>Virtual fabrics</source>
        <translation>Virtuelle Fabrics</translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation>vFabric</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Switches enforce its key. Without this, limited members are full members.</source>
        <translation>Switches erzwingen ihren Schlüssel. Sonst sind eingeschränkte Mitglieder Vollmitglieder.</translation>
    </message>
    <message>
        <source>Full members</source>
        <translation>Vollmitglieder</translation>
    </message>
    <message>
        <source>Device groups.</source>
        <translation>Gerätegruppen.</translation>
    </message>
    <message>
        <source>Limited members</source>
        <translation>Eingeschränkte Mitglieder</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>Ratengrenze</translation>
    </message>
    <message>
        <source>Own QoS</source>
        <translation>Eigenes QoS</translation>
    </message>
    <message>
        <source>The settings below count only with this.</source>
        <translation>Nur damit gelten die Einstellungen darunter.</translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation>Multicast-Gruppen</translation>
    </message>
    <message>
        <source>multicast group</source>
        <translation>Multicast-Gruppe</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Any that fits</source>
        <translation>Jede passende</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>With none, each vFabric that fits gets the IPoIB groups.</source>
        <translation>Ohne Angabe erhält jede passende vFabric die IPoIB-Gruppen.</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Default (2048 bytes)</source>
        <translation>Vorgabe (2048 Byte)</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Default (25 Gb/s)</source>
        <translation>Vorgabe (25 Gb/s)</translation>
    </message>
    <message>
        <source>The vFabric&apos;s</source>
        <translation>Wie die vFabric</translation>
    </message>
    <message>
        <source>Q_Key</source>
        <translation>Q_Key</translation>
    </message>
    <message>
        <source>Flow label</source>
        <translation>Flow Label</translation>
    </message>
    <message>
        <source>Traffic class</source>
        <translation>Traffic Class</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is “%2”, but takes %3.</source>
        <translation>&lt;%1&gt; ist „%2“, erwartet aber %3.</translation>
    </message>
    <message>
        <source>a hexadecimal number from 0x0001 to 0x7fff</source>
        <translation>eine Hexadezimalzahl von 0x0001 bis 0x7fff</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 oder 1</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number of up to 32 bits</source>
        <translation>eine Zahl mit bis zu 32 Bit</translation>
    </message>
    <message>
        <source>a share from %1% to %2%</source>
        <translation>einen Anteil von %1% bis %2%</translation>
    </message>
    <message>
        <source>2048, 4096, 8192, 10240 or Unlimited</source>
        <translation>2048, 4096, 8192, 10240 oder Unlimited</translation>
    </message>
    <message>
        <source>12.5g, 25g, 37.5g, 50g, 75g, 100g or Unlimited</source>
        <translation>12.5g, 25g, 37.5g, 50g, 75g, 100g oder Unlimited</translation>
    </message>
    <message>
        <source>a time such as 8ms</source>
        <translation>eine Zeit wie 8ms</translation>
    </message>
    <message>
        <source>1 to 64 characters</source>
        <translation>1 bis 64 Zeichen</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einen der Werte %1</translation>
    </message>
    <message>
        <source>a hexadecimal GUID without colons</source>
        <translation>eine hexadezimale GUID ohne Doppelpunkte</translation>
    </message>
    <message>
        <source>hexadecimal service IDs, such as 0x1, 0x1-0xf for a range or 0x10*0xf0 with a mask</source>
        <translation>hexadezimale Service-IDs, etwa 0x1, 0x1-0xf für einen Bereich oder 0x10*0xf0 mit Maske</translation>
    </message>
    <message>
        <source>MGIDs in two halves, such as 0xff12401b80020000:0x1</source>
        <translation>MGIDs in zwei Hälften, etwa 0xff12401b80020000:0x1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>A standby vFabric is checked and keeps its P_Key, but no port gets it.</source>
        <translation>Eine vFabric im Standby wird geprüft und behält ihren P_Key, aber kein Port erhält ihn.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Defined for</source>
        <translation>Definiert für</translation>
    </message>
    <message>
        <source>Under &lt;Common&gt;, or under this manager&apos;s &lt;Fm&gt;.</source>
        <translation>Unter &lt;Common&gt; oder unter dem &lt;Fm&gt; dieses Managers.</translation>
    </message>
    <message>
        <source>Every manager of this file</source>
        <translation>Jeden Manager dieser Datei</translation>
    </message>
    <message>
        <source>This fabric&apos;s manager</source>
        <translation>Den Manager dieser Fabric</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Response SL</source>
        <translation>Antwort-SL</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Packet lifetime</source>
        <translation>Paketlebensdauer</translation>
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
        <translation>Flusskontrolle</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n mehr</numerusform>
            <numerusform>%1 und %n mehr</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QosFile</name>
    <message>
        <source>A port-groups section needs a port-group.</source>
        <translation>Ein Abschnitt port-groups braucht eine port-group.</translation>
    </message>
    <message>
        <source>the start of a section</source>
        <translation>Anfang eines Abschnitts</translation>
    </message>
    <message>
        <source>A comment on the last line needs a line feed after it.</source>
        <translation>Auf einen Kommentar in der letzten Zeile muss ein Zeilenumbruch folgen.</translation>
    </message>
    <message>
        <source>Add the line feed</source>
        <translation>Zeilenumbruch ergänzen</translation>
    </message>
    <message>
        <source>Expected %1 but found %2.</source>
        <translation>Erwartet: %1. Gefunden: %2.</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>Ende der Datei</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>The block that starts here has no %1.</source>
        <translation>Dem Block, der hier beginnt, fehlt %1.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>%1 is not from %2 to %3.</source>
        <translation>%1 liegt nicht zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>OpenSM counts through a range of GUIDs one by one, and would hang on this one.</source>
        <translation>OpenSM zählt einen GUID-Bereich einzeln durch und würde an diesem hängen bleiben.</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>This text is too long for OpenSM.</source>
        <translation>Dieser Text ist für OpenSM zu lang.</translation>
    </message>
    <message>
        <source>%1 is no port name, such as “host/P1”.</source>
        <translation>%1 ist kein Portname wie „host/P1“.</translation>
    </message>
    <message>
        <source>CA, SWITCH, ROUTER, SELF or ALL</source>
        <translation>CA, SWITCH, ROUTER, SELF oder ALL</translation>
    </message>
    <message>
        <source>There is no SL above 15, so this level gives no paths.</source>
        <translation>Es gibt keinen SL über 15, daher ergibt dieser Level keine Pfade.</translation>
    </message>
    <message>
        <source>a rule such as “default : 0”</source>
        <translation>eine Regel wie „default : 0“</translation>
    </message>
    <message>
        <source>OpenSM checks a qos-setup section but never uses it. Lanes are set in opensm.conf.</source>
        <translation>OpenSM prüft einen Abschnitt qos-setup, nutzt ihn aber nie. Lanes werden in opensm.conf eingestellt.</translation>
    </message>
    <message>
        <source>There is no %1 named %2.</source>
        <translation>%1 namens %2 gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no default level: neither “default” in qos-ulps nor a qos-level of that name.</source>
        <translation>Es gibt keinen Standard-Level: weder „default“ in qos-ulps noch einen qos-level dieses Namens.</translation>
    </message>
    <message>
        <source>Add a default of SL 0</source>
        <translation>Vorgabe mit SL 0 ergänzen</translation>
    </message>
</context>
<context>
    <name>Reachability</name>
    <message>
        <source>%1 can now talk to each other.</source>
        <translation>%1 können jetzt miteinander kommunizieren.</translation>
    </message>
    <message>
        <source>%1 can no longer talk to each other.</source>
        <translation>%1 können nicht mehr miteinander kommunizieren.</translation>
    </message>
    <message>
        <source>%1 can now talk to %2.</source>
        <translation>%1 und %2 können jetzt kommunizieren.</translation>
    </message>
    <message>
        <source>%1 can no longer talk to %2.</source>
        <translation>%1 und %2 können nicht mehr kommunizieren.</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>%1 The rules in force are unchanged.</source>
        <translation>%1 Die geltenden Regeln bleiben unverändert.</translation>
    </message>
    <message>
        <source>Rule %1 of %2 is not in force: %3</source>
        <translation>Regel %1 aus %2 gilt nicht: %3</translation>
    </message>
    <message>
        <source>The rules are saved.</source>
        <translation>Die Regeln sind gespeichert.</translation>
    </message>
    <message>
        <source>Lab: %1</source>
        <translation>Labor: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1
and %Ln more</source>
        <translation>
            <numerusform>%1
und %Ln mehr</numerusform>
            <numerusform>%1
und %Ln mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use the history %1: %2. New notices are kept in memory, and written once that works.</source>
        <translation>Der Verlauf %1 ist nicht nutzbar: %2. Neue Meldungen bleiben im Speicher und werden geschrieben, sobald das wieder geht.</translation>
    </message>
    <message>
        <source>The history was damaged (%1). It is kept as %2, and a new one has begun.</source>
        <translation>Der Verlauf war beschädigt (%1). Er bleibt als %2 erhalten, und ein neuer wurde begonnen.</translation>
    </message>
    <message>
        <source>Gap: nothing was recorded from %1 until here</source>
        <translation>Lücke: Von %1 bis hier wurde nichts aufgezeichnet</translation>
    </message>
    <message>
        <source>Cannot save the acknowledgement “%1”: %2.</source>
        <translation>Die Quittierung „%1“ lässt sich nicht speichern: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln notice(s) in %1.</source>
        <translation>
            <numerusform>%Ln Meldung in %1 gespeichert.</numerusform>
            <numerusform>%Ln Meldungen in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>the history failed</source>
        <translation>der Verlauf ist ausgefallen</translation>
    </message>
</context>
<context>
    <name>Rehearsing</name>
    <message>
        <source>There is no partitions file, so OpenSM has opened the fabric.</source>
        <translation>Es gibt keine Partitionsdatei, daher hat OpenSM die Fabric für alle geöffnet.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Starting OpenSM with the present files on a copy of the fabric</source>
        <translation>OpenSM startet mit den jetzigen Dateien auf einer Kopie der Fabric</translation>
    </message>
    <message>
        <source>Reading the lab&apos;s ports and groups</source>
        <translation>Ports und Gruppen des Labors werden gelesen</translation>
    </message>
    <message>
        <source>Restarting the lab&apos;s OpenSM with the new files</source>
        <translation>Der OpenSM des Labors startet mit den neuen Dateien neu</translation>
    </message>
    <message>
        <source>Reloading the lab&apos;s OpenSM with the new files</source>
        <translation>Der OpenSM des Labors lädt die neuen Dateien</translation>
    </message>
    <message>
        <source>Comparing the lab with the plan</source>
        <translation>Das Labor wird mit dem Plan verglichen</translation>
    </message>
    <message>
        <source>Only an InfiniBand fabric can be rehearsed: the lab cannot copy an Omni-Path topology.</source>
        <translation>Nur eine InfiniBand-Fabric lässt sich erproben: Das Labor kann keine Omni-Path-Topologie kopieren.</translation>
    </message>
    <message numerus="yes">
        <source>The lab&apos;s OpenSM did not finish within %n minute(s).</source>
        <translation>
            <numerusform>Der OpenSM des Labors wurde nicht binnen %n Minute fertig.</numerusform>
            <numerusform>Der OpenSM des Labors wurde nicht binnen %n Minuten fertig.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RemoteAgent</name>
    <message>
        <source>%1 cannot be run on %2. Install the package heddle-agent %3 there, or build it from Heddle&apos;s source, and name its path in the profile if it is not on the PATH.</source>
        <translation>%1 lässt sich auf %2 nicht ausführen. Installieren Sie dort das Paket heddle-agent %3 oder bauen Sie ihn aus den Quellen von Heddle, und nennen Sie seinen Pfad im Profil, falls er nicht im PATH liegt.</translation>
    </message>
    <message>
        <source>The heddle-agent on %1 is from another release. Install heddle-agent %2 there.</source>
        <translation>Der heddle-agent auf %1 stammt aus einem anderen Release. Installieren Sie dort heddle-agent %2.</translation>
    </message>
    <message>
        <source>Your user on %1 may not open %2. Turn sudo on in the profile, or have a udev rule give your group access there.</source>
        <translation>Ihr Benutzer auf %1 darf %2 nicht öffnen. Schalten Sie sudo im Profil ein, oder geben Sie Ihrer Gruppe dort per udev-Regel Zugriff.</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>Auf %1: %2</translation>
    </message>
</context>
<context>
    <name>Revert</name>
    <message>
        <source>%1 has been edited since, and this change cannot be taken out of it alone. Restore the version before it, which takes the later edits back too, or edit the text.</source>
        <translation>%1 wurde seither bearbeitet, und diese Änderung lässt sich nicht allein herausnehmen. Stellen Sie die Version davor wieder her, was auch die späteren Bearbeitungen zurücknimmt, oder bearbeiten Sie den Text.</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>vFabric</source>
        <translation>vFabric</translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation>LID %1</translation>
    </message>
    <message>
        <source>multicast group</source>
        <translation>Multicast-Gruppe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>The manager on %1 is not one of this fabric&apos;s.</source>
        <translation>Der Manager auf %1 gehört nicht zu dieser Fabric.</translation>
    </message>
    <message>
        <source>%1 runs no manager, and has no %2.</source>
        <translation>Auf %1 läuft kein Manager, und %2 gibt es dort nicht.</translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message numerus="yes">
        <source>Only %n byte(s) of private data fit.</source>
        <translation>
            <numerusform>Es passt nur %n Byte private Daten.</numerusform>
            <numerusform>Es passen nur %n Byte private Daten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Linux overwrites the first byte of private data. Begin with 00 00.</source>
        <translation>Linux überschreibt das erste Byte der privaten Daten. Beginnen Sie mit 00 00.</translation>
    </message>
    <message>
        <source>With an IP address, Linux takes only IDs of the form udp:PORT (0x0111xxxx).</source>
        <translation>Mit einer IP-Adresse nimmt Linux nur IDs der Form udp:PORT (0x0111xxxx).</translation>
    </message>
    <message>
        <source>Linux serves only udp:PORT, ib:PORT and tcp:PORT (0x0111xxxx, 0x013fxxxx and 0x0106xxxx).</source>
        <translation>Linux bietet nur udp:PORT, ib:PORT und tcp:PORT an (0x0111xxxx, 0x013fxxxx und 0x0106xxxx).</translation>
    </message>
    <message>
        <source>For port 0 Linux would serve some other ID. Choose a port from 1 to 65535.</source>
        <translation>Für Port 0 würde Linux irgendeine andere ID anbieten. Wählen Sie einen Port von 1 bis 65535.</translation>
    </message>
    <message>
        <source>A service&apos;s QPN lies between 2 and 0xfffffe.</source>
        <translation>Die QPN eines Dienstes liegt zwischen 2 und 0xfffffe.</translation>
    </message>
    <message>
        <source>Linux would send 0x01234567 in place of Q_Key 0.</source>
        <translation>Linux würde 0x01234567 statt Q_Key 0 senden.</translation>
    </message>
    <message>
        <source>On an IP address, Linux answers only with Q_Key 0x01234567.</source>
        <translation>Auf einer IP-Adresse antwortet Linux nur mit Q_Key 0x01234567.</translation>
    </message>
    <message>
        <source>The timeout lies between 1 ms and 60 s.</source>
        <translation>Der Timeout liegt zwischen 1 ms und 60 s.</translation>
    </message>
    <message>
        <source>The local port does not hold P_Key %1.</source>
        <translation>Der lokale Port hat P_Key %1 nicht.</translation>
    </message>
    <message>
        <source>This service ID is registered already.</source>
        <translation>Diese Service-ID ist schon registriert.</translation>
    </message>
    <message>
        <source>Ports below 1024 need root or CAP_NET_BIND_SERVICE.</source>
        <translation>Ports unter 1024 brauchen root oder CAP_NET_BIND_SERVICE.</translation>
    </message>
    <message>
        <source>The kernel&apos;s connection manager cannot be opened (%1). It needs the modules rdma_ucm and ib_uverbs, and the package ibverbs-providers.</source>
        <translation>Der Connection Manager des Kernels lässt sich nicht öffnen (%1). Er braucht die Module rdma_ucm und ib_uverbs und das Paket ibverbs-providers.</translation>
    </message>
    <message>
        <source>No RDMA interface has or reaches that IP address (%1). IP needs IPoIB at both ends.</source>
        <translation>Keine RDMA-Schnittstelle hat oder erreicht diese IP-Adresse (%1). IP braucht IPoIB an beiden Enden.</translation>
    </message>
    <message>
        <source>The kernel found no path to the target (%1).</source>
        <translation>Der Kernel hat keinen Pfad zum Ziel gefunden (%1).</translation>
    </message>
    <message>
        <source>The lab&apos;s hosts have no IP addresses. Use a name, GUID, LID or GID.</source>
        <translation>Die Hosts des Labors haben keine IP-Adressen. Verwenden Sie Name, GUID, LID oder GID.</translation>
    </message>
    <message>
        <source>In the lab one program on each host may use SIDR, and this host has one.</source>
        <translation>Im Labor darf je Host ein Programm SIDR nutzen, und dieser Host hat schon eines.</translation>
    </message>
    <message>
        <source>The adapter was removed.</source>
        <translation>Der Adapter wurde entfernt.</translation>
    </message>
    <message>
        <source>The kernel&apos;s connection manager refused: %1.</source>
        <translation>Der Connection Manager des Kernels hat abgelehnt: %1.</translation>
    </message>
    <message>
        <source>A port is a number up to 65535.</source>
        <translation>Ein Port ist eine Zahl bis 65535.</translation>
    </message>
    <message>
        <source>A service ID has up to 16 hex digits, as 0x01111234, or is a port, as udp:4660.</source>
        <translation>Eine Service-ID hat bis zu 16 Hex-Ziffern, wie 0x01111234, oder ist ein Port, wie udp:4660.</translation>
    </message>
    <message>
        <source>Hex data has two digits for each byte, as 00 00 c0 fe.</source>
        <translation>Hex-Daten haben zwei Ziffern je Byte, wie 00 00 c0 fe.</translation>
    </message>
    <message>
        <source>An IP address takes the P_Key of its IPoIB interface, so none can be chosen.</source>
        <translation>Eine IP-Adresse nutzt den P_Key ihrer IPoIB-Schnittstelle, daher lässt sich keiner wählen.</translation>
    </message>
    <message>
        <source>Linux withholds the QPN of an answer with Q_Key 0.</source>
        <translation>Linux hält die QPN einer Antwort mit Q_Key 0 zurück.</translation>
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
        <translation>%1, LID %2</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>vFabric</source>
        <translation>vFabric</translation>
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
        <translation>Rate</translation>
    </message>
    <message>
        <source>%1 declined. Linux reads private data that begins so as an IP header, and declines by itself when the addresses are wrong.</source>
        <translation>%1 hat abgelehnt. Linux liest private Daten, die so beginnen, als IP-Header und lehnt von sich aus ab, wenn die Adressen falsch sind.</translation>
    </message>
    <message>
        <source>%1 is reachable, but nothing there serves this ID.</source>
        <translation>%1 ist erreichbar, aber dort bietet nichts diese ID an.</translation>
    </message>
    <message>
        <source>The service on %1 declined.</source>
        <translation>Der Dienst auf %1 hat abgelehnt.</translation>
    </message>
    <message>
        <source>The service on %1 declined. One that listens on an IP address must be asked by that address.</source>
        <translation>Der Dienst auf %1 hat abgelehnt. Lauscht er auf einer IP-Adresse, muss er über diese gefragt werden.</translation>
    </message>
    <message>
        <source>The service on %1 has no QP to offer.</source>
        <translation>Der Dienst auf %1 hat kein QP anzubieten.</translation>
    </message>
    <message>
        <source>%1 says that the service is elsewhere.</source>
        <translation>Laut %1 ist der Dienst anderswo.</translation>
    </message>
    <message>
        <source>%1 speaks another version of the protocol.</source>
        <translation>%1 spricht eine andere Version des Protokolls.</translation>
    </message>
    <message>
        <source>%1 replied with a status that the specification does not define.</source>
        <translation>%1 hat mit einem Status geantwortet, den die Spezifikation nicht definiert.</translation>
    </message>
    <message>
        <source>held</source>
        <translation>gehalten</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgewiesen</translation>
    </message>
    <message>
        <source>rejected: queue full</source>
        <translation>abgewiesen: Warteschlange voll</translation>
    </message>
    <message>
        <source>QPN valid</source>
        <translation>QPN gültig</translation>
    </message>
    <message>
        <source>service ID not supported</source>
        <translation>Service-ID nicht unterstützt</translation>
    </message>
    <message>
        <source>rejected by the service</source>
        <translation>vom Dienst abgewiesen</translation>
    </message>
    <message>
        <source>no QP available</source>
        <translation>kein QP verfügbar</translation>
    </message>
    <message>
        <source>redirected</source>
        <translation>umgeleitet</translation>
    </message>
    <message>
        <source>class version not supported</source>
        <translation>Klassenversion nicht unterstützt</translation>
    </message>
    <message>
        <source>unknown status</source>
        <translation>unbekannter Status</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>waiting…</source>
        <translation>wartet…</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>beantwortet</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Warten auf %1.</translation>
    </message>
    <message>
        <source>No reply from %1 in %2. Its connection manager is not running, the service is holding the request, or packets are lost on the way.</source>
        <translation>Keine Antwort von %1 binnen %2. Der Connection Manager dort läuft nicht, der Dienst hält die Anfrage, oder Pakete gehen unterwegs verloren.</translation>
    </message>
    <message>
        <source>%1 serves %2.</source>
        <translation>%1 bietet %2 an.</translation>
    </message>
    <message>
        <source>none in %1</source>
        <translation>keine binnen %1</translation>
    </message>
    <message>
        <source>QPN %1, Q_Key %2</source>
        <translation>QPN %1, Q_Key %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>registering…</source>
        <translation>registriert sich…</translation>
    </message>
    <message>
        <source>holding</source>
        <translation>hält Anfragen</translation>
    </message>
    <message>
        <source>answering</source>
        <translation>antwortet</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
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
        <translation>Private Daten</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation>LID %1</translation>
    </message>
    <message>
        <source>Linux does not tell a service who is asking.</source>
        <translation>Linux sagt einem Dienst nicht, wer fragt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation>Service-ID</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>SIDR query</source>
        <translation>SIDR-Abfrage</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Data sent</source>
        <translation>Gesendete Daten</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Timeout</translation>
    </message>
</context>
<context>
    <name>ServicesPage</name>
    <message>
        <source>Query</source>
        <translation>Abfragen</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Anbieten</translation>
    </message>
    <message>
        <source>Serve (%1 held)</source>
        <translation>Anbieten (%1 gehalten)</translation>
    </message>
    <message>
        <source>A file has no services. Open a port or the lab to query or serve one.</source>
        <translation>Eine Datei hat keine Dienste. Öffnen Sie einen Port oder das Labor, um einen abzufragen oder anzubieten.</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
</context>
<context>
    <name>SlUse</name>
    <message>
        <source>multicast</source>
        <translation>Multicast</translation>
    </message>
    <message>
        <source>QoS rule</source>
        <translation>QoS-Regel</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Vorgabe</translation>
    </message>
</context>
<context>
    <name>SnapshotFile</name>
    <message>
        <source>Unpacked, it is over the limit of %1 MB.</source>
        <translation>Entpackt überschreitet die Datei die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Line %1: the file is cut short here. Copy or save it again.</source>
        <translation>Zeile %1: Die Datei bricht hier ab. Kopieren oder speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Line %1: the packed data is damaged, here or above. Copy or save it again.</source>
        <translation>Zeile %1: Die gepackten Daten sind hier oder weiter oben beschädigt. Kopieren oder speichern Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1 was not written, as it would be over the limit of %2 MB or %3 lines.</source>
        <translation>%1 wurde nicht geschrieben, da die Datei die Grenze von %2 MB oder %3 Zeilen überschreiten würde.</translation>
    </message>
    <message>
        <source>It is over the limit of %L1 lines.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Zeilen.</translation>
    </message>
    <message>
        <source>the file is cut short here. Copy or save it again.</source>
        <translation>Die Datei bricht hier ab. Kopieren oder speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>„%1“ kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>“%1” does not belong here, or is repeated.</source>
        <translation>„%1“ gehört nicht hierher oder ist doppelt.</translation>
    </message>
    <message>
        <source>the version of the format is missing.</source>
        <translation>Die Version des Formats fehlt.</translation>
    </message>
    <message>
        <source>a newer Heddle saved this snapshot, in version %1 of the format. This one reads up to version %2.</source>
        <translation>Ein neueres Heddle hat diesen Snapshot in Version %1 des Formats gespeichert. Dieses liest bis Version %2.</translation>
    </message>
    <message>
        <source>a snapshot has no line that starts with “%1”.</source>
        <translation>Ein Snapshot hat keine Zeile, die mit „%1“ beginnt.</translation>
    </message>
    <message>
        <source>this line is out of place, or a “%1” line is missing above it.</source>
        <translation>Diese Zeile steht an der falschen Stelle, oder darüber fehlt eine „%1“-Zeile.</translation>
    </message>
    <message>
        <source>no line above describes %1 port %2.</source>
        <translation>Keine Zeile darüber beschreibt %1 Port %2.</translation>
    </message>
    <message>
        <source>the node above has no ports.</source>
        <translation>Der Knoten darüber hat keine Ports.</translation>
    </message>
    <message>
        <source>this node is repeated, or out of the order of GUIDs.</source>
        <translation>Dieser Knoten ist doppelt oder nicht nach GUID einsortiert.</translation>
    </message>
    <message>
        <source>the other end of this cable is missing, or has another cable.</source>
        <translation>Das andere Ende dieses Kabels fehlt oder hat ein anderes Kabel.</translation>
    </message>
    <message>
        <source>this port is repeated, or no line above describes it.</source>
        <translation>Dieser Port ist doppelt, oder keine Zeile darüber beschreibt ihn.</translation>
    </message>
    <message>
        <source>this group is repeated, or out of the order of MGIDs.</source>
        <translation>Diese Gruppe ist doppelt oder nicht nach MGID einsortiert.</translation>
    </message>
    <message>
        <source>this policy file is too large.</source>
        <translation>Diese Richtliniendatei ist zu groß.</translation>
    </message>
    <message>
        <source>“scBySl” and “vlBySc” belong to each table of Omni-Path, and to no other.</source>
        <translation>„scBySl“ und „vlBySc“ gehören zu jeder Tabelle von Omni-Path und zu keiner anderen.</translation>
    </message>
    <message>
        <source>an input has a second map.</source>
        <translation>Ein Eingang hat eine zweite Zuordnung.</translation>
    </message>
    <message>
        <source>a port has a second lane table.</source>
        <translation>Ein Port hat eine zweite Lane-Tabelle.</translation>
    </message>
    <message>
        <source>no line above describes a switch %1.</source>
        <translation>Keine Zeile darüber beschreibt einen Switch %1.</translation>
    </message>
    <message>
        <source>this entry is repeated.</source>
        <translation>Dieser Eintrag ist doppelt.</translation>
    </message>
    <message>
        <source>this port is repeated, or out of order.</source>
        <translation>Dieser Port ist doppelt oder falsch einsortiert.</translation>
    </message>
    <message>
        <source>the snapshot was saved with %1 lines and has %2, so some were lost or added.</source>
        <translation>Der Snapshot wurde mit %1 Zeilen gespeichert und hat %2; es gingen also welche verloren oder kamen hinzu.</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>Nothing of the fabric has been read.</source>
        <translation>Von der Fabric wurde nichts gelesen.</translation>
    </message>
    <message>
        <source>The fabric cannot be reached, so it holds what was last known, and no tables.</source>
        <translation>Die Fabric ist nicht erreichbar, daher enthält der Snapshot den letzten bekannten Stand und keine Tabellen.</translation>
    </message>
    <message>
        <source>The SA did not list the groups.</source>
        <translation>Der SA hat die Gruppen nicht aufgelistet.</translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) gave no lane tables.</source>
        <translation>
            <numerusform>%n Port lieferte keine Lane-Tabellen.</numerusform>
            <numerusform>%n Ports lieferten keine Lane-Tabellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fabric cannot be reached, so how it is now is unknown.</source>
        <translation>Die Fabric ist nicht erreichbar, daher ist ihr jetziger Stand unbekannt.</translation>
    </message>
</context>
<context>
    <name>SourceBox</name>
    <message>
        <source>Read from</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Port only</source>
        <translation>Nur Port</translation>
    </message>
    <message>
        <source>SA only</source>
        <translation>Nur SA</translation>
    </message>
</context>
<context>
    <name>Ssh</name>
    <message>
        <source>Name the host to connect to.</source>
        <translation>Nennen Sie den Host, mit dem verbunden werden soll.</translation>
    </message>
    <message>
        <source>“%1” is not a host name. Give NAME or USER@NAME, and put ports and jump hosts in ~/.ssh/config.</source>
        <translation>„%1“ ist kein Hostname. Geben Sie NAME oder BENUTZER@NAME an, und tragen Sie Ports und Jump-Hosts in ~/.ssh/config ein.</translation>
    </message>
    <message>
        <source>ssh cannot be started. Install the package openssh-client.</source>
        <translation>ssh lässt sich nicht starten. Installieren Sie das Paket openssh-client.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed. Run “ssh %1” to see ssh&apos;s warning.</source>
        <translation>Der Host-Schlüssel von %1 hat sich geändert. Führen Sie „ssh %1“ aus, um die Warnung von ssh zu sehen.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet. Run “ssh %1” once, and check the key.</source>
        <translation>Der Host-Schlüssel von %1 ist noch nicht bekannt. Führen Sie einmal „ssh %1“ aus und prüfen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>%1 refuses the login. Heddle types no passwords: add your key to ssh-agent, or keep a ControlMaster connection open, so that “ssh %1” asks nothing.</source>
        <translation>%1 verweigert die Anmeldung. Heddle gibt keine Passwörter ein: Fügen Sie Ihren Schlüssel dem ssh-agent hinzu oder halten Sie eine ControlMaster-Verbindung offen, damit „ssh %1“ nichts fragt.</translation>
    </message>
    <message>
        <source>sudo does not work on %1 without a password. It says: %2</source>
        <translation>sudo funktioniert auf %1 nicht ohne Passwort. Es meldet: %2</translation>
    </message>
    <message>
        <source>The connection to %1 is lost.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>No connection to %1. ssh says: %2</source>
        <translation>Keine Verbindung zu %1. ssh meldet: %2</translation>
    </message>
</context>
<context>
    <name>SshHost</name>
    <message>
        <source>%1 is larger than the limit of 64 MB.</source>
        <translation>%1 überschreitet die Grenze von 64 MB.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2.</source>
        <translation>%1 lässt sich nicht ausführen: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 hat sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>Only the owner of %1, or root, can replace it and keep its owner.</source>
        <translation>Nur der Eigentümer von %1 oder root kann die Datei ersetzen, ohne dass sich ihr Eigentümer ändert.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>In %1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>The manager, process %1, is no longer running.</source>
        <translation>Der Manager, Prozess %1, läuft nicht mehr.</translation>
    </message>
    <message>
        <source>Cannot signal the manager, process %1: %2.</source>
        <translation>Dem Manager, Prozess %1, lässt sich kein Signal senden: %2.</translation>
    </message>
</context>
<context>
    <name>Standby</name>
    <message>
        <source>The standby on %1 reads no file like %2.</source>
        <translation>Der Standby auf %1 liest keine Datei wie %2.</translation>
    </message>
    <message>
        <source>%1 on the standby %2 differs from the master&apos;s in the lines that change. Make those lines alike first.</source>
        <translation>%1 auf dem Standby %2 weicht in den zu ändernden Zeilen von der Datei des Masters ab. Gleichen Sie diese Zeilen zuerst an.</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>A rule has the unknown key “%1”.</source>
        <translation>Eine Regel hat den unbekannten Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation>„%1“ erwartet Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>„%1“ erwartet true oder false.</translation>
    </message>
    <message>
        <source>A rule is an object whose “severity” is info, warning or error.</source>
        <translation>Eine Regel ist ein Objekt, dessen „severity“ info, warning oder error ist.</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>A newer Heddle wrote these rules.</source>
        <translation>Diese Regeln stammen von einem neueren Heddle.</translation>
    </message>
    <message>
        <source>The file needs “version”: 1 and a list named “rules”.</source>
        <translation>Die Datei braucht „version“: 1 und eine Liste namens „rules“.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>The node on %1 has the GUID %2, which %3 has too.</source>
        <translation>Der Knoten an %1 hat die GUID %2, die auch %3 hat.</translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation>%1 Port %2</translation>
    </message>
    <message>
        <source>This port may not send subnet management packets, so only the SA&apos;s view is shown.</source>
        <translation>Dieser Port darf keine Subnet-Management-Pakete senden, daher wird nur die Sicht des SA gezeigt.</translation>
    </message>
    <message>
        <source>The ports that were tried did not answer, so the others were left alone. A missing or wrong M_Key is one possible cause.</source>
        <translation>Die versuchten Ports haben nicht geantwortet, daher wurden die übrigen nicht gefragt. Eine mögliche Ursache ist ein fehlender oder falscher M_Key.</translation>
    </message>
    <message>
        <source>The node on %1</source>
        <translation>Der Knoten an %1</translation>
    </message>
    <message>
        <source>%1 does not answer. It may be starting, hung or protected by an M_Key.</source>
        <translation>%1 antwortet nicht. Vielleicht startet er gerade, hängt oder ist durch einen M_Key geschützt.</translation>
    </message>
    <message>
        <source>%1 gives answers that make no sense.</source>
        <translation>%1 gibt unsinnige Antworten.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>info</source>
        <translation>Info</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Only the manager&apos;s files or a broadcast group that this port may see can tell.</source>
        <translation>Das verraten nur die Dateien des Managers oder eine Broadcast-Gruppe, die dieser Port sehen darf.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>aggregation node</source>
        <translation>Aggregationsknoten</translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation>Knoten-GUID</translation>
    </message>
    <message>
        <source>LID</source>
        <translation>LID</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>No file that Heddle has read names this P_Key.</source>
        <translation>Keine Datei, die Heddle gelesen hat, benennt diesen P_Key.</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Eingeschränkt</translation>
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
        <translation>Rate</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>The SA shows a partition&apos;s groups only to its members.</source>
        <translation>Der SA zeigt die Gruppen einer Partition nur deren Mitgliedern.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Mitgliedschaft</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation>Port-GUID</translation>
    </message>
    <message>
        <source>Cabled to</source>
        <translation>Verkabelt mit</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message numerus="yes">
        <source>The P_Keys of %n port(s) could not be read, so members may be missing: %1. They are silent, or closed to this port for want of an M_Key or of full membership.</source>
        <translation>
            <numerusform>Die P_Keys von %n Port waren nicht lesbar, daher können Mitglieder fehlen: %1. Er antwortet nicht oder ist für diesen Port gesperrt, weil ein M_Key oder die Vollmitgliedschaft fehlt.</numerusform>
            <numerusform>Die P_Keys von %n Ports waren nicht lesbar, daher können Mitglieder fehlen: %1. Sie antworten nicht oder sind für diesen Port gesperrt, weil ein M_Key oder die Vollmitgliedschaft fehlt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Total rate</source>
        <translation>Gesamtrate</translation>
    </message>
</context>
<context>
    <name>Topology</name>
    <message>
        <source>%1 port %2</source>
        <translation>%1 Port %2</translation>
    </message>
</context>
<context>
    <name>TopologyPage</name>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Map of the fabric</source>
        <translation>Karte der Fabric</translation>
    </message>
    <message>
        <source>Reading the topology…</source>
        <translation>Topologie wird gelesen…</translation>
    </message>
    <message>
        <source>Path From Here</source>
        <translation>Pfad von hier</translation>
    </message>
    <message>
        <source>Path To Here</source>
        <translation>Pfad hierher</translation>
    </message>
    <message>
        <source>No node could be read. Refresh to try again.</source>
        <translation>Kein Knoten war lesbar. Aktualisieren Sie, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>%1. Choose a switch to see its cables.</source>
        <translation>%1. Wählen Sie einen Switch, um seine Kabel zu sehen.</translation>
    </message>
</context>
<context>
    <name>TreeDiagram</name>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln Mitglied</numerusform>
            <numerusform>%Ln Mitglieder</numerusform>
        </translation>
    </message>
    <message>
        <source>loop at port %1</source>
        <translation>Schleife an Port %1</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>port %1 one-way</source>
        <translation>Port %1 einseitig</translation>
    </message>
    <message>
        <source>port %1 is down</source>
        <translation>Port %1 ist down</translation>
    </message>
    <message>
        <source>lacks the P_Key</source>
        <translation>P_Key fehlt</translation>
    </message>
    <message>
        <source>no member</source>
        <translation>kein Mitglied</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>no entry</source>
        <translation>kein Eintrag</translation>
    </message>
    <message>
        <source>hop %1, %2 out</source>
        <translation>Hop %1, %2 raus</translation>
    </message>
    <message>
        <source>sender</source>
        <translation>Sender</translation>
    </message>
    <message>
        <source>up from the sender</source>
        <translation>vom Sender aufwärts</translation>
    </message>
    <message>
        <source>down to the receivers</source>
        <translation>zu den Empfängern abwärts</translation>
    </message>
    <message>
        <source>in the tree</source>
        <translation>im Baum</translation>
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
        <translation>%1 Byte</translation>
    </message>
    <message>
        <source>unknown (%1)</source>
        <translation>unbekannt (%1)</translation>
    </message>
</context>
<context>
    <name>VFabricsPage</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Allow Editing</source>
        <translation>Bearbeiten erlauben</translation>
    </message>
    <message>
        <source>Edits go to a draft. Nothing reaches the fabric until you apply it.</source>
        <translation>Bearbeitungen gehen in einen Entwurf. Nichts erreicht die Fabric, bevor Sie ihn anwenden.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Drift (%L1)</source>
        <translation>Abweichung (%L1)</translation>
    </message>
    <message>
        <source>The manager&apos;s files cannot be read. %1</source>
        <translation>Die Dateien des Managers sind nicht lesbar. %1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Your draft of %1 is back. It has not been applied.</source>
        <translation>Ihr Entwurf vom %1 ist wieder da. Er wurde nicht angewendet.</translation>
    </message>
    <message>
        <source>The fabric is open. %1</source>
        <translation>Die Fabric ist offen. %1</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Grund zeigen</translation>
    </message>
    <message>
        <source>These files belong to a manager that is not the master.</source>
        <translation>Diese Dateien gehören einem Manager, der nicht Master ist.</translation>
    </message>
    <message>
        <source>Someone has changed the files since this draft began.</source>
        <translation>Jemand hat die Dateien seit Beginn dieses Entwurfs geändert.</translation>
    </message>
    <message>
        <source>Redo My Edits on Theirs</source>
        <translation>Meine Änderungen übertragen</translation>
    </message>
    <message>
        <source>Keep My Text</source>
        <translation>Meinen Text behalten</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Fremden Text nehmen</translation>
    </message>
    <message>
        <source>Change %1 by %2 was interrupted. %3</source>
        <translation>Änderung %1 von %2 wurde unterbrochen. %3</translation>
    </message>
    <message>
        <source>Finish It…</source>
        <translation>Abschließen…</translation>
    </message>
    <message>
        <source>Undo It…</source>
        <translation>Rückgängig machen…</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Virtual Fabrics</source>
        <translation>Virtuelle Fabrics</translation>
    </message>
    <message>
        <source>Open Policy Files…</source>
        <translation>Richtliniendateien öffnen…</translation>
    </message>
    <message>
        <source>Views of the virtual fabrics</source>
        <translation>Ansichten der virtuellen Fabrics</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 ist fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>This machine has no InfiniBand or Omni-Path port. If it has an adapter, check that its driver is loaded.</source>
        <translation>Dieser Rechner hat keinen InfiniBand- oder Omni-Path-Port. Falls er einen Adapter hat, prüfen Sie, ob dessen Treiber geladen ist.</translation>
    </message>
    <message>
        <source>There is no port %1 on this machine.</source>
        <translation>Auf diesem Rechner gibt es keinen Port %1.</translation>
    </message>
    <message>
        <source>Port %1 is down. Check its cable and the switch port.</source>
        <translation>Port %1 ist down. Prüfen Sie sein Kabel und den Switch-Port.</translation>
    </message>
    <message>
        <source>You may not open %1: its device under /dev/infiniband is for root only. Run as root, or have a udev rule give your group access.</source>
        <translation>Sie dürfen %1 nicht öffnen: Das Gerät unter /dev/infiniband ist root vorbehalten. Starten Sie als root, oder geben Sie Ihrer Gruppe per udev-Regel Zugriff.</translation>
    </message>
    <message>
        <source>Port %1 has no device under /dev/infiniband. Load the module with: modprobe ib_umad</source>
        <translation>Port %1 hat kein Gerät unter /dev/infiniband. Laden Sie das Modul mit: modprobe ib_umad</translation>
    </message>
    <message>
        <source>Port %1 has gone: its driver was unloaded, or its adapter removed.</source>
        <translation>Port %1 ist verschwunden: Sein Treiber wurde entladen oder sein Adapter entfernt.</translation>
    </message>
    <message>
        <source>The connection to heddle-agent has ended. %1</source>
        <translation>Die Verbindung zu heddle-agent wurde beendet. %1</translation>
    </message>
    <message>
        <source>That heddle-agent is from another release. Install version %1 of it there.</source>
        <translation>Dieser heddle-agent stammt aus einem anderen Release. Installieren Sie dort Version %1.</translation>
    </message>
    <message>
        <source>%1: no reply came in time.</source>
        <translation>%1: Es kam keine Antwort rechtzeitig.</translation>
    </message>
    <message>
        <source>%1 was refused with status %2.</source>
        <translation>%1 wurde mit Status %2 abgelehnt.</translation>
    </message>
    <message>
        <source>%1: the reply made no sense.</source>
        <translation>%1: Die Antwort war unsinnig.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>eingeschränkt</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beides</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>adapter</source>
        <translation>Adapter</translation>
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
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>discovering</source>
        <translation>erkundet</translation>
    </message>
    <message>
        <source>not active</source>
        <translation>nicht aktiv</translation>
    </message>
    <message>
        <source>the SA</source>
        <translation>SA</translation>
    </message>
    <message>
        <source>a sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>subscribing</source>
        <translation>wird abonniert</translation>
    </message>
    <message>
        <source>live</source>
        <translation>live</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>teilweise</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>polling</source>
        <translation>Polling</translation>
    </message>
    <message>
        <source>The SA withholds notices about nodes that share no partition with this port. Heddle polls for those changes and marks them as inferred.</source>
        <translation>Der SA hält Meldungen über Knoten zurück, die keine Partition mit diesem Port teilen. Heddle sucht diese Änderungen per Polling und kennzeichnet sie als abgeleitet.</translation>
    </message>
    <message>
        <source>Another program on this port receives the SA&apos;s Reports. Heddle polls for changes and marks them as inferred.</source>
        <translation>Ein anderes Programm an diesem Port empfängt die Reports des SA. Heddle sucht Änderungen per Polling und kennzeichnet sie als abgeleitet.</translation>
    </message>
    <message>
        <source>No subnet manager holds the subscription. Heddle polls for changes, marks them as inferred, and subscribes again as soon as it can.</source>
        <translation>Kein Subnet Manager führt das Abonnement. Heddle sucht Änderungen per Polling, kennzeichnet sie als abgeleitet und abonniert erneut, sobald es geht.</translation>
    </message>
    <message>
        <source>No port is open, so no notices arrive.</source>
        <translation>Es ist kein Port geöffnet, daher kommen keine Meldungen an.</translation>
    </message>
</context>
<context>
    <name>heddle::protocol::Errand</name>
    <message>
        <source>SIDR needs an open port on a fabric or a lab.</source>
        <translation>SIDR braucht einen geöffneten Port in einer Fabric oder einem Labor.</translation>
    </message>
    <message>
        <source>The SA has no path to %1 with P_Key %2.</source>
        <translation>Der SA hat keinen Pfad zu %1 mit P_Key %2.</translation>
    </message>
    <message>
        <source>The SA has no path to %1.</source>
        <translation>Der SA hat keinen Pfad zu %1.</translation>
    </message>
    <message>
        <source>The port must be active and share with ours a vFabric that carries this service ID, with at least one of the two a full member.</source>
        <translation>Der Port muss aktiv sein und mit unserem eine vFabric teilen, die diese Service-ID trägt; mindestens einer der beiden muss Vollmitglied sein.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::AccessView</name>
    <message>
        <source>vFabric</source>
        <translation>vFabric</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation>Isoliert</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Full in Default</source>
        <translation>Voll in Default</translation>
    </message>
    <message>
        <source>Unenforced</source>
        <translation>Nicht erzwungen</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Reaches outside through</source>
        <translation>Nach außen über</translation>
    </message>
    <message>
        <source>%1 (same key)</source>
        <translation>%1 (gleicher Schlüssel)</translation>
    </message>
    <message>
        <source>By the files, the SA gives no path. %1</source>
        <translation>Laut den Dateien liefert der SA keinen Pfad. %1</translation>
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
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>By the files, a path query gets %1. %2</source>
        <translation>Laut den Dateien erhält eine Pfadabfrage %1. %2</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>Isolierung</translation>
    </message>
    <message>
        <source>State to ask about</source>
        <translation>Abgefragter Stand</translation>
    </message>
    <message>
        <source>on the live fabric</source>
        <translation>in der laufenden Fabric</translation>
    </message>
    <message>
        <source>as configured</source>
        <translation>wie konfiguriert</translation>
    </message>
    <message>
        <source>with the draft</source>
        <translation>mit dem Entwurf</translation>
    </message>
    <message>
        <source>Host A</source>
        <translation>Host A</translation>
    </message>
    <message>
        <source>Host B</source>
        <translation>Host B</translation>
    </message>
    <message>
        <source>any P_Key</source>
        <translation>jeder P_Key</translation>
    </message>
    <message>
        <source>any service ID</source>
        <translation>jede Service-ID</translation>
    </message>
    <message>
        <source>any QoS class</source>
        <translation>jede QoS-Klasse</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>There is no vFabric but Default, so nothing is kept apart.</source>
        <translation>Es gibt keine vFabric außer Default, daher ist nichts abgeschottet.</translation>
    </message>
    <message numerus="yes">
        <source>Isolation, not counting %Ln unread port(s)</source>
        <translation>
            <numerusform>Isolierung, ohne %Ln nicht gelesenen Port</numerusform>
            <numerusform>Isolierung, ohne %Ln nicht gelesene Ports</numerusform>
        </translation>
    </message>
    <message>
        <source>State: %1, %2</source>
        <translation>Stand: %1, %2</translation>
    </message>
    <message>
        <source>P_Key</source>
        <translation>P_Key</translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation>Service-ID</translation>
    </message>
    <message>
        <source>QoS class</source>
        <translation>QoS-Klasse</translation>
    </message>
    <message>
        <source>Name two hosts to see on which vFabrics they can talk, or why they cannot.</source>
        <translation>Nennen Sie zwei Hosts, um zu sehen, über welche vFabrics sie kommunizieren können, oder warum nicht.</translation>
    </message>
    <message>
        <source>Can they talk?</source>
        <translation>Erreichen sie sich?</translation>
    </message>
    <message>
        <source>Path query</source>
        <translation>Pfadabfrage</translation>
    </message>
    <message>
        <source>%1 (full)</source>
        <translation>%1 (voll)</translation>
    </message>
    <message>
        <source>%1 (limited)</source>
        <translation>%1 (eingeschränkt)</translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation>%1 ist in %2.</translation>
    </message>
    <message>
        <source>Add the Other to %1…</source>
        <translation>Den anderen zu %1 hinzufügen…</translation>
    </message>
    <message>
        <source>By the manager&apos;s files they can, so the fabric has drifted from those.</source>
        <translation>Laut den Dateien des Managers erreichen sie sich, die Fabric weicht also davon ab.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::ApplyDialog</name>
    <message>
        <source>Wrote %1. The history keeps both versions as change %2.</source>
        <translation>%1 geschrieben. Der Verlauf bewahrt beide Fassungen als Änderung %2 auf.</translation>
    </message>
    <message numerus="yes">
        <source>Other keys than planned are on %Ln port(s).</source>
        <translation>
            <numerusform>An %Ln Port stehen andere Schlüssel als geplant.</numerusform>
            <numerusform>An %Ln Ports stehen andere Schlüssel als geplant.</numerusform>
        </translation>
    </message>
    <message>
        <source>The SA does not have the group %1.</source>
        <translation>Der SA hat die Gruppe %1 nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Read back the planned keys from %Ln port(s).</source>
        <translation>
            <numerusform>Die geplanten Schlüssel wurden von %Ln Port zurückgelesen.</numerusform>
            <numerusform>Die geplanten Schlüssel wurden von %Ln Ports zurückgelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unverified, for want of an answer: %1.</source>
        <translation>Mangels Antwort unverifiziert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Unverified, being hidden from this port: %Ln group(s).</source>
        <translation>
            <numerusform>Unverifiziert, da diesem Port verborgen: %Ln Gruppe.</numerusform>
            <numerusform>Unverifiziert, da diesem Port verborgen: %Ln Gruppen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring this version back all the same</source>
        <translation>Diese Fassung trotzdem wiederherstellen</translation>
    </message>
    <message>
        <source>Apply to the Fabric</source>
        <translation>Auf die Fabric anwenden</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Runs on the manager&apos;s host, without a shell</source>
        <translation>Läuft auf dem Host des Managers, ohne Shell</translation>
    </message>
    <message>
        <source>Roll Back</source>
        <translation>Zurückrollen</translation>
    </message>
    <message>
        <source>&amp;Then</source>
        <translation>&amp;Danach</translation>
    </message>
    <message>
        <source>The files are that version already.</source>
        <translation>Die Dateien haben schon diese Fassung.</translation>
    </message>
    <message>
        <source>Apply this draft?</source>
        <translation>Diesen Entwurf anwenden?</translation>
    </message>
    <message>
        <source>Restore this version?</source>
        <translation>Diese Fassung wiederherstellen?</translation>
    </message>
    <message>
        <source>Finish the interrupted change?</source>
        <translation>Die unterbrochene Änderung abschließen?</translation>
    </message>
    <message>
        <source>Undo the interrupted change?</source>
        <translation>Die unterbrochene Änderung rückgängig machen?</translation>
    </message>
    <message>
        <source>host pairs gaining reach: %L1</source>
        <translation>neu verbundene Host-Paare: %L1</translation>
    </message>
    <message>
        <source>host pairs losing reach: %L1</source>
        <translation>getrennte Host-Paare: %L1</translation>
    </message>
    <message>
        <source>backs up and writes %1</source>
        <translation>sichert und schreibt %1</translation>
    </message>
    <message>
        <source>This fabric is open read-only. Allow editing to apply anything.</source>
        <translation>Diese Fabric ist schreibgeschützt geöffnet. Erlauben Sie das Bearbeiten, um etwas anzuwenden.</translation>
    </message>
    <message>
        <source>%1 maintains this file and would overwrite the change. Export a patch for its source.</source>
        <translation>Diese Datei wird von %1 gepflegt, das die Änderung überschreiben würde. Exportieren Sie einen Patch für die Quelle.</translation>
    </message>
    <message>
        <source>This manager is not the master. The fabric changes only when it takes over, or when the master&apos;s files change too.</source>
        <translation>Dieser Manager ist nicht Master. Die Fabric ändert sich erst, wenn er übernimmt oder sich auch die Dateien des Masters ändern.</translation>
    </message>
    <message>
        <source>The manager cannot reload this change: it takes effect only at a restart.</source>
        <translation>Der Manager kann diese Änderung nicht nachladen: Sie wirkt erst nach einem Neustart.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Tell the manager to reload (process %1)</source>
        <translation>Den Manager neu laden lassen (Prozess %1)</translation>
    </message>
    <message>
        <source>Reload %1 through systemd</source>
        <translation>%1 über systemd neu laden</translation>
    </message>
    <message>
        <source>Run the site&apos;s reload command</source>
        <translation>Eigenen Befehl zum Neuladen ausführen</translation>
    </message>
    <message>
        <source>Restart the manager</source>
        <translation>Den Manager neu starten</translation>
    </message>
    <message>
        <source>Run the site&apos;s restart command</source>
        <translation>Eigenen Befehl zum Neustart ausführen</translation>
    </message>
    <message>
        <source>Leave the manager alone</source>
        <translation>Den Manager in Ruhe lassen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Apply and Restart</source>
        <translation>&amp;Anwenden und neu starten</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>&amp;Apply Anyway</source>
        <translation>Trotzdem &amp;anwenden</translation>
    </message>
    <message>
        <source>Rolling back…</source>
        <translation>Wird zurückgerollt…</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
    <message>
        <source>The files are backed up and written.</source>
        <translation>Die Dateien sind gesichert und geschrieben.</translation>
    </message>
    <message>
        <source>The manager has had time to sweep.</source>
        <translation>Der Manager hatte Zeit für einen Sweep.</translation>
    </message>
    <message>
        <source>%1 (ports changed: %L2 of %L3)</source>
        <translation>%1 (geänderte Ports: %L2 von %L3)</translation>
    </message>
    <message>
        <source>Checking that the files are as they were read</source>
        <translation>Prüfen, ob die Dateien seit dem Lesen unverändert sind</translation>
    </message>
    <message>
        <source>Not rolled back</source>
        <translation>Nicht zurückgerollt</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Nicht angewendet</translation>
    </message>
    <message>
        <source>The fabric does not match the plan</source>
        <translation>Die Fabric entspricht nicht dem Plan</translation>
    </message>
    <message>
        <source>Written, but not verified</source>
        <translation>Geschrieben, aber nicht verifiziert</translation>
    </message>
    <message>
        <source>Applied, with ports unverified</source>
        <translation>Angewendet, mit unverifizierten Ports</translation>
    </message>
    <message>
        <source>Rolled back and verified</source>
        <translation>Zurückgerollt und verifiziert</translation>
    </message>
    <message>
        <source>Applied and verified</source>
        <translation>Angewendet und verifiziert</translation>
    </message>
    <message>
        <source>Heddle has stopped waiting, but the change goes on. Drift shows how far it is.</source>
        <translation>Heddle wartet nicht mehr, aber die Änderung läuft weiter. „Abweichung“ zeigt, wie weit sie ist.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Apply &amp;without the standbys</source>
        <translation>&amp;Ohne die Standbys anwenden</translation>
    </message>
    <message>
        <source>What to do after writing</source>
        <translation>Was nach dem Schreiben geschieht</translation>
    </message>
    <message>
        <source>Ports that differ</source>
        <translation>Abweichende Ports</translation>
    </message>
    <message>
        <source>&amp;Export Patch…</source>
        <translation>Patch e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Rehearse…</source>
        <translation>Er&amp;proben…</translation>
    </message>
    <message>
        <source>Nothing of that change is left to undo.</source>
        <translation>Von dieser Änderung ist nichts mehr rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Undo this change?</source>
        <translation>Diese Änderung rückgängig machen?</translation>
    </message>
    <message>
        <source>Also updates the standby on %1.</source>
        <translation>Aktualisiert auch den Standby auf %1.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::ArbitrationChart</name>
    <message>
        <source>Arbitration</source>
        <translation>Arbitrierung</translation>
    </message>
    <message>
        <source>%2 · operational VLs: %1</source>
        <translation>%2 · betriebene VLs: %1</translation>
    </message>
    <message>
        <source>The port gave no arbitration tables.</source>
        <translation>Der Port lieferte keine Arbitrierungstabellen.</translation>
    </message>
    <message>
        <source>No SL in use reaches VL %1.</source>
        <translation>Kein genutzter SL führt auf VL %1.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedr.</translation>
    </message>
    <message>
        <source>Lane, and what it carries</source>
        <translation>Lane und was sie trägt</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Share when saturated</source>
        <translation>Anteil bei Volllast</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>VL%1 sends up to %2 × 64 bytes in this turn.</source>
        <translation>VL%1 sendet in diesem Slot bis zu %2 × 64 Byte.</translation>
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
        <translation>%1 (SL %2)</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>gets no turn</source>
        <translation>kommt nie dran</translation>
    </message>
    <message>
        <source>not operational</source>
        <translation>nicht in Betrieb</translation>
    </message>
</context>
<context>
    <name>heddle::ui::AuditView</name>
    <message>
        <source>SA, else port</source>
        <translation>SA, sonst Port</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Ports with equal tables</source>
        <translation>Ports mit gleichen Tabellen</translation>
    </message>
    <message>
        <source>Maps of the chosen group</source>
        <translation>Zuordnungen der gewählten Gruppe</translation>
    </message>
    <message>
        <source>Ports read</source>
        <translation>Gelesene Ports</translation>
    </message>
    <message>
        <source>%v of %m ports</source>
        <translation>%v von %m Ports</translation>
    </message>
    <message>
        <source>The audit reads every port&apos;s maps and arbitration. It finds ports unlike the rest, and SLs in use that are dropped or get no bandwidth.</source>
        <translation>Das Audit liest Zuordnungen und Arbitrierung jedes Ports. Es findet Ports, die vom Rest abweichen, und genutzte SLs, die verworfen werden oder keine Bandbreite erhalten.</translation>
    </message>
    <message>
        <source>No audit has run yet.</source>
        <translation>Es ist noch kein Audit gelaufen.</translation>
    </message>
    <message>
        <source>The fabric has been read again since this audit.</source>
        <translation>Die Fabric wurde seit diesem Audit neu gelesen.</translation>
    </message>
    <message>
        <source>The audit was cancelled.</source>
        <translation>Das Audit wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Audit the fabric</source>
        <translation>Audit starten</translation>
    </message>
    <message>
        <source>Nothing found: no port stands out, and every SL in use has a lane with weight.</source>
        <translation>Nichts gefunden: Kein Port fällt auf, und jeder genutzte SL hat eine Lane mit Gewicht.</translation>
    </message>
    <message>
        <source>No port could be read.</source>
        <translation>Kein Port war lesbar.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::BandwidthView</name>
    <message>
        <source>other traffic</source>
        <translation>sonstiger Verkehr</translation>
    </message>
    <message>
        <source>vFabrics</source>
        <translation>vFabrics</translation>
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
        <translation>15 (verworfen)</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>low</source>
        <translation>niedrig</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>%1 (SL %2)</source>
        <translation>%1 (SL %2)</translation>
    </message>
    <message>
        <source>What an idle lane leaves goes to the others.</source>
        <translation>Was eine ruhende Lane übrig lässt, geht an die anderen.</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Share of a saturated link</source>
        <translation>Anteil an einem Link bei Volllast</translation>
    </message>
    <message>
        <source>QoS is off in these files, so all traffic shares one lane.</source>
        <translation>QoS ist in diesen Dateien aus, daher teilt sich aller Verkehr eine Lane.</translation>
    </message>
    <message>
        <source>Chart of the shares</source>
        <translation>Diagramm der Anteile</translation>
    </message>
</context>
<context>
    <name>heddle::ui::CheckCard</name>
    <message>
        <source>Deeper checks</source>
        <translation>Weitere Prüfungen</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>Alle starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>läuft…</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>ok</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln Befund</numerusform>
            <numerusform>%Ln Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Checked by its page</source>
        <translation>Auf der zugehörigen Seite geprüft</translation>
    </message>
    <message>
        <source>Checked at %1</source>
        <translation>Geprüft um %1</translation>
    </message>
</context>
<context>
    <name>heddle::ui::Chooser</name>
    <message>
        <source>Open a Fabric</source>
        <translation>Fabric öffnen</translation>
    </message>
    <message>
        <source>This &amp;machine</source>
        <translation>Dieser &amp;Rechner</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>&amp;Labor</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>Look &amp;Again</source>
        <translation>Erneut s&amp;uchen</translation>
    </message>
    <message>
        <source>Only if the manager&apos;s files are not on this machine</source>
        <translation>Nur wenn die Dateien des Managers nicht auf diesem Rechner liegen</translation>
    </message>
    <message>
        <source>&amp;SA key file:</source>
        <translation>&amp;SA-Schlüsseldatei:</translation>
    </message>
    <message>
        <source>M_&amp;Key file:</source>
        <translation>M_&amp;Key-Datei:</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Vorlage:</translation>
    </message>
    <message>
        <source>Or a &amp;topology:</source>
        <translation>Oder eine &amp;Topologie:</translation>
    </message>
    <message>
        <source>Output of ibnetdiscover</source>
        <translation>Ausgabe von ibnetdiscover</translation>
    </message>
    <message>
        <source>&amp;Start the Lab</source>
        <translation>Labor &amp;starten</translation>
    </message>
    <message>
        <source>The lab runs a real subnet manager on a simulated fabric. It needs no adapter and cannot reach one.</source>
        <translation>Das Labor betreibt einen echten Subnet Manager auf einer simulierten Fabric. Es braucht keinen Adapter und kann keinen erreichen.</translation>
    </message>
    <message>
        <source>&amp;Over ssh</source>
        <translation>Ü&amp;ber ssh</translation>
    </message>
    <message>
        <source>O&amp;pen</source>
        <translation>Öff&amp;nen</translation>
    </message>
    <message>
        <source>You can use another machine&apos;s over ssh, or try the lab.</source>
        <translation>Sie können den eines anderen Rechners über ssh nutzen oder das Labor ausprobieren.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::ComparePage</name>
    <message>
        <source>What has changed?</source>
        <translation>Was hat sich geändert?</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>&amp;Vergleichen mit…</translation>
    </message>
    <message>
        <source>Compare &amp;Again</source>
        <translation>&amp;Erneut vergleichen</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Kinds of difference</source>
        <translation>Arten von Unterschieden</translation>
    </message>
    <message>
        <source>Compare this fabric with a snapshot, or with saved output of ibnetdiscover, to see which nodes, cables, members, lanes and groups differ.

Fabric ▸ Save Snapshot keeps the fabric as it is now.</source>
        <translation>Vergleichen Sie diese Fabric mit einem Snapshot oder einer gespeicherten Ausgabe von ibnetdiscover, um zu sehen, welche Knoten, Kabel, Mitglieder, Lanes und Gruppen sich unterscheiden.

Fabric ▸ Snapshot speichern hält den jetzigen Stand der Fabric fest.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Comparing with %1.</source>
        <translation>Vergleich mit %1 läuft.</translation>
    </message>
    <message>
        <source>Comparing the lanes.</source>
        <translation>Lanes werden verglichen.</translation>
    </message>
    <message>
        <source>The live fabric</source>
        <translation>Die laufende Fabric</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>These have not been compared.</source>
        <translation>Diese wurden nicht verglichen.</translation>
    </message>
    <message>
        <source>Nothing that was compared differs.</source>
        <translation>Nichts Verglichenes unterscheidet sich.</translation>
    </message>
    <message>
        <source>%1 is not on this fabric.</source>
        <translation>%1 ist nicht in dieser Fabric.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>heddle::ui::Draft</name>
    <message>
        <source>Reading the manager&apos;s files…</source>
        <translation>Dateien des Managers werden gelesen…</translation>
    </message>
    <message>
        <source>The draft would not survive a crash. %1</source>
        <translation>Der Entwurf würde einen Absturz nicht überstehen. %1</translation>
    </message>
    <message>
        <source>Saved %1, with asterisks in place of its keys.</source>
        <translation>%1 gespeichert, mit Sternchen anstelle der Schlüssel.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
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
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number from 0 to %3.</source>
        <translation>%1: „%2“ ist keine Zahl von 0 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is not an MGID such as ff12:401b::1.</source>
        <translation>„%1“ ist keine MGID wie ff12:401b::1.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::DriftView</name>
    <message>
        <source>Replace It in Every File</source>
        <translation>In jeder Datei ersetzen</translation>
    </message>
    <message>
        <source>Ports that differ</source>
        <translation>Abweichende Ports</translation>
    </message>
    <message>
        <source>Read Every Port Again</source>
        <translation>Alle Ports neu lesen</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>No port that was read differs from the files.</source>
        <translation>Kein gelesener Port weicht von den Dateien ab.</translation>
    </message>
    <message>
        <source>Configured against live</source>
        <translation>Konfiguriert gegenüber live</translation>
    </message>
    <message>
        <source>Not read, and so not compared: %1.</source>
        <translation>Nicht gelesen und daher nicht verglichen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The keys are as configured on %Ln port(s).</source>
        <translation>
            <numerusform>An %Ln Port sind die Schlüssel wie konfiguriert.</numerusform>
            <numerusform>An %Ln Ports sind die Schlüssel wie konfiguriert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hidden from this port, and so not compared: %Ln group(s).</source>
        <translation>
            <numerusform>Diesem Port verborgen und daher nicht verglichen: %Ln Gruppe.</numerusform>
            <numerusform>Diesem Port verborgen und daher nicht verglichen: %Ln Gruppen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file holds no P_Keys to compare the policy files with.</source>
        <translation>Diese Datei enthält keine P_Keys zum Vergleich mit den Richtliniendateien.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::FieldForm</name>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>heddle::ui::FileMenu</name>
    <message>
        <source>Policy Files</source>
        <translation>Richtliniendateien</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export Patch…</source>
        <translation>Patch e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Save or discard the draft before you open other files.</source>
        <translation>Speichern oder verwerfen Sie den Entwurf, bevor Sie andere Dateien öffnen.</translation>
    </message>
    <message>
        <source>Open Policy Files</source>
        <translation>Richtliniendateien öffnen</translation>
    </message>
    <message>
        <source>Save %1 As</source>
        <translation>%1 speichern unter</translation>
    </message>
</context>
<context>
    <name>heddle::ui::Finder</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Name, host range, GUID, LID, P_Key or MGID</source>
        <translation>Name, Host-Bereich, GUID, LID, P_Key oder MGID</translation>
    </message>
    <message>
        <source>Nothing on this fabric has that name or number.</source>
        <translation>Nichts in dieser Fabric hat diesen Namen oder diese Nummer.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>heddle::ui::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter findings</source>
        <translation>Befunde filtern</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Wieder melden</translation>
    </message>
    <message>
        <source>Mute…</source>
        <translation>Stummschalten…</translation>
    </message>
    <message numerus="yes">
        <source>Mute %n finding(s)</source>
        <translation>
            <numerusform>%n Befund stummschalten</numerusform>
            <numerusform>%n Befunde stummschalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Why, such as a ticket number</source>
        <translation>Warum, etwa eine Ticketnummer</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>It stays at the end of the list, and comes back if it gets worse.</source>
        <translation>Der Befund bleibt am Ende der Liste und kehrt zurück, wenn er sich verschlimmert.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::GraphPanel</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>A name, host range, GUID or LID. Enter goes to each match in turn.</source>
        <translation>Name, Host-Bereich, GUID oder LID. Die Eingabetaste springt von Treffer zu Treffer.</translation>
    </message>
    <message>
        <source>As SVG…</source>
        <translation>Als SVG…</translation>
    </message>
    <message>
        <source>As PNG…</source>
        <translation>Als PNG…</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Verkleinern (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Show all (0)</source>
        <translation>Alles zeigen (0)</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 gefunden</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
</context>
<context>
    <name>heddle::ui::GridView</name>
    <message>
        <source>drop</source>
        <translation>drop</translation>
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
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Ports of the partition that cannot join</source>
        <translation>Ports der Partition, die nicht beitreten können</translation>
    </message>
    <message>
        <source>Multicast tree</source>
        <translation>Multicast-Baum</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Sender</translation>
    </message>
    <message>
        <source>Can this port join?</source>
        <translation>Kann dieser Port beitreten?</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Beitritt</translation>
    </message>
    <message>
        <source>No port has joined this group.</source>
        <translation>Kein Port ist dieser Gruppe beigetreten.</translation>
    </message>
    <message>
        <source>The SA hides this group&apos;s members, and no switch that was read forwards to one.</source>
        <translation>Der SA verbirgt die Mitglieder dieser Gruppe, und kein gelesener Switch leitet an eines weiter.</translation>
    </message>
    <message>
        <source>No fault was found in this tree.</source>
        <translation>In diesem Baum wurde kein Fehler gefunden.</translation>
    </message>
    <message>
        <source>No port is known to be too slow, or to have too small an MTU.</source>
        <translation>Soweit bekannt, ist kein Port zu langsam oder hat eine zu kleine MTU.</translation>
    </message>
    <message>
        <source>Members are inferred from the tables.</source>
        <translation>Die Mitglieder sind aus den Tabellen abgeleitet.</translation>
    </message>
    <message>
        <source>Send From Here</source>
        <translation>Von hier senden</translation>
    </message>
    <message>
        <source>Clear the Sender</source>
        <translation>Sender zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Show the vFabric</source>
        <translation>vFabric &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Show the Cable</source>
        <translation>Kabel &amp;zeigen</translation>
    </message>
</context>
<context>
    <name>heddle::ui::HeatMap</name>
    <message>
        <source>Heat map of the switches&apos; ports</source>
        <translation>Heatmap der Switch-Ports</translation>
    </message>
    <message>
        <source>Load of the busier direction</source>
        <translation>Last der stärker genutzten Richtung</translation>
    </message>
    <message>
        <source>Errors counted</source>
        <translation>Gezählte Fehler</translation>
    </message>
    <message>
        <source>Ticks of waiting a second</source>
        <translation>Warte-Ticks pro Sekunde</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100 %</translation>
    </message>
    <message>
        <source>%1. A dot has no cable; hatched is unknown.</source>
        <translation>%1. Ein Punkt hat kein Kabel; schraffiert ist unbekannt.</translation>
    </message>
    <message>
        <source>%1, cabled to %2</source>
        <translation>%1, verkabelt mit %2</translation>
    </message>
    <message>
        <source>sending %1, receiving %2</source>
        <translation>sendet %1, empfängt %2</translation>
    </message>
    <message>
        <source>waiting %1 ticks a second</source>
        <translation>wartet %1 Ticks pro Sekunde</translation>
    </message>
</context>
<context>
    <name>heddle::ui::HistoryView</name>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Restore as Before It…</source>
        <translation>Stand davor herstellen…</translation>
    </message>
    <message>
        <source>Restore as After It…</source>
        <translation>Stand danach herstellen…</translation>
    </message>
    <message>
        <source>Nothing has been applied with Heddle yet.</source>
        <translation>Mit Heddle wurde noch nichts angewendet.</translation>
    </message>
    <message>
        <source>Undo This Change…</source>
        <translation>Änderung zurücknehmen…</translation>
    </message>
    <message>
        <source>Takes back this change alone. Later ones stay.</source>
        <translation>Nimmt nur diese Änderung zurück. Spätere bleiben.</translation>
    </message>
    <message>
        <source>Brings back the whole files of that time, which takes back every later change too.</source>
        <translation>Holt die ganzen Dateien von damals zurück, was auch jede spätere Änderung zurücknimmt.</translation>
    </message>
    <message>
        <source>The history is kept beside the manager&apos;s files. Open the fabric to see it.</source>
        <translation>Der Verlauf liegt neben den Dateien des Managers. Öffnen Sie die Fabric, um ihn zu sehen.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Select anything to see its details here. Ctrl+K finds a host, switch, vFabric or group.</source>
        <translation>Wählen Sie etwas aus, um hier die Details zu sehen. Strg+K findet Hosts, Switches, vFabrics und Gruppen.</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>Wert kopieren</translation>
    </message>
</context>
<context>
    <name>heddle::ui::LabMenu</name>
    <message>
        <source>&amp;Lab</source>
        <translation>&amp;Labor</translation>
    </message>
    <message>
        <source>&amp;Unplug…</source>
        <translation>Kabel &amp;ziehen…</translation>
    </message>
    <message>
        <source>&amp;Replug…</source>
        <translation>Kabel &amp;einstecken…</translation>
    </message>
    <message>
        <source>&amp;Flap a Link…</source>
        <translation>Link &amp;flattern lassen…</translation>
    </message>
    <message>
        <source>&amp;Join a Group…</source>
        <translation>Gruppe &amp;beitreten…</translation>
    </message>
    <message>
        <source>&amp;Leave a Group…</source>
        <translation>Gruppe &amp;verlassen…</translation>
    </message>
    <message>
        <source>Plant &amp;Errors…</source>
        <translation>Fe&amp;hler erzeugen…</translation>
    </message>
    <message>
        <source>L&amp;oad a Link…</source>
        <translation>&amp;Link belasten…</translation>
    </message>
    <message>
        <source>Start &amp;Traffic Everywhere</source>
        <translation>Überall Verkehr &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Stop That Traffic</source>
        <translation>Diesen Verkehr s&amp;toppen</translation>
    </message>
    <message>
        <source>Restart the &amp;Manager</source>
        <translation>&amp;Manager neu starten</translation>
    </message>
    <message>
        <source>Its first cable</source>
        <translation>Sein erstes Kabel</translation>
    </message>
    <message>
        <source>Every cable</source>
        <translation>Alle Kabel</translation>
    </message>
    <message>
        <source>Full member</source>
        <translation>Vollmitglied</translation>
    </message>
    <message>
        <source>Non-member</source>
        <translation>Nichtmitglied</translation>
    </message>
    <message>
        <source>Send-only</source>
        <translation>Nur senden</translation>
    </message>
    <message>
        <source>Send-only full member</source>
        <translation>Vollmitglied, nur senden</translation>
    </message>
    <message>
        <source> Gb/s</source>
        <translation> Gb/s</translation>
    </message>
    <message>
        <source> a second</source>
        <translation> pro Sekunde</translation>
    </message>
    <message>
        <source>&amp;Node:</source>
        <translation>&amp;Knoten:</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port:</translation>
    </message>
    <message>
        <source>&amp;MGID:</source>
        <translation>&amp;MGID:</translation>
    </message>
    <message>
        <source>&amp;As:</source>
        <translation>&amp;Als:</translation>
    </message>
    <message>
        <source>&amp;Counter:</source>
        <translation>&amp;Zähler:</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Wert:</translation>
    </message>
    <message>
        <source>&amp;Sending:</source>
        <translation>&amp;Senderate:</translation>
    </message>
    <message>
        <source>&amp;Grows by:</source>
        <translation>Wä&amp;chst um:</translation>
    </message>
</context>
<context>
    <name>heddle::ui::LaneProgress</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Lane tables: %L1 of %L2 ports.</source>
        <translation>Lane-Tabellen: %L1 von %L2 Ports.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::LiveView</name>
    <message>
        <source>%1 (draft: %2)</source>
        <translation>%1 (Entwurf: %2)</translation>
    </message>
    <message>
        <source>Virtual fabrics</source>
        <translation>Virtuelle Fabrics</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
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
        <translation>Service-ID</translation>
    </message>
    <message>
        <source>MGID</source>
        <translation>MGID</translation>
    </message>
    <message>
        <source>As seen from</source>
        <translation>Aus Sicht von</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Add Hosts…</source>
        <translation>Hosts hinzufügen…</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Eingeschränkt</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Look Up</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>By name, index, P_Key, SL, service ID or MGID, or as one port sees them</source>
        <translation>Nach Name, Index, P_Key, SL, Service-ID oder MGID, oder aus Sicht eines Ports</translation>
    </message>
    <message>
        <source>A topology file holds no P_Keys.</source>
        <translation>Eine Topologiedatei enthält keine P_Keys.</translation>
    </message>
    <message>
        <source>No port&apos;s P_Keys could be read.</source>
        <translation>Von keinem Port waren die P_Keys lesbar.</translation>
    </message>
    <message>
        <source>Reading the ports&apos; P_Keys…</source>
        <translation>P_Keys der Ports werden gelesen…</translation>
    </message>
    <message>
        <source>No vFabric meets all of these.</source>
        <translation>Keine vFabric erfüllt all dies.</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>defined</source>
        <translation>definiert</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>Members of %1</source>
        <translation>Mitglieder von %1</translation>
    </message>
    <message>
        <source>No port that was read holds this P_Key.</source>
        <translation>Kein gelesener Port hat diesen P_Key.</translation>
    </message>
    <message>
        <source>Choose a vFabric to see its members.</source>
        <translation>Wählen Sie eine vFabric, um ihre Mitglieder zu sehen.</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
</context>
<context>
    <name>heddle::ui::MainWindow</name>
    <message>
        <source>Lab: %1</source>
        <translation>Labor: %1</translation>
    </message>
    <message>
        <source>Open Another…</source>
        <translation>Andere öffnen…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>&amp;Fabric</source>
        <translation>&amp;Fabric</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>&amp;Aktualisieren</translation>
    </message>
    <message>
        <source>Allow &amp;Editing</source>
        <translation>B&amp;earbeiten erlauben</translation>
    </message>
    <message>
        <source>Editing on</source>
        <translation>Bearbeitbar</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>F&amp;ind…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Heddle</source>
        <translation>Über &amp;Heddle</translation>
    </message>
    <message>
        <source>About Heddle</source>
        <translation>Über Heddle</translation>
    </message>
    <message>
        <source>Heddle %1
A console for InfiniBand and Omni-Path fabrics.
Free software under the GPL, version 3 or later.</source>
        <translation>Heddle %1
Eine Konsole für InfiniBand- und Omni-Path-Fabrics.
Freie Software unter der GPL, Version 3 oder später.</translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation>&amp;Inspektor</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>The &amp;Desktop&apos;s Colours</source>
        <translation>&amp;Farben des Desktops</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>D&amp;ark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message numerus="yes">
        <source>The Overview lists %n more.</source>
        <translation>
            <numerusform>Die Übersicht nennt %n mehr.</numerusform>
            <numerusform>Die Übersicht nennt %n mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Open Fabric…</source>
        <translation>Fabric ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Snapshot or &amp;File…</source>
        <translation>Snapshot oder &amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save Snapshot…</source>
        <translation>&amp;Snapshot speichern…</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>&amp;Vergleichen mit…</translation>
    </message>
    <message>
        <source>The German and Chinese texts are machine translated.</source>
        <translation>Die deutschen und chinesischen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Open a Snapshot or Output of ibnetdiscover</source>
        <translation>Snapshot oder Ausgabe von ibnetdiscover öffnen</translation>
    </message>
    <message>
        <source>What you see is stale. Heddle keeps trying.</source>
        <translation>Die Anzeige ist veraltet. Heddle versucht es weiter.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A snapshot is still being saved. Close without it?</source>
        <translation>Ein Snapshot wird noch gespeichert. Ohne ihn schließen?</translation>
    </message>
</context>
<context>
    <name>heddle::ui::MembersView</name>
    <message>
        <source>New vFabric…</source>
        <translation>Neue vFabric…</translation>
    </message>
    <message>
        <source>Hosts…</source>
        <translation>Hosts…</translation>
    </message>
    <message>
        <source>Click sets</source>
        <translation>Klick setzt</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>None, limited and full in turn. Drag to give other cells the same.</source>
        <translation>Der Reihe nach keine, eingeschränkt und voll. Ziehen überträgt dasselbe auf andere Zellen.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Or press F.</source>
        <translation>Oder drücken Sie F.</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Eingeschränkt</translation>
    </message>
    <message>
        <source>Or press L.</source>
        <translation>Oder drücken Sie L.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Or press N.</source>
        <translation>Oder drücken Sie N.</translation>
    </message>
    <message>
        <source>Group the hosts</source>
        <translation>Hosts gruppieren</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By leaf switch</source>
        <translation>Nach Leaf-Switch</translation>
    </message>
    <message>
        <source>Ungrouped</source>
        <translation>Ungruppiert</translation>
    </message>
    <message>
        <source>Filter the hosts</source>
        <translation>Hosts filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>A part of a name, or hosts such as gpu[001-016] or @leaf03</source>
        <translation>Ein Namensteil oder Hosts wie gpu[001-016] oder @leaf03</translation>
    </message>
    <message>
        <source>This fabric is open read-only. Allow editing to change memberships.</source>
        <translation>Diese Fabric ist schreibgeschützt geöffnet. Erlauben Sie das Bearbeiten, um Mitgliedschaften zu ändern.</translation>
    </message>
    <message>
        <source>The files define no vFabric yet.</source>
        <translation>Die Dateien definieren noch keine vFabric.</translation>
    </message>
    <message>
        <source>No host matches the filter.</source>
        <translation>Kein Host passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::MembershipMatrix</name>
    <message>
        <source>Membership of hosts in vFabrics</source>
        <translation>Mitgliedschaft der Hosts in vFabrics</translation>
    </message>
    <message>
        <source>%1, P_Key %2</source>
        <translation>%1, P_Key %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln Port</numerusform>
            <numerusform>%Ln Ports</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1 in %2: %3</translation>
    </message>
    <message>
        <source>; changed in the draft</source>
        <translation>; im Entwurf geändert</translation>
    </message>
    <message>
        <source>; live differs from configured</source>
        <translation>; live weicht von der Konfiguration ab</translation>
    </message>
    <message>
        <source>Full Member	F</source>
        <translation>Vollmitglied	F</translation>
    </message>
    <message>
        <source>Limited Member	L</source>
        <translation>Eingeschränktes Mitglied	L</translation>
    </message>
    <message>
        <source>Not a Member	N</source>
        <translation>Kein Mitglied	N</translation>
    </message>
    <message>
        <source>Settings of This vFabric</source>
        <translation>Einstellungen dieser vFabric</translation>
    </message>
    <message>
        <source>Copy Port GUIDs</source>
        <translation>Port-GUIDs kopieren</translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation>Alle aufklappen</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>Alle zuklappen</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s): %1</source>
        <translation>
            <numerusform>%Ln Port: %1</numerusform>
            <numerusform>%Ln Ports: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>remove</source>
        <translation>entfernen</translation>
    </message>
</context>
<context>
    <name>heddle::ui::NoteList</name>
    <message>
        <source>Show More (%L1)</source>
        <translation>Mehr zeigen (%L1)</translation>
    </message>
</context>
<context>
    <name>heddle::ui::NoticeFilterBar</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Words in the notice or its note</source>
        <translation>Wörter in der Meldung oder ihrer Notiz</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Hosts or switches, such as gpu[001-016] leaf*</source>
        <translation>Hosts oder Switches, etwa gpu[001-016] leaf*</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Traps</translation>
    </message>
    <message>
        <source>Numbers, such as 64-67, 128</source>
        <translation>Nummern, etwa 64-67, 128</translation>
    </message>
    <message>
        <source>Any severity</source>
        <translation>Jede Schwere</translation>
    </message>
    <message>
        <source>Warning or error</source>
        <translation>Ab Warnung</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>Nur Fehler</translation>
    </message>
    <message>
        <source>Any vFabric</source>
        <translation>Jede vFabric</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Last 10 min</source>
        <translation>Letzte 10 min</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Letzte 24 h</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Virtual fabric</source>
        <translation>Virtuelle Fabric</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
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
        <translation>Alle Ports</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Switch ports</source>
        <translation>Switch-Ports</translation>
    </message>
    <message>
        <source>Switch port 0</source>
        <translation>Switch-Port 0</translation>
    </message>
    <message>
        <source>Routers</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>QoS is on</source>
        <translation>QoS ist an</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Add to draft</source>
        <translation>In den Entwurf</translation>
    </message>
    <message>
        <source>VL by kind of port and SL</source>
        <translation>VL je Portart und SL</translation>
    </message>
    <message>
        <source>Arbitration tables</source>
        <translation>Arbitrierungstabellen</translation>
    </message>
    <message>
        <source>High limit</source>
        <translation>High-Limit</translation>
    </message>
    <message>
        <source>4 KB blocks that high priority sends before low gets a turn. 255 is no limit.</source>
        <translation>4-KB-Blöcke, die die hohe Priorität sendet, bevor die niedrige an die Reihe kommt. 255 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Type a VL into a cell; 15 drops. Pale rows follow “All ports”.</source>
        <translation>Geben Sie eine VL in eine Zelle ein; 15 verwirft. Blasse Zeilen folgen „Alle Ports“.</translation>
    </message>
    <message>
        <source>Type VL:weight, or nothing to remove.</source>
        <translation>Geben Sie VL:Gewicht ein, oder nichts zum Entfernen.</translation>
    </message>
    <message>
        <source>Reading the options…</source>
        <translation>Optionen werden gelesen…</translation>
    </message>
    <message>
        <source>QoS is off in %1, so OpenSM ignores these options.</source>
        <translation>QoS ist in %1 aus, daher ignoriert OpenSM diese Optionen.</translation>
    </message>
    <message>
        <source>High priority</source>
        <translation>Hohe Priorität</translation>
    </message>
    <message>
        <source>Low priority</source>
        <translation>Niedrige Priorität</translation>
    </message>
    <message>
        <source>Add a turn</source>
        <translation>Slot hinzufügen</translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation>VL%1</translation>
    </message>
    <message>
        <source>Our port&apos;s table holds only %1 entries.</source>
        <translation>Die Tabelle unseres Ports fasst nur %1 Einträge.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Arbitration: %1</source>
        <translation>Arbitrierung: %1</translation>
    </message>
    <message>
        <source>As for all ports</source>
        <translation>Wie für alle Ports</translation>
    </message>
    <message>
        <source>OpenSM&apos;s defaults</source>
        <translation>Vorgaben von OpenSM</translation>
    </message>
    <message>
        <source>On a port like ours</source>
        <translation>An einem Port wie unserem</translation>
    </message>
    <message>
        <source>Lane options</source>
        <translation>Lane-Optionen</translation>
    </message>
</context>
<context>
    <name>heddle::ui::OverlayBar</name>
    <message>
        <source>Link state</source>
        <translation>Link-Zustand</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>Link-Geschwindigkeit</translation>
    </message>
    <message>
        <source>vFabric members</source>
        <translation>vFabric-Mitglieder</translation>
    </message>
    <message>
        <source>Multicast tree</source>
        <translation>Multicast-Baum</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>vFabric or group</source>
        <translation>vFabric oder Gruppe</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>A topology file holds nothing for this overlay.</source>
        <translation>Eine Topologiedatei enthält nichts für dieses Overlay.</translation>
    </message>
    <message>
        <source>No port&apos;s P_Keys have been read.</source>
        <translation>Von keinem Port wurden die P_Keys gelesen.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The fabric has no multicast group.</source>
        <translation>Die Fabric hat keine Multicast-Gruppe.</translation>
    </message>
    <message>
        <source>Name both ends, or choose them from a node&apos;s menu.</source>
        <translation>Nennen Sie beide Enden, oder wählen Sie sie im Menü eines Knotens.</translation>
    </message>
    <message>
        <source>Stop Polling</source>
        <translation>Polling stoppen</translation>
    </message>
    <message>
        <source>Start Polling</source>
        <translation>Polling starten</translation>
    </message>
    <message>
        <source>Reading the counters…</source>
        <translation>Zähler werden gelesen…</translation>
    </message>
    <message>
        <source>Start polling to read the ports&apos; counters.</source>
        <translation>Starten Sie das Polling, um die Zähler der Ports zu lesen.</translation>
    </message>
    <message>
        <source>As read at %1.</source>
        <translation>Gelesen um %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) could not be read.</source>
        <translation>
            <numerusform>%Ln Port war nicht lesbar.</numerusform>
            <numerusform>%Ln Ports waren nicht lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>This snapshot holds nothing for this overlay.</source>
        <translation>Dieser Snapshot enthält nichts für dieses Overlay.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PageStack</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;Ask About the Selection…</source>
        <translation>&amp;Fragen zur Auswahl…</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation>Vorheriger &amp;Bereich</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PathPicture</name>
    <message>
        <source>The static route; the table below has the same</source>
        <translation>Die statische Route; die Tabelle darunter zeigt dasselbe</translation>
    </message>
    <message>
        <source>Dashed: equal-cost links that adaptive routing may use instead.</source>
        <translation>Gestrichelt: gleichwertige Links, die adaptives Routing stattdessen nutzen kann.</translation>
    </message>
    <message>
        <source>ends here</source>
        <translation>endet hier</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>drop</translation>
    </message>
    <message>
        <source>VL%1</source>
        <translation>VL%1</translation>
    </message>
    <message>
        <source>speed unknown</source>
        <translation>Rate unbekannt</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>weight %1 · %2</source>
        <translation>Gewicht %1 · %2</translation>
    </message>
    <message>
        <source>SC%1</source>
        <translation>SC%1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 mehr</translation>
    </message>
    <message>
        <source>%1 switches</source>
        <translation>%1 Switches</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PathView</name>
    <message>
        <source>The way back</source>
        <translation>Rückweg</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Any service ID</source>
        <translation>Jede Service-ID</translation>
    </message>
    <message>
        <source>Virtual fabric</source>
        <translation>Virtuelle Fabric</translation>
    </message>
    <message>
        <source>Service ID</source>
        <translation>Service-ID</translation>
    </message>
    <message>
        <source>Any vFabric</source>
        <translation>Jede vFabric</translation>
    </message>
    <message>
        <source>A service ID is a number of up to 64 bits, such as 0x01111234.</source>
        <translation>Eine Service-ID ist eine Zahl mit bis zu 64 Bit, etwa 0x01111234.</translation>
    </message>
    <message>
        <source>Name two hosts to see the route between them, with the SL, VL and weight of each hop.</source>
        <translation>Nennen Sie zwei Hosts, um die Route zwischen ihnen zu sehen, mit SL, VL und Gewicht jedes Hops.</translation>
    </message>
    <message>
        <source>Static route · %1</source>
        <translation>Statische Route · %1</translation>
    </message>
    <message>
        <source>Both ends are the same port.</source>
        <translation>Beide Enden sind derselbe Port.</translation>
    </message>
    <message>
        <source>The route does not leave its start.</source>
        <translation>Die Route verlässt ihren Ausgangspunkt nicht.</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Hops</translation>
    </message>
    <message>
        <source>Picture of the route</source>
        <translation>Bild der Route</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PlanPanel</name>
    <message>
        <source>Show or hide the plan</source>
        <translation>Plan ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Review and Apply…</source>
        <translation>Prüfen und anwenden…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Wird geplant…</translation>
    </message>
    <message>
        <source>Review and Export…</source>
        <translation>Prüfen und exportieren…</translation>
    </message>
    <message>
        <source>Rehearse…</source>
        <translation>Erproben…</translation>
    </message>
    <message>
        <source>Try it with a real OpenSM on a copy of the fabric.</source>
        <translation>Mit einem echten OpenSM an einer Kopie der Fabric erproben.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PlanView</name>
    <message>
        <source>not in %1</source>
        <translation>nicht in %1</translation>
    </message>
    <message>
        <source>full in %1</source>
        <translation>voll in %1</translation>
    </message>
    <message>
        <source>limited in %1</source>
        <translation>eingeschränkt in %1</translation>
    </message>
    <message>
        <source>another key at index 0</source>
        <translation>anderer Schlüssel an Index 0</translation>
    </message>
    <message>
        <source>As before: %1</source>
        <translation>Wie zuvor: %1</translation>
    </message>
    <message>
        <source>This cannot be applied as it is (%1).</source>
        <translation>So lässt sich das nicht anwenden (%1).</translation>
    </message>
    <message>
        <source>No host gains or loses a way to talk to another.</source>
        <translation>Kein Host gewinnt oder verliert eine Verbindung zu einem anderen.</translation>
    </message>
    <message>
        <source>%1 accepts these files.</source>
        <translation>%1 akzeptiert diese Dateien.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Will be</source>
        <translation>Künftig</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>Live keys</source>
        <translation>Live-Schlüssel</translation>
    </message>
    <message>
        <source>Not read; this is from the files.</source>
        <translation>Nicht gelesen; dies stammt aus den Dateien.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
    <message>
        <source>Slots used</source>
        <translation>Belegte Plätze</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Cannot be applied</source>
        <translation>Nicht anwendbar</translation>
    </message>
    <message>
        <source>No keys change</source>
        <translation>Kein Schlüssel ändert sich</translation>
    </message>
    <message numerus="yes">
        <source>Changes %Ln port(s)</source>
        <translation>
            <numerusform>Ändert %Ln Port</numerusform>
            <numerusform>Ändert %Ln Ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>needs a restart</source>
        <translation>braucht einen Neustart</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Auswirkungen</translation>
    </message>
    <message>
        <source>No port&apos;s keys change.</source>
        <translation>An keinem Port ändern sich Schlüssel.</translation>
    </message>
    <message>
        <source>Ports that change</source>
        <translation>Ports, die sich ändern</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>@@ The diff goes on. Export the patch to see all of it. @@</source>
        <translation>@@ Der Diff geht weiter. Exportieren Sie den Patch, um alles zu sehen. @@</translation>
    </message>
    <message>
        <source>Has become</source>
        <translation>Geworden zu</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>Schlüssel vorher</translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation>Schlüssel nachher</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>Im Labor</translation>
    </message>
    <message>
        <source>Parts of the plan</source>
        <translation>Teile des Plans</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PortEditor</name>
    <message>
        <source>Name, GUID or LID</source>
        <translation>Name, GUID oder LID</translation>
    </message>
</context>
<context>
    <name>heddle::ui::PortLanesView</name>
    <message>
        <source>Output port</source>
        <translation>Ausgangsport</translation>
    </message>
    <message>
        <source>Port %1 to %2</source>
        <translation>Port %1 zu %2</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>Port %1, down</source>
        <translation>Port %1, down</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Node to compare with</source>
        <translation>Vergleichsknoten</translation>
    </message>
    <message>
        <source>Port, else SA</source>
        <translation>Port, sonst SA</translation>
    </message>
    <message>
        <source>VL by input port and SL</source>
        <translation>VL je Eingangsport und SL</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>Kein Vergleich</translation>
    </message>
    <message>
        <source>Against another port</source>
        <translation>Mit anderem Port</translation>
    </message>
    <message>
        <source>Against the configuration</source>
        <translation>Mit der Konfiguration</translation>
    </message>
    <message>
        <source>Against the SA&apos;s copy</source>
        <translation>Mit der Kopie des SA</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Neu lesen</translation>
    </message>
    <message>
        <source>Name a host or a switch to see which lane each SL takes out of its ports.</source>
        <translation>Nennen Sie einen Host oder Switch, um zu sehen, auf welcher Lane jeder SL seine Ports verlässt.</translation>
    </message>
    <message>
        <source>Out of %1, read from %2</source>
        <translation>Ausgang %1, Quelle: %2</translation>
    </message>
    <message>
        <source>Each SL takes an SC, and the SC a VL.</source>
        <translation>Jeder SL erhält einen SC, und der SC eine VL.</translation>
    </message>
    <message>
        <source>A row stands for the input ports that share a map.</source>
        <translation>Eine Zeile steht für die Eingangsports mit derselben Zuordnung.</translation>
    </message>
    <message>
        <source>Pale SLs are not in use here.</source>
        <translation>Blasse SLs werden hier nicht genutzt.</translation>
    </message>
    <message>
        <source>Arbitration</source>
        <translation>Arbitrierung</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Laut %1</translation>
    </message>
    <message>
        <source>Lanes of the port</source>
        <translation>Lanes des Ports</translation>
    </message>
</context>
<context>
    <name>heddle::ui::ProfilePane</name>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>N&amp;ew</source>
        <translation>N&amp;eu</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>E&amp;ntfernen</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>Spei&amp;chern</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>Heddle runs heddle-agent on a host with a port, through your own ssh and its keys. It stores no password.</source>
        <translation>Heddle startet heddle-agent auf einem Host mit Port, über Ihr eigenes ssh und dessen Schlüssel. Es speichert kein Passwort.</translation>
    </message>
    <message>
        <source>&amp;Host:</source>
        <translation>H&amp;ost:</translation>
    </message>
    <message>
        <source>As for ssh, such as admin@mgmt01</source>
        <translation>Wie bei ssh, etwa admin@mgmt01</translation>
    </message>
    <message>
        <source>Use s&amp;udo there</source>
        <translation>Dort s&amp;udo verwenden</translation>
    </message>
    <message>
        <source>Mana&amp;gers run on:</source>
        <translation>&amp;Manager laufen auf:</translation>
    </message>
    <message>
        <source>Hosts of the master and each standby, if others</source>
        <translation>Hosts von Master und Standby, falls andere</translation>
    </message>
    <message>
        <source>Profile &amp;name:</source>
        <translation>Prof&amp;ilname:</translation>
    </message>
    <message>
        <source>&amp;Adapter:</source>
        <translation>A&amp;dapter:</translation>
    </message>
    <message>
        <source>The first that is active</source>
        <translation>Der erste aktive</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port:</translation>
    </message>
    <message>
        <source>Agen&amp;t:</source>
        <translation>Agen&amp;t:</translation>
    </message>
    <message>
        <source>Its path, if it is not on the PATH</source>
        <translation>Sein Pfad, falls er nicht im PATH liegt</translation>
    </message>
    <message>
        <source>On this machine; only if the manager&apos;s files are closed</source>
        <translation>Lokal; nur wenn die Manager-Dateien gesperrt sind</translation>
    </message>
    <message>
        <source>&amp;SA key file:</source>
        <translation>&amp;SA-Schlüsseldatei:</translation>
    </message>
    <message>
        <source>M_&amp;Key file:</source>
        <translation>M_&amp;Key-Datei:</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>Another profile is named “%1”.</source>
        <translation>Ein anderes Profil heißt schon „%1“.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Remove a Profile</source>
        <translation>Profil entfernen</translation>
    </message>
    <message>
        <source>Remove the profile “%1”?</source>
        <translation>Das Profil „%1“ entfernen?</translation>
    </message>
    <message>
        <source>The same as the host</source>
        <translation>Wie der Host</translation>
    </message>
</context>
<context>
    <name>heddle::ui::Questions</name>
    <message>
        <source>Can It &amp;Reach…?</source>
        <translation>&amp;Erreicht…?</translation>
    </message>
    <message>
        <source>Whether it can talk to another host, or why not</source>
        <translation>Ob er mit einem anderen Host kommunizieren kann, oder warum nicht</translation>
    </message>
    <message>
        <source>Can It &amp;Join…?</source>
        <translation>&amp;Beitritt…?</translation>
    </message>
    <message>
        <source>Whether it can join a multicast group, or why not</source>
        <translation>Ob er einer Multicast-Gruppe beitreten kann, oder warum nicht</translation>
    </message>
    <message>
        <source>The route from it to another node, with each hop&apos;s lane</source>
        <translation>Die Route von ihm zu einem anderen Knoten, mit der Lane jedes Hops</translation>
    </message>
    <message>
        <source>The error counters at both ends of its cable</source>
        <translation>Die Fehlerzähler an beiden Enden seines Kabels</translation>
    </message>
    <message>
        <source>The history of notices about it</source>
        <translation>Der Verlauf der Meldungen über ihn</translation>
    </message>
    <message>
        <source>Where it is in the fabric</source>
        <translation>Wo er in der Fabric liegt</translation>
    </message>
    <message>
        <source>Rou&amp;te…</source>
        <translation>&amp;Route…</translation>
    </message>
    <message>
        <source>&amp;Errors</source>
        <translation>&amp;Fehler</translation>
    </message>
    <message>
        <source>&amp;Notices</source>
        <translation>&amp;Meldungen</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
</context>
<context>
    <name>heddle::ui::RehearsalDialog</name>
    <message>
        <source>Heddle would not apply it. %1</source>
        <translation>Heddle würde es nicht anwenden. %1</translation>
    </message>
    <message numerus="yes">
        <source>The keys are as planned on %Ln port(s).</source>
        <translation>
            <numerusform>Die Schlüssel sind auf %Ln Port wie geplant.</numerusform>
            <numerusform>Die Schlüssel sind auf %Ln Ports wie geplant.</numerusform>
        </translation>
    </message>
    <message>
        <source>No port&apos;s keys and no group changed.</source>
        <translation>Kein Schlüssel eines Ports und keine Gruppe hat sich geändert.</translation>
    </message>
    <message>
        <source>A real OpenSM runs on a simulated copy of the fabric. The fabric itself is not touched.</source>
        <translation>Ein echter OpenSM läuft auf einer simulierten Kopie der Fabric. Die Fabric selbst bleibt unberührt.</translation>
    </message>
    <message>
        <source>Parts of the outcome</source>
        <translation>Teile des Ergebnisses</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>OpenSM&apos;s log</source>
        <translation>Protokoll von OpenSM</translation>
    </message>
    <message>
        <source>Rehearse in the Lab</source>
        <translation>Im Labor erproben</translation>
    </message>
    <message>
        <source>No port&apos;s keys changed.</source>
        <translation>Kein Schlüssel eines Ports hat sich geändert.</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Not as Planned</source>
        <translation>Nicht wie geplant</translation>
    </message>
    <message>
        <source>OpenSM&apos;s Log</source>
        <translation>Protokoll von OpenSM</translation>
    </message>
    <message>
        <source>Rehearse with a &amp;Restart</source>
        <translation>Mit &amp;Neustart erproben</translation>
    </message>
    <message>
        <source>Rehearsing…</source>
        <translation>Probe läuft…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The rehearsal did not finish.</source>
        <translation>Die Probe wurde nicht abgeschlossen.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::RulesDialog</name>
    <message>
        <source>Rules for Notices</source>
        <translation>Regeln für Meldungen</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Traps</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Tell</source>
        <translation>Melden an</translation>
    </message>
    <message>
        <source>&amp;Add a Rule</source>
        <translation>Regel &amp;hinzufügen</translation>
    </message>
    <message>
        <source>A rule fires once for each new row, however often the notice repeats.</source>
        <translation>Eine Regel greift einmal je neue Zeile, gleich wie oft sich die Meldung wiederholt.</translation>
    </message>
    <message>
        <source>Any notice</source>
        <translation>Jede Meldung</translation>
    </message>
    <message>
        <source>A warning or error</source>
        <translation>Warnung oder Fehler</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>A flap or dead switch</source>
        <translation>Flattern oder Switch-Ausfall</translation>
    </message>
    <message>
        <source>any</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Desktop</translation>
    </message>
    <message>
        <source>Syslog</source>
        <translation>Syslog</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Diese Regel entfernen</translation>
    </message>
    <message>
        <source>Fabric notice</source>
        <translation>Fabric-Meldung</translation>
    </message>
</context>
<context>
    <name>heddle::ui::SettingsView</name>
    <message>
        <source>Service ID</source>
        <translation>Service-ID</translation>
    </message>
    <message>
        <source>%L1 full, %L2 limited</source>
        <translation>%L1 voll, %L2 eingeschränkt</translation>
    </message>
    <message>
        <source>%L1 absent</source>
        <translation>%L1 nicht vorhanden</translation>
    </message>
    <message>
        <source>on SL %1</source>
        <translation>auf SL %1</translation>
    </message>
    <message>
        <source>%1% when saturated</source>
        <translation>%1 % bei Volllast</translation>
    </message>
    <message>
        <source>What the files define</source>
        <translation>Was die Dateien definieren</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Multicast groups</source>
        <translation>Multicast-Gruppen</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Remove the group</source>
        <translation>Gruppe entfernen</translation>
    </message>
    <message>
        <source>vFabrics</source>
        <translation>vFabrics</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Manager</translation>
    </message>
    <message>
        <source>QoS options</source>
        <translation>QoS-Optionen</translation>
    </message>
    <message numerus="yes">
        <source>Matches %Ln port(s): %1</source>
        <translation>
            <numerusform>Passt auf %Ln Port: %1</numerusform>
            <numerusform>Passt auf %Ln Ports: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>How service levels map to lanes, and how lanes share a link.</source>
        <translation>Wie Service Level den Lanes zugeordnet sind und wie sich Lanes einen Link teilen.</translation>
    </message>
    <message>
        <source>The files define no vFabric yet.</source>
        <translation>Die Dateien definieren noch keine vFabric.</translation>
    </message>
    <message>
        <source>Service IDs</source>
        <translation>Service-IDs</translation>
    </message>
    <message>
        <source>One a line: 0x1234, or a range such as 0x1000-0x10ff.</source>
        <translation>Eine je Zeile: 0x1234 oder ein Bereich wie 0x1000-0x10ff.</translation>
    </message>
    <message>
        <source>All that no other lists</source>
        <translation>Alle, die keine andere nennt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation>SL %1</translation>
    </message>
    <message>
        <source>for IPoIB</source>
        <translation>für IPoIB</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>Hinzufügen zu</translation>
    </message>
</context>
<context>
    <name>heddle::ui::SnapshotSaver</name>
    <message>
        <source>Snapshots (*.heddle)</source>
        <translation>Snapshots (*.heddle)</translation>
    </message>
    <message>
        <source>Skip the Lanes</source>
        <translation>Lanes auslassen</translation>
    </message>
    <message>
        <source>Saves the rest at once. The lanes are then unknown in this snapshot.</source>
        <translation>Speichert den Rest sofort. Die Lanes sind in diesem Snapshot dann unbekannt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save a Snapshot</source>
        <translation>Snapshot speichern</translation>
    </message>
    <message>
        <source>Saving %1.</source>
        <translation>%1 wird gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::StateBadge</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>What the ports hold now.</source>
        <translation>Was jetzt in den Ports steht.</translation>
    </message>
    <message>
        <source>What the manager&apos;s files say.</source>
        <translation>Was die Dateien des Managers sagen.</translation>
    </message>
    <message>
        <source>The files with your edits, which have not been applied.</source>
        <translation>Die Dateien mit Ihren noch nicht angewendeten Bearbeitungen.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::StatusBar</name>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation>vor %1 s</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>vor %1 min</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>vor %1 h</translation>
    </message>
    <message>
        <source>LAB</source>
        <translation>LABOR</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>A real subnet manager on a simulated fabric. Nothing here reaches hardware.</source>
        <translation>Ein echter Subnet Manager auf einer simulierten Fabric. Nichts hiervon erreicht Hardware.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>MADs sent: %1
Timed out: %2
Dropped as nonsense: %3</source>
        <translation>Gesendete MADs: %1
Timeouts: %2
Als unsinnig verworfen: %3</translation>
    </message>
    <message>
        <source>%1: %2, priority %3</source>
        <translation>%1: %2, Priorität %3</translation>
    </message>
    <message>
        <source>Master: %1</source>
        <translation>Master: %1</translation>
    </message>
    <message>
        <source>No manager</source>
        <translation>Kein Manager</translation>
    </message>
    <message>
        <source>Stale: read from %1, %2</source>
        <translation>Veraltet. Quelle: %1, %2</translation>
    </message>
    <message>
        <source>Read from %1, %2</source>
        <translation>Quelle: %1, %2</translation>
    </message>
    <message>
        <source>Notices: %1</source>
        <translation>Meldungen: %1</translation>
    </message>
</context>
<context>
    <name>heddle::ui::TableView</name>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Words, or hosts such as gpu[001-016]</source>
        <translation>Wörter oder Hosts wie gpu[001-016]</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>%1 filtern</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>Zeilen kopieren</translation>
    </message>
    <message>
        <source>Filter by This Value</source>
        <translation>Nach diesem Wert filtern</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Choose Columns…</source>
        <translation>Spalten wählen…</translation>
    </message>
</context>
<context>
    <name>heddle::ui::TextPane</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation>Der Text der Datei</translation>
    </message>
    <message>
        <source>Findings in this file</source>
        <translation>Befunde in dieser Datei</translation>
    </message>
    <message>
        <source>Earlier lines</source>
        <translation>Frühere Zeilen</translation>
    </message>
    <message>
        <source>Later lines</source>
        <translation>Spätere Zeilen</translation>
    </message>
    <message>
        <source>does not exist yet</source>
        <translation>existiert noch nicht</translation>
    </message>
    <message>
        <source>lines %L1–%L2</source>
        <translation>Zeilen %L1–%L2</translation>
    </message>
    <message>
        <source>generated; never written</source>
        <translation>generiert; wird nie geschrieben</translation>
    </message>
</context>
<context>
    <name>heddle::ui::TimePlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::DataField</name>
    <message>
        <source>Private &amp;data</source>
        <translation>Private &amp;Daten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Form of the private data</source>
        <translation>Form der privaten Daten</translation>
    </message>
    <message>
        <source>%1 of %2 bytes.</source>
        <translation>%1 von %2 Byte.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::QueryForm</name>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>Name, GUID, LID, GID or IP address</source>
        <translation>Name, GUID, LID, GID oder IP-Adresse</translation>
    </message>
    <message>
        <source>vFabric or P_&amp;Key</source>
        <translation>vFabric oder P_&amp;Key</translation>
    </message>
    <message>
        <source>&amp;Send Query</source>
        <translation>Abfrage &amp;senden</translation>
    </message>
    <message>
        <source>From the SA</source>
        <translation>Vom SA</translation>
    </message>
    <message>
        <source>Choose one of the SA&apos;s ServiceRecords</source>
        <translation>Einen der ServiceRecords des SA wählen</translation>
    </message>
    <message>
        <source>As the SA chooses</source>
        <translation>Nach Wahl des SA</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Time&amp;out</source>
        <translation>Time&amp;out</translation>
    </message>
    <message>
        <source>Asking the SA…</source>
        <translation>SA wird gefragt…</translation>
    </message>
    <message>
        <source>The SA lists no services for this port</source>
        <translation>Der SA nennt diesem Port keine Dienste</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1: %2 auf %3</translation>
    </message>
    <message>
        <source>%1 more; heddlectl sidr records lists them all</source>
        <translation>%1 mehr; heddlectl sidr records listet alle auf</translation>
    </message>
    <message>
        <source>An IP address: the kernel finds the path, over IPoIB.</source>
        <translation>Eine IP-Adresse: Der Kernel findet den Pfad, über IPoIB.</translation>
    </message>
    <message>
        <source>A GID that is not in the topology.</source>
        <translation>Eine GID, die nicht in der Topologie ist.</translation>
    </message>
    <message>
        <source>%1 is no host, and is unlikely to answer.</source>
        <translation>%1 ist kein Host und wird kaum antworten.</translation>
    </message>
    <message>
        <source>%1, LID %2</source>
        <translation>%1, LID %2</translation>
    </message>
    <message>
        <source>That is neither a vFabric nor a P_Key such as 0x7fff.</source>
        <translation>Das ist weder eine vFabric noch ein P_Key wie 0x7fff.</translation>
    </message>
    <message>
        <source>P_Key %1; our membership is %2.</source>
        <translation>P_Key %1; unsere Mitgliedschaft: %2.</translation>
    </message>
    <message>
        <source>Two zero bytes go first, as Linux requires.</source>
        <translation>Zwei Nullbytes gehen voran, wie Linux es verlangt.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::QueryView</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>No queries yet. Name a host and a service ID, or take one from the SA, to learn which queue pair serves it.</source>
        <translation>Noch keine Abfragen. Nennen Sie einen Host und eine Service-ID, oder nehmen Sie eine vom SA, um zu erfahren, welches Queue Pair sie bedient.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::ServeForm</name>
    <message>
        <source>Q&amp;PN</source>
        <translation>Q&amp;PN</translation>
    </message>
    <message>
        <source>Such as 0x000042</source>
        <translation>Etwa 0x000042</translation>
    </message>
    <message>
        <source>Q_&amp;Key</source>
        <translation>Q_&amp;Key</translation>
    </message>
    <message>
        <source>&amp;On a request</source>
        <translation>&amp;Bei Anfrage</translation>
    </message>
    <message>
        <source>&amp;Register</source>
        <translation>&amp;Registrieren</translation>
    </message>
    <message>
        <source>Answer automatically</source>
        <translation>Automatisch antworten</translation>
    </message>
    <message>
        <source>Hold for me to decide</source>
        <translation>Zur Entscheidung halten</translation>
    </message>
    <message>
        <source>Linux serves only udp:PORT, ib:PORT and tcp:PORT.</source>
        <translation>Linux bietet nur udp:PORT, ib:PORT und tcp:PORT an.</translation>
    </message>
    <message>
        <source>A Q_Key is a number of 32 bits.</source>
        <translation>Ein Q_Key ist eine 32-Bit-Zahl.</translation>
    </message>
    <message>
        <source>A librdmacm client that has a QP accepts only 0x01234567.</source>
        <translation>Ein librdmacm-Client mit QP akzeptiert nur 0x01234567.</translation>
    </message>
    <message>
        <source>Up to %1 wait, and more are rejected.</source>
        <translation>Bis zu %1 warten, weitere werden abgewiesen.</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::ServeView</name>
    <message>
        <source>Registered</source>
        <translation>Registriert</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Deregi&amp;ster</source>
        <translation>D&amp;eregistrieren</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>A&amp;nnehmen</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>Ab&amp;weisen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Nothing is registered. A service lasts until this fabric is closed.</source>
        <translation>Nichts ist registriert. Ein Dienst besteht, bis diese Fabric geschlossen wird.</translation>
    </message>
    <message>
        <source>Queries that reach a registered service appear here.</source>
        <translation>Hier erscheinen Abfragen, die einen registrierten Dienst erreichen.</translation>
    </message>
    <message>
        <source>Registered service</source>
        <translation>Registrierter Dienst</translation>
    </message>
    <message>
        <source>SIDR request</source>
        <translation>SIDR-Anfrage</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>%1 is no longer served. %2</source>
        <translation>%1 wird nicht mehr angeboten. %2</translation>
    </message>
    <message>
        <source>%1 was not registered. %2</source>
        <translation>%1 wurde nicht registriert. %2</translation>
    </message>
</context>
<context>
    <name>heddle::ui::services::ServiceIdField</name>
    <message>
        <source>Service &amp;ID</source>
        <translation>Service-&amp;ID</translation>
    </message>
    <message>
        <source>0x01111234 or udp:4660</source>
        <translation>0x01111234 oder udp:4660</translation>
    </message>
    <message>
        <source>%1, which is %2</source>
        <translation>%1, also %2</translation>
    </message>
</context>
<context>
    <name>heddle::worker::CounterWatch</name>
    <message>
        <source>A topology file holds no counters. Open a port or a lab to read them.</source>
        <translation>Eine Topologiedatei enthält keine Zähler. Öffnen Sie einen Port oder ein Labor, um sie zu lesen.</translation>
    </message>
    <message>
        <source>Counters cannot be read until the fabric has been.</source>
        <translation>Zähler lassen sich erst lesen, wenn die Fabric gelesen ist.</translation>
    </message>
    <message>
        <source>No port has a LID, so none can be asked for its counters.</source>
        <translation>Kein Port hat eine LID, daher lässt sich keiner nach seinen Zählern fragen.</translation>
    </message>
    <message>
        <source>No counters had been read when this snapshot was saved.</source>
        <translation>Beim Speichern dieses Snapshots waren keine Zähler gelesen.</translation>
    </message>
</context>
<context>
    <name>heddle::worker::Monitor</name>
    <message>
        <source>the port was lost</source>
        <translation>der Port verloren ging</translation>
    </message>
    <message>
        <source>another program on this port receives them</source>
        <translation>ein anderes Programm an diesem Port sie empfängt</translation>
    </message>
    <message>
        <source>no subnet manager holds the subscription</source>
        <translation>kein Subnet Manager das Abonnement führt</translation>
    </message>
    <message>
        <source>this machine&apos;s port is not active</source>
        <translation>der Port dieses Rechners nicht aktiv ist</translation>
    </message>
    <message>
        <source>Notices arrive again; the gap ends here</source>
        <translation>Meldungen kommen wieder an; die Lücke endet hier</translation>
    </message>
    <message>
        <source>Gap: no notices arrive, as %1</source>
        <translation>Lücke: Es kommen keine Meldungen an, weil %1</translation>
    </message>
    <message>
        <source>Starting the lab</source>
        <translation>Labor wird gestartet</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Reading was cancelled, so this is incomplete or out of date. Refresh to read it again.</source>
        <translation>Das Lesen wurde abgebrochen, daher ist dies unvollständig oder veraltet. Aktualisieren Sie, um neu zu lesen.</translation>
    </message>
    <message>
        <source>Reading the topology</source>
        <translation>Topologie wird gelesen</translation>
    </message>
    <message>
        <source>Reading the P_Keys</source>
        <translation>P_Keys werden gelesen</translation>
    </message>
    <message>
        <source>The ports that were tried did not answer, perhaps because the M_Key is wrong. It is not sent again until you refresh.</source>
        <translation>Die versuchten Ports haben nicht geantwortet, vielleicht weil der M_Key falsch ist. Er wird erst wieder gesendet, wenn Sie aktualisieren.</translation>
    </message>
</context>
</TS>
