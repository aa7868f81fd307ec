#include "judge/submission/encoding.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace simpan::submission {
namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

Converter converter_from(const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  return {reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, iconv_close};
}

}  // namespace

bool is_known_encoding(const std::string& encoding) {
  return !encoding.empty() && converter_from(encoding) != nullptr;
}

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
  const Converter converter = converter_from(encoding);
  if (!converter) return std::nullopt;
  std::string text;
  char* input = const_cast<char*>(bytes.data());  // iconv only reads it
  for (std::size_t left = bytes.size(); left > 0;) {
    std::array<char, 4096> block;
    char* output = block.data();
    std::size_t room = block.size();
    if (iconv(converter.get(), &input, &left, &output, &room) == SIZE_MAX && errno != E2BIG) {
      return std::nullopt;
    }
    text.append(block.data(), output);
  }
  return text;
}

}  // namespace simpan::submission
