pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)

simpan_library(play LINKS simpan_engines)
target_link_libraries(simpan_play PRIVATE PkgConfig::ncursesw)
