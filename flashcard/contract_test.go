package flashcard_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/testkit/contract"
)

var french = cardsOf(
	"abaisser=to lower/demean#verb", "avilir=to demean/insult#verb", "manger=to eat#verb", "boire=to drink#verb",
	"enfin=at last, finally#adverb", "finalement=finally#adverb", "vite=quickly#adverb",
	"avocat=lawyer#noun#Law", "avocat=avocado#noun::food", "été=summer#noun", "vélo=bicycle#noun", "bicyclette=Bicycle#noun",
)

func drawConfig(t *rapid.T) flashcard.Config {
	return flashcard.Config{
		Mode:    rapid.SampledFrom(append(modes, "")).Draw(t, "mode"),
		Reverse: rapid.Bool().Draw(t, "reverse"),
		Tag:     rapid.SampledFrom([]string{"", "noun", "law"}).Draw(t, "tag"),
		Count:   rapid.IntRange(guessgames.Unlimited, 20).Draw(t, "count"),
		Parts:   rapid.SampledFrom([]flashcard.Parts{"", flashcard.AnyPart, flashcard.AllParts}).Draw(t, "parts"),
		Lenient: rapid.Bool().Draw(t, "lenient"),
	}
}

func drawMove(t *rapid.T, q *flashcard.Quiz) contract.Move[*flashcard.Quiz, flashcard.Result] {
	var a flashcard.Answer
	switch rapid.IntRange(0, 9).Draw(t, "kind") {
	case 0, 1, 2, 3:
		a = reply(q, rapid.Bool().Draw(t, "right"))
	case 4:
		return func(q *flashcard.Quiz) (flashcard.Result, error) {
			show := q.Reveal
			if q.View().Config.Mode == flashcard.Typed {
				show = q.Hint
			}
			shown, err := show()
			return flashcard.Result{Answer: shown}, err
		}
	case 5:
		a = flashcard.Type(rapid.OneOf(contract.Junk(), rapid.SampledFrom([]string{"avocet", "lawyers", "ete"})).Draw(t, "text"))
	case 6, 7:
		overrule := rapid.IntRange(0, 4).Draw(t, "finish") > 0
		return func(q *flashcard.Quiz) (flashcard.Result, error) {
			if overrule && q.Status() == guessgames.Playing { // the contract has no moves after the end
				return q.Overrule()
			}
			return flashcard.Result{}, q.Finish()
		}
	default:
		a = rapid.SampledFrom([]flashcard.Answer{
			{}, flashcard.Skip(), flashcard.Choose(-1), flashcard.Choose(4), flashcard.Rate(flashcard.Easy), flashcard.Rate("so-so"),
		}).Draw(t, "answer")
	}
	return func(q *flashcard.Quiz) (flashcard.Result, error) { return q.Answer(a) }
}

func TestContract(t *testing.T) {
	type (
		quiz     = *flashcard.Quiz
		snapshot = flashcard.Snapshot
	)
	contract.Run(t, func(t *rapid.T) contract.Case[quiz, snapshot, flashcard.Result] {
		deck, cfg := deckOf(t, french), drawConfig(t) // a new deck, so that quizzes race to index it
		return contract.Case[quiz, snapshot, flashcard.Result]{
			New:     func(src rand.Source) (quiz, error) { return flashcard.New(deck, cfg, src) },
			Restore: func(s snapshot) (quiz, error) { return flashcard.Restore(s, deck) },
			Move:    drawMove,
			Secret: func(s snapshot) string {
				_, secret := sides(s.Card, cfg.Reverse)
				return secret
			},
			Rival: func(t *rapid.T, s snapshot) snapshot {
				if s.Revealed || s.Hinted {
					return s
				}
				rivals := slices.Clone(s.Offered)
				if cfg.Mode != flashcard.Choice {
					rivals = append(rivals, "another")
				}
				secret := &s.Card.Definition
				if cfg.Reverse {
					secret = &s.Card.Term
				}
				*secret = rapid.SampledFrom(rivals).Draw(t, "rival")
				return s
			},
		}
	})
}

// goldenQuiz returns the quiz that the golden snapshots were taken from.
func goldenQuiz(t *testing.T, deck *flashcard.Deck, mode flashcard.Mode) *flashcard.Quiz {
	q := start(t, deck, flashcard.Config{Mode: mode, Count: 9}, 7)
	answer(t, q, reply(q, false))
	answer(t, q, reply(q, true))
	_, _ = q.Reveal() // refused in the other modes
	return q
}

// TestGoldenSnapshots checks that each stored version opens whole and plays on.
// The stored question keeps its wrong answers, though a new quiz may offer others.
func TestGoldenSnapshots(t *testing.T) {
	deck := deckOf(t, french)
	eachMode(t, func(t *testing.T, mode flashcard.Mode) {
		for _, version := range []string{"v1", "v2", "v3"} {
			today := goldenQuiz(t, deck, mode)
			want := today.Snapshot()
			stored := contract.Stored(t, "testdata/snapshot-"+version+"-"+string(mode)+".json", want)
			q := contract.Must(flashcard.Restore(stored, deck))
			want.Offered = stored.Offered
			if diff := cmp.Diff(want, q.Snapshot()); diff != "" {
				t.Errorf("%s restores to another quiz (-want +got):\n%s", version, diff)
			}
			if diff := cmp.Diff(prompts(t, today, 7), prompts(t, q, 7)); diff != "" || q.Status() != guessgames.Won {
				t.Errorf("%s plays on differently, and is %s (-want +got):\n%s", version, q.Status(), diff)
			}
		}
	})
}

