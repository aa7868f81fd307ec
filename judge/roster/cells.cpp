#include "judge/roster/cells.hpp"

#include "judge/model/text.hpp"

namespace simpan::roster {

std::optional<double> number_in(std::string_view cell) {
  if (cell.empty() || cell.find_first_not_of("0123456789.,-") != std::string::npos)
    return std::nullopt;
  return model::as_number<double>(model::replaced(cell, ",", "."));
}

std::string folded(std::string_view text) {
  std::string key = model::lower_case(model::composed(text));
  for (const char* gap : {" ", "\u00A0", "\u3000", ",", "_"}) key = model::replaced(key, gap, "");
  return key;
}

}  // namespace simpan::roster
