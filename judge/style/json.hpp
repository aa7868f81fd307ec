#pragma once

#include <map>
#include <string>
#include <string_view>

#include "judge/style/language.hpp"
#include "judge/style/policy.hpp"
#include "judge/style/review.hpp"

// Presets, language tables, and the messages between the judge and the confined parser.
namespace simpan::style {

Policy preset_from_json(std::string_view text);

/// `tables` holds each table's text by its name, which another's `like` may refer to.
Languages languages_from_json(const std::map<std::string, std::string>& tables);

/// CBOR, since sources need not be UTF-8.
std::string encode(const Request& request);
std::string encode(const Review& review);
Request decode_request(std::string_view bytes);
Review decode_review(std::string_view bytes);

}  // namespace simpan::style
