package wordlist_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/corpus"
	"guessgames.example/guessgames/wordlist"
)

// The shapes of file that word lists share with decks are tested in internal/delimited.

func inEnglish(notes []guessgames.FileNote) (said []string) {
	for _, n := range notes {
		said = append(said, n.String())
	}
	return said
}

func TestRead(t *testing.T) {
	for _, c := range []struct {
		name, text string
		opts       wordlist.Options
		want       string // entries with "|" between them, and their parts with "/"
		notes      []string
	}{
		{
			name: "one a line", text: " cat \nice cream\n\nVenus\nCAT\n1984\n# pets\n#tag\n\"dog\"\ncafe\u0301\ncafé", want: "cat|ice cream|Venus|dog|café",
			notes: []string{
				`line 5: skipped: repeats line 1: "CAT"`, `line 6: skipped: the word has no letter: "1984"`,
				`line 8: skipped: taken for a comment: "#tag"`, `line 11: skipped: repeats line 10: "café"`,
			},
		},
		{
			name: "case in any script", text: "ёж\nЁЖ\nοδός\nΟΔΌΣ\nſo\nSO\nır\nir", want: "ёж|οδός|ſo|ır|ir",
			notes: []string{`line 2: skipped: repeats line 1: "ЁЖ"`, `line 4: skipped: repeats line 3: "ΟΔΌΣ"`, `line 6: skipped: repeats line 5: "SO"`},
		},
		{name: "phrase with a comma", text: "Hello, world\ncat\nsee you", want: "Hello, world|cat|see you", notes: []string{`line 1: may not be split where it was meant to be: "Hello, world"`}},
		{
			name: "many such phrases", text: "cat\nHello, world\n10,000 Maniacs\nhot dog", want: "cat|Hello, world|10,000 Maniacs|hot dog",
			notes: []string{`line 2: may not be split where it was meant to be: "Hello, world"`},
		},
		{name: "no separator", text: "easy come, easy go\na,b", opts: wordlist.Options{Separator: "none"}, want: "easy come, easy go|a,b"},
		{name: "padded", text: "cat,,\ndog,,\n,,", want: "cat|dog"},
		{name: "second column", text: ";cat\n;dog", want: "cat|dog"},
		{name: "comma in padded phrase", text: "cat;\nHello, world;\ndog;", want: "cat|Hello, world|dog"},
		{name: "stray quotes", text: "\"tis\ncat\ndisc 12\"", want: `"tis|cat|disc 12"`, notes: []string{`line 1: unclear whether a quote runs on to later lines: "\"tis"`}},
		{name: "headed", text: "Words\ncat\nword", want: "cat|word", notes: []string{`line 1: skipped: taken for a header: "Words"`}},
		{
			name: "titled", text: "Week 3\n\nWord\ncat", want: "cat",
			notes: []string{`line 1: skipped: taken for a title: "Week 3"`, `line 3: skipped: taken for a header: "Word"`},
		},
		{name: "only word", text: "word\n", want: "word"},
		{name: "other names are words", text: "front\nword\nback", want: "front|word|back"},
		{name: "all columns", text: "cat,a pet,animals,easy\nowl,,birds,3\nyak,,,2.0\nelk,,,１", want: "cat/a pet/animals/easy|owl//birds/hard|yak///medium|elk///easy"},
		{name: "header", text: "Difficulty;Category;Clue;Word\nHARD;birds;hoots;owl", want: "owl/hoots/birds/hard"},
		{name: "header without a clue", text: "word,level\nowl,1", want: "owl///easy"},
		{name: "header without a word", text: "animal,theme,level\nowl,birds,1", want: "owl//birds/easy"},
		{name: "letters as markers", text: "a) cat\nb) dog", want: "cat|dog"},
		{name: "headings", text: "Pets:\ncat\nWild:\nfox", want: "cat|fox", notes: []string{`line 1: skipped: taken for a title: "Pets:"`, `line 3: skipped: taken for a title: "Wild:"`}},
		{name: "flags without a count", text: "cat/SM\ndog/M\nsun", want: "cat|dog|sun"},
		{name: "one line with a level's name", text: "big,easy,red,word,clue,shy", want: "big|easy|red|word|clue|shy"},
		{name: "one line", text: "red, green, light blue, pink", want: "red|green|light blue|pink"},
		{name: "a column for each level", text: "Easy,Hard\ncat,lynx\ndog,", want: "cat///easy|lynx///hard|dog///easy"},
		{name: "a column for each theme", text: "Pets,Wild\ncat,fox", opts: wordlist.Options{AllWords: true, Header: true}, want: "cat//Pets|fox//Wild"},
		{name: "no clue by choice", text: "purrs,cat\nbarks,dog", opts: wordlist.Options{WordColumn: "2", ClueColumn: "none"}, want: "cat|dog", notes: []string{`line 1: some columns are not read, here and below: "purrs,cat"`}},
		{name: "JSON themes", text: `{"Pets":["cat","dog"],"Food":["plum"]}`, want: "cat//Pets|dog//Pets|plum//Food"},
		{name: "JSON levels", text: `{"easy":["cat"],"hard":["lynx"]}`, want: "cat///easy|lynx///hard"},
		{name: "JSON under one key", text: `{"list":["word","cat"]}`, want: "word|cat"},
		{name: "JSON lists of words", text: `[{"category":"Pets","words":["cat","dog"]}]`, want: "cat//Pets|dog//Pets"},
		{name: "fractions", text: "cat, 1.2e-05\ndog, 0.3", want: "cat|dog", notes: []string{`line 1: some columns are not read, here and below: "cat, 1.2e-05"`}},
		{name: "a doubled separator", text: "kot;cat\npies;;dog\nryba;fish", want: "kot/cat|pies/dog|ryba/fish"},
		{name: "sorted, but for a repeat", text: "ant\nbee\ncat\nBee", want: "ant|bee|cat", notes: []string{`line 4: skipped: repeats line 2: "Bee"`}},
		{name: "few clues", text: "cat\ndog,a pet\nowl\nyak", want: "cat|dog/a pet|owl|yak"},
		{name: "few themes", text: "cat,it purrs\ndog,it barks,pets\nowl,it hoots", want: "cat/it purrs|dog/it barks/pets|owl/it hoots"},
		{name: "late clue", text: "#\ncat\ndog\ta pet", want: "cat|dog/a pet"},
		{name: "lines in a cell", text: "\"ice\ncream\",\"cold\nand sweet\"", want: "ice cream/cold\nand sweet"},
		{
			name: "named columns", text: "a,b,c,d\n2,pets,purrs,cat", want: "cat/purrs/pets/medium",
			opts: wordlist.Options{WordColumn: "d", ClueColumn: "c", ThemeColumn: "b", LevelColumn: "a"},
		},
		{
			name: "title without a header", text: "Pets\ncat,purrs\ndog,barks", want: "cat/purrs|dog/barks",
			notes: []string{`line 1: skipped: taken for a title: "Pets"`},
		},
		{
			name: "faults", text: "word,clue,theme,level\ncat,,,7\ncat,purrs\n" + strings.Repeat("é", 3000), want: "cat/purrs",
			notes: []string{
				`line 2: the level is not easy, medium or hard, nor 1, 2 or 3: "cat,,,7"`, `line 3: skipped: repeats line 2: "cat"`,
				`line 4: skipped: a field is longer than the limit, which is 4 KiB in a word list and 1 MiB in a deck: "` + strings.Repeat("é", 30) + `…"`,
			},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			list, notes, err := wordlist.Read(strings.NewReader(c.text), c.opts)
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for e := range list.All() {
				got = append(got, strings.TrimRight(fmt.Sprintf("%s/%s/%s/%s", e.Word, e.Clue, e.Theme, e.Level), "/"))
			}
			if diff := cmp.Diff(c.want, strings.Join(got, "|")) + cmp.Diff(c.notes, inEnglish(notes)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// A list of nothing but letters has a quicker reader, which a named separator avoids.
func TestBareListIsReadLikeAnyOther(t *testing.T) {
	line := rapid.SampledFrom([]string{"", "cat", "Cat", "word", "Words", "été", "e\u0301te\u0301", "猫", "'tis", "'owl'", "easy", "dog"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(line, 0, 30).Draw(t, "lines"), "\n")
		read := func(separator string) string {
			list, notes, err := wordlist.Read(strings.NewReader(text), wordlist.Options{Separator: separator})
			return fmt.Sprint(slices.Collect(list.All()), notes, err)
		}
		if got, want := read(""), read("none"); got != want {
			t.Fatalf("%q gave %s, want %s", text, got, want)
		}
	})
}

// plainWords returns n different words, one a line, in the given alphabet.
func plainWords(alphabet string, n int) string {
	letters := []rune(alphabet)
	var text strings.Builder
	for i := range n {
		for code := 1_000_003 * int64(i+1); code > 0; code /= int64(len(letters)) {
			text.WriteRune(letters[code%int64(len(letters))])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func TestReadSeparatorFarDown(t *testing.T) {
	for last, want := range map[string]wordlist.Entry{
		"dog,a pet":  {Word: "dog", Clue: "a pet"},
		"dog\ta pet": {Word: "dog", Clue: "a pet"},
		"dog, a pet": {Word: "dog", Clue: "a pet"},
	} {
		list, notes, err := wordlist.Read(strings.NewReader(plainWords("abc", 200)+last), wordlist.Options{})
		if err != nil || notes != nil || list.Len() != 201 || list.At(200) != want {
			t.Errorf("%q: got %v, %v, %v", last, slices.Collect(list.All())[list.Len()-1:], notes, err)
		}
	}
}

func TestReadErrors(t *testing.T) {
	for text, want := range map[string]string{
		"No pain, no gain\nTime flies\nEasy come, easy go": `line 2: some lines have ",", but not this one: name it as the separator, or "none" if it is part of the words (option Separator)`,
		"cat, dog, owl\nyak, elk":                          `the rows may each hold several words: read them all as words, with a header if the first row has their themes, or choose the columns (option AllWords)`,
		"1\n2":                                             `line 1: the file has no words: every row is left out, and this one was skipped: the word has no letter: "1"`,
		"caf\xe9":                                          "line 1: the text is not UTF-8: save the file as UTF-8, or name its encoding, such as windows-1252 (option Encoding)",
		"cat\n" + strings.Repeat("a", 1<<20+1):             "line 2: the row is past the limit of 16384 fields, or a field past that of 1 MiB",
	} {
		list, _, err := wordlist.Read(strings.NewReader(text), wordlist.Options{})
		if list != nil || !errors.Is(err, guessgames.ErrInvalidConfig) || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestReadCorpus(t *testing.T) {
	for name, want := range map[string]int{"american.txt": 63_875, "wordle-guesses.txt": 12_972, "wordle-secrets.txt": 2315} {
		file, err := os.ReadFile(corpus.Path(t, "words/"+name))
		if err != nil {
			t.Fatal(err)
		}
		if list, notes, err := wordlist.Read(bytes.NewReader(file), wordlist.Options{}); err != nil || notes != nil || list.Len() != want {
			t.Errorf("%s: %d words, want %d; %v, %v", name, list.Len(), want, notes, err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	latin := plainWords("abcdefghijklmnopqrstuvwxyz", 100_000)
	for _, list := range []struct{ name, text string }{
		{"latin", latin},
		{"cyrillic", plainWords("абвгдежзийклмнопрстуфхцчшщ", 100_000)},
		{"columns", strings.ReplaceAll(latin, "\n", ",what it means,things,easy\n")},
	} {
		b.Run(list.name, func(b *testing.B) {
			b.SetBytes(int64(len(list.text)))
			for b.Loop() {
				if _, _, err := wordlist.Read(strings.NewReader(list.text), wordlist.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
