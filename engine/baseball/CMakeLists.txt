simpan_library(baseball LINKS simpan_engine)
