package deckfile_test

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/htmlindex"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/internal/markup"
	"guessgames.example/guessgames/internal/testkit/corpus"
)

// The shapes of file that decks share with word lists are tested in internal/delimited.

func card(term, definition, id string, tags ...string) flashcard.Card {
	return flashcard.Card{Term: term, Definition: definition, ID: id, Tags: tags}
}

func TestRead(t *testing.T) {
	type cards = []flashcard.Card
	for _, c := range []struct {
		name, text string
		opts       deckfile.Options
		want       cards
		notes      []string
	}{
		{name: "times", text: "9:00,wake up\n9:30,eat", want: cards{card("9:00", "wake up", ""), card("9:30", "eat", "")}},
		{name: "punctuation", text: ";\t,\n\"\t#", want: cards{card(";", ",", ""), card(`"`, "#", "")}},
		{name: "lined up with tabs", text: "ox\t\tbig\nelephant\tbigger", want: cards{card("ox", "big", ""), card("elephant", "bigger", "")}},
		{name: "question and answer", text: "answer\tQUESTION\nb\ta", want: cards{card("a", "b", "")}},
		{name: "shared sides", text: "a,b\na,c\nd,c\nd,c", want: cards{card("a", "b", ""), card("a", "c", ""), card("d", "c", ""), card("d", "c", "")}},
		{
			name: "tags", text: "term,definition,tags,topic,guid\na,b,x  y,,g\nc,d,\"big cats, pets\",World War,\ne,f,u;v",
			want: cards{card("a", "b", "g", "x", "y"), card("c", "d", "", "big cats", "pets", "World War"), card("e", "f", "", "u", "v")},
		},
		{
			name: "Anki tags", text: "#tags:all cafe\u0301\n#guid column:1\n#tags column:2\ng\tone t,wo\ta\tb\nh\t\tc\td",
			want: cards{card("a", "b", "g", "all", "café", "one", "t,wo"), card("c", "d", "h", "all", "café")},
		},
		{
			name: "named columns", text: "List\nN,Meaning,Polski,Term,Unit\n1,x,kot,cat,one",
			opts: deckfile.Options{TermColumn: "polski", DefinitionColumn: "TERM", TagsColumn: "Unit"},
			want: cards{card("kot", "cat", "", "one")}, notes: []string{`line 1: skipped: taken for a title: "List"`, `line 3: some columns are not read, here and below: "1,x,kot,cat,one"`},
		},
		{
			name: "Quizlet's dash", text: "a-b-c\nd-e-f", opts: deckfile.Options{Separator: "-"}, want: cards{card("a", "b-c", ""), card("d", "e-f", "")},
			notes: []string{`line 1: a separator is read as part of the text: "a-b-c"`, `line 2: a separator is read as part of the text: "d-e-f"`},
		},
		{name: "one named column", text: "A,B\nx,y", opts: deckfile.Options{TermColumn: "B"}, want: cards{card("y", "x", "")}},
		{
			name: "blank sides", text: "#html:true\na\tb\nc\t\n\td\n<img src=x>\te\nf", want: cards{card("a", "b", "")},
			notes: []string{
				`line 3: skipped: no definition: "c\t"`, `line 4: skipped: no term: "\td"`,
				`line 5: skipped: no term: "<img src=x>\te"`, `line 6: skipped: no definition: "f"`,
			},
		},
		{
			name: "odd row", text: "a;b, c\nd;e, f\ng, h", want: cards{card("a", "b, c", ""), card("d", "e, f", "")},
			notes: []string{`line 3: skipped: no definition: "g, h"`},
		},
		{
			name: "third column", text: "a\tb\tx\nc\td\ne\tf\tz\t!", want: cards{card("a", "b", ""), card("c", "d", ""), card("e", "f", "")},
			notes: []string{`line 1: some columns are not asked but shown with the answer, here and below: "a\tb\tx"`},
		},
		{
			name: "gaps", text: "{{c1::Paris}} is in {{c2::France::country}}",
			want: cards{card("[...] is in France", "Paris", ""), card("Paris is in [country]", "France", "")},
		},
		{
			name: "gaps and commas", text: "{{c1::Paris}}, a city, is big\nYes, {{c1::no}}",
			want: cards{card("[...], a city, is big", "Paris", ""), card("Yes, [...]", "no", "")},
		},
		{
			name: "gaps among cards", text: "a,b\nc,d\nYes, {{c1::no}}",
			want: cards{card("a", "b", ""), card("c", "d", ""), card("Yes, [...]", "no", "")},
		},
		{
			name: "gaps with IDs", text: "#guid column:1\n#tags column:4\n#html:true\ng\t{{c10::<b>a</b>}} {{c2::b}} {{c10::c}} {{c3::<img>}}\textra\tt",
			want: cards{card("a [...] c", "b", "g c2", "t"), card("[...] b [...]", "a, c", "g c10", "t")},
			notes: []string{
				`line 4: skipped: a gap with no text: "g\t{{c10::<b>a</b>}} {{c2::b}} {{c10::c}} {{c3::<img>}}\textra…"`,
				`line 4: read without its picture or sound: "g\t{{c10::<b>a</b>}} {{c2::b}} {{c10::c}} {{c3::<img>}}\textra…"`,
			},
		},
		{
			name: "nested gaps", text: "{{c1::a {{c2::b::x}} {{c1::c}}::y}}.",
			want: cards{card("[y].", "a b c", ""), card("a [x] c.", "b", "")},
		},
		{name: "shared gap", text: "{{c1,2::a}} {{c2::b}}\t", want: cards{card("[...] b", "a", ""), card("[...] [...]", "a, b", "")}},
		{name: "open gap", text: "{{c2::x {{c1::a}} {{c::b {{c3", want: cards{card("{{c2::x [...] {{c::b {{c3", "a", "")}},
		{name: "no gap", text: "{{c1::a\t{{name}}\n{{c1:a}}\tb", want: cards{card("{{c1::a", "{{name}}", ""), card("{{c1:a}}", "b", "")}},
	} {
		t.Run(c.name, func(t *testing.T) {
			deck, notes, err := deckfile.Read(strings.NewReader(c.text), c.opts)
			if err != nil {
				t.Fatal(err)
			}
			var said []string
			for _, n := range notes {
				said = append(said, n.String())
			}
			if diff := cmp.Diff(c.want, slices.Collect(deck.All()), cmpopts.IgnoreFields(flashcard.Card{}, "Note", "Extra")) + cmp.Diff(c.notes, said); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestErrors(t *testing.T) {
	var gaps strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&gaps, "{{c%d::a}}", i)
	}
	const tooMuch = "gaps and shared tags make the cards larger than the limit of 17 MiB for a file of this size"
	for _, c := range []struct {
		text string
		opts deckfile.Options
		want string
	}{
		{text: "#pets\ncat a pet", want: `line 2: no tab, semicolon, pipe or comma splits the rows: name the separator (option Separator)`},
		{text: "dog/big, loyal\ncat/a pet\nowl/a bird", want: `line 2: few rows have ",", and this one does not: name the separator, or put each card on one line (option Separator)`},
		{text: "a,b", opts: deckfile.Options{Separator: "::"}, want: `line 1: the file has no cards: every row is left out, and this one was skipped: no definition: "a,b"`},
		{text: "a,b\nc,d", opts: deckfile.Options{DefinitionColumn: "x"}, want: `the file has no column "x" (option DefinitionColumn)`},
		{text: "a,b\n" + gaps.String() + ",", want: "line 2: " + tooMuch},
		{text: "#tags:" + strings.Repeat("a ", 20_000) + "\n" + strings.Repeat("a,b\n", 100), want: "line 58: " + tooMuch},
		{text: "#deck:" + strings.Repeat("a", 40_000) + "\n" + strings.Repeat("a,b\n", 500), want: "line 455: " + tooMuch},
	} {
		_, _, err := deckfile.Read(strings.NewReader(c.text), c.opts)
		if _, ok := errors.AsType[*guessgames.FileError](err); !ok || err.Error() != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestSideThatGrowsPastTheLimit(t *testing.T) {
	text := "a,b\nc,<sup>" + strings.Repeat("4", 1<<19) + "</sup>"
	deck, notes, err := deckfile.Read(strings.NewReader(text), deckfile.Options{HTML: true})
	if err != nil || deck.Len() != 1 || len(notes) != 1 || notes[0].Reason != guessgames.TooLong || !strings.Contains(notes[0].String(), "1 MiB") {
		t.Errorf("got %v, %v", notes, err)
	}
}

func TestNoteAsJSON(t *testing.T) {
	got, err := json.Marshal(guessgames.FileNote{Line: 3, Reason: guessgames.NoTerm, Skipped: true, Text: ",a"})
	if want := `{"line":3,"reason":"no-term","skipped":true,"text":",a"}`; err != nil || string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestCorpus(t *testing.T) {
	open := func(name string) *os.File {
		file, err := os.Open(corpus.Path(t, "decks/"+name))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { file.Close() })
		return file
	}
	expected := csv.NewReader(open("expected.tsv"))
	expected.Comma, expected.LazyQuotes = '\t', true
	rows, err := expected.ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatalf("%d rows expected: %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		var opts deckfile.Options
		switch flag, value, _ := strings.Cut(row[1], " "); flag {
		case "-separator":
			opts.Separator = value
		case "-encoding":
			opts.Encoding, _ = htmlindex.Get(value)
		}
		deck, notes, err := deckfile.Read(open(row[0]), opts)
		if err != nil {
			t.Fatalf("%s: %v", row[0], err)
		}
		skipped := slices.DeleteFunc(notes, func(n guessgames.FileNote) bool { return !n.Skipped })
		got := []string{strconv.Itoa(deck.Len()), strconv.Itoa(len(skipped)), ""}
		if row[4] != "" {
			got[2] = strings.Join(strings.Fields(deck.At(deck.Len()-1).Term), " ")
		}
		if row[0] == "pipe-greek.txt" { // the table reads it as plain text, but Anki finds its markup
			row[4] = markup.HTML(row[4]).Text
		}
		if !slices.Equal(got, row[2:5]) {
			t.Errorf("%s: cards, skipped and last term are %q, want %q", row[0], got, row[2:5])
		}
	}
}

func FuzzGaps(f *testing.F) {
	f.Add("{{c1::Paris}} is in {{c2::France::country}}")
	f.Add("{{c1,2::a {{c3::b}}::c}}} {{c4::}} {{c5::")
	f.Fuzz(func(t *testing.T, text string) {
		file := "#separator:tab\n#html:false\n#guid column:1\ng\t\"" + strings.ReplaceAll(text, `"`, `""`) + "\"\t"
		deck, _, err := deckfile.Read(strings.NewReader(file), deckfile.Options{})
		if err != nil {
			if _, ok := errors.AsType[*guessgames.FileError](err); !ok {
				t.Fatalf("an error of another type: %v", err)
			}
			return
		}
		seen := map[string]bool{}
		for card := range deck.All() {
			if seen[card.ID] || !strings.HasPrefix(card.ID, "g c") || !strings.Contains(card.Term, "[") {
				t.Fatalf("%+v has no gap, or no ID of its own", card)
			}
			seen[card.ID] = true
		}
	})
}
