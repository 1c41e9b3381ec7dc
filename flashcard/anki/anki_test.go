package anki_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/anki"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func read(tb testing.TB, data []byte) (*anki.Package, error) {
	return anki.Read(tb.Context(), bytes.NewReader(data), int64(len(data)), anki.Options{})
}

func mustRead(tb testing.TB, data []byte) *anki.Package {
	tb.Helper()
	pkg, err := read(tb, data)
	if err != nil {
		tb.Fatal(err)
	}
	return pkg
}

func checkEqual[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// french is the package in testdata. Its reviews are from the first days of 1999.
var french = export{
	Scheduler: 2,
	Notes: []note{
		{Fields: []string{"chat", "cat"}, Tags: " animals noun ", Deck: "French::Words"},
		{Type: reversedType, Fields: []string{"chien", "dog"}, Tags: "animals", Deck: "French::Words", Cards: 2},
		{Type: clozeType, Fields: []string{"{{c1::Paris}} is in {{c2::France}}", "It lies on the Seine"}, Deck: "Geography", Cards: 2},
		{Fields: []string{`<img src="leaf.png">`, "feuille"}, Deck: "French::Words"},
	},
	SQL: `INSERT INTO revlog (id, cid, ease, type, factor) VALUES (915192000000, 1, 3, 0, 0), (915278400000, 1, 3, 1, 2500), (915278500000, 6, 1, 0, 0);
		UPDATE cards SET queue = -1 WHERE id = 3`,
}

func TestEveryGeneration(t *testing.T) {
	const path = "testdata/french.apkg"
	if _, err := os.Stat(path); err != nil && os.Getenv("GUESSGAMES_UPDATE") != "" {
		if err := os.WriteFile(path, french.Bytes(t), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	files := map[string][]byte{path: contract.Must(os.ReadFile(path))}
	for _, generation := range []string{firstGeneration, secondGeneration, thirdGeneration} {
		p := french
		p.Generation = generation
		files[generation] = p.Bytes(t)
	}
	const extra = "It lies on the Seine"
	want := []flashcard.Card{
		{Term: "chat", Definition: "cat", ID: "g1", Tags: []string{"animals", "noun", "French::Words"}},
		{Term: "chien", Definition: "dog", ID: "g2", Note: "g2", Tags: []string{"animals", "French::Words"}},
		{Term: "dog", Definition: "chien", ID: "g2 t2", Note: "g2", Tags: []string{"animals", "French::Words"}},
		{Term: "[...] is in France", Definition: "Paris", Extra: extra, ID: "g3 c1", Note: "g3", Tags: []string{"Geography"}},
		{Term: "Paris is in [...]", Definition: "France", Extra: extra, ID: "g3 c2", Note: "g3", Tags: []string{"Geography"}},
	}
	for name, data := range files {
		pkg := mustRead(t, data)
		checkEqual(t, name, want, slices.Collect(pkg.Deck.All()))
		checkEqual(t, name, []guessgames.FileNote{{Reason: guessgames.NeedsMedia, Skipped: true, Text: `<img src="leaf.png"> | feuille`}}, pkg.Notes)
		checkEqual(t, name, "0 good, 0 good, 2 suspend", describe(pkg.History))
		checkEqual(t, name, anki.Omitted{SkippedCard: 1}, pkg.Omitted)
	}
}

func TestSameCardsAsATextExport(t *testing.T) {
	const ruby = "<ruby>食<rt>た</rt></ruby>べる"
	const text = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n" +
		"g1\tBasic\tFrench::Words\tchat\tcat\tanimals noun\n" +
		"g2\tBasic (and reversed card)\tFrench::Words\tchien\tdog\tanimals\n" +
		"g3\tCloze\tGeography\t{{c1::Paris}} is in {{c2::France}}\tIt lies on the Seine\t\n" +
		"g4\tBasic\tJapanese\tto eat\t" + ruby + "\t\n" +
		"g5\tCloze\tJapanese\t{{c1::" + ruby + "}}, " + ruby + "\t\t\n"
	deck, _, err := deckfile.Read(strings.NewReader(text), deckfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p := export{Notes: slices.Concat(french.Notes[:3], []note{
		{Fields: []string{"to eat", ruby}, Deck: "Japanese"},
		{Type: clozeType, Fields: []string{"{{c1::" + ruby + "}}, " + ruby, ""}, Deck: "Japanese"},
	})}
	checkEqual(t, "cards", slices.Collect(deck.All()), slices.Collect(mustRead(t, p.Bytes(t)).Deck.All()))
	checkEqual(t, "reading", "たべる, たべる", deck.At(6).Extra)
}

func TestAnswerThatIsOnlyAPicture(t *testing.T) {
	withSource := &noteType{Fields: []string{"A", "B", "C"}, Templates: [][2]string{{"{{A}}", "{{B}}<br>See {{C}}"}}}
	pkg := mustRead(t, export{Notes: []note{
		{Fields: []string{"a", `<img src="a"><br><a href="x">Wikipedia</a>`}},
		{Fields: []string{"b", `<img src="b">`, `<a href="x">Wikipedia</a>`}, Type: withSource},
		{Fields: []string{"c", `<img src="c">`, "https://example.com/c"}, Type: withSource},
		{Fields: []string{"link", `<a href="x">lien</a>[sound:d]`}},
		{Fields: []string{"caption", `<img src="e">légende`}},
	}}.Bytes(t))
	var got []string
	for _, note := range pkg.Notes {
		got = append(got, note.Text+" "+string(note.Reason))
	}
	checkEqual(t, "notes", []string{"a needs-media", "b needs-media", "c needs-media", "link media-lost", "caption media-lost"}, got)
}

func TestFrontAndReading(t *testing.T) {
	toKana := &noteType{Fields: []string{"A"}, Templates: [][2]string{{"{{kanji:A}}", "{{kana:A}}"}}}
	pkg := mustRead(t, export{Notes: []note{
		{Fields: []string{"<details><summary>Largest planet?</summary>Jupiter</details>", "Jupiter"}},
		{Fields: []string{"<ruby>娘<rt>むすめ</ruby>", "daughter"}, Type: reversedType, Cards: 2},
		{Fields: []string{"猫[ねこ]"}, Type: toKana},
	}}.Bytes(t))
	var got []string
	for card := range pkg.Deck.All() {
		got = append(got, card.Term+"|"+card.Reading+"|"+card.Definition)
	}
	checkEqual(t, "cards", []string{"Largest planet?||Jupiter", "娘|むすめ|daughter", "daughter||娘", "猫||ねこ"}, got)
}

// TestOddRows changes a package of three cards, a, b and c.
func TestOddRows(t *testing.T) {
	for _, c := range []struct{ name, sql, want string }{
		{"new cards keep their order", "UPDATE cards SET due = -id", "c g3 Default, b g2 Default, a g1 Default"},
		{
			"new cards go by deck", "INSERT INTO decks VALUES (2, 'C' || char(31) || '02'), (3, 'c' || char(31) || '01'), (4, 'C 1'); UPDATE cards SET did = 2 + (id + 1) % 3, due = id",
			"c g3 c::01, b g2 C::02, a g1 C 1",
		},
		{"a studied card keeps its place", "UPDATE cards SET due = -id, type = 2 * (id = 1)", "a g1 Default, c g3 Default, b g2 Default"},
		{"a filtered deck is no home", "INSERT INTO decks VALUES (9, 'Cram'); UPDATE cards SET did = 9, odid = 1", "a g1 Default, b g2 Default, c g3 Default"},
		{"no deck", "DELETE FROM decks", "a g1, b g2, c g3"},
		{"one GUID for all", "UPDATE notes SET guid = 'x'", "a x Default, b x#2 Default, c x#3 Default"},
		{"no GUID", "UPDATE notes SET guid = '' WHERE id = 1", "a #1 Default, b g2 Default, c g3 Default"},
		{"loose numbers", "UPDATE cards SET due = 1.5, odue = NULL, odid = ''", "a g1 Default, b g2 Default, c g3 Default"},
		{"no review log", "DROP TABLE revlog", "a g1 Default, b g2 Default, c g3 Default"},
		{"no note", "DELETE FROM notes WHERE id = 1", "b g2 Default, c g3 Default, damaged"},
		{"no note type", "UPDATE notes SET mid = 9 WHERE id = 1", "b g2 Default, c g3 Default, damaged"},
		{"no template", "UPDATE cards SET ord = id - 2", "b g2 Default, bad-template, bad-template"},
		{"a card twice", "UPDATE cards SET nid = 1 WHERE id = 2", "a g1 Default, c g3 Default, damaged"},
		{"too few fields", "UPDATE notes SET flds = 'a' WHERE id = 1", "b g2 Default, c g3 Default, no-definition"},
		{"not UTF-8", "UPDATE notes SET flds = x'ff1f61' WHERE id = 1", "b g2 Default, c g3 Default, not-text"},
		{"a long field", "UPDATE notes SET flds = flds || hex(zeroblob(600000)) WHERE id = 1", "b g2 Default, c g3 Default, too-long"},
		{"a long tag", "UPDATE notes SET tags = hex(zeroblob(600000)) WHERE id = 1", "b g2 Default, c g3 Default, too-long"},
	} {
		notes := []note{{Fields: []string{"a", "x"}}, {Fields: []string{"b", "y"}}, {Fields: []string{"c", "z"}}}
		pkg := mustRead(t, export{Notes: notes, SQL: c.sql}.Bytes(t))
		var got []string
		for card := range pkg.Deck.All() {
			got = append(got, strings.Join(append([]string{card.Term, card.ID}, card.Tags...), " "))
		}
		for _, note := range pkg.Notes {
			got = append(got, string(note.Reason))
		}
		checkEqual(t, c.name, c.want, strings.Join(got, ", "))
	}
}

func BenchmarkRead(b *testing.B) {
	for _, cards := range []int{1_000, 100_000} {
		b.Run(fmt.Sprintf("cards=%d/reviews=%d", cards, 10*cards), func(b *testing.B) {
			const count = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %d) "
			data := export{Scheduler: 2, Notes: french.Notes[:1], SQL: fmt.Sprintf(
				count+`INSERT INTO notes SELECT i, hex(randomblob(5)), 1, ' verb unit' || (i %% 50) || ' ',
					'<b>mot ' || i || '</b>' || char(31) || '<div>the meaning of word ' || i || '</div><div>and&nbsp;another</div>' FROM n;
				INSERT INTO cards (nid, did, ord) SELECT id, 1, 0 FROM notes WHERE id > 1;`+
					count+`INSERT INTO revlog (id, cid, ease, type, factor) SELECT 1500000000000 + i * 99991, 1 + i * 7919 %% %[1]d, 1 + abs(random() %% 4), 1, 2500 FROM n`,
				cards, 10*cards+1)}.Bytes(b)
			b.ReportAllocs()
			for b.Loop() {
				if pkg := mustRead(b, data); pkg.Deck.Len() != cards || len(pkg.History) < 10*cards {
					b.Fatalf("got %d cards and %d reviews", pkg.Deck.Len(), len(pkg.History))
				}
			}
		})
	}
}
