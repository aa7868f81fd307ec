#include <cstdint>

#include "judge/model/errors.hpp"
#include "judge/suite/load.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    simpan::suite::load_suite_text(std::string(data, data + size), "suite.yaml",
                                   SIMPAN_PREFIX "/share/simpan");
  } catch (const simpan::model::AuthorError&) {
    // The one way in which a suite may be refused.
  }
  return 0;
}
