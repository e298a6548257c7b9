#include "faceup/api.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <new>
#include <utility>

#include "api/json.hpp"
#include "api/json_request.hpp"
#include "core/words.hpp"

namespace faceup::api {

// The build lists the files of commands/. Each defines `command` in a namespace of its own name.
#define FACEUP_FILE(name) \
  namespace name {        \
  Command command();      \
  }
#include "commands.inc"
#undef FACEUP_FILE

std::span<const Field> common_fields() {
  static constexpr std::array<Field, 3> kFields = {{
      {"rules", Field::Type::rules, "NAME|FILE",
       "A preset (see 'faceup rules list') or a rule file"},
      {"set", Field::Type::settings, "KEY=VALUE", "Change one rule; may be repeated"},
      {"threads", Field::Type::threads, "N", "Use at most this many threads"},
  }};
  return kFields;
}

std::vector<Field> and_common_fields(std::vector<Field> fields) {
  for (const Field& field : common_fields()) {
    if (std::ranges::count(fields, field.name, &Field::name) == 0) fields.push_back(field);
  }
  return fields;
}

const Field* Command::field(std::string_view field_name) const {
  const auto found = std::ranges::find(fields, field_name, &Field::name);
  return found != fields.end() ? &*found : nullptr;
}

namespace {

struct CommandFile {
  std::string_view name;
  Command (*declare)();

  [[nodiscard]] std::string_view verb() const { return name.substr(name.find('_') + 1); }
};

constexpr std::array kCommandFiles = {
#define FACEUP_FILE(name) CommandFile{#name, name::command},
#include "commands.inc"
#undef FACEUP_FILE
};

/// Each is made when it is first wanted, since to make them all takes longer than many do to run.
std::span<Command> command_store() {
  static std::array<Command, kCommandFiles.size()> all;
  return all;
}

const Command& command_in(const CommandFile& file) {
  static std::array<std::once_flag, kCommandFiles.size()> made;
  const std::span<Command> all = command_store();
  const auto place = &file - kCommandFiles.data();
  std::call_once(made[place], [&] {
    all[place] = file.declare();
    all[place].fields = and_common_fields(std::move(all[place].fields));
  });
  return all[place];
}

}  // namespace

std::span<const Command> commands() {
  static const std::span<const Command> all = [] {
    for (const CommandFile& file : kCommandFiles) command_in(file);
    return command_store();
  }();
  return all;
}

std::vector<const Command*> commands_with_verbs(std::span<const std::string> verbs) {
  std::vector<const Command*> found;
  for (const CommandFile& file : kCommandFiles) {
    if (std::ranges::count(verbs, file.verb()) != 0) found.push_back(&command_in(file));
  }
  return found;
}

const Command& command_named(std::string_view name) {
  const auto whole = std::ranges::find(commands(), name, &Command::name);
  if (whole != commands().end()) return *whole;
  std::vector<std::string_view> names;
  for (const Command& command : commands()) {
    if (command.verb() == name && command.is_of_a_game()) names.push_back(command.name);
  }
  if (names.size() == 1) return command_named(names.front());
  if (!names.empty()) {
    throw InputError(
        formatted("both games have {}: say '{}'", in_quotes(name), joined(names, "' or '")));
  }
  for (const Command& command : commands())
    names.push_back(name.find(' ') == std::string_view::npos ? command.verb() : command.name);
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  throw InputError(unknown_word("command", name, names));
}

namespace {

void write_answer(const Request& request, const Context& context, Json& json) {
  request.check_required();
  request.command().write(request, request.limited(context), json);
}

void write_answer(const Asked& asked, const Context& context, Json& json) {
  if (!asked.rows) return write_answer(asked.request, context, json);
  put_rows(json, asked.request, *asked.rows, asked.request.limited(context));
}

}  // namespace

void run(const Request& request, const Context& context, const Writer& write) {
  write_reply(write, context,
              [&](const Context& noting, Json& json) { write_answer(request, noting, json); });
}

std::string run(std::string_view command, std::string_view fields, const Context& context) {
  std::string id;
  std::string answer;
  const Asked asked = read_request(fields, &command_named(command), id);
  write_reply([&](std::string_view text) { answer += text; }, context,
              [&](const Context& noting, Json& json) { write_answer(asked, noting, json); });
  return answer;
}

void serve(std::string_view request, const Context& context, const Writer& write) {
  const auto write_members = [&](const Context& noting, Json& json) {
    std::string id;
    const auto echo_id = [&] {
      if (!id.empty()) json.key("id").raw(std::exchange(id, {}));
    };
    try {
      const Asked asked = read_request(request, nullptr, id);
      echo_id();
      write_answer(asked, noting, json);
    } catch (const InputError&) {
      echo_id();
      throw;
    } catch (const std::bad_alloc&) {
      throw InputError("this needs more memory than there is");
    }
  };
  try {
    write_reply(write, context, write_members);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is in the reply
  }
}

}  // namespace faceup::api
