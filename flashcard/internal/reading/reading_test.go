package reading_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames/flashcard/internal/reading"
)

// The properties of whole quizzes are tested in package flashcard.

var faults = []string{"right", "accent", "slip", "inexact", "article", "partial", "extra", "wrong"}

// judge types text for the first card of a deck.
func judge(text string, parts reading.Parts, deck ...reading.Card) reading.Verdict {
	lexicon := reading.Lexicon{}
	var cards []reading.Card
	for _, card := range deck {
		lexicon.Add(card)
		if card.Prompt == deck[0].Prompt {
			cards = append(cards, card)
		}
	}
	return reading.Judge(text, cards, parts, func() reading.Lexicon { return lexicon })
}

func cardOf(line string) reading.Card {
	prompt, answer, _ := strings.Cut(strings.ReplaceAll(line, "⏎", "\n"), " => ")
	return reading.Card{Prompt: prompt, Answer: answer}
}

func TestCases(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	var deck []reading.Card
	var parts reading.Parts
	for line := range strings.Lines(string(data)) {
		line = strings.TrimSpace(line)
		switch first, rest, _ := strings.Cut(line, " "); {
		case line == "" || first == "#":
		case first == "&":
			deck = append(deck, cardOf(rest))
		case strings.Contains(line, " => "):
			deck, parts = []reading.Card{cardOf(line)}, ""
		case first == "reading":
			deck[0].Reading = rest
		case first == "parts":
			parts = reading.Parts(rest)
		default:
			for text := range strings.SplitSeq(rest, " ¦ ") {
				if got := faults[judge(text, parts, deck...).Fault]; got != first {
					t.Errorf("%q for %q (%s) is %s, want %s", text, deck[0].Answer, deck[0].Prompt, got, first)
				}
			}
		}
	}
}

func TestNearest(t *testing.T) {
	for _, c := range [][3]string{
		{"to cheer; to acclaim", "aclaim", "acclaim"},
		{"acclaim", "to aclaim", "to acclaim"},
		{"der Hund", "die Hund", "der Hund"},
		{"a + B", "a + b", "a + B"},
		{"cart, card", "carx", "cart"},
		{"cheer\racclaim", "aclaim", "acclaim"},
		{"-kx", "kx", "-kx"},
		{"kx", "-kx", "kx"},
		{"speech (n)", "free speech", "speech"},
		{"cheer, acclaim", "aclaim, cheer", "cheer, acclaim"},
	} {
		if got := judge(c[1], "", cardOf("word => "+c[0])).Nearest; got != c[2] {
			t.Errorf("%q for %q is nearest to %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestSame(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"Abolish!", "to abolish"}: true,
		{"x+1", `\(x + 1\)`}:       true,
		{"X+1", "x+1"}:             false,
		{"die Hund", "Hund"}:       false,
		{"abolis", "abolish"}:      false,
		{"red", "red, green"}:      false,
	} {
		if got := reading.Same(pair[0], pair[1]); got != want {
			t.Errorf("Same(%q) = %v", pair, got)
		}
	}
}

func TestForms(t *testing.T) {
	const text = " L’E\u0301\u00adte\u0301\u00a0 ２\r\nx\ufe0f "
	if got := reading.Exact(text); got != "L'Été ２ x" {
		t.Errorf("Exact gives %q", got)
	}
	if got := reading.Plain(text); got != "l'été2x" {
		t.Errorf("Plain gives %q", got)
	}
	for answer, want := range map[string]string{
		"to abolish": "a", "der Hund": "H", "(to) run": "r", "¿Qué?": "Q", "e\u0301te\u0301": "é", "किताब": "कि",
		`\(x+1\)`: "x", "1. mix\n2. bake": "m", "42": "4", "?": "?",
	} {
		if got := reading.Initial(answer); got != want {
			t.Errorf("Initial(%q) = %q, want %q", answer, got, want)
		}
	}
}

// plainDistance is the definition of the distance.
func plainDistance(a, b []rune) int {
	if len(a) == 0 || len(b) == 0 {
		return len(a) + len(b)
	}
	least := 1 + min(plainDistance(a[1:], b), plainDistance(a, b[1:]), plainDistance(a[1:], b[1:]))
	if a[0] == b[0] {
		least = min(least, plainDistance(a[1:], b[1:]))
	}
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		least = min(least, 1+plainDistance(a[2:], b[2:]))
	}
	return least
}

func TestDistance(t *testing.T) {
	texts := []string{""}
	for i := 0; len([]rune(texts[i])) < 4; i++ {
		texts = append(texts, texts[i]+"a", texts[i]+"b", texts[i]+"я")
	}
	for _, a := range texts {
		for _, b := range texts {
			want := plainDistance([]rune(a), []rune(b))
			for most := range 5 {
				if got := reading.Distance(a, b, most); got != min(want, most+1) {
					t.Fatalf("Distance(%q, %q, %d) = %d, and they are %d apart", a, b, most, got, want)
				}
			}
		}
	}
}

var pieces = rapid.SliceOfN(rapid.SampledFrom([]string{
	"cat", "cats", "Dog", "to ", "a ", "der ", "x", "1", "犬", " ", " ", " and ", ", ", ";", "|", "、", "\n", "/", "／", " / ",
	" (f)", "(", ")", " (old/new (very))", "big/old ", "-", ".", "=", "'s", "$", "½",
}), 1, 12)

func TestMostMeaningsIsABound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		card := reading.Card{Answer: strings.Join(pieces.Draw(t, "answer"), "")}
		if rapid.Bool().Draw(t, "read") {
			card.Reading = strings.Join(pieces.Draw(t, "reading"), "")
		}
		meanings := slices.Compact(slices.Sorted(slices.Values(reading.Meanings(card))))
		if most := reading.MostMeanings(card); len(meanings) > most {
			t.Fatalf("%q has %d meanings, and the bound is %d", card, len(meanings), most)
		}
	})
}

