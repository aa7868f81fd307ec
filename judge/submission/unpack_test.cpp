#include <archive.h>
#include <archive_entry.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "judge/disk/disk.hpp"
#include "judge/sandbox/folder.hpp"
#include "judge/submission/archive.hpp"
#include "judge/submission/hand_in.hpp"
#include "judge/submission/unpack_limits.hpp"

namespace simpan::submission {
namespace {

namespace fs = std::filesystem;
using model::Files;
using testing::HasSubstr;

const Files clean{{"lib/stack.py", "stack"}, {"main.py", "main"}};

Files under(const std::string& folder, const Files& files, Files beside = {}) {
  for (const auto& [path, bytes] : files) beside[folder + path] = bytes;
  return beside;
}

/// The format follows `name`. Bytes that start with `->` make a link.
std::string archived(const Files& files, const char* name = "a.zip", const char* password = "") {
  const Utf8Locale locale;
  std::string bytes(4 << 20, '\0');
  std::size_t used = 0;
  archive* writer = archive_write_new();
  EXPECT_EQ(archive_write_set_format_filter_by_ext(writer, name), ARCHIVE_OK);
  if (*password != '\0') {
    archive_write_set_options(writer, "encryption=zipcrypt");
    archive_write_set_passphrase(writer, password);
  }
  archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
  for (const auto& [path, content] : files) {
    const bool is_link = content.starts_with("->");
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, path.c_str());
    archive_entry_set_mode(entry, (is_link ? AE_IFLNK : AE_IFREG) | 0644);
    if (is_link) archive_entry_set_symlink(entry, content.c_str() + 2);
    archive_entry_set_size(entry, is_link ? 0 : std::ssize(content));
    archive_write_header(writer, entry);
    if (!is_link) archive_write_data(writer, content.data(), content.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes.substr(0, used);
}

class Unpack : public testing::Test {
 protected:
  HandIn file(const std::string& name, const std::string& bytes) {
    const fs::path path = workspace_.path() / std::to_string(++count_) / name;
    disk::replace_file(path, bytes);
    return HandIn::at(path);
  }

  HandIn zip(const Files& files) { return file("kim.zip", archived(files)); }

  HandIn folder(const Files& files) {
    const fs::path path = workspace_.path() / std::to_string(++count_);
    fs::create_directory(path);
    disk::write_files(path, files);
    return HandIn::at(path);
  }

  static std::string refusal(const HandIn& hand_in) {
    try {
      unpack(hand_in);
    } catch (const Unreadable& fault) {
      return fault.what();
    }
    return "it was read";
  }

 private:
  sandbox::Workspace workspace_;
  int count_ = 0;
};

TEST_F(Unpack, ReadsEveryKindOfHandIn) {
  EXPECT_EQ(unpack(file("kim.py", "text")), (Files{{"kim.py", "text"}}));
  EXPECT_EQ(unpack(folder(clean)), clean);
  for (const char* name : {"a.zip", "a.tar", "a.tgz", "a.tar.bz2", "a.tar.xz", "a.7z"}) {
    EXPECT_EQ(unpack(file(name, archived(clean, name))), clean) << name;
  }
  EXPECT_EQ(unpack(file("KIM.ZIP", archived(clean))), clean);
  EXPECT_EQ(unpack(zip({{"hw\\lib\\stack.py", "stack"}, {"hw\\main.py", "main"}})), clean);
}

TEST_F(Unpack, DropsClutterAndWrappers) {
  const Files messy = under("hw/hw/", clean,
                            {{"__MACOSX/hw/._main.py", "x"},
                             {"hw/.DS_Store", "x"},
                             {"hw/hw/._main.py", "x"},
                             {"hw/hw/node_modules/a/index.js", "x"},
                             {"hw/hw/.git/HEAD", "x"},
                             {"hw/hw/env/pyvenv.cfg", "x"},
                             {"hw/hw/env/bin/activate_this.py", "x"},
                             {"hw/hw/env/bin/python", "->/usr/bin/python3"}});
  EXPECT_EQ(unpack(zip(messy)), clean);
  EXPECT_EQ(unpack(folder(messy)), clean);
  EXPECT_EQ(unpack(zip(messy), History::keep), under("", clean, {{".git/HEAD", "x"}}));
  EXPECT_EQ(unpack(zip(under("hw/", clean, {{"report.pdf", "x"}}))),
            under("", clean, {{"report.pdf", "x"}}));
}

TEST_F(Unpack, HistoryDoesNotMoveTheRoot) {
  const Files history{{".git/HEAD", "x"}};
  EXPECT_EQ(unpack(zip(under("hw/", clean, history)), History::keep), under("", clean, history));
}

TEST_F(Unpack, KeepsALoneFolderThatTheProgramNeeds) {
  for (const Files& project :
       {Files{{"src/app.js", ""}}, Files{{"com/kim/Main.java", "package com.kim;"}},
        Files{{"game/__init__.py", ""}, {"game/main.py", ""}}}) {
    EXPECT_EQ(unpack(zip(under("hw/", project))), project);
  }
}

TEST_F(Unpack, OpensInnerArchivesButNotData) {
  const std::string inner = archived(under("hw/", clean), "a.tgz");
  EXPECT_EQ(unpack(folder({{"outer.zip", archived({{"hw.tar.gz", inner}})}})), clean);
  const Files with_data =
      under("", clean, {{"gradle-wrapper.jar", archived(clean)}, {"data.zip", "?"}});
  EXPECT_EQ(unpack(zip(with_data)), with_data);
  EXPECT_EQ(unpack(folder(with_data)), with_data);

  std::string nested = archived(clean);
  for (int depth = 1; depth < limit::archive_depth; ++depth) nested = archived({{"a.zip", nested}});
  EXPECT_EQ(unpack(file("a.zip", nested)), clean);
  EXPECT_THAT(refusal(zip({{"a.zip", nested}})), HasSubstr("more than 5 deep"));
}

TEST_F(Unpack, JoinsSeveralParts) {
  HandIn hand_in = file("kim_1_2_main.py", "main");
  hand_in.parts[0].name = "main.py";
  hand_in.parts.push_back(file("lib.zip", archived({{"stack.py", "stack"}})).parts[0]);
  EXPECT_EQ(unpack(hand_in), clean);
}

TEST_F(Unpack, ComposesNames) {
  const Files decomposed{{"\u1112\u1161\u11AB.py", "x"}};
  EXPECT_EQ(unpack(zip(decomposed)), (Files{{"한.py", "x"}}));
  EXPECT_EQ(unpack(folder(decomposed)), (Files{{"한.py", "x"}}));
  EXPECT_EQ(unpack(folder({{"\xC7\xD1.py", "x"}})), (Files{{"xC7xD1.py", "x"}}));
}

TEST_F(Unpack, TakesTheRootThatIsSet) {
  HandIn hand_in = zip(under("hw/step2/", clean, {{"hw/step1/main.py", "old"}}));
  for (const char* root : {"step2", "hw/step2/", "./hw\\step2"}) {
    hand_in.root = root;
    EXPECT_EQ(unpack(hand_in), clean) << root;
  }
  hand_in.root = "tep2";
  EXPECT_THAT(refusal(hand_in), HasSubstr("no folder 'tep2'"));

  hand_in = folder({{"final.zip", archived(clean)}, {"draft.py", ""}});
  hand_in.root = "final.zip";
  EXPECT_EQ(unpack(hand_in), clean);
}

TEST_F(Unpack, ConvertsOnlySources) {
  HandIn hand_in = folder({{"main.py", "\xC7\xD1"}, {"logo.png", "\xFF"}});
  hand_in.encoding = "CP949";
  EXPECT_EQ(unpack(hand_in), (Files{{"logo.png", "\xFF"}, {"main.py", "한"}}));
  hand_in.encoding = "ASCII";
  EXPECT_THAT(refusal(hand_in), HasSubstr("main.py is not ASCII"));
}

TEST_F(Unpack, NeverLeavesTheHandIn) {
  for (const char* path : {"../x.py", "a/../../x.py", "/tmp/x.py", "..\\x.py", "C:\\x.py"}) {
    EXPECT_THAT(refusal(zip({{path, "x"}})), HasSubstr("leads outside")) << path;
  }
  const fs::path outside = file("outside.py", "x").parts[0].path;
  for (const std::string& target : {outside.string(), std::string("../outside.py")}) {
    EXPECT_THAT(refusal(zip({{"main.py", "->" + target}})), HasSubstr("link that leads outside"));
    const HandIn hand_in = folder({});
    fs::create_symlink(target, hand_in.parts[0].path / "main.py");
    EXPECT_THAT(refusal(hand_in), HasSubstr("link that leads outside"));
  }
  EXPECT_EQ(unpack(zip({{"a.py", "x"}, {"b/c.py", "->../a.py"}, {"loop", "->."}})),
            (Files{{"a.py", "x"}, {"b/c.py", "x"}}));
}

TEST_F(Unpack, NeverOpensAPipe) {
  const HandIn hand_in = folder(clean);
  const fs::path pipe = hand_in.parts[0].path / "pipe.py";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  EXPECT_EQ(unpack(hand_in), clean);
  EXPECT_THAT(refusal(HandIn::at(pipe)), HasSubstr("neither a file nor a folder"));
}

TEST_F(Unpack, RefusesDamagedAndEncryptedArchives) {
  for (const char* name : {"a.zip", "a.tgz"}) {
    const std::string whole = archived(clean, name);
    const std::size_t half = whole.find_last_not_of('\0') / 2;
    EXPECT_THAT(refusal(file(name, whole.substr(0, half))), HasSubstr("is damaged")) << name;
    EXPECT_THAT(refusal(file(name, "")), HasSubstr("is damaged")) << name;
  }
  std::string flipped = archived({{"main.py", "a program long enough to be hit"}});
  flipped[flipped.find("PK\7\b") - 5] ^= 1;
  EXPECT_THAT(refusal(file("a.zip", flipped)), HasSubstr("is damaged"));
  EXPECT_THAT(refusal(file("a.zip", archived(clean, "a.zip", "word"))), HasSubstr("is encrypted"));
}

TEST_F(Unpack, RefusesWhatIsPastALimit) {
  const HandIn large = folder(under("", clean, {{"node_modules/big", ""}, {"big", ""}}));
  fs::resize_file(large.parts[0].path / "node_modules/big", limit::kept_bytes + 1);
  EXPECT_EQ(unpack(large).size(), 3);
  fs::resize_file(large.parts[0].path / "big", limit::kept_bytes + 1);
  EXPECT_THAT(refusal(large), HasSubstr("over 100 MiB"));

  Files many;
  while (many.size() <= limit::kept_files) many[std::to_string(many.size())];
  EXPECT_THAT(refusal(file("a.tgz", archived(many, "a.tgz"))), HasSubstr("too many files"));

  std::string deep;
  for (std::size_t depth = 0; depth < limit::folder_depth; ++depth) deep += "a/";
  EXPECT_THAT(refusal(zip({{deep + "x", ""}})), HasSubstr("more than 64 deep"));
  EXPECT_THAT(refusal(zip({{std::string(256, 'x'), ""}})), HasSubstr("over 255 bytes"));
}

}  // namespace
}  // namespace simpan::submission
