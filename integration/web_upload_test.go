package integration

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// choose writes a file, and chooses it in the upload form.
func (b *tab) choose(name, content string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	check(b.t, os.WriteFile(path, []byte(content), 0o600))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

func bringWords(b *tab) {
	b.open("/upload")
	b.want(`[name=language] [value="uk"]`, "Ukrainian (українська)")
	b.inspect("upload")
	b.submit("text", "Добрий ґанок, Вхід до хати\n123, число\nдобрий ґанок, ще раз", "language", "uk")
	b.want("#samples [lang=uk]", "Добрий ґанок")
	b.want(".notes", "line 2")
	b.inspect("receipt")
	if strings.Contains(b.text(".links"), "Word code") {
		b.t.Error("Word code is offered for a list that it cannot play")
	}
	b.exec(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	b.click(".links button")
	if got, want := eval[string](b, `window.copied`), eval[string](b, `document.querySelector(".links a").href`); got != want {
		b.t.Errorf("copied %q, want %q", got, want)
	}
	b.follow(".links a")
	b.back()
	b.want("h1", "1 word is ready")

	b.follow(".links a")
	b.submit("figure", "snowman")
	b.click("#hint")
	b.want(".clue", "Вхід")
	for _, letter := range []string{"ґ", "ї", "о", "я", "щ"} {
		b.click(`#letters [value="` + letter + `"]`)
	}
	b.inspect("hangman-ukrainian")
	b.click("#guess")
	b.press("добрий ґанок" + kb.Enter)
	b.wantEnding("hangman-won", "You won")
}

func correctAMisreadDeck(b *tab) {
	b.open("/upload")
	b.choose("deck.txt", "coffee - caf\xe9\ntea - th\xe9\nmilk - <b>lait</b>\n")
	b.submit("kind", "deck")
	b.want("#notice", "choose the encoding")
	b.want("[name=encoding][aria-invalid]", "Western European")
	b.submit("encoding", "windows-1252")
	b.wantValue("[name=separator][aria-invalid]", " - ")
	b.inspect("receipt-question")
	b.submit()
	b.want("#samples td", "coffee")
	b.submit("term", "2", "definition", "1", "header", "yes", "html", "no")
	b.want("#samples td", "thé")
	b.want("#samples", "<b>lait</b>")
	b.inspect("receipt-deck")

	b.follow(".links a")
	if modes := b.text("[name=mode]"); strings.Contains(modes, "choose") {
		b.t.Errorf("two cards are offered as: %s", modes)
	}
	b.submit()
	b.want(".facts", "card 1 of 2")
}

func chooseWrongFiles(b *tab) {
	b.open("/upload")
	b.choose("board.jpg", "\xff\xd8\xff"+strings.Repeat("x", 2<<20))
	b.submit()
	b.want("#notice", "“board.jpg” is a picture")
	b.inspect("upload-picture")

	huge := strings.Repeat("word\n", 4<<20)
	b.choose("huge.txt", huge)
	b.want("#notice", "too large")
	b.click("#remove-file")
	b.submit("text", "otter")
	b.want("h1", "1 word is ready")
	b.back()
	b.want("h1", "Your own words")

	b.disableScript()
	b.open("/upload")
	b.choose("long.txt", huge[:2<<20])
	b.submit()
	b.want("#notice", "too large")
}

func playRightToLeft(b *tab) {
	b.start("/flashcard"+b.paste("كتاب\ta book.", "kind", "deck", "language", "ar", "clue-language", "en"), "mode", "typed-reverse")
	b.want(".card [lang=en][dir=ltr]", "a book.")
	b.want("#guess[lang=ar][dir=rtl]", "")
	b.inspect("flashcard-arabic")

	b.start("/guess", "word", "שלום", "language", "he")
	b.click(`#letters [value="ש"]`)
	b.want(".word[lang=he][dir=rtl]", "ש")
	b.want("#letters[dir=rtl]", "א")
	b.want("#guess[lang=he][dir=rtl]", "")
	b.inspect("letters-hebrew")
}

func bringAPackage(b *tab) {
	content, err := os.ReadFile("../flashcard/anki/testdata/french.apkg")
	check(b.t, err)
	b.open("/upload")
	b.choose("shared.apkg", string(content))
	b.submit()
	b.want("h1", "cards are ready")
	b.inspect("receipt-package")
	b.follow(".links a")
	b.submit("mode", "reveal")
	b.click("#reveal")
	b.wantMoves(1, 1)
}
