package integration

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// TestFirefox plays each game to its end, if Debian's Firefox is installed.
func TestFirefox(t *testing.T) {
	binary, err := exec.LookPath("firefox-esr")
	if err != nil {
		t.Skip("firefox-esr is not on the PATH")
	}
	t.Parallel()
	site := startSite(t, filepath.Join(t.TempDir(), "site.db")).address
	f := startFirefox(t, binary)

	f.start(site + "/hangman")
	f.click("#hint")
	for !f.is(`document.querySelector("#ending")`) {
		f.click("#letters button:not([aria-disabled])")
	}
	f.wantEnding("The word was")

	f.open(site + "/guess")
	f.typeInto("#secret", "otter\n")
	f.waitFor(`document.querySelector("#key-0")`)
	f.typeInto("#key-0", "rote")
	f.wantEnding("You found it")

	f.start(site + "/mastermind")
	for !f.is(`document.querySelector("#ending")`) {
		f.typeInto("#suggest", " ") // two clicks this close together would count as one
		f.typeInto("#guess", f.text(`document.querySelector(".message").textContent.slice(4, -1)`)+"\n")
	}
	f.wantEnding("You broke it")

	f.start(site + "/numberguess?min=1&max=2&guesses=2")
	f.typeInto("#guess", "1\n2\n")
	f.wantEnding("You found it")

	f.start(site + "/flashcard?mode=typed&count=2")
	f.typeInto("#guess", "no idea\n")
	f.click("#overrule")
	f.click("#dont-know")
	f.wantEnding("1 of 2 right")
}

// firefox drives a browser by Marionette, its own protocol, in which a message is
// its length, a colon and JSON.
type firefox struct {
	t       *testing.T
	conn    net.Conn
	replies *bufio.Reader
}

func startFirefox(t *testing.T, binary string) *firefox {
	profile := t.TempDir()
	port := deadEnd(t).Port()
	prefs := fmt.Sprintf(`user_pref("marionette.port", 0);
		user_pref("network.proxy.type", 1);
		user_pref("network.proxy.http", "127.0.0.1"); user_pref("network.proxy.http_port", %s);
		user_pref("network.proxy.ssl", "127.0.0.1"); user_pref("network.proxy.ssl_port", %s);
		user_pref("network.proxy.allow_bypass", false); user_pref("network.proxy.failover_direct", false);
		user_pref("network.dns.disabled", true);`, port, port)
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(prefs), 0o600))
	process := exec.Command(binary, "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile)
	check(t, process.Start())
	t.Cleanup(func() {
		defer time.AfterFunc(20*time.Second, func() { _ = process.Process.Kill() }).Stop()
		_ = process.Wait() // how it ends says nothing about the pages
	})

	// Firefox writes down the port that it chose once it is listening.
	deadline := time.Now().Add(3 * time.Minute)
	var chosen []byte
	for len(chosen) == 0 && time.Now().Before(deadline) {
		time.Sleep(50 * time.Millisecond)
		chosen, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
	}
	conn, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(chosen)))
	check(t, err)
	check(t, conn.SetDeadline(deadline))
	f := &firefox{t: t, conn: conn, replies: bufio.NewReader(conn)}
	f.receive() // a greeting
	f.command("WebDriver:NewSession", `{}`)
	t.Cleanup(func() {
		defer conn.Close()
		f.command("Marionette:Quit", `{}`)
	})
	return f
}

func (f *firefox) receive() []byte {
	f.t.Helper()
	prefix, err := f.replies.ReadString(':')
	check(f.t, err)
	length, err := strconv.Atoi(strings.TrimSuffix(prefix, ":"))
	check(f.t, err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.replies, message)
	check(f.t, err)
	return message
}

// try sends a command with its parameters as JSON, and returns the value of the reply.
func (f *firefox) try(name, parameters string) (json.RawMessage, error) {
	f.t.Helper()
	message := fmt.Sprintf(`[0,1,%q,%s]`, name, parameters)
	_, err := fmt.Fprintf(f.conn, "%d:%s", len(message), message)
	check(f.t, err)
	var reply [4]json.RawMessage // its type, its id, an error and a result
	check(f.t, json.Unmarshal(f.receive(), &reply))
	if string(reply[2]) != "null" {
		return nil, fmt.Errorf("%s failed: %s", message, reply[2])
	}
	var result struct{ Value json.RawMessage }
	err = json.Unmarshal(reply[3], &result)
	return result.Value, err
}

// command is try for a command that must succeed.
func (f *firefox) command(name, format string, args ...any) json.RawMessage {
	f.t.Helper()
	value, err := f.try(name, fmt.Sprintf(format, args...))
	check(f.t, err)
	return value
}

func (f *firefox) text(expression string) (text string) {
	f.t.Helper()
	value := f.command("WebDriver:ExecuteScript", `{"script":%q,"args":[]}`, "return String("+expression+")")
	check(f.t, json.Unmarshal(value, &text))
	return text
}

func (f *firefox) is(condition string) bool { return f.text("Boolean("+condition+")") == "true" }

// waitFor waits until a condition is true, through any page loads. The
// connection's deadline ends a wait in vain.
func (f *firefox) waitFor(condition string) {
	f.t.Helper()
	script := fmt.Sprintf(`{"script":%q,"args":[]}`, "return Boolean("+condition+")")
	for {
		if met, _ := f.try("WebDriver:ExecuteScript", script); string(met) == "true" {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// settle waits for every reply, and skips the moment in which what is newly drawn takes no click.
func (f *firefox) settle() {
	f.t.Helper()
	f.waitFor(`document.readyState === "complete" && document.querySelector("main:not([aria-busy=true])")`)
	f.text(`document.getAnimations().forEach((animation) => animation.finish())`)
}

func (f *firefox) find(selector string) string {
	f.t.Helper()
	const idKey = "element-6066-11e4-a52e-4f735466cecf" // fixed by the WebDriver standard
	var element map[string]string
	check(f.t, json.Unmarshal(f.command("WebDriver:FindElement", `{"using":"css selector","value":%q}`, selector), &element))
	return element[idKey]
}

func (f *firefox) open(address string) {
	f.command("WebDriver:Navigate", `{"url":%q}`, address)
	f.settle()
}

func (f *firefox) start(address string) {
	f.open(address)
	f.click(".primary")
	f.waitFor(`document.querySelector("#game")`)
	f.settle()
}

func (f *firefox) click(selector string) {
	f.t.Helper()
	f.command("WebDriver:ElementClick", `{"id":%q}`, f.find(selector))
	f.settle()
}

func (f *firefox) typeInto(selector, keys string) {
	f.t.Helper()
	const enter = "\ue007" // as WebDriver writes it
	f.command("WebDriver:ElementSendKeys", `{"id":%q,"text":%q}`, f.find(selector), strings.ReplaceAll(keys, "\n", enter))
	f.settle()
}

func (f *firefox) wantEnding(text string) {
	f.t.Helper()
	if got := f.text(`document.querySelector("#ending")?.textContent`); !strings.Contains(got, text) {
		f.t.Fatalf("want an ending with %q, got: %s", text, f.text(`document.body.innerText`))
	}
}
