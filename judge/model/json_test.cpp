#include "judge/model/json.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace simpan::model {
namespace {

using testing::HasSubstr;

/// Every field of format version 1, as it is written.
constexpr std::string_view every_field =
    R"x({"version":1,"judge_version":"0.1.0","suite_digest":"d","sandbox":"none","title":"T",)x"
    R"x("exercise":"blokus","shard":{"index":2,"count":3,"class_digest":"c"},
 "submissions":[
  {"id":"7","name":"김","score":0.85,"max_score":7,"language":"c","notes":["n"],)x"
    R"x("adjustments":[{"change":"mark -1","reason":"late","points":-1}],
   "results":[
    {"suite":"s","name":"a","kind":"case","verdict":"wrong-answer","score":0,"max_score":1,)x"
    R"x("hidden":true,"file":"s.yaml","line":3,"column":5,"message":"m\u0000","hint":"h",)x"
    R"x("evidence":{"commands":["","x",""],"commands_omitted":[0,9],"expected":[""],"actual":[],)x"
    R"x("errors":"##\u005berror]","line":1,"column":2}},
    {"suite":"s","name":"b","kind":"generated","verdict":"time-limit","score":0,"max_score":5,)x"
    R"x("law":"l","unstable":true,"mistake":{"name":"n","advice":"a"},)x"
    R"x("counterexample":{"commands":["POPC"],"expected":["UNKNOWN"],"actual":[]}},
    {"suite":"s","name":"c","kind":"style","verdict":"wrong-answer","score":0.5,"max_score":1,)x"
    R"x("findings":[{"file":"a.js","line":1,"column":2,"rule":"r","message":"m","source_line":"s"}]}]},
  {"id":"8","name":"lee","score":0,"max_score":1,"unjudged":true,
   "results":[
    {"suite":"s","name":"a","kind":"case","verdict":"judge-error","score":0,"max_score":1}]}]}
)x";

Report read(std::string_view text) {
  std::istringstream in{std::string(text)};
  return read_json(in);
}

std::string refusal_of(std::string_view text) {
  try {
    read(text);
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "accepted";
}

std::string changed(std::string_view from, std::string_view to) {
  std::string text(every_field);
  return text.replace(text.find(from), from.size(), to);
}

TEST(Json, EveryFieldSurvivesARoundTrip) {
  const Report report = read(every_field);
  std::ostringstream out;
  write_json(out, report);
  EXPECT_EQ(out.str(), every_field);
  for (const Result& result : report.submissions.at(0).results) {
    EXPECT_EQ(result_json(result_from_json(result_json(result))), result_json(result));
  }
}

TEST(Json, ReadsAFileAsOtherToolsRewriteIt) {
  const Report report = read(
      "\xEF\xBB\xBF"
      R"({"later": [{"results": [{}]}], "submissions": [{"results": [], "more": [{}], "id": "a",)"
      "\r\n"
      R"("name": "a", "score": 1.0, "max_score": 2}], "sandbox": "", "suite_digest": "",)"
      R"("judge_version": "", "version": 1})");
  EXPECT_EQ(report.submissions.at(0).score, Points(1));
}

TEST(Json, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(""), HasSubstr("end of input"));
  EXPECT_THAT(refusal_of(every_field.substr(0, 500)), HasSubstr("parse error at line"));
  EXPECT_THAT(refusal_of("[1]"), HasSubstr("`version` is missing"));
  EXPECT_THAT(refusal_of(std::string(100'000, '[')), HasSubstr("nested too deeply"));
  EXPECT_THAT(refusal_of(changed(":1,", ":2,")), HasSubstr("format version 2"));
  EXPECT_THAT(refusal_of(changed("time-limit", "slow")), HasSubstr("`slow` is not a verdict"));
  EXPECT_THAT(refusal_of(changed("0.85", "\"x\"")), HasSubstr("`score` cannot be of type string"));
  EXPECT_THAT(refusal_of(changed("0.85", "1e300")), HasSubstr("too large"));
  EXPECT_THAT(refusal_of(changed("\"results\":[", "\"results\":[1,")),
              HasSubstr("list of objects"));
  EXPECT_THROW(result_from_json("{\"suite\""), std::invalid_argument);
}

TEST(Json, AGeneratedResultThatNeverRanHasNoCounterexample) {
  const Result result{
      .kind = Kind::generated, .verdict = Verdict::compile_error, .evidence = Evidence()};
  EXPECT_THAT(result_json(result), testing::Not(HasSubstr("counterexample")));
}

}  // namespace
}  // namespace simpan::model
