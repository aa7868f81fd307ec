pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
simpan_library(submission
  LINKS simpan_model simpan_disk simpan_sandbox PkgConfig::libarchive)
