#include "judge/check/excerpt.hpp"

#include "judge/check/position.hpp"
#include "judge/model/text.hpp"

namespace simpan::check {
namespace {

using std::size_t;
using std::string_view;

// Enough on either side of a difference to hold a whole 20 x 20 board.
constexpr size_t context_lines = 20;
constexpr size_t context_bytes = 480;
constexpr size_t line_reach = 100;
constexpr size_t opening_lines = 120;
constexpr size_t opening_bytes = 1200;
constexpr size_t message_end_bytes = 900;

/// The last `max_bytes` of valid text, never cut inside a character.
std::string ending(string_view text, size_t max_bytes) {
  if (text.size() <= max_bytes) return std::string(text);
  text.remove_prefix(text.size() - max_bytes);
  while (!text.empty() && continues_character(text.front())) text.remove_prefix(1);
  return "…" + std::string(text);
}

// These two convert a character more than they keep, so that the one cut in two is dropped.
std::string valid_start(string_view bytes, size_t max_bytes) {
  return model::shortened(model::valid_utf8(bytes.substr(0, max_bytes + 4)), max_bytes);
}

std::string valid_end(string_view bytes, size_t max_bytes) {
  bytes.remove_prefix(bytes.size() - std::min(bytes.size(), max_bytes + 4));
  return ending(model::valid_utf8(bytes), max_bytes);
}

size_t count_lines(string_view text) {
  return text.empty() ? 0 : line_number(text, text.size() - 1);
}

/// Adds lines from the offset `at` on, and counts those left over.
void add_lines(model::Excerpt& excerpt, string_view text, size_t at, size_t lines, size_t bytes) {
  const size_t full = excerpt.text.size() + bytes;
  for (; at < text.size() && lines > 0 && excerpt.text.size() < full; --lines) {
    excerpt.text.append(valid_start(rest_of_line(text, at), 2 * line_reach)).push_back('\n');
    at = next_line(text, at);
  }
  excerpt.lines_after = count_lines(text.substr(at));
}

}  // namespace

std::string line_around(string_view text, size_t at, size_t reach) {
  const size_t start = line_start(text, at);
  return valid_end(text.substr(start, at - start), reach) +
         valid_start(rest_of_line(text, at), reach);
}

size_t context_before(string_view text, size_t at) {
  size_t lines = 0;
  size_t bytes = 0;
  for (at = line_start(text, at); at > 0 && lines < context_lines && bytes < context_bytes;) {
    at = line_start(text, at - 1);
    bytes += valid_start(rest_of_line(text, at), 2 * line_reach).size() + 1;
    ++lines;
  }
  return lines;
}

model::Excerpt excerpt_around(string_view text, size_t at, size_t before) {
  const size_t start = line_start(text, at);
  size_t first = start;
  for (size_t line = 0; line < before && first > 0; ++line) first = line_start(text, first - 1);

  model::Excerpt excerpt{.lines_before = line_number(text, first) - 1};
  add_lines(excerpt, text.substr(0, start), first, before, text.size() * 4);
  if (start < text.size()) excerpt.text.append(line_around(text, at, line_reach)).push_back('\n');
  add_lines(excerpt, text, next_line(text, at), context_lines, context_bytes);
  excerpt.text.shrink_to_fit();
  return excerpt;
}

model::Excerpt opening(string_view text) {
  model::Excerpt excerpt;
  add_lines(excerpt, text, 0, opening_lines, opening_bytes);
  excerpt.text.shrink_to_fit();
  return excerpt;
}

std::string both_ends(string_view text) {
  std::string whole = valid_start(text, 2 * message_end_bytes);
  if (whole.size() <= 2 * message_end_bytes && text.size() <= 2 * message_end_bytes) return whole;
  return valid_start(text, message_end_bytes) + "\n" + valid_end(text, message_end_bytes);
}

}  // namespace simpan::check
