package solver

import (
	"encoding/binary"
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

// position is a View's secret, or one word of it.
type position struct {
	rule   letter.Rule
	tried  [2][]string // the letters found, and those not found
	places []string
	shape  string          // what it has besides letters, and where
	filter wordlist.Filter // how it was chosen, and its length in letters
	wrong  []string        // the words that it is not
}

// read sets p from a View, which may have come from outside the program.
func (p *position) read(view *hangman.View) (err error) {
	if p.rule, err = letter.For(view.Config.Language); err != nil {
		return err
	}
	size := 0
	for _, place := range view.Word {
		size += max(len(place), 1)
	}
	if size > engine.MaxText || len(view.Config.Theme) > engine.MaxText {
		return engine.Refuse(guessgames.ErrInvalidConfig, guessgames.TooLong, engine.MaxText,
			"the View's word or theme is longer than the limit of %d bytes", engine.MaxText)
	}
	if slices.Contains(view.Matched, "") || slices.Contains(view.Unmatched, "") {
		return engine.BadValue("a letter that the View has as tried is empty")
	}
	p.tried, p.wrong = [2][]string{view.Matched, view.Unmatched}, view.WrongWords
	p.filter.Theme, p.filter.Level = view.Config.Theme, view.Config.Level
	if p.measure(view.Word); p.filter.Length == 0 {
		return engine.Refuse(guessgames.ErrInvalidConfig, guessgames.NoLetters, 0, "the View's word has no letter")
	}
	return nil
}

// part returns the position of some places of the secret.
func (p *position) part(places []string) *position {
	part := &position{rule: p.rule, tried: p.tried}
	part.measure(places)
	return part
}

func (p *position) measure(places []string) {
	var shape []byte
	for _, text := range places {
		if p.isLetter(text) {
			p.filter.Length++
		} else {
			shape = appendShape(shape, p.filter.Length, p.rule.First(text).Key)
		}
	}
	p.places, p.shape = places, string(shape)
}

// appendShape notes a place that is no letter. All apostrophes are alike, as
// keyboards differ in which they type.
func appendShape(shape []byte, lettersBefore int, key string) []byte {
	if strings.ContainsAny(key, "‘’ʼ`´") {
		key = "'"
	}
	return append(binary.BigEndian.AppendUint16(append(shape, 0xFF), uint16(lettersBefore)), key...)
}

func (p *position) isLetter(place string) bool { return place == "" || p.rule.First(place).Letter }

func (p *position) hasTried(key string) bool {
	same := func(text string) bool { return text != "" && p.rule.First(text).Key == key }
	return slices.ContainsFunc(p.places, same) || slices.ContainsFunc(p.tried[0], same) || slices.ContainsFunc(p.tried[1], same)
}

// clues is a position in the symbols of an alphabet.
type clues struct {
	exact, plain []symbol  // the letter places, with and without their accents
	tried        letterSet // those of them that the alphabet has
	tries        int       // how many that is
}

// cluesBuffer spares the clues of most games an allocation.
type cluesBuffer struct {
	exact, plain [24]symbol
	tried        [2]uint64
}

func (p *position) clues(a *alphabet, buf *cluesBuffer) clues {
	n := p.filter.Length
	c := clues{exact: zeroed(buf.exact[:], n), plain: zeroed(buf.plain[:], n), tried: zeroed(buf.tried[:], len(a.keys)/64+1)}
	c.tried.add(unknown)
	i := 0
	for _, text := range p.places {
		if p.shape != "" && !p.isLetter(text) {
			continue
		}
		if text != "" {
			c.exact[i], c.plain[i] = a.find(text)
			c.try(c.plain[i])
		}
		i++
	}
	for _, texts := range &p.tried {
		for _, text := range texts {
			_, plain := a.find(text)
			c.try(plain)
		}
	}
	return c
}

func (c *clues) try(s symbol) {
	if c.tried.add(s) {
		c.tries++
	}
}
