package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func TestHistoryFollowsItsCard(t *testing.T) {
	long := strings.Repeat("é", 100)
	// Each version of the deck is checked for the reviews that its cards have
	// had, and then gets some more.
	type version struct {
		deck      string
		had, gets []int
	}
	for name, versions := range map[string][]version{
		"ID outlives text": {{"a=x@1|b=y@2", nil, []int{1, 2}}, {"a=x@2|c=z@1", []int{2, 1}, nil}},
		"IDs come and go":  {{"a=x|b=y", nil, []int{1, 2}}, {"b=y@2|a=x@1", []int{2, 1}, []int{1, 0}}, {"a=x|b=y", []int{1, 3}, nil}},
		"another ID":       {{"a=x@1", nil, []int{1}}, {"a=x@2", []int{1}, nil}},
		"one ID, one gone": {{"a=x@1|b=y@1", nil, []int{1, 2}}, {"b=y@1", []int{2}, nil}},
		"one ID, now two":  {{"b=y@1", nil, []int{2}}, {"a=x@1|b=y@1", []int{0, 2}, nil}},

		"reordered":        {{"a=x|b=y|c=z", nil, []int{1, 2, 0}}, {"c=z|b=y|new=w|a=x", []int{0, 2, 0, 1}, nil}},
		"decomposed":       {{"été=x", nil, []int{1}}, {"e\u0301te\u0301 =x", []int{1}, nil}},
		"case and spacing": {{"new york=a  city", nil, []int{1}}, {"NewYork=A city", []int{1}, []int{1}}, {"new york=a  city", []int{2}, nil}},
		"only case apart":  {{"polish=x|Polish=x", nil, []int{1, 2}}, {"Polish=x|polish=x", []int{2, 1}, nil}},
		"markup":           {{"<b>chat</b>=<i>cat</i>[sound:a.mp3]|b=<p>" + long + "</p>", nil, []int{1, 2}}, {"chat=cat|b=" + long, []int{1, 2}, nil}},
		"cards about tags": {{"the <p> tag=x|b=y", nil, []int{1, 1}}, {"the <table> tag=x|b=y", []int{0}, nil}},
		"long, other case": {{long + "a=x", nil, []int{1}}, {long + "A=x", []int{1}, nil}},
		"long, other end":  {{long + "a=Yes|b=y", nil, []int{1, 1}}, {long + "b=Yes|b=y", []int{0}, nil}},
		"removed and back": {{"a=x|b=y", nil, []int{1, 2}}, {"b=y|c=x", []int{2, 0}, []int{1, 0}}, {"a=x|b=y", []int{1, 3}, nil}},
		"one term":         {{"a=x|a=y|a=z", nil, []int{1, 2, 3}}, {"a=z|a=x|a=y", []int{3, 1, 2}, nil}},
		"copies":           {{"a=x|a=x|a=x", nil, []int{0, 1, 2}}, {"a=x|b=y|a=x|a=x", []int{0, 0, 1, 2}, nil}, {"a=x", []int{3}, nil}},
		"a copy is added":  {{"a=x", nil, []int{1}}, {"a=x|a=x", []int{1, 0}, []int{0, 2}}, {"a=x|a=x", []int{1, 2}, []int{2}}, {"a=x|a=x", []int{3, 2}, nil}},

		"new definition":      {{"a=x|b=y", nil, []int{1, 1}}, {"a=w|b=y", []int{1}, []int{1}}, {"a=v|b=y", []int{2}, nil}, {"a=x|b=y", []int{2}, nil}},
		"swapped definitions": {{"affect=x|effect=y|c=z|d=w", nil, []int{1, 2, 1, 1}}, {"affect=y|effect=x|c=z|d=w", []int{1, 2}, nil}},
		"a near term":         {{"Iran=Asia|encode=x|c=z|d=w", nil, []int{1, 1, 1, 1}}, {"Iraq=Asia|decode=x|c=z|d=w", []int{0, 0}, nil}},
		"term shared then":    {{"a=x|A=y|b=y", nil, []int{1, 0, 1}}, {"A=y|b=y", []int{0}, nil}},
		"term shared now":     {{"a=x|b=y", nil, []int{1, 1}}, {"a=v|a=w|b=y", []int{0, 0}, nil}},
		"term shared before":  {{"a=x|a=y|b=y", nil, []int{1, 0, 1}}, {"a=x|b=y", nil, []int{1}}, {"a=w|b=y", []int{2}, nil}},
		"under half found":    {{"a=x|b=y|c=z", nil, []int{1, 1, 1}}, {"a=v|b=w|c=z", []int{0, 0, 1}, nil}},
		"half of the studied": {{"a=x|b=y|c=z|d=z|e=z", nil, []int{1, 1}}, {"a=v|b=y|c=1|d=2|e=3", []int{1, 1}, nil}},
		"half of the deck":    {{"a=x|b=y|c=z|d=z|e=z", nil, []int{1, 1, 1, 1, 1}}, {"a=v|b=y", []int{1, 1}, nil}},
		"back beside its heir": {
			{"avocat=lawyer|b=y", nil, []int{6, 1}}, {"avocat=avocado|b=y", []int{6}, []int{1}},
			{"avocat=avocado|avocat=lawyer|b=y", []int{1, 6}, []int{1, 1}}, {"avocat=lawyer|avocat=avocado|b=y", []int{7, 2}, nil},
		},
		"parted, and the rest follows the latest": {
			{"a=x|b=y", nil, []int{1, 1}}, {"a=w|b=y", nil, []int{2}}, {"a=v@1|b=y", nil, []int{4}}, {"a=x|a=v@1|b=y", []int{1, 6}, nil},
		},
		"copies with new IDs, reordered": {
			{"a=x@1|a=x@2", nil, []int{1, 2}}, {"a=x@3|a=x@4", []int{1, 2}, []int{4, 4}}, {"a=x@4|a=x@3", []int{6, 5}, nil},
		},
		"another deck, studied bit by bit": {
			{"hablar=hablo|cantar=canto|amar=amo|dar=doy", nil, []int{1, 1, 1, 1}},
			{"hablar=habla|cantar=canta|amar=ama|dar=da", []int{0, 0, 0, 0}, []int{2, 2, 2}},
			{"hablar=habla|cantar=canta|amar=ama|dar=da", []int{2, 2, 2, 0}, []int{0, 0, 0, 2}},
			{"hablar=hablo|cantar=canto|amar=amo|dar=I give", []int{1, 1, 1, 1}, nil},
			{"hablar=habla|cantar=canta|amar=ama|dar=he gives", []int{2, 2, 2, 2}, nil},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var log []review.Entry
			s := schedule(t, parse(t, versions[0].deck), utc)
			for _, v := range versions {
				restored := restore(t, s, parse(t, v.deck))
				s = schedule(t, parse(t, v.deck), saving(utc, &log), log...)
				if got := reviewCounts(s, len(v.had)); !slices.Equal(got, v.had) || !slices.Equal(got, reviewCounts(restored, len(v.had))) {
					t.Fatalf("the cards of %s have had %v reviews, or %v if restored; want %v", v.deck, got, reviewCounts(restored, len(v.had)), v.had)
				}
				for card, n := range v.gets {
					for range n {
						rate(t, s, card, flashcard.Good, noon)
					}
				}
			}
		})
	}
}

