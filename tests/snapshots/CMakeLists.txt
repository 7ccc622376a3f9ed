heddle_test(snapshotfile unit LINK heddle::worker heddle::testsupport rapidcheck)
heddle_test(snapshots lab QT Widgets LINK heddle::testwindow NEEDS heddlectl)

add_executable(bench_snapshots EXCLUDE_FROM_ALL bench_snapshots.cpp)
target_link_libraries(bench_snapshots PRIVATE heddle::store)
heddle_use_qt(bench_snapshots Core)
