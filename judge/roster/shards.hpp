#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/model/report.hpp"
#include "judge/roster/roster.hpp"

namespace simpan::roster {

/// Reads `I/N`. Throws AuthorError.
model::Shard parse_shard(std::string_view text);

/// Leaves only the shard's students in `students`, which is the whole class in `read_class`'s
/// order. Returns the shard, marked with that class.
model::Shard keep_shard(std::vector<Student>& students, model::Shard shard);

struct ShardReport {
  /// Where it was read, for messages.
  std::string source;
  model::Report report;
};

/// The report that one run would have made. A missing, repeated or mismatched shard is an
/// AuthorError.
model::Report merge_shards(std::vector<ShardReport> shards);

}  // namespace simpan::roster
