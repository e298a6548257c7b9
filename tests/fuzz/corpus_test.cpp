#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "targets.hpp"

namespace faceup::test {
namespace {

TEST(Fuzz, TheCorpusReplays) {
  int files = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(FACEUP_TESTS "/fuzz/corpus")) {
    if (!entry.is_regular_file()) continue;
    std::ostringstream bytes;
    bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    EXPECT_NO_THROW(fuzz(entry.path().parent_path().filename().string(), bytes.str()))
        << entry.path();
    ++files;
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace faceup::test
