package solver

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/preempt"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/internal/rules"
	"guessgames.example/guessgames/mastermind/solver/internal/partition"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/wordlist"
)

// codebook translates between text and the codes of a space.
type codebook struct {
	space    *space.Space
	rules    rules.Rules
	alphabet map[string]space.Symbol // by key
	words    []string                // each code as it is written, if they come from a list
}

func newCodebook(r rules.Rules, secrets *wordlist.List) (*codebook, error) {
	secrets, err := r.Secrets(secrets)
	if err != nil {
		return nil, err
	}
	b := &codebook{rules: r, alphabet: map[string]space.Symbol{}}
	scoring := space.Scoring{Length: r.Length, Marks: r.Marks}
	if secrets != nil {
		return b, b.listWords(scoring, secrets)
	}
	// Pegs can make so many codes that they must be refused before any is listed.
	colours := len(r.Pegs)
	codes := rules.CountCodes(r.Length, colours, r.Distinct)
	if err := checkSize(scoring, true, colours, partition.MaxTerms(scoring, colours), codes, codes); err != nil {
		return nil, err
	}
	for i, peg := range r.Pegs {
		b.alphabet[peg.Key] = space.Symbol(i)
	}
	b.space = space.OfPegs(scoring, colours, r.Distinct)
	return b, nil
}

// text returns a code as it is written.
func (b *codebook) text(c space.Code) string {
	if b.words != nil {
		return b.words[c]
	}
	var text strings.Builder
	for _, s := range b.space.At(c) {
		text.WriteString(b.rules.Pegs[s].Text)
	}
	return text.String()
}

// texts returns the codes as they are written, unless the context ends first.
func (b *codebook) texts(ctx context.Context, codes []space.Code) ([]string, error) {
	const chunk = 1024 // codes between looks at the context
	texts := make([]string, len(codes))
	for i, c := range codes {
		if i%chunk == 0 && preempt.Err(ctx) != nil {
			return nil, ctx.Err()
		}
		texts[i] = b.text(c)
	}
	return texts, nil
}

// result returns a turn as the engine would give it.
func (b *codebook) result(guess string, r space.Reply) mastermind.Result {
	turn := b.space.Decode(r)
	turn.Guess = guess
	return turn
}

// parse reads a guess, which need not be in the space. An error calls it name.
func (b *codebook) parse(name, text string) ([]space.Symbol, error) {
	code, err := b.rules.Parse(rules.Role{Name: name, Kind: guessgames.ErrInvalidGuess}, text)
	if err != nil {
		return nil, err
	}
	symbols := make([]space.Symbol, len(code.Keys()))
	for i, key := range code.Keys() {
		symbols[i] = b.symbol(key)
	}
	return symbols, nil
}

func (b *codebook) symbol(key string) space.Symbol {
	if s, known := b.alphabet[key]; known {
		return s
	}
	return space.Foreign
}

// word is a word of a list that suits the game.
type word struct {
	symbols []space.Symbol
	text    string
	order   int // The secrets come before the dictionary.
}

// listWords makes the space of the words that suit the game. Words that are the
// same to the game count once, spelled as the first secret among them is.
func (b *codebook) listWords(scoring space.Scoring, secrets *wordlist.List) error {
	words := b.appendWords(nil, secrets)
	secretCount := len(words)
	if b.rules.Dictionary != nil { // A nil list would stand for every code.
		words = b.appendWords(words, b.rules.Dictionary)
	}
	if len(b.alphabet) > int(space.Foreign) {
		return tooLarge("the words have more than %d different letters", space.Foreign)
	}
	b.sortAlphabet(words)
	slices.SortFunc(words, func(a, b word) int { return cmp.Or(slices.Compare(a.symbols, b.symbols), a.order-b.order) })

	var symbols []space.Symbol
	var secretCodes []space.Code
	for len(words) > 0 {
		first, same := words[0], 1
		for same < len(words) && slices.Equal(first.symbols, words[same].symbols) {
			same++
		}
		if inDictionary := words[same-1].order >= secretCount; b.rules.Dictionary != nil && !inDictionary {
			return engine.Refuse(guessgames.ErrInvalidConfig, mastermind.NotInDictionary, 0,
				"the Dictionary must have all the secrets, so that each can be tried, but it lacks %q", first.text)
		}
		if first.order < secretCount {
			secretCodes = append(secretCodes, space.Code(len(b.words)))
		}
		symbols = append(symbols, first.symbols...)
		b.words = append(b.words, first.text)
		words = words[same:]
	}
	b.space = space.OfWords(scoring, len(b.alphabet), symbols, secretCodes)
	return nil
}

// appendWords appends the words of a list that suit the game, and adds their
// letters to the alphabet.
func (b *codebook) appendWords(words []word, list *wordlist.List) []word {
	for text, keys := range b.rules.Codes(list) {
		symbols := make([]space.Symbol, b.rules.Length)
		for i, key := range keys {
			s, known := b.alphabet[key]
			if !known {
				s = space.Symbol(len(b.alphabet))
				b.alphabet[key] = s
			}
			symbols[i] = s
		}
		words = append(words, word{symbols: symbols, text: text, order: len(words)})
	}
	return words
}

// sortAlphabet numbers the letters in the order of their keys.
func (b *codebook) sortAlphabet(words []word) {
	renumbered := make([]space.Symbol, len(b.alphabet))
	for i, key := range slices.Sorted(maps.Keys(b.alphabet)) {
		renumbered[b.alphabet[key]] = space.Symbol(i)
		b.alphabet[key] = space.Symbol(i)
	}
	for _, w := range words {
		for i, s := range w.symbols {
			w.symbols[i] = renumbered[s]
		}
	}
}