// afterEdit studies each card of a deck once, and opens the log with another.
func afterEdit(t failer, before, after *flashcard.Deck, cfg review.Config, log *[]review.Entry) *review.Schedule {
	s := schedule(t, before, saving(cfg, log))
	for card := range before.Len() {
		rate(t, s, card, flashcard.Easy, noon)
	}
	return schedule(t, after, saving(cfg, log), *log...)
}

func suggestions(s *review.Schedule) (cards []int) {
	for _, orphan := range slices.Backward(s.Orphans()) {
		cards = append(cards, orphan.Suggestion)
	}
	return cards
}

func TestSuggestions(t *testing.T) {
	preamble := strings.Repeat("Think before you answer this question. ", 4)
	const steady = "|one=1|two=2|three=3"
	for _, c := range []struct {
		before, after string
		want          []int
	}{
		{"aquérir=to acquire", "acquérir=get hold of", []int{0}},
		{"ete=summer" + steady, "hiver=winter|été=summer" + steady, []int{1}},
		{"abcdefgh=x" + steady, "abcdefgy=z" + steady, []int{0}},
		{"abcdefgh=x" + steady, "abcdefxy=z" + steady, []int{0}},
		{"abcdefgh=x" + steady, "abcdewxy=z" + steady, []int{-1}},
		{"Mund=der|Hund=der" + steady, "Mund=der" + steady, []int{-1}},
		{"receve=get|recive=get" + steady, "reciive=get" + steady, []int{-1, 0}},
		{
			preamble + "Is ice cold?=Yes|" + preamble + "Do whales sing?=Yes",
			preamble + "Do whales ever sing?=Yes|" + preamble + "Is ice very cold?=Yes", []int{1, 0},
		},
		{"dog=perro|cat=gato|nation=nación", "red=rot|sea=Meer|nations=Völker", []int{-1, -1, -1}},
		{"hablar=hablo|cantar=canto", "cantar=canta|hablar=habla", []int{1, 0}},
		// A tie goes to the latest orphan, and to the first card.
		{"a=x|b=x|c=x|d=x|e=x|f=x", "g=x|h=x|i=x|j=x|k=x|l=x", []int{5, 4, 3, 2, 1, 0}},
	} {
		if got := suggestions(afterEdit(t, parse(t, c.before), parse(t, c.after), utc, new([]review.Entry))); !slices.Equal(got, c.want) {
			t.Errorf("%s suggests %v for %s, want %v", c.after, got, c.before, c.want)
		}
	}
}

