# run.sh builds these with Clang. In other trees they serve only clang-tidy.
add_library(fuzz_harness STATIC EXCLUDE_FROM_ALL harness.cpp policy.cpp views.cpp)
heddle_use_qt(fuzz_harness Core)
target_link_libraries(fuzz_harness PUBLIC heddle::fabric)

function(heddle_fuzzer name)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_harness ${ARGN} -fsanitize=fuzzer)
    heddle_use_qt(fuzz_${name} Core)
    set_target_properties(fuzz_${name} fuzz_harness PROPERTIES AUTOMOC OFF)
endfunction()

heddle_fuzzer(opensm heddle::policy)
heddle_fuzzer(opafm heddle::policy)
heddle_fuzzer(snapshot heddle::store heddle::present)
heddle_fuzzer(mads heddle::protocol heddle::present heddle::lab)
heddle_fuzzer(text heddle::worker)
heddle_fuzzer(stored heddle::worker)
