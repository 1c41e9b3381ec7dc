package delimited_test

import (
	"fmt"
	"strings"
	"testing"

	"guessgames.example/guessgames/internal/delimited"
)

func TestJSON(t *testing.T) {
	const both = "café=a place¦dog=a pet"
	testFiles(t, []file{
		{name: "objects", text: `[{"term":"café","definition":"a place"},{"definition":" a pet ","term":"dog"}]`, rows: both},
		{name: "lines", text: `{"front":"café","back":"a place"}⏎⏎{"front":"dog","back":"a pet"}⏎`, rows: both},
		{name: "one line", text: `{"id": 1, "front": "a \"b\"", "back": "c"}`, rows: `a "b"=c`, notes: "1 unused-columns"},
		{name: "arrays", text: `[["café","a place"],["dog","a pet"]]`, rows: both},
		{name: "arrays under a header", text: `[["back","front"],["a place","café"],["a pet","dog"]]`, rows: both},
		{name: "texts by key", text: `{"café":"a place","dog":"a pet"}`, rows: both},
		{name: "keys that read like a header", text: `{"front":"back","up":"down"}`, rows: "front=back¦up=down"},
		{name: "under one key", text: `{"pets":{"café":"a place","dog":"a pet"}}`, rows: both},
		{name: "records by key", text: `{"café":{"meaning":"a place"},"dog":{"meaning":"a pet"}}`, rows: both},
		{name: "records, one keyed like rows", text: `{"data":{"meaning":"facts"},"dog":{"meaning":"a pet"}}`, rows: "data=facts¦dog=a pet"},
		{name: "texts under themes", text: `{"Food":{"café":"a place"},"Pets":{"dog":"a pet"}}`, rows: both},
		{
			name: "beside other members", rows: both, notes: "1 title skipped¦2 title skipped",
			text: `{"title":"x",⏎"tags":["y"],⏎"Cards":[["café","a place"],["dog","a pet"]]}`,
		},
		{name: "beside an object", text: `{"meta":{"v":1},"list":[["café","a place"],["dog","a pet"]]}`, rows: both, notes: "1 title skipped"},
		{name: "in decks", text: `[{"cards":[{"front":"café","back":"a place"}]},{"cards":[{"front":"dog","back":"a pet"}]}]`, rows: both},
		{name: "fenced", text: "```json⏎[[\"café\",\"a place\"],[\"dog\",\"a pet\"]]⏎```", rows: both},
		{name: "escapes", text: `[["cafe\u0301 \ud83d\ude00","a\/b\\ ]\n\u003cb\u003e}\u003c/b\u003e"]]`, rows: `café 😀=a/b\ ] }`},
		{name: "other values", text: `[{"term":"a","definition":1.50},{"term":"b","definition":true},{"term":"c","definition":["d", "e"]}]`, rows: "a=1.50¦b=true¦c=d, e"},
		{name: "null", text: `[{"term":"a","definition":"b","x":null}]`, rows: "a=b"},
		{name: "nested", text: `[⏎{"term":"a","definition":"b","x":{"y":"z"}},⏎{"term":"c",⏎"definition":"d","x":[[1]]}]`, rows: "a=b¦c=d", notes: "2 extra-fields¦3 extra-fields"},
		{name: "lines of a record", text: `[{"term":"a",⏎"definition":"b"},{"term":"c","definition":"d","x":{}}]`, rows: "a=b¦c=d", notes: "2 extra-fields"},
		{name: "rows first", text: `{"cards":[["a","b"]],"tags":[["c","d"]]}`, rows: "a=b", notes: "1 title skipped"},
		{name: "no comments, no joins", text: `[["# a","b, c"],["d","e"]]`, rows: "# a=b, c¦d=e"},
		{name: "text by option", text: `{"a"}→b`, opts: delimited.Options{Separator: "tab"}, rows: `{"a"}=b`},
		{name: "brackets that are text", text: `[a] x→b⏎{c}→d`, rows: "[a] x=b¦{c}=d"},
	})
}

func TestJSONLimits(t *testing.T) {
	nested := func(depth int) string {
		return `[{"term":"a","definition":"b","x":` + strings.Repeat("[", depth-2) + strings.Repeat("]", depth-2) + "}]"
	}
	var sparse strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&sparse, `{"key%d":"a"}`, i)
	}
	for kind, read := range readers {
		for text, want := range map[string]string{
			nested(32): "", nested(33): "1 too-long", strings.Repeat("[", 1<<20): "1 too-long", sparse.String(): "0 too-long",
			"// cards\n[\"a\"]": "1 wrong-format Separator", "[]": "0 empty", `{"cards":[]}`: "0 empty", "[\n[\"a\",\"b\"],\n[\"c\"": "3 wrong-format Separator", "{\"a\":\"b\"}\n{'c'}": "2 wrong-format Separator",
		} {
			if got := read(strings.NewReader(text), delimited.Options{}); got.Fault != want {
				t.Errorf("%s %.50q: got %q (%v), want %q", kind, text, got.Fault, got.err, want)
			}
		}
	}
}

