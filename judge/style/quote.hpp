#pragma once

#include <string>
#include <string_view>

#include "judge/model/text.hpp"

namespace simpan::style {

/// A student's text as part of a one-line message.
inline std::string quote(std::string_view text) {
  return "`" + model::visible(model::shortened(text, 120)) + "`";
}

}  // namespace simpan::style
