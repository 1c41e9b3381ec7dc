package load_test

import (
	"io"
	"os"
	"strings"
	"testing"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
)

// A question shows the columns, and the flags that it names then work.
func TestQuestions(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		deck                     bool
		text, says, answer, want string
	}{
		{deck: true, text: "māo,猫,cat\ngǒu,狗,dog", says: `column 2: "猫", "狗"`, answer: "-columns 2,3", want: "猫"},
		{deck: true, text: "English,French,German\ncat,chat,Katze", says: `column 3 (German): "Katze"`, answer: "-columns german,English", want: "Katze"},
		{deck: true, text: "cat=a pet\ndog=a friend", says: `-separator "="`, answer: "-separator =", want: "cat"},
		{deck: true, text: "cat\tchat;dog\tchien;", says: `-row-separator "semicolon"`, answer: "-row-separator semicolon", want: "cat"},
		{text: "Pets,Fruit\ncat,plum\ndog,pear", says: "Add -all-words", answer: "-all-words", want: "pear"},
		{text: "cat,dog,owl\nyak,elk,hen", says: "Add -all-words", answer: "-all-words", want: "hen"},
		{text: "cat dog owl", says: "Add -all-words", answer: "-all-words", want: "owl"},
		{text: "cat 310\ndog 288", says: `-separator "space"`, answer: "-separator space", want: "dog"},
	} {
		if err := os.WriteFile("file", []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		// read returns the first term of a deck, or the last word of a list.
		read := func(args string) (string, error) {
			flags := console.NewFlags("")
			files := load.Flags(flags)
			if err := flags.Parse(strings.Fields(args), io.Discard); err != nil {
				return "", err
			}
			if c.deck {
				pkg, err := files.Deck("file")
				if err != nil {
					return "", err
				}
				return pkg.Deck.At(0).Term, nil
			}
			list, err := files.Words("file")
			if err != nil {
				return "", err
			}
			return list.At(list.Len() - 1).Word, nil
		}
		if _, err := read(""); console.ExitCode(err) != 1 || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%q gave %v, want a question with %s", c.text, err, c.says)
		}
		if got, err := read(c.answer); got != c.want {
			t.Errorf("%q with %s gave %q, %v; want %q", c.text, c.answer, got, err, c.want)
		}
	}
}
