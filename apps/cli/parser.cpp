#include "parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <iterator>
#include <map>

#include "core/words.hpp"
#include "io/output.hpp"

namespace faceup::cli {
namespace {

bool is_in(const Command& command, const Group& group) { return command.group() == group.name; }
bool has_group(const Command& command) { return command.group() != command.name; }
bool takes_a_program(const Option& option) {
  return option.positional() && option.field->type == api::Field::Type::arguments;
}

bool looks_like_an_option(std::string_view word) {
  return word.size() > 2 && word.starts_with("--") && word[2] >= 'a' && word[2] <= 'z';
}
std::string lacks_a_value(const Option& option) {
  return formatted("expected {} after {}", option.value, option.name);
}

/// Turns "faceup meld" into "faceup pinochle meld".
void name_the_game(std::vector<std::string>& words) {
  const std::vector<Option> common = common_options();
  auto word = words.begin();
  while (word != words.end() && word->starts_with('-')) {
    const auto option = std::ranges::find(common, *word++, &Option::name);
    if (option != common.end() && !option->value.empty() && word != words.end()) ++word;
  }
  if (word == words.end()) return;
  std::vector<const Command*> named = commands_with_verbs({&*word, 1});
  std::erase_if(named, [](const Command* command) { return !command->is_of_a_game(); });
  if (named.size() > 1) {
    throw InputError(formatted("both games have {}: say '{}' or '{}'", in_quotes(*word),
                               named[0]->name, named[1]->name));
  }
  if (!named.empty()) words.emplace(word, named[0]->group());
}

class Parser {
 public:
  /// Declaring a command or an option to CLI11 takes longer than many commands do, and only help
  /// needs those that are not typed.
  enum class Declares { typed, all };

  Parser(const std::vector<std::string>& words, Declares declares)
      : root_(std::string(kAbout), "faceup"), words_(words), all_(declares == Declares::all) {
    commands_ = all_ ? std::vector(all_commands().begin(), all_commands().end())
                     : commands_with_verbs(words);
    root_.allow_extras()->require_subcommand(0, 1)->get_formatter()->column_width(32);
    root_.set_version_flag("--version", "faceup " FACEUP_VERSION);
    add_options(root_, common_options());
    for (const Group& group : groups()) {
      if (!is_needed(group.name)) continue;
      CLI::App* const app = add_subcommand(root_, group.name, group.summary);
      app->preparse_callback([this, app, &group](std::size_t) { enter(*app, group); });
    }
    for (const Command* command : commands_) {
      if (!has_group(*command)) add_command(root_, *command);
    }
  }

  std::optional<Invocation> parse() {
    unread_.assign(words_.rbegin(), words_.rend());
    try {
      root_.parse(unread_);
    } catch (const CLI::CallForVersion& version) {
      print_line(version.what());
      return std::nullopt;
    } catch (const CLI::Success&) {
      print_help();
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      refuse_extras();
      throw InputError(with_hint(about_its_value(error.what())));
    }
    refuse_extras();
    if (command_ == nullptr) {
      if (group_ != nullptr)
        throw InputError(with_hint("expected a command: " + one_of(next_words())));
      print_help();
      return std::nullopt;
    }
    Invocation invocation = {command_};
    for (std::size_t place = 0; const auto& [option, parsed] : options_) {
      const std::vector<CLI::results_t>& times = typed_[place++];
      for (const CLI::results_t& its_words : times)
        invocation.given.emplace_back(option, its_words);
      if (times.empty() && parsed->count() != 0)
        invocation.given.emplace_back(option, parsed->reduced_results());
      if (!takes_a_program(option) || program_.empty()) continue;
      if (parsed->count() != 0) {
        throw InputError(
            with_hint(formatted("found {} before --: list several programs after --each",
                                in_quotes(parsed->results().front()))));
      }
      invocation.given.emplace_back(option, program_);
    }
    return invocation;
  }

 private:
  static CLI::App* add_subcommand(CLI::App& parent, std::string_view name,
                                  std::string_view summary) {
    return parent.add_subcommand(std::string(name), std::string(summary))->require_subcommand(0, 1);
  }

  [[nodiscard]] bool is_needed(std::string_view name) const {
    return all_ || std::ranges::any_of(
                       words_, [&](const std::string& word) { return word.starts_with(name); });
  }

  void enter(CLI::App& app, const Group& group) {
    group_ = &group;
    add_options(app, common_options());
    for (const Command* command : commands_) {
      if (is_in(*command, group)) add_command(app, *command);
    }
  }

  void add_command(CLI::App& parent, const Command& command) {
    CLI::App* const leaf = add_subcommand(parent, command.verb(), command.summary);
    leaf->preparse_callback([this, leaf, &command](std::size_t) {
      command_ = &command;
      const std::vector<Option> options = options_of(command);
      add_options(*leaf, options);
      add_options(*leaf, common_options());
      if (std::ranges::any_of(options, takes_a_program)) set_program_aside();
    });
  }

  /// The words after -- go to the program as they are, and CLI11 would split one such as "[a,b]".
  void set_program_aside() {
    const auto dashes = std::find(unread_.rbegin(), unread_.rend(), "--");
    if (dashes == unread_.rend()) return;
    program_.assign(dashes + 1, unread_.rend());
    unread_.erase(unread_.begin(), dashes.base());
  }

