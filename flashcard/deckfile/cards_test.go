package deckfile_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/internal/testkit/corpus"
)

func readAll(t *testing.T, text string) (cards []flashcard.Card, notes []string) {
	t.Helper()
	deck, found, err := deckfile.Read(strings.NewReader(text), deckfile.Options{})
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	for _, n := range found {
		notes = append(notes, fmt.Sprint(n.Line, " ", n.Reason))
	}
	return slices.Collect(deck.All()), notes
}

func TestAnkiNoteTypes(t *testing.T) {
	got, notes := readAll(t, "#guid column:1\n#notetype column:2\n#deck column:3\n"+
		"a\tBasic (and reversed card)\tFrench::Pets\tchien\tdog\t\n"+
		"b\tBasic (optional reversed card)-1f2e\tFrench\tpain\tbread\ty\n"+
		"c\tBásico (tarjeta invertida opcional)\tFrench\tlait\tmilk\t\n"+
		"d\tCloze\tMaps\t{{c0::Old}} {{c2::Paris}}\tOn the Seine\t\n"+
		"e\tBasic\tCode\tWhat is {{c1::x}}?\ta gap\t\n")
	pets, french := []string{"French::Pets"}, []string{"French"}
	want := []flashcard.Card{
		{Term: "chien", Definition: "dog", ID: "a", Note: "a", Tags: pets},
		{Term: "dog", Definition: "chien", ID: "a t2", Note: "a", Tags: pets},
		{Term: "pain", Definition: "bread", ID: "b", Note: "b", Tags: french},
		{Term: "bread", Definition: "pain", ID: "b t2", Note: "b", Tags: french},
		{Term: "lait", Definition: "milk", ID: "c", Tags: french},
		{Term: "Old [...]", Definition: "Paris", ID: "d c2", Note: "d", Extra: "On the Seine", Tags: []string{"Maps"}},
		{Term: "What is {{c1::x}}?", Definition: "a gap", ID: "e", Tags: []string{"Code"}},
	}
	if diff := cmp.Diff(want, got); diff != "" || notes != nil {
		t.Errorf("notes %v (-want +got):\n%s", notes, diff)
	}
}

func TestNoteWithoutAGUIDSurvivesReordering(t *testing.T) {
	const head, gaps, pair = "#notetype column:1\n", "Cloze\t{{c1::a}} {{c2::b}}\t\n", "Basic (and reversed card)\tc\td\n"
	first, _ := readAll(t, head+gaps+pair)
	second, _ := readAll(t, head+pair+gaps)
	if diff := cmp.Diff(first, slices.Concat(second[2:], second[:2])); diff != "" {
		t.Errorf("moving rows changed the cards:\n%s", diff)
	}
	if first[0].Note != first[1].Note || first[2].Note != first[3].Note || first[0].Note == first[2].Note || first[0].Note == "" || first[2].Note == "" {
		t.Errorf("each row should give one note of its own: %+v", first)
	}
}

func TestExtra(t *testing.T) {
	for text, want := range map[string]string{
		"id,word,reading,meaning,example,lang\n7,猫,ねこ,cat,猫がいる,ja\n3,犬,いぬ,dog,,ja":        "ねこ\n猫がいる",
		"n,term,definition,key,added\n1,a,b,card_041,2024-05-02\n2,c,d,card_007,2/5/2024": "",
		"term,definition,mass\nC,carbon,12\nO,oxygen,16":                                  "mass: 12",
		"C,carbon,12\nO,oxygen,16":            "",
		"#html:true\na\tb\t<i>c</i>\nd\te\tf": "c",
	} {
		if cards, _ := readAll(t, text); cards[0].Extra != want {
			t.Errorf("%q gave Extra %q, want %q", text, cards[0].Extra, want)
		}
	}
}

func TestMedia(t *testing.T) {
	cards, notes := readAll(t, "#html:true\n"+
		"Which?<img src=a>\tfemur\nWhich?<img src=b>\ttibia\nWhich?\tno picture\n"+
		"bank[sound:a]\tof a river\nbank[sound:a]\tfor money\n"+
		"{{c1::image-occlusion:rect:left=.1}}\t<img src=c>\n")
	want := []string{"2 needs-media", "3 needs-media", "5 media-lost", "6 media-lost", "7 needs-media"}
	if len(cards) != 3 || !slices.Equal(notes, want) {
		t.Errorf("got %v, %v; want 3 cards, %v", cards, notes, want)
	}
}

