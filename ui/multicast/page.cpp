// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/grouptables.h"
#include "present/words.h"
#include "ui/multicast/groupview.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/theme.h"
#include "worker/multicastjobs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QElapsedTimer>
#include <QSplitter>

namespace heddle::ui {
namespace {

using namespace std::chrono_literals;
using analysis::CheckedGroup;
using analysis::MulticastPtr;

class MulticastPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(MulticastPage)

public:
    explicit MulticastPage(Context& context)
        : Page(context), m_banner(new Banner), m_groups(new TableView(context, "groups", tr("Groups"))),
          m_usage(theme::quietLabel()), m_fold(new QCheckBox(tr("Fold solicited-node groups"))),
          m_source(new QComboBox), m_group(new GroupView(context))
    {
        m_usage->setObjectName("mlidUsage");
        m_usage->setWordWrap(false);
        m_fold->setObjectName("foldGroups");
        m_fold->setChecked(true);
        m_fold->setToolTip(tr("IPv6 makes one such group for each address. One with a fault keeps its own row."));
        m_source->setObjectName("tableSource");
        m_source->setAccessibleName(tr("Source of the tables"));
        m_source->addItems({tr("Tables from the SA"), tr("Tables from the switches")});
        m_groups->setSelectsSubjects(false);
        m_groups->addToBar(m_usage);
        m_groups->addToBar(m_fold);
        m_group->setCornerWidget(m_source);

        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(m_groups);
        splitter->addWidget(m_group);
        splitter->setSizes({245, 400});
        splitter->setStretchFactor(1, 1);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_banner);
        layout->addWidget(splitter, 1);

        setFocusProxy(m_groups);

        m_poll.setSingleShot(true);
        connect(&m_poll, &QTimer::timeout, this, [this] { readChosen(); });
        connect(m_fold, &QCheckBox::toggled, this, [this] { showGroups(); });
        connect(m_source, &QComboBox::currentIndexChanged, this, [this] { read(); });
        connect(m_groups, &TableView::currentChanged, this, [this] { choose(); });
        connect(m_groups, &TableView::arranged, this, [this] { adoptRows(); });
        connect(m_groups, &TableView::activated, this, [this] {
            if (const present::GroupRow* row = currentRow(); row && row->size() > 1)
                m_fold->setChecked(false);
        });
        Questions::of(context).answerWith(Question::Join, this, [this](PortRef port) {
            m_joiner = port;
            m_group->askJoin(port);
            m_groups->setFocus();
            revealWanted();
        });
        showMessage(tr("Reading the groups…"));
    }

    void refresh() override
    {
        const Snapshot& now = *snapshot();
        if (!now.keysRead && now.source != Snapshot::Source::File)
            return;
        const bool same = m_asked && now.topology == m_asked->topology && now.groups == m_asked->groups &&
                          now.keys == m_asked->keys && now.vfabrics == m_asked->vfabrics && now.time == m_asked->time;
        if (!same && !m_job.isRunning())
            read();
    }

    bool reveal(const Subject& subject) override
    {
        const auto* mgid = std::get_if<Gid>(&subject);
        if (!mgid)
            return m_group->reveal(subject);
        m_wanted = *mgid;
        return revealWanted();
    }

protected:
    void showEvent(QShowEvent*) override { m_poll.start(0); }

private:
    // The rows of one table, which may be on view only later.
    struct Listing {
        MulticastPtr multicast;
        std::vector<present::GroupRow> rows;
    };

    const present::GroupRow* currentRow() const
    {
        const auto row = m_groups->currentRow();
        if (!row)
            return nullptr;
        const auto found = std::ranges::find(m_listing.rows, m_groups->table().key(*row),
                                             [](const present::GroupRow& each) { return present::keyOf(each); });
        return found == m_listing.rows.end() ? nullptr : &*found;
    }

    const CheckedGroup* currentGroup() const
    {
        const present::GroupRow* row = currentRow();
        return row && row->size() == 1 ? row->front() : nullptr;
    }

    void read(Lid only = {})
    {
        if (!only)
            m_asked = snapshot();
        m_clock.start();
        const worker::MulticastRequest request{static_cast<Mfts::Source>(m_source->currentIndex()), m_latest, only};
        m_job = worker::readMulticast(context().worker(), request,
                                      [this](const Result<MulticastPtr>& result) { adopt(result); });
    }

    // Joins raise no trap, so the group on view is read again and again.
    void readChosen()
    {
        if (!isVisible() || m_job.isRunning() || !m_listing.multicast)
            return;
        const CheckedGroup* group = currentGroup();
        read(group ? group->group.mlid : Lid());
    }

    void adopt(const Result<MulticastPtr>& result)
    {
        // The fabric gets twenty times as long a rest as the reading took.
        m_poll.start(std::clamp<std::chrono::milliseconds>(20ms * m_clock.elapsed(), 2s, 60s));
        m_banner->clear();
        if (!result && !m_latest)
            showMessage(present::sentence(result.error()));
        else if (!result)
            m_banner->setMessage(Severity::Warning,
                                 tr("These trees are out of date. %1").arg(present::sentence(result.error())));
        if (!result)
            return;

        const analysis::Multicast& multicast = **result;
        const auto unread = std::ranges::find(multicast.findings, QString("multicast-unread"), &Finding::kind);
        if (unread != multicast.findings.end())
            m_banner->setMessage(Severity::Warning, unread->message);
        else if (!multicast.snapshot->groupsRead)
            m_banner->setMessage(Severity::Warning,
                                 tr("The SA has not listed the groups. These come from the switches' tables."));
        if (std::exchange(m_latest, *result) != *result) {
            context().setFindings("multicast", multicast.findings);
            m_usage->setText(present::mlidUsage(multicast));
            m_usage->setToolTip(
                multicast.smallestTable
                    ? theme::plainTip(tr("No switch has a smaller table than %1.").arg(multicast.smallestTable->name))
                    : QString());
            m_source->setToolTip(present::sourceText(multicast));
            showGroups();
        }
        if (isVisible())
            refresh();
    }

