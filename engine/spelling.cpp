#include "engine/spelling.hpp"

#include <algorithm>
#include <array>

#include "engine/words.hpp"

namespace simpan::engine {
namespace {

using Edit = void (*)(Random&, std::string&);

constexpr std::string_view digits = "0123456789";

/// The position of one of `wanted` in `text`, if there is any.
std::optional<std::size_t> pick_position(Random& random, std::string_view text,
                                         std::string_view wanted) {
  std::vector<std::size_t> found;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (wanted.find(text[at]) != std::string_view::npos) found.push_back(at);
  }
  if (found.empty()) return std::nullopt;
  return random.pick(found);
}

void change_case(Random& random, std::string& text) {
  const bool whole = random.percent(60);
  const std::size_t at = whole ? 0 : random.below(text.size());
  const std::string part = text.substr(at, whole ? text.size() : 1);
  const bool lower = lower_case(part) != part && (upper_case(part) == part || random.percent(50));
  text.replace(at, part.size(), lower ? lower_case(part) : upper_case(part));
}

void drop_character(Random& random, std::string& text) {
  const std::array places{std::size_t{0}, text.size() - 1, random.below(text.size())};
  text.erase(random.pick(places), 1);
}

void add_character(Random& random, std::string& text) {
  const std::array places{std::size_t{0}, text.size(), text.size(), random.below(text.size())};
  const std::size_t at = random.pick(places);
  text.insert(at, 1, random.pick(std::string_view("0011AaBSsx;,.#_")));
}

void add_word(Random& random, std::string& text) {
  const std::string last = text.substr(text.rfind(' ') + 1);
  text += ' ' + random.pick(std::array<std::string, 4>{"0", "1", "x", last});
}

void drop_word(Random& /*random*/, std::string& text) {
  text.resize(std::min(text.rfind(' '), text.size()));
}

void change_space(Random& random, std::string& text) {
  if (const auto at = pick_position(random, text, " ")) {
    text.replace(*at, 1, random.pick(std::array{"  ", "  ", "\t", "\t", "", " \t"}));
  } else {
    text.insert(random.percent(70) ? text.size() - 1 : random.below(text.size()), " ");
  }
}

void prefix_number(Random& random, std::string& text) {
  if (const auto at = pick_position(random, text, digits)) {
    const std::size_t start = text.find_last_not_of(digits, *at) + 1;
    text.insert(start, random.pick(std::array{"0", "0", "0", "+", "+", "-", "00", "0x"}));
  }
}

void suffix_number(Random& random, std::string& text) {
  if (const auto at = pick_position(random, text, digits)) {
    const std::size_t end = std::min(text.find_first_not_of(digits, *at), text.size());
    text.insert(end, random.pick(std::array{".0", ".", "e0", "x", "_0", ".5"}));
  }
}

/// Many languages' number parsers accept the full-width and Arabic-Indic digits.
void use_foreign_digit(Random& random, std::string& text) {
  if (const auto at = pick_position(random, text, digits)) {
    std::string digit = random.percent(50) ? "０" : "٠";
    digit.back() = static_cast<char>(digit.back() + (text[*at] - '0'));
    text.replace(*at, 1, digit);
  }
}

/// Among them are names that a look-up in a JavaScript object finds.
void use_foreign_word(Random& random, std::string& text) {
  const std::size_t space = pick_position(random, text, " ").value_or(std::string::npos);
  const std::size_t start = random.percent(50) ? 0 : space + 1;
  text.replace(start, text.find(' ', start) - start,
               random.pick(std::array{"constructor", "toString", "__proto__", "quit", "exit", "#",
                                      "?", "0"}));
}

constexpr std::array<Edit, 14> edits{
    change_case,   change_case,   drop_character,    add_character,   add_word,
    add_word,      drop_word,     change_space,      change_space,    prefix_number,
    prefix_number, suffix_number, use_foreign_digit, use_foreign_word};

/// What some language's `trim` or line reader takes for white space, outside ASCII.
constexpr std::array<std::string_view, 21> unicode_spaces{
    "\xC2\x85", "\u00A0", "\u1680", "\u180E", "\u2000", "\u2001", "\u2002",
    "\u2003",   "\u2004", "\u2005", "\u2006", "\u2007", "\u2008", "\u2009",
    "\u200A",   "\u2028", "\u2029", "\u202F", "\u205F", "\u3000", "\uFEFF"};

bool is_settled(std::string_view line) {
  line = trim(line);
  const auto control = [](unsigned char c) { return c < ' ' && c != '\t'; };
  const auto occurs = [&](std::string_view space) { return line.find(space) != line.npos; };
  return std::none_of(line.begin(), line.end(), control) &&
         (is_ascii(line) || std::none_of(unicode_spaces.begin(), unicode_spaces.end(), occurs));
}

std::string shift_letters(std::string_view text, char from, char to) {
  std::string result(text);
  for (char& c : result) {
    if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
  }
  return result;
}

}  // namespace

std::string misspell(Random& random, std::string_view command) {
  command = trim(command);
  // Edits work on bytes, and would cut a longer character in two.
  if (command.empty() || !is_ascii(command)) return std::string(command) + "?";
  while (true) {
    std::string text(command);
    random.pick(edits)(random, text);
    const std::string_view edited = trim(text);
    if (!edited.empty() && edited != command) return std::string(edited);
  }
}

Lines loosen(Random& random, const Lines& commands) {
  Lines lines;
  for (std::string line : commands) {
    if (random.percent(12)) lines.emplace_back(random.pick(std::array{"", "", " ", "\t", "\r"}));
    if (random.percent(15)) line.insert(0, random.pick(std::array{" ", "  ", "\t", " \t", "\r"}));
    if (random.percent(15)) line += random.pick(std::array{" ", "  ", "\t", "\r", " \r"});
    lines.push_back(std::move(line));
  }
  if (random.percent(20)) lines.emplace_back();
  return lines;
}

bool has_settled_spacing(const Lines& commands) {
  return std::all_of(commands.begin(), commands.end(), is_settled);
}

bool has_tight_spacing(const Lines& commands) {
  return std::all_of(commands.begin(), commands.end(), [](std::string_view line) {
    return !line.empty() && trim(line) == line && is_settled(line);
  });
}

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 0x80; });
}

std::string upper_case(std::string_view text) { return shift_letters(text, 'a', 'A'); }
std::string lower_case(std::string_view text) { return shift_letters(text, 'A', 'a'); }

}  // namespace simpan::engine
