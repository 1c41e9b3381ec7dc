package solver

import (
	"context"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames/internal/contract"
	"guessgames.example/guessgames/internal/corpus"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

// These serve the package's external tests too.

func CorpusList(tb testing.TB, name string) *wordlist.List {
	text := contract.Must(os.ReadFile(corpus.Path(tb, "words/"+name)))
	return contract.Must(wordlist.Of(strings.Fields(string(text))...))
}

// Long reports whether to run the tests that take seconds each.
func Long() bool { return os.Getenv("GUESSGAMES_LONG") != "" }

// plainMarks crosses off the exact letters, and then the others from the left.
func plainMarks(secret, guess []rune) (marks mastermind.Marks) {
	var used [mastermind.MaxLength]bool
	for i := range guess {
		if marks[i] = mastermind.Absent; guess[i] == secret[i] {
			marks[i], used[i] = mastermind.Exact, true
		}
	}
	for i := range guess {
		for k := range secret {
			if marks[i] == mastermind.Absent && !used[k] && guess[i] == secret[k] {
				marks[i], used[k] = mastermind.Misplaced, true
			}
		}
	}
	return marks
}

// checkReplies compares each way of scoring with the plain one, for every guess
// at every step-th secret, and returns the number of pairs.
func checkReplies(ctx context.Context, t rapid.TB, s *Solver, step int) (pairs int) {
	j, w := s.newJob(ctx, Minimax, 0)
	guesses, letters := s.everyCode.appendTo(nil, 0, len(s.everyCode)), make([][]rune, s.len())
	for _, c := range guesses {
		letters[c] = []rune(s.text(c))
	}
	var secrets []code
	for some := range slices.Chunk(s.secrets, step) {
		secrets = append(secrets, some[0])
	}
	ofSecrets, ofGuesses := j.loadRows(w, secrets, asSecrets), j.loadRows(j.worker(), guesses, asGuesses)
	byGuess := make([][]reply, len(guesses))
	for _, guess := range guesses {
		byGuess[guess] = ofSecrets.unpack(nil, ofSecrets.replies(nil, guess))
	}
	for i, secret := range secrets {
		for guess, got := range ofGuesses.unpack(nil, ofGuesses.replies(nil, secret)) {
			want := mastermind.Result{Marks: plainMarks(letters[secret], letters[guess])}
			if want.Feedback = want.Marks.Feedback(); !s.marks {
				want.Marks = mastermind.Marks{}
			}
			encoded, _ := s.encode(want)
			if direct := s.reply(s.at(code(guess)), s.at(secret)); s.decode(got) != want || got != byGuess[guess][i] || got != direct || got != encoded {
				t.Fatalf("%s at %s: got %d, %d and %d, want %d, %v", s.text(code(guess)), s.text(secret), got, byGuess[guess][i], direct, encoded, want)
			}
			pairs++
		}
	}
	return pairs
}

func TestRepliesToWordlePairs(t *testing.T) {
	s := contract.Must(New(CorpusList(t, "wordle-secrets.txt"), mastermind.Wordle(CorpusList(t, "wordle-guesses.txt"))))
	step, want := 100, 24*12972
	if Long() {
		step, want = 1, 2315*12972
	}
	if pairs := checkReplies(t.Context(), t, s, step); pairs != want {
		t.Errorf("checked %d pairs, want %d", pairs, want)
	}
}

func TestRepliesInRandomAlphabets(t *testing.T) {
	letter := rapid.OneOf(rapid.Int32Range('a', 'z'), rapid.Int32Range('а', 'я'), rapid.Int32Range('一', '龥'))
	rapid.Check(t, func(t *rapid.T) {
		cfg := mastermind.Config{Length: rapid.IntRange(1, mastermind.MaxLength).Draw(t, "length"), Marks: rapid.Bool().Draw(t, "marks")}
		alphabet := rapid.SliceOfN(letter, 1, 30).Draw(t, "alphabet")
		word := rapid.StringOfN(rapid.SampledFrom(alphabet), cfg.Length, cfg.Length, -1)
		checkReplies(t.Context(), t, contract.Must(New(contract.Must(wordlist.Of(rapid.SliceOfN(word, 1, 40).Draw(t, "words")...)), cfg)), 1)
	})
}

// The kernel for pegs must agree with the rows on spaces too large for the model.
func TestMultisetsAgreeWithRows(t *testing.T) {
	for _, cfg := range []mastermind.Config{
		{Length: 9, Symbols: "12"}, {Length: 6, Symbols: "123"}, {Length: 3, Symbols: "123456789"},
		{Length: 4, Symbols: "1234567", Distinct: true}, {Length: 6, Symbols: "123456", Distinct: true},
	} {
		fast := contract.Must(New(nil, cfg))
		plain := *fast
		plain.multisets, plain.symmetry, plain.space = nil, symmetry{}, new(*fast.space)
		plain.pegs = nil // so that no colour is absent
		for _, strategy := range []Strategy{Minimax, Parts, Expected, Entropy} {
			got, want := contract.Must(fast.Tree(t.Context(), strategy, "")), contract.Must(plain.Tree(t.Context(), strategy, ""))
			if !reflect.DeepEqual(got.root, want.root) {
				t.Errorf("%+v, %s: the trees differ, with totals of %d and %d", cfg, strategy, got.Total, want.Total)
			}
		}
	}
}

func TestLogarithms(t *testing.T) {
	logs := make([]int64, 50_000)
	fillLogs(logs)
	for k := 1; k < len(logs); k++ {
		if got := float64(logs[k]) / (1 << logPoint); math.Abs(got-math.Log2(float64(k))) > 1e-8 {
			t.Fatalf("log₂ %d = %v", k, got)
		}
	}
}

func TestAFullMemoCostsOnlyTime(t *testing.T) {
	s := contract.Must(New(nil, mastermind.Config{Length: 4, Symbols: "12345"}))
	j, w := s.newJob(t.Context(), Optimal, s.len())
	search := contract.Must(j.newSearch(w, s.start(s.config)))
	search.memo = newMemo(16 << 10)
	got, finished := search.improve(t.Context(), w, anyGuess, nil)
	if want := contract.Must(s.Tree(t.Context(), Optimal, "")); !finished || !reflect.DeepEqual(got.root, want.root) {
		t.Errorf("finished %v with a tree of %d, want the same tree of %d", finished, got.Total, want.Total)
	}
	for i := range search.memo.shards {
		held := 0
		for key := range search.memo.shards[i].verdicts {
			held += entryBytes + len(key)
		}
		if held > search.memo.capacity {
			t.Errorf("a shard holds %d bytes, past %d", held, search.memo.capacity)
		}
	}
}

func TestStampsWrapAround(t *testing.T) {
	s := scratch{stamp: math.MaxUint32, byReply: &byReply{}}
	s.stamps[7] = 1
	if stamp := s.nextStamp(); slices.Contains(s.stamps[:], stamp) {
		t.Errorf("stamp %d is in use", stamp)
	}
}
