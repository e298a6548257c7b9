import csv
import io
import json

from harness import Case, run

BETS = ("--min-bet", 5, "--max-bet", 100)


class Blackjack(Case):
    def test_judge(self):
        decks = "3\n4 1 9\nT9T9\n0 1 1\n5 5 100\nTT9TT\n"
        self.assertEqual(self.output("blackjack", "judge", stdin=decks), "9\n0\n-5\n")
        leaving = self.output("blackjack", "judge", "-", "--set", "may_leave=true", stdin=decks)
        self.assertEqual(leaving, "9\n0\n0\n")
        cases = self.json("blackjack", "judge", "--explain", stdin=decks)["cases"]
        self.assertEqual([case["profit"] for case in cases], [9, 0, -5])
        self.assertEqual(cases[0]["rounds"][0]["dealer"], {"cards": ["9", "9"], "total": 18})

    def test_json_stays_whole_after_a_fault(self):
        done = run("blackjack", "judge", "--json", stdin=b"2\n4 1 9\nT9T9\n4 1 9\nT\xff")
        result = json.loads(done.stdout)
        self.assertEqual((done.returncode, result["cases"]), (2, [{"profit": 9}]))
        self.assertEqual((result["error"]["line"], result["error"]["column"]), (5, 2))

    def test_a_dealt_shoe_plans_and_reviews(self):
        shoe = self.file("shoe.txt", self.output("blackjack", "deal", "--seed", 7))
        table = (shoe, *BETS, "--cut", 30, "--bankroll", "12.50")
        plan = self.json("blackjack", "plan", *table)
        line = self.output("blackjack", "plan", *table, "--as-line")
        review = self.json("blackjack", "review", *table, "--line", "-", stdin=line)
        self.assertEqual(sum(played["profit"] for played in plan["rounds"]), plan["profit"])
        self.assertEqual((review["profit"], review["best_profit"]), (plan["profit"],) * 2)
        self.assertEqual({played["cost"] for played in review["rounds"]}, {0})

    def test_review_says_what_was_best(self):
        line = self.file("line.txt", "5 S\n")
        review = self.json("blackjack", "review", "--cards", "5T679", *BETS, "--line", line)
        first = review["rounds"][0]
        self.assertEqual((first["cost"], first["better"]["actions"]), (205, "D"))

    def test_review_costs_each_choice(self):
        review = ("blackjack", "review", "--cards", "5T679", *BETS, "--line", "-", "--by-choice")
        costs = self.json(*review, stdin="5 S")["rounds"][0]["costs"]
        self.assertEqual(
            [(each["choice"], each["cost"], each["better"]) for each in costs],
            [("bet 5", 190, "bet 100"), ("stand", 15, "double")],
        )
        self.assertIn("Round 1: stand cost 15; best: double.", self.output(*review, stdin="5 S"))

    def test_advise(self):
        advice = self.json("blackjack", "advise", "--hand", "10", "6", "--up", "K")
        self.assertEqual(list(advice["ev"]), ["stand", "hit", "double", "surrender"])
        self.assertAlmostEqual(advice["ev"]["hit"], -0.534675562452563, places=12)
        self.assertAlmostEqual(sum(advice["dealer"].values()), 1)

    def test_seen_cards_leave_the_shoe(self):
        seen = self.json("blackjack", "edge", "--set", "decks=1", "--seen", "5,K", "--removal")
        counted = self.json("blackjack", "edge", "--shoe", "4,4,4,4,3,4,4,4,4,15")
        self.assertEqual(seen["ev"], counted["ev"])
        self.assertGreater(seen["removal"]["5"], 0)
        self.assert_refused("too many of A", "blackjack", "edge", "--seen", "A" * 25)

    def test_chart_as_csv(self):
        rows = list(csv.DictReader(io.StringIO(self.output("blackjack", "chart", "--csv"))))
        plays = {(row["kind"], row["hand"]): row for row in rows}
        self.assertEqual(plays["pair", "8,8"]["A"], "P")
        self.assertEqual(plays["exception", "T,2"]["4"], "H")


class Pinochle(Case):
    def test_judge_warns_once(self):
        done = run("pinochle", "judge", stdin="D ATKQQJ AKQQ KQQJN A\nC KQ A A A\nC A A A A\n")
        self.assertEqual((done.returncode, done.stdout), (0, "23\n2\n10\n"))
        self.assertEqual(done.stderr.count("warning"), 1)

    def test_meld_with_and_without_quotes(self):
        hand = "S: A T K Q J  H: -  D: J"
        meld = self.json("pinochle", "meld", hand)
        self.assertEqual(meld, self.json("pinochle", "meld", *hand.split()))
        self.assertEqual((meld["trump"], meld["total"], meld["by_trump"]["C"]), ("S", 19, 6))
        self.assertEqual(self.json("pinochle", "meld", hand, "--trump", "none")["total"], 6)

    def test_odds(self):
        odds = self.json("pinochle", "odds", "--rules", "double", "--at-least", 30)
        ways = {total["meld"]: int(total["ways"]) for total in odds["distribution"]}
        self.assertEqual(str(sum(ways.values())), odds["deals"])
        self.assertEqual(int(odds["at_least"]["ways"]), sum(ways[m] for m in ways if m >= 30))

    def test_a_dealt_hand_buries_its_kitty(self):
        rules = ("--rules", "three-hand")
        deal = self.json("pinochle", "deal", *rules, "--seed", 1)
        advice = self.json("pinochle", "bury", *deal["hands"][0], *deal["kitty"], *rules)
        best = advice["options"][0]
        self.assertEqual(len(best["bury"]), 3)
        self.assertEqual(self.json("pinochle", "meld", *best["keep"])["total"], advice["total"])