// only is a case for one reader. Its want is the rows, and then the notes or the fault in brackets.
type only struct {
	text, want string
	opts       delimited.Options
}

func testOnly(t *testing.T, reader string, cases []only) {
	t.Helper()
	for _, c := range cases {
		o := readers[reader](strings.NewReader(spelled.Replace(c.text)), c.opts)
		got, remarks := strings.Join(o.Rows, "¦"), strings.Join(o.Notes, "¦")
		if o.Fault != "" {
			remarks = o.Fault
		}
		if remarks != "" {
			got += "(" + remarks + ")"
		}
		if got != spelled.Replace(c.want) {
			t.Errorf("%q:\ngot  %q\nwant %q", c.text, got, spelled.Replace(c.want))
		}
	}
}

func TestMarkdownCards(t *testing.T) {
	const refused = "(0 wrong-format Separator)"
	testOnly(t, "deck", []only{
		{text: "Q: a,b⏎A: c,d⏎Q: e,f⏎A: g,h", want: "a,b=c,d¦e,f=g,h"},
		{text: "---⏎name = \"x\"⏎---⏎# Deck⏎Q: one⏎two⏎A:⏎⏎- a⏎⏎- b⏎⏎---⏎⏎## More⏎Q: c⏎A: d", want: "one⏎two=- a⏎⏎- b¦c=d"},
		{text: "My cards⏎Q: a⏎A: b⏎Q: no answer", want: "a=b(1 no-definition skipped¦4 no-definition skipped)"},
		{text: "Q: a⏎A:⏎```sh⏎# b⏎*c*⏎```⏎# Next⏎Q: d⏎A: e", want: "a=# b⏎*c*¦d=e"},
		{text: `C: The [a::b] is [$x^{y^{2}}$] \[1\] [c](d.html).`, want: "The [...] is $x^{y^{2}}$ [1] c.=a::b¦The a::b is [...] [1] c.=$x^{y^{2}}$"},
		{text: "Q: **a** *b* _c_ `*d*` [[e]] [[x|f]]⏎A: 2*3*4 a_b_c $a_1 *b* c$ ___", want: "a b c *d* e f=2*3*4 a_b_c $a_1 *b* c$ ___"},
		{text: "Q: `<br>`⏎A: a<br>b", want: "<br>=a⏎b"},
		{text: "Q: Who? ![](a.png)⏎A: b⏎Q: Who? ![[c.png]]⏎A: d⏎Q: e ![f](g.png)⏎A: h", want: "e=h(1 needs-media skipped¦3 needs-media skipped¦5 media-lost)"},
		{text: "Q: a⏎A: b⏎C: [c] d", want: "a=b¦[...] d=c"},
		{text: "a⏎?⏎b", want: "a=b"},
		{text: "a⏎??⏎b", want: "a=b¦b=a"},
		{text: "A: x⏎B: z", want: "(1 unknown-separator Separator)"},
		{text: "a::b⏎c :: d", want: "a=b¦c=d"},
		{text: "a::b, c⏎d:::e, f", want: "a=b, c¦d=e, f¦e, f=d"},
		{text: "a⏎b⏎?⏎c⏎d⏎⏎e⏎??⏎f", want: "a⏎b=c⏎d¦e=f¦f=e"},
		{text: "#flashcards/x⏎<!-- old::card⏎-->⏎Prose⏎- a::b,c <!--SR:!2025-01-04,3,250-->⏎d::e,f", want: "a=b,c¦d=e,f(4 no-definition skipped)"},
		{text: "---⏎tags:⏎  - flashcards⏎---⏎`std::map`⏎?⏎a tree⏎⏎The ==sky== is `==x==`", want: "std::map=a tree¦The [...] is ==x===sky"},
		{text: "Q: a⏎A: b⏎⏎<!-- next⏎part -->⏎___⏎Q: c⏎Q: d⏎A: `<!-- e -->`", want: "a=b¦d=<!-- e -->(7 no-definition skipped)"},
		{text: "---⏎Q: a⏎A: b⏎---⏎Q: c⏎A: d", want: "a=b¦c=d"},
		{text: "#flashcards⏎a::`<!-- b -->`⏎c⏎?⏎d⏎___", want: "a=<!-- b -->¦c=d"},
		{text: "a⏎?⏎b⏎c⏎?⏎d⏎⏎e⏎?⏎f", want: "e=f(1 no-definition skipped)"},
		{text: "#flashcards⏎{{c1::a}} b", want: "[...] b=a"},

		// These are rows of text.
		{text: "#flashcards⏎a,b", want: "a=b(1 comment skipped)"},
		{text: "std::map→a tree⏎std::vector→an array", want: "std::map=a tree¦std::vector=an array"},
		{text: "std::map, a tree⏎std::vector, an array", want: "(1 unknown-separator Separator)"},
		{text: "C: drive→a disk⏎D: drive→another", want: "C: drive=a disk¦D: drive=another"},
		{text: "a,\"b⏎Q: c⏎A: d⏎?⏎e\"⏎f,g", want: "a=b⏎Q: c⏎A: d⏎?⏎e¦f=g"},
		{text: "a - b⏎?⏎c - d⏎e - f", want: "(1 unknown-separator Separator)"},
		{text: "# Pets⏎cat, a pet", want: "cat=a pet"},
		{text: "# Pets⏎a, b⏎c, d⏎# Food⏎e, f⏎g, h", want: "a=b¦c=d¦e=f¦g=h"},
		{text: "# Pets⏎a,b⏎# Food⏎c,d", want: "a=b¦c=d"},
		{text: "Q: a⏎A: b", opts: delimited.Options{Separator: ": "}, want: "Q=a¦A=b"},

		{text: "## What is x?⏎It is, well, y⏎## And z?⏎Also, y⏎Or not, then", want: refused},
		{text: "# Notes⏎Some prose⏎and more", want: refused},
		{text: "**Q:** a⏎**A:** b", want: refused},
		{text: "- **cat**: a pet⏎- **dog**: a friend", want: refused},
		{text: "Question: a⏎Answer: b", want: refused},
	})
}

