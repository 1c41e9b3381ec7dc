package integration

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
)

// binFolder lasts as long as the tests, so that they can share one build.
var binFolder string

func TestMain(m *testing.M) {
	var err error
	if binFolder, err = os.MkdirTemp("", "guessgames"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binFolder)
	m.Run()
}

var buildProgram = sync.OnceValue(func() error {
	if out, err := exec.Command("go", "build", "-C", "..", "-o", binFolder, "./cmd/guessgames").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
})

// program returns the path of the built cmd/guessgames.
func program(t *testing.T) string {
	check(t, buildProgram())
	return filepath.Join(binFolder, "guessgames")
}

// site is a running guessgames serve.
type site struct {
	*exec.Cmd
	address string
}

// startSite serves a database on loopback. If the site still runs when the test
// ends, it must stop cleanly at an interrupt.
func startSite(t *testing.T, database string) site {
	s := site{Cmd: exec.Command(program(t), "serve", "-addr", "127.0.0.1:0", "-db", database)}
	s.Stderr = t.Output()
	out, err := s.StdoutPipe()
	check(t, err)
	check(t, s.Start())
	t.Cleanup(func() {
		if s.ProcessState == nil {
			check(t, s.Process.Signal(os.Interrupt))
			check(t, s.Wait())
		}
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	s.address = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)
	return s
}
