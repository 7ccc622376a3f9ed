# SPDX-License-Identifier: GPL-3.0-or-later
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports both falsely from inside libstdc++.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
add_compile_definitions(HEDDLE_VERSION="${PROJECT_VERSION}")
# With the compiler's own macros, moc 6.4 reads <concepts> and fails on it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
include_directories(${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR})

# Two precompiled headers serve every target that uses Qt.
set(coreHeaders <algorithm> <array> <chrono> <coroutine> <functional> <map> <memory> <optional> <ranges> <set> <span>
    <unordered_map> <unordered_set> <variant> <vector> <tl/expected.hpp> <QCoreApplication> <QDateTime> <QDebug> <QDir>
    <QFile> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QObject> <QPointer> <QProcess>
    <QRegularExpression> <QSet> <QThread> <QTimer> <QVariant>)
set(widgetHeaders ${coreHeaders} <QAbstractTableModel> <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox>
    <QDialog> <QFormLayout> <QHeaderView> <QLabel> <QLineEdit> <QMainWindow> <QMenu> <QMouseEvent> <QPainter>
    <QPlainTextEdit> <QPushButton> <QSplitter> <QStackedWidget> <QStyledItemDelegate> <QTableView> <QToolButton>
    <QTreeWidget>)
if(NOT HEDDLE_AGENT_ONLY)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    foreach(kind core widget)
        add_library(heddle_${kind}_pch OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
        target_precompile_headers(heddle_${kind}_pch PRIVATE ${${kind}Headers})
    endforeach()
    target_link_libraries(heddle_core_pch PRIVATE Qt6::Core)
    target_link_libraries(heddle_widget_pch PRIVATE Qt6::Widgets)
endif()

# Adds each folder below the given ones that has a CMakeLists.txt.
function(heddle_add_folders)
    foreach(parent ${ARGN})
        file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${parent}/CMakeLists.txt)
        foreach(list ${lists})
            cmake_path(GET list PARENT_PATH folder)
            add_subdirectory(${folder})
        endforeach()
    endforeach()
endfunction()

# The sources of the current folder and of the subfolders named.
function(heddle_sources result)
    set(found)
    foreach(folder "" ${ARGN})
        cmake_path(APPEND CMAKE_CURRENT_SOURCE_DIR "${folder}" "*" OUTPUT_VARIABLE pattern)
        file(GLOB files CONFIGURE_DEPENDS ${pattern}.cpp ${pattern}.h)
        list(APPEND found ${files})
    endforeach()
    # moc runs again when a folder's CMake files change, but would overlook a header that is merely new.
    file(CONFIGURE OUTPUT sources.cmake CONTENT "# ${found}\n")
    include(${CMAKE_CURRENT_BINARY_DIR}/sources.cmake)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

function(heddle_use_qt target kind)
    if(kind STREQUAL "Core")
        target_link_libraries(${target} PUBLIC Qt6::Core)
        target_precompile_headers(${target} REUSE_FROM heddle_core_pch)
    elseif(kind STREQUAL "Widgets")
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        target_precompile_headers(${target} REUSE_FROM heddle_widget_pch)
        # Widget code spends its time inside Qt, and -O2 would only slow the build.
        target_compile_options(${target} BEFORE PRIVATE $<$<CONFIG:Release>:-O1>)
    else()
        return()
    endif()
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()

# heddle_library(NAME [QT Core|Widgets] [FOLDERS sub…] [PUBLIC lib…] [PRIVATE lib…]) makes heddle::NAME of a folder.
function(heddle_library name)
    cmake_parse_arguments(arg "" QT "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
    heddle_sources(sources ${arg_FOLDERS})
    add_library(heddle_${name} STATIC ${sources})
    add_library(heddle::${name} ALIAS heddle_${name})
    target_link_libraries(heddle_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(heddle_${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
    heddle_use_qt(heddle_${name} "${arg_QT}")
endfunction()

# heddle_program(NAME [QT Core|Widgets] [FOLDERS sub…] [LINK lib…])
function(heddle_program name)
    cmake_parse_arguments(arg "" QT "FOLDERS;LINK" ${ARGN})
    heddle_sources(sources ${arg_FOLDERS})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${arg_LINK})
    heddle_use_qt(${name} "${arg_QT}")
endfunction()

add_custom_target(unit_tests)

# heddle_test(NAME unit|lab|kernel [QT Widgets] [SOURCES file…] [LINK lib…] [NEEDS target…]) builds tst_NAME.cpp.
# A unit test starts no manager, so it also runs under the sanitizers.
function(heddle_test name label)
    cmake_parse_arguments(arg "" QT "SOURCES;LINK;NEEDS" ${ARGN})
    if(NOT arg_QT)
        set(arg_QT Core)
    endif()
    add_executable(tst_${name} tst_${name}.cpp ${arg_SOURCES})
    target_link_libraries(tst_${name} PRIVATE Qt6::Test ${arg_LINK})
    # Test code needs no speed. -O0 would not fit the precompiled headers.
    target_compile_options(tst_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    heddle_use_qt(tst_${name} ${arg_QT})
    if(arg_NEEDS)
        add_dependencies(tst_${name} ${arg_NEEDS})
    endif()
    if(label STREQUAL "unit")
        add_dependencies(unit_tests tst_${name})
    endif()
    # Tests run from the top of the source tree, with a home of their own.
    add_test(NAME ${name} COMMAND tst_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set(home ${CMAKE_CURRENT_BINARY_DIR}/home-${name})
    set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 600 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=;XDG_CONFIG_HOME=${home}/config;XDG_DATA_HOME=${home}/data")
endfunction()
