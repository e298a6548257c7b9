"""pinochle solve and pinochle review, through the real program."""

import csv
import io
import json

from harness import ROOT, Case, run

ENDING = "AC QC QS / KC 9C QH / QC JC TS / 9C KD QD"
SOLVE = ("pinochle", "solve")
REVIEW = ("pinochle", "review")
THREE = ("--rules", "three-hand")


def typed(hands):
    return " / ".join(" ".join(hand) for hand in hands)


def counters(cards):
    return sum(card[0] in "ATK" for card in cards)


class Tricks(Case):
    def deal(self, *options):
        return self.json("pinochle", "deal", "--seed", 7, *options)

    def printed_deal(self, *options):
        return self.output("pinochle", "deal", "--seed", 7, *options)

    def ending(self, *options):
        return self.json(*SOLVE, "--hands", ENDING, "--trump", "C", *options)

    def test_an_ending_with_its_cards_and_line(self):
        solved = self.ending()
        self.assertEqual((solved["points"], solved["turn"], solved["exact"]), (3, 1, True))
        self.assertEqual(len(solved["line"]), 12)
        for card in solved["cards"]:
            after = self.ending("--played", card["card"])
            self.assertEqual((after["points"], after["turn"]), (card["points"], 2))
        over = self.ending("--played", " ".join(solved["line"]))
        self.assertEqual((over["points"], over["turn"], over["cards"]), (3, None, []))
        self.assertEqual(self.ending("--leader", 4)["turn"], 4)
        self.assertEqual(self.ending("--set", "scale=10")["points"], 30)

    def test_the_bid_makes_up_to_meld_and_tricks(self):
        hands = self.deal()["hands"]
        asked = (*SOLVE, "--hands", typed(hands), "--trump", "S", "--set", "min_bid=1")
        solved = self.json(*asked)
        melds = [self.json("pinochle", "meld", *hand, "--trump", "S")["total"] for hand in hands]
        self.assertEqual(solved["bidders"]["meld"], melds[0] + melds[2])
        self.assertEqual(solved["defenders"]["meld"], melds[1] + melds[3])
        self.assertEqual(solved["points"] + solved["defenders"]["points"], 25)
        most = melds[0] + melds[2] + solved["points"]
        for bid, made, score in [(most, True, most), (most + 1, False, -most - 1)]:
            judged = self.json(*asked, "--bid", bid)
            self.assertEqual((judged["made"], judged["bidders"]["score"]), (made, score))
        self.assertFalse(self.json(*asked, "--bid", 1, "--set", "save_meld=26")["made"])

    def test_without_a_trump_each_seat_bids_in_each_suit(self):
        hands = self.deal()["hands"]
        contracts = self.json(*SOLVE, stdin=self.printed_deal())["contracts"]
        self.assertEqual(len({(each["seat"], each["trump"]) for each in contracts}), 16)
        for each in contracts[::5]:
            turned = hands[each["seat"] - 1 :] + hands[: each["seat"] - 1]
            solved = self.json(*SOLVE, "--hands", typed(turned), "--trump", each["trump"])
            self.assertEqual(each["points"], solved["points"])
            self.assertEqual(each["meld"], solved["bidders"]["meld"])

    def test_a_printed_deal_brings_its_rules_and_kitty(self):
        deal, printed = self.deal(*THREE), self.printed_deal(*THREE)
        bare = self.json(*SOLVE, "--hands", typed(deal["hands"]), "--trump", "H", *THREE)
        piped = self.json(*SOLVE, "--trump", "H", stdin=printed)
        self.assertGreater(counters(deal["kitty"]), 0)
        self.assertEqual(piped["points"], bare["points"] + counters(deal["kitty"]))
        self.assertEqual(piped["total"], 25)

        buried = deal["hands"][0][:3]
        swapped = self.json(*SOLVE, "--trump", "H", "--buried", " ".join(buried), stdin=printed)
        self.assertCountEqual(swapped["hands"][0], deal["hands"][0][3:] + deal["kitty"])
        self.assertEqual(swapped["buried"], buried)

        house = ("--set", "must_beat=suit", "--set", "run=[16,160]", "--set", "pinochle=[5,50]")
        printed = self.printed_deal(*house)
        self.assert_refused("house rules", *SOLVE, stdin=printed)
        self.assertEqual(run(*SOLVE, "--trump", "S", *house, stdin=printed).stderr, "")

    def test_ways_of_writing_the_hands(self):
        parts = ENDING.split(" / ")
        expected = self.ending()["hands"]
        named = zip(["Ann", "Bob", "Cy", "Flo"], parts)
        for text in [
            "\r\n".join(parts) + "\r\n\r\n",
            "# Friday / late\n" + "\n".join(f"{name}: {hand}" for name, hand in named),
            "Our last deal\n" + "\n".join(parts),
            "\n".join(f"Seat {seat} {hand}" for seat, hand in enumerate(parts, 1)),
            "♣AQ ♠Q/♣K9 ♥Q/♣QJ ♠10/♣9 ♦KQ",
        ]:
            with self.subTest(text):
                solved = self.json(*SOLVE, self.file("hands.txt", text), "--trump", "clubs")
                self.assertEqual(solved["hands"], expected)
        for hands in [parts, expected]:
            request = json.dumps({"command": "solve", "hands": hands, "trump": "C"})
            self.assertEqual(json.loads(self.output("serve", stdin=request))["points"], 3)

    def test_refusals(self):
        for reason, hands, options in [
            ("found 3 hands", "AS / KS / QS", ()),
            ("seat 2 has 2 cards", "AS / KS KS / QS / JS", ()),
            ("a third AS", "AS / AS / AS / JS", ()),
            ("line 2, column 4", "AS AH\nKS ZH\nQS QH\nJS JH", ()),
            ("where hand 1 is due", "Player 2: AS / Player 1: KS / QS / JS", ()),
            ("give it as --buried", "AS / KS / QS / Buried: JS", ()),
            ("give it as --bid", "Bid: 30\nAS / KS / QS / JS", ()),
            ("three or four players", ENDING, ("--set", "hand_size=8")),
            ("no kitty", ENDING, ("--buried", "AH")),
            ("the bidder buries 3", "AS / KS / QS", (*THREE, "--buried", "AH")),
            ("a third AS", "AS / KS / QS", (*THREE, "--buried", "AS AS 9H")),
            ("the least bid is 25", ENDING, ("--bid", 24)),
            ("--leader", ENDING, ("--leader", 5)),
            ("expected seconds", ENDING, ("--time-limit", "0")),
            ("trick 1: seat 2 may not play 9C, but must beat QC", ENDING, ("--played", "QC 9C")),
        ]:
            with self.subTest(reason):
                self.assert_refused(reason, *SOLVE, "--hands", hands, "--trump", "C", *options)
        self.assert_refused("need a suit", *SOLVE, "--hands", ENDING, "--trump", "none")
        self.assert_refused("--played needs --trump", *SOLVE, "--hands", ENDING, "--played", "AC")
        self.assert_refused("--played", *REVIEW, "--hands", ENDING, "--trump", "C")

    def test_a_review_adds_up(self):
        asked = ("--hands", typed(self.deal()["hands"]), "--trump", "S")
        played = []
        for _ in range(6):
            cards = self.json(*SOLVE, *asked, "--played", " ".join(played))["cards"]
            played.append(cards[-1]["card"])
        played += self.json(*SOLVE, *asked, "--played", " ".join(played))["line"]
        judged = self.json(*REVIEW, *asked, "--played", " ".join(played))
        plays = judged["plays"]
        self.assertEqual([play["card"] for play in plays], played)
        self.assertEqual(judged["best_points"], self.json(*SOLVE, *asked)["points"])
        swing = sum(play["cost"] * (-1) ** play["seat"] for play in plays)
        self.assertEqual(judged["points"], judged["best_points"] + swing)
        self.assertEqual({play["cost"] for play in plays[6:]}, {0})
        self.assertEqual(plays[judged["costliest"]]["cost"], max(play["cost"] for play in plays))

    def test_a_deal_that_is_too_large_gets_bounds(self):
        asked = (*SOLVE, "--trump", "S", "--time-limit", "0.001")
        printed = self.printed_deal("--rules", "double")
        solved = self.json(*asked, stdin=printed)
        low, high = solved["points_bounds"]
        self.assertEqual((solved["points"], solved["exact"], solved["line"]), (None, False, []))
        self.assertTrue(0 <= low < high <= 50)
        self.assertRegex(self.output(*asked, stdin=printed), r"(?s)between \d+ and \d+.*bounds")
        table = "hands\n" + typed(self.deal("--rules", "double")["hands"])
        batch = (*asked, "--rules", "double", "--batch", "-")
        for row in [
            *csv.DictReader(io.StringIO(self.output(*batch, stdin=table))),
            *self.json(*batch, stdin=table)["rows"],
        ]:
            self.assertRegex(row["points"], r"^\d+ to \d+$")

    def test_a_batch_matches_the_reference(self):
        with open(ROOT / "tests/reference/tricks.tsv") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))[:8]
        table = "hands,trump\n" + "".join(f"{row['hands']},{row['trump']}\n" for row in rows)
        answers = self.output(*SOLVE, "--batch", "-", "--time-limit", "none", stdin=table)
        found = [row["points"] for row in csv.DictReader(io.StringIO(answers))]
        self.assertEqual(found, [row["points"] for row in rows])
