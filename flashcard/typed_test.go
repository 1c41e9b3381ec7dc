package flashcard_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames/flashcard"
)

// judge types text as the answer to the first of the cards.
func judge(t failer, cards []flashcard.Card, cfg flashcard.Config, text string) flashcard.Result {
	t.Helper()
	cfg.Mode = flashcard.Typed
	q, err := flashcard.NewForCard(deckOf(t, cards), 0, cfg, rand.NewPCG(1, 2))
	if err != nil {
		t.Fatalf("NewForCard: %v", err)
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
		{"sœur", "soeur", "", ""},
		{"l’été", "l'été", "l'ete", ""},
		{"¿Qué tal?", "qué tal|Qué tal ?", "que tal", ""},
		{"to ring (v.i.)", "to ring|to ring (v.i.)", "", "v.i.|(v.i.)|to ring (a bell)"},
		{"to go with [sth]", "to go with", "", "sth"},
		{"(to) run/jog", "run|to run|jog", "", "to"},
		{"friend(s)", "friend|friends", "", ""},
		{"moon (Luna; ours (not Io))", "moon", "", "ours|Luna"},
		{"(silence)", "(silence)", "", "(noise)"},
		{"smile :) (a face", "smile :) (a face", "", "smile"},
		{"犬（いぬ）", "犬|犬(いぬ)", "", "いぬ"},
		{"to cheer/hail; acclaim", "to cheer|hail|acclaim|hail / to cheer|hail, acclaim", "aclaim", "hail/boo|/"},
		{"犬／狗", "犬|狗", "", ""},
		{"at last, finally", "at last,finally|finally|at last|finally, at last", "", "last|finally, never"},
		{"1/2", "1 / 2|１／２", "", "1|2|1/3"},
		{"1,000", "", "", "1|000"},
		{"km/h", "KM/H", "", "km|h"},
		{"km/s²", "", "", "km|km/s2"},
		{"and/or", "and|or", "", ""},
		{"O(n)", "O (n)", "o(n)", "O|O(1)|O(m)"},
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
		{"молоко́", "молоко", "малоко", ""},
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
		want.Why = flashcard.Slip
		want.Diff = flashcard.Diff{Typed: "ete", Want: "été"}
		if got := judge(t, cardsOf("été=summer"), flashcard.Config{Reverse: true, Lenient: lenient}, "ete"); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestTypedTakesAnyAnswerThatTheDeckGives(t *testing.T) {
	cards := cardsOf("vélo=bicycle", "bicyclette (f)=bicycle", "vélo=bike/cycle", "auto=car", "voiture=car")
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

func TestStrict(t *testing.T) {
	cards := cardsOf("summer=l'Été (m)", "summer=la belle saison")
	for text, want := range map[string]flashcard.Outcome{
		"l'Été (m)": flashcard.Right, " l’E\u0301te\u0301  (m)": flashcard.Right, "la belle saison": flashcard.Right,
		"l'été (m)": flashcard.Close, "l'Été": flashcard.Close, "l'Ete (m)": flashcard.Close, "l'hiver": flashcard.Wrong,
	} {
		if got := judge(t, cards, flashcard.Config{Strict: true}, text); got.Outcome != want || got.Correct != (want == flashcard.Right) {
			t.Errorf("%q gave %+v, want %s", text, got, want)
		}
	}
}

func TestDiff(t *testing.T) {
	for _, c := range []struct {
		answer, typed string
		strict        bool
		want          flashcard.Diff
	}{
		{"elephant", "Elehpant", false, flashcard.Diff{Before: "Ele", Typed: "hp", Want: "ph", After: "ant"}},
		{"to cheer; to acclaim", "aclaim", false, flashcard.Diff{Before: "ac", Want: "c", After: "laim"}},
		{"der Hund", "Hund", false, flashcard.Diff{Want: "der ", After: "Hund"}},
		{"het huis", "huis", false, flashcard.Diff{Want: "het ", After: "huis"}},
		{"cafe", "cafe\u0301", false, flashcard.Diff{Before: "caf", Typed: "e\u0301", Want: "e"}},
		{"V = IR", "V = Ir", false, flashcard.Diff{Before: "V = I", Typed: "r", Want: "R"}},
		{"Paris", "paris", true, flashcard.Diff{Typed: "p", Want: "P", After: "aris"}},
	} {
		cards := []flashcard.Card{{Term: "term", Definition: c.answer}}
		if got := judge(t, cards, flashcard.Config{Strict: c.strict}, c.typed).Diff; got != c.want {
			t.Errorf("%q for %q has the diff %+v, want %+v", c.typed, c.answer, got, c.want)
		}
	}
}

// checkTyped checks that a card's own answer is right, whatever the spaces round
// it, and that text which is right is never offered as wrong.
func checkTyped(t failer, prompt, definition, text string) {
	cards := []flashcard.Card{{Term: prompt, Definition: definition}, {Term: prompt + " 2", Definition: text}}
	deck, err := flashcard.NewDeck(cards)
	if err != nil || len(definition)+len(text) > 4000 {
		return
	}
	for _, strict := range []bool{false, true} {
		if got := judge(t, cards, flashcard.Config{Strict: strict}, "\u00a0"+definition+" "); got.Outcome != flashcard.Right {
			t.Fatalf("%q is %s for itself", definition, got.Outcome)
		}
	}
	_, err = flashcard.New(deck, flashcard.Config{}, rand.NewPCG(1, 2))
	if err == nil && judge(t, cards[:1], flashcard.Config{}, text).Correct {
		t.Fatalf("%q is right for %q, but may be proposed as wrong", text, definition)
	}
}

func TestTypedProperties(t *testing.T) {
	piece := rapid.SampledFrom(strings.Split("cat~dog~Cat~to ~a ~the ~der ~he~on~x~1~200~é~犬~ ~ ~, ~,~; ~|~/~ / ~ and ~ or ~ (~(~)~ [sth]~.~-~=~'s", "~"))
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOfN(piece, 1, 8).Draw(t, "pieces")
		some := rapid.Permutation(pieces).Draw(t, "shuffled")[:rapid.IntRange(1, len(pieces)).Draw(t, "kept")]
		prompt := rapid.SampledFrom([]string{"word", "two words", "Which?"}).Draw(t, "prompt")
		checkTyped(t, prompt, strings.Join(pieces, ""), strings.Join(some, ""))
	})
}

func TestAChangedDigitOrOperatorIsNeverRight(t *testing.T) {
	operand := rapid.SampledFrom([]string{"x", "2", "17", "305", "1.5", "3y", "f(4)", "(a+9)", "n[0]", "6 km", "price", "7 days"})
	operator := rapid.SampledFrom([]string{"+", "-", "*", "^", "=", "<", " + ", " - ", " = ", " > "})
	rapid.Check(t, func(t *rapid.T) {
		parts := []string{operand.Draw(t, "operand")}
		for range rapid.IntRange(1, 4).Draw(t, "operators") {
			parts = append(parts, operator.Draw(t, "operator"), operand.Draw(t, "operand"))
		}
		text := strings.Join(parts, "")
		cards := []flashcard.Card{{Term: "term", Definition: text}}
		for _, kind := range []string{"0123456789", "+-*/^=<>"} {
			for i := range text {
				for _, other := range kind {
					changed := text[:i] + string(other) + text[i+1:]
					if strings.Contains(kind, text[i:i+1]) && changed != text && judge(t, cards, flashcard.Config{}, changed).Correct {
						t.Fatalf("%q is right for %q", changed, text)
					}
				}
			}
		}
	})
}

func FuzzTyped(f *testing.F) {
	f.Add("to ring (v.i.)/sound, toll", "Sound")
	f.Add("¿Qué tal?", "que (x) tal")
	f.Fuzz(func(t *testing.T, definition, text string) {
		checkTyped(t, "word", definition, text)
		checkTyped(t, "Which?", definition, text)
	})
}
