package flashcard_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/testkit/contract"
)

// referee is the plain model of a fair question. It shares no code with the engine.
type referee struct {
	reads map[string]string          // a text without case, spacing or normal form
	parts map[string][]string        // that, and its alternatives
	given map[string]map[string]bool // all the parts of the answers to a prompt
}

var (
	note = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]`)
	// A separator splits where it has two letters on each side.
	separator = regexp.MustCompile(`(\pL\pL)[/;,](\pL\pL)`)
)

func newReferee(deck *flashcard.Deck, reverse bool) referee {
	r := referee{map[string]string{}, map[string][]string{}, map[string]map[string]bool{}}
	for card := range deck.All() {
		prompt, answer := sides(card, reverse)
		for _, text := range []string{prompt, answer} {
			r.reads[text] = strings.Join(strings.Fields(norm.NFC.String(cases.Fold().String(text))), "")
		}
		marked := note.ReplaceAllString(r.reads[answer], "")
		for range 2 { // matches may overlap
			marked = separator.ReplaceAllString(marked, "$1\x00$2")
		}
		r.parts[answer] = append(strings.FieldsFunc(marked, func(c rune) bool { return c == 0 }), r.reads[answer])
		if r.given[r.reads[prompt]] == nil {
			r.given[r.reads[prompt]] = map[string]bool{}
		}
		for _, part := range r.parts[answer] {
			r.given[r.reads[prompt]][part] = true
		}
	}
	return r
}

func (r referee) fair(prompt, wrong string) bool {
	given := r.given[r.reads[prompt]]
	return !slices.ContainsFunc(r.parts[wrong], func(part string) bool { return given[part] })
}

// watch fails at an unfair question among the next n. It returns how often the
// right answer was in each place, where -1 is nowhere.
func (r referee) watch(t failer, q *flashcard.Quiz, n int) map[int]int {
	places := map[int]int{}
	for range n {
		question := q.Question()
		offered := question.Choices
		if offered == nil {
			offered = []string{question.Proposal}
		}
		right := slices.Index(offered, answer(t, q, flashcard.Skip()).Answer)
		if question.Choices != nil && (right < 0 || len(offered) != 4) {
			t.Fatalf("%+v lacks a choice", question)
		}
		places[right]++
		for i, text := range offered {
			twice := slices.ContainsFunc(offered[:i], func(other string) bool { return r.reads[other] == r.reads[text] })
			if twice || r.parts[text] == nil || i != right && !r.fair(question.Prompt, text) {
				t.Fatalf("%q is unfair in %+v", text, question)
			}
		}
	}
	return places
}

// TestFairness uses so few words that most cards clash. A deck must be refused
// exactly when some card has too few fair answers.
func TestFairness(t *testing.T) {
	word := rapid.SampledFrom(strings.Split("cat|CAT|dog|été|e\u0301te\u0301|ice cream|ice\u00a0cream|owl|кот|Кот|bee (insect)|bee|elk|fox|gnu|hen|yak", "|"))
	text := rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(word, 1, 2).Draw(t, "words"), rapid.SampledFrom([]string{"/", "; ", ", ", " / "}).Draw(t, "separator"))
	})
	card := rapid.Custom(func(t *rapid.T) flashcard.Card {
		return flashcard.Card{Term: text.Draw(t, "term"), Definition: text.Draw(t, "definition"), Tags: rapid.SliceOfN(word, 0, 1).Draw(t, "tags")}
	})
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 40).Draw(t, "size")
		cards := rapid.SliceOfN(card, size, size).Draw(t, "cards")
		deck, reverse := deckOf(t, cards), rapid.Bool().Draw(t, "reverse")
		r, fewest := newReferee(deck, reverse), len(cards)
		for _, c := range cards {
			prompt, _ := sides(c, reverse)
			fair := map[string]bool{}
			for text := range r.parts {
				if r.fair(prompt, text) {
					fair[r.reads[text]] = true
				}
			}
			fewest = min(fewest, len(fair))
		}
		for mode, need := range map[flashcard.Mode]int{flashcard.TrueFalse: 1, flashcard.Choice: 3} {
			q, err := flashcard.New(deck, flashcard.Config{Mode: mode, Reverse: reverse}, rand.NewPCG(uint64(size), 0))
			switch {
			case fewest < need:
				contract.Refused(t, err, guessgames.ErrInvalidConfig, flashcard.TooFewCards)
			case err != nil:
				t.Fatalf("every card has %d fair answers, but got %v", fewest, err)
			default:
				r.watch(t, q, 3*len(cards))
			}
		}
	})
}

func TestWhatMayStandTogether(t *testing.T) {
	for _, c := range []struct {
		a, b string
		fair bool
	}{
		{"to lower/demean", "to demean/insult", false},
		{"to demean/insult", "to insult", false},
		{"at last, finally", "finally", false},
		{"ten; 10", "ten", false},
		{"I, me", "me", false},
		{"to ring (v.i.)", "to ring [sth]", false},
		{"Paris.", "paris", false},
		{"犬、狗", "狗", false},
		{"1/2", "1/4", true},
		{"(1, 2)", "(1, 3)", true},
		{"m/s", "m/h", true},
		{"O(n)", "O(1)", true},
		{"dog (noun, masc.)", "cat (noun, masc.)", true},
		{"ou", "où", true},
	} {
		_, err := flashcard.New(deckOf(t, cardsOf("a="+c.a, "b="+c.b)), flashcard.Config{}, rand.NewPCG(1, 2))
		if (err == nil) != c.fair {
			t.Errorf("%q beside %q gives %v", c.a, c.b, err)
		}
	}
}

func TestNoPlaceIsLikelier(t *testing.T) {
	deck := deckOf(t, french)
	for mode, places := range map[flashcard.Mode]int{flashcard.TrueFalse: 2, flashcard.Choice: 4} {
		even(t, newReferee(deck, false).watch(t, start(t, deck, flashcard.Config{Mode: mode}, 1), 4000), places)
	}
}

func TestNearlyAllCardsShareAMeaning(t *testing.T) {
	for _, shared := range []string{"same%.0s", "same/also%s"} {
		cards := numbered(3000)
		for i := 3; i < len(cards); i++ {
			cards[i].Definition = fmt.Sprintf(shared, cards[i].Term)
		}
		deck := deckOf(t, cards)
		for _, reverse := range []bool{false, true} {
			newReferee(deck, reverse).watch(t, start(t, deck, flashcard.Config{Mode: flashcard.Choice, Reverse: reverse}, 1), 3000)
		}
	}
}

func TestAnswersToOverlappingPromptsAreAvoided(t *testing.T) {
	q := start(t, deckOf(t, french), flashcard.Config{Mode: flashcard.Choice, Reverse: true}, 1)
	for range 600 {
		question := q.Question()
		if strings.HasSuffix(question.Prompt, "finally") && slices.Contains(question.Choices, "enfin") && slices.Contains(question.Choices, "finalement") {
			t.Fatalf("%+v has two right choices", question)
		}
		answer(t, q, flashcard.Skip())
	}
	// They are used when there is nothing else.
	deck := deckOf(t, cardsOf("In Go, a loop=for", "In Go, a branch=if", "In Go, a thread=go", "In Go, a table=map"))
	newReferee(deck, false).watch(t, start(t, deck, flashcard.Config{Mode: flashcard.Choice}, 1), 20)
}

func TestDecoysArePlausible(t *testing.T) {
	// An answer is a first letter, padding, and a tag.
	var cards []flashcard.Card
	for _, tag := range []string{"x", "y", "z"} {
		for first := 'a'; first <= 'z'; first++ {
			for length := range 26 {
				definition := string(first) + strings.Repeat("o", length) + tag
				cards = append(cards, flashcard.Card{Term: definition, Definition: definition, Tags: []string{tag}})
			}
		}
	}
	q := start(t, deckOf(t, cards), flashcard.Config{Mode: flashcard.Choice}, 1)
	ranks := map[int]int{}
	for range cards {
		question := q.Question()
		right := question.Prompt
		for _, choice := range question.Choices {
			longer, later := len(choice)-len(right), int(choice[0])-int(right[0])
			if choice[len(choice)-1] != right[len(right)-1] || min(longer*longer, later*later) > 1 {
				t.Fatalf("%q is far from the answer in %+v", choice, question)
			}
		}
		ranks[slices.Index(slices.Sorted(slices.Values(question.Choices)), right)]++
		answer(t, q, flashcard.Skip())
	}
	even(t, ranks, 4) // picking a middle one does not pay
}
