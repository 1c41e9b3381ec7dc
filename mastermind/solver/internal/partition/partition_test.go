package partition

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/internal/testkit/corpus"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/spacetest"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// checkReplies compares the rows, in both roles, with [space.Scoring.Reply], for
// every guess at each of the secrets.
func checkReplies(ctx context.Context, t rapid.TB, ix *Index, secrets []space.Code) {
	sp := ix.Space
	var ofSecrets Rows
	Load(ctx, work.NewPool[int](2), new(int), &ofSecrets, ix, secrets)
	byGuess := make([][]space.Reply, sp.Len())
	for guess := range byGuess {
		byGuess[guess] = ofSecrets.unpack(nil, ofSecrets.replies(nil, space.Code(guess)))
	}
	ofGuesses := ix.guessRows()
	for i, secret := range secrets {
		for guess, got := range ofGuesses.unpack(nil, ofGuesses.replies(nil, secret)) {
			if want := sp.Reply(sp.At(space.Code(guess)), sp.At(secret)); got != want || byGuess[guess][i] != want {
				t.Fatalf("%v at %v: got %d and %d, want %d", sp.At(space.Code(guess)), sp.At(secret), got, byGuess[guess][i], want)
			}
		}
	}
}

func TestRowsInRandomAlphabets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := spacetest.Random(t)
		scoring := space.Scoring{Length: 1 + r.IntN(mastermind.MaxLength), Marks: r.IntN(2) == 0}
		sp := spacetest.Words(r, scoring, 1+r.IntN(30), 40)
		checkReplies(t.Context(), t, NewIndex(sp), sp.Secrets)
	})
}

func TestRowsOnWordlePairs(t *testing.T) {
	read := func(name string) []string {
		return slices.Sorted(strings.FieldsSeq(string(contract.Must(os.ReadFile(corpus.Path(t, name))))))
	}
	guesses, secrets := read("words/wordle-guesses.txt"), read("words/wordle-secrets.txt")
	var symbols []space.Symbol
	for _, letter := range strings.Join(guesses, "") {
		symbols = append(symbols, space.Symbol(letter-'a'))
	}
	var codes []space.Code
	for i, secret := range secrets {
		if i%100 == 0 || os.Getenv("GUESSGAMES_LONG") != "" {
			codes = append(codes, space.Code(slices.Index(guesses, secret)))
		}
	}
	checkReplies(t.Context(), t, NewIndex(space.OfWords(space.Scoring{Length: 5, Marks: true}, 26, symbols, codes)), codes)
}

// drawSpace returns a space that is large enough for every kernel to be used.
func drawSpace(r *rand.Rand) *space.Space {
	switch marks := r.IntN(2) == 0; r.IntN(4) {
	case 0:
		return spacetest.Pegs(r, marks, 700)
	case 1:
		return spacetest.Words(r, space.Scoring{Length: 1 + r.IntN(mastermind.MaxLength), Marks: marks}, 2+r.IntN(8), 200)
	}
	return spacetest.Words(r, space.Scoring{Length: 4 + r.IntN(2), Marks: true}, 5+r.IntN(5), 2500)
}

// subset returns up to n of the codes, in order.
func subset(r *rand.Rand, codes []space.Code, n int) []space.Code {
	codes = slices.Clone(codes)
	r.Shuffle(len(codes), func(i, k int) { codes[i], codes[k] = codes[k], codes[i] })
	return slices.Sorted(slices.Values(codes[:min(n, len(codes))]))
}

func meritOf(sp *space.Space, set []space.Code, guess space.Code) (merit, parts int) {
	split, wins := sp.Split(set, sp.At(guess))
	return len(split) + WinMerit*bit(wins), len(split)
}

// checkTables runs a check on subsets of the candidates of random tables. It
// uses the same memory for all, as a search does.
func checkTables(t *testing.T, check func(t *rapid.T, r *rand.Rand, ix *Index, table Table, s *Scratch, set []space.Code)) {
	buffer, scratch := new(TableBuffer), new(Scratch)
	rapid.Check(t, func(t *rapid.T) {
		r := spacetest.Random(t)
		ix := NewIndex(drawSpace(r))
		candidates := subset(r, ix.Space.Secrets, 100)
		if !ix.TableFits(len(candidates), 1<<30) {
			t.Skip("the replies are too wide")
		}
		table := BuildTable(t.Context(), work.NewPool[int](2), new(int), buffer, ix, candidates)
		check(t, r, ix, table, scratch, subset(r, candidates, 2+r.IntN(1+r.IntN(50))))
	})
}

