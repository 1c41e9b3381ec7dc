package review_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
)

// A day's study, by a learner who types "cat" for everything.
func Example() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: "cat"}, {Term: "chien", Definition: "dog"}})
	schedule, err := review.New(deck, review.Config{Location: time.UTC}, nil)
	if err != nil {
		log.Fatal(err)
	}
	now, src := time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC), rand.NewPCG(1, 2)
	for range 4 {
		card, ok := schedule.Next(now)
		if !ok {
			break
		}
		quiz, _ := flashcard.NewForCard(deck, card, flashcard.Config{Mode: flashcard.Typed}, src)
		result, _ := quiz.Answer(flashcard.Type("cat"))
		state, err := schedule.Review(card, result.Rating, now)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Prompt, result.Rating, state.Due.Format("Mon 15:04"))
		now = now.Add(10 * time.Minute)
	}
	fmt.Println(schedule.Forecast(now, 4))
	// Output:
	// chat good Mon 09:10
	// chien again Mon 09:11
	// chat good Wed 09:20
	// chien again Mon 09:31
	// [1 0 1 0]
}

// The buttons show what each rating would do, and a slip can be taken back.
func ExampleSchedule_Undo() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: "cat"}})
	schedule, _ := review.New(deck, review.Config{NoFuzz: true}, nil)
	now := time.Now()
	fmt.Println(schedule.Intervals(0, now))

	state, _ := schedule.Review(0, flashcard.Easy, now)
	fmt.Println(state.Phase)
	card, _ := schedule.Undo(now)
	fmt.Println(schedule.State(card).Phase)
	// Output:
	// map[again:1m0s easy:192h0m0s good:10m0s hard:6m0s]
	// learned
	// unseen
}

func ExampleSchedule_Suspend() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: "cat"}, {Term: "chien", Definition: "dog"}})
	schedule, _ := review.New(deck, review.Config{}, nil)
	now := time.Now()
	_ = schedule.Suspend(0, now)
	_ = schedule.Postpone(1, now)
	fmt.Printf("%+v\n", schedule.Counts(now))
	_ = schedule.Resume(0, now)
	fmt.Printf("%+v\n", schedule.Counts(now.AddDate(0, 0, 1)))
	// Output:
	// {New:0 Learning:0 Due:0 Suspended:1}
	// {New:2 Learning:0 Due:0 Suspended:0}
}

// With BothWays, Side says how to ask a card. Its reverse comes on a later day.
func ExampleSchedule_Side() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: "cat"}})
	schedule, _ := review.New(deck, review.Config{BothWays: true}, nil)
	for day := range 2 {
		now := time.Now().AddDate(0, 0, day)
		card, _ := schedule.Next(now)
		index, reverse := schedule.Side(card)
		quiz, _ := flashcard.NewForCard(deck, index, flashcard.Config{Mode: flashcard.Typed, Reverse: reverse}, rand.NewPCG(1, 2))
		fmt.Println(quiz.Question().Prompt)
		_, _ = schedule.Review(card, flashcard.Easy, now)
	}
	// Output:
	// chat
	// cat
}

// A history from another program is brought in once, however often it is offered.
func ExampleSchedule_Import() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: "cat"}, {Term: "chien", Definition: "dog"}})
	schedule, _ := review.New(deck, review.Config{}, nil)
	now := time.Now()
	for range 2 {
		added, err := schedule.Import([]review.Event{
			{Card: 0, Time: now.AddDate(-1, 0, 0), Rating: flashcard.Easy},
			{Card: 0, Time: now.AddDate(0, -1, 0), Rating: flashcard.Good},
			{Card: 1, Action: review.Suspend},
		}, now)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(added, "new reviews")
	}
	recalled, reviews := schedule.Retention(now.AddDate(-1, 0, 0), now)
	fmt.Println("recalled", recalled, "of", reviews)
	// Output:
	// 2 new reviews
	// 0 new reviews
	// recalled 1 of 1
}

