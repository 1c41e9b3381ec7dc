package delimited_test

import (
	"fmt"
	"strings"
	"testing"

	"guessgames.example/guessgames/internal/delimited"
)

// These cases stand on each side of the rules' conditions, so that none can change unnoticed.

func TestKindsOfColumn(t *testing.T) {
	cycle := func(values, rows int) (all []string) {
		for i := range rows {
			all = append(all, strings.Repeat("x", 1+i%values))
		}
		return all
	}
	nineAnd := func(format string, others ...string) []string {
		for i := range 9 {
			others = append(others, fmt.Sprintf(format, 3*i+2))
		}
		return others
	}
	for _, c := range []struct {
		values []string
		want   delimited.Kind
	}{
		{nil, delimited.Blank},
		{strings.Fields("7 8"), delimited.Serial},
		{strings.Fields("7 7 7 8"), delimited.Serial},
		{strings.Fields("7 8 1 2"), delimited.Serial},
		{strings.Fields("1 2 3 7 8"), delimited.Serial},
		{strings.Fields("1 2 7 8"), delimited.Numbers},
		{nineAnd("card_0%d", "x"), delimited.Serial},
		{nineAnd("card_0%d", "x", "y"), delimited.Text},
		{nineAnd("%de-05", "x"), delimited.Numbers},
		{nineAnd("%de-05", "x", "y"), delimited.Text},
		{strings.Fields("1/20 $3.50 12:30 5×10⁻³"), delimited.Numbers},
		{[]string{"7 × 8", "2 + 2"}, delimited.Text},
		{cycle(1, 1), delimited.Text},
		{cycle(1, 2), delimited.Constant},
		{cycle(2, 3), delimited.Text},
		{cycle(2, 4), delimited.Category},
		{cycle(20, 100), delimited.Category},
		{cycle(21, 100), delimited.Text},
	} {
		if got := (delimited.Column{Values: c.values}).Kind(); got != c.want {
			t.Errorf("%.60q is of kind %d, want %d", c.values, got, c.want)
		}
	}
}

func TestWordsAndMarkers(t *testing.T) {
	for text, want := range map[string]int{"1. ice cream": 2, "日本語学": 1, "日本語学校": 2, "โรงเรียน": 2, "안녕하세요": 1} {
		if got := delimited.Words(text); got != want {
			t.Errorf("%q has %d words, want %d", text, got, want)
		}
	}
	for list, want := range map[string]bool{"1. a,2. b,c,d": true, "1. a,2. b,c,d,e": false, "- a,- a": false, "3. Mai,9. Juni,20. Juli": false} {
		if got := (delimited.Column{Values: strings.Split(list, ",")}).Marked(); got != want {
			t.Errorf("%q is marked: %v", list, got)
		}
	}
}

