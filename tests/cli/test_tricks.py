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

    def test_labels_say_who_sits_where(self):
        parts = ENDING.split(" / ")
        expected = self.ending()["hands"]
        for text in [
            "Bidder: {0} / Partner: {2} / Left: {1} / Right: {3}",
            "Right of bidder: {3} / Bidder's partner: {2} / Bidder: {0} / Ann: {1}",
            "North: {0} / South: {2} / East: {1} / West: {3}",
            "South: {0} / West: {1} / North: {2} / East: {3}",
            "North: {3} / South: {1} / East (bidder): {0} / West: {2}",
            "1. {0}\n3. {2}\n2. {1}\n4. {3}",
            "Seat 4 {3}\nSeat 1 {0}\nSeat 3 {2}\nSeat 2 {1}",
            "Player 1: {2} / Player 2: {3} / Player 3, bidder: {0} / Player 4: {1}",
            "BIDDER:\r\n{0}\r\nPARTNER:\r\n{2}\r\nLEFT:\r\n{1}\r\nRIGHT:\r\n{3}",
            "Me: {0} / My partner: {2} / Left: {1} / Right: {3}",
            "Bidder: {0} / Partner (me): {2} / Left: {1} / Right: {3}",
            "You: {0} / North: {2} / West: {1} / East: {3}",
            "We: {0} / They: {1} / We: {2} / They: {3}",
        ]:
            with self.subTest(text):
                asked = ("--hands", text.format(*parts), "--trump", "C")
                self.assertEqual(self.json(*SOLVE, *asked)["hands"], expected)
                self.assertEqual(self.json(*REVIEW, *asked, "--played", "AC")["hands"], expected)
        three = self.json(*SOLVE, "--hands", "Right: QS / Bidder: AS / Left: KS", *THREE)
        self.assertEqual(three["hands"], [["AS"], ["KS"], ["QS"]])

    def test_no_bid_stands_in_a_suit_that_cannot_be_named(self):
        # The partner has the marriage in spades, and a defender both queens of clubs.
        asked = (ROOT / "examples/deal.txt", "--set", "marriage_to_name_trump=true", "--trump")
        self.assert_refused("spades cannot be named", *SOLVE, *asked, "S", "--bid", 25)
        self.assert_refused("Nor could any other suit be", *SOLVE, *asked, "H", "--bid", 25)
        self.assertIn("spades cannot be named", run(*SOLVE, *asked, "S").stderr)
        played = ("--bid", 25, "--played", "AC")
        self.assert_refused("clubs cannot be named", *REVIEW, *asked, "C", *played)
        self.assert_refused("Give another trump", *REVIEW, *asked, "C", *played)
        self.assert_refused("cannot be named", *REVIEW, *asked, "S", *played, "--set", "pass=0")
        self.assertIn("must have been passed", run(*REVIEW, *asked, "S", *played).stderr)
        # The bidder's kings of clubs are married by the kitty's queen.
        kitty = (*SOLVE, "--set", "marriage_to_name_trump=true", *THREE)
        printed = self.printed_deal(*THREE)
        self.assertTrue(self.json(*kitty, stdin=printed)["contracts"][0]["may_name"])
        self.json(*kitty, "--trump", "C", "--bid", 20, stdin=printed)

    def test_a_review_names_the_card_that_settled_the_bid(self):
        asked = (*REVIEW, ROOT / "examples/deal.txt", "--trump", "S", "--played")
        played = "AC AC JC 9C JD QD AD 9D KH AH TH QH".split()
        # The bidder's JD loses the bid, a defender's QD gives it back, and KH loses it for good.
        for cards, bid, decisive in [(4, 25, None), (5, 25, 4), (6, 25, 5), (12, 25, 8)]:
            judged = self.json(*asked, " ".join(played[:cards]), "--bid", bid)
            self.assertEqual(judged["decisive"], decisive)
        self.assertEqual(judged["costliest"], 4)
        self.assertEqual([play["side"] for play in judged["plays"][4:6]], ["bidders", "defenders"])
        self.assertIsNone(self.json(*asked, " ".join(played), "--bid", 26)["decisive"])
        self.assertIsNone(self.json(*asked, " ".join(played))["decisive"])

    def test_refusals(self):
        for reason, hands, options in [
            ("found 3 hands", "AS / KS / QS", ()),
            ("seat 2 has 2 cards", "AS / KS KS / QS / JS", ()),
            ("a third AS", "AS / AS / AS / JS", ()),
            ("line 2, column 4", "AS AH\nKS ZH\nQS QH\nJS JH", ()),
            ("order in doubt", "Player 2: AS / Player 1: KS / QS / JS", ()),
            ("the bidder could be", "3. AS / 4. KS / 1. QS / 2. JS", ()),
            ("no 'Seat 5'", "Seat 1: AS / Seat 2: KS / Seat 3: QS / Seat 5: JS", ()),
            ("both be seat 2", "Seat 1: AS / Seat 2: KS / Seat 2: QS / Seat 4: JS", ()),
            ("both seat 3 and seat 2", "1. Bidder: AS / 2. Partner: KS / 3. QS / 4. JS", ()),
            ("order in doubt", "Bidder: AS / Partner: KS / Defender 1: QS / Defender 2: JS", ()),
            ("order in doubt", "Ann: AS / Bob (bidder): KS / Cy: QS / Flo: JS", ()),
            ("on the bidder's side", "AS / KS / Opponent: QS / JS", ()),
            ("would not be partners", "We: AS / We: KS / They: QS / They: JS", ()),
            ("point of the compass", "North: AS / South: KS / QS / JS", ()),
            ("'South'", "Bidder: South\nNorth: AS / East: KS / South: QS / West: JS", ()),
            ("yours or the bidder's", "Bidder: AS / Ann: KS / Bob: QS / My partner: JS", ()),
            ("none is a partner", "Bidder: AS / Partner: KS / Left: QS", THREE),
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
        (row,) = csv.DictReader(io.StringIO(self.output(*batch, stdin=table)))
        self.assertEqual(row["points"], "")
        self.assertRegex(row["points_bounds"], r"^\d+ to \d+$")
        (row,) = self.json(*batch, stdin=table)["rows"]
        self.assertIsNone(row["points"])
        self.assertTrue(0 <= row["points_bounds"][0] < row["points_bounds"][1] <= 50)

    def test_a_batch_matches_the_reference(self):
        with open(ROOT / "tests/reference/tricks.tsv") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))[:8]
        table = "hands,trump\n" + "".join(f"{row['hands']},{row['trump']}\n" for row in rows)
        answers = self.output(*SOLVE, "--batch", "-", "--time-limit", "none", stdin=table)
        found = [row["points"] for row in csv.DictReader(io.StringIO(answers))]
        self.assertEqual(found, [row["points"] for row in rows])
