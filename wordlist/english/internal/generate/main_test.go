package main

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames/wordlist/english"
)

// tiny returns a small SCOWL and its picks, in one file system.
func tiny() fstest.MapFS {
	files := fstest.MapFS{}
	for _, spelling := range allSpellings {
		for _, size := range sizes {
			files[fmt.Sprintf("dict/scowl/%s-words.%d", spelling, size)] = &fstest.MapFile{}
		}
	}
	for name, text := range map[string]string{
		"doc/scowl/copyright":          "notice\n",
		"dict/scowl/english-words.10":  "a\ncat\ncat's\nox\nrabbit\nchicken\nunread\nParis\n",
		"dict/scowl/english-words.70":  "café\nbad\nbads\nbadge\nvilely\nabsolute\nadventure\nwry\n",
		"dict/scowl/english-words.80":  "zax\n",
		"dict/scowl/american-words.20": "gray\n",
		"dict/scowl/british-words.20":  "grey\n",
		"picks/added.txt":              "# a comment\nwifi\n",
		"picks/barred.txt":             "bad vile*\n",
		"picks/first.txt":              "rabbit cat\nchicken # a comment\n",
		"picks/everyday.txt":           "absolute adventure\n",
		"picks/advanced.txt":           "wry\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func TestGenerate(t *testing.T) {
	got, err := generate(tiny(), tiny())
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]string{
		"LICENSE.scowl": "notice\n",
		"words.txt":     "absolute\nadventure\nbadge\ncafe\ncat\nchicken\ngray\ngrey\nox\nrabbit\nunread\nwifi\nwry\n",
		"secrets.tsv":   "absolute\t2\nadventure\t3\ncat\t1\nchicken\t2\nrabbit\t1\nwry\t3\n",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestBadPicksAreRefused(t *testing.T) {
	for _, word := range []string{"ox", "cat", "bad", "gray", "wifi", "zax"} {
		files := tiny()
		files["picks/advanced.txt"].Data = []byte(word)
		if _, err := generate(files, files); err == nil || !strings.Contains(err.Error(), "["+word+"]") {
			t.Errorf("picking %q gave error %v", word, err)
		}
	}
}

func TestMissingFilesAreNamed(t *testing.T) {
	for _, name := range []string{"doc/scowl/copyright", "dict/scowl/british-words.20", "picks/added.txt", "picks/barred.txt", "picks/first.txt"} {
		files := tiny()
		delete(files, name)
		if _, err := generate(files, files); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("without %s the error is %v", name, err)
		}
	}
}

// This needs no SCOWL, so it also holds on a bare clone.
func TestSecretsAreThePicks(t *testing.T) {
	var want, got []string
	for _, group := range groups {
		words, err := readPicks(picks, group.file)
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, words...)
	}
	slices.Sort(want)
	for e := range english.Secrets().All() {
		got = append(got, e.Word)
	}
	if !slices.Equal(want, got) {
		t.Errorf("run go generate (-picks +secrets):\n%s", cmp.Diff(want, got))
	}
}

func TestGeneratedFilesAreCurrent(t *testing.T) {
	share := os.DirFS("/usr/share")
	if _, err := fs.Stat(share, "doc/scowl/copyright"); err != nil {
		t.Skip("Debian's scowl package is not installed")
	}
	files, err := generate(share, picks)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, err := os.ReadFile("../../" + name); err != nil || string(got) != want {
			t.Errorf("%s is not what go generate makes from SCOWL 2020.12.07 (read error: %v)", name, err)
		}
	}
}
