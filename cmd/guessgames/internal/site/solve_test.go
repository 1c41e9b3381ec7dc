package site

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist/english"
)

var (
	suggestion = regexp.MustCompile(`Try (\w+)\.`)
	wordShown  = regexp.MustCompile(`<td><bdi>(\w+)</bdi>`)
)

func TestThePageSuggestsAndAnalyzes(t *testing.T) {
	s := newSite(t)
	for _, form := range []string{"preset=wordle&length=10&hard=on", "preset=words&length=10", "preset=pegs", "preset=bulls&consistent=on", "preset=pegs&evil=on", "length=10&evil=on&consistent=on"} {
		p := s.post("/mastermind", form)
		for !p.over() {
			p = p.move("suggest").want(t, ok)
			p = p.move("guess="+p.find(suggestion)).want(t, ok)
		}
		p.want(t, ok, "You broke it").move("analyze").want(t, ok, "Best play takes")
	}
}

func TestEvilAndConsistentRules(t *testing.T) {
	s := newSite(t)
	// Of two words, an evil secret is the one that was not guessed.
	list := s.upload("kind=words", "cat,It purrs\ndog,It barks").list()
	for _, word := range []string{"cat", "dog"} {
		p := s.post("/mastermind", list+"&evil=on&consistent=on").move("guess="+word).want(t, ok, "9 guesses left")
		p.move("guess="+word).want(t, refused)
		if strings.Contains(p.text(), "Clue") {
			t.Error("a secret that moves has a clue")
		}
	}
}

func TestAnAnalysisNamesNoBetterGuessThanTheBest(t *testing.T) {
	p := newSite(t).post("/mastermind", "preset=pegs").move("suggest")
	p = p.move("guess=" + p.find(suggestion)).move("give-up").move("analyze")
	if words := wordShown.FindAllString(p.body, -1); len(words) != 1 {
		t.Errorf("want only the guess that was played, got %q", words)
	}
}

func TestAnAnalysisSaysOnlyVettedWords(t *testing.T) {
	p := newSite(t).post("/mastermind", "length=10")
	p.move("analyze").want(t, ok, "Try ") // an analysis would give the secret away
	p = p.site.get(p.path)
	const played = "possessors" // in the dictionary, but no secret
	p = p.move("guess="+played).move("give-up").move("analyze").want(t, ok)
	words := wordShown.FindAllStringSubmatch(p.body, -1)
	if len(words) != 2 || words[0][1] != played || !english.Secrets().Contains(words[1][1], "") {
		t.Errorf("want the guess and a better one from the secrets, got %q", words)
	}
}

// offered returns the options of every game of mastermind that the page offers.
func offered(m *material) []fields {
	all := []fields{{"preset": "pegs"}, {"preset": "super"}, {"preset": "bulls"}}
	for _, n := range m.Lengths {
		length := strconv.Itoa(n)
		all = append(all,
			fields{"preset": "wordle", "length": length},
			fields{"preset": "wordle", "length": length, "hard": "on"},
			fields{"preset": "words", "length": length})
	}
	return all
}

func TestSuggestionsWinEverySecret(t *testing.T) {
	host, m := newServer(nil), builtInMaterial()
	games := []fields{{"preset": "wordle"}, {"preset": "wordle", "length": "3", "hard": "on"}}
	if soaking() {
		games = offered(m)
	}
	for _, options := range games {
		t.Run(options.query(), func(t *testing.T) {
			cfg := must(mastermindConfig(options, m))
			start := must(mastermind.NewRandom(m.secrets, cfg, newSource())).View()
			s := must(host.solver(m, start.Config))
			advised := map[string]string{} // by the turns so far
			var lost []string
			for _, secret := range must(s.Candidates(t.Context(), start)) {
				game := must(mastermind.New(secret, cfg))
				for game.Status() == guessgames.Playing {
					view := game.View()
					turns := fmt.Sprint(view.Turns)
					if advised[turns] == "" {
						advised[turns] = must(s.Advise(t.Context(), view)).Guess
					}
					guess := advised[turns]
					if cfg.Symbols == "" && !english.Secrets().Contains(guess, "") {
						t.Fatalf("%q is not a vetted word", guess)
					}
					must(game.Guess(guess))
				}
				if game.Status() != guessgames.Won {
					lost = append(lost, secret)
				}
			}
			if len(lost) > 0 {
				t.Errorf("the suggestions lose %d secrets: %q", len(lost), lost)
			}
		})
	}
}