func TestWhatIsAHeader(t *testing.T) {
	header, noHeader := delimited.Options{Header: true}, delimited.Options{NoHeader: true}
	const guessed, doubted = "(1 header skipped)", "(1 maybe-header)"
	testOnly(t, "deck", []only{
		{text: "#html:false⏎Foo,Bar⏎a,b", opts: header, want: "a=b"},
		{text: "#html:false⏎Front,Back,Foo⏎a,b,c", want: "a=b"},
		{text: "#guid column:1⏎guid,Front,Back⏎g,a,b", want: "a=b"},
		{text: "#guid column:1⏎g,Front,Back⏎h,a,b", want: "Front=Back¦a=b"},
		{text: "Title⏎By:,me⏎Unit 1, part 2⏎Foo,Bar⏎a,b⏎c,d", opts: header, want: "a=b¦c=d(1 title skipped¦2 title skipped¦3 title skipped)"},
		{text: "Title⏎Foo, Bar⏎a, b⏎c, d", opts: header, want: "a=b¦c=d(1 title skipped)"},
		{text: "By,me⏎term,definition,tags⏎a,b,c", want: "a=b(1 title skipped)"},
		{text: "up,down⏎⏎front,back", want: "up=down¦front=back(3 maybe-header)"},
		{text: "a,b⏎term,meaning", want: "a=b¦term=meaning(2 maybe-header)"},
		{text: "word,English,notes⏎a,b,c", want: "a=b"},
		{text: "Country,Capital⏎Peru,Lima", want: "Peru=Lima" + guessed},
		{text: "Animals,Food⏎cat,plum", want: "Animals=Food¦cat=plum"},
		{text: "Wort,Term⏎a,b", want: "Wort=Term¦a=b" + doubted},
		{text: "Foo,Term⏎a,b", want: "Foo=Term¦a=b" + doubted},
		{text: "question,pregunta⏎a,b", want: "question=pregunta¦a=b" + doubted},
		{text: "Foo,back⏎a,b", want: "Foo=back¦a=b" + doubted},
		{text: "a,b,class⏎c,d,⏎e,f,⏎g,h,x", want: "a=b¦c=d¦e=f¦g=h(1 extra-columns)"},
		{text: "sort,class⏎a,b⏎c,b", want: "sort=class¦a=b¦c=b"},
		{text: "2024-05-02,Meaning⏎a,b", want: "2024-05-02=Meaning¦a=b" + doubted},
		{text: "one two three four,Meaning⏎a,b", want: "a=b" + guessed},
		{text: "one two three four five,Meaning⏎a,b", want: "one two three four five=Meaning¦a=b" + doubted},
		{text: "Foo,Bar⏎a,7⏎b,3", want: "a=7¦b=3" + guessed},
		{text: "Foo,Bar⏎a,7", want: "Foo=Bar¦a=7"},
		{text: "Foo,x⏎а,a⏎б,b⏎в,c⏎г,d⏎д,e", want: "а=a¦б=b¦в=c¦г=d¦д=e" + guessed},
		{text: "Foo,x⏎а,a⏎б,b⏎в,c⏎г,d", want: "Foo=x¦а=a¦б=b¦в=c¦г=d"},
		{text: "DVD,x⏎а,a⏎б,b⏎в,c⏎г,d⏎д,e", want: "DVD=x¦а=a¦б=b¦в=c¦г=d¦д=e"},
		{text: "term it,back it⏎a,b", want: "term it=back it¦a=b"},
		{text: "term_x,back_x⏎a,b", want: "term_x=back_x¦a=b"},
		{text: "French toast,English tea⏎a,b", want: "French toast=English tea¦a=b"},
		{text: "term word,back word⏎a,b", want: "term word=back word¦a=b"},
		{text: "Week 3⏎⏎a,b⏎c,d", want: "a=b¦c=d(1 no-definition skipped)"},
	})
	const titled, grid = "(1 title skipped)", "(0 unclear-columns AllWords)"
	testOnly(t, "list", []only{
		{text: "Week 3⏎cat⏎dog", want: "cat=¦dog=" + titled},
		{text: "Week 3⏎cat⏎dog", opts: noHeader, want: "Week 3=¦cat=¦dog="},
		{text: "Week 3⏎cat", want: "Week 3=¦cat="},
		{text: "Week 3⏎cat⏎hot dog", want: "Week 3=¦cat=¦hot dog="},
		{text: "Big cities⏎⏎Rome⏎Oslo", want: "Rome=¦Oslo=" + titled},
		{text: "Spellings⏎Autumn⏎⏎cat⏎dog", want: "cat=¦dog=(1 title skipped¦2 title skipped)"},
		{text: "word", want: "word="},
		{text: "word⏎cat⏎word", want: "cat=¦word=" + guessed},
		{text: "cat⏎⏎word⏎⏎dog", want: "cat=¦word=¦dog="},
		{text: "ice cream⏎word⏎dog", want: "ice cream=¦word=¦dog="},
		{text: "Animals,,Food⏎cat,,plum", want: grid},
		{text: "Animals,Food⏎Cat,Plum", want: "Animals=Food¦Cat=Plum"},
		{text: "Owl,It hoots loudly⏎cat,purrs", want: "Owl=It hoots loudly¦cat=purrs"},
		{text: "Owl,Bird⏎cat,a pet", want: "Owl=Bird¦cat=a pet"},
		{text: "Country,Capital⏎peru,lima", want: "peru=lima" + guessed},
		{text: "Foo,Meaning⏎a,b", want: "a=b" + guessed},
		{text: "Pets - part one⏎⏎cat⏎dog", want: "cat=¦dog=" + titled},
		{text: "cat⏎dog⏎Hello, world", want: "(1 unknown-separator Separator)"},
		{text: "cat, Katze⏎dog⏎owl, Eule", want: "cat=Katze¦dog=¦owl=Eule"},
		{text: "cat, it purrs⏎dog⏎owl, Eule⏎elk⏎yak", want: "cat=it purrs¦dog=¦owl=Eule¦elk=¦yak="},
		{text: "Words⏎b c d⏎e f g⏎h i j", want: "(1 unknown-separator AllWords)"},
		{text: "the, 5021⏎cat, 310", want: "the=¦cat=(1 unused-columns)"},
		{text: "Farm animals⏎cow,it moos⏎hen,it clucks", want: "cow=it moos¦hen=it clucks" + titled},
		{text: "Apollo 11", want: "Apollo 11="},
		{text: strings.Repeat("a ", 15) + "b⏎c⏎" + strings.Repeat("d ", 16) + "e", want: "(1 unknown-separator AllWords)"},
	})
}

