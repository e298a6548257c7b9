from harness import Case

MELD = ("pinochle", "meld", "--batch", "-")
EDGE = ("blackjack", "edge", "--batch", "-")


class Batch(Case):
    def test_saved_forms_give_the_clean_result(self):
        clean = "name,hand\nAnn,KS QS\n"
        for text in (
            clean.replace("\n", "\r\n"),
            clean.replace("\n", "\r"),
            clean.encode("utf-16"),
            clean.encode("utf-8-sig"),
            clean.rstrip(),
            'Club night; "hand" by hand,\n,\n' + clean.replace("\n", "\n\n,\n"),
            '"name","hand"\n"Ann","KS QS",,\n',
        ):
            self.assertEqual(
                self.output(*MELD, stdin=text), "name,hand,meld,trump\nAnn,KS QS,4,S\n"
            )

    def test_the_separator_and_other_columns_stay(self):
        for gap in ";\t":
            text = (
                f'Trump{gap}note{gap}HAND\nhearts{gap}"a ""b""\nc"{gap}KS,QS\n{gap} 1,5 {gap}9D\n'
            )
            expected = (
                f'Trump{gap}note{gap}HAND{gap}meld\nhearts{gap}"a ""b""\nc"{gap}KS,QS{gap}2\n'
                f"D{gap} 1,5 {gap}9D{gap}1\n"
            )
            self.assertEqual(self.output(*MELD, stdin=text), expected)

    def test_its_own_output_is_scored_afresh(self):
        again = self.output(*MELD, "--set", "scale=10", stdin="hand,meld,trump\n9S,1,S\n")
        self.assertEqual(again, "hand,meld,trump\n9S,10,S\n")

    def test_formulas_stay_text_and_numbers_stay_numbers(self):
        cells = {"=1+1": "'=1+1", "@A1": "'@A1", "-2+A1": "'-2+A1", "-5": "-5", "-1e-05": "-1e-05"}
        text = "note,hand\n" + "".join(f"{cell},9S\n" for cell in cells)
        notes = [row.split(",")[0] for row in self.output(*MELD, stdin=text).splitlines()[1:]]
        self.assertEqual(notes, list(cells.values()))

    def test_a_bad_row_is_reported_by_its_line(self):
        top = 'note,hand\r\n"two\r\nlines",9S\r\n\r\n'
        printed = 'note,hand,meld,trump\n"two\r\nlines",9S,1,S\n'
        for row, reason in {
            "x,AS XS": "line 5: column hand, character 4: found 'X'",
            "x,AS,KS": "line 5: found 3 cells, but the header has 2",
            "x,": "line 5: column hand: found no cards",
            'x,"AS': "line 5: a quote opens",
        }.items():
            self.assert_refused(reason, *MELD, stdin=top + row, printed=printed)
        self.assert_refused("no header row with a column named 'hand'", *MELD, stdin="cards\nAS\n")
        self.assert_refused("two columns are named 'hand'", *MELD, stdin="hand,Hand\n")

    def test_json_has_a_row_for_each(self):
        rows = self.json(*MELD, stdin="hand,trump\nKS QS,h\n\n9D,\n")["rows"]
        expected = [{"line": 2, "meld": 2, "trump": "H"}, {"line": 4, "meld": 1, "trump": "D"}]
        self.assertEqual(rows, expected)

    def test_many_rows_keep_their_order_on_any_threads(self):
        text = "id,hand\n" + "".join(
            f'{i},"{"KS, QS" if i % 3 else "9D"}"\n' for i in range(40_000)
        )
        out = self.output(*MELD, stdin=text)
        self.assertEqual(out, self.output(*MELD, "--threads", 1, stdin=text))
        self.assertEqual(out.splitlines()[-2:], ['39998,"KS, QS",4,S', "39999,9D,1,D"])

    def test_edge_rows_equal_single_shoes(self):
        shoes = [f"{n},5,5,5,5,5,5,5,5,20" for n in range(1, 7)]
        rows = self.output(*EDGE, stdin="a,2,3,4,5,6,7,8,9,10\n" + "\n".join(shoes)).splitlines()
        singles = [self.json("blackjack", "edge", "--shoe", shoe)["ev"] for shoe in shoes]
        self.assertEqual([float(row.split(",")[-1]) for row in rows[1:]], singles)
