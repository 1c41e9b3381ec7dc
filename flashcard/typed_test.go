package flashcard_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"guessgames.example/guessgames/flashcard"
)

// judge types text as the answer to the first of the cards.
func judge(t *testing.T, cards []flashcard.Card, cfg flashcard.Config, text string) flashcard.Result {
	t.Helper()
	cfg.Mode = flashcard.Typed
	q, err := flashcard.NewForCard(deckOf(t, cards), 0, cfg, rand.NewPCG(1, 2))
	if err != nil {
		t.Fatal(err)
	}
	return answer(t, q, flashcard.Type(text))
}

func TestTyped(t *testing.T) {
	// Each list of replies is separated by "|".
	for _, c := range []struct{ answer, right, near, wrong string }{
		{"ice cream", "ICE CREAM|  ice\u00a0 cream |icecream|ice\tcream|ice cream.", "ice creem", "ace cream|ice|| |?"},
		{"café", "cafe\u0301|CAFÉ", "cafe|cafè", "caf|cage"},
		{"cafe", "", "café", ""},
		{"Straße", "STRASSE|straẞe", "", ""},
		{"οδός", "ΟΔΌΣ|οδόσ", "οδος", ""},
		{"sœur", "", "soeur", ""},
		{"l’été", "l'été", "l'ete", ""},
		{"¿Qué tal?", "qué tal|Qué tal ?", "que tal", ""},
		{"to ring (v.i.)", "to ring|to ring (v.i.)|to ring (a bell)", "", "v.i.|(v.i.)"},
		{"to go with [sth]", "to go with", "", "sth"},
		{"(to) run/jog", "run|to run|jog", "", "to"},
		{"friend(s)", "friend|friends", "", ""},
		{"moon (Luna; ours (not Io))", "moon", "", "ours|Luna"},
		{"(silence)", "(silence)", "", "(noise)"},
		{"smile :) (a face", "smile :) (a face", "", "smile"},
		{"犬（いぬ）", "犬|犬(いぬ)", "", "いぬ"},
		{"to cheer/hail; acclaim", "to cheer|hail|acclaim|hail / to cheer|hail, acclaim", "aclaim", "hail/boo|/"},
		{"犬／狗", "犬|狗", "", ""},
		{"at last, finally", "at last,finally", "finally|at last|finally, at last", "last|finally, never"},
		{"1/2", "1 / 2|１／２", "", "1|2|1/3"},
		{"1,000", "", "", "1|000"},
		{"km/h", "KM/H", "", "km|h"},
		{"km/s²", "", "", "km|km/s2"},
		{"and/or", "and|or", "", ""},
		{"O(n)", "o (n)", "", "O|O(1)|O(m)"},
		{"(a+b)^2", "", "", "(a-b)^2|^2"},
		{"5!", "", "", "5"},
		{"n!", "", "", "n"},
		{"elephant", "", "elefhant|elephnt|elephantt|eelephant|elehpant|alephant|Éléphent", "elefant|elephan7|elephant2|elephant+|elehapnt"},
		{"horse", "", "hors|horsey", ""},
		{"cart", "", "", "card|car|carts"},
		{"a big elephant", "", "a big xelephant", "a bag elephant|a bxig elephant"},
		{"in the year 1914", "", "", "in the year 1915|in the year 191"},
		{"language C++", "", "", "language C+|language C"},
		{"-273.15 degrees", "−273.15 degrees", "", "273.15 degrees"},
		{"молоко́", "", "молоко|малоко", ""},
		{"красивый", "КРАСИВЫЙ", "кросивый", "красивыи"},
		{"ありがとうございます", "", "", "ありかとうございます"},
		{"中华人民共和国", "", "", "中华人名共和国"},
		{"विश्वविद्यालय महाविद्यालय", "", "", "वीश्वविद्यालय महाविद्यालय|विश्वविद्यालय महविद्यालय"},
		{"มหาวิทยาลัย", "มหา\u200bวิทยาลัย", "มหาวิทยาลัน", "มหาวีทยาลัย|มหาวิทยาลย|มหวิทยาลัย"},
		{"“well‐known”、【x】。", `"well-known",[x].`, "", ""},
		{"كبير؛ ضخم", "ضخم", "", ""},
	} {
		for want, replies := range map[flashcard.Outcome]string{flashcard.Right: c.right, flashcard.Close: c.near, flashcard.Wrong: c.wrong} {
			for text := range strings.SplitSeq(replies, "|") {
				card := flashcard.Card{Term: "term", Definition: c.answer}
				if got := judge(t, []flashcard.Card{card}, flashcard.Config{}, text).Outcome; got != want && replies != "" {
					t.Errorf("%q for %q is %s, want %s", text, c.answer, got, want)
				}
			}
		}
	}
}

func TestCloseScoresOnlyWhenLenient(t *testing.T) {
	for lenient, rating := range map[bool]flashcard.Rating{false: flashcard.Again, true: flashcard.Hard} {
		want := flashcard.Result{Outcome: flashcard.Close, Correct: lenient, Rating: rating, Prompt: "summer", Answer: "été", Given: "ete"}
		if got := judge(t, cardsOf("été=summer"), flashcard.Config{Reverse: true, Lenient: lenient}, "ete"); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestTypedTakesAnyAnswerThatTheDeckGives(t *testing.T) {
	cards := cardsOf("vélo=bicycle", "bicyclette (f)=Bicycle", "VÉLO=bike/cycle", "auto=car", "voiture=car")
	for _, c := range []struct {
		reverse bool
		text    string
		want    bool
	}{{false, "cycle", true}, {false, "car", false}, {true, "bicyclette", true}, {true, "auto", false}} {
		if got := judge(t, cards, flashcard.Config{Reverse: c.reverse}, c.text); got.Correct != c.want {
			t.Errorf("%q gave %+v", c.text, got)
		}
	}
}

// FuzzTyped checks that an answer is right whatever the spaces round it, and
// that a reply which is right is never offered as a wrong one.
func FuzzTyped(f *testing.F) {
	f.Add("to ring (v.i.)/sound, toll", "Sound")
	f.Add("¿Qué tal?", "que (x) tal")
	f.Fuzz(func(t *testing.T, definition, text string) {
		cards := []flashcard.Card{{Term: "first", Definition: definition}, {Term: "second", Definition: text}}
		deck, err := flashcard.NewDeck(cards)
		if err != nil || !utf8.ValidString(definition) || !utf8.ValidString(text) || len(definition)+len(text) > 4000 || !strings.ContainsAny(definition, "aeiou") {
			return
		}
		if got := judge(t, cards, flashcard.Config{}, "\u00a0"+definition+" "); !got.Correct {
			t.Errorf("the answer itself is %s", got.Outcome)
		}
		_, err = flashcard.New(deck, flashcard.Config{}, rand.NewPCG(1, 2))
		if err == nil && judge(t, cards, flashcard.Config{}, text).Correct {
			t.Error("the reply is right when typed, but may be proposed as wrong")
		}
	})
}