  void add_options(CLI::App& app, const std::vector<Option>& options) {
    using enum api::Field::Type;
    for (const Option& option : options) {
      if (!option.positional() && !is_needed(option.name)) continue;
      if (option.value.empty() && !option.positional()) {
        options_.emplace_back(option,
                              app.add_flag(option.name, option.help)->disable_flag_override());
        continue;
      }
      const auto type = option.field != nullptr && !option.names_file ? option.field->type : word;
      const auto keep = [this, type, place = options_.size()](const CLI::results_t& words) {
        // CLI11 takes the next word for the value, even if it is an option.
        if (type != arguments && !words.empty() && looks_like_an_option(words.front()))
          throw InputError(with_hint(lacks_a_value(options_[place].first)));
        typed_[place].push_back(words);
        return true;
      };
      CLI::Option* const added =
          app.add_option(option.name, option.positional() ? CLI::callback_t() : keep, option.help);
      added->trigger_on_parse(!option.positional());
      added->option_text(option.positional() ? " " : std::string(option.value));
      added->type_name(std::string(option.value));
      added->take_last();
      // Cards take every word up to the next option, so that they need no quotes.
      const bool takes_a_run = type == cards || type == hand || type == counts || type == arguments;
      if (takes_a_run) added->expected(1, -1)->allow_extra_args();
      if (option.value.starts_with('[')) added->expected(0, 1);
      if (takes_a_run || type == settings) added->take_all();
      options_.emplace_back(option, added);
    }
  }

  // The examples are printed here, because CLI11 would wrap them into broken commands.
  void print_help() const {
    if (!all_) {
      Parser(words_, Declares::all).parse();
      return;
    }
    print(trimmed(root_.help()));
    if (group_ == nullptr && command_ == nullptr) {
      print("\n\nThe game's name may be left out where only one game has the command.");
      print(formatted("\n\nStart with:\n  {}\n  {}\n", api::command_named("meld").example,
                      api::command_named("plan").example));
      return;
    }
    const auto in_group = [&](const Command* command) { return is_in(*command, *group_); };
    const Command* shown =
        command_ != nullptr ? command_ : *std::ranges::find_if(all_commands(), in_group);
    print(formatted("\n\nExample:\n  {}\n", shown->example));
  }

  [[nodiscard]] std::vector<std::string_view> next_words() const {
    std::vector<std::string_view> names;
    for (const Command* command : all_commands()) {
      if (group_ != nullptr && !is_in(*command, *group_)) continue;
      const std::string_view name = group_ != nullptr ? command->verb() : command->group();
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
    return names;
  }

  [[noreturn]] void refuse_option(const std::string& name) const {
    const auto has_it = [&](const Command* command) {
      return (command_ == nullptr || command == command_) &&
             std::ranges::count(options_of(*command), name, &Option::name) != 0;
    };
    if (std::ranges::any_of(all_commands(), has_it))
      throw InputError(formatted("put {} after the command", name));
    std::vector<Option> options = common_options();
    if (command_ != nullptr) std::ranges::move(options_of(*command_), std::back_inserter(options));
    std::vector<std::string_view> names;
    for (const Option& option : options) {
      if (!option.positional() && std::ranges::count(names, option.name) == 0)
        names.push_back(option.name);
    }
    throw InputError(unknown_word("option", name, names));
  }

  /// CLI11 begins a complaint about a value with the option's name, for a flag without its dashes.
  [[nodiscard]] std::string about_its_value(const std::string& complaint) const {
    for (const auto& [option, parsed] : options_) {
      if (complaint.starts_with(option.name + ':')) return lacks_a_value(option);
      if (("--" + complaint).starts_with(option.name + ' '))
        return formatted("{} takes no value: give it alone, or leave it out", option.name);
    }
    return complaint;
  }

  void refuse_extras() const {
    std::vector<std::string> extras = root_.remaining(true);
    std::erase(extras, "--");
    if (extras.empty()) return;
    const std::string& word = extras.front();
    if (word.starts_with('-')) refuse_option(word.substr(0, word.find('=')));
    if (command_ != nullptr) throw InputError(with_hint("unexpected argument " + in_quotes(word)));
    if (word == "help") throw InputError(with_hint("unknown command 'help'"));
    std::vector<std::string_view> names = next_words();
    for (const Command* command : all_commands()) {
      if (command->verb() == word) {
        throw InputError(formatted("unknown command {}: did you mean 'faceup {}'?", in_quotes(word),
                                   command->name));
      }
      if (group_ == nullptr && is_nearly(word.substr(0, 16), command->verb()))
        names.push_back(command->verb());
    }
    throw InputError(unknown_word("command", word, names));
  }

  [[nodiscard]] std::string with_hint(std::string_view message) const {
    std::string_view path;
    if (group_ != nullptr) path = group_->name;
    if (command_ != nullptr) path = command_->name;
    return formatted("{}; see 'faceup {}{}--help'", message, path, path.empty() ? "" : " ");
  }

  CLI::App root_;
  const std::vector<std::string>& words_;
  bool all_;
  std::vector<const Command*> commands_;
  /// Last word first, as CLI11 wants them.
  std::vector<std::string> unread_;
  std::vector<std::string> program_;
  const Group* group_ = nullptr;
  const Command* command_ = nullptr;
  std::vector<std::pair<Option, CLI::Option*>> options_;
  /// For an option with a value, by its place in `options_`: its words each time that it was typed.
  std::map<std::size_t, std::vector<CLI::results_t>> typed_;
};

}  // namespace

std::optional<Invocation> parse_command_line(std::vector<std::string> words) {
  name_the_game(words);
  return Parser(words, Parser::Declares::typed).parse();
}

}  // namespace faceup::cli
