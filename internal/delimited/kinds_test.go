package delimited_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

// kind is a kind of file. In head and row, → is the separator, and:
//
//	$a $b $c  are words, the first in the language under test, and $A is one in capitals
//	$p        is a phrase of that language, and $s a sentence
//	$n        is a running number, and $u a unit that changes every third row
//	$k        is one of two categories, and $d a date
type kind struct {
	why, head string
	rows      []string // used in turn
	want      []string // for each of those, "term=definition" or "word=clue"
	seps      string   // with ¦ between them; by default the usual four
	least     int      // rows; fewer may give a question
	from      int      // rows; fewer are a file of another kind
	mayAsk    bool
}

func one(row string) []string { return []string{row} }

var deckKinds = []kind{
	{why: "plain", rows: one("$a→$b"), want: one("$a=$b"), seps: ",¦;¦\t¦|¦, ¦; ¦ | "},
	{why: "opposites", rows: []string{"$a→$b", "answer→question", "$a→$b", "Front→Back"}, want: []string{"$a=$b", "answer=question", "$a=$b", "Front=Back"}},
	{why: "classes first", head: "type→Deutsch→Englisch\n", rows: one("$k→$a→$b"), want: one("$a=$b")},
	{why: "classes first, unknown names", head: "Wortart→Suaheli→Baskisch\n", rows: one("$k→$a→$b"), want: one("$a=$b"), least: 3},
	{why: "classes first, no header", rows: one("$k→$a→$b"), want: one("$a=$b"), least: 4},
	{why: "translator", rows: one("English→Ukrainian→$b→$a"), want: one("$b=$a")},
	{why: "translator, both ways", rows: []string{"Deutsch→Englisch→$a→$b", "Englisch→Deutsch→$b→$a"}, want: []string{"$a=$b", "$b=$a"}, least: 4},
	{why: "empty middle", rows: one("$a→→$b"), want: one("$a=$b")},
	{why: "numbered", rows: one("$n→$a→$b"), want: one("$a=$b"), seps: ",¦;¦\t¦|¦, "},
	{why: "numbered, unknown names", head: "Lp.→Słówko→Znaczenie\n", rows: one("$n→$a→$b"), want: one("$a=$b")},
	{why: "numbered, no name", head: "→Foo→Bar\n", rows: one("$n→$a→$b"), want: one("$a=$b")},
	{why: "numbers as terms", rows: one("$n→$a"), want: one("$n=$a")},
	{why: "numbers as definitions", rows: one("$a→$n"), want: one("$a=$n")},
	{why: "units", head: "lesson→fr→de\n", rows: one("$u→$a→$b"), want: one("$a=$b")},
	{why: "dates", rows: one("$d→$a→$b"), want: one("$a=$b")},
	{why: "classes in the middle", rows: one("$a→$k→$s"), want: one("$a=$s"), seps: ",¦\t¦, ", least: 4},
	{why: "tags last", rows: one("$a→$b→$k"), want: one("$a=$b"), least: 4},
	{why: "three sides", rows: one("$c→$a→$b"), mayAsk: true, seps: ",¦;¦\t¦|¦, "},
	{why: "four sides", rows: one("$n→$c→$a→$b→$s"), mayAsk: true},
	{why: "partly filled", rows: []string{"$a→$b→", "$a→$b→$s"}, want: one("$a=$b")},
	{why: "commas in definitions", rows: []string{"$a, $s", "$a, $s, $p", "$a, $s, $b, $c"}, want: []string{"$a=$s", "$a=$s, $p", "$a=$s, $b, $c"}, seps: ","},
	{why: "commas beside a separator", rows: one("$a→$s, $p"), want: one("$a=$s, $p")},
	{why: "typed marks", head: "#flashcards\n", rows: one("$a→$b, $p"), seps: " - ¦: ¦ = ¦ — ¦-", mayAsk: true},
	{why: "Obsidian", head: "#flashcards\n", rows: one("$a→$b, $p"), want: one("$a=$b, $p"), seps: "::¦ :: "},
	{why: "forms before a typed mark", rows: one("$a, $b→$s"), seps: " - ¦ – ", mayAsk: true},
	{why: "times", rows: one("$a, $n:30"), want: one("$a=$n:30"), seps: ","},
	{why: "a dash in the definition", rows: one("$a, $s - $p"), want: one("$a=$s - $p"), seps: ","},
	{why: "decimal commas", rows: one("$a→$n,5"), want: one("$a=$n,5"), seps: ";"},
	{why: "numbered columns", head: "Column1→Column2\n", rows: one("$a→$b"), want: one("$a=$b")},
	{why: "lettered sides", head: "Lato A→Lato B→Tag\n", rows: one("$a→$b→$c"), want: one("$a=$b")},
	{why: "names with a language", head: "mot_latin→forme→traduction_fr\n", rows: one("$a→$c→$b"), want: one("$a=$b")},
	{why: "one name with two languages", head: "word_en→word_fr\n", rows: one("$a→$b"), want: one("$a=$b")},
	{why: "undeclared HTML", rows: []string{"$a→<b>$b</b>", "$a→$b&nbsp;$c<br>"}, want: []string{"$a=$b", "$a=$b $c"}},
	{why: "about HTML", rows: []string{"<br>→$s", "<p>→$s", "</b>→$s"}, want: []string{"<br>=$s", "<p>=$s", "</b>=$s"}},
	{why: "titled", head: "Unit 4 vocabulary\nExported:→2 May\n\nTerm→Definition\n", rows: one("$a→$b"), want: one("$a=$b")},
	{why: "listed", rows: one("$n. $a→$b"), want: one("$a=$b")},
	{why: "gaps", rows: one("$p {{c1::$a}}→$s→$k"), want: one("$p [...]=$a")},
}

