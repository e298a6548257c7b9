#pragma once

#include "api/json.hpp"
#include "api/request.hpp"

namespace faceup::cli {

/// Answers the request for each row of a CSV, whose cells stand in for its fields. It writes the
/// header and the rows with their results, in order, and in the file's own separator, byte-order
/// mark and decimal mark. Titles and empty rows are left out.
///
/// A bad row is noted and its results are left empty. InputError is then thrown at the end.
void answer_rows(Input& input, const api::Request& request, const Context& context,
                 const Writer& write);

/// The same, with each row's line and results as an item of an open JSON array.
void answer_rows(Input& input, const api::Request& request, const Context& context,
                 api::Json& json);

}  // namespace faceup::cli
