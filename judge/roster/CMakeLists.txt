find_library(CSV_LIBRARY csv REQUIRED)
simpan_library(roster
  LINKS simpan_model simpan_disk simpan_submission simpan_suite ${CSV_LIBRARY})