var listKinds = []kind{
	{why: "plain", rows: one("$a"), want: one("$a"), seps: ","},
	{why: "some clues", rows: []string{"$a", "$a→$s", "$a", "$a", "$a"}, want: []string{"$a", "$a=$s", "$a", "$a", "$a"}, seps: ",¦;¦\t¦, ¦; "},
	{why: "most clues", rows: []string{"$a→$s", "$a→$s", "$a"}, want: []string{"$a=$s", "$a=$s", "$a"}, seps: ",¦\t¦, "},
	{why: "phrases", rows: []string{"$p", "$a, $b", "$s", "$p"}, want: []string{"$p", "$a, $b", "$s", "$p"}, seps: ","},
	{why: "commas in clues", rows: []string{"$a, $s", "$a, $s, $p", "$a, $s, $b, $c"}, want: []string{"$a=$s", "$a=$s, $p", "$a=$s, $b, $c"}, seps: ","},
	{why: "numbered under a title", head: "Year 4 Spellings - Week 7\n", rows: one("$n→$a"), want: one("$a"), seps: ". ¦) ¦.¦\t¦.\t¦,"},
	{why: "numbered under a plain title", head: "Tiere\n", rows: one("$n→$a"), want: one("$a"), seps: ". ¦) "},
	{why: "numbered under a title with a comma", head: "Spellings, week seven\n", rows: one("$n. $a"), want: one("$a"), seps: ","},
	{why: "title and a blank line", head: "My spelling words\n\n", rows: one("$a"), want: one("$a"), seps: ","},
	{why: "bullets", rows: one("→$a"), want: one("$a"), seps: "\t•\t¦• ¦- ¦* ¦  - ¦・¦-\t"},
	{why: "numbered with clues", rows: one("$n→$a→$s"), want: one("$a=$s")},
	{why: "grid", rows: one("$a→$b→$c"), seps: ",¦;¦\t¦, ¦ ¦   ¦、", mayAsk: true},
	{why: "ragged grid", rows: []string{"$a→$b→$c→$c$b", "$a→$b→$c"}, seps: ",¦\t¦, ", mayAsk: true},
	{why: "grid under names", head: "Leicht→Mittel→Schwer\n", rows: one("$a→$b→$c"), mayAsk: true},
	{why: "grid under themes", head: "Animals→Food→Category X\n", rows: one("$a→$b→$c"), mayAsk: true},
	{why: "Hunspell", head: "62000\n", rows: []string{"$a/SM", "$a", "$a/nf"}, want: one("$a"), seps: ","},
	{why: "counts", rows: one("$a→${n}7"), want: one("$a"), seps: " ¦,¦\t", mayAsk: true},
	{why: "constant", rows: one("$a→en→$n"), want: one("$a"), seps: ",¦; ¦\t"},
	{why: "themes", rows: one("$a→$s→$k"), want: one("$a=$s")},
	{why: "themes first", rows: one("$k→$a"), want: one("$a"), from: 4},
	{why: "clues first", rows: one("$s→$b"), mayAsk: true},
	{why: "typed marks", rows: one("$a→$s"), seps: " - ¦: ¦=¦- ", mayAsk: true},
	{why: "a few typed marks", rows: []string{"$a", "$a→$s", "$a"}, seps: " - ¦: ", mayAsk: true},
	{why: "mixed marks", rows: []string{"$a, $s", "$a - $s", "$a: $s"}, seps: ",", mayAsk: true},
	{why: "clues in brackets", rows: one("$a ($s)"), want: one("$a=$s"), seps: ","},
	{why: "crossword", rows: one("$A $s"), seps: ",", mayAsk: true},
	{why: "numbered columns", head: "Week 1→Week 2\n", rows: one("$a→$b"), mayAsk: true},
	{why: "wrapped words", rows: one("[$a] ($s)"), want: one("$a=$s"), seps: ","},
	{why: "a program's list", rows: one("'$a',"), want: one("$a"), seps: ","},
	{why: "tasks", rows: []string{"- [ ] $a", "- [x] $a"}, want: one("$a"), seps: ","},
	{why: "idioms of one length", rows: one("$b the $c"), want: one("$b the $c"), seps: ","},
	{why: "clues in capitals first", rows: one("IT HAS VERY LONG $A→$b"), mayAsk: true},
	{why: "apostrophes", rows: one("'$b"), want: one("'$b"), seps: ","},
	{why: "a title among words", rows: []string{"$b", "$b: The Return", "$b", "$b- und $c"}, want: []string{"$b", "$b: The Return", "$b", "$b- und $c"}, seps: ","},
}

