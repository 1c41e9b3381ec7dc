package delimited_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/internal/delimited"
)

func TestCloseContestsOfSeparators(t *testing.T) {
	testOnly(t, "deck", []only{
		{text: "10,000,x⏎a,b⏎c,d", want: "10,000=x¦a=b¦c=d(1 rejoined)"},
		{text: "9,000,x⏎a,b⏎c,d", want: "9,000=x¦a=b¦c=d(1 rejoined)"},
		{text: ",100⏎a,b", want: "a=b(1 no-term skipped)"},
		{text: `"a⏎b⏎c⏎d,e",f⏎g,h`, want: "a⏎b⏎c⏎d,e=f¦g=h(1 doubtful-quote)"},
		{text: "a - b,c⏎d - e", want: "(1 unknown-separator Separator)"},
		{text: "term,definition⏎a,b→c⏎d,e→f⏎g,h→i", want: "a=b\tc¦d=e\tf¦g=h\ti"},
		{text: "halb;0,5⏎a;b", want: "halb=0,5¦a=b"},
		{text: "a, b;⏎c, d;", want: "a=b;¦c=d;"},
		{text: "a;b|c⏎d;e|f|g⏎h;i|j|k|l", want: "a=b|c¦d=e|f|g¦h=i|j|k|l"},
	})
}

func TestLayoutOfAFile(t *testing.T) {
	long := strings.Repeat("x", 60)
	var got guessgames.FileLayout
	if _, _, err := deckfile.Read(strings.NewReader("term;definition\n"+long+";"+long+"y"), deckfile.Options{Layout: &got}); err != nil {
		t.Fatal(err)
	}
	want := guessgames.FileLayout{Format: "text", Separator: "semicolon", Header: true, Count: 1, Columns: []guessgames.FileColumn{
		{Number: 1, Name: "term", Use: "term", Samples: []string{long}},
		{Number: 2, Name: "definition", Use: "definition", Samples: []string{long + "…"}},
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestKeysOfJSONAreTags(t *testing.T) {
	deck, _, err := deckfile.Read(strings.NewReader(`{"Food":[{"term":"a","back":"b"}],"Pets":[{"term":"c","back":"d"}]}`), deckfile.Options{})
	if err != nil || fmt.Sprint(deck.Tags()) != "[Food Pets]" {
		t.Errorf("got the tags %v, and %v", deck.Tags(), err)
	}
}

func TestNothingIsNotNearlyAll(t *testing.T) {
	if delimited.NearlyAll(0, 0) || (delimited.Column{}).Filled() {
		t.Error("a column without values counts as full")
	}
}

func TestAThemeEndsAChosenClue(t *testing.T) {
	const text = "a, b c, farm\nd, e f, farm\ng, h i, wild\nj, k l, wild"
	got, _, err := readPairs(t, true, text, []byte(`{"TermColumn":"1","DefinitionColumn":"2"}`))
	if fmt.Sprint(got) != "[[a b c] [d e f] [g h i] [j k l]]" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestEdgesOfATable(t *testing.T) {
	testOnly(t, "deck", []only{
		{text: "\x00a,b", want: "(1 wrong-format Encoding)"},
		{text: "sep=,⏎#a,b⏎c,d", want: "#a=b¦c=d"},
		{text: "tags:x⏎#a,b⏎c,d", want: "c=d(2 comment skipped)"},
		{text: "a,b⏎sep=,⏎c,d", want: "a=b¦c=d(2 no-definition skipped)"},
		{text: "#tags column:3⏎a,b", want: "a=b"},
	})
	for _, c := range []struct{ why, text, options, last string }{
		{"markup only far down", strings.Repeat("a,b\n", 50) + "<b>c</b>,d", `{}`, "[c d]"},
		{"one use refused", "a,b", `{"TagsColumn":"none"}`, "[a b]"},
		{"a column with no values", "a,,b\nc,,d\ne,,f", `{}`, "[e f]"},
	} {
		got, _, err := readPairs(t, true, c.text, []byte(c.options))
		if err != nil || fmt.Sprint(got[len(got)-1]) != c.last {
			t.Errorf("%s: got %v, %v", c.why, got, err)
		}
	}
}
