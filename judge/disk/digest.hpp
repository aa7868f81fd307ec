#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "judge/model/files.hpp"

namespace simpan::disk {

/// A fingerprint of a sequence of values, for caches. Each value is framed, so that ("ab", "c")
/// and ("a", "bc") differ.
class Digest {
 public:
  Digest& add(std::string_view bytes);
  Digest& add(std::uint64_t number);
  Digest& add(const model::Files& files);

  /// Of a sequence of strings.
  template <typename Range>
  Digest& add_each(const Range& texts) {
    add(texts.size());
    for (const auto& text : texts) add(text);
    return *this;
  }

  /// 32 hexadecimal digits.
  std::string text() const;

 private:
  std::uint64_t high_ = 0;
  std::uint64_t low_ = 0;
};

}  // namespace simpan::disk