// file returns a file of the kind with n rows, and its right reading.
func (k kind) file(sep, alphabet string, n int) (text string, want [][]string) {
	rng := rand.New(rand.NewPCG(uint64(n), uint64(len(sep))))
	seen := map[string]bool{}
	word := func(alphabet string) string {
		letters := []rune(alphabet)
		for {
			var w []rune
			for range 4 {
				w = append(w, letters[rng.IntN(len(letters))])
			}
			if !seen[string(w)] {
				seen[string(w)] = true
				return string(w)
			}
		}
	}
	const latin = "bcdfgjklmqvwxzáéñøü"
	var file strings.Builder
	file.WriteString(strings.ReplaceAll(k.head, "→", sep))
	for i := range n {
		values := map[string]string{
			"a": word(alphabet), "b": word(latin), "c": word(latin),
			"p": word(alphabet) + " " + word(alphabet), "s": "It " + word(latin) + strings.Repeat(" is", 1+i%3) + " so",
			"n": fmt.Sprint(i + 1), "u": fmt.Sprint(i/3 + 1), "k": []string{"noun", "verb"}[i%2],
			"d": fmt.Sprintf("2024-05-%02d", 1+rng.IntN(28)),
		}
		values["A"] = strings.ToUpper(values["b"])
		fill := func(pattern string) string {
			return os.Expand(pattern, func(name string) string { return values[name] })
		}
		file.WriteString(strings.ReplaceAll(fill(k.rows[i%len(k.rows)]), "→", sep) + "\n")
		if k.want != nil {
			want = append(want, strings.Split(fill(k.want[i%len(k.want)]), "="))
		}
	}
	return file.String(), want
}

// Each kind of file is read right, or gives a question where it may, in any
// script, at any size and with any separator.
func TestKindsOfFile(t *testing.T) {
	alphabets := []string{"bcdfgjklmqvwxzáéñøü", "абвгдежзиклмнопрстуф", "あいうえおかがきく日本語学校猫犬山川水", "ابتثجحخدذرزسشصضطعغ"}
	for name, kinds := range map[string][]kind{"deck": deckKinds, "list": listKinds} {
		for _, k := range kinds {
			t.Run(name+"/"+k.why, func(t *testing.T) {
				for i, sep := range strings.Split(cmp.Or(k.seps, ",¦;¦\t¦|"), "¦") {
					for j, n := range []int{2, 3, 4, 5, 9, 30, 150, 2500} {
						if n < k.from || n > 150 && i > 0 {
							continue
						}
						text, want := k.file(sep, alphabets[(i+j)%len(alphabets)], n)
						sample{Why: fmt.Sprint(n, " rows"), Text: text, Cards: want, MayAsk: k.mayAsk || n < k.least}.check(t, name == "deck")
						if t.Failed() {
							return
						}
					}
				}
			})
		}
	}
}
