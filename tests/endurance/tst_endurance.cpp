// SPDX-License-Identifier: GPL-3.0-or-later
// The window over ssh, in rounds of faults. After each it must come to agree with infiniband-diags by itself.
#include "tests/endurance/faults.h"
#include "tests/endurance/picture.h"
#include "tests/support/window.h"
#include "worker/policyjobs.h"

#include <QTabBar>
#include <future>
#include <malloc.h>

#ifdef __SANITIZE_ADDRESS__
// Live blocks alone. g++ has the function, but not its header.
extern "C" std::size_t __sanitizer_get_current_allocated_bytes(); // NOLINT(bugprone-reserved-identifier)
extern "C" void __sanitizer_print_memory_profile(std::size_t percent,
                                                 std::size_t most); // NOLINT(bugprone-reserved-identifier)
#endif

using namespace heddle;
using namespace heddle::endurance;
using namespace std::chrono_literals;
using Phase = worker::Status::Phase;

namespace {

constexpr int patience = 3 * testing::patience;

int setting(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

struct Usage {
    qint64 heapKb = 0;
    qsizetype descriptors = 0;
    qsizetype threads = 0;
    qsizetype children = 0;

    static Usage now()
    {
        const auto entries = [](const char* folder) {
            return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
        };
        const QStringList threads = entries("/proc/self/task");
        Usage usage{.descriptors = entries("/proc/self/fd").size(), .threads = threads.size()};
        for (const QString& thread : threads) {
            if (QFile file("/proc/self/task/" + thread + "/children"); file.open(QIODevice::ReadOnly))
                usage.children += file.readAll().count(' ');
        }
#ifdef __SANITIZE_ADDRESS__
        usage.heapKb = static_cast<qint64>(__sanitizer_get_current_allocated_bytes() >> 10);
#else
        usage.heapKb = static_cast<qint64>((mallinfo2().uordblks + mallinfo2().hblkhd) >> 10);
#endif
        return usage;
    }
};

// Starts a job, and waits for what it gives its last argument. It may fail, but it must end.
template <typename T, typename Start, typename... Arguments>
Result<T> await(Start start, Arguments&&... arguments)
{
    std::optional<Result<T>> result;
    const auto job = start(std::forward<Arguments>(arguments)..., [&](const Result<T>& given) { result = given; });
    if (!QTest::qWaitFor([&] { return result.has_value(); }, patience))
        qFatal("A job of the editor does not end");
    return *result;
}

} // namespace

class Endurance : public QObject {
    Q_OBJECT

    const int m_seconds = setting("HEDDLE_ENDURE_SECONDS", 60);
    const int m_rounds = std::max(3, m_seconds / 60);
    const unsigned m_seed = setting("HEDDLE_ENDURE_SEED", 1);
    std::mt19937 m_clicks{m_seed};
    std::mt19937 m_edits{m_seed};
    QTemporaryDir m_folder;
    std::unique_ptr<lab::Lab> m_lab;
    std::unique_ptr<testing::Sshd> m_sshd;
    std::unique_ptr<testing::Window> m_window;
    std::unique_ptr<Faults> m_faults;
    std::atomic<bool> m_lost = false;
    std::vector<Guid> m_hosts;
    std::vector<Usage> m_usage;
    QElapsedTimer m_clock;
    QTimer m_browsing;
    QSet<QString> m_strays;
    int m_pages = 0;
    int m_applied = 0;

    worker::Worker& fabric() { return m_window->context().worker(); }

    // A widget that is made visible before it has a parent flashes up as a window of its own.
    bool eventFilter(QObject* object, QEvent* event) override
    {
        const auto* widget = event->type() == QEvent::Show ? qobject_cast<QWidget*>(object) : nullptr;
        if (widget && widget->isWindow() && widget != m_window.get())
            m_strays << QString("%1 '%2'").arg(widget->metaObject()->className(), widget->objectName());
        return false;
    }

    void browse()
    {
        const QStringList ids = m_window->pages().ids();
        const ui::Page* page = m_window->goTo(ids[m_clicks() % ids.size()]);
        for (QTabBar* tabs : page->findChildren<QTabBar*>()) {
            if (tabs->isVisible() && tabs->count() > 0)
                tabs->setCurrentIndex(static_cast<int>(m_clicks() % tabs->count()));
        }
        for (const ui::TableView* table : page->findChildren<ui::TableView*>()) {
            QAbstractItemView* view = table->view();
            if (const int rows = view->model()->rowCount(); rows > 0 && view->isVisible())
                view->setCurrentIndex(view->model()->index(static_cast<int>(m_clicks() % rows), 0));
        }
        ++m_pages;
    }

