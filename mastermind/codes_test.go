package mastermind_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

func TestWhichListTheCodesComeFrom(t *testing.T) {
	list := func(codes string) *wordlist.List { return contract.Must(wordlist.Codes(strings.Fields(codes)...)) }
	for name, tc := range map[string]struct {
		secrets, dictionary *wordlist.List
		want                string
	}{
		"no list":                    {nil, nil, "11 1x x1 xx"},
		"words":                      {list("xx ox"), nil, "11 1x x1 xx"},
		"codes":                      {list("1x x1 12 111"), nil, "1x x1"},
		"a misprint":                 {list("o1 1x x1"), nil, "1x x1"},
		"words, some with a digit":   {list("o1 1x ox"), nil, "11 1x x1 xx"},
		"a dictionary":               {nil, list("11 xx"), "11 xx"},
		"codes and a dictionary":     {list("1x"), list("11 xx"), "1x"},
		"a misprint with dictionary": {list("1x ox"), list("11 xx"), "1x"},
	} {
		cfg, src := mastermind.Config{Length: 2, Symbols: "1x", Dictionary: tc.dictionary}, rand.NewPCG(1, 2)
		drawn, puzzles := map[string]bool{}, []string{}
		for range 50 {
			drawn[contract.Must(mastermind.NewRandom(tc.secrets, cfg, src)).Snapshot().Secret] = true
		}
		for i := range len(drawn) {
			puzzles = append(puzzles, contract.Must(mastermind.NewPuzzle(tc.secrets, cfg, 7, i+1)).Snapshot().Secret)
		}
		slices.Sort(puzzles)
		if got := slices.Sorted(maps.Keys(drawn)); strings.Join(got, " ") != tc.want || !slices.Equal(got, puzzles) {
			t.Errorf("%s: drew %v and the puzzles %v, want %s", name, got, puzzles, tc.want)
		}
	}
	_, err := mastermind.NewRandom(list("1+1=2"), mastermind.Config{Symbols: "12+="}, rand.NewPCG(1, 2))
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.NoWords)
}

func TestPuzzlesInOrder(t *testing.T) {
	codes := contract.Must(wordlist.Codes("2211", "7777", "1122"))
	if got := contract.Must(mastermind.NewPuzzleInOrder(codes, mastermind.Pegs(), 2)).Snapshot(); got.Secret != "1122" || got.Puzzle != 2 {
		t.Errorf("got %+v", got)
	}
	for _, list := range []*wordlist.List{codes, nil} {
		_, err := mastermind.NewPuzzleInOrder(list, mastermind.Pegs(), 3)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.NoWords)
	}
	_, err := mastermind.NewPuzzle(nil, mastermind.Pegs(), 1, 0)
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
}
