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
	b.submit("text", "Добрий ґанок, Вхід до хати\nдобрий ґанок, ще раз", "language", "uk")
	b.want("#notice", "a list of words, or a deck")
	b.want("#columns", "Вхід до хати")
	b.inspect("receipt-kind")
	b.follow("button[value=words]")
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
	b.want("#notice", "encoding")
	b.want("[name=encoding][aria-invalid]", "Western European")
	b.submit("encoding", "windows-1252")
	b.wantValue("[name=separator][aria-invalid]", "") // the suggestion is not saved yet
	b.inspect("receipt-question")
	b.follow(`button[name=separator]`)
	b.wantValue("input[name=separator]", " - ")
	b.click(`[href="#settings"]`)
	b.submit("separator", "::")
	b.wantInView("#notice")
	b.submit("separator", " - ")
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
	b.submit("text", "kept")
	b.want("#notice", "picture")
	b.wantValue("#pasted", "kept")
	b.inspect("upload-picture")

	huge := strings.Repeat("word\n", 4<<20)
	b.choose("huge.txt", huge)
	b.want("#notice", "too large")
	b.wantValue("#file", "")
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
	deck := b.paste("كتاب\ta book.", "kind", "deck", "language", "ar")
	for mode, answer := range map[string]string{"typed": "a b", "typed-reverse": "كت"} {
		b.start("/flashcard"+deck, "mode", mode)
		b.press(answer)
		prompt, field := "rtl", "ltr"
		if mode == "typed-reverse" {
			prompt, field = field, prompt
		}
		b.wantDirection(".card h2", prompt)
		b.wantDirection("#guess", field)
		b.inspect("arabic-" + mode)
	}

	b.start("/guess", "word", "שלום", "language", "fr")
	b.click("#guess")
	b.press("ש" + kb.Enter)
	b.wantDirection(".word", "rtl")
	b.wantDirection("#letters", "ltr")
}

func askForTheLanguage(b *tab) {
	b.open("/upload")
	b.submit("text", "año")
	b.want("#notice", "Which language")
	b.inspect("receipt-language")
	b.exec(`document.querySelector("[name=language]").value = "es"`)
	b.follow(".row .primary")
	b.follow(".links a")
	b.submit()
	b.click("#guess")
	b.press("ano" + kb.Enter)
	b.want(".facts", "5 misses left")
	b.click(`#letters [value="ñ"]`)
	b.want(".word", "ñ")

	b.start("/guess", "word", "שלום עליכם")
	b.want("#notice", "Choose its language")
	b.submit("language", "he")
	b.wantDirection(".word", "rtl")
	b.wantDirection("#letters", "rtl")
	b.click(`#letters [value="ש"]`)
	b.want(".word", "ש")
	b.inspect("letters-hebrew")
}

func bringAnExport(b *tab) {
	b.open("/upload")
	b.choose("notes.txt", "#separator:tab\n#html:true\nThe {{c1::cat}} sat on the {{c2::mat}}.\t\nchien\tdog\n")
	b.submit()
	b.want("h1", "3 cards are ready")
	if samples := b.text("#samples"); strings.Contains(samples, "{{") {
		b.t.Errorf("a gap is raw in: %s", samples)
	}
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
