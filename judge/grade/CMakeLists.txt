simpan_library(grade
  LINKS simpan_suite simpan_submission simpan_check simpan_search $<TARGET_NAME_IF_EXISTS:simpan_style>
  TEST_LINKS simpan_engines)
