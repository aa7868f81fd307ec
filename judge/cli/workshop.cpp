#include "judge/cli/workshop.hpp"

#include "judge/cli/installation.hpp"
#include "judge/cli/sandbox_choice.hpp"

namespace simpan::cli {

submission::Workshop open_workshop(const std::string& sandbox_choice) {
  return {[sandbox_choice] { return open_sandbox(sandbox_choice); }, data_folder(), cache_folder()};
}

}  // namespace simpan::cli
