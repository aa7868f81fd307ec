#pragma once

#include <string>
#include <string_view>

namespace simpan::roster {

/// Sixteen hexadecimal digits, the same on every machine.
std::string digest_of(std::string_view bytes);

}  // namespace simpan::roster
