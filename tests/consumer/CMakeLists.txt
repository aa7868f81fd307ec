# A project of its own that uses the engines: installed, or from the git URL in SIMPAN_GIT.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(SIMPAN_GIT)
  include(FetchContent)
  FetchContent_Declare(Simpan GIT_REPOSITORY ${SIMPAN_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(Simpan)
else()
  find_package(Simpan 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Simpan::engines)
