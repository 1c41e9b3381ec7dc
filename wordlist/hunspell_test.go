package wordlist_test

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/wordlist"
)

// Each installed dictionary gives words alone, and about as many as its first line says.
func TestInstalledHunspellDictionaries(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("GUESSGAMES_HUNSPELL"), "/usr/share/hunspell"), "*.dic"))
	if len(paths) == 0 || testing.Short() {
		t.Skip("no dictionaries are installed, or the run is short")
	}
	codePage, debris := regexp.MustCompile(`(?m)^SET\s+ISO(8859-\d+)`), regexp.MustCompile(`^["#/]|\t| \S\S:|\\|License`)
	for _, path := range paths {
		if _, err := os.Readlink(path); err == nil {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			file, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var opts wordlist.Options
			affixes, _ := os.ReadFile(strings.TrimSuffix(path, "dic") + "aff")
			if name := codePage.FindSubmatch(affixes); name != nil {
				opts.Encoding, _ = htmlindex.Get("iso-" + string(name[1]))
			}
			list, notes, err := wordlist.Read(bytes.NewReader(file), opts)
			if err != nil {
				t.Fatal(err)
			}
			for e := range list.All() {
				isSuspect := strings.ContainsAny(e.Word, "\"#/\t \\") && debris.MatchString(e.Word)
				if isSuspect || strings.Contains(e.Word, "/") && !bytes.Contains(file, []byte(`\/`)) || e != (wordlist.Entry{Word: e.Word}) {
					t.Fatalf("%+v is more than a word", e)
				}
			}
			words := list.Len()
			for _, n := range notes {
				if n.Reason == guessgames.Repeat {
					words++
				}
			}
			count, _ := strconv.Atoi(string(regexp.MustCompile(`\d+`).Find(file)))
			if words < count*97/100 || words > count*101/100 {
				t.Errorf("%d words, but the file says %d", words, count)
			}
		})
	}
}