func TestMarkdownTables(t *testing.T) {
	testFiles(t, []file{
		{name: "marks", text: "foo | bar⏎-|:-⏎**a** | b \\| c⏎d | e<br>f", rows: "a=b | c¦d=e⏎f"},
		{name: "among prose", text: "Some, words⏎More, words⏎And, more⏎⏎|foo|bar|⏎|---|---|⏎|a|b|", rows: "a=b", notes: "1 title skipped¦2 title skipped¦3 title skipped"},
		{name: "two", text: "|foo|bar|⏎|---|---|⏎|a|b|⏎⏎|Baz|Qux|⏎|---|---|⏎|c|d|", rows: "a=b¦c=d", notes: "5 header skipped"},
		{name: "no table", text: "_a_|b\\⏎c\\|d", rows: "_a_=b\\¦c\\=d"},
	})
}

func TestRowSeparator(t *testing.T) {
	semicolon := delimited.Options{RowSeparator: "semicolon"}
	testFiles(t, []file{
		{name: "tabs", text: "cat→chat;dog→chien⏎toutou;", opts: semicolon, rows: "cat=chat¦dog=chien⏎toutou"},
		{name: "commas and quotes", text: `cat,"chat";dog,chien`, opts: semicolon, rows: `cat="chat"¦dog=chien`},
		{name: "blank lines", text: "cat→chat⏎minou⏎⏎dog→chien", opts: delimited.Options{RowSeparator: `\n\n`}, rows: "cat=chat⏎minou¦dog=chien"},
		{name: "not asked for", text: "a→b;c⏎d→e;f", rows: "a=b;c¦d=e;f"},
	})
	const question = "(1 unknown-separator RowSeparator)"
	for kind := range readers {
		testOnly(t, kind, []only{
			{text: "cat→chat;dog→chien;", want: question},
			{text: "cat→chat;dog→chien⏎toutou;owl→hibou;elk→élan", want: question},
			{text: "cat,chat;dog,chien", want: question},
			{text: "cat→chat|dog→chien|", want: question},
			{text: "cat - chat;dog - chien", want: question},
			{text: "cat=chat;dog=chien", opts: delimited.Options{Separator: "="}, want: question},
			{text: "a;b", opts: delimited.Options{Separator: ";", RowSeparator: "semicolon"}, want: "(0 bad-value RowSeparator)"},
		})
	}
}

func TestHunspellSyntax(t *testing.T) {
	testOnly(t, "list", []only{
		{text: "4 # about⏎/ a comment⏎→another⏎# a third⏎cat/1,2→Noun⏎a lot⏎km\\/h/X⏎dog st:dog po:noun⏎ st:x⏎\"A/S\"", want: "cat=¦a lot=¦km/h=¦dog=¦A="},
		{text: "2⏎cat po:noun⏎dog", want: "cat=¦dog="},
		{text: "2024⏎cat,a pet/friend⏎dog,it barks", want: "cat=a pet/friend¦dog=it barks(1 no-letters skipped)"},
		{text: "cat⏎dog⏎w/HP", want: "cat=¦dog=¦w/HP="},
	})
}

// Whether a list of phrases is read does not turn on how many have an article.
func TestListsOfPhrases(t *testing.T) {
	const grid = "(1 unknown-separator AllWords)"
	testOnly(t, "list", []only{
		{text: "break a leg⏎call it quits⏎hit the sack", want: "break a leg=¦call it quits=¦hit the sack="},
		{text: "break a leg⏎call it quits⏎cut some slack", want: "break a leg=¦call it quits=¦cut some slack="},
		{text: "go the extra mile⏎once in a while", want: "go the extra mile=¦once in a while="},
		{text: "the and a to in⏎is you that it he", want: grid},
		{text: "ice cream⏎hot dog", want: "ice cream=¦hot dog="},
		{text: "cat   dog⏎owl  elk  yak", want: grid},
		{text: "x-ray", want: "x-ray="},
		{text: "x-ray⏎t-shirt⏎yo-yo⏎cat⏎dog", want: "x-ray=¦t-shirt=¦yo-yo=¦cat=¦dog="},
	})
}
