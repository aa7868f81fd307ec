pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
simpan_library(check LINKS simpan_model PkgConfig::re2 PkgConfig::utf8proc)
