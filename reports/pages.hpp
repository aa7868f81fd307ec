#pragma once

#include <memory>
#include <string>

#include "reports/reports.hpp"

// Self-contained HTML pages, from the templates in pages/.
namespace simpan::reports {

enum class StudentLinks { none, to_pages };

/// The instructor's view of a class, hidden cases included.
std::string class_page(const model::Report& report, const Context& context, StudentLinks links);

/// Renders the pages of one class. What students have in common is rendered once.
class StudentPages {
 public:
  StudentPages(const model::Report& report, const Context& context);
  ~StudentPages();

  std::string render(const model::Submission& submission);

 private:
  class Renderer;
  std::unique_ptr<Renderer> renderer_;
};

}  // namespace simpan::reports