func TestWhatIsASeparator(t *testing.T) {
	asks := func(line int) string { return fmt.Sprintf("(%d unknown-separator Separator)", line) }
	testOnly(t, "deck", []only{
		{text: "a,b⏎c⏎d", want: "a=b(2 no-definition skipped¦3 no-definition skipped)"},
		{text: "a,b⏎c⏎d⏎e", want: asks(2)},
		{text: "a, b⏎c, d⏎e", want: "a=b¦c=d(3 no-definition skipped)"},
		{text: "a, b⏎c, d⏎e, f⏎g⏎h", want: asks(4)},
		{text: "#html:false⏎a - b⏎c→d⏎e - f", want: "c=d(2 no-definition skipped¦4 no-definition skipped)"},
		{text: "a;b|c⏎d;e|f", want: "a=b|c¦d=e|f"},
		{text: "term;definition⏎a;b;;⏎c;;d;e", want: "a=b¦c=d;e(3 rejoined)"},
		{text: "a|b|c⏎d|e⏎f|g", want: "a=b¦d=e¦f=g(1 extra-columns)"},
		{text: "x,1,000⏎y,2", want: "x=1,000¦y=2(1 rejoined)"},
		{text: "a1,2000⏎b1,20", want: "a1=2000¦b1=20"},
		{text: "a&amp,b", want: "a&amp=b"},
		{text: `a,"b""⏎c,d"⏎e,f`, want: `a=b"⏎c,d¦e=f`},
		{text: `"#a",⏎b,c`, want: "b=c(1 no-definition skipped)"},
		{text: "#html:false⏎<b>a</b>,b", want: "<b>a</b>=b"},
		{text: "<div>,a block⏎<b>c</b>,<i>d</i>", want: "<div>=a block¦c=d"},
		{text: "<div>,a block⏎c,<i>d</i>", want: "<div>=a block¦c=<i>d</i>"},
	})
}

func TestWhatIsAGrid(t *testing.T) {
	const grid = "(0 unclear-columns AllWords)"
	testOnly(t, "list", []only{
		{text: "Week 1,Week 2⏎Cat,Dog", want: grid},
		{text: "Pets,Food,Hues⏎cat,plum,red", opts: delimited.Options{Header: true}, want: grid},
		{text: "Pets,Food⏎cat,plum", opts: delimited.Options{Header: true}, want: grid},
		{text: "English,French,Notes⏎cat,chat,x", want: "cat=chat(2 unused-columns)"},
		{text: "ice cream,dog,owl⏎yak,elk,hen", want: grid},
		{text: "ice cream,dog,owl⏎yak,elk", want: grid},
	})
}

