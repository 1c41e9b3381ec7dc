package flashcard_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
)

// spanish returns the deck of the examples.
func spanish() *flashcard.Deck {
	deck, err := flashcard.NewDeck([]flashcard.Card{
		{Term: "el perro", Definition: "dog", Tags: []string{"animals"}},
		{Term: "el ratón", Definition: "mouse", Tags: []string{"animals"}},
		{Term: "el conejo", Definition: "rabbit, bunny", Tags: []string{"animals"}},
		{Term: "el queso", Definition: "cheese", Tags: []string{"food"}},
		{Term: "el pan", Definition: "bread", Tags: []string{"food"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	return deck
}

// The classic game, with a player who always says yes.
func Example() {
	deck, err := flashcard.NewDeck([]flashcard.Card{
		{Term: "byte", Definition: "eight bits"},
		{Term: "bug", Definition: "a mistake in a program"},
		{Term: "pixel", Definition: "one dot of a picture"},
	})
	if err != nil {
		log.Fatal(err)
	}
	quiz, err := flashcard.New(deck, flashcard.Config{Count: 3}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	for quiz.Status() == guessgames.Playing {
		question := quiz.Question()
		result, err := quiz.Answer(flashcard.Yes())
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("Is a %s %s? Yes is %s.\n", question.Prompt, question.Proposal, result.Outcome)
	}
	view := quiz.View()
	fmt.Println(view.Score.Right, "right")
	for _, card := range view.Missed {
		fmt.Println("missed:", card.Term)
	}
	// Output:
	// Is a pixel eight bits? Yes is wrong.
	// Is a bug one dot of a picture? Yes is wrong.
	// Is a byte eight bits? Yes is right.
	// 1 right
	// missed: pixel
	// missed: bug
}

func ExampleChoose() {
	quiz, err := flashcard.New(spanish(), flashcard.Config{Mode: flashcard.Choice, Tag: "food"}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	question := quiz.Question()
	fmt.Printf("%s: %q\n", question.Prompt, question.Choices)
	result, _ := quiz.Answer(flashcard.Choose(0))
	fmt.Println(result.Given, "is", result.Outcome)
	// Output:
	// el queso: ["bread" "dog" "cheese" "mouse"]
	// bread is wrong
}

func ExampleType() {
	cfg := flashcard.Config{Mode: flashcard.Typed, Reverse: true}
	for _, text := range []string{"El Ratón", "el raton", "el gato"} {
		quiz, err := flashcard.NewForCard(spanish(), 1, cfg, rand.NewPCG(1, 2))
		if err != nil {
			log.Fatal(err)
		}
		result, _ := quiz.Answer(flashcard.Type(text))
		fmt.Println(result.Prompt, "=", text, "is", result.Outcome)
	}
	// Output:
	// mouse = El Ratón is right
	// mouse = el raton is close
	// mouse = el gato is wrong
}

func ExampleWhy() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "summer", Definition: "el verano, el estío"}})
	quiz, err := flashcard.New(deck, flashcard.Config{Mode: flashcard.Typed}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"el estio", "el verrano", "la verano", "el verano pasado"} {
		result, _ := quiz.Answer(flashcard.Type(text))
		fmt.Println(text, "is", result.Outcome, "for its", result.Why)
	}
	// Output:
	// el estio is close for its accent
	// el verrano is close for its slip
	// la verano is close for its article
	// el verano pasado is close for its extra
}

func ExampleParts() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{{Term: "Baltic states", Definition: "Estonia, Latvia, Lithuania"}})
	quiz, err := flashcard.New(deck, flashcard.Config{Mode: flashcard.Typed}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	result, _ := quiz.Answer(flashcard.Type("Latvia"))
	fmt.Println(result.Outcome, result.Why)
	_ = quiz.SetParts(flashcard.AnyPart)
	result, _ = quiz.Answer(flashcard.Type("Latvia"))
	fmt.Println(result.Outcome)
	// Output:
	// close partial
	// right
}

func ExampleQuiz_Hint() {
	quiz, err := flashcard.NewForCard(spanish(), 3, flashcard.Config{Mode: flashcard.Typed, Reverse: true}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	hint, _ := quiz.Hint()
	result, _ := quiz.Answer(flashcard.Type("el queso"))
	fmt.Println(hint, result.Outcome, result.Rating)
	// Output: q right hard
}

// The learner overruled "hound" on another day.
func ExampleQuiz_Accept() {
	quiz, err := flashcard.NewForCard(spanish(), 0, flashcard.Config{Mode: flashcard.Typed}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	if err := quiz.Accept("hound"); err != nil {
		log.Fatal(err)
	}
	result, _ := quiz.Answer(flashcard.Type("a hound"))
	fmt.Println(result.Outcome)
	// Output: right
}

func ExampleDiff() {
	quiz, err := flashcard.NewForCard(spanish(), 1, flashcard.Config{Mode: flashcard.Typed, Reverse: true}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	result, _ := quiz.Answer(flashcard.Type("el raton"))
	diff := result.Diff
	fmt.Printf("%s[%s]%s\n", diff.Before, diff.Want, diff.After)
	// Output: el rat[ó]n
}

func ExampleQuiz_Overrule() {
	quiz, err := flashcard.NewForCard(spanish(), 0, flashcard.Config{Mode: flashcard.Typed}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	result, _ := quiz.Answer(flashcard.Type("hound"))
	fmt.Println(result.Rating, quiz.View().Score.Right)
	result, _ = quiz.Overrule()
	fmt.Println(result.Rating, quiz.View().Score.Right)
	// Output:
	// again 0
	// good 1
}

// In a group, the first right answer closes the question.
func ExampleQuiz_Check() {
	quiz, err := flashcard.NewForCard(spanish(), 2, flashcard.Config{Mode: flashcard.Typed}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	for player, text := range []string{"hare", "a bunny", "rabbit"} {
		if result, _ := quiz.Check(flashcard.Type(text)); result.Correct {
			_, _ = quiz.Answer(flashcard.Type(text))
			fmt.Println("player", player+1, "wins with", text)
			break
		}
	}
	// Output: player 2 wins with a bunny
}

func ExampleQuiz_Finish() {
	quiz, err := flashcard.New(spanish(), flashcard.Config{Mode: flashcard.Reveal}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	_, _ = quiz.Answer(flashcard.Rate(flashcard.Good))
	if err := quiz.Finish(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(quiz.Status(), "with", quiz.View().Score.Right, "right")
	// Output: won with 1 right
}

func ExampleQuiz_Reveal() {
	quiz, err := flashcard.New(spanish(), flashcard.Config{Mode: flashcard.Reveal}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(quiz.Question().Prompt)
	answer, _ := quiz.Reveal()
	result, _ := quiz.Answer(flashcard.Rate(flashcard.Easy))
	fmt.Println(answer, "was", result.Rating)
	// Output:
	// el queso
	// cheese was easy
}

func ExampleNew_tooFewCards() {
	deck, _ := flashcard.NewDeck([]flashcard.Card{
		{Term: "enfin", Definition: "at last, finally"},
		{Term: "finalement", Definition: "finally"},
	})
	_, err := flashcard.New(deck, flashcard.Config{}, rand.NewPCG(1, 2))
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok {
		fmt.Println(refusal.Reason, "for card", refusal.N)
	}
	// Output: too-few-cards for card 1
}

func ExampleDeck_Tags() {
	fmt.Println(spanish().Tags())
	// Output: [animals food]
}

func ExampleRestore() {
	deck := spanish()
	quiz, err := flashcard.New(deck, flashcard.Config{Count: 10}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	_, _ = quiz.Answer(flashcard.No())
	stored, _ := json.Marshal(quiz.Snapshot())

	var snapshot flashcard.Snapshot
	if err := json.Unmarshal(stored, &snapshot); err != nil {
		log.Fatal(err)
	}
	quiz, err = flashcard.Restore(snapshot, deck)
	if err != nil {
		log.Fatal(err)
	}
	view := quiz.View()
	fmt.Println("question", view.Question.Number, "with", view.QuestionsLeft, "left")
	// Output: question 2 with 9 left
}
