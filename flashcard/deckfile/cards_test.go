package deckfile_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/deckfile"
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