func TestAnkiTypeWithOtherFirstFields(t *testing.T) {
	for _, rows := range []string{"1\tder\tart\tthe\n2\tund\tconj\tand", "それ\tそれ\tthat\tpron\n猫\tねこ\tcat\tnoun"} {
		_, _, err := deckfile.Read(strings.NewReader("#html:false\n"+rows), deckfile.Options{})
		if e, ok := errors.AsType[*guessgames.FileError](err); !ok || e.Reason != guessgames.UnclearColumns {
			t.Errorf("%q gave %v, want a question", rows, err)
		}
	}
}

func TestWrongFormatsAreToldApart(t *testing.T) {
	for start, want := range map[string]string{
		"PK\x03\x04\x00meta..collection.anki21b": "anki", "PK\x03\x04\x00xl/workbook.xml": "zip", "%PDF-1.7": "pdf",
		"\xff\xd8\xff\xe0": "picture", "RIFF\x00\x00\x00\x00WEBP": "picture", "\x00\x00\x00\x18ftypheic": "picture", `["a",]`: "json",
	} {
		_, _, err := deckfile.Read(strings.NewReader(start), deckfile.Options{})
		if e, ok := errors.AsType[*guessgames.FileError](err); !ok || e.Reason != guessgames.WrongFormat || e.Format != want {
			t.Errorf("%q gave %v, want the format %s", start, err, want)
		}
	}
}