    void showMessage(const QString& message)
    {
        m_groups->setEmptyMessage(message);
        m_group->showGroup({}, nullptr, message);
    }

    void showGroups()
    {
        if (!m_latest)
            return;
        const auto list = [multicast = m_latest, fold = m_fold->isChecked()] {
            const Listing listing{multicast, present::groupRows(*multicast, fold)};
            return std::pair(listing, present::groupTable(multicast, listing.rows));
        };
        m_grouping.run(list, [this](std::pair<Listing, present::Table> made) {
            m_listing = std::move(made.first);
            m_groups->setEmptyMessage(tr("The fabric has no multicast group."));
            m_groups->setTable(std::move(made.second));
        });
    }

    void adoptRows()
    {
        if (!revealWanted() && !m_groups->currentRow())
            m_groups->selectFirstRow();
        if (const CheckedGroup* group = currentGroup(); group && context().selection() == Subject(group->group.mgid))
            describe(*group);
        showCurrent();
    }

    // Of the broadcast groups in the port's vFabrics, one that refuses it, or else the first.
    Gid broadcastGroupFor(PortRef asked)
    {
        const Snapshot& now = *m_listing.multicast->snapshot;
        const PortView port = endPort(*now.topology, asked);
        if (!port)
            return {};
        Gid first;
        for (const CheckedGroup& each : m_listing.multicast->groups) {
            const analysis::JoinCheck check = analysis::checkJoin(now, each.group, port);
            if (check.lacksKey || analysis::meaningOf(each.group.mgid).kind != analysis::MgidMeaning::Kind::Broadcast)
                continue;
            if (check.refused())
                return each.group.mgid;
            first = first ? first : each.group.mgid;
        }
        if (!first)
            context().say(Severity::Warning,
                          tr("No IPoIB broadcast group is known in any vFabric of %1, and a host cannot make one. The "
                             "manager does, for a vFabric that has IPoIB turned on.")
                              .arg(present::printable(port.name())));
        return first;
    }

    // A link to a group that turns a host away leads on to the reason.
    void showRefusal(const CheckedGroup& group)
    {
        for (const analysis::JoinCheck& check : analysis::refusedPorts(*m_listing.multicast->snapshot, group.group)) {
            if (!check.port.node->isSwitch())
                return m_group->askJoin(check.port.ref());
        }
    }

    bool revealWanted()
    {
        if (!m_listing.multicast || m_grouping.isBusy())
            return false;
        const PortRef joiner = std::exchange(m_joiner, {});
        const Gid mgid = std::exchange(m_wanted, {});
        if (joiner) {
            const Gid broadcast = broadcastGroupFor(joiner);
            return broadcast && m_groups->reveal(broadcast);
        }
        if (!mgid)
            return false;
        if (m_groups->reveal(mgid)) {
            if (const CheckedGroup* group = m_listing.multicast->find(mgid))
                showRefusal(*group);
            return true;
        }
        if (!m_fold->isChecked() || !m_listing.multicast->find(mgid))
            return false;
        m_wanted = mgid;
        m_fold->setChecked(false);
        return true;
    }

    void choose()
    {
        showCurrent();
        if (const CheckedGroup* group = currentGroup()) {
            describe(*group);
            m_poll.start(300ms); // later than the next press of an arrow key
        }
    }

    void describe(const CheckedGroup& group)
    {
        context().select(group.group.mgid, [multicast = m_listing.multicast, &group](const Snapshot&) {
            return present::detailsOf(*multicast, group);
        });
    }

    void showCurrent()
    {
        const QString message = currentRow()
                                    ? tr("These groups have one row between them. Double-click it to list each one.")
                                    : tr("Choose a group to see its tree.");
        const std::pair shown(currentGroup(), message);
        if (std::exchange(m_shown, shown) != shown || !shown.first)
            m_group->showGroup(m_listing.multicast, shown.first, message);
    }

    Banner* m_banner;
    TableView* m_groups;
    QLabel* m_usage;
    QCheckBox* m_fold;
    QComboBox* m_source;
    GroupView* m_group;
    MulticastPtr m_latest; // which the listing follows
    Listing m_listing;
    Background m_grouping;
    PortRef m_joiner; // whose broadcast group to choose once there are rows
    std::pair<const CheckedGroup*, QString> m_shown;
    SnapshotPtr m_asked; // at the last reading of everything
    Gid m_wanted;        // to choose once it has a row
    QTimer m_poll;
    QElapsedTimer m_clock;
    worker::Job m_job;
};

} // namespace

PageInfo multicastPage()
{
    return {MulticastPage::tr("Multicast"),
            "M10 3h4v4h-4zM3 17h4v4H3zM10 17h4v4h-4zM17 17h4v4h-4zM12 7v10M5 17v-5h14v5",
            [](Context& context) { return new MulticastPage(context); }};
}

} // namespace heddle::ui
