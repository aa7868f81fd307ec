#pragma once

#include "reports/reports.hpp"

// One function a format, each in the file of its name.
namespace simpan::reports {

using Writer = void(const model::Report& report, const Context& context, std::ostream& out);

#define SIMPAN_FORMAT(name) Writer write_##name;
#include "reports/formats.inc"
#undef SIMPAN_FORMAT

}  // namespace simpan::reports
