pkg_check_modules(roster_xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
find_library(CSV_LIBRARY csv REQUIRED)
simpan_library(roster
  LINKS simpan_model simpan_disk simpan_submission simpan_suite PkgConfig::roster_xxhash ${CSV_LIBRARY})
