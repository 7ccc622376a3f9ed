add_executable(slowlink slowlink.cpp)
target_link_libraries(slowlink PRIVATE Threads::Threads)

add_library(heddle_testsshd STATIC sshd.cpp)
add_library(heddle::testsshd ALIAS heddle_testsshd)
target_link_libraries(heddle_testsshd PUBLIC heddle::labtest heddle::worker)
heddle_use_qt(heddle_testsshd Core)
add_dependencies(heddle_testsshd slowlink heddle-agent)

heddle_test(sshfiles lab LINK heddle::testsshd heddle::testsupport NEEDS heddlectl)
heddle_test(sshwindow lab QT Widgets LINK heddle::testsshd heddle::testeditor NEEDS heddlectl)