class Rules(Case):
    def test_every_preset_shows_as_a_file_that_reads_back(self):
        for presets in self.json("rules", "list").values():
            for name in (preset["name"] for preset in presets):
                shown = self.output("rules", "show", name)
                saved = self.file("saved.toml", shown.replace("\n", "\r\n").encode("utf-16"))
                self.assertEqual(self.output("rules", "show", saved), shown)

    def test_a_file_error_names_the_file(self):
        rules = self.file("house.toml", 'game = "pinochle"\nruns = 16\n')
        reason = "house.toml: line 2, column 1: unknown key 'runs': did you mean 'run'?"
        self.assert_refused(reason, "pinochle", "meld", "AS", "--rules", rules)


class Usage(Case):
    def test_mistakes_suggest_the_nearest(self):
        self.assert_refused("did you mean 'blackjack'?", "blakjack", "plan")
        self.assert_refused("did you mean 'plan'?", "blackjack", "pln")
        self.assert_refused("did you mean 'faceup pinochle meld'?", "blackjack", "meld", "AS")
        self.assert_refused("did you mean 'meld'?", "mld", "AS")
        self.assert_refused("did you mean 'meld'?", "mled", "AS")
        self.assert_refused("did you mean 'solve'?", "pinochle", "slove")
        self.assert_refused("did you mean '--memory'?", "solve", "--mem", 2)
        self.assert_refused("see 'faceup pinochle --help'", "pinochle", "help")
        self.assert_refused("put --trump after the command", "--trump", "S", "meld", "AS")
        self.assert_refused("put --trump after the command", "pinochle", "--trump=S", "meld", "AS")
        self.assert_refused("expected SUIT after --trump", "meld", "AS", "--trump")
        self.assert_refused("expected SUIT after --trump", "solve", "--trump", "--bid", 25)
        self.assert_refused("after --seen", "edge", "--seen", "--decks", 2)
        self.assert_refused("--outcomes takes no value", "edge", "--outcomes=false")
        self.assert_refused("say 'blackjack deal' or 'pinochle deal'", "deal")
        self.assert_refused("did you mean '--trump'?", "pinochle", "meld", "AS", "--trmp", "S")
        self.assert_refused("did you mean 'strip'?", "blackjack", "edge", "--rules", "stirp")

    def test_bad_values(self):
        self.assert_refused("--min-bet: missing", "blackjack", "plan")
        self.assert_refused("--min-bet: found '-1'", "plan", *BETS[2:], "--min-bet", -1)
        self.assert_refused("--threads: found '0'", "rules", "list", "--threads", 0)
        self.assert_refused("missing.txt: cannot open it", "pinochle", "judge", "missing.txt")
        self.assert_refused("found a folder", "pinochle", "judge", self.folder)

    def test_no_option_is_dropped_for_being_given_twice(self):
        for command in json.loads(self.output("manual", "commands"))["commands"]:
            for field in command["fields"]:
                adds_up = field["type"] == "cards" and field["name"] != "hand"
                adds_up |= field["type"] in ("rules[]", "word[]")
                if field["positional"] or field["type"] in ("flag", "settings") or adds_up:
                    continue
                option = "--" + field["name"].replace("_", "-")
                words = (*command["name"].split(), option, 1, option, 2)
                self.assert_refused(f"{option} is given twice, as '1' and '2'", *words)
        for reason, words in {
            "--rules is given twice": "--rules acsl meld 9S --rules double",
            "--batch is given twice": "meld --batch a --batch b",
            "--cards is given twice": "cards --cards 5 6 --cards 7",
            "--seed is given twice": "pinochle tests --seed 1 --seed 2",
            "--set: 'decks' is set twice": "--set decks=1 edge --set Decks=2",
        }.items():
            self.assert_refused(reason, *words.split())
        twice = self.json("edge", "--seen", "A", 5, "--decks", 1, "--seen", "K", "--decks", 1)
        self.assertEqual(twice["seen"], ["A", "5", "K"])

    def test_common_options_go_anywhere(self):
        early = self.output("--json", "pinochle", "--rules", "acsl", "meld", "9S")
        self.assertEqual(json.loads(early), self.json("pinochle", "meld", "9S", "--rules", "acsl"))