// A card keeps its history when its definition is corrected, if half the deck is unchanged.
func ExampleOpen() {
	dir, _ := os.MkdirTemp("", "review")
	defer os.RemoveAll(dir)
	for _, definition := range []string{"kat", "cat"} {
		deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: definition}, {Term: "chien", Definition: "dog"}})
		schedule, notes, err := review.Open(filepath.Join(dir, "french.progress"), deck, review.Config{})
		if err != nil {
			fmt.Println(err)
			return
		}
		_, _ = schedule.Review(1, flashcard.Good, time.Now())
		state, _ := schedule.Review(0, flashcard.Good, time.Now())
		fmt.Println(definition, state.Phase, state.Reviews, notes)
	}
	// Output:
	// kat learning 1 []
	// cat learned 2 []
}

// A server keeps the log itself. Here a slice stands for its table.
func ExampleNew() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: "cat"}})
	var table []review.Entry
	cfg := review.Config{Location: time.UTC, Save: func(e review.Entry) error {
		table = append(table, e)
		return nil
	}}
	monday := time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	schedule, _ := review.New(deck, cfg, table)
	_, _ = schedule.Review(0, flashcard.Easy, monday)

	schedule, _ = review.New(deck, cfg, table)
	fmt.Println("due on", schedule.State(0).Due.Format(time.DateOnly))
	fmt.Printf("recall after a month: %.0f%%\n", 100*schedule.Recall(0, monday.AddDate(0, 1, 0)))
	// Output:
	// due on 2026-03-12
	// recall after a month: 79%
}

// A corrected term leaves an orphan, until the learner says that it is the same card.
func ExampleSchedule_Orphans() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "aquérir", Definition: "to acquire"}})
	schedule, _ := review.New(deck, review.Config{}, nil)
	now := time.Now()
	_, _ = schedule.Review(0, flashcard.Easy, now)

	deck, _ = flashcard.NewDeck([]flashcard.Card{{Term: "acquérir", Definition: "to get"}})
	schedule, _ = review.Restore(schedule.Snapshot(), deck, review.Config{})
	for _, orphan := range schedule.Orphans() {
		if card := orphan.Suggestion; card >= 0 {
			fmt.Printf("Is %s the old %s?\n", deck.At(card).Term, orphan.Term)
			_ = schedule.Relink(orphan, card, now) // or Dismiss, for a no
		}
	}
	fmt.Println(schedule.State(0).Phase)
	// Output:
	// Is acquérir the old aquérir?
	// learned
}

// A sitting was made with the clock a year ahead, and the learner says that it is right now.
func ExampleSchedule_Redate() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: "cat"}})
	schedule, _ := review.New(deck, review.Config{Location: time.UTC}, nil)
	now := time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	_, _ = schedule.Review(0, flashcard.Good, now.AddDate(1, 0, 0))

	_, err := schedule.Review(0, flashcard.Good, now)
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok && refusal.Reason == review.WrongClock {
		_ = schedule.Redate(now)
	}
	fmt.Println(schedule.State(0).Last.Format(time.DateOnly))
	// Output: 2026-03-02
}

// A teacher finds the cards that a class fails, from the snapshots alone.
func ExampleRestore() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: "cat"}, {Term: "chien", Definition: "dog"}})
	var stored [][]byte
	for range 3 {
		schedule, _ := review.New(deck, review.Config{}, nil)
		_, _ = schedule.Review(0, flashcard.Good, time.Now())
		_, _ = schedule.Review(1, flashcard.Again, time.Now())
		text, _ := json.Marshal(schedule.Snapshot())
		stored = append(stored, text)
	}

	failures := make([]int, deck.Len())
	for _, text := range stored {
		var snapshot review.Snapshot
		_ = json.Unmarshal(text, &snapshot)
		schedule, err := review.Restore(snapshot, deck, review.Config{})
		if err != nil {
			log.Fatal(err)
		}
		for card := range failures {
			failures[card] += schedule.State(card).Failures
		}
	}
	fmt.Println(failures)
	// Output: [0 3]
}

// An answer that was overruled to right is right on other days too.
func ExampleSchedule_Accept() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "abolir", Definition: "do away with"}})
	schedule, _ := review.New(deck, review.Config{}, nil)
	_ = schedule.Accept(0, "to abolish", time.Now())

	quiz, _ := flashcard.NewForCard(deck, 0, flashcard.Config{Mode: flashcard.Typed}, rand.NewPCG(1, 2))
	_ = quiz.Accept(schedule.Accepted(0)...)
	result, _ := quiz.Answer(flashcard.Type("to abolish"))
	fmt.Println(result.Outcome)
	// Output: right
}