    // A vFabric with a broadcast group is made, gains and loses members, and is deleted.
    policy::Edit anyEdit(const policy::Configuration& configuration)
    {
        std::vector<Member> members;
        for (const Membership membership : {Membership::Full, Membership::Limited, Membership::None})
            members.push_back({m_hosts[m_edits() % m_hosts.size()], membership});
        const policy::ConfiguredVFabric* own = configuration.find(PKey(0x77));
        if (!own) {
            using namespace policy::setting;
            return policy::CreateVFabric{{{name, "endure"}, {pkey, 0x77}, {ipoib, true}},
                                         {{fabric().snapshot()->localPort, Membership::Full}, members.front()}};
        }
        if (m_edits() % 3 == 0)
            return policy::DeleteVFabric{own->id};
        return policy::SetMembership{own->id, members};
    }

    void applyAnEdit()
    {
        using namespace worker;
        const Progress quiet = [](const ApplyProgress&) {};
        const auto read = await<PolicyFiles>(loadPolicy, fabric());
        if (!read)
            return;
        if (read->unfinished) {
            (void)await<Applied>(recoverPolicy, fabric(), Recovering::Finish, Delivering(), quiet);
            return;
        }
        const SnapshotPtr snapshot = fabric().snapshot();
        const auto edited = read->dialect->edit(read->files, *snapshot, anyEdit(*read->configuration));
        if (!edited)
            return;
        const policy::Plan plan = policy::makePlan(*read->dialect, read->files, edited->files, *snapshot);
        const auto applied = await<Applied>(applyPolicy, fabric(), plan, Delivering(), quiet);
        m_applied += applied && applied->change != 0;
    }

    // Empty once the window has come to show what the tools do.
    QString disagreement()
    {
        Picture theirs;
        const auto agrees = [&] {
            const worker::Status& status = fabric().status();
            return status.phase == Phase::Ready && status.delivery != Delivery::NoManager &&
                   status.delivery != Delivery::SlotTaken && pictureOf(*fabric().snapshot()) == theirs;
        };
        // The managers may still be at work, so the tools are asked again from time to time.
        for (const QDeadlineTimer end(patience); !end.hasExpired();) {
            (void)m_lab->settle();
            theirs = pictureOf(*m_lab);
            for (const QDeadlineTimer stale(10s); !stale.hasExpired(); QTest::qWait(200)) {
                if (agrees())
                    return {};
            }
        }
        const worker::Status& status = fabric().status();
        return QString("Phase %1, delivery %2.").arg(int(status.phase)).arg(int(status.delivery)) +
               differences(pictureOf(*fabric().snapshot()), theirs);
    }

