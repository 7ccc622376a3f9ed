# SPDX-License-Identifier: GPL-3.0-or-later
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(umad REQUIRED IMPORTED_TARGET GLOBAL libibumad)
pkg_check_modules(rdmacm REQUIRED IMPORTED_TARGET GLOBAL librdmacm libibverbs)

# RHEL 9 has no package of it outside EPEL, and a copy of the one header is enough.
find_path(TL_EXPECTED_INCLUDE_DIR tl/expected.hpp)
if(NOT TL_EXPECTED_INCLUDE_DIR)
    message(FATAL_ERROR "tl/expected.hpp is missing. Install libexpected-dev (Debian, Ubuntu) or expected-devel (EPEL), "
                        "or copy the header to FOLDER/tl and add -DTL_EXPECTED_INCLUDE_DIR=FOLDER.")
endif()
add_library(tl::expected INTERFACE IMPORTED)
target_include_directories(tl::expected INTERFACE ${TL_EXPECTED_INCLUDE_DIR})

if(HEDDLE_AGENT_ONLY)
    return()
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets Svg Charts PrintSupport Test)
find_package(pugixml REQUIRED)
find_package(CLI11 REQUIRED)
if(BUILD_TESTING)
    find_package(rapidcheck REQUIRED)
endif()
