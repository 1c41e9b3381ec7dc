package english

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/corpus"
	"guessgames.example/guessgames/wordlist"
)

var (
	levels = []wordlist.Level{wordlist.Easy, wordlist.Medium, wordlist.Hard}
	lists  = []struct {
		name  string
		get   func() *wordlist.List
		parse parser
		text  string
		size  int
		sum   string
	}{
		{"Words", Words, parseWords, wordsText, 117900, "b2100e4639d79165"},
		{"Secrets", Secrets, parseEntries, secretsText, 7362, "7eb4282350067af0"},
		{"Themes", Themes, parseEntries, themesText, 630, "da29967e4abbeb5d"},
	}
)

// An edit to a list changes the word that a seed draws, such as a program's word
// of the day, so it must be deliberate and belongs in the changelog.
func TestListsArePinned(t *testing.T) {
	for _, l := range lists {
		hash := sha256.New()
		for e := range l.get().All() {
			fmt.Fprintln(hash, e.Word, int(e.Level), e.Theme)
		}
		if size, sum := l.get().Len(), fmt.Sprintf("%.8x", hash.Sum(nil)); size != l.size || sum != l.sum {
			t.Errorf("%s has %d entries and sum %s, want %d and %s", l.name, size, sum, l.size, l.sum)
		}
		if lines := strings.Count(l.text, "\n"); lines != l.get().Len() {
			t.Errorf("%s has %d entries from %d lines: some are repeats", l.name, l.get().Len(), lines)
		}
	}
}

func TestConcurrent_ListIsBuiltOnce(t *testing.T) {
	var (
		lazy lazyList
		got  [8]*wordlist.List
		wg   sync.WaitGroup
	)
	for i := range got {
		wg.Go(func() { got[i] = lazy.get(parseEntries, themesText) })
	}
	wg.Wait()
	if distinct := slices.Compact(got[:]); len(distinct) != 1 || distinct[0] == nil {
		t.Errorf("concurrent first calls gave %v, want one list", distinct)
	}
}

func TestParseEntries(t *testing.T) {
	list, err := parseEntries("wry\t3\nsea lion\t2\tanimals\tIt barks\n")
	if err != nil {
		t.Fatal(err)
	}
	want := []wordlist.Entry{
		{Word: "wry", Level: wordlist.Hard},
		{Word: "sea lion", Level: wordlist.Medium, Theme: "animals", Clue: "It barks"},
	}
	if got := slices.Collect(list.All()); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestDamagedFileIsNotAnEmptyList(t *testing.T) {
	defer func() {
		if err, _ := recover().(error); !errors.Is(err, guessgames.ErrInvalidConfig) {
			t.Errorf("recovered %v, want ErrInvalidConfig", err)
		}
	}()
	new(lazyList).get(parseEntries, "cat\t7\n")
}

func TestWordsAreSortedAndPlain(t *testing.T) {
	for shortest, list := range map[int]*wordlist.List{2: Words(), 3: Secrets()} {
		previous := ""
		for e := range list.All() {
			if e.Word <= previous || len(e.Word) < shortest || strings.ContainsFunc(e.Word, notLower) {
				t.Errorf("%q, after %q, is out of order, too short or not all a to z", e.Word, previous)
			}
			previous = e.Word
		}
	}
}

func notLower(c rune) bool { return c < 'a' || c > 'z' }

func TestWordsAllowOrdinaryGuesses(t *testing.T) {
	for word := range strings.FieldsSeq(`adieu audio crane irate salet tares cats boxes tried going
		gray grey fiber fibre tire tyre liter litre organize organise donut doughnut learnt leant
		cafe melee saute email emoji selfie admin intro spices assess cocoon raccoon`) {
		if !Words().Contains(word, "") {
			t.Errorf("Words lacks %q", word)
		}
	}
	for word := range strings.FieldsSeq("aeiou xvii blvd london shit shitty sluts wanker fucking") {
		if Words().Contains(word, "") {
			t.Errorf("Words has %q", word)
		}
	}
}

func TestWordsAllowWordleAnswers(t *testing.T) {
	text, err := os.ReadFile(corpus.Path(t, "words/wordle-secrets.txt"))
	if err != nil {
		t.Fatal(err)
	}
	missing := slices.DeleteFunc(strings.Fields(string(text)), func(w string) bool { return Words().Contains(w, "") })
	if want := []string{"axion", "masse", "ralph"}; !slices.Equal(slices.Sorted(slices.Values(missing)), want) {
		t.Errorf("Words lacks %q, want only %q", missing, want)
	}
}

func TestSecretsAreInWords(t *testing.T) {
	for e := range Secrets().All() {
		if !Words().Contains(e.Word, "") {
			t.Errorf("Words lacks %q", e.Word)
		}
	}
}

func TestSecretLevels(t *testing.T) {
	got := map[string]wordlist.Level{}
	for e := range Secrets().All() {
		got[e.Word] = e.Level
		if !slices.Contains(levels, e.Level) {
			t.Errorf("%q has level %d", e.Word, e.Level)
		}
	}
	for i, words := range []string{"cat rabbit pizza", "elephant climate acre", "adventure wry ubiquitous"} {
		for word := range strings.FieldsSeq(words) {
			if got[word] != levels[i] {
				t.Errorf("%q is %q, want %v", word, got[word], levels[i])
			}
		}
	}
}

func TestSecretsHaveEnoughShortWords(t *testing.T) {
	for _, length := range []int{4, 5, 6} {
		for _, level := range levels {
			if n := Secrets().Select(wordlist.Filter{Length: length, Level: level}).Len(); n < 200 {
				t.Errorf("%d %v secrets have %d letters, want 200 or more", n, level, length)
			}
		}
	}
}

func TestUnfitWordsAreNeverSecrets(t *testing.T) {
	for word := range strings.FieldsSeq(`
		rape rapist incest molest grope abuse suicide suicidal overdose noose
		sex sexy orgy naked nude erotic virgin penis breast butt cock prick screw pussy
		kill murder torture lynch slave corpse gun pistol rifle bomb terrorist genocide
		drug heroin cocaine weed beer vodka drunk cigar casino gamble
		gypsy midget cripple spastic oriental queer sissy savage idiot moron stupid ugly fat
		damn hell crap bastard
		cats boxes tried jumping bigger biggest`) {
		if Secrets().Contains(word, "") || Themes().Contains(word, "") {
			t.Errorf("%q can be drawn as a secret", word)
		}
	}
}

func BenchmarkFirstUse(b *testing.B) {
	for _, l := range lists {
		b.Run(l.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				new(lazyList).get(l.parse, l.text)
			}
		})
	}
}

func BenchmarkLaterUse(b *testing.B) {
	for _, l := range lists {
		b.Run(l.name, func(b *testing.B) {
			l.get()
			for b.Loop() {
				l.get()
			}
		})
	}
}
