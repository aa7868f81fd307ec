#include <cstdint>
#include <stdexcept>

#include "engine/command_template.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const simpan::engine::CommandTemplate family(std::string(data, data + size));
    simpan::engine::Random random(size);
    family.simplify(family.draw(random));
    family.simplify(family.text());
  } catch (const std::invalid_argument&) {
    // The one way in which a template may be refused.
  }
  return 0;
}
