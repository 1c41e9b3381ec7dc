package hangman_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
)

func TestAWordOfAnotherLengthIsRightOrFree(t *testing.T) {
	const refused = hangman.Outcome("")
	for _, c := range []struct {
		language, secret, guess string
		want                    hangman.Outcome
	}{
		{"", "penguin", "xy", refused},
		{"", "penguin", "penguins", refused},
		{"", "penguin", "pelican", hangman.WrongWord},
		{"", "ice cream", "ice-creams", refused},
		{"", "ice cream", "cup cakes!", hangman.WrongWord},
		{"", "Straße", "STRASSE", hangman.RightWord},
		{"fr", "cœur", "coeur", hangman.RightWord},
		{"de", "Übung", "uebung", hangman.RightWord},
		{"de-CH", "Größe", "GROESSE", hangman.RightWord},
		{"de", "Baer", "Bär", hangman.RightWord},
		{"de", "Übung", "ubung", hangman.WrongWord},
		{"de", "Übung", "uebrig", refused},
		{"fi", "pää", "paeae", refused},
		{"", "Übung", "uebung", refused},
	} {
		g := contract.Must(hangman.New(c.secret, hangman.Config{Language: c.language, MaxWordGuesses: 1}))
		result, err := g.Guess(c.guess)
		if result.Outcome != c.want {
			t.Errorf("%q for %q gave %q and %v, want %q", c.guess, c.secret, result.Outcome, err, c.want)
		}
		if c.want == refused {
			contract.Refused(t, err, guessgames.ErrInvalidGuess, hangman.WrongLength)
			if v := g.View(); v.Moves != 0 || v.WordGuessesLeft != 1 {
				t.Errorf("%q for %q was not free: %+v", c.guess, c.secret, v)
			}
		}
		if diff := cmp.Diff(g.View(), contract.Must(hangman.Restore(g.Snapshot(), nil, nil)).View()); diff != "" {
			t.Errorf("%q for %q restores to another game:\n%s", c.guess, c.secret, diff)
		}
	}
}

func TestTheLengthOfAWordTellsNothingOnceNoGuessIsLeft(t *testing.T) {
	g := play(contract.Must(hangman.New("Übung", hangman.Config{Language: "de", MaxWordGuesses: 1})), "Katze")
	for _, guess := range []string{"uebung", "uebrig"} {
		_, err := g.Guess(guess)
		contract.Refused(t, err, guessgames.ErrInvalidGuess, hangman.NoWordGuessesLeft)
	}
}

func TestAStoredGameThatPaidForUebungOpensAsItWas(t *testing.T) {
	for version, game := range map[int]string{1: "", 2: "hangman"} {
		cfg := hangman.Config{Language: "de", MaxMisses: 6, MaxWordGuesses: 3}
		g := contract.Must(hangman.Restore(hangman.Snapshot{Game: game, Version: version, Config: cfg, Secret: "Übung", Guesses: []string{"uebung", "xy"}}, nil, nil))
		if v := g.View(); v.Status != guessgames.Playing || v.Misses != 2 {
			t.Errorf("version %d opens as %+v", version, v)
		}
		if play(g, "uebung").Status() != guessgames.Won {
			t.Errorf("version %d cannot be won with uebung", version)
		}
	}
}

func TestAnEvilGameJudgesEachWayToWriteItsWords(t *testing.T) {
	words := contract.Must(wordlist.Of("Übung", "Lücke"))
	for seed := range uint64(8) {
		g := contract.Must(hangman.NewRandom(words, hangman.Config{Language: "de", Evil: true, MaxWordGuesses: 2}, rand.NewPCG(seed, 0)))
		_, err := g.Guess("uebrig")
		if refusal, ok := errors.AsType[*guessgames.Error](err); !ok || refusal.N != 5 {
			t.Fatalf("a word of six letters gave %v", err)
		}
		if v := play(g, "uebung luecke").View(); v.Secret != "Lücke" || v.Misses != 1 {
			t.Errorf("the game ended as %+v", v)
		}
	}
}
