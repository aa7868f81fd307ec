#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace simpan::submission {

/// Whether iconv knows an encoding of this name, such as `CP949`.
bool is_known_encoding(const std::string& encoding);

/// Nothing if `bytes` is not text in that encoding.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding);

}  // namespace simpan::submission
