package integration

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

const modulePath = "guessgames.example/guessgames"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// goFlags sets GOFLAGS for a command with a module cache of its own. It keeps the
// flags of this run, so that compiled code is shared.
func goFlags(more string) string { return "GOFLAGS=" + os.Getenv("GOFLAGS") + " -modcacherw " + more }

// run runs a command in dir, with more environment, and returns its output.
func run(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", name, strings.Join(args, " "), err, &stderr)
	}
	return string(out)
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, data, 0o644))
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

// TestInstall builds the README's program outside the checkout on the last commit, in each
// way that the README shows, and by a module proxy. It uses no network: the
// dependencies come from this machine's module cache.
func TestInstall(t *testing.T) {
	scratch := t.TempDir()
	clone, proxy := filepath.Join(scratch, "clone"), filepath.Join(scratch, "proxy")
	run(t, "..", nil, "git", "clone", "--quiet", ".", clone)
	run(t, clone, nil, "git", "tag", "--force", "v0.0.1")

	var archive bytes.Buffer
	check(t, zip.CreateFromDir(&archive, module.Version{Path: modulePath, Version: "v0.0.1"}, clone))
	for name, data := range map[string][]byte{
		"list": []byte("v0.0.1\n"), "v0.0.1.info": []byte(`{"Version":"v0.0.1"}`),
		"v0.0.1.mod": read(t, filepath.Join(clone, "go.mod")), "v0.0.1.zip": archive.Bytes(),
	} {
		write(t, filepath.Join(proxy, modulePath, "@v", name), data)
	}

	run(t, clone, nil, "go", "mod", "download")
	cache := "file://" + strings.TrimSpace(run(t, ".", nil, "go", "env", "GOMODCACHE")) + "/cache/download"
	env := func(more ...string) []string {
		return append([]string{"GOMODCACHE=" + filepath.Join(scratch, "modules"), goFlags("-mod=mod"), "GOSUMDB=off", "GOPROXY=" + cache}, more...)
	}
	byProxy := env("GOPROXY=file://" + proxy + "," + cache)

	for name, way := range map[string]struct {
		env     []string
		replace string
	}{
		"folder": {env(), clone},
		"git URL": {env("GOPRIVATE="+modulePath+".git", "GIT_ALLOW_PROTOCOL=file:https", "GIT_CONFIG_COUNT=1",
			"GIT_CONFIG_KEY_0=url.file://"+clone+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+modulePath), modulePath + ".git@v0.0.1"},
		"module zip": {byProxy, ""},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			write(t, filepath.Join(dir, "main.go"), read(t, "../docs/internal/readme/main.go"))
			run(t, dir, way.env, "go", "mod", "init", "player")
			run(t, dir, way.env, "go", "mod", "edit", "-require", modulePath+"@v0.0.1")
			if way.replace != "" {
				run(t, dir, way.env, "go", "mod", "edit", "-replace", modulePath+"="+way.replace)
			}
			if got := run(t, dir, way.env, "go", "run", "."); got != "found _ _ è _ e   _ _ _ _ é e\n" {
				t.Errorf("the player printed %q", got)
			}
		})
	}

	t.Run("go install", func(t *testing.T) {
		bin := t.TempDir()
		run(t, scratch, append(byProxy, "GOBIN="+bin, goFlags("")), "go", "install", modulePath+"/cmd/guessgames@v0.0.1")
		if got := run(t, t.TempDir(), nil, filepath.Join(bin, "guessgames"), "hangman", "-theme", "animals"); !strings.Contains(got, "Misses left: 6") {
			t.Errorf("hangman printed %q", got)
		}
	})

	// With no input, each game gets as far as its first prompt.
	for example, prompt := range map[string]string{
		"guess": "Enter a guess word", "hangman": "Enter a letter", "mastermind": "Guess 1", "numberguess": "Enter a guess", "flashcard": "Enter s",
		"bot": "", "web": "",
	} {
		t.Run("a copy of "+example, func(t *testing.T) {
			dir := t.TempDir()
			check(t, os.CopyFS(dir, os.DirFS(filepath.Join(clone, "examples", example))))
			run(t, dir, byProxy, "go", "mod", "init", "copy")
			run(t, dir, byProxy, "go", "mod", "edit", "-require", modulePath+"@v0.0.1")
			run(t, dir, byProxy, "go", "build", "-o", "copy")
			if prompt == "" { // It has no prompt, and its own tests play it.
				return
			}
			if got := run(t, dir, nil, filepath.Join(dir, "copy")); !strings.Contains(got, prompt) {
				t.Errorf("it printed %q", got)
			}
		})
	}
}