func TestGoldenOverruledAndFinished(t *testing.T) {
	deck := deckOf(t, []flashcard.Card{{Term: "summer", Definition: "été", Note: "seasons", Extra: "en été"}})
	q := start(t, deck, flashcard.Config{Mode: flashcard.Typed, Strict: true}, 7)
	answer(t, q, flashcard.Type("ete"))
	contract.Must(q.Overrule())
	if err := q.Finish(); err != nil {
		t.Fatal(err)
	}
	want := q.Snapshot()
	want.Last.Why, want.Accepted = "", nil // Version 2 kept neither.
	got := contract.Must(flashcard.Restore(contract.Stored(t, "testdata/snapshot-v2-overruled.json", want), deck))
	if diff := cmp.Diff(want, got.Snapshot()); diff != "" {
		t.Errorf("it restores to another quiz (-want +got):\n%s", diff)
	}
}

func TestGoldenHintedAndAccepted(t *testing.T) {
	deck := deckOf(t, []flashcard.Card{{Term: "娘", Definition: "daughter", Reading: "むすめ"}})
	q := start(t, deck, flashcard.Config{Mode: flashcard.Typed, Parts: flashcard.AllParts}, 7)
	contract.Must(q.Hint())
	answer(t, q, flashcard.Type("my daughter"))
	contract.Must(q.Overrule())
	contract.Must(q.Hint())
	contract.Golden(t, "testdata/snapshot-v3-hinted.json", q, func(s flashcard.Snapshot) (*flashcard.Quiz, error) {
		return flashcard.Restore(s, deck)
	})
}

// Version 2 forgave any close answer in a lenient quiz, and its score stands.
func TestGoldenLenient(t *testing.T) {
	deck := deckOf(t, cardsOf("father=el padre"))
	q := contract.Must(flashcard.Restore(contract.Stored(t, "testdata/snapshot-v2-lenient.json", flashcard.Snapshot{}), deck))
	if v := reopened(t, q, deck).View(); v.Last.Given != "la padre" || !v.Last.Correct || v.Score != (flashcard.Score{Right: 1}) {
		t.Errorf("the view is %+v", v)
	}
	if got := answer(t, q, flashcard.Type("la padre")); got.Correct {
		t.Errorf("the next answer gave %+v", got)
	}
}

func TestOverruleAVersion1Snapshot(t *testing.T) {
	deck := deckOf(t, french)
	q := start(t, deck, flashcard.Config{Mode: flashcard.Typed, Count: 1}, 1)
	answer(t, q, reply(q, false))
	old := q.Snapshot()
	old.Game, old.Version, old.LastCard, old.FirstMiss = "", 1, nil, false
	q = contract.Must(flashcard.Restore(old, deck))
	contract.Must(q.Overrule())
	if v := reopened(t, q, deck).View(); v.Score != (flashcard.Score{Right: 1}) || v.Missed != nil {
		t.Errorf("the view is %+v", v)
	}
}

// TestGoldenSeed pins the order of the cards over more than one round. The file
// also has the answers that were offered, which may change.
func TestGoldenSeed(t *testing.T) {
	deck := deckOf(t, french)
	var got []flashcard.Question
	for _, mode := range []flashcard.Mode{flashcard.TrueFalse, flashcard.Choice} {
		for q := start(t, deck, flashcard.Config{Mode: mode, Count: 15}, 1); q.Status() == guessgames.Playing; {
			got = append(got, q.Question())
			answer(t, q, flashcard.Skip())
		}
	}
	offered := cmpopts.IgnoreFields(flashcard.Question{}, "Proposal", "Choices")
	if diff := cmp.Diff(contract.Stored(t, "testdata/seed-1.json", got), got, offered); diff != "" {
		t.Errorf("the questions have changed (-want +got):\n%s", diff)
	}
}

func FuzzRestore(f *testing.F) {
	deck := deckOf(f, french)
	var paths []string
	for _, mode := range modes {
		paths = append(paths, "testdata/snapshot-v1-"+string(mode)+".json", "testdata/snapshot-v2-"+string(mode)+".json")
	}
	paths = append(paths, "testdata/snapshot-v3-hinted.json")
	contract.FuzzRestore(f, func(s flashcard.Snapshot) (*flashcard.Quiz, error) {
		q, err := flashcard.Restore(s, deck)
		if err == nil {
			_, _ = q.Clone().Answer(reply(q, false)) // refused if the quiz is over
			overruled := q.Clone()
			_, _ = overruled.Overrule() // refused in most modes
			contract.Must(flashcard.Restore(overruled.Snapshot(), deck))
		}
		return q, err
	}, paths...)
}

