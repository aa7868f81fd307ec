simpan_library(pack LINKS simpan_model simpan_disk simpan_suite simpan_submission)
simpan_data(gradescope gradescope)
