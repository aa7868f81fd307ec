#pragma once

#include <cstddef>
#include <functional>

namespace simpan::grade {

/// The number of cores that this process may use.
int available_cores();

/// Calls `task` with each index below `count`, on up to `jobs` threads. After a task throws, no
/// more are started, and the first exception is thrown here.
void for_each_in_parallel(std::size_t count, int jobs,
                          const std::function<void(std::size_t)>& task);

}  // namespace simpan::grade