func TestWhereARowEnds(t *testing.T) {
	space := delimited.Options{Separator: "space"}
	testOnly(t, "deck", []only{
		{text: "English,French⏎a,b,c", want: "a=b,c(2 rejoined)"},
		{text: "term,tags,definition⏎a,x,b,c", want: "a=b,c(2 rejoined)"},
		{text: `[["a","b"],["c","d"],["e","f","g"]]`, want: "a=b¦c=d¦e=f(1 extra-columns)"},
	})
	testOnly(t, "list", []only{
		{text: "cat purrs pets easy⏎dog barks pets easy", opts: space, want: "cat=purrs¦dog=barks"},
		{text: "cat it purrs all day⏎dog he barks at night", opts: space, want: "cat=it purrs all day¦dog=he barks at night(1 rejoined¦2 rejoined)"},
	})
}

func TestFieldsThatRunOn(t *testing.T) {
	testOnly(t, "deck", []only{
		{text: "a, b c, d e⏎f, g h, i j", want: "(0 unclear-columns TermColumn)"},
		{text: "term→definition→tags⏎a→→b⏎c→d→e⏎f→g", want: "c=d¦f=g(2 no-definition skipped)"},
		{text: "a,b,c⏎d,,e⏎f,g,h", want: "(0 unclear-columns TermColumn)"},
		{text: "a,,b⏎c,d⏎e,f", want: "a=b¦c=d¦e=f"},
		{text: "a→→→b⏎c→→d⏎e→→f", want: "a=b¦c=d¦e=f"},
		{text: "term,definition,tags⏎a,,b⏎c,d⏎e,f", want: "c=d¦e=f(2 no-definition skipped)"},
		{text: `"a", b⏎"c", d`, want: "a=b¦c=d"},
		{text: "a,100⏎b,200", want: "a=100¦b=200"},
		{text: "a1;100⏎b1;200", want: "a1=100¦b1=200"},
		{text: "#separator:comma⏎#a,\"b⏎c,d\"⏎e,f", want: `c=d"¦e=f(2 comment skipped)`},
	})
	testOnly(t, "list", []only{
		{text: "cow, it moos, farm animals⏎hen, it clucks, yard birds", want: "(0 unclear-columns WordColumn)"},
		{text: "cow,it moos,farm animals⏎hen,it clucks,yard birds", want: "cow=it moos¦hen=it clucks"},
		{text: "cow, it moos, farm⏎hen, it clucks, yard", want: "cow=it moos¦hen=it clucks"},
		{text: "cat - x→y y⏎dog - z→w w", opts: delimited.Options{Separator: "tab"}, want: "cat - x=y y¦dog - z=w w"},
		{text: "Guten Tag;Bonjour⏎Na ja;Bof⏎Ganz gut;Ca va", want: "Guten Tag=Bonjour¦Na ja=Bof¦Ganz gut=Ca va"},
		{text: "It barks,dog⏎It purrs,cat", want: "(0 unclear-columns WordColumn)"},
		{text: `"cat=x"⏎"dog=z"`, want: "cat=x=¦dog=z="},
		{text: "cat", opts: delimited.Options{Separator: `"`}, want: "(0 bad-value Separator)"},
	})
}

func TestChosenColumns(t *testing.T) {
	for _, c := range []struct{ text, options, want string }{
		{"Pays,Capitale⏎Pérou,Lima", `{"TermColumn":"capitale","DefinitionColumn":"pays","TagsColumn":"none"}`, "[[Lima Pérou]]"},
		{"a→→b⏎c→→d", `{"TermColumn":"1","DefinitionColumn":"3"}`, "[[a b] [c d]]"},
		{"a, b c, d⏎e, f g, h", `{"TermColumn":"1","DefinitionColumn":"2"}`, "[[a b c, d] [e f g, h]]"},
		{"a, b c⏎e, f g", `{"TermColumn":"1","DefinitionColumn":"2"}`, "[[a b c] [e f g]]"},
		{"a b, c, d⏎e f, g, h", `{"TermColumn":"2","DefinitionColumn":"1"}`, "[[c a b] [g e f]]"},
	} {
		if got, _, err := readPairs(t, true, spelled.Replace(c.text), []byte(c.options)); fmt.Sprint(got) != c.want {
			t.Errorf("%q with %s gave %v, %v; want %s", c.text, c.options, got, err, c.want)
		}
	}
}

