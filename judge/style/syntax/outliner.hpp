#pragma once

#include "judge/style/syntax/outline.hpp"
#include "judge/style/syntax/roles.hpp"
#include "judge/style/syntax/tree.hpp"

namespace simpan::style {

/// Adds to `outline` what one walk finds in `tree`, which has no errors and `outline.text`'s
/// offsets.
void add_outline(const Tree& tree, const RoleTable& table, Outline& outline);

}  // namespace simpan::style
