#pragma once

#include <optional>
#include <string>
#include <string_view>

// Reading what people type into a cell.
namespace simpan::roster {

/// With a decimal point or a decimal comma.
std::optional<double> number_in(std::string_view cell);

/// `text` in NFC without ASCII case, spaces, commas and underscores, for comparing names.
std::string folded(std::string_view text);

}  // namespace simpan::roster
