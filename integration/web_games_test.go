package integration

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

func playHangman(b *tab) {
	b.open("/")
	b.inspect("home")
	b.follow(`a[href="/hangman"]`)
	b.inspect("hangman-options")
	b.submit("theme", "animals", "level", "medium", "misses", "7", "seconds", "60")
	b.click("#hint")
	b.press("eqzx")
	b.want(".clue", "")
	b.wantMoves(1, 5)
	b.inspect("hangman")
	for !b.has("#ending") {
		b.click("#letters button:not([aria-disabled])")
	}
	b.wantEnding("hangman-end", "The word was")
	b.want(".facts", "of 1")
	b.click("#again")
	b.click("#give-up")
	b.want(".facts", "of 2")
}

func suggestion(b *tab) string {
	b.click("#suggest")
	b.want(".message", "Try ")
	return strings.TrimSuffix(strings.TrimPrefix(b.text(".message"), "Try "), ".")
}

func playWordle(b *tab) {
	b.open("/mastermind")
	b.inspect("mastermind-options")
	b.submit()
	b.press("zzzzz" + kb.Enter)
	b.want("#notice", "not in the dictionary")
	b.want("#draft", "zzzzz")
	b.press("rails" + kb.Enter) // a plural is never the secret
	b.press("tones" + kb.Enter + "ch")
	b.want("#draft", "ch")
	b.inspect("wordle")
	b.press(kb.Backspace + kb.Backspace)
	for !b.has("#ending") {
		b.press(suggestion(b) + kb.Enter)
	}
	b.wantEnding("wordle-end", "The secret was")
	b.click("#analyze")
	b.want("#analysis", "rails")
	b.wantInView("#analysis")
	b.inspect("wordle-analysis")
}

func playPegs(b *tab) {
	b.open("/")
	b.follow(`[aria-label="Play Mastermind"]`)
	b.click(`#symbols [value="6"]`)
	b.click("#erase")
	for turn := 0; !b.has("#ending"); turn++ {
		for _, peg := range suggestion(b) {
			b.clickAt(b.locate(`#symbols [value="`+string(peg)+`"]`), doubled) // a code may have a peg twice
		}
		if turn == 2 {
			b.inspect("pegs")
		}
		b.click("#send")
		b.wantMoves(1, turn+1)
		b.wantInView("#entry, #ending")
	}
	b.wantEnding("pegs-end", "You broke it")
}

func playNumber(b *tab) {
	b.open("/numberguess")
	b.inspect("number-options")
	b.submit()
	for turn := 0; !b.has("#ending"); turn++ {
		ends := eval[[]int](b, `[...document.querySelectorAll(".range b")].map((e) => Number(e.textContent))`)
		if turn == 2 {
			b.inspect("number")
		}
		b.press(fmt.Sprint((ends[0]+ends[len(ends)-1])/2) + kb.Enter)
	}
	b.wantEnding("number-end", "You found it")
}

// playLetters uses no pointer once the game is on.
func playLetters(b *tab) {
	b.open("/guess")
	b.inspect("letters-options")
	b.submit("word", "Crème brûlée à l’abricot", "language", "en")
	b.press(strings.Repeat(kb.Tab, 4) + kb.Enter) // past three links, to the first key
	b.want("#announcer", "the word has a")
	b.want("#key-0.found:focus", "a")
	b.press("erxs")
	b.inspect("letters")
	b.press("cmbuliot")
	b.wantEnding("letters-end", "You found it")
	b.press(kb.Tab + kb.Enter)
	b.wantMoves(2, 0)
}

func playFlashcards(b *tab) {
	b.open("/flashcard")
	b.inspect("flashcard-options")
	for mode, buttons := range map[string][]string{
		"truefalse": {"#yes"},
		"choice":    {"#choice-2"},
		"typed":     {"#dont-know"},
		"reveal":    {"#reveal", "#rate-again"},
	} {
		b.start("/flashcard", "mode", mode, "count", "2")
		for turn := range 2 {
			for i, button := range buttons {
				if turn == 1 && i == len(buttons)-1 {
					b.inspect("flashcard-" + mode)
				}
				b.click(button)
			}
		}
		b.wantEnding("flashcard-end", "of 2 right")
	}
}

func overruleAVerdict(b *tab) {
	deck := b.paste("term\tdefinition\texample\nelephant\téléphant\tL’éléphant barrit.", "kind", "deck")
	b.start("/flashcard"+deck, "mode", "typed")
	b.press("elephant" + kb.Enter)
	b.want(".verdict", "Close, and counted as wrong: mind the accents")
	b.want(".verdict ins", "é")
	b.want(".verdict", "barrit")
	b.wantEnding("flashcard-close", "0 of 1 right")
	b.click("#overrule")
	b.want(".verdict", "Counted as right")
	b.press(kb.Enter)
	b.want("#ending", "1 of 1 right")

	deck = b.paste("Name the Baltic states.\tEstonia, Latvia, Lithuania", "kind", "deck")
	for parts, verdict := range map[string]string{"any": "Right", "all": "only part of the answer"} {
		b.start("/flashcard"+deck, "mode", "typed", "parts", parts)
		b.press("Latvia" + kb.Enter)
		b.want(".verdict", verdict)
	}

	b.start("/flashcard", "mode", "typed", "count", "")
	b.press("no idea" + kb.Enter + "half")
	b.click("#overrule")
	b.wantValue("#guess", "half")
	b.press(kb.Enter) // which answers, and does not undo the overrule
	b.click("#give-up")
	b.wantEnding("flashcard-stopped", "1 of 2 right")
}