func TestAnAnswerThatManyOrphansHaveSuggestsNothing(t *testing.T) {
	for count, want := range map[int]bool{32: true, 33: false} {
		var steady, gone string
		for i := range count {
			steady, gone = steady+fmt.Sprintf("|%d=%[1]d", i), gone+fmt.Sprintf("|%c=Yes", 'а'+2*i+1000)
		}
		s := afterEdit(t, parse(t, "a=b|c=d"+steady+gone), parse(t, "new=Yes|a=b|c=d"+steady), utc, new([]review.Entry))
		if got := suggestions(s); slices.Contains(got, 0) != want {
			t.Errorf("with %d orphans, got %v", count, got)
		}
	}
}

func TestALargeDeckCorrectedThroughout(t *testing.T) {
	const size = 5000
	cards := slices.Collect(numbered(t, size).All())
	for i := range cards {
		cards[i].Definition = "the " + cards[i].Definition
	}
	var log []review.Entry
	s := afterEdit(t, numbered(t, size), deckOf(t, cards), utc, &log)
	for _, orphan := range s.Orphans() {
		if orphan.Suggestion < 0 || cards[orphan.Suggestion].Term != orphan.Term {
			t.Fatalf("got %+v", orphan)
		}
		check(t, s.Relink(orphan, orphan.Suggestion, noon))
	}
	if lost := slices.Index(reviewCounts(schedule(t, deckOf(t, cards), utc, log...), size), 0); lost >= 0 {
		t.Errorf("card %d has lost its history", lost)
	}
}

func TestRelinkMergesByTimeAndCanBeUndone(t *testing.T) {
	var log []review.Entry
	deck, later := parse(t, "acquérir=to get"), noon.Add(9*day)
	s := afterEdit(t, parse(t, "aquérir=to acquire"), deck, likeFSRS, &log)
	own := rate(t, s, 0, flashcard.Good, later)
	orphan := s.Orphans()[0]
	if orphan.Term != "aquérir" || orphan.Definition != "to acquire" || orphan.State.Phase != review.Learned || orphan.Suggestion != 0 {
		t.Errorf("got %+v", orphan)
	}
	contract.Refused(t, s.Relink(orphan, 1, later), guessgames.ErrInvalidGuess, flashcard.NoSuchAnswer)
	check(t, s.Relink(throughJSON(t, orphan), 0, later))
	contract.Refused(t, s.Relink(orphan, 0, later), guessgames.ErrInvalidGuess, flashcard.NoSuchAnswer)

	model := schedule(t, deck, likeFSRS)
	rate(t, model, 0, flashcard.Easy, noon)
	want := rate(t, model, 0, flashcard.Good, later)
	for _, s := range []*review.Schedule{s, schedule(t, deck, likeFSRS, log...), schedule(t, parse(t, "aquérir=to acquire"), likeFSRS, log...)} {
		if s.State(0) != want || s.Orphans() != nil {
			t.Errorf("got %+v and the orphans %+v, want %+v", s.State(0), s.Orphans(), want)
		}
	}
	if undo(t, s, later); s.State(0) != own || !slices.Equal(s.Orphans(), []review.Orphan{orphan}) {
		t.Errorf("after Undo, got %+v and the orphans %+v", s.State(0), s.Orphans())
	}
}

