"""Terminals, pipes, full disks and limits."""

import os
import pty
import resource
import select
import signal
import subprocess
import time
import unittest

from harness import FACEUP, Case, run

BETS = ("--min-bet", "1", "--max-bet", "1")
HAND = "D ATKQQJ AKQQ KQQJN A\n"


def read_soon(descriptor):
    ready, _, _ = select.select([descriptor], [], [], 30)
    return os.read(descriptor, 65536) if ready else b"nothing came"


class Terminal(Case):
    def terminal(self):
        ends = pty.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        return ends

    def converse(self, game, exchanges):
        keyboard, terminal = self.terminal()
        command = [FACEUP, game, "judge"]
        with subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE) as judge:
            try:
                for typed, answer in exchanges:
                    os.write(keyboard, typed)
                    self.assertEqual(read_soon(judge.stdout.fileno()), answer)
                self.assertEqual(judge.wait(30), 0)
            finally:
                judge.kill()

    def test_blackjack_answers_each_case_and_ends_after_the_last(self):
        self.converse("blackjack", [(b"2\n4 1 9\nT9T9\n", b"9\n"), (b"0 1 1\n", b"0\n")])

    def test_pinochle_answers_each_case(self):
        by_lines = HAND.replace(" ", "\n").encode()
        self.converse("pinochle", [(HAND.encode(), b"23\n"), (by_lines, b"23\n"), (b"\x04", b"")])

    def test_colour_only_on_a_terminal_without_no_color(self):
        self.assertNotIn("\x1b", self.output("pinochle", "meld", "9S"))
        for no_color, coloured in (("", True), ("1", False)):
            screen, terminal = self.terminal()
            environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
            run("pinochle", "meld", "9S", stdout=terminal, env=environment)
            self.assertEqual(b"\x1b[" in read_soon(screen), coloured)


class Pipes(Case):
    def test_non_blocking_pipes_lose_nothing(self):
        (its_input, feed), (drain, its_output) = os.pipe(), os.pipe()
        for end in (its_input, its_output):
            os.set_blocking(end, False)
        command = [FACEUP, "pinochle", "judge", "--explain"]
        with subprocess.Popen(command, stdin=its_input, stdout=its_output) as judge:
            os.close(its_input)
            os.close(its_output)
            # It finds its input empty at first, and then fills its output before that is read.
            time.sleep(0.3)
            os.write(feed, HAND.encode() * 2000)
            os.close(feed)
            time.sleep(0.3)
            with open(drain) as answers:
                self.assertEqual(answers.read().count("Score"), 2000)
        self.assertEqual(judge.returncode, 0)

    def test_an_error_ends_the_run_while_the_pipe_is_open(self):
        command = [FACEUP, "pinochle", "judge", "--threads", "2"]
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "bufsize": 0}
        with subprocess.Popen(command, stdin=subprocess.PIPE, **pipes) as judge:
            # Symbols take the slow reader, so the other thread is left waiting.
            judge.stdin.write(("♦ - - - -\n" * 40_000 + "D X A A A\n" + HAND).encode())
            self.assertEqual(judge.wait(30), 2)

    def test_an_empty_variable_is_not_set(self):
        self.assertEqual(run("meld", "9S", env={**os.environ, "FACEUP_SIMD": ""}).returncode, 0)


class FailedWrites(Case):
    def test_a_full_disk_is_status_1(self):
        for command in (("pinochle", "judge"), ("blackjack", "edge"), ("--help",)):
            with open("/dev/full", "wb") as full:
                done = run(*command, stdin=HAND * 50_000, stdout=full)
            self.assertEqual(done.returncode, 1)
            self.assertIn("No space left", done.stderr)

    def test_a_closed_pipe_is_quiet(self):
        for handler in (signal.SIG_DFL, signal.SIG_IGN):
            reader, writer = os.pipe()
            os.close(reader)
            done = run(
                *("pinochle", "judge", self.file("hands.txt", HAND * 50_000)),
                stdout=writer,
                preexec_fn=lambda chosen=handler: signal.signal(signal.SIGPIPE, chosen),
            )
            os.close(writer)
            self.assertEqual(done.stderr, "")


@unittest.skipUnless(os.environ.get("FACEUP_CAP_MEMORY") == "1", "sanitizers and qemu need more")
class Limits(Case):
    def refused(self, reason, *arguments, **options):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

        self.assert_refused(reason, *arguments, preexec_fn=cap, **options)

    def test_huge_counts(self):
        self.refused("ends after 1 of", "blackjack", "judge", stdin="1\n500000000 1 1\nA")
        self.refused("0 to 500,000,000", "blackjack", "judge", stdin="1\n99999999999 1 1\nA")
        self.refused("the input ends", "blackjack", "judge", stdin="999999999999999\n")
        self.refused("1 to 100,000", "blackjack", "deal", "--decks", 1_000_000)
        self.refused("1 to 16", "blackjack", "edge", "--set", "decks=1000000")

    def test_a_word_of_thirty_megabytes(self):
        word = self.file("word", "K" * 30_000_000)
        self.refused("the number of cases", "blackjack", "judge", word)
        self.refused("limit of 1,048,576", "pinochle", "judge", word)
        self.refused("at most 10,000,000", "blackjack", "plan", word, *BETS)
        self.refused("its bet", "blackjack", "review", "--cards", "A", *BETS, "--line", word)
        self.refused("its bet", "blackjack", "round", "--cards", "A", *BETS, "--round", "# none")
        self.refused("limit of 4,194,304", "pinochle", "meld", "--batch", word)
        self.refused("limit of 65,536 bytes", "rules", "show", word)
        row = b"hand\n" + word.read_bytes()
        self.refused(
            "limit of", "pinochle", "meld", "--batch", "-", stdin=row, printed="hand,meld,trump\n"
        )

    def test_the_longest_plan_needs_little_memory(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))

        tens = (self.file("tens", "T" * 10_000_000), *BETS, "--rules", "contest", "--as-line")
        line = self.output("plan", *tens, preexec_fn=cap)
        self.assertEqual(line.count("\n"), 2_500_000)

    def test_endless_input(self):
        self.refused("limit of", "blackjack", "judge", "/dev/zero")
        self.refused("limit of", "blackjack", "plan", "/dev/zero", *BETS)

    def test_deep_and_circular_rule_files(self):
        for depth in (200, 30_000, 100_000):
            self.refused("deep.toml", "rules", "show", self.file("deep.toml", "a=" + "[" * depth))
            dotted = self.file("deep.toml", "a." * depth + "a=1")
            self.refused("deep.toml", "rules", "show", dotted)
        loop = self.folder / "loop.toml"
        loop.write_text(f'game = "pinochle"\nbase = "{loop}"\n')
        self.refused("unknown pinochle preset", "rules", "show", loop)
