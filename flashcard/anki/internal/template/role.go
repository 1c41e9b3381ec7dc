package template

import (
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/fold"
)

// role is what a field is for, as far as its note type tells.
type role int

const (
	content role = iota // nothing is known
	meaning             // a definition, or a translation into the language that names it
	aid                 // a reading or an example
	remark              // a note or a source
	flag                // only ever tested by a section, as "Add Reverse" is
)

// roleWords has the words that give a role to a field whose name contains one. The
// first match counts, so "Sentence Meaning" is an aid.
var roleWords = []struct {
	role  role
	words []string
}{
	{role: remark, words: strings.Fields(`extra notes source reference comment remark mnemonic hint etymology
		notiz quelle anmerkung remarque notas fuente примечание 备注 備考 メモ`)},
	{role: aid, words: strings.Fields(`reading furigana kana romaji pinyin zhuyin bopomofo pronunciation phonetic translit
		example sentence context beispiel aussprache exempl prononc ejemplo pronunciación esempio пример 例 読み`)},
	{role: meaning, words: delimited.Names("meaning")},
}

func roleOf(name string) role {
	name = fold.String(name)
	for _, r := range roleWords {
		if slices.ContainsFunc(r.words, func(word string) bool { return strings.Contains(name, word) }) {
			return r.role
		}
	}
	if (delimited.Column{Name: name}).Language() {
		return meaning
	}
	return content
}
