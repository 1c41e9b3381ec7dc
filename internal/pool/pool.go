// Package pool is what the three word games take from a word list: a secret,
// and an alphabet to offer the player.
package pool

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

// pick returns an entry that passes the filter and whose word fits, each such
// entry being equally likely. Which entry a seed gives must never change.
func pick(words *wordlist.List, filter wordlist.Filter, seeded *rand.PCG, fits func(word string) bool) (wordlist.Entry, error) {
	selected, random := words.Select(filter), rand.New(seeded)
	for range selected.Len() {
		if e := selected.At(random.IntN(selected.Len())); fits(e.Word) {
			return e, nil
		}
	}
	// The random tries all failed, so few words fit, if any. Choose by reservoir sampling in one pass.
	var picked wordlist.Entry
	seen := 0
	for e := range selected.All() {
		if !fits(e.Word) {
			continue
		}
		seen++
		if random.IntN(seen) == 0 {
			picked = e
		}
	}
	if seen == 0 {
		return wordlist.Entry{}, NoWords(words, filter)
	}
	return picked, nil
}

// NextSecret returns the candidate to which the secret of an evil game moves. A hash of
// the old secret picks it, so that games vary although a game keeps no source.
func NextSecret(secret string, candidates []string) string {
	hash := fnv.New64a()
	hash.Write([]byte(secret))
	return candidates[hash.Sum64()%uint64(len(candidates))]
}

// Any is the test of fit that accepts every word.
func Any(string) bool { return true }

// NoWords refuses a list in which no word suits a config with the given filter.
// It says which part of the filter to change, and to what.
func NoWords(words *wordlist.List, filter wordlist.Filter) error {
	if words.Len() == 0 {
		return engine.NoWords()
	}
	return engine.Refuse(guessgames.ErrInvalidConfig, guessgames.NoWords, 0, "%s", whyNoWords(words, filter))
}

func whyNoWords(words *wordlist.List, filter wordlist.Filter) string {
	inTheme := words.Select(wordlist.Filter{Theme: filter.Theme})
	if inTheme.Len() == 0 {
		themes := themeNames(words)
		if len(themes) == 0 {
			return fmt.Sprintf("the list has no theme %.40q, nor any other", filter.Theme)
		}
		return fmt.Sprintf("the list has no theme %.40q; its themes are %s", filter.Theme, enumerate(themes))
	}
	subject := "the list"
	if filter.Theme != "" {
		subject = fmt.Sprintf("the theme %.40q", filter.Theme)
	}
	atLevel := inTheme.Select(wordlist.Filter{Level: filter.Level})
	if atLevel.Len() == 0 {
		return fmt.Sprintf("%s has no %s word; its levels are %s", subject, filter.Level, enumerate(levels(inTheme)))
	}
	if filter.Level != 0 {
		subject = fmt.Sprintf("the %s level of %s", filter.Level, subject)
	}
	if atLevel.Select(wordlist.Filter{Length: filter.Length}).Len() == 0 {
		return fmt.Sprintf("%s has no word of length %d; its lengths are %s", subject, filter.Length, enumerate(lengths(atLevel)))
	}
	return fmt.Sprintf("%s has words of length %d, but each has a space, a digit or punctuation, or repeats a letter where that is forbidden; its lengths are %s",
		subject, filter.Length, enumerate(lengths(atLevel)))
}

func themeNames(words *wordlist.List) []string {
	themes := words.Themes()
	for i, theme := range themes {
		themes[i] = fmt.Sprintf("%.40q", theme)
	}
	return themes
}

func levels(words *wordlist.List) (present []string) {
	for level := wordlist.Easy; level <= wordlist.Hard; level++ {
		if words.Select(wordlist.Filter{Level: level}).Len() > 0 {
			present = append(present, level.String())
		}
	}
	return present
}

func lengths(words *wordlist.List) (present []string) {
	var has [engine.MaxText + 1]bool
	for i := range words.Len() {
		has[letter.Count(words.At(i).Word)] = true
	}
	for length := range has {
		if has[length] {
			present = append(present, strconv.Itoa(length))
		}
	}
	return present
}

// enumerate joins the first texts for a message, and counts the rest.
func enumerate(texts []string) string {
	const most = 30
	if len(texts) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(texts[:most], ", "), len(texts)-most)
	}
	return strings.Join(texts, ", ")
}
