#include <memory>

#include "judge/cli/grading.hpp"
#include "judge/model/errors.hpp"
#include "judge/roster/roster.hpp"

namespace simpan::cli {
namespace {

struct Flags {
  std::string suite;
  std::string students;
  std::string out;
  GradingFlags grading;
};

Status grade_class(const Flags& flags) {
  Grading grading({flags.suite}, flags.grading);
  if (grading.exams().size() > 1) {
    throw model::AuthorError(flags.suite + ": this folder holds several suites; name one");
  }
  const grade::Grader grader = grading.grader();
  const sandbox::Folder scratch = grader.workshop.sandbox().make_folder();
  const std::vector<roster::Student> students =
      roster::read_class(flags.students, scratch.path(), {.not_students = {flags.suite, flags.out}});

  const model::Report report = grading.report(grading.for_each(students.size(), [&](std::size_t at) {
    model::Submission submission = grader.grade(grading.exams().front(), students[at].hand_in);
    submission.id = students[at].id;
    submission.name = students[at].name;
    return submission;
  }));
  reports::write_class_folder(flags.out, report, flags.grading.output.context(true));
  flags.grading.output.write(report, true);
  return announce_judge_errors(report) ? Status::judge_failed : Status::passed;
}

}  // namespace

Command grade_command() {
  const auto flags = std::make_shared<Flags>();
  std::vector<Option> options{
      {.name = "SUITE", .help = "The suite to grade by", .target = &flags->suite, .required = true},
      {.name = "CLASS",
       .help = "A folder or archive with one entry for each student",
       .target = &flags->students,
       .required = true},
      {"--out", "Where the results, the sheet and the pages go", &flags->out, "DIR", true}};
  flags->grading.add_to(options);
  return {"grade", "Grade a class",
          "judge grade cases/baseball/console.yaml downloads.zip --out marks", options,
          [flags] { return grade_class(*flags); }};
}

}  // namespace simpan::cli