func TestRestoreRefusesDamage(t *testing.T) {
	deck := deckOf(t, french)
	q := start(t, deck, flashcard.Config{Mode: flashcard.Choice, Count: 5}, 1)
	answer(t, q, reply(q, false))
	answer(t, q, reply(q, true))
	type snapshot = flashcard.Snapshot
	for name, damage := range map[string]func(*snapshot){
		"mode":              func(s *snapshot) { s.Config.Mode = "essay" },
		"blank card":        func(s *snapshot) { s.Card.Term = " " },
		"no right choice":   func(s *snapshot) { s.Card.Definition = "other" },
		"five choices":      func(s *snapshot) { s.Offered = append(s.Offered, "fifth") },
		"choices alike":     func(s *snapshot) { s.Offered = slices.Repeat([]string{s.Card.Definition}, 4) },
		"revealed":          func(s *snapshot) { s.Revealed, s.Moves = true, 3 },
		"hinted":            func(s *snapshot) { s.Hinted, s.Moves = true, 3 },
		"last hinted":       func(s *snapshot) { s.Last.Hinted, s.Last.Rating = true, flashcard.Hard },
		"reason":            func(s *snapshot) { s.Last.Why = flashcard.Slip },
		"parts":             func(s *snapshot) { s.Config.Parts = "some" },
		"accepted":          func(s *snapshot) { s.Accepted = []flashcard.Accepted{{Prompt: "a", Text: "\xff"}} },
		"many accepted":     func(s *snapshot) { s.Accepted = make([]flashcard.Accepted, 1001) },
		"lap":               func(s *snapshot) { s.Position.Lap = 64 },
		"negative score":    func(s *snapshot) { s.Score.Right, s.Score.Skipped = 2, -1 },
		"extra move":        func(s *snapshot) { s.Moves++ },
		"missing move":      func(s *snapshot) { s.Ending = guessgames.GaveUp },
		"on past its end":   func(s *snapshot) { s.Config.Count = 2 },
		"ended past it":     func(s *snapshot) { s.Config.Count, s.Ending = 1, guessgames.Solved },
		"ending":            func(s *snapshot) { s.Ending = guessgames.TimedOut },
		"finished":          func(s *snapshot) { s.Finished, s.Ending, s.Moves = true, guessgames.Solved, 3 },
		"overruled":         func(s *snapshot) { s.Overrules, s.Moves = 1, 3 },
		"last card":         func(s *snapshot) { s.LastCard = &french[0] },
		"no last result":    func(s *snapshot) { s.Last = nil },
		"last result":       func(s *snapshot) { s.Last.Correct = false },
		"no card missed":    func(s *snapshot) { s.Missed = nil },
		"two cards missed":  func(s *snapshot) { s.Missed = french[:2] },
		"blank card missed": func(s *snapshot) { s.Missed[0].Term = "" },
	} {
		t.Run(name, func(t *testing.T) {
			s := q.Snapshot()
			damage(&s)
			_, err := flashcard.Restore(s, deck)
			contract.Refused(t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
		})
	}
	_, err := flashcard.Restore(q.Snapshot(), nil)
	contract.Refused(t, err, guessgames.ErrInvalidConfig, flashcard.NoCards)
}

func TestRestoreOnAnEditedDeck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cards := numbered(40)
		old := cards[:30]
		q := start(t, deckOf(t, old), flashcard.Config{Mode: rapid.SampledFrom(modes).Draw(t, "mode")}, rapid.Uint64().Draw(t, "seed"))
		seen := prompts(t, q, rapid.IntRange(0, 29).Draw(t, "asked"))

		edited := rapid.Permutation(cards).Draw(t, "edited")[:30]
		restored, err := flashcard.Restore(q.Snapshot(), deckOf(t, edited))
		if err != nil {
			t.Fatalf("Restore: %v", err)
		}
		if diff := cmp.Diff(q.View(), restored.View()); diff != "" {
			t.Fatalf("the view changed:\n%s", diff)
		}
		result := answer(t, restored, reply(q, true))
		if !result.Correct {
			t.Fatalf("the right answer gave %+v", result)
		}
		seen = append(seen, result.Prompt)
		for _, card := range edited {
			kept := slices.ContainsFunc(old, func(c flashcard.Card) bool { return c.Term == card.Term })
			for kept && !slices.Contains(seen, card.Term) {
				next := prompts(t, restored, 1)[0]
				if slices.Contains(seen, next) {
					t.Fatalf("%s came again before %s", next, card.Term)
				}
				seen = append(seen, next)
			}
		}
	})
}

func TestRestoreOnADeckThatNoLongerSuits(t *testing.T) {
	for _, cfg := range []flashcard.Config{{Mode: flashcard.Choice}, {Tag: "verb"}} {
		q, err := flashcard.Restore(start(t, deckOf(t, french), cfg, 1).Snapshot(), deckOf(t, numbered(2)))
		if err != nil {
			t.Fatal(err)
		}
		if result := answer(t, q, reply(q, true)); !result.Correct || q.Status() != guessgames.Won {
			t.Errorf("%+v: the last question gave %+v, and left the quiz %s", cfg, result, q.Status())
		}
	}
}
