package solver_test

import (
	"slices"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
)

func TestWordsAreTheSameToTheSolverAsToTheGame(t *testing.T) {
	for _, c := range []struct {
		language, a, b string
		same           bool
	}{
		{a: "שלום", b: "שלומ", same: true}, // a final form
		{a: "שָׁלוֹם", b: "שלום", same: true},
		{a: "ネコ", b: "ねこ", same: true},
		{a: "ネコ", b: "ﾈｺ", same: true},
		{a: "cat", b: "ｃａｔ", same: true},
		{a: "がす", b: "かす"},
		{a: "bukë", b: "buke", same: true},
		{a: "bukë", b: "buke", language: "sq"},
		{a: "ёлка", b: "елка", language: "ru", same: true},
		{a: "ёлка", b: "елка", language: "be"},
		{a: "किताब", b: "कताब"}, // a vowel sign
		{a: "กิน", b: "กัน"},
		{a: "KIR", b: "kir", language: "tr"},
	} {
		cfg := mastermind.Config{Length: len(mastermind.Places(c.a)), Marks: true, Language: c.language}
		view := played(c.a, cfg, c.b)
		if won := view.Status == guessgames.Won; won != c.same {
			t.Errorf("%+v: the game was %s", c, view.Status)
		}
		s := contract.Must(solver.New(contract.Must(wordlist.New([]wordlist.Entry{{Word: c.a}, {Word: c.b}})), cfg))
		if secrets := secretsOf(t, s); (len(secrets) == 1) != c.same {
			t.Errorf("%+v: the secrets are %q", c, secrets)
		}
		if got := contract.Must(s.Candidates(t.Context(), view)); !slices.Equal(got, []string{c.a}) {
			t.Errorf("%+v: the candidates are %q", c, got)
		}
	}
}

func TestAFinalFormIsMisplacedAsItsLetter(t *testing.T) {
	cfg := mastermind.Config{Length: 3, Marks: true}
	s := contract.Must(solver.New(contract.Must(wordlist.Of("שלם", "שלג")), cfg))
	if got := contract.Must(s.Candidates(t.Context(), played("שלם", cfg, "מים"))); !slices.Equal(got, []string{"שלם"}) {
		t.Errorf("candidates %q", got)
	}
	_, parts, err := s.Rate(t.Context(), mastermind.View{}, solver.Parts, "מאד")
	if err != nil || len(parts) != 2 || parts[1].Turn.Marks.String() != "YBB" || parts[1].Candidates[0] != "שלם" {
		t.Errorf("got %+v, %v", parts, err)
	}
}

func TestALigatureThatWasWrittenOutIsAnalysed(t *testing.T) {
	cfg := mastermind.Config{Length: 6}
	s := contract.Must(solver.New(contract.Must(wordlist.Of("Straße", "Strafe")), cfg))
	view := played("Straße", cfg, "STRASSE")
	checkSums(t, view, contract.Must(s.Analyze(t.Context(), view)))
}
