package integration

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBrowser(t *testing.T) {
	site, browser := startWeb(t), startBrowser(t)
	for _, s := range []screen{{"phone", 360, 740, "dark"}, {"desktop", 1100, 720, "light"}} {
		for name, play := range map[string]func(tab){
			"hangman": playHangman, "own words": playOwnWords, "wordle": playWordle, "pegs": playPegs,
			"number": playNumber, "letters": playLetters, "flashcards": playFlashcards,
		} {
			t.Run(s.name+"/"+name, func(t *testing.T) { play(newTab(browser, t, site, s)) })
		}
	}
}

func playHangman(b tab) {
	b.open("/")
	b.inspect("home")
	b.follow(`a[href="/hangman"]`)
	b.inspect("hangman-options")
	b.submit("theme", "animals", "level", "medium", "seconds", "60")
	b.click("#hint")
	b.press("eatqz")
	if !b.has(".clue") || eval[int](b, `document.querySelectorAll("#letters :is(.found, .missed)").length`) != 5 {
		b.t.Fatalf("a hint or a key was lost: %q", b.text("main"))
	}
	b.inspect("hangman")
	for !b.has(".ending") {
		b.click("#letters button:not([aria-disabled])")
	}
	b.wantEnding("hangman-end", "The word was")
	b.follow("#again")
	b.want(".facts", "of 1")

	b.open("/hangman")
	eval[string](b, `document.querySelector("[name=seconds]").options[0].value = "3"`)
	b.submit("figure", "gentle")
	b.do(chromedp.WaitReady(chromedp.CSS(".ending")))
	b.wantEnding("hangman-timeout", "Time is up")
}

func playOwnWords(b tab) {
	b.open("/upload")
	b.inspect("upload")
	b.submit("text", "Добрий ґанок, <b>Вхід</b> до хати\n123, число\nдобрий ґанок, ще раз", "language", "uk")
	b.want(".notes", "line 2")
	b.inspect("receipt")
	b.follow(`.links a[href^="/hangman"]`)
	b.submit("figure", "gentle")
	b.click("#hint")
	b.want(".clue", "<b>Вхід</b>")
	for _, letter := range []string{"ґ", "ї", "о", "я", "щ"} {
		b.click(`#letters [value="` + letter + `"]`)
	}
	b.inspect("hangman-ukrainian")
	b.click("#guess")
	b.press("добрий ґанок" + kb.Enter)
	b.wantEnding("hangman-won", "You won")

	path := filepath.Join(b.t.TempDir(), "deck.csv")
	check(b.t, os.WriteFile(path, []byte("caf\xe9;coffee\n"), 0o600))
	for _, encoding := range []string{"", "windows-1252"} {
		b.open("/upload")
		b.do(chromedp.SetUploadFiles(chromedp.CSS("[name=file]"), []string{path}))
		b.submit("kind", "deck", "encoding", encoding)
		if encoding == "" {
			b.want("[role=alert]", "line 1")
			b.inspect("receipt-failure")
		}
	}
	b.follow(".links a")
	b.submit("mode", "typed", "count", "1")
	b.want(".card", "café")
	b.press("Coffee" + kb.Enter)
	b.wantEnding("flashcard-own", "1 of 1 right")

	b.open("/hangman/gone")
	b.inspect("problem")
}

func suggestion(b tab) string {
	b.click("#suggest")
	return strings.TrimSuffix(strings.TrimPrefix(b.text(".message"), "Try "), ".")
}

func playWordle(b tab) {
	b.open("/mastermind")
	b.inspect("mastermind-options")
	b.submit()
	b.press("zzzzz" + kb.Enter)
	b.want(".message", "not in the dictionary")
	b.want("#draft", "zzzzz")
	b.press(strings.Repeat(kb.Backspace, 5) + "onset" + kb.Enter)
	b.press("rails" + kb.Enter + "ch")
	b.inspect("wordle")
	b.press(kb.Backspace + kb.Backspace)
	for !b.has(".ending") {
		b.press(suggestion(b) + kb.Enter)
	}
	b.wantEnding("wordle-end", "The secret was")
}

func playPegs(b tab) {
	b.open("/")
	b.follow(`[aria-label="Play Mastermind"]`)
	for turn := 0; !b.has(".ending"); turn++ {
		b.click(`#symbols [value="6"]`)
		b.click("#erase")
		for _, peg := range suggestion(b) {
			b.click(`#symbols [value="` + string(peg) + `"]`)
		}
		if turn == 2 {
			b.inspect("pegs")
		}
		b.click("#send")
	}
	b.wantEnding("pegs-end", "You broke it")
}

func playNumber(b tab) {
	b.open("/numberguess")
	b.inspect("number-options")
	b.submit("max", "1000", "guesses", "10")
	for turn := 0; !b.has(".ending"); turn++ {
		ends := eval[[]int](b, `[...document.querySelectorAll(".range b")].map((e) => +e.textContent)`)
		if turn == 2 {
			b.inspect("number")
		}
		b.press(fmt.Sprint((ends[0]+ends[len(ends)-1])/2) + kb.Enter)
	}
	b.wantEnding("number-end", "You found it")
}

// playLetters uses no pointer once the game is on.
func playLetters(b tab) {
	b.open("/guess")
	b.inspect("letters-options")
	b.submit("word", "Crème brûlée à l’abricot")
	b.press(strings.Repeat(kb.Tab, 4) + kb.Enter) // past three links, to the first key
	b.want("#announcer", "“a” is in the word")
	if !b.has("#key-0.found:focus") {
		b.t.Error("the focus left the key")
	}
	b.press("erxs")
	b.inspect("letters")
	b.press("cmbuliot")
	b.wantEnding("letters-end", "You found it")
}

func playFlashcards(b tab) {
	for mode, moves := range map[string][]string{
		"truefalse": {"#yes"}, "choice": {"#choice-2"}, "typed": {"#send"}, "reveal": {"#reveal", "#rate-again"},
	} {
		b.open("/flashcard")
		b.inspect("flashcard-options")
		b.submit("mode", mode, "count", "3")
		for turn := range 3 {
			for i, button := range moves {
				if turn == 1 && i == len(moves)-1 {
					b.inspect("flashcard-" + mode)
				}
				b.click(button)
			}
		}
		b.wantEnding("flashcard-end", "of 3 right")
	}
}
