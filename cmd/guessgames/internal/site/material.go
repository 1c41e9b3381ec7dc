package site

import (
	"net/http"
	"strings"
	"sync"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/glossary"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

// material is what games are played on: the built-in words and cards, or one
// upload. It never changes once it is indexed.
type material struct {
	List         string // the id of the upload
	Language     string // of the words or terms
	ClueLanguage string // of the clues or definitions

	secrets    *wordlist.List
	Themed     *wordlist.List // the secrets for hangman, which uses themes and clues
	dictionary *wordlist.List // the allowed guesses; a class's list is too short to be one
	Lengths    []int          // of the words that mastermind can use, in rising order

	Deck  *flashcard.Deck
	Modes []quizMode // in which the deck can be asked

	reading reading // of an upload
}

var builtInMaterial = sync.OnceValue(func() *material {
	m := &material{
		secrets:    english.Secrets(),
		Themed:     english.Themes(),
		dictionary: english.Words(),
		Deck:       glossary.Deck(),
	}
	m.index()
	return m
})

// index finds out what the material can play, by trying each game.
func (m *material) index() {
	for length := minLetters; length <= maxLetters; length++ {
		cfg := mastermind.Config{Length: length, Language: m.Language}
		if _, err := mastermind.NewRandom(m.secrets, cfg, newSource()); err == nil {
			m.Lengths = append(m.Lengths, length)
		}
	}
	for _, mode := range quizModes {
		if _, err := flashcard.New(m.Deck, flashcard.Config{Mode: mode.Mode, Reverse: mode.Reverse}, newSource()); err == nil {
			m.Modes = append(m.Modes, mode)
		}
	}
}

// Plays reports whether the material suits the game of that name.
func (m *material) Plays(game string) bool {
	switch game {
	case "flashcard":
		return len(m.Modes) > 0
	case "mastermind":
		return len(m.Lengths) > 0
	}
	return m.secrets.Len() > 0
}

// clue returns the teacher's clue for a secret. The built-in secrets have none.
func (m *material) clue(secret string) string {
	for e := range m.secrets.All() {
		if e.Clue != "" && strings.EqualFold(e.Word, secret) {
			return e.Clue
		}
	}
	return ""
}

// weight estimates the bytes of memory that the material takes once it is indexed.
func (m *material) weight() int {
	// These are measured. A card's share is mostly its entries in the indexes.
	const perMaterial, perWord, perCard, perTag, perByte = 64 << 10, 100, 1000, 300, 4
	weight := perMaterial
	for e := range m.secrets.All() {
		weight += perWord + perByte*(len(e.Word)+len(e.Clue)+len(e.Theme))
	}
	for c := range m.Deck.All() {
		weight += perCard + perTag*len(c.Tags) + perByte*(len(c.Term)+len(c.Definition)+len(c.Extra))
	}
	return weight
}

// These limits are in bytes of memory, as [material.weight] estimates them.
const maxMaterialWeight, maxCacheWeight = 64 << 20, 128 << 20

// materialCache spares reading an upload again for every move.
type materialCache struct {
	mu     sync.Mutex
	byKey  map[string]*material // a key is a list and its settings
	weight int
}

func (c *materialCache) get(key string) *material {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.byKey[key]
}

// put adds material to the cache, which it first empties if that would not fit.
func (c *materialCache) put(key string, m *material) {
	weight := m.weight()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byKey == nil || c.weight+weight > maxCacheWeight {
		c.byKey, c.weight = map[string]*material{}, 0
	}
	c.byKey[key] = m
	c.weight += weight
}

// material returns the upload with the given id, or the built-in material for none.
func (s *server) material(r *http.Request, list string) (*material, error) {
	if list == "" {
		return builtInMaterial(), nil
	}
	settings, err := s.store.settings(list)
	if err != nil {
		return nil, err
	}
	key := list + settings.query()
	m := s.materials.get(key)
	if m != nil {
		return m, nil
	}
	err = s.work(r, func() (err error) {
		if m = s.materials.get(key); m != nil { // a classmate's request has read it meanwhile
			return nil
		}
		u := upload{settings: settings}
		if u.name, u.content, err = s.store.file(list); err == nil {
			m = u.read(list)
			s.materials.put(key, m)
		}
		return err
	})
	return m, err
}
