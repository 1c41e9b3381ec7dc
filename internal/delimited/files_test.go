package delimited_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/wordlist"
)

// outcome is what either reader makes of a file.
type outcome struct {
	Rows  []string // "term=definition" or "word=clue"
	Notes []string // "line reason", and " skipped"
	Fault string   // "line reason option"
	err   error
}

func (o *outcome) note(line int, reason guessgames.Reason, skipped bool) {
	o.Notes = append(o.Notes, fmt.Sprint(line, " ", reason)+map[bool]string{true: " skipped"}[skipped])
}

func readDeck(r io.Reader, opts delimited.Options) (o outcome) { //nolint:unparam // Other options come through readers.
	deck, notes, err := deckfile.Read(r, deckfile.Options{Separator: opts.Separator, RowSeparator: opts.RowSeparator, Encoding: opts.Encoding, HTML: opts.HTML, NoHTML: opts.NoHTML, Header: opts.Header, NoHeader: opts.NoHeader})
	if o.err = err; err == nil {
		for card := range deck.All() {
			o.Rows = append(o.Rows, card.Term+"="+card.Definition)
		}
	} else if e, ok := errors.AsType[*guessgames.FileError](err); ok {
		o.Fault = strings.TrimSpace(fmt.Sprint(e.Line, " ", e.Reason, " ", e.Option))
	}
	for _, n := range notes {
		o.note(n.Line, n.Reason, n.Skipped)
	}
	return o
}

func readList(r io.Reader, opts delimited.Options) outcome {
	list, notes, err := wordlist.Read(r, wordlist.Options{HTML: opts.HTML, NoHTML: opts.NoHTML, Header: opts.Header, NoHeader: opts.NoHeader, Separator: opts.Separator, RowSeparator: opts.RowSeparator, Encoding: opts.Encoding})
	o := outcome{err: err}
	for _, n := range notes {
		o.note(n.Line, n.Reason, n.Skipped)
	}
	for e := range list.All() {
		o.Rows = append(o.Rows, e.Word+"="+e.Clue)
	}
	if e, ok := errors.AsType[*guessgames.FileError](err); ok {
		o.Fault = strings.TrimSpace(fmt.Sprintf("%d %s %s", e.Line, e.Reason, e.Option))
	}
	return o
}

var readers = map[string]func(io.Reader, delimited.Options) outcome{"deck": readDeck, "list": readList}

// file is a case for both readers. In text, → is a tab and ⏎ a line end; in the
// results, ¦ separates the items.
type file struct {
	name, text, rows, notes string
	opts                    delimited.Options
}

var spelled = strings.NewReplacer("→", "\t", "⏎", "\n")

func items(list string) []string {
	if list == "" {
		return nil
	}
	return strings.Split(spelled.Replace(list), "¦")
}

func testFiles(t *testing.T, files []file) {
	t.Helper()
	for _, f := range files {
		for kind, read := range readers {
			t.Run(f.name+"/"+kind, func(t *testing.T) {
				text := spelled.Replace(f.text)
				for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
					got := read(r, f.opts)
					if got.err != nil {
						t.Fatal(got.err)
					}
					if diff := cmp.Diff(items(f.rows), got.Rows) + cmp.Diff(items(f.notes), got.Notes); diff != "" {
						t.Fatalf("%q (-want +got):\n%s", text, diff)
					}
				}
			})
		}
	}
}

