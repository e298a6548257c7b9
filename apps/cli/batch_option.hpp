#pragma once

#include "arguments.hpp"
#include "csv/batch.hpp"
#include "faceup/rules.hpp"

namespace faceup::cli {

/// Runs the job on the file of --batch.
void run_batch(const Arguments& arguments, const RuleSheet& rules, const CsvJob& job);

}  // namespace faceup::cli