    // The least of several looks, as work in passing is no growth.
    Usage usageAtRest()
    {
        m_window->goTo("overview");
        Usage least = Usage::now();
        for (int look = 0; look < 5; ++look) {
            QTest::qWait(200);
            QThreadPool::globalInstance()->waitForDone(1000); // which ends its idle threads
            const Usage usage = Usage::now();
            least = {std::min(least.heapKb, usage.heapKb), std::min(least.descriptors, usage.descriptors),
                     std::min(least.threads, usage.threads), std::min(least.children, usage.children)};
        }
#ifdef __SANITIZE_ADDRESS__
        if (qEnvironmentVariableIsSet("HEDDLE_ENDURE_PROFILE"))
            __sanitizer_print_memory_profile(95, 60);
#endif
        return least;
    }

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", m_folder.filePath("config").toUtf8());
        qputenv("XDG_DATA_HOME", m_folder.filePath("data").toUtf8());
        // A crash of the agent would pass for one more dropped link. The lab's library is loaded before ASan's.
        const QByteArray options = "verify_asan_link_order=0:log_path=" + m_folder.filePath("report").toUtf8();
        qputenv("ASAN_OPTIONS", options);
        qputenv("UBSAN_OPTIONS", options);
        m_lab = labtest::start({.preset = "demo", .standby = true});
        m_sshd = std::make_unique<testing::Sshd>(*m_lab);
        m_sshd->addProgram("heddle-agent", "ASAN_OPTIONS='" + options + "' UBSAN_OPTIONS='" + options + "' exec '" +
                                               lab::findCompanion("heddle-agent").toUtf8() + "' \"$@\"");
        for (const lab::NodeSummary& node : m_lab->nodes().value_or(std::vector<lab::NodeSummary>())) {
            if (node.name.startsWith("gpu"))
                m_hosts.push_back(node.portGuid);
        }
        m_faults = std::make_unique<Faults>(*m_lab, *m_sshd, m_lost, m_seed);
        m_window = std::make_unique<testing::Window>(m_sshd->target());
        QVERIFY2(fabric().status().phase == Phase::Ready, fabric().status().error.subject.c_str());
        connect(&fabric(), &worker::Worker::statusChanged,
                [this] { m_lost = fabric().status().phase == Phase::Failed; });
        qApp->installEventFilter(this);
        for (const QString& page : m_window->pages().ids())
            m_window->goTo(page);
        m_browsing.setInterval(700ms);
        connect(&m_browsing, &QTimer::timeout, this, &Endurance::browse);
        const QString wrong = disagreement();
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong));
        qInfo("%d seconds in %d rounds, with seed %u", m_seconds, m_rounds, m_seed);
        m_clock.start();
    }

    void endures_data()
    {
        QTest::addColumn<int>("round");
        for (int round = 1; round <= m_rounds; ++round)
            QTest::addRow("%d", round) << round;
    }

    void endures()
    {
        QFETCH(const int, round);
        const QDeadlineTimer end(std::max<qint64>(0, 1000LL * m_seconds * round / m_rounds - m_clock.elapsed()));
        const auto harm = std::async(std::launch::async, [&] { m_faults->run(end); });
        const auto ended = [&] { return harm.wait_for(0s) == std::future_status::ready; };
        m_browsing.start();
        while (!QTest::qWaitFor(ended, 2000))
            applyAnEdit();
        m_browsing.stop();

        const qint64 calm = m_clock.elapsed();
        const QString wrong = disagreement();
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong));
        const qint64 agreed = m_clock.elapsed();
        // On a slow machine, every edit may have met a fault.
        if (m_applied == 0)
            applyAnEdit();
        const Usage& usage = m_usage.emplace_back(usageAtRest());
        qInfo("At %lld s, agreed after %lld s: %lld kB of heap, %lld descriptors, %lld threads, %lld children",
              agreed / 1000, (agreed - calm) / 1000, usage.heapKb, usage.descriptors, usage.threads, usage.children);
    }

    void showedNoOtherWindow() { QCOMPARE(m_strays.values(), QStringList()); }

    void hasNotGrown()
    {
        qInfo() << m_faults->counts();
        qInfo("%d edits applied, %d pages shown", m_applied, m_pages);
        QCOMPARE(std::ssize(m_usage), m_rounds);
        QVERIFY(m_applied > 0);
        // Caches and the list of notices fill during the first part.
        const auto early = std::span(m_usage).first(m_rounds * 2 / 3);
        const auto growth = [&](auto member) {
            return m_usage.back().*member - std::ranges::max(early, {}, member).*member;
        };
        // Jobs that were cancelled may still be ending, and a pool keeps an idle thread for half a minute.
        for (const QDeadlineTimer end(patience); !end.hasExpired(); m_usage.back() = usageAtRest()) {
            if (growth(&Usage::threads) <= 2 && growth(&Usage::descriptors) <= 4 && growth(&Usage::children) <= 1)
                break;
        }
        QCOMPARE_LE(growth(&Usage::heapKb), 8 << 10);
        QCOMPARE_LE(growth(&Usage::descriptors), 4);
        QCOMPARE_LE(growth(&Usage::threads), 2);
        QCOMPARE_LE(growth(&Usage::children), 1);
    }

    void cleanupTestCase()
    {
        m_window.reset();
        m_sshd.reset();
        m_lab.reset();
        for (const QFileInfo& report : QDir(m_folder.path()).entryInfoList({"report*"})) {
            QFile file(report.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QFAIL(file.readAll().constData());
        }
    }
};

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QTEST_FUNCTION_TIMEOUT", "540000"); // of one round; this is what ends a hang
    const QApplication application(argc, argv);
    Endurance test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_endurance.moc"
