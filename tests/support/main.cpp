#include <gtest/gtest.h>

#include <cstdlib>

int main(int argc, char** argv) {
  // Properties run on a fixed seed unless RC_PARAMS names another.
  setenv("RC_PARAMS", "seed=1 max_success=300", 0);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
