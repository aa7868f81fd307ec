find_package(pugixml REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
simpan_library(reports LINKS simpan_model simpan_disk pugixml::pugixml ${CSV_LIBRARY})
