package flashcard_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/testkit/contract"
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

func TestLenientForgivesOnlyAccentsAndSlips(t *testing.T) {
	cards := []flashcard.Card{{Term: "the two seasons", Definition: "l'été, l'hiver | E = mc^2"}}
	for text, why := range map[string]flashcard.Why{
		"l'ete, l'hiver": flashcard.Accent, "l'été, l'hivre": flashcard.Slip, "e=mc^2": flashcard.Inexact,
		"la été, l'hivre": flashcard.Article, "l'été": flashcard.Partial, "l'été, l'hiver, etc": flashcard.Extra,
	} {
		for _, lenient := range []bool{false, true} {
			forgiven, rating := lenient && (why == flashcard.Accent || why == flashcard.Slip), flashcard.Again
			if forgiven {
				rating = flashcard.Hard
			}
			got := judge(t, cards, flashcard.Config{Lenient: lenient}, text)
			if got.Outcome != flashcard.Close || got.Why != why || got.Correct != forgiven || got.Rating != rating {
				t.Errorf("with Lenient %v, want %s but got %+v", lenient, why, got)
			}
		}
	}
}

func TestReadingIsRightForTheTermOnly(t *testing.T) {
	cards := []flashcard.Card{{Term: "娘", Definition: "daughter", Reading: "むすめ"}, {Term: "むすめ", Definition: "girl"}}
	for cfg, want := range map[flashcard.Config]flashcard.Outcome{
		{Reverse: true}: flashcard.Right, {Reverse: true, Strict: true}: flashcard.Close, {}: flashcard.Wrong,
	} {
		if got := judge(t, cards, cfg, "むすめ").Outcome; got != want {
			t.Errorf("with %+v the reading is %s, want %s", cfg, got, want)
		}
	}
	_, err := flashcard.New(deckOf(t, cards), flashcard.Config{Reverse: true}, rand.NewPCG(1, 2))
	contract.Refused(t, err, guessgames.ErrInvalidConfig, flashcard.TooFewCards)
}

func TestTypedTakesAnyAnswerThatTheDeckGives(t *testing.T) {
	cards := cardsOf("vélo=bicycle", "bicyclette (f)=bicycle", "vélo=bike, cycle", "auto=car", "voiture=car")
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

// checkTyped checks the properties of typed answers on one card and one text.
func checkTyped(t failer, prompt, definition, text string) {
	cards := []flashcard.Card{{Term: prompt, Definition: definition}, {Term: prompt + " 2", Definition: text}}
	deck, err := flashcard.NewDeck(cards)
	if err != nil || len(definition)+len(text) > 4000 {
		return
	}
	_, err = flashcard.New(deck, flashcard.Config{}, rand.NewPCG(1, 2))
	isDecoy := err == nil
	strictly := judge(t, cards, flashcard.Config{Strict: true}, text).Outcome
	for _, cfg := range []flashcard.Config{{}, {Strict: true}, {Parts: flashcard.AnyPart}, {Parts: flashcard.AllParts}} {
		if got := judge(t, cards, cfg, "\u00a0"+definition+" "); got.Outcome != flashcard.Right {
			t.Fatalf("with %+v, %q is %s for itself", cfg, definition, got.Outcome)
		}
		cfg.Mode = flashcard.Typed
		q := start(t, deck, cfg, 1)
		for q.Question().Prompt != prompt {
			answer(t, q, flashcard.Skip())
		}
		got := answer(t, q, flashcard.Type(text))
		switch {
		case isDecoy && (got.Correct || got.Why == flashcard.Partial):
			t.Fatalf("%q may be proposed as wrong, but gave %+v", text, got)
		case strictly == flashcard.Right && !got.Correct:
			t.Fatalf("%q is right in a strict quiz, but with %+v gave %+v", text, cfg, got)
		case (got.Outcome == flashcard.Close) != (got.Why != ""):
			t.Fatalf("the reason does not fit the outcome in %+v", got)
		case got.Outcome == flashcard.Close && got.Diff.Typed == got.Diff.Want:
			t.Fatalf("the diff shows no difference in %+v", got)
		case got.Correct || !strings.ContainsFunc(text, unicode.IsLetter):
			continue
		}
		contract.Must(q.Overrule())
		q = reopened(t, q, deck)
		for q.Question().Prompt != prompt {
			answer(t, q, flashcard.Skip())
		}
		if got := answer(t, q, flashcard.Type(text)); got.Outcome != flashcard.Right {
			t.Fatalf("with %+v, an overruled text gave %+v", cfg, got)
		}
	}
}

func TestNoProperPartIsRightUnderAllParts(t *testing.T) {
	item := rapid.SampledFrom([]string{"cat", "dog", "ice cream", "to run", "der Hund", "owl (bird)", "犬", "кот", "42", "sea lion", "x + 1"})
	rapid.Check(t, func(t *rapid.T) {
		items := rapid.SliceOfNDistinct(item, 2, 6, rapid.ID).Draw(t, "items")
		separator := rapid.SampledFrom([]string{", ", "; ", "\n", "、", "/", " / "}).Draw(t, "separator")
		cards := []flashcard.Card{{Term: "word", Definition: strings.Join(items, separator)}}
		some := rapid.Permutation(items).Draw(t, "shuffled")[:rapid.IntRange(1, len(items)).Draw(t, "kept")]
		got := judge(t, cards, flashcard.Config{Parts: flashcard.AllParts}, strings.Join(some, ", "))
		isList := !strings.Contains(separator, "/") && !slices.Contains(items, "x + 1")
		switch whole := len(some) == len(items); {
		case !whole && got.Correct, isList && whole && !got.Correct, isList && !whole && got.Why != flashcard.Partial:
			t.Fatalf("got %+v", got)
		}
	})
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
