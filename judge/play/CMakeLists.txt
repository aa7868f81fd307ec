simpan_library(play LINKS simpan_engines)
