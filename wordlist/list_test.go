package wordlist_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
)

func listOf(words string) *wordlist.List {
	return contract.Must(wordlist.Of(strings.Split(words, ",")...))
}

func joined(l *wordlist.List) string {
	var words []string
	for e := range l.All() {
		words = append(words, e.Word)
	}
	return strings.Join(words, ",")
}

func TestNewCleansAndMerges(t *testing.T) {
	given := []wordlist.Entry{
		{Word: " cafe\u0301\n"},
		{Word: "orange", Theme: "Food", Clue: "A fruit"},
		{Word: "CAFÉ", Clue: " Coffee is served here ", Level: wordlist.Easy},
		{Word: "cafe"},
		{Word: "Orange", Theme: "food", Clue: "Another", Level: wordlist.Hard},
		{Word: "orange", Theme: "colours"},
		{Word: "SIK"},
		{Word: "SİK"},
	}
	list := contract.Must(wordlist.New(given))
	given[3].Word = "changed"
	want := []wordlist.Entry{
		{Word: "café", Clue: "Coffee is served here", Level: wordlist.Easy},
		{Word: "orange", Theme: "Food", Clue: "A fruit", Level: wordlist.Hard},
		{Word: "cafe"},
		{Word: "orange", Theme: "colours"},
		{Word: "SIK"},
		{Word: "SİK"},
	}
	clear(list.Themes())
	if diff := cmp.Diff(want, slices.Collect(list.All())) + cmp.Diff([]string{"Food", "colours"}, list.Themes()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestRepeatsAgainstModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[abBбБ]{1,3}`)
		words := append(slices.Sorted(slices.Values(rapid.SliceOf(word).Draw(t, "sorted"))), rapid.SliceOfN(word, 1, 5).Draw(t, "rest")...)
		var want []string
		for _, word := range words {
			if !slices.ContainsFunc(want, func(earlier string) bool { return strings.EqualFold(earlier, word) }) {
				want = append(want, word)
			}
		}
		if got := joined(contract.Must(wordlist.Of(words...))); got != strings.Join(want, ",") {
			t.Fatalf("got %s, want %q", got, want)
		}
	})
}

func TestNewRefuses(t *testing.T) {
	longest := strings.Repeat("a", 4096)
	contract.Must(wordlist.New([]wordlist.Entry{{Word: longest, Clue: longest, Theme: longest}}))
	for entry, reason := range map[wordlist.Entry]guessgames.Reason{
		{Word: " 12 "}:                    guessgames.NoLetters,
		{Word: longest + "a"}:             guessgames.TooLong,
		{Word: "a", Clue: longest + "a"}:  guessgames.TooLong,
		{Word: "a", Theme: "\xff"}:        guessgames.NotText,
		{Word: "a", Level: 4}:             guessgames.BadValue,
		{Word: strings.Repeat("é", 9000)}: guessgames.TooLong,
	} {
		_, err := wordlist.New([]wordlist.Entry{{Word: "fine"}, entry})
		contract.Refused(t, err, guessgames.ErrInvalidConfig, reason)
	}
	_, err := wordlist.Of()
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.NoWords)
}

func TestEmptyLists(t *testing.T) {
	for _, l := range []*wordlist.List{nil, {}, listOf("cat").Select(wordlist.Filter{Length: 2})} {
		if l.Len() != 0 || l.Themes() != nil || l.Contains("cat", "") || l.Select(wordlist.Filter{Length: 3}).Len() != 0 || len(l.Alphabet("")) != 26 {
			t.Errorf("%v is not empty", l)
		}
	}
}

func TestSelect(t *testing.T) {
	list := contract.Must(wordlist.New([]wordlist.Entry{
		{Word: "cat", Theme: "Pets"}, {Word: "dog", Theme: "pets"}, {Word: "yak"}, {Word: "gnu", Level: wordlist.Hard},
		{Word: "horse", Theme: "pets"}, {Word: "R2-D2 it"}, {Word: "sea lion"}, {Word: "hamster", Theme: "pets"}, {Word: "ubiquitous"},
	}))
	for filter, want := range map[wordlist.Filter]string{
		{Theme: " PETS"}:                      "cat,dog,horse,hamster",
		{Length: 7}:                           "sea lion,hamster",
		{Length: 10}:                          "ubiquitous",
		{Level: wordlist.Easy}:                "cat,dog,yak",
		{Level: wordlist.Medium}:              "horse,R2-D2 it",
		{Level: wordlist.Hard}:                "gnu,sea lion,hamster,ubiquitous",
		{Theme: "pets", Level: wordlist.Hard}: "hamster",
		{Theme: "space"}:                      "",
		{Length: 11}:                          "",
		{Length: -1}:                          "",
		{Level: 7}:                            "",
	} {
		if got := joined(list.Select(filter)); got != want {
			t.Errorf("%+v: got %q, want %q", filter, got, want)
		}
	}
	if got := joined(list.Select(wordlist.Filter{Length: 7}).Select(wordlist.Filter{Theme: "pets"})); got != "hamster" {
		t.Errorf("a selection of a selection is %q", got)
	}
}

func TestThemesIgnoreCase(t *testing.T) {
	list := contract.Must(wordlist.New([]wordlist.Entry{{Word: "a", Theme: "ΟΔΟΣ"}, {Word: "b", Theme: "οδος"}}))
	if themes, got := list.Themes(), joined(list.Select(wordlist.Filter{Theme: "Οδος"})); len(themes) != 1 || got != "a,b" {
		t.Errorf("themes %q, and the selection %q", themes, got)
	}
}

func TestDottedAndDotlessWords(t *testing.T) {
	list := listOf("KIR,kir,KIr,Kir,KİR,ox")
	for language, want := range map[string]string{"tr": "KIR,kir,KİR,ox", "az": "KIR,kir,KİR,ox", "": "KIR,KİR,ox", "de": "KIR,KİR,ox"} {
		if got := joined(list.In(language)); got != want {
			t.Errorf("in %q: got %q, want %q", language, got, want)
		}
	}
}

func TestAlphabet(t *testing.T) {
	for _, tc := range []struct{ words, language, want string }{
		{"Straße,café", "", "abcdefghijklmnopqrstuvwxyz"},
		{"año,œuf,ʃa", "es", "abcdefghijklmnñopqrstuvwxyzʃ"},
		{"кот,Дом", "", "абвгдежзийклмнопрстуфхцчшщъыьэюя"},
		{"їжак,ox", "", "abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяї"},
		{"שָׁלוֹם", "", "אבגדהוזחטיכלמנסעפצקרשת"},
	} {
		list := listOf(tc.words)
		clear(list.Alphabet(tc.language))
		if got := strings.Join(list.Alphabet(tc.language), ""); got != tc.want {
			t.Errorf("%+v: got %q", tc, got)
		}
	}
}

func TestContainsAgainstModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		alphabet := contract.Alphabets().Draw(t, "alphabet")
		places := rapid.SliceOfN(alphabet.Letter(), 1, 3)
		same := func(a, b string) bool { return alphabet.Key(a) == alphabet.Key(b) }
		all, asked := rapid.SliceOfN(places, 1, 60).Draw(t, "words"), places.Draw(t, "asked")
		var words []string
		want := false
		for _, places := range all {
			words = append(words, strings.Join(places, ""))
			want = want || slices.EqualFunc(places, asked, same)
		}
		if got := contract.Must(wordlist.Of(words...)).Contains(strings.Join(asked, ""), alphabet.Language); got != want {
			t.Fatalf("Contains = %v", got)
		}
	})
}

func TestLevelAsText(t *testing.T) {
	var levels []wordlist.Level
	if err := json.Unmarshal([]byte(`["", "EASY", "2", "hard"]`), &levels); err != nil {
		t.Fatal(err)
	}
	if got := string(contract.Must(json.Marshal(append(levels, 9)))); got != `["","easy","medium","hard","9"]` {
		t.Errorf("got %s", got)
	}
	if json.Unmarshal([]byte(`["tough"]`), &levels) == nil {
		t.Error("an unknown level was accepted")
	}
}

func BenchmarkList(b *testing.B) {
	for _, script := range [][2]string{{"ascii", "etaoinshrdlucmfwypvbgkqjxz"}, {"cyrillic", "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэф"}} {
		for _, size := range []int{10_000, 100_000} {
			list := contract.Words(script[1], size, 4, 12)
			entries, name := slices.Collect(list.All()), fmt.Sprint(script[0], "/", size, "/")
			b.Run(name+"New", func(b *testing.B) {
				for b.Loop() {
					contract.Must(wordlist.New(entries))
				}
			})
			b.Run(name+"NewAndFirstUses", func(b *testing.B) {
				for b.Loop() {
					fresh := contract.Must(wordlist.New(entries))
					fresh.Select(wordlist.Filter{Length: 5})
					fresh.Alphabet("")
					fresh.Contains("word", "")
				}
			})
			b.Run(name+"Select", func(b *testing.B) {
				for b.Loop() {
					list.Select(wordlist.Filter{Length: 5})
				}
			})
			b.Run(name+"Contains", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					list.Contains(entries[i%len(entries)].Word, "")
				}
			})
		}
	}
}

func BenchmarkSelectEachTheme(b *testing.B) {
	for _, size := range []int{2000, 20_000} {
		entries := make([]wordlist.Entry, size)
		for i := range entries {
			entries[i] = wordlist.Entry{Word: "word", Theme: fmt.Sprint("theme ", i)}
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				list := contract.Must(wordlist.New(entries))
				for _, theme := range list.Themes() {
					list.Select(wordlist.Filter{Theme: theme})
				}
			}
		})
	}
}
