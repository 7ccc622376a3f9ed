heddle_program(heddle-lab QT Core FOLDERS ib opa LINK heddle::lab heddle::language heddle::fabric heddle::engine ${CMAKE_DL_LIBS})
add_dependencies(heddle-lab heddle-labport)
