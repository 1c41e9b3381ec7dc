package site

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"guessgames.example/guessgames/flashcard"
)

// change sends the settings form of a receipt.
func (p page) change(form string) page { return p.site.post(p.path, form) }

// workbook returns an .xlsx with a word on each of two sheets.
func workbook() string {
	book := excelize.NewFile()
	defer book.Close()
	must(book.NewSheet("Birds"))
	must(0, book.SetCellStr("Sheet1", "A1", "otter"))
	must(0, book.SetCellStr("Birds", "A1", "heron"))
	return must(book.WriteToBuffer()).String()
}

func TestSettingsChangeWithoutAnotherUpload(t *testing.T) {
	s := newSite(t)
	for _, tc := range []struct{ form, file, before, change, after string }{
		{"kind=words", "caf\xe9", "One question first", "encoding=windows-1252&language=fr", "café"},
		{"kind=deck", "cat - a pet\ndog - a friend\nfox - wild", "One question first", "separator=+-+", "3 cards"},
		{"kind=deck", "cat,chat;dog,chien;fox,renard", "One question first", "row-separator=semicolon", "3 cards"},
		{"", workbook(), "otter", "sheet=Birds", "heron"},
		{"", "año", "Which language", "language=und", "1 word is"},
		{"kind=words", "cat\ta pet", "1 word is", "kind=deck", "1 card is"},
		{"kind=deck", "term\tdefinition\ncat\ta pet", "1 card is", "header=no", "2 cards"},
		{"kind=deck", "cat\ta <b>pet</b>", "cat a pet Play", "html=no", "cat a <b>pet</b> Play"},
		{"kind=words", "It has long tusks\twalrus\nIt swims on its back\totter", "column 2", "word=2&clue=1", "walrus It has"},
		{"kind=deck", "māo,猫,cat\ngǒu,狗,dog", "column 3", "term=2&definition=3", "猫 cat"},
		{"kind=deck", "cat\ta pet", "cat a pet Play", "term=2&definition=1", "a pet cat Play"},
		{"kind=words", "cat dog fox hen\nowl bat cow pig", "One question first", "all-words=yes", "8 words"},
	} {
		receipt := s.upload(tc.form, tc.file).want(t, ok, tc.before)
		receipt.change(tc.change).want(t, ok, tc.after)
		s.get(receipt.path).want(t, ok, tc.after)
	}
}

func TestLinksFollowTheSettings(t *testing.T) {
	s := newSite(t)
	receipt := s.upload("kind=words", "otter\tloutre")
	under := s.post("/hangman", receipt.list())
	receipt.change("word=2&clue=1")
	s.post("/hangman", receipt.list()).move("give-up").want(t, ok, "The word was loutre")
	under.move("guess=otter").want(t, ok, "You won")
	receipt.change("kind=deck")
	s.post("/hangman", receipt.list()).want(t, http.StatusNotFound, "cannot be played")
	s.get(under.path).want(t, http.StatusNotFound, "cannot be played")
}

func TestOnlyPlayableGamesAreOffered(t *testing.T) {
	s := newSite(t)
	if receipt := s.upload("", "hippopotamus\nsea lion"); strings.Contains(receipt.text(), "Word code") {
		t.Error("Word code is offered with no word that fits its board")
	}
	s.post("/mastermind", s.upload("", "cat\ndog").want(t, ok, "Word code").list()).move("guess=fox").want(t, ok, "9 guesses left")

	deck := s.upload("kind=deck", "cat\tchat\ndog\tchien\nfox\trenard").list()
	if options := s.get("/flashcard?"+deck).want(t, ok, "type the term", "true or false"); strings.Contains(options.text(), "choose the") {
		t.Error("three cards are offered as a choice among four")
	}
	s.post("/flashcard", deck).want(t, ok, "card 1 of 3")
}

func TestFilesThatCannotBeRead(t *testing.T) {
	s := newSite(t)
	photo := "\xff\xd8\xff" + strings.Repeat("x", 3*maxText)
	s.upload("", photo).want(t, refused, "picture", "type or paste")
	s.upload("", "PK\x03\x04collection.anki2").want(t, refused, "cannot be read")
	s.upload("", "%PDF-1.7").want(t, refused, "PDF")
	s.upload("", strings.Repeat("a\n", maxText)).want(t, http.StatusRequestEntityTooLarge, "1 MiB", "in parts")
	s.upload("", strings.Repeat("a\n", maxUpload/2+maxForm)).want(t, http.StatusRequestEntityTooLarge, "without its media")
	s.post("/upload", "text=+").want(t, refused, "Paste your words")
}

// gaps returns a deck of about the given size whose rows have many gaps, and so make many cards.
func gaps(size, perRow int) string {
	var deck strings.Builder
	for row := 0; deck.Len() < size; row++ {
		for gap := range perRow {
			fmt.Fprintf(&deck, "{{c%d::w%d-%d}} and ", gap+1, row, gap)
		}
		deck.WriteString("\t\n")
	}
	return deck.String()
}

