#pragma once

#include "reports/reports.hpp"

// One function a format, each in the file of its name.
namespace simpan::reports {

using Writer = void(const model::Report& report, const Context& context, std::ostream& out);

Writer write_terminal;
Writer write_junit;
Writer write_tap;
Writer write_html;
Writer write_csv;
Writer write_markdown;
Writer write_github;
Writer write_gradescope;

}  // namespace simpan::reports
