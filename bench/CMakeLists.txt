find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(sources)
  add_executable(hot_paths ${sources})
  simpan_warnings(hot_paths)
  target_compile_definitions(hot_paths PRIVATE SIMPAN_PREFIX="${PROJECT_BINARY_DIR}")
  target_link_libraries(hot_paths PRIVATE simpan_cli benchmark::benchmark_main)
endif()