func TestANoIsRememberedForOneDeck(t *testing.T) {
	var log []review.Entry
	second := parse(t, "hablar=habla|cantar=canta")
	s := afterEdit(t, parse(t, "hablar=hablo|cantar=canto"), second, utc, &log)
	for _, orphan := range s.Orphans() {
		check(t, s.Dismiss(orphan, noon))
	}
	rate(t, s, 0, flashcard.Good, noon)
	for _, s := range []*review.Schedule{s, restore(t, s, second), schedule(t, second, utc, log...)} {
		if got := suggestions(s); !slices.Equal(got, []int{-1, -1}) {
			t.Errorf("got %v", got)
		}
	}
	if got := suggestions(schedule(t, parse(t, "hablar=hablo|to cantar=canto"), utc, log...)); !slices.Equal(got, []int{1, -1}) {
		t.Errorf("in the first deck, got %v", got)
	}
}

func TestOrphansKeepToTheirDirection(t *testing.T) {
	var log []review.Entry
	deck := parse(t, "b=y|chien=dog")
	afterEdit(t, parse(t, "chein=dog"), deck, review.Config{Reverse: true}, &log)
	forward, both := schedule(t, deck, utc, log...), schedule(t, deck, review.Config{BothWays: true}, log...)
	if got := suggestions(both); forward.Orphans() != nil || !slices.Equal(got, []int{3}) {
		t.Errorf("got %+v and %v", forward.Orphans(), got)
	}
	orphan := both.Orphans()[0]
	check(t, both.Relink(orphan, 1, noon))
	if got := reviewCounts(both, 4); !slices.Equal(got, []int{0, 0, 0, 1}) {
		t.Errorf("got %v", got)
	}
	contract.Refused(t, both.Relink(orphan, 0, noon), guessgames.ErrInvalidGuess, flashcard.NoSuchAnswer)
}

func TestNoOrphanIsSuggestedForAnother(t *testing.T) {
	var log []review.Entry
	deck := parse(t, "c=x")
	afterEdit(t, parse(t, "a=x|b=x"), deck, review.Config{Reverse: true}, &log)
	if got := suggestions(schedule(t, deck, review.Config{BothWays: true}, log...)); !slices.Equal(got, []int{-1, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestNewEntriesNameTheDeckThatIsMostAlike(t *testing.T) {
	var log []review.Entry
	other := afterEdit(t, parse(t, "a=1|b=2|c=3"), parse(t, "d=4|e=5|f=6"), utc, &log)
	for card := range 3 {
		rate(t, other, card, flashcard.Good, noon)
	}
	for deck, want := range map[string]string{"new=0|a=1|b=2|c=3|d=4|e=5": log[0].Deck, "new=0|a=1|b=2|d=4|e=5|f=6": log[3].Deck} {
		for range 20 { // The decks are tried in no fixed order.
			var written []review.Entry
			rate(t, schedule(t, parse(t, deck), saving(utc, &written), log...), 0, flashcard.Good, noon)
			if got := written[0].Deck; got != want {
				t.Fatalf("%s is named %q, want %q", deck, got, want)
			}
		}
	}
}

func TestFind(t *testing.T) {
	deck := parse(t, "a=x|b=y@two|c=z@shared|d=w@shared")
	find := func(cfg review.Config, id string, reverse bool) string {
		return fmt.Sprint(schedule(t, deck, cfg).Find(id, reverse))
	}
	got := []string{find(utc, "two", false), find(review.Config{BothWays: true}, "two", true), find(utc, "two", true), find(utc, "", false), find(utc, "shared", false)}
	if want := []string{"1 true", "5 true", "0 false", "0 false", "0 false"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
