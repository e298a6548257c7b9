#include "parser.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "faceup/words.hpp"
#include "io/output.hpp"

namespace faceup::cli {
namespace {

class Parser {
 public:
  Parser() : root_(std::string(kAbout), "faceup") {
    root_.allow_extras()->require_subcommand(0, 1)->get_formatter()->column_width(32);
    root_.set_version_flag("--version", "faceup " FACEUP_VERSION);
    root_.footer(
        fmt::format("Start with:\n  {}\n  {}", meld_command().example, plan_command().example));
    add_options(root_, common_options());
    // Only the command that is typed gets its options: the rest would slow every start.
    for (const Group& group : groups()) {
      CLI::App* const app = add_subcommand(root_, group.name, group.summary);
      app->preparse_callback([this, app, &group](std::size_t) { enter(*app, group); });
    }
  }

  Invocation parse(int argc, const char* const* argv) {
    try {
      root_.parse(argc, argv);
    } catch (const CLI::Success& asked) {
      std::ostringstream text;
      root_.exit(asked, text);
      print(text.str());
      return {};
    } catch (const CLI::ParseError& error) {
      refuse_extras();
      throw InputError(with_hint(error.what()));
    }
    refuse_extras();
    if (command_ == nullptr) {
      if (group_ != nullptr)
        throw InputError(with_hint("expected a command: " + one_of(next_words())));
      print(root_.help());
      return {};
    }
    Invocation invocation = {command_};
    for (const auto& [option, parsed] : options_) {
      if (parsed->count() != 0) invocation.arguments.add(option->name, parsed->reduced_results());
    }
    return invocation;
  }

 private:
  static CLI::App* add_subcommand(CLI::App& parent, std::string_view name,
                                  std::string_view summary) {
    return parent.add_subcommand(std::string(name), std::string(summary))->require_subcommand(0, 1);
  }

  void enter(CLI::App& app, const Group& group) {
    group_ = &group;
    app.footer(fmt::format("Example:\n  {}", group.commands.front().example));
    add_options(app, common_options());
    for (const Command& command : group.commands) {
      CLI::App* const leaf = add_subcommand(app, command.name, command.summary);
      leaf->preparse_callback([this, leaf, &command](std::size_t) {
        command_ = &command;
        leaf->footer(fmt::format("Example:\n  {}", command.example));
        add_options(*leaf, command.options);
        add_options(*leaf, common_options());
      });
    }
  }

  void add_options(CLI::App& app, std::span<const Option> options) {
    using enum Option::Use;
    for (const Option& option : options) {
      const std::string name(option.name);
      const bool needed = option.use == required || option.use == required_words;
      const std::string help = std::string(option.help) + (needed ? " (required)" : "");
      const bool many = option.use == words || option.use == required_words;
      CLI::Option* added = nullptr;
      if (option.value.empty() && !option.positional()) {
        added = app.add_flag(name, help)->disable_flag_override();
      } else {
        added = app.add_option(name, CLI::callback_t(), help)
                    ->option_text(option.positional() ? " " : std::string(option.value));
        added->type_name(std::string(option.value));
        if (many) added->expected(1, -1)->allow_extra_args();
        many || option.use == repeated ? added->take_all() : added->take_last();
      }
      added->required(needed);
      options_.emplace_back(&option, added);
    }
  }

  [[nodiscard]] std::vector<std::string_view> next_words() const {
    std::vector<std::string_view> names;
    if (group_ == nullptr) {
      for (const Group& group : groups()) names.push_back(group.name);
    } else {
      for (const Command& command : group_->commands) names.push_back(command.name);
    }
    return names;
  }

  void refuse_extras() const {
    std::vector<std::string> extras = root_.remaining(true);
    std::erase(extras, "--");
    if (extras.empty()) return;
    const std::string& word = extras.front();
    if (word.starts_with('-')) {
      std::vector<std::string_view> names;
      for (const auto& [option, parsed] : options_) {
        if (!option->positional() && std::ranges::count(names, option->name) == 0)
          names.push_back(option->name);
      }
      throw InputError(unknown_word("option", word.substr(0, word.find('=')), names));
    }
    if (command_ != nullptr) throw InputError(with_hint("unexpected argument " + in_quotes(word)));
    std::vector<std::string> paths;
    for (const Group& group : groups()) {
      if (std::ranges::count(group.commands, word, &Command::name) != 0)
        paths.push_back(fmt::format("'faceup {} {}'", group.name, word));
    }
    if (paths.empty()) throw InputError(unknown_word("command", word, next_words()));
    throw InputError(fmt::format("unknown command {}: did you mean {}?", in_quotes(word),
                                 fmt::join(paths, " or ")));
  }

  [[nodiscard]] std::string with_hint(std::string_view message) const {
    std::string path = "faceup";
    if (group_ != nullptr) path += fmt::format(" {}", group_->name);
    if (command_ != nullptr) path += fmt::format(" {}", command_->name);
    return fmt::format("{}; see '{} --help'", message, path);
  }

  CLI::App root_;
  const Group* group_ = nullptr;
  const Command* command_ = nullptr;
  std::vector<std::pair<const Option*, CLI::Option*>> options_;
};

}  // namespace

Invocation parse_command_line(int argc, const char* const* argv) {
  return Parser().parse(argc, argv);
}

}  // namespace faceup::cli
