heddle_test(endurance endurance QT Widgets SOURCES faults.cpp picture.cpp LINK heddle::testsshd heddle::testwindow)
# It runs under the sanitizers alone.
if(CMAKE_BUILD_TYPE STREQUAL "Debug" AND CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=address")
    add_dependencies(unit_tests tst_endurance)
else()
    set_target_properties(tst_endurance PROPERTIES EXCLUDE_FROM_ALL ON)
    set_tests_properties(endurance PROPERTIES DISABLED ON)
endif()