func TestWeightBoundsMemory(t *testing.T) {
	var words, tagged strings.Builder
	tagged.WriteString("term\tdefinition\ttags\n")
	for i := range 5000 {
		fmt.Fprintf(&words, "word%d\n", i)
		fmt.Fprintf(&tagged, "term%d\tmeaning%d\ta%d b::c%d\n", i, i, i, i)
	}
	for name, u := range map[string]upload{
		"words": {content: []byte(words.String()), settings: fields{"kind": "words"}},
		"tags":  {content: []byte(tagged.String()), settings: fields{"kind": "deck"}},
		"gaps":  {content: []byte(gaps(50_000, 20)), settings: fields{"kind": "deck"}},
	} {
		before := heap()
		m := u.read("list")
		if m.Deck != nil { // judging and tags have indexes that are built at their first use
			must(must(flashcard.New(m.Deck, flashcard.Config{Mode: flashcard.Typed}, newSource())).Answer(flashcard.Type("no such answer")))
			_, _ = flashcard.New(m.Deck, flashcard.Config{Mode: flashcard.Reveal, Tag: "a1"}, newSource())
		}
		if used := heap() - before; used > m.weight() {
			t.Errorf("%s: %d bytes in use, but a weight of %d", name, used, m.weight())
		}
		runtime.KeepAlive(u)
	}
}

func TestCacheIsBoundedByWeight(t *testing.T) {
	heavy := upload{content: []byte(gaps(100_000, 40)), settings: fields{"kind": "deck"}}.read("")
	fit := maxCacheWeight / heavy.weight()
	var cache materialCache
	for i := range fit + 1 {
		if i > 0 && cache.get("0") == nil {
			t.Fatalf("the cache was emptied at %d entries, though %d fit", i, fit)
		}
		cache.put(fmt.Sprint(i), heavy)
	}
	if len(cache.byKey) != 1 || cache.get(fmt.Sprint(fit)) == nil {
		t.Errorf("the cache has %d entries, and wants only the last", len(cache.byKey))
	}
	newSite(t).upload("kind=deck", gaps(maxText/2, 40)).want(t, refused, "more words or cards than this server can hold")
}

// heap returns the bytes of memory in use.
func heap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // a sync.Pool is emptied only by the second
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheKindOfAnUploadIsKnown(t *testing.T) {
	s := newSite(t)
	for _, tc := range []struct{ file, want string }{
		{"Mr. Smith\nDr. Jones", "2 words"},
		{`["cat", "dog"]`, "2 words"},
		{"# Week 1\n\n- cat\n- dog", "2 words"},
		{"2\ncat/S\ndog/SM", "2 words"},
		{"#separator:tab\ncat\tchat", "1 card"},
		{"The {{c2::cat}} sat.\t", "1 card"},
		{string(must(os.ReadFile("../../../../flashcard/anki/testdata/french.apkg"))), "cards are"},
	} {
		s.upload("", tc.file).want(t, ok, tc.want, " ready")
	}
}

func TestTheKindOfAnUploadIsAsked(t *testing.T) {
	s := newSite(t)
	for _, file := range []string{
		"otter\tIt swims\nheron\tIt wades",
		"otter, It swims\nSt. Bernard, It rescues",
		`[{"front": "cat", "back": "chat"}, {"front": "dog", "back": "chien"}]`,
		"| Word | Clue |\n|---|---|\n| otter | It swims |\n| heron | It wades |",
		"# Week 1\n\n- otter, It swims\n- heron, It wades",
	} {
		receipt := s.uploadAs("list.txt", "", file).want(t, ok, "a list of words, or a deck")
		receipt.change("kind=words").want(t, ok, "2 words are ready", "Hangman", "Flashcards")
		receipt.change("kind=deck").want(t, ok, "2 cards are ready")
	}
	s.upload("", "Q: Why?\nA: Because.").change("kind=deck").want(t, ok, "1 card is ready")
	s.upload("", "cat - a pet\ndog - a friend").change("kind=deck").want(t, ok, "Use “ - ”")
	s.post("/flashcard", s.upload("kind=words", "cat,a pet\ndog").list()+"&mode=typed").want(t, ok, "card 1 of 1", "cat")
}

func TestTheReceiptSaysThatLoopbackLinksAreLocal(t *testing.T) {
	s := newSite(t)
	receipt := s.upload("", "otter").want(t, ok, "only on this computer")
	reply := httptest.NewRecorder()
	s.Config.Handler.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "http://school.example"+receipt.path, nil))
	if body := reply.Body.String(); !strings.Contains(body, "http://school.example/hangman") || strings.Contains(body, "only on this") {
		t.Errorf("under a name on the network, the receipt is:\n%s", body)
	}
}

func TestDeletingAnUploadEndsItsLinks(t *testing.T) {
	s := newSite(t)
	receipt, other := s.upload("", "otter"), s.upload("", "zebra")
	s.post("/upload/"+strings.TrimPrefix(receipt.list(), "list="), "delete").want(t, http.StatusNotFound)
	s.post("/hangman", receipt.list()).want(t, ok)
	receipt.change("delete").want(t, ok, "Paste it here")
	s.post("/hangman", receipt.list()).want(t, http.StatusNotFound)
	s.post("/hangman", other.list()).want(t, ok)
}

func TestEveryChoiceIsKnown(t *testing.T) {
	s := newSite(t)
	for _, c := range must(choices("languages")) {
		s.post("/guess", "word=otter&language="+c.Value).want(t, ok, "0 guesses")
		base, _ := language.Raw.MustParse(c.Value).Base()
		if want := display.English.Languages().Name(base); c.Value != "und" && !strings.HasPrefix(c.Label, want) {
			t.Errorf("%s is named %q, want %q", c.Value, c.Label, want)
		}
	}
	for _, c := range must(choices("encodings")) {
		if _, err := htmlindex.Get(c.Value); err != nil || c.Label == "" {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
