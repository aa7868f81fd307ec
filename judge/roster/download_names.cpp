#include "judge/roster/download_names.hpp"

#include <algorithm>

#include "judge/roster/digits.hpp"

namespace simpan::roster {
namespace {

/// Removes the text up to the next underscore, and the underscore, from `rest`.
std::string_view take_field(std::string_view& rest) {
  const std::string_view field = rest.substr(0, rest.find('_'));
  rest.remove_prefix(std::min(field.size() + 1, rest.size()));
  return field;
}

}  // namespace

std::optional<DownloadName> moodle_name(std::string_view entry) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t end = entry.find(marker);
  if (end == npos) return std::nullopt;
  const std::string_view owner = entry.substr(0, end);
  const std::size_t cut = owner.rfind('_');
  if (cut == npos || !is_number(owner.substr(cut + 1))) return std::nullopt;
  std::string_view rest = entry.substr(end + marker.size());
  const std::string_view plug_in = take_field(rest);
  return DownloadName{.student = std::string(owner.substr(0, cut)),
                      .id = std::string(owner.substr(cut + 1)),
                      .file = std::string(rest),
                      .typed = plug_in != "file"};
}

std::optional<DownloadName> canvas_name(std::string_view entry) {
  for (std::size_t end = entry.find('_'); end != npos; end = entry.find('_', end + 1)) {
    std::string_view rest = entry.substr(end + 1);
    const std::string_view id = take_field(rest);
    if (!is_number(id)) continue;
    const bool typed = rest == "text.html" || rest == "link.html";
    if (!typed && (!is_number(take_field(rest)) || rest.empty())) continue;
    std::string_view student = entry.substr(0, end);
    if (student.ends_with("_LATE") || student.ends_with("_late")) student.remove_suffix(5);
    return DownloadName{std::string(student), std::string(id), std::string(rest), typed};
  }
  return std::nullopt;
}

std::string without_resubmission_number(const std::string& file) {
  const std::size_t dot = file.rfind('.');
  const std::size_t dash = file.rfind('-', dot);
  if (dot == npos || dash == npos || dash == 0) return file;
  const std::string number = file.substr(dash + 1, dot - dash - 1);
  return is_number(number) && number.size() <= 2 ? file.substr(0, dash) + file.substr(dot) : file;
}

}  // namespace simpan::roster
