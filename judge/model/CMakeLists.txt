pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
simpan_library(model LINKS PkgConfig::utf8proc nlohmann_json::nlohmann_json)
