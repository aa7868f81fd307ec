#include <cstdint>

#include "judge/model/errors.hpp"
#include "judge/roster/gradebook.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace simpan;
  const model::Submission kim{
      .id = "7", .name = "Kim", .score = model::Points(1.5), .max_score = model::Points(2)};
  try {
    roster::Gradebook(std::string(data, data + size), "sheet.csv").fill({.submissions = {kim}});
  } catch (const model::AuthorError&) {
    // The one way in which a sheet may be refused.
  }
  return 0;
}
