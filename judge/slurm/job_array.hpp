#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

namespace simpan::slurm {

struct JobArray {
  /// `share/simpan`.
  std::filesystem::path data;
  /// The judge, `grade` and its arguments, but for `--shard` and `--out`.
  std::vector<std::string> command;
  int shards = 1;
  int cpus_per_shard = 1;
  /// Shard I writes to the folder `I` here, and its log to `I.log`.
  std::filesystem::path folder;
  /// What the user types, but for the shards' folders, to merge after rerunning a shard.
  std::vector<std::string> merge_command;
};

/// Submits the shards, waits for them all, and returns their folders. Throws JudgeError if Slurm
/// refuses, or with the command that reruns each shard that left no results. On Ctrl-C it cancels
/// the job and throws sandbox::Interrupted.
std::vector<std::filesystem::path> run_job_array(const JobArray& array, std::ostream& progress);

}  // namespace simpan::slurm