// A host that shows a layout sends it back as options, changed or not.
func TestLayoutAsOptionsGivesTheSameDeck(t *testing.T) {
	for _, text := range []string{"Title\n\nNr;Deutsch;Englisch\n1;a;b\n2;c;d", "a, b, c\nd, e", "1\t<b>a</b>\tb\n2\tc\td", "| Foo | Bar |\n|---|---|\n| a | b |"} {
		var layout guessgames.FileLayout
		want, _, err := deckfile.Read(strings.NewReader(text), deckfile.Options{Layout: &layout})
		if err != nil {
			t.Fatal(err)
		}
		numbers := map[string]string{}
		for _, c := range layout.Columns {
			numbers[c.Use] = fmt.Sprint(c.Number)
		}
		got, _, err := deckfile.Read(strings.NewReader(text), deckfile.Options{
			Separator: layout.Separator, Header: layout.Header, NoHeader: !layout.Header, HTML: layout.HTML, NoHTML: !layout.HTML,
			TermColumn: numbers["term"], DefinitionColumn: numbers["definition"],
		})
		if diff := cmp.Diff(slices.Collect(want.All()), slices.Collect(got.All())); diff != "" || err != nil {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestReading(t *testing.T) {
	const cat = "<ruby>猫<rt>ねこ</rt></ruby>"
	for text, want := range map[string]string{
		"word,reading,meaning\n猫,ねこ,cat\nとら,とら,tiger":           "ねこ|",
		"Kanji,Kana,Meaning\n猫,ねこ,cat\n犬,いぬ,dog":                "ねこ|いぬ",
		"Hanzi,Pinyin\n猫,māo":                                   "",
		"English,Japanese,Reading\ncat,猫,ねこ":                    "",
		"word,reading,meaning\n" + cat + ",,cat\n犬,いぬ,dog":      "ねこ|いぬ",
		"#notetype:Basic (and reversed card)\n" + cat + "\tcat": "ねこ|",
		"#notetype:Basic (and reversed card)\ncat\t" + cat:      "|ねこ",
		"word,reading,meaning\n{{c1::猫}}だ,ねこだ,\n犬,いぬ,dog":       "|いぬ",
	} {
		cards, _ := readAll(t, text)
		var got []string
		for _, card := range cards {
			got = append(got, card.Reading)
		}
		if got := strings.Join(got, "|"); got != want {
			t.Errorf("%q gave the readings %q, want %q", text, got, want)
		}
	}
}

func TestReadingsOfTheCorpus(t *testing.T) {
	file, err := os.ReadFile(corpus.Path(t, "decks/csv-jlpt-n4.csv"))
	if err != nil {
		t.Fatal(err)
	}
	cards, _ := readAll(t, string(file))
	if cards = slices.DeleteFunc(cards, func(c flashcard.Card) bool { return c.Reading == "" }); len(cards) != 543 { // Of the others, 123 are their own reading, and two have none.
		t.Errorf("%d cards have a reading, want 543", len(cards))
	}
}

func TestGapsInEveryField(t *testing.T) {
	got, _ := readAll(t, "#guid column:1\n#deck:French\ng\tCities\t{{c1::Paris}} is big\nh\t{{c1::a}}.\t{{c1::b}} {{c2::c}}")
	french := []string{"French"}
	want := []flashcard.Card{
		{Term: "[...] is big", Definition: "Paris", ID: "g c1", Note: "g", Extra: "Cities", Tags: french},
		{Term: "[...].", Definition: "a", ID: "h c1", Note: "h", Extra: "b c", Tags: french},
		{Term: "b [...]", Definition: "c", ID: "h c2", Note: "h", Extra: "a.", Tags: french},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestNoteTypesThatMayLackTheirReverse(t *testing.T) {
	cards, notes := readAll(t, "#notetype column:1\n#html:true\nMine\t{{c1::a}}\t\nMine\tb\tc\nMine\td\te\nBasic (optional reversed card)\tf\tg\t<br>")
	if len(cards) != 4 || !slices.Equal(notes, []string{"4 unknown-note-type"}) {
		t.Errorf("got %v, %v", cards, notes)
	}
}

func TestSidesUnderAHeader(t *testing.T) {
	for header, want := range map[string]string{
		"Word,English,Hint": "a=b", "Word,Hint,English": "a=c", "Foo,Bar,Hint": "a=b", "Foo,Clue,Source": "a=b", "Word,Hint,Swahili": "a=c",
		"Word,Clue,Foo": "DefinitionColumn", "Word,Hint,Level": "a=b", "Word,Emoji,File": "DefinitionColumn",
		"German,English,Plural": "a=b", "German,English,Foo": "TermColumn", "Word,English,Foo": "DefinitionColumn",
	} {
		deck, _, err := deckfile.Read(strings.NewReader(header+"\na,b,c\nd,e,f"), deckfile.Options{})
		if question, ok := errors.AsType[*guessgames.FileError](err); ok && question.Option == want {
			continue
		}
		if err != nil || deck.At(0).Term+"="+deck.At(0).Definition != want {
			t.Errorf("%s gave %v, %v; want %s", header, slices.Collect(deck.All()), err, want)
		}
	}
}

func TestJSONThatIsNoDeck(t *testing.T) {
	for text, want := range map[string]guessgames.Reason{
		`[{"question":"Peru?","options":["Lima","Oslo"],"answer":0}]`:  guessgames.UnclearColumns,
		`[{"question":"Peru?","answers":["Lima","Oslo"],"correct":0}]`: guessgames.UnclearColumns,
		`{"Pets":["cat"],"Food":["plum"]}`:                             guessgames.UnclearColumns,
	} {
		_, _, err := deckfile.Read(strings.NewReader(text), deckfile.Options{})
		if e, ok := errors.AsType[*guessgames.FileError](err); !ok || e.Reason != want {
			t.Errorf("%s gave %v, want %s", text, err, want)
		}
	}
}

// Only JSON lines with a card's own keys are read as they stand.
func TestExportIsReadAsItStands(t *testing.T) {
	const line = `{"term":"<b>a</b>","definition":"b","tags":["big cats"],"id":"7","note":"n"}`
	other := flashcard.Card{Term: "a", Definition: "b", Tags: []string{"big cats"}, Extra: "n"}
	for text, want := range map[string]flashcard.Card{
		line:             {Term: "<b>a</b>", Definition: "b", Tags: []string{"big cats"}, ID: "7", Note: "n"},
		"[" + line + "]": other,
		strings.Replace(line, `"id"`, `"index"`, 1): other,
	} {
		if cards, _ := readAll(t, text); !cmp.Equal(cards[0], want) {
			t.Errorf("%s gave %+v, want %+v", text, cards[0], want)
		}
	}
}
