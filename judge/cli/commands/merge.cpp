#include <memory>

#include "judge/cli/class_output.hpp"
#include "judge/model/errors.hpp"

namespace simpan::cli {
namespace {

struct MergeFlags {
  std::vector<std::string> shards;
  ClassFlags destination;
  ReportFlags reports;
};

Status merge(const MergeFlags& flags) {
  Inputs inputs;
  for (const std::string& shard : flags.shards) {
    inputs.add(results_of_shard(shard));
    std::error_code missing;
    if (std::filesystem::equivalent(shard, flags.destination.out, missing)) {
      throw model::AuthorError("--out: " + shard + " is one of the shards; choose another folder");
    }
  }
  const ClassOutput output(flags.destination, flags.reports, inputs);
  return output.write(read_shards({flags.shards.begin(), flags.shards.end()}));
}

}  // namespace

Command merge_command() {
  const auto flags = std::make_shared<MergeFlags>();
  std::vector<Option> options{{.name = "DIR",
                               .help = "The output folder of each shard",
                               .target = &flags->shards,
                               .required = true}};
  flags->destination.add_to(options);
  flags->reports.add_to(options);
  return {"merge", "Join the outputs of 'grade --shard I/N'",
          "judge merge part1 part2 --out marks --gradebook worksheet.csv", options,
          [flags] { return merge(*flags); }};
}

}  // namespace simpan::cli
