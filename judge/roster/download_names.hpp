#pragma once

#include <optional>
#include <string>
#include <string_view>

// How course systems name the entries of their downloads.
namespace simpan::roster {

struct DownloadName {
  std::string student;
  std::string id;
  /// The student's own name for the file; empty for a folder of theirs.
  std::string file;
  /// Not a file that the student sent, but text typed into the site, a link or a comment.
  bool typed = false;
};

/// `<name>_<participant id>_assignsubmission_<plug-in>[_[<file>]]`
std::optional<DownloadName> moodle_name(std::string_view entry);

/// `<name>[_LATE]_<user id>_<attachment id>_<file>`, or `..._<user id>_text.html`
std::optional<DownloadName> canvas_name(std::string_view entry);

/// Canvas renames a file that is sent again from `Main.java` to `Main-1.java`. This undoes it.
std::string without_resubmission_number(const std::string& file);

}  // namespace simpan::roster