func shareTheDailyPuzzle(b *tab) {
	b.open("/")
	b.follow(`[aria-label="Daily word code"]`)
	b.want("h1", "puzzle")
	b.press("rails" + kb.Enter)
	b.click("#give-up")
	b.wantEnding("daily", "The secret was")
	b.exec(`navigator.share = async ({ text }) => { window.shared = text }`)
	b.click("#share")
	shared := eval[string](b, `window.shared`)
	if !strings.Contains(shared, "#") || !strings.ContainsAny(shared, "⬛🟨🟩") || strings.Contains(shared, b.text("#ending bdi")) {
		b.t.Errorf("the shared text is %q", shared)
	}
	b.exec(`navigator.share = () => Promise.reject(new Error("no sheet")); navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	b.click("#share")
	b.want("#share", "Copied")
	if copied := eval[string](b, `window.copied`); copied != shared {
		b.t.Errorf("the copied text is %q", copied)
	}
}

func keepTheOptions(b *tab) {
	for game, fields := range map[string][]string{
		"/hangman":     {"theme", "food", "level", "adaptive", "figure", "snowman", "misses", "9", "seconds", "60", "evil", "on"},
		"/mastermind":  {"preset", "words", "length", "7", "evil", "on", "consistent", "on"},
		"/numberguess": {"min", "-5", "max", "50", "guesses", "4"},
		"/guess":       {"language", "es"},
		"/flashcard":   {"mode", "typed-reverse", "tag", "science", "count", "", "lenient", "on", "parts", "any"},
	} {
		b.start(game, fields...)
		b.follow(".title a")
		for i := 0; i < len(fields); i += 2 {
			b.wantValue("[name="+fields[i]+"]:not([type=checkbox]:not(:checked))", fields[i+1])
		}
	}
	b.start("/numberguess", "min", "9", "max", "3")
	b.want("#notice", "“To” must be greater than “From”.")
	b.wantValue("[name=min]", "9")
	b.inspect("options-refused")
	b.open("/no/such/page")
	b.want("#notice", "no page at this address")
	b.inspect("problem")
}

func playWithoutScript(b *tab) {
	b.disableScript()
	b.start("/hangman" + b.paste("otter, It swims"))
	b.follow(`#letters [value="t"]`)
	b.follow("#hint")
	b.want(".clue", "It swims")
	b.click("#guess")
	b.load(func() { b.typeKeys("otter"+kb.Enter, deliberate) })
	b.want("#ending", "You won")
	b.follow("#again")
	b.wantMoves(2, 0)

	b.start("/mastermind")
	b.click("#guess")
	b.load(func() { b.typeKeys("zzzzz"+kb.Enter, deliberate) })
	b.want("#notice", "not in the dictionary")
	b.wantValue("#guess", "zzzzz")
	b.follow("#suggest")
	b.want(".message", "Try ")

	b.start("/numberguess")
	b.load(func() { b.typeKeys("50"+kb.Enter, deliberate) })
	b.wantMoves(1, 1)

	b.start("/flashcard", "count", "1")
	b.follow("#choice-0")
	b.want("#ending", "of 1 right")
}

func hideTheSecretFromBack(b *tab) {
	setAWordAndGoBack := func() {
		b.open("/guess")
		b.click("#secret")
		b.load(func() { b.typeKeys("otter"+kb.Enter, deliberate) })
		b.back()
		b.wantValue("#secret", "")
	}
	setAWordAndGoBack()
	b.disableScript()
	setAWordAndGoBack()
}

func outgrowTheLimit(b *tab) {
	var deck strings.Builder
	for i := range 12 {
		fmt.Fprintf(&deck, "term %d\t%s%d\n", i, strings.Repeat("long ", 8000), i)
	}
	b.start("/flashcard"+b.paste(deck.String(), "kind", "deck"), "mode", "typed")
	answers := 0
	for !b.has("#ending") {
		b.press("x" + kb.Enter)
		answers++
		b.want(".facts", fmt.Sprint(answers, " wrong"))
	}
	b.want("#notice", "too large")
}

func keepTheVerdictInView(b *tab) {
	var deck strings.Builder
	for i := range 6 {
		fmt.Fprintf(&deck, "term %d,\"%d is the first line\n%s%d\"\n", i, i, strings.Repeat("a long answer ", 11), i)
	}
	b.start("/flashcard"+b.paste(deck.String(), "kind", "deck"), "mode", "choice")
	for range 4 {
		b.click("#choice-3")
		b.wantInView(".verdict")
		b.wantInView(".card")
	}
	if verdict := eval[string](b, `document.querySelector(".answer").innerText`); !strings.Contains(verdict, "first line\n") {
		b.t.Errorf("the line break is lost in %q", verdict)
	}
	b.inspect("flashcard-long")

	// News that is taller than the screen is shown from its start.
	lines := strings.Repeat("a line\n", 60)
	b.start("/flashcard"+b.paste(fmt.Sprintf("\"%s1\",one\n\"%s2\",two", lines, lines), "kind", "deck"), "mode", "truefalse")
	b.click("#yes")
	b.wantInView(".verdict b")
}

func fitTenLetters(b *tab) {
	list := b.paste("watermelon")
	wantOneRow := func(row string) {
		b.t.Helper()
		b.wantInView(row)
		if !eval[bool](b, `[...document.querySelectorAll(%q)].every((tile, _, all) =>
			tile.offsetTop === all[0].offsetTop && tile.scrollWidth <= tile.clientWidth && tile.offsetWidth >= 18)`, row+" b") {
			b.t.Errorf("the letters of %s wrap, or are cut off", row)
		}
	}
	for _, preset := range []string{"wordle", "words"} {
		b.start("/mastermind"+list, "preset", preset)
		b.press("wwmmatelon" + kb.Enter)
		wantOneRow(".board li:first-child")
		b.inspect("ten-letters-" + preset)
	}
	b.start("/hangman" + list)
	b.press("wm")
	wantOneRow(".word")
	b.inspect("ten-letters-hangman")
}

func returnToTheDailyPuzzle(b *tab) {
	daily := func() {
		b.open("/")
		b.follow(`[aria-label="Daily hangman"]`)
	}
	daily()
	b.press("e")
	daily()
	b.wantMoves(1, 1)
	b.click("#give-up")
	b.click("#again")
	b.load(func() { b.exec(`location.reload()`) })
	b.wantMoves(2, 0)
	daily()
	b.want("#ending", "You gave up")
}

func showOptionsThatApply(b *tab) {
	b.open("/")
	b.want(`p a[href="/guess"]`, "for a friend")
	for _, tc := range []struct{ page, field, value, shown, hidden string }{
		{"/mastermind", "preset", "wordle", "length hard evil", ""},
		{"/mastermind", "preset", "words", "length consistent", "hard"},
		{"/mastermind", "preset", "bulls", "evil consistent", "length hard"},
		{"/flashcard", "mode", "typed-reverse", "lenient parts", ""},
		{"/flashcard", "mode", "choice", "count", "lenient parts"},
		{"/guess", "word", "", "word", "language"},
		{"/guess", "word", "otter", "language", ""},
	} {
		b.open(tc.page)
		b.exec(`document.querySelector("[name=%s]").value = %q`, tc.field, tc.value)
		for name := range strings.FieldsSeq(tc.shown + " " + tc.hidden) {
			b.wantShown("[name="+name+"]", strings.Contains(tc.shown, name))
		}
	}
	b.start("/mastermind", "preset", "bulls")
	b.want("#game .note", "digits must all differ")
	b.inspect("bulls")
}

func answerLongCards(b *tab) {
	b.start("/flashcard"+b.paste("\"if ok {\n    run()\n}\",a condition", "kind", "deck"), "mode", "reveal")
	if card := eval[string](b, `document.querySelector(".card h2").innerText`); !strings.Contains(card, "\n    run()") {
		b.t.Errorf("the indent is lost in %q", card)
	}
	b.inspect("flashcard-indent")

	deck := "{{c1::first}}" + strings.Repeat(" of a long list<br>", 20) + "and {{c2::last}}\t\n"
	if corpus := os.Getenv("GUESSGAMES_CORPUS"); corpus != "" {
		deck = string(read(b.t, filepath.Join(corpus, "decks", "anki-cloze-faa.txt")))
	}
	b.start("/flashcard"+b.paste(deck), "mode", "typed", "count", "20")
	for turn := 0; !b.has("#ending"); turn++ {
		b.click("#dont-know")
		b.wantInView(".answer > :first-child")
		if turn == 0 {
			b.inspect("flashcard-gaps")
		}
	}
}

func askASmallTag(b *tab) {
	deck := "term\tdefinition\ttags\ncat\tchat\tpets\ndog\tchien\tpets\nred\trouge\tcolours"
	b.start("/flashcard"+b.paste(deck, "kind", "deck"), "mode", "typed", "tag", "pets")
	b.click("#dont-know")
	b.click("#dont-know")
	b.want("#ending", "0 of 2 right")
}

func showTheTeachersClues(b *tab) {
	list := b.paste("Café, Where friends meet", "language", "fr")
	for _, game := range []string{"/guess", "/mastermind"} {
		b.start(game + list)
		b.wantShown(".clue", false)
		b.click("#clue summary")
		b.click("#guess")
		b.press(map[string]string{"/guess": "a", "/mastermind": "cake"}[game] + kb.Enter)
		b.wantMoves(1, 1)
		b.wantShown(".clue", true)
		b.want(".clue", "Where friends meet")
		b.inspect("clue-" + game[1:])
	}
}
