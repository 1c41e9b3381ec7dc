package hangman_test

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding/htmlindex"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
)

func TestLetterCases(t *testing.T) {
	for _, c := range contract.LetterCases {
		v := play(contract.Must(hangman.New(c.Secret, hangman.Config{Language: c.Language})), c.Guesses).View()
		if v.Word.String() != c.Shown || c.Finds() == (v.Misses > 0) || (v.Status == guessgames.Won) == strings.Contains(c.Shown, "_") {
			t.Errorf("%+v: %q, %d misses, %s", c, v.Word, v.Misses, v.Status)
		}
	}
}

func TestWordCases(t *testing.T) {
	for _, c := range contract.WordCases {
		g := play(contract.Must(hangman.New(c.Secret, hangman.Config{Language: c.Language, MaxWordGuesses: 1})), c.Guess)
		if (g.Status() == guessgames.Won) != c.Right {
			t.Errorf("%+v: %s", c, g.Status())
		}
	}
}

func TestHintNeverFinishesAWordOfLigatures(t *testing.T) {
	g := contract.Must(hangman.New("sœo", hangman.Config{MaxHints: 3}))
	contract.Must(g.Hint())
	_, err := g.Hint() // o would show both œ and o
	contract.Refused(t, err, guessgames.ErrInvalidGuess, hangman.LastLetter)
}

// wonFromKeys reports whether pressing every key on offer wins the game.
func wonFromKeys(g *hangman.Game) bool {
	for _, key := range g.View().Alphabet {
		if g.Status() == guessgames.Playing {
			contract.Must(g.Guess(key))
		}
	}
	return g.Status() == guessgames.Won
}

func TestAnyListCanBeWonFromItsKeys(t *testing.T) {
	for _, c := range contract.LetterCases {
		for _, language := range []string{c.Language, "", "en", "ru", "fa"} {
			cfg := hangman.Config{Language: language, MaxMisses: guessgames.Unlimited}
			g := contract.Must(hangman.NewRandom(contract.Must(wordlist.Of(c.Secret)), cfg, rand.NewPCG(1, 2)))
			if keys := g.View().Alphabet; len(keys) < 22 || !wonFromKeys(g) {
				t.Errorf("%q in %q offers %q", c.Secret, language, keys)
			}
		}
	}
}

// readHunspell returns the stems of a Hunspell dictionary, or skips the test.
func readHunspell(t *testing.T, name string) []string {
	path := filepath.Join(cmp.Or(os.Getenv("GUESSGAMES_HUNSPELL"), "/usr/share/hunspell"), name)
	stems, err := os.ReadFile(path + ".dic")
	if err != nil {
		t.Skip(err)
	}
	if set := regexp.MustCompile(`(?m)^SET\s+(\S+)`).FindSubmatch(contract.Must(os.ReadFile(path + ".aff"))); set != nil {
		stems = contract.Must(contract.Must(htmlindex.Get(string(set[1]))).NewDecoder().Bytes(stems))
	}
	var words []string
	for line := range bytes.Lines(stems) {
		if end := bytes.IndexAny(line, "/\t\r\n"); end > 0 {
			words = append(words, string(line[:end]))
		}
	}
	return words
}

// Every word in the language's script can be won from the keys of a game that
// has no list to take them from. Without GUESSGAMES_LONG, a large dictionary is
// sampled evenly.
func TestDictionariesCanBeWonFromTheKeys(t *testing.T) {
	for name, script := range map[string]*unicode.RangeTable{
		"ar": unicode.Arabic, "fa_IR": unicode.Arabic, "he_IL": unicode.Hebrew, "hi_IN": unicode.Devanagari,
		"bn_BD": unicode.Bengali, "th_TH": unicode.Thai, "hy_AM": unicode.Armenian, "el_GR": unicode.Greek,
		"ru_RU": unicode.Cyrillic, "uk_UA": unicode.Cyrillic, "sr_RS": unicode.Cyrillic, "sr_Latn_RS": unicode.Latin,
		"de_DE": unicode.Latin, "es_ES": unicode.Latin, "fr_FR": unicode.Latin, "nl_NL": unicode.Latin,
		"pl_PL": unicode.Latin, "sq_AL": unicode.Latin, "tr_TR": unicode.Latin, "vi_VN": unicode.Latin,
	} {
		t.Run(name, func(t *testing.T) {
			cfg := hangman.Config{Language: strings.ReplaceAll(name, "_", "-"), MaxMisses: guessgames.Unlimited}
			isOwn := func(c rune) bool { return unicode.IsLetter(c) && unicode.Is(script, c) }
			// The micro sign is a Greek letter, although Unicode gives it no script.
			isForeign := func(c rune) bool { return unicode.IsLetter(c) && !unicode.In(c, script, unicode.Common) || c == 'µ' }
			var lost []string
			played := 0
			words, stride := readHunspell(t, name), 1
			if os.Getenv("GUESSGAMES_LONG") == "" {
				stride += len(words) / 10_000
			}
			for i, word := range words {
				if i%stride != 0 || !strings.ContainsFunc(word, isOwn) || strings.ContainsFunc(word, isForeign) {
					continue
				}
				played++
				if !wonFromKeys(contract.Must(hangman.New(word, cfg))) {
					lost = append(lost, word)
				}
			}
			t.Logf("%d words", played)
			if played < 1000 || len(lost) > 0 {
				t.Errorf("%d of %d words cannot be won, among them %q", len(lost), played, lost[:min(len(lost), 10)])
			}
		})
	}
}

func TestMigration(t *testing.T) {
	restore := func(s hangman.Snapshot) (*hangman.Game, error) { return hangman.Restore(s, zoo, nil) }
	contract.Migrated(t, "testdata/letters-v1.jsonl", restore, func(t *testing.T, old, now hangman.View) {
		if old.Ending.Status() != guessgames.Lost {
			contract.KeepsPlaces(t, old.Word, now.Word)
		}
		if now.Misses > old.Misses || now.Moves < old.Moves {
			t.Errorf("%d misses in %d moves became %d in %d", old.Misses, old.Moves, now.Misses, now.Moves)
		}
	})
}

func TestMigrationJoinsABurmeseSignToItsLetter(t *testing.T) {
	old := contract.Must(hangman.New("ဆရာ", hangman.Config{MaxMisses: 2})).Snapshot()
	old.Game, old.Version, old.Guesses = "", 1, []string{"ရ", "က"}
	if v := contract.Must(hangman.Restore(old, nil, nil)).View(); v.Word.String() != "_ ရာ" || v.Misses != 1 || v.Status != guessgames.Playing {
		t.Errorf("got %+v", v)
	}
}

func TestMigrationRefusesAFalseEnding(t *testing.T) {
	for _, ending := range []guessgames.Ending{guessgames.Solved, guessgames.OutOfTries} {
		s := hangman.Snapshot{Version: 1, Config: hangman.Config{MaxMisses: 6}, Secret: "किताब", Guesses: []string{"क"}, Ending: ending}
		_, err := hangman.Restore(s, nil, nil)
		contract.Refused(t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
	}
}

func TestTurkishWordsStayApart(t *testing.T) {
	words := contract.Must(wordlist.Of("KIR", "kir"))
	for language, want := range map[string][]string{"tr": {"KIR", "kir"}, "en": {"KIR", "KIR"}} {
		series := contract.Must(hangman.NewSeries(words, hangman.SeriesConfig{Game: hangman.Config{Language: language}}, rand.NewPCG(1, 2)))
		got := []string{finish(t, series, false), finish(t, series, false)}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("a series in %q drew %q", language, got)
		}
	}
}