func TestSurveysFindTheGuessesOfEachMerit(t *testing.T) {
	var survey Survey
	filtered := 0
	checkTables(t, func(t *rapid.T, r *rand.Rand, ix *Index, table Table, s *Scratch, set []space.Code) {
		sp := ix.Space
		legal := sp.Legal(nil, nil)
		if sp.Marks && r.IntN(4) == 0 {
			guess := sp.At(space.Code(r.IntN(sp.Len())))
			reply := sp.Reply(guess, sp.At(set[0]))
			set = sp.Fitting(set, guess, reply).Candidates
			legal = sp.Legal(nil, space.AppendConstraints(nil, guess, reply))
		}
		byMerit := map[int][]space.Code{}
		var maxMerit, maxParts, candidateMerit int
		for _, guess := range legal.AppendTo(nil) {
			merit, parts := meritOf(sp, set, guess)
			byMerit[merit] = append(byMerit[merit], guess)
			maxMerit, maxParts = max(maxMerit, merit), max(maxParts, parts)
			if merit > parts {
				candidateMerit = max(candidateMerit, merit)
			}
		}
		if got := table.CandidateMerit(s, set); got != candidateMerit {
			t.Fatalf("the best candidate has merit %d, want %d", got, candidateMerit)
		}
		for least := 3; least <= maxMerit+1; least++ {
			table.Survey(s, &survey, set, legal, least)
			filtered += bit(survey.Counted < legal.Len())
			if survey.MaxMerit() != max(maxMerit, least-1) || survey.MaxParts != max(maxParts, least-1) {
				t.Fatalf("from merit %d: at most merit %d and %d parts, want %d and %d", least, survey.MaxMerit(), survey.MaxParts, maxMerit, maxParts)
			}
			for merit := least; merit <= maxMerit; merit++ {
				if got := survey.AppendWithMerit(nil, merit); !slices.Equal(got, byMerit[merit]) {
					t.Fatalf("from merit %d: %v have merit %d, want %v", least, got, merit, byMerit[merit])
				}
			}
		}
	})
	if filtered == 0 && os.Getenv("RAPID_CHECKS") == "" {
		t.Error("no survey ruled out a guess by its information")
	}
}

func TestTablesSplitAsTheSpaceDoes(t *testing.T) {
	checkTables(t, func(t *rapid.T, r *rand.Rand, ix *Index, table Table, s *Scratch, set []space.Code) {
		sp := ix.Space
		wantGuess, wantPairs := space.None, 2
		for _, guess := range set {
			if _, parts := meritOf(sp, set, guess); len(set)-1-parts < wantPairs {
				wantGuess, wantPairs = guess, len(set)-1-parts
			}
		}
		for _, splitter := range []Splitter{table, Direct{Space: sp}} {
			if guess, pairs := splitter.BestCandidate(s, set); guess != wantGuess || pairs != wantPairs {
				t.Fatalf("%T: the best candidate is %d with %d pairs, want %d with %d", splitter, guess, pairs, wantGuess, wantPairs)
			}
		}
		for _, guess := range []space.Code{set[0], space.Code(r.IntN(sp.Len()))} {
			got, want := table.Split(s, new(Parts), set, guess), Direct{Space: sp}.Split(s, new(Parts), set, guess)
			slices.SortFunc(got, slices.Compare)
			slices.SortFunc(want, slices.Compare)
			if !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("%d splits into %v, want %v", guess, got, want)
			}
		}
	})
}

func TestRatingsSumOverTheParts(t *testing.T) {
	var histogram Histogram
	scratch := new(Scratch)
	rapid.Check(t, func(t *rapid.T) {
		r := spacetest.Random(t)
		ix := NewIndex(drawSpace(r))
		sp, pool := ix.Space, work.NewPool[int](1)
		set := subset(r, sp.Secrets, 1+r.IntN(300))
		weights := Weights{LowerBound: []int64{0}, Estimate: []int64{0}}
		for range set {
			weights.LowerBound = append(weights.LowerBound, r.Int64N(1000))
			weights.Estimate = append(weights.Estimate, r.Int64N(1000))
		}
		var blank, want []Rating
		for _, guess := range append(subset(r, sp.Legal(nil, nil).AppendTo(nil), 20), set[0]) {
			rating := Rating{Guess: guess}
			blank = append(blank, rating)
			parts, _ := sp.Split(set, sp.At(guess))
			for _, part := range parts {
				rating.LowerBound += weights.LowerBound[len(part.Candidates)]
				rating.Estimate += weights.Estimate[len(part.Candidates)]
			}
			want = append(want, rating)
		}

		var rows Rows
		Load(t.Context(), pool, new(int), &rows, ix, set)
		got := slices.Clone(blank)
		histogram.Rate(&rows, got, set, weights)
		if !slices.Equal(got, want) {
			t.Fatalf("the rows give %v, want %v", got, want)
		}
		if ix.TableFits(len(set), 1<<30) {
			BuildTable(t.Context(), pool, new(int), new(TableBuffer), ix, set).Rate(scratch, blank, set, weights)
			if !slices.Equal(blank, want) {
				t.Fatalf("the table gives %v, want %v", blank, want)
			}
		}
	})
}

func TestSizeLogs(t *testing.T) {
	for k, log := range SizeLogs(50_000) {
		if got := float64(log) / (1 << LogPoint); k > 0 && math.Abs(got/float64(k)-math.Log2(float64(k))) > 1e-8 {
			t.Fatalf("%d log₂ %[1]d = %v", k, got)
		}
	}
}
