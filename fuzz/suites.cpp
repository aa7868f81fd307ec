#include <cstdint>
#include <regex>

#include "judge/model/errors.hpp"
#include "judge/suite/load.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  // Keeps an include from walking the machine's own folders.
  static const std::regex way_out(R"(\W/|\.\.|\\)");
  if (text.find("include") != std::string::npos && std::regex_search(text, way_out)) return 0;
  try {
    simpan::suite::load_suite_text(text, "suite.yaml", SIMPAN_PREFIX "/share/simpan");
  } catch (const simpan::model::AuthorError&) {
    // The one way in which a suite may be refused.
  }
  return 0;
}
