#include "judge/style/syntax/tree.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#define SIMPAN_GRAMMAR(name) extern "C" const TSLanguage* tree_sitter_##name();
#include "grammars.inc"
#undef SIMPAN_GRAMMAR

namespace simpan::style {
namespace {

/// The parser reports once in 100 steps. Counting those, not time, gives one result everywhere.
constexpr int reports_in_error = 500;

struct Progress {
  int errors = 0;
  Offset first_error = 0;
};

bool should_stop(TSParseState* state) {
  auto& progress = *static_cast<Progress*>(state->payload);
  if (!state->has_error) return false;
  if (progress.errors == 0) progress.first_error = state->current_byte_offset;
  return ++progress.errors > reports_in_error;
}

const char* read_from(void* payload, Offset offset, TSPoint /*point*/, std::uint32_t* length) {
  std::string_view text = *static_cast<std::string_view*>(payload);
  text.remove_prefix(std::min<std::size_t>(offset, text.size()));
  *length = text.size();
  return text.data();
}

}  // namespace

const TSLanguage* grammar_named(std::string_view name) {
#define SIMPAN_GRAMMAR(known) \
  if (name == #known) return tree_sitter_##known();
#include "grammars.inc"
#undef SIMPAN_GRAMMAR
  throw std::invalid_argument("there is no grammar named " + std::string(name));
}

Tree::Tree(const TSLanguage* grammar, std::string_view text) {
  const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(),
                                                                      ts_parser_delete);
  if (!ts_parser_set_language(parser.get(), grammar)) {
    throw std::invalid_argument("tree-sitter's runtime cannot read one of its grammars");
  }
  Progress progress;
  const TSInput input{.payload = &text, .read = read_from, .encoding = TSInputEncodingUTF8};
  tree_.reset(ts_parser_parse_with_options(parser.get(), nullptr, input, {&progress, should_stop}));
  trouble_ = progress.first_error;
}

std::optional<Offset> Tree::first_error(const RoleTable& table) const {
  if (!tree_) return trouble_;
  struct Visit {
    TSNode node;
    /// Its error is in a child, or is forgiven.
    bool explained = false;
  };
  std::vector<Visit> path;
  std::optional<Offset> first;
  const auto enter = [&](const TSTreeCursor& cursor) {
    Visit visit{ts_tree_cursor_current_node(&cursor)};
    const bool faulty = ts_node_has_error(visit.node);
    if (faulty && !path.empty() && !ts_node_is_error(path.back().node)) {
      const TSFieldId field = ts_tree_cursor_current_field_id(&cursor);
      Roles roles = table.of_slot(ts_node_symbol(path.back().node), field, false);
      if (!ts_node_is_error(visit.node)) roles.add(table.of_type(ts_node_symbol(visit.node)));
      visit.explained = ts_node_is_missing(visit.node) && roles.has(Role::optional);
      path.back().explained = true;
    }
    path.push_back(visit);
    return faulty && !first;
  };
  walk(enter, [&] {
    const auto [node, explained] = path.back();
    const bool faulty = ts_node_is_error(node) || (ts_node_has_error(node) && !explained);
    if (faulty && !first) first = ts_node_start_byte(node);
    path.pop_back();
  });
  return first;
}

}  // namespace simpan::style
