# simpan_engine is the interface; simpan_engines is the catalog with every exercise in it.
simpan_library(engine TEST_LINKS simpan_engines)
get_target_property(sources simpan_engine SOURCES)
list(FILTER sources EXCLUDE REGEX "/catalog\\.cpp$")
set_target_properties(simpan_engine PROPERTIES SOURCES "${sources}")

simpan_add_subfolders(${CMAKE_CURRENT_SOURCE_DIR})
list(TRANSFORM subfolders PREPEND simpan_ OUTPUT_VARIABLE exercises)

add_library(simpan_engines STATIC catalog.cpp)
simpan_warnings(simpan_engines)
simpan_table(simpan_engines exercises.inc SIMPAN_EXERCISE ${subfolders})
target_link_libraries(simpan_engines PUBLIC simpan_engine ${exercises})

if(PROJECT_IS_TOP_LEVEL)
  add_executable(generated_cases EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/scripts/generated_cases.cpp)
  simpan_warnings(generated_cases)
  target_link_libraries(generated_cases PRIVATE simpan_engines)
endif()

foreach(name engine engines ${subfolders})
  set_target_properties(simpan_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS simpan_${name} EXPORT SimpanTargets ARCHIVE DESTINATION lib/simpan)
endforeach()
add_library(Simpan::engines ALIAS simpan_engines)