func TestMostMeaningsBoundsRichAnswers(t *testing.T) {
	for _, answer := range []string{"aa/bb cc/dd ee/ff gg/hh ii/jj", "b,c,d,e,f,g,h,i,j,k,l,m,n,o"} {
		card := reading.Card{Answer: answer}
		meanings := slices.Compact(slices.Sorted(slices.Values(reading.Meanings(card))))
		if most := reading.MostMeanings(card); len(meanings) > most {
			t.Errorf("%q has %d meanings, and the bound is %d", answer, len(meanings), most)
		}
	}
}

func TestWhatIsRightOrPartialSharesAMeaning(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := pieces.Draw(t, "pieces")
		some := rapid.Permutation(all).Draw(t, "shuffled")[:rapid.IntRange(1, len(all)).Draw(t, "kept")]
		card := reading.Card{Prompt: rapid.SampledFrom([]string{"word", "Which?"}).Draw(t, "prompt"), Answer: strings.Join(all, "")}
		other := reading.Card{Prompt: "other", Answer: strings.Join(some, "")}
		parts := rapid.SampledFrom([]reading.Parts{"", reading.AnyPart, reading.AllParts}).Draw(t, "parts")
		fault, own := judge(other.Answer, parts, card, other).Fault, reading.Meanings(card)
		shares := slices.ContainsFunc(reading.Meanings(other), func(key string) bool { return slices.Contains(own, key) })
		if (fault == reading.None || fault == reading.Partial) && !shares {
			t.Fatalf("%q is %s for %q, but they share no meaning", other.Answer, faults[fault], card.Answer)
		}
	})
}

// An answer with many notes or slashes must not have a reading for each way to
// combine them.
func TestReadingsGrowLinearly(t *testing.T) {
	for _, unit := range []string{"big (old) ", "big/old ", "to see (a/b) (c), ", "((", "big; ", "big (old)\n", "big|"} {
		for _, n := range []int{5, 20, 2000} {
			size := len(strings.Join(reading.Meanings(reading.Card{Answer: strings.Repeat(unit, n)}), ""))
			if limit := 20*n*len(unit) + 10_000; size > limit {
				t.Errorf("%d times %q has %d bytes of meanings, want at most %d", n, unit, size, limit)
			}
		}
	}
}

// A list has one reading for each item, and one for the whole.
func TestAHugeListIsRightOnlyInOrder(t *testing.T) {
	for n, want := range map[int]reading.Fault{255: reading.None, 256: reading.Wrong} {
		items := append(slices.Repeat([]string{"yak"}, n-1), "gnu")
		card := reading.Card{Prompt: "Which?", Answer: strings.Join(items, ", ")}
		slices.Reverse(items)
		if got := judge(strings.Join(items, ", "), "", card).Fault; got != want {
			t.Errorf("%d items in reverse are %s", n, faults[got])
		}
	}
}
