#include "engine/simpler.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "engine/words.hpp"

namespace simpan::engine {

std::vector<std::int64_t> numbers_toward(std::int64_t value, std::int64_t simplest) {
  std::vector<std::int64_t> numbers;
  for (std::int64_t next = simplest; next != value; next = std::midpoint(value, next)) {
    numbers.push_back(next);
  }
  return numbers;
}

std::string with_word(std::string_view command, std::size_t index, std::string_view word) {
  const std::string_view old = Words(command)[index];
  if (old.empty()) return std::string(command);
  return std::string(command).replace(old.data() - command.data(), old.size(), word);
}

Lines with_smaller_number(std::string_view command, std::size_t index, int low) {
  Lines lines;
  if (const auto value =
          parse_number(Words(command)[index], low, std::numeric_limits<int>::max())) {
    for (const std::int64_t number : numbers_toward(*value, low)) {
      lines.push_back(with_word(command, index, std::to_string(number)));
    }
  }
  return lines;
}

Lines shorter_lines(std::string_view line) {
  if (trim(line) != line) return {std::string(trim(line))};
  Lines lines;
  const std::size_t space = line.rfind(' ');
  if (space != std::string_view::npos) lines.emplace_back(trim(line.substr(0, space)));
  const auto starts_character = [](unsigned char c) { return (c & 0xC0) != 0x80; };
  const auto last = std::find_if(line.rbegin(), line.rend(), starts_character);
  if (line.rend() - last > 1) {
    const std::string_view shorter = trim(line.substr(0, line.rend() - last - 1));
    if (lines.empty() || lines.back() != shorter) lines.emplace_back(shorter);
  }
  return lines;
}

}  // namespace simpan::engine
