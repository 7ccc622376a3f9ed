heddle_library(language QT Core)

# Each translations/heddle_NAME.ts becomes the resource :/translations/NAME.qm.
find_program(HEDDLE_LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/heddle_*.ts)
set(entries)
foreach(catalogue ${catalogues})
    string(REGEX REPLACE ".*/heddle_(.*)\\.ts$" "\\1.qm" compiled ${catalogue})
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
                       COMMAND ${HEDDLE_LRELEASE} -silent -nounfinished -removeidentical ${catalogue} -qm ${compiled})
    string(APPEND entries "<file>${compiled}</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">${entries}</qresource></RCC>\n")
# Uncompressed, a catalogue is used where it lies.
qt_add_resources(resources ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc OPTIONS -no-compress)
target_sources(heddle_language PRIVATE ${resources})
set_target_properties(heddle_language PROPERTIES AUTOMOC OFF)
