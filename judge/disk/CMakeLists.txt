pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
simpan_library(disk LINKS simpan_model PkgConfig::xxhash)
