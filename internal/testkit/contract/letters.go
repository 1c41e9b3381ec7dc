package contract

import "strings"

// LetterCase is some guesses at a secret in guess or hangman, and what they show.
type LetterCase struct {
	Secret, Language string
	Guesses          string // separated by spaces
	Shown            string // as a guess.Masked prints
}

// Finds reports whether the guesses of the case show anything. If they do, none
// of them is a miss.
func (c LetterCase) Finds() bool { return strings.Trim(c.Shown, "_ ") != "" }

// LetterCases has a case for each row of the tables in docs/letters.md.
var LetterCases = []LetterCase{
	{Secret: "café", Guesses: "É", Shown: "_ _ _ é"},
	{Secret: "año", Guesses: "n", Shown: "_ ñ _"},
	{Secret: "año", Language: "es", Guesses: "n", Shown: "_ _ _"},
	{Secret: "año", Language: "es", Guesses: "ñ", Shown: "_ ñ _"},
	{Secret: "IŞIK", Language: "tr", Guesses: "ı", Shown: "I _ I _"},
	{Secret: "IŞIK", Language: "tr", Guesses: "i", Shown: "_ _ _ _"},
	{Secret: "bukë", Language: "sq", Guesses: "e", Shown: "_ _ _ _"},
	{Secret: "bukë", Language: "sq", Guesses: "ë", Shown: "_ _ _ ë"},
	{Secret: "ĉu", Language: "eo", Guesses: "c", Shown: "_ _"},
	{Secret: "chata", Language: "cs", Guesses: "c", Shown: "c _ _ _ _"},
	{Secret: "οδός", Guesses: "σ", Shown: "_ _ _ ς"},
	{Secret: "שלום", Guesses: "מ", Shown: "_ _ _ ם"},
	{Secret: "מים", Language: "he", Guesses: "ם", Shown: "מ _ ם"},
	{Secret: "שָׁלוֹם", Guesses: "ש", Shown: "שָׁ _ _ _"},
	{Secret: "كَتَبَ", Guesses: "ك", Shown: "كَ _ _"},
	{Secret: "أحمد", Guesses: "ا", Shown: "أ _ _ _"},
	{Secret: "أحمد", Language: "ar", Guesses: "ا", Shown: "أ _ _ _"},
	{Secret: "كـتب", Guesses: "ك ت ب", Shown: "ك ـ ت ب"},
	{Secret: "\u0643تاب", Language: "fa", Guesses: "\u06a9", Shown: "\u0643 _ _ _"},
	{Secret: "ဆရာ", Language: "my", Guesses: "ရ", Shown: "_ ရာ"},
	{Secret: "ကားခ", Guesses: "က", Shown: "ကား _"},
	{Secret: "ئات", Language: "ug", Guesses: "ي", Shown: "_ _ _"},
	{Secret: "ئاو", Language: "ckb", Guesses: "ئ", Shown: "ئ _ _"},
	{Secret: "किताब", Guesses: "क", Shown: "कि _ _"},
	{Secret: "किताब", Language: "hi", Guesses: "का", Shown: "कि _ _"},
	{Secret: "नमस्ते", Guesses: "स", Shown: "_ _ स्ते"},
	{Secret: "नमस्ते", Guesses: "त स", Shown: "_ _ स्ते"},
	{Secret: "औऱ", Language: "hi", Guesses: "र", Shown: "_ ऱ"},
	{Secret: "กิน", Guesses: "ก", Shown: "กิ _"},
	{Secret: "вода́", Language: "ru", Guesses: "а", Shown: "_ _ _ а́"},
	{Secret: "ёлка", Language: "ru", Guesses: "е", Shown: "ё _ _ _"},
	{Secret: "ёлка", Language: "ru", Guesses: "ё е", Shown: "ё _ _ _"},
	{Secret: "ёлка", Guesses: "е", Shown: "ё _ _ _"},
	{Secret: "ёлка", Language: "be", Guesses: "е", Shown: "_ _ _ _"},
	{Secret: "йод", Guesses: "и", Shown: "_ _ _"},
	{Secret: "ネコ", Guesses: "ね", Shown: "ネ _"},
	{Secret: "ネコ", Guesses: "ﾈ", Shown: "ネ _"},
	{Secret: "ガス", Language: "ja", Guesses: "ｶﾞ", Shown: "ガ _"},
	{Secret: "がす", Guesses: "か", Shown: "_ _"},
	{Secret: "cat", Guesses: "ｃ", Shown: "c _ _"},
	{Secret: "cœur", Guesses: "e o c u r", Shown: "c œ u r"},
	{Secret: "cœur", Language: "fr", Guesses: "o", Shown: "_ _ _ _"},
	{Secret: "Straße", Guesses: "ß", Shown: "_ _ _ _ ß _"},
	{Secret: "Straße", Language: "es", Guesses: "s t r a e", Shown: "S t r a ß e"},
	{Secret: "Straße", Language: "de", Guesses: "s", Shown: "S _ _ _ _ _"},
	{Secret: "ﬁsh", Guesses: "i f s h", Shown: "ﬁ s h"},
	{Secret: "ĳs", Language: "nl", Guesses: "j s", Shown: "ĳ s"},
	{Secret: "1º piso", Language: "es", Guesses: "o p i s", Shown: "1 º   p i s o"},
	{Secret: "한국", Language: "ko", Guesses: "하", Shown: "_ _"},
	{Secret: "中国", Language: "zh", Guesses: "国", Shown: "_ 国"},
}

// WordCase is a guess at a whole word, and whether it is right, in hangman and
// in mastermind alike.
type WordCase struct {
	Secret, Language, Guess string
	Right                   bool
}

// WordCases has the cases of whole words in docs/letters.md.
var WordCases = []WordCase{
	{Secret: "Straße", Guess: "STRASSE", Right: true},
	{Secret: "Straße", Language: "de", Guess: "STRASSE", Right: true},
	{Secret: "cœur", Language: "fr", Guess: "coeur", Right: true},
	{Secret: "ﬁsh", Guess: "fish", Right: true},
	{Secret: "שלום", Guess: "שלומ", Right: true},
	{Secret: "שָׁלוֹם", Guess: "שלום", Right: true},
	{Secret: "أحمد", Language: "ar", Guess: "احمد", Right: true},
	{Secret: "вода́", Language: "ru", Guess: "вода", Right: true},
	{Secret: "ёлка", Language: "ru", Guess: "елка", Right: true},
	{Secret: "ネコ", Guess: "ねこ", Right: true},
	{Secret: "Bäume", Guess: "Baume", Right: true},
	{Secret: "Bäume", Language: "de", Guess: "Baume"},
	{Secret: "ёлка", Language: "be", Guess: "елка"},
	{Secret: "bukë", Language: "sq", Guess: "buke"},
	{Secret: "किताब", Guess: "कताब"},
	{Secret: "ဆရာ", Language: "my", Guess: "ဆရ"},
	{Secret: "ئات", Language: "ug", Guess: "يات"},
	{Secret: "กิน", Language: "th", Guess: "กัน"},
	{Secret: "がす", Guess: "かす"},
}
