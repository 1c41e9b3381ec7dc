// Generate writes the word lists of package english, and SCOWL's licence, into
// the current folder. It needs Debian's scowl package, version 2020.12.07.
//
// The wide list is SCOWL up to size 70, with picks/added.txt and without
// picks/barred.txt.
//
// The secrets are the words of picks/first.txt, everyday.txt and advanced.txt,
// and no others, so a new SCOWL cannot bring in a word that was never read. A
// pick is a base form of three letters or more, which SCOWL lists for both
// American and British English. Do not pick a word that is about sex, abuse,
// self-harm, killing, firearms, drugs, drink or gambling, that is a slur or a
// name to call a classmate, or whose rude meaning rivals its plain one.
package main

import (
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"guessgames.example/guessgames/wordlist"
)

//go:embed picks
var picks embed.FS

// groups are the files of secrets, from the most familiar words to the rarest.
var groups = []struct {
	file    string
	level   wordlist.Level
	longest int // a longer word goes up a level
}{
	{"first.txt", wordlist.Easy, 6},
	{"everyday.txt", wordlist.Medium, 8},
	{"advanced.txt", wordlist.Hard, 0},
}

func main() {
	share := flag.String("share", "/usr/share", "the `folder` that holds dict/scowl and doc/scowl")
	flag.Parse()
	log.SetFlags(0)
	files, err := generate(os.DirFS(*share), picks)
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the text of each generated file, by name.
func generate(share, picks fs.FS) (map[string]string, error) {
	licence, err := fs.ReadFile(share, "doc/scowl/copyright")
	if err != nil {
		return nil, fmt.Errorf("install Debian's scowl package: %w", err)
	}
	words, err := wideList(share, picks)
	if err != nil {
		return nil, err
	}
	secrets, err := secretList(share, picks, words)
	if err != nil {
		return nil, err
	}
	return map[string]string{
		"LICENSE.scowl": string(licence),
		"words.txt":     strings.Join(slices.Sorted(maps.Keys(words)), "\n") + "\n",
		"secrets.tsv":   strings.Join(secrets, "\n") + "\n",
	}, nil
}

func wideList(share, picks fs.FS) (map[string]bool, error) {
	words, err := readSCOWL(share, allSpellings...)
	if err != nil {
		return nil, err
	}
	added, err := readPicks(picks, "added.txt")
	if err != nil {
		return nil, err
	}
	barred, err := readPicks(picks, "barred.txt")
	if err != nil {
		return nil, err
	}
	for _, word := range added {
		words[word] = true
	}
	for _, pattern := range barred {
		if !strings.Contains(pattern, "*") {
			delete(words, pattern)
			delete(words, pattern+"s")
			continue
		}
		maps.DeleteFunc(words, func(word string, _ bool) bool {
			match, _ := path.Match(pattern, word)
			return match
		})
	}
	return words, nil
}

// secretList returns the sorted lines of secrets.tsv: a word and its level.
func secretList(share, picks fs.FS, words map[string]bool) ([]string, error) {
	shared, err := readSCOWL(share, sharedSpelling)
	if err != nil {
		return nil, err
	}
	var lines, refused []string
	for _, group := range groups {
		picked, err := readPicks(picks, group.file)
		if err != nil {
			return nil, err
		}
		for _, word := range picked {
			if len(word) < 3 || !shared[word] || !words[word] {
				refused = append(refused, word)
			}
			delete(shared, word) // so that a repeat is refused
			level := group.level
			if len(word) > group.longest {
				level = min(level+1, wordlist.Hard)
			}
			lines = append(lines, fmt.Sprintf("%s\t%d", word, level))
		}
	}
	if refused != nil {
		return nil, fmt.Errorf("picks that are too short, repeated, barred or not in SCOWL's shared spelling: %v", refused)
	}
	slices.Sort(lines)
	return lines, nil
}

// readPicks returns the words of a file, in which # starts a comment.
func readPicks(picks fs.FS, name string) ([]string, error) {
	text, err := fs.ReadFile(picks, "picks/"+name)
	var words []string
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, "#")
		words = append(words, strings.Fields(line)...)
	}
	return words, err
}
