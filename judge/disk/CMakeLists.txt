simpan_library(disk LINKS simpan_model)
