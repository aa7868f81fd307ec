#pragma once

#include <string_view>

namespace simpan::roster {

inline constexpr auto npos = std::string_view::npos;

inline bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == npos;
}

}  // namespace simpan::roster
