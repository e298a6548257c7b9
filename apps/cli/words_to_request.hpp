#pragma once

#include <optional>
#include <string>

#include "parser.hpp"

namespace faceup::cli {

struct Job {
  Request request;
  bool json = false;
  /// The path of --batch.
  std::optional<std::string> batch = std::nullopt;
};

/// Files report their progress to the context, which must outlive the job. Throws InputError.
Job job_of(const Invocation& invocation, const Context& context);

}  // namespace faceup::cli
