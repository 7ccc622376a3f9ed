# The pages in the order of the sidebar. ui/NAME/page.cpp defines NAMEPage().
set(pages)
set(libraries)
file(GLOB found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*/page.cpp)
foreach(name overview vfabrics multicast lanes notices services topology counters compare)
    if(${PROJECT_SOURCE_DIR}/ui/${name}/page.cpp IN_LIST found)
        string(APPEND pages " X(${name})")
        list(APPEND libraries heddle::ui_${name})
    endif()
endforeach()
file(CONFIGURE OUTPUT pagelist.h CONTENT "#define HEDDLE_PAGES(X)${pages}\n")

heddle_library(shell QT Widgets PUBLIC heddle::widgets PRIVATE ${libraries})
target_include_directories(heddle_shell PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