func encode(t *testing.T, enc encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := enc.NewEncoder().String(spelled.Replace(text))
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestOrdinaryFilesGiveTheSameRows(t *testing.T) {
	const clean = "café,a place⏎dog,a pet⏎"
	var files []file
	for name, text := range map[string]string{
		"comma":                   clean,
		"semicolon":               "café;a place⏎dog;a pet",
		"tab":                     "café→a place⏎dog→a pet",
		"pipe":                    "café|a place⏎dog|a pet",
		"all quoted":              `"café","a place"⏎"dog","a pet"`,
		"spaces":                  "café, a place⏎dog, a pet",
		"spaces and quotes":       `"café" ; "a place" ⏎ "dog"; "a pet"`,
		"no-break spaces":         "café\u00a0,a place\u200b⏎\u3000dog,a pet",
		"empty last column":       "café,a place,⏎dog,a pet,",
		"empty first column":      ",café,a place⏎,dog,a pet",
		"bare separators":         ",,⏎café,a place,⏎,,⏎dog,a pet,⏎,,",
		"CRLF":                    "café,a place\r\ndog,a pet\r\n",
		"CR":                      "café,a place\rdog,a pet\r",
		"mixed line ends":         "\r\ncafé,a place\r\r\n\ndog,a pet\r",
		"blank lines":             "⏎⏎café,a place⏎ ⏎⏎dog,a pet⏎⏎",
		"UTF-8 mark":              "\ufeff" + clean,
		"two files joined":        "\ufeffcafé,a place⏎\ufeffdog,a pet",
		"UTF-16LE mark":           encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"UTF-16BE mark":           encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"decomposed":              "cafe\u0301,a place⏎dog,a pet",
		"DOS end mark":            clean + "\x1a",
		"sep line":                "sep=;⏎café;a place⏎dog;a pet",
		"sep line, padded":        "\ufeff\"sep=:\",,⏎café:a place⏎dog:a pet",
		"term,definition":         "term,definition⏎" + clean,
		"Front;Back":              "Front;Back⏎café;a place⏎dog;a pet",
		"word,hint,theme":         "word,hint,theme⏎café,a place,food⏎dog,a pet,animals",
		"decorated names":         "# Term (French):,Definition*⏎" + clean,
		"languages":               "French,English⏎" + clean,
		"a header with a space":   "French, English⏎" + clean,
		"German header":           "Wort;Definition⏎café;a place⏎dog;a pet",
		"Markdown table":          "| Term | Definition |⏎|---|:--|⏎| café | a place |⏎| dog | a pet |",
		"Markdown fence":          "```csv⏎" + clean + "```⏎",
		"remarks":                 "# a remark⏎café,a place⏎#⏎# another,,⏎dog,a pet",
		"Anki name":               "#separator:Semicolon⏎#html:false⏎café;a place⏎dog;a pet",
		"Anki literal":            "#separator::⏎café:a place⏎dog:a pet",
		"Anki literal tab":        "#separator:→⏎café→a place⏎dog→a pet",
		"Anki space":              "#separator:Space⏎café \"a place\"⏎dog \"a pet\"",
		"Anki, padded":            "#separator:Comma,,⏎#html:TRUE,,⏎#tags:a b,,⏎café,a place,⏎dog,a pet,",
		"Anki literal, padded":    "\"#separator:,\",,⏎café,a place,⏎dog,a pet,",
		"Anki, saved again":       "#separator:tab;⏎café;a place⏎dog;a pet",
		"Anki columns":            "#separator:pipe⏎#columns:Back|Audio|Front⏎a place||café⏎a pet||dog",
		"Anki columns, quoted":    `"#columns:Back","Front"⏎"a place","café"⏎"a pet","dog"`,
		"Anki columns, unknown":   "#columns:A,B⏎" + clean,
		"Anki special columns":    "#guid column:1⏎#notetype column:2⏎#deck column:4⏎#tags column:6⏎g1→Basic→café→D→a place→t⏎g2→Basic→dog→D→a pet→",
		"Anki presets, remarks":   "# made by hand⏎#notetype:Basic⏎#unknown:x⏎#deck:Mine⏎café,a place⏎#later⏎dog,a pet",
		"Anki HTML":               "#html:true⏎<b>cafe&#x301;</b>,a&nbsp;place⏎<div>dog</div>,a <i>pet</i><br>",
		"Anki, odd values":        "#html:yes⏎#tags column:0⏎<b>café</b>,a place⏎dog,a pet",
		"Anki, false declaration": "#separator:tab⏎café;a place⏎dog;a pet",
		"Anki 2.0 tags":           "tags:x⏎" + clean,
		"Anki and then a header":  "#separator:comma⏎Front,Back⏎" + clean,
	} {
		files = append(files, file{name: name, text: text, rows: "café=a place¦dog=a pet"})
	}
	testFiles(t, files)
}

func TestSeparators(t *testing.T) {
	testFiles(t, []file{
		{name: "colon in the data", text: "at 9:00,wake up⏎at 9:30,eat", rows: "at 9:00=wake up¦at 9:30=eat"},
		{name: "consistent, not first", text: "a;b,c⏎d,e⏎f,g", rows: "a;b=c¦d=e¦f=g"},
		{name: "tie to semicolon", text: "groß;big, tall⏎klein;small, little", rows: "groß=big, tall¦klein=small, little"},
		{name: "tie to tab", text: "a;b→c|d,e⏎f;g→h|i,j", rows: "a;b=c|d,e¦f;g=h|i,j"},
		{name: "tie to pipe", text: "a,b|c⏎d,e|f", rows: "a,b=c¦d,e=f"},
		{name: "quotes decide", text: `a,"b;c"⏎d,"e;f"`, rows: "a=b;c¦d=e;f"},
		{name: "header decides", text: "term,definition⏎a,b; c⏎d,e; f", rows: "a=b; c¦d=e; f"},
		{name: "Greek question mark", text: "τι\u037e,what⏎πού\u037e,where", rows: "τι;=what¦πού;=where"},
		{name: "entity", text: "a&amp;b,c", rows: "a&b=c"},
		{name: "one tab", text: "a,b⏎c,d→e", rows: "a=b¦c=d→e"},
		{name: "spaces and some quotes", text: `word, hint, theme⏎a, "b, c", x⏎d, "e, f", x⏎g, h, x`, rows: "a=b, c¦d=e, f¦g=h"},
		{name: "long preface", text: strings.Repeat("# a remark⏎,⏎", 6000) + "a,b", rows: "a=b"},
		{name: "named", text: "a,b;c⏎d,e;f", opts: delimited.Options{Separator: "comma"}, rows: "a=b;c¦d=e;f"},
		{name: "named over declared", text: "sep=;⏎a,b;c", opts: delimited.Options{Separator: ","}, rows: "a=b;c"},
		{name: "named tab", text: "a→b", opts: delimited.Options{Separator: `\t`}, rows: "a=b"},
		{name: "named colon", text: "a: b, c⏎d: e", opts: delimited.Options{Separator: "Colon"}, rows: "a=b, c¦d=e"},
		{name: "several characters", text: `a---b---c⏎"d---e"⏎f, g---h`, opts: delimited.Options{Separator: "---"}, rows: `a=b---c¦"d=e"¦f, g=h`},
		{name: "with spaces", text: "well-off - rich - very⏎a - b", opts: delimited.Options{Separator: " - "}, rows: "well-off=rich - very¦a=b"},
	})
}

func TestUnquotedSeparatorsNeverCutTextShort(t *testing.T) {
	testFiles(t, []file{
		{name: "one row", text: "cat,a small, furry animal⏎dog,a pet⏎owl,a bird", rows: "cat=a small, furry animal¦dog=a pet¦owl=a bird", notes: "1 rejoined"},
		{name: "every row", text: "cat,small, furry⏎dog,big, loyal", rows: "cat=small, furry¦dog=big, loyal", notes: "1 rejoined¦2 rejoined"},
		{name: "in the term", text: "Paris, France,a city⏎dog,a pet", rows: "Paris, France=a city¦dog=a pet", notes: "1 rejoined"},
		{name: "twice in a row", text: "term,definition⏎a,b,c, d", rows: "a=b,c, d", notes: "2 rejoined"},
		{name: "thousands", text: "km,1,000 m⏎dog,a pet", rows: "km=1,000 m¦dog=a pet", notes: "1 rejoined"},
		{name: "spaced file", text: "cat, small, furry⏎dog, a pet⏎owl, a bird", rows: "cat=small, furry¦dog=a pet¦owl=a bird", notes: "1 rejoined"},
		{name: "one spaced row", text: "cat, small⏎dog,a pet⏎owl,a bird", rows: "cat=small¦dog=a pet¦owl=a bird"},
		{name: "under a header", text: "term,definition⏎cat,small,furry⏎dog,a pet", rows: "cat=small,furry¦dog=a pet", notes: "2 rejoined"},
		{name: "before a column", text: "word,hint,theme⏎cat,small, furry,pets⏎dog,big, loyal,", rows: "cat=small, furry¦dog=big, loyal", notes: "2 rejoined¦3 rejoined"},
		{name: "or a column", text: "word,hint,theme⏎cat,small, furry", rows: "cat=small"},
		{name: "past the header", text: "word,hint,theme⏎cat,small,pets,x", rows: "cat=small", notes: "2 extra-fields"},
		{name: "after quotes", text: `word,hint⏎cat,"small",x`, rows: "cat=small", notes: "2 extra-fields"},
	})
}

func TestQuotes(t *testing.T) {
	testFiles(t, []file{
		{name: "stray", text: `inch→the " sign⏎"so" he said→a quotation⏎foot→twelve inches`, rows: `inch=the " sign¦"so" he said=a quotation¦foot=twelve inches`},
		{name: "never closed", text: `a→"b⏎c→d⏎e→f`, rows: `a="b¦c=d¦e=f`},
		{name: "closed by an opening", text: `a,"b⏎c,"d"`, rows: `a="b¦c=d`},
		{name: "closed by an inch", text: `a→"b⏎c→d⏎foot→12"`, rows: `a="b¦c=d¦foot=12"`, notes: "1 doubtful-quote"},
		{name: "closed in a term", text: `"tis,it is⏎c,d⏎disc 12",a record`, rows: `"tis=it is¦c=d¦disc 12"=a record`, notes: "1 doubtful-quote"},
		{name: "doubled", text: `a,"say ""b"", then c"`, rows: `a=say "b", then c`},
		{name: "several lines", text: "a,\"one, two\r\nthree, four\"⏎b,c⏎#x", rows: "a=one, two⏎three, four¦b=c", notes: "4 comment skipped"},
		{name: "lines that are no rows", text: `a,"x⏎f(a,b)⏎y⏎z"⏎b,c`, rows: "a=x⏎f(a,b)⏎y⏎z¦b=c", notes: "1 doubtful-quote"},
		{name: "all quoted", text: `"a","b⏎c,d"`, rows: "a=b⏎c,d"},
		{name: "Anki's", text: `#html:false⏎a→"b⏎c→d"`, rows: "a=b⏎c→d"},
	})
}

func TestHeaders(t *testing.T) {
	testFiles(t, []file{
		{name: "title", text: "My words⏎⏎term,definition⏎a,b", rows: "a=b", notes: "1 title skipped"},
		{name: "details", text: "Words, week 3,⏎Exported:,2 May⏎By,me⏎# note⏎Front,Back⏎a,b", rows: "a=b", notes: "1 title skipped¦2 title skipped¦3 title skipped"},
		{
			name: "many details", text: "A,1⏎B,2⏎C,3⏎D,4⏎,⏎term,definition⏎a,b", rows: "a=b",
			notes: "1 title skipped¦2 title skipped¦3 title skipped¦4 title skipped",
		},
		{name: "repeated", text: "term,definition⏎a,b⏎term,definition⏎c,d", rows: "a=b¦c=d", notes: "3 header skipped"},
		{name: "opposites", text: "hot,cold⏎front,back⏎up,down", rows: "hot=cold¦front=back¦up=down", notes: "2 maybe-header"},
		{name: "far down", text: "a,b⏎c,d⏎e,f⏎g,h⏎term,meaning", rows: "a=b¦c=d¦e=f¦g=h¦term=meaning", notes: "5 maybe-header"},
		{name: "one known name", text: "word,Wort⏎dog,Hund", rows: "word=Wort¦dog=Hund", notes: "1 maybe-header"},
		{name: "one capitalised name", text: "Kanji,Meaning⏎猫,cat", rows: "猫=cat", notes: "1 header skipped"},
		{name: "a name and its translation", text: "Word,Wort⏎Dog,Hund", rows: "Word=Wort¦Dog=Hund", notes: "1 maybe-header"},
		{name: "a name out of place", text: "Back,Rücken⏎Arm,Arm", rows: "Back=Rücken¦Arm=Arm", notes: "1 maybe-header"},
		{name: "numbered rows", text: "id,French,English⏎1,café,a place⏎2,dog,a pet", rows: "café=a place¦dog=a pet", notes: "2 unused-columns"},
		{name: "any case and order", text: "N,HINT,Theme, Word ⏎1,b,x,a⏎2,d,y,c", rows: "a=b¦c=d", notes: "2 unused-columns"},
		{name: "by option", text: "Pays,Capitale⏎Pérou,Lima", opts: delimited.Options{Header: true}, rows: "Pérou=Lima"},
		{name: "none", text: "front,back⏎up,down", opts: delimited.Options{NoHeader: true}, rows: "front=back¦up=down"},
	})
}

func TestNumberSignsAndMarkup(t *testing.T) {
	testFiles(t, []file{
		{name: "a row", text: "#include→adds a header file⏎# a remark⏎a→b", rows: "#include=adds a header file¦a=b"},
		{name: "with a space", text: "# of legs,four⏎# a remark, too⏎a,b", rows: "# of legs=four¦a=b", notes: "2 comment skipped"},
		{name: "about the format", text: "# Format: front|back⏎a|b⏎c|d", rows: "a=b¦c=d", notes: "1 comment skipped"},
		{name: "in Anki's file", text: "#separator:tab⏎a→b⏎#include→adds a header file⏎\"#if\"→a test", rows: "a=b¦#if=a test", notes: "3 comment skipped"},
		{name: "first in Anki's file", text: "#separator:tab⏎#include→adds a header file⏎a→b", rows: "a=b", notes: "2 comment skipped"},
		{name: "above a sep line", text: "#include;adds⏎a;b", rows: "#include=adds¦a=b"},
		{name: "no HTML", text: "<div>→a &amp; b [sound:x]", rows: "<div>=a &amp; b [sound:x]"},
		{name: "no HTML by option", text: "#html:true⏎<b>a</b>→b &amp; c", opts: delimited.Options{NoHTML: true}, rows: "<b>a</b>=b &amp; c"},
		{name: "code among HTML", text: "a→<b>b</b>⏎c→List<String> x<y", rows: "a=b¦c=List<String> x<y"},
		{name: "HTML by option", text: "<b>a</b>→b &amp; c<br>d", opts: delimited.Options{HTML: true}, rows: "a=b & c⏎d"},
	})
}

func TestEncodings(t *testing.T) {
	polish := delimited.Options{Encoding: charmap.Windows1250}
	testFiles(t, []file{
		{name: "Windows-1250", text: encode(t, charmap.Windows1250, "żółw;turtle"), opts: polish, rows: "żółw=turtle"},
		{name: "mark over name", text: "\ufeffżółw;turtle", opts: polish, rows: "żółw=turtle"},
		{name: "GBK", text: encode(t, simplifiedchinese.GBK, "億,many"), opts: delimited.Options{Encoding: simplifiedchinese.GBK}, rows: "億=many"},
	})
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		name, text, fault, says string
		opts                    delimited.Options
	}{
		{name: "empty", fault: "0 empty", says: "export"},
		{name: "blank", text: "\ufeff ⏎,,⏎# a remark", fault: "0 empty", says: "empty"},
		{name: "header only", text: "term,definition⏎", fault: "0 empty", says: "header"},
		{name: "all skipped", text: "term,definition⏎,a", fault: "2 empty", says: `",a"`},
		{name: "workbook", text: "PK\x03\x04\x14\x00", fault: "0 wrong-format", says: "workbook"},
		{name: "Anki package", text: "PK\x03\x04\x14\x00collection.anki21b", fault: "0 wrong-format", says: "package flashcard/anki"},
		{name: "old workbook", text: "\xd0\xcf\x11\xe0\x00", fault: "0 wrong-format", says: "export it as CSV"},
		{name: "rich text", text: `{\rtf1\ansi a,b}`, fault: "0 wrong-format", says: "rich text"},
		{name: "picture", text: "\x89PNG\r\n\x1a\n\x00", fault: "0 wrong-format", says: "picture"},
		{name: "binary", text: "\x7fELF\r\n\x1a\n\x00", fault: "3 wrong-format Encoding", says: "export"},
		{name: "UTF-16 without a mark", text: "a\x00,\x00b\x00", fault: "1 wrong-format Encoding", says: "UTF-16"},
		{name: "JSON with a mistake", text: `[⏎{"term":"a","definition":"b"},⏎]`, fault: "3 wrong-format Separator", says: "JSON"},
		{name: "XML", text: `<?xml version="1.0"?><a>b,c</a>`, fault: "0 wrong-format Separator", says: "XML"},
		{name: "web page", text: "<html><body>a,b</body></html>⏎", fault: "0 wrong-format Separator", says: "HTML"},
		{name: "dashes", text: "# pets⏎cat - small, furry⏎dog - big, loyal⏎owl - a bird", fault: "2 unknown-separator Separator", says: `" - "`},
		{name: "a tie", text: "a,b; c⏎d,e; f", fault: "1 unknown-separator Separator", says: "equally well"},
		{name: "code page", text: "a,b\r\nc,d\rcaf\xe9,e", fault: "3 not-text Encoding", says: "not UTF-8"},
		{name: "cut short", text: "\ufeffa,caf\xc3", fault: "1 not-text Encoding", says: "not UTF-8"},
		{name: "lost character", text: "a,b⏎caf\ufffd,e", fault: "2 not-text", says: "U+FFFD"},
		{name: "wrong code page", text: "a,\x81", opts: delimited.Options{Encoding: charmap.Windows1252}, fault: "1 not-text Encoding", says: "named encoding"},
		{name: "bad separator", text: "a,b", opts: delimited.Options{Separator: "\n"}, fault: "0 bad-value Separator", says: "separator"},
		{name: "half a letter", text: "aéb", opts: delimited.Options{Separator: "\xa9"}, fault: "0 bad-value Separator", says: "separator"},
		{name: "Anki separator", text: "#separator:dots⏎a,b", fault: "1 bad-value", says: "dots"},
		{name: "header and none", opts: delimited.Options{Header: true, NoHeader: true}, fault: "0 bad-value NoHeader", says: "both"},
		{name: "HTML and none", opts: delimited.Options{HTML: true, NoHTML: true}, fault: "0 bad-value NoHTML", says: "both"},
	} {
		for kind, read := range readers {
			t.Run(c.name+"/"+kind, func(t *testing.T) {
				got := read(strings.NewReader(spelled.Replace(c.text)), c.opts)
				if got.Fault != c.fault || !errors.Is(got.err, guessgames.ErrInvalidConfig) || !strings.Contains(got.err.Error(), c.says) {
					t.Errorf("got %q (%v), want %q that says %q", got.Fault, got.err, c.fault, c.says)
				}
			})
		}
	}
}

func TestReaderFaults(t *testing.T) {
	broken := errors.New("broken")
	for kind, read := range readers {
		r := io.MultiReader(strings.NewReader("a,b\n"), iotest.ErrReader(broken))
		if got := read(r, delimited.Options{}); !errors.Is(got.err, broken) || got.Rows != nil {
			t.Errorf("%s from a broken reader: %+v", kind, got)
		}
		if got := read(nil, delimited.Options{}); got.Fault != "0 bad-value" {
			t.Errorf("%s from no reader: %+v", kind, got)
		}
	}
}