func TestWhatSplitsAField(t *testing.T) {
	testOnly(t, "deck", []only{
		{text: `a,"b"⏎c,"d"`, opts: delimited.Options{RowSeparator: `\n`}, want: "a=b¦c=d"},
		{text: `a,"b"|c,"d"`, opts: delimited.Options{RowSeparator: "pipe"}, want: `a="b"¦c="d"`},
		{text: "a;b &amp; c⏎d;e &amp", opts: delimited.Options{Separator: ";"}, want: "a=b & c¦d=e &amp"},
		{text: `"a", b⏎c,d⏎e,f`, want: "a=b¦c=d¦e=f"},
		{text: `a, "b"⏎c,d⏎e,f`, want: "a=b¦c=d¦e=f"},
		{text: "a,b,100⏎c,d,200", want: "a=b¦c=d(1 unused-columns)"},
		{text: "a;1;100⏎c;2;700", want: "a=100¦c=700(1 unused-columns)"},
		{text: "a,b⏎--|--⏎c,d⏎e,f", want: "a=b¦c=d¦e=f(2 no-definition skipped)"},
		{text: "cat/SM⏎dog/SM", want: "(1 unknown-separator Separator)"},
		{text: `"a;b","c;d,e"`, want: "a;b=c;d,e"},
		{text: "a<b &c,d", opts: delimited.Options{HTML: true}, want: "a<b &c=d"},
		{text: "a  b,c", opts: delimited.Options{HTML: true}, want: "a b=c"},
		{text: "a=b⏎c=d⏎e=f⏎g⏎h", want: "(1 unknown-separator Separator)"},
		{text: "Title⏎⏎term,definition⏎,a", want: "(4 empty)"},
	})
	testOnly(t, "list", []only{
		{text: "a=b⏎c=d⏎e=f⏎g⏎h", want: "(1 unknown-separator Separator)"},
		{text: "a, b - c⏎d, e - f", want: "a=b - c¦d=e - f"},
		{text: "a;b", opts: delimited.Options{Separator: "none"}, want: "a;b="},
		{text: "Week 3⏎⏎Word⏎1⏎2", want: "(4 empty)"},
	})
}

// A long file is only sampled, but the first row to fill a column is always seen.
func TestSampleOfALongFile(t *testing.T) {
	var text strings.Builder
	for i := range 4100 {
		fmt.Fprintf(&text, "a %d a\tb %d b", i, i)
		if i == 4045 {
			text.WriteString("\tc")
		}
		text.WriteString("\n")
	}
	if got := readDeck(strings.NewReader(text.String()), delimited.Options{}); fmt.Sprint(got.Notes) != "[4046 extra-columns]" {
		t.Errorf("got the notes %v, and %v", got.Notes, got.err)
	}
}

// The sample of a long file has pages from all over it, and about as many whatever its length.
func TestSampleIsSpread(t *testing.T) {
	var text strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&text, "a\t%d\n", i)
	}
	table, err := delimited.Open(strings.NewReader(text.String()), delimited.Options{}, delimited.Schema{Roles: []delimited.Role{{Use: "a"}, {Use: "b"}}})
	if err != nil {
		t.Fatal(err)
	}
	if values := table.Columns[1].Values; len(values) != 1680 || values[40] != "240" || values[len(values)-1] != "9879" {
		t.Errorf("the sample has %d rows, up to %s", len(values), values[len(values)-1])
	}
}

func TestColumnLimit(t *testing.T) {
	for fields, want := range map[int]string{delimited.MaxColumns: "", delimited.MaxColumns + 1: "1 too-long"} {
		if got := readDeck(strings.NewReader("a\tb"+strings.Repeat("\t", fields-2)), delimited.Options{}); got.Fault != want {
			t.Errorf("%d fields: got %q, want %q", fields, got.Fault, want)
		}
	}
}
