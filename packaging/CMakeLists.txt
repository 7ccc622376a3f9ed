# SPDX-License-Identifier: GPL-3.0-or-later
# Everything that is installed. Each component is one Debian package.

# Installs man/NAME.SECTION.in. With FROM_HELP, the program's own help supplies its commands and options.
function(heddle_manual name section component)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${name}.${section})
    if(ARGN STREQUAL "FROM_HELP")
        configure_file(man/${name}.${section}.in ${page}.in @ONLY)
        set(script ${CMAKE_CURRENT_SOURCE_DIR}/man/fill.sh)
        add_custom_command(OUTPUT ${page} COMMAND ${script} $<TARGET_FILE:${name}> ${page}.in ${page}
                           DEPENDS ${name} ${script} ${page}.in VERBATIM)
        add_custom_target(${name}_manual ALL DEPENDS ${page})
        add_dependencies(installable ${name}_manual)
    else()
        configure_file(man/${name}.${section}.in ${page} @ONLY)
    endif()
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT ${component})
endfunction()

install(TARGETS heddle-agent COMPONENT heddle-agent)
heddle_manual(heddle-agent 1 heddle-agent)
# Not where udev reads it: who may open a port is for the site to decide.
install(FILES udev/90-heddle.rules DESTINATION ${CMAKE_INSTALL_DATADIR}/heddle COMPONENT heddle-agent)
if(HEDDLE_AGENT_ONLY)
    return()
endif()

add_custom_target(installable)
foreach(name heddlectl heddle)
    install(TARGETS ${name} COMPONENT ${name})
    heddle_manual(${name} 1 ${name} FROM_HELP)
    install(FILES completion/heddle.bash RENAME ${name} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
            COMPONENT ${name})
endforeach()

install(FILES systemd/heddle-notices.service DESTINATION lib/systemd/system COMPONENT heddlectl)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/heddlectl/manual COMPONENT heddlectl)

install(FILES desktop/heddle.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT heddle)
install(FILES desktop/heddle.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT heddle)
install(FILES desktop/org.heddle.heddle.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT heddle)

install(TARGETS heddle-lab heddle-labport DESTINATION ${privateFolder} COMPONENT heddle-lab)
heddle_manual(heddle-lab 7 heddle-lab)
